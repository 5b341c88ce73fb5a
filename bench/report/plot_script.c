#include "report/plot_script.h"

#include "report/assets.h"
#include "report/sheets.h"
#include "report/style.h"
#include "support/quote.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LABEL = 40 };

/* A long name loses its beginning, since paths differ at their ends. */
static void put_label(FILE *out, const char *text)
{
    const char *kept = text;
    while (text_width(kept) > LONGEST_LABEL)
        do
            kept++;
        while ((*kept & 0xc0) == 0x80);
    char *label = text_format("%s%s", kept == text ? "" : "…", kept);
    quote_gnuplot(out, label);
    free(label);
}

/* Takes the title over. */
static void put_titles(FILE *out, const run_record *run, char *title)
{
    const char *processor = json_string_value(json_object_get(run->facts, "processor"));
    const char *isa = json_string_value(json_object_get(run->facts, "vector_path"));
    char *subtitle = text_format("%s mode; medians with intervals; %s, %s", mode_name(run->mode),
                                 processor ? processor : "unknown processor", isa ? isa : "?");
    fputs("set encoding utf8\nheading = ", out);
    quote_gnuplot(out, title);
    fputs("\nsubheading = ", out);
    quote_gnuplot(out, subtitle);
    fputc('\n', out);
    free(subtitle);
    free(title);
}

static void put_contestants(FILE *out, const run_record *run, const ranking *r)
{
    const size_t count = run->contestants.count;
    int widest = 0;
    fprintf(out, "count = %zu\narray name[count]\n", count);
    for (size_t i = 0; i < count; i++) {
        const char *label = run->contestants.items[r->standings[i].who];
        const verdict v = r->standings[i].overall.verdict;
        char *name = v >= VERDICT_NO_ANSWER ? text_format("%s (%s)", label, verdict_name(v))
                                            : text_copy(label);
        const style s = style_of(&run->contestants, r->standings[i].who);
        fprintf(out, "set style line %zu linecolor rgb '%s' pointtype %d linewidth 1.6\n", i + 1,
                s.colour, s.marker);
        fprintf(out, "name[%zu] = ", i + 1);
        put_label(out, name);
        fputc('\n', out);
        widest = text_width(name) > widest ? text_width(name) : widest;
        free(name);
    }
    fprintf(out, "name_width = %d\n", widest < LONGEST_LABEL ? widest : LONGEST_LABEL);
}

/* The data are numbers and statuses only, so no user's text is ever parsed as data. */
static void put_points(FILE *out, const run_record *run, const ranking *r, const size_t *cases,
                       size_t count, bool by_size)
{
    double least = INFINITY, most = 0;
    bool failures = false;
    fputs("$points << END\n", out);
    for (size_t i = 0; i < run->contestants.count; i++) {
        for (size_t k = 0; k < count; k++) {
            const run_case *at = &run->cases[cases[k]];
            const figure *f = &at->figures[r->standings[i].who];
            fprintf(out, "%.4f ", by_size ? case_side(at) : (double)k + 1);
            if (figure_is_ok(f)) {
                fprintf(out, "%.2f %.2f %.2f ok\n", f->ns.middle, f->ns.low, f->ns.high);
                least = fmin(least, f->ns.low);
                most = fmax(most, f->ns.high);
            } else {
                /* Someone who was refused has no place on a plot of sizes. */
                const bool marked = !by_size || (!f->skipped && f->verdict < VERDICT_NO_ANSWER);
                fprintf(out, "NaN NaN NaN %s\n", marked ? figure_status(f) : "none");
                failures |= marked;
            }
        }
        fputs("\n\n", out);
    }
    fprintf(out, "END\nleast = %.2f\nmost = %.2f\nfailures = %d\n", most ? least : 1e3,
            most ? most : 1e6, failures);
}

static char *finish(FILE *out, char **script, const char *file)
{
    fputs(report_asset("common.gp"), out);
    fputs(report_asset(file), out);
    fclose(out);
    return *script;
}

char *overview_script(const run_record *run, const ranking *r)
{
    char *script, *scope = ranking_scope(run, r);
    size_t size;
    FILE *out = text_stream(&script, &size);
    put_titles(out, run, text_format("Time a board %s", scope));
    free(scope);
    put_contestants(out, run, r);
    put_points(out, run, r, r->cases, r->case_count, false);
    fprintf(out, "bands = %zu\narray band[bands]\n", r->case_count);
    for (size_t k = 0; k < r->case_count; k++) {
        const run_case *at = &run->cases[r->cases[k]];
        fprintf(out, "band[%zu] = ", k + 1);
        if (run->from_file)
            fprintf(out, "'%d×%d'", at->rows, at->cols);
        else
            put_label(out, at->workload);
        fputc('\n', out);
    }
    return finish(out, &script, "overview.gp");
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
        if (c > first && log(case_side(at) / previous) <= span / (square ? 20 : 10))
            continue;
        previous = case_side(at);
        fprintf(out, "%s'%d", c > first ? ", " : "", at->rows);
        if (!square)
            fprintf(out, "×%d", at->cols);
        fprintf(out, "' %.4f", previous);
    }
    fputs(")\n", out);
}

char *workload_script(const run_record *run, const ranking *r, size_t first)
{
    const size_t end = record_workload_end(run, first);
    size_t *cases = allocate(end - first, sizeof *cases), size;
    for (size_t c = first; c < end; c++)
        cases[c - first] = c;
    char *script;
    FILE *out = text_stream(&script, &size);
    put_titles(out, run, text_format("Time a board on %s", run->cases[first].workload));
    put_contestants(out, run, r);
    put_points(out, run, r, cases, end - first, true);
    put_sizes(out, run, first, end);
    free(cases);
    return finish(out, &script, "workload.gp");
}
