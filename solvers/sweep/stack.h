/* Several layers of detour cost in one pass: the steps of sweep/rows.h, with a layer in each lane.
 *
 * A row of a layer needs the row below it in the layer before. So the layers go down the board in
 * echelon, each a row behind the last. With four lanes, at step t of the pass that begins at k:
 *
 *   lane   0      1      2      3    | 0 and 1 of the last pass, at its step t + 4
 *   layer  k + 3  k + 2  k + 1  k    | k - 1  k - 2
 *   row    t - 3  t - 2  t - 1  t    | t + 1  t + 2
 *
 * Moving the lanes along by one or two then gives every layer what it needs of the two before.
 *
 * No move costs more than 2, so a pass starts just above the rows that the last two layers changed,
 * and ends below them, at the first row that it leaves as it was. Each step overwrites the same
 * step of an earlier pass. So lane 0 of the steps always holds the latest layer of the whole board.
 */
#ifndef PIVOT_SWEEP_STACK_H
#define PIVOT_SWEEP_STACK_H

#include "common/bits.h"
#include "simd/lanes.h"
#include "sweep/rows.h"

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
#if VECTOR_BITS == 128
    layers earlier; /* lane 0's flat and upright poses two layers before, which no lane holds */
#endif
} stack_word;

enum { FITS_FLAT, FITS_UPRIGHT, FITS_BLOCK, FITS_KINDS };

/* The search from one end. That from the goal sees the board turned half round, so that its free
 * moves lead right and down too. Whole words are turned, so its origin is not in column 0. */
typedef struct {
    const pivot_board *board;
    uint64_t *turned;  /* the rows of the turned board; NULL for the start */
    stack_word *steps; /* `words` for each step */
    uint64_t *fits;    /* a column of `height` rows for each word and kind, walled at both ends */
    int origin;        /* its column, in row 0 */
    uint64_t seeds[2][2 * STACK_LAYERS - 1]; /* its flat and upright pose, in the lane at row 0 */
    int height;
    int fitted;      /* rows of `fits` made so far */
    int length;      /* steps that any pass has made */
    int layers;      /* made so far */
    int first, end;  /* the steps of the last pass */
    int top, bottom; /* the first and last row that its last two layers changed */
} stack;

static inline int stack_height(int rows)
{
    return STACK_LEAD + rows + 2 * STACK_MAX_LAYERS;
}

/* The most memory that the steps of a pass take, on any vector path. */
static inline size_t stack_pass_size(int rows, int words)
{
    return (size_t)stack_height(rows) * words * 3 * STACK_MAX_LAYERS * sizeof(uint64_t);
}

static inline size_t stack_size(int rows, int words)
{
    const size_t fits = (size_t)stack_height(rows) * words * (FITS_KINDS + 1) * sizeof(uint64_t);
    return stack_pass_size(rows, words) + fits;
}

/* Here and below, `words` is the board's. It is passed on, since a constant specialises the code.
 */
INLINE stack_word *stack_step_at(const stack *s, int words, int step)
{
    return s->steps + (ptrdiff_t)step * words;
}

/* The poses of a row, so many layers before the latest. */
INLINE uint64_t stack_poses_at(const stack *s, int words, bool upright, int row, int w, int age)
{
    const stack_word *word = stack_step_at(s, words, row + STACK_LAYERS - 1 - age) + w;
    return upright ? word->upright[age] : word->flat[age];
}

INLINE uint64_t *stack_fits_at(const stack *s, int kind, int w, int row)
{
    return s->fits + (ptrdiff_t)(w * FITS_KINDS + kind) * s->height + row;
}

INLINE void stack_clear_steps(stack_word *first, int words, int count)
{
#pragma GCC unroll 8
    for (int i = 0; i < count * words; i++)
        first[i].flat = first[i].upright = first[i].block = (layers){0};
}

/* The memory needs stack_size bytes. The cell at the origin must be free. */
INLINE void stack_begin(stack *s, int words, void *memory, const pivot_board *board, bool from_goal)
{
    const int rows = board->rows, cols = board->cols, height = stack_height(rows);
    uint64_t *fits = (uint64_t *)((char *)memory + stack_pass_size(rows, words));
    s->board = board;
    s->turned = from_goal ? fits + (ptrdiff_t)FITS_KINDS * words * height : NULL;
    s->steps = (stack_word *)memory + (ptrdiff_t)STACK_LEAD * words;
    s->fits = fits + STACK_LAYERS;
    s->origin = from_goal ? 64 * words - cols : 0;
    s->height = height;
    s->fitted = s->length = s->layers = s->top = s->bottom = 0;
    memset(s->seeds, 0, sizeof s->seeds);
    s->seeds[0][STACK_LAYERS - 1] = UINT64_C(1) << s->origin;
    s->seeds[1][STACK_LAYERS - 1] = (uint64_t)from_goal << s->origin;
    stack_clear_steps(memory, words, STACK_LEAD);
    for (int w = 0; w < words; w++)
        for (int kind = 0; kind < FITS_KINDS; kind++) {
            memset(stack_fits_at(s, kind, w, -STACK_LAYERS), 0, sizeof(layers));
            memset(stack_fits_at(s, kind, w, rows), 0, sizeof(layers));
        }
}

/* Makes the next rows of `fits`. A search that ends near the top never pays for the rest. */
INLINE void stack_fit_more(stack *s, int words)
{
    const int first = s->fitted, rows = s->board->rows;
    const int end = s->fitted = first + STACK_BATCH < rows ? first + STACK_BATCH : rows;
    const uint64_t *board = board_row(s->board, 0);
    if (s->turned)
        for (int i = first * words; i < (end + 1) * words; i++)
            s->turned[i] = bits_reversed(board[rows * words - 1 - i]);

#pragma GCC unroll 2
    for (int w = 0; w < words; w++) {
        const uint64_t *cells = (s->turned ? s->turned : board) + (ptrdiff_t)first * words;
        uint64_t *flat_fits = stack_fits_at(s, FITS_FLAT, w, 0);
        uint64_t *upright_fits = stack_fits_at(s, FITS_UPRIGHT, w, 0);
        uint64_t *block_fits = stack_fits_at(s, FITS_BLOCK, w, 0);
        uint64_t here = cells[w], flat = sweep_flat_fits(cells, w, words);
#pragma GCC unroll 4
        for (int row = first; row < end; row++) {
            cells += words;
            const uint64_t below = cells[w], flat_below = sweep_flat_fits(cells, w, words);
            upright_fits[row] = here & below;
            flat_fits[row] = flat;
            block_fits[row] = flat & flat_below;
            here = below;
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

/* As sweep_run_right. GCC 12 would take an operation more. */
INLINE layers stack_run_right(layers seeds, layers fits)
{
#ifdef __AVX2__
    return seeds | (layers)_mm256_andnot_si256((__m256i)(fits + seeds), (__m256i)fits);
#else
    return seeds | (fits & ~(fits + seeds));
#endif
}

INLINE layers stack_seed(const stack *s, bool upright, int step)
{
    layers seed;
    memcpy(&seed, s->seeds[upright] + step, sizeof seed);
    return seed;
}

/* What the last pass left for this step. If `fresh`, no pass has come so far. */
INLINE stack_word stack_old(const stack_word *word, int words, bool fresh)
{
    return fresh ? (stack_word){0} : word[(ptrdiff_t)STACK_LAYERS * words];
}

/* Flat poses of two layers ago, which may slide left. */
INLINE layers stack_earlier_flat(const stack_word *word, int words, bool fresh)
{
    word -= (ptrdiff_t)2 * words;
    return STACK_BEFORE(word->flat, stack_old(word, words, fresh).flat, 2);
}

/* One step, which is also written to `copy` unless that is NULL. `above` holds the step before it,
 * and receives this one. Returns whether the latest layer has a new upright pose. */
INLINE bool stack_step(const stack *s, int words, int step, stack_word *above, bool fresh,
                       stack_word *copy)
{
    layers flat_in = {0}, changed = {0}, upright_in = {0}, slid_in = {0};
    if (__builtin_expect(step < STACK_LAYERS, false)) {
        flat_in = stack_seed(s, false, step);
        slid_in = stack_seed(s, true, step);
    }
    stack_word *here = stack_step_at(s, words, step);
#pragma GCC unroll 2
    for (int w = 0; w < words; w++, here++) {
        const stack_word old = stack_old(here - words, words, fresh);
        layers slid_left = stack_earlier_flat(here, words, fresh) >> 1;
        layers from_right = STACK_BEFORE(above[w].upright, old.upright, 1) >> 1;
        if (w + 1 < words) {
            const layers old_upright = stack_old(here + 1 - words, words, fresh).upright;
            slid_left |= stack_earlier_flat(here + 1, words, fresh) << 63;
            from_right |= STACK_BEFORE(above[w + 1].upright, old_upright, 1) << 63;
        }
        const layers left_block = STACK_BEFORE(above[w].block, old.block, 1);
        layers slid_up = STACK_BEFORE(above[w].upright, old.upright, 2);
        if (w == 0)
            slid_up |= slid_in;

        const layers flat_fits = stack_fits(s, FITS_FLAT, w, step);
        const layers flat = stack_run_right(
            ((slid_left | flat_in) & flat_fits) | above[w].block | left_block, flat_fits);
        const layers upright =
            ((above[w].upright | slid_up) & stack_fits(s, FITS_UPRIGHT, w, step)) | upright_in |
            left_block;
        const layers from_below = STACK_BEFORE(flat, stack_old(here, words, fresh).flat, 1);
        const layers block_fits = stack_fits(s, FITS_BLOCK, w, step);
        const layers block =
            stack_run_right((upright | from_right | flat | from_below) & block_fits, block_fits);

        above[w].upright = upright | block << 1;
        above[w].block = block;
        changed |= fresh ? above[w].upright : above[w].upright ^ here->upright;
#if VECTOR_BITS == 128
        here->earlier = fresh ? (layers){0} : (layers){here->flat[0], here->upright[0]};
#endif
        here->flat = flat;
        here->upright = above[w].upright;
        here->block = block;
        if (copy) {
            copy[w].flat = flat;
            copy[w].upright = above[w].upright;
            copy[w].block = block;
        }
        flat_in = flat >> 63;
        upright_in = block >> 63;
    }
    return changed[0] != 0;
}

/* Stands in for a step above the first of a pass: its rows are the same in all the new layers. */
INLINE void stack_skip_step(const stack *s, int words, int step, bool flat_only)
{
    stack_word *here = stack_step_at(s, words, step);
    for (int w = 0; w < words; w++, here++) {
#if VECTOR_BITS == 128
#define LATEST(set) (layers){here->set[0], here[words].set[0]}
#else
#define LATEST(set)                                                                      \
    (layers)                                                                             \
    {                                                                                    \
        here->set[0], here[words].set[0], here[2 * words].set[0], here[3 * words].set[0] \
    }
#endif
        here->flat = LATEST(flat);
        if (!flat_only) {
            here->upright = LATEST(upright);
            here->block = LATEST(block);
        }
#undef LATEST
    }
}

/* Whether the last two layers changed a row of the last pass. */
INLINE bool stack_changed(const stack *s, int words, int row)
{
    uint64_t changed = 0;
    for (int w = 0; w < words; w++)
        for (int upright = 0; upright < 2; upright++) {
#if VECTOR_BITS == 128
            const uint64_t earlier = stack_step_at(s, words, row + 1)[w].earlier[upright];
#else
            const uint64_t earlier = stack_poses_at(s, words, upright, row, w, 2);
#endif
            changed |= stack_poses_at(s, words, upright, row, w, 0) ^ earlier;
        }
    return changed != 0;
}

/* The first and the last row that the last pass may have changed. A move up costs 2. */
INLINE int stack_first_row(const stack *s)
{
    return s->first > STACK_LAYERS / 2 ? s->first - STACK_LAYERS / 2 : 0;
}

INLINE int stack_last_row(const stack *s)
{
    return s->end - STACK_LAYERS;
}

/* Runs the next STACK_LAYERS layers, and copies its steps to `copy` unless that is NULL. Afterwards
 * top > bottom if the search has reached all that it can. */
INLINE void stack_pass(stack *s, int words, stack_word *copy)
{
    int step = s->first = s->top > 0 ? s->top - 1 : 0;
    if (step > 0) {
        stack_skip_step(s, words, step - 2, true);
        stack_skip_step(s, words, step - 1, false);
    }
    stack_word above[SWEEP_MAX_WORDS];
    for (int w = 0; w < words; w++) {
        above[w].upright = stack_step_at(s, words, step - 1)[w].upright;
        above[w].block = stack_step_at(s, words, step - 1)[w].block;
    }

    /* Below the rows that changed before, anything new comes down by a new upright pose. */
    const int last_due = s->bottom + STACK_LAYERS - 1, length = s->length;
    bool more = true;
    for (; more && step < length; step++, copy = copy ? copy + words : NULL)
        more = stack_step(s, words, step, above, false, copy) || step < last_due;
    for (; more; step++, copy = copy ? copy + words : NULL) {
        if (step == s->fitted)
            stack_fit_more(s, words);
        more = stack_step(s, words, step, above, true, copy) || step < last_due;
    }
    if (step > length)
        stack_clear_steps(stack_step_at(s, words, s->length = step), words, STACK_LAYERS);
    s->end = step;
    s->layers += STACK_LAYERS;

    int top = stack_first_row(s), bottom = stack_last_row(s);
    while (top <= bottom && !stack_changed(s, words, top))
        top++;
    while (top < bottom && !stack_changed(s, words, bottom))
        bottom--;
    s->top = top;
    s->bottom = bottom;
}

/* About how many poses are reached so far: it counts those of every third step. */
INLINE int stack_poses(const stack *s, int words)
{
    enum { STRIDE = 3 };
    int poses = 0;
    for (int step = STACK_LAYERS; step < s->length; step += STRIDE)
        for (int w = 0; w < words; w++) {
            const stack_word *word = stack_step_at(s, words, step) + w;
            poses += __builtin_popcountll(word->flat[0]) + __builtin_popcountll(word->upright[0]);
        }
    return STRIDE * poses;
}

#endif
