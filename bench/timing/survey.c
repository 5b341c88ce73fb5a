/* Verifies every board that will be timed, and sizes the samples from the time that took. */
#include "timing/trial.h"

#include "support/clock.h"
#include "timing/pools.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SLOW_ROUNDS = 3, QUICK_ROUNDS = 6, LEAST_ROUNDS = 9, MOST_ROUNDS = 31, MOST_COLD = 8 };

/* In seconds. */
static const double SAMPLE = 0.003;      /* a warm sample lasts at least this long */
static const double LONGEST_PASS = 0.25; /* a pool that takes longer is sampled in slices */
static const double SLICE = 0.05;
static const double SLOW_SOLVE = 0.5;    /* slower solves take part in SLOW_ROUNDS only */
static const double FRESH_CHECKS = 0.01; /* a case's share of the thorough checks */
static const double PROBING = 10;
static const double SPARE = 15; /* a small run adds rounds until it takes this long */

typedef struct {
    trial *t;
    bool one_call;        /* a process may solve only one board */
    double start_seconds; /* of the contestant that is slowest to start */
    pivot_error *error;
} survey;

/* Progress through a pool. */
typedef struct {
    size_t done;
    outcome last;
    double ns; /* in all the solves */
} walk;

static double effort(const survey *s)
{
    return s->t->request->quick ? 0.25 : 1;
}

static size_t least_rounds(const survey *s)
{
    return s->t->request->quick ? QUICK_ROUNDS : LEAST_ROUNDS;
}

static size_t clamped(double value, size_t least, size_t most)
{
    return value >= (double)most || least >= most ? most
           : value > (double)least                ? (size_t)value
                                                  : least;
}

/* Goes on through the pool until it has done `least` boards and spent `seconds`, or one fails.
 * Requests start with one board and grow, since nobody knows yet what a board costs. */
static bool walk_on(const survey *s, size_t who, bool warm, size_t boards, size_t least,
                    double seconds, walk *w)
{
    session *with = s->t->sessions[who];
    const double start = clock_seconds();
    for (size_t step = 1; w->done < boards && w->last.verdict == VERDICT_OK;) {
        const double before = clock_seconds();
        if (w->done >= least && before - start >= seconds)
            break;
        if (!(warm ? session_warm(with, w->done, step, 1, &w->last, s->error)
                   : session_check(with, w->done, step, &w->last, s->error)))
            return false;
        w->done += step;
        w->ns += w->last.ns;
        const double each = (clock_seconds() - before) / (double)step;
        const double wanted = fmax((seconds - (before - start)) / each, (double)least - w->done);
        step = clamped(fmin(fmin(wanted, SLICE / each), 8.0 * step), 1, boards - w->done);
    }
    return true;
}

/* The judge lets a solution spoil its globals, so one that fails only when called again in the
 * same process is not wrong. Unless warm mode was asked for, that clears the failure, and from
 * then on each process gets one call. */
static bool excuse_second_call(survey *s, size_t who, outcome *failure)
{
    trial *t = s->t;
    const contestant *c = &t->field->items[who];
    if (failure->verdict == VERDICT_OK || c->kind != CONTESTANT_SOLUTION)
        return true;
    outcome fresh;
    session_restart(t->sessions[who]);
    if (!session_check(t->sessions[who], failure->board, 1, &fresh, s->error))
        return false;
    if (fresh.verdict != VERDICT_OK) {
        *failure = fresh;
    } else if (t->record.mode == MODE_WARM && t->request->mode_asked) {
        snprintf(failure->detail, sizeof failure->detail, "%s", SECOND_CALL_ADVICE);
    } else {
        const bool warm = t->record.mode == MODE_WARM;
        trial_note(t, text_format("%s, because %s fails when called again in one process.",
                                  warm ? "Everyone is timed in cold mode"
                                       : "Each process solves one board",
                                  c->label));
        t->record.mode = warm ? MODE_COLD : t->record.mode;
        s->one_call = true;
        failure->verdict = VERDICT_OK;
    }
    return true;
}

static bool probe(survey *s, size_t who, const board_set *probes)
{
    trial *t = s->t;
    walk fresh = {0}, again = {0};
    session_use(t->sessions[who], probes);
    const double start = clock_seconds();
    if (!walk_on(s, who, false, probes->count, 1, 0, &fresh))
        return false;
    s->start_seconds = fmax(s->start_seconds, clock_seconds() - start);
    if (!walk_on(s, who, false, probes->count, 1, PROBING * effort(s), &fresh))
        return false;
    if (fresh.last.verdict == VERDICT_OK && !s->one_call &&
        !(walk_on(s, who, true, fresh.done, 2, 1, &again) &&
          excuse_second_call(s, who, &again.last)))
        return false;
    const outcome *result = fresh.last.verdict != VERDICT_OK ? &fresh.last : &again.last;
    if (result->verdict != VERDICT_OK)
        trial_finding(t, who, result, probes, "a small test board");
    if (verdict_is_bug(result->verdict))
        trial_refuse(t, who, result->verdict);
    return true;
}

static bool probe_everyone(survey *s)
{
    trial *t = s->t;
    board_set probes[2] = {0}; /* by whether they are for a judged contestant */
    bool fine = true;
    for (size_t who = 0; fine && who < t->field->count; who++) {
        const contestant *c = &t->field->items[who];
        const bool judged = contestant_is_judged(c);
        progress_step(t->progress, POOLS_DONE, "verifying on small boards");
        if (c->build_error) {
            outcome failure = {.verdict = VERDICT_BUILD_ERROR};
            snprintf(failure.detail, sizeof failure.detail, "%s", c->build_error);
            trial_finding(t, who, &failure, NULL, NULL);
            trial_refuse(t, who, failure.verdict);
            continue;
        }
        if (probes[judged].count == 0)
            fine = pool_of_probes(&probes[judged], judged, t->request->seed, s->error);
        fine = fine && probe(s, who, &probes[judged]);
        session_use(t->sessions[who], &t->pools[0]);
    }
    board_set_free(&probes[0]);
    board_set_free(&probes[1]);
    return fine;
}

static bool is_owed(const board_set *pool)
{
    for (size_t i = 0; i < pool->count; i++)
        if (!is_judge_board(pool->boards[i], pool->answers[i]))
            return false;
    return true;
}

static void skip_what_is_not_owed(trial *t, size_t who)
{
    bool skipped = false;
    for (size_t c = 0; c < t->record.case_count; c++)
        if (figure_is_ok(trial_figure(t, c, who)) && !is_owed(&t->pools[c]))
            skipped = trial_figure(t, c, who)->skipped = true;
    if (skipped)
        trial_note(t, text_format("%s skips boards that the judge would not give (it gives "
                                  "square, solvable ones, %d to %d a side); --boards passes any.",
                                  t->field->items[who].label, JUDGE_MIN_SIDE, JUDGE_MAX_SIDE));
}

/* Sets the batch's verified boards and its time. The user's own boards are all verified. */
static bool verify(survey *s, size_t c, size_t who)
{
    trial *t = s->t;
    const size_t boards = t->pools[c].count, all = t->record.from_file ? boards : 0;
    walk fresh = {0}, warm = {0};
    session_use(t->sessions[who], &t->pools[c]);
    if (!walk_on(s, who, false, boards, SLOW_ROUNDS, FRESH_CHECKS * effort(s), &fresh))
        return false;
    const bool slow = fresh.ns > SLOW_SOLVE * 1e9 * (double)fresh.done;
    const bool repeated = !s->one_call && !slow && fresh.last.verdict == VERDICT_OK;
    if (repeated && !(walk_on(s, who, true, boards, all + 1, 2 * LONGEST_PASS, &warm) &&
                      excuse_second_call(s, who, &warm.last)))
        return false;
    if (s->one_call || slow) {
        const size_t wanted = all ? all : slow ? SLOW_ROUNDS : least_rounds(s);
        if (!walk_on(s, who, false, slow || all ? boards : clamped(boards, 1, MOST_COLD * wanted),
                     wanted, slow ? 0 : SLICE, &fresh))
            return false;
    }
    const walk *used = repeated && !s->one_call ? &warm : &fresh;
    if (used->last.verdict != VERDICT_OK)
        trial_fail(t, c, who, &used->last);
    *trial_batch(t, c, who) = (batch){.boards = used->done,
                                      .ns = fmax(used->ns / (double)used->done, 1),
                                      .rounds = slow ? SLOW_ROUNDS : MOST_ROUNDS};
    return true;
}

/* Whole passes where they are affordable, so that every sample covers the same boards. */
static size_t warm_solves(const survey *s, const batch *b)
{
    const double pass = b->ns * 1e-9 * (double)b->boards;
    if (pass > LONGEST_PASS && !s->t->record.from_file)
        return clamped(SLICE * 1e9 / b->ns, 1, b->boards);
    return b->boards * clamped(ceil(SAMPLE * effort(s) / pass), 1, 1000000);
}

/* In the other modes a process starts for each sample, and everyone must get the very same boards
 * for its cost to weigh the same. The slowest contestant decides how many. */
static void share_boards(const survey *s, size_t c)
{
    const trial *t = s->t;
    size_t boards = t->pools[c].count;
    double slowest = 1e-9;
    for (size_t who = 0; who < t->field->count; who++) {
        const batch *b = trial_batch(t, c, who);
        if (figure_is_ok(trial_figure(t, c, who))) {
            boards = b->boards < boards ? b->boards : boards;
            slowest = fmax(slowest, b->ns * 1e-9);
        }
    }
    size_t solves = 1;
    if (t->record.mode == MODE_COLD && t->record.from_file)
        solves = (boards + least_rounds(s) - 1) / least_rounds(s);
    else if (t->record.mode == MODE_COLD)
        solves = clamped(2 * SAMPLE * effort(s) / (slowest + s->start_seconds), 1, MOST_COLD);
    else if (!s->one_call)
        solves = boards = t->record.from_file ? boards : clamped(LONGEST_PASS / slowest, 1, boards);
    for (size_t who = 0; who < t->field->count; who++) {
        trial_batch(t, c, who)->boards = boards;
        trial_batch(t, c, who)->solves = solves;
    }
}

static void size_samples(const survey *s)
{
    trial *t = s->t;
    double round_seconds = s->start_seconds;
    for (size_t who = 0; t->record.mode == MODE_WARM && who < t->field->count; who++)
        round_seconds += trial_settling_seconds(t->request, &t->field->items[who]);
    for (size_t c = 0; c < t->record.case_count; c++) {
        if (t->record.mode != MODE_WARM)
            share_boards(s, c);
        for (size_t who = 0; who < t->field->count; who++) {
            batch *b = trial_batch(t, c, who);
            if (!figure_is_ok(trial_figure(t, c, who)))
                continue;
            if (t->record.mode == MODE_WARM)
                b->solves = warm_solves(s, b);
            const double each = b->ns * 1e-9 + (s->one_call ? s->start_seconds : 0);
            round_seconds += 2 * SAMPLE + (double)b->solves * each;
        }
    }
    t->rounds = t->request->quick ? QUICK_ROUNDS
                                  : clamped(SPARE / round_seconds, LEAST_ROUNDS, MOST_ROUNDS);
}

static bool verify_everything(survey *s)
{
    trial *t = s->t;
    for (size_t c = 0; c < t->record.case_count; c++) {
        const double share = (double)c / (double)t->record.case_count;
        trial_progress(t, POOLS_DONE + (SURVEY_DONE - POOLS_DONE) * share, "verifying", c);
        for (size_t who = 0; who < t->field->count; who++)
            if (figure_is_ok(trial_figure(t, c, who)) && !verify(s, c, who))
                return false;
    }
    return true;
}

bool trial_survey(trial *t, pivot_error *error)
{
    survey s = {.t = t, .one_call = t->record.mode == MODE_COLD, .error = error};
    for (size_t who = 0; who < t->field->count; who++)
        s.one_call |= t->field->items[who].kind == CONTESTANT_COMMAND;
    if (!probe_everyone(&s))
        return false;
    for (size_t who = 0; who < t->field->count; who++)
        if (contestant_is_judged(&t->field->items[who]) && !t->record.from_file)
            skip_what_is_not_owed(t, who);
    if (!verify_everything(&s))
        return false;
    for (size_t who = 0; who < t->field->count; who++)
        session_restart(t->sessions[who]); /* an idle runtime may still use the processor */
    size_samples(&s);
    return true;
}
