/* Takes one contestant's timings, for bench, gate, hunt and pivot-gbench alike. It warms the
 * contestant up, varies its layout, leaves out the time of other processes, checks every answer,
 * and falls back to one board per process where that is needed. */
#ifndef BENCH_MEASURE_SAMPLER_H
#define BENCH_MEASURE_SAMPLER_H

#include "measure/method.h"
#include "session/outcome.h"

typedef struct sampler sampler;

typedef enum {
    SAMPLE_OK,
    SAMPLE_START_OVER, /* the method has changed: discard all samples that were taken by it */
    SAMPLE_FAULT,      /* see sampler_fault */
    SAMPLE_UNFIT,      /* the mode asked for cannot time these boards fairly; the error says why */
    SAMPLE_ERROR,      /* the harness failed; the error says how */
} sample_status;

/* The method must have admitted the contestant. All three must outlive the sampler. */
sampler *sampler_open(timing_method *method, const contestant *who, pivot_error *error);
void sampler_close(sampler *s);

/* Ends the process. The next has the current layout in this shift, and a stack, a heap and a hash
 * seed that differ from the last one's. */
void sampler_renew(sampler *s, int shift);

/* Ends a case, so that its boards cannot change the times of the next. Only a JIT keeps its
 * process, because it takes too long to warm up again. */
void sampler_end_case(sampler *s);

/* The boards to come, which must stay unchanged while they are in use. The first `warm_up_count`
 * are for warming up; with 0, all are. `timed_again` is whether the caller will ask for one board
 * in several calls of sampler_time. */
void sampler_use(sampler *s, const board_set *set, size_t warm_up_count, bool timed_again);

/* Solves warm-up boards until the process is ready to be timed. One that is ready solves only a
 * few, so that the processor forgets the board that it has just solved. */
sample_status sampler_warm_up(sampler *s);

/* Sets *ns to the time of `solves` solves, on these boards in rotation. */
sample_status sampler_time(sampler *s, size_t first, size_t count, size_t solves, double *ns);

/* One request of a sample: some boards of the set, and their time in one pass. */
typedef struct {
    size_t first, count;
    double ns;
} sample_part;

/* The parts of the latest sampler_time. */
const sample_part *sampler_parts(const sampler *s, size_t *count);

/* Solves each board of another set once, in the process as it is, and sets its time, or NAN if the
 * runner cannot tell. The first `together` share a request. Each later one has its own, which costs
 * more but leaves out the time of other processes. Call sampler_use before timing anything else. */
sample_status sampler_time_each(sampler *s, const board_set *set, size_t together, double *ns);

/* What a board costs, roughly, for deciding how many fit in a sample. */
typedef struct {
    double solve_ns;
    double wall_ns;  /* with a process of its own, if it needs one */
    double start_ns; /* once for each sample: starting the process and warming it up */
} board_cost;

/* Warms up, and times a few of the boards in use. */
sample_status sampler_estimate(sampler *s, board_cost *cost);

/* Whether it remembers its answers. It is known after the first warm-up. */
bool sampler_remembers(const sampler *s);

/* The latest fault. Its board was confirmed from fresh state, or is absent. */
const fault *sampler_fault(const sampler *s);

#endif
