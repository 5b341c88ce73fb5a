/* Properties of every solver in the registry, on every vector path that this processor has.
 *
 * Each solve gets a workspace of exactly the size asked for, full of rubbish, and a path buffer of
 * exactly the route's length, so that the sanitizers see any step outside them. The boards are
 * drawn here from fixed seeds, since the generator itself relies on a solver. */
#include "narrow_start.h"
#include "unit.h"

#include <pivot/solver.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* solver_lowered_test.c narrows this. */
#ifndef IS_TESTED
#define IS_TESTED(solver, isa) \
    (!((solver)->flags & PIVOT_SOLVER_SCALAR) || (isa) == PIVOT_ISA_SCALAR)
#endif

typedef struct {
    const pivot_solver *solver;
    pivot_isa isa;
} variant;

static variant variants[64];
static size_t variant_count;
static uint64_t random_state;

static int list_variants(void **state)
{
    (void)state;
    for (size_t i = 0; i < pivot_solver_count(); i++)
        for (pivot_isa isa = PIVOT_ISA_BEST; pivot_isa_name(isa); isa++)
            if (pivot_isa_supported(isa) && IS_TESTED(pivot_solver_at(i), isa)) {
                assert_true(variant_count < sizeof variants / sizeof *variants);
                variants[variant_count++] = (variant){pivot_solver_at(i), isa};
            }
    return variant_count == 0;
}

static int random_below(int limit)
{
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (int)((random_state >> 32) * limit >> 32);
}

static pivot_board *open_board(int rows, int cols)
{
    pivot_board *board = pivot_board_new(rows, cols, NULL);
    assert_non_null(board);
    return board;
}

static void add_wall(pivot_board *board, int row, int col)
{
    if (row > 0 || col > 1)
        pivot_board_set_wall(board, row, col, true);
}

static pivot_board *random_board(int rows, int cols, int percent)
{
    pivot_board *board = open_board(rows, cols);
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (random_below(100) < percent)
                add_wall(board, row, col);
    return board;
}

/* Fences across the board, or down it, each with one gap: long routes that double back. */
static pivot_board *fenced_board(int rows, int cols, int spacing, bool across)
{
    pivot_board *board = open_board(rows, cols);
    const int length = across ? cols : rows, extent = across ? rows : cols;
    for (int fence = spacing - 1; fence < extent - 2; fence += spacing) {
        const int gap = random_below(length - 1);
        for (int i = 0; i < length; i++)
            if (i != gap && i != gap + 1)
                add_wall(board, across ? fence : i, across ? i : fence);
    }
    return board;
}

static int oracle(const pivot_board *board)
{
    return pivot_solve(pivot_solver_find("reference"), board, NULL, NULL);
}

static int solve_dirty(variant v, const pivot_board *board, pivot_path *path)
{
    static const uint8_t rubbish[] = {0xff, 0x00, 0xa5, 0x5a, 0x13};
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const pivot_options options = {.isa = v.isa, .want_path = path != NULL};
    void *workspace = pivot_workspace_new(v.solver, rows, cols, &options);
    assert_non_null(workspace);
    memset(workspace, rubbish[(rows + cols + pivot_board_walls(board)) % sizeof rubbish],
           v.solver->workspace_size(rows, cols, &options));
    const int result = v.solver->solve(board, &options, workspace, path);
    free(workspace);
    return result;
}

/* On failure, prints the board as `pivot solve` reads it. */
static void require(bool holds, variant v, const pivot_board *board, const char *fault)
{
    if (holds)
        return;
    fprintf(stderr, "PIVOT_ISA=%s pivot solve --solver %s --path <<END\n%d %d\n",
            v.isa == PIVOT_ISA_BEST ? "" : pivot_isa_name(v.isa), v.solver->name,
            pivot_board_rows(board), pivot_board_cols(board));
    for (int row = 0; row < pivot_board_rows(board); row++) {
        for (int col = 0; col < pivot_board_cols(board); col++)
            fputc('0' + pivot_board_is_wall(board, row, col), stderr);
        fputc('\n', stderr);
    }
    fputs("END\n", stderr);
    fail_msg("%s (%s): %s", v.solver->name, pivot_isa_name(v.isa), fault);
}

/* The length starts out wrong, since the solver must set it. */
static pivot_path path_of_capacity(size_t capacity)
{
    pivot_pose *poses = capacity ? malloc(capacity * sizeof *poses) : NULL;
    assert_true(poses || !capacity);
    return (pivot_path){.poses = poses, .capacity = capacity, .length = SIZE_MAX};
}

/* Every solver gives this answer, with and without a path, and the path is a route that long. */
static void expect(const pivot_board *board, int moves)
{
    for (size_t i = 0; i < variant_count; i++) {
        const variant v = variants[i];
        require(solve_dirty(v, board, NULL) == moves, v, board, "wrong answer");
        pivot_path path = path_of_capacity(moves + 1);
        require(solve_dirty(v, board, &path) == moves, v, board, "wrong answer with a path");
        require(path.length == path.capacity, v, board, "the path has the wrong length");
        pivot_error error;
        if (moves != PIVOT_NO_ROUTE)
            require(pivot_path_replay(board, &path, &error), v, board, error.message);
        free(path.poses);
    }
}

/* Holds every solver to the oracle, frees the board, and returns the answer. */
static int cross_check(pivot_board *board)
{
    const int moves = oracle(board);
    expect(board, moves);
    pivot_board_free(board);
    return moves;
}

TEST(the_registry_finds_each_solver_by_its_own_name)
{
    for (size_t i = 0; i < pivot_solver_count(); i++) {
        const pivot_solver *solver = pivot_solver_at(i);
        assert_ptr_equal(pivot_solver_find(solver->name), solver);
        assert_int_equal(solver->interface_version, PIVOT_INTERFACE_VERSION);
        assert_true(strlen(solver->summary) > 0);
    }
    assert_null(pivot_solver_at(pivot_solver_count()));
    assert_null(pivot_solver_find("no-such-solver"));
    assert_false(pivot_solver_default()->flags & PIVOT_SOLVER_ORACLE);
}

TEST(the_judges_example_takes_seven_moves)
{
    static const char *const lines[] = {"00011", "00010", "01011", "11001", "00000"};
    pivot_board *board = open_board(5, 5);
    for (int cell = 0; cell < 25; cell++)
        pivot_board_set_wall(board, cell / 5, cell % 5, lines[cell / 5][cell % 5] == '1');
    expect(board, 7);
    pivot_board_free(board);
}

TEST(every_board_up_to_4x4_agrees_with_the_oracle)
{
    for (int rows = 2; rows <= 4; rows++)
        for (int cols = 2; cols <= 4; cols++)
            for (int walls = 0; walls < 1 << rows * cols; walls += 4) {
                pivot_board *board = open_board(rows, cols);
                for (int cell = 2; cell < rows * cols; cell++)
                    pivot_board_set_wall(board, cell / cols, cell % cols, walls >> cell & 1);
                cross_check(board);
            }
}

TEST(random_rectangles_agree_with_the_oracle)
{
    random_state = 1;
    int unsolvable = 0, detours = 0;
    for (int i = 0; i < 2000; i++) {
        const int rows = 2 + random_below(24), cols = 2 + random_below(24);
        const int moves = cross_check(random_board(rows, cols, 10 + random_below(20)));
        unsolvable += moves == PIVOT_NO_ROUTE;
        detours += moves > rows + cols - 3;
    }
    assert_true(unsolvable > 100 && detours > 100);
}

TEST(sides_around_word_and_strip_boundaries_agree_with_the_oracle)
{
    static const int sides[] = {7,  8,  9,  31,  32,  33,  56,  57,  59,  60,  61,  62,  63,  64,
                                65, 66, 67, 119, 120, 121, 127, 128, 129, 176, 177, 192, 193, 513};
    random_state = 2;
    for (size_t i = 0; i < 2 * sizeof sides / sizeof *sides; i++) {
        const int side = sides[i / 2], other = 2 + random_below(32);
        const int rows = i % 2 ? side : other, cols = i % 2 ? other : side;
        assert_int_equal(cross_check(open_board(rows, cols)), rows + cols - 3);
        cross_check(random_board(rows, cols, 10));
        cross_check(random_board(rows, cols, 20));
        cross_check(fenced_board(rows, cols, 3, true));
        cross_check(fenced_board(rows, cols, 3, false));
    }
}

/* Keeps putting a wall on the current route, unless that leaves none, which makes it wind. */
static pivot_board *winding_board(int rows, int cols, int attempts)
{
    pivot_board *board = open_board(rows, cols);
    pivot_path path = path_of_capacity(pivot_path_capacity(rows, cols));
    for (int i = 0; i < attempts; i++) {
        const int moves = pivot_solve(NULL, board, NULL, &path);
        const pivot_pose pose = path.poses[random_below(moves)];
        add_wall(board, pose.row, pose.col);
        if (pivot_solve(NULL, board, NULL, NULL) == PIVOT_NO_ROUTE)
            pivot_board_set_wall(board, pose.row, pose.col, false);
    }
    free(path.poses);
    return board;
}

TEST(winding_routes_agree_with_the_oracle)
{
    random_state = 3;
    for (int i = 0; i < 24; i++) {
        const int rows = 10 + random_below(20), cols = 60 + random_below(80);
        assert_true(cross_check(winding_board(rows, cols, 500)) > rows + cols - 3);
    }
}

TEST(adding_a_wall_never_shortens_the_answer)
{
    for (size_t i = 0; i < variant_count; i++) {
        random_state = 4;
        for (int round = 0; round < 40; round++) {
            const int rows = 4 + random_below(12), cols = 4 + random_below(80);
            pivot_board *board = open_board(rows, cols);
            for (int before = rows + cols - 3; before != PIVOT_NO_ROUTE;) {
                const int row = random_below(rows);
                add_wall(board, row, random_below(cols));
                const int after = solve_dirty(variants[i], board, NULL);
                require(after >= before || after == PIVOT_NO_ROUTE, variants[i], board,
                        "the last wall shortened the answer");
                before = after;
            }
            pivot_board_free(board);
        }
    }
}

TEST(a_path_buffer_that_is_too_small_is_an_error)
{
    random_state = 5;
    pivot_board *board = fenced_board(20, 70, 3, true);
    const int moves = oracle(board);
    assert_true(moves > 0);
    const size_t capacities[] = {0, 1, moves};
    for (size_t i = 0; i < variant_count; i++)
        for (size_t k = 0; k < sizeof capacities / sizeof *capacities; k++) {
            pivot_path path = path_of_capacity(capacities[k]);
            assert_int_equal(solve_dirty(variants[i], board, &path), PIVOT_ERROR_PATH);
            assert_int_equal(path.length, 0);
            free(path.poses);
        }
    pivot_board_free(board);
}

TEST(a_barrier_anywhere_leaves_no_route)
{
    enum { ROWS = 18, COLS = 70 };
    /* A diagonal of walls, from just past the start to the goal cell itself. */
    for (int sum = 2; sum <= ROWS + COLS - 2; sum++) {
        pivot_board *board = open_board(ROWS, COLS);
        for (int row = 0; row < ROWS; row++)
            pivot_board_set_wall(board, row, sum - row, true);
        expect(board, PIVOT_NO_ROUTE);
        pivot_board_free(board);
    }
}

TEST(a_wall_on_the_start_or_a_missing_vector_path_is_an_error)
{
    pivot_board *board = open_board(5, 5);
    for (pivot_isa isa = PIVOT_ISA_BEST; pivot_isa_name(isa); isa++)
        assert_int_equal(pivot_solve(variants[0].solver, board, &(pivot_options){.isa = isa}, NULL),
                         pivot_isa_supported(isa) ? 7 : PIVOT_ERROR_ISA);
    for (int col = 0; col < 2; col++) {
        pivot_board_fill(board, false);
        pivot_board_set_wall(board, 0, col, true);
        assert_int_equal(pivot_solve(variants[0].solver, board, NULL, NULL), PIVOT_ERROR_START);
    }
    pivot_board_free(board);
}

TEST(the_largest_boards_agree_with_the_oracle)
{
    enum { SIDE = PIVOT_MAX_SIDE };
    random_state = 6;
    assert_int_equal(cross_check(open_board(2, SIDE)), SIDE - 1);
    assert_int_equal(cross_check(open_board(SIDE, 2)), SIDE - 1);
    assert_int_equal(cross_check(open_board(SIDE, SIDE)), 2 * SIDE - 3);
    assert_true(cross_check(random_board(SIDE, SIDE, 22)) > 0);
    assert_true(cross_check(fenced_board(SIDE, SIDE, 3, true)) > UINT16_MAX);
}

TEST(auto_is_the_default_and_needs_little_memory_without_a_path)
{
    const pivot_solver *solver = pivot_solver_find("auto");
    assert_ptr_equal(pivot_solver_default(), solver);
    assert_in_range(solver->workspace_size(100, 100, &(pivot_options){0}), 1, 256 << 10);
    assert_in_range(solver->workspace_size(1024, 1024, &(pivot_options){0}), 1, 32 << 20);
}

/* `window` then gives the start more rounds than the goal. The ends may meet in one of those, or
 * later. */
TEST(a_narrow_passage_from_the_start_agrees_with_the_oracle)
{
    for (int rows = 18; rows <= 58; rows += 20)
        for (int turn = 4; turn < 70; turn += 5) {
            assert_true(cross_check(narrow_start_board(rows, 70, turn, true)) > rows + 70 - 3);
            assert_int_equal(cross_check(narrow_start_board(rows, 70, turn, false)),
                             PIVOT_NO_ROUTE);
        }
}

/* `window` follows a rail without windows. Here every other row is one, and a few gaps in the rows
 * between let the robot change rails, or go along several. */
TEST(long_rails_agree_with_the_oracle)
{
    random_state = 8;
    int solvable = 0;
    for (int i = 0; i < 400; i++) {
        const int rows = 3 + 2 * random_below(3), cols = 120 + random_below(200);
        pivot_board *board = pivot_board_new(rows, cols, NULL);
        assert_non_null(board);
        for (int row = 1; row < rows; row += 2) {
            for (int col = 0; col < cols; col++)
                pivot_board_set_wall(board, row, col, true);
            for (int gaps = 1 + random_below(2); gaps > 0; gaps--) {
                const int col = random_below(cols - 1);
                pivot_board_set_wall(board, row, col, false);
                pivot_board_set_wall(board, row, col + 1, false);
            }
            pivot_board_set_wall(board, row - 1, 2 + random_below(cols - 2), random_below(2));
        }
        solvable += cross_check(i % 2 ? transposed(board) : board) > 0;
    }
    assert_in_range(solvable, 100, 380);
}

/* `jump` transposes tiles of 16 or 64 rows, and of 32 or 128 columns. */
TEST(corridors_at_the_sides_around_a_tile_agree_with_the_oracle)
{
    static const int heights[] = {16, 17, 63, 64, 65, 80, 81}, widths[] = {32, 33, 128, 129, 161};
    random_state = 7;
    for (size_t i = 0; i < sizeof heights / sizeof *heights; i++)
        for (size_t k = 0; k < sizeof widths / sizeof *widths; k++)
            assert_true(cross_check(fenced_board(heights[i], widths[k], 3, (i + k) % 2)) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_registry_finds_each_solver_by_its_own_name),
        cmocka_unit_test(the_judges_example_takes_seven_moves),
        cmocka_unit_test(every_board_up_to_4x4_agrees_with_the_oracle),
        cmocka_unit_test(random_rectangles_agree_with_the_oracle),
        cmocka_unit_test(sides_around_word_and_strip_boundaries_agree_with_the_oracle),
        cmocka_unit_test(winding_routes_agree_with_the_oracle),
        cmocka_unit_test(adding_a_wall_never_shortens_the_answer),
        cmocka_unit_test(a_path_buffer_that_is_too_small_is_an_error),
        cmocka_unit_test(a_barrier_anywhere_leaves_no_route),
        cmocka_unit_test(a_wall_on_the_start_or_a_missing_vector_path_is_an_error),
        cmocka_unit_test(the_largest_boards_agree_with_the_oracle),
        cmocka_unit_test(auto_is_the_default_and_needs_little_memory_without_a_path),
        cmocka_unit_test(a_narrow_passage_from_the_start_agrees_with_the_oracle),
        cmocka_unit_test(long_rails_agree_with_the_oracle),
        cmocka_unit_test(corridors_at_the_sides_around_a_tile_agree_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, list_variants, NULL);
}
