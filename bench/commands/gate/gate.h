/* The speed gate: whether new code is slower than old, by time or by instructions. */
#ifndef BENCH_COMMANDS_GATE_GATE_H
#define BENCH_COMMANDS_GATE_GATE_H

#include "boards/cases.h"
#include "commands/gate/decision.h"
#include "measure/board_times.h"
#include "measure/sampler.h"
#include "roster/comparison.h"

/* Two versions of one contestant. */
typedef struct {
    char *name;
    const contestant *sides[SIDES]; /* NULL on a side that lacks it */
    verdict faults[SIDES];          /* ok unless that side failed */
    char *fault_sentences[SIDES];
    timing_method method;
    sampler *samplers[SIDES];
} gate_pair;

/* A pair on one workload at one size. */
typedef struct {
    gate_pair *pair;
    const board_case *at;
    board_cost estimates[SIDES]; /* all zero until both are known */
    board_times times[SIDES];
    decision decision;
    interval ratio;     /* new over old, once the case is finished */
    double cost[SIDES]; /* per board, in nanoseconds or instructions */
} gate_case;

typedef struct {
    /* What was asked. */
    const case_request *boards;
    method_request method;
    double threshold; /* 0.05 is 5% */
    double seconds;   /* of sampling; 0 for the default */
    bool instructions;
    bool any_board;
    bool quick;       /* a shorter check of the answers */
    const char *base; /* the git ref, or NULL to compare two contestants */
    const progress *progress;

    /* What was found. */
    comparison versions; /* without a base, both contestants are on its new side */
    char vector_path[16];
    gate_pair *pairs;
    size_t pair_count;
    case_list board_cases;
    struct layouts *layouts;
    gate_case *cases;
    size_t case_count;
    string_list notes;
} gate;

/* Fills in the rest of a gate. It is to be freed even if this fails. The supervisor must be
 * running.
 */
bool gate_run(gate *g, const string_list *specs, pivot_error *error);
void gate_free(gate *g);

typedef enum { GATE_PASSED, GATE_FAILED, GATE_UNDECIDED } gate_outcome;

gate_outcome gate_outcome_of(const gate *g);

/* A fault in the base commit does not fail the gate: the change did not cause it. */
bool gate_pair_fails(const gate *g, const gate_pair *pair);

/* Its old side could not be run, for a reason that is not in its code. So it may well be faster. */
bool gate_pair_is_in_doubt(const gate_pair *pair);

/* Whether neither side has failed in a way that leaves nothing to measure. */
bool gate_pair_is_sound(const gate_pair *pair);

/* The rest is for its parts. */

/* Records a side's first fault. `where` completes "on ...". */
void gate_fault(gate_pair *pair, int side, const fault *f, const char *where);
void gate_case_fault(gate_case *c, int side, const fault *f, const case_boards *boards);
void gate_case_free(gate_case *c);

/* The stages, in order. Of gate_time and gate_count, one is run. */

bool gate_verify(gate *g, pivot_error *error);
bool gate_estimate(gate *g, pivot_error *error); /* which also finds each pair's mode */
bool gate_time(gate *g, pivot_error *error);
bool gate_count(gate *g, pivot_error *error);

/* A base that is faster may be so because it is wrong, and then the change is its fix. So it is
 * checked before the gate fails, and only then. */
bool gate_verify_base(gate *g, pivot_error *error);

#endif
