/* What the steps of an explanation share: trying the contestant on further boards. */
#ifndef BENCH_EXPLAIN_ANALYSIS_H
#define BENCH_EXPLAIN_ANALYSIS_H

#include "session/session.h"
#include "verify/check.h"

typedef struct {
    const check_plan *plan;
    check_result *result;
    session *session;
    contestant unoptimised; /* see analysis_unoptimised */
    bool tried_to_rebuild;
    double waiting_seconds; /* of our processor time, used while we waited for the contestant */
    double budget;          /* the seconds that one step may take */
    bool failed;            /* the harness failed, and `error` says how */
    pivot_error *error;
} analysis;

/* It has the hash seed with which the contestant failed. `settings` may be NULL. */
session *analysis_open_session(const analysis *q, const contestant *who,
                               const char *const *settings);

/* Tries one board from fresh state, for at most `seconds` or the time limit. */
outcome analysis_try(analysis *q, const pivot_board *board, int answer, double seconds);

/* Tries the fault's board in a new process of `who`, with `setting` (NAME=VALUE) in its
 * environment. `setting` and `output` may be NULL. */
outcome analysis_try_as(analysis *q, const contestant *who, const char *setting, const fault *f,
                        double seconds, printed *output);

/* The C or C++ file built without optimisation, where every line and variable has a place of its
 * own. NULL if there is no such build. */
const contestant *analysis_unoptimised(analysis *q);

/* The contestant's seconds so far, and our own. */
double analysis_seconds(const analysis *q);

/* The steps. */
void analysis_shrink(analysis *q, failure *f);
void analysis_find_crash_line(analysis *q, failure *f);
void analysis_find_uninitialised(analysis *q, failure *f);
void analysis_diagnose(analysis *q, const failure *f);
void analysis_measure_growth(analysis *q);

/* Whether the sanitizers find something on the failing board. If so, it is added to the detail. */
bool analysis_find_memory_error(analysis *q, failure *f);

/* Tries the failing board with these bytes in the unused stack and in new heap blocks. */
typedef outcome fill_probe(void *context, int stack, int heap);

/* "on the stack" or "on the heap", if the result follows the bytes there and nothing else; or NULL.
 */
const char *uninitialised_place(fill_probe *probe, void *context);

/* Solves the open board of this side. */
typedef outcome growth_probe(void *context, int side);

/* Probes larger and larger boards until one takes `enough_ns`, and fits the last few. */
growth growth_measure(growth_probe *probe, void *context, double enough_ns);

#endif
