/* Holds contestants to the oracle on a supply of boards. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/board_source.h"
#include "contestants/contestant.h"
#include "contestants/verdict.h"

/* The first board that earned one verdict. */
typedef struct {
    bool found;
    pivot_board *board; /* NULL for a build error */
    int expected;
    uint64_t position; /* in the supply */
    char origin[CORPUS_ORIGIN_SIZE];
    outcome outcome;

    bool flaky;             /* it did not happen when the board was tried again */
    bool minimised;         /* smaller boards were tried */
    board_size shrunk_from; /* all zero if the board is as it was found */
    int right_up_to;        /* the most rows of a smaller board that it got right meanwhile */
    char *file, *replay;    /* where the board is saved, and the command; may be NULL */
} finding;

/* A misreading of the rules that accounts for the answers. */
typedef struct {
    size_t boards; /* on which it was compared; 0 if none fits */
    char description[256];
} diagnosis;

/* Time against side, on open boards. */
typedef struct {
    int smallest, largest; /* the sides that were fitted; 0 if there is no fit */
    double exponent, largest_ns, projected_ns; /* the last at the judge's largest size */
    int stuck_at;                              /* the side that it did not finish, or 0 */
} growth;

typedef struct {
    const contestant *who;
    board_source from;
    uint64_t boards;  /* that it was tried on */
    uint64_t skipped; /* that it was spared, for the time they would take */
    double seconds;   /* of wall time, which contestants that are checked together share */
    bool slow;        /* some board took it a second, or the time limit */
    finding findings[VERDICT_COUNT];
    diagnosis diagnosis;
    growth growth;
} check_result;

/* How many boards have each answer. */
typedef struct {
    uint64_t boards, solvable;
    uint64_t with_answer[2 * EXHAUSTIVE_MOST_CELLS];
} census;

typedef struct {
    board_source from; /* its scope is chosen for each contestant */
    run_limits limits;
    double stress_seconds; /* to go on with fresh boards after the corpus */
    bool every_board;      /* spare a slow solution none of the corpus */
    bool as_found;         /* no shrinking, diagnosis or growth */
    double budget;         /* the seconds after which a solution is spared; 0 for the usual */
    int jobs;
    const progress *progress;
} check_plan;

/* Fills in a result for each contestant, and for an exhaustive supply the census.
 * The results are to be freed even if this fails. */
bool check_run(const check_plan *plan, const roster *who, check_result *results, census *counts,
               pivot_error *error);

void check_result_free(check_result *result);

/* The gravest that was found. */
verdict check_verdict(const check_result *result);

#endif
