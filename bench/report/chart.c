#include "report/chart.h"

#include "base/memory.h"
#include "report/growth.h"
#include "report/metadata.h"

#include <pivot/generator.h>
#include <pivot/solver.h>

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_STEM = 60 };

/* Adds a stem that differs from those before it. `subject` may be NULL. */
static const char *add_stem(string_list *stems, const char *kind, const char *subject)
{
    char stem[LONGEST_STEM];
    snprintf(stem, sizeof stem, "%s%s%s", kind, subject ? "-" : "", subject ? subject : "");
    for (char *c = stem; *c; c++)
        *c = isalnum((unsigned char)*c) || *c == '.' || *c == '_' ? *c : '-';
    char *unique = text_copy(stem);
    for (int serial = 2; string_list_has(stems, unique); serial++) {
        free(unique);
        unique = text_format("%s+%d", stem, serial);
    }
    string_list_take(stems, unique);
    return unique;
}

/* The family of a workload that has a density, or NULL. */
static const char *density_family(const char *workload, double *density)
{
    pivot_workload parsed;
    const char *colon = strchr(workload, ':');
    if (!colon || !pivot_workload_parse(workload, &parsed, &(pivot_error){0}))
        return NULL;
    *density = strtod(colon + 1, NULL);
    return pivot_family_name(parsed.family);
}

string_list chart_stems(const run_record *runs, size_t count)
{
    string_list stems = {0};
    AUTO(string_list) seen = {0};
    AUTO(string_list) families = {0};
    add_stem(&stems, "overview", NULL);
    for (const run_record *run = runs; run < runs + count; run++) {
        for (size_t who = 0; who < run->contestants.count; who++)
            if (build_fact(run, who, "history"))
                add_stem(&stems, "history", NULL);
        for (const run_case *at = run->cases; at < run->cases + run->case_count; at++) {
            if (string_list_has(&seen, at->workload))
                continue;
            string_list_add(&seen, at->workload);
            add_stem(&stems, "time", at->workload);
            add_stem(&stems, "speed-up", at->workload);
            add_stem(&stems, "memory", at->workload);
            const char *family = density_family(at->workload, &(double){0});
            if (family && string_list_has(&families, family))
                add_stem(&stems, "density", family);
            else if (family)
                string_list_add(&families, family);
        }
    }
    return stems;
}

typedef struct {
    const view *v;
    chart_list charts;
    string_list stems;
} builder;

static void chart_free(chart *c)
{
    for (size_t i = 0; i < c->place_count; i++) {
        free(c->places[i].label);
        free(c->places[i].name);
        free(c->places[i].note);
    }
    for (size_t i = 0; i < c->line_count; i++) {
        free(c->lines[i].name);
        free(c->lines[i].points);
    }
    free(c->places);
    free(c->lines);
    free(c->stem);
    free(c->title);
    free(c->subtitle);
}

static bool has_vector_solver(const run_record *run)
{
    for (size_t who = 0; who < run->contestants.count; who++) {
        const pivot_solver *solver = pivot_solver_find(run->contestants.items[who]);
        if (solver && !(solver->flags & PIVOT_SOLVER_SCALAR))
            return true;
    }
    return false;
}

/* Takes the chart. `run` is NULL if it shows several. */
static void add_chart(builder *b, chart c, const run_record *run, const char *kind,
                      const char *subject)
{
    bool has_value = false;
    for (size_t i = 0; i < c.line_count; i++)
        for (size_t k = 0; k < c.place_count; k++)
            has_value |= c.lines[i].points[k].has_value;
    if (!has_value) {
        chart_free(&c);
        return;
    }
    c.stem = text_copy(add_stem(&b->stems, kind, subject));
    c.look = b->v->look;
    c.task = run ? run_task(run) : view_task(b->v);
    if (run) {
        AUTO_FREE char *processor = run_fact(run, "processor");
        AUTO_FREE char *isa = has_vector_solver(run) ? run_fact(run, "vector_path") : NULL;
        c.subtitle = text_format("%s mode, %s; %s%s", mode_name(run->mode), c.task,
                                 c.kind == CHART_MEMORY ? "" : "medians with 95% intervals; ",
                                 processor ? processor : "unknown processor");
        text_append(&c.subtitle, ", ", isa);
    } else {
        c.subtitle = text_format("%s; times from separate runs are not a fair comparison", c.task);
    }
    b->charts.items = grow(b->charts.items, b->charts.count, sizeof c);
    b->charts.items[b->charts.count++] = c;
}

static void add_place(chart *c, chart_place place)
{
    c->places = grow(c->places, c->place_count, sizeof place);
    c->places[c->place_count++] = place;
}

/* Add the places first. It takes the name. */
static chart_line *add_line(chart *c, char *name, style s)
{
    c->lines = grow(c->lines, c->line_count, sizeof *c->lines);
    c->lines[c->line_count] = (chart_line){.name = name,
                                           .style = s,
                                           .exponent = {NAN, NAN, NAN},
                                           .points = allocate(c->place_count, sizeof(chart_point))};
    return &c->lines[c->line_count++];
}

/* Outside the overview, a disqualified contestant is named only in the key. */
static chart_point point_of(const figure *f, chart_kind kind)
{
    const double bytes = (double)f->memory_bytes;
    if (figure_is_ok(f))
        return kind == CHART_MEMORY
                   ? (chart_point){.has_value = f->has_memory, .value = {bytes, bytes, bytes}}
                   : (chart_point){.has_value = true, .value = f->ns};
    const bool marked =
        kind == CHART_OVERVIEW || (!f->skipped && !verdict_disqualifies(f->verdict));
    return (chart_point){.failure = marked ? figure_status(f) : NULL};
}

/* Within the series' own run. */
static chart_point speed_up_point(const view *v, const run_case *like, size_t series)
{
    const view_series *s = &v->series[series];
    const run_record *run = &v->runs[s->run];
    for (const run_case *at = run->cases; at < run->cases + run->case_count; at++) {
        const figure *f = &at->figures[s->who], *base = &at->figures[v->rankings[s->run].baseline];
        if (at->rows == like->rows && at->cols == like->cols &&
            strcmp(at->workload, like->workload) == 0 && figure_is_ok(f) && figure_is_ok(base))
            return (chart_point){.has_value = true,
                                 .value = f == base ? (interval){1, 1, 1} : speed_up(f, base)};
    }
    return (chart_point){0};
}

/* A line for each series that took part, over these cases of v->all, one per place. */
static void add_series(chart *c, const view *v, const size_t *cases)
{
    for (size_t i = 0; i < v->all.contestants.count; i++) {
        bool took_part = c->kind == CHART_OVERVIEW;
        const run_case *failed = NULL;
        for (size_t k = 0; k < c->place_count; k++) {
            const run_case *at = &v->all.cases[cases[k]];
            const figure *f = &at->figures[i];
            took_part |= c->kind == CHART_MEMORY ? point_of(f, c->kind).has_value : !f->skipped;
            if (!failed && c->kind != CHART_OVERVIEW)
                failed = first_failure(&v->all, at->workload, i);
        }
        if (!took_part && (!failed || c->kind == CHART_MEMORY))
            continue;
        chart_line *line = add_line(c, text_copy(v->all.contestants.items[i]), v->series[i].style);
        for (size_t k = 0; k < c->place_count; k++)
            line->points[k] = c->kind == CHART_SPEED_UP
                                  ? speed_up_point(v, &v->all.cases[cases[k]], i)
                                  : point_of(&v->all.cases[cases[k]].figures[i], c->kind);
        if (c->kind == CHART_TIME)
            line->exponent = growth_of(&v->all, cases[0], cases[0] + c->place_count, i,
                                       v->runs[v->series[i].run].mode)
                                 .exponent;
        if (failed)
            snprintf(line->failure, sizeof line->failure,
                     verdict_disqualifies(failed->figures[i].verdict) ? "%s" : "%s at %d×%d",
                     figure_status(&failed->figures[i]), failed->rows, failed->cols);
    }
}

static const run_record *only_run(const view *v)
{
    return v->run_count == 1 ? v->runs : NULL;
}

static void add_overview(builder *b)
{
    const view *v = b->v;
    chart c = {.kind = CHART_OVERVIEW, .title = text_copy(v->title)};
    for (size_t k = 0; k < v->headline_names.count; k++)
        add_place(&c, (chart_place){(double)k + 1, .label = text_copy(v->headline_names.items[k])});
    add_series(&c, v, v->headline_cases);
    add_chart(b, c, only_run(v), "overview", NULL);
}

/* How far the line gets from a speed-up of 1, as a factor; 0 if it has no value. */
static double reach_of(const chart *c, const chart_line *line)
{
    double reach = 0;
    for (const chart_point *p = line->points; p < line->points + c->place_count; p++)
        reach = p->has_value ? fmax(reach, fmax(p->value.middle, 1 / p->value.middle)) : reach;
    return reach;
}

/* Beside a line that is far from the baseline, a difference of 10% cannot be seen. */
static void choose_detail(chart *c)
{
    static const double NEAR = 2.5, FAR = 3;
    double near = 1, all = 1;
    for (chart_line *line = c->lines; line < c->lines + c->line_count; line++) {
        const double reach = reach_of(c, line);
        line->is_in_detail = reach > 0 && reach <= NEAR;
        near = line->is_in_detail ? fmax(near, reach) : near;
        all = fmax(all, reach);
    }
    c->has_detail = near > 1 && all >= FAR;
}

/* NULL if no run has anything to compare. */
static char *speed_up_title(const view *v, const char *workload)
{
    AUTO(string_list) baselines = {0};
    for (size_t run = 0; run < v->run_count; run++)
        if (v->runs[run].contestants.count > 1)
            string_list_add_once(&baselines,
                                 v->runs[run].contestants.items[v->rankings[run].baseline]);
    return baselines.count == 0
               ? NULL
               : text_format("Speed-up over %s on %s",
                             baselines.count == 1 ? baselines.items[0] : "each run's baseline",
                             workload);
}

static void add_sizes(builder *b, chart_kind kind, size_t first)
{
    const run_record *all = &b->v->all;
    const size_t count = record_workload_end(all, first) - first;
    if (count < 2)
        return;
    chart c = {.kind = kind, .workload = all->cases[first].workload};
    c.title =
        kind == CHART_SPEED_UP
            ? speed_up_title(b->v, c.workload)
            : text_format("%s on %s", kind == CHART_TIME ? "Time per board" : "Memory", c.workload);
    if (!c.title)
        return;
    AUTO_FREE size_t *cases = allocate(count, sizeof *cases);
    for (size_t k = 0; k < count; k++) {
        const run_case *at = &all->cases[cases[k] = first + k];
        add_place(&c, (chart_place){case_side(at),
                                    .label = text_format(at->rows == at->cols ? "%d" : "%d×%d",
                                                         at->rows, at->cols),
                                    .name = text_format("%d×%d", at->rows, at->cols)});
    }
    add_series(&c, b->v, cases);
    if (kind == CHART_SPEED_UP)
        choose_detail(&c);
    add_chart(b, c, only_run(b->v),
              kind == CHART_TIME       ? "time"
              : kind == CHART_SPEED_UP ? "speed-up"
                                       : "memory",
              c.workload);
}

/* Whether the densities were asked for as a range, or could have been. The standard workloads have
 * several densities too, but are no series. */
static bool is_density_series(const view *v, const char *family, const chart *c)
{
    bool even = c->place_count > 2, asked = false;
    for (size_t k = 2; k < c->place_count; k++)
        even &=
            fabs(c->places[k].x - c->places[k - 1].x - (c->places[1].x - c->places[0].x)) < 1e-9;
    for (size_t run = 0; run < v->run_count; run++)
        asked |= string_list_has(&v->runs[run].density_ranges, family);
    return c->place_count > 1 && (even || asked);
}

/* At the size of `like`, which is a case of the family. */
static void add_densities(builder *b, const char *family, const run_case *like)
{
    const run_record *all = &b->v->all;
    chart c = {.kind = CHART_DENSITY,
               .title =
                   text_format("Time per board on %s at %d×%d", family, like->rows, like->cols)};
    AUTO_FREE size_t *cases = allocate(all->case_count, sizeof *cases);
    for (size_t i = 0; i < all->case_count; i++) {
        const run_case *at = &all->cases[i];
        double density;
        const char *own = density_family(at->workload, &density);
        if (!own || strcmp(own, family) != 0 || at->rows != like->rows || at->cols != like->cols)
            continue;
        const chart_place place = {density, .label = text_copy(strchr(at->workload, ':') + 1),
                                   .name = text_copy(at->workload)};
        size_t k = c.place_count;
        for (add_place(&c, place); k > 0 && c.places[k - 1].x > density; k--) {
            c.places[k] = c.places[k - 1];
            cases[k] = cases[k - 1];
        }
        c.places[k] = place;
        cases[k] = i;
    }
    if (is_density_series(b->v, family, &c))
        add_series(&c, b->v, cases);
    add_chart(b, c, only_run(b->v), "density", family);
}

static void add_families(builder *b)
{
    const view *v = b->v;
    AUTO(string_list) done = {0};
    for (size_t k = 0; k < v->headline_names.count && !v->runs->from_file; k++) {
        const run_case *at = &v->all.cases[v->headline_cases[k]];
        const char *family = density_family(at->workload, &(double){0});
        if (family && !string_list_has(&done, family)) {
            string_list_add(&done, family);
            add_densities(b, family, at);
        }
    }
}

static void add_history_line(chart *c, const run_record *run, const ranking *r, size_t at,
                             char *name, style s)
{
    chart_line *line = add_line(c, name, s);
    for (size_t k = 0; k < c->place_count; k++) {
        const version *one = &c->history->versions[k];
        const figure *f = figure_at(run, r, at, one->who);
        line->points[k] =
            (chart_point){.has_value = figure_is_ok(f),
                          .value = f->ns,
                          .changed = one->changed[at == OVERALL ? run->case_count : at]};
    }
}

static void add_history(builder *b, const run_record *run, const ranking *r, const history *h)
{
    AUTO_FREE char *scope = ranking_scope(run, r);
    chart c = {.kind = CHART_HISTORY,
               .history = h,
               .title = text_format("History of %s %s %s", h->name, ranking_scope_preposition(run),
                                    scope)};
    for (const version *at = h->versions; at < h->versions + h->count; at++) {
        const figure *f = figure_at(run, r, OVERALL, at->who);
        const run_case *failed = f->skipped ? first_failure(run, NULL, at->who) : NULL;
        const char *note = figure_is_ok(f) ? at->summary.text
                                           : figure_status(failed ? &failed->figures[at->who] : f);
        add_place(&c, (chart_place){(double)c.place_count + 1,
                                    .label = text_format("%s %s", at->commit, at->subject),
                                    .name = text_copy(at->commit),
                                    .note = *note ? text_copy(note) : NULL,
                                    .kind = !figure_is_ok(f) ? NOTE_FAILED
                                            : at->slower     ? NOTE_SLOWER
                                                             : NOTE_FASTER});
    }
    if (r->case_count > 1)
        add_history_line(&c, run, r, OVERALL, text_copy("geometric mean"), style_of_mean());
    for (size_t i = 0; i < r->case_count; i++) {
        const run_case *at = &run->cases[r->cases[i]];
        add_history_line(
            &c, run, r, r->cases[i],
            text_format(run->from_file ? "%s %d×%d" : "%s", at->workload, at->rows, at->cols),
            style_of_case(i));
    }
    add_chart(b, c, run, "history", NULL);
}

chart_list charts_make(const view *v)
{
    builder b = {.v = v};
    add_overview(&b);
    for (size_t run = 0; run < v->run_count; run++)
        for (size_t i = 0; i < v->histories[run].count; i++)
            add_history(&b, &v->runs[run], &v->rankings[run], &v->histories[run].items[i]);
    add_families(&b);
    for (chart_kind kind = CHART_TIME; kind <= CHART_MEMORY; kind++)
        for (size_t c = 0; c < v->all.case_count; c = record_workload_end(&v->all, c))
            add_sizes(&b, kind, c);
    string_list_free(&b.stems);
    return b.charts;
}

void charts_free(chart_list *charts)
{
    for (size_t i = 0; i < charts->count; i++)
        chart_free(&charts->items[i]);
    free(charts->items);
}

char *chart_key_entry(const chart_line *line, const char *name, bool is_enhanced)
{
    char growth[48] = "";
    if (!isnan(line->exponent.middle))
        snprintf(growth, sizeof growth, is_enhanced ? "  N^{%s}" : "  N^%s",
                 growth_text(line->exponent).text);
    return *line->failure ? text_format("%s%s  (%s)", name, growth, line->failure)
                          : text_format("%s%s", name, growth);
}
