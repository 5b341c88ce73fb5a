/* The search that every mutant runs. */
#include "moves.h"

#include "boards/board_set.h"

enum { MAX_NODES = 1 << 19, SLOT_BITS = 17, NO_ROUTE = -1 };

typedef struct {
    stance at;
    int moves, parent, priority, best_progress;
    unsigned last;
} node;

/* Static, since a test runs millions of searches. A slot is in use if it has this run's number. */
static struct {
    const mutant *fault;
    const puzzle *board;
    unsigned run;
    int count, head, tail;
    node nodes[MAX_NODES];
    int waiting[MAX_NODES];
    struct {
        uint64_t key;
        unsigned run;
    } slots[1 << SLOT_BITS];
    unsigned covered[JUDGE_MAX_SIDE][JUDGE_MAX_SIDE];
} s;

bool puzzle_from(puzzle *out, const pivot_board *board)
{
    const int side = out->side = pivot_board_rows(board);
    if (side != pivot_board_cols(board) || side < JUDGE_MIN_SIDE || side > JUDGE_MAX_SIDE)
        return false;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            out->walls[row][col] = pivot_board_is_wall(board, row, col);
    const bool solvable = puzzle_solve(out);
    out->answer = board_answer(board);
    return solvable && out->answer > 0;
}

static bool seen(stance at, bool mark)
{
    const uint64_t key = mutant_key(s.fault, s.board->side, at);
    size_t slot = key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS);
    for (; s.slots[slot].run == s.run; slot = (slot + 1) % (1 << SLOT_BITS))
        if (s.slots[slot].key == key)
            return true;
    if (mark) {
        s.slots[slot].key = key;
        s.slots[slot].run = s.run;
    }
    return false;
}

static int progress(stance at)
{
    return at.row + at.col;
}

static int estimate(stance at)
{
    const int down = s.board->side - 1 - at.row, across = s.board->side - 1 - at.col;
    switch (s.fault->estimate) {
    case FROM_ANCHOR:
        return down + across;
    case FROM_BOTH_CELLS:
        return 2 * (down + across) - 1;
    case SQUARED:
        return down * down + across * across;
    default:
        return down + across - 1;
    }
}

static bool before(int a, int b)
{
    return s.nodes[a].priority != s.nodes[b].priority ? s.nodes[a].priority < s.nodes[b].priority
                                                      : a < b;
}

static void push(node next)
{
    const mutant *fault = s.fault;
    if (s.count == (fault->max_pushes ? fault->max_pushes : MAX_NODES) ||
        (fault->max_waiting && s.tail - s.head == fault->max_waiting))
        return;
    const int id = s.count++;
    s.nodes[id] = next;
    int place = s.tail++;
    if (fault->order == ORDER_BEST_FIRST) {
        s.nodes[id].priority = 100 * next.moves + fault->weight * estimate(next.at);
        for (; place && before(id, s.waiting[(place - 1) / 2]); place = (place - 1) / 2)
            s.waiting[place] = s.waiting[(place - 1) / 2];
    }
    s.waiting[fault->ring ? place % fault->ring : place] = id;
    if (fault->trail >= TRAIL_ANY) {
        s.covered[next.at.row][next.at.col] = s.run;
        s.covered[next.at.row + next.at.vertical][next.at.col + !next.at.vertical] = s.run;
    }
}

static int pop(void)
{
    if (s.fault->order == ORDER_QUEUE)
        return s.waiting[s.fault->ring ? s.head++ % s.fault->ring : s.head++];
    const int first = s.waiting[0], last = s.waiting[--s.tail];
    if (s.fault->order == ORDER_STACK)
        return last;
    int place = 0;
    for (int child = 1; child < s.tail; place = child, child = 2 * child + 1) {
        child += child + 1 < s.tail && before(s.waiting[child + 1], s.waiting[child]);
        if (before(last, s.waiting[child]))
            break;
        s.waiting[place] = s.waiting[child];
    }
    s.waiting[place] = last;
    return first;
}

static bool covers(stance at, int row, int col)
{
    return (row == at.row && col == at.col) ||
           (row == at.row + at.vertical && col == at.col + !at.vertical);
}

static bool on_trail(int id, int row, int col)
{
    if (s.fault->trail >= TRAIL_ANY)
        return s.covered[row][col] == s.run;
    while (id >= 0 && !covers(s.nodes[id].at, row, col))
        id = s.nodes[id].parent;
    return id >= 0;
}

static bool trail_forbids(int id, stance to)
{
    int old = 0, entered = 0;
    for (int cell = 0; cell < 2; cell++) {
        const int row = to.row + cell * to.vertical, col = to.col + cell * !to.vertical;
        const bool trodden = on_trail(id, row, col);
        old += trodden;
        entered += trodden && !covers(s.nodes[id].at, row, col);
    }
    return s.fault->trail == TRAIL_OWN || s.fault->trail == TRAIL_ANY ? entered > 0 : old == 2;
}

static bool pruned(const node *next)
{
    const mutant *fault = s.fault;
    const stance at = next->at;
    return (fault->max_moves && next->moves > fault->max_moves) ||
           (fault->max_detour && next->moves - progress(at) > fault->max_detour) ||
           (fault->max_retreat && next->best_progress - progress(at) > fault->max_retreat) ||
           (fault->max_side && (at.row >= fault->max_side || at.col >= fault->max_side)) ||
           (fault->trail && trail_forbids(next->parent, at));
}

static void expand(int id)
{
    const mutant *fault = s.fault;
    const node from = s.nodes[id];
    for (int i = 0; i < MOVES_A_POSE + !!fault->leaps; i++) {
        const int move = fault->reordered && i < LEAP ? fault->move_order[from.at.vertical][i] : i;
        if (!mutant_allows(fault, s.board, from.at, move, from.last)) {
            if (fault->marks_before_test)
                seen(mutant_target(fault, s.board, from.at, move), true);
            continue;
        }
        const unsigned bit = move == LEAP ? 0 : 1u << (MOVES_A_POSE * from.at.vertical + move);
        node next = {.at = mutant_target(fault, s.board, from.at, move),
                     .moves = from.moves + 1 + !!(fault->costly & bit) - !!(fault->gratis & bit),
                     .parent = id,
                     .best_progress = from.best_progress,
                     .last = bit};
        if (progress(next.at) > next.best_progress)
            next.best_progress = progress(next.at);
        if (!pruned(&next) && !seen(next.at, !fault->marks_on_pop))
            push(next);
    }
}

/* For the faults that search on after the first goal pose. */
static int choose(goal_fault goal, int flat, int upright)
{
    if (goal == GOAL_LATER || flat == NO_ROUTE || upright == NO_ROUTE)
        return flat > upright ? flat : upright;
    return goal == GOAL_FLAT_FIRST ? flat : upright;
}

static int search(void)
{
    const mutant *fault = s.fault;
    const bool exhausts = fault->goal >= GOAL_FLAT_FIRST && fault->goal <= GOAL_LATER;
    int goals[2] = {NO_ROUTE, NO_ROUTE};
    while (s.head < s.tail) {
        const int id = pop();
        const node *next = &s.nodes[id];
        if (fault->marks_on_pop && seen(next->at, true))
            continue;
        if (mutant_at_goal(fault, s.board->side, next->at)) {
            if (!exhausts)
                return next->moves + (fault->goal == GOAL_BESIDE);
            if (goals[next->at.vertical] == NO_ROUTE)
                goals[next->at.vertical] = next->moves;
        }
        expand(id);
    }
    return choose(fault->goal, goals[0], goals[1]);
}

int mutant_solve(const mutant *fault, const puzzle *board)
{
    int queued;
    if (fault->marks.test || fault->skips.after)
        return visited_solve(fault, board, &queued);
    s.fault = fault;
    s.board = board;
    s.run++;
    s.count = s.head = s.tail = 0;
    for (int vertical = 0; vertical < 2; vertical++) {
        const stance start = {.vertical = vertical};
        if (!fault->starts_both && vertical != fault->starts_upright)
            continue;
        seen(start, !fault->marks_on_pop);
        push((node){.at = start, .parent = -1});
    }
    const int moves = search();
    return fault->moves_modulus ? moves % fault->moves_modulus : moves;
}
