/* The page is a list of sections, each a function of the run. */
#include "report/page.h"

#include "report/assets.h"
#include "report/sheets.h"
#include "support/quote.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    FILE *out;
    const run_record *run;
    const plot_list *plots;
    ranking ranking;
} page;

static void element(const page *p, const char *tag, const char *text)
{
    fprintf(p->out, "<%s>", tag);
    quote_xml(p->out, text);
    fprintf(p->out, "</%s>\n", tag);
}

/* Frees the sheet. */
static void put_sheet(const page *p, sheet s)
{
    static const char *const classes[] = {
        [TONE_PLAIN] = "plain", [TONE_STRONG] = "strong", [TONE_FAINT] = "faint",
        [TONE_GOOD] = "good",   [TONE_DOUBT] = "doubt",   [TONE_BAD] = "bad"};
    fputs("<div class=\"sheet\"><table>\n", p->out);
    element(p, "caption", s.caption);
    for (size_t i = 0; i < s.cells.count; i++) {
        const size_t column = i % s.columns;
        const char *tag = i < s.columns ? "th" : "td";
        fprintf(p->out, "%s<%s class=\"%s%s\">", column == 0 ? "<tr>" : "", tag,
                classes[s.tones[i]], column == s.label_column ? " label" : "");
        quote_xml(p->out, s.cells.items[i]);
        fprintf(p->out, "</%s>%s", tag, column + 1 == s.columns ? "</tr>\n" : "");
    }
    fputs("</table></div>\n", p->out);
    sheet_free(&s);
}

/* As an image, a plot shares no ids or styles with the page or with the other plots. */
static void put_plot(const page *p, size_t first, const char *description)
{
    const plot *found = plots_find(p->plots, first);
    if (!found)
        return;
    fprintf(p->out, "<img alt=\"%s\" src=\"data:image/svg+xml,", description);
    for (const unsigned char *c = (const unsigned char *)found->svg; *c; c++) {
        if (*c < ' ' || *c > '~' || strchr("\"#%&<>", *c))
            fprintf(p->out, "%%%02X", *c);
        else
            fputc(*c, p->out);
    }
    fputs("\"/>\n", p->out);
}

static void put_list(const page *p, const char *heading, const words *sentences)
{
    if (sentences->count == 0)
        return;
    element(p, "h2", heading);
    fputs("<ul>\n", p->out);
    for (size_t i = 0; i < sentences->count; i++)
        element(p, "li", sentences->items[i]);
    fputs("</ul>\n", p->out);
}

static void summary(const page *p)
{
    element(p, "h1", "Moving Blocks: timings");
    fprintf(p->out,
            "<p>In %s mode a time is that of %s. Every figure is a median with its 95%% interval; "
            "one with fewer than six samples shows their range. Compare times only within one "
            "run.</p>\n",
            mode_name(p->run->mode), mode_meaning(p->run->mode));
    put_sheet(p, sheet_of_ranking(p->run, &p->ranking));
    put_plot(p, PLOT_OVERVIEW, "The times of the next table, on a logarithmic scale");
    put_sheet(p, sheet_of_winners(p->run, &p->ranking));
}

static void remarks(const page *p)
{
    put_list(p, "Findings", &p->run->findings);
    put_list(p, "Notes", &p->run->notes);
}

static void workloads(const page *p)
{
    for (size_t c = 0; c < p->run->case_count; c = record_workload_end(p->run, c)) {
        element(p, "h2", p->run->cases[c].workload);
        put_plot(p, c, "Time against size, as in the next table");
        put_sheet(p, sheet_of_workload(p->run, &p->ranking, c));
    }
}

static void circumstances(const page *p)
{
    static const struct {
        const char *key, *label;
    } shown[] = {{"command", "Command"},     {"date", "Date"},
                 {"processor", "Processor"}, {"vector_path", "Vector path"},
                 {"cores", "Cores"},         {"system", "System"},
                 {"compiler", "Compiler"},   {"flags", "Flags"},
                 {"commit", "Commit"},       {"seed", "Seed"},
                 {"rounds", "Rounds"}};
    element(p, "h2", "The run");
    fputs("<dl>\n", p->out);
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        const json_t *fact = json_object_get(p->run->facts, shown[i].key);
        if (!json_is_string(fact) && !json_is_integer(fact))
            continue;
        element(p, "dt", shown[i].label);
        if (json_is_string(fact))
            element(p, "dd", json_string_value(fact));
        else
            fprintf(p->out, "<dd>%lld</dd>\n", (long long)json_integer_value(fact));
    }
    fputs("</dl>\n", p->out);
}

char *page_make(const run_record *run, const plot_list *plots)
{
    static void (*const sections[])(const page *) = {summary, remarks, workloads, circumstances};
    char *html;
    size_t size;
    page p = {text_stream(&html, &size), run, plots, ranking_make(run)};
    fprintf(p.out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
            "<title>pivotbench: %s timings</title>\n<style>\n%s</style>\n</head>\n<body>\n",
            mode_name(run->mode), report_asset("page.css"));
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        sections[i](&p);
    fputs("</body>\n</html>\n", p.out);
    fclose(p.out);
    ranking_free(&p.ranking);
    return html;
}
