/* The robot walks depth first through a board full of walls, opening the cells that each move
 * needs. A move is kept only if it makes no short cut: every pose reached so far keeps its
 * distance, and the new one is one further than the last. So the walk is always a shortest route,
 * it uses all sixteen moves, and it crosses its own trail where it cannot turn. The goal is dug out
 * last. */
#include "boards/corpus/winding.h"

#include "base/memory.h"

#include <stdlib.h>

enum { MOVES = 8, ALONG = 2, MARGIN = 3 };
enum { WALL, FREE, FIXED_WALL };

/* A pose is 2 * cell + vertical. A move holds differences of poses and of cells. */
typedef struct {
    int to, cells[2];
} move;

typedef struct {
    int distance; /* moves plus one; 0 if not reached */
    int attempt;  /* that first reached it */
    bool walked;
} pose_state;

typedef struct {
    int stride, attempt;
    move moves[2][MOVES];
    unsigned char *cells;
    pose_state *poses;
    int *work;
    size_t work_count, work_room;
} digger;

static void list_moves(digger *m)
{
    for (int vertical = 0; vertical < 2; vertical++) {
        const int along = vertical ? m->stride : 1, across = vertical ? 1 : m->stride;
        const int turn = vertical ? -1 : 1;
        move *next = m->moves[vertical];
        *next++ = (move){2 * along, {2 * along, 2 * along}};
        *next++ = (move){-2 * along, {-along, -along}};
        for (int side = -across; side <= across; side += 2 * across) {
            const int corner = side < 0 ? side : 0;
            *next++ = (move){2 * side, {side, side + along}};
            *next++ = (move){2 * corner + turn, {side, side + along}};
            *next++ = (move){2 * (corner + along) + turn, {side, side + along}};
        }
    }
}

static void enqueue(digger *m, int pose)
{
    if (m->work_count == m->work_room)
        m->work = grow(m->work, m->work_room++, sizeof *m->work);
    m->work[m->work_count++] = pose;
}

/* Queues the reached poses that have a move through this cell. */
static void enqueue_around(digger *m, int cell)
{
    for (int vertical = 0; vertical < 2; vertical++)
        for (int i = 0; i < MOVES; i += i < ALONG ? 1 : 3)
            for (int j = 0; j <= (i >= ALONG); j++) {
                const int pose = 2 * (cell - m->moves[vertical][i].cells[j]) + vertical;
                if (m->poses[pose].distance)
                    enqueue(m, pose);
            }
}

/* Spreads distances from the queued poses. Unless `only_reach`, it stops with false rather than
 * lower the distance of a pose that an earlier attempt reached. */
static bool spread(digger *m, bool only_reach)
{
    for (size_t head = 0; head < m->work_count; head++) {
        const int from = m->work[head], distance = m->poses[from].distance + 1;
        for (int i = 0; i < MOVES; i++) {
            const move *by = &m->moves[from & 1][i];
            pose_state *to = &m->poses[from + by->to];
            if (m->cells[from / 2 + by->cells[0]] != FREE ||
                m->cells[from / 2 + by->cells[1]] != FREE ||
                (to->distance && (only_reach || to->distance <= distance)))
                continue;
            if (to->distance && to->attempt != m->attempt)
                return false;
            *to = (pose_state){.distance = distance, .attempt = m->attempt};
            enqueue(m, from + by->to);
        }
    }
    return true;
}

static bool try_move(digger *m, int from, const move *by)
{
    const pose_state *to = &m->poses[from + by->to];
    const int wanted = m->poses[from].distance + 1;
    const int cells[2] = {from / 2 + by->cells[0], from / 2 + by->cells[1]};
    const unsigned char was[2] = {m->cells[cells[0]], m->cells[cells[1]]};
    if (was[0] == FIXED_WALL || was[1] == FIXED_WALL)
        return false;
    if (to->distance)
        return !to->walked && to->distance == wanted && was[0] == FREE && was[1] == FREE;
    m->attempt++;
    m->work_count = 0;
    for (int i = 0; i < 2; i++)
        if (m->cells[cells[i]] == WALL) {
            m->cells[cells[i]] = FREE;
            enqueue_around(m, cells[i]);
        }
    if (spread(m, false) && to->distance == wanted)
        return true;
    for (size_t i = 0; i < m->work_count; i++)
        if (m->poses[m->work[i]].attempt == m->attempt)
            m->poses[m->work[i]].distance = 0;
    m->cells[cells[0]] = was[0];
    m->cells[cells[1]] = was[1];
    return false;
}

/* The next pose of the walk, or 0. `straight` is the percentage of moves tried lengthways first. */
static int step(digger *m, int from, int straight, rng *random)
{
    const move *moves = m->moves[from & 1];
    const int draw = rng_below(random, 100 * MOVES * MOVES);
    const int first = draw % MOVES, stride = draw / MOVES % MOVES | 1;
    for (int i = draw / (MOVES * MOVES) < straight ? -ALONG : 0; i < MOVES; i++) {
        const move *by = &moves[i < 0 ? i + ALONG : (first + i * stride) % MOVES];
        if (try_move(m, from, by))
            return from + by->to;
    }
    return 0;
}

static void walk(digger *m, int start, int straight, rng *random, size_t pose_count)
{
    AUTO_FREE int *trail = allocate(pose_count, sizeof *trail);
    size_t depth = 0;
    trail[depth++] = start;
    while (depth) {
        m->poses[trail[depth - 1]].walked = true;
        const int next = step(m, trail[depth - 1], straight, random);
        if (next)
            trail[depth++] = next;
        else
            depth--;
    }
}

static int cell_at(const digger *m, int row, int col)
{
    return (row + MARGIN) * m->stride + col + MARGIN;
}

/* Opens cells at random, ever further from the goal, until the robot can get there. */
static void dig_goal(digger *m, int rows, int cols, rng *random)
{
    const int goal = cell_at(m, rows - 1, cols - 1);
    const pose_state *flat = &m->poses[2 * (goal - 1)];
    const pose_state *upright = &m->poses[2 * (goal - m->stride) + 1];
    for (int tries = 0; !flat->distance && !upright->distance; tries++) {
        const int reach = tries ? 2 + tries / 8 : 1;
        const int up = rng_below(random, reach < rows ? reach : rows);
        const int cell = goal - up * m->stride - rng_below(random, reach < cols ? reach : cols);
        m->cells[cell] = FREE;
        m->work_count = 0;
        enqueue_around(m, cell);
        spread(m, true);
    }
}

void winding_dig(pivot_board *board, rng *random)
{
    static const int straightness[] = {0, 30, 50, 70, 80, 90, 95, 99};
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    digger m = {.stride = cols + 2 * MARGIN};
    const size_t cell_count = (size_t)m.stride * (rows + 2 * MARGIN);
    m.cells = allocate(cell_count, 1);
    m.poses = allocate(2 * cell_count, sizeof *m.poses);
    list_moves(&m);
    for (int row = -1; row <= rows; row++)
        for (int col = -1; col <= cols; col++)
            if (row < 0 || col < 0 || row == rows || col == cols)
                m.cells[cell_at(&m, row, col)] = FIXED_WALL;
    const int start = cell_at(&m, 0, 0);
    m.cells[cell_at(&m, rows - 1, cols - 1)] = FIXED_WALL;
    m.cells[start] = m.cells[start + 1] = FREE;
    m.poses[2 * start].distance = 1;

    walk(&m, 2 * start, straightness[rng_below(random, COUNT_OF(straightness))], random,
         2 * cell_count);
    dig_goal(&m, rows, cols, random);

    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            pivot_board_set_wall(board, row, col, m.cells[cell_at(&m, row, col)] != FREE);
    free(m.cells);
    free(m.poses);
    free(m.work);
}
