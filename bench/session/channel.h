/* A runner's process and the pipes to it. */
#ifndef BENCH_SESSION_CHANNEL_H
#define BENCH_SESSION_CHANNEL_H

#include "process/capture.h"
#include "process/child_timer.h"

#include <pivot/error.h>

typedef struct {
    pid_t child;
    child_timer *timer;
    int requests;
    capture replies;
    capture output, errors; /* the last of what the contestant printed since the last request */
    bool is_spent;          /* the runner has said so */
    size_t line_size;       /* of the reply that was last returned */
} channel;

typedef enum {
    REPLY_RECEIVED,
    REPLY_PROCESS_ENDED,
    REPLY_TIMED_OUT,
    REPLY_OUT_OF_MEMORY
} reply_status;

bool channel_open(channel *c, char *const *argv, char *const *environment, const char *folder,
                  child_timer *timer, pivot_error *error);

void channel_close(channel *c); /* ends the process */

/* Sends the request, which may be empty, and waits for a line other than `working` or `spent`. That
 * line is c->replies.text, without its newline. */
reply_status channel_ask(channel *c, const char *request, size_t size, double seconds,
                         size_t resident_bytes);

#endif
