#include "report/tables.h"

#include "output/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Stands for a case: the geometric mean over the ranking's cases. */
#define OVERALL SIZE_MAX

/* This speed-up or slowdown has the full colour, in every report. */
static const double FULL_COLOUR = 100;

static const standing *standing_of(const ranking *r, size_t who)
{
    const standing *s = r->standings;
    while (s->who != who)
        s++;
    return s;
}

static const figure *figure_at(const run_record *run, const ranking *r, size_t c, size_t who)
{
    return c == OVERALL ? &standing_of(r, who)->overall : &run->cases[c].figures[who];
}

static bool wins(const run_record *run, const ranking *r, size_t c, size_t who)
{
    return c == OVERALL ? standing_of(r, who)->rank == 1 : case_is_won_by(run, c, who);
}

/* The time, or the status if there is none. */
static void time_cell(table *t, tone time_tone, const figure *f)
{
    if (figure_is_ok(f))
        table_cell(t, time_tone, "%s", duration(f->ns.middle).text)->sort_key = f->ns.middle;
    else
        table_cell(t, f->skipped ? TONE_FAINT : TONE_MISSING, "%s", figure_status(f));
}

/* A contestant that was skipped shows the failure at a smaller size that caused this. */
static void failure_cell(table *t, const run_record *run, const ranking *r, size_t c, size_t who,
                         bool two_lines)
{
    const figure *f = figure_at(run, r, c, who);
    const run_case *at =
        f->skipped ? first_failure(run, c == OVERALL ? NULL : run->cases[c].workload, who) : NULL;
    if (!at)
        time_cell(t, TONE_PLAIN, f);
    else if (two_lines)
        table_cell(t, TONE_MISSING, "%s", figure_status(&at->figures[who]))->note =
            text_format("at %d×%d", at->rows, at->cols);
    else
        table_cell(t, TONE_MISSING, "%s at %d×%d", figure_status(&at->figures[who]), at->rows,
                   at->cols);
}

static void case_cell(table *t, const run_case *at, bool by_size)
{
    if (by_size)
        table_cell(t, TONE_PLAIN, "%d×%d", at->rows, at->cols)->sort_key = at->rows * at->cols;
    else
        table_cell(t, TONE_PLAIN, "%s", at->workload);
}

static void add_scope(table *t, const run_record *run, const ranking *r)
{
    const run_case *at = &run->cases[r->cases[0]];
    if (run->from_file)
        table_caption(t, " on %s", at->workload);
    else
        table_caption(t, " at %d×%d", at->rows, at->cols);
}

table *ranking_table(const run_record *run, const ranking *r)
{
    static const char *const headings[] = {"rank",     "contestant", "time per board",
                                           "interval", "speed-up",   "interval"};
    table *t = table_new();
    table_caption(t, "Ranking");
    add_scope(t, run, r);
    if (r->case_count > 1)
        table_caption(t, ", geometric mean of %zu %s", r->case_count,
                      run->from_file ? "sizes" : "workloads");
    else if (!run->from_file)
        table_caption(t, ", %s", run->cases[r->cases[0]].workload);
    table_caption(t, ", %s mode (= is a tie)", mode_name(run->mode));
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        table_column(t, i == 1 ? TABLE_LEFT : TABLE_RIGHT, headings[i]);
    for (const standing *s = r->standings; s < r->standings + r->count; s++) {
        table_cell(t, TONE_PLAIN, !s->rank ? "-" : s->tied ? "=%zu" : "%zu", s->rank);
        table_cell(t, TONE_STRONG, "%s", run->contestants.items[s->who]);
        if (!s->rank) {
            failure_cell(t, run, r, OVERALL, s->who, false);
            table_end_row(t);
            continue;
        }
        time_cell(t, TONE_PLAIN, &s->overall);
        table_cell(t, TONE_FAINT, "%s to %s", duration(s->overall.ns.low).text,
                   duration(s->overall.ns.high).text);
        table_cell(t, TONE_PLAIN, "%s×", three_figures(s->speed_up.middle).text);
        table_cell(t, TONE_FAINT, s->who == r->baseline ? "baseline" : "%s to %s",
                   three_figures(s->speed_up.low).text, three_figures(s->speed_up.high).text);
    }
    return t;
}

/* A column for each contestant, in the ranking's order. */
static table *by_contestant(const run_record *run, const ranking *r, bool by_size)
{
    table *t = table_new();
    table_caption(t, "Time per board");
    table_column(t, TABLE_LEFT, by_size ? "size" : "workload");
    for (size_t i = 0; i < r->count; i++)
        table_column(t, TABLE_RIGHT, run->contestants.items[r->standings[i].who]);
    return t;
}

static void times_row(table *t, const run_record *run, const ranking *r, size_t c, bool by_size)
{
    case_cell(t, &run->cases[c], by_size);
    for (const standing *s = r->standings; s < r->standings + r->count; s++)
        time_cell(t, wins(run, r, c, s->who) ? TONE_FASTEST : TONE_PLAIN,
                  figure_at(run, r, c, s->who));
}

table *times_table(const run_record *run, const ranking *r)
{
    table *t = by_contestant(run, r, run->from_file);
    add_scope(t, run, r);
    for (size_t i = 0; i < r->case_count; i++)
        times_row(t, run, r, r->cases[i], run->from_file);
    return t;
}

table *sizes_table(const run_record *run, const ranking *r, size_t first)
{
    const size_t end = record_workload_end(run, first);
    table *t = by_contestant(run, r, true);
    table_caption(t, " on %s", run->cases[first].workload);
    for (size_t c = first; c < end; c++)
        times_row(t, run, r, c, true);
    if (end - first < 2)
        return t;
    table_cell(t, TONE_FAINT, "grows as");
    for (size_t i = 0; i < r->count; i++) {
        const double exponent = growth_exponent(run, first, end, r->standings[i].who);
        if (isnan(exponent))
            table_cell(t, TONE_FAINT, "%s", "");
        else
            table_cell(t, TONE_FAINT, "N^%.1f", exponent);
    }
    return t;
}

/* Even a small win must look different from a tie. */
double speed_up_shade(double speed_up)
{
    return 0.12 + 0.88 * fmin(fabs(log(speed_up)) / log(FULL_COLOUR), 1);
}

static bool ties(const figure *a, const figure *b)
{
    return !figure_beats(a, b) && !figure_beats(b, a);
}

/* Two digits fit a phone, but must not round a win or a loss to 1.0. */
static table_entry *shaded_cell(table *t, const figure *f, const figure *base)
{
    const interval ratio = figure_speed_up(f, base);
    const double x = ratio.middle;
    const bool tie = ties(f, base);
    table_entry *cell = table_cell(t, TONE_PLAIN,
                                   tie         ? "tie"
                                   : x < 0.095 ? "%.*g"
                                               : "%.*f",
                                   x >= 9.95               ? 0
                                   : x >= 1.1 || x < 0.095 ? 1
                                                           : 2,
                                   x);
    cell->classes[0] = tie ? "tie" : figure_beats(f, base) ? "faster" : "slower";
    cell->unit = tie ? NULL : "×";
    cell->shade = speed_up_shade(x);
    cell->note = text_copy(duration(f->ns.middle).text);
    cell->tooltip =
        text_format("%s× (%s to %s), %s per board", three_figures(x).text,
                    three_figures(ratio.low).text, three_figures(ratio.high).text, cell->note);
    return cell;
}

/* The baseline's own cell has its time. So has every cell if the baseline has no time. */
static void speed_up_cell(table *t, const run_record *run, const ranking *r, size_t c, size_t who,
                          size_t winners, bool shaded)
{
    const figure *f = figure_at(run, r, c, who), *base = figure_at(run, r, c, r->baseline);
    if (!figure_is_ok(f)) {
        failure_cell(t, run, r, c, who, shaded);
        return;
    }
    const bool won = r->count > 1 && wins(run, r, c, who);
    table_entry *cell;
    if (f == base || !figure_is_ok(base)) {
        cell = table_cell(t, won ? TONE_FASTEST : TONE_PLAIN, "%s", duration(f->ns.middle).text);
        cell->classes[0] = "time";
    } else if (shaded) {
        cell = shaded_cell(t, f, base);
    } else {
        cell = table_cell(t,
                          won             ? TONE_FASTEST
                          : ties(f, base) ? TONE_FAINT
                                          : TONE_PLAIN,
                          ties(f, base) ? "%s× (tie)" : "%s×",
                          three_figures(figure_speed_up(f, base).middle).text);
    }
    cell->classes[1] = !won ? NULL : winners > 1 ? "shared" : "best";
}

static void speed_up_row(table *t, const run_record *run, const ranking *r, size_t c, bool shaded)
{
    char *names;
    size_t size, winners = 0;
    FILE *out = text_stream(&names, &size);
    for (const standing *s = r->standings; s < r->standings + r->count; s++)
        if (wins(run, r, c, s->who))
            fprintf(out, "%s%s", winners++ ? " = " : "", run->contestants.items[s->who]);
    fclose(out);
    if (c == OVERALL)
        table_cell(t, TONE_STRONG, "geometric mean");
    else
        case_cell(t, &run->cases[c], run->from_file);
    speed_up_cell(t, run, r, c, r->baseline, winners, shaded);
    for (const standing *s = r->standings; s < r->standings + r->count; s++)
        if (s->who != r->baseline)
            speed_up_cell(t, run, r, c, s->who, winners, shaded);
    table_cell(t, TONE_PLAIN, "%s", names);
    free(names);
}

table *speed_up_table(const run_record *run, const ranking *r, bool shaded)
{
    const char *base = run->contestants.items[r->baseline];
    const bool replaces_bfs = strcmp(base, "bfs") != 0 && standing_of(r, r->baseline)->rank;
    table *t = table_new();
    table_caption(t, r->count == 1 ? "Time per board" : "Speed-up over %s%s", base,
                  replaces_bfs ? " (the slowest, as bfs is not ranked)" : "");
    add_scope(t, run, r);
    char *heading = text_format("%s%s", base, shaded ? "" : " (time)");
    table_column(t, TABLE_ROW_HEADING, run->from_file ? "size" : "workload");
    table_column(t, TABLE_RIGHT, heading);
    free(heading);
    for (const standing *s = r->standings; s < r->standings + r->count; s++)
        if (s->who != r->baseline)
            table_column(t, TABLE_RIGHT, run->contestants.items[s->who]);
    table_column(t, TABLE_LEFT, "fastest");
    for (size_t i = 0; i < r->case_count; i++)
        speed_up_row(t, run, r, r->cases[i], shaded);
    if (r->case_count > 1)
        speed_up_row(t, run, r, OVERALL, shaded);
    return t;
}

table *runs_table(const view *v)
{
    table *t = table_new();
    table_caption(t, "%s, from separate runs", v->title);
    table_column(t, TABLE_LEFT, "contestant (run)");
    for (size_t k = 0; k < v->headline_names.count; k++)
        table_column(t, TABLE_RIGHT, v->headline_names.items[k]);
    for (size_t i = 0; i < v->all.contestants.count; i++) {
        table_cell(t, TONE_STRONG, "%s", v->all.contestants.items[i]);
        for (size_t k = 0; k < v->headline_names.count; k++)
            time_cell(t, TONE_PLAIN, &v->all.cases[v->headline_cases[k]].figures[i]);
    }
    return t;
}

static void result_row(table *t, const view *v, size_t run, const run_case *at, size_t who)
{
    const figure *f = &at->figures[who], *base = &at->figures[v->rankings[run].baseline];
    table_cell(t, TONE_PLAIN, "%s", v->runs[run].contestants.items[who]);
    if (v->run_count > 1)
        table_cell(t, TONE_PLAIN, "%s", v->labels.items[run]);
    case_cell(t, at, false);
    case_cell(t, at, true);
    time_cell(t, TONE_PLAIN, f);
    if (!figure_is_ok(f)) {
        table_end_row(t);
        return;
    }
    table_cell(t, TONE_FAINT, "%s", duration(f->ns.low).text)->sort_key = f->ns.low;
    table_cell(t, TONE_FAINT, "%s", duration(f->ns.high).text)->sort_key = f->ns.high;
    const double x = figure_is_ok(base) ? figure_speed_up(f, base).middle : 0;
    if (f == base || !x)
        table_cell(t, TONE_FAINT, "%s", x ? "baseline" : "")->sort_key = x;
    else
        table_cell(t, TONE_PLAIN, "%s%s×", ties(f, base) ? "tie, " : "", three_figures(x).text)
            ->sort_key = x;
    table_cell(t, TONE_PLAIN, "%s", with_commas(f->boards).text)->sort_key = (double)f->boards;
}

table *results_table(const view *v)
{
    static const char *const headings[] = {"contestant",     "run", "workload", "size",
                                           "time per board", "low", "high",     "speed-up",
                                           "boards"};
    table *t = table_new();
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (i != 1 || v->run_count > 1)
            table_column(t, i < 3 ? TABLE_LEFT : TABLE_RIGHT, headings[i]);
    for (size_t run = 0; run < v->run_count; run++)
        for (size_t c = 0; c < v->runs[run].case_count; c++)
            for (size_t i = 0; i < v->rankings[run].count; i++)
                result_row(t, v, run, &v->runs[run].cases[c], v->rankings[run].standings[i].who);
    return t;
}
