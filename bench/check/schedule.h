/* Decides which boards a contestant is given, and for how long, so that nobody waits through one
 * timeout after another. It has three phases:
 *
 * - survey: the supply in order. A solution gets a short limit. A board that overruns it is put
 *   off, and so is every later board that is at least as hard.
 * - settle: those boards with the full limit, the hardest first, until one really times out.
 * - glean: after a timeout, the rest of them briefly, the easiest first. One may show a wrong
 *   answer, which is the graver verdict.
 */
#ifndef CHECK_SCHEDULE_H
#define CHECK_SCHEDULE_H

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

typedef enum { PHASE_SURVEY, PHASE_SETTLE, PHASE_GLEAN } schedule_phase;

typedef struct {
    uint64_t position;
    effort effort;
    bool tried;
} deferral;

typedef struct {
    check_result *result;
    schedule_phase phase;
    double full_limit;
    double budget;        /* of seconds for the corpus, after which its tail is spared */
    double spent, wasted; /* seconds, summed over the workers: in all, and on faults */
    int misses;           /* timeouts in a row, while gleaning */
    ceiling ceiling;
    deferral *deferred; /* after the survey, the boards of the phase in their order */
    size_t deferred_count;
} schedule;

schedule schedule_begin(check_result *result, const check_plan *plan);
void schedule_free(schedule *p);

/* Moves to the next phase that has boards to try, if there is one. */
bool schedule_advance(schedule *p);

double schedule_time_limit(const schedule *p);

/* Below, a `turn` is a position in the supply during the survey, and then a place in `deferred`. */
uint64_t schedule_position(const schedule *p, uint64_t turn);

/* Whether this turn or any later one may still be wanted. */
bool schedule_goes_on(const schedule *p, uint64_t turn);

/* Whether to try the board now. If not, it may be kept for a later phase. */
bool schedule_admits(schedule *p, uint64_t turn, const pivot_board *board);

/* Takes note of `passed` right answers from this turn on, and then of the fault, if it is one.
 * The earliest fault of each kind becomes a finding. */
void schedule_record(schedule *p, uint64_t turn, size_t passed, const outcome *last,
                     const board_set *set, double seconds);

#endif
