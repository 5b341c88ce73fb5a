/* The generator's own searches agree with the oracle. */
#include "generator_test.h"

#include "generator/flood.h"
#include "generator/search.h"

#include <stdlib.h>

/* Returns whether the board is solvable. */
static bool compare(pivot_flood *flood, pivot_search *search, const pivot_board *board, recipe r)
{
    const int answer = moves(board);
    expect(pivot_search_moves(search, board) == answer, r, "the search is wrong");
    expect(pivot_flood_solvable(flood, board) == (answer >= 0), r, "the flood is wrong");
    return answer >= 0;
}

TEST(on_every_small_board)
{
    static const int sizes[][2] = {{2, 2}, {2, 5}, {5, 2}, {4, 4}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const int rows = sizes[i][0], cols = sizes[i][1];
        pivot_flood *flood = pivot_flood_new(rows, cols);
        pivot_search *search = pivot_search_new(rows, cols);
        pivot_board *board = pivot_board_new(rows, cols, NULL);
        for (unsigned walls = 0; walls < 1u << rows * cols; walls += 4) {
            for (int cell = 0; cell < rows * cols; cell++)
                pivot_board_set_wall(board, cell / cols, cell % cols, walls >> cell & 1);
            compare(flood, search, board,
                    (recipe){"(the index is the walls)", rows, cols, 0, walls});
        }
        pivot_board_free(board);
        free(search);
        free(flood);
    }
}

/* A dense board has one narrow route, so a few walls more may or may not cut it. */
TEST(on_narrow_routes_across_the_ends_of_words)
{
    static const char *const workloads[] = {"scatter:0.30", "scatter:0.45", "corridor", "longest"};
    static const int sizes[][2] = {{9, 63}, {12, 64}, {14, 65}, {9, 128}, {20, 131}, {70, 8}};
    int solvable = 0, unsolvable = 0;
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const int rows = sizes[i][0], cols = sizes[i][1];
        pivot_flood *flood = pivot_flood_new(rows, cols);
        pivot_search *search = pivot_search_new(rows, cols);
        for (size_t k = 0; k < 8 * COUNT(workloads); k++) {
            const recipe r = {workloads[k % COUNT(workloads)], rows, cols, 0, k};
            pivot_board *board = make(r);
            for (int added = 0; added < 4; added++) {
                ++*(compare(flood, search, board, r) ? &solvable : &unsolvable);
                pivot_board_set_wall(board, 1 + (k + 3 * added) % (rows - 1), (62 + added) % cols,
                                     true);
            }
            pivot_board_free(board);
        }
        free(search);
        free(flood);
    }
    assert_true(solvable > 200 && unsolvable > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_small_board),
        cmocka_unit_test(on_narrow_routes_across_the_ends_of_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
