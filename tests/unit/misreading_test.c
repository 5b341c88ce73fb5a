/* The misreadings by which `pivot check` names a fault. */
#include "unit/unit.h"

#include "boards/board_set.h"
#include "boards/corpus/corpus.h"
#include "check/analysis.h"
#include "check/misreading.h"

#include <stdlib.h>
#include <string.h>

static board_set small; /* the boards of the corpus that a diagnosis can use */

static int gather_boards(void **state)
{
    (void)state;
    for (size_t i = 0; i < corpus_size(CORPUS_JUDGE); i++) {
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *board = corpus_board(CORPUS_JUDGE, 0, i, origin, NULL);
        if (!board)
            return 1;
        if (pivot_board_rows(board) <= MISREADING_MOST_SIDE)
            board_set_add(&small, board);
        else
            pivot_board_free(board);
    }
    return small.count == 0;
}

static int free_boards(void **state)
{
    (void)state;
    board_set_free(&small);
    return 0;
}

/* A square board, its rows parted by slashes. */
static pivot_board *drawn(const char *art)
{
    const int side = (int)strcspn(art, "/");
    pivot_board *board = pivot_board_new(side, side, NULL);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            pivot_board_set_wall(board, row, col, art[row * (side + 1) + col] == '#');
    return board;
}

/* The first from `from` on with these words in it. */
static const misreading *named(const misreading *from, const char *description)
{
    while (from < misreadings + misreading_count && !strstr(from->description, description))
        from++;
    assert_true(from < misreadings + misreading_count);
    return from;
}

TEST(a_reading_with_no_mistake_gives_the_oracles_answers_in_any_order)
{
    for (size_t i = 0; i < small.count; i++)
        for (unsigned order = 0; order < 4; order++)
            assert_int_equal(misreading_answer(&(misreading){0}, small.boards[i], order),
                             small.answers[i]);
}

TEST(no_route_is_told_from_a_board_too_large)
{
    pivot_board *cut = drawn("...../...../#####/...../.....");
    pivot_board *large = pivot_board_new(5, MISREADING_MOST_SIDE + 1, NULL);
    for (size_t i = 0; i < misreading_count; i++) {
        assert_int_equal(misreading_answer(&misreadings[i], cut, 0), -1);
        assert_int_equal(misreading_answer(&misreadings[i], large, 0), MISREADING_UNKNOWN);
    }
    pivot_board_free(cut);
    pivot_board_free(large);
}

TEST(the_lack_of_a_sideways_move_costs_one_on_a_known_board)
{
    pivot_board *board = drawn("....#/##..#/###../###../####.");
    assert_int_equal(board_answer(board), 7);
    assert_int_equal(misreading_answer(named(misreadings, "no sideways"), board, 0), 8);
    pivot_board_free(board);
}

TEST(a_route_that_must_cross_itself_defeats_both_trail_readings)
{
    pivot_board *board = drawn("....###/##..###/###.#../......./..#.##./#...##./#...##.");
    const misreading *lenient = named(misreadings, "own trail");
    const misreading *strict = named(lenient + 1, "own trail");
    assert_int_equal(board_answer(board), 22);
    assert_int_equal(misreading_answer(lenient, board, 0), -1);
    assert_int_equal(misreading_answer(strict, board, 0), -1);
    pivot_board_free(board);
}

static bool is_exposed(const misreading *m)
{
    for (size_t i = 0; i < small.count; i++) {
        const int answer = misreading_answer(m, small.boards[i], 0);
        if (answer != MISREADING_UNKNOWN && answer != small.answers[i])
            return true;
    }
    return false;
}

TEST(the_corpus_exposes_every_misreading)
{
    int hidden = 0;
    for (size_t i = 0; i < misreading_count; i++) {
        if (!is_exposed(&misreadings[i])) {
            print_error("no board exposes misreading %zu: %s\n", i, misreadings[i].description);
            hidden++;
        }
    }
    assert_int_equal(hidden, 0);
}

/* A contestant's answer, from the right one and the one by a misreading. */
typedef given_answer behaviour(int right, int misread, size_t board);

static diagnosis diagnosis_of(const char *description, behaviour *answer)
{
    evidence e = {0};
    for (size_t i = 0; i < small.count && e.boards.count < MOST_EVIDENCE; i++) {
        const int misread = misreading_answer(named(misreadings, description), small.boards[i], 0);
        given_answer given = answer(small.answers[i], misread, i);
        if (given.verdict == VERDICT_WRONG && given.answer == small.answers[i])
            given.verdict = VERDICT_OK;
        if (e.boards.count > 0 || given.verdict != VERDICT_OK) {
            e.given[e.boards.count] = given;
            board_set_add_solved(&e.boards, pivot_board_copy(small.boards[i], NULL),
                                 small.answers[i]);
        }
    }
    assert_true(e.boards.count > 100);
    diagnosis d = {0};
    diagnose_evidence(&d, &e);
    board_set_free(&e.boards);
    return d;
}

#define BEHAVIOUR(name, verdict, answer)                           \
    static given_answer name(int right, int misread, size_t board) \
    {                                                              \
        (void)right, (void)misread, (void)board;                   \
        return (given_answer){verdict, answer};                    \
    }

BEHAVIOUR(returns_zero, VERDICT_WRONG, misread < 0 ? 0 : misread)
BEHAVIOUR(returns_infinity, VERDICT_WRONG, misread < 0 ? 1 << 30 : misread)
BEHAVIOUR(returns_nothing, misread < 0 ? VERDICT_NO_ANSWER : VERDICT_WRONG, misread)
BEHAVIOUR(pops_an_empty_queue, misread < 0 ? VERDICT_CRASH : VERDICT_WRONG, misread)

TEST(a_misreading_is_named_however_the_solution_says_that_there_is_no_route)
{
    behaviour *const ways[] = {returns_zero, returns_infinity, returns_nothing,
                               pops_an_empty_queue};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_non_null(strstr(diagnosis_of("backward", ways[i]).description, "backward"));
    assert_non_null(strstr(diagnosis_of("orientation", returns_zero).description, "orientation"));
}

BEHAVIOUR(finds_a_short_cut, VERDICT_WRONG, misread < 0 ? right - 2 : misread)
BEHAVIOUR(is_only_ever_too_low, VERDICT_WRONG, misread < 0 ? right - 2 : right)
BEHAVIOUR(differs_now_and_then, VERDICT_WRONG, misread + (board % 50 == 49 && misread > 0))
BEHAVIOUR(crashes_often, misread != right || board % 2 ? VERDICT_CRASH : VERDICT_OK, right)

TEST(no_misreading_is_named_for_answers_that_it_does_not_give)
{
    assert_int_equal(diagnosis_of("orientation", finds_a_short_cut).boards, 0);
    assert_int_equal(diagnosis_of("backward", is_only_ever_too_low).boards, 0);
    assert_int_equal(diagnosis_of("backward", differs_now_and_then).boards, 0);
    assert_int_equal(diagnosis_of("backward", crashes_often).boards, 0);
}

TEST(a_fault_that_only_some_orders_of_the_moves_have_is_no_evidence)
{
    const misreading *m = named(misreadings, "orientation");
    evidence e = {0};
    for (size_t i = 0; i < small.count && e.boards.count < 20; i++) {
        const int one = misreading_answer(m, small.boards[i], 0);
        if (one > small.answers[i] &&
            misreading_answer(m, small.boards[i], 2) == small.answers[i]) {
            e.given[e.boards.count] = (given_answer){VERDICT_WRONG, one};
            board_set_add(&e.boards, pivot_board_copy(small.boards[i], NULL));
        }
    }
    assert_true(e.boards.count >= 5);
    diagnosis d = {0};
    diagnose_evidence(&d, &e);
    assert_null(strstr(d.description, "without its orientation"));
    board_set_free(&e.boards);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reading_with_no_mistake_gives_the_oracles_answers_in_any_order),
        cmocka_unit_test(no_route_is_told_from_a_board_too_large),
        cmocka_unit_test(the_lack_of_a_sideways_move_costs_one_on_a_known_board),
        cmocka_unit_test(a_route_that_must_cross_itself_defeats_both_trail_readings),
        cmocka_unit_test(the_corpus_exposes_every_misreading),
        cmocka_unit_test(a_misreading_is_named_however_the_solution_says_that_there_is_no_route),
        cmocka_unit_test(no_misreading_is_named_for_answers_that_it_does_not_give),
        cmocka_unit_test(a_fault_that_only_some_orders_of_the_moves_have_is_no_evidence),
    };
    return cmocka_run_group_tests(tests, gather_boards, free_boards);
}
