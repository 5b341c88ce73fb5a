/* Compares contestants' answers with the reference solver's. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/board_source.h"
#include "contestants/contestant.h"
#include "contestants/fault.h"

/* The first fault with one verdict, and what was learnt about it. All zero is none. */
typedef struct {
    fault fault;
    uint64_t position; /* of its board in the source */
    char origin[CORPUS_ORIGIN_SIZE];

    bool flaky;             /* the verdict was another when the board was tried again */
    bool shrink_tried;      /* smaller boards were tried */
    board_size shrunk_from; /* all zero if the board is as it was found */
    int right_up_to;        /* the most rows of a smaller board that it got right meanwhile */
    char *file, *replay;    /* where the board is saved, and the command; may be NULL */
} failure;

/* A misreading of the rules that predicts the answers. */
typedef struct {
    size_t boards; /* on which it was compared; 0 if none fits */
    char description[256];
} diagnosis;

/* How the time grows with the side, on open boards. */
typedef struct {
    int smallest, largest; /* the sides that were fitted; 0 if there is no fit */
    double exponent, largest_ns, projected_ns; /* the last at the judge's largest size */
    int stuck_at;                              /* the side that it did not finish, or 0 */
} growth;

typedef struct {
    const contestant *who;
    board_source from;
    uint64_t boards;  /* that it was tried on */
    uint64_t skipped; /* boards of the corpus that were left out to save time */
    double seconds;   /* of wall time, divided among contestants that are checked together */
    bool slow;        /* some board took it a second, or the time limit */
    failure failures[VERDICT_COUNT];
    diagnosis diagnosis;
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
    double stress_seconds; /* to go on with fresh boards after the corpus */
    bool every_board;      /* skip none of the corpus, however slow the solution is */
    bool as_found;         /* no shrinking, diagnosis or growth */
    double budget;         /* the seconds after which boards are skipped; 0 for the default */
    int jobs;
    const progress *progress;
} check_plan;

/* Fills in a result for each contestant; they are to be freed even if this fails. `counts` may be
 * NULL; otherwise it must be all zero, and is filled in if the source is exhaustive. */
bool check_run(const check_plan *plan, const roster *who, check_result *results,
               answer_counts *counts, pivot_error *error);

void check_result_free(check_result *result);

static inline bool check_found(const check_result *result, verdict v)
{
    return result->failures[v].fault.outcome.verdict != VERDICT_OK;
}

/* The most serious verdict that was found. Its fault is result->failures[verdict].fault. */
verdict check_verdict(const check_result *result);

#endif
