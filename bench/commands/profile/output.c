#include "commands/profile/output.h"

#include "base/files.h"
#include "base/path.h"
#include "base/quote.h"
#include "document/document.h"
#include "document/table.h"
#include "document/units.h"
#include "toolchains/describe.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>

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

static void add_costs(table *t, const costs *sum, size_t boards)
{
    for (int kind = 0; kind < COST_COUNT; kind++) {
        const double each = sum->of[kind] / (double)boards;
        if (each == 0 || each >= 9.95)
            table_cell(t, TONE_PLAIN, "%s", with_commas((uint64_t)llround(each)).text);
        else
            table_cell(t, TONE_PLAIN, each < 0.05 ? "<0.1" : "%.1f", each);
    }
}

static void print_cases(document *d, const profile *p, const char *vector_path)
{
    table *t = cost_table("case");
    table_column(t, TABLE_RIGHT, "boards");
    table_caption(t, "%s, per board, %s", p->who->label,
                  p->request->method.path ? "with the route" : "distance only");
    if (p->who->kind != CONTESTANT_SOLUTION)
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
    document_table(d, t, NULL);
    d->compact = true;
    document_paragraph(d, TONE_PLAIN,
                       "Misses and mispredictions are simulated. LL is the last level of cache.");
    d->compact = false;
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

/* NULL if the file is gone, or has changed since the code was built. */
static char *source_text(const profile *p, const hot_spot *s)
{
    struct stat source, built;
    if (stat(s->file, &source) != 0 || stat(p->who->code_file, &built) != 0 ||
        source.st_mtime > built.st_mtime)
        return NULL;
    AUTO_FREE char *text = file_read_limited(s->file, SOURCE_LIMIT_MIB, NULL, NULL);
    return text_line(text, s->line);
}

static void print_sources(document *d, const profile *p, const profile_view *view)
{
    table *t = table_new();
    table_column(t, TABLE_LEFT, "");
    table_column(t, TABLE_LEFT, "");
    bool any = false;
    for (size_t i = 0; i < rows_shown(&p->lines, view); i++) {
        const hot_spot *s = &p->lines.items[i];
        AUTO_FREE char *text = source_text(p, s);
        if (text) {
            table_cell(t, TONE_FAINT, "%s:%d", path_name(s->file), s->line);
            table_cell(t, TONE_PLAIN, "%s", text);
            any = true;
        }
    }
    if (any)
        document_table(d, t, NULL);
    else
        table_free(t);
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
    json_t *all = json_pack("{s:o, s:o, s:s, s:b, s:s, s:I, s:o, s:o, s:o}", "contestant",
                            quoted_json(p->who->label), "build",
                            contestant_describe(p->who, p->request->method.limits), "mode",
                            mode_name(p->method.mode), "path", p->request->method.path,
                            "vector_path", vector_path, "boards", (json_int_t)p->total.boards,
                            "cases", cases, "functions", spots_json(&p->functions, p->total.boards),
                            "lines", spots_json(&p->lines, p->total.boards));
    return with_costs(all, &p->total.cost, p->total.boards);
}
