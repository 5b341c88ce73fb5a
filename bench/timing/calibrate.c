/* What comes before the rounds: the check on the corpus, and an estimate of everyone's speed. */
#include "timing/bench_run.h"

#include "check/check.h"
#include "support/parallel.h"

#include <math.h>
#include <stdlib.h>

/* In seconds. The corpus is there for wrong answers: a contestant need not be fast on it. */
static const double CORPUS_LIMIT = 1, CORPUS_BUDGET = 6, QUICK_CORPUS_BUDGET = 2;

static bool verify(bench_run *b)
{
    check_plan plan = {.from = {.seed = b->request->cases.seed, .shards = 1},
                       .limits = b->request->method.limits,
                       .budget = b->request->quick ? QUICK_CORPUS_BUDGET : CORPUS_BUDGET,
                       .as_found = true,
                       .jobs = parallel_cores(),
                       .progress = b->method.progress};
    plan.limits.seconds = fmin(plan.limits.seconds, CORPUS_LIMIT);
    check_result *results = allocate(b->roster->count, sizeof *results);
    const bool fine = check_run(&plan, b->roster, results, NULL, b->error);
    for (size_t who = 0; who < b->roster->count; who++) {
        const verdict v = check_verdict(&results[who]);
        if (fine && verdict_is_bug(v))
            bench_disqualify(b, who, &results[who].failures[v].fault,
                             "a board that `pivot check` also tries");
        check_result_free(&results[who]);
    }
    free(results);
    return fine;
}

static void skip_boards_not_accepted(bench_run *b, size_t who)
{
    const contestant *one = &b->roster->items[who];
    for (size_t c = 0; c < b->cases.count && !b->record.from_file; c++) {
        const board_set *first = &b->cases.items[c].boards;
        if (figure_is_ok(bench_figure(b, c, who)) &&
            !contestant_accepts(one, first->boards[0], first->answers[0])) {
            bench_figure(b, c, who)->skipped = true;
            method_note(&b->method,
                        text_format("Some cases were skipped for %s. It gets only " JUDGE_BOARDS
                                    ", unless you give it others with --boards.",
                                    one->label));
        }
    }
}

/* The sizes go upwards, so that a contestant which times out meets no larger board. */
static bool estimate_case(bench_run *b, size_t c)
{
    const board_case *at = &b->cases.items[c];
    bench_progress(b, BENCH_PREPARED * (double)c / (double)b->cases.count, "estimating", c);
    if (!case_boards_draw(&b->boards, at, 0, 1 + case_boards_needed(at->size) / 16, b->error))
        return false;
    for (size_t who = 0; who < b->roster->count && !b->start_over; who++) {
        if (!figure_is_ok(bench_figure(b, c, who)))
            continue;
        sampler_use(b->samplers[who], &b->boards.set, b->boards.warm_up_count, false);
        const sample_status status =
            sampler_estimate(b->samplers[who], &bench_plan(b, c, who)->cost);
        if (bench_end_turn(b, c, who, status) == SAMPLE_ERROR)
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
    b->record.mode = b->method.mode;
    b->rounds = plan_samples(b->plans, &b->cases, b->roster->count, &b->method, b->request->quick);
    return true;
}

bool bench_prepare(bench_run *b)
{
    if (!verify(b))
        return false;
    for (size_t who = 0; who < b->roster->count; who++)
        skip_boards_not_accepted(b, who);
    return bench_calibrate(b);
}
