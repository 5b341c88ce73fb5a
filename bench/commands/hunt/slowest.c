/* The hunt for the slowest board: race the generated boards, climb from the winner by edits, and
 * keep what the climb found only if new measurements confirm it.
 *
 * The race takes 45% of the time, and keeps dropping the faster half. The climb, to 80%, clears,
 * fills, scrambles or copies a rectangle; an edit that is slower in the first few pairs must
 * then win 10 of 12 new ones. By 95%, the latest winners race, and the best meets the best
 * generated board in up to 96 pairs: unless the 95% interval of their ratio is above 1, the
 * generated board is the result. The printed figures are medians of 3 to 15 samples, each of up
 * to seven solves in a new process and layout. With --steps alone every stage runs in full. */
#include "base/clock.h"
#include "base/memory.h"
#include "boards/board_set.h"
#include "commands/hunt/boards.h"
#include "commands/hunt/contest.h"

#include <math.h>

enum { STARTS_EACH = 3, FEW_STARTS_CELLS = 200 * 200, FINALISTS = 8 };

/* The share of the time by which each stage ends. */
static const double GENERATED = 0.2, RACED = 0.45, CLIMBED = 0.8, CHOSEN = 0.86, CONFIRMED = 0.95;

typedef struct {
    const hunt_plan *plan;
    const hunt_target *target;
    double began;
    stopwatch *watch;
    candidate_list starts;
    candidate_list
        champions; /* the best generated board, then the latest boards that beat the best */
    uint64_t steps;
} search;

static double by(const search *s, double share)
{
    return s->plan->seconds > 0 ? s->began + share * s->plan->seconds : INFINITY;
}

static void show_progress(const search *s, const char *doing)
{
    hunt_progress(s->plan, s->began, s->steps, doing);
}

static bool suits(const hunt_plan *plan, const hunt_target *target, const contestant *c,
                  pivot_error *error)
{
    if (!c)
        return true;
    const board_size size = plan->size;
    AUTO_BOARD *open = needed(pivot_board_new(size.rows, size.cols, NULL));
    const bool accepted = contestant_accepts(c, open, target->unsolvable ? PIVOT_NO_ROUTE : 0);
    return accepted || pivot_fail(error, "%s gets only " JUDGE_BOARDS, c->label);
}

static bool can_hunt(const hunt_plan *plan, const hunt_target *target, pivot_error *error)
{
    if (target->rival &&
        contestant_is_command(target->subject) != contestant_is_command(target->rival))
        return pivot_fail(error,
                          "a command is timed as a whole process, so it can only be compared with "
                          "another command, such as 'cmd:pivot solve --solver bfs'");
    return suits(plan, target, target->subject, error) && suits(plan, target, target->rival, error);
}

static void add_champion(candidate_list *champions, candidate winner)
{
    if (champions->count == FINALISTS) {
        pivot_board_free(champions->items[1].board);
        for (size_t i = 2; i < champions->count; i++)
            champions->items[i - 1] = champions->items[i];
        champions->items[champions->count - 1] = winner;
    } else {
        candidate_list_add(champions, winner);
    }
}

static void climb(search *s)
{
    rng random = rng_new(s->plan->seed, 0);
    const double deadline = by(s, CLIMBED);
    for (; (!s->plan->steps || s->steps < s->plan->steps) && clock_seconds() <= deadline &&
           stopwatch_state(s->watch) == WATCH_FINE;
         s->steps++) {
        show_progress(s, "trying changes to the slowest board");
        const candidate *champion = &s->champions.items[s->champions.count - 1];
        candidate challenger = candidate_copy(champion);
        edit_board(challenger.board, &s->starts, &random);
        bool fit = !pivot_board_equal(challenger.board, champion->board);
        if (fit) {
            challenger.answer = board_answer(challenger.board);
            fit = challenger.answer >= 0 || s->target->unsolvable;
        }
        if (fit && contest_challenge(s->watch, &challenger, champion, deadline))
            add_champion(&s->champions, challenger);
        else
            pivot_board_free(challenger.board);
    }
}

/* Among thousands of challengers some win by luck, so a win by itself proves nothing. */
static void conclude(search *s, slowest_result *result)
{
    show_progress(s, "measuring again");
    stopwatch_renew(s->watch);
    const candidate *generated = &s->champions.items[0];
    const candidate *best =
        &s->champions.items[contest_race(s->watch, &s->champions, by(s, CHOSEN))];
    result->changed = best != generated &&
                      contest_confirm(s->watch, best, generated, by(s, CONFIRMED), &result->gain);
    if (!result->changed)
        best = generated;
    contest_measure(s->watch, best, by(s, 1), result);
    if (stopwatch_state(s->watch) == WATCH_FINE)
        result->best = candidate_copy(best);
}

static bool failed_to_build(const contestant *c, slowest_result *result)
{
    if (!c || !c->build_error)
        return false;
    result->failed = c;
    result->fault.outcome.verdict = VERDICT_BUILD_ERROR;
    snprintf(result->fault.outcome.detail, sizeof result->fault.outcome.detail, "%s",
             c->build_error);
    return true;
}

bool hunt_slowest(const hunt_plan *plan, const hunt_target *target, slowest_result *result,
                  pivot_error *error)
{
    *result = (slowest_result){0};
    if (failed_to_build(target->subject, result) || failed_to_build(target->rival, result))
        return true;
    if (!can_hunt(plan, target, error))
        return false;
    search s = {
        .plan = plan, .target = target, .watch = stopwatch_open(plan, target, result, error)};
    s.began = clock_seconds();
    const int each = plan->size.rows * plan->size.cols > FEW_STARTS_CELLS ? 1 : STARTS_EACH;
    s.starts = starts_make(plan, each, target->unsolvable, by(&s, GENERATED));

    show_progress(&s, "timing the generated boards");
    const size_t first = contest_race(s.watch, &s.starts, by(&s, RACED));
    candidate_list_add(&s.champions, candidate_copy(&s.starts.items[first]));
    climb(&s);
    conclude(&s, result);
    result->steps = s.steps;

    const bool fine = stopwatch_state(s.watch) != WATCH_BROKEN;
    stopwatch_close(s.watch);
    candidate_list_free(&s.starts);
    candidate_list_free(&s.champions);
    return fine;
}
