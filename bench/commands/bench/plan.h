/* How long a run samples for, and how many boards each sample has. It is arithmetic on estimates,
 * and runs nothing.
 *
 * A sample has 2,048 boards at 5x5, 256 from 20x20 to 100x100, and 4 at 1024x1024. A slower
 * contestant takes only the first of them: as many as fit in 20 ms (3 ms in a large run), but 32
 * if those take under 0.25 s. Boards that are slow to generate are fewer in the same way.
 * Contestants within a factor of two get the same boards and turns, and in process mode all do.
 * Where each board needs a process, a sample takes 16 ms. A run with enough time takes up to
 * four times the boards. By default, a contestant that needs over 0.5 s per board takes part in
 * three rounds. */
#ifndef BENCH_COMMANDS_BENCH_PLAN_H
#define BENCH_COMMANDS_BENCH_PLAN_H

#include "boards/cases.h"
#include "measure/sampler.h"

/* What the user chose. All zero is the default. */
typedef struct {
    bool quick;
    double precision; /* 0.02 is 2% either way */
    double seconds;
} sampling_request;

/* One contestant on one case. */
typedef struct {
    board_cost cost; /* all zero if it is not to be timed */

    size_t boards;
    size_t rounds; /* the most that it takes part in */
} sample_plan;

/* A run takes `least_rounds`. It takes more while they fit in `seconds`, on the cases whose
 * speed-ups are not yet known to within `precision`. */
typedef struct {
    size_t least_rounds;
    double seconds, precision;
} run_plan;

enum { MOST_ROUNDS = 10000 };

/* Fills in the plans from their costs. There is a plan for each contestant on the first case, then
 * for each on the second, and so on. */
run_plan plan_samples(sample_plan *plans, const case_list *cases, size_t contestants,
                      timing_mode mode, sampling_request asked);

#endif
