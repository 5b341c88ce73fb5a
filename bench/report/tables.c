#include "report/tables.h"

#include "base/quote.h"
#include "report/cells.h"
#include "report/growth.h"

#include <math.h>
#include <string.h>

/* This speed-up or slowdown has the full colour, in every report. */
static const double FULL_COLOUR = 100;

/* The page has a column for each contestant up to this many, and then a row. */
enum { MOST_COLUMNS = 12 };

/* With more than this many, or a longer label, a terminal has a row for each contestant. */
enum { MOST_TERMINAL_COLUMNS = 10, LONGEST_TERMINAL_HEADING = 16 };

/* A file's sizes are the rows if there is only one file. */
static bool rows_are_sizes(const run_record *run)
{
    return run->from_file && record_workload_end(run, 0) == run->case_count;
}

static void ranked_case_cell(table *t, const run_record *run, size_t c)
{
    const run_case *at = &run->cases[c];
    if (rows_are_sizes(run))
        size_cell(t, at);
    else
        table_cell(t, TONE_PLAIN, run->from_file ? "%s %d×%d" : "%s", at->workload, at->rows,
                   at->cols);
}

static bool needs_a_row_each(const run_record *run, document_form form)
{
    const string_list *labels = &run->contestants;
    bool long_label = false;
    for (size_t who = 0; who < labels->count; who++)
        long_label |= text_width(labels->items[who]) > LONGEST_TERMINAL_HEADING;
    return form == FOR_TERMINAL ? long_label || labels->count > MOST_TERMINAL_COLUMNS
                                : labels->count > MOST_COLUMNS;
}

/* Takes a table that has a column for each contestant. */
static table *oriented(table *t, const run_record *run, document_form form)
{
    if (!needs_a_row_each(run, form))
        return t;
    table *turned = table_transposed(t, "contestant");
    table_free(t);
    return turned;
}

/* The page puts an interval below its figure, where a phone has room for it. */
static void interval_cell(table *t, table_entry *figure_cell, document_form form,
                          const char *format, const char *low, const char *high)
{
    if (form == FOR_PAGE)
        figure_cell->note = text_format(format, low, high);
    else
        table_cell(t, TONE_FAINT, format, low, high);
}

static void ranking_row(table *t, const ranking *r, const standing *s, document_form form)
{
    const interval ns = s->overall.ns, ratio = s->speed_up;
    interval_cell(t, time_cell(t, TONE_PLAIN, &s->overall), form, "%s to %s", duration(ns.low).text,
                  duration(ns.high).text);
    const bool inverted = reads_as_slower(ratio.middle);
    interval_cell(t, table_cell(t, TONE_PLAIN, "%s", speed_up_text(ratio.middle).text), form,
                  s->who == r->baseline ? "baseline" : "%s to %s",
                  factor_text(inverted ? 1 / ratio.high : ratio.low).text,
                  factor_text(inverted ? 1 / ratio.low : ratio.high).text);
}

table *ranking_table(const run_record *run, const ranking *r, document_form form)
{
    const bool memory = form != FOR_TERMINAL && has_memory(run);
    table *t = table_new();
    table_caption(t, "Ranking");
    caption_scope(t, run, r);
    if (r->case_count > 1)
        table_caption(t, ", geometric mean of %zu %s", r->case_count,
                      rows_are_sizes(run) ? "sizes"
                      : run->from_file    ? "cases"
                                          : "workloads");
    else if (!run->from_file)
        table_caption(t, ", %s", run->cases[r->cases[0]].workload);
    table_caption(t, ", %s mode, %s", mode_name(run->mode), run_task(run));
    table_column(t, TABLE_RIGHT, "rank");
    table_column(t, TABLE_ROW_HEADING, "contestant");
    for (int i = 0; i < 2; i++) {
        table_column(t, TABLE_RIGHT, i ? "speed-up" : "time per board");
        if (form != FOR_PAGE)
            table_column(t, TABLE_RIGHT, "interval");
    }
    if (memory)
        table_column(t, TABLE_RIGHT, "memory");
    bool ties = false, doubts = false;
    for (const standing *s = r->standings; s < r->standings + r->count; s++) {
        ties |= s->tied;
        doubts |= s->not_sure;
    }
    if (doubts)
        table_column(t, TABLE_LEFT, "order");
    for (const standing *s = r->standings; s < r->standings + r->count; s++) {
        table_cell(t, TONE_PLAIN, !s->rank ? "-" : s->tied ? "=%zu" : "%zu", s->rank);
        table_cell(t, TONE_STRONG, "%s", run->contestants.items[s->who]);
        if (s->rank)
            ranking_row(t, r, s, form);
        else
            failure_cell(t, run, r, OVERALL, s->who, form == FOR_PAGE);
        if (s->rank && memory)
            memory_cell(t, most_memory(run, r, s->who));
        if (s->not_sure)
            table_cell(t, TONE_DOUBT, "not sure");
        table_end_row(t);
    }
    if (ties)
        table_caption(t, " (= is a tie)");
    return t;
}

enum { MOST_DOUBTS_NAMED = 3 };

char *doubts_text(const run_record *run, const ranking *r, bool on_each_case)
{
    char *text = NULL;
    size_t doubts = 0, cells = 0;
    for (const standing *s = r->standings; s < r->standings + r->count && s->rank; s++) {
        const standing *first = &r->standings[s->rank - 1];
        if (s == first || !s->not_sure || doubts++ >= MOST_DOUBTS_NAMED)
            continue;
        const interval ratio = speed_up(&first->overall, &s->overall);
        text_append(&text, " ", "Not sure:");
        AUTO_FREE char *sentence = text_format(
            "%s is %s× to %s× as fast as %s.", run->contestants.items[first->who],
            factor_text(fmin(ratio.low, figure_mean_speed_up(&first->overall, &s->overall))).text,
            factor_text(fmax(ratio.high, figure_mean_speed_up(&first->overall, &s->overall))).text,
            run->contestants.items[s->who]);
        text_append(&text, " ", sentence);
    }
    for (size_t i = 0; on_each_case && r->case_count > 1 && i < r->case_count; i++) {
        const figure *figures = run->cases[r->cases[i]].figures, *base = &figures[r->baseline];
        for (const figure *f = figures; figure_is_ok(base) && f < figures + r->count; f++)
            cells += f != base && figure_is_ok(f) && figures_compare(f, base) == FIGURES_NOT_SURE;
    }
    AUTO_FREE char *single =
        text_format("On single %s, %zu speed-up%s not sure.",
                    run->from_file ? "cases" : "workloads", cells, cells == 1 ? " is" : "s are");
    if (cells > 0)
        text_append(&text, " ", single);
    if (text)
        text_append(&text, " ",
                    "To find out, time those contestants and cases again with --precision 2.");
    return text;
}

/* A column for each contestant, in the ranking's order. */
static table *by_contestant(const run_record *run, const ranking *r, bool by_size)
{
    table *t = table_new();
    table_caption(t, "Time per board");
    table_column(t, TABLE_ROW_HEADING, by_size ? "size" : "workload");
    for (size_t i = 0; i < r->count; i++)
        table_column(t, TABLE_RIGHT, run->contestants.items[r->standings[i].who]);
    return t;
}

static void time_cells(table *t, const run_record *run, const ranking *r, size_t c)
{
    const double limit = winning_limit(run, r, c);
    for (const standing *s = r->standings; s < r->standings + r->count; s++) {
        const figure *f = figure_at(run, r, c, s->who);
        time_cell(t, is_winner(f, limit) ? TONE_FASTEST : TONE_PLAIN, f);
    }
}

table *times_table(const run_record *run, const ranking *r, document_form form)
{
    table *t = by_contestant(run, r, rows_are_sizes(run));
    caption_scope(t, run, r);
    table_caption(t, ", %s", run_task(run));
    for (size_t i = 0; i < r->case_count; i++) {
        ranked_case_cell(t, run, r->cases[i]);
        time_cells(t, run, r, r->cases[i]);
    }
    return oriented(t, run, form);
}

table *sizes_table(const run_record *run, const ranking *r, size_t first, document_form form)
{
    const size_t end = record_workload_end(run, first);
    table *t = by_contestant(run, r, true);
    table_caption(t, " on %s, %s", run->cases[first].workload, run_task(run));
    for (size_t c = first; c < end; c++) {
        size_cell(t, &run->cases[c]);
        time_cells(t, run, r, c);
    }
    if (end - first > 1)
        table_cell(t, TONE_FAINT, "grows as");
    for (size_t i = 0; end - first > 1 && i < r->count; i++) {
        const interval k = growth_of(run, first, end, r->standings[i].who, run->mode).exponent;
        if (isnan(k.middle))
            table_cell(t, TONE_FAINT, "%s", "");
        else
            table_cell(t, TONE_FAINT, "N^%s", growth_text(k).text);
    }
    return oriented(t, run, form);
}

/* Even a small win must look different from a tie. */
double speed_up_shade(double speed_up)
{
    return 0.12 + 0.88 * fmin(fabs(log(speed_up)) / log(FULL_COLOUR), 1);
}

static table_entry *shaded_cell(table *t, const figure *f, const figure *base)
{
    const interval ratio = speed_up(f, base);
    const char *unclear = relation_name(figures_compare(f, base));
    const bool inverted = reads_as_slower(ratio.middle);
    const short_text factor = factor_text(inverted ? 1 / ratio.middle : ratio.middle);
    table_entry *cell = table_cell(t, TONE_PLAIN, "%s", unclear ? unclear : factor.text);
    cell->classes[0] = unclear ? "tie" : ratio.middle > 1 ? "faster" : "slower";
    cell->unit = unclear ? NULL : inverted ? "× slower" : "×";
    cell->shade = speed_up_shade(ratio.middle);
    cell->note = text_copy(duration(f->ns.middle).text);
    cell->tooltip =
        text_format("%s (%s to %s), %s per board", speed_up_text(ratio.middle).text,
                    factor_text(inverted ? 1 / ratio.high : ratio.low).text,
                    factor_text(inverted ? 1 / ratio.low : ratio.high).text, cell->note);
    return cell;
}

typedef struct {
    table *t;
    const run_record *run;
    const ranking *r;
    document_form form;
    bool names_winners; /* in a last column */
} speed_ups;

/* The baseline's own cell has its time. So has every cell if the baseline has no time. */
static void speed_up_cell(const speed_ups *s, size_t c, size_t who, double limit, size_t winners)
{
    const figure *f = figure_at(s->run, s->r, c, who);
    const figure *base = figure_at(s->run, s->r, c, s->r->baseline);
    if (!figure_is_ok(f)) {
        failure_cell(s->t, s->run, s->r, c, who, s->form == FOR_PAGE);
        return;
    }
    const bool won = s->r->count > 1 && is_winner(f, limit);
    table_entry *cell;
    if (f == base || !figure_is_ok(base)) {
        cell = time_cell(s->t, won ? TONE_FASTEST : TONE_PLAIN, f);
        cell->classes[0] = "time";
    } else if (s->form == FOR_PAGE) {
        cell = shaded_cell(s->t, f, base);
    } else {
        const char *unclear = relation_name(figures_compare(f, base));
        cell = table_cell(s->t,
                          won       ? TONE_FASTEST
                          : unclear ? TONE_FAINT
                                    : TONE_PLAIN,
                          unclear ? "%s (%s)" : "%s", speed_up_text(speed_up(f, base).middle).text,
                          unclear);
    }
    cell->classes[1] = !won ? NULL : winners > 1 ? "shared" : "best";
}

static void speed_up_row(const speed_ups *s, size_t c)
{
    const ranking *r = s->r;
    const double limit = winning_limit(s->run, r, c);
    AUTO_FREE char *names = NULL;
    size_t size, winners = 0;
    FILE *out = text_stream(&names, &size);
    const figure *first = NULL;
    for (size_t i = 0; i < r->count; i++) {
        const figure *f = figure_at(s->run, r, c, r->standings[i].who);
        if (!is_winner(f, limit))
            continue;
        fprintf(out, "%s%s",
                !winners++                                 ? ""
                : figures_compare(first, f) == FIGURES_TIE ? " = "
                                                           : " or ",
                s->run->contestants.items[r->standings[i].who]);
        first = first ? first : f;
    }
    fclose(out);
    if (c == OVERALL)
        table_cell(s->t, TONE_STRONG, "geometric mean");
    else
        ranked_case_cell(s->t, s->run, c);
    speed_up_cell(s, c, r->baseline, limit, winners);
    for (size_t i = 0; i < r->count; i++)
        if (r->standings[i].who != r->baseline)
            speed_up_cell(s, c, r->standings[i].who, limit, winners);
    if (s->names_winners)
        table_cell(s->t, TONE_PLAIN, "%s", names);
}

table *speed_up_table(const run_record *run, const ranking *r, document_form form)
{
    const char *base = run->contestants.items[r->baseline];
    table *t = table_new();
    const speed_ups s = {t, run, r, form,
                         .names_winners = form != FOR_TERMINAL && !needs_a_row_each(run, form)};
    table_caption(t, r->count == 1 ? "Time per board" : "Speed-up over %s", base);
    if (r->count > 1 && r->baseline_reason)
        table_caption(t, " (%s)", r->baseline_reason);
    caption_scope(t, run, r);
    table_caption(t, ", %s", run_task(run));
    AUTO_FREE char *heading = text_format("%s%s", base, form == FOR_PAGE ? "" : " (time)");
    table_column(t, TABLE_ROW_HEADING, rows_are_sizes(run) ? "size" : "workload");
    table_column(t, TABLE_RIGHT, heading);
    for (size_t i = 0; i < r->count; i++)
        if (r->standings[i].who != r->baseline)
            table_column(t, TABLE_RIGHT, run->contestants.items[r->standings[i].who]);
    if (s.names_winners)
        table_column(t, TABLE_LEFT, "fastest");
    for (size_t i = 0; i < r->case_count; i++)
        speed_up_row(&s, r->cases[i]);
    if (r->case_count > 1)
        speed_up_row(&s, OVERALL);
    return oriented(t, run, form);
}
