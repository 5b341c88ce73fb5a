/* A step flips a few neighbouring cells or slides a patch, and is kept by the Metropolis rule.
 *
 * Nearly all of the time goes on solving, so the walk remembers which cells one shortest route
 * needs. New walls elsewhere cannot change the answer, and are taken without a solve. */
#include "base/clock.h"
#include "base/memory.h"
#include "commands/hunt/boards.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FLIPS = 4,
    PATCH_SIDE = 7,
    MOST_CELLS = PATCH_SIDE * PATCH_SIDE,
    CELLS_BETWEEN_CLOCKS = 1 << 16
};

typedef struct {
    int row, col;
} cell;

typedef struct {
    pivot_board *board;
    int rows, cols, answer;
    bool *needed; /* by the route, for each cell */
    const pivot_solver *solver;
    void *workspace;
    pivot_path route;
} walk;

static void need(walk *w, int row, int col)
{
    w->needed[row * w->cols + col] = true;
}

static void trace_route(walk *w)
{
    w->answer = pivot_solve_in(w->solver, w->board, &(pivot_options){.want_path = true},
                               w->workspace, &w->route);
    memset(w->needed, 0, (size_t)w->rows * w->cols);
    for (size_t i = 0; i < w->route.length; i++) {
        const pivot_pose at = w->route.poses[i], before = w->route.poses[i ? i - 1 : 0];
        need(w, at.row, at.col);
        need(w, at.row + at.vertical, at.col + !at.vertical);
        if (at.vertical != before.vertical) {
            /* A turn takes up a 2x2 block: the upright pose's rows by the flat pose's columns. */
            const int top = at.vertical ? at.row : before.row;
            const int left = at.vertical ? before.col : at.col;
            for (int corner = 0; corner < 4; corner++)
                need(w, top + corner / 2, left + corner % 2);
        }
    }
}

static bool may_flip(const walk *w, cell at)
{
    return at.row >= 0 && at.row < w->rows && at.col >= 0 && at.col < w->cols &&
           !(at.row == 0 && at.col < 2) && !(at.row == w->rows - 1 && at.col == w->cols - 1);
}

/* Moving a bend takes several cells at once: any one of them alone cuts or shortens the route. */
static int choose_flips(const walk *w, rng *random, cell *chosen)
{
    cell at = {rng_below(random, w->rows), rng_below(random, w->cols)};
    int count = 0;
    for (int left = rng_between(random, 1, MOST_FLIPS); left > 0; left--) {
        bool fresh = may_flip(w, at);
        for (int i = 0; i < count; i++)
            fresh &= chosen[i].row != at.row || chosen[i].col != at.col;
        if (fresh)
            chosen[count++] = at;
        const int way = rng_below(random, 9);
        at = (cell){at.row + way / 3 - 1, at.col + way % 3 - 1};
    }
    return count;
}

/* The cells that change when a patch slides by one cell. That moves a whole stretch of corridor
 * with its turning pockets, which flips could do only through much shorter boards. */
static int choose_slide(const walk *w, rng *random, cell *chosen)
{
    const int height = rng_between(random, 1, PATCH_SIDE),
              width = rng_between(random, 1, PATCH_SIDE);
    const int top = rng_below(random, w->rows) - height / 2;
    const int left = rng_below(random, w->cols) - width / 2;
    const int way = rng_below(random, 4), by = way % 2 ? 1 : -1;
    const cell shift = way / 2 ? (cell){by, 0} : (cell){0, by};
    int count = 0;
    for (int row = top; row < top + height; row++)
        for (int col = left; col < left + width; col++)
            if (may_flip(w, (cell){row, col}) &&
                pivot_board_is_wall(w->board, row, col) !=
                    pivot_board_is_wall(w->board, row + shift.row, col + shift.col))
                chosen[count++] = (cell){row, col};
    return count;
}

static bool flip(pivot_board *board, cell at)
{
    const bool wall = !pivot_board_is_wall(board, at.row, at.col);
    pivot_board_set_wall(board, at.row, at.col, wall);
    return wall;
}

static void step(walk *w, double temperature, rng *random)
{
    cell chosen[MOST_CELLS];
    const int count =
        rng_below(random, 2) ? choose_slide(w, random, chosen) : choose_flips(w, random, chosen);
    bool opened = false, cut = false;
    for (int i = 0; i < count; i++) {
        if (flip(w->board, chosen[i]))
            cut |= w->needed[chosen[i].row * w->cols + chosen[i].col];
        else
            opened = true;
    }
    if (!opened && !cut)
        return;
    const int answer = pivot_solve_in(w->solver, w->board, NULL, w->workspace, NULL);
    const bool kept =
        answer >= w->answer ||
        (answer >= 0 && rng_fraction(random) < exp((answer - w->answer) / temperature));
    if (!kept)
        for (int i = 0; i < count; i++)
            flip(w->board, chosen[i]);
    else if (cut || answer != w->answer)
        trace_route(w);
}

static walk walk_open(const candidate *from)
{
    walk w = {.board = candidate_copy(from).board,
              .rows = pivot_board_rows(from->board),
              .cols = pivot_board_cols(from->board),
              .solver = pivot_solver_find("bfs")}; /* long answers are its best case */
    w.needed = allocate((size_t)w.rows * w.cols, sizeof *w.needed);
    w.route.capacity = pivot_path_capacity(w.rows, w.cols);
    w.route.poses = allocate(w.route.capacity, sizeof *w.route.poses);
    w.workspace =
        needed(pivot_workspace_new(w.solver, w.rows, w.cols, &(pivot_options){.want_path = true}));
    trace_route(&w);
    return w;
}

static void keep(candidate *best, const walk *w)
{
    for (int row = 0; row < w->rows; row++)
        pivot_board_set_row(best->board, row, pivot_board_row(w->board, row));
    best->answer = w->answer;
}

uint64_t anneal(candidate *subject, anneal_plan plan, rng *random)
{
    walk w = walk_open(subject);
    const uint64_t between_clocks = CELLS_BETWEEN_CLOCKS / (w.rows * w.cols) + 1;
    const double cooling = pow(plan.cold / plan.hot, 1 / (double)plan.steps);
    double temperature = plan.hot;
    uint64_t taken = 0;
    for (; taken < plan.steps; taken++) {
        if (taken % between_clocks == 0 && clock_seconds() > plan.deadline)
            break;
        step(&w, temperature, random);
        temperature *= cooling;
        if (w.answer > subject->answer)
            keep(subject, &w);
    }
    if (w.answer == subject->answer)
        keep(subject, &w); /* the next run goes on from here, and not over the same ground */
    pivot_board_free(w.board);
    free(w.needed);
    free(w.route.poses);
    free(w.workspace);
    return taken;
}
