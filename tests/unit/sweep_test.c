/* What the solver tests cannot see of `sweep` and `jump`: which stage gives the answer. */
#include "narrow_start.h"
#include "unit.h"

#include "sweep/stack.h"
#include "vector/attempts.h"

#include <pivot/generator.h>

#include <stdlib.h>
#include <string.h>

enum { BOARDS = 20 };

typedef int attempt(const pivot_board *board, void *workspace, pivot_path *path);

static int passes(const pivot_board *board, void *workspace, pivot_path *path)
{
    return sweep_attempt(board, workspace, path, 1);
}

static int patient_passes(const pivot_board *board, void *workspace, pivot_path *path)
{
    return sweep_attempt(board, workspace, path, 100);
}

static int jumps(const pivot_board *board, void *workspace, pivot_path *path)
{
    return jump_attempt(board, workspace, path, 100);
}

static int impatient_jumps(const pivot_board *board, void *workspace, pivot_path *path)
{
    return jump_attempt(board, workspace, path, 10);
}

/* Holds an attempt to `bfs`, with a path and without. Returns how many boards it answered both ways
 * that have at least this many moves of detour. */
static int answered(attempt *try, const char *name, int rows, int cols, int detour)
{
    pivot_workload workload;
    assert_true(pivot_workload_parse(name, &workload, NULL));
    const pivot_options options = {.want_path = true};
    const pivot_solver *all = pivot_solver_find("auto");
    void *workspace = pivot_workspace_new(all, rows, cols, &options);
    pivot_path path = {.capacity = pivot_path_capacity(rows, cols)};
    path.poses = malloc(path.capacity * sizeof *path.poses);
    assert_true(workspace && path.poses);
    int count = 0;
    for (int index = 0; index < BOARDS; index++) {
        pivot_board *board = pivot_generate(workload, rows, cols, 0, index, NULL);
        assert_non_null(board);
        const int right = pivot_solve(&pivot_solver_bfs, board, NULL, NULL);
        memset(workspace, 0xff, all->workspace_size(rows, cols, &options));
        path.length = 0;
        const int moves = try(board, workspace, NULL), routed = try(board, workspace, &path);
        if ((moves != GAVE_UP && moves != right) || (routed != GAVE_UP && routed != right))
            fail_msg("wrong on board %d of %s at %dx%d", index, name, rows, cols);
        assert_int_equal(path.length, routed < 0 ? 0 : routed + 1);
        assert_true(routed < 0 || pivot_path_replay(board, &path, NULL));
        count += moves != GAVE_UP && routed != GAVE_UP && right >= rows + cols - 3 + detour;
        pivot_board_free(board);
    }
    free(path.poses);
    free(workspace);
    return count;
}

TEST(the_probe_crosses_open_boards_of_any_width)
{
    for (int side = 5; side <= 140; side += side < 56 ? 17 : 12)
        assert_int_equal(answered(probe_attempt, "open", side, side, 0), BOARDS);
    assert_int_equal(answered(probe_attempt, "open", 300, 70, 0), BOARDS);
    assert_in_range(answered(probe_attempt, "uniform:0.15", 150, 150, 0), BOARDS / 2, BOARDS);
}

/* Its band then holds the whole board. The ends meet differently with an odd number of rows. */
TEST(the_probe_finds_most_routes_without_detour_on_a_board_of_one_word)
{
    static const int shapes[][2] = {{2, 9}, {3, 9}, {8, 8}, {9, 9}, {35, 40}, {36, 57}, {70, 64}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        const int rows = shapes[i][0], cols = shapes[i][1];
        const int with_detour = answered(patient_passes, "scatter:0.23", rows, cols, 1);
        assert_true(with_detour < BOARDS);
        const int without = BOARDS - with_detour;
        assert_in_range(answered(probe_attempt, "scatter:0.23", rows, cols, 0), (without + 1) / 2,
                        without);
    }
}

TEST(the_passes_answer_among_sparse_walls)
{
    for (int side = 64; side <= 200; side += 68) {
        assert_int_equal(answered(passes, "uniform:0.10", side, side, 0), BOARDS);
        assert_in_range(answered(passes, "uniform:0.25", side, side, 0), BOARDS * 3 / 4, BOARDS);
    }
    assert_int_equal(answered(passes, "uniform:0.05", 12, 1024, 0), BOARDS);
}

TEST(the_passes_from_both_ends_meet_on_a_route_with_a_long_detour)
{
    assert_in_range(answered(patient_passes, "scatter:0.32", 60, 60, 24), 5, BOARDS);
    assert_in_range(answered(patient_passes, "scatter:0.32", 50, 130, 24), 5, BOARDS);
}

static const char *const winding[] = {"maze", "serpentine", "corridor", "crossing", "spiral"};

TEST(the_passes_give_up_on_winding_boards)
{
    for (size_t i = 0; i < sizeof winding / sizeof *winding; i++)
        assert_int_equal(answered(passes, winding[i], 100, 100, 0), 0);
}

TEST(jumps_answer_on_winding_boards_with_few_revisits)
{
    for (size_t i = 0; i < sizeof winding / sizeof *winding; i++) {
        assert_int_equal(answered(impatient_jumps, winding[i], 100, 100, 0), BOARDS);
        assert_int_equal(answered(impatient_jumps, winding[i], 9, 300, 0), BOARDS);
    }
}

/* Without that, each better way would be followed down the whole board behind the worse one. */
TEST(jumps_take_a_better_way_first)
{
    assert_int_equal(answered(jumps, "scatter:0.45", 600, 5, 0), BOARDS);
}

TEST(jumps_give_up_in_open_space_when_patience_or_the_queue_runs_out)
{
    assert_int_equal(answered(jumps, "open", 7, 7, 0), BOARDS);
    assert_int_equal(answered(impatient_jumps, "open", 7, 7, 0), 0);
    assert_int_equal(answered(jumps, "open", 60, 60, 0), 0);
}

/* There the band moves, and a route may run along its edge. */
TEST(the_probe_traces_routes_on_boards_of_several_words)
{
    int found = 0;
    for (int cols = 66; cols <= 140; cols += 2)
        for (int rows = cols - 3; rows <= cols + 40; rows += 43)
            found += answered(probe_attempt, "scatter:0.17", rows, cols, 0);
    assert_true(found > 38 * BOARDS);
}

TEST(the_passes_leave_the_goal_alone_while_the_start_has_few_poses)
{
    enum { SIDE = 100, RUBBISH = 0xa5 };
    pivot_board *board = narrow_start_board(SIDE, SIDE, 40, false);
    const size_t each = stack_size(SIDE, board->words);
    uint8_t *workspace = pivot_workspace_new(&pivot_solver_sweep, SIDE, SIDE, NULL);
    assert_non_null(workspace);
    memset(workspace, RUBBISH, 2 * each);
    assert_int_equal(passes(board, workspace, NULL), GAVE_UP);
    for (size_t i = each; i < 2 * each; i++)
        assert_int_equal(workspace[i], RUBBISH);
    free(workspace);
    pivot_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_probe_crosses_open_boards_of_any_width),
        cmocka_unit_test(the_probe_finds_most_routes_without_detour_on_a_board_of_one_word),
        cmocka_unit_test(the_passes_answer_among_sparse_walls),
        cmocka_unit_test(the_passes_from_both_ends_meet_on_a_route_with_a_long_detour),
        cmocka_unit_test(the_passes_give_up_on_winding_boards),
        cmocka_unit_test(jumps_answer_on_winding_boards_with_few_revisits),
        cmocka_unit_test(jumps_take_a_better_way_first),
        cmocka_unit_test(jumps_give_up_in_open_space_when_patience_or_the_queue_runs_out),
        cmocka_unit_test(the_probe_traces_routes_on_boards_of_several_words),
        cmocka_unit_test(the_passes_leave_the_goal_alone_while_the_start_has_few_poses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
