/* jump: a jump-point search over free 2x2 blocks, which crosses a straight corridor in one step.
 *
 * Idea       The robot can turn or move sideways only inside a free block, whose four poses are all
 *            one move apart. So a block needs one distance, and the set of its poses that are that
 *            near. The two cells ahead of a block are a corridor two wide (a run), one wide (a
 *            rail), or closed. Along either the distances just count up, so a bit scan jumps to the
 *            next block at which there is a choice (jump/stops.h). Stops wait in a plain queue.
 * Invariant  Every stop is a real way to its block. Jumps differ in length, so a better way may be
 *            found later, and is then followed too. When the queue is empty, no way that is shorter
 *            than the best route can be improved.
 * Cost       A few vector passes to make the maps (jump/maps.h), and one scan for each exit of each
 *            stop. The queue holds a stop for every second cell. If it fills, `bfs` starts afresh.
 * Loses      In open space and among random walls, where nearly every block is a stop, and is
 *            reached in several ways.
 *
 * A block that a shorter way reaches later is searched again, and what follows from it goes to
 * the front of the queue, to overtake the longer way. The two poses of the goal are first slid
 * back to their nearest blocks. */
#include "jump/trace.h"
#include "vector/attempts.h"

/* A block's mark: the poses known at its best distance so far, this flag, and that distance. */
enum { LEADS_TO_GOAL = ALL_POSES + 1, MARK_DISTANCE = 5 };

enum { FREE_REVISITS = 8 }; /* before jump_attempt's limit applies */

typedef struct {
    jump_maps maps;
    uint64_t *marked;   /* a bit for each block */
    uint32_t *marks;    /* of those blocks */
    stop *stops, *full; /* the queue, which keeps all that it ever held */
    stop goals[2];      /* the flat and the upright goal pose, each slid back to its first block */
    size_t revisits, patience; /* see jump_attempt */

    /* The best route so far: its length, its last stop, and the goal pose that it ends on. */
    uint32_t moves, last;
    bool upright;
} search;

static size_t most_stops(int rows, int cols)
{
    return (size_t)rows * cols / 2 + 256;
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    const size_t map = maps_layout(rows, cols).size, blocks = 8 * map;
    const size_t jumps = (2 * MAPS + 1) * map + blocks * sizeof(uint32_t) +
                         (most_stops(rows, cols) + DIRECTIONS) * sizeof(stop);
    const size_t queue = pivot_solver_bfs.workspace_size(rows, cols, options);
    return jumps > queue ? jumps : queue;
}

INLINE bool is_marked(const search *s, position block)
{
    const size_t bit = bit_of(block, RIGHT);
    return s->marked[bit / 64] >> bit % 64 & 1;
}

INLINE void set_mark(search *s, position block, uint32_t mark)
{
    const size_t bit = bit_of(block, RIGHT);
    s->marked[bit / 64] |= UINT64_C(1) << bit % 64;
    s->marks[bit] = mark;
}

/* False if an end has no block to slide to. Every route passes one, to turn or to move sideways. */
INLINE bool begin(search *s, const pivot_board *board, uint8_t *workspace)
{
    const int rows = board->rows, cols = board->cols;
    maps_make(&s->maps, board, workspace);
    const size_t blocks = 8 * s->maps.size;
    s->marked = (uint64_t *)(workspace + 2 * MAPS * s->maps.size);
    s->marks = (uint32_t *)(s->marked + blocks / 64);
    s->stops = (stop *)(s->marks + blocks);
    s->full = s->stops + most_stops(rows, cols);
    s->moves = UINT32_MAX;
    memset(s->marked, 0, s->maps.size);

    for (int upright = 0; upright < 2; upright++) {
        const position pose = position_of(&s->maps, rows - 1 - upright, cols - 2 + upright);
        s->goals[upright] = first_stop(&s->maps, pose, upright ? UP : LEFT);
        if (nearest_of(s->goals[upright]))
            set_mark(s, s->goals[upright].block, UINT32_MAX - ALL_POSES);
    }
    s->stops[0] = (stop){.label = FIELD(NEAREST, ALL_POSES)};
    s->stops[1] = first_stop(&s->maps, s->maps.origin, RIGHT);
    s->stops[1].label += FIELD(SOURCE, UP);
    return nearest_of(s->stops[1]) && (nearest_of(s->goals[0]) || nearest_of(s->goals[1]));
}

INLINE void try_goals(search *s, stop at, size_t index)
{
    for (int upright = 0; upright < 2; upright++) {
        const stop goal = s->goals[upright];
        if (!nearest_of(goal) || goal.block != at.block)
            continue;
        const uint32_t moves = distance_to(at, __builtin_ctz(nearest_of(goal))) + distance_of(goal);
        if (moves < s->moves) {
            s->moves = moves;
            s->last = index;
            s->upright = upright;
        }
    }
}

/* The new mark of a marked block after another stop there, or 0 if that brings no pose nearer. */
INLINE uint32_t improved(uint32_t old, uint32_t mark)
{
    if (mark >> MARK_DISTANCE < old >> MARK_DISTANCE)
        return mark | (old & LEADS_TO_GOAL);
    return mark >> MARK_DISTANCE == old >> MARK_DISTANCE && mark & ~old ? mark | old : 0;
}

/* A better way goes first. Otherwise it would follow the worse one down a corridor, and never catch
 * up. No stop names one that is still waiting as its parent, so those may change places. */
INLINE void move_to_front(stop *front, stop *added, const stop *end)
{
    for (; added != end; added++, front++) {
        const stop waiting = *front;
        *front = *added;
        *added = waiting;
    }
}

/* While only one stop waits, each jump must wait for the last. Here branches choose the direction,
 * so the processor can guess it and go on. This follows corners from stop number `index`, marks
 * none of them, and returns the number of the stop that then waits. */
static __attribute__((noinline)) size_t follow_corners(const search *restrict s, size_t index)
{
    const jump_maps *m = &s->maps;
    stop at = s->stops[index];
    for (size_t on = direction_of(at); s->stops + index < s->full && !is_marked(s, at.block);) {
        on = on == RIGHT  ? round_corner(m, &at, index, RIGHT)
             : on == LEFT ? round_corner(m, &at, index, LEFT)
             : on == DOWN ? round_corner(m, &at, index, DOWN)
                          : round_corner(m, &at, index, UP);
        if (on == DIRECTIONS)
            break;
        s->stops[++index] = at;
    }
    return index;
}

/* Jumps from stop to stop until the queue is empty. False if it gives up. */
static __attribute__((noinline)) bool explore(search *restrict s)
{
    stop *tail = s->stops + 2;
    for (size_t index = 1; s->stops + index != tail; index++) {
        const stop at = s->stops[index];
        if (distance_of(at) >= s->moves)
            continue;
        uint32_t mark = distance_of(at) << MARK_DISTANCE | nearest_of(at);
        const bool known = is_marked(s, at.block);
        if (__builtin_expect(known, false)) {
            if (++s->revisits > FREE_REVISITS + index * s->patience / 100)
                return false;
            if (!(mark = improved(s->marks[bit_of(at.block, RIGHT)], mark)))
                continue;
            if (mark & LEADS_TO_GOAL)
                try_goals(s, at, index);
        }
        set_mark(s, at.block, mark);
        const exits around = exits_of(&s->maps, at.block, direction_of(at));
        stop *const next = s->stops + index + 1, *const added = tail;
        tail = jump_from(&s->maps, at, index, around, tail);
        if (tail > s->full)
            return false;
        if (known) {
            move_to_front(next, added, tail);
        } else if (added == next && only_turns(around) && tail == next + 1) {
            index = follow_corners(s, index + 1) - 1;
            tail = s->stops + index + 2;
        }
    }
    return true;
}

INLINE void trace(const search *s, const pivot_board *board, pivot_pose *route)
{
    const stop goal = s->goals[s->upright];
    const packed_pose end =
        pose_pack(board->rows - 1 - s->upright, board->cols - 2 + s->upright, s->upright);
    write_line(route, s->moves - distance_of(goal), s->moves, end, direction_of(goal) ^ 1);
    trace_stops(&s->maps, s->stops, s->last, __builtin_ctz(nearest_of(goal)), route);
}

int jump_attempt(const pivot_board *board, void *workspace, pivot_path *path, int patience)
{
    search s;
    s.patience = patience;
    s.revisits = 0;
    if (!begin(&s, board, workspace))
        return PIVOT_NO_ROUTE;
    if (!explore(&s))
        return GAVE_UP;
    if (s.moves == UINT32_MAX)
        return PIVOT_NO_ROUTE;
    if (path && !path_claim(path, s.moves))
        return PIVOT_ERROR_PATH;
    if (path)
        trace(&s, board, path->poses);
    return s.moves;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    path_clear(path);
    const int moves = jump_attempt(board, workspace, path, 100);
    return moves == GAVE_UP ? pivot_solver_bfs.solve(board, options, workspace, path) : moves;
}

VECTOR_SOLVER(jump, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "jump",
              .summary = "jump-point search over 2x2 blocks: a corridor is one bit scan",
              .workspace_size = workspace_size);
