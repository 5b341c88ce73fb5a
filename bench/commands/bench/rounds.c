/* A round takes one sample of every figure on the cases that are still open, on new boards, in new
 * processes and with a new layout. The cases come in a random order, and a case's contestants take
 * turns. Whatever changes from round to round thus shows in an interval, and a machine's drift
 * cancels in a ratio.
 *
 * Java, JavaScript and the built-ins, which have no state, keep their process for a round. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/rng.h"
#include "commands/bench/bench_run.h"
#include "measure/layout.h"
#include "measure/load.h"
#include "report/ranking.h"
#include "run/trackers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* No case stops sooner, since the true ratio of two times drifts by a little over seconds. From
 * then on the cases are looked at whenever the time has grown by this factor. */
static const double LEAST_SECONDS = 1, BETWEEN_LOOKS = 1.05;

/* One sample to take. */
typedef struct {
    size_t c, who;
    bool tried;
    double ns; /* per board; 0 if there is no time */
} sample;

typedef struct {
    bench_run *b;
    double started;  /* the first round, by clock_seconds */
    sample *samples; /* case by case */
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

static bool takes_part(const bench_run *b, size_t c, size_t who)
{
    const figure *f = bench_figure(b, c, who);
    return figure_is_ok(f) && f->sample_count == b->rounds && f->stopped != STOPPED_BY_PRECISION &&
           b->rounds < bench_plan(b, c, who)->rounds;
}

static void list_samples(bench_round *r)
{
    const size_t cases = r->b->cases.count, contestants = r->b->roster->count;
    rng random = rng_new(r->b->request->cases.seed, r->b->rounds);
    AUTO_FREE size_t *case_order = shuffled(cases, &random);
    r->samples = allocate(cases * contestants, sizeof *r->samples);
    for (const size_t *c = case_order; c < case_order + cases; c++) {
        AUTO_FREE size_t *order = shuffled(contestants, &random);
        for (size_t i = 0; i < contestants; i++)
            if (takes_part(r->b, *c, order[i]))
                r->samples[r->count++] = (sample){.c = *c, .who = order[i]};
    }
}

/* Adds a tool's output to the record's: the entries of its array `list`, and the first time all the
 * rest too. */
static void keep_raw(const bench_round *r, json_t *output, const char *list)
{
    if (r->b->record.raw)
        json_array_extend(json_object_get(r->b->record.raw, list), json_object_get(output, list));
    else
        r->b->record.raw = json_incref(output);
}

static void show_progress(const bench_round *r, const sample *next)
{
    const bench_run *b = r->b;
    const double rounds = (double)b->rounds + (double)(next - r->samples) / (double)r->count;
    const double by_time =
        b->plan.seconds > 0 ? (clock_seconds() - r->started) / b->plan.seconds : 1;
    const double done = fmin(fmin(rounds / (double)b->plan.least_rounds, by_time), 1);
    char verb[64];
    snprintf(verb, sizeof verb, "round %zu:", b->rounds + 1);
    bench_progress(b, BENCH_PREPARED + (1 - BENCH_PREPARED) * done, verb, next->c);
}

/* Takes the samples of the case that begins at `first`. */
static bool sample_case(bench_round *r, sample *first)
{
    bench_run *b = r->b;
    const size_t c = first->c;
    AUTO_FREE entrant *entrants = allocate(b->roster->count, sizeof *entrants);
    AUTO_FREE sample **taken = allocate(b->roster->count, sizeof *taken);
    size_t count = 0, most = 0;
    for (sample *s = first; s < r->samples + r->count && s->c == c; s++) {
        s->tried = true;
        if (!figure_is_ok(bench_figure(b, c, s->who)))
            continue;
        entrants[count] = bench_entrant(b, c, s->who);
        most = entrants[count].boards > most ? entrants[count].boards : most;
        taken[count++] = s;
    }
    if (count == 0)
        return true;
    show_progress(r, first);
    AUTO(case_boards) boards = {0};
    if (!case_boards_draw(&boards, &b->cases.items[c], 1 + b->rounds, most, b->error))
        return false;
    turns_take(entrants, count, &(turn_rules){&b->method, &boards, .round = b->rounds}, b->error);
    json_t *output;
    for (size_t i = 0; (output = json_array_get(b->method.hyperfine_output, i)); i++)
        keep_raw(r, output, "results");
    json_array_clear(b->method.hyperfine_output);
    for (size_t i = 0; i < count; i++) {
        if (!bench_take_status(b, c, taken[i]->who, &entrants[i]))
            return false;
        taken[i]->ns = entrants[i].status == SAMPLE_OK ? entrants[i].ns : 0;
    }
    return true;
}

static size_t boards_of(const bench_round *r, const sample *s)
{
    return bench_plan(r->b, s->c, s->who)->boards;
}

/* Asking for the first sample of a case takes them all. */
static const char *take_sample(void *context, size_t number, size_t solves, double *seconds)
{
    bench_round *r = context;
    sample *s = &r->samples[number];
    if (!s->tried && !r->failed && !r->b->start_over)
        r->failed = !sample_case(r, s);
    *seconds = 1e-9 * s->ns * (double)solves;
    const figure *f = bench_figure(r->b, s->c, s->who);
    return s->ns > 0 ? NULL : figure_is_ok(f) ? "the round was abandoned" : figure_status(f);
}

static void add_sample(const bench_round *r, const sample *s, double ns)
{
    figure *f = bench_figure(r->b, s->c, s->who);
    figure_add_sample(f, ns);
    f->boards += boards_of(r, s);
    f->stopped = STOPPED_BY_TIME;
    f->ns = f->median = figure_interval(f);
    bench_times(r->b, s->c, s->who)->usual_ns = f->median.middle;
}

static void run_directly(bench_round *r)
{
    for (size_t i = 0; i < r->count; i++)
        if (!take_sample(r, i, 1, &(double){0}))
            add_sample(r, &r->samples[i], r->samples[i].ns);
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
        const sample *s = &r->samples[i];
        const board_case *at = &r->b->cases.items[s->c];
        string_list_take(&names,
                         sample_name(r->b->roster->items[s->who].label, at->name, at->size));
        solves[i] = boards_of(r, s);
    }
    AUTO_FREE char *text = gbench(&(gbench_round){r->count, names.items, solves, take_sample, r});
    json_auto_t *output = json_loads(text, 0, NULL);
    for (size_t i = 0; i < r->count && !r->failed; i++) {
        double ns;
        if (r->samples[i].ns > 0 &&
            !(r->failed = !gbench_time(output, i, solves[i], &ns, r->b->error)))
            add_sample(r, &r->samples[i], ns);
    }
    json_object_del(json_object_get(output, "context"), "executable");
    json_object_del(json_object_get(output, "context"), "host_name");
    keep_raw(r, output, "benchmarks");
}

static void end_processes(const bench_run *b)
{
    for (size_t who = 0; who < b->roster->count; who++)
        sampler_renew(b->samplers[who], 0);
}

/* Sets *taken to the number of samples, which is 0 if no case is open. */
static bool run_round(bench_run *b, double started, gbench_runner *gbench, size_t *taken)
{
    bench_round r = {.b = b, .started = started};
    list_samples(&r);
    load_probe();
    layouts_shuffle(b->method.layouts, 1);
    if (b->method.mode == MODE_WARM && r.count > 0)
        run_under_gbench(&r, gbench);
    else
        run_directly(&r);
    end_processes(b);
    free(r.samples);
    b->rounds += (*taken = r.count) > 0;
    return !r.failed;
}

static void discard_samples(bench_run *b)
{
    for (size_t c = 0; c < b->cases.count; c++) {
        for (size_t who = 0; who < b->roster->count; who++) {
            figure *f = bench_figure(b, c, who);
            const size_t boards = bench_plan(b, c, who)->boards;
            const size_t given = b->record.from_file ? b->cases.items[c].boards.count : FEW_BOARDS;
            f->sample_count = f->boards = 0;
            f->stopped = STOPPED_BY_TIME;
            f->few_boards = figure_is_ok(f) && boards < given;
            free(bench_times(b, c, who)->items);
            *bench_times(b, c, who) = (board_times){0};
        }
    }
    json_decref(b->record.raw);
    b->record.raw = NULL;
    b->rounds = 0;
}

static void close_known_cases(bench_run *b)
{
    AUTO(ranking) r = ranking_make(&b->record);
    for (size_t c = 0; c < b->cases.count; c++) {
        const bool known = bench_case_is_known(b, c, r.baseline);
        for (size_t who = 0; known && who < b->roster->count; who++)
            if (bench_figure(b, c, who)->sample_count == b->rounds)
                bench_figure(b, c, who)->stopped = STOPPED_BY_PRECISION;
    }
}

/* Ends early if the method changes. */
static bool run_rounds(bench_run *b, gbench_runner *gbench)
{
    const double started = clock_seconds();
    double looked = 0;
    for (size_t taken = 1, in_all = 0; taken > 0 && !b->start_over;) {
        if (!run_round(b, started, gbench, &taken))
            return false;
        in_all += taken;
        const double spent = clock_seconds() - started;
        const double next = spent * (double)taken / fmax((double)in_all, 1);
        if (b->rounds >= b->plan.least_rounds && spent + next > b->plan.seconds)
            break;
        if (!b->start_over && spent > LEAST_SECONDS && spent > looked * BETWEEN_LOOKS) {
            close_known_cases(b);
            looked = spent;
        }
    }
    return true;
}

static bool measure_times(bench_run *b, gbench_runner *gbench)
{
    do {
        if (b->start_over && !bench_calibrate(b))
            return false;
        discard_samples(b);
        if (!run_rounds(b, gbench) || (!b->start_over && !bench_confirm_slow_boards(b)))
            return false;
    } while (b->start_over);
    bench_conclude(b);
    trackers_gather(&b->record);
    return true;
}

bool bench_measure(bench_run *b, gbench_runner *gbench)
{
    const bool fine = measure_times(b, gbench) && bench_measure_memory(b);
    string_list_extend(&b->record.notes, &b->method.notes);
    return fine;
}
