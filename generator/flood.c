#include "flood.h"

#include <stdlib.h>

/* 64 cells of one row, a bit for each. */
typedef struct flood_word {
    uint64_t free;
    uint64_t turns;           /* cells of a free 2x2 block */
    uint64_t flat, upright;   /* cells that the robot has covered in that orientation */
    struct flood_word *below; /* on the stack of words to visit; NULL if it is not on the stack */
} word;

struct pivot_flood {
    int rows, cols;
    int stride; /* a word of walls ends each row, and a row of walls lies above and below */
    word words[];
};

pivot_flood *pivot_flood_new(int rows, int cols)
{
    const int stride = (cols + 63) / 64 + 1;
    pivot_flood *flood = calloc(1, sizeof *flood + sizeof(word) * (rows + 2) * stride);
    if (flood) {
        flood->rows = rows;
        flood->cols = cols;
        flood->stride = stride;
    }
    return flood;
}

static word *row_words(pivot_flood *flood, int row)
{
    return flood->words + (row + 1) * flood->stride;
}

static void load(pivot_flood *flood, const pivot_board *board)
{
    const int stride = flood->stride;
    for (int row = 0; row < flood->rows; row++) {
        const uint64_t *bits = pivot_board_row(board, row);
        word *here = row_words(flood, row), *above = here - stride;
        for (int i = 0; i + 1 < stride; i++)
            here[i] = (word){.free = bits[i]};
        uint64_t before = 0; /* the columns of the word before that are free in both rows */
        for (int i = 0; i + 1 < stride; i++) {
            const uint64_t both = here[i].free & above[i].free;
            const uint64_t after = here[i + 1].free & above[i + 1].free;
            here[i].turns = both & (both << 1 | before >> 63 | both >> 1 | after << 63);
            above[i].turns |= here[i].turns;
            before = both;
        }
    }
}

/* The runs of set bits in `free` that hold a bit of `seeds`. */
static uint64_t fill_runs(uint64_t seeds, uint64_t free)
{
    seeds |= ((free + seeds) ^ free) & free; /* the carry runs towards the high bits */
    for (int shift = 1; shift < 64; shift *= 2) {
        seeds |= seeds >> shift & free;
        free &= free >> shift;
    }
    return seeds;
}

/* Adds cells to one of a word's two sets. Returns the stack, with the word on it if any is new. */
static word *spread(word *top, word *to, uint64_t *set, uint64_t cells)
{
    cells &= to->free & ~*set;
    if (!cells)
        return top;
    *set |= cells;
    if (to->below)
        return top;
    to->below = top;
    return to;
}

bool pivot_flood_solvable(pivot_flood *flood, const pivot_board *board)
{
    load(flood, board);
    const int stride = flood->stride;
    const word *goal = row_words(flood, flood->rows - 1) + stride - 2;
    const uint64_t goal_bit = UINT64_C(1) << (flood->cols - 1) % 64;
    word *bottom = flood->words, *start = row_words(flood, 0);
    for (word *top = spread(bottom, start, &start->flat, 1); top != bottom;) {
        word *at = top;
        top = at->below;
        at->below = NULL;
        const uint64_t flat = fill_runs(at->flat | (at->upright & at->turns), at->free);
        const uint64_t upright = at->upright | (flat & at->turns);
        if (at == goal && ((flat | upright) & goal_bit))
            return true;
        at->flat = flat;
        at->upright = upright;
        /* The last to be added is visited first, so the flood heads for the goal. */
        top = spread(top, at - stride, &at[-stride].upright, upright);
        top = spread(top, at - 1, &at[-1].flat, flat << 63);
        top = spread(top, at + 1, &at[1].flat, flat >> 63);
        top = spread(top, at + stride, &at[stride].upright, upright);
    }
    return false;
}
