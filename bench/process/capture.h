/* Collects what a child writes to a pipe, without ever blocking. */
#ifndef BENCH_PROCESS_CAPTURE_H
#define BENCH_PROCESS_CAPTURE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int fd;      /* our end; -1 once the other is closed */
    size_t keep; /* older bytes than the last this many may be dropped; 0 keeps all */
    char *text;  /* with a NUL after it */
    size_t size, capacity;
} capture;

/* Makes the pipe, and returns the end for the child, or -1. Close the capture in either case. */
int capture_open(capture *c, size_t keep);
void capture_close(capture *c);

/* Takes some of what is waiting, and returns whether there was any. */
bool capture_read(capture *c);

/* Takes what is waiting, up to as much as a pipe can hold. */
void capture_drain(capture *c);

/* Forgets the first `size` bytes. */
void capture_drop(capture *c, size_t size);

/* Makes a pipe for a child to read, and returns the child's end, or -1. Ours does not block. */
int feed_open(int *ours);

#endif
