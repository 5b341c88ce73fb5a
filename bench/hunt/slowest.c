/* The hunt for the slowest board: race the generated boards, climb from the winner by edits, and
 * keep what the climb found only if new measurements bear it out. */
#include "boards/board_set.h"
#include "hunt/contest.h"
#include "hunt/edit.h"
#include "support/clock.h"

#include <math.h>

enum { STARTS_EACH = 3, FEW_STARTS_CELLS = 200 * 200, FINALISTS = 8 };

/* The share of the time by which each stage ends. */
static const double GENERATED = 0.2, RACED = 0.45, CLIMBED = 0.8, CHOSEN = 0.86, CONFIRMED = 0.95;

typedef struct {
    const hunt_plan *plan;
    const hunt_target *whom;
    double began;
    stopwatch *watch;
    specimens starts;
    specimens champions; /* the best generated board, then the latest to hold the title */
    uint64_t steps;
} search;

static double by(const search *s, double share)
{
    return s->plan->seconds > 0 ? s->began + share * s->plan->seconds : INFINITY;
}

static void tell(const search *s, const char *doing)
{
    hunt_progress(s->plan, s->began, s->steps, doing);
}

static bool suits(const hunt_plan *plan, const hunt_target *whom, const contestant *c,
                  pivot_error *error)
{
    if (!c || !contestant_is_judged(c))
        return true;
    const board_size size = plan->size;
    if (size.rows != size.cols || size.rows < JUDGE_MIN_SIDE || size.rows > JUDGE_MAX_SIDE)
        return pivot_fail(error,
                          "%s is owed only the judge's boards, which are square and from %d to %d "
                          "a side, not %dx%d",
                          c->label, JUDGE_MIN_SIDE, JUDGE_MAX_SIDE, size.rows, size.cols);
    return !whom->unsolvable ||
           pivot_fail(error, "%s is owed only the judge's boards, which are all solvable",
                      c->label);
}

static bool can_hunt(const hunt_plan *plan, const hunt_target *whom, pivot_error *error)
{
    if (whom->rival &&
        (whom->subject->kind == CONTESTANT_COMMAND) != (whom->rival->kind == CONTESTANT_COMMAND))
        return pivot_fail(error,
                          "a command is timed as a whole process, so it can only be set against "
                          "another command, such as 'cmd:pivot solve --solver bfs'");
    return suits(plan, whom, whom->subject, error) && suits(plan, whom, whom->rival, error);
}

static void crown(specimens *champions, specimen winner)
{
    if (champions->count == FINALISTS) {
        pivot_board_free(champions->items[1].board);
        for (size_t i = 2; i < champions->count; i++)
            champions->items[i - 1] = champions->items[i];
        champions->items[champions->count - 1] = winner;
    } else {
        specimens_add(champions, winner);
    }
}

static void climb(search *s)
{
    rng random = rng_new(s->plan->seed, 0);
    const double deadline = by(s, CLIMBED);
    for (; (!s->plan->steps || s->steps < s->plan->steps) && clock_seconds() <= deadline &&
           stopwatch_state(s->watch) == WATCH_FINE;
         s->steps++) {
        tell(s, "trying changes to the slowest board");
        const specimen *champion = &s->champions.items[s->champions.count - 1];
        specimen challenger = specimen_copy(champion);
        edit_board(challenger.board, &s->starts, &random);
        bool fit = !pivot_board_equal(challenger.board, champion->board);
        if (fit) {
            challenger.answer = board_answer(challenger.board);
            fit = challenger.answer >= 0 || s->whom->unsolvable;
        }
        if (fit && contest_challenge(s->watch, &challenger, champion, deadline))
            crown(&s->champions, challenger);
        else
            pivot_board_free(challenger.board);
    }
}

/* Among thousands of challengers some win by luck, so the title alone proves nothing. */
static void conclude(search *s, slowest_result *result)
{
    tell(s, "measuring again");
    stopwatch_renew(s->watch);
    const specimen *generated = &s->champions.items[0];
    const specimen *best =
        &s->champions.items[contest_race(s->watch, &s->champions, by(s, CHOSEN))];
    result->changed = best != generated &&
                      contest_confirm(s->watch, best, generated, by(s, CONFIRMED), &result->gain);
    if (!result->changed)
        best = generated;
    contest_measure(s->watch, best, by(s, 1), result);
    if (stopwatch_state(s->watch) == WATCH_FINE)
        result->best = specimen_copy(best);
}

static bool failed_to_build(const contestant *c, slowest_result *result)
{
    if (!c || !c->build_error)
        return false;
    result->failed = c;
    result->failure.verdict = VERDICT_BUILD_ERROR;
    return true;
}

bool hunt_slowest(const hunt_plan *plan, const hunt_target *whom, slowest_result *result,
                  pivot_error *error)
{
    *result = (slowest_result){0};
    if (failed_to_build(whom->subject, result) || failed_to_build(whom->rival, result))
        return true;
    if (!can_hunt(plan, whom, error))
        return false;
    search s = {.plan = plan, .whom = whom, .watch = stopwatch_open(plan, whom, result, error)};
    s.began = clock_seconds();
    const int each = plan->size.rows * plan->size.cols > FEW_STARTS_CELLS ? 1 : STARTS_EACH;
    s.starts = starts_make(plan, each, whom->unsolvable, by(&s, GENERATED));

    tell(&s, "timing the generated boards");
    const size_t first = contest_race(s.watch, &s.starts, by(&s, RACED));
    specimens_add(&s.champions, specimen_copy(&s.starts.items[first]));
    climb(&s);
    conclude(&s, result);
    result->steps = s.steps;

    const bool fine = stopwatch_state(s.watch) != WATCH_BROKEN;
    stopwatch_close(s.watch);
    specimens_free(&s.starts);
    specimens_free(&s.champions);
    return fine;
}
