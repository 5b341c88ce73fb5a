/* Several layers of detour cost in one pass: the steps of sweep/rows.h, with a layer in each lane.
 *
 * A row of a layer needs the row below it in the layer before. So the layers go down the board in
 * echelon, each a row behind the last. With four lanes, at step t of the pass that begins at k:
 *
 *   lane   0      1      2      3    | 0 and 1 of the last pass, at its step t + 4
 *   layer  k + 3  k + 2  k + 1  k    | k - 1  k - 2
 *   row    t - 3  t - 2  t - 1  t    | t + 1  t + 2
 *
 * Moving the lanes along by one or two then gives every layer what it needs of the two before. */
#ifndef PIVOT_SWEEP_STACK_H
#define PIVOT_SWEEP_STACK_H

#include "simd/lanes.h"
#include "sweep/rows.h"

#include <string.h>

/* Most boards that suit a sweep need few layers, so eight lanes would mostly idle. */
#if VECTOR_BITS == 128
enum { STACK_LAYERS = 2 };
#define STACK_FROM(i) (i), (i) + 1
#else
enum { STACK_LAYERS = 4 };
#define STACK_FROM(i) (i), (i) + 1, (i) + 2, (i) + 3
#endif

enum {
    STACK_MAX_LAYERS = 4,
    STACK_LEAD = 2,   /* empty steps before the first */
    STACK_BATCH = 16, /* rows of `fits` that are made at a time */
};

typedef uint64_t layers __attribute__((vector_size(STACK_LAYERS * 8)));

/* For each lane, the layer n before it. `old` is the same set in the last pass. */
#ifdef __clang__
#define STACK_BEFORE(now, old, n) __builtin_shufflevector(now, old, STACK_FROM(n))
#else
#define STACK_BEFORE(now, old, n) __builtin_shuffle(now, old, (layers){STACK_FROM(n)})
#endif

/* What one step reached in 64 columns. */
typedef struct {
    layers flat, upright, block;
} stack_word;

enum { FITS_FLAT, FITS_UPRIGHT, FITS_BLOCK, FITS_KINDS };

typedef struct {
    const pivot_board *board;
    stack_word *steps; /* `words` for each step */
    uint64_t *fits;    /* a column of `height` rows for each word and kind, walled at both ends */
    int words, height;
    int fitted; /* rows of `fits` made so far */
    int length; /* steps in the last pass */
} stack;

static inline int stack_height(int rows)
{
    return STACK_LEAD + rows + 2 * STACK_MAX_LAYERS;
}

static inline size_t stack_workspace_size(int rows, int cols)
{
    const size_t words = (size_t)stack_height(rows) * ((cols + 63) / 64);
    return words * (3 * STACK_MAX_LAYERS + FITS_KINDS) * sizeof(uint64_t);
}

INLINE stack_word *stack_step_at(const stack *s, int step)
{
    return s->steps + (ptrdiff_t)step * s->words;
}

INLINE uint64_t *stack_fits_at(const stack *s, int kind, int w, int row)
{
    return s->fits + (ptrdiff_t)(w * FITS_KINDS + kind) * s->height + row;
}

INLINE void stack_clear_steps(const stack *s, int first, int count)
{
#pragma GCC unroll 8
    for (int i = 0; i < count * s->words; i++) {
        stack_word *word = stack_step_at(s, first) + i;
        word->flat = word->upright = word->block = (layers){0};
    }
}

INLINE stack stack_in(void *workspace, const pivot_board *board, int words)
{
    const int height = stack_height(board->rows);
    stack_word *steps = workspace;
    const stack s = {.board = board,
                     .steps = steps + (ptrdiff_t)STACK_LEAD * words,
                     .fits = (uint64_t *)(steps + (ptrdiff_t)height * words) + STACK_LAYERS,
                     .words = words,
                     .height = height};
    stack_clear_steps(&s, -STACK_LEAD, STACK_LEAD);
    for (int w = 0; w < words; w++)
        for (int kind = 0; kind < FITS_KINDS; kind++) {
            memset(stack_fits_at(&s, kind, w, -STACK_LAYERS), 0, sizeof(layers));
            memset(stack_fits_at(&s, kind, w, board->rows), 0, sizeof(layers));
        }
    return s;
}

/* Makes the next rows of `fits`. A search that ends near the top never pays for the rest. */
INLINE void stack_fit_more(stack *s)
{
    const int first = s->fitted, rows = s->board->rows;
    s->fitted = first + STACK_BATCH < rows ? first + STACK_BATCH : rows;
    for (int w = 0; w < s->words; w++) {
        const uint64_t *cells = board_row(s->board, first);
        uint64_t flat = sweep_flat_fits(cells, w, s->words);
        for (int row = first; row < s->fitted; row++, cells += s->words) {
            const uint64_t flat_below = sweep_flat_fits(cells + s->words, w, s->words);
            *stack_fits_at(s, FITS_UPRIGHT, w, row) = cells[w] & cells[w + s->words];
            *stack_fits_at(s, FITS_FLAT, w, row) = flat;
            *stack_fits_at(s, FITS_BLOCK, w, row) = flat & flat_below;
            flat = flat_below;
        }
    }
}

INLINE layers stack_fits(const stack *s, int kind, int w, int step)
{
    layers fits;
    memcpy(&fits, stack_fits_at(s, kind, w, step - (STACK_LAYERS - 1)), sizeof fits);
    return fits;
}

/* As sweep_run_right. */
INLINE layers stack_run_right(layers seeds, layers fits)
{
    return seeds | (fits & ~(fits + seeds));
}

/* The start, in the lane that is at row 0. */
INLINE layers stack_start(int step)
{
    static const uint64_t column[2 * STACK_LAYERS] = {[STACK_LAYERS - 1] = 1};
    layers start;
    memcpy(&start, column + (step < STACK_LAYERS ? step : STACK_LAYERS), sizeof start);
    return start;
}

/* Word w of what the last pass left for this step. If `fresh`, that pass did not come so far. */
INLINE stack_word stack_old(const stack *s, int step, int w, bool fresh)
{
    return fresh ? (stack_word){0} : stack_step_at(s, step + STACK_LAYERS)[w];
}

/* Flat poses of two layers ago, which may slide left. */
INLINE layers stack_earlier_flat(const stack *s, int step, int w, bool fresh)
{
    return STACK_BEFORE(stack_step_at(s, step - 2)[w].flat, stack_old(s, step - 2, w, fresh).flat,
                        2);
}

/* One step. `above` holds the step before it, and receives this one. Returns its upright poses. */
INLINE layers stack_step(const stack *s, int step, stack_word *above, bool fresh)
{
    layers flat_in = stack_start(step), upright_in = {0}, any = {0};
#pragma GCC unroll 2
    for (int w = 0; w < s->words; w++) {
        const stack_word old = stack_old(s, step - 1, w, fresh);
        layers slid_left = stack_earlier_flat(s, step, w, fresh) >> 1;
        layers from_right = STACK_BEFORE(above[w].upright, old.upright, 1) >> 1;
        if (w + 1 < s->words) {
            const layers old_upright = stack_old(s, step - 1, w + 1, fresh).upright;
            slid_left |= stack_earlier_flat(s, step, w + 1, fresh) << 63;
            from_right |= STACK_BEFORE(above[w + 1].upright, old_upright, 1) << 63;
        }
        const layers left_block = STACK_BEFORE(above[w].block, old.block, 1);
        const layers slid_up = STACK_BEFORE(above[w].upright, old.upright, 2);

        const layers flat_fits = stack_fits(s, FITS_FLAT, w, step);
        const layers flat = stack_run_right(
            ((slid_left | flat_in) & flat_fits) | above[w].block | left_block, flat_fits);
        const layers upright =
            ((above[w].upright | slid_up) & stack_fits(s, FITS_UPRIGHT, w, step)) | upright_in |
            left_block;
        const layers from_below = STACK_BEFORE(flat, stack_old(s, step, w, fresh).flat, 1);
        const layers block_fits = stack_fits(s, FITS_BLOCK, w, step);
        const layers block =
            stack_run_right((upright | from_right | flat | from_below) & block_fits, block_fits);

        stack_word *here = stack_step_at(s, step) + w;
        here->flat = flat;
        here->upright = above[w].upright = upright | block << 1;
        here->block = above[w].block = block;
        any |= above[w].upright;
        flat_in = flat >> 63;
        upright_in = block >> 63;
    }
    return any;
}

INLINE bool stack_any(layers x)
{
#if VECTOR_BITS > 128 && defined(__AVX2__)
    return !_mm256_testz_si256((__m256i)x, (__m256i)x);
#else
    uint64_t all = 0;
    for (int i = 0; i < STACK_LAYERS; i++)
        all |= x[i];
    return all != 0;
#endif
}

/* Runs the next STACK_LAYERS layers. The pass ends at a step with no upright pose, since every
 * way down to another row reaches one. */
INLINE void stack_pass(stack *s)
{
    stack_word above[SWEEP_MAX_WORDS];
    for (int w = 0; w < s->words; w++)
        above[w].upright = above[w].block = (layers){0};
    int step = 0;
    layers upright = {0};
    for (; step < s->length; step++)
        upright = stack_step(s, step, above, false);
    for (; step < STACK_LAYERS || stack_any(upright); step++) {
        if (step == s->fitted)
            stack_fit_more(s);
        upright = stack_step(s, step, above, true);
    }
    s->length = step;
    stack_clear_steps(s, step, STACK_LAYERS);
}

/* The first layer of the last pass that reached the goal, counted from 0, or -1. */
INLINE int stack_goal_layer(const stack *s)
{
    const int rows = s->board->rows;
    const unsigned col = s->board->cols - 1;
    for (int layer = 0; layer < STACK_LAYERS && rows - 1 + layer < s->length; layer++) {
        const int step = rows - 1 + layer, lane = STACK_LAYERS - 1 - layer;
        const uint64_t flat = stack_step_at(s, step)[(col - 1) / 64].flat[lane] >> (col - 1) % 64;
        const uint64_t upright = stack_step_at(s, step - 1)[col / 64].upright[lane] >> col % 64;
        if ((flat | upright) & 1)
            return layer;
    }
    return -1;
}

/* The poses reached by a layer of the last pass. Lane 0 has them all. */
INLINE int stack_poses(const stack *s, int lane)
{
    int poses = 0;
    for (const stack_word *word = s->steps; word < stack_step_at(s, s->length); word++)
        poses += __builtin_popcountll(word->flat[lane]) + __builtin_popcountll(word->upright[lane]);
    return poses;
}

#endif
