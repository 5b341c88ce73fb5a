/* The written formats, and reading them back: whole, in pieces from a pipe, and damaged. */
#include "unit.h"

#include <pivot/text.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static pivot_board *random_board(int rows, int cols, unsigned *seed)
{
    pivot_board *board = pivot_board_new(rows, cols, NULL);
    const int percent = rand_r(seed) % 5 * 25;
    for (int cell = 2; cell < rows * cols; cell++)
        pivot_board_set_wall(board, cell / cols, cell % cols, rand_r(seed) % 100 < percent);
    return board;
}

static char *written(pivot_board *const *boards, int count, pivot_format format)
{
    static char *text; /* gcc 12 takes a local one for a dangling pointer */
    static size_t size;
    FILE *out = open_memstream(&text, &size);
    for (int i = 0; i < count; i++)
        assert_true(pivot_board_write(out, boards[i], format));
    fclose(out);
    return text;
}

static void expect_next(pivot_reader *reader, const pivot_board *want)
{
    pivot_board *got;
    pivot_error error;
    if (!pivot_reader_next(reader, &got, &error))
        fail_msg("%s", error.message);
    assert_true(want ? got && pivot_board_equal(want, got) : !got);
    pivot_board_free(got);
}

/* Frees the boards. */
static void round_trip(pivot_board **boards, int count, bool also_named)
{
    for (pivot_format format = PIVOT_FORMAT_GRID; pivot_format_name(format); format++) {
        char *text = written(boards, count, format);
        for (int named = 0; named <= also_named; named++) {
            pivot_reader *reader = pivot_reader_open_memory(
                text, strlen(text), pivot_format_name(format), named ? format : 0, NULL);
            for (int i = 0; i <= count; i++)
                expect_next(reader, i < count ? boards[i] : NULL);
            pivot_reader_close(reader);
        }
        free(text);
    }
    for (int i = 0; i < count; i++)
        pivot_board_free(boards[i]);
}

TEST(each_format_has_its_bytes)
{
    static const char *const want[] = {
        "2 3\n001\n100\n",
        "2 3\n001\n100\n",
        "[[0,0,1],[1,0,0]]\n",
        "2 3\n0 0 1\n1 0 0\n",
        "{\n    {0, 0, 1},\n    {1, 0, 0}\n}\n",
        "..#\n#..\n\n",
    };
    pivot_board *board = pivot_board_parse("001/100", NULL);
    for (pivot_format format = 0; format <= PIVOT_FORMAT_ART; format++) {
        char *text = written(&board, 1, format);
        assert_string_equal(text, want[format]);
        free(text);
    }
    pivot_board_free(board);
}

TEST(write_then_read_is_the_identity)
{
    /* Word and vector boundaries, and sizes whose digits look like a row. */
    static const int sides[] = {2, 3, 4, 6, 8, 10, 11, 15, 16, 17, 63, 64, 65, 100, 101, 129};
    enum { SIDES = sizeof sides / sizeof *sides };
    unsigned seed = 1;
    pivot_board *boards[3 * SIDES];
    for (int r = 0; r < SIDES; r++) {
        for (int i = 0; i < 3 * SIDES; i++)
            boards[i] = random_board(sides[r], sides[i / 3], &seed);
        round_trip(boards, 3 * SIDES, true);
    }
    for (int r = 0; r < 6; r++) { /* each kind of size line first in the input */
        for (int c = 0; c < 7; c++) {
            boards[0] = random_board(sides[r], sides[c], &seed);
            round_trip(boards, 1, false);
        }
    }
    pivot_board *large[] = {random_board(2, 1024, &seed), random_board(1024, 2, &seed),
                            random_board(1000, 10, &seed), random_board(1024, 1024, &seed)};
    round_trip(large, 4, false);
}

TEST(the_fast_path_notices_any_wrong_byte_in_any_column)
{
    pivot_board *board = pivot_board_new(2, 90, NULL);
    char *text = written(&board, 1, PIVOT_FORMAT_GRID);
    char *row = strchr(text, '\n') + 1 + 91;
    for (int col = 1; col < 90; col++) {
        for (const char *wrong = "248p\x10\xb0"; *wrong; wrong++) {
            char place[64];
            pivot_error error;
            row[col] = *wrong;
            assert_null(pivot_board_parse(text, &error));
            snprintf(place, sizeof place, "line 3, column %d: a cell is", col + 1);
            assert_non_null(strstr(error.message, place));
        }
        row[col] = '0';
    }
    free(text);
    pivot_board_free(board);
}

typedef struct drip {
    int fd;
    const char *text;
} drip;

/* Gives the reader one more byte whenever it waits, and stops it if it wants more than there is. */
static bool drip_one(void *context)
{
    drip *feed = context;
    return *feed->text && write(feed->fd, feed->text++, 1) == 1;
}

static void expect_through_pipe(const char *text, const pivot_board *board)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pivot_reader *reader = pivot_reader_open_fd(ends[0], "pipe", PIVOT_FORMAT_AUTO, NULL);
    drip feed = {ends[1], text};
    pivot_reader_on_wait(reader, drip_one, &feed);
    expect_next(reader, board);
    pivot_reader_close(reader);
    close(ends[0]);
    close(ends[1]);
}

TEST(a_board_from_a_pipe_needs_nothing_after_it)
{
    pivot_board *board = pivot_board_parse("0010/1000", NULL);
    for (pivot_format format = 0; pivot_format_name(format); format++) {
        char *text = written(&board, 1, format);
        expect_through_pipe(text, board);
        free(text);
    }
    expect_through_pipe("2 4\r\n0010\r\n1000\r\n", board);
    expect_through_pipe("0\u00a00 1 0\n1 0 0 0\n\n", board);
    pivot_board_free(board);
}

TEST(one_slip_in_a_cell_never_gives_another_board)
{
    unsigned seed = 2;
    pivot_board *board = random_board(5, 5, &seed);
    static const char *const bare[] = {"00011\n01000\n10110\n11111\n00000\n",
                                       "0,0,1\n1,0,1\n1,1,0\n0,0,0\n", "[\"001\",\"110\",\"100\"]"};
    for (int form = 1; form < 9; form++) {
        char *text = form < 6 ? written(&board, 1, form) : strdup(bare[form - 6]);
        for (char *at = text; *at; at++) {
            const char cell = *at;
            for (const char *slip = "27xO?- "; strchr("01.#", cell) && *slip; slip++) {
                *at = *slip;
                if (pivot_board_parse(text, NULL))
                    fail_msg("read without complaint:\n%s", text);
            }
            *at = cell;
        }
        free(text);
    }
    pivot_board_free(board);
}

TEST(parse_wants_exactly_one_board)
{
    pivot_error error;
    assert_null(pivot_board_parse("00/00\n00/00\n", &error));
    assert_non_null(strstr(error.message, "more than one board"));
}

TEST(a_drawing_marks_the_route)
{
    pivot_board *board = pivot_board_parse("001/000/100", NULL);
    pivot_pose poses[] = {{0, 0, false}, {1, 0, false}, {1, 1, false}, {2, 1, false}};
    char text[32] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_true(pivot_board_draw(out, board, &(pivot_path){poses, 4, 4}));
    fclose(out);
    assert_string_equal(text, "S S #\no o o\n# G G\n");
    pivot_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_has_its_bytes),
        cmocka_unit_test(write_then_read_is_the_identity),
        cmocka_unit_test(the_fast_path_notices_any_wrong_byte_in_any_column),
        cmocka_unit_test(a_board_from_a_pipe_needs_nothing_after_it),
        cmocka_unit_test(one_slip_in_a_cell_never_gives_another_board),
        cmocka_unit_test(parse_wants_exactly_one_board),
        cmocka_unit_test(a_drawing_marks_the_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
