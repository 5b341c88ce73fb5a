/* The search for mutants that know the rules, and go wrong in what they mark or skip. Such faults
 * are rare and come in many orders of moves, so this one is built for speed: it reads the allowed
 * moves from a table that all mutants share. */
#include "moves.h"

#include <string.h>

enum { CELLS = JUDGE_MAX_SIDE * JUDGE_MAX_SIDE, TABLES = 4, NO_ROUTE = -1 };

typedef struct {
    int pose, moves;
    int table;        /* in which its cells are marked */
    unsigned entered; /* bit 0 if the move entered its first cell, bit 1 the second */
} node;

static struct {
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

/* Returns the new length of the queue. */
static int expand(const mutant *fault, const puzzle *board, node from, int tail)
{
    const int side = board->side, vertical = from.pose & 1;
    const int along = vertical ? side : 1, across = vertical ? 1 : side;
    const unsigned after =
        fault->right_orientations >> vertical & 1 ? AFTER_NOTHING : fault->skips.after;
    unsigned todo = after == AFTER_BLOCKED ? 0xff : board->allowed[from.pose];
    for (int i = 0; todo; i++) {
        const int move = fault->reordered ? fault->move_order[vertical][i] : i;
        if (!(todo >> move & 1))
            continue;
        todo &= ~(1u << move);
        unsigned outcome = AFTER_BLOCKED;
        if (board->allowed[from.pose] >> move & 1) {
            const int shift = shapes[move].along * along + shapes[move].across * across;
            const int pose = (from.pose + 2 * shift) ^ (move >= FIRST_PLUS);
            outcome = (fault->marks_on_pop ? s.popped : s.queued)[pose] ? AFTER_SEEN : AFTER_PUSHED;
            const node next = {pose, from.moves + 1, table_for(&fault->marks, vertical, move),
                               shapes[move].entered};
            if (!s.queued[pose] && !cells_forbid(fault, next, side)) {
                s.queued[pose] = true;
                s.queue[tail++] = next;
                if (fault->marks.test && !fault->marks_on_pop)
                    mark_cells(&fault->marks, next, side);
            }
        }
        if (outcome == after || (after == AFTER_ALLOWED && outcome != AFTER_BLOCKED))
            todo &= ~group_of(&fault->skips, move);
    }
    return tail;
}

int visited_solve(const mutant *fault, const puzzle *board, int *queued)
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
    *queued = 1;
    for (int head = 0; head < *queued; head++) {
        const node at = s.queue[head];
        if (fault->marks.test && fault->marks_on_pop) {
            if (!fault->tests_on_push_only && cells_forbid(fault, at, side))
                continue;
            mark_cells(&fault->marks, at, side);
        }
        if (cell_of(at.pose, 1, side) == cells - 1)
            return at.moves;
        s.popped[at.pose] = true;
        *queued = expand(fault, board, at, *queued);
    }
    return NO_ROUTE;
}

static bool is_free(const puzzle *board, int line, int place, bool vertical)
{
    return line >= 0 && place >= 0 && line < board->side && place < board->side &&
           !(vertical ? board->walls[place][line] : board->walls[line][place]);
}

bool puzzle_solve(puzzle *board)
{
    enum {
        PLUS = 1 << SIDE_PLUS | 1 << FIRST_PLUS | 1 << SECOND_PLUS,
        MINUS = 1 << SIDE_MINUS | 1 << FIRST_MINUS | 1 << SECOND_MINUS,
    };
    const int side = board->side;
    for (int v = 0; v < 2; v++)
        for (int line = 0; line < side; line++)
            for (int at = 0; at < side; at++)
                board->allowed[2 * (v ? at * side + line : line * side + at) + v] =
                    (unsigned char)(is_free(board, line, at + 2, v) << FORWARD |
                                    is_free(board, line, at - 1, v) << BACKWARD |
                                    PLUS * (is_free(board, line + 1, at, v) &&
                                            is_free(board, line + 1, at + 1, v)) |
                                    MINUS * (is_free(board, line - 1, at, v) &&
                                             is_free(board, line - 1, at + 1, v)));
    board->answer = visited_solve(&(mutant){0}, board, &board->poses);
    return board->answer > 0;
}
