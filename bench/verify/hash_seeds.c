/* Tries a Python solution with other hash seeds. The rest of a check uses seed 0, so that it
 * repeats, and a plain run of Python takes a new seed every time. */
#include "base/parallel.h"
#include "session/session.h"
#include "verify/stages.h"

/* The first boards of the corpus are small, and show the faults that depend on the order of moves.
 */
enum { SEEDS = 16, MOST_BOARDS = 40 };

/* In seconds: for each seed's boards, and for all the seeds with their starts. */
static const double SEED_BUDGET = 0.25, BUDGET = 8;

typedef struct {
    outcome last;
    double seconds;
    bool broke; /* the harness did */
    pivot_error error;
} seed_trial;

typedef struct {
    const check_plan *plan;
    check_result *result;
    board_set boards;
    seed_trial trials[SEEDS];
    double spent;
    bool broke;
    pivot_error *error;
} seed_search;

static bool try_seed(void *context, uint64_t number, int worker)
{
    (void)worker;
    seed_search *search = context;
    seed_trial *trial = &search->trials[number];
    const board_set *set = &search->boards;
    const contestant *who = search->result->who;
    AUTO_FREE char *setting = text_format(HASH_SEED_VARIABLE "=%u", (unsigned)number + 1);
    AUTO_SESSION *s = session_open(who, search->plan->limits);
    session_change_launch(s, (launch_changes){.environment = ARGUMENTS(setting)});
    session_use(s, set);
    for (size_t i = 0; i < set->count && !trial->broke && !verdict_is_bug(trial->last.verdict) &&
                       session_seconds(s) < SEED_BUDGET;
         i++)
        if (search->result->from.kind == SOURCE_GIVEN ||
            contestant_accepts(who, set->boards[i], set->answers[i]))
            trial->broke = !session_check(s, i, 1, &trial->last, &trial->error);
    trial->seconds = session_seconds(s);

    return true;
}

/* Seeds come here in order, so the one that is reported does not depend on the number of jobs. */
static bool record_seed(void *context, uint64_t number, int worker)
{
    (void)worker;
    seed_search *search = context;
    const seed_trial *trial = &search->trials[number];
    check_result *r = search->result;
    if ((search->broke = trial->broke))
        return pivot_fail(search->error, "%s", trial->error.message);
    if (!verdict_is_bug(trial->last.verdict))
        return (search->spent += trial->seconds) < BUDGET;

    failure *f = &r->failures[trial->last.verdict];
    fault_set(&f->fault, &trial->last, &search->boards);
    f->position = trial->last.board;
    board_source_origin(&r->from, f->position, f->origin);
    r->hash_seed = (unsigned)number + 1;
    return false;
}

bool hash_seeds_try(const check_plan *plan, check_result *result, pivot_error *error)
{
    const language *in = result->who->language;
    /* A quick check is followed by timings, each of which has a seed of its own. */
    if (!in || !in->has_hash_seed || hash_seed_is_chosen() || check_is_quick(plan) ||
        check_verdict(result) != VERDICT_OK)
        return true;
    seed_search search = {.plan = plan, .result = result, .error = error};
    for (uint64_t i = 0; !search.broke && i < MOST_BOARDS && i < board_source_count(&result->from);
         i++)
        search.broke = !board_source_add(&result->from, i, &search.boards, error);
    if (!search.broke)
        parallel_run(&(parallel_job){.work = try_seed, .deliver = record_seed, .context = &search},
                     SEEDS, plan->jobs);
    board_set_free(&search.boards);
    return !search.broke;
}
