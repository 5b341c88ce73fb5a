/* The default corpus: what it catches, and what it promises each scope. */
#include "unit.h"

#include "base/memory.h"
#include "base/text.h"
#include "boards/board_set.h"
#include "boards/corpus/chosen.h"
#include "boards/corpus/corpus.h"
#include "corpus_tools/extremes.h"
#include "corpus_tools/score.h"
#include "mutants/mutant.h"
#include "mutants/puzzle.h"

#include <pivot/generator.h>
#include <pivot/solver.h>

#include <stdlib.h>
#include <string.h>

static pivot_board *board_at(corpus_scope scope, uint64_t seed, uint64_t index)
{
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_error error;
    pivot_board *board = corpus_board(scope, seed, index, origin, &error);
    if (!board)
        fail_msg("board %zu: %s", (size_t)index, error.message);
    return board;
}

static mutant_list all_mutants(void)
{
    mutant_list list = {0};
    mutants_basic(&list);
    mutants_subtle(&list);
    return list;
}

/* Returns how many are caught by now. */
static size_t run(score_plan plan, const mutant_list *list, catch_record *records)
{
    size_t poses = 0, caught = 0;
    pivot_error error;
    if (!score(&plan, list, records, &poses, &error))
        fail_msg("%s", error.message);
    for (size_t i = 0; i < list->count; i++)
        caught += records[i].caught;
    return caught;
}

static void catch_with(pivot_board *board, const mutant_list *list, bool *caught, bool of_size)
{
    puzzle given = {0};
    assert_true(board && puzzle_from(&given, board));
    pivot_board_free(board);
    for (size_t i = 0; i < list->count; i++)
        if (!caught[i] && list->items[i].bad_side == (of_size ? given.side : 0))
            caught[i] = mutant_caught(&list->items[i], &given);
}

/* No seed changes the chosen boards (the next test) or the sizes, so this holds for all seeds. */
TEST(every_faulty_mutant_is_caught_and_no_harmless_one)
{
    mutant_list list = all_mutants();
    bool *caught = allocate(list.count, sizeof *caught);
    char origin[CORPUS_ORIGIN_SIZE];
    for (chosen_file file = CHOSEN_CORE; file <= CHOSEN_EXTREMES; file++)
        for (size_t i = 0; i < chosen_count(file); i++)
            catch_with(chosen_board(chosen_line(file, i), origin, NULL), &list, caught, false);
    for (size_t index = 0; index < corpus_core(CORPUS_JUDGE) + JUDGE_MAX_SIDE; index++)
        catch_with(board_at(CORPUS_JUDGE, 0, index), &list, caught, true);
    int faulty = 0, surprises = 0;
    for (size_t i = 0; i < list.count; i++) {
        faulty += caught[i];
        if (caught[i] == !list.items[i].harmless)
            continue;
        surprises++;
        print_error("%s: %s\n", caught[i] ? "not harmless" : "escapes", list.items[i].name);
    }
    if (surprises)
        fail_msg("after a change of sources or mutants, choose the boards again: "
                 "tests/corpus_tools/tool");
    assert_true(faulty >= 600);
    free(caught);
    free(list.items);
}

TEST(a_seed_varies_the_corpus_but_keeps_the_chosen_boards)
{
    const size_t size = corpus_size(CORPUS_JUDGE), first = chosen_count(CHOSEN_CORE);
    const size_t chosen = first + chosen_count(CHOSEN_TAIL);
    size_t found = 0, varied = 0;
    for (size_t index = 0; index < size; index++) {
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *one = board_at(CORPUS_JUDGE, 0, index);
        pivot_board *other = board_at(CORPUS_JUDGE, 7, index);
        const bool same = pivot_board_equal(one, other);
        varied += !same;
        if (same && found < chosen) {
            const char *line = found < first ? chosen_line(CHOSEN_CORE, found)
                                             : chosen_line(CHOSEN_TAIL, found - first);
            pivot_board *next = chosen_board(line, origin, NULL);
            found += pivot_board_equal(one, next);
            pivot_board_free(next);
        }
        pivot_board_free(one);
        pivot_board_free(other);
    }
    assert_int_equal(found, chosen);
    assert_true(varied > size * 3 / 4);
}

TEST(the_judge_could_give_every_board_and_a_slow_language_can_finish)
{
    const size_t size = corpus_size(CORPUS_JUDGE);
    size_t poses = 0;
    pivot_error error;
    const score_plan corpus = {.to = size}, stress = {.seed = 3, .from = size, .to = size + 300};
    if (!score(&corpus, &(mutant_list){0}, NULL, &poses, &error))
        fail_msg("%s", error.message);
    assert_in_range(size, 1000, 1500);
    assert_in_range(poses, 500000, 1100000);
    if (!score(&stress, &(mutant_list){0}, NULL, &poses, &error))
        fail_msg("%s", error.message);
}

TEST(move_faults_show_on_the_first_few_boards_which_are_small)
{
    mutant_list list = all_mutants();
    catch_record *records = allocate(list.count, sizeof *records);
    run((score_plan){.to = 8}, &list, records);
    for (size_t i = 0; i < list.count; i++) {
        const char *kind = list.items[i].kind;
        if (strcmp(kind, "missing move") != 0 && strcmp(kind, "cell test") != 0)
            continue;
        if (!records[i].caught || records[i].side > 8)
            fail_msg("not shown early: %s", list.items[i].name);
    }
    free(records);
    free(list.items);
}

TEST(the_core_is_short)
{
    const size_t core = corpus_core(CORPUS_JUDGE);
    size_t poses = 0;
    assert_true(score(&(score_plan){.to = core}, &(mutant_list){0}, NULL, &poses, NULL));
    assert_in_range(core, 40, 65);
    assert_in_range(poses, 30000, 125000);
}

TEST(the_core_has_nearly_the_most_that_is_known_of_each_quantity)
{
    static const int known[QUANTITIES] = {[ANSWER] = 9217,         [TURNS_MADE] = 1062,
                                          [PASSES] = 4510,         [WALLS] = 9599,
                                          [QUEUED] = 19800,        [QUEUED_LATE] = 78406,
                                          [LAYER] = 2605,          [WAITING] = 2912,
                                          [WAITING_LATE] = 9360,   [WAITING_FROM_GOAL] = 2884,
                                          [WAITING_IN_HEAP] = 6077};
    for (quantity q = 0; q < QUANTITIES; q++)
        if (corpus_largest(q, corpus_core(CORPUS_JUDGE)) < known[q] * 9 / 10)
            fail_msg("too little of the quantity %s", quantity_names[q]);
}

TEST(every_size_comes_in_the_core_or_right_after_it)
{
    bool met[JUDGE_MAX_SIDE + 1] = {0};
    for (size_t index = 0; index < corpus_core(CORPUS_JUDGE) + 82; index++) {
        pivot_board *board = board_at(CORPUS_JUDGE, 5, index);
        met[pivot_board_rows(board)] = true;
        pivot_board_free(board);
    }
    for (int side = JUDGE_MIN_SIDE; side <= JUDGE_MAX_SIDE; side++)
        assert_true(met[side]);
}

/* The mutants whose names begin like this, in orders for which no board was chosen. */
static mutant_list in_held_out_orders(const char *name, int orders)
{
    mutant_list list = {0};
    mutants_in_orders(&list, CHOSEN_ORDERS, orders);
    size_t kept = 0;
    for (size_t i = 0; i < list.count; i++)
        if (strncmp(list.items[i].name, name, strlen(name)) == 0)
            list.items[kept++] = list.items[i];
    list.count = kept;
    assert_true(kept >= (size_t)orders);
    return list;
}

TEST(the_core_catches_the_rare_faults_of_real_solutions_in_any_order_of_moves)
{
    static const char *const faults[] = {
        "both cell, per orientation, on push;", "both cell, per orientation, on pop;",
        "entered cell, per orientation, on push;", "turns to one side end at one seen;",
        "digits of fields 1234,"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        mutant_list list = in_held_out_orders(faults[i], 300);
        catch_record *records = allocate(list.count, sizeof *records);
        const size_t caught = run((score_plan){.to = corpus_core(CORPUS_JUDGE)}, &list, records);
        if (caught < list.count)
            fail_msg("%s escapes in %zu orders", faults[i], list.count - caught);
        free(records);
        free(list.items);
    }
}

TEST(the_core_catches_nearly_all_that_many_more_boards_catch)
{
    mutant_list list = in_held_out_orders("", 2);
    catch_record *records = allocate(list.count, sizeof *records);
    const size_t early = run((score_plan){.to = corpus_core(CORPUS_JUDGE)}, &list, records);
    const size_t all = run((score_plan){.small_boards = true, .to = 2000}, &list, records);
    assert_true(early >= 400 && early >= all * 97 / 100);
    free(records);
    free(list.items);
}

TEST(small_boards_show_a_rare_fault_often)
{
    mutant_list list = in_held_out_orders("both cell, per orientation, on push;", 1);
    size_t runs_that_catch = 0;
    for (uint64_t seed = 0; seed < 10; seed++)
        runs_that_catch += run((score_plan){.seed = seed, .small_boards = true, .to = 1000}, &list,
                               &(catch_record){0});
    assert_true(runs_that_catch >= 9);
    free(list.items);
}

TEST(solvers_also_get_every_family_and_what_the_judge_would_not_give)
{
    const size_t size = corpus_size(CORPUS_SOLVER);
    int longest = 0, tiny = 0, blocked = 0, walled_goals = 0, tall = 0, wide = 0;
    uint64_t families = 0;
    for (size_t index = 0; index < size + 300; index++) {
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *board = corpus_board(CORPUS_SOLVER, 1, index, origin, NULL);
        assert_non_null(board);
        const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
        const int moves = pivot_solve(NULL, board, NULL, NULL);
        assert_true(moves >= PIVOT_NO_ROUTE);
        if (index < size) {
            longest = moves > longest ? moves : longest;
            tiny += rows == 2 && cols == 2;
            blocked += moves == PIVOT_NO_ROUTE;
            walled_goals += pivot_board_is_wall(board, rows - 1, cols - 1);
            tall += rows == PIVOT_MAX_SIDE && cols < 10;
            wide += cols == PIVOT_MAX_SIDE && rows < 10;
            origin[strcspn(origin, ":")] = '\0';
            for (size_t i = 0; i < pivot_family_count(); i++)
                families |= (uint64_t)(pivot_family_at(i) == pivot_family_find(origin)) << i;
        }
        pivot_board_free(board);
    }
    assert_true(longest > 65535);
    assert_true(tiny && tall && wide && walled_goals && blocked > walled_goals);
    assert_int_equal(families, (UINT64_C(1) << pivot_family_count()) - 1);
}

TEST(small_boards_are_solvable_varied_and_repeatable)
{
    enum { BOARDS = 3000 };
    int repeated = 0;
    for (uint64_t index = 0; index < BOARDS; index++) {
        pivot_board *board = corpus_small_board(1, index, NULL, NULL);
        pivot_board *again = corpus_small_board(1, index, NULL, NULL);
        pivot_board *other = corpus_small_board(2, index, NULL, NULL);
        puzzle given = {0};
        assert_true(puzzle_from(&given, board));
        assert_true(pivot_board_equal(board, again));
        repeated += pivot_board_equal(board, other);
        pivot_board_free(board);
        pivot_board_free(again);
        pivot_board_free(other);
    }
    assert_true(repeated < BOARDS / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_faulty_mutant_is_caught_and_no_harmless_one),
        cmocka_unit_test(a_seed_varies_the_corpus_but_keeps_the_chosen_boards),
        cmocka_unit_test(the_judge_could_give_every_board_and_a_slow_language_can_finish),
        cmocka_unit_test(move_faults_show_on_the_first_few_boards_which_are_small),
        cmocka_unit_test(the_core_is_short),
        cmocka_unit_test(the_core_has_nearly_the_most_that_is_known_of_each_quantity),
        cmocka_unit_test(every_size_comes_in_the_core_or_right_after_it),
        cmocka_unit_test(the_core_catches_the_rare_faults_of_real_solutions_in_any_order_of_moves),
        cmocka_unit_test(the_core_catches_nearly_all_that_many_more_boards_catch),
        cmocka_unit_test(small_boards_show_a_rare_fault_often),
        cmocka_unit_test(solvers_also_get_every_family_and_what_the_judge_would_not_give),
        cmocka_unit_test(small_boards_are_solvable_varied_and_repeatable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
