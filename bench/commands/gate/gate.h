/* The speed gate: whether new code is slower than old, by time or by instructions. */
#ifndef BENCH_COMMANDS_GATE_GATE_H
#define BENCH_COMMANDS_GATE_GATE_H

#include "boards/cases.h"
#include "commands/gate/decision.h"
#include "commands/profile/difference.h"
#include "measure/board_times.h"
#include "measure/sampler.h"
#include "roster/comparison.h"
#include "roster/roster.h"

/* Where a side's fault was found: on a case, or else by the quick check. */
typedef struct {
    const board_case *at;
    char *rows;                    /* of a board that is not in the corpus, or is small; or NULL */
    uint64_t board_number, corpus; /* as in a quick_entry */
} fault_place;

/* Two versions of one contestant. */
typedef struct {
    char *name;
    const contestant *sides[SIDES]; /* NULL on a side that lacks it */
    verdict faults[SIDES];          /* ok unless that side failed */
    char *fault_sentences[SIDES];
    fault_place fault_places[SIDES];
    timing_method method;
    sampler *samplers[SIDES];
} gate_pair;

typedef enum {
    MEMORY_UNKNOWN,
    MEMORY_SAME,
    MEMORY_LESS,
    MEMORY_MORE,
    MEMORY_TOO_MUCH
} memory_change;

/* A pair on one workload at one size. */
typedef struct {
    gate_pair *pair;
    board_case *at;
    board_cost estimates[SIDES]; /* all zero until both are known */
    board_times times[SIDES];
    decision decision;
    interval ratio;     /* new over old, once the case is finished */
    double cost[SIDES]; /* per board, in nanoseconds or instructions */
    bool is_exact;      /* its instruction counts repeated */

    double memory[SIDES]; /* in bytes; NAN if it is unknown */
    memory_change memory_change;

    profile_difference *why; /* it is slower; NULL unless it is its pair's worst case */
    cost_kind cause;         /* the cost that grew most there */
} gate_case;

typedef struct {
    /* What was asked. */
    const case_request *boards;
    method_request method;
    double threshold;        /* 0.05 is 5% */
    double memory_threshold; /* the same; negative for none */
    double seconds;          /* of sampling; 0 for the default */
    bool instructions;
    bool any_board;
    bool quick;       /* a shorter check of the answers */
    const char *base; /* the git ref, or NULL to compare two contestants */
    const build_request *build;
    const char *program; /* the name that pivot was run by */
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

static inline double gate_usual_threshold(const gate *g)
{
    return g->instructions ? 0.01 : 0.05;
}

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

/* Its memory had to be compared, and could not be. */
bool gate_memory_is_in_doubt(const gate *g, const gate_case *c);

/* The case that is slower by most, or else whose memory is furthest over its threshold; or NULL.
 * `pair` may be NULL for all pairs. */
gate_case *gate_worst_case(const gate *g, const gate_pair *pair);

/* The rest is for its parts. */

/* Records a side's first fault. `where` completes "on ...". Takes the place over. */
void gate_fault(gate_pair *pair, int side, const fault *f, const char *where, fault_place place);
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

bool gate_measure_memory(gate *g, pivot_error *error);

/* Finds where each slower pair's worst case gained. If it cannot, a note says why. */
void gate_explain(gate *g);

#endif
