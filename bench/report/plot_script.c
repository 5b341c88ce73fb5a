#include "report/plot_script.h"

#include "report/assets.h"
#include "report/facts.h"
#include "support/quote.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LABEL = 40 };

/* A long name loses its middle: paths differ at their ends, and a run's label follows a name. */
static char *shortened(const char *text)
{
    if (text_width(text) <= LONGEST_LABEL)
        return text_copy(text);
    int head = LONGEST_LABEL / 4;
    while (head > 0 && (text[head] & 0xc0) == 0x80)
        head--;
    const char *tail = text + head;
    while (text_width(tail) >= LONGEST_LABEL - head)
        do
            tail++;
        while ((*tail & 0xc0) == 0x80);
    return text_format("%.*s…%s", head, text, tail);
}

/* Frees the text. */
static void put_text(FILE *out, char *text)
{
    quote_gnuplot(out, text);
    fputc('\n', out);
    free(text);
}

/* Frees the title. */
static void put_titles(FILE *out, const view *v, char *title)
{
    char *processor = run_fact(v->runs, "processor"), *isa = run_fact(v->runs, "vector_path");
    fputs("heading = ", out);
    put_text(out, title);
    fputs("subheading = ", out);
    put_text(out,
             v->run_count > 1
                 ? text_copy("times from separate runs are not a fair comparison")
                 : text_format("%s mode; medians with intervals; %s, %s", mode_name(v->runs->mode),
                               processor ? processor : "unknown processor", isa ? isa : "?"));
    free(processor);
    free(isa);
}

plot_remark plot_remark_on(const view *v, size_t first, size_t i)
{
    const size_t end = record_workload_end(&v->all, first);
    plot_remark remark = {.exponent = growth_exponent(&v->all, first, end, i)};
    for (size_t c = first; c < end; c++)
        remark.took_part |= !v->all.cases[c].figures[i].skipped;
    const run_case *at = first_failure(&v->all, v->all.cases[first].workload, i);
    if (at)
        snprintf(remark.failure, sizeof remark.failure,
                 verdict_disqualifies(at->figures[i].verdict) ? "%s" : "%s at %d×%d",
                 figure_status(&at->figures[i]), at->rows, at->cols);
    return remark;
}

char *plot_key_entry(const char *name, plot_remark remark)
{
    char growth[32] = "";
    if (!isnan(remark.exponent))
        snprintf(growth, sizeof growth, "  N^%.1f", remark.exponent);
    return *remark.failure ? text_format("%s%s  (%s)", name, growth, remark.failure)
                           : text_format("%s%s", name, growth);
}

char plot_letter(size_t i)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyz"; /* X is a failure */
    return letters[i % (sizeof letters - 1)];
}

static char *key_entry(const view *v, size_t first, size_t i)
{
    char *name = shortened(v->all.contestants.items[i]);
    if (first == PLOT_OVERVIEW)
        return name;
    const plot_remark remark = plot_remark_on(v, first, i);
    char *entry = remark.took_part ? plot_key_entry(name, remark) : text_copy("");
    free(name);
    return entry;
}

static void put_series(FILE *out, const view *v, size_t first, canvas on)
{
    const size_t count = v->all.contestants.count;
    int widest = 0;
    fprintf(out, "count = %zu\narray name[count]\narray letter[count]\n", count);
    for (size_t i = 0; i < count; i++) {
        const style s = v->series[i].style;
        fprintf(out,
                "set style line %zu linecolor rgb '%s' pointtype %d dashtype %d linewidth 1.6\n",
                i + 1, on == CANVAS_DARK ? s.on_dark : s.colour, s.marker, s.dash + 1);
        fprintf(out, "letter[%zu] = '%c'\nname[%zu] = ", i + 1, plot_letter(i), i + 1);
        char *entry = key_entry(v, first, i);
        widest = text_width(entry) > widest ? text_width(entry) : widest;
        put_text(out, entry);
    }
    fprintf(out, "name_width = %d\n", widest);
}

/* The data are numbers and statuses only, so no user's text is ever parsed as data. */
static void put_points(FILE *out, const run_record *all, const size_t *cases, size_t count,
                       bool by_size)
{
    double least = INFINITY, most = 0;
    bool failures = false;
    fputs("$points << END\n", out);
    for (size_t i = 0; i < all->contestants.count; i++) {
        for (size_t k = 0; k < count; k++) {
            const run_case *at = &all->cases[cases[k]];
            const figure *f = &at->figures[i];
            const double place = by_size ? case_side(at) : (double)k + 1;
            if (figure_is_ok(f)) {
                fprintf(out, "%.4f %.2f %.2f %.2f ok\n", place, f->ns.middle, f->ns.low,
                        f->ns.high);
                least = fmin(least, f->ns.low);
                most = fmax(most, f->ns.high);
            } else if (!by_size || (!f->skipped && !verdict_disqualifies(f->verdict))) {
                /* A disqualified contestant is left out of a plot of sizes. */
                fprintf(out, "%.4f NaN NaN NaN %s\n", place, figure_status(f));
                failures = true;
            }
        }
        fputs("1 NaN NaN NaN none\n\n\n", out); /* an empty block would not be counted */
    }
    fprintf(out, "END\nleast = %.2f\nmost = %.2f\nfailures = %d\n", most ? least : 1e3,
            most ? most : 1e6, failures);
}

static void put_overview(FILE *out, const view *v)
{
    const string_list *names = &v->headline_names;
    put_titles(out, v, text_copy(v->title));
    put_points(out, &v->all, v->headline_cases, names->count, false);
    fprintf(out, "bands = %zu\narray band[bands]\n", names->count);
    for (size_t k = 0; k < names->count; k++) {
        fprintf(out, "band[%zu] = ", k + 1);
        put_text(out, shortened(names->items[k]));
    }
}

/* Labels the sizes that were timed, leaving out any that would crowd the one before. */
static void put_sizes(FILE *out, const run_record *run, size_t first, size_t end)
{
    const double smallest = case_side(&run->cases[first]),
                 largest = case_side(&run->cases[end - 1]);
    const double span = fabs(log(largest / smallest));
    fprintf(out, "smallest = %.4f\nlargest = %.4f\nset xtics (", smallest, largest);
    double previous = 0;
    for (size_t c = first; c < end; c++) {
        const run_case *at = &run->cases[c];
        const bool square = at->rows == at->cols;
        if (c > first && log(case_side(at) / previous) <= span / (square ? 16 : 6))
            continue;
        previous = case_side(at);
        fprintf(out, "%s'%d", c > first ? ", " : "", at->rows);
        if (!square)
            fprintf(out, "×%d", at->cols);
        fprintf(out, "' %.4f", previous);
    }
    fputs(")\n", out);
}

static void put_workload(FILE *out, const view *v, size_t first)
{
    const size_t end = record_workload_end(&v->all, first);
    size_t *cases = allocate(end - first, sizeof *cases);
    for (size_t c = first; c < end; c++)
        cases[c - first] = c;
    char *name = shortened(v->all.cases[first].workload);
    put_titles(out, v, text_format("Time per board on %s", name));
    put_points(out, &v->all, cases, end - first, true);
    put_sizes(out, &v->all, first, end);
    free(name);
    free(cases);
}

void plot_script(FILE *out, const view *v, size_t first, canvas on, int columns)
{
    static const char *const canvases[] = {[CANVAS_SVG] = "svg",
                                           [CANVAS_PNG] = "png",
                                           [CANVAS_LIGHT] = "light",
                                           [CANVAS_DARK] = "dark",
                                           [CANVAS_TEXT] = "text"};
    fprintf(out, "reset\nset encoding utf8\ncanvas = '%s'\ntext_columns = %d\n", canvases[on],
            columns);
    put_series(out, v, first, on);
    if (first == PLOT_OVERVIEW)
        put_overview(out, v);
    else
        put_workload(out, v, first);
    fputs(embedded_text(report_files, "common.gp"), out);
    fputs(embedded_text(report_files, first == PLOT_OVERVIEW ? "overview.gp"
                                      : on == CANVAS_TEXT    ? "text.gp"
                                                             : "workload.gp"),
          out);
}
