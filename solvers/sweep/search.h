/* The sweep that never gives up: a layer at a time, over only the rows that can change. */
#ifndef PIVOT_SWEEP_SEARCH_H
#define PIVOT_SWEEP_SEARCH_H

#include "sweep/trace.h"

/* A bit for each row, and a word of zeros after the last. */
typedef struct {
    uint64_t bits[PIVOT_MAX_SIDE / 64 + 1];
} sweep_row_set;

INLINE void sweep_row_set_add(sweep_row_set *set, unsigned row)
{
    set->bits[row / 64] |= UINT64_C(1) << row % 64;
}

/* Runs a layer over the open rows that can change, and notes in `grown` those that do. A move
 * that is charged for stays in its row or goes one up. False if no row was due. */
INLINE bool sweep_pass(sweep s, int depth, int layer, sweep_row_set *grown,
                       const sweep_row_set *grown_last)
{
    sweep_above above;
    bool any = false;
    int row = 0;
    for (int i = 0; i * 64 < depth; i++) {
        /* `grown` still holds the layer before the last. */
        const uint64_t recent = grown->bits[i] | grown_last->bits[i];
        const uint64_t further = grown->bits[i + 1] | grown_last->bits[i + 1];
        uint64_t due = recent | recent >> 1 | further << 63, grew = 0;
        due |= i > 0 ? grown->bits[i - 1] >> 63 : 0;
        any |= due != 0;
        for (; due; due &= due - 1) {
            const int bit = __builtin_ctzll(due);
            if (row == 0 || row != i * 64 + bit)
                sweep_start_at(s, row = i * 64 + bit, &above);
            if (row == depth)
                break;
            const uint64_t mark = (uint64_t)sweep_advance(s, row++, layer, &above) << bit;
            grew |= mark;
            due |= mark << 1;
        }
        grown->bits[i] = grew;
    }
    return any;
}

INLINE int sweep_search_with(sweep s, pivot_path *path)
{
    sweep_row_set grown[2] = {0}; /* by the last even layer, and the last odd one */
    for (int layer = 0, depth = 0;; layer++) {
        sweep_row_set *now = &grown[layer % 2];
        if (layer > 0 && !sweep_pass(s, depth, layer, now, &grown[1 - layer % 2]))
            return PIVOT_NO_ROUTE;
        sweep_above above;
        sweep_start_at(s, depth, &above);
        const int opened = sweep_open(s, depth, layer, &above);
        if (sweep_at_goal(s, opened))
            return sweep_finish(s, layer, path);
        for (; depth < opened; depth++)
            sweep_row_set_add(now, depth);
    }
}

/* A solve that returns its route. The workspace needs sweep_rows_size bytes. */
static inline int sweep_route(const pivot_board *board, void *workspace, pivot_path *path)
{
    return sweep_search_with(sweep_in(workspace, board, board->words, true), path);
}

/* A solve that does not. With a constant width, what a row hands to the next stays in registers. */
static inline int sweep_distance(const pivot_board *board, void *workspace)
{
    if (board->words == 1)
        return sweep_search_with(sweep_in(workspace, board, 1, false), NULL);
    if (board->words == 2)
        return sweep_search_with(sweep_in(workspace, board, 2, false), NULL);
    return sweep_search_with(sweep_in(workspace, board, board->words, false), NULL);
}

#endif
