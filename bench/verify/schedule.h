/* Decides which boards a contestant is given, and for how long, so that the user does not wait
 * through one timeout after another. It has these phases:
 *
 * - first: the boards in order. A solution gets a short limit. A board that overruns it is
 *   deferred, and so is every later board that is at least as hard, or is outside the core.
 * - hardest: alone and with the full limit, the hardest board that must be tried. If any times out,
 *   it is most likely this one.
 * - no collector: if that board was slow but right, the others with Python's collector of cycles
 *   off, and a seventh of the limit. For huge tables the collector takes four fifths of the time.
 *   This phase only accepts boards: it ends at the first that fails, and leaves that to the next.
 * - retry: the other deferred boards with the full limit, until one really times out. Those that
 *   overran come first, and are never skipped.
 * - brief: after a timeout, the rest with a very short limit, the easiest first. One may show a
 *   wrong answer, which is the more serious verdict.
 *
 * A contestant that crashes or gives no answer on every board gets only a short search for a wrong
 * answer, spread over the sizes. Neither it nor a quick check gets the full limit. All seconds are
 * those of process/child_timer.h, summed over the workers. This file reads no clock.
 *
 * The short limit is one second. A board is at least as hard as another if it has as many poses
 * and as much room to turn. The boards outside the core get at least a quarter of the budget. The
 * search among crashes takes about two processor seconds; the first right answer ends it, and so
 * do --all and --seconds. Some C and C++ solutions clear a huge table in every call, which is
 * much slower in a new process: if even the smallest boards take 50 ms, all but the core's large
 * boards are solved many to a process. */
#ifndef BENCH_VERIFY_SCHEDULE_H
#define BENCH_VERIFY_SCHEDULE_H

#include "verify/check.h"

/* A polynomial search slows with the number of poses, and an exponential one with the number of
 * free 2x2 blocks. */
typedef struct {
    int poses, blocks;
} difficulty;

/* Boards that went over a limit. All zero is empty; the caller frees `items`. */
typedef struct {
    difficulty *items;
    size_t count;
} hard_boards;

void hard_boards_add(hard_boards *hard, const pivot_board *board);
bool is_as_hard_as_any(const hard_boards *hard, const pivot_board *board);

typedef enum {
    PHASE_FIRST,
    PHASE_HARDEST,
    PHASE_NO_COLLECTOR,
    PHASE_RETRY,
    PHASE_BRIEF
} schedule_phase;

typedef struct {
    uint64_t position;
    difficulty difficulty;
    bool overran, tried;
} deferred_board;

/* Small boards that were solved, either from fresh state or in a shared process. */
typedef struct {
    int count;
    double fastest;
} call_times;

typedef struct {
    const check_plan *plan;
    check_result *result;
    schedule_phase phase;
    uint64_t count; /* of the source's boards. Stress boards come after them */

    double budget; /* for the source's boards */
    double spent, spent_in_phase, spent_after_core, spent_on_stress, spent_on_faults,
        spent_on_overruns;

    hard_boards too_hard;
    deferred_board *deferred; /* after the first phase, the boards of this phase in their order */
    size_t deferred_count;
    bool needs_collector;                  /* a board failed without it */
    int misses;                            /* boards over a limit in the brief phase */
    bool skipped_rows[PIVOT_MAX_SIDE + 1]; /* the sizes of those boards */

    unsigned failures_by_rows[PIVOT_MAX_SIDE + 1]; /* crashes and missing answers */

    call_times fresh, shared;
} schedule;

schedule schedule_begin(check_result *result, const check_plan *plan);
void schedule_free(schedule *s);

/* Moves to the next phase that has boards to try, if there is one. */
bool schedule_advance(schedule *s);

/* Whether the check is cut short because no board has had an answer. That can change. */
bool schedule_gives_up(const schedule *s);

/* The limit per board in a phase. */
double schedule_time_limit(const schedule *s, schedule_phase phase);

/* The seconds for stress boards, after the corpus; 0 unless the plan asks for them. */
double schedule_stress_budget(const schedule *s);

/* Below, a `turn` is a position in the source in the first phase, and then an index of `deferred`.
 */
uint64_t schedule_position(const schedule *s, uint64_t turn);

/* Whether this turn or any later one may still be wanted. */
bool schedule_continues(const schedule *s, uint64_t turn);

/* Whether to try the board now. If not, it may be kept for a later phase. */
bool schedule_wants(schedule *s, uint64_t turn, const pivot_board *board);

/* Whether to solve the board in a process that has solved others. That is only for machine code
 * for which a fresh process is most of the cost, as when it clears a huge table. */
bool schedule_shares_process(const schedule *s, uint64_t turn, const pivot_board *board);

/* Consecutive boards that were tried: `passed` right answers, then `last` unless that is ok. */
typedef struct {
    uint64_t turn;
    board_view boards;
    size_t passed;
    outcome last;
    double seconds;
    bool shared;
} attempt;

/* The earliest fault of each verdict is kept in the result. */
void schedule_record(schedule *s, const attempt *tried);

void schedule_add_overrun(const schedule *s, const board_set *set, size_t board);

/* Counts other work for this turn against the budget. */
void schedule_spend(schedule *s, uint64_t turn, double seconds);

#endif
