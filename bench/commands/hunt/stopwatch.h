/* Timing single solves of given boards.
 *
 * A processor learns the branches of a board that it solves again and again, and a hunt would then
 * find the board that is hardest to learn. So in warm mode other boards, the decoys, are solved
 * before each timed solve.
 *
 * They take about 0.5 ms, have sides from 5 to 100, and are left out if a solve takes over 5 ms. */
#ifndef BENCH_COMMANDS_HUNT_STOPWATCH_H
#define BENCH_COMMANDS_HUNT_STOPWATCH_H

#include "commands/hunt/hunt.h"

typedef struct stopwatch stopwatch;

typedef struct {
    double ns, rival_ns;
    double score; /* ns, or with a rival ns / rival_ns */
} reading;

typedef enum {
    WATCH_FINE,
    WATCH_WENT_COLD, /* the mode has changed, so earlier readings are of no use */
    WATCH_FAULT,     /* a contestant failed, as the result now says */
    WATCH_BROKEN,    /* the harness failed, as the error now says */
} watch_state;

/* `result` and `error` must outlive it. */
stopwatch *stopwatch_open(const hunt_plan *plan, const hunt_target *target, slowest_result *result,
                          pivot_error *error);
void stopwatch_close(stopwatch *w);

/* The boards that readings refer to. The array and its boards must stay until the next call. */
void stopwatch_load(stopwatch *w, const candidate *boards, size_t count);

/* Times one solve by each contestant. False unless the state is fine, and then it does nothing. */
bool stopwatch_read(stopwatch *w, size_t board, reading *out);

watch_state stopwatch_state(const stopwatch *w);

/* Clears WATCH_WENT_COLD, and returns whether that was the state. */
bool stopwatch_resume(stopwatch *w);

/* Later readings come from new processes, in which code and data lie elsewhere. */
void stopwatch_renew(stopwatch *w);

#endif
