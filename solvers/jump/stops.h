/* A stop is an arrival at a free 2x2 block. This file has the jumps from one stop to the next. */
#ifndef PIVOT_JUMP_STOPS_H
#define PIVOT_JUMP_STOPS_H

#include "jump/scan.h"

/* The fields of a label, which share a word so that a jump is one addition:
 *
 *   distance   of the block's nearest poses; its others are one move further
 *   nearest    those poses, a bit for each side; none if the jump found no block
 *   direction  of the jump
 *   source     the pose from which the jump began: the front one for a run, a side one for a rail
 *   parent     the index of the stop at which it began */
enum { NEAREST = 32, DIRECTION = 36, SOURCE = 38, PARENT = 40 };
#define FIELD(name, value) ((uint64_t)(value) << (name))

enum { ALL_POSES = (1 << DIRECTIONS) - 1 };

typedef struct {
    position block;
    uint64_t label;
} stop;

INLINE uint32_t distance_of(stop s)
{
    return (uint32_t)s.label;
}

INLINE size_t nearest_of(stop s)
{
    return s.label >> NEAREST & ALL_POSES;
}

INLINE size_t direction_of(stop s)
{
    return s.label >> DIRECTION & 3;
}

INLINE uint32_t distance_to(stop s, size_t side)
{
    return distance_of(s) + (~nearest_of(s) >> side & 1);
}

/* The side of a block that lies along a direction: the top or left one, or else the other. */
INLINE size_t side_along(size_t direction, size_t other)
{
    return ((direction & DOWN) ^ UP) - other;
}

/* A run goes along a corridor two cells wide. The front pose crosses it sideways, and is the back
 * pose of each block that it comes to, so the first step is free if that pose is among the nearest.
 * If it is not, a side pose that is slides along level with it. */
#define AFTER_RUN(way, nearest)                                                      \
    (FIELD(SOURCE, way) + FIELD(DIRECTION, way) + FIELD(NEAREST, 1 << ((way) ^ 1)) + \
     ((nearest) >> (way)&1 ? UINT64_MAX : FIELD(NEAREST, (nearest) & ((way) < DOWN ? 12 : 3))))
#define AFTER_RUNS(n)                                                                 \
    {                                                                                 \
        AFTER_RUN(RIGHT, n), AFTER_RUN(LEFT, n), AFTER_RUN(DOWN, n), AFTER_RUN(UP, n) \
    }
#define AFTER_RUNS_4(n) AFTER_RUNS(n), AFTER_RUNS((n) + 1), AFTER_RUNS((n) + 2), AFTER_RUNS((n) + 3)
static const uint64_t after_run[ALL_POSES + 1][DIRECTIONS] = {AFTER_RUNS_4(0), AFTER_RUNS_4(4),
                                                              AFTER_RUNS_4(8), AFTER_RUNS_4(12)};

INLINE stop run(const jump_maps *m, stop from, size_t index, size_t direction, size_t steps)
{
    const uint64_t label = FIELD(PARENT, index) + distance_of(from);
    return (stop){from.block + steps * m->step[direction],
                  label + after_run[nearest_of(from)][direction] + steps};
}

/* Slides a pose along its own axis by at least one step, until it is part of a free block or does
 * not fit. If it is part of two blocks, either will do, since a run leads from each to the other.
 */
INLINE stop slide(const jump_maps *m, position pose, size_t direction, uint64_t label)
{
    const rail_end end = rail_end_of(m, pose, direction);
    const size_t steps = end.steps, in_here = end.is_first, found = in_here | end.is_second;
    const position here = pose + steps * m->step[direction];
    const position before = here + m->step[side_along(direction, 0)];
    return (stop){select_by(in_here, here, before),
                  label + steps + FIELD(DIRECTION, direction) +
                      FIELD(NEAREST, found << side_along(direction, !in_here))};
}

/* The same from the start or a goal pose, which may be part of a block already. */
INLINE stop first_stop(const jump_maps *m, position pose, size_t direction)
{
    return slide(m, pose - m->step[direction], direction, UINT64_MAX);
}

/* A rail is a passage one cell wide, in line with one side of the block. */
INLINE stop ride(const jump_maps *m, stop from, size_t index, size_t direction, size_t other)
{
    const size_t side = side_along(direction, other);
    return slide(m, from.block + (m->step[side] & -other), direction,
                 FIELD(PARENT, index) + FIELD(SOURCE, side) + distance_to(from, side));
}

/* The free cells around a stop, but for the way back. */
typedef struct {
    size_t on, turn; /* the stop's direction, and the first of the two at right angles to it */
    size_t ahead;    /* two bits: both for a run, and one for a rail */
    size_t sides;    /* the same for `turn`, and above them for its opposite */
} exits;

enum { ONLY_TURN = 3, ONLY_OPPOSITE = ONLY_TURN << 2 };

INLINE exits exits_of(const jump_maps *m, position block, size_t on)
{
    const size_t turn = (on & DOWN) ^ DOWN, along = bit_of(block, on);
    return (exits){on, turn, cells_ahead(m, bit_of(block, turn), on),
                   cells_ahead(m, along, turn) | cells_ahead(m, along, turn + 1) << 2};
}

/* Whether a corridor that is two cells wide turns here, or forks to both sides, or ends. */
INLINE bool only_turns(exits e)
{
    return !(e.ahead | ((e.sides ^ e.sides >> 1) & 5));
}

INLINE stop run_forward(const jump_maps *m, stop from, size_t index, size_t turn)
{
    return run(m, from, index, turn, steps_forward(m->map[RUN_STOPS], bit_of(from.block, turn)));
}

INLINE stop run_backward(const jump_maps *m, stop from, size_t index, size_t turn)
{
    return run(m, from, index, turn + 1,
               steps_backward(m->map[RUN_STOPS], bit_of(from.block, turn)));
}

/* Appends the stops that follow stop number `index`, and returns the new end. It writes three at
 * most, since the way back can improve nothing. */
INLINE stop *jump_from(const jump_maps *m, stop from, size_t index, exits e, stop *end)
{
    /* Most stops in a wide corridor are corners. Which way one turns is anyone's guess, so both
     * runs are made, and no branch asks. */
    if (only_turns(e)) {
        *end = run_forward(m, from, index, e.turn);
        end += e.sides & 1;
        *end = run_backward(m, from, index, e.turn);
        return end + (e.sides >> 3);
    }

    for (size_t left = e.sides << 2 * e.turn | e.ahead << 2 * e.on; left;) {
        const size_t direction = __builtin_ctzll(left) / 2, cells = left >> 2 * direction & 3;
        left ^= cells << 2 * direction;
        const stop to = cells == 3
                            ? run(m, from, index, direction, run_steps(m, from.block, direction))
                            : ride(m, from, index, direction, cells >> 1);
        *end = to;
        end += nearest_of(to) != 0;
    }
    return end;
}

/* If stop number `index` is a corner, replaces `at` with the stop that follows it, and returns the
 * direction of that. Otherwise it returns DIRECTIONS. */
INLINE size_t round_corner(const jump_maps *m, stop *at, size_t index, size_t on)
{
    const exits e = exits_of(m, at->block, on);
    if (!e.ahead && e.sides == ONLY_TURN) {
        *at = run_forward(m, *at, index, e.turn);
        return e.turn;
    }
    if (!e.ahead && e.sides == ONLY_OPPOSITE) {
        *at = run_backward(m, *at, index, e.turn);
        return e.turn + 1;
    }
    return DIRECTIONS;
}

#endif
