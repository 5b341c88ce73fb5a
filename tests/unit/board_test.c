/* The board type, and the rules that judge every solver's routes. */
#include "unit.h"

#include <pivot/text.h>

#include <string.h>

#define H(row, col) ((pivot_pose){row, col, false})
#define V(row, col) ((pivot_pose){row, col, true})

TEST(sides_run_from_2_to_1024)
{
    pivot_error error;
    assert_null(pivot_board_new(1, 5, &error));
    assert_non_null(strstr(error.message, "too small"));
    assert_null(pivot_board_new(5, 1025, &error));
    assert_non_null(strstr(error.message, "past the limit"));
    pivot_board *board = pivot_board_new(2, 1024, NULL);
    assert_int_equal(pivot_board_rows(board), 2);
    assert_int_equal(pivot_board_cols(board), 1024);
    assert_int_equal(pivot_board_walls(board), 0);
    pivot_board_free(board);
}

TEST(the_outside_is_wall_and_stays_so)
{
    pivot_board *board = pivot_board_new(3, 65, NULL);
    static const int outside[][2] = {{-1, 0}, {3, 0}, {0, -1}, {0, 65}};
    for (int i = 0; i < 4; i++) {
        pivot_board_set_wall(board, outside[i][0], outside[i][1], false);
        assert_true(pivot_board_is_wall(board, outside[i][0], outside[i][1]));
    }
    assert_int_equal(pivot_board_row(board, 0)[1], 1);
    pivot_board_set_row(board, 1, (uint64_t[]){~UINT64_C(4), UINT64_MAX});
    assert_int_equal(pivot_board_row(board, 1)[1], 1);
    assert_true(pivot_board_is_wall(board, 1, 2));
    assert_int_equal(pivot_board_walls(board), 1);
    pivot_board_fill(board, true);
    assert_int_equal(pivot_board_walls(board), 3 * 65);
    pivot_board_free(board);
}

TEST(a_copy_is_equal_and_separate)
{
    pivot_board *board = pivot_board_parse("001/100", NULL), *copy = pivot_board_copy(board, NULL);
    assert_true(pivot_board_equal(board, copy));
    pivot_board_set_wall(copy, 1, 2, true);
    assert_false(pivot_board_equal(board, copy));
    pivot_board_free(board);
    pivot_board_free(copy);
}

static int moves_from(const pivot_board *board, pivot_pose from)
{
    int moves = 0;
    for (int row = -1; row <= 5; row++)
        for (int col = -1; col <= 5; col++)
            moves += pivot_move_is_legal(board, from, H(row, col)) +
                     pivot_move_is_legal(board, from, V(row, col));
    return moves;
}

TEST(there_are_four_slides_and_four_turns)
{
    pivot_board *board = pivot_board_new(5, 5, NULL);
    const pivot_pose next[] = {H(1, 2), H(3, 2), H(2, 1), H(2, 3),
                               V(1, 2), V(2, 2), V(1, 3), V(2, 3)};
    for (int i = 0; i < 8; i++) {
        assert_true(pivot_move_is_legal(board, H(2, 2), next[i]));
        assert_true(pivot_move_is_legal(board, next[i], H(2, 2)));
    }
    assert_int_equal(moves_from(board, H(2, 2)), 8);
    assert_int_equal(moves_from(board, V(2, 2)), 8);

    /* A wall beside the robot stops the slide and both turns on that side. */
    for (int i = 0; i < 4; i++) {
        pivot_board_fill(board, false);
        pivot_board_set_wall(board, i & 1 ? 1 : 3, i & 2 ? 2 : 3, true);
        assert_int_equal(moves_from(board, H(2, 2)), 5);
    }
    pivot_board_free(board);
}

TEST(replay_names_each_kind_of_fault)
{
    struct {
        const char *fault;
        size_t length;
        pivot_pose poses[5];
    } routes[] = {
        {NULL, 4, {H(0, 0), H(0, 1), H(1, 1), H(2, 1)}},
        {NULL, 4, {H(0, 0), H(0, 1), V(0, 2), V(1, 2)}},
        {"is empty", 0, {H(0, 0)}},
        {"longer than its buffer", 6, {H(0, 0)}},
        {"begins at (0,1,h)", 3, {H(0, 1), H(1, 1), H(2, 1)}},
        {"is not the goal", 2, {H(0, 0), H(0, 1)}},
        {"move 1,", 2, {H(0, 0), H(0, 0)}},          /* standing still */
        {"move 1,", 2, {H(0, 0), H(1, 1)}},          /* a diagonal step */
        {"move 1,", 2, {H(0, 0), H(1, 0)}},          /* a slide into a wall */
        {"move 1,", 2, {H(0, 0), H(-1, 0)}},         /* off the top */
        {"move 1,", 2, {H(0, 0), V(0, 0)}},          /* a turn that lands on a wall */
        {"move 1,", 2, {H(0, 0), V(0, 1)}},          /* a turn that sweeps a wall */
        {"move 2,", 3, {H(0, 0), H(0, 1), H(0, 2)}}, /* half off the side */
        {"move 2,", 3, {H(0, 0), H(0, 1), H(2, 1)}}, /* a jump */
        {"move 2,", 3, {H(0, 0), H(0, 1), V(1, 2)}}, /* a turn about neither cell */
    };
    pivot_board *board = pivot_board_parse("000/100/000", NULL);
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++) {
        pivot_error error = {""};
        const pivot_path path = {routes[i].poses, 5, routes[i].length};
        const bool legal = pivot_path_replay(board, &path, &error);
        if (routes[i].fault ? legal || !strstr(error.message, routes[i].fault) : !legal)
            fail_msg("route %zu: '%s'", i, error.message);
    }
    pivot_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_run_from_2_to_1024),
        cmocka_unit_test(the_outside_is_wall_and_stays_so),
        cmocka_unit_test(a_copy_is_equal_and_separate),
        cmocka_unit_test(there_are_four_slides_and_four_turns),
        cmocka_unit_test(replay_names_each_kind_of_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
