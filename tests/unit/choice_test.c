/* The method that `auto` chooses. A poor choice still gives the right answer, so the solver tests
 * cannot see it. */
#include "unit.h"

#include "auto/choice.h"

#include <pivot/generator.h>

enum { BOARDS = 20 };

/* A sample can mislead, so a few boards may get another method. */
static void expect(method wanted, const char *name, int rows, int cols, bool want_path)
{
    pivot_workload workload;
    assert_true(pivot_workload_parse(name, &workload, NULL));
    int count = 0;
    for (int index = 0; index < BOARDS; index++) {
        pivot_board *board = pivot_generate(workload, rows, cols, 0, index, NULL);
        assert_non_null(board);
        count += method_for(board, want_path) == wanted;
        pivot_board_free(board);
    }
    if (count < BOARDS - 2)
        fail_msg("%s at %dx%d: only %d of %d boards", name, rows, cols, count, BOARDS);
}

TEST(each_standard_workload_gets_its_fastest_method)
{
    for (int want_path = 0; want_path < 2; want_path++) {
        expect(BY_SWEEP, "uniform:0.20", 100, 100, want_path);
        expect(BY_SWEEP, "uniform:0.25", 100, 100, want_path);
        expect(BY_WINDOW, "scatter:0.30", 100, 100, want_path);
        expect(BY_WINDOW, "scatter:0.40", 100, 100, want_path);
        expect(BY_JUMP, "maze", 100, 100, want_path);
        expect(BY_JUMP, "serpentine", 100, 100, want_path);
    }
}

TEST(dense_random_walls_are_not_taken_for_corridors)
{
    expect(BY_WINDOW, "scatter:0.60", 50, 50, false);
    expect(BY_JUMP, "corridor", 50, 50, false);
}

TEST(a_sweep_is_for_fewer_walls_on_a_long_board_and_for_more_on_a_small_one)
{
    expect(BY_WINDOW, "scatter:0.15", 400, 8, false);
    expect(BY_SWEEP, "open", 8, 1024, false);
    expect(BY_SWEEP, "scatter:0.30", 17, 17, false);
}

TEST(a_thin_board_of_dense_walls_goes_to_jump_sooner_for_a_path)
{
    expect(BY_WINDOW, "scatter:0.55", 1024, 5, false);
    expect(BY_JUMP, "scatter:0.55", 1024, 5, true);
}

TEST(a_small_thin_board_goes_to_bfs)
{
    expect(BY_BFS, "scatter:0.30", 30, 3, false);
    expect(BY_BFS, "scatter:0.30", 3, 30, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_standard_workload_gets_its_fastest_method),
        cmocka_unit_test(dense_random_walls_are_not_taken_for_corridors),
        cmocka_unit_test(a_sweep_is_for_fewer_walls_on_a_long_board_and_for_more_on_a_small_one),
        cmocka_unit_test(a_thin_board_of_dense_walls_goes_to_jump_sooner_for_a_path),
        cmocka_unit_test(a_small_thin_board_goes_to_bfs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
