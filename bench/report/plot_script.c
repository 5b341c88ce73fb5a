#include "report/plot_script.h"

#include "base/quote.h"
#include "report/chart.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In columns. */
enum { LONGEST_NAME = 40, LONGEST_TITLE = 64, LONGEST_SUBTITLE = 110 };
enum { LONGEST_COMMIT = 52, LONGEST_COMMIT_IN_PAGE = 26 };

char plot_letter(size_t i)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyz"; /* X is a failure */
    return letters[i % (sizeof letters - 1)];
}

/* Ends an assignment, frees the text, and returns its width. */
static int put_text(FILE *out, char *text)
{
    const int width = text_width(text);
    quote_gnuplot(out, text);
    fputc('\n', out);
    free(text);
    return width;
}

static void put_lines(FILE *out, const chart *c, font_coverage *fonts)
{
    AUTO(string_list) names = {0};
    int widest = 0;
    fprintf(out, "count = %zu\narray name[count]\narray letter[count]\n", c->line_count);
    for (size_t i = 0; i < c->line_count; i++) {
        const style s = c->lines[i].style;
        fprintf(out,
                "set style line %zu linecolor rgb '%s' pointtype %d dashtype %d linewidth 1.6\n",
                i + 1, s.colour, s.marker, s.dash + 1);
        fprintf(out, "letter[%zu] = '%c'\nname[%zu] = ", i + 1, plot_letter(i), i + 1);
        plot_names_add(&names, c->lines[i].name, LONGEST_NAME, fonts);
        const int width = put_text(out, chart_key_entry(&c->lines[i], names.items[i]));
        widest = width > widest ? width : widest;
    }
    fprintf(out, "name_width = %d\n", widest);
}

/* A logarithmic axis has no zero, so no memory at all is drawn below the least. Returns where. */
static double put_range(FILE *out, const chart *c)
{
    double least = INFINITY, most = 0;
    bool failures = false, zeros = false;
    for (const chart_line *line = c->lines; line < c->lines + c->line_count; line++) {
        for (const chart_point *p = line->points; p < line->points + c->place_count; p++) {
            failures |= p->failure != NULL;
            zeros |= p->has_value && p->value.low == 0;
            if (p->has_value && p->value.low > 0) {
                least = fmin(least, p->value.low);
                most = fmax(most, p->value.high);
            }
        }
    }
    if (most == 0)
        least = most = 1024;
    const double zero_at = zeros ? least / 4 / pow(most / least, 0.1) : 0;
    fprintf(out, "least = %.6e\nmost = %.6e\nzero_at = %.6e\nfailures = %d\n",
            zeros ? zero_at : least, most, zero_at, failures);
    return zero_at;
}

/* The data are numbers and statuses only, so no user's text is ever parsed as data. Each line has
 * blocks of its own: gnuplot would read a shared one from its start for every line. */
static void put_points(FILE *out, const chart *c)
{
    const double zero_at = put_range(out, c);
    for (size_t i = 0; i < c->line_count; i++) {
        const chart_point *points = c->lines[i].points;
        fprintf(out, "$line%zu << END\n", i + 1);
        for (size_t k = 0; k < c->place_count; k++)
            if (points[k].has_value)
                fprintf(out, "%.6f %.6e %.6e %.6e\n", c->places[k].x,
                        fmax(points[k].value.middle, zero_at), fmax(points[k].value.low, zero_at),
                        fmax(points[k].value.high, zero_at));
        fprintf(out, "END\n$marks%zu << END\n", i + 1);
        for (size_t k = 0; k < c->place_count; k++)
            if (points[k].failure || points[k].changed)
                fprintf(out, "%.6f %.6e %s\n", c->places[k].x, points[k].value.middle,
                        points[k].failure ? points[k].failure : "changed");
        fputs("END\n", out);
    }
    fputs("$failures << END\n", out);
    for (size_t k = 0; k < c->place_count; k++) {
        const char *status = NULL;
        for (size_t i = 0; i < c->line_count; i++) {
            const char *own = c->lines[i].points[k].failure;
            status = !own ? status : !status || strcmp(status, own) == 0 ? own : "failed";
        }
        if (status)
            fprintf(out, "%.6f %s\n", c->places[k].x, status);
    }
    fputs("END\n", out);
}

/* For the charts that have a row for each place. */
static void put_rows(FILE *out, const chart *c, canvas on, font_coverage *fonts)
{
    AUTO(string_list) labels = {0};
    int widest = 0;
    fprintf(out, "rows = %zu\narray row[rows]\narray note[rows]\narray shade[rows]\n",
            c->place_count);
    for (size_t k = 0; k < c->place_count; k++) {
        const chart_place *at = &c->places[k];
        if (c->kind == CHART_HISTORY)
            string_list_take(&labels,
                             plot_text(at->label,
                                       on == CANVAS_PAGE ? LONGEST_COMMIT_IN_PAGE : LONGEST_COMMIT,
                                       CUT_END, fonts));
        else
            plot_names_add(&labels, at->label, LONGEST_NAME, fonts);
        fprintf(out, "row[%zu] = ", k + 1);
        const int width = put_text(out, text_copy(labels.items[k]));
        widest = width > widest ? width : widest;
        fprintf(out, "shade[%zu] = %d\nnote[%zu] = ", k + 1, (int)at->kind, k + 1);
        put_text(out, text_copy(at->note ? at->note : ""));
    }
    fprintf(out, "row_width = %d\n", widest);
}

/* Labels the places that were timed, leaving out any that would crowd the one before. */
static void put_axis(FILE *out, const chart *c, int room)
{
    const bool by_size = c->kind == CHART_TIME || c->kind == CHART_MEMORY;
    const double smallest = c->places[0].x, largest = c->places[c->place_count - 1].x;
    const double span = by_size ? fabs(log(largest / smallest)) : largest - smallest;
    fprintf(out, "by_size = %d\nsmallest = %.6f\nlargest = %.6f\nset xtics (", by_size, smallest,
            largest);
    double free_from = -INFINITY;
    for (const chart_place *at = c->places; at < c->places + c->place_count; at++) {
        AUTO_FREE char *label = text_copy(c->kind == CHART_HISTORY ? at->name : at->label);
        const double middle = by_size ? log(at->x) : at->x;
        const double half = span * (text_width(label) + 1.5) / room / 2;
        if (middle - half >= free_from) {
            free_from = middle + half;
            text_replace(&label, "%", "%%"); /* a tic's label is a format */
            fputs(at > c->places ? ", " : "", out);
            quote_gnuplot(out, label);
            fprintf(out, " %.6f", at->x);
        }
    }
    fputs(")\n", out);
}

void plot_script(FILE *out, const chart *c, canvas on, int columns, font_coverage *fonts)
{
    static const char *const canvases[] = {
        [CANVAS_SVG] = "svg", [CANVAS_PNG] = "png", [CANVAS_PAGE] = "page", [CANVAS_TEXT] = "text"};
    const bool rows = on != CANVAS_TEXT && (c->kind == CHART_OVERVIEW || c->kind == CHART_HISTORY);
    fonts = on == CANVAS_PNG ? fonts : NULL;
    fprintf(out,
            "reset\nset encoding utf8\ncanvas = '%s'\ntext_columns = %d\nbytes = %d\ntask = '%s'\n",
            canvases[on], columns, c->kind == CHART_MEMORY, c->task);
    fprintf(out, "by_rows = %d\nheading = ", rows);
    put_text(out, plot_text(c->title, LONGEST_TITLE, CUT_MIDDLE, fonts));
    fputs("subheading = ", out);
    put_text(out, plot_text(c->subtitle, LONGEST_SUBTITLE, CUT_END, fonts));
    put_lines(out, c, fonts);
    put_points(out, c);
    if (rows)
        put_rows(out, c, on, fonts);
    else /* with about as many characters as fit along the axis */
        put_axis(out, c, on == CANVAS_TEXT ? columns - 16 : on == CANVAS_PAGE ? 50 : 70);
    fputs(embedded_text(report_files, "common.gp"), out);
    fputs(embedded_text(report_files, on == CANVAS_TEXT          ? "text.gp"
                                      : !rows                    ? "curves.gp"
                                      : c->kind == CHART_HISTORY ? "history.gp"
                                                                 : "overview.gp"),
          out);
}
