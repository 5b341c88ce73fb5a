/* A script is meant to be read and edited, so all arithmetic is done here, and it has only plain
 * commands. Users' text is only ever in quotes that gnuplot does not expand: never in data, a
 * format or a comment. */
#include "report/plot_script.h"

#include "base/memory.h"
#include "base/quote.h"
#include "report/plot_axis.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In columns. */
enum { LONGEST_NAME = 36, LONGEST_COMMIT = 36, LONGEST_COMMIT_IN_PAGE = 26 };

/* In pixels. At the usual width, a picture fills a paper's column with letters of 7 points. */
enum {
    USUAL_WIDTH = 560,
    PIXELS_PER_INCH = 160,
    EDGE = 12,
    FONT = 15,
    HEADING_FONT = 18,
    SMALL_FONT = 13,
    KEY_ROW = 22,
    KEY_SAMPLE = 50,
    PAGE_FONT = 13
};

/* A column's width, as a share of the font's size. Common fonts have 0.5 to 0.6. */
static const double LETTER = 0.58;

typedef struct {
    FILE *out;
    const chart *c;
    canvas on;
    int columns;
    font_coverage *fonts;

    string_list heading, caption, rows; /* as they are drawn */
    string_list key;                    /* likewise; an entry for each line */
    int font, key_columns;
    int key_width; /* of the widest entry, in columns */

    /* The picture, its panels, and the gap between two of them. */
    double width, height, left, right, top, panel, gap, key_top;
} drawing;

static void drawing_free(drawing *d)
{
    string_list_free(&d->heading);
    string_list_free(&d->caption);
    string_list_free(&d->rows);
    string_list_free(&d->key);
}

char plot_letter(size_t i)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyz"; /* X is a failure */
    return letters[i % (sizeof letters - 1)];
}

char *plot_file(const chart *c, canvas on)
{
    static const char *const endings[CANVAS_COUNT] = {"svg", "png", "pdf", "page", "detail", "txt"};
    return text_format("%s.%s", c->stem, endings[on]);
}

static bool stands_alone(const drawing *d)
{
    return d->on < CANVAS_PAGE;
}

/* The places go down the picture, and the values across it. */
static bool is_by_rows(const drawing *d)
{
    return d->on != CANVAS_TEXT && (d->c->kind == CHART_OVERVIEW || d->c->kind == CHART_HISTORY);
}

static bool has_two_panels(const drawing *d)
{
    return d->c->has_detail && stands_alone(d);
}

static bool is_mark(const chart_point *p)
{
    return p->failure || p->changed;
}

static bool has_points(const chart *c, const chart_line *line, bool marks)
{
    for (const chart_point *p = line->points; p < line->points + c->place_count; p++)
        if (marks ? is_mark(p) : p->has_value)
            return true;
    return false;
}

const chart_line *plot_line_at(const chart *c, bool detail, size_t number, bool *is_marks)
{
    for (size_t i = 0; i < 2 * c->line_count; i++) {
        *is_marks = i < c->line_count;
        const chart_line *line = &c->lines[*is_marks ? i : 2 * c->line_count - 1 - i];
        if ((!detail || line->is_in_detail) && has_points(c, line, *is_marks) && --number == 0)
            return line;
    }
    return NULL;
}

/* Enhanced text gives a meaning to some characters, so it is used only for a name without them. */
static bool can_be_enhanced(const char *name)
{
    return !strpbrk(name, "^_@&~{}\\");
}

static int widest(const string_list *texts)
{
    int width = 0;
    for (size_t i = 0; i < texts->count; i++)
        width = text_width(texts->items[i]) > width ? text_width(texts->items[i]) : width;
    return width;
}

static void choose_names(drawing *d)
{
    const chart *c = d->c;
    for (size_t k = 0; is_by_rows(d) && k < c->place_count; k++) {
        if (c->kind == CHART_HISTORY)
            string_list_take(&d->rows,
                             plot_text(c->places[k].label,
                                       stands_alone(d) ? LONGEST_COMMIT : LONGEST_COMMIT_IN_PAGE,
                                       CUT_END, d->fonts));
        else
            plot_names_add(&d->rows, c->places[k].label, LONGEST_NAME, d->fonts);
    }
    AUTO(string_list) names = {0};
    for (size_t i = 0; stands_alone(d) && i < c->line_count; i++) {
        plot_names_add(&names, c->lines[i].name, LONGEST_NAME, d->fonts);
        string_list_take(&d->key, chart_key_entry(&c->lines[i], names.items[i],
                                                  can_be_enhanced(c->lines[i].name)));
        const char *entry = d->key.items[i];
        const int raised = can_be_enhanced(c->lines[i].name) && strchr(entry, '^')
                               ? 5
                               : 0; /* ^{}, and small figures */
        d->key_width = (int)fmax(d->key_width, text_width(entry) - raised);
    }
}

/* The user's title takes the place of the chart's own, which then begins the caption. */
static void choose_heading(drawing *d)
{
    const char *title = d->c->look.title;
    if (title && !*title)
        return;
    const double room = (d->width - 2 * EDGE) / LETTER;
    AUTO_FREE char *caption =
        title ? text_format("%s; %s", d->c->title, d->c->subtitle) : text_copy(d->c->subtitle);
    plot_lines_add(&d->heading, title ? title : d->c->title, (int)(room / HEADING_FONT), d->fonts);
    plot_lines_add(&d->caption, caption, (int)(1.1 * room / SMALL_FONT), d->fonts);
}

static double row_height(const chart *c)
{
    bool failures = false;
    for (size_t i = 0; i < c->line_count; i++)
        failures |= has_points(c, &c->lines[i], true);
    return c->kind == CHART_HISTORY ? 26 : 18 + (failures ? 16 : 6) * (double)c->line_count;
}

static void lay_out(drawing *d)
{
    const bool alone = stands_alone(d), rows = is_by_rows(d);
    d->font = alone ? FONT : PAGE_FONT;
    choose_names(d);
    const double entry = KEY_SAMPLE + LETTER * FONT * d->key_width;
    d->left = rows                           ? 2 * EDGE + LETTER * d->font * widest(&d->rows)
              : !alone                       ? 66
              : d->c->kind == CHART_SPEED_UP ? 86
                                             : 102;
    d->right = d->c->kind == CHART_HISTORY ? 9 * d->font : rows ? 36 : EDGE;
    d->width = !alone ? (rows ? 600 : 480)
                      : fmax(fmax(USUAL_WIDTH, d->left + 300 + d->right), entry + 2 * EDGE);
    if (alone)
        choose_heading(d);
    d->top = (alone || rows ? EDGE : 26) + 24 * (double)d->heading.count +
             17 * (double)d->caption.count + (d->heading.count ? 10 : 0);
    d->panel = rows                ? row_height(d->c) * (double)d->c->place_count
               : has_two_panels(d) ? 185
               : alone             ? 300
                                   : 268;
    d->gap = 38;
    d->key_top = d->top + d->panel + (has_two_panels(d) ? d->gap + d->panel : 0) + 3.6 * d->font;
    d->key_columns = (int)fmax((d->width - 2 * EDGE) / entry, 1);
    const int key_rows = ((int)d->key.count + d->key_columns - 1) / d->key_columns;
    d->key_columns = key_rows ? ((int)d->key.count + key_rows - 1) / key_rows : 1;
    d->height = ceil(d->key_top + (alone ? KEY_ROW * key_rows + 1.5 * EDGE : 0));
    d->width = ceil(d->width);
}

/* A PNG has twice the pixels, to stay sharp on dense screens. */
static void put_terminal(const drawing *d, canvas on, const char *before)
{
    fprintf(d->out, "%sset terminal ", before);
    if (on == CANVAS_TEXT)
        fprintf(d->out, "dumb feed noenhanced mono size %d, 24\n", d->columns);
    else if (on == CANVAS_PNG)
        fprintf(d->out, "pngcairo size %g,%g fontscale 1.5 linewidth 2 pointscale 3", 2 * d->width,
                2 * d->height);
    else if (on == CANVAS_PDF)
        fprintf(d->out,
                "pdfcairo size %.3fin,%.3fin fontscale 0.3375 linewidth 0.9 pointscale 0.85 "
                "dashlength 0.6",
                d->width / PIXELS_PER_INCH, d->height / PIXELS_PER_INCH);
    else
        fprintf(d->out, "svg size %g,%g dynamic", d->width, d->height);
    if (on != CANVAS_TEXT) /* only SVG takes a list of fonts */
        fprintf(d->out, " %senhanced font 'Helvetica%s,%d' background '#ffffff'\n",
                stands_alone(d) ? "" : "no",
                on == CANVAS_PNG || on == CANVAS_PDF ? "" : ",Arial,sans-serif", d->font);
    AUTO_FREE char *file = plot_file(d->c, on);
    fprintf(d->out, "%sset output '%s'\n", before, file);
}

static void put_start(const drawing *d)
{
    if (d->on == CANVAS_SVG)
        fprintf(d->out, "# To draw the plot again, run: gnuplot %s.gp\n", d->c->stem);
    fputs("reset\nset encoding utf8\n", d->out);
    put_terminal(d, d->on, "");
    if (d->on == CANVAS_SVG) {
        fputs("# For a PDF or a PNG, use two of these lines instead:\n", d->out);
        put_terminal(d, CANVAS_PDF, "# ");
        put_terminal(d, CANVAS_PNG, "# ");
    }
}

/* The status to write where lines failed at this place; or NULL. */
static const char *failure_at(const chart *c, size_t k)
{
    const char *status = NULL;
    for (size_t i = 0; i < c->line_count; i++) {
        const char *own = c->lines[i].points[k].failure;
        status = !own ? status : !status || strcmp(status, own) == 0 ? own : "failed";
    }
    return status;
}

/* So that neither close times in the overview nor failures at one place hide each other. */
static double place_of(const drawing *d, size_t line, size_t k, bool is_failure)
{
    const chart *c = d->c;
    const double aside = ((double)line + 0.5) / (double)c->line_count - 0.5, x = c->places[k].x;
    return c->kind == CHART_OVERVIEW            ? x + 0.76 * aside
           : is_failure && d->on != CANVAS_TEXT ? place_moved(c, x, 0.04 * aside)
                                                : x;
}

static void put_line_data(const drawing *d, size_t i, value_axis axis)
{
    const chart *c = d->c;
    const chart_point *points = c->lines[i].points;
    const style s = c->lines[i].style;
    fputc('\n', d->out);
    if (stands_alone(d)) {
        fprintf(d->out, "name%zu = ", i + 1);
        quote_gnuplot(d->out, d->key.items[i]);
        fputc('\n', d->out);
    }
    fprintf(
        d->out,
        "set style line %zu linecolor rgb '%s' pointtype %d pointsize 0.75 dashtype %d linewidth "
        "%g\n",
        i + 1, s.colour, s.marker, s.dash + 1, stands_alone(d) ? 1.8 : 1.6);
    for (int marks = 0; marks < 2; marks++) {
        if (!has_points(c, &c->lines[i], marks))
            continue;
        fprintf(d->out, "$%s%zu << END\n", marks ? "marks" : "line", i + 1);
        for (size_t k = 0; k < c->place_count; k++) {
            const chart_point *p = &points[k];
            if (marks && is_mark(p))
                fprintf(d->out, "%-8.6g %-11.6g %s\n", place_of(d, i, k, p->failure),
                        p->failure ? axis.beyond : p->value.middle,
                        p->failure ? p->failure : "changed");
            else if (!marks && p->has_value)
                fprintf(d->out, "%-8.6g %-11.6g %-11.6g %.6g\n", place_of(d, i, k, false),
                        fmax(p->value.middle, axis.zero_at), fmax(p->value.low, axis.zero_at),
                        fmax(p->value.high, axis.zero_at));
        }
        fputs("END\n", d->out);
    }
}

static const char *quantity_of(const chart *c)
{
    return c->kind == CHART_MEMORY     ? "memory"
           : c->kind == CHART_SPEED_UP ? "speed-up"
                                       : "time per board";
}

static void put_data(const drawing *d, value_axis axis)
{
    const chart *c = d->c;
    fprintf(d->out,
            "\n# The columns: the %s; the %s; and the low and the high end of its interval.\n",
            chart_is_by_size(c)        ? "board's side"
            : c->kind == CHART_DENSITY ? "density"
                                       : "row of the picture",
            c->kind == CHART_MEMORY     ? "memory in bytes"
            : c->kind == CHART_SPEED_UP ? "speed-up"
                                        : "time in nanoseconds");
    for (size_t i = 0; i < c->line_count; i++)
        put_line_data(d, i, axis);
}

/* `place` is the rest of the command. */
static void put_label(const drawing *d, const char *text, char *place)
{
    fputs("set label ", d->out);
    quote_gnuplot(d->out, text);
    fprintf(d->out, " noenhanced %s\n", place);
    free(place);
}

static double down(const drawing *d, double pixels)
{
    return 1 - pixels / d->height;
}

static void put_top_label(const drawing *d, const char *text, double middle, int font,
                          const char *colour)
{
    put_label(d, text,
              text_format("at screen %.3f, %.3f font ',%d' textcolor rgb %s", EDGE / d->width,
                          down(d, middle), font, colour));
}

/* gnuplot's own place for it differs between terminals. */
static void put_bottom_label(const drawing *d, const char *text)
{
    put_label(d, text,
              text_format("at graph 0.5, screen %.3f center textcolor rgb faint",
                          down(d, d->key_top - 0.8 * d->font)));
}

static void put_heading(const drawing *d)
{
    double middle = EDGE + 9;
    for (size_t i = 0; i < d->heading.count; i++, middle += 24)
        put_top_label(d, d->heading.items[i], middle, HEADING_FONT, "text_colour");
    for (size_t i = 0; i < d->caption.count; i++, middle += 17)
        put_top_label(d, d->caption.items[i], middle - 2, SMALL_FONT, "faint");
    if (stands_alone(d))
        fputs("set key Left reverse samplen 2 textcolor rgb text_colour\n", d->out);
    else
        fputs("unset key\n", d->out);
}

static void put_margins(const drawing *d, bool is_second)
{
    const double top = d->top + (is_second ? d->panel + d->gap : 0);
    if (d->on == CANVAS_TEXT)
        fputs("set margins 9, 4, 2, 0\nunset grid\nset tics scale 0\n", d->out);
    else
        fprintf(d->out, "set margins screen %.4f, screen %.4f, screen %.4f, screen %.4f\n",
                d->left / d->width, 1 - d->right / d->width, down(d, top + d->panel), down(d, top));
}

/* A band behind a row, from the picture's left edge to this far across it. */
static void put_band(const drawing *d, size_t row, double end, const char *colour)
{
    fprintf(d->out,
            "set object rectangle from screen 0, first %g to screen %.3f, first %g behind noclip "
            "fillcolor rgb '%s' fillstyle transparent solid 0.2 noborder\n",
            (double)row - 0.48, end, (double)row + 0.48, colour);
}

static void put_rows(const drawing *d, value_axis axis)
{
    static const char *const colours[] = {
        [NOTE_FASTER] = "#4aa3e8", [NOTE_SLOWER] = "#f08c1e", [NOTE_FAILED] = "#808080"};
    const chart *c = d->c;
    value_axis_put(d->out, c, axis, 'x', (int)((d->width - d->left - d->right) / (4.6 * d->font)));
    fprintf(d->out, "set yrange [%zu.5 : 0.5]\nunset ytics\nset border 1\n", c->place_count);
    AUTO_FREE char *quantity =
        text_format("time per board, %s", stands_alone(d) ? "further left is faster" : c->task);
    put_bottom_label(d, quantity);
    for (size_t k = 0; k < c->place_count; k++) {
        const chart_place *at = &c->places[k];
        put_label(d, d->rows.items[k],
                  text_format("at screen %.3f, first %zu textcolor rgb text_colour",
                              EDGE / d->width, k + 1));
        if (at->note) {
            put_band(d, k + 1, 1, colours[at->kind]);
            put_label(
                d, at->note,
                text_format("at graph 1, first %zu offset 1, 0 textcolor rgb text_colour", k + 1));
        } else if (c->kind == CHART_OVERVIEW && k % 2 == 0) {
            put_band(d, k + 1, 1, "#c0c0c0");
        }
    }
}

static void put_curve_axes(const drawing *d, value_axis axis, bool detail)
{
    const chart *c = d->c;
    const bool in_text = d->on == CANVAS_TEXT;
    place_axis_put(d->out, c,
                   in_text ? d->columns - 16
                           : (int)((d->width - d->left - d->right) / (LETTER * d->font)));
    value_axis_put(d->out, c, axis, 'y', in_text ? 9 : (int)(d->panel / (1.75 * d->font)));
    if (in_text)
        return;
    if (!has_two_panels(d) || detail)
        put_bottom_label(d, chart_is_by_size(c) ? "board size N" : "density of walls");
    if (stands_alone(d))
        fprintf(
            d->out,
            "set label '%s' at screen %.3f, graph 0.5 center rotate by 90 textcolor rgb faint\n",
            detail ? "near 1×, enlarged" : quantity_of(c), (EDGE + 7) / d->width);
    else
        fprintf(d->out,
                "set label '%s, %s' at screen 0, graph 1 offset 1, 0.9 textcolor rgb faint\n",
                detail ? "near 1×, enlarged" : quantity_of(c), c->task);
    for (size_t k = 0; k < c->place_count; k++)
        if (failure_at(c, k))
            put_label(d, failure_at(c, k),
                      text_format("at %g, %g %s offset %d, 0.8 font ',%d' textcolor rgb faint",
                                  c->places[k].x, axis.beyond,
                                  k + 1 == c->place_count ? "right" : "center",
                                  k + 1 == c->place_count, d->font - 3));
}

/* What follows the name of a line's data in the plot command. */
static const char *plot_style(const drawing *d, bool marks)
{
    if (d->c->kind == CHART_OVERVIEW)
        return marks ? "using 2:1:3 with labels font ',12' textcolor"
                     : "using 2:1:3:4 with xerrorbars";
    if (d->c->kind == CHART_HISTORY)
        return marks ? "using 2:1 with points" : "using 2:1:3:4 with xerrorlines";
    return marks ? "using 1:2 with points" : "using 1:2:3:4 with yerrorlines";
}

static const char *style_changes(const drawing *d, bool marks)
{
    if (d->c->kind == CHART_OVERVIEW)
        return marks ? "" : " dashtype solid";
    return !marks                        ? ""
           : d->c->kind == CHART_HISTORY ? " pointtype 6 pointsize 1.7"
                                         : " pointtype 2";
}

static char *key_entry(const drawing *d, size_t i)
{
    const size_t rows = (d->key.count + (size_t)d->key_columns - 1) / (size_t)d->key_columns,
                 column = i / rows;
    const double x =
        EDGE + KEY_SAMPLE - 8 + (double)column * (d->width - 2 * EDGE) / d->key_columns;
    return text_format("keyentry with %s linestyle %zu title name%zu at screen %.3f, %.3f%s",
                       d->c->kind == CHART_OVERVIEW ? "points" : "linespoints", i + 1, i + 1,
                       x / d->width, down(d, d->key_top + KEY_ROW * ((double)(i % rows) + 0.9)),
                       can_be_enhanced(d->c->lines[i].name) ? "" : " noenhanced");
}

static void put_plot(const drawing *d, bool detail, bool with_key)
{
    const chart *c = d->c;
    AUTO(string_list) parts = {0};
    for (size_t i = 0; d->on == CANVAS_TEXT && i < c->line_count; i++)
        if (has_points(c, &c->lines[i], false))
            string_list_take(&parts,
                             text_format("$line%zu using 1:2 with lines linetype 0", i + 1));
    const chart_line *line;
    bool marks;
    for (size_t number = 1; (line = plot_line_at(c, detail, number, &marks)); number++) {
        const size_t i = (size_t)(line - c->lines);
        const char *data = marks ? "marks" : "line";
        if (d->on != CANVAS_TEXT)
            string_list_take(&parts,
                             text_format("$%s%zu %s linestyle %zu%s notitle", data, i + 1,
                                         plot_style(d, marks), i + 1, style_changes(d, marks)));
        else if (!marks || c->kind != CHART_HISTORY)
            string_list_take(&parts, text_format("$%s%zu using 1:2:('%c') with labels", data, i + 1,
                                                 marks ? 'X' : plot_letter(i)));
    }
    for (size_t i = 0; with_key && i < d->key.count; i++)
        string_list_take(&parts, key_entry(d, i));
    AUTO_FREE char *list = string_list_join(&parts, ", \\\n     ");
    fprintf(d->out, "plot %s\n", list);
}

static void put_panel(const drawing *d, bool detail)
{
    const value_axis axis = value_axis_of(d->c, detail);
    const bool is_second = detail && has_two_panels(d);
    fputs(is_second ? "\n# The lower panel.\nunset label\n" : "\n", d->out);
    put_margins(d, is_second);
    if (is_by_rows(d))
        put_rows(d, axis);
    else
        put_curve_axes(d, axis, detail);
    put_plot(d, detail, !is_second);
}

void plot_script(FILE *out, const chart *c, canvas on, int columns, font_coverage *fonts)
{
    AUTO(drawing)
    d = {out, c, on, columns, .fonts = on == CANVAS_PNG || on == CANVAS_PDF ? fonts : NULL};
    lay_out(&d);
    put_start(&d);
    put_data(&d, value_axis_of(c, false));
    fprintf(out, "\n%s\n%s", embedded_text(report_files, "common.gp"),
            has_two_panels(&d) ? "set multiplot\n" : "");
    put_heading(&d);
    put_panel(&d, on == CANVAS_PAGE_DETAIL);
    if (has_two_panels(&d)) {
        put_panel(&d, true);
        fputs("unset multiplot\n", out);
    }
    fputs("unset output\n", out);
}
