#include "check/misreading.h"

#include "support/memory.h"
#include "support/rng.h"

/* Eight moves from a flat pose, then eight from an upright one: four slides, then the turns about
 * the first cell and about the second, each towards the start and then away from it. */
enum { MOVES = 8, SLIDES = 4 };
#define FLAT(bits) (bits)
#define UPRIGHT(bits) ((bits) << MOVES)
#define EITHER(bits) (FLAT(bits) | UPRIGHT(bits))
enum {
    UP = 1 << 0,
    DOWN = 1 << 1,
    LEFT = 1 << 2,
    RIGHT = 1 << 3,
    FIRST_BACK = 1 << 4,
    FIRST_ON = 1 << 5,
    SECOND_BACK = 1 << 6,
    SECOND_ON = 1 << 7,
    TURNS = FIRST_BACK | FIRST_ON | SECOND_BACK | SECOND_ON,
    CLOCKWISE = FLAT(FIRST_ON | SECOND_BACK) | UPRIGHT(FIRST_BACK | SECOND_ON),
};

enum {
    NO_DIAGONAL_TEST = 1 << 0,
    GOAL_ONLY_FLAT = 1 << 1,
    GOAL_ONLY_UPRIGHT = 1 << 2,
    ONE_MORE = 1 << 3,
    ONE_FEWER = 1 << 4,
    KEY_FIRST_CELL = 1 << 5,
    KEY_SECOND_CELL = 1 << 6,
    KEY_CELLS = 1 << 7,
    TRAIL_BOTH_CELLS = 1 << 8,
    TRAIL_ANY_CELL = 1 << 9,
    KEYS = KEY_FIRST_CELL | KEY_SECOND_CELL | KEY_CELLS,
    TRAILS = TRAIL_BOTH_CELLS | TRAIL_ANY_CELL,
};

#define NO_ORIENTATION "marks a pose visited without its orientation, flat or upright"
#define OWN_TRAIL "forbids the robot to cross its own trail"

const misreading misreadings[] = {
    {"has no sideways move, across the robot's length", FLAT(UP | DOWN) | UPRIGHT(LEFT | RIGHT), 0},
    {"never slides backward along its length", FLAT(LEFT) | UPRIGHT(UP), 0},
    {"never slides up or left", EITHER(UP | LEFT), 0},
    {"never turns up or left", EITHER(FIRST_BACK | SECOND_BACK), 0},
    {"turns about one pivot only, its top or left cell", EITHER(SECOND_BACK | SECOND_ON), 0},
    {"turns about one pivot only, its bottom or right cell", EITHER(FIRST_BACK | FIRST_ON), 0},
    {"turns only clockwise", EITHER(TURNS) & ~CLOCKWISE, 0},
    {"turns only anticlockwise", CLOCKWISE, 0},
    {"never turns from upright to flat", UPRIGHT(TURNS), 0},
    {"never turns", EITHER(TURNS), 0},
    {"does not test the diagonal cell that a turn sweeps", 0, NO_DIAGONAL_TEST},
    {"is done only when it lies flat on the goal", 0, GOAL_ONLY_FLAT},
    {"is done only when it stands upright on the goal", 0, GOAL_ONLY_UPRIGHT},
    {"counts one move too many", 0, ONE_MORE},
    {"counts one move too few", 0, ONE_FEWER},
    {"never slides up when flat", FLAT(UP), 0},
    {"never slides down when flat", FLAT(DOWN), 0},
    {"never slides left when flat", FLAT(LEFT), 0},
    {"never slides right when flat", FLAT(RIGHT), 0},
    {"never slides up when upright", UPRIGHT(UP), 0},
    {"never slides down when upright", UPRIGHT(DOWN), 0},
    {"never slides left when upright", UPRIGHT(LEFT), 0},
    {"never slides right when upright", UPRIGHT(RIGHT), 0},
    {"never turns up about its left cell", FLAT(FIRST_BACK), 0},
    {"never turns down about its left cell", FLAT(FIRST_ON), 0},
    {"never turns up about its right cell", FLAT(SECOND_BACK), 0},
    {"never turns down about its right cell", FLAT(SECOND_ON), 0},
    {"never turns left about its top cell", UPRIGHT(FIRST_BACK), 0},
    {"never turns right about its top cell", UPRIGHT(FIRST_ON), 0},
    {"never turns left about its bottom cell", UPRIGHT(SECOND_BACK), 0},
    {"never turns right about its bottom cell", UPRIGHT(SECOND_ON), 0},
    {OWN_TRAIL, 0, TRAIL_BOTH_CELLS},
    {OWN_TRAIL, 0, TRAIL_ANY_CELL},
    {NO_ORIENTATION, 0, KEY_FIRST_CELL},
    {NO_ORIENTATION, 0, KEY_SECOND_CELL},
    {"marks cells visited and not poses, and so loses the orientation", 0, KEY_CELLS},
};
const size_t misreading_count = COUNT_OF(misreadings);

bool misreading_accepts(const pivot_board *board)
{
    return pivot_board_rows(board) <= MISREADING_MOST_SIDE &&
           pivot_board_cols(board) <= MISREADING_MOST_SIDE;
}

bool misreading_depends_on_order(const misreading *m)
{
    return m->mistakes & KEYS;
}

bool misreading_combines(const misreading *m)
{
    return !(m->mistakes & (KEYS | TRAILS));
}

enum { SIDE = MISREADING_MOST_SIDE, TRAIL_STEPS = 100000, FAR = 4 * SIDE * SIDE };

/* The robot's top or left cell is `a`. Cells are numbered row * SIDE + column. */
typedef struct {
    int a, b;
} robot;

typedef struct {
    const misreading *m;
    const pivot_board *board;
    int goal;
    int marks[2][SIDE * SIDE];
    int best, steps_left;
} search;

static bool is_upright(robot at)
{
    return at.b - at.a == SIDE;
}

/* The cell one step on, or -1 if that is a wall. */
static int step_from(const search *s, int cell, int direction)
{
    static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    const int row = cell / SIDE + down[direction], col = cell % SIDE + right[direction];
    return pivot_board_is_wall(s->board, row, col) ? -1 : row * SIDE + col;
}

static bool make_move(const search *s, robot at, int move, robot *to)
{
    if (s->m->missing_moves >> (move + MOVES * is_upright(at)) & 1)
        return false;
    const int direction = move < SLIDES ? move : 2 * is_upright(at) + move % 2;
    const int a = step_from(s, at.a, direction), b = step_from(s, at.b, direction);
    if (move < SLIDES) {
        *to = (robot){a, b};
        return a >= 0 && b >= 0;
    }
    const bool about_first = move < SLIDES + 2;
    const int pivot = about_first ? at.a : at.b, landing = about_first ? a : b;
    *to = pivot < landing ? (robot){pivot, landing} : (robot){landing, pivot};
    return landing >= 0 && ((a >= 0 && b >= 0) || (s->m->mistakes & NO_DIAGONAL_TEST));
}

static bool is_done(const search *s, robot at)
{
    return at.b == s->goal &&
           !(s->m->mistakes & (is_upright(at) ? GOAL_ONLY_FLAT : GOAL_ONLY_UPRIGHT));
}

/* Marks the pose, and returns whether it was new. */
static bool visit(search *s, robot at)
{
    const unsigned key = s->m->mistakes & KEYS;
    int *first = &s->marks[!key && is_upright(at)][key == KEY_SECOND_CELL ? at.b : at.a];
    int *second = key == KEY_CELLS ? &s->marks[0][at.b] : first;
    const bool fresh = !*first || !*second;
    *first = *second = true;
    return fresh;
}

static void shuffle(int moves[MOVES], rng *random)
{
    for (int i = 0; i < MOVES; i++) {
        const int j = rng_below(random, i + 1);
        moves[i] = i;
        moves[i] = moves[j];
        moves[j] = i;
    }
}

static int breadth_first(search *s, unsigned order)
{
    int moves[2][MOVES];
    robot queue[2 * SIDE * SIDE] = {{0, 1}};
    rng random = rng_new(order, 0);
    visit(s, queue[0]);
    for (int head = 0, tail = 1, distance = 0; head < tail; distance++) {
        for (const int end = tail; head < end; head++) {
            const robot at = queue[head];
            if (is_done(s, at))
                return distance;
            /* Odd orders change at every pose, as they do where the moves go through a set. */
            if (head == 0 || order % 2)
                shuffle(moves[0], &random), shuffle(moves[1], &random);
            robot to;
            for (int i = 0; i < MOVES; i++)
                if (make_move(s, at, moves[is_upright(at)][i], &to) && visit(s, to))
                    queue[tail++] = to;
        }
    }
    return -1;
}

/* Branch and bound over the routes that keep off their own trail. */
static void follow_trails(search *s, robot at, int distance)
{
    static const int goalward_first[MOVES] = {1, 3, 7, 5, 0, 2, 4, 6};
    const int least_left = s->goal / SIDE - at.b / SIDE + s->goal % SIDE - at.b % SIDE;
    if (distance + least_left >= s->best || s->steps_left-- <= 0)
        return;
    if (is_done(s, at))
        s->best = distance;
    int *trail = s->marks[0];
    trail[at.a]++, trail[at.b]++;
    for (int i = 0; i < MOVES; i++) {
        robot to;
        if (!make_move(s, at, goalward_first[i], &to))
            continue;
        const bool back_on_a = trail[to.a] && to.a != at.a && to.a != at.b;
        const bool back_on_b = trail[to.b] && to.b != at.a && to.b != at.b;
        if (s->m->mistakes & TRAIL_ANY_CELL ? !back_on_a && !back_on_b
                                            : !trail[to.a] || !trail[to.b])
            follow_trails(s, to, distance + 1);
    }
    trail[at.a]--, trail[at.b]--;
}

int misreading_answer(const misreading *m, const pivot_board *board, unsigned order)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    if (!misreading_accepts(board))
        return MISREADING_UNKNOWN;
    search s = {.m = m,
                .board = board,
                .goal = (rows - 1) * SIDE + cols - 1,
                .best = FAR,
                .steps_left = TRAIL_STEPS};
    if (m->mistakes & TRAILS) {
        follow_trails(&s, (robot){0, 1}, 0);
        return s.steps_left <= 0 ? MISREADING_UNKNOWN : s.best == FAR ? -1 : s.best;
    }
    const int moves = breadth_first(&s, order);
    return moves < 0 ? -1 : moves + !!(m->mistakes & ONE_MORE) - !!(m->mistakes & ONE_FEWER);
}
