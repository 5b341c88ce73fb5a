/* A contestant's own answer and route for a board, which `pivot solve` prints. Neither is compared
 * with the oracle's. As with a session, false means that the harness cannot go on. */
#ifndef BENCH_SESSION_ANSWER_H
#define BENCH_SESSION_ANSWER_H

#include "session/session.h"

/* The result is ok, with `answer` set, unless the contestant gave no number. */
bool contestant_answer(session *s, const contestant *who, pivot_board *board, outcome *result,
                       pivot_error *error);

/* Fails, with the reason, unless contestant_route works for it. */
bool contestant_require_routes(const contestant *who, pivot_error *error);

/* The route for the answer in `result`, which becomes a fault if the route is not legal or has
 * another length. `route` must have the capacity for any shortest route. */
bool contestant_route(const contestant *who, pivot_board *board, run_limits limits,
                      pivot_path *route, outcome *result, pivot_error *error);

#endif
