/* The page's frame and its smaller sections. */
#include "report/page.h"

#include "report/assets.h"
#include "report/page_parts.h"
#include "report/sheets.h"
#include "support/quote.h"

#include <stdlib.h>

void page_text(FILE *out, const char *before, const char *text, const char *after)
{
    fputs(before, out);
    quote_xml(out, text);
    fputs(after, out);
}

void page_take(FILE *out, const char *before, char *text, const char *after)
{
    page_text(out, before, text, after);
    free(text);
}

/* Frees the sheet. */
static void put_sheet(FILE *out, const char *kind, sheet s)
{
    static const char *const classes[] = {
        [TONE_PLAIN] = "plain", [TONE_STRONG] = "strong", [TONE_FAINT] = "faint",
        [TONE_GOOD] = "strong", [TONE_DOUBT] = "bad",     [TONE_BAD] = "bad"};
    page_text(out, "<p class=\"caption\">", s.caption, "</p>\n");
    fprintf(out, "<div class=\"scroll\" tabindex=\"0\"><table class=\"sheet %s\">\n", kind);
    for (size_t i = 0; i < s.cells.count; i++) {
        const size_t column = i % s.columns;
        const char *tag = i < s.columns ? "th" : "td";
        fprintf(out, "%s<%s class=\"%s%s\">", column == 0 ? "<tr>" : "", tag, classes[s.tones[i]],
                sheet_is_label(&s, column) ? " label" : "");
        quote_xml(out, s.cells.items[i]);
        fprintf(out, "</%s>%s", tag, column + 1 == s.columns ? "</tr>\n" : "");
    }
    fputs("</table></div>\n", out);
    sheet_free(&s);
}

static void name_run(FILE *out, const view *v, size_t run)
{
    if (v->run_count > 1)
        page_text(out, "<h3>Run ", v->labels.items[run], "</h3>\n");
}

static void put_header(FILE *out, const view *v)
{
    fputs("<header>\n<h1>Moving Blocks: timings</h1>\n", out);
    if (v->run_count > 1) {
        page_take(out, "<p class=\"warning\" role=\"note\"><strong>Warning.</strong> ",
                  view_warning(v), "</p>\n");
    } else {
        char *processor = run_fact(v->runs, "processor");
        page_take(out, "<p class=\"faint\">",
                  text_format("Timed in %s mode (%s) on %s.", mode_name(v->runs->mode),
                              mode_meaning(v->runs->mode),
                              processor ? processor : "an unknown processor"),
                  "</p>\n");
        free(processor);
    }
    fputs("</header>\n", out);
}

static void put_winners(FILE *out, const view *v)
{
    bool rivals = false;
    fputs("<section id=\"winners\">\n<h2>Who wins where</h2>\n", out);
    for (size_t run = 0; run < v->run_count; run++) {
        name_run(out, v, run);
        page_heat_map(out, &v->runs[run], &v->rankings[run]);
        rivals |= v->runs[run].contestants.count > 1;
    }
    if (rivals)
        page_heat_key(out);
    fputs("</section>\n", out);
}

static void put_list(FILE *out, const char *heading, const string_list *sentences)
{
    if (sentences->count == 0)
        return;
    page_text(out, "<p class=\"caption\">", heading, "</p>\n<ul class=\"remarks\">\n");
    for (size_t i = 0; i < sentences->count; i++)
        page_text(out, "<li>", sentences->items[i], "</li>\n");
    fputs("</ul>\n", out);
}

static void put_rankings(FILE *out, const view *v)
{
    fputs("<section id=\"ranking\">\n<h2>Ranking</h2>\n", out);
    for (size_t run = 0; run < v->run_count; run++) {
        name_run(out, v, run);
        put_sheet(out, "ranking", sheet_of_ranking(&v->runs[run], &v->rankings[run]));
        put_list(out, "Findings", &v->runs[run].findings);
        put_list(out, "Notes", &v->runs[run].notes);
    }
    if (v->run_count > 1) {
        fputs("<h3>Side by side</h3>\n", out);
        put_sheet(out, "runs", sheet_of_runs(v));
    }
    fputs("</section>\n", out);
}

static void put_circumstances(FILE *out, const run_record *run)
{
    static const char *const shown[][2] = {
        {"processor", "Processor"}, {"vector_path", "Vector path"},
        {"cores", "Cores"},         {"system", "System"},
        {"compiler", "Compiler"},   {"flags", "Flags"},
        {"version", "Version"},     {"commit", "Commit"},
        {"date", "Date"},           {"seed", "Seed"},
        {"rounds", "Rounds"},       {"time_limit_s", "Time limit (s)"}};
    char *command = run_fact(run, "command");
    if (command)
        page_take(out, "<pre><code>", command, "</code></pre>\n");
    fprintf(out, "<dl>\n<dt>Mode</dt><dd>%s: %s</dd>\n", mode_name(run->mode),
            mode_meaning(run->mode));
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        char *fact = run_fact(run, shown[i][0]);
        if (!fact)
            continue;
        page_text(out, "<dt>", shown[i][1], "</dt>");
        page_take(out, "<dd>", fact, "</dd>\n");
    }
    fputs("</dl>\n", out);
}

void page_write(FILE *out, const view *v, const plot_list *plots)
{
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
            "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\"/>\n"
            "<title>pivotbench: %s timings</title>\n<style>\n%s</style>\n</head>\n<body>\n",
            v->run_count > 1 ? "overlaid" : mode_name(v->runs->mode), report_asset("page.css"));
    put_header(out, v);
    fputs("<main>\n", out);
    put_winners(out, v);
    put_rankings(out, v);
    page_workloads(out, v, plots);
    page_figures(out, v);
    fputs("<section id=\"run\">\n<h2>The command and the machine</h2>\n", out);
    for (size_t run = 0; run < v->run_count; run++) {
        name_run(out, v, run);
        put_circumstances(out, &v->runs[run]);
    }
    fprintf(out, "</section>\n</main>\n<script>//<![CDATA[\n%s//]]></script>\n</body>\n</html>\n",
            report_asset("page.js"));
}
