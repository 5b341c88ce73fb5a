/* The speed gate: whether new code is slower than old, by time or by instructions. */
#ifndef GATE_GATE_H
#define GATE_GATE_H

#include "check/check.h"
#include "gate/sequence.h"
#include "timing/trial.h"

enum { OLD, NEW, SIDES };

/* Two versions of one contestant. */
typedef struct {
    char *name;
    const contestant *sides[SIDES]; /* NULL on a side that lacks it */
    verdict faults[SIDES];          /* ok unless that side failed */
    char *fault_words[SIDES];
    bool one_call; /* a side fails when called again, so each process solves one board */
} gate_pair;

/* A pair on one pool of boards. */
typedef struct {
    gate_pair *pair;
    const run_case *at;
    const board_set *pool;
    sequence decision;
    double cost[SIDES]; /* a board, in nanoseconds or instructions */
    double board_ns;    /* on the slower side, from which the samples are sized */
} gate_case;

typedef struct {
    /* What was asked. */
    const trial_request *boards;
    double threshold; /* 0.05 is 5% */
    double seconds;   /* of sampling; 0 for the default */
    bool instructions;
    const char *base; /* the git ref, or NULL to compare two contestants */
    const progress *progress;

    /* What was found. */
    roster rosters[SIDES];
    char commit[16]; /* of the base */
    char vector_path[16];
    gate_pair *pairs;
    size_t pair_count;
    trial pools;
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

/* A fault in the base's code is history, and does not fail the gate. */
bool gate_pair_fails(const gate *g, const gate_pair *pair);

/* Whether neither side has failed in a way that leaves nothing to measure. */
bool gate_pair_is_sound(const gate_pair *pair);

/* The rest is for its parts. */

void gate_add_pair(gate *g, const char *name, const contestant *old, const contestant *new);

/* Records a side's first fault. `where` completes "on ...". */
void gate_fault(gate_pair *pair, int side, const outcome *failed, int expected, const char *where);
void gate_case_fault(gate_case *c, int side, const outcome *failed);

bool gate_pair_with_base(gate *g, const string_list *specs, pivot_error *error);
bool gate_verify(gate *g, pivot_error *error);
bool gate_time(gate *g, pivot_error *error);
bool gate_count(gate *g, pivot_error *error);

#endif
