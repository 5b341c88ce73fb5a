/* Turns a process's reply, output and exit status into an outcome. */
#ifndef BENCH_SESSION_REPLY_H
#define BENCH_SESSION_REPLY_H

#include "boards/board_set.h"
#include "process/run.h"
#include "session/verdict.h"

void outcome_set_fault(outcome *result, verdict v, size_t board, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Adds a line to the detail. */
void outcome_add_detail(outcome *result, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Compares a runner's `done` line with the right answers. False if it breaks the protocol. */
bool reply_compare(const char *line, board_view asked, run_limits limits, outcome *result);

void outcome_set_timeout(outcome *result, size_t board, run_limits limits);
void outcome_set_memory(outcome *result, size_t board, run_limits limits);

/* A runner that ended without a reply. */
void outcome_set_ending(outcome *result, size_t board, int wait_status);

/* Sets the fault if a command went over a limit or failed, and returns whether it did neither. */
bool outcome_of_command(const process_result *ran, size_t board, run_limits limits,
                        outcome *result);

/* Compares the last `asked.count` words of a command's output with the right answers. */
void compare_printed_answers(const char *output, size_t size, board_view asked, outcome *result);

/* Fails if the machine may have caused this fault: the scratch folder is full. */
bool outcome_is_own(const outcome *result, pivot_error *error);

/* Adds what the contestant printed to the detail of a fault, where it helps to explain it. */
void outcome_add_output(outcome *result, const board_set *pool, const char *output, size_t size,
                        const char *errors, size_t errors_size);

#endif
