#include "run/record.h"

#include "base/memory.h"
#include "base/quote.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *figure_status(const figure *f)
{
    return f->skipped ? "skipped" : verdict_name(f->verdict);
}

void figure_add_sample(figure *f, double ns)
{
    /* Hundredths keep the stored run short, and a clock too coarse to tick must not give zero,
     * which has no logarithm. */
    f->samples = grow(f->samples, f->sample_count, sizeof *f->samples);
    f->samples[f->sample_count++] = fmax(round(ns * 100), 1) / 100;
}

static interval widened(interval range, double value)
{
    return (interval){fmin(range.low, value), range.middle, fmax(range.high, value)};
}

/* A case may stop after any round on what it has seen, or else when the time is up. The first needs
 * an interval that holds however often it is looked at. The two share the risk of missing, and so
 * the interval holds with TIMING_CONFIDENCE whichever comes. */
static double confidence_for(stopping stopped)
{
    const double risk = 1 - TIMING_CONFIDENCE, risk_of_stopping_early = risk / 5;
    return 1 - (stopped == STOPPED_BY_PRECISION ? risk_of_stopping_early
                                                : risk - risk_of_stopping_early);
}

static interval median_of(const double *values, size_t count, stopping stopped)
{
    return stopped == STOPPED_AS_FIXED
               ? stats_median(values, count, TIMING_CONFIDENCE)
               : stats_median_over_time(values, count, confidence_for(stopped),
                                        stopped == STOPPED_BY_PRECISION);
}

interval figure_interval(const figure *f)
{
    const interval ns = median_of(f->samples, f->sample_count, f->stopped);
    return f->few_boards ? widened(ns, stats_mean(f->samples, f->sample_count)) : ns;
}

void figure_count_rare_boards(figure *f, size_t boards, double added_ns)
{
    const interval share = boards ? stats_rare_event(boards) : (interval){0};
    f->rare_boards = boards;
    f->rare_ns = (interval){share.low * added_ns, share.middle * added_ns, share.high * added_ns};
    f->ns = (interval){f->median.low + f->rare_ns.low, f->median.middle + f->rare_ns.middle,
                       f->median.high + f->rare_ns.high};
}

/* A speed-up is meant to hold for the mean times, which a few costly boards or pauses set apart
 * from those of the usual round. One long pause must not make every interval useless, so the reach
 * is limited to half the interval's width. */
static interval reaching_toward(interval range, double of_means)
{
    const double most = sqrt(range.high / range.low), gap = of_means / (range.low * most);
    return (interval){range.low * fmax(fmin(gap, 1), 1 / most), range.middle,
                      range.high * fmin(fmax(gap, 1), most)};
}

static interval ratio_with(const figure *fast, double fast_more, const figure *slow,
                           double slow_more)
{
    const size_t rounds = figures_common_rounds(fast, slow);
    AUTO_FREE double *ratios = allocate(rounds, sizeof *ratios);
    for (size_t i = 0; i < rounds; i++)
        ratios[i] = (slow->samples[i] + slow_more) / (fast->samples[i] + fast_more);
    /* One that took part in only a few rounds did not stop on what was seen. */
    const stopping stopped = fast->stopped < slow->stopped ? fast->stopped : slow->stopped;
    if (stopped != STOPPED_BY_TIME)
        return median_of(ratios, rounds, stopped);
    return reaching_toward(stats_ratio_over_time(ratios, rounds, confidence_for(stopped)),
                           figure_mean_speed_up(fast, slow));
}

double figure_mean_speed_up(const figure *fast, const figure *slow)
{
    const size_t rounds = figures_common_rounds(fast, slow);
    return stats_mean(slow->samples, rounds) / stats_mean(fast->samples, rounds);
}

interval figure_speed_up(const figure *fast, const figure *slow)
{
    const interval ratio = {
        ratio_with(fast, fast->rare_ns.high, slow, slow->rare_ns.low).low,
        ratio_with(fast, fast->rare_ns.middle, slow, slow->rare_ns.middle).middle,
        ratio_with(fast, fast->rare_ns.low, slow, slow->rare_ns.high).high};
    return fast->few_boards || slow->few_boards ? widened(ratio, figure_mean_speed_up(fast, slow))
                                                : ratio;
}

run_case *record_add_case(run_record *run, const char *workload, int rows, int cols)
{
    run->cases = grow(run->cases, run->case_count, sizeof *run->cases);
    run->cases[run->case_count] =
        (run_case){.workload = text_copy(workload),
                   .rows = rows,
                   .cols = cols,
                   .figures = allocate(run->contestants.count, sizeof(figure))};
    return &run->cases[run->case_count++];
}

size_t record_workload_end(const run_record *run, size_t first)
{
    size_t end = first;
    while (end < run->case_count && !strcmp(run->cases[end].workload, run->cases[first].workload))
        end++;
    return end;
}

bool record_has_times(const run_record *run)
{
    for (size_t c = 0; c < run->case_count; c++)
        for (size_t who = 0; who < run->contestants.count; who++)
            if (figure_is_ok(&run->cases[c].figures[who]))
                return true;
    return false;
}

void record_free(run_record *run)
{
    for (size_t c = 0; c < run->case_count; c++) {
        for (size_t who = 0; who < run->contestants.count; who++) {
            free(run->cases[c].figures[who].samples);
            free(run->cases[c].figures[who].slowest);
        }
        free(run->cases[c].figures);
        free(run->cases[c].workload);
    }
    free(run->cases);
    string_list_free(&run->density_ranges);
    string_list_free(&run->contestants);
    string_list_free(&run->findings);
    string_list_free(&run->notes);
    json_decref(run->facts);
    json_decref(run->raw);
    *run = (run_record){0};
}

char *run_fact(const run_record *run, const char *key)
{
    const json_t *fact = json_object_get(run->facts, key);
    return json_is_string(fact)   ? text_copy(json_string_value(fact))
           : json_is_number(fact) ? text_format("%.16g", json_number_value(fact))
                                  : NULL;
}

const json_t *run_build(const run_record *run, size_t who)
{
    const json_t *build = json_array_get(json_object_get(run->facts, "builds"), who);
    const json_t *labels = json_object_get(run->facts, "contestants");
    /* If the stored run was edited, this may be another contestant's. */
    return !labels || json_equal(json_object_get(build, "contestant"), json_array_get(labels, who))
               ? build
               : NULL;
}

const char *build_fact(const run_record *run, size_t who, const char *key)
{
    return json_string_value(json_object_get(run_build(run, who), key));
}

const char *run_baseline(const run_record *run)
{
    const char *stored = json_string_value(json_object_get(run->facts, "baseline"));
    for (size_t who = 0; stored && who < run->contestants.count; who++) {
        json_auto_t *label = quoted_json(run->contestants.items[who]); /* it may not be UTF-8 */
        const bool same = strcmp(json_string_value(label), stored) == 0;
        if (same)
            return run->contestants.items[who];
    }
    return NULL;
}

void run_set_baseline(run_record *run, const char *label)
{
    json_object_set_new(run->facts, "baseline", quoted_json(label));
}

const char *run_task(const run_record *run)
{
    return run->path ? "with the route" : "distance only";
}

double case_side(const run_case *at)
{
    return sqrt((double)at->rows * at->cols);
}
