#include "base/memory.h"
#include "report/cells.h"
#include "report/metadata.h"
#include "report/tables.h"

#include <math.h>
#include <string.h>

static const char *const percentile_headings[] = {"median board", "99th percentile",
                                                  "slowest board"};

static void percentile_cells(table *t, const figure *f)
{
    const double times[] = {f->p50_ns, f->p99_ns, f->max_ns};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        table_entry *cell =
            table_cell(t, TONE_PLAIN, "%s", times[i] > 0 ? duration(times[i]).text : "");
        cell->sort_key = times[i];
        if (i + 1 == COUNT_OF(times) && f->slowest)
            cell->tooltip = text_copy(f->slowest);
    }
}

/* Among the ranking's cases. NULL if none has the figure. */
static const run_case *case_of_slowest_board(const run_record *run, const ranking *r, size_t who)
{
    const run_case *slowest = NULL;
    for (size_t i = 0; i < r->case_count; i++) {
        const run_case *at = &run->cases[r->cases[i]];
        if (figure_is_ok(&at->figures[who]) &&
            at->figures[who].max_ns > (slowest ? slowest->figures[who].max_ns : 0))
            slowest = at;
    }
    return slowest;
}

table *slow_boards_table(const run_record *run, const ranking *r)
{
    const bool memory = has_memory(run), boards = has_slow_boards(run), several = r->case_count > 1;
    if (!memory && !boards)
        return NULL;
    table *t = table_new();
    table_caption(t, !boards ? "Memory" : memory ? "Memory and slow boards" : "Slow boards");
    caption_scope(t, run, r);
    table_caption(t, ", %s", run_task(run));
    table_column(t, TABLE_ROW_HEADING, "contestant");
    if (memory)
        table_column(t, TABLE_RIGHT, several ? "most memory" : "memory");
    if (boards && several)
        table_column(t, TABLE_LEFT, "slowest on");
    for (size_t i = 0; boards && i < COUNT_OF(percentile_headings); i++)
        table_column(t, TABLE_RIGHT, percentile_headings[i]);
    for (const standing *s = r->standings; s < r->standings + r->count; s++) {
        const run_case *at = case_of_slowest_board(run, r, s->who);
        const figure *most = most_memory(run, r, s->who);
        if (!at && !most)
            continue;
        table_cell(t, TONE_STRONG, "%s", run->contestants.items[s->who]);
        if (memory)
            memory_cell(t, most);
        if (at && several)
            table_cell(t, TONE_PLAIN, run->from_file ? "%s %d×%d" : "%s", at->workload, at->rows,
                       at->cols);
        if (at)
            percentile_cells(t, &at->figures[s->who]);
        table_end_row(t);
    }
    return t;
}

string_list slowest_boards(const run_record *run, const ranking *r)
{
    string_list list = {0};
    for (const standing *s = r->standings; s < r->standings + r->count; s++) {
        const run_case *at = case_of_slowest_board(run, r, s->who);
        if (at && at->figures[s->who].slowest)
            add_to_group(&list, run->contestants.items[s->who], at->figures[s->who].slowest);
    }
    return list;
}

table *history_table(const run_record *run, const ranking *r, const history *h, document_form form)
{
    table *t = table_new();
    table_caption(t, "History of %s", h->name);
    caption_scope(t, run, r);
    table_caption(t, "%s, %s, oldest first", r->case_count > 1 ? ", geometric mean" : "",
                  run_task(run));
    table_column(t, TABLE_ROW_HEADING, "commit");
    table_column(t, TABLE_RIGHT, "time per board");
    table_column(t, TABLE_RIGHT, "change");
    table_column(t, TABLE_LEFT, "subject");
    for (const version *at = h->versions; at < h->versions + h->count; at++) {
        const figure *f = figure_at(run, r, OVERALL, at->who);
        table_entry *commit = table_cell(t, TONE_PLAIN, "%s", at->commit);
        if (at->date && form == FOR_PAGE)
            commit->note = text_format("%.*s", (int)strcspn(at->date, "T "), at->date);
        if (figure_is_ok(f))
            time_cell(t, TONE_PLAIN, f);
        else
            failure_cell(t, run, r, OVERALL, at->who, form == FOR_PAGE);
        table_cell(t, at->slower ? TONE_BAD : TONE_GOOD, "%s", at->summary.text);
        table_cell(t, TONE_PLAIN, "%s", at->subject);
    }
    return t;
}

static void fact_cell(table *t, const run_record *run, const char *key)
{
    AUTO_FREE char *fact = run_fact(run, key);
    table_cell(t, fact ? TONE_PLAIN : TONE_FAINT, "%s", fact ? fact : "not recorded");
}

table *runs_table(const view *v)
{
    table *t = table_new();
    table_caption(t, "The runs");
    table_column(t, TABLE_ROW_HEADING, "run");
    table_column(t, TABLE_LEFT, "pivot commit");
    table_column(t, TABLE_LEFT, "date");
    table_column(t, TABLE_LEFT, "processor");
    for (size_t run = 0; run < v->run_count; run++) {
        table_cell(t, TONE_STRONG, "%s", v->labels.items[run]);
        fact_cell(t, &v->runs[run], "commit");
        fact_cell(t, &v->runs[run], "date");
        fact_cell(t, &v->runs[run], "processor");
    }
    return t;
}

/* The series of the same contestant in the nearest earlier run that timed the same work. */
static const view_series *earlier_series(const view *v, const view_series *s)
{
    const run_record *run = &v->runs[s->run];
    for (const view_series *other = s; other-- > v->series;) {
        const run_record *before = &v->runs[other->run];
        if (strcmp(before->contestants.items[other->who], run->contestants.items[s->who]) != 0)
            break;
        if (before->mode == run->mode && before->path == run->path)
            return other;
    }
    return NULL;
}

/* Separate runs have no rounds in common, so only intervals that lie well apart show a change. */
static bool lie_apart(const figure *a, const figure *b)
{
    return figure_is_ok(a) && figure_is_ok(b) &&
           (a->ns.high < b->ns.low || b->ns.high < a->ns.low) &&
           fabs(log(a->ns.middle / b->ns.middle)) > log(SMALLEST_CHANGE);
}

static void compared_cell(table *t, const figure *f, const figure *before, document_form form)
{
    if (!before || !lie_apart(f, before)) {
        time_cell(t, TONE_PLAIN, f);
        return;
    }
    const double ratio = printed_ratio(f, before);
    if (form != FOR_PAGE) {
        table_cell(t, ratio < 1 ? TONE_BAD : TONE_GOOD, "%s (%s)", duration(f->ns.middle).text,
                   change_text(ratio).text);
        return;
    }
    table_entry *cell = time_cell(t, TONE_STRONG, f);
    cell->note = text_copy(change_text(ratio).text);
    cell->classes[0] = ratio < 1 ? "slower" : "faster";
    cell->shade = speed_up_shade(ratio);
}

table *comparison_table(const view *v, document_form form)
{
    table *t = table_new();
    table_caption(t,
                  "%s, from separate runs, %s. The runs are in the order of their dates, from %s "
                  "to %s. A change from the run before is named where the "
                  "intervals do not overlap; the machine alone may have caused it.",
                  v->title, view_task(v), v->labels.items[0], v->labels.items[v->run_count - 1]);
    table_column(t, TABLE_ROW_HEADING, "contestant (run)");
    for (size_t k = 0; k < v->headline_names.count; k++)
        table_column(t, TABLE_RIGHT, v->headline_names.items[k]);
    for (size_t i = 0; i < v->all.contestants.count; i++) {
        const view_series *earlier = earlier_series(v, &v->series[i]);
        table_cell(t, TONE_STRONG, "%s", v->all.contestants.items[i]);
        for (size_t k = 0; k < v->headline_names.count; k++) {
            const figure *figures = v->all.cases[v->headline_cases[k]].figures;
            compared_cell(t, &figures[i], earlier ? &figures[earlier - v->series] : NULL, form);
        }
    }
    return t;
}

static void speed_up_cell(table *t, const figure *f, const figure *base)
{
    const char *unclear = relation_name(figures_compare(f, base));
    table_cell(t, TONE_PLAIN, "%s%s%s", unclear ? unclear : "", unclear ? ", " : "",
               speed_up_text(printed_ratio(f, base)).text)
        ->sort_key = printed_ratio(f, base);
}

static void result_cells(table *t, const figure *f, const figure *base)
{
    table_cell(t, TONE_FAINT, "%s", duration(f->ns.low).text)->sort_key = f->ns.low;
    table_cell(t, TONE_FAINT, "%s", duration(f->ns.high).text)->sort_key = f->ns.high;
    if (f == base)
        table_cell(t, TONE_FAINT, "baseline")->sort_key = 1;
    else if (!figure_is_ok(base))
        table_cell(t, TONE_FAINT, "%s", "");
    else
        speed_up_cell(t, f, base);
    table_cell(t, TONE_PLAIN, "%s", with_commas(f->boards).text)->sort_key = (double)f->boards;
}

static void result_rows(table *t, const view *v, size_t run, bool memory, bool boards)
{
    const ranking *r = &v->rankings[run];
    const run_record *from = &v->runs[run];
    for (const run_case *at = from->cases; at < from->cases + from->case_count; at++) {
        for (const standing *s = r->standings; s < r->standings + r->count; s++) {
            const figure *f = &at->figures[s->who];
            table_cell(t, TONE_PLAIN, "%s", from->contestants.items[s->who]);
            if (v->run_count > 1)
                table_cell(t, TONE_PLAIN, "%s", v->labels.items[run]);
            table_cell(t, TONE_PLAIN, "%s", at->workload);
            size_cell(t, at);
            time_cell(t, TONE_PLAIN, f);
            if (figure_is_ok(f))
                result_cells(t, f, &at->figures[r->baseline]);
            if (figure_is_ok(f) && memory)
                memory_cell(t, f);
            if (figure_is_ok(f) && boards)
                percentile_cells(t, f);
            table_end_row(t);
        }
    }
}

table *results_table(const view *v)
{
    static const char *const headings[] = {"size", "time per board", "low",
                                           "high", "speed-up",       "boards"};
    const bool memory = has_memory(&v->all), boards = has_slow_boards(&v->all);
    table *t = table_new();
    table_caption(t, "Every contestant on every case, %s", view_task(v));
    table_column(t, TABLE_ROW_HEADING, "contestant");
    if (v->run_count > 1)
        table_column(t, TABLE_LEFT, "run");
    table_column(t, TABLE_LEFT, "workload");
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        table_column(t, TABLE_RIGHT, headings[i]);
    if (memory)
        table_column(t, TABLE_RIGHT, "memory");
    for (size_t i = 0; boards && i < COUNT_OF(percentile_headings); i++)
        table_column(t, TABLE_RIGHT, percentile_headings[i]);
    for (size_t run = 0; run < v->run_count; run++)
        result_rows(t, v, run, memory, boards);
    return t;
}
