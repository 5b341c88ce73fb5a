/* gnuplot's SVG goes into the page itself, so that the style sheet can colour it for either theme
 * and the script can find its lines. Users' text in it has every < escaped, so a search for a tag
 * finds only gnuplot's own. */
#include "base/memory.h"
#include "base/quote.h"
#include "document/table.h"
#include "report/cells.h"
#include "report/growth.h"
#include "report/page.h"
#include "report/plot_script.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* If the text begins with `start`, returns what follows the next `end`; otherwise NULL. */
static const char *after(const char *text, const char *start, const char *end)
{
    const char *found =
        strncmp(text, start, strlen(start)) == 0 ? strstr(text + strlen(start), end) : NULL;
    return found ? found + strlen(end) : NULL;
}

static void put_values(FILE *out, const chart *c, const chart_line *line)
{
    json_auto_t *values = json_array();
    for (size_t k = 0; k < c->place_count; k++) {
        const interval v = line->points[k].value;
        if (!line->points[k].has_value)
            continue;
        AUTO_FREE char *text =
            c->kind == CHART_MEMORY
                ? text_format("%s: %s", c->places[k].name, byte_size(v.middle).text)
            : c->kind == CHART_SPEED_UP
                ? text_format("%s: %s× (%s to %s)", c->places[k].name, factor_text(v.middle).text,
                              factor_text(v.low).text, factor_text(v.high).text)
                : text_format("%s: %s (%s to %s)", c->places[k].name, duration(v.middle).text,
                              duration(v.low).text, duration(v.high).text);
        json_array_append_new(values, quoted_json(text));
    }
    AUTO_FREE char *text = needed(json_dumps(values, JSON_COMPACT));
    html_text(out, " data-values=\"", text, "\"");
}

static void put_group(FILE *out, const chart *c, bool detail, size_t number)
{
    fputs("<g", out);
    bool marks;
    const chart_line *line = plot_line_at(c, detail, number, &marks);
    if (line) {
        fprintf(out, " class=\"series\" style=\"--light:%s;--dark:%s\"", line->style.colour,
                line->style.on_dark);
        html_text(out, " data-name=\"", line->name, "\"");
        if (!marks)
            put_values(out, c, line);
    }
    fputc('>', out);
}

/* What follows an element that the page does without, or NULL: the background, tooltips, filters,
 * groups that are empty, and the markers if the page has them elsewhere. */
static const char *after_unwanted(const char *text, bool markers_too)
{
    static const char *const elements[][2] = {{"<rect x=", "/>"},
                                              {"<title>", "</title>"},
                                              {"<desc>", "</desc>"},
                                              {"<filter", "</filter>"}};
    const char *next = NULL;
    for (size_t i = 0; !next && i < COUNT_OF(elements); i++)
        next = after(text, elements[i][0], elements[i][1]);
    if (!next && markers_too)
        next = after(text, "<defs>", "</defs>");
    if (!next && (next = after(text, "<g fill=", ">")))
        next = after(next, "\n</g>\n", "");
    return next;
}

/* `c` is NULL for the markers. No id of a group is kept, since every plot has the same ones. */
static void copy_svg(FILE *out, const char *from, const char *end, const chart *c, bool detail)
{
    static const char group[] = "<g id=\"gnuplot_plot_";
    for (const char *next; from < end; from = next) {
        if (c && (next = after(from, group, ">"))) {
            put_group(out, c, detail, strtoul(from + strlen(group), NULL, 10));
        } else if ((next = after(from, "<g id=", ">"))) {
            fputs("<g>", out);
        } else if ((next = after(from, "<use xlink:href=", ""))) {
            fputs("<use href=", out);
        } else if (!(next = after_unwanted(from, c != NULL))) {
            next = strchrnul(from + 1, '<');
            fwrite(from, 1, (size_t)(next - from), out);
        }
    }
}

void page_put_markers(FILE *out, const file_set *plots)
{
    const char *start = plots->names.count ? strstr(plots->contents.items[0], "<defs>") : NULL;
    const char *end = start ? after(start, "", "</defs>") : NULL;
    if (!end)
        return;
    fputs("<svg class=\"markers\" aria-hidden=\"true\">", out);
    copy_svg(out, start, end, NULL, false);
    fputs("</svg>\n", out);
}

static void put_plot(FILE *out, const chart *c, bool detail, const char *svg)
{
    const char *box = strstr(svg, "viewBox=\""),
               *box_end = box ? after(box, "viewBox=\"", "\"") : NULL;
    const char *content = box_end ? after(box_end, "", ">") : NULL;
    if (!content)
        return;
    fprintf(out, "<svg class=\"plot\" role=\"img\" %.*s", (int)(box_end - box), box);
    html_text(out, " aria-label=\"", c->title, "; the tables have the figures\">");
    copy_svg(out, content, content + strlen(content), c, detail);
}

static void put_key(FILE *out, const chart *c)
{
    fputs("<ul class=\"key\">\n", out);
    for (const chart_line *line = c->lines; line < c->lines + c->line_count; line++) {
        html_text(out, "<li data-name=\"", line->name, "\">");
        style_swatch(out, line->style);
        html_text(out, "<span class=\"name\">", line->name, "");
        if (*line->failure)
            html_text(out, " <span class=\"bad\">", line->failure, "</span>");
        fputs("</span>", out);
        if (!isnan(line->exponent.middle))
            fprintf(out, "<span class=\"growth\">N<sup>%s</sup></span>",
                    growth_text(line->exponent).text);
        fputs("</li>\n", out);
    }
    fputs("</ul>\n", out);
}

void page_put_chart(FILE *out, const chart *c, const file_set *plots)
{
    for (canvas on = CANVAS_PAGE; on <= CANVAS_PAGE_DETAIL; on++) {
        AUTO_FREE char *name = plot_file(c, on);
        const size_t i = string_list_find(&plots->names, name);
        if (i < plots->names.count)
            put_plot(out, c, on == CANVAS_PAGE_DETAIL, plots->contents.items[i]);
    }
    put_key(out, c);
}
