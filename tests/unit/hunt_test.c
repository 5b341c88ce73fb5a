/* The hunt for the longest answer, bounded by steps so that no result depends on a clock. */
#include "unit.h"

#include "base/memory.h"
#include "boards/board_set.h"
#include "commands/hunt/hunt.h"

/* Every hunt must return a board of the size asked for, whose answer is the one that it claims. */
static longest_result hunt(int rows, int cols, uint64_t seed, uint64_t steps, int jobs)
{
    const longest_result found = hunt_longest(
        &(hunt_plan){.size = {rows, cols}, .seed = seed, .steps = steps, .jobs = jobs});
    assert_int_equal(pivot_board_rows(found.best.board), rows);
    assert_int_equal(pivot_board_cols(found.best.board), cols);
    assert_true(found.best.answer > 0);
    assert_int_equal(board_answer(found.best.board), found.best.answer);
    assert_int_equal(found.steps, steps);
    return found;
}

static int moves(int rows, int cols, uint64_t seed, uint64_t steps)
{
    const longest_result found = hunt(rows, cols, seed, steps, 2);
    pivot_board_free(found.best.board);
    return found.best.answer;
}

TEST(it_finds_the_proven_maxima)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        assert_int_equal(moves(5, 5, seed, 200000), 13);
        assert_int_equal(moves(6, 6, seed, 300000), 18);
    }
}

TEST(it_reaches_54_at_10_and_203_at_20)
{
    assert_in_range(moves(10, 10, 0, 2000000), 54, 200);
    assert_in_range(moves(20, 20, 0, 50000), 203, 800);
}

static int longest_by_enumeration(int rows, int cols)
{
    pivot_board *board = pivot_board_new(rows, cols, NULL);
    int longest = -1;
    for (unsigned walls = 0; walls < 1u << (rows * cols - 1); walls += 4) {
        for (int cell = 0; cell < rows * cols; cell++)
            pivot_board_set_wall(board, cell / cols, cell % cols, walls >> cell & 1);
        const int answer = board_answer(board);
        longest = answer > longest ? answer : longest;
    }
    pivot_board_free(board);
    return longest;
}

TEST(it_agrees_with_enumeration_on_tiny_rectangles)
{
    const board_size sizes[] = {{2, 2}, {2, 7}, {7, 2}, {3, 6}, {6, 3}, {4, 4}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        assert_int_equal(moves(sizes[i].rows, sizes[i].cols, 0, 50000),
                         longest_by_enumeration(sizes[i].rows, sizes[i].cols));
}

TEST(the_board_depends_on_the_seed_and_not_on_the_cores)
{
    const longest_result one = hunt(9, 14, 5, 30001, 1), three = hunt(9, 14, 5, 30001, 3);
    const longest_result other = hunt(9, 14, 6, 30001, 1);
    assert_true(pivot_board_equal(one.best.board, three.best.board));
    assert_false(pivot_board_equal(one.best.board, other.best.board));
    pivot_board_free(one.best.board);
    pivot_board_free(three.best.board);
    pivot_board_free(other.best.board);
}

TEST(it_starts_no_lower_than_any_family)
{
    const int found = moves(40, 70, 3, 1);
    for (size_t i = 0; i < pivot_family_count(); i++) {
        const pivot_workload workload = {.family = pivot_family_at(i)};
        pivot_board *board = pivot_generate(workload, 40, 70, 3, 0, NULL);
        assert_non_null(board);
        assert_true(found >= board_answer(board));
        pivot_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_proven_maxima),
        cmocka_unit_test(it_reaches_54_at_10_and_203_at_20),
        cmocka_unit_test(it_agrees_with_enumeration_on_tiny_rectangles),
        cmocka_unit_test(the_board_depends_on_the_seed_and_not_on_the_cores),
        cmocka_unit_test(it_starts_no_lower_than_any_family),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
