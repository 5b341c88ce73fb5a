/* How many windows `window` runs. The solver tests see only its answers. */
#include "narrow_start.h"
#include "unit.h"

#include "window/sheet.h"

#include <stdlib.h>

static int windows;
#define sheet_add(...) (windows++, sheet_add(__VA_ARGS__))
#include "window/search.h"

/* Frees the board. */
static int windows_on(pivot_board *board, int moves)
{
    assert_int_equal(pivot_solve(pivot_solver_find("bfs"), board, NULL, NULL), moves);
    const size_t size =
        windows_workspace_size(pivot_board_rows(board), pivot_board_cols(board), false);
    void *memory = aligned_alloc(64, (size | 63) + 1);
    assert_non_null(memory);
    windows = 0;
    assert_int_equal(windows_search(board, memory, NULL), moves);
    free(memory);
    pivot_board_free(board);
    return windows;
}

/* The passage takes about 50 rounds of one tile. The goal's side has over 500 in as many rounds.
 * With a block in every eight columns, it is no rail. */
TEST(the_goal_waits_while_the_start_is_in_a_narrow_passage)
{
    pivot_board *board = narrow_start_board(100, 100, 99, false);
    for (int col = 0; col < 96; col++)
        for (int row = 1; row <= 4 && col % 8 < 2; row += 3)
            pivot_board_set_wall(board, row, col, false);
    assert_in_range(windows_on(board, PIVOT_NO_ROUTE), 49, 130);
}

/* Each of the two rails would take 50 rounds. The goal's side is a rail too, or is wide. */
TEST(the_start_needs_no_windows_on_a_rail)
{
    for (int i = 0; i < 4; i++) {
        pivot_board *board = narrow_start_board(i % 2 ? 7 : 60, 200, 199, false);
        assert_in_range(windows_on(i < 2 ? board : transposed(board), PIVOT_NO_ROUTE), 1,
                        i % 2 ? 75 : 130);
    }
}

/* Two tiles of the goal can hide that the start has none left, where a batch is two. */
TEST(a_start_that_is_shut_in_ends_the_search_on_a_long_board)
{
    for (int cols = 2; cols <= 12; cols++)
        for (int wall = 1; wall <= 20; wall++) {
            pivot_board *board = pivot_board_new(1024, cols, NULL);
            assert_non_null(board);
            for (int col = 0; col < cols; col++)
                pivot_board_set_wall(board, wall, col, true);
            assert_in_range(windows_on(board, PIVOT_NO_ROUTE), 0, 120);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_goal_waits_while_the_start_is_in_a_narrow_passage),
        cmocka_unit_test(the_start_needs_no_windows_on_a_rail),
        cmocka_unit_test(a_start_that_is_shut_in_ends_the_search_on_a_long_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
