#include "extremes.h"

#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "boards/board_set.h"
#include "boards/corpus/corpus.h"
#include "boards/route.h"
#include "mutants/mutant.h"
#include "mutants/puzzle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const quantity_names[QUANTITIES] = {
    "answer",         "turns", "passes",  "walls",        "queued",
    "queued-late",    "layer", "waiting", "waiting-late", "waiting-from-goal",
    "waiting-in-heap"};

/* A pose is 2 * cell + vertical, in a grid that has walls all round the board. */
enum { STRIDE = JUDGE_MAX_SIDE + 4, CELLS = STRIDE * STRIDE, POSES = 2 * CELLS, MOST_MOVES = 8 };
enum { FIRST_CELL = 2 * STRIDE + 2, START = 2 * FIRST_CELL };

static struct {
    bool free[CELLS];
    int goal_cell;
    int distance[POSES]; /* plus one; 0 if the pose is not marked */
    int cost[POSES];
    int queue[MOST_MOVES * POSES], next[MOST_MOVES * POSES];
} s;

static void lay_out(const puzzle *board)
{
    memset(s.free, 0, sizeof s.free);
    memset(s.distance, 0, sizeof s.distance);
    for (int row = 0; row < board->side; row++)
        for (int col = 0; col < board->side; col++)
            s.free[FIRST_CELL + row * STRIDE + col] = !board->walls[row][col];
    s.goal_cell = FIRST_CELL + (board->side - 1) * (STRIDE + 1);
}

static int far_cell(int pose)
{
    return pose / 2 + (pose % 2 ? STRIDE : 1);
}

static int moves_from(int pose, int to[MOST_MOVES])
{
    const int cell = pose / 2, vertical = pose % 2;
    const int along = vertical ? STRIDE : 1, across = vertical ? 1 : STRIDE;
    int count = 0;
    if (s.free[cell + 2 * along])
        to[count++] = pose + 2 * along;
    if (s.free[cell - along])
        to[count++] = pose - 2 * along;
    for (int side = across; side >= -across; side -= 2 * across) {
        if (!s.free[cell + side] || !s.free[cell + side + along])
            continue;
        const int corner = cell + (side < 0 ? side : 0);
        to[count++] = pose + 2 * side;
        to[count++] = 2 * corner + !vertical;
        to[count++] = 2 * (corner + along) + !vertical;
    }
    return count;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int seed_queue(bool from_goal)
{
    int count = 0;
    for (int vertical = 0; vertical <= from_goal; vertical++) {
        const int pose = from_goal ? 2 * (s.goal_cell - (vertical ? STRIDE : 1)) + vertical : START;
        if (s.free[pose / 2] && s.free[far_cell(pose)]) {
            s.queue[count++] = pose;
            s.distance[pose] = 1;
            s.cost[pose] = 0;
        }
    }
    return count;
}

static int search_marking_early(quantity which)
{
    const bool from_goal = which == WAITING_FROM_GOAL;
    int tail = seed_queue(from_goal), most = 0, to[MOST_MOVES];
    for (int head = 0; head < tail; head++) {
        const int pose = s.queue[head], distance = s.distance[pose];
        if (which != LAYER || head == 0 || distance > s.distance[s.queue[head - 1]])
            most = larger(most, tail - head);
        if (from_goal ? pose == START : far_cell(pose) == s.goal_cell)
            return which == ANSWER       ? distance - 1
                   : which == QUEUED     ? tail
                   : which == TURNS_MADE ? s.cost[pose]
                   : which == PASSES     ? s.cost[pose] + 1
                                         : most;
        for (int i = 0, count = moves_from(pose, to); i < count; i++) {
            const int cost =
                s.cost[pose] + (which == PASSES ? to[i] < pose : to[i] % 2 != pose % 2);
            if (!s.distance[to[i]]) {
                s.distance[s.queue[tail++] = to[i]] = distance + 1;
                s.cost[to[i]] = cost;
            } else if (s.distance[to[i]] > distance && cost < s.cost[to[i]]) {
                s.cost[to[i]] = cost;
            }
        }
    }
    return 0;
}

static int search_marking_late(quantity which)
{
    int tail = seed_queue(false), most = 0, to[MOST_MOVES];
    s.distance[START] = 0;
    for (int head = 0; head < tail; head++) {
        const int pose = s.queue[head];
        most = larger(most, tail - head);
        if (far_cell(pose) == s.goal_cell)
            return which == QUEUED_LATE ? tail : most;
        if (s.distance[pose]++)
            continue;
        for (int i = 0, count = moves_from(pose, to); i < count; i++)
            if (!s.distance[to[i]])
                s.queue[tail++] = to[i];
    }
    return 0;
}

static int estimate(int pose)
{
    return s.goal_cell / STRIDE - far_cell(pose) / STRIDE + s.goal_cell % STRIDE -
           far_cell(pose) % STRIDE;
}

/* A move raises distance plus estimate by at most 2, so three queues in turn stand for the heap. */
static int search_best_first(void)
{
    int first[3] = {0, -1, -1}, last[3] = {0}, entries = seed_queue(false), to[MOST_MOVES];
    int waiting = entries, most = 0;
    s.next[0] = -1;
    for (int priority = 0; waiting > 0;) {
        const int entry = first[priority % 3];
        if (entry < 0) {
            priority++;
            continue;
        }
        const int pose = s.queue[entry], distance = s.distance[pose] + 1;
        first[priority % 3] = s.next[entry];
        most = larger(most, waiting--);
        if (far_cell(pose) == s.goal_cell)
            return most;
        for (int i = 0, count = moves_from(pose, to); i < count; i++) {
            if (s.distance[to[i]] && s.distance[to[i]] <= distance)
                continue;
            const int turn = (priority + 1 + estimate(to[i]) - estimate(pose)) % 3;
            s.distance[s.queue[entries] = to[i]] = distance;
            s.next[entries] = -1;
            *(first[turn] < 0 ? &first[turn] : &s.next[last[turn]]) = entries;
            last[turn] = entries++;
            waiting++;
        }
    }
    return 0;
}

int quantity_of(quantity which, const puzzle *board)
{
    lay_out(board);
    if (which == WAITING_IN_HEAP)
        return search_best_first();
    if (which == QUEUED_LATE || which == WAITING_LATE)
        return search_marking_late(which);
    const int found = search_marking_early(which);
    int walls = board->side * board->side;
    for (int cell = 0; which == WALLS && cell < CELLS; cell++)
        walls -= s.free[cell];
    return which == WALLS && found ? walls : found;
}

static puzzle corpus_puzzle(size_t index)
{
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_board *board = needed(corpus_board(CORPUS_JUDGE, 0, index, origin, NULL));
    puzzle given = {0};
    puzzle_from(&given, board);
    pivot_board_free(board);
    return given;
}

int corpus_largest(quantity which, size_t end)
{
    int largest = 0;
    for (size_t index = 0; index < end; index++) {
        const puzzle board = corpus_puzzle(index);
        largest = larger(largest, quantity_of(which, &board));
    }
    return largest;
}

static puzzle reflected(const puzzle *board, bool transpose, bool reverse)
{
    puzzle image = {.side = board->side};
    for (int row = 0; row < image.side; row++) {
        for (int col = 0; col < image.side; col++) {
            const int r = reverse ? image.side - 1 - row : row,
                      c = reverse ? image.side - 1 - col : col;
            image.walls[row][col] = transpose ? board->walls[c][r] : board->walls[r][c];
        }
    }
    for (int row = 0; (transpose || reverse) && row < 2; row++)
        image.walls[row][0] = image.walls[row][1] = false;
    return image;
}

static puzzle best_start(quantity which)
{
    puzzle best = {0};
    int largest = 0;
    for (size_t index = 0; index < corpus_size(CORPUS_JUDGE); index++) {
        const puzzle board = corpus_puzzle(index);
        for (int way = 0; board.side == JUDGE_MAX_SIDE && way < 4; way++) {
            const puzzle image = reflected(&board, way & 1, way & 2);
            if (quantity_of(which, &image) > largest)
                largest = quantity_of(which, &image), best = image;
        }
    }
    return best;
}

/* Flips a few cells that are close together. Or, so that a good pattern spreads, copies a square to
 * another place. */
static void edit(puzzle *board, rng *random)
{
    const bool copies = rng_below(random, 8) == 0;
    const int size = copies ? rng_between(random, 3, 12) : 3, room = board->side - size + 1;
    const int top = rng_below(random, room), left = rng_below(random, room);
    for (int flips = copies ? 0 : rng_between(random, 1, 3); flips > 0; flips--) {
        bool *wall = &board->walls[top + rng_below(random, size)][left + rng_below(random, size)];
        *wall = !*wall;
    }
    /* The tree of a fan has its leaves 6 cells apart. */
    const int from_top = top % 6 + 6 * rng_below(random, room / 6),
              from_left = left % 6 + 6 * rng_below(random, room / 6);
    for (int row = 0; copies && row < size; row++)
        memmove(&board->walls[top + row][left], &board->walls[from_top + row][from_left],
                (size_t)size);
    board->walls[0][0] = board->walls[0][1] = false;
}

puzzle stretch(quantity which, long steps)
{
    const double FIRST_TEMPERATURE = 0.6;
    rng random = rng_new(0, which);
    puzzle now = best_start(which), best = now, tried = now;
    int value = quantity_of(which, &now), largest = value;
    for (long step = 0; step < steps; step++) {
        memcpy(tried.walls, now.walls, sizeof now.walls);
        edit(&tried, &random);
        const int found = quantity_of(which, &tried);
        const double temperature = FIRST_TEMPERATURE * (double)(steps - step) / (double)steps;
        if (found == 0 || rng_fraction(&random) >= exp((found - value) / temperature))
            continue;
        memcpy(now.walls, tried.walls, sizeof now.walls);
        if ((value = found) > largest)
            largest = value, best = now;
    }
    return best;
}

static size_t count_caught(const mutant_list *list, puzzle *board)
{
    size_t caught = 0;
    puzzle_solve(board);
    for (size_t i = 0; i < list->count; i++)
        caught += mutant_caught(&list->items[i], board);
    return caught;
}

static void edit_near(puzzle *board, pivot_pose at, rng *random)
{
    for (int flips = rng_between(random, 1, 4); flips > 0; flips--) {
        const int row = at.row + rng_between(random, -2, 3),
                  col = at.col + rng_between(random, -2, 3);
        if (row >= 0 && col >= 0 && row < board->side && col < board->side && (row > 0 || col > 1))
            board->walls[row][col] = !board->walls[row][col];
    }
}

puzzle expose(quantity which, const mutant_list *escaping, long steps)
{
    rng random = rng_new(1, which);
    puzzle now = best_start(which);
    const int least = quantity_of(which, &now) * 99 / 100;
    size_t caught = count_caught(escaping, &now);
    for (long step = 0; step < steps && caught < escaping->count; step++) {
        pivot_board *board = puzzle_board(&now);
        pivot_path route;
        board_route(board, &route);
        puzzle tried = now;
        edit_near(&tried, route.poses[rng_below(&random, (int)route.length)], &random);
        const bool keeps = quantity_of(which, &tried) >= least;
        const size_t found = keeps ? count_caught(escaping, &tried) : 0;
        if (keeps && found >= caught)
            caught = found, now = tried;
        free(route.poses);
        pivot_board_free(board);
    }
    return now;
}
