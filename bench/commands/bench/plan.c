#include "commands/bench/plan.h"

#include "base/memory.h"
#include "base/stats.h"
#include "measure/turns.h"
#include "run/record.h"

#include <math.h>

enum { SLOW_ROUNDS = 3, QUICK_ROUNDS = 6, LEAST_ROUNDS = 9 };

/* Samples are longer or shorter than usual by a factor, the effort. It is the largest that leaves
 * time for a good number of rounds, which is smaller where a sample has few boards. */
static const double MOST_EFFORT = 16, MOST_BOARDS = 4, QUICK_EFFORT = 0.25, LEAST_HASTE = 0.15;
enum { GOOD_WARM_ROUNDS = 40, GOOD_ROUNDS = 15 };

/* In nanoseconds, at the usual effort. */
static const double WARM_SAMPLE = 20e6, ONE_CALL_SAMPLE = 16e6, LONGEST_SAMPLE = 0.25e9;
static const double MAKING_A_SAMPLE = 0.1e9;
static const double SLOW_SOLVE = 0.5e9; /* a slower contestant takes part in SLOW_ROUNDS only */

static const double USUAL_PRECISION = 0.02;

/* The default time: for one case, and at most; for a run whose samples are slow; and for reaching a
 * precision that was asked for. */
static const double ONE_CASE_SECONDS = 2.8, MANY_CASES_SECONDS = 9, SLOW_RUN_SECONDS = 15,
                    PRECISION_SECONDS = 600;
static const double SLOW_CASE = 0.2e9; /* in one round */

typedef struct {
    timing_mode mode;
    sampling_request asked;
    double effort;
    double haste; /* below 1, it shortens the samples that take long, and leaves the others */
} planning;

static size_t rounds_for(const planning *p, double solve_ns)
{
    const bool was_asked = p->asked.seconds > 0 || p->asked.precision > 0;
    return solve_ns > SLOW_SOLVE && !was_asked ? SLOW_ROUNDS : MOST_ROUNDS;
}

/* For contestants that take `pace_ns` for a board, and up to `start_ns` to start. */
static size_t boards_for(const planning *p, const board_case *c, double pace_ns, double start_ns,
                         double making_ns)
{
    const double longest = p->effort * LONGEST_SAMPLE / pace_ns;
    /* A warm sample is short already, so a quick run shortens it less. */
    const double effort = p->mode == MODE_WARM && p->asked.quick ? 2 * p->effort : p->effort;
    const double usual = mode_is_one_call(p->mode) ? ONE_CALL_SAMPLE
                         : p->mode == MODE_WARM    ? fmax(WARM_SAMPLE, 2 * start_ns)
                                                   : LONGEST_SAMPLE;
    const double fitting = fmin(effort * p->haste * usual / pace_ns, longest);
    if (case_is_from_file(c) && mode_is_one_call(p->mode)) { /* the rounds share the file */
        const size_t least = p->asked.quick ? QUICK_ROUNDS : LEAST_ROUNDS;
        const double rounds = fmin((double)rounds_for(p, pace_ns), (double)least);
        return stats_count(fmax(fitting, ceil((double)c->boards.count / rounds)), c->boards.count);
    }
    if (case_is_from_file(c))
        return c->boards.count;
    /* A process's start is shared among its boards, so more of them would change the figure. */
    const bool whole = mode_times_whole_process(p->mode);
    const double wanted =
        fmin(p->effort, whole ? 1 : MOST_BOARDS) * (double)case_boards_needed(c->size);
    const double made = whole ? wanted : p->effort * MAKING_A_SAMPLE / making_ns;
    const double least = p->mode == MODE_WARM ? fmin(FEW_BOARDS, longest) : 1;
    return stats_count(fmin(wanted, fmax(fmin(fitting, made), least)), SIZE_MAX);
}

/* Returns how long the case takes in one round. */
static double plan_case(const planning *p, sample_plan *plans, size_t count, const board_case *c)
{
    AUTO_FREE double *costs = allocate(count, sizeof *costs);
    double slowest = 0, start_ns = 0, ns = 0, making_ns = 0;
    for (size_t i = 0; i < count; i++) {
        costs[i] = plans[i].cost.wall_ns;
        slowest = fmax(slowest, costs[i]);
        start_ns = fmax(start_ns, plans[i].cost.start_ns - 2 * costs[i]);
    }
    for (size_t i = 0; i < count; i++) {
        sample_plan *plan = &plans[i];
        if (costs[i] == 0)
            continue;
        /* In process mode the start must weigh the same for everyone. */
        const double pace = p->mode == MODE_PROCESS ? slowest : turns_pace(costs, count, i);
        plan->boards = boards_for(p, c, pace, start_ns, plan->cost.making_ns);
        plan->rounds = rounds_for(p, plan->cost.solve_ns);
        ns += plan->cost.start_ns + costs[i] * (double)plan->boards;
        making_ns = fmax(making_ns, plan->cost.making_ns * (double)plan->boards);
    }
    return ns + making_ns;
}

/* Returns how long a round takes, and sets the same for its slowest case. */
static double plan_round(const planning *p, sample_plan *plans, const case_list *cases,
                         size_t contestants, double *slowest_case)
{
    double ns = *slowest_case = 0;
    for (size_t c = 0; c < cases->count; c++) {
        const double one = plan_case(p, plans + c * contestants, contestants, &cases->items[c]);
        *slowest_case = fmax(*slowest_case, one);
        ns += one;
    }
    return ns;
}

static double seconds_for(const planning *p, size_t cases, double slowest_case)
{
    return p->asked.seconds > 0     ? p->asked.seconds
           : p->asked.precision > 0 ? PRECISION_SECONDS
           : p->asked.quick         ? 0
           : p->mode != MODE_WARM || slowest_case > SLOW_CASE
               ? SLOW_RUN_SECONDS
               : fmin(ONE_CASE_SECONDS * sqrt((double)cases), MANY_CASES_SECONDS);
}

run_plan plan_samples(sample_plan *plans, const case_list *cases, size_t contestants,
                      timing_mode mode, sampling_request asked)
{
    planning p = {mode, asked, .effort = 1, .haste = 1};
    double slowest_case;
    const double usual_round = plan_round(&p, plans, cases, contestants, &slowest_case);
    const run_plan plan = {.least_rounds = asked.seconds > 0 ? 1
                                           : asked.quick     ? QUICK_ROUNDS
                                                             : LEAST_ROUNDS,
                           .seconds = seconds_for(&p, cases->count, slowest_case),
                           .precision = asked.precision > 0 ? asked.precision : USUAL_PRECISION};

    if (mode == MODE_WARM && !asked.quick)
        p.haste = fmax(LEAST_HASTE, fmin(1, 1e9 * plan.seconds / (GOOD_ROUNDS * usual_round)));

    /* The rounds that a coarse precision needs are few, and so should be short. */
    const double for_precision = fmax(pow(USUAL_PRECISION / plan.precision, 2), 1);
    p.effort = asked.quick           ? QUICK_EFFORT
               : asked.precision > 0 ? fmin(for_precision, MOST_EFFORT)
                                     : MOST_EFFORT;
    const double least_effort = asked.seconds > 0 ? QUICK_EFFORT : 1;
    for (;; p.effort = fmax(p.effort / 2, least_effort)) {
        const double round_ns = plan_round(&p, plans, cases, contestants, &slowest_case);
        const double rounds = p.effort <= 1 ? LEAST_ROUNDS
                              : mode == MODE_WARM && slowest_case <= p.effort * SLOW_CASE
                                  ? GOOD_WARM_ROUNDS
                                  : GOOD_ROUNDS;
        if (p.effort <= least_effort || rounds * round_ns <= 1e9 * plan.seconds)
            return plan;
    }
}
