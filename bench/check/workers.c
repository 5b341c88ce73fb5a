#include "check/workers.h"

#include "contestants/session.h"
#include "output/units.h"
#include "support/clock.h"
#include "support/parallel.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    const check_pass *pass;
    const board_source *from;
    uint64_t turns, batch; /* in all, before any stress; and to a task */
    double stress_seconds;
    session **sessions; /* for each worker, one for each contestant */

    pthread_mutex_t lock; /* for the schedules and the fields below */
    double stress_until;
    uint64_t done;
    bool failed;
    pivot_error *error;
} workers;

/* Skips to the next board that the contestant is to try, and counts those that follow with no gap.
 */
static size_t next_run(workers *p, schedule *sched, const board_set *set, uint64_t first,
                       size_t *at, size_t *considered)
{
    size_t run = 0;
    pthread_mutex_lock(&p->lock);
    for (*considered = *at; *considered < set->count;) {
        const size_t i = (*considered)++;
        if ((p->from->kind == SOURCE_GIVEN ||
             contestant_accepts(sched->result->who, set->boards[i], set->answers[i])) &&
            schedule_wants(sched, first + i, set->boards[i]))
            run++;
        else if (run == 0)
            ++*at;
        else
            break;
    }
    pthread_mutex_unlock(&p->lock);
    return run;
}

static bool try_batch(workers *p, schedule *sched, session *s, const board_set *set, uint64_t first,
                      pivot_error *error)
{
    session_use(s, set);
    for (size_t at = 0, considered, run;
         (run = next_run(p, sched, set, first, &at, &considered));) {
        const double start = clock_seconds();
        outcome last;
        if (!session_check(s, at, run, &last, error))
            return false;
        const size_t passed = last.verdict == VERDICT_OK ? run : last.board - at;
        pthread_mutex_lock(&p->lock);
        schedule_record(sched, first + at, passed, &last, set, clock_seconds() - start);
        pthread_mutex_unlock(&p->lock);
        at = passed + 1 < run ? last.board + 1 : considered;
    }
    return true;
}

static void count_answers(answer_counts *counts, const board_set *set)
{
    counts->boards += set->count;
    for (size_t i = 0; i < set->count; i++) {
        if (set->answers[i] >= 0) {
            counts->solvable++;
            counts->with_answer[set->answers[i]]++;
        }
    }
}

static void show_progress(const workers *p)
{
    const check_pass *pass = p->pass;
    char doing[256];
    snprintf(doing, sizeof doing, "checking %s: %s %sboards",
             pass->count == 1 ? pass->schedules->result->who->label : "the solvers",
             with_commas(p->done).text, pass->schedules->phase == PHASE_FIRST ? "" : "slow ");
    progress_step(pass->plan->progress,
                  p->stress_until > 0 ? 1 - (p->stress_until - clock_seconds()) / p->stress_seconds
                                      : (double)p->done / (double)p->turns,
                  doing);
}

static bool take(void *context, uint64_t task, int worker)
{
    (void)worker;
    workers *p = context;
    const uint64_t first = task * p->batch;
    pthread_mutex_lock(&p->lock);
    if (first >= p->turns && p->stress_seconds > 0 && p->stress_until == 0)
        p->stress_until = clock_seconds() + p->stress_seconds;
    const bool exists = first < p->turns || clock_seconds() < p->stress_until;
    bool wanted = exists && p->pass->counts;
    for (size_t who = 0; exists && who < p->pass->count; who++)
        wanted |= schedule_continues(&p->pass->schedules[who], first);
    pthread_mutex_unlock(&p->lock);
    return wanted;
}

static bool work(void *context, uint64_t task, int worker)
{
    workers *p = context;
    const check_pass *pass = p->pass;
    const uint64_t first = task * p->batch;
    const uint64_t end =
        first + p->batch > p->turns && p->stress_seconds == 0 ? p->turns : first + p->batch;

    board_set set = {0};
    pivot_error error;
    bool fine = true;
    for (uint64_t turn = first; fine && turn < end; turn++)
        fine = board_source_add(p->from, schedule_position(pass->schedules, turn), &set, &error);
    for (size_t who = 0; fine && who < pass->count; who++)
        fine = try_batch(p, &pass->schedules[who], p->sessions[worker * pass->count + who], &set,
                         first, &error);

    pthread_mutex_lock(&p->lock);
    if (!fine && !p->failed)
        p->failed = !pivot_fail(p->error, "%s", error.message);
    if (pass->counts)
        count_answers(pass->counts, &set);
    p->done += set.count;
    show_progress(p);
    pthread_mutex_unlock(&p->lock);
    board_set_free(&set);
    return fine;
}

bool workers_run(const check_pass *pass, pivot_error *error)
{
    const size_t sessions = (size_t)pass->plan->jobs * pass->count;
    const board_source *from = &pass->schedules->result->from;
    const bool first_pass = pass->schedules->phase == PHASE_FIRST;
    workers p = {.pass = pass,
                 .from = from,
                 .turns = first_pass ? board_source_count(from) : pass->schedules->deferred_count,
                 .batch = first_pass ? board_source_batch(from) : 1,
                 .stress_seconds = first_pass ? pass->plan->stress_seconds : 0,
                 .sessions = allocate(sessions, sizeof *p.sessions),
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .error = error};
    for (size_t i = 0; i < sessions; i++) {
        const schedule *sched = &pass->schedules[i % pass->count];
        p.sessions[i] = session_open(sched->result->who, pass->plan->limits);
        session_set_time_limit(p.sessions[i], schedule_time_limit(sched));
    }
    parallel_run(&(parallel_job){.take = take, .work = work, .context = &p}, UINT64_MAX,
                 pass->plan->jobs);
    for (size_t i = 0; i < sessions; i++)
        session_close(p.sessions[i]);
    free(p.sessions);
    return !p.failed;
}
