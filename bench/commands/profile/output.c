#include "commands/profile/output.h"

#include "base/path.h"
#include "base/quote.h"
#include "document/document.h"
#include "document/table.h"
#include "document/units.h"
#include "toolchains/describe.h"

#include <math.h>
#include <string.h>

const char *const cost_option_names[] = {"instructions", "l1-misses", "last-level-misses",
                                         "mispredictions", NULL};
static const char *const headings[COST_COUNT] = {"instructions", "L1 misses", "LL misses",
                                                 "mispredictions"};
static const char *const json_keys[COST_COUNT] = {"instructions", "l1_misses", "last_level_misses",
                                                  "mispredictions"};

static table *cost_table(const char *first_heading)
{
    table *t = table_new();
    table_column(t, TABLE_LEFT, first_heading);
    for (int kind = 0; kind < COST_COUNT; kind++)
        table_column(t, TABLE_RIGHT, headings[kind]);
    return t;
}

static short_text cost_text(double each)
{
    short_text small = {"<0.1"};
    if (each >= 0.05)
        snprintf(small.text, sizeof small.text, "%.1f", each);
    return each == 0 || each >= 9.95 ? with_commas((uint64_t)llround(each)) : small;
}

static void add_costs(table *t, const costs *sum, size_t boards)
{
    for (int kind = 0; kind < COST_COUNT; kind++)
        table_cell(t, TONE_PLAIN, "%s", cost_text(sum->of[kind] / (double)boards).text);
}

static void print_with_legend(document *d, table *t)
{
    document_table(d, t, NULL);
    d->compact = true;
    document_paragraph(d, TONE_PLAIN,
                       "Misses and mispredictions are simulated. LL is the last level of cache.");
    d->compact = false;
}

static void print_cases(document *d, const profile *p, const char *vector_path)
{
    table *t = cost_table("case");
    table_column(t, TABLE_RIGHT, "boards");
    table_caption(t, "%s, per board, %s", p->who->label,
                  p->request->method.path ? "with the route" : "distance only");
    if (contestant_takes_vector_path(p->who, vector_path))
        table_caption(t, ", %s path", vector_path);
    for (const profile_case *c = p->counted; c < p->counted + p->cases.count; c++) {
        table_cell(t, TONE_PLAIN, "%s %dx%d", c->at->name, c->at->size.rows, c->at->size.cols);
        add_costs(t, &c->cost, c->boards);
        table_cell(t, TONE_PLAIN, "%zu", c->boards);
    }
    if (p->cases.count > 1) {
        table_cell(t, TONE_STRONG, "all");
        add_costs(t, &p->total.cost, p->total.boards);
        table_cell(t, TONE_PLAIN, "%zu", p->total.boards);
    }
    print_with_legend(d, t);
}

/* Those that cost nothing are left out. */
static size_t rows_shown(const hot_spot_list *spots, const profile_view *view)
{
    size_t rows = 0;
    while (rows < spots->count && rows < view->most_rows &&
           spots->items[rows].cost.of[view->order] > 0)
        rows++;
    return rows;
}

static void print_spots(document *d, const profile *p, const hot_spot_list *spots,
                        const profile_view *view)
{
    const size_t rows = rows_shown(spots, view);
    if (rows == 0)
        return;
    const bool lines = spots == &p->lines;
    table *t = cost_table(lines ? "line" : "function");
    table_column(t, TABLE_RIGHT, "share");
    table_caption(t, "%s, and their share of all %s",
                  lines ? "The hottest lines" : "The hottest functions", headings[view->order]);
    for (const hot_spot *s = spots->items; s < spots->items + rows; s++) {
        AUTO_FREE char *name = lines ? text_format("%s:%d", path_name(s->file), s->line)
                                     : function_short_name(s->function);
        table_cell(t, TONE_PLAIN, "%s", name);
        add_costs(t, &s->cost, p->total.boards);
        table_cell(t, TONE_PLAIN, "%.1f%%",
                   100 * s->cost.of[view->order] / p->total.cost.of[view->order]);
    }
    document_table(d, t, NULL);
}

static table *source_table(const document *d)
{
    table *t = table_new();
    table_column(t, TABLE_LEFT, d->form == FOR_TERMINAL ? "" : "line");
    table_column(t, TABLE_LEFT, d->form == FOR_TERMINAL ? "" : "source");
    return t;
}

/* Frees the table in either case. */
static void print_if(document *d, table *t, bool has_rows)
{
    if (has_rows)
        document_table(d, t, NULL);
    else
        table_free(t);
}

static void print_sources(document *d, const profile *p, const profile_view *view)
{
    table *t = source_table(d);
    bool any = false;
    for (size_t i = 0; i < rows_shown(&p->lines, view); i++) {
        const hot_spot *s = &p->lines.items[i];
        AUTO_FREE char *text = hot_spot_text(s, p->who->code_file);
        if (text) {
            table_cell(t, TONE_FAINT, "%s:%d", path_name(s->file), s->line);
            table_cell(t, TONE_PLAIN, "%s", text);
            any = true;
        }
    }
    print_if(d, t, any);
}

void profile_write(document *d, const profile *p, const profile_view *view, const char *vector_path)
{
    print_cases(d, p, vector_path);
    print_spots(d, p, &p->functions, view);
    print_spots(d, p, &p->lines, view);
    print_sources(d, p, view);
}

static json_t *with_costs(json_t *object, const costs *sum, size_t boards)
{
    for (int kind = 0; kind < COST_COUNT; kind++)
        json_object_set_new(object, json_keys[kind], json_real(sum->of[kind] / (double)boards));
    return object;
}

static json_t *spots_json(const hot_spot_list *spots, size_t boards)
{
    json_t *list = json_array();
    for (const hot_spot *s = spots->items; s && s < spots->items + spots->count; s++) {
        json_t *spot = json_pack("{s:o, s:o?}", "function", quoted_json(s->function), "file",
                                 s->file ? quoted_json(s->file) : NULL);
        if (s->line)
            json_object_set_new(spot, "line", json_integer(s->line));
        json_array_append_new(list, with_costs(spot, &s->cost, boards));
    }
    return list;
}

json_t *profile_json(const profile *p, const char *vector_path)
{
    json_t *cases = json_array();
    for (const profile_case *c = p->counted; c < p->counted + p->cases.count; c++)
        json_array_append_new(
            cases, with_costs(json_pack("{s:o, s:i, s:i, s:I}", "workload",
                                        quoted_json(c->at->name), "rows", c->at->size.rows, "cols",
                                        c->at->size.cols, "boards", (json_int_t)c->boards),
                              &c->cost, c->boards));
    json_t *all = json_pack(
        "{s:o, s:o, s:s, s:b, s:s, s:I, s:o, s:o, s:o}", "contestant", quoted_json(p->who->label),
        "build", contestant_describe(p->who, p->request->method.limits), "mode",
        mode_name(p->method.mode), "path", p->request->method.path, "vector_path",
        contestant_vector_path(p->who, vector_path), "boards", (json_int_t)p->total.boards, "cases",
        cases, "functions", spots_json(&p->functions, p->total.boards), "lines",
        spots_json(&p->lines, p->total.boards));
    return with_costs(all, &p->total.cost, p->total.boards);
}

void difference_write_totals(document *d, const profile_difference *diff, const char *vector_path)
{
    const profile *sides = diff->sides;
    table *t = cost_table("");
    table_caption(t, "Per board, over %zu boards, %s", sides->total.boards,
                  diff->request.method.path ? "with the route" : "distance only");
    if (contestant_takes_vector_path(sides[OLD].who, vector_path) ||
        contestant_takes_vector_path(sides[NEW].who, vector_path))
        table_caption(t, ", %s path", vector_path);
    for (int side = 0; side < SIDES; side++) {
        table_cell(t, TONE_PLAIN, "%s: %s", side == OLD ? "old" : "new", sides[side].who->label);
        add_costs(t, &diff->total[side], 1);
    }
    table_cell(t, TONE_STRONG, "change");
    for (cost_kind kind = 0; kind < COST_COUNT; kind++) {
        const double old = diff->total[OLD].of[kind];
        table_cell(t, TONE_STRONG, old >= 1 ? "%+.1f%%" : "-",
                   100 * cost_gain(diff->total, kind) / old);
    }
    print_with_legend(d, t);
}

/* A gain is shown if it is at least this share of the largest difference. */
static const double SMALLEST_GAIN = 0.02;

static bool is_shown(const spot_pair_list *spots, const spot_pair *s, const profile_view *view)
{
    const double gain = cost_gain(s->cost, view->order);
    return !view->only_gains
               ? gain != 0
               : gain > 0 && gain >= SMALLEST_GAIN * cost_gain(spots->items->cost, view->order);
}

static void add_name(table *t, tone name_tone, const spot_pair *s)
{
    const hot_spot *at = s->at[NEW] ? s->at[NEW] : s->at[OLD];
    if (at->line)
        table_cell(t, name_tone, "%s:%d%s", path_name(at->file), at->line,
                   s->at[NEW] ? "" : " (old)");
    else
        table_cell(t, name_tone, "%s", s->function);
}

static void add_pair_row(table *t, const spot_pair *s, cost_kind kind)
{
    add_name(t, TONE_PLAIN, s);
    for (int side = 0; side < SIDES; side++)
        table_cell(t, TONE_PLAIN, "%s", cost_text(s->cost[side].of[kind]).text);
    const double gain = cost_gain(s->cost, kind);
    table_cell(t, TONE_STRONG, "%c%s", gain < 0 ? '-' : '+', cost_text(fabs(gain)).text);
}

/* The lines' text follows in a table of its own, since a terminal has no room for it. */
static void print_pairs(document *d, const spot_pair_list *spots, const profile_view *view,
                        const char *noun, const char *where)
{
    table *t = table_new(), *sources = source_table(d);
    table_caption(t, "The %ss %s%s, in %s per board", noun,
                  view->only_gains ? "that gained most" : "that differ most", where,
                  headings[view->order]);
    table_column(t, TABLE_LEFT, noun);
    for (const char *const *heading = ARGUMENTS("old", "new", "difference"); *heading; heading++)
        table_column(t, TABLE_RIGHT, *heading);
    size_t rows = 0, texts = 0;
    for (const spot_pair *s = spots->items;
         s && s < spots->items + spots->count && rows < view->most_rows; s++) {
        if (!is_shown(spots, s, view))
            continue;
        add_pair_row(t, s, view->order);
        rows++;
        if (s->text) {
            add_name(sources, TONE_FAINT, s);
            table_cell(sources, TONE_PLAIN, "%s", s->text);
            texts++;
        }
    }
    print_if(d, t, rows > 0);
    print_if(d, sources, texts > 0);
}

void difference_write_spots(document *d, const profile_difference *diff, const profile_view *view,
                            const char *where)
{
    print_pairs(d, &diff->functions, view, "function", where);
    if (diff->sides[OLD].lines.count > 0 && diff->sides[NEW].lines.count > 0)
        print_pairs(d, &diff->lines, view, "line", "");
}

static json_t *side_json(const spot_pair *s, int side)
{
    const hot_spot *at = s->at[side];
    json_t *object = json_object();
    if (at && at->line)
        json_object_update_new(
            object,
            json_pack("{s:o, s:i}", "file", quoted_json(path_name(at->file)), "line", at->line));
    return with_costs(object, &s->cost[side], 1);
}

json_t *difference_spots_json(const spot_pair_list *spots, const profile_view *view)
{
    json_t *list = json_array();
    for (size_t i = 0; i < spots->count && json_array_size(list) < view->most_rows; i++) {
        const spot_pair *s = &spots->items[i];
        if (!view->only_gains || is_shown(spots, s, view))
            json_array_append_new(list, json_pack("{s:o, s:o*, s:o, s:o}", "function",
                                                  quoted_json(s->function), "source",
                                                  s->text ? quoted_json(s->text) : NULL, "old",
                                                  side_json(s, OLD), "new", side_json(s, NEW)));
    }
    return list;
}

json_t *difference_json(const profile_difference *diff, const char *vector_path)
{
    const profile_view all = {.most_rows = SIZE_MAX};
    return json_pack("{s:o, s:o, s:o, s:o}", "old", profile_json(&diff->sides[OLD], vector_path),
                     "new", profile_json(&diff->sides[NEW], vector_path), "functions",
                     difference_spots_json(&diff->functions, &all), "lines",
                     difference_spots_json(&diff->lines, &all));
}
