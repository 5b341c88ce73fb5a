#include "base/memory.h"
#include "base/text.h"
#include "boards/board_set.h"
#include "boards/route.h"
#include "commands/gen/generate.h"
#include "unit/unit.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static pivot_workload workload(const char *name)
{
    pivot_workload parsed;
    assert_true(pivot_workload_parse(name, &parsed, NULL));
    return parsed;
}

static generate_request request(const char *family, board_size *sizes, size_t count)
{
    return (generate_request){.sizes = {sizes, count},
                              .workload = workload(family),
                              .count = 1,
                              .format = PIVOT_FORMAT_JSON,
                              .jobs = 1};
}

/* What the job writes, for the caller to free. */
static char *generate(const generate_request *asked, bool succeeds, pivot_error *error)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    assert_true(generate_check(asked, error));
    assert_int_equal(generate_boards(asked, out, NULL, error), succeeds);
    fclose(out);
    return text;
}

TEST(a_route_is_legal_and_as_short_as_the_oracle_says)
{
    static const char *const names[] = {"open", "uniform:0.2", "scatter:0.3", "maze", "blocked"};
    for (int i = 0; i < 2000; i++) {
        const int least = i % 5 == 0 || i % 5 == 4 ? 2 : 6;
        pivot_board *board =
            pivot_generate(workload(names[i % 5]), least + i % 11, least + i % 67, 1, i, NULL);
        assert_non_null(board);
        pivot_path path;
        const int moves = board_answer(board);
        assert_int_equal(board_route(board, NULL), moves);
        assert_int_equal(board_route(board, &path), moves);
        assert_int_equal(path.length, moves + 1);
        assert_true(moves == PIVOT_NO_ROUTE || pivot_path_replay(board, &path, NULL));
        free(path.poses);
        pivot_board_free(board);
    }
}

TEST(the_first_long_enough_boards_of_each_size_are_written_in_order)
{
    board_size sizes[] = {{12, 12}, {9, 14}, {12, 12}};
    generate_request asked = request("scatter", sizes, COUNT_OF(sizes));
    asked.index = 40;
    asked.count = 60;
    for (asked.min_moves = 0; asked.min_moves <= 23; asked.min_moves += 23) {
        char *expected;
        size_t length;
        FILE *out = text_stream(&expected, &length);
        for (const board_size *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
            for (uint64_t index = asked.index, kept = 0; kept < asked.count; index++) {
                pivot_board *board =
                    pivot_generate(asked.workload, size->rows, size->cols, 0, index, NULL);
                if (board_answer(board) >= asked.min_moves)
                    kept += pivot_board_write(out, board, asked.format);
                pivot_board_free(board);
            }
        }
        fclose(out);
        for (asked.jobs = 1; asked.jobs <= 7; asked.jobs += 3) {
            char *text = generate(&asked, true, NULL);
            assert_string_equal(text, expected);
            free(text);
        }
        free(expected);
    }
}

TEST(a_search_stops_at_its_limit_with_the_same_advice_for_any_number_of_jobs)
{
    generate_request asked = request("open", &(board_size){1024, 1024}, 1);
    asked.min_moves = 3000;
    asked.index = 7;
    for (asked.jobs = 1; asked.jobs <= 5; asked.jobs += 4) {
        pivot_error error;
        free(generate(&asked, false, &error));
        assert_non_null(
            strstr(error.message,
                   "none of the 32 open boards at 1024x1024 from index 7 on has 3000 moves; "
                   "--min-moves 2045 would keep index 7, and --family longest reaches"));
    }
}

TEST(only_short_boards_in_a_row_count_towards_the_limit_and_the_advice_is_their_best)
{
    enum { SIDE = 7, LIMIT = 256 };
    generate_request asked = request("longest", &(board_size){SIDE, SIDE}, 1);
    int most = 0, first = 0, count = 0;
    for (int i = 0; i < 2 * LIMIT; i++) {
        pivot_board *board = pivot_generate(asked.workload, SIDE, SIDE, 0, i, NULL);
        const int moves = board_answer(board);
        pivot_board_free(board);
        if (moves > most) {
            most = moves;
            first = i;
            count = 0;
        }
        count += moves == most;
    }
    assert_true(first < LIMIT && count < LIMIT);
    pivot_error error;
    asked.min_moves = most;
    asked.count = count;
    free(generate(&asked, true, &error));

    asked.min_moves = most + 1;
    free(generate(&asked, false, &error));
    char *advice = text_format("--min-moves %d would keep index %d", most, first);
    assert_non_null(strstr(error.message, advice));
    free(advice);
}

TEST(a_search_may_use_the_last_index_but_not_pass_it)
{
    generate_request asked = request("open", &(board_size){5, 5}, 1);
    asked.index = UINT64_MAX - 2;
    asked.count = 3;
    asked.min_moves = 7;
    pivot_error error;
    free(generate(&asked, true, &error));
    asked.min_moves = 8;
    free(generate(&asked, false, &error));
    assert_non_null(strstr(error.message, "past the last index"));
}

TEST(the_boards_before_an_error_are_written_and_none_after_it)
{
    board_size sizes[] = {{200, 200}, {100, 100}, {200, 200}};
    generate_request asked = request("scatter:0.975", sizes, COUNT_OF(sizes));
    asked.jobs = 3;
    pivot_error error;
    char *text = generate(&asked, false, &error);
    assert_non_null(strstr(error.message, "at 100x100"));
    pivot_board *board = pivot_generate(asked.workload, 200, 200, 0, 0, NULL);
    char *first = board_text(board, asked.format);
    assert_string_equal(text, first);
    pivot_board_free(board);
    free(first);
    free(text);
}

TEST(a_failed_write_ends_an_endless_job_and_leaves_its_cause)
{
    generate_request asked = request("open", &(board_size){5, 5}, 1);
    asked.count = UINT64_MAX;
    asked.jobs = 4;
    FILE *full = fopen("/dev/full", "w");
    assert_false(generate_boards(&asked, full, NULL, NULL));
    assert_int_equal(errno, ENOSPC);
    assert_true(ferror(full));
    fclose(full);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_is_legal_and_as_short_as_the_oracle_says),
        cmocka_unit_test(the_first_long_enough_boards_of_each_size_are_written_in_order),
        cmocka_unit_test(a_search_stops_at_its_limit_with_the_same_advice_for_any_number_of_jobs),
        cmocka_unit_test(
            only_short_boards_in_a_row_count_towards_the_limit_and_the_advice_is_their_best),
        cmocka_unit_test(a_search_may_use_the_last_index_but_not_pass_it),
        cmocka_unit_test(the_boards_before_an_error_are_written_and_none_after_it),
        cmocka_unit_test(a_failed_write_ends_an_endless_job_and_leaves_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
