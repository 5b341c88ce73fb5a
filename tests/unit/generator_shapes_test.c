/* The property that defines each of the families that are built to find faults. */
#include "generator_test.h"

#include <stdlib.h>

typedef void property(recipe r, pivot_board *board);

static void try_size(const char *family, int rows, int cols, int boards, property *check)
{
    for (recipe r = {family, rows, cols, 11, 0}; r.index < (uint64_t)boards; r.index++) {
        pivot_board *board = make(r);
        check(r, board);
        pivot_board_free(board);
    }
}

static void try_sizes(const char *family, int boards, property *check)
{
    const int least = pivot_family_min_side(pivot_family_find(family));
    for (int rows = least; rows <= 18; rows++)
        for (int cols = least; cols <= 18; cols++)
            try_size(family, rows, cols, boards, check);
    const int large[][2] = {{31, 64}, {65, 33}, {100, 100}, {least, 1024}, {1024, least}};
    for (size_t i = 0; i < COUNT(large); i++)
        try_size(family, large[i][0], large[i][1], boards, check);
}

/* The caller frees its poses. */
static pivot_path route_of(recipe r, const pivot_board *board)
{
    pivot_path path = {.capacity = pivot_path_capacity(r.rows, r.cols)};
    path.poses = calloc(path.capacity, sizeof *path.poses);
    expect(pivot_solve(pivot_solver_find("bfs"), board, NULL, &path) > 0, r, "no route");
    return path;
}

static bool covers(pivot_pose pose, int row, int col)
{
    return (pose.row == row && pose.col == col) ||
           (pose.row + pose.vertical == row && pose.col + !pose.vertical == col);
}

static bool visits(const pivot_path *path, int row, int col)
{
    for (size_t i = 0; i < path->length; i++)
        if (covers(path->poses[i], row, col))
            return true;
    return false;
}

static bool is_open(const pivot_board *board, int row, int col, int height, int width)
{
    for (int i = 0; i < height * width; i++)
        if (pivot_board_is_wall(board, row + i / width, col + i % width))
            return false;
    return true;
}

static void expect_all_directions(recipe r, const pivot_board *board)
{
    const pivot_path path = route_of(r, board);
    int ways = 0;
    for (size_t i = 1; i < path.length; i++) {
        const pivot_pose a = path.poses[i - 1], b = path.poses[i];
        if (a.vertical == b.vertical)
            ways |= b.row < a.row ? 1 : b.row > a.row ? 2 : b.col < a.col ? 4 : 8;
    }
    expect(ways == 15, r, "the route does not slide in all four directions");
    free(path.poses);
}

static void check_corridor(recipe r, pivot_board *board)
{
    for (int row = 0; row < r.rows; row++)
        for (int col = 0; col < r.cols; col++)
            expect(!is_open(board, row, col, 2, 3) && !is_open(board, row, col, 3, 2), r,
                   "a place is larger than a pocket");
    expect(moves(board) > 0, r, "no route");
    if (r.rows >= 11 && r.cols >= 11)
        expect_all_directions(r, board);
}

TEST(corridors_are_one_wide_and_go_in_all_four_directions)
{
    try_sizes("corridor", 4, check_corridor);
}

typedef struct {
    int distance; /* moves from the start, plus one; 0 if out of reach */
    int routes;   /* shortest ones, counted up to two */
} reach;

static reach *reach_of(reach *all, recipe r, pivot_pose pose)
{
    return &all[2 * (pose.row * r.cols + pose.col) + pose.vertical];
}

static reach *explore(recipe r, const pivot_board *board)
{
    reach *all = calloc((size_t)2 * r.rows * r.cols, sizeof *all);
    pivot_pose *queue = calloc((size_t)2 * r.rows * r.cols, sizeof *queue);
    all[0] = (reach){1, 1};
    for (int head = 0, tail = 1; head < tail; head++)
        for (int i = 0; i < 18; i++) {
            const pivot_pose at = queue[head];
            const pivot_pose to = {at.row + i % 3 - 1, at.col + i / 3 % 3 - 1, i / 9};
            if (!pivot_move_is_legal(board, at, to))
                continue;
            const reach here = *reach_of(all, r, at);
            reach *there = reach_of(all, r, to);
            if (there->distance == 0) {
                *there = (reach){here.distance + 1, here.routes};
                queue[tail++] = to;
            } else if (there->distance == here.distance + 1) {
                there->routes = 2;
            }
        }
    free(queue);
    return all;
}

static void check_crossing(recipe r, pivot_board *board)
{
    const pivot_path path = route_of(r, board);
    reach *all = explore(r, board);
    const reach ends[] = {*reach_of(all, r, (pivot_pose){r.rows - 1, r.cols - 2, false}),
                          *reach_of(all, r, (pivot_pose){r.rows - 2, r.cols - 1, true})};
    int routes = 0;
    for (size_t i = 0; i < COUNT(ends); i++)
        routes += ends[i].distance == (int)path.length ? ends[i].routes : 0;
    expect(routes == 1, r, "there are several shortest routes");

    bool crosses = false;
    for (size_t i = 8; i < path.length && !crosses; i++) {
        const pivot_path trail = {.poses = path.poses, .length = i - 7};
        crosses = visits(&trail, path.poses[i].row, path.poses[i].col);
    }
    expect(crosses, r, "the route does not cross its trail");
    free(all);
    free(path.poses);
}

TEST(the_only_shortest_route_of_a_crossing_crosses_itself)
{
    try_sizes("crossing", 4, check_crossing);
    try_size("crossing", 8, 8, 300, check_crossing);
}

static void check_edges(recipe r, pivot_board *board)
{
    const pivot_path path = route_of(r, board);
    expect(visits(&path, 0, r.cols - 1) && visits(&path, r.rows - 1, 0), r, "a corner is missed");

    /* Two slides take a flat index from the end of a row to the beginning of the next. */
    reach *all = explore(r, board);
    bool short_cut = false;
    for (int row = 0; row + 1 < r.rows; row++) {
        const int end = reach_of(all, r, (pivot_pose){row, r.cols - 2, false})->distance;
        const int next = reach_of(all, r, (pivot_pose){row + 1, 0, false})->distance;
        short_cut |= end && next && abs(end - next) > 2;
    }
    expect(short_cut, r, "wrapping saves nothing");
    free(all);
    free(path.poses);
}

TEST(edges_pass_the_far_corners_and_reward_a_wrapping_index)
{
    try_sizes("edges", 4, check_edges);
}

static void check_longest(recipe r, pivot_board *board)
{
    const int answer = moves(board);
    expect(5 * answer >= 2 * r.rows * r.cols, r, "under two moves to five cells");
    if (r.rows == 100 && r.cols == 100)
        expect(answer > 9200, r, "too short");
}

TEST(longest_is_long_at_every_size)
{
    try_sizes("longest", 1, check_longest);
    try_size("longest", 100, 100, 20, check_longest);
}

static void check_rooms(recipe r, pivot_board *board)
{
    reach *all = explore(r, board);
    int in_rooms = 0, free_cells = r.rows * r.cols - pivot_board_walls(board);
    for (int row = 0; row < r.rows; row++)
        for (int col = 0; col < r.cols; col++) {
            bool roomy = false;
            for (int i = 0; i < 4; i++)
                roomy |= is_open(board, row - i / 2, col - i % 2, 2, 2);
            in_rooms += roomy;
            if (is_open(board, row, col, 2, 2))
                expect(reach_of(all, r, (pivot_pose){row, col, false})->distance, r,
                       "a room is out of reach");
        }
    expect(5 * in_rooms >= 4 * free_cells && pivot_board_walls(board) > 0, r, "not mostly rooms");
    free(all);
}

TEST(every_room_can_be_reached)
{
    try_sizes("rooms", 2, check_rooms);
}

static void check_spiral(recipe r, pivot_board *board)
{
    const pivot_path path = route_of(r, board);
    bool central = false;
    for (size_t i = 0; i < path.length; i++)
        central |=
            abs(2 * path.poses[i].row - r.rows) <= 10 && abs(2 * path.poses[i].col - r.cols) <= 10;
    expect(central, r, "the route misses the middle");
    if (r.rows >= 14 && r.cols >= 14) {
        expect_all_directions(r, board);
        expect(5 * (int)path.length > r.rows * r.cols, r, "the route does not fill the board");
    }
    free(path.poses);
}

TEST(a_spiral_winds_through_the_middle)
{
    try_sizes("spiral", 3, check_spiral);
}

/* A* with the distance to the goal must expand every pose whose estimate is below the answer. */
static void check_trap(recipe r, pivot_board *board)
{
    const int answer = moves(board);
    expect(answer > r.rows + r.cols - 3, r, "there is no detour");
    reach *all = explore(r, board);
    int lures = 0;
    for (int i = 0; i < 2 * r.rows * r.cols; i++) {
        const int left = r.rows + r.cols - 3 - i / 2 / r.cols - i / 2 % r.cols;
        lures += all[i].distance && all[i].distance - 1 + left < answer;
    }
    if (r.rows >= 10 && r.cols >= 10)
        expect(lures > r.rows * r.cols, r, "A* expands under half of the poses");
    free(all);
}

TEST(a_trap_makes_a_star_search_most_of_the_board)
{
    try_sizes("trap", 4, check_trap);
}

static void check_blocked(recipe r, pivot_board *board)
{
    expect(moves(board) == PIVOT_NO_ROUTE, r, "there is a route");
    /* Only a wall within a move of a pose in reach can matter. */
    reach *all = explore(r, board);
    bool opens = false;
    for (int cell = r.rows * r.cols - 1; cell >= 0 && !opens; cell--) {
        const int row = cell / r.cols, col = cell % r.cols;
        bool near = false;
        for (int i = 0; i < 32; i++) {
            const pivot_pose pose = {row + i % 4 - 2, col + i / 4 % 4 - 2, i / 16};
            near |= pivot_pose_fits(board, pose) && reach_of(all, r, pose)->distance;
        }
        if (!near || !pivot_board_is_wall(board, row, col))
            continue;
        pivot_board_set_wall(board, row, col, false);
        opens = pivot_solve(pivot_solver_find("bfs"), board, NULL, NULL) >= 0;
        pivot_board_set_wall(board, row, col, true);
    }
    expect(opens, r, "no single wall is to blame");
    free(all);
}

TEST(a_blocked_board_is_one_wall_from_solvable)
{
    try_sizes("blocked", 3, check_blocked);
}

TEST(the_largest_boards_are_as_solvable_as_promised)
{
    const char *const families[] = {"corridor", "crossing", "rooms", "spiral",
                                    "edges",    "longest",  "trap",  "blocked"};
    for (size_t i = 0; i < COUNT(families); i++) {
        const recipe r = {families[i], 1024, 1023, 3, 0};
        pivot_board *board = make(r);
        const int answer = pivot_solve(pivot_solver_find("bfs"), board, NULL, NULL);
        expect(pivot_family_solvable(pivot_family_find(r.workload)) == (answer > 0), r,
               "solvability is not as promised");
        pivot_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corridors_are_one_wide_and_go_in_all_four_directions),
        cmocka_unit_test(the_only_shortest_route_of_a_crossing_crosses_itself),
        cmocka_unit_test(edges_pass_the_far_corners_and_reward_a_wrapping_index),
        cmocka_unit_test(longest_is_long_at_every_size),
        cmocka_unit_test(every_room_can_be_reached),
        cmocka_unit_test(a_spiral_winds_through_the_middle),
        cmocka_unit_test(a_trap_makes_a_star_search_most_of_the_board),
        cmocka_unit_test(a_blocked_board_is_one_wall_from_solvable),
        cmocka_unit_test(the_largest_boards_are_as_solvable_as_promised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
