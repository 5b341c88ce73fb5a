#include "commands/hunt/starts.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "boards/board_set.h"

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
    if (!workload.family || !pivot_workload_check(workload, size.rows, size.cols, NULL))
        return;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].family == workload.family && list->items[i].density == workload.density)
            return;
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = workload;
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
