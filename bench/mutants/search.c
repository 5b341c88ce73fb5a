/* The search that every mutant runs. */
#include "mutants/moves.h"

enum { MAX_NODES = 1 << 19, MOST_SLOT_BITS = 18, NO_ROUTE = MUTANT_NO_ROUTE };

typedef struct {
    stance at;
    int moves, turns, parent, priority, best_progress;
    unsigned last;
} node;

/* Static, since a test runs millions of searches. A slot is in use if it has this run's number. */
static struct {
    const mutant *fault;
    const puzzle *board;
    unsigned run;
    bool plain_moves;
    int slot_bits; /* a small board uses only the start of the table, which stays in the cache */
    int count, head, tail, depth;
    node nodes[MAX_NODES];
    int waiting[MAX_NODES];
    struct {
        uint64_t key;
        unsigned run;
    } slots[1 << MOST_SLOT_BITS];
    unsigned covered[JUDGE_MAX_SIDE][JUDGE_MAX_SIDE];
} s;

static bool seen(stance at, bool mark)
{
    const uint64_t key = mutant_key(s.fault, s.board->side, at);
    /* Where each pose has a key of its own, neighbours get slots that are near each other. */
    const size_t place = (((size_t)at.row * (2 * s.board->side + 8) + at.col) * 2 + at.vertical) &
                         ((1u << s.slot_bits) - 1);
    size_t slot = s.fault->key || s.fault->unsorted
                      ? key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - s.slot_bits)
                      : place;
    for (; s.slots[slot].run == s.run; slot = (slot + 1) & ((1u << s.slot_bits) - 1))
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
    if (fault->trail) {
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
    const bool covered = s.covered[row][col] == s.run;
    if (!covered || s.fault->trail >= TRAIL_ANY)
        return covered;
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
           (fault->max_turns && next->turns > fault->max_turns) ||
           (fault->max_retreat && next->best_progress - progress(at) > fault->max_retreat) ||
           (fault->max_side && (at.row >= fault->max_side || at.col >= fault->max_side)) ||
           (fault->trail && trail_forbids(next->parent, at));
}

static void expand(int id)
{
    const mutant *fault = s.fault;
    node from = s.nodes[id];
    const int pose = 2 * (from.at.row * s.board->side + from.at.col) + from.at.vertical;
    const unsigned plain = s.plain_moves ? s.board->allowed[pose] &
                                               ~(fault->dropped >> MOVES_A_POSE * from.at.vertical)
                                         : 0;
    for (int i = 0; i < MOVES_A_POSE + !!fault->leaps; i++) {
        const int move = i < LEAP ? mutant_move_at(fault, pose, i) : i;
        if (!(s.plain_moves ? plain >> move & 1
                            : mutant_allows(fault, s.board, from.at, move, from.last))) {
            if (fault->marks_before_test)
                seen(mutant_target(fault, s.board, from.at, move), true);
            continue;
        }
        const unsigned bit = move == LEAP ? 0 : 1u << (MOVES_A_POSE * from.at.vertical + move);
        node next = {.at = mutant_target(fault, s.board, from.at, move),
                     .moves = from.moves + 1 + !!(fault->costly & bit) - !!(fault->gratis & bit),
                     .turns = from.turns + !!(TURNS & bit),
                     .parent = id,
                     .best_progress = from.best_progress,
                     .last = bit};
        if (progress(next.at) > next.best_progress)
            next.best_progress = progress(next.at);
        if (!pruned(&next) && !seen(next.at, !fault->marks_on_pop)) {
            push(next);
            from.moves += fault->counts_siblings;
        }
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
    for (int taken = 0; s.head < s.tail; taken++) {
        const int id = pop();
        const node *next = &s.nodes[id];
        if (fault->marks_on_pop && seen(next->at, true))
            continue;
        s.depth = next->moves;
        if (mutant_at_goal(fault, s.board->side, next->at)) {
            if (fault->counts_poses)
                return taken;
            if (!exhausts)
                return next->moves + (fault->goal == GOAL_BESIDE);
            if (goals[next->at.vertical] == NO_ROUTE)
                goals[next->at.vertical] = next->moves;
        }
        expand(id);
    }
    return choose(fault->goal, goals[0], goals[1]);
}

static int general_solve(const mutant *fault, const puzzle *board, search_totals *totals)
{
    /* With negative indices and unsorted cells there are 16 keys for each cell. */
    for (s.slot_bits = 1; 1 << s.slot_bits < 24 * (board->side + 3) * (board->side + 3);)
        s.slot_bits++;
    s.plain_moves = mutant_has_plain_moves(fault);
    s.fault = fault;
    s.board = board;
    s.run++;
    s.count = s.head = s.tail = 0;
    for (int vertical = 0; vertical < 2; vertical++) {
        const stance start = {.col = fault->starts_ahead, .vertical = vertical};
        if (!fault->starts_both && vertical != fault->starts_upright)
            continue;
        seen(start, !fault->marks_on_pop);
        push((node){.at = start, .parent = -1});
    }
    const int moves = search();
    *totals = (search_totals){.queued = s.count, .depth = s.depth};
    return fault->moves_modulus ? moves % fault->moves_modulus : moves;
}

int mutant_search(const mutant *fault, const puzzle *board, search_totals *totals)
{
    *totals = (search_totals){0};
    const int moves = fault->order == ORDER_EVERY_ROUTE ? every_route_solve(fault, board)
                      : fault->cell_slip                ? two_cells_solve(fault, board, totals)
                      : fault->marks.test || fault->skips.after
                          ? visited_solve(fault, board, totals)
                          : general_solve(fault, board, totals);
    return moves < 0 ? moves : moves + fault->miscount;
}
