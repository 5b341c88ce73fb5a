/* `jump` and `auto` against `reference`, on corridors with some cells flipped.
 *
 * A flip makes what the families avoid: a niche, a short cut, a loop, a corridor three cells wide.
 * That is where a jump is most likely to pass a stop. `solver_flips_test BOARDS SEED` tries more
 * boards, as tests/full/flipped-corridors does. */
#include "unit.h"

#include "base/rng.h"

#include <pivot/generator.h>
#include <pivot/solver.h>

#include <stdio.h>
#include <stdlib.h>

enum { BOARDS_PER_ORIGINAL = 100, LARGEST_SIDE = 140 };

static long boards = 5000;
static uint64_t seed;

/* Prints the board as `pivot solve` reads it. */
static void fail_on(const pivot_board *board, const char *solver, pivot_isa isa, const char *fault)
{
    fprintf(stderr, "%d %d\n", pivot_board_rows(board), pivot_board_cols(board));
    for (int row = 0; row < pivot_board_rows(board); row++, fputc('\n', stderr))
        for (int col = 0; col < pivot_board_cols(board); col++)
            fputc('0' + pivot_board_is_wall(board, row, col), stderr);
    fail_msg("%s (%s): %s", solver, pivot_isa_name(isa), fault);
}

/* The workspace is used again and again, so it holds what other boards left. */
static void expect(const char *name, const pivot_board *board, int moves, pivot_isa isa,
                   void *workspace, pivot_path *path)
{
    const pivot_solver *solver = pivot_solver_find(name);
    const pivot_options options = {.isa = isa};
    pivot_error error;
    if (pivot_solve_in(solver, board, &options, workspace, NULL) != moves)
        fail_on(board, name, isa, "wrong answer");
    if (pivot_solve_in(solver, board, &options, workspace, path) != moves ||
        path->length != (size_t)(moves + 1))
        fail_on(board, name, isa, "wrong answer with a path");
    if (moves != PIVOT_NO_ROUTE && !pivot_path_replay(board, path, &error))
        fail_on(board, name, isa, error.message);
}

/* Mostly small, where a flip is likely to matter. Now and then a side is longer than one scan. */
static int random_side(rng *random)
{
    return 8 + rng_below(random, rng_below(random, 16) ? 20 : LARGEST_SIDE - 7);
}

static pivot_board *original(rng *random, long index)
{
    static const char *const families[] = {"maze",   "serpentine", "corridor", "crossing",
                                           "spiral", "edges",      "longest"};
    enum { FAMILIES = sizeof families / sizeof *families };
    /* The last is slow to make, so it has fewer turns. */
    const char *name = families[index % 40 == 0 ? FAMILIES - 1 : index % (FAMILIES - 1)];
    pivot_workload workload;
    assert_true(pivot_workload_parse(name, &workload, NULL));
    const int rows = random_side(random), cols = random_side(random);
    pivot_board *board = pivot_generate(workload, rows, cols, seed, index, NULL);
    assert_non_null(board);
    return board;
}

static void flip(pivot_board *board, int row, int col)
{
    if (row > 0 || col > 1)
        pivot_board_set_wall(board, row, col, !pivot_board_is_wall(board, row, col));
}

static pivot_isa next_isa(pivot_isa isa)
{
    do
        isa = pivot_isa_name(isa + 1) ? isa + 1 : PIVOT_ISA_SCALAR;
    while (!pivot_isa_supported(isa));
    return isa;
}

TEST(flipped_corridors_agree_with_the_oracle)
{
    const pivot_options options = {.want_path = true};
    const pivot_solver *oracle = pivot_solver_find("reference");
    pivot_path path = {.capacity = pivot_path_capacity(LARGEST_SIDE, LARGEST_SIDE)};
    path.poses = malloc(path.capacity * sizeof *path.poses);
    assert_non_null(path.poses);
    rng random = rng_new(seed, 0);
    pivot_isa isa = PIVOT_ISA_SCALAR;
    long tried = 0, solvable = 0, changed = 0;
    for (long index = 0; tried < boards; index++) {
        pivot_board *board = original(&random, index);
        const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
        void *for_jump = pivot_workspace_new(pivot_solver_find("jump"), rows, cols, &options);
        void *for_auto = pivot_workspace_new(pivot_solver_find("auto"), rows, cols, &options);
        assert_true(for_jump && for_auto);

        /* The flips add up, except that one which cuts the last route is undone. */
        for (int i = 0, before = 0; i < BOARDS_PER_ORIGINAL; i++, tried++, isa = next_isa(isa)) {
            const int row = rng_below(&random, rows), col = rng_below(&random, cols);
            flip(board, row, col);
            const int moves = pivot_solve(oracle, board, NULL, NULL);
            expect("jump", board, moves, isa, for_jump, &path);
            expect("auto", board, moves, isa, for_auto, &path);
            if (moves == PIVOT_NO_ROUTE) {
                flip(board, row, col);
                continue;
            }
            solvable++;
            changed += i > 0 && moves != before;
            before = moves;
        }
        free(for_auto);
        free(for_jump);
        pivot_board_free(board);
    }
    free(path.poses);
    print_message("%ld boards: %ld solvable, %ld with a new answer\n", tried, solvable, changed);
    assert_true(solvable > tried / 2 && solvable < tried && changed > tried / 100);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        boards = strtol(argv[1], NULL, 10);
        seed = strtoull(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(flipped_corridors_agree_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
