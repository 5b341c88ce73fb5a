/* Searching for the hardest board of a size: the longest answer, or the slowest solve. */
#ifndef BENCH_COMMANDS_HUNT_HUNT_H
#define BENCH_COMMANDS_HUNT_HUNT_H

#include "base/progress.h"
#include "base/stats.h"
#include "boards/lists.h"
#include "session/contestant.h"
#include "session/outcome.h"

/* A hunt ends at whichever bound comes first. 0 is no bound, and at least one must be set. */
typedef struct {
    board_size size;
    uint64_t seed;
    double seconds;
    uint64_t steps; /* changes tried */
    int jobs;
    const progress *progress;
} hunt_plan;

enum { ORIGIN_SIZE = PIVOT_WORKLOAD_NAME_SIZE };

typedef struct {
    pivot_board *board;
    int answer;
    char origin[ORIGIN_SIZE]; /* the workload of the board that it was made from */
} candidate;

typedef struct {
    candidate best; /* the caller frees its board */
    uint64_t steps;
} longest_result;

/* The board is solvable. With no bound in seconds it depends only on size, seed and steps. */
longest_result hunt_longest(const hunt_plan *plan);

/* The contestants to time. With a rival, a board scores the subject's time divided by the rival's.
 */
typedef struct {
    const contestant *subject, *rival;
    run_limits limits;
    bool unsolvable; /* boards without a route may be tried too */
} hunt_target;

typedef struct {
    candidate best; /* the caller frees its board */
    uint64_t steps;

    /* If a contestant failed, there is only the fault, which the caller frees. */
    const contestant *failed;
    fault fault;

    /* From measurements that took no part in choosing the board. Intervals are 95%. */
    const char *mode;
    size_t samples;
    interval ns, rival_ns, ratio;

    bool changed;  /* whether it was confirmed to beat the best generated board */
    interval gain; /* and by what factor */
} slowest_result;

/* False if the plan does not suit the contestants, or the harness cannot go on. One board is timed
 * at a time, whatever plan->jobs. The supervisor must be running. */
bool hunt_slowest(const hunt_plan *plan, const hunt_target *target, slowest_result *result,
                  pivot_error *error);

#endif
