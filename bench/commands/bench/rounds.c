/* A round takes one sample of every figure, on new boards, in new processes and with a new layout.
 * The cases come in a random order, and so do the contestants within a case. Whatever changes from
 * round to round thus shows in an interval, and a machine's drift cancels in a ratio. */
#include "base/memory.h"
#include "base/rng.h"
#include "commands/bench/bench_run.h"
#include "commands/bench/slow_boards.h"
#include "measure/layout.h"

#include <stdlib.h>
#include <string.h>

/* One sample to take. */
typedef struct {
    size_t c, who;
    bool taken;
} turn;

typedef struct {
    bench_run *b;
    size_t number; /* from 0 */
    turn *turns;
    size_t count;
    bool failed;
} bench_round;

/* 0 to count - 1 in a random order, for the caller to free. */
static size_t *shuffled(size_t count, rng *random)
{
    size_t *order = allocate(count, sizeof *order);
    for (size_t i = 0; i < count; i++) {
        const size_t place = (size_t)rng_below(random, (int)i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    return order;
}

static bool takes_part(const bench_round *r, size_t c, size_t who)
{
    return figure_is_ok(bench_figure(r->b, c, who)) && r->number < bench_plan(r->b, c, who)->rounds;
}

static void list_turns(bench_round *r)
{
    const size_t cases = r->b->cases.count, contestants = r->b->roster->count;
    rng random = rng_new(r->b->request->cases.seed, r->number);
    AUTO_FREE size_t *case_order = shuffled(cases, &random);
    r->turns = allocate(cases * contestants, sizeof *r->turns);
    for (const size_t *c = case_order; c < case_order + cases; c++) {
        AUTO_FREE size_t *order = shuffled(contestants, &random);
        for (size_t i = 0; i < contestants; i++)
            if (takes_part(r, *c, order[i]))
                r->turns[r->count++] = (turn){.c = *c, .who = order[i]};
    }
}

/* Enough for the contestant that takes the most. A slower one takes the first of them. */
static bool draw_boards(bench_round *r, size_t c)
{
    size_t most = 0;
    for (size_t who = 0; who < r->b->roster->count; who++)
        if (takes_part(r, c, who) && bench_plan(r->b, c, who)->boards > most)
            most = bench_plan(r->b, c, who)->boards;
    slow_boards_keep(r->b);
    return case_boards_draw(&r->b->boards, &r->b->cases.items[c], 1 + r->number, most, r->b->error);
}

/* Adds a tool's output to the record's: the entries of its array `list`, each marked with the
 * round, and the first time all the rest too. */
static void keep_raw(const bench_round *r, json_t *output, const char *list)
{
    json_t *entries = json_object_get(output, list), *entry;
    for (size_t i = 0; (entry = json_array_get(entries, i)); i++)
        json_object_set_new(entry, "round", json_integer((json_int_t)r->number));
    if (r->b->record.raw)
        json_array_extend(json_object_get(r->b->record.raw, list), entries);
    else
        r->b->record.raw = json_incref(output);
}

/* The command that hyperfine ran names scratch files, so the sample's name takes its place. */
static void keep_hyperfine_output(const bench_round *r, const turn *t)
{
    AUTO_FREE char *name = bench_sample_name(r->b, t->c, t->who);
    json_t *output;
    for (size_t i = 0; (output = json_array_get(r->b->method.hyperfine_output, i)); i++) {
        json_object_set_new(json_array_get(json_object_get(output, "results"), 0), "command",
                            json_string(name));
        keep_raw(r, output, "results");
    }
}

static const char *take_turn(void *context, size_t i, size_t solves, double *seconds)
{
    bench_round *r = context;
    bench_run *b = r->b;
    turn *t = &r->turns[i];
    if (r->failed || b->start_over)
        return "the round was abandoned";
    char verb[64];
    snprintf(verb, sizeof verb, "round %zu of %zu:", r->number + 1, b->rounds);
    const double done = ((double)r->number + (double)i / (double)r->count) / (double)b->rounds;
    bench_progress(b, BENCH_PREPARED + (1 - BENCH_PREPARED) * done, verb, t->c);
    r->failed = (i == 0 || t[-1].c != t->c) && !draw_boards(r, t->c);

    if (!r->failed && takes_part(r, t->c, t->who)) {
        double ns = 0;
        json_array_clear(b->method.hyperfine_output);
        sample_status status = bench_sample(b, t->c, t->who, r->number, solves, &ns);
        keep_hyperfine_output(r, t);
        status = status ? bench_end_turn(b, t->c, t->who, status)
                        : slow_boards_end_turn(b, t->c, t->who, r->number);
        r->failed = status == SAMPLE_ERROR;
        t->taken = status == SAMPLE_OK;
        *seconds = ns * 1e-9;
    }
    return t->taken ? NULL : figure_status(bench_figure(b, t->c, t->who));
}

static size_t solves_of(const bench_round *r, const turn *t)
{
    return bench_plan(r->b, t->c, t->who)->boards * bench_plan(r->b, t->c, t->who)->passes;
}

static void run_directly(bench_round *r)
{
    for (size_t i = 0; i < r->count; i++) {
        const turn *t = &r->turns[i];
        double seconds;
        if (!take_turn(r, i, solves_of(r, t), &seconds))
            figure_add_sample(bench_figure(r->b, t->c, t->who),
                              seconds * 1e9 / (double)solves_of(r, t));
    }
}

bool gbench_time(const json_t *output, size_t index, size_t iterations, double *ns,
                 pivot_error *error)
{
    json_t *entry = json_array_get(json_object_get(output, "benchmarks"), index);
    json_int_t family, made;
    const char *unit;
    return (json_unpack(entry, "{s:I,s:I,s:F,s:s}", "family_index", &family, "iterations", &made,
                        "real_time", ns, "time_unit", &unit) == 0 &&
            family == (json_int_t)index && made == (json_int_t)iterations &&
            strcmp(unit, "ns") == 0 && !json_is_true(json_object_get(entry, "error_occurred"))) ||
           pivot_fail(error, "Google Benchmark did not report benchmark %zu as it was asked to",
                      index);
}

static void run_under_gbench(bench_round *r, gbench_runner *gbench)
{
    AUTO(string_list) names = {0};
    AUTO_FREE size_t *solves = allocate(r->count, sizeof *solves);
    for (size_t i = 0; i < r->count; i++) {
        string_list_take(&names, bench_sample_name(r->b, r->turns[i].c, r->turns[i].who));
        solves[i] = solves_of(r, &r->turns[i]);
    }
    AUTO_FREE char *text = gbench(&(gbench_round){r->count, names.items, solves, take_turn, r});
    json_auto_t *output = json_loads(text, 0, NULL);
    for (size_t i = 0; i < r->count && !r->failed; i++) {
        double ns;
        if (r->turns[i].taken &&
            !(r->failed = !gbench_time(output, i, solves[i], &ns, r->b->error)))
            figure_add_sample(bench_figure(r->b, r->turns[i].c, r->turns[i].who), ns);
    }
    json_object_del(json_object_get(output, "context"), "executable");
    json_object_del(json_object_get(output, "context"), "host_name");
    keep_raw(r, output, "benchmarks");
}

static bool run_round(bench_run *b, size_t number, gbench_runner *gbench)
{
    bench_round r = {.b = b, .number = number};
    list_turns(&r);
    layouts_shuffle(b->method.layouts);
    for (size_t who = 0; who < b->roster->count; who++)
        sampler_renew(b->samplers[who], 0);
    if (r.count > 0)
        layouts_link_first(b->method.layouts, b->roster);
    if (b->method.mode == MODE_WARM && r.count > 0)
        run_under_gbench(&r, gbench);
    else
        run_directly(&r);
    free(r.turns);
    return !r.failed;
}

static void discard_samples(bench_run *b)
{
    for (size_t c = 0; c < b->cases.count; c++)
        for (size_t who = 0; who < b->roster->count; who++)
            bench_figure(b, c, who)->sample_count = 0;
    json_decref(b->record.raw);
    b->record.raw = NULL;
}

/* A figure that failed in any round keeps none of its samples. */
static void conclude(figure *f, const sample_plan *plan, const board_case *c)
{
    if (!figure_is_ok(f)) {
        f->sample_count = 0;
        return;
    }
    f->boards = case_is_from_file(c) ? c->boards.count : f->sample_count * plan->boards;
    f->few_boards = plan->boards < (case_is_from_file(c) ? c->boards.count : FEW_BOARDS);
    f->ns = figure_interval(f);
}

static bool run_rounds(bench_run *b, gbench_runner *gbench)
{
    for (size_t number = 0; number < b->rounds;) {
        if (number == 0)
            slow_boards_begin(b);
        if (!run_round(b, number++, gbench) || (number == b->rounds && !slow_boards_confirm(b)))
            return false;
        if (b->start_over) {
            discard_samples(b);
            number = 0;
            if (!bench_calibrate(b))
                return false;
        }
    }
    return true;
}

static void conclude_all(bench_run *b)
{
    for (size_t who = 0; who < b->roster->count; who++) {
        sampler_renew(b->samplers[who], 0);
        size_t fewest = SIZE_MAX;
        for (size_t c = 0; c < b->cases.count; c++) {
            const sample_plan *plan = bench_plan(b, c, who);
            conclude(bench_figure(b, c, who), plan, &b->cases.items[c]);
            if (figure_is_ok(bench_figure(b, c, who)))
                slow_boards_conclude(b, c, who);
            if (bench_figure(b, c, who)->few_boards && plan->boards < fewest)
                fewest = plan->boards;
        }
        if (fewest < SIZE_MAX && !b->record.from_file)
            method_note(
                &b->method,
                text_format("To save time, some samples of %s have only %zu board%s, so its "
                            "figures may miss a board that is rare and very slow.",
                            b->roster->items[who].label, fewest, fewest == 1 ? "" : "s"));
    }
}

bool bench_measure(bench_run *b, gbench_runner *gbench)
{
    bool fine = run_rounds(b, gbench);
    if (fine) {
        conclude_all(b);
        fine = bench_measure_memory(b);
    }
    slow_boards_free(b);
    string_list_extend(&b->record.notes, &b->method.notes);
    return fine;
}
