/* One phase of a check, on all cores. Each board is made and solved by the oracle once, however
 * many contestants it goes to. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "document/units.h"
#include "session/blame.h"
#include "verify/stages.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

typedef struct {
    const check_pass *pass;
    const board_source *from;
    uint64_t turns;     /* without the stress boards */
    uint64_t batch;     /* turns per task */
    bool has_stress;    /* stress boards follow those turns */
    session **sessions; /* for each worker, one for each contestant */

    pthread_mutex_t lock; /* for the schedules and the fields below */
    uint64_t done;
    bool failed;
    pivot_error *error;
} workers;

/* Finds the next boards that the contestant is to try, from *next on and with no gap, and moves
 * *next past those that it asked the schedule about. `first` is the turn of the set's board 0. */
static attempt next_attempt(workers *w, schedule *sched, const board_set *set, uint64_t first,
                            size_t *next)
{
    board_view run = {set, *next, 0};
    pthread_mutex_lock(&w->lock);
    while (*next < set->count) {
        const size_t i = (*next)++;
        if ((w->from->kind == SOURCE_GIVEN ||
             contestant_accepts(sched->result->who, set->boards[i], set->answers[i])) &&
            schedule_wants(sched, first + i, set->boards[i]))
            run.count++;
        else if (run.count == 0)
            run.first++;
        else
            break;
    }
    const uint64_t turn = first + run.first;
    const bool shared = run.count && schedule_shares_process(sched, turn, set->boards[run.first]);
    pthread_mutex_unlock(&w->lock);
    return (attempt){.turn = turn, .boards = run, .shared = shared};
}

static bool try_batch(workers *w, schedule *sched, session *s, const board_set *set, uint64_t first,
                      pivot_error *error)
{
    session_use(s, set);
    size_t next = 0;
    for (attempt a; (a = next_attempt(w, sched, set, first, &next)).boards.count;) {
        const double start = session_seconds(s);
        const calls_status status =
            a.shared ? calls_in_one_process(s, sched->result->who, a.boards, 1, &a.last, error)
            : session_check(s, a.boards.first, a.boards.count, &a.last, error) ? CALLS_OK
                                                                               : CALLS_ERROR;
        if (status == CALLS_ERROR)
            return false;
        if (status == CALLS_NOT_REPEATABLE)
            a.last = (outcome){0}; /* it was right from fresh state */
        a.seconds = session_seconds(s) - start;
        a.passed = a.last.verdict == VERDICT_OK ? a.boards.count : a.last.board - a.boards.first;
        pthread_mutex_lock(&w->lock);
        sched->result->not_repeatable |= status == CALLS_NOT_REPEATABLE;
        schedule_record(sched, &a);
        pthread_mutex_unlock(&w->lock);
        if (a.passed + 1 < a.boards.count)
            next = a.last.board + 1;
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

static void show_progress(const workers *w)
{
    const schedule *sched = w->pass->schedules;
    char doing[256];
    snprintf(doing, sizeof doing, "checking %s: %s %sboards",
             w->pass->count == 1 ? sched->result->who->label : "the solvers",
             with_commas(w->done).text, sched->phase == PHASE_FIRST ? "" : "slow ");
    const double done = w->done > w->turns ? sched->spent_on_stress / schedule_stress_budget(sched)
                                           : (double)w->done / (double)w->turns;
    progress_step(w->pass->plan->progress, fmin(1, done), doing);
}

static bool take(void *context, uint64_t task, int worker)
{
    (void)worker;
    workers *w = context;
    const uint64_t first = task * w->batch;
    pthread_mutex_lock(&w->lock);
    bool wanted = w->pass->counts && first < w->turns;
    for (size_t who = 0; who < w->pass->count; who++)
        wanted |= schedule_continues(&w->pass->schedules[who], first);
    pthread_mutex_unlock(&w->lock);
    return wanted;
}

static bool work(void *context, uint64_t task, int worker)
{
    workers *w = context;
    const check_pass *pass = w->pass;
    session **sessions = w->sessions + worker * pass->count;
    const uint64_t first = task * w->batch;
    const uint64_t end =
        first + w->batch > w->turns && !w->has_stress ? w->turns : first + w->batch;

    AUTO(board_set) set = {0};
    pivot_error error;
    bool fine = true;
    double making = -clock_thread_seconds();
    for (uint64_t turn = first; fine && turn < end; turn++)
        fine = board_source_add(w->from, schedule_position(pass->schedules, turn), &set, &error);
    making += clock_thread_seconds();
    double in_all = making;
    for (size_t who = 0; fine && who < pass->count; who++) {
        in_all -= session_seconds(sessions[who]);
        fine = try_batch(w, &pass->schedules[who], sessions[who], &set, first, &error);
        in_all += session_seconds(sessions[who]);
    }

    pthread_mutex_lock(&w->lock);
    if (!fine && !w->failed)
        w->failed = !pivot_fail(w->error, "%s", error.message);
    for (size_t who = 0; who < pass->count; who++) {
        schedule_spend(&pass->schedules[who], first, making);
        pass->schedules[who].spent_on_stress += end > w->turns ? in_all : 0;
    }
    if (pass->counts)
        count_answers(pass->counts, &set);
    w->done += set.count;
    show_progress(w);
    pthread_mutex_unlock(&w->lock);
    return fine;
}

bool workers_run(const check_pass *pass, pivot_error *error)
{
    const size_t sessions = (size_t)pass->plan->jobs * pass->count;
    const board_source *from = &pass->schedules->result->from;
    const bool first_phase = pass->schedules->phase == PHASE_FIRST;
    workers w = {.pass = pass,
                 .from = from,
                 .turns = first_phase ? board_source_count(from) : pass->schedules->deferred_count,
                 .batch = first_phase ? board_source_batch(from) : 1,
                 .has_stress = first_phase && pass->plan->stress_seconds > 0,
                 .sessions = allocate(sessions, sizeof *w.sessions),
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .error = error};
    for (size_t i = 0; i < sessions; i++) {
        const schedule *sched = &pass->schedules[i % pass->count];
        w.sessions[i] = session_open(sched->result->who, pass->plan->limits);
        session_set_time_limit(w.sessions[i], schedule_time_limit(sched, sched->phase));
        session_count_short_sleeps(w.sessions[i]);
        if (sched->phase == PHASE_NO_COLLECTOR)
            session_change_launch(
                w.sessions[i],
                (launch_changes){.environment =
                                     ARGUMENTS(sched->result->who->language->without_collector)});
    }
    parallel_run(&(parallel_job){.take = take, .work = work, .context = &w}, UINT64_MAX,
                 pass->plan->jobs);
    for (size_t i = 0; i < sessions; i++)
        session_close(w.sessions[i]);
    free(w.sessions);
    return !w.failed;
}
