#include "report/sheets.h"

#include "output/units.h"
#include "report/heat.h"

#include <math.h>
#include <stdlib.h>

/* Takes the text over. */
static void cell(sheet *s, tone cell_tone, char *text)
{
    s->tones = grow(s->tones, s->cells.count, sizeof *s->tones);
    s->tones[s->cells.count] = cell_tone;
    string_list_take(&s->cells, text);
}

static void status_cell(sheet *s, const figure *f)
{
    cell(s, f->skipped ? TONE_FAINT : TONE_BAD, text_copy(figure_status(f)));
}

/* A contestant that was skipped here shows what stopped it at a smaller size. */
static void failure_cell(sheet *s, const run_record *run, const standing *place)
{
    for (size_t c = 0; place->overall.skipped && c < run->case_count; c++) {
        const run_case *at = &run->cases[c];
        const figure *f = &at->figures[place->who];
        if (!f->skipped && f->verdict != VERDICT_OK) {
            cell(s, TONE_BAD, text_format("%s at %d×%d", figure_status(f), at->rows, at->cols));
            return;
        }
    }
    status_cell(s, &place->overall);
}

static void ranking_row(sheet *s, const run_record *run, const ranking *r, const standing *place)
{
    cell(s, TONE_PLAIN,
         place->rank ? text_format("%s%zu", place->tied ? "=" : "", place->rank) : text_copy("-"));
    cell(s, TONE_STRONG, text_copy(run->contestants.items[place->who]));
    if (!place->rank) {
        failure_cell(s, run, place);
        while (s->cells.count % s->columns)
            cell(s, TONE_PLAIN, text_copy(""));
        return;
    }
    const interval ns = place->overall.ns, gain = place->speed_up;
    cell(s, TONE_PLAIN, text_copy(duration(ns.middle).text));
    cell(s, TONE_FAINT, text_format("%s to %s", duration(ns.low).text, duration(ns.high).text));
    cell(s, TONE_PLAIN, text_format("%s×", three_figures(gain.middle).text));
    cell(s, TONE_FAINT,
         place->who == r->baseline ? text_copy("baseline")
                                   : text_format("%s to %s", three_figures(gain.low).text,
                                                 three_figures(gain.high).text));
}

sheet sheet_of_ranking(const run_record *run, const ranking *r)
{
    static const char *const headings[] = {"rank",     "contestant", "time a board",
                                           "interval", "speed-up",   "interval"};
    char *scope = ranking_scope(run, r);
    char *over = r->case_count == 1 && !run->from_file
                     ? text_format(", %s", run->cases[r->cases[0]].workload)
                 : r->case_count == 1 ? text_copy("")
                                      : text_format(", geometric mean of %zu %s", r->case_count,
                                                    run->from_file ? "sizes" : "workloads");
    sheet s = {.caption = text_format("Ranking %s%s, %s mode (= is a tie)", scope, over,
                                      mode_name(run->mode)),
               .columns = COUNT_OF(headings),
               .label_column = 1};
    free(scope);
    free(over);
    for (size_t i = 0; i < s.columns; i++)
        cell(&s, TONE_PLAIN, text_copy(headings[i]));
    for (size_t i = 0; i < run->contestants.count; i++)
        ranking_row(&s, run, r, &r->standings[i]);
    return s;
}

/* A column for each contestant, in the ranking's order. */
static sheet by_contestant(const run_record *run, const ranking *r, const char *corner)
{
    sheet s = {.columns = 1 + run->contestants.count};
    cell(&s, TONE_PLAIN, text_copy(corner));
    for (size_t i = 0; i < run->contestants.count; i++)
        cell(&s, TONE_PLAIN, text_copy(run->contestants.items[r->standings[i].who]));
    return s;
}

static void case_row(sheet *s, const run_record *run, const ranking *r, size_t c, bool by_size)
{
    const run_case *at = &run->cases[c];
    cell(s, TONE_PLAIN,
         by_size ? text_format("%d×%d", at->rows, at->cols) : text_copy(at->workload));
    for (size_t i = 0; i < run->contestants.count; i++) {
        const size_t who = r->standings[i].who;
        const bool won = case_is_won_by(run, c, who);
        if (figure_is_ok(&at->figures[who]))
            cell(s, won ? TONE_GOOD : TONE_PLAIN,
                 text_copy(duration(at->figures[who].ns.middle).text));
        else
            status_cell(s, &at->figures[who]);
    }
}

sheet sheet_of_winners(const run_record *run, const ranking *r)
{
    sheet s = by_contestant(run, r, run->from_file ? "size" : "workload");
    char *scope = ranking_scope(run, r);
    s.caption = text_format("Time a board %s", scope);
    free(scope);
    for (size_t i = 0; i < r->case_count; i++)
        case_row(&s, run, r, r->cases[i], run->from_file);
    return s;
}

sheet sheet_of_workload(const run_record *run, const ranking *r, size_t first)
{
    const size_t end = record_workload_end(run, first);
    sheet s = by_contestant(run, r, "size");
    s.caption = text_format("Time a board on %s", run->cases[first].workload);
    for (size_t c = first; c < end; c++)
        case_row(&s, run, r, c, true);
    if (end - first < 2)
        return s;
    cell(&s, TONE_FAINT, text_copy("grows as"));
    for (size_t i = 0; i < run->contestants.count; i++) {
        const double exponent = growth_exponent(run, first, end, r->standings[i].who);
        cell(&s, TONE_FAINT, isnan(exponent) ? text_copy("") : text_format("N^%.1f", exponent));
    }
    return s;
}

static void heat_cell(sheet *s, heat h)
{
    const tone t = h.winners ? TONE_GOOD : h.kind == HEAT_TIE ? TONE_FAINT : TONE_PLAIN;
    if (h.stopped)
        cell(s, TONE_BAD, text_format("%s at %d×%d", h.status, h.stopped->rows, h.stopped->cols));
    else if (h.kind == HEAT_NO_TIME)
        status_cell(s, h.figure);
    else if (h.kind == HEAT_TIME_ONLY)
        cell(s, t, text_copy(duration(h.figure->ns.middle).text));
    else
        cell(s, t,
             text_format(h.kind == HEAT_TIE ? "%s× (tie)" : "%s×",
                         three_figures(h.speed_up.middle).text));
}

sheet sheet_of_speed_ups(const run_record *run, const ranking *r)
{
    sheet s = {.caption = heat_title(run, r), .columns = r->count + 2, .ends_with_names = true};
    cell(&s, TONE_PLAIN, text_copy(run->from_file ? "size" : "workload"));
    for (size_t i = 0; i < r->count; i++)
        cell(&s, TONE_PLAIN,
             text_format("%s%s", run->contestants.items[heat_column(r, i)], i ? "" : " (time)"));
    cell(&s, TONE_PLAIN, text_copy("fastest"));
    for (size_t row = 0; row < heat_row_count(r); row++) {
        const size_t c = heat_row(r, row);
        cell(&s, TONE_PLAIN, heat_row_name(run, c));
        for (size_t i = 0; i < r->count; i++)
            heat_cell(&s, heat_of(run, r, c, heat_column(r, i)));
        cell(&s, TONE_PLAIN, heat_winners(run, r, c));
    }
    return s;
}

sheet sheet_of_runs(const view *v)
{
    char *scope = view_scope(v);
    sheet s = {.caption = text_format("Time a board%s, from separate runs", scope),
               .columns = 1 + v->chief_count};
    free(scope);
    cell(&s, TONE_PLAIN, text_copy("contestant (run)"));
    for (size_t k = 0; k < v->chief_count; k++)
        cell(&s, TONE_PLAIN, view_case_name(v, k));
    for (size_t i = 0; i < v->all.contestants.count; i++) {
        cell(&s, TONE_STRONG, text_copy(v->all.contestants.items[i]));
        for (size_t k = 0; k < v->chief_count; k++) {
            const figure *f = &v->all.cases[v->chief[k]].figures[i];
            if (figure_is_ok(f))
                cell(&s, TONE_PLAIN, text_copy(duration(f->ns.middle).text));
            else
                status_cell(&s, f);
        }
    }
    return s;
}

void sheet_free(sheet *s)
{
    free(s->caption);
    free(s->tones);
    string_list_free(&s->cells);
}

bool sheet_is_label(const sheet *s, size_t column)
{
    return column == s->label_column || (s->ends_with_names && column + 1 == s->columns);
}
