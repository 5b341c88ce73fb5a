#include "report/page.h"

#include "boards/board_text.h"
#include "output/html.h"
#include "report/assets.h"
#include "report/examples.h"
#include "report/facts.h"
#include "report/tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* As html_text, but frees the text. */
static void put_and_free(FILE *out, const char *before, char *text, const char *after)
{
    html_text(out, before, text, after);
    free(text);
}

/* Frees the table. */
static void put_table(FILE *out, const char *classes, table *t)
{
    table_print_html(t, out, classes);
    table_free(t);
}

static void name_run(FILE *out, const view *v, size_t run)
{
    if (v->run_count > 1)
        html_text(out, "<h3>Run ", v->labels.items[run], "</h3>\n");
}

static void put_header(FILE *out, const view *v)
{
    fputs("<header>\n<h1>Moving Blocks: timings</h1>\n", out);
    if (v->run_count == 1) {
        char *processor = run_fact(v->runs, "processor");
        put_and_free(out, "<p class=\"faint\">",
                     text_format("Timed in %s mode (%s) on %s.", mode_name(v->runs->mode),
                                 mode_meaning(v->runs->mode),
                                 processor ? processor : "an unknown processor"),
                     "</p>\n");
        free(processor);
    }
    string_list warnings = view_warnings(v);
    for (size_t i = 0; i < warnings.count; i++)
        html_text(out, "<p class=\"warning\" role=\"note\"><strong>Warning.</strong> ",
                  warnings.items[i], "</p>\n");
    string_list_free(&warnings);
    fputs("</header>\n", out);
}

static void put_winners(FILE *out, const view *v)
{
    bool compared = false;
    fputs("<section id=\"winners\">\n<h2>Who wins where</h2>\n", out);
    for (size_t run = 0; run < v->run_count; run++) {
        name_run(out, v, run);
        put_table(out, v->rankings[run].count > 4 ? "speed-ups crowded" : "speed-ups",
                  speed_up_table(&v->runs[run], &v->rankings[run], true));
        compared |= v->runs[run].contestants.count > 1;
    }
    if (compared)
        fprintf(out,
                "<ul class=\"colour-key\">\n"
                "<li><i class=\"faster\" style=\"--shade:%.2f\"></i>"
                "<i class=\"faster\" style=\"--shade:%.2f\"></i>"
                "<i class=\"faster\" style=\"--shade:1\"></i> 2×, 10×, 100× faster</li>\n"
                "<li><i class=\"slower\" style=\"--shade:%.2f\"></i> slower</li>\n"
                "<li><i class=\"tie\"></i> tie: no clear difference from the first column</li>\n"
                "<li><i class=\"best\"></i> fastest</li>\n"
                "<li><i class=\"shared\"></i> tied for fastest</li>\n</ul>\n",
                speed_up_shade(2), speed_up_shade(10), speed_up_shade(0.2));
    fputs("</section>\n", out);
}

static void put_list(FILE *out, const char *heading, const string_list *sentences)
{
    if (sentences->count == 0)
        return;
    html_text(out, "<p class=\"caption\">", heading, "</p>\n<ul class=\"remarks\">\n");
    for (size_t i = 0; i < sentences->count; i++)
        html_text(out, "<li>", sentences->items[i], "</li>\n");
    fputs("</ul>\n", out);
}

static void put_rankings(FILE *out, const view *v)
{
    fputs("<section id=\"ranking\">\n<h2>Ranking</h2>\n", out);
    for (size_t run = 0; run < v->run_count; run++) {
        name_run(out, v, run);
        put_table(out, "lined ranking", ranking_table(&v->runs[run], &v->rankings[run]));
        put_list(out, "Findings", &v->runs[run].findings);
        put_list(out, "Notes", &v->runs[run].notes);
    }
    if (v->run_count > 1) {
        fputs("<h3>Side by side</h3>\n", out);
        put_table(out, "lined", runs_table(v));
    }
    fputs("</section>\n", out);
}

/* As an image, a plot shares no ids or styles with the page or with the other plots. Base64 leaves
 * no space or comma, at which a srcset would be cut. */
static void put_data_url(FILE *out, const char *svg)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    fputs("data:image/svg+xml;base64,", out);
    for (size_t at = 0, size = strlen(svg); at < size; at += 3) {
        const size_t left = size - at;
        unsigned bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (i < left ? (unsigned char)svg[at + i] : 0u);
        for (size_t i = 0; i < 4; i++)
            fputc(i <= left ? digits[bits >> (18 - 6 * i) & 63] : '=', out);
    }
}

static void put_plot(FILE *out, const char *light, const char *dark, const char *workload)
{
    fputs("<picture><source media=\"screen and (prefers-color-scheme: dark)\" srcset=\"", out);
    put_data_url(out, dark);
    html_text(out, "\"/><img alt=\"Time against size on ", workload,
              "; the table below has the figures\" src=\"");
    put_data_url(out, light);
    fputs("\"/></picture>\n", out);
}

static void put_key(FILE *out, const view *v, size_t first)
{
    fputs("<ul class=\"key\">\n", out);
    for (size_t i = 0; i < v->all.contestants.count; i++) {
        const plot_remark remark = plot_remark_on(v, first, i);
        if (!remark.took_part)
            continue;
        fputs("<li>", out);
        style_swatch(out, v->series[i].style);
        html_text(out, "<span class=\"name\">", v->all.contestants.items[i], "");
        if (*remark.failure)
            html_text(out, " <span class=\"bad\">", remark.failure, "</span>");
        fputs("</span>", out);
        if (!isnan(remark.exponent))
            fprintf(out, "<span class=\"growth\">N<sup>%.1f</sup></span>", remark.exponent);
        fputs("</li>\n", out);
    }
    fputs("</ul>\n", out);
}

static void put_example(FILE *out, const view *v, const char *workload)
{
    pivot_board *board = NULL;
    for (size_t run = 0; !board && run < v->run_count; run++)
        board = example_board(&v->runs[run], workload);
    if (!board)
        return;
    fputs("<figure>\n", out);
    const int moves = board_write_picture(out, board);
    fprintf(out, "<figcaption>A %d×%d example", pivot_board_rows(board), pivot_board_cols(board));
    if (moves >= 0)
        fprintf(out, ", %d&#160;move%s", moves, moves == 1 ? "" : "s");
    else
        fputs(", no route", out);
    fputs("</figcaption>\n</figure>\n", out);
    pivot_board_free(board);
}

static void put_workloads(FILE *out, const view *v, const file_set *light, const file_set *dark)
{
    fputs(
        "<section id=\"sizes\">\n<h2>Time against size</h2>\n"
        "<p class=\"faint\">Both axes are logarithmic, and lower is faster. A point is the median "
        "time per board, and a bar is its 95% interval (the range, if there are fewer than six "
        "samples). A cross at the top is a timeout or another failure. N<sup>k</sup> is the growth "
        "fitted to the larger half of the sizes; a search of every cell is N<sup>2</sup>.</p>\n",
        out);
    for (size_t c = 0, i = 0; c < v->all.case_count; i++, c = record_workload_end(&v->all, c)) {
        const char *workload = v->all.cases[c].workload;
        html_text(out, "<article>\n<h3>", workload, "</h3>\n");
        if (i < light->names.count && i < dark->names.count)
            put_plot(out, light->contents.items[i], dark->contents.items[i], workload);
        put_key(out, v, c);
        put_example(out, v, workload);
        fputs("</article>\n", out);
    }
    fputs("</section>\n", out);
}

/* Ends a <dl> with the list's names and values, and frees the list. */
static void put_pairs(FILE *out, string_list pairs)
{
    for (size_t i = 0; i < pairs.count; i += 2) {
        html_text(out, "<dt>", pairs.items[i], "</dt>");
        html_text(out, "<dd>", pairs.items[i + 1], "</dd>\n");
    }
    fputs("</dl>\n", out);
    string_list_free(&pairs);
}

static void put_facts(FILE *out, const run_record *run)
{
    put_and_free(out, "<pre><code>", run_fact(run, "command"), "</code></pre>\n");
    fprintf(out, "<dl>\n<dt>mode</dt><dd>%s: %s</dd>\n", mode_name(run->mode),
            mode_meaning(run->mode));
    put_pairs(out, run_facts(run, false));
    fputs("<p class=\"caption strong\">How each contestant was built</p>\n<dl class=\"builds\">\n",
          out);
    put_pairs(out, run_builds(run));
}

void page_write(FILE *out, const view *v, const file_set *light, const file_set *dark)
{
    char *title = text_format("pivotbench: %s timings",
                              v->run_count > 1 ? "compared" : mode_name(v->runs->mode));
    html_begin(out, "pivot report", title, embedded_text(report_files, "page.css"));
    free(title);
    put_header(out, v);
    fputs("<main>\n", out);
    put_winners(out, v);
    put_rankings(out, v);
    put_workloads(out, v, light, dark);
    fputs("<section id=\"figures\">\n<h2>All results</h2>\n", out);
    put_table(out, "lined sortable", results_table(v));
    fputs("</section>\n<section id=\"run\">\n<h2>The command and the machine</h2>\n", out);
    for (size_t run = 0; run < v->run_count; run++) {
        name_run(out, v, run);
        put_facts(out, &v->runs[run]);
    }
    fputs("</section>\n</main>\n", out);
    html_end(out, embedded_text(report_files, "page.js"));
}
