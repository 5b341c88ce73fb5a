/* What is wrong with a mutant, in words for the author of a solution that answers like it. */
#ifndef BENCH_EXPLAIN_CAUSE_CAUSE_H
#define BENCH_EXPLAIN_CAUSE_CAUSE_H

#include "explain/cause/search.h"
#include "mutants/mutant.h"

typedef enum {
    CAUSE_NONE,
    CAUSE_MISSING_MOVE,
    CAUSE_ONE_PIVOT,
    CAUSE_MOVE_LOST_IN_PLACES,
    CAUSE_MOVE_AFTER_MOVE,
    CAUSE_EXTRA_MOVE,
    CAUSE_NO_DIAGONAL,
    CAUSE_UNTESTED_CELL,
    CAUSE_EITHER_CELL,
    CAUSE_WRONG_CELL,
    CAUSE_EXTRA_TEST,
    CAUSE_WRONG_LANDING,
    CAUSE_NEGATIVE_INDEX,
    CAUSE_LEAVES_BOARD,
    CAUSE_TIGHT_BOUND,
    CAUSE_GOAL_ORIENTATION,
    CAUSE_GOAL_ONE_END,
    CAUSE_GOAL_PLACE,
    CAUSE_START,
    CAUSE_TRANSPOSED,
    CAUSE_MISCOUNT,
    CAUSE_COST,
    CAUSE_COUNTS_POSES,
    CAUSE_NO_ORIENTATION,
    CAUSE_ONE_END_KEY,
    CAUSE_CELL_MARKS,
    CAUSE_JOINED_KEY,
    CAUSE_KEY_COLLISION,
    CAUSE_MARKS_EARLY,
    CAUSE_OWN_TRAIL,
    CAUSE_SKIP_IF_SEEN,
    CAUSE_SKIP,
    CAUSE_SEARCH_ORDER,
    CAUSE_PRUNING,
    CAUSE_CONSTANT,
    /* These are found by their threshold, whatever the constant is: see limits.c. */
    CAUSE_SMALL_COUNTER,
    CAUSE_SMALL_QUEUE,
    CAUSE_SMALL_ARRAY,
    /* What several causes share, for when they cannot be told apart. */
    CAUSE_SOME_TURN,
    CAUSE_SOME_CELL_TEST,
    CAUSE_SOME_BORDER,
    CAUSE_SOME_VISITED,
    CAUSE_SOME_SKIP,
    CAUSE_SOME_GOAL,
    CAUSE_COUNT
} cause_kind;

typedef struct {
    cause_kind kind;
    unsigned moves; /* those that it concerns, or 0 if that is not known */
    int number; /* a miscount, a cost, a goal_fault, a constant or a threshold; 0 if not known */
} cause;

/* For a mutant with one fault. */
cause cause_of(const mutant *fault);

static inline bool cause_is_limit(cause_kind kind)
{
    return kind >= CAUSE_SMALL_COUNTER && kind <= CAUSE_SMALL_ARRAY;
}

/* What is true of both: their kind with fewer details, a CAUSE_SOME kind, or CAUSE_NONE. */
cause cause_shared(cause a, cause b);

/* The CAUSE_SOME kind that covers it, or CAUSE_NONE. */
cause cause_widened(cause c);

/* Appends it to the finding's names and sentences. */
void cause_describe(cause c, finding *to);

/* Such as "turns down about its left cell". */
const char *move_in_words(int move);

#endif
