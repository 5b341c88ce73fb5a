#include "process/capture.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK = 16384, LARGEST_PIPE = 1 << 20 };

static int open_pipe(int *ours, int our_end)
{
    int ends[2] = {-1, -1};
    if (pipe2(ends, O_CLOEXEC) == 0)
        fcntl(ends[our_end], F_SETFL, O_NONBLOCK);
    *ours = ends[our_end];
    return ends[!our_end];
}

int feed_open(int *ours)
{
    return open_pipe(ours, 1);
}

int capture_open(capture *c, size_t keep)
{
    *c = (capture){.keep = keep, .text = allocate(1, 1), .capacity = 1};
    return open_pipe(&c->fd, 0);
}

void capture_close(capture *c)
{
    if (c->fd >= 0)
        close(c->fd);
    free(c->text);
    *c = (capture){.fd = -1};
}

void capture_drop(capture *c, size_t size)
{
    c->size -= size;
    memmove(c->text, c->text + size, c->size + 1);
}

bool capture_read(capture *c)
{
    if (c->fd < 0)
        return false;
    if (c->keep && c->size > 2 * c->keep)
        capture_drop(c, c->size - c->keep);
    if (c->capacity <= c->size + BLOCK) {
        c->capacity = 2 * c->size + BLOCK + 1;
        char *larger = memcpy(allocate(c->capacity, 1), c->text, c->size);
        free(c->text);
        c->text = larger;
    }
    const ssize_t got = read(c->fd, c->text + c->size, BLOCK);
    if (got > 0) {
        c->size += (size_t)got;
        c->text[c->size] = '\0';
    } else if (got == 0 || (errno != EAGAIN && errno != EINTR)) {
        close(c->fd);
        c->fd = -1;
    }
    return got > 0;
}

void capture_drain(capture *c)
{
    for (int i = 0; i <= LARGEST_PIPE / BLOCK && capture_read(c); i++)
        continue;
}
