#include "moves.h"

/* For a flat robot: the new anchor, the cell landed on, and the other cell that must be free. */
static const struct {
    offset to, cells[2];
    bool turns, flips;
} shapes[MOVES_A_POSE] = {
    [FORWARD] = {{0, 1}, {{0, 2}, {0, 2}}, false, false},
    [BACKWARD] = {{0, -1}, {{0, -1}, {0, -1}}, false, false},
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

stance mutant_target(const mutant *fault, const puzzle *board, stance from, int move)
{
    offset by = move == LEAP ? fault->also : shapes[move].to;
    if (move != LEAP && fault->misplaced >> (MOVES_A_POSE * from.vertical + move) & 1)
        by = (offset){by.row + fault->also.row, by.col + fault->also.col};
    const offset anchor = beside(from, by);
    stance to = {anchor.row, anchor.col,
                 from.vertical != (move == LEAP ? fault->leap_turns : shapes[move].turns),
                 from.flipped != (move != LEAP && shapes[move].flips)};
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
    if (fault->fussy & bit && !is_free(fault, board, beside(from, fault->also), false))
        return false;
    if (fault->misplaced & bit &&
        !fits(fault, board, mutant_target(fault, board, from, move), true))
        return false;
    const offset *cells = shapes[move].cells;
    const bool landing = is_free(fault, board, beside(from, cells[0]), fault->untested[0] & bit);
    if (move <= BACKWARD || landing == !!(fault->either & bit))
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
    default:
        return there;
    }
}
