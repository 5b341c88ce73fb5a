/* What the solver tests cannot see of `sweep`: which of its stages gives the answer. */
#include "unit.h"

#include "sweep/attempt.h"

#include <pivot/generator.h>

#include <stdlib.h>
#include <string.h>

enum { BOARDS = 20 };

typedef struct {
    int probed, answered;
} tally;

/* Holds the attempt to `bfs` on some boards of a workload, with a path and without. */
static tally attempt_on(const char *name, int rows, int cols)
{
    pivot_workload workload;
    assert_true(pivot_workload_parse(name, &workload, NULL));
    const size_t size = sweep_workspace_size(rows, cols, true);
    void *workspace;
    assert_int_equal(posix_memalign(&workspace, PIVOT_WORKSPACE_ALIGNMENT, size), 0);
    pivot_path path = {.capacity = pivot_path_capacity(rows, cols)};
    path.poses = malloc(path.capacity * sizeof *path.poses);
    tally count = {0};
    for (int index = 0; index < BOARDS; index++) {
        pivot_board *board = pivot_generate(workload, rows, cols, 0, index, NULL);
        assert_non_null(board);
        memset(workspace, 0xff, size);
        const int moves = sweep_attempt(board, workspace, NULL);
        if (moves != SWEEP_GAVE_UP && moves != pivot_solve(pivot_solver_find("bfs"), board, 0, 0))
            fail_msg("wrong on board %d of %s at %dx%d", index, name, rows, cols);
        assert_int_equal(sweep_attempt(board, workspace, &path), moves);
        assert_int_equal(path.length, moves < 0 ? 0 : moves + 1);
        assert_true(moves < 0 || pivot_path_replay(board, &path, NULL));
        count.probed += sweep_probe(board);
        count.answered += moves != SWEEP_GAVE_UP;
        pivot_board_free(board);
    }
    free(path.poses);
    free(workspace);
    return count;
}

static void the_probe_crosses_open_boards_of_any_width(void **state)
{
    (void)state;
    for (int side = 5; side <= 140; side += side < 56 ? 17 : 3)
        assert_int_equal(attempt_on("open", side, side).probed, BOARDS);
    assert_int_equal(attempt_on("open", 300, 70).probed, BOARDS);
}

static void the_attempt_answers_among_sparse_walls(void **state)
{
    (void)state;
    for (int side = 64; side <= 200; side += 34) {
        assert_int_equal(attempt_on("uniform:0.10", side, side).answered, BOARDS);
        assert_in_range(attempt_on("uniform:0.25", side, side).answered, BOARDS * 3 / 4, BOARDS);
    }
    assert_int_equal(attempt_on("uniform:0.05", 12, 1024).answered, BOARDS);
}

static void the_attempt_gives_up_on_winding_boards(void **state)
{
    (void)state;
    static const char *const names[] = {"maze", "serpentine", "corridor", "longest"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_int_equal(attempt_on(names[i], 100, 100).answered, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_probe_crosses_open_boards_of_any_width),
        cmocka_unit_test(the_attempt_answers_among_sparse_walls),
        cmocka_unit_test(the_attempt_gives_up_on_winding_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
