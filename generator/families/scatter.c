/* scatter: the cells are shuffled, and each in turn becomes a wall unless that would cut the last
 * route, until there are enough walls.
 *
 * A search for each cell would be far too slow, but the order is known in advance. A cell must be
 * kept free exactly if the board is unsolvable with only the later cells and the kept ones free.
 * So a whole stretch of the order is decided at once: if the board is solvable without any of it,
 * all of it becomes walls, and otherwise each half is decided in turn. Every cell is opened at most
 * once per halving, whatever the density, and no route is ever chosen. */
#include "scatter.h"

#include "links.h"

#include <stdio.h>
#include <stdlib.h>

extern const pivot_family pivot_family_scatter;

/* The attempts at one board cover about this many cells together; there is always one. */
enum { EFFORT_CELLS = 1 << 19 };

typedef struct scattering {
    pivot_board *board;
    pivot_links *links;
    int *order, *kept;
    int cols, kept_count;
    int missing; /* walls still to place */
} scattering;

/* Decides order[from] to order[to - 1]. The links hold the cells after them and those kept. */
static void decide(scattering *work, int from, int to)
{
    if (pivot_links_solvable(work->links)) {
        for (int i = from; i < to && work->missing > 0; i++, work->missing--)
            pivot_board_set_wall(work->board, links_row(work->cols, work->order[i]),
                                 links_col(work->cols, work->order[i]), true);
        return;
    }
    if (to - from == 1) {
        work->kept[work->kept_count++] = work->order[from];
        return;
    }
    /* Do not look further ahead than the walls that are missing could reach. */
    const int half = (to - from) / 2;
    const int middle = from + (work->missing < half / 2 ? 2 * work->missing : half);
    const int kept_before = work->kept_count;
    pivot_links_open(work->links, work->order + middle, to - middle);
    decide(work, from, middle);
    pivot_links_undo(work->links, to - middle);
    if (work->missing == 0)
        return;

    const int kept = work->kept_count - kept_before;
    pivot_links_open(work->links, work->kept + kept_before, kept);
    decide(work, middle, to);
    pivot_links_undo(work->links, kept);
}

/* Returns the walls placed, which are fewer than `walls` if the cells run out. */
static int attempt(scattering *work, const board_request *request, int number, int walls)
{
    /* In reading order, all cells but the first two and the last may take a wall. */
    const int count = request->rows * request->cols - 3;
    for (int row = 0, i = 0; row < request->rows; row++)
        for (int col = row ? 0 : 2; col < request->cols && i < count; col++)
            work->order[i++] = links_cell(request->cols, row, col);

    random_stream random = pivot_random_stream(request, number);
    for (int i = 0; i + 1 < count; i++) {
        const int other = i + random_below(&random, count - i), cell = work->order[other];
        work->order[other] = work->order[i];
        work->order[i] = cell;
    }
    pivot_board_fill(work->board, false);
    work->kept_count = 0;
    work->missing = walls;
    if (walls > 0)
        decide(work, 0, count);
    return walls - work->missing;
}

typedef struct outcome {
    bool done;
    int attempts;
    pivot_workload advice; /* the request's own if it is done */
} outcome;

/* False if memory runs out. */
static bool scatter(const board_request *request, pivot_board *board, outcome *result)
{
    const int cells = request->rows * request->cols;
    const int walls = pivot_density_walls(request->workload.density, request->rows, request->cols);
    scattering work = {
        .board = board,
        .links = pivot_links_new(request->rows, request->cols),
        .order = calloc(cells, sizeof(int)),
        .kept = calloc(cells, sizeof(int)),
        .cols = request->cols,
    };
    const bool allocated = work.links && work.order && work.kept;
    *result = (outcome){.advice = request->workload};
    if (allocated) {
        int64_t placed_in_all = 0;
        do {
            const int placed = attempt(&work, request, result->attempts++, walls);
            result->done = placed == walls;
            placed_in_all += placed;
        } while (!result->done && result->attempts < EFFORT_CELLS / cells);

        /* The shuffles do not depend on the density, and one of them reached at least the mean. So
         * the mean, rounded down, is certain to work for this board and likely to for others. */
        const int64_t percent = 100 * placed_in_all / result->attempts / cells;
        if (!result->done)
            result->advice.density = (pivot_density)percent * (PIVOT_DENSITY_ONE / 100);
    }
    pivot_links_free(work.links);
    free(work.order);
    free(work.kept);
    return allocated;
}

bool pivot_scatter_advice(const board_request *request, pivot_board *scratch,
                          pivot_workload *advice)
{
    board_request own = *request;
    own.workload.family = &pivot_family_scatter;
    outcome result;
    const bool allocated = scatter(&own, scratch, &result);
    *advice = result.advice;
    return allocated;
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    outcome result;
    if (!scatter(request, board, &result))
        return pivot_request_out_of_memory(request, error);
    if (result.done)
        return true;

    char name[PIVOT_WORKLOAD_NAME_SIZE], cause[80], advice[80];
    snprintf(cause, sizeof cause, "no cell was left for the last walls in %d attempt%s",
             result.attempts, result.attempts == 1 ? "" : "s");
    snprintf(advice, sizeof advice, "%s would work", pivot_workload_name(result.advice, name));
    return pivot_request_too_dense(request, cause, advice, error);
}

const pivot_family pivot_family_scatter = {
    .name = "scatter",
    .summary = "walls added in random order, but none that cuts the last route",
    .min_side = PIVOT_MIN_SIDE,
    .takes_density = true,
    .build = build,
};
