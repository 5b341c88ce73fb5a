/* The method that `auto` chooses. A poor choice still gives the right answer, so the solver tests
 * cannot see it. */
#include "unit.h"

#include "auto/choice.h"

#include <pivot/generator.h>

enum { BOARDS = 20 };

/* A sample can mislead, so a few boards may get another method. */
static void expect_with(bool in_registers, method wanted, const char *name, int rows, int cols)
{
    pivot_workload workload;
    assert_true(pivot_workload_parse(name, &workload, NULL));
    int count = 0;
    for (int index = 0; index < BOARDS; index++) {
        pivot_board *board = pivot_generate(workload, rows, cols, 0, index, NULL);
        assert_non_null(board);
        count += method_for(board, in_registers) == wanted;
        pivot_board_free(board);
    }
    if (count < BOARDS - 2)
        fail_msg("%s at %dx%d: only %d of %d boards", name, rows, cols, count, BOARDS);
}

static void expect(method wanted, const char *name, int rows, int cols)
{
    expect_with(false, wanted, name, rows, cols);
}

TEST(each_standard_workload_gets_its_fastest_method)
{
    expect(BY_SWEEP, "uniform:0.20", 100, 100);
    expect(BY_SWEEP, "uniform:0.25", 100, 100);
    expect(BY_WINDOW, "scatter:0.30", 100, 100);
    expect(BY_WINDOW, "scatter:0.40", 100, 100);
    expect(BY_JUMP, "maze", 100, 100);
    expect(BY_JUMP, "serpentine", 100, 100);
}

TEST(dense_random_walls_are_not_taken_for_corridors)
{
    expect(BY_WINDOW, "scatter:0.60", 50, 50);
    expect(BY_JUMP, "corridor", 50, 50);
}

TEST(a_sweep_is_for_fewer_walls_on_a_long_board_and_for_more_on_a_small_one)
{
    expect(BY_WINDOW, "scatter:0.15", 400, 8);
    expect(BY_SWEEP, "open", 8, 1024);
    expect(BY_SWEEP, "scatter:0.30", 17, 17);
}

TEST(a_few_walls_rule_out_a_sweep_on_a_narrow_board_but_not_on_a_wide_one)
{
    expect(BY_WINDOW, "scatter:0.02", 1024, 3);
    expect(BY_SWEEP, "scatter:0.02", 3, 1024);
}

TEST(passages_that_cross_a_narrow_board_go_to_bfs)
{
    expect(BY_BFS, "longest", 1024, 5);
    expect(BY_JUMP, "longest", 5, 1024);
    expect(BY_JUMP, "corridor", 1024, 5);
    expect(BY_JUMP, "serpentine", 1024, 5);
}

TEST(a_small_thin_board_goes_to_bfs)
{
    expect(BY_BFS, "scatter:0.30", 30, 3);
    expect(BY_BFS, "scatter:0.30", 3, 30);
}

TEST(a_board_that_fits_the_registers_goes_there_unless_its_corridors_are_long)
{
    expect_with(true, BY_WINDOW, "uniform:0.20", 20, 20);
    expect_with(true, BY_WINDOW, "maze", 20, 20);
    expect_with(true, BY_WINDOW, "scatter:0.30", 30, 3);
    expect_with(true, BY_JUMP, "serpentine", 20, 20);
    expect_with(true, BY_JUMP, "longest", 20, 20);
}

/* The last word of a row may be nearly empty, and must count no more often than the others. */
TEST(the_sample_has_the_share_of_walls_at_every_width)
{
    pivot_workload workload;
    assert_true(pivot_workload_parse("uniform:0.20", &workload, NULL));
    for (int shape = 0; shape < 300; shape++) {
        pivot_board *board =
            pivot_generate(workload, 40 + shape / 5, 65 + 64 * (shape % 5), 0, 0, NULL);
        assert_non_null(board);
        const sample s = sample_of(board);
        assert_in_range(100 * s.walls, 16 * s.cells + 1, 24 * s.cells);
        pivot_board_free(board);
    }
}

/* The second row is all walls but for two cells. Beyond the first word it cannot tell. */
TEST(the_start_cannot_leave_the_first_row_unless_a_block_lies_before_its_wall)
{
    for (int wall = 2; wall < 70; wall++)
        for (int block = 0; block < 69; block++) {
            pivot_board *board = pivot_board_new(3, 70, NULL);
            assert_non_null(board);
            pivot_board_set_wall(board, 0, wall, true);
            for (int col = 0; col < 70; col++)
                pivot_board_set_wall(board, 1, col, col != block && col != block + 1);
            assert_int_equal(cannot_leave_first_row(board), wall < 64 && block + 1 >= wall);
            pivot_board_free(board);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_standard_workload_gets_its_fastest_method),
        cmocka_unit_test(dense_random_walls_are_not_taken_for_corridors),
        cmocka_unit_test(a_sweep_is_for_fewer_walls_on_a_long_board_and_for_more_on_a_small_one),
        cmocka_unit_test(a_few_walls_rule_out_a_sweep_on_a_narrow_board_but_not_on_a_wide_one),
        cmocka_unit_test(passages_that_cross_a_narrow_board_go_to_bfs),
        cmocka_unit_test(a_small_thin_board_goes_to_bfs),
        cmocka_unit_test(a_board_that_fits_the_registers_goes_there_unless_its_corridors_are_long),
        cmocka_unit_test(the_sample_has_the_share_of_walls_at_every_width),
        cmocka_unit_test(the_start_cannot_leave_the_first_row_unless_a_block_lies_before_its_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
