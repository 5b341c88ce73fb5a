#include "commands/hunt/boards.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "boards/board_set.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Within easy reach of every family that takes a density. */
static const pivot_density MILD_DENSITY = PIVOT_DENSITY_ONE / 5;

void candidate_list_add(candidate_list *list, candidate one)
{
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = one;
}

void candidate_list_free(candidate_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        pivot_board_free(list->items[i].board);
    free(list->items);
    *list = (candidate_list){0};
}

candidate candidate_copy(const candidate *original)
{
    candidate copy = *original;
    copy.board = needed(pivot_board_copy(original->board, NULL));
    return copy;
}

static candidate candidate_open(board_size size)
{
    pivot_board *board = needed(pivot_board_new(size.rows, size.cols, NULL));
    return (candidate){.board = board, .answer = board_answer(board), .origin = "open"};
}

static void consider(workload_list *list, pivot_workload workload, board_size size)
{
    if (workload.family && pivot_workload_check(workload, size.rows, size.cols, NULL))
        workload_list_add(list, workload);
}

/* The most promising comes first, and those with a density last: they take longest to make. */
static workload_list choose_workloads(board_size size, bool unsolvable)
{
    workload_list list = {0};
    consider(&list, (pivot_workload){.family = pivot_family_find("longest")}, size);
    for (int dense = 0; dense <= 1; dense++) {
        for (size_t i = 0; i < pivot_family_count(); i++) {
            const pivot_family *family = pivot_family_at(i);
            if (pivot_family_takes_density(family) == dense &&
                (unsolvable || pivot_family_solvable(family)))
                consider(&list, (pivot_workload){family, dense ? MILD_DENSITY : 0}, size);
        }
    }
    for (size_t i = 0; i < pivot_standard_count(); i++)
        consider(&list, pivot_standard_at(i), size);
    return list;
}

typedef struct {
    const hunt_plan *plan;
    workload_list workloads;
    double deadline;
    candidate *made;
} start_job;

static bool make_one(void *context, uint64_t task, int worker)
{
    (void)worker;
    const start_job *n = context;
    if (task > 0 && clock_seconds() > n->deadline)
        return false;
    const pivot_workload workload = n->workloads.items[task % n->workloads.count];
    candidate *one = &n->made[task];
    one->board = pivot_generate(workload, n->plan->size.rows, n->plan->size.cols, n->plan->seed,
                                task / n->workloads.count, NULL);
    if (one->board) /* a density can be out of reach at a small size */
        one->answer = board_answer(one->board);
    pivot_workload_name(workload, one->origin);
    return true;
}

static bool holds(const candidate_list *list, const pivot_board *board)
{
    for (size_t i = 0; i < list->count; i++)
        if (pivot_board_equal(list->items[i].board, board))
            return true;
    return false;
}

candidate_list starts_make(const hunt_plan *plan, int each, bool unsolvable, double deadline)
{
    progress_step(plan->progress, 0, "generating boards to start from");
    start_job n = {plan, choose_workloads(plan->size, unsolvable), deadline, NULL};
    const size_t count = n.workloads.count * (size_t)each;
    n.made = allocate(count + 1, sizeof *n.made);
    parallel_run(&(parallel_job){.work = make_one, .context = &n}, count, plan->jobs);

    candidate_list list = {0};
    candidate_list_add(&list, candidate_open(plan->size));
    for (size_t i = 0; i < count; i++) {
        if (n.made[i].board && !holds(&list, n.made[i].board))
            candidate_list_add(&list, n.made[i]);
        else
            pivot_board_free(n.made[i].board);
    }
    free(n.made);
    free(n.workloads.items);
    return list;
}

void hunt_progress(const hunt_plan *plan, double began, uint64_t steps, const char *doing)
{
    const double by_time = plan->seconds > 0 ? (clock_seconds() - began) / plan->seconds : 0;
    const double by_steps = plan->steps ? (double)steps / (double)plan->steps : 0;
    progress_step(plan->progress, fmax(by_time, by_steps), doing);
}

/* Edits must be large enough for a clock to see. */
typedef enum { CLEAR, FILL, SPRINKLE, THIN, FLIP, REPEAT, GRAFT, KINDS } edit_kind;

typedef struct {
    int first, end;
} span;

/* Every scale is as likely as any other. A span is centred on any cell, and cut at the borders. */
static span choose_span(int side, rng *random)
{
    const int length = (int)pow(2.0 * side, rng_fraction(random));
    const int first = rng_below(random, side) - length / 2;
    return (span){first < 0 ? 0 : first, first + length > side ? side : first + length};
}

void edit_board(pivot_board *board, const candidate_list *donors, rng *random)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const span down = choose_span(rows, random), across = choose_span(cols, random);
    const edit_kind kind = rng_below(random, KINDS);
    const double area = (down.end - down.first) * (across.end - across.first);
    const double share = pow(area, -rng_fraction(random)); /* from one cell to all of them */

    AUTO_BOARD *before = needed(pivot_board_copy(board, NULL));
    const pivot_board *source = before;
    int row_shift = 0, col_shift = 0;
    if (kind == GRAFT) {
        source = donors->items[rng_below(random, (int)donors->count)].board;
    } else if (kind == REPEAT) {
        row_shift = rng_between(random, -down.first, rows - down.end);
        col_shift = rng_between(random, -across.first, cols - across.end);
    }

    for (int row = down.first; row < down.end; row++) {
        for (int col = across.first; col < across.end; col++) {
            if ((row == 0 && col < 2) || (row == rows - 1 && col == cols - 1))
                continue;
            bool wall = pivot_board_is_wall(source, row + row_shift, col + col_shift);
            if (kind == CLEAR || kind == FILL)
                wall = kind == FILL;
            else if (kind != REPEAT && kind != GRAFT && rng_fraction(random) < share)
                wall = kind == FLIP ? !wall : kind == SPRINKLE;
            pivot_board_set_wall(board, row, col, wall);
        }
    }
}
