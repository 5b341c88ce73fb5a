/* Decides which boards a contestant is given, and for how long, so that nobody waits through one
 * timeout after another. It has three phases:
 *
 * - survey: the supply in order. A solution gets a short limit. A board that overruns it is put
 *   off, and so is every later board that is at least as hard.
 * - settle: those boards with the full limit, the hardest first, until one really times out.
 * - glean: after a timeout, the rest of them briefly, the easiest first. One may show a wrong
 *   answer, which is the graver verdict.
 */
#ifndef CHECK_PACE_H
#define CHECK_PACE_H

#include "check/check.h"

/* A polynomial search slows with the poses, and an exponential one with the room to turn in. */
typedef struct {
    int poses, blocks;
} effort;

effort effort_of(const pivot_board *board);

/* The efforts that proved too much. All zero is empty; the caller frees `items`. */
typedef struct {
    effort *items;
    size_t count;
} ceiling;

void ceiling_add(ceiling *c, const pivot_board *too_hard);
bool ceiling_excludes(const ceiling *c, const pivot_board *board);

typedef enum { PACE_SURVEY, PACE_SETTLE, PACE_GLEAN } pace_phase;

typedef struct {
    uint64_t position;
    effort effort;
    bool tried;
} deferral;

typedef struct {
    check_result *result;
    pace_phase phase;
    double full_limit;
    double budget;        /* of seconds for the corpus, after which its tail is spared */
    double spent, wasted; /* seconds, summed over the workers: in all, and on faults */
    int misses;           /* timeouts in a row, while gleaning */
    ceiling ceiling;
    deferral *deferred; /* after the survey, the boards of the phase in their order */
    size_t deferred_count;
} pace;

pace pace_begin(check_result *result, const check_plan *plan);
void pace_free(pace *p);

/* Moves to the next phase that has boards to try, if there is one. */
bool pace_advance(pace *p);

double pace_time_limit(const pace *p);

/* Below, a `turn` is a position in the supply during the survey, and then a place in `deferred`. */
uint64_t pace_position(const pace *p, uint64_t turn);

/* Whether this turn or any later one may still be wanted. */
bool pace_goes_on(const pace *p, uint64_t turn);

/* Whether to try the board now. If not, it may be kept for a later phase. */
bool pace_admits(pace *p, uint64_t turn, const pivot_board *board);

/* Takes note of `passed` right answers from this turn on, and then of the fault, if it is one.
 * The earliest fault of each kind becomes a finding. */
void pace_record(pace *p, uint64_t turn, size_t passed, const outcome *last, const board_set *set,
                 double seconds);

#endif
