/* Compares contestants' answers with the reference solver's. */
#ifndef BENCH_VERIFY_CHECK_H
#define BENCH_VERIFY_CHECK_H

#include "base/progress.h"
#include "session/contestant.h"
#include "session/outcome.h"
#include "session/printed.h"
#include "verify/board_source.h"

/* The first fault with one verdict, and what was learnt about it. All zero is none. */
typedef struct {
    fault fault;
    uint64_t position; /* of its board in the source */
    char origin[CORPUS_ORIGIN_SIZE];

    /* The rest is set only by explain/ and by `pivot check`. */
    bool flaky;             /* the verdict was another when the board was tried again */
    bool shrink_tried;      /* smaller boards were tried */
    board_size shrunk_from; /* all zero if the board is as it was found */
    int right_up_to;        /* the most rows of a smaller board that it got right meanwhile */
    bool uninitialised;     /* the result depends on memory that was never written */
    bool memory_error;      /* it reads memory that is not its own, as the sanitizers showed */
    printed printed;        /* on its board, if the plan asks for that */
    bool printed_elsewhere; /* that is from a run with another result */
    char *file, *replay;    /* where the board is saved, and the command; may be NULL */
} failure;

/* A larger board would fill the screen. */
enum { LARGEST_BOARD_SHOWN = 16 };

static inline bool failure_is_small(const failure *f)
{
    return f->fault.board && pivot_board_rows(f->fault.board) <= LARGEST_BOARD_SHOWN &&
           pivot_board_cols(f->fault.board) <= LARGEST_BOARD_SHOWN;
}

/* How the time grows with the side, on open boards. */
typedef struct {
    int smallest, largest; /* the sides that were fitted; 0 if there is no fit */
    double exponent, largest_ns, projected_ns; /* the last at the judge's largest size */
    int stuck_at;                              /* the side that it did not finish, or 0 */
    double stuck_after;                        /* and the seconds that it had */
} growth;

typedef struct {
    const contestant *who;
    board_source from;
    uint64_t boards;            /* that it was tried on */
    uint64_t fresh_boards;      /* those of them that came after the corpus */
    uint64_t right;             /* those before the fresh ones that it answered rightly */
    uint64_t skipped;           /* boards of the corpus that it was not tried on */
    uint64_t without_collector; /* boards that were tried only with its collector off */
    board_set overruns;    /* a quick check's boards that went over a limit, even a short one */
    double seconds;        /* of wall time, divided among contestants that are checked together */
    bool slow;             /* some board took it a second, or the time limit */
    bool not_repeatable;   /* it failed among many calls in one process, but not from fresh state */
    bool partly_sanitized; /* under the sanitizers, some boards were skipped or went over a limit */
    unsigned hash_seed;    /* the one with which it failed, if it was right with the usual 0 */
    failure failures[VERDICT_COUNT];
    failure slowest; /* no fault: a solution's slowest right answer, if that came near the limit */
    double slowest_share; /* of that limit */

    /* Only explain/ sets these two. */
    struct diagnosis *diagnosis; /* NULL if no cause was looked for */
    growth growth;
} check_result;

/* How many boards have each answer. */
typedef struct {
    uint64_t boards, solvable;
    uint64_t with_answer[2 * EXHAUSTIVE_MOST_CELLS];
} answer_counts;

typedef struct {
    board_source from; /* `scope` is chosen for each contestant */
    run_limits limits;
    double stress_seconds;  /* more processor time for fresh boards after the corpus */
    bool every_board;       /* skip none of the corpus, however slow the solution is */
    bool as_found;          /* no shrinking, diagnosis or growth */
    bool show_output;       /* record what it prints on each failing board */
    double budget;          /* above 0 for a quick check: see below */
    double built_in_budget; /* in a quick check, if built-in solvers are to get another one */
    double
        version_budget; /* in a quick check, the most for each version of a range; 0 for no cap */
    int jobs;
    const progress *progress;
} check_plan;

/* A board that timed out is run for this long to see what it prints. */
enum { OUTPUT_SECONDS = 1 };

/* A quick check gives a solution about `budget` processor seconds for the corpus, and a quarter as
 * many for fresh boards. It may skip any board, even one of the core, and gives a board at most a
 * second. So its `ok` says less: see `skipped` and `overruns`. */
static inline bool check_is_quick(const check_plan *plan)
{
    return plan->budget > 0;
}

/* A quick check's budget for this contestant, given the usual one. Only machine code gets through
 * enough boards in less. */
static inline double check_capped_budget(const check_plan *plan, const contestant *who,
                                         double usual)
{
    const bool capped = who->history && contestant_is_machine_code(who) &&
                        plan->version_budget > 0 && plan->version_budget < usual;
    return capped ? plan->version_budget : usual;
}

/* Fills in the results, which must be all zero but for `who`, and are to be freed even if this
 * fails. `counts` may be NULL; otherwise it must be all zero, and is filled in if the source is
 * exhaustive. */
bool check_run(const check_plan *plan, check_result *results, size_t count, answer_counts *counts,
               pivot_error *error);
void failure_free(failure *f);
void check_result_free(check_result *result);

static inline bool check_found(const check_result *result, verdict v)
{
    return result->failures[v].fault.outcome.verdict != VERDICT_OK;
}

/* It has crashed or given no answer, and has not been right on any board of the corpus so far. */
static inline bool check_always_fails(const check_result *result)
{
    return result->from.kind == SOURCE_CORPUS && result->right == 0 &&
           !check_found(result, VERDICT_WRONG) &&
           (check_found(result, VERDICT_CRASH) || check_found(result, VERDICT_NO_ANSWER));
}

/* The most serious verdict that was found. Its fault is result->failures[verdict].fault. */
verdict check_verdict(const check_result *result);

#endif
