/* The search for the cause of wrong answers. The solutions here are made up, and take no time.
 * tests/causes has solutions that were written as source. */
#include "unit.h"

#include "boards/board_set.h"
#include "boards/corpus/corpus.h"
#include "explain/cause/cause.h"
#include "explain/explain.h"
#include "mutants/test_set.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    mutant fault;
    solution_reply no_route;
    int noise; /* if not 0, one board in this many gets a number that is 3 too low */
    bool flaky;
    int calls;
} made_up;

static solution_reply ask(void *context, const pivot_board *board, int answer)
{
    static puzzle given;
    made_up *solution = context;
    assert_true(puzzle_from(&given, board));
    assert_int_equal(given.answer, answer);
    const int moves = mutant_solve(&solution->fault, &given);
    if (solution->flaky && ++solution->calls > 100)
        return (solution_reply){REPLY_NUMBER, answer};
    if (solution->noise && (given.poses + answer) % solution->noise == 0)
        return (solution_reply){REPLY_NUMBER, answer - 3};
    return moves < 0 ? solution->no_route : (solution_reply){REPLY_NUMBER, moves};
}

static double no_time(void *context)
{
    (void)context;
    return 0;
}

static finding finding_of(made_up solution)
{
    if (!solution.no_route.kind)
        solution.no_route = (solution_reply){REPLY_NUMBER, -1};
    for (size_t i = 0;; i++) {
        char origin[CORPUS_ORIGIN_SIZE];
        assert_true(i < corpus_size(CORPUS_JUDGE));
        pivot_board *board = corpus_board(CORPUS_JUDGE, 0, i, origin, NULL);
        const int answer = board_answer(board);
        const solution_reply reply = ask(&solution, board, answer);
        const bool wrong = !reply_is_right(reply, answer);
        const finding found =
            wrong ? finding_search(&(suspect){ask, no_time, &solution}, board, reply)
                  : (finding){0};
        pivot_board_free(board);
        if (wrong)
            return found;
    }
}

TEST(every_mutant_has_a_cause_with_a_fix)
{
    mutant_list list = {0};
    mutants_basic(&list);
    mutants_subtle(&list);
    mutants_common(&list);
    mutants_variants(&list);
    mutants_of_order(&list, true);
    for (const mutant *m = list.items; m < list.items + list.count; m++) {
        if (m->harmless)
            continue;
        finding words = {0};
        assert_int_not_equal(cause_of(m).kind, CAUSE_NONE);
        cause_describe(cause_of(m), &words);
        assert_true(words.names[0] && words.what[0] && words.fix[0]);
    }
    free(list.items);
}

TEST(two_faults_are_named_although_no_route_is_a_crash)
{
    const finding found = finding_of((made_up){
        .fault = {.dropped = SIDEWAYS, .goal = GOAL_FLAT_ONLY}, .no_route = {.kind = REPLY_CRASH}});
    assert_string_equal(found.names, "missing-move goal-orientation");
    assert_false(found.alternatives);
    assert_string_equal(found.what, "has no sideways move, across the robot's length, and is done "
                                    "only when it lies flat on the goal");
}

TEST(a_fault_is_named_in_an_order_of_moves_that_no_candidate_has)
{
    made_up solution = {.fault = {.marks = {.test = TEST_BOTH}}, .no_route = {REPLY_NUMBER, 0}};
    mutant_set_order(&solution.fault, 1003);
    assert_string_equal(finding_of(solution).names, "cell-marks");
}

TEST(a_harmless_variant_is_not_named_as_a_second_fault)
{
    const finding found = finding_of((made_up){.fault = {.transposed = true, .tests_both = true}});
    assert_string_equal(found.names, "start transposed");
    assert_true(found.alternatives);
}

TEST(a_limit_is_named_whatever_its_constant)
{
    assert_string_equal(finding_of((made_up){.fault = {.max_moves = 345}}).names, "small-counter");
    assert_non_null(
        strstr(finding_of((made_up){.fault = {.max_pushes = 2950}}).what, "at about 3000 poses"));
    assert_non_null(strstr(finding_of((made_up){.fault = {.max_side = 41}}).what, "side 42"));
}

TEST(no_cause_is_named_for_answers_that_none_gives)
{
    assert_int_equal(finding_of((made_up){.fault = {.dropped = SIDEWAYS}, .noise = 7}).boards, 0);
    assert_int_equal(finding_of((made_up){.fault = {.miscount = 1}, .flaky = true}).boards, 0);
}

TEST(a_fault_at_one_size_is_not_called_a_small_array)
{
    assert_int_equal(finding_of((made_up){.fault = {.bad_side = 31}}).boards, 0);
}

TEST(causes_that_differ_are_told_by_what_they_share)
{
    const cause up = {CAUSE_MISSING_MOVE, 0xc0, 0}, one = {CAUSE_MISSING_MOVE, 0x41, 0};
    assert_int_equal(cause_shared(up, one).moves, 0x40);
    assert_int_equal(
        cause_shared((cause){.kind = CAUSE_CELL_MARKS}, (cause){.kind = CAUSE_JOINED_KEY}).kind,
        CAUSE_SOME_VISITED);
    assert_int_equal(cause_shared(up, (cause){.kind = CAUSE_CELL_MARKS}).kind, CAUSE_NONE);
}

static pivot_board *board_of(const char *rows)
{
    pivot_board *board = pivot_board_new(5, 5, NULL);
    for (int cell = 0; cell < 25; cell++)
        pivot_board_set_wall(board, cell / 5, cell % 5, rows[cell + cell / 5] == '1');
    return board;
}

TEST(a_move_is_called_needed_only_if_every_shortest_route_makes_it)
{
    const solution_reply eight = {REPLY_NUMBER, 8};
    pivot_board *open = board_of("00000/00000/00000/00000/00000");
    assert_int_equal(needed_move_find(open, eight).number, 0);
    pivot_board_free(open);

    /* Three slides, the turn in the corner, and three slides. */
    pivot_board *corner = board_of("00000/11100/11110/11110/11110");
    const diagnosis d = {.error = ANSWER_TOO_HIGH, .needed = needed_move_find(corner, eight)};
    assert_int_equal(d.needed.number, 4);
    assert_int_equal(d.needed.count, 7);
    assert_int_equal(d.needed.without, 8);
    json_t *line = json_object();
    diagnosis_add_json(&d, line);
    assert_null(json_object_get(line, "diagnosis"));
    assert_non_null(strstr(json_string_value(json_object_get(line, "hint")),
                           "on (0,3) and (0,4) turns down about its right cell"));
    json_decref(line);
    pivot_board_free(corner);
}

TEST(the_share_of_a_test_set_is_that_of_its_own_boards)
{
    test_set one;
    assert_true(test_set_choose(&one, 0, 1, NULL));
    assert_int_equal(one.boards.count, 1);
    static puzzle given;
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_board *board = corpus_board(CORPUS_JUDGE, 0, one.boards.indices[0], origin, NULL);
    assert_true(puzzle_from(&given, board));
    pivot_board_free(board);
    mutant_list list = {0};
    mutants_basic(&list);
    mutants_subtle(&list);
    size_t caught = 0;
    for (const mutant *m = list.items; m < list.items + list.count; m++)
        caught += mutant_caught(m, &given);
    assert_int_equal(one.caught, caught);
    free(list.items);
    free(one.boards.indices);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mutant_has_a_cause_with_a_fix),
        cmocka_unit_test(two_faults_are_named_although_no_route_is_a_crash),
        cmocka_unit_test(a_fault_is_named_in_an_order_of_moves_that_no_candidate_has),
        cmocka_unit_test(a_harmless_variant_is_not_named_as_a_second_fault),
        cmocka_unit_test(a_limit_is_named_whatever_its_constant),
        cmocka_unit_test(no_cause_is_named_for_answers_that_none_gives),
        cmocka_unit_test(a_fault_at_one_size_is_not_called_a_small_array),
        cmocka_unit_test(causes_that_differ_are_told_by_what_they_share),
        cmocka_unit_test(a_move_is_called_needed_only_if_every_shortest_route_makes_it),
        cmocka_unit_test(the_share_of_a_test_set_is_that_of_its_own_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
