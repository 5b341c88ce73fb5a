/* A contestant at work in a process of its own, held to its limits.
 *
 * Every answer is compared with the right one. What the contestant does wrong is an outcome, and
 * the session goes on, in a new process if need be; these functions return false only when the
 * harness itself cannot go on. A session belongs to the thread that first uses it. */
#ifndef BENCH_SESSION_SESSION_H
#define BENCH_SESSION_SESSION_H

#include "base/memory.h"
#include "boards/board_set.h"
#include "session/contestant.h"
#include "session/outcome.h"
#include "session/printed.h"

#include <sys/types.h>

typedef struct session session;

/* The process starts when it is first needed. The supervisor must be running. */
session *session_open(const contestant *who, run_limits limits);
void session_close(session *s);

#define AUTO_SESSION AUTO_BY(session_close_local) session
static inline void session_close_local(session **s)
{
    session_close(*s);
}

/* Replaces any earlier changes, from the next process on. */
void session_change_launch(session *s, launch_changes changes);
const launch *session_launch(const session *s);

/* From now on, session_warm and session_cold time the solve that returns the route, and the runner
 * replays it. They fail, with the reason, if the runner cannot do that. */
void session_ask_for_routes(session *s);

/* Ends the process, so that the next request starts a new one. */
void session_restart(session *s);

/* The runner's process, or -1 if none is running. */
pid_t session_process(const session *s);

/* Limits are in the seconds of process/child_timer.h. The warm limit is for a whole request. */
void session_set_time_limit(session *s, double seconds);
void session_set_warm_limit(session *s, double seconds);

/* The contestant's seconds so far, without the first start of its runner. Sleeps of a few
 * milliseconds are in it only after session_count_short_sleeps, which may disturb timings. */
double session_seconds(const session *s);
void session_count_short_sleeps(session *s);

/* From now on, each request leaves in *into what the contestant printed during it. */
void session_record_output(session *s, printed *into);

/* The boards that later requests refer to. They must stay unchanged until the next call. */
void session_use(session *s, const board_set *pool);

/* Tries the boards from `first` on, each from fresh state, and stops at the first that is not ok.
 * A solver descriptor runs on every vector path (or the one that PIVOT_ISA names), with and
 * without a route, in dirty workspaces, and its routes are replayed. */
bool session_check(session *s, size_t first, size_t count, outcome *result, pivot_error *error);

/* Starts the process and gives it the boards, as a request about `board` would. Not for cmd:. */
bool session_load(session *s, size_t board, outcome *result, pivot_error *error);

/* Solves the boards in rotation, `rounds` times over, in the running process. Only the solve calls
 * are timed. Keep a request short: it has the time limit, plus ten times what its solves should
 * take to judge by the earlier requests on this pool. Not for cmd:. */
bool session_warm(session *s, size_t first, size_t count, size_t rounds, outcome *result,
                  pivot_error *error);

/* Each sets a figure for every board, or NAN where the runner cannot tell. The first is
 * session_warm with one round, and gives nanoseconds. The second gives bytes, checks no answers,
 * and needs a contestant with RUNNER_MEMORY in its environment. */
bool session_time_each(session *s, size_t first, size_t count, double *ns, outcome *result,
                       pivot_error *error);
bool session_memory(session *s, size_t first, size_t count, double *bytes, pivot_error *error);

/* Whether the runner that was started last gives such times. */
bool session_can_time_each(const session *s);

/* Asks a solver descriptor for its route on a board, and compares nothing. `route` must have the
 * capacity for any shortest route. */
bool session_route(session *s, size_t board, pivot_path *route, outcome *result,
                   pivot_error *error);

/* Times the first solve call of a new process. Not for cmd:. */
bool session_cold(session *s, size_t board, outcome *result, pivot_error *error);

#endif
