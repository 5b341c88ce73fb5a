/* What a timing run found: all that the table, the plots and the stored folder are made from. */
#ifndef BENCH_RUN_RECORD_H
#define BENCH_RUN_RECORD_H

#include "base/stats.h"
#include "measure/method.h"

#include <jansson.h>
#include <stdint.h>

#define TIMING_CONFIDENCE 0.95

/* Why a figure has no more samples. That decides which interval is valid. */
typedef enum {
    STOPPED_AS_FIXED,     /* their number was set beforehand; runs of older versions have this */
    STOPPED_BY_TIME,      /* or by the number of rounds, though it might have stopped sooner */
    STOPPED_BY_PRECISION, /* its case was known well enough */
} stopping;

/* One contestant on one case. Times are nanoseconds per board. */
typedef struct {
    verdict verdict;
    stopping stopped;
    bool skipped;    /* it was not tried; the verdict then means nothing */
    bool few_boards; /* in each sample, so that most samples may lack the rare expensive ones */
    double *samples; /* sample i was taken in round i, beside the other contestants' */
    size_t sample_count;
    interval median;

    /* Boards that are confirmed as very slow, and what they add to the time per board beyond what
     * the median has of them. All zero unless that matters. */
    size_t rare_boards;
    interval rare_ns;

    interval ns;   /* the time that counts, which is the sum of those two */
    size_t boards; /* how many were timed, over all rounds */

    size_t memory_bytes; /* that a solve needs; counts only if has_memory */
    bool has_memory;
    double p50_ns, p99_ns, max_ns; /* over single boards; all 0 if they were not measured */
    char *slowest;                 /* how to get the board that took max_ns; or NULL */
} figure;

enum { FEW_BOARDS = 32 };

/* The median of its samples, with the interval. With few boards the median can miss the mean time
 * per board by far, so the interval is widened to hold the mean too. */
interval figure_interval(const figure *f);

/* Sets `ns` from `median`, and from the rare boards and what they add. */
void figure_count_rare_boards(figure *f, size_t boards, double added_ns);

/* How many times faster `fast` was, round by round, in the same way. Both must have times. */
interval figure_speed_up(const figure *fast, const figure *slow);

/* The same from their mean times, which every slow board and every pause moves. */
double figure_mean_speed_up(const figure *fast, const figure *slow);

static inline size_t figures_common_rounds(const figure *a, const figure *b)
{
    return a->sample_count < b->sample_count ? a->sample_count : b->sample_count;
}

/* Whether nothing has gone against the figure. In a finished run it then has a time. */
static inline bool figure_is_ok(const figure *f)
{
    return !f->skipped && f->verdict == VERDICT_OK;
}

const char *figure_status(const figure *f); /* a verdict's name, or "skipped" */
void figure_add_sample(figure *f, double ns);

/* A workload at a size. */
typedef struct {
    char *workload;
    int rows, cols;
    figure *figures; /* one per contestant */
} run_case;

/* All zero is empty. A workload's cases lie together, smallest first. */
typedef struct {
    timing_mode mode;
    bool path;                  /* the solves returned their routes */
    bool from_file;             /* the boards were the user's */
    string_list density_ranges; /* the families for which a range of densities was asked */
    string_list contestants;
    run_case *cases;
    size_t case_count;
    string_list findings; /* a sentence for each verdict other than ok */
    string_list notes;    /* whatever else a reader of the figures must know */
    json_t *facts;        /* the build, the machine and the command */
    json_t *raw;          /* the timing tool's own output; NULL if there is none */
} run_record;

/* Name the contestants first. The pointer lasts until the next case is added. */
run_case *record_add_case(run_record *run, const char *workload, int rows, int cols);

/* The index after the last case that has the workload of case `first`. */
size_t record_workload_end(const run_record *run, size_t first);

bool record_has_times(const run_record *run);
void record_free(run_record *run);

/* The side of a square board with as many cells. */
double case_side(const run_case *at);

/* A field of run.json as text, for the caller to free. NULL if the run lacks it. */
char *run_fact(const run_record *run, const char *key);

/* The contestant's entry of `builds`, and a text in it. NULL if the run lacks it. */
const json_t *run_build(const run_record *run, size_t who);
const char *build_fact(const run_record *run, size_t who, const char *key);

/* The label that --baseline named, or NULL. */
const char *run_baseline(const run_record *run);
void run_set_baseline(run_record *run, const char *label);

/* "distance only" or "with the route": what the timed solves returned. */
const char *run_task(const run_record *run);

#endif
