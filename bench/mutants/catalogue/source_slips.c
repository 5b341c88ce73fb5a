/* Faults as they look in source code. One line of a solution often serves several moves, so a slip
 * there changes them all. */
#include "mutants/catalogue/catalogue.h"

/* The turns that may share a line of code. */
#define TURN_SETS 0xf0, 0x30, 0xc0, 0x50, 0xa0, 0x90, 0x60, 0x10, 0x20, 0x40, 0x80
#define ORIENTATIONS FLAT | UPRIGHT, FLAT, UPRIGHT

static void add(mutant_list *list, mutant fault)
{
    mutants_add(list, "slip", fault, "slip %zu", list->count);
}

static mutant with_borders(border_fault border, unsigned which)
{
    mutant fault = {0};
    for (int side = 0; side < BORDERS; side++)
        fault.borders[side] = which >> side & 1 ? border : BORDER_RIGHT;
    return fault;
}

enum { NEAR = 1 << TOP | 1 << LEFT, FAR = 1 << BOTTOM | 1 << RIGHT };

void mutants_common(mutant_list *list)
{
    FOR_EACH (which, ORIENTATIONS) {
        FOR_EACH (set, TURN_SETS)
            add(list, FAULT(.dropped = set * 0x101 & which));
        FOR_EACH (set, 0x0c, 0x0a, 0x01, 0x02, 0x04, 0x08, 0xc8, 0x34, 0xca)
            add(list, FAULT(.dropped = set * 0x101 & which));
        add(list, FAULT(.untested = {0, TURNS & which}));
        add(list, FAULT(.either = TURNS & which));
    }
    /* A direction of the board is another move for a flat robot than for an upright one. */
    FOR_EACH (set, CLOCKWISE, TURNS & ~CLOCKWISE, 0x0208, 0x0802, 0x02c8, 0xc802)
        add(list, FAULT(.dropped = set));
    FOR_EACH (goal, GOAL_FLAT_ONLY, GOAL_UPRIGHT_ONLY, GOAL_LAST_LINE, GOAL_INNER)
        add(list, FAULT(.goal = goal));
    FOR_EACH (by, 1, -1)
        add(list, FAULT(.miscount = by));
    FOR_EACH (which, NEAR, 1 << TOP, 1 << LEFT)
        add(list, with_borders(BORDER_NEGATIVE, which));
    add(list, FAULT(.starts_upright = true));
}

/* A solution that holds both cells usually tests both, even one that the robot already covers.
 * That matters once the robot stands on a wall. */
static void add_both_ways(mutant_list *list, mutant fault)
{
    add(list, fault);
    fault.tests_both = true;
    add(list, fault);
}

static void cell_tests(mutant_list *list)
{
    FOR_EACH (which, ORIENTATIONS) {
        FOR_EACH (set, TURN_SETS) {
            const unsigned moves = set * 0x101 & which;
            add(list, FAULT(.untested = {0, moves}));
            add_both_ways(list, FAULT(.untested = {moves}));
            add_both_ways(list, FAULT(.untested = {moves, moves}));
            add_both_ways(list, FAULT(.either = moves));
        }
        FOR_EACH (set, 0x0c, 0x04, 0x08, 0x34, 0xc8, 0xfc) {
            const unsigned moves = set * 0x101 & which;
            const unsigned first = moves & ~ABOUT_SECOND, second = moves & ABOUT_SECOND;
            add_both_ways(list, FAULT(.untested = {first, second}));
            add_both_ways(list, FAULT(.untested = {second, first}));
            add_both_ways(list, FAULT(.either = moves));
        }
        const unsigned on = IN_BOTH(FORWARD) & which, back = IN_BOTH(BACKWARD) & which;
        FOR_EACH (turns, 0, TURNS & which) { /* only one cell of each new pose is tested */
            const unsigned sideways = SIDEWAYS & which, minus = turns & TO_MINUS;
            add(list,
                FAULT(.untested = {on | (turns & ~minus), back | sideways}, .tests_both = true));
            add(list, FAULT(.untested = {back | sideways | minus, on}, .tests_both = true));
            add(list, FAULT(.either = (ALONG | SIDEWAYS | turns) & which, .tests_both = true));
        }
        add_both_ways(list, FAULT(.untested = {on}));
        add_both_ways(list, FAULT(.untested = {back}));
    }
}

/* Calls `with` for each way in which these turns can share the offset. */
static void mirrored(mutant_list *list, mutant fault, unsigned moves, bool is_cell,
                     void (*with)(mutant_list *, mutant))
{
    const bool sides = moves & TO_MINUS && moves & ~TO_MINUS && fault.also.row;
    const bool pivots = moves & ABOUT_FIRST && moves & ABOUT_SECOND && (is_cell || fault.also.col);
    for (int side = 0; side <= sides; side++)
        for (int pivot = 0; pivot <= pivots; pivot++) {
            fault.mirrors_side = side;
            fault.mirrors_pivot = pivot;
            with(list, fault);
        }
}

static void add_landings(mutant_list *list, mutant fault)
{
    fault.landing_needs = NEEDS_NOTHING;
    add_both_ways(list, fault);
    fault.landing_needs = NEEDS_FREE_CELLS;
    add(list, fault);
    fault.untested[0] = fault.misplaced; /* it tests where it lands, and not where it should */
    add(list, fault);
}

static void misplaced_turns(mutant_list *list, unsigned moves)
{
    for (int row = -1; row <= 1; row++)
        for (int col = -1; col <= 2; col++) {
            const offset also = {row, col};
            if (row || col < 0 || col > 1)
                mirrored(list, FAULT(.untested = {0, moves}, .fussy = moves, .also = also), moves,
                         true, add);
            if (col < 2 && (row || col))
                mirrored(list, FAULT(.misplaced = moves, .also = also), moves, false, add_landings);
        }
    if (!(moves & ~TO_MINUS)) /* +1 for -1 */
        add_landings(list, FAULT(.misplaced = moves, .also = {2, 0}));
    FOR_EACH (landing, LANDS_UNTURNED, LANDS_ALONG)
        add_landings(list, FAULT(.misplaced = moves, .landing = landing));
}

static void misplaced_cells(mutant_list *list, unsigned moves)
{
    FOR_EACH (slip, OTHER_CELL_STAYS, OTHER_CELL_STEPS, STEPS_BACK, STEPS_ALONG)
        FOR_EACH (apart, APART_IS_UPRIGHT, APART_IS_FLAT, APART_CANNOT_TURN) {
            if (slip >= STEPS_BACK && apart != APART_IS_UPRIGHT)
                continue; /* the cells stay in one line */
            mutant fault = {.misplaced = moves, .cell_slip = slip, .apart = apart};
            add(list, fault);
            fault.unsorted = true;
            for (fault.head = HEAD_KEPT; fault.head <= HEAD_PIVOT; fault.head++)
                add(list, fault);
        }
}

static void turns(mutant_list *list)
{
    FOR_EACH (which, ORIENTATIONS) {
        FOR_EACH (set, TURN_SETS) {
            misplaced_turns(list, set * 0x101 & which);
            misplaced_cells(list, set * 0x101 & which);
        }
        FOR_EACH (row, -1, 1) /* one cell too many */
            FOR_EACH (col, -1, 0, 1, 2)
                mirrored(list, FAULT(.fussy = TURNS & which, .also = {row, col}), TURNS, true, add);
        FOR_EACH (order, ORDER_QUEUE, ORDER_BEST_FIRST)
            FOR_EACH (set, TURNS & which, SIDEWAYS & which) {
                const bool late = order == ORDER_BEST_FIRST;
                add(list, FAULT(.costly = set, .order = order, .marks_on_pop = late));
                add(list, FAULT(.gratis = set, .order = order, .marks_on_pop = late));
            }
    }
    FOR_EACH (set, CLOCKWISE, TURNS & ~CLOCKWISE) {
        add(list, FAULT(.untested = {0, set}));
        misplaced_turns(list, set);
    }
    add(list, FAULT(.dropped = TURNS, .not_after = TURNS));
}

static void borders(mutant_list *list)
{
    FOR_EACH (right, 0, TURNS, ALONG | SIDEWAYS, ALONG, ALONG | TURNS, SIDEWAYS | TURNS)
        FOR_EACH (which, NEAR, 1 << TOP, 1 << LEFT)
            FOR_EACH (key, KEY_RIGHT, KEY_NEGATIVE) {
                mutant fault = with_borders(BORDER_NEGATIVE, which);
                fault.right_borders = right;
                fault.key = key;
                add(list, fault);
            }
    FOR_EACH (which, NEAR, FAR, NEAR | FAR, 1 << LEFT | 1 << RIGHT, 1 << TOP | 1 << BOTTOM,
              1 << LEFT, 1 << RIGHT)
        FOR_EACH (border, BORDER_OPEN, BORDER_ENDLESS, BORDER_TORUS)
            add(list, with_borders(border, which));
    add(list, with_borders(BORDER_ROW_MAJOR, 1 << LEFT | 1 << RIGHT));
    FOR_EACH (which, 1 << TOP, 1 << LEFT)
        add_both_ways(list, with_borders(BORDER_TIGHT, which));
    /* A bound that is one too tight, in the moves toward it. */
    FOR_EACH (which, ORIENTATIONS) {
        FOR_EACH (set, 0x02c8, 0x02c0, 0x0208, 0x00c0) {
            const unsigned up = set & which, left = (set >> 8 | set << 8) & which;
            if (up)
                add(list, FAULT(.dropped = up, .where = {1, 1, 0, -1, true}));
            if (left)
                add(list, FAULT(.dropped = left, .where = {0, -1, 1, 1, true}));
        }
    }
}

/* The solution keeps a tail and a head, and treats the two differently. */
static void tail_and_head(mutant_list *list)
{
    FOR_EACH (head, HEAD_KEPT, HEAD_MOVED, HEAD_PIVOT) {
        FOR_EACH (unsorted, true, false) {
            FOR_EACH (goal, GOAL_HEAD_ONLY, GOAL_TAIL_ONLY)
                add(list, FAULT(.head = head, .unsorted = unsorted, .goal = goal));
            FOR_EACH (pivots, TAIL_PIVOT, HEAD_PIVOT_ONLY)
                add(list, FAULT(.head = head, .unsorted = unsorted, .pivots = pivots));
        }
        FOR_EACH (fields, 12, 34, 125, 345)
            add(list, FAULT(.head = head, .unsorted = true, .key = KEY_FIELDS, .a = fields));
        FOR_EACH (origin, 0, 1)
            add(list, FAULT(.head = head, .unsorted = true, .key = KEY_DIGITS, .a = 1234,
                            .key_origin = origin));
    }
}

static void visited_sets(mutant_list *list)
{
    FOR_EACH (test, TEST_FIRST, TEST_SECOND)
        FOR_EACH (late, false, true)
            add(list, FAULT(.marks = {.test = test, .table = TABLE_SHARED, .tested_only = true},
                            .marks_on_pop = late, .tests_on_push_only = late));
    FOR_EACH (origin, 0, 1) {
        FOR_EACH (key, KEY_CELL_SUM, KEY_CELL_PRODUCT, KEY_CELL_XOR, KEY_RADIX)
            FOR_EACH (a, 0, 10)
                add(list, FAULT(.key = key, .a = a, .key_origin = origin));
        FOR_EACH (fields, 215, 345, 534, 435)
            add(list, FAULT(.key = KEY_DIGITS, .a = fields, .key_origin = origin));
    }
    FOR_EACH (fields, 13, 24, 123, 124, 134, 234)
        add(list, FAULT(.key = KEY_FIELDS, .a = fields));
    FOR_EACH (trail, TRAIL_OWN, TRAIL_OWN_BOTH)
        add(list, FAULT(.trail = trail, .order = ORDER_EVERY_ROUTE));
}

static void skips(mutant_list *list)
{
    FOR_EACH (right, 0, 1, 2) {
        /* The turns to a side depend on the pose of the slide, or of one or both turns. */
        FOR_EACH (guards, 0x0c, 0xf0, 0x50, 0xa0)
            FOR_EACH (late, false, true)
                add(list, FAULT(.skips = {AFTER_SEEN, {0x34, 0xc8}, guards, 0xf0},
                                .right_orientations = right, .marks_on_pop = late));
        /* A slide depends on whether the opposite one is free. */
        FOR_EACH (after, AFTER_ALLOWED, AFTER_BLOCKED)
            FOR_EACH (move, FORWARD, BACKWARD, SIDE_PLUS, SIDE_MINUS)
                add(list, FAULT(.skips = {after, {0x0f}, 1 << move, 1 << (move ^ 1)},
                                .right_orientations = right));
        /* The moves to one side depend on whether the other side is free. */
        FOR_EACH (after, AFTER_ALLOWED, AFTER_BLOCKED)
            FOR_EACH (moves, 0xfc, 0xf0) {
                add(list, FAULT(.skips = {after, {0xfc}, 0x04, moves & 0xc8},
                                .right_orientations = right));
                add(list, FAULT(.skips = {after, {0xfc}, 0x08, moves & 0x34},
                                .right_orientations = right));
            }
    }
}

void mutants_variants(mutant_list *list)
{
    cell_tests(list);
    turns(list);
    borders(list);
    tail_and_head(list);
    visited_sets(list);
    skips(list);
    add_both_ways(list, FAULT(.starts_ahead = true));
    add(list, FAULT(.starts_upright = true, .tests_both = true));
    add(list, FAULT(.starts_both = true, .tests_both = true));
    add(list, FAULT(.transposed = true, .tests_both = true));
    add(list, FAULT(.counts_siblings = true));
    add(list, FAULT(.order = ORDER_STACK, .marks_on_pop = true));
    FOR_EACH (late, false, true)
        add(list, FAULT(.order = ORDER_STACK, .marks_on_pop = late, .unsorted = true));
    FOR_EACH (by, 0, 1) {
        add(list, FAULT(.counts_poses = true, .miscount = by));
        FOR_EACH (head, HEAD_KEPT, HEAD_MOVED)
            add(list, FAULT(.counts_poses = true, .miscount = by, .unsorted = true, .head = head));

        add(list, FAULT(.miscount = by ? 2 : -2));
    }
}
