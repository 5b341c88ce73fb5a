/* Boards as a contestant is sent them. Each returns text for the caller to free. */
#ifndef BENCH_SESSION_REQUEST_H
#define BENCH_SESSION_REQUEST_H

#include "boards/board_set.h"

char *request_boards(board_view asked, pivot_format format, size_t *size);

/* The runner protocol's `pool` request for these boards, followed by `then`. */
char *request_pool(board_view asked, const char *then, size_t *size);

#endif
