/* Opening a run, and keeping its record of failures. */
#include "commands/bench/bench_run.h"

#include "base/memory.h"
#include "measure/layout.h"
#include "toolchains/describe.h"

#include <stdlib.h>

static const char default_sizes[] = "5,7,10,14,20,28,40,56,75,100", quick_sizes[] = "10,30,100";

bool bench_open(bench_run *b, const bench_request *request, const roster *who, const progress *to,
                pivot_error *error)
{
    *b = (bench_run){
        .request = request,
        .roster = who,
        .error = error,
        .method = {.request = request->method, .progress = to, .hyperfine_output = json_array()},
        .samplers = allocate(who->count, sizeof *b->samplers)};
    for (size_t i = 0; i < who->count; i++) {
        if (!method_admit(&b->method, &who->items[i], error))
            return false;
        string_list_add(&b->record.contestants, who->items[i].label);
        b->samplers[i] = sampler_open(&b->method, &who->items[i], error);
    }
    roster_add_remarks(who, &b->method.notes);
    roster_add_left_out(who, &b->method.notes);
    if (!(b->method.layouts = layouts_open(error)) ||
        !case_list_make(&b->cases, &request->cases,
                        request->sampling.quick ? quick_sizes : default_sizes, error))
        return false;
    for (const board_case *c = b->cases.items; c < b->cases.items + b->cases.count; c++)
        record_add_case(&b->record, c->name, c->size.rows, c->size.cols);
    b->record.mode = mode_as_named(b->method.mode);
    b->record.from_file = request->cases.files.count > 0;
    b->record.path = request->method.path;
    string_list_extend(&b->record.density_ranges, &request->cases.workloads.ranged_families);
    json_t *builds = json_array();
    for (size_t i = 0; i < who->count; i++)
        json_array_append_new(builds, contestant_describe(&who->items[i], request->method.limits));
    b->record.facts = json_pack("{s:o}", "builds", builds);
    b->plans = allocate(b->cases.count * who->count, sizeof *b->plans);
    b->times = allocate(b->cases.count * who->count, sizeof *b->times);
    return true;
}

void bench_close(bench_run *b)
{
    for (size_t who = 0; who < b->roster->count; who++)
        sampler_close(b->samplers[who]);
    free(b->samplers);
    free(b->plans);
    for (size_t i = 0; b->times && i < b->cases.count * b->roster->count; i++)
        free(b->times[i].items);
    free(b->times);
    case_list_free(&b->cases);
    layouts_close(b->method.layouts);
    string_list_free(&b->method.notes);
    json_decref(b->method.hyperfine_output);
    record_free(&b->record);
}

entrant bench_entrant(const bench_run *b, size_t c, size_t who)
{
    return (entrant){.sampler = b->samplers[who],
                     .cost = bench_plan(b, c, who)->cost,
                     .boards = bench_plan(b, c, who)->boards,
                     .times = bench_times(b, c, who),
                     .wants_percentiles = true};
}

void bench_progress(const bench_run *b, double fraction, const char *verb, size_t c)
{
    const run_case *at = &b->record.cases[c];
    char doing[256];
    snprintf(doing, sizeof doing, "%s %s %dx%d", verb, at->workload, at->rows, at->cols);
    progress_step(b->method.progress, fraction, doing);
}

char *bench_names(const string_list *labels)
{
    enum { MOST_NAMES = 4 };
    const size_t named = labels->count > MOST_NAMES ? MOST_NAMES - 1 : labels->count;
    char *names = NULL;
    for (size_t i = 0; i < named; i++)
        text_append(&names, i + 1 == labels->count ? " and " : ", ", labels->items[i]);
    AUTO_FREE char *more = text_format("%zu more", labels->count - named);
    text_append(&names, " and ", named < labels->count ? more : NULL);
    return names;
}

void bench_add_finding(bench_run *b, size_t who, const fault *f, const char *where)
{
    string_list_take(&b->record.findings, fault_sentence(f, b->roster->items[who].label, where));
}

void bench_disqualify(bench_run *b, size_t who, const fault *f, const char *where)
{
    bench_add_finding(b, who, f, where);
    for (size_t c = 0; c < b->record.case_count; c++) {
        bench_figure(b, c, who)->verdict = f->outcome.verdict;
        bench_figure(b, c, who)->skipped = false;
    }
}

static void fail_case(bench_run *b, size_t c, size_t who, const fault *f, const char *where)
{
    const run_case *cases = b->record.cases;
    bench_add_finding(b, who, f, where);
    bench_figure(b, c, who)->verdict = f->outcome.verdict;
    for (size_t later = c + 1, end = record_workload_end(&b->record, c); later < end; later++)
        if (cases[later].rows >= cases[c].rows && cases[later].cols >= cases[c].cols &&
            figure_is_ok(bench_figure(b, later, who)))
            bench_figure(b, later, who)->skipped = true;
}

bool bench_take_status(bench_run *b, size_t c, size_t who, const entrant *e)
{
    b->start_over |= e->status == SAMPLE_START_OVER;
    if (e->status == SAMPLE_UNFIT) {
        bench_figure(b, c, who)->skipped = true;
        method_note(&b->method, text_format("Some cases were skipped: %s " UNFIT_REASON ".",
                                            b->roster->items[who].label));
    } else if (e->status == SAMPLE_FAULT) {
        const fault *f = sampler_fault(e->sampler);
        AUTO_FREE char *where = case_locate(&b->cases.items[c], e->failed);
        if (verdict_disqualifies(f->outcome.verdict))
            bench_disqualify(b, who, f, where);
        else
            fail_case(b, c, who, f, where);
    }
    return e->status != SAMPLE_ERROR;
}
