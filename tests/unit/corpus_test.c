/* The default corpus: what it catches, and what it promises each scope. */
#include "unit.h"

#include "boards/corpus/chosen.h"
#include "boards/corpus/corpus.h"
#include "mutants/score.h"
#include "support/memory.h"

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
    mutants_first_batch(&list);
    mutants_second_batch(&list);
    return list;
}

static void catch_with_chosen(chosen_file file, const mutant_list *list, bool *caught)
{
    /* Last first: the largest boards dispose of most of the mutants that are slow to run. */
    for (size_t index = chosen_count(file); index-- > 0;) {
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *board = chosen_board(file, index, origin, NULL);
        puzzle given = {0};
        assert_true(board && puzzle_from(&given, board));
        pivot_board_free(board);
        for (size_t i = 0; i < list->count; i++)
            caught[i] = caught[i] || mutant_caught(&list->items[i], &given);
    }
}

static void catch_faults_of_size(size_t index, const mutant_list *list, bool *caught)
{
    pivot_board *board = board_at(CORPUS_JUDGE, 0, index);
    puzzle given = {0};
    for (size_t i = 0; i < list->count; i++)
        if (!caught[i] && list->items[i].bad_side == pivot_board_rows(board))
            caught[i] = puzzle_from(&given, board) && mutant_caught(&list->items[i], &given);
    pivot_board_free(board);
}

/* No seed changes the chosen boards (the next test) or the sizes, so this holds for all seeds. */
TEST(every_faulty_mutant_is_caught_and_no_harmless_one)
{
    mutant_list list = all_mutants();
    bool *caught = allocate(list.count, sizeof *caught);
    catch_with_chosen(CHOSEN_SMALL, &list, caught);
    catch_with_chosen(CHOSEN_LARGE, &list, caught);
    for (size_t index = 0; index < corpus_size(CORPUS_JUDGE); index++)
        catch_faults_of_size(index, &list, caught);
    int faulty = 0, surprises = 0;
    for (size_t i = 0; i < list.count; i++) {
        faulty += caught[i];
        if (caught[i] == !list.items[i].harmless)
            continue;
        surprises++;
        print_error("%s: %s\n", caught[i] ? "not harmless" : "escapes", list.items[i].name);
    }
    if (surprises)
        fail_msg(
            "after a change of sources or mutants, run: pivot-mutants choose bench/boards/corpus");
    assert_true(faulty >= 600);
    free(caught);
    free(list.items);
}

TEST(a_seed_varies_the_corpus_but_keeps_the_chosen_boards)
{
    const size_t size = corpus_size(CORPUS_JUDGE), small = chosen_count(CHOSEN_SMALL);
    size_t found = 0, varied = 0;
    for (size_t index = 0; index < size; index++) {
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *one = board_at(CORPUS_JUDGE, 0, index);
        pivot_board *other = board_at(CORPUS_JUDGE, 7, index);
        const bool same = pivot_board_equal(one, other);
        varied += !same;
        if (same && found < small + chosen_count(CHOSEN_LARGE)) {
            pivot_board *next = found < small
                                    ? chosen_board(CHOSEN_SMALL, found, origin, NULL)
                                    : chosen_board(CHOSEN_LARGE, found - small, origin, NULL);
            found += pivot_board_equal(one, next);
            pivot_board_free(next);
        }
        pivot_board_free(one);
        pivot_board_free(other);
    }
    assert_int_equal(found, small + chosen_count(CHOSEN_LARGE));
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

TEST(move_faults_show_early_on_small_boards)
{
    mutant_list list = all_mutants();
    catch_record *records = allocate(list.count, sizeof *records);
    size_t poses = 0;
    assert_true(score(&(score_plan){.to = 48, .enough = 1}, &list, records, &poses, NULL));
    for (size_t i = 0; i < list.count; i++) {
        const char *kind = list.items[i].kind;
        if (strcmp(kind, "missing move") != 0 && strcmp(kind, "cell test") != 0)
            continue;
        if (!records[i].boards || records[i].side > 10)
            fail_msg("not shown early: %s", list.items[i].name);
    }
    free(records);
    free(list.items);
}

TEST(the_core_is_small_boards_and_then_five_large_ones)
{
    const size_t core = corpus_core(CORPUS_JUDGE);
    int longest = 0;
    for (size_t index = 0; index < core; index++) {
        pivot_board *board = board_at(CORPUS_JUDGE, 0, index);
        if (index + 5 < core)
            assert_in_range(pivot_board_rows(board), 5, 16);
        else
            assert_int_equal(pivot_board_rows(board), 100);
        const int moves = pivot_solve(NULL, board, NULL, NULL);
        longest = moves > longest ? moves : longest;
        pivot_board_free(board);
    }
    assert_true(longest > 8191);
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
        puzzle given;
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
        cmocka_unit_test(move_faults_show_early_on_small_boards),
        cmocka_unit_test(the_core_is_small_boards_and_then_five_large_ones),
        cmocka_unit_test(solvers_also_get_every_family_and_what_the_judge_would_not_give),
        cmocka_unit_test(small_boards_are_solvable_varied_and_repeatable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
