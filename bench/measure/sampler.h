/* One contestant's process while it is timed, for bench, gate, hunt and pivot-gbench alike. It
 * warms the contestant up, varies its layout, leaves out the time of other processes, checks every
 * answer, and falls back to one board per process where that is needed. turns.h makes samples of
 * several contestants from it.
 *
 * A warm-up takes one call and about half a millisecond. Java and JavaScript go on for 0.5 to
 * 1.6 s in each new process, and get 40 ms on each case; Java has the serial collector, so that
 * it needs one core like the rest. A file's boards warm up turned half round, with both corners
 * cleared, since a processor learns a board that it meets again. Compiled code solves many
 * boards between two readings of the clock if one takes under 10 microseconds and a sample over
 * 50. glibc is made to keep freed blocks of up to 32 MiB, so that they cost no page faults in
 * warm mode. Before a cold call of compiled code, the core's caches are emptied and only the
 * board is read in again.
 *
 * The right answers for generated boards come from the generator's own search. `reference`
 * confirms one board in a hundred, and every board on which a contestant fails. In process mode
 * each command runs once to be checked, and again under hyperfine, where it must exit with 0. */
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

/* These follow a contestant's label. */
#define REMEMBERS "remembers its answers, and some boards come more than once"
#define UNFIT_REASON REMEMBERS ", so it cannot be timed on them in warm mode: use --mode cold"

/* The method must have admitted the contestant. All three must outlive the sampler. */
sampler *sampler_open(timing_method *method, const contestant *who, pivot_error *error);
void sampler_close(sampler *s);

/* Ends the process. The next has the current layout for this part, and a stack, a heap and a hash
 * seed that differ from the last one's. */
void sampler_renew(sampler *s, int part);

/* The same, in the same part, if the process would remember the boards that it has solved or is
 * cheap to start. */
void sampler_forget(sampler *s);

/* A case has a process of its own, on the caller's processors, so that its boards cannot change the
 * times of the next. A JIT keeps its process, because it takes too long to warm up again. So does a
 * built-in of this build, which has no state, until it is renewed or the part changes. */
void sampler_begin_case(sampler *s, int part);
void sampler_end_case(sampler *s);

/* The same where times need not be so exact: the process is kept, unless it remembers answers. */
void sampler_next_case(sampler *s);

/* The boards to come, which must stay unchanged while they are in use. The first `warm_up_count`
 * are for warming up. `timed_again` is whether the process will be timed on a board that it has
 * met before, other than by going round in one call of sampler_time. */
void sampler_use(sampler *s, const board_set *set, size_t warm_up_count, bool timed_again);

/* Solves warm-up boards until the process is ready to be timed. One that is ready solves them for
 * `refresh_ns`, to get its caches back or to forget a board that it has just solved. */
sample_status sampler_warm_up(sampler *s, double refresh_ns);

/* Sets *ns to the time of `solves` solves, on these boards in rotation. */
sample_status sampler_time(sampler *s, size_t first, size_t count, size_t solves, double *ns);

/* Solves these boards once in one request, and sets the time of each. It is for warm mode, and a
 * contestant whose estimate says `times_each`. */
sample_status sampler_time_each(sampler *s, size_t first, size_t count, double *ns);

/* What a board costs, roughly, for deciding how many fit in a sample. */
typedef struct {
    double solve_ns;
    double wall_ns;   /* with a process of its own, if it needs one */
    double start_ns;  /* once for each sample: starting the process and warming it up */
    double making_ns; /* of one of the boards, which turns_estimate adds */
    bool times_each;  /* its runner can time the boards of a request one by one */
    bool is_parallel; /* it uses other threads or processes, or may do so */
} board_cost;

/* Warms up, and times a few of the boards in use. */
sample_status sampler_estimate(sampler *s, board_cost *cost);

const contestant *sampler_contestant(const sampler *s);

/* The latest fault. Its board was confirmed from fresh state, or is absent. */
const fault *sampler_fault(const sampler *s);

#endif
