/* What each family promises about its boards. */
#include "generator_test.h"

#include "generator/family.h"

#include <stdio.h>
#include <stdlib.h>

static void check_board(recipe r)
{
    const pivot_workload workload = workload_of(r.workload);
    pivot_board *board = make(r);
    expect(pivot_board_rows(board) == r.rows && pivot_board_cols(board) == r.cols, r, "wrong size");
    const int answer = moves(board);
    expect(pivot_family_solvable(workload.family) ? answer >= 0 : answer == PIVOT_NO_ROUTE, r,
           "solvability is not as promised");
    if (pivot_family_takes_density(workload.family))
        expect(pivot_board_walls(board) == pivot_density_walls(workload.density, r.rows, r.cols), r,
               "wrong number of walls");
    pivot_board_free(board);
}

TEST(every_family_works_at_every_small_size)
{
    for (size_t i = 0; i < pivot_family_count(); i++) {
        const pivot_family *family = pivot_family_at(i);
        if (family == pivot_family_find("longest"))
            continue; /* slow to make, and generator_shapes_test solves it at these sizes */
        const int least = pivot_family_min_side(family) < 5 ? 5 : pivot_family_min_side(family);
        for (int rows = least; rows <= least + 15; rows++)
            for (int cols = least; cols <= least + 15; cols++)
                for (uint64_t index = 0; index < 3; index++)
                    check_board((recipe){pivot_family_name(family), rows, cols, 7, index});
    }
}

TEST(standard_workloads_work_across_word_boundaries)
{
    const int sizes[][2] = {{63, 63}, {64, 65}, {65, 64}, {100, 100}, {40, 128}, {129, 127}};
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    for (size_t i = 0; i < pivot_standard_count(); i++)
        for (size_t k = 0; k < COUNT(sizes); k++)
            check_board((recipe){pivot_workload_name(pivot_standard_at(i), name), sizes[k][0],
                                 sizes[k][1], 1, k});
}

TEST(the_longest_and_the_shortest_sides_work)
{
    const char *const large[] = {"open", "uniform:0.05", "scatter:0.40", "maze", "serpentine"};
    for (size_t i = 0; i < COUNT(large); i++) {
        check_board((recipe){large[i], 1024, 1024, 2, 0});
        check_board((recipe){large[i], 5, 1024, 2, 0});
        check_board((recipe){large[i], 1024, 5, 2, 0});
    }
    const char *const small[] = {"open", "uniform:0.10", "scatter:0.10"};
    for (size_t i = 0; i < COUNT(small); i++)
        for (int rows = 2; rows <= 6; rows++)
            for (int cols = 2; cols <= 6; cols++)
                check_board((recipe){small[i], rows, cols, 2, 0});
}

TEST(scatter_works_from_no_walls_to_nine_in_ten)
{
    for (int percent = 0; percent <= 90; percent += 5) {
        char name[PIVOT_WORKLOAD_NAME_SIZE];
        snprintf(name, sizeof name, "scatter:0.%02d", percent);
        for (uint64_t index = 0; index < 3; index++)
            check_board((recipe){name, 100, 100, 3, index});
    }
}

TEST(boards_vary_with_the_seed_and_with_the_index)
{
    for (size_t i = 0; i < pivot_family_count(); i++) {
        const pivot_family *family = pivot_family_at(i);
        if (family == pivot_family_find("open"))
            continue;
        for (int side = pivot_family_min_side(family); side <= 32; side++) {
            const recipe r = {pivot_family_name(family), side < 5 ? 5 : side, side + 3, 0, 0};
            pivot_board *first = make(r);
            bool by_seed = false, by_index = false;
            for (uint64_t k = 1; k <= 20 && !(by_seed && by_index); k++) {
                pivot_board *a = make((recipe){r.workload, r.rows, r.cols, k, 0});
                pivot_board *b = make((recipe){r.workload, r.rows, r.cols, 0, k});
                by_seed |= !pivot_board_equal(first, a);
                by_index |= !pivot_board_equal(first, b);
                pivot_board_free(a);
                pivot_board_free(b);
            }
            expect(by_seed && by_index, r, "twenty other boards are the same as");
            pivot_board_free(first);
        }
    }
}

/* One attempt at scatter as it is defined, asking the oracle about every cell. */
static bool scatter_literally(pivot_board *board, const board_request *request, int attempt)
{
    const int cols = request->cols, count = request->rows * cols - 3;
    int missing = pivot_density_walls(request->workload.density, request->rows, cols);
    int order[400] = {0};
    assert_true(count <= (int)COUNT(order));
    for (int i = 0; i < count; i++)
        order[i] = i + 2;
    random_stream random = pivot_random_stream(request, attempt);
    pivot_board_fill(board, false);
    for (int i = 0; i < count && missing > 0; i++) {
        const int other = i + random_below(&random, count - i), cell = order[other];
        order[other] = order[i];
        pivot_board_set_wall(board, cell / cols, cell % cols, true);
        if (moves(board) >= 0)
            missing--;
        else
            pivot_board_set_wall(board, cell / cols, cell % cols, false);
    }
    return missing == 0;
}

TEST(scatter_skips_exactly_the_walls_that_would_cut_the_last_route)
{
    const recipe cases[] = {
        {"scatter:0.40", 5, 5, 4, 0},   {"scatter:0.56", 5, 5, 4, 0},
        {"scatter:0.30", 2, 12, 4, 0},  {"scatter:0.30", 12, 2, 4, 0},
        {"scatter:0.55", 7, 11, 4, 0},  {"scatter:0.35", 16, 9, 4, 0},
        {"scatter:0.75", 20, 20, 4, 0},
    };
    int retries = 0;
    for (size_t i = 0; i < COUNT(cases); i++)
        for (recipe r = cases[i]; r.index < (uint64_t)(8000 / (r.rows * r.cols)); r.index++) {
            const board_request request = {workload_of(r.workload), r.rows, r.cols, r.seed,
                                           r.index};
            pivot_board *made = make(r), *literal = pivot_board_new(r.rows, r.cols, NULL);
            for (int attempt = 0; !scatter_literally(literal, &request, attempt); attempt++) {
                expect(attempt < 1000, r, "the definition gives no board");
                retries++;
            }
            expect(pivot_board_equal(made, literal), r, "differs from the definition");
            pivot_board_free(made);
            pivot_board_free(literal);
        }
    assert_true(retries > 0);
}

/* Draws 100 boards for each solvable one with `walls` walls, and applies a chi-squared test. */
static void check_uniform(const char *workload, int rows, int cols, int walls)
{
    const int candidates = rows * cols - 3, per_board = 100;
    int *seen = calloc((size_t)1 << candidates, sizeof *seen);
    pivot_board *board = pivot_board_new(rows, cols, NULL);
    int solvable = 0;
    for (int set = 0; set < 1 << candidates; set++) {
        for (int i = 0; i < candidates; i++)
            pivot_board_set_wall(board, (i + 2) / cols, (i + 2) % cols, set >> i & 1);
        const bool possible = __builtin_popcount(set) == walls && moves(board) >= 0;
        seen[set] = possible ? 0 : -1;
        solvable += possible;
    }
    pivot_board_free(board);
    assert_true(solvable >= 20);

    for (recipe r = {workload, rows, cols, 5, 0}; r.index < (uint64_t)solvable * per_board;
         r.index++) {
        board = make(r);
        int set = 0;
        for (int i = 0; i < candidates; i++)
            set |= pivot_board_is_wall(board, (i + 2) / cols, (i + 2) % cols) << i;
        expect(seen[set]++ >= 0, r, "not a solvable board with that many walls");
        pivot_board_free(board);
    }
    double chi_squared = 0;
    for (int set = 0; set < 1 << candidates; set++)
        if (seen[set] >= 0)
            chi_squared += (double)(seen[set] - per_board) * (seen[set] - per_board) / per_board;
    free(seen);

    /* Within four standard deviations of its mean: too even a spread would be a fault as well. */
    const double freedom = solvable - 1, excess = chi_squared - freedom;
    if (excess * excess > 16 * 2 * freedom)
        fail_msg("%s: chi-squared is %.1f over %d boards", workload, chi_squared, solvable);
}

TEST(uniform_makes_every_solvable_board_equally_often)
{
    check_uniform("uniform:0.25", 4, 4, 4);
    check_uniform("uniform:0.45", 4, 5, 9); /* the free cells are the ones drawn */
}

static bool block_is_free(const pivot_board *board, int row, int col, int side)
{
    for (int i = 0; i < side * side; i++)
        if (pivot_board_is_wall(board, row + i / side, col + i % side))
            return false;
    return true;
}

/* The free 2x2 blocks must cover every free cell and, as a graph, have one edge fewer than nodes,
 * as a tree does. Returns the number of dead ends. */
static int check_two_wide_tree(recipe r)
{
    pivot_board *board = make(r);
    int blocks = 0, edges = 0, ends = 0;
    for (int row = 0; row < r.rows; row++)
        for (int col = 0; col < r.cols; col++) {
            bool covered = pivot_board_is_wall(board, row, col);
            for (int i = 0; i < 4; i++)
                covered |= block_is_free(board, row - i / 2, col - i % 2, 2);
            expect(covered, r, "a passage is one wide");
            expect(!block_is_free(board, row, col, 3), r, "a passage is three wide");
            if (!block_is_free(board, row, col, 2))
                continue;
            const int onward =
                block_is_free(board, row + 1, col, 2) + block_is_free(board, row, col + 1, 2);
            const int back =
                block_is_free(board, row - 1, col, 2) + block_is_free(board, row, col - 1, 2);
            blocks++;
            edges += onward;
            ends += onward + back == 1;
        }
    expect(edges == blocks - 1, r, "the passages are not a tree");
    pivot_board_free(board);
    return ends;
}

TEST(a_maze_is_a_tree_and_a_serpentine_is_one_corridor)
{
    for (int rows = 5; rows <= 22; rows++)
        for (int cols = 5; cols <= 22; cols++) {
            check_two_wide_tree((recipe){"maze", rows, cols, 6, 0});
            const recipe r = {"serpentine", rows, cols, 6, 0};
            const int ends = check_two_wide_tree(r);
            expect(ends == 2 || (rows < 8 && cols < 8), r, "the corridor branches");
        }
}

TEST(a_serpentine_takes_about_3300_moves_at_100)
{
    for (uint64_t index = 0; index < 10; index++) {
        pivot_board *board = make((recipe){"serpentine", 100, 100, 0, index});
        assert_in_range(moves(board), 3230, 3310);
        pivot_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_family_works_at_every_small_size),
        cmocka_unit_test(standard_workloads_work_across_word_boundaries),
        cmocka_unit_test(the_longest_and_the_shortest_sides_work),
        cmocka_unit_test(scatter_works_from_no_walls_to_nine_in_ten),
        cmocka_unit_test(boards_vary_with_the_seed_and_with_the_index),
        cmocka_unit_test(scatter_skips_exactly_the_walls_that_would_cut_the_last_route),
        cmocka_unit_test(uniform_makes_every_solvable_board_equally_often),
        cmocka_unit_test(a_maze_is_a_tree_and_a_serpentine_is_one_corridor),
        cmocka_unit_test(a_serpentine_takes_about_3300_moves_at_100),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
