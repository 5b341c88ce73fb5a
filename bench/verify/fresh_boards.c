/* After the corpus: as many small random boards as fit in a few seconds, to find rare faults.
 *
 * A solution gets many of them in one process for as long as it survives that, and from then on
 * one per fresh state. A failure counts only if it happens again from fresh state.
 *
 * C and C++ get 3 seconds, or up to 7 to reach 100,000 boards, within 13 for the whole check.
 * After a crash or a broken limit, anyone gets 0.5. */
#include "base/clock.h"
#include "base/parallel.h"
#include "document/units.h"
#include "session/blame.h"
#include "verify/stages.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* In seconds. To reach NATIVE_BOARDS, machine code may go on to the long budget, as far as the
 * whole check stays within NATIVE_IN_ALL. */
static const double NATIVE_BUDGET = 3, LONG_NATIVE_BUDGET = 7, NATIVE_IN_ALL = 13,
                    OTHER_BUDGET = 10;
static const double BUDGET_AFTER_A_FAULT = 0.5;

/* A batch grows until it takes about BATCH_SECONDS. One that takes BATCH_LIMIT is stopped. */
static const double BATCH_SECONDS = 0.02, BATCH_LIMIT = 1;

enum { LEAST_BOARDS = 16, NATIVE_BOARDS = 100000 };
enum { LARGEST_BATCH = 1024, MOST_LEAKED_BYTES = 128 << 20 };

typedef struct {
    session *session;
    size_t batch;
    uint64_t next, end; /* the positions left in its batch */
    size_t first_peak_bytes;
} worker_state;

typedef struct {
    const schedule *after;
    double limit; /* per board */
    worker_state *workers;

    pthread_mutex_t lock; /* for the result and the fields below */
    uint64_t next, tried;
    double spent;
    bool skipped_rows[PIVOT_MAX_SIDE + 1];
    failure earliest;
    bool failed;
    pivot_error *error;
} fresh_stage;

static double budget_of(const schedule *after, uint64_t boards)
{
    const check_plan *plan = after->plan;
    const double shards = (double)plan->from.shards;
    const double longer =
        fmax(NATIVE_BUDGET, fmin(LONG_NATIVE_BUDGET, NATIVE_IN_ALL - after->spent));
    const double quick = check_capped_budget(plan, after->result->who, plan->budget) / 4;
    const double usual = check_is_quick(plan)                              ? quick
                         : check_verdict(after->result) != VERDICT_OK      ? BUDGET_AFTER_A_FAULT
                         : !contestant_is_machine_code(after->result->who) ? OTHER_BUDGET
                         : (double)boards * shards < NATIVE_BOARDS         ? longer
                                                                           : NATIVE_BUDGET;
    return usual / shards + schedule_stress_budget(after);
}

bool fresh_boards_continue(const schedule *after, uint64_t boards, double seconds)
{
    return after->result->who->kind != CONTESTANT_BUILT_IN &&
           after->plan->from.kind == SOURCE_CORPUS && !schedule_gives_up(after) &&
           !verdict_disqualifies(check_verdict(after->result)) &&
           (seconds < budget_of(after, boards) ||
            (boards < LEAST_BOARDS && !check_is_quick(after->plan)));
}

static bool has_fault(const fresh_stage *v)
{
    return v->earliest.fault.outcome.verdict != VERDICT_OK;
}

/* Batches are handed out in order and all are finished, so the earliest fault is the same with any
 * number of workers. */
static bool take(void *context, uint64_t task, int worker)
{
    (void)task;
    fresh_stage *v = context;
    pthread_mutex_lock(&v->lock);
    const bool wanted = !has_fault(v) && fresh_boards_continue(v->after, v->next, v->spent);
    worker_state *w = &v->workers[worker];
    w->next = v->next;
    w->end = v->next += w->batch;
    pthread_mutex_unlock(&v->lock);
    return wanted;
}

/* A solution need not free its memory. A new process gives it back. A runtime with a JIT collects
 * its garbage, and is slow to start. */
static void restart_if_leaking(worker_state *w, const contestant *who)
{
    const size_t peak = process_peak_bytes(session_process(w->session));
    if (w->first_peak_bytes == 0)
        w->first_peak_bytes = peak;
    if (peak > w->first_peak_bytes + MOST_LEAKED_BYTES && !contestant_has_jit(who))
        session_restart(w->session);
}

static calls_status solve(worker_state *w, const contestant *who, const board_set *set, bool shared,
                          outcome *result, pivot_error *error)
{
    session_use(w->session, set);
    if (!shared)
        return !session_check(w->session, 0, set->count, result, error) ? CALLS_ERROR
               : result->verdict == VERDICT_OK                          ? CALLS_OK
                                                                        : CALLS_FAULT;
    const calls_status status =
        calls_in_one_process(w->session, who, (board_view){set, 0, set->count}, 1, result, error);
    if (status == CALLS_OK)
        restart_if_leaking(w, who);
    return status;
}

/* Returns whether the fault ends the stage. One whose verdict is known already, or that only
 * overran a short limit, must not hide another: the stage goes on without boards of that size. */
static bool record_fault(fresh_stage *v, const outcome *failed, const board_set *set,
                         uint64_t index)
{
    check_result *r = v->after->result;
    if (verdict_is_over_limit(failed->verdict))
        schedule_add_overrun(v->after, set, failed->board);
    if (check_found(r, failed->verdict) ||
        (failed->verdict == VERDICT_TIMEOUT && v->limit < v->after->plan->limits.seconds)) {
        v->skipped_rows[pivot_board_rows(set->boards[failed->board])] = true;
        return false;
    }
    if (!has_fault(v) || index < v->earliest.position) {
        v->earliest.position = index;
        snprintf(v->earliest.origin, CORPUS_ORIGIN_SIZE, "small random board %" PRIu64, index + 1);
        fault_set(&v->earliest.fault, failed, set);
    }
    return true;
}

static void show_progress(const fresh_stage *v)
{
    char doing[256];
    snprintf(doing, sizeof doing, "checking %s: %s fresh boards", v->after->result->who->label,
             with_commas(v->tried).text);
    progress_step(v->after->plan->progress, fmin(1, v->spent / budget_of(v->after, v->tried)),
                  doing);
}

/* Goes to the end of the batch, or to its next fault. */
static bool try_boards(fresh_stage *v, worker_state *w)
{
    check_result *r = v->after->result;
    const board_source *from = &r->from;
    bool skipped_rows[COUNT_OF(v->skipped_rows)];
    pthread_mutex_lock(&v->lock);
    const bool shared = r->who->kind == CONTESTANT_SOLUTION && !r->not_repeatable;
    memcpy(skipped_rows, v->skipped_rows, sizeof skipped_rows);
    pthread_mutex_unlock(&v->lock);

    double seconds = -clock_thread_seconds() - session_seconds(w->session);
    AUTO(board_set) set = {0};
    uint64_t indexes[LARGEST_BATCH];
    for (; w->next < w->end; w->next++) {
        indexes[set.count] = w->next * from->shards + from->shard;
        pivot_board *board = needed(corpus_small_board(from->seed, indexes[set.count], NULL, NULL));
        if (skipped_rows[pivot_board_rows(board)])
            pivot_board_free(board);
        else
            board_set_add(&set, board);
    }
    seconds += clock_thread_seconds();
    outcome result;
    pivot_error error;
    const calls_status status =
        set.count ? solve(w, r->who, &set, shared, &result, &error) : CALLS_OK;
    seconds += session_seconds(w->session);
    if (seconds < BATCH_SECONDS && w->batch < LARGEST_BATCH)
        w->batch *= 2;
    else if (seconds > 4 * BATCH_SECONDS && w->batch > 1)
        w->batch /= 2;

    pthread_mutex_lock(&v->lock);
    v->spent += seconds;
    v->tried += status == CALLS_FAULT ? result.board + 1 : set.count;
    r->not_repeatable |= status == CALLS_NOT_REPEATABLE;
    if (status == CALLS_FAULT && !record_fault(v, &result, &set, indexes[result.board]))
        w->next = indexes[result.board] / from->shards + 1;
    if (status == CALLS_ERROR && !v->failed)
        v->failed = !pivot_fail(v->error, "%s", error.message);
    show_progress(v);
    pthread_mutex_unlock(&v->lock);
    return status != CALLS_ERROR;
}

static bool work(void *context, uint64_t task, int worker)
{
    (void)task;
    fresh_stage *v = context;
    worker_state *w = &v->workers[worker];
    while (w->next < w->end)
        if (!try_boards(v, w))
            return false;
    return true;
}

bool fresh_boards_run(const schedule *after, pivot_error *error)
{
    const check_plan *plan = after->plan;
    check_result *r = after->result;
    const schedule_phase like = check_found(r, VERDICT_TIMEOUT) ? PHASE_BRIEF
                                : check_is_quick(plan)          ? PHASE_FIRST
                                                                : PHASE_RETRY;
    fresh_stage v = {.after = after,
                     .limit = schedule_time_limit(after, like),
                     .workers = allocate((size_t)plan->jobs, sizeof *v.workers),
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .error = error};
    memcpy(v.skipped_rows, after->skipped_rows, sizeof v.skipped_rows);
    for (int i = 0; i < plan->jobs; i++) {
        v.workers[i] = (worker_state){.session = session_open(r->who, plan->limits), .batch = 1};
        session_set_time_limit(v.workers[i].session, v.limit);
        session_set_warm_limit(v.workers[i].session, BATCH_LIMIT);
        session_count_short_sleeps(v.workers[i].session);
    }
    parallel_run(&(parallel_job){.take = take, .work = work, .context = &v}, UINT64_MAX,
                 plan->jobs);
    for (int i = 0; i < plan->jobs; i++)
        session_close(v.workers[i].session);
    free(v.workers);

    r->boards += v.tried;
    r->fresh_boards += v.tried;
    if (has_fault(&v))
        r->failures[v.earliest.fault.outcome.verdict] = v.earliest;
    return !v.failed;
}
