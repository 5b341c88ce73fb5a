#include "check/round.h"

#include "contestants/session.h"
#include "support/clock.h"
#include "support/parallel.h"
#include "support/units.h"

#include <pthread.h>
#include <stdlib.h>

/* A contestant that keeps failing without a wrong answer is given up after this long. */
enum { PATIENCE_SECONDS = 5 };

typedef struct {
    const check_round *round;
    uint64_t count;      /* of the supply's own boards */
    session **sessions;  /* for each worker, one for each contestant */
    double stress_until; /* once the supply's own boards are all taken */

    pthread_mutex_t lock; /* for the results and all that follows */
    double *wasted;       /* the seconds that each contestant has spent on faults */
    uint64_t done;
    bool failed;
    pivot_error *error;
} pass;

void finding_record(check_result *result, const outcome *fault, const board_set *set,
                    uint64_t position)
{
    finding *f = &result->findings[fault->verdict];
    if (f->found && f->position <= position)
        return;
    pivot_board_free(f->board);
    *f = (finding){.found = true, .position = position, .outcome = *fault};
    if (fault->verdict != VERDICT_BUILD_ERROR) {
        f->board = pivot_board_copy(set->boards[fault->board], NULL);
        f->expected = set->answers[fault->board];
    }
}

/* A board before the first wrong one is still tried, so that which is first does not depend on how
 * the workers happened to run. */
static bool is_wanted(pass *p, size_t who, uint64_t position)
{
    pthread_mutex_lock(&p->lock);
    const finding *found = p->round->results[who]->findings;
    const bool wanted = !found[VERDICT_BUILD_ERROR].found && p->wasted[who] < PATIENCE_SECONDS &&
                        !(found[VERDICT_WRONG].found && found[VERDICT_WRONG].position < position);
    pthread_mutex_unlock(&p->lock);
    return wanted;
}

static bool try_batch(pass *p, size_t who, session *s, const board_set *set, uint64_t first,
                      pivot_error *error)
{
    const supply *from = &p->round->from;
    session_use(s, set);
    for (size_t at = 0; at < set->count && is_wanted(p, who, first + at);) {
        size_t run = 0;
        while (at + run < set->count &&
               supply_owes(from, set->boards[at + run], set->answers[at + run]))
            run++;
        if (run == 0) {
            at++;
            continue;
        }
        const double start = clock_seconds();
        outcome result;
        if (!session_check(s, at, run, &result, error))
            return false;
        const size_t next = result.verdict == VERDICT_OK ? at + run : result.board + 1;
        pthread_mutex_lock(&p->lock);
        p->round->results[who]->boards += result.verdict == VERDICT_BUILD_ERROR ? 0 : next - at;
        if (result.verdict != VERDICT_OK) {
            finding_record(p->round->results[who], &result, set, first + result.board);
            p->wasted[who] += clock_seconds() - start;
        }
        pthread_mutex_unlock(&p->lock);
        at = next;
    }
    return true;
}

static void count_answers(census *counts, const board_set *set)
{
    counts->boards += set->count;
    for (size_t i = 0; i < set->count; i++) {
        if (set->answers[i] >= 0) {
            counts->solvable++;
            counts->with_answer[set->answers[i]]++;
        }
    }
}

static void show_progress(const pass *p)
{
    const check_round *round = p->round;
    const double stress = round->plan->stress_seconds;
    char doing[256];
    snprintf(doing, sizeof doing, "checking %s: %s boards",
             round->count == 1 ? round->results[0]->who->label : "the solvers",
             with_commas(p->done).text);
    progress_step(round->plan->progress,
                  p->stress_until > 0 ? 1 - (p->stress_until - clock_seconds()) / stress
                                      : (double)p->done / (double)p->count,
                  doing);
}

static bool take(void *context, uint64_t task, int worker)
{
    (void)worker;
    pass *p = context;
    const uint64_t first = task * supply_batch(&p->round->from);
    bool wanted = p->round->counts != NULL;
    for (size_t who = 0; who < p->round->count; who++)
        wanted |= is_wanted(p, who, first);
    if (first < p->count || p->round->plan->stress_seconds == 0)
        return wanted && first < p->count;
    pthread_mutex_lock(&p->lock);
    if (p->stress_until == 0)
        p->stress_until = clock_seconds() + p->round->plan->stress_seconds;
    pthread_mutex_unlock(&p->lock);
    return wanted && clock_seconds() < p->stress_until;
}

static bool work(void *context, uint64_t task, int worker)
{
    pass *p = context;
    const check_round *round = p->round;
    const uint64_t first = task * supply_batch(&round->from);
    uint64_t end = first + supply_batch(&round->from);
    if (round->plan->stress_seconds == 0 && end > p->count)
        end = p->count;

    board_set set = {0};
    pivot_error error;
    bool fine = true;
    for (uint64_t position = first; fine && position < end; position++)
        fine = supply_add(&round->from, position, &set, &error);
    for (size_t who = 0; fine && who < round->count; who++)
        fine = try_batch(p, who, p->sessions[worker * round->count + who], &set, first, &error);

    pthread_mutex_lock(&p->lock);
    if (!fine && !p->failed)
        p->failed = !pivot_fail(p->error, "%s", error.message);
    if (round->counts)
        count_answers(round->counts, &set);
    p->done += set.count;
    show_progress(p);
    pthread_mutex_unlock(&p->lock);
    board_set_free(&set);
    return fine;
}

bool round_run(const check_round *round, pivot_error *error)
{
    const size_t sessions = (size_t)round->plan->jobs * round->count;
    pass p = {.round = round,
              .count = supply_count(&round->from),
              .sessions = allocate(sessions, sizeof *p.sessions),
              .lock = PTHREAD_MUTEX_INITIALIZER,
              .wasted = allocate(round->count, sizeof *p.wasted),
              .error = error};
    for (size_t i = 0; i < sessions; i++)
        p.sessions[i] = session_open(round->results[i % round->count]->who, round->plan->bounds);
    parallel_run(&(parallel_job){.take = take, .work = work, .context = &p}, UINT64_MAX,
                 round->plan->jobs);
    for (size_t i = 0; i < sessions; i++)
        session_close(p.sessions[i]);
    free(p.sessions);
    free(p.wasted);
    return !p.failed;
}
