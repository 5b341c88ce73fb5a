/* Sorts the mutants by their cause. */
#include "explain/cause/cause.h"

static cause of_cell_tests(const mutant *f)
{
    const unsigned untested = f->untested[0] | f->untested[1];
    if (f->cell_slip && f->unsorted) /* the tail may be either cell of the robot */
        return (cause){CAUSE_WRONG_LANDING,
                       f->misplaced | (f->misplaced & ABOUT_FIRST) << 1 |
                           (f->misplaced & ABOUT_SECOND) >> 1,
                       0};
    if (f->misplaced)
        return (cause){CAUSE_WRONG_LANDING, f->misplaced, 0};
    if (f->fussy)
        return (cause){untested ? CAUSE_WRONG_CELL : CAUSE_EXTRA_TEST, f->fussy, 0};
    if (f->either)
        return (cause){CAUSE_EITHER_CELL, f->either, 0};
    if (f->untested[0] || untested & ~TURNS)
        return (cause){CAUSE_UNTESTED_CELL, untested, 0};
    return (cause){untested ? CAUSE_NO_DIAGONAL : CAUSE_NONE, untested, 0};
}

static cause_kind of_borders(const mutant *f)
{
    for (int side = 0; side < BORDERS; side++) {
        const border_fault border = f->borders[side];
        if (border == BORDER_TIGHT)
            return CAUSE_TIGHT_BOUND;
        if (border == BORDER_NEGATIVE && side <= LEFT)
            return CAUSE_NEGATIVE_INDEX;
        if (border)
            return CAUSE_LEAVES_BOARD;
    }
    return CAUSE_NONE;
}

static cause_kind of_visited_set(const mutant *f)
{
    if (f->marks.test)
        return f->marks.tested_only ? CAUSE_NO_ORIENTATION : CAUSE_CELL_MARKS;
    if (f->trail)
        return f->trail >= TRAIL_ANY ? CAUSE_CELL_MARKS : CAUSE_OWN_TRAIL;
    if (f->marks_before_test)
        return CAUSE_MARKS_EARLY;
    if (f->key == KEY_DIGITS)
        return CAUSE_JOINED_KEY;
    if (f->key == KEY_FIELDS && (f->a == 125 || f->a == 345))
        return CAUSE_ONE_END_KEY;
    /* One row and one column, or three coordinates: part of the orientation is lost. */
    if (f->key == KEY_FIELDS && f->a % 10 != 5 && f->a != 13 && f->a != 24 && f->a < 100)
        return CAUSE_NO_ORIENTATION;
    return f->key ? CAUSE_KEY_COLLISION : CAUSE_NONE;
}

static cause_kind of_ends(const mutant *f)
{
    if (f->transposed)
        return CAUSE_TRANSPOSED;
    if (f->starts_upright || f->starts_both || f->starts_ahead)
        return CAUSE_START;
    if (f->goal == GOAL_HEAD_ONLY || f->goal == GOAL_TAIL_ONLY)
        return CAUSE_GOAL_ONE_END;
    return !f->goal                ? CAUSE_NONE
           : f->goal <= GOAL_LATER ? CAUSE_GOAL_ORIENTATION
                                   : CAUSE_GOAL_PLACE;
}

static cause_kind of_search(const mutant *f)
{
    if (f->max_moves || f->moves_modulus || f->max_turns)
        return CAUSE_SMALL_COUNTER;
    if (f->max_pushes || f->ring || f->max_waiting)
        return CAUSE_SMALL_QUEUE;
    if (f->max_side || f->bad_side)
        return CAUSE_SMALL_ARRAY;
    if (f->max_detour || f->max_retreat)
        return CAUSE_PRUNING;
    if (f->skips.after)
        return f->skips.after == AFTER_SEEN ? CAUSE_SKIP_IF_SEEN : CAUSE_SKIP;
    if (f->pivots)
        return CAUSE_ONE_PIVOT;
    if (f->leaps)
        return CAUSE_EXTRA_MOVE;
    return f->order ? CAUSE_SEARCH_ORDER : CAUSE_NONE;
}

cause cause_of(const mutant *f)
{
    if (f->harmless)
        return (cause){0};
    if (f->dropped)
        return (cause){f->where.set   ? CAUSE_MOVE_LOST_IN_PLACES
                       : f->not_after ? CAUSE_MOVE_AFTER_MOVE
                                      : CAUSE_MISSING_MOVE,
                       f->dropped, 0};
    if (f->costly || f->gratis)
        return (cause){CAUSE_COST, f->costly | f->gratis, f->costly ? 1 : -1};
    if (f->counts_poses || f->counts_siblings)
        return (cause){.kind = CAUSE_COUNTS_POSES};
    if (f->miscount)
        return (cause){CAUSE_MISCOUNT, 0, f->miscount};
    const cause tests = of_cell_tests(f);
    if (tests.kind)
        return tests;
    const cause_kind kinds[] = {of_borders(f), of_visited_set(f), of_ends(f), of_search(f)};
    size_t first = 0;
    while (first < 3 && !kinds[first])
        first++;
    return (cause){kinds[first], 0, kinds[first] == CAUSE_GOAL_ORIENTATION ? (int)f->goal : 0};
}

/* With the orientations of the moves, but not the single moves. */
static unsigned all_turns_of(unsigned moves)
{
    return TURNS & ((moves & FLAT ? FLAT : 0) | (moves & UPRIGHT ? UPRIGHT : 0));
}

cause cause_widened(cause c)
{
    switch (c.kind) {
    case CAUSE_NO_DIAGONAL:
    case CAUSE_UNTESTED_CELL:
    case CAUSE_EITHER_CELL:
    case CAUSE_WRONG_CELL:
    case CAUSE_EXTRA_TEST:
    case CAUSE_WRONG_LANDING:
    case CAUSE_SOME_TURN:
        if (c.moves & ~TURNS)
            return (cause){.kind = CAUSE_SOME_CELL_TEST};
        return (cause){CAUSE_SOME_TURN, all_turns_of(c.moves), 0};
    case CAUSE_NEGATIVE_INDEX:
    case CAUSE_LEAVES_BOARD:
        return (cause){.kind = CAUSE_SOME_BORDER};
    case CAUSE_NO_ORIENTATION:
    case CAUSE_ONE_END_KEY:
    case CAUSE_CELL_MARKS:
    case CAUSE_JOINED_KEY:
    case CAUSE_KEY_COLLISION:
    case CAUSE_MARKS_EARLY:
    case CAUSE_OWN_TRAIL:
        return (cause){.kind = CAUSE_SOME_VISITED};
    case CAUSE_SKIP_IF_SEEN:
    case CAUSE_SKIP:
        return (cause){.kind = CAUSE_SOME_SKIP};
    case CAUSE_GOAL_ORIENTATION:
    case CAUSE_GOAL_ONE_END:
    case CAUSE_GOAL_PLACE:
        return (cause){.kind = CAUSE_SOME_GOAL};
    default:
        return c.kind > CAUSE_SOME_TURN ? c : (cause){0};
    }
}

cause cause_shared(cause a, cause b)
{
    if (a.kind != b.kind)
        a = cause_widened(a), b = cause_widened(b);
    if (a.kind != b.kind)
        return (cause){0};
    /* A missing move is named only if both lack it. Other moves are named as places to look. */
    const unsigned moves = a.kind == CAUSE_MISSING_MOVE ? a.moves & b.moves : a.moves | b.moves;
    return (cause){a.kind, moves, a.number == b.number ? a.number : 0};
}
