/* How a contestant did on a board. */
#ifndef BENCH_SESSION_OUTCOME_H
#define BENCH_SESSION_OUTCOME_H

#include "boards/board_set.h"
#include "process/run.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* From the least serious to the most serious. */
typedef enum {
    VERDICT_OK,
    VERDICT_TIMEOUT,
    VERDICT_MEMORY,
    VERDICT_CRASH,
    VERDICT_NO_ANSWER,
    VERDICT_WRONG,
    VERDICT_BUILD_ERROR,
    VERDICT_COUNT
} verdict;

const char *verdict_name(verdict v);
bool verdict_parse(const char *name, verdict *v);

/* It went over the time limit or the memory limit. */
static inline bool verdict_is_over_limit(verdict v)
{
    return v == VERDICT_TIMEOUT || v == VERDICT_MEMORY;
}

/* The code has a bug, however much time and memory it is given. */
static inline bool verdict_is_bug(verdict v)
{
    return v != VERDICT_OK && !verdict_is_over_limit(v);
}

/* None of its answers can be trusted, so it gets no time on any board. */
static inline bool verdict_disqualifies(verdict v)
{
    return verdict_is_bug(v) && v != VERDICT_CRASH;
}

typedef struct {
    double seconds;    /* per board, as process/child_timer.h counts them */
    size_t memory_mib; /* resident */
} run_limits;

enum { DEFAULT_TIME_LIMIT = 10, DEFAULT_MEMORY_LIMIT = 2048 };

#define UNKNOWN_BOARD SIZE_MAX

/* How it crashed, and where if it is a C or C++ file. All zero is unknown. */
enum { MOST_CRASH_FRAMES = 32 };

typedef struct {
    int signal;
    bool threw, failed_assertion, out_of_stack, sanitizer_found;
    uint8_t count;
    uint32_t offsets[MOST_CRASH_FRAMES]; /* in its library, the innermost call first */
} crash_site;

typedef struct {
    verdict verdict;
    double ns;         /* inside the solve calls that were right, all together */
    size_t board;      /* unless the verdict is ok: the board, by its place in the pool */
    bool answered;     /* whether there was a number for that board */
    long long answer;  /* and what it was */
    char detail[1024]; /* the cause, for a person; may be empty, or several lines */
    crash_site site;
} outcome;

void outcome_set_fault(outcome *result, verdict v, size_t board, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Adds a line to the detail. */
void outcome_add_detail(outcome *result, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void outcome_set_wrong(outcome *result, size_t board, long long answer, const char *detail);
void outcome_set_timeout(outcome *result, size_t board, run_limits limits);
void outcome_set_memory(outcome *result, size_t board, run_limits limits);

/* A runner that ended without a reply. */
void outcome_set_ending(outcome *result, size_t board, int wait_status);

/* Sets the fault if a command went over a limit or failed, and returns whether it did neither. */
bool outcome_of_command(const process_result *ran, size_t board, run_limits limits,
                        outcome *result);

/* Fails if the machine may have caused this fault: the scratch folder is full. */
bool outcome_is_own(const outcome *result, pivot_error *error);

/* A failure together with its board. All zero is no fault. */
typedef struct {
    outcome outcome;
    pivot_board *board; /* its own copy; NULL for a build error, or if the board is unknown */
    int expected;
} fault;

/* Replaces *f. `set` is the one that the outcome refers to, and may be NULL. */
void fault_set(fault *f, const outcome *failure, const board_set *set);
void fault_free(fault *f);

enum { MOST_CELLS_SHOWN = 150 };

/* These are for the caller to free. The cause is "expected 7, got 8: DETAIL", and the sentence
 * "LABEL: wrong on WHERE (ROWS OF A SMALL BOARD): CAUSE". */
char *fault_cause(const fault *f);
char *fault_sentence(const fault *f, const char *label, const char *where);

#endif
