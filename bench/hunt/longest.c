/* The hunt for the longest answer: rounds of annealing runs, side by side.
 *
 * Each starting board, the one with no walls included, founds a line that keeps its own best, so
 * an early leader cannot draw every run into its dead end. Longer lines get more of the runs. Runs
 * start short and grow with each round, so there is a good board whenever the hunt is stopped.
 * Each has random numbers of its own and results are merged in order, so threads change nothing. */
#include "hunt/anneal.h"
#include "hunt/starts.h"
#include "support/clock.h"
#include "support/parallel.h"

#include <math.h>
#include <stdlib.h>

enum { LANES = 8, STARTS_EACH = 4, FIRST_RUN = 2000, LONGEST_RUN_PER_CELL = 500 };

/* On a larger board no line can catch up with the leader, and heat does more damage than a run can
 * repair. There every run is a short, cold one from the best board. */
enum { SMALL_CELLS = 24 * 24 };

/* Temperatures, in moves. */
static const double LEAST_HOT = 0.3, MOST_HOT = 0.65, COLD = 0.25, FROZEN = 0.12;

typedef struct {
    size_t line;
    candidate board;
    uint64_t steps; /* allowed, and afterwards taken */
} lane;

typedef struct {
    const hunt_plan *plan;
    bool small;
    double began, deadline;
    candidate_list lines; /* longest first */
    uint64_t runs, steps; /* in earlier rounds */
    lane *lanes;
    size_t lane_count;
} search;

/* By insertion: qsort may order equals differently from one C library to the next. */
static void rank(candidate_list *lines)
{
    for (size_t i = 1; i < lines->count; i++) {
        const candidate moving = lines->items[i];
        size_t to = i;
        for (; to > 0 && lines->items[to - 1].answer < moving.answer; to--)
            lines->items[to] = lines->items[to - 1];
        lines->items[to] = moving;
    }
}

static void show_progress(const search *s)
{
    char doing[64];
    snprintf(doing, sizeof doing, "%d moves so far", s->lines.items[0].answer);
    hunt_progress(s->plan, s->began, s->steps, doing);
}

static bool run_lane(void *context, uint64_t task, int worker)
{
    (void)worker;
    const search *s = context;
    lane *l = &s->lanes[task];
    rng random = rng_new(s->plan->seed, s->runs + task);
    anneal_plan plan = {.steps = l->steps, .hot = FROZEN, .cold = FROZEN, .deadline = s->deadline};
    if (s->small) {
        const double place = rng_fraction(&random);
        l->line = (size_t)(place * place * (double)s->lines.count);
        plan.hot = LEAST_HOT + (MOST_HOT - LEAST_HOT) * rng_fraction(&random);
        plan.cold = COLD;
    }
    l->board = candidate_copy(&s->lines.items[l->line]);
    l->steps = l->steps ? anneal(&l->board, plan, &random) : 0;
    show_progress(s);
    return true;
}

static void run_round(search *s, uint64_t length)
{
    uint64_t left = s->plan->steps ? s->plan->steps - s->steps : UINT64_MAX;
    for (size_t i = 0; i < s->lane_count; i++) {
        const uint64_t share = left / (s->lane_count - i);
        s->lanes[i] = (lane){.steps = share < length ? share : length};
        left -= s->lanes[i].steps;
    }
    parallel_run(&(parallel_job){.work = run_lane, .context = s}, s->lane_count, s->plan->jobs);
    s->runs += s->lane_count;
    for (size_t i = 0; i < s->lane_count; i++) {
        candidate *line = &s->lines.items[s->lanes[i].line], loser = s->lanes[i].board;
        if (loser.answer >= line->answer) {
            loser = *line;
            *line = s->lanes[i].board;
        }
        pivot_board_free(loser.board);
        s->steps += s->lanes[i].steps;
    }
    rank(&s->lines);
}

longest_result hunt_longest(const hunt_plan *plan)
{
    const int cells = plan->size.rows * plan->size.cols;
    const double seconds = plan->seconds > 0 ? plan->seconds : INFINITY;
    search s = {.plan = plan, .small = cells <= SMALL_CELLS, .began = clock_seconds()};
    s.deadline = s.began + seconds;
    s.lines = starts_make(plan, s.small ? STARTS_EACH : 1, false, s.began + seconds / 4);
    rank(&s.lines);

    /* Against the clock, the lanes fill the cores evenly. Otherwise the cores must not matter. */
    const size_t jobs = (size_t)plan->jobs, least = s.small ? LANES : 1;
    s.lane_count = plan->seconds > 0 ? (least + jobs - 1) / jobs * jobs : LANES;
    s.lanes = allocate(s.lane_count, sizeof *s.lanes);
    const uint64_t longest_run = s.small ? (uint64_t)cells * LONGEST_RUN_PER_CELL : FIRST_RUN;
    for (uint64_t length = FIRST_RUN;
         clock_seconds() <= s.deadline && (!plan->steps || s.steps < plan->steps);
         length = length * 3 / 2 < longest_run ? length * 3 / 2 : longest_run)
        run_round(&s, length);

    const longest_result found = {candidate_copy(&s.lines.items[0]), s.steps};
    free(s.lanes);
    candidate_list_free(&s.lines);
    return found;
}
