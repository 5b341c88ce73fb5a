/* Decides which boards a contestant is given, and for how long, so that nobody waits through one
 * timeout after another. It has three phases:
 *
 * - first: the boards in order. A solution gets a short limit. A board that overruns it is
 *   deferred, and so is every later board that is at least as hard.
 * - retry: those boards with the full limit, the hardest first, until one really times out.
 * - brief: after a timeout, the rest of them briefly, the easiest first. One may show a wrong
 *   answer, which is the more serious verdict.
 */
#ifndef CHECK_SCHEDULE_H
#define CHECK_SCHEDULE_H

#include "check/check.h"

/* A polynomial search slows with the poses, and an exponential one with the room to turn in. */
typedef struct {
    int poses, blocks;
} difficulty;

difficulty difficulty_of(const pivot_board *board);

/* The difficulties of boards that went over a limit. All zero is empty; the caller frees `items`.
 */
typedef struct {
    difficulty *items;
    size_t count;
} hard_boards;

void hard_boards_add(hard_boards *c, const pivot_board *board);
bool is_as_hard_as_any(const hard_boards *c, const pivot_board *board);

typedef enum { PHASE_FIRST, PHASE_RETRY, PHASE_BRIEF } schedule_phase;

typedef struct {
    uint64_t position;
    difficulty difficulty;
    bool tried;
} deferred_board;

typedef struct {
    check_result *result;
    schedule_phase phase;
    double full_limit;
    double budget;        /* of seconds for the corpus, after which the rest is skipped */
    double spent, wasted; /* seconds, summed over the workers: in all, and on faults */
    int misses;           /* timeouts in a row, in the brief phase */
    hard_boards too_hard;
    deferred_board *deferred; /* after the first phase, the boards of the phase in their order */
    size_t deferred_count;
} schedule;

schedule schedule_begin(check_result *result, const check_plan *plan);
void schedule_free(schedule *p);

/* Moves to the next phase that has boards to try, if there is one. */
bool schedule_advance(schedule *p);

double schedule_time_limit(const schedule *p);

/* Below, a `turn` is a position in the source in the first phase, and then a place in `deferred`.
 */
uint64_t schedule_position(const schedule *p, uint64_t turn);

/* Whether this turn or any later one may still be wanted. */
bool schedule_continues(const schedule *p, uint64_t turn);

/* Whether to try the board now. If not, it may be kept for a later phase. */
bool schedule_wants(schedule *p, uint64_t turn, const pivot_board *board);

/* Takes note of `passed` right answers from this turn on, and then of the fault, if it is one.
 * The earliest fault of each kind is kept. */
void schedule_record(schedule *p, uint64_t turn, size_t passed, const outcome *last,
                     const board_set *set, double seconds);

#endif
