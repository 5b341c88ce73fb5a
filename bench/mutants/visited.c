/* The search for mutants that know the rules, and go wrong in what they mark or skip. Such faults
 * are rare and come in many orders of moves, so this one is built for speed: it reads the allowed
 * moves from a table that all mutants share. */
#include "mutants/moves.h"

#include <string.h>

enum { CELLS = JUDGE_MAX_SIDE * JUDGE_MAX_SIDE, TABLES = 4 };

typedef struct {
    int pose, moves;
    int table;        /* in which its cells are marked */
    unsigned entered; /* bit 0 if the move entered its first cell, bit 1 the second */
} node;

static struct {
    bool plain_moves;
    node queue[2 * CELLS];
    bool queued[2 * CELLS], popped[2 * CELLS];
    struct {
        int16_t count, first_moves;
    } marks[CELLS][TABLES];
} s;

/* For each move: how the anchor shifts along the robot and across it, which cells are entered, and
 * the direction: forward, backward, plus or minus. */
static const struct {
    int along, across;
    unsigned entered;
    int direction;
} shapes[MOVES_A_POSE] = {
    [FORWARD] = {1, 0, 2, 0},      [BACKWARD] = {-1, 0, 1, 1},     [SIDE_PLUS] = {0, 1, 3, 2},
    [SIDE_MINUS] = {0, -1, 3, 3},  [FIRST_PLUS] = {0, 0, 2, 2},    [SECOND_PLUS] = {1, 0, 2, 2},
    [FIRST_MINUS] = {0, -1, 1, 3}, [SECOND_MINUS] = {1, -1, 1, 3},
};

static int cell_of(int pose, int which, int side)
{
    return pose / 2 + which * (pose & 1 ? side : 1);
}

static void mark_cells(const cell_marks *rule, node at, int side)
{
    for (int which = 0; which < 2; which++) {
        if (rule->entered_only && !(at.entered >> which & 1))
            continue;
        if (rule->tested_only && which != (rule->test == TEST_SECOND))
            continue;
        const int cell = cell_of(at.pose, which, side);
        if (s.marks[cell][at.table].count++ == 0)
            s.marks[cell][at.table].first_moves = (int16_t)at.moves;
    }
}

static bool cells_forbid(const mutant *fault, node at, int side)
{
    const cell_marks *rule = &fault->marks;
    if (!rule->test || fault->right_orientations >> (at.pose & 1) & 1)
        return false;
    unsigned marked = 0;
    for (int which = 0; which < 2; which++) {
        const int cell = cell_of(at.pose, which, side);
        marked |= (unsigned)(s.marks[cell][at.table].count > rule->visits &&
                             at.moves - s.marks[cell][at.table].first_moves >= rule->age)
                  << which;
    }
    const unsigned tested = rule->test == TEST_ENTERED  ? at.entered
                            : rule->test == TEST_FIRST  ? 1
                            : rule->test == TEST_SECOND ? 2
                                                        : 3;
    return rule->test == TEST_EITHER ? marked != 0 : (marked & tested) == tested;
}

static int table_for(const cell_marks *rule, int vertical, int move)
{
    if (rule->table == TABLE_PER_DIRECTION)
        return shapes[move].direction ^ 2 * vertical;
    return rule->table == TABLE_SHARED ? 0 : vertical ^ (move >= FIRST_PLUS);
}

static unsigned group_of(const move_skips *rule, int move)
{
    for (size_t i = 0; i < sizeof rule->groups; i++)
        if (rule->groups[i] >> move & 1)
            return rule->groups[i];
    return 0;
}

static stance stance_of(int pose, int side)
{
    return (stance){.row = pose / 2 / side, .col = pose / 2 % side, .vertical = pose & 1};
}

static unsigned allowed_moves(const mutant *fault, const puzzle *board, int pose)
{
    if (s.plain_moves)
        return board->allowed[pose] & ~(fault->dropped >> MOVES_A_POSE * (pose & 1));
    unsigned allowed = 0;
    for (int move = 0; move < MOVES_A_POSE; move++)
        allowed |= (unsigned)mutant_allows(fault, board, stance_of(pose, board->side), move, 0)
                   << move;
    return allowed;
}

static int pose_after(int pose, int move, int side)
{
    const int along = pose & 1 ? side : 1, across = pose & 1 ? 1 : side;
    return (pose + 2 * (shapes[move].along * along + shapes[move].across * across)) ^
           (move >= FIRST_PLUS);
}

static bool causes_skip(unsigned outcome, unsigned after)
{
    return outcome == after || (after == AFTER_ALLOWED && outcome != AFTER_BLOCKED);
}

/* Returns the new length of the queue. */
static int expand(const mutant *fault, const puzzle *board, node from, int tail)
{
    const int side = board->side, vertical = from.pose & 1;
    const unsigned allowed = allowed_moves(fault, board, from.pose);
    const bool *seen = fault->marks_on_pop ? s.popped : s.queued;
    const unsigned after =
        fault->right_orientations >> vertical & 1 ? AFTER_NOTHING : fault->skips.after;
    unsigned todo = after == AFTER_BLOCKED ? 0xff : allowed;
    for (int move = 0; after && fault->skips.guards >> move; move++) {
        const unsigned outcome = !(allowed >> move & 1)                    ? AFTER_BLOCKED
                                 : seen[pose_after(from.pose, move, side)] ? AFTER_SEEN
                                                                           : AFTER_PUSHED;
        if (fault->skips.guards >> move & 1 && causes_skip(outcome, after))
            todo &= ~(group_of(&fault->skips, move) & fault->skips.guarded);
    }
    for (int i = 0; todo; i++) {
        const int move = mutant_move_at(fault, from.pose, i);
        if (!(todo >> move & 1))
            continue;
        todo &= ~(1u << move);
        unsigned outcome = AFTER_BLOCKED;
        if (allowed >> move & 1) {
            const int pose = pose_after(from.pose, move, side);
            outcome = seen[pose] ? AFTER_SEEN : AFTER_PUSHED;
            const node next = {pose, from.moves + 1, table_for(&fault->marks, vertical, move),
                               shapes[move].entered};
            if (!s.queued[pose] && !cells_forbid(fault, next, side)) {
                s.queued[pose] = true;
                s.queue[tail++] = next;
                if (fault->marks.test && !fault->marks_on_pop)
                    mark_cells(&fault->marks, next, side);
            }
        }
        if (!fault->skips.guards && causes_skip(outcome, after))
            todo &= ~group_of(&fault->skips, move);
    }
    return tail;
}

int visited_solve(const mutant *fault, const puzzle *board, search_totals *totals)
{
    const int side = board->side, cells = side * side;
    memset(s.queued, 0, 2 * (size_t)cells);
    memset(s.popped, 0, 2 * (size_t)cells);
    s.queue[0] = (node){.entered = 3};
    s.queued[0] = true;
    if (fault->marks.test)
        memset(s.marks, 0, cells * sizeof *s.marks);
    if (fault->marks.test && !fault->marks_on_pop)
        mark_cells(&fault->marks, s.queue[0], side);
    s.plain_moves = mutant_has_plain_moves(fault);
    *totals = (search_totals){.queued = 1};
    for (int head = 0; head < totals->queued; head++) {
        const node at = s.queue[head];
        totals->depth = at.moves;
        if (totals->queued - head > totals->widest)
            totals->widest = totals->queued - head;
        if (fault->marks.test && fault->marks_on_pop) {
            if (!fault->tests_on_push_only && cells_forbid(fault, at, side))
                continue;
            mark_cells(&fault->marks, at, side);
        }
        if (fault->goal ? mutant_at_goal(fault, side, stance_of(at.pose, side))
                        : cell_of(at.pose, 1, side) == cells - 1)
            return at.moves;
        s.popped[at.pose] = true;
        totals->queued = expand(fault, board, at, totals->queued);
    }
    return MUTANT_NO_ROUTE;
}
