/* uniform: every solvable board with the requested number of walls is equally likely.
 *
 * Each attempt draws a set of walls uniformly, and the first that leaves a route is kept. Above a
 * density of about a third, hardly any does on a large board, and the request is refused. */
#include "flood.h"
#include "scatter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EFFORT = 1 << 27,    /* for one board, in units of about one random draw */
    ADVICE_ATTEMPTS = 8, /* few, so that a density that is advised is well within reach */
};

/* The densities that a refusal may advise, in hundredths. An empty board is always solvable. */
static const pivot_density ADVICE[] = {40, 35, 30, 25, 20, 15, 10, 5, 2, 1, 0};

typedef struct sampler {
    const board_request *request;
    pivot_board *board;
    pivot_flood *flood;
    uint64_t *marks; /* a bit per cell in reading order, and a word to spare */
    size_t mark_words;
} sampler;

/* The cells that may be walls: all but the two of the start, which come first, and the goal. */
static int candidates(const board_request *request)
{
    return request->rows * request->cols - 3;
}

/* Whichever are fewer are drawn: the walls, or the candidates that stay free. */
static int draws(const board_request *request, int walls)
{
    return 2 * walls <= candidates(request) ? walls : candidates(request) - walls;
}

/* Marks `count` candidates by Floyd's algorithm, which takes exactly one draw for each. */
static void mark_cells(const sampler *work, int count, random_stream *random)
{
    const int total = candidates(work->request);
    uint64_t *marks = work->marks;
    memset(marks, 0, work->mark_words * sizeof *marks);
    for (int last = total - count; last < total; last++) {
        const unsigned drawn = 2 + (unsigned)random_below(random, last + 1);
        const unsigned taken = -(unsigned)(marks[drawn / 64] >> drawn % 64 & 1);
        const unsigned cell = drawn + (taken & (2 + (unsigned)last - drawn));
        marks[cell / 64] |= UINT64_C(1) << cell % 64;
    }
}

static void copy_marks(const sampler *work, bool marks_are_walls)
{
    const int rows = work->request->rows, cols = work->request->cols;
    for (int row = 0; row < rows; row++) {
        uint64_t free_bits[PIVOT_MAX_SIDE / 64];
        const uint64_t *from = work->marks + row * cols / 64;
        const int shift = row * cols % 64;
        for (int word = 0; word * 64 < cols; word++) {
            const uint64_t bits = from[word] >> shift | from[word + 1] << 1 << (63 - shift);
            free_bits[word] = marks_are_walls ? ~bits : bits;
        }
        pivot_board_set_row(work->board, row, free_bits);
    }
    pivot_board_set_wall(work->board, 0, 0, false);
    pivot_board_set_wall(work->board, 0, 1, false);
    pivot_board_set_wall(work->board, rows - 1, cols - 1, false);
}

/* Whether one of the first `attempts` boards is solvable; if so, it is left in work->board. */
static bool sample(const sampler *work, int walls, int attempts)
{
    if (walls > pivot_max_walls(work->request->rows, work->request->cols))
        return false;
    const int count = draws(work->request, walls);
    for (int attempt = 0; attempt < attempts; attempt++) {
        random_stream random = pivot_random_stream(work->request, attempt);
        mark_cells(work, count, &random);
        copy_marks(work, count == walls);
        if (pivot_flood_solvable(work->flood, work->board))
            return true;
    }
    return false;
}

/* An attempt costs its draws, and a little for each cell, row and column and for itself. */
static int attempt_limit(const board_request *request, int walls)
{
    if (walls > pivot_max_walls(request->rows, request->cols))
        return 0;
    const int overhead = candidates(request) / 8 + 4 * request->rows + request->cols + 64;
    return EFFORT / (draws(request, walls) + overhead);
}

static bool refuse(const sampler *work, int attempts, pivot_error *error)
{
    const board_request *request = work->request;
    pivot_workload sparser = request->workload, scatter;
    for (size_t i = 0; i < sizeof ADVICE / sizeof *ADVICE; i++) {
        sparser.density = ADVICE[i] * (PIVOT_DENSITY_ONE / 100);
        const int walls = pivot_density_walls(sparser.density, request->rows, request->cols);
        if (sparser.density < request->workload.density && sample(work, walls, ADVICE_ATTEMPTS))
            break;
    }
    if (!pivot_scatter_advice(request, work->board, &scatter))
        return pivot_request_out_of_memory(request, error);

    char names[2][PIVOT_WORKLOAD_NAME_SIZE], cause[80], advice[128];
    snprintf(cause, sizeof cause, "none of %d random boards with that many walls was solvable",
             attempts);
    snprintf(advice, sizeof advice, "%s or %s would work", pivot_workload_name(sparser, names[0]),
             pivot_workload_name(scatter, names[1]));
    return pivot_request_too_dense(request, cause, advice, error);
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    sampler work = {
        .request = request,
        .board = board,
        .flood = pivot_flood_new(request->rows, request->cols),
        .mark_words = (size_t)request->rows * request->cols / 64 + 2,
    };
    work.marks = malloc(work.mark_words * sizeof *work.marks);

    const int walls = pivot_density_walls(request->workload.density, request->rows, request->cols);
    const int attempts = attempt_limit(request, walls);
    const bool done = work.flood && work.marks
                          ? sample(&work, walls, attempts) || refuse(&work, attempts, error)
                          : pivot_request_out_of_memory(request, error);
    free(work.flood);
    free(work.marks);
    return done;
}

const pivot_family pivot_family_uniform = {
    .name = "uniform",
    .summary = "an exact number of walls, every solvable such board equally likely",
    .min_side = PIVOT_MIN_SIDE,
    .takes_density = true,
    .build = build,
};
