#include "report/ranking.h"

#include "base/memory.h"
#include "document/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Two copies of one function at different addresses can differ by about this factor. */
static const double SMALLEST_WIN = 1.04;

/* With fewer rounds an interval is only their range, and less sure than it should be. A win then
 * needs a wide margin, and there is no tie. */
enum { ROUNDS_FOR_AN_INTERVAL = 6 };
static const double MARGIN_FOR_FEW_ROUNDS = 1.25;

/* Times that are further apart than this factor never print alike. */
static const double VISIBLE_DIFFERENCE = 1.02;

double printed_ratio(const figure *f, const figure *base)
{
    return duration_rounded(base->ns.middle) / duration_rounded(f->ns.middle);
}

interval speed_up(const figure *f, const figure *base)
{
    const interval rounds = figure_speed_up(f, base);
    const double ratio = printed_ratio(f, base);
    return (interval){fmin(rounds.low, ratio), ratio, fmax(rounds.high, ratio)};
}

bool figure_beats(const figure *a, const figure *b)
{
    /* There is no win if the ratios within rounds and the medians that are shown disagree. */
    if (a->ns.middle * VISIBLE_DIFFERENCE >= b->ns.middle)
        return false;
    const interval ratio = figure_speed_up(a, b);
    const bool few = figures_common_rounds(a, b) < ROUNDS_FOR_AN_INTERVAL;
    return ratio.low > (few ? MARGIN_FOR_FEW_ROUNDS : 1) && ratio.middle > SMALLEST_WIN;
}

static bool is_small(double ratio)
{
    return ratio <= LARGEST_TIE && ratio >= 1 / LARGEST_TIE;
}

/* The medians do not see a few slow boards, so the means must agree to a tie. */
figures_relation figures_compare(const figure *a, const figure *b)
{
    if (figure_beats(a, b) || figure_beats(b, a))
        return FIGURES_APART;
    const interval ratio = speed_up(a, b);
    return is_small(ratio.low) && is_small(ratio.high) && is_small(figure_mean_speed_up(a, b)) &&
                   figures_common_rounds(a, b) >= ROUNDS_FOR_AN_INTERVAL
               ? FIGURES_TIE
               : FIGURES_NOT_SURE;
}

const char *relation_name(figures_relation relation)
{
    return relation == FIGURES_TIE ? "tie" : relation == FIGURES_NOT_SURE ? "not sure" : NULL;
}

double winning_limit(const run_record *run, const ranking *r, size_t c)
{
    const figure *fastest = NULL;
    for (size_t who = 0; who < r->count; who++) {
        const figure *f = figure_at(run, r, c, who);
        if (figure_is_ok(f) && (!fastest || f->ns.middle < fastest->ns.middle))
            fastest = f;
    }
    double limit = INFINITY;
    for (size_t who = 0; fastest && who < r->count; who++) {
        const figure *f = figure_at(run, r, c, who);
        if (is_winner(f, limit) && figure_beats(fastest, f))
            limit = f->ns.middle;
    }
    return limit;
}

const run_case *first_failure(const run_record *run, const char *workload, size_t who)
{
    for (const run_case *at = run->cases; at < run->cases + run->case_count; at++)
        if (!at->figures[who].skipped && at->figures[who].verdict != VERDICT_OK &&
            (!workload || strcmp(at->workload, workload) == 0))
            return at;
    return NULL;
}

static void take_size(ranking *r, const run_record *run, const run_case *size)
{
    r->case_count = 0;
    for (size_t c = 0; c < run->case_count; c++)
        if (run->from_file ||
            (run->cases[c].rows == size->rows && run->cases[c].cols == size->cols))
            r->cases[r->case_count++] = c;
}

static size_t finishers(const ranking *r, const run_record *run)
{
    size_t count = 0;
    for (size_t who = 0; who < run->contestants.count; who++) {
        size_t i = 0;
        while (i < r->case_count && figure_is_ok(&run->cases[r->cases[i]].figures[who]))
            i++;
        count += i == r->case_count;
    }
    return count;
}

/* A failure is a result, and so is being skipped for one at a smaller size. But a contestant may
 * also be skipped because the boards are not for it. */
static size_t not_tried(const ranking *r, const run_record *run)
{
    size_t count = 0;
    for (size_t who = 0; who < run->contestants.count; who++) {
        bool untried = false;
        for (size_t i = 0; i < r->case_count; i++) {
            const run_case *at = &run->cases[r->cases[i]];
            untried |= at->figures[who].skipped && !first_failure(run, at->workload, who);
        }
        count += untried;
    }
    return count;
}

static void choose_cases(ranking *r, const run_record *run)
{
    const run_case *best = run->cases;
    size_t best_merit = 0;
    for (size_t c = 0; c < run->case_count && !run->from_file; c++) {
        take_size(r, run, &run->cases[c]);
        const size_t all = finishers(r, run), everyone = run->contestants.count;
        const size_t merit = (all < 2 ? all : 2) * (everyone + 1) + everyone - not_tried(r, run);
        if (merit > best_merit ||
            (merit == best_merit && case_side(&run->cases[c]) > case_side(best))) {
            best = &run->cases[c];
            best_merit = merit;
        }
    }
    take_size(r, run, best);
}

/* What the rare boards of the cases add to their geometric mean. */
static void add_rare_boards(figure *all, const ranking *r, const run_record *run, size_t who)
{
    interval factor = {1, 1, 1};
    const double share = 1 / (double)r->case_count;
    for (size_t i = 0; i < r->case_count; i++) {
        const figure *f = &run->cases[r->cases[i]].figures[who];
        if (f->rare_boards == 0)
            continue;
        factor.low *= pow(1 + f->rare_ns.low / f->median.middle, share);
        factor.middle *= pow(1 + f->rare_ns.middle / f->median.middle, share);
        factor.high *= pow(1 + f->rare_ns.high / f->median.middle, share);
    }
    const interval m = all->median;
    all->rare_ns = (interval){m.middle * (factor.low - 1), m.middle * (factor.middle - 1),
                              m.middle * (factor.high - 1)};
    all->ns = (interval){m.low + all->rare_ns.low, m.middle + all->rare_ns.middle,
                         m.high + all->rare_ns.high};
}

/* The mean logarithm of one of `parts` equal stretches of the samples. */
static double log_of_stretch(const figure *f, size_t number, size_t parts)
{
    const size_t first = f->sample_count * number / parts;
    const size_t end = f->sample_count * (number + 1) / parts;
    double logs = 0;
    for (size_t i = first; i < end; i++)
        logs += log(f->samples[i]);
    return logs / (double)(end - first);
}

/* It has as many rounds as the case with the fewest, and stopped for the same reason. If that case
 * was known sooner than the others, several of their samples go into each round. */
static figure overall(const ranking *r, const run_record *run, size_t who)
{
    figure all = {0};
    size_t rounds = SIZE_MAX;
    for (size_t i = 0; i < r->case_count; i++) {
        const figure *f = &run->cases[r->cases[i]].figures[who];
        all.skipped |= f->skipped;
        all.few_boards |= f->few_boards;
        all.verdict = f->verdict > all.verdict ? f->verdict : all.verdict;
        if (f->sample_count < rounds || (f->sample_count == rounds && f->stopped > all.stopped))
            all.stopped = f->stopped;
        rounds = f->sample_count < rounds ? f->sample_count : rounds;
    }
    all.skipped &= all.verdict == VERDICT_OK;
    if (!figure_is_ok(&all))
        return all;
    for (size_t round = 0; round < rounds; round++) {
        double logs = 0;
        for (size_t i = 0; i < r->case_count; i++) {
            const figure *f = &run->cases[r->cases[i]].figures[who];
            logs += log_of_stretch(f, round,
                                   all.stopped == STOPPED_BY_PRECISION ? rounds : f->sample_count);
        }
        figure_add_sample(&all, exp(logs / (double)r->case_count));
    }
    if (r->case_count == 1) {
        all.ns = run->cases[r->cases[0]].figures[who].ns;
        all.rare_ns = run->cases[r->cases[0]].figures[who].rare_ns;
    } else {
        all.median = figure_interval(&all);
        add_rare_boards(&all, r, run, who);
    }
    return all;
}

static int fastest_first(const void *a, const void *b)
{
    const standing *x = a, *y = b;
    const double s = figure_is_ok(&x->overall) ? x->overall.ns.middle : INFINITY;
    const double t = figure_is_ok(&y->overall) ? y->overall.ns.middle : INFINITY;
    return s != t ? (s > t) - (s < t) : (x->who > y->who) - (x->who < y->who);
}

static bool is_ranked(const ranking *r, size_t who)
{
    return who < r->count && standing_of(r, who)->rank;
}

static void choose_baseline(ranking *r, const run_record *run)
{
    const char *asked = run_baseline(run);
    r->baseline = asked ? string_list_find(&run->contestants, asked) : r->count;
    if (is_ranked(r, r->baseline))
        return;
    for (r->baseline = 0; r->baseline < r->count; r->baseline++) {
        if (is_ranked(r, r->baseline) && build_fact(run, r->baseline, "history")) {
            r->baseline_reason = "the oldest ranked version";
            return;
        }
    }
    r->baseline = string_list_find(&run->contestants, "bfs");
    if (is_ranked(r, r->baseline))
        return;
    r->baseline = r->standings[0].who;
    for (const standing *s = r->standings; s < r->standings + r->count && s->rank; s++) {
        if (s->overall.ns.middle > standing_of(r, r->baseline)->overall.ns.middle)
            r->baseline = s->who;
        r->baseline_reason = "the slowest, as bfs is not ranked";
    }
}

ranking ranking_make(const run_record *run)
{
    const size_t count = run->contestants.count;
    ranking r = {.cases = allocate(run->case_count, sizeof *r.cases),
                 .standings = allocate(count, sizeof *r.standings),
                 .count = count,
                 .places = allocate(count, sizeof *r.places)};
    choose_cases(&r, run);
    for (size_t who = 0; who < count; who++)
        r.standings[who] = (standing){.who = who, .overall = overall(&r, run, who)};
    qsort(r.standings, count, sizeof *r.standings, fastest_first);

    /* Each is compared with the first of its group, so that many small steps are not one tie. */
    for (size_t i = 0, leader = 0; i < count && figure_is_ok(&r.standings[i].overall); i++) {
        standing *first = &r.standings[leader], *s = &r.standings[i];
        const figures_relation relation =
            s == first ? FIGURES_APART : figures_compare(&first->overall, &s->overall);
        leader = relation == FIGURES_APART ? i : leader;
        s->rank = leader + 1;
        first->tied |= s->tied = relation == FIGURES_TIE;
        first->not_sure |= s->not_sure = relation == FIGURES_NOT_SURE;
    }
    for (size_t i = 0; i < count; i++)
        r.places[r.standings[i].who] = i;
    choose_baseline(&r, run);
    for (standing *s = r.standings; s < r.standings + count && s->rank; s++)
        s->speed_up = speed_up(&s->overall, &standing_of(&r, r.baseline)->overall);
    return r;
}

char *ranking_scope(const run_record *run, const ranking *r)
{
    const run_case *at = &run->cases[r->cases[0]];
    size_t files = 0;
    for (size_t c = 0; c < run->case_count; c = record_workload_end(run, c))
        files++;
    return !run->from_file ? text_format("%d×%d", at->rows, at->cols)
           : files == 1    ? text_copy(at->workload)
                           : text_format("%zu files", files);
}

void ranking_free(ranking *r)
{
    for (size_t i = 0; i < r->count; i++)
        free(r->standings[i].overall.samples);
    free(r->cases);
    free(r->standings);
    free(r->places);
}
