#include "mutants/moves.h"

/* For a flat robot: the new anchor, the cell landed on, and the other cell that must be free. */
static const struct {
    offset to, cells[2];
    bool turns, flips;
} shapes[MOVES_A_POSE] = {
    [FORWARD] = {{0, 1}, {{0, 2}, {0, 1}}, false, false},
    [BACKWARD] = {{0, -1}, {{0, -1}, {0, 0}}, false, false},
    [SIDE_PLUS] = {{1, 0}, {{1, 0}, {1, 1}}, false, false},
    [SIDE_MINUS] = {{-1, 0}, {{-1, 0}, {-1, 1}}, false, false},
    [FIRST_PLUS] = {{0, 0}, {{1, 0}, {1, 1}}, true, false},
    [SECOND_PLUS] = {{0, 1}, {{1, 1}, {1, 0}}, true, true},
    [FIRST_MINUS] = {{-1, 0}, {{-1, 0}, {-1, 1}}, true, true},
    [SECOND_MINUS] = {{-1, 1}, {{-1, 1}, {-1, 0}}, true, false},
};

static offset beside(stance at, offset by)
{
    return at.vertical ? (offset){at.row + by.col, at.col + by.row}
                       : (offset){at.row + by.row, at.col + by.col};
}

static bool wraps_rows(border_fault border, int side)
{
    return border == BORDER_ROW_MAJOR || (border == BORDER_FIXED_ROW && side == JUDGE_MAX_SIDE);
}

/* Brings a coordinate onto the board as the mutant would. False if it stays out of bounds. */
static bool fold(const mutant *fault, int side, int low, int *along, int *across, bool *blank)
{
    const bool high = *along > 0;
    const border_fault border = fault->borders[low + 2 * high];
    const int beyond = high ? *along - (side - 1) : -*along;
    if (beyond <= 0)
        return beyond < 0 || border != BORDER_TIGHT;
    if (border == BORDER_OPEN || border == BORDER_CLAMPED) {
        *blank |= border == BORDER_OPEN;
        *along = high ? side - 1 : 0;
        return beyond == 1;
    }
    if (border == BORDER_ENDLESS) {
        *blank = true;
        *along = high ? side - 1 : 0;
        return beyond <= 3;
    }
    if (wraps_rows(border, side))
        *across += high ? 1 : -1;
    else if (border != BORDER_NEGATIVE && border != BORDER_TORUS)
        return false;
    *along += high ? -side : side;
    return beyond <= side;
}

static bool is_free(const mutant *fault, const puzzle *board, offset at, bool untested)
{
    const int side = board->side;
    if (at.row <= 0 || at.col <= 0 || at.row >= side - 1 || at.col >= side - 1) {
        if (!fold(fault, side, LEFT, &at.col, &at.row, &untested) ||
            !fold(fault, side, TOP, &at.row, &at.col, &untested) || at.col < 0 || at.col >= side ||
            (side == fault->bad_side && at.col == side - 1))
            return false;
    }
    return untested ||
           !(fault->transposed ? board->walls[at.col][at.row] : board->walls[at.row][at.col]);
}

/* Where the border wraps, a robot that has crossed it wholly is on the far side. */
static void come_back(const mutant *fault, int side, int low, int *along, int *across, bool lying)
{
    const int direction = *along >= side ? 1 : *along + lying < 0 ? -1 : 0;
    const border_fault border = fault->borders[low + 2 * (direction > 0)];
    if (direction && (border == BORDER_TORUS || wraps_rows(border, side))) {
        *along -= direction * side;
        *across += border == BORDER_TORUS ? 0 : direction;
    }
}

/* `also` for this move: a cell, or a shift of the robot. */
static offset also_for(const mutant *fault, int move, bool is_cell)
{
    offset also = fault->also;
    if (fault->mirrors_side && TO_MINUS >> move & 1)
        also.row = -also.row;
    if (fault->mirrors_pivot && ABOUT_SECOND >> move & 1)
        also.col = is_cell - also.col;
    return also;
}

static bool is_flipped_after(const mutant *fault, stance from, int move)
{
    if (move == LEAP || !shapes[move].turns)
        return from.flipped;
    if (fault->head == HEAD_KEPT)
        return from.flipped != shapes[move].flips;
    return (move >= FIRST_MINUS) == (fault->head == HEAD_MOVED);
}

stance mutant_target(const mutant *fault, const puzzle *board, stance from, int move)
{
    offset by = move == LEAP ? fault->also : shapes[move].to;
    bool turns = move == LEAP ? fault->leap_turns : shapes[move].turns;
    if (move != LEAP && fault->misplaced >> (MOVES_A_POSE * from.vertical + move) & 1) {
        const offset shift = also_for(fault, move, false);
        by = fault->landing == LANDS_ALONG ? (offset){0, by.row + by.col}
                                           : (offset){by.row + shift.row, by.col + shift.col};
        turns &= fault->landing == LANDS_SHIFTED;
    }
    const offset anchor = beside(from, by);
    stance to = {anchor.row, anchor.col, from.vertical != turns,
                 is_flipped_after(fault, from, move)};
    if (to.row >= 0 && to.col >= 0 && to.row < board->side && to.col < board->side)
        return to;
    come_back(fault, board->side, LEFT, &to.col, &to.row, !to.vertical);
    come_back(fault, board->side, TOP, &to.row, &to.col, to.vertical);
    return to;
}

static bool within(int value, int from, int to, int side)
{
    return value >= (from < 0 ? from + side : from) && value <= (to < 0 ? to + side : to);
}

static bool fits(const mutant *fault, const puzzle *board, stance at, bool untested)
{
    return is_free(fault, board, beside(at, (offset){0, 0}), untested) &&
           is_free(fault, board, beside(at, (offset){0, 1}), untested);
}

static bool is_on_board(const puzzle *board, stance at)
{
    return at.row >= 0 && at.col >= 0 && at.row + at.vertical < board->side &&
           at.col + !at.vertical < board->side;
}

bool mutant_has_plain_moves(const mutant *fault)
{
    return !(fault->untested[0] | fault->untested[1] | fault->either | fault->fussy |
             fault->misplaced | fault->leaps | fault->not_after | fault->where.set | fault->pivots |
             fault->transposed | fault->starts_upright | fault->starts_both | fault->starts_ahead |
             fault->bad_side | fault->borders[TOP] | fault->borders[LEFT] | fault->borders[BOTTOM] |
             fault->borders[RIGHT]);
}

bool mutant_allows(const mutant *fault, const puzzle *board, stance from, int move, unsigned last)
{
    if (move == LEAP)
        return fault->leaps >> from.vertical & 1 &&
               fits(fault, board, mutant_target(fault, board, from, move), false);
    const unsigned bit = 1u << (MOVES_A_POSE * from.vertical + move);
    if (fault->dropped & bit && (!fault->not_after || fault->not_after & last) &&
        (!fault->where.set ||
         (within(from.row, fault->where.from_row, fault->where.to_row, board->side) &&
          within(from.col, fault->where.from_col, fault->where.to_col, board->side))))
        return false;
    if (fault->pivots && TURNS & bit &&
        (!!(ABOUT_SECOND & bit) != from.flipped) == (fault->pivots == TAIL_PIVOT))
        return false;
    if (fault->right_borders & bit && !is_on_board(board, mutant_target(fault, board, from, move)))
        return false;
    if (fault->fussy & bit &&
        !is_free(fault, board, beside(from, also_for(fault, move, true)), false))
        return false;
    if (fault->misplaced & bit && fault->landing_needs != NEEDS_NOTHING &&
        !fits(fault, board, mutant_target(fault, board, from, move),
              fault->landing_needs == NEEDS_BOARD))
        return false;
    const offset *cells = shapes[move].cells;
    const bool landing = is_free(fault, board, beside(from, cells[0]), fault->untested[0] & bit);
    if ((move <= BACKWARD && !fault->tests_both) || landing == !!(fault->either & bit))
        return landing;
    return is_free(fault, board, beside(from, cells[1]), fault->untested[1] & bit);
}

bool mutant_at_goal(const mutant *fault, int side, stance at)
{
    const int down = side - 1 - at.row - at.vertical, across = side - 1 - at.col - !at.vertical;
    const bool there = (down == 0 && across == 0) || (at.row == side - 1 && at.col == side - 1);
    switch (fault->goal) {
    case GOAL_FLAT_ONLY:
        return there && !at.vertical;
    case GOAL_UPRIGHT_ONLY:
        return there && at.vertical;
    case GOAL_HEAD_ONLY:
        return there && !at.flipped;
    case GOAL_TAIL_ONLY:
        return there && at.flipped;
    case GOAL_EITHER_ANCHOR:
        return at.row + at.col == 2 * side - 3;
    case GOAL_LAST_ROW:
        return down == 0;
    case GOAL_LAST_COLUMN:
        return across == 0;
    case GOAL_BESIDE:
        return down + across == 1;
    case GOAL_LAST_LINE:
        return down == 0 || across == 0;
    case GOAL_INNER:
        return (down == 1 && across == 1) || (at.row == side - 2 && at.col == side - 2);
    default:
        return there;
    }
}
