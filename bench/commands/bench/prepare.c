/* What comes before the rounds: the check on the corpus, and an estimate of everyone's speed. */
#include "base/parallel.h"
#include "commands/bench/bench_run.h"
#include "verify/quick.h"

#include <math.h>

/* Processor seconds for each contestant's check. The built-ins have their own tests. */
static const double CHECK_BUDGET = 4, QUICK_CHECK_BUDGET = 0.6;
static const double BUILT_IN_BUDGET = 0.5, QUICK_BUILT_IN_BUDGET = 0.25;

/* Each job of the check keeps a process, with four pipes, for every solver descriptor. */
enum { MOST_PROCESSES = 1000 };

/* What the check left unknown, of all contestants together. */
typedef struct {
    string_list labels;
    quick_entry most;
} doubt;

static void note_doubt(bench_run *b, doubt *d)
{
    AUTO_FREE char *names = bench_names(&d->labels);
    AUTO_FREE char *subject =
        text_format(d->labels.count > 1 ? "%s, at worst" : "%s", names ? names : "");
    AUTO(string_list) notes = {0};
    quick_add_doubts(&d->most, subject, &notes);
    for (size_t i = 0; i < notes.count; i++)
        method_note(&b->method, text_copy(notes.items[i]));
    string_list_free(&d->labels);
}

static void take_results(bench_run *b, const quick_entry *results)
{
    doubt skipped = {0}, unfinished = {0};
    for (size_t who = 0; who < b->roster->count; who++) {
        const quick_entry *r = &results[who];
        const verdict v = r->fault.outcome.verdict;
        AUTO_FREE char *where = quick_locate(r);
        if (verdict_is_bug(v))
            bench_disqualify(b, who, &r->fault, where);
        else if (v != VERDICT_OK)
            bench_add_finding(b, who, &r->fault, where);
        if (verdict_is_bug(v) || (r->who->kind == CONTESTANT_BUILT_IN && !r->who->commit))
            continue;
        STRING_LIST_ADD(&skipped.labels, r->skipped ? r->who->label : NULL);
        STRING_LIST_ADD(&unfinished.labels, r->unfinished ? r->who->label : NULL);
        if (r->skipped > skipped.most.skipped)
            skipped.most = (quick_entry){.corpus = r->corpus, .skipped = r->skipped};
        if (r->unfinished > unfinished.most.unfinished)
            unfinished.most.unfinished = r->unfinished;
    }
    note_doubt(b, &skipped);
    note_doubt(b, &unfinished);
}

/* The versions of a history are mostly the same code, so they share one budget. */
static double version_budget(bench_run *b)
{
    enum { HISTORY_BUDGET = 16 };
    double versions = 0;
    for (const contestant *c = b->roster->items; c < b->roster->items + b->roster->count; c++)
        versions += c->history && contestant_is_machine_code(c);
    if (versions == 0 || b->request->sampling.quick || HISTORY_BUDGET / versions >= CHECK_BUDGET)
        return 0;
    method_note(&b->method, text_copy("To save time, each version from git had a shorter check "
                                      "than usual; `pivot check` tries more boards."));
    return fmax(HISTORY_BUDGET / versions, QUICK_CHECK_BUDGET);
}

static bool verify(bench_run *b)
{
    const check_plan plan = {
        .from = {.seed = b->request->cases.seed, .shards = 1},
        .limits = b->request->method.limits,
        .budget = b->request->sampling.quick ? QUICK_CHECK_BUDGET : CHECK_BUDGET,
        .built_in_budget = b->request->sampling.quick ? QUICK_BUILT_IN_BUDGET : BUILT_IN_BUDGET,
        .version_budget = version_budget(b),
        .jobs = (int)stats_count((double)MOST_PROCESSES / (double)b->roster->count,
                                 (size_t)parallel_cores()),
        .progress = b->method.progress};
    const size_t count = b->roster->count;
    AUTO_FREE quick_entry *entries = allocate(count, sizeof *entries);
    for (size_t who = 0; who < count; who++) /* it need not be fast on the corpus */
        entries[who] =
            (quick_entry){.who = &b->roster->items[who], .must_finish = FINISH_SMALL_BOARDS};
    const bool fine = quick_check(&plan, entries, count, b->error);
    if (fine)
        take_results(b, entries);
    for (size_t who = 0; who < count; who++)
        fault_free(&entries[who].fault);
    return fine;
}

static void skip_boards_not_accepted(bench_run *b)
{
    AUTO(string_list) labels = {0};
    for (size_t who = 0; who < b->roster->count; who++) {
        const contestant *one = &b->roster->items[who];
        for (size_t c = 0; c < b->cases.count; c++) {
            const board_set *first = &b->cases.items[c].boards;
            if (figure_is_ok(bench_figure(b, c, who)) &&
                !contestant_accepts(one, first->boards[0], first->answers[0])) {
                bench_figure(b, c, who)->skipped = true;
                string_list_add_once(&labels, one->label);
            }
        }
    }
    AUTO_FREE char *names = bench_names(&labels);
    if (names)
        method_note(&b->method, text_format("Some cases were skipped for %s. %s only " JUDGE_BOARDS
                                            ", unless you add --any-board.",
                                            names, labels.count > 1 ? "They get" : "It gets"));
}

/* The sizes go upwards, so that a contestant which times out meets no larger board. */
static bool estimate_case(bench_run *b, size_t c)
{
    const board_case *at = &b->cases.items[c];
    bench_progress(b, BENCH_PREPARED * (double)c / (double)b->cases.count, "estimating", c);
    AUTO(case_boards) boards = {0};

    if (!turns_draw_for_estimate(&boards, at, b->error))
        return false;

    for (size_t who = 0; who < b->roster->count && !b->start_over; who++) {
        if (!figure_is_ok(bench_figure(b, c, who)))
            continue;
        entrant e = bench_entrant(b, c, who);
        turns_estimate(&e, &b->method, &boards, b->error);
        bench_plan(b, c, who)->cost = e.cost;
        if (!bench_take_status(b, c, who, &e))
            return false;
    }
    return true;
}

bool bench_calibrate(bench_run *b)
{
    do {
        b->start_over = false;
        for (size_t c = 0; c < b->cases.count && !b->start_over; c++)
            if (!estimate_case(b, c))
                return false;
    } while (b->start_over);
    for (size_t who = 0; who < b->roster->count; who++) {
        sampler_renew(b->samplers[who], 0); /* an idle runtime may still use the processor */
        for (size_t c = 0; c < b->cases.count; c++)
            if (!figure_is_ok(bench_figure(b, c, who)))
                *bench_plan(b, c, who) = (sample_plan){0};
    }
    b->record.mode = mode_as_named(b->method.mode);
    b->plan =
        plan_samples(b->plans, &b->cases, b->roster->count, b->method.mode, b->request->sampling);
    return true;
}

bool bench_prepare(bench_run *b)
{
    if (!verify(b))
        return false;
    if (!b->record.from_file && !b->request->any_board)
        skip_boards_not_accepted(b);
    return bench_calibrate(b);
}
