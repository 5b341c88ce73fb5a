#include "session/channel.h"

#include "base/memory.h"
#include "process/process.h"
#include "runner/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { KEPT_OUTPUT = 16384, LARGE_REQUEST = 256 << 10, LONGEST_REPLY = 64 << 20 };

bool channel_open(channel *c, char *const *argv, char *const *environment, const char *folder,
                  child_timer *timer, pivot_error *error)
{
    *c = (channel){.child = -1, .timer = timer};
    const int fds[PROCESS_FDS] = {-1, capture_open(&c->output, KEPT_OUTPUT),
                                  capture_open(&c->errors, KEPT_OUTPUT), feed_open(&c->requests),
                                  capture_open(&c->replies, LONGEST_REPLY)};
    const process_spec spec = {.argv = argv,
                               .folder = folder,
                               .environment = environment,
                               .stack_bytes = RUNNER_STACK_BYTES};
    if (fds[1] < 0 || fds[2] < 0 || fds[3] < 0 || fds[4] < 0)
        pivot_fail(error, "cannot start %s: %s", argv[0], strerror(errno));
    else
        c->child = process_start(&spec, fds, error);
    for (int i = 0; i < PROCESS_FDS; i++)
        if (fds[i] >= 0)
            close(fds[i]);
    if (c->child <= 0) {
        channel_close(c);
        return false;
    }
    child_timer_attach(timer, c->child);
    return true;
}

void channel_close(channel *c)
{
    if (c->child > 0)
        process_end(c->child, NULL);
    if (c->requests >= 0)
        close(c->requests);
    capture_close(&c->replies);
    capture_close(&c->output);
    capture_close(&c->errors);
    c->child = c->requests = -1;
}

/* Whether a reply has come. Each `working` line before it starts the clock again. */
static bool has_reply(channel *c, double *start)
{
    for (char *end; (end = memchr(c->replies.text, '\n', c->replies.size));) {
        *end = '\0';
        c->line_size = (size_t)(end + 1 - c->replies.text);
        const bool spent = strcmp(c->replies.text, "spent") == 0;
        if (!spent && strcmp(c->replies.text, "working") != 0)
            return true;
        c->is_spent |= spent;
        capture_drop(&c->replies, c->line_size);
        c->line_size = 0;
        child_timer_pause(c->timer);
        *start = c->timer->seconds;
    }
    return false;
}

static void send_some(channel *c, const char **request, size_t *size)
{
    const ssize_t sent = *size ? write(c->requests, *request, *size) : 0;
    if (sent > 0) {
        *request += sent;
        *size -= (size_t)sent;
    } else if (sent < 0 && errno != EAGAIN) {
        *size = 0; /* the process has ended, and its wait status will say why */
    }
}

static reply_status exchange(channel *c, const char *request, size_t size, double seconds,
                             size_t resident_bytes)
{
    double start = c->timer->seconds;
    for (bool ended = false; !has_reply(c, &start);) {
        if (ended)
            return REPLY_PROCESS_ENDED;
        if (child_timer_exceeds(c->timer, start, seconds))
            return REPLY_TIMED_OUT;
        send_some(c, &request, &size);
        struct pollfd events[] = {{.fd = c->replies.fd, .events = POLLIN},
                                  {.fd = c->output.fd, .events = POLLIN},
                                  {.fd = c->errors.fd, .events = POLLIN},
                                  {.fd = size ? c->requests : -1, .events = POLLOUT}};
        poll(events, COUNT_OF(events), c->replies.fd < 0 ? 1 : child_timer_poll_ms(c->timer));
        if (events[1].revents)
            capture_read(&c->output);
        if (events[2].revents)
            capture_read(&c->errors);
        if (capture_read(&c->replies))
            continue;
        if ((ended = process_has_exited(c->child))) {
            capture_drain(&c->replies);
        } else {
            child_timer_update(c->timer);
            if (c->timer->resident_bytes > resident_bytes)
                return REPLY_OUT_OF_MEMORY;
        }
    }
    return REPLY_RECEIVED;
}

reply_status channel_ask(channel *c, const char *request, size_t size, double seconds,
                         size_t resident_bytes)
{
    capture_drop(&c->replies, c->line_size);
    capture_drop(&c->output, c->output.size);
    capture_drop(&c->errors, c->errors.size);
    c->line_size = 0;
    if (size > LARGE_REQUEST)
        fcntl(c->requests, F_SETPIPE_SZ, LARGE_REQUEST); /* fewer switches between the processes */
    child_timer_resume(c->timer);
    const reply_status status = exchange(c, request, size, seconds, resident_bytes);
    child_timer_pause(c->timer);
    capture_drain(&c->output);
    capture_drain(&c->errors);
    return status;
}
