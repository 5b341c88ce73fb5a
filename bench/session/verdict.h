/* How a contestant did on a board. */
#ifndef BENCH_SESSION_VERDICT_H
#define BENCH_SESSION_VERDICT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

/* Where a C or C++ file crashed. All zero is unknown. */
enum { MOST_CRASH_FRAMES = 32 };

typedef struct {
    bool out_of_stack, sanitizer_found;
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

#endif
