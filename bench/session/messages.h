/* The boards that a contestant is sent, and a runner's replies. */
#ifndef BENCH_SESSION_MESSAGES_H
#define BENCH_SESSION_MESSAGES_H

#include "boards/board_set.h"
#include "session/outcome.h"

/* These two return text for the caller to free. */
char *request_boards(board_view asked, pivot_format format, size_t *size);

/* The runner protocol's `pool` request for these boards, followed by `then`. */
char *request_pool(board_view asked, const char *then, size_t *size);

/* Compares a runner's `done` line with the right answers. False if it breaks the protocol. */
bool reply_compare(const char *line, board_view asked, run_limits limits, outcome *result);

#endif
