/* The search of a solution that keeps the robot as two cells, and gives one of them wrong
 * coordinates in a turn. The cells may then be apart, which no pose of the other searches can be.
 */
#include "mutants/moves.h"

#include <stdlib.h>

/* The cells drift at most this far apart, and one line off the board. */
enum { MOST_SIDE = 16, MOST_APART = 3, SPAN = 2 * MOST_APART + 1, LINES = MOST_SIDE + 2 };

typedef struct {
    offset cells[2];
    int moves;
} robot;

static struct {
    const mutant *fault;
    const puzzle *board;
    unsigned run, seen[LINES][LINES][SPAN][SPAN];
    robot queue[LINES * LINES * SPAN * SPAN];
    int count;
} s;

static offset plus(offset cell, offset by)
{
    return (offset){cell.row + by.row, cell.col + by.col};
}

static bool is_near(offset cell, int margin)
{
    return cell.row >= -margin && cell.col >= -margin && cell.row < s.board->side + margin &&
           cell.col < s.board->side + margin;
}

static bool is_free(offset cell)
{
    return is_near(cell, 0) && !s.board->walls[cell.row][cell.col];
}

static void push(offset a, offset b, int moves)
{
    if (!s.fault->unsorted && (b.row < a.row || (b.row == a.row && b.col < a.col))) {
        const offset first = b;
        b = a, a = first;
    }
    const int down = b.row - a.row, across = b.col - a.col;
    if (!is_near(a, 1) || !is_near(b, 1) || abs(down) > MOST_APART || abs(across) > MOST_APART)
        return;
    unsigned *seen = &s.seen[a.row + 1][a.col + 1][down + MOST_APART][across + MOST_APART];
    if (*seen != s.run)
        s.queue[s.count++] = (robot){{a, b}, moves};
    *seen = s.run;
}

static void turn(const robot *from, int about, offset by)
{
    const mutant *fault = s.fault;
    const int move =
        (by.row + by.col > 0 ? FIRST_PLUS : FIRST_MINUS) + about + MOVES_A_POSE * !by.row;
    offset pivot = from->cells[about], moved = plus(pivot, by);
    if (fault->misplaced >> move & 1) {
        if (fault->cell_slip == OTHER_CELL_STAYS)
            pivot = from->cells[!about];
        else if (fault->cell_slip == OTHER_CELL_STEPS)
            moved = plus(from->cells[!about], by);
        else
            moved = plus(pivot, fault->cell_slip == STEPS_BACK ? (offset){-by.row, -by.col}
                                                               : (offset){by.col, by.row});
    }
    const bool pivot_first = fault->head == HEAD_KEPT ? !about : fault->head == HEAD_MOVED;
    push(pivot_first ? pivot : moved, pivot_first ? moved : pivot, from->moves + 1);
}

static void expand(const robot *from)
{
    static const offset steps[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const offset a = from->cells[0], b = from->cells[1];
    const bool flat = s.fault->apart == APART_IS_FLAT ? a.col != b.col : a.row == b.row;
    const bool turns = s.fault->apart != APART_CANNOT_TURN || a.row == b.row || a.col == b.col;
    for (int i = 0; i < 4; i++) {
        const offset by = steps[i];
        if (!is_free(plus(a, by)) || !is_free(plus(b, by)))
            continue;
        push(plus(a, by), plus(b, by), from->moves + 1);
        for (int about = 0; about < 2 && turns && flat == !by.col; about++)
            turn(from, about, by);
    }
}

int two_cells_solve(const mutant *fault, const puzzle *board, search_totals *totals)
{
    if (board->side > MOST_SIDE)
        return MUTANT_GAVE_UP;
    s.fault = fault;
    s.board = board;
    s.run++;
    s.count = 0;
    push((offset){0, 0}, (offset){0, 1}, 0);
    for (const robot *at = s.queue; at < s.queue + s.count; at++) {
        totals->depth = at->moves;
        for (int i = 0; i < 2; i++)
            if (at->cells[i].row == board->side - 1 && at->cells[i].col == board->side - 1)
                return at->moves;
        expand(at);
    }
    return MUTANT_NO_ROUTE;
}
