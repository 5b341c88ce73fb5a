#include "commands/bench/plan.h"

#include "base/stats.h"

#include <math.h>

enum { SLOW_ROUNDS = 3, QUICK_ROUNDS = 6, LEAST_ROUNDS = 9, GOOD_ROUNDS = 15, MOST_ROUNDS = 31 };

/* A small run takes longer samples, up to these multiples of the usual boards and time. */
static const double MOST_BOARDS = 4, MOST_EFFORT = 16, QUICK_EFFORT = 0.25;

/* In nanoseconds. */
static const double LONGEST_SAMPLE = 0.25e9, LONGEST_ONE_CALL_SAMPLE = 16e6;
static const double SHORTEST_FILE_SAMPLE = 3e6;
static const double SLOW_SOLVE = 0.5e9; /* a slower contestant takes part in SLOW_ROUNDS only */
static const double SMALL_RUN = 15e9;
static const double MAKING_A_CELL = 70; /* generating it, and the oracle's work on it */

static void plan_sample(sample_plan *p, const board_case *c, const timing_method *m, double effort)
{
    const double longest =
        effort * (mode_is_one_call(m->mode) ? LONGEST_ONE_CALL_SAMPLE : LONGEST_SAMPLE);
    const size_t given = c->boards.count, rounds = effort < 1 ? QUICK_ROUNDS : LEAST_ROUNDS;
    p->rounds = p->cost.solve_ns > SLOW_SOLVE ? SLOW_ROUNDS : MOST_ROUNDS;
    p->passes = 1;
    if (!case_is_from_file(c)) {
        /* A process's start is shared among its boards, so more of them would change the figure. */
        const double multiple = fmin(effort, mode_times_whole_process(m->mode) ? 1 : MOST_BOARDS);
        p->boards =
            stats_count(longest / p->cost.wall_ns,
                        stats_count(multiple * (double)case_boards_needed(c->size), SIZE_MAX));
    } else if (mode_is_one_call(m->mode)) { /* the rounds share the file */
        const double least =
            ceil((double)given / (double)(p->rounds < rounds ? p->rounds : rounds));
        p->boards = stats_count(fmax(longest / p->cost.wall_ns, least), given);
    } else {
        p->boards = given;
        if (m->mode == MODE_WARM)
            p->passes = stats_count(fmin(effort, 1) * SHORTEST_FILE_SAMPLE /
                                        (p->cost.solve_ns * (double)given),
                                    SIZE_MAX);
    }
}

/* Returns how long the case takes in one round. */
static double plan_case(sample_plan *plans, size_t count, const board_case *c,
                        const timing_method *m, double effort)
{
    size_t fewest = SIZE_MAX, most = 0;
    for (sample_plan *p = plans; p < plans + count; p++) {
        if (p->cost.solve_ns > 0) {
            plan_sample(p, c, m, effort);
            fewest = p->boards < fewest ? p->boards : fewest;
            most = p->boards > most ? p->boards : most;
        }
    }
    double ns =
        case_is_from_file(c) ? 0 : MAKING_A_CELL * c->size.rows * c->size.cols * (double)most;
    for (sample_plan *p = plans; p < plans + count; p++) {
        if (m->mode == MODE_PROCESS && p->cost.solve_ns > 0)
            p->boards = fewest; /* so that the start weighs the same for everyone */
        ns += p->cost.start_ns + p->cost.wall_ns * (double)(p->boards * p->passes);
    }
    return ns;
}

size_t plan_samples(sample_plan *plans, const case_list *cases, size_t contestants,
                    const timing_method *method, bool quick)
{
    for (int effort = (int)MOST_EFFORT;; effort /= 2) {
        double round_ns = 1;
        for (size_t c = 0; c < cases->count; c++)
            round_ns += plan_case(plans + c * contestants, contestants, &cases->items[c], method,
                                  quick ? QUICK_EFFORT : effort);
        if (quick)
            return QUICK_ROUNDS;
        if (effort == 1 || GOOD_ROUNDS * round_ns <= SMALL_RUN)
            return stats_count(fmax(SMALL_RUN / round_ns, LEAST_ROUNDS), MOST_ROUNDS);
    }
}
