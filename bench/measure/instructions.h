/* Counts the instructions and system calls of a contestant's solve calls, with callgrind. */
#ifndef BENCH_MEASURE_INSTRUCTIONS_H
#define BENCH_MEASURE_INSTRUCTIONS_H

#include "measure/method.h"
#include "session/outcome.h"

typedef struct counter counter;

/* Per board, on all threads together. */
typedef struct {
    double instructions, system_calls;
    double l1_misses, last_level_misses; /* of code and data; 0 unless the caches are simulated */
} board_counts;

typedef enum {
    COUNT_OK,
    COUNT_NOT_REPEATABLE, /* it fails after many calls in one process; the fault is set too */
    COUNT_FAULT,
    COUNT_STARTS_PROCESSES, /* whose instructions callgrind cannot assign to a solve call */
    COUNT_ERROR,
} count_status;

/* For a profile, which takes callgrind's files for the counted calls. System calls are then left
 * out of the counts. */
typedef struct {
    const char *const *options; /* more for callgrind; they end with NULL */
    void (*take_file)(void *context, const char *text);
    void *context;
} counter_listener;

/* A counter belongs to the thread that first uses it. It only reads the method. The listener may be
 * NULL. */
counter *counter_open(const timing_method *method, const contestant *who, bool simulates_caches,
                      const counter_listener *listener, pivot_error *error);
void counter_close(counter *n);

/* Counts the boards from `first` to the end of the set. Board 0 is also used to warm up. */
count_status counter_count(counter *n, const board_set *set, size_t first, board_counts *counts,
                           fault *found, pivot_error *error);

/* The vector path that the built-in solvers take under valgrind, which lacks some. */
bool counter_vector_path(char *name, size_t size, pivot_error *error);

#endif
