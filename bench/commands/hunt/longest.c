/* The hunt for the longest answer: rounds of annealing runs, side by side.
 *
 * Each starting board, the open one included, keeps its own best board, so that an early leader
 * cannot draw every run into its dead end. Those with longer answers get more of the runs. Runs
 * start short and grow with each round, so there is a good board whenever the hunt is stopped.
 * Each has random numbers of its own and results are merged in order, so threads change nothing. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "boards/board_set.h"
#include "commands/hunt/boards.h"

#include <math.h>
#include <stdlib.h>

enum { RUNS_PER_ROUND = 8, STARTS_EACH = 4, FIRST_RUN = 2000, LONGEST_RUN_PER_CELL = 500 };

/* On a larger board no other start can catch up with the leader, and a high temperature does more
 * damage than a run can repair. There every run is a short, cold one from the best board. */
enum { SMALL_CELLS = 24 * 24 };

/* Temperatures, in moves. */
static const double LEAST_HOT = 0.3, MOST_HOT = 0.65, COLD = 0.25, FROZEN = 0.12;

typedef struct {
    size_t start; /* its place in `bests` */
    candidate board;
    uint64_t steps; /* allowed, and afterwards taken */
} anneal_run;

typedef struct {
    const hunt_plan *plan;
    bool small;
    double began, deadline;
    candidate_list bests; /* longest first */
    uint64_t runs, steps; /* in earlier rounds */
    anneal_run *round;
    size_t round_size;
} search;

/* By insertion: qsort may order equals differently from one C library to the next. */
static void rank(candidate_list *bests)
{
    for (size_t i = 1; i < bests->count; i++) {
        const candidate moving = bests->items[i];
        size_t to = i;
        for (; to > 0 && bests->items[to - 1].answer < moving.answer; to--)
            bests->items[to] = bests->items[to - 1];
        bests->items[to] = moving;
    }
}

static void show_progress(const search *s)
{
    char doing[64];
    snprintf(doing, sizeof doing, "%d moves so far", s->bests.items[0].answer);
    hunt_progress(s->plan, s->began, s->steps, doing);
}

static bool do_run(void *context, uint64_t task, int worker)
{
    (void)worker;
    const search *s = context;
    anneal_run *l = &s->round[task];
    rng random = rng_new(s->plan->seed, s->runs + task);
    anneal_plan plan = {.steps = l->steps, .hot = FROZEN, .cold = FROZEN, .deadline = s->deadline};
    if (s->small) {
        const double place = rng_fraction(&random);
        l->start = (size_t)(place * place * (double)s->bests.count);
        plan.hot = LEAST_HOT + (MOST_HOT - LEAST_HOT) * rng_fraction(&random);
        plan.cold = COLD;
    }
    l->board = candidate_copy(&s->bests.items[l->start]);
    l->steps = l->steps ? anneal(&l->board, plan, &random) : 0;
    show_progress(s);
    return true;
}

static void run_round(search *s, uint64_t length)
{
    uint64_t left = s->plan->steps ? s->plan->steps - s->steps : UINT64_MAX;
    for (size_t i = 0; i < s->round_size; i++) {
        const uint64_t share = left / (s->round_size - i);
        s->round[i] = (anneal_run){.steps = share < length ? share : length};
        left -= s->round[i].steps;
    }
    parallel_run(&(parallel_job){.work = do_run, .context = s}, s->round_size, s->plan->jobs);
    s->runs += s->round_size;
    for (size_t i = 0; i < s->round_size; i++) {
        candidate *start = &s->bests.items[s->round[i].start], loser = s->round[i].board;
        if (loser.answer >= start->answer) {
            loser = *start;
            *start = s->round[i].board;
        }
        pivot_board_free(loser.board);
        s->steps += s->round[i].steps;
    }
    rank(&s->bests);
}

longest_result hunt_longest(const hunt_plan *plan)
{
    const int cells = plan->size.rows * plan->size.cols;
    const double seconds = plan->seconds > 0 ? plan->seconds : INFINITY;
    search s = {.plan = plan, .small = cells <= SMALL_CELLS, .began = clock_seconds()};
    s.deadline = s.began + seconds;
    s.bests = starts_make(plan, s.small ? STARTS_EACH : 1, false, s.began + seconds / 4);
    rank(&s.bests);

    /* With a time bound, the runs fill the cores evenly. Otherwise the cores must not matter. */
    const size_t jobs = (size_t)plan->jobs, least = s.small ? RUNS_PER_ROUND : 1;
    s.round_size = plan->seconds > 0 ? (least + jobs - 1) / jobs * jobs : RUNS_PER_ROUND;
    s.round = allocate(s.round_size, sizeof *s.round);
    const uint64_t longest_run = s.small ? (uint64_t)cells * LONGEST_RUN_PER_CELL : FIRST_RUN;
    for (uint64_t length = FIRST_RUN;
         clock_seconds() <= s.deadline && (!plan->steps || s.steps < plan->steps);
         length = length * 3 / 2 < longest_run ? length * 3 / 2 : longest_run)
        run_round(&s, length);

    longest_result found = {candidate_copy(&s.bests.items[0]), s.steps};
    found.best.answer = board_answer(found.best.board); /* the search trusted a faster solver */
    free(s.round);
    candidate_list_free(&s.bests);
    return found;
}
