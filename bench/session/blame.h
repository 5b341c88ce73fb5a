/* Many calls in one process, and whose fault it is when one of them fails.
 *
 * The judge calls a solution once per process, so a solution may leak memory or leave its globals
 * dirty. A failure is therefore a fault only if it happens again from fresh state. A solver
 * descriptor promises to keep no state, so for it every failure is a fault. */
#ifndef BENCH_SESSION_BLAME_H
#define BENCH_SESSION_BLAME_H

#include "session/session.h"

typedef enum {
    CALLS_OK,
    CALLS_FAULT,          /* the outcome has the verdict, and the board that shows it */
    CALLS_NOT_REPEATABLE, /* the outcome has the failure, which no board shows from fresh state */
    CALLS_ERROR,          /* the harness failed, and the error says how */
} calls_status;

/* Solves the boards `passes` times over in the session's running process. They must be of the set
 * that the session uses. After a failure the process is gone. */
calls_status calls_in_one_process(session *s, const contestant *who, board_view boards,
                                  size_t passes, outcome *result, pivot_error *error);

/* The second half of that, after solving these boards in one process has ended in *result. */
calls_status blame_failure(session *s, const contestant *who, board_view boards, outcome *result,
                           pivot_error *error);

#endif
