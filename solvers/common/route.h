/* What every solver but the oracle shares: the table of moves, and writing the path. */
#ifndef PIVOT_COMMON_ROUTE_H
#define PIVOT_COMMON_ROUTE_H

#include <pivot/solver.h>

#include <limits.h>
#include <string.h>

/* What a search with a work limit returns when it reaches that limit. No solver returns it. */
enum { GAVE_UP = INT_MIN };

/* What a move adds to the anchor's row and column, and to `vertical`. */
typedef struct {
    int8_t row, col, turn;
} move;

enum { MOVES_PER_POSE = 8 };

/* The moves of a flat robot, then those of an upright one. Each pose has two slides along its own
 * axis, and three moves within the 2x2 block on either side of it. */
static const move move_table[2 * MOVES_PER_POSE] = {
    {0, 1, 0},  {0, -1, 0},               /* right, left */
    {-1, 0, 0}, {-1, 0, 1},  {-1, 1, 1},  /* the block above */
    {1, 0, 0},  {0, 0, 1},   {0, 1, 1},   /* the block below */
    {1, 0, 0},  {-1, 0, 0},               /* down, up */
    {0, -1, 0}, {0, -1, -1}, {1, -1, -1}, /* the block to the left */
    {0, 1, 0},  {0, 0, -1},  {1, 0, -1},  /* the block to the right */
};

static inline pivot_pose pose_after(pivot_pose from, move m)
{
    return (pivot_pose){(int16_t)(from.row + m.row), (int16_t)(from.col + m.col),
                        from.vertical + m.turn};
}

/* Every solve's first step: until a route is found, the path is empty. */
static inline void path_clear(pivot_path *path)
{
    if (path)
        path->length = 0;
}

/* Sets the length for a route of this many moves. False if the buffer cannot hold it. */
static inline bool path_claim(pivot_path *path, int moves)
{
    if (path->capacity <= (size_t)moves)
        return false;
    path->length = (size_t)moves + 1;
    return true;
}

/* A pose as the top six bytes of a word, so that a move is one addition and a pose one store. */
typedef uint64_t packed_pose;
_Static_assert(sizeof(pivot_pose) == 6 && offsetof(pivot_pose, vertical) == 4, "see packed_pose");

#define ONE_ROW (UINT64_C(1) << 16)
#define ONE_COL (UINT64_C(1) << 32)
#define TURNED (UINT64_C(1) << 48)

/* The row and the column may be negative, which gives a move to add to a pose. */
static inline packed_pose pose_pack(int64_t row, int64_t col, uint64_t vertical)
{
    return ((uint64_t)row << 16) + ((uint64_t)col << 32) + (vertical << 48);
}

static inline pivot_pose pose_unpack(packed_pose pose)
{
    return (pivot_pose){(int16_t)(pose >> 16), (int16_t)(pose >> 32), pose >> 48 & 1};
}

/* For a route that is written from its end: this overwrites part of the pose before `to`. */
static inline void pose_store_backwards(pivot_pose *to, packed_pose pose)
{
    memcpy((char *)(to + 1) - sizeof pose, &pose, sizeof pose);
}

#endif
