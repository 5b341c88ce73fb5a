/* A move takes the robot's first cell (its top or left one) to the next diagonal of the board, or
 * keeps it on its diagonal, or takes it one back: it wastes 0, 1 or 2 moves. The goal's two poses
 * are the only ones on the last diagonal. So the poses are searched in the order of the moves
 * wasted, which on an open board visits few of them. */
#include "search.h"

#include <stdlib.h>
#include <string.h>

enum { STACKS = 3 }; /* for the poses at the current waste, and at the next two */

/* The bits of a pose's byte: one for each stack that it has been in, and this one. */
enum { DONE = 1 << STACKS, ALL_BITS = 2 * DONE - 1 };

/* A pose is twice its first cell, plus one if the robot is upright. */
struct pivot_search {
    int rows, cols;
    int stride; /* walls end each row, and a row of walls lies above and below */
    size_t poses;
    uint8_t *is_free, *marks; /* by cell and by pose; in the same allocation, after the stacks */
    int stacks[];
};

typedef struct {
    int *bottom, *top;
    uint8_t bit;
} stack;

pivot_search *pivot_search_new(int rows, int cols)
{
    const int stride = cols / 8 * 8 + 8;
    const size_t cells = (size_t)(rows + 2) * stride, poses = 2 * cells;
    pivot_search *search = malloc(sizeof *search + STACKS * poses * sizeof(int) + cells + poses);
    if (!search)
        return NULL;
    uint8_t *bytes = (uint8_t *)(search->stacks + STACKS * poses);
    *search = (pivot_search){rows, cols, stride, poses, .is_free = bytes, .marks = bytes + cells};
    memset(search->is_free, 0, cells);
    return search;
}

static void load(pivot_search *search, const pivot_board *board)
{
    uint8_t four_cells[16][4];
    for (int bits = 0; bits < 16; bits++)
        for (int i = 0; i < 4; i++)
            four_cells[bits][i] = bits >> i & 1;
    const int cols = search->cols;
    for (int row = 0; row < search->rows; row++) {
        const uint64_t *bits = pivot_board_row(board, row);
        uint8_t *cells = search->is_free + (row + 1) * search->stride;
        for (int col = 0; col < cols; col += 4)
            memcpy(cells + col, four_cells[bits[col / 64] >> col % 64 & 15], 4);
    }
    memset(search->marks, 0, search->poses);
}

static inline void push(uint8_t *marks, stack *to, int cell, bool upright)
{
    const int pose = 2 * cell + upright;
    if (!(marks[pose] & to->bit)) {
        marks[pose] |= to->bit;
        *to->top++ = pose;
    }
}

/* Pushes every pose one move away, on the stack for what that move wastes. `along` steps from the
 * robot's first cell to its second, and `across` steps to its side. */
static inline __attribute__((always_inline)) void expand(const uint8_t *is_free, uint8_t *marks,
                                                         stack wastes[STACKS], int cell,
                                                         bool upright, int along, int across)
{
    if (is_free[cell - along])
        push(marks, &wastes[2], cell - along, upright);
    if (is_free[cell - across] & is_free[cell - across + along]) {
        push(marks, &wastes[2], cell - across, upright);
        push(marks, &wastes[2], cell - across, !upright);
        push(marks, &wastes[1], cell - across + along, !upright);
    }
    if (is_free[cell + 2 * along])
        push(marks, &wastes[0], cell + along, upright);
    if (is_free[cell + across] & is_free[cell + across + along]) {
        push(marks, &wastes[1], cell, !upright);
        push(marks, &wastes[0], cell + across, upright);
        push(marks, &wastes[0], cell + along, !upright);
    }
}

int pivot_search_moves(pivot_search *search, const pivot_board *board)
{
    load(search, board);
    const uint8_t *is_free = search->is_free;
    uint8_t *marks = search->marks;
    const int stride = search->stride, goal = search->rows * stride + search->cols - 1;
    stack wastes[STACKS];
    for (int i = 0; i < STACKS; i++) {
        int *bottom = search->stacks + i * search->poses;
        wastes[i] = (stack){bottom, bottom, (uint8_t)(1 << i)};
    }
    push(marks, &wastes[0], stride, false);
    for (int wasted = 0, empty = 0; empty < STACKS; wasted++) {
        empty = wastes[0].top == wastes[0].bottom ? empty + 1 : 0;
        while (wastes[0].top > wastes[0].bottom) {
            const int pose = *--wastes[0].top;
            if (marks[pose] & DONE)
                continue;
            if (pose == 2 * (goal - 1) || pose == 2 * (goal - stride) + 1)
                return search->rows + search->cols - 3 + wasted;
            marks[pose] = ALL_BITS;
            if (pose & 1)
                expand(is_free, marks, wastes, pose >> 1, true, stride, 1);
            else
                expand(is_free, marks, wastes, pose >> 1, false, 1, stride);
        }
        const stack used = wastes[0];
        wastes[0] = wastes[1];
        wastes[1] = wastes[2];
        wastes[2] = used;
    }
    return -1;
}
