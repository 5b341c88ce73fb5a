#include "hunt/stopwatch.h"

#include "contestants/session.h"
#include "hunt/starts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DECOY_CELLS = 50000, LEAST_DECOYS = 8, MOST_DECOYS = 400, DECOY_SIDE = 100 };

/* Decoys run for about this long. A solve that takes several times longer is its own decoy. */
static const double DECOY_NS = 500e3, SELF_SUFFICIENT_NS = 5e6;

typedef enum { WARM, COLD, PROCESS } watch_mode;
static const char *const mode_names[] = {"warm", "cold", "process"};

typedef struct {
    const contestant *who;
    session *session;
    double solve_ns; /* the latest; 0 before the first */
    size_t decoys_solved;
    double decoy_ns; /* for all of those */
} entrant;

struct stopwatch {
    entrant entrants[2];
    int entrant_count, first_up;
    watch_mode mode;
    watch_state state;
    specimens decoys;
    const specimen *loaded;
    board_set pool; /* the decoys, then the loaded boards; it borrows them all */
    const progress *progress;
    slowest_result *result;
    pivot_error *error;
};

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

/* Of all families, so that they pass through whichever code the timed board does. */
static specimens make_decoys(const hunt_plan *plan)
{
    hunt_plan other = {.size = {clamp(plan->size.rows, JUDGE_MIN_SIDE, DECOY_SIDE),
                                clamp(plan->size.cols, JUDGE_MIN_SIDE, DECOY_SIDE)},
                       .seed = ~plan->seed,
                       .jobs = plan->jobs};
    const int wanted =
        clamp(DECOY_CELLS / (other.size.rows * other.size.cols), LEAST_DECOYS, MOST_DECOYS);
    return starts_make(&other, wanted / LEAST_DECOYS, false, INFINITY);
}

stopwatch *stopwatch_open(const hunt_plan *plan, const hunt_target *whom, slowest_result *result,
                          pivot_error *error)
{
    stopwatch *w = allocate(1, sizeof *w);
    *w = (stopwatch){.entrants = {{.who = whom->subject}, {.who = whom->rival}},
                     .entrant_count = whom->rival ? 2 : 1,
                     .mode = whom->subject->kind == CONTESTANT_COMMAND ? PROCESS : WARM,
                     .progress = plan->progress,
                     .result = result,
                     .error = error};
    for (int i = 0; i < w->entrant_count; i++)
        w->entrants[i].session = session_open(w->entrants[i].who, whom->limits);
    if (w->mode == WARM)
        w->decoys = make_decoys(plan);
    result->mode = mode_names[w->mode];
    return w;
}

static void empty_pool(stopwatch *w)
{
    w->pool.count = 0; /* the boards are not its own */
    board_set_free(&w->pool);
}

void stopwatch_close(stopwatch *w)
{
    for (int i = 0; i < w->entrant_count; i++)
        session_close(w->entrants[i].session);
    empty_pool(w);
    specimens_free(&w->decoys);
    free(w);
}

static const specimen *pooled(const stopwatch *w, size_t place)
{
    return place < w->decoys.count ? &w->decoys.items[place] : &w->loaded[place - w->decoys.count];
}

void stopwatch_load(stopwatch *w, const specimen *boards, size_t count)
{
    empty_pool(w);
    w->loaded = boards;
    for (size_t i = 0; i < w->decoys.count + count; i++)
        board_set_add_solved(&w->pool, pooled(w, i)->board, pooled(w, i)->answer);
    for (int i = 0; i < w->entrant_count; i++)
        session_use(w->entrants[i].session, &w->pool);
}

static bool stop(stopwatch *w, watch_state why)
{
    w->state = why;
    return false;
}

/* The judge calls a solution once a process, so only a failure on such a call counts. */
static bool blame(stopwatch *w, const entrant *e, outcome *failure)
{
    if (w->mode == WARM && contestant_is_judged(e->who)) {
        if (!session_cold(e->session, failure->board, failure, w->error))
            return stop(w, WATCH_BROKEN);
        if (failure->verdict == VERDICT_OK) {
            char *sentence = text_format(
                "%s fails when called again in one process, so the hunt goes on in cold mode",
                e->who->label);
            progress_note(w->progress, sentence);
            free(sentence);
            w->mode = COLD;
            w->result->mode = mode_names[COLD];
            return stop(w, WATCH_WENT_COLD);
        }
    }
    w->result->failed = e->who;
    w->result->failure = *failure;
    w->result->best = specimen_copy(pooled(w, failure->board));
    return stop(w, WATCH_FINDING);
}

/* Sets the mean time of a solve. */
static bool solve(stopwatch *w, const entrant *e, size_t first, size_t count, double *ns)
{
    outcome got;
    const bool fine = w->mode == WARM   ? session_warm(e->session, first, count, 1, &got, w->error)
                      : w->mode == COLD ? session_cold(e->session, first, &got, w->error)
                                        : session_check(e->session, first, 1, &got, w->error);
    if (!fine)
        return stop(w, WATCH_BROKEN);
    if (got.verdict != VERDICT_OK)
        return blame(w, e, &got);
    *ns = fmax(got.ns / (double)count, 1);
    return true;
}

static bool solve_decoys(stopwatch *w, entrant *e)
{
    if (w->mode != WARM || e->solve_ns == 0 || e->solve_ns > SELF_SUFFICIENT_NS)
        return true;
    double spent = 0;
    for (size_t done = 0; done < w->decoys.count && spent < DECOY_NS;) {
        /* Going by the mean so far, which is trusted for no more decoys than it has seen. */
        const double seen = (double)e->decoys_solved;
        const double enough =
            seen > 0 ? fmin(ceil((DECOY_NS - spent) * seen / e->decoy_ns), seen) : 1;
        const size_t next = e->decoys_solved % w->decoys.count;
        const size_t count = (size_t)fmin(enough, (double)(w->decoys.count - next));
        double each;
        if (!solve(w, e, next, count, &each))
            return false;
        e->decoys_solved += count;
        e->decoy_ns += each * (double)count;
        spent += each * (double)count;
        done += count;
    }
    return true;
}

bool stopwatch_read(stopwatch *w, size_t board, reading *out)
{
    if (w->state != WATCH_FINE)
        return false;
    w->first_up = !w->first_up;
    for (int i = 0; i < w->entrant_count; i++) {
        entrant *e = &w->entrants[(w->first_up + i) % w->entrant_count];
        if (!solve_decoys(w, e) || !solve(w, e, w->decoys.count + board, 1, &e->solve_ns))
            return false;
    }
    *out = (reading){.ns = w->entrants[0].solve_ns, .rival_ns = w->entrants[1].solve_ns};
    out->score = w->entrant_count == 2 ? out->ns / out->rival_ns : out->ns;
    return true;
}

watch_state stopwatch_state(const stopwatch *w)
{
    return w->state;
}

bool stopwatch_resume(stopwatch *w)
{
    if (w->state != WATCH_WENT_COLD)
        return false;
    w->state = WATCH_FINE;
    return true;
}

void stopwatch_renew(stopwatch *w)
{
    for (int i = 0; i < w->entrant_count; i++)
        session_restart(w->entrants[i].session);
}
