#include "report/page.h"

#include "base/memory.h"
#include "boards/board_text.h"
#include "document/html.h"
#include "report/cells.h"
#include "report/chart.h"
#include "report/metadata.h"
#include "report/tables.h"
#include "run/stored.h"

#include <pivot/generator.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    FILE *out;
    const view *v;
    const chart_list *charts;
    const file_set *plots;
} page;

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

static void put_list(FILE *out, const char *heading, const string_list *sentences)
{
    if (sentences->count == 0)
        return;
    html_text(out, "<p class=\"caption\">", heading, "</p>\n<ul class=\"remarks\">\n");
    for (size_t i = 0; i < sentences->count; i++)
        html_text(out, "<li>", sentences->items[i], "</li>\n");
    fputs("</ul>\n", out);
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

static void put_comparison(const page *p)
{
    put_table(p->out, "lined", comparison_table(p->v, FOR_PAGE));
}

static void put_history(const page *p, size_t run, const history *h)
{
    FILE *out = p->out;
    string_list changes = {0};
    for (size_t i = 0; i < h->count; i++)
        STRING_LIST_ADD(&changes, h->versions[i].change);
    name_run(out, p->v, run);
    html_text(out, "<h3>", h->name, "</h3>\n");
    if (changes.count)
        put_list(out, history_verdict(h), &changes);
    else
        html_text(out, "<p>", history_verdict(h), "</p>\n");
    string_list_free(&changes);
    for (size_t i = 0; i < p->charts->count; i++) {
        if (p->charts->items[i].history == h) {
            fputs("<div class=\"chart\">\n", out);
            page_put_chart(out, &p->charts->items[i], p->plots);
            fputs("</div>\n", out);
        }
    }
    put_table(out, "lined history",
              history_table(&p->v->runs[run], &p->v->rankings[run], h, FOR_PAGE));
}

static void put_histories(const page *p)
{
    fputs("<p class=\"faint\">Every version was built and timed in the same run. A step is named, "
          "and has a ring in the plot, only if it is above 5% and clear of the run's noise.</p>\n",
          p->out);
    for (size_t run = 0; run < p->v->run_count; run++)
        for (size_t i = 0; i < p->v->histories[run].count; i++)
            put_history(p, run, &p->v->histories[run].items[i]);
}

static void put_winners(const page *p)
{
    FILE *out = p->out;
    const view *v = p->v;
    bool compared = false;
    for (size_t run = 0; run < v->run_count; run++) {
        name_run(out, v, run);
        put_table(out, "speed-ups", speed_up_table(&v->runs[run], &v->rankings[run], FOR_PAGE));
        compared |= v->runs[run].contestants.count > 1;
    }
    if (compared)
        fprintf(out,
                "<ul class=\"colour-key\">\n"
                "<li><i class=\"faster\" style=\"--shade:%.2f\"></i>"
                "<i class=\"faster\" style=\"--shade:%.2f\"></i>"
                "<i class=\"faster\" style=\"--shade:1\"></i> 2×, 10×, 100× faster</li>\n"
                "<li><i class=\"slower\" style=\"--shade:%.2f\"></i> slower</li>\n"
                "<li><i class=\"tie\"></i> tie: no clear difference from the baseline</li>\n"
                "<li><i class=\"best\"></i> fastest</li>\n"
                "<li><i class=\"shared\"></i> tied for fastest</li>\n</ul>\n",
                speed_up_shade(2), speed_up_shade(10), speed_up_shade(0.2));
}

static void put_rankings(const page *p)
{
    const view *v = p->v;
    fputs("<p class=\"faint\">A speed-up is the baseline's time divided by the contestant's. The "
          "small figures are 95% intervals.</p>\n",
          p->out);
    for (size_t run = 0; run < v->run_count; run++) {
        name_run(p->out, v, run);
        put_table(p->out, "lined ranking",
                  ranking_table(&v->runs[run], &v->rankings[run], FOR_PAGE));
        put_list(p->out, "Findings", &v->runs[run].findings);
        put_list(p->out, "Notes", &v->runs[run].notes);
    }
}

static bool has_chart(const page *p, chart_kind kind)
{
    for (size_t i = 0; i < p->charts->count; i++)
        if (p->charts->items[i].kind == kind)
            return true;
    return false;
}

static void put_charts(const page *p, chart_kind kind)
{
    for (size_t i = 0; i < p->charts->count; i++) {
        const chart *c = &p->charts->items[i];
        if (c->kind == kind) {
            html_text(p->out, "<div class=\"chart\">\n<h3>", c->title, "</h3>\n");
            page_put_chart(p->out, c, p->plots);
            fputs("</div>\n", p->out);
        }
    }
}

static void put_densities(const page *p)
{
    fputs("<p class=\"faint\">Density is the share of the cells that are walls. Time is "
          "logarithmic, and lower is faster. Where lines cross, the order changes.</p>\n",
          p->out);
    put_charts(p, CHART_DENSITY);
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

static void put_workload(const page *p, const char *workload)
{
    pivot_workload known;
    html_text(p->out, "<article>\n<h3>", workload, "");
    if (!p->v->runs->from_file && pivot_workload_parse(workload, &known, &(pivot_error){0}))
        html_text(p->out, " <small>", pivot_family_summary(known.family), "</small>");
    fputs("</h3>\n", p->out);
    for (size_t i = 0; i < p->charts->count; i++) {
        const chart *c = &p->charts->items[i];
        if (c->kind == CHART_TIME && strcmp(c->workload, workload) == 0)
            page_put_chart(p->out, c, p->plots);
    }
    put_example(p->out, p->v, workload);
    fputs("</article>\n", p->out);
}

static void put_workloads(const page *p)
{
    const run_record *all = &p->v->all;
    if (has_chart(p, CHART_TIME))
        fputs("<p class=\"faint\">Both axes are logarithmic, and lower is faster. A point is the "
              "median time per board, and a bar is its 95% interval (the range, if there are fewer "
              "than six samples). A cross at the top is a timeout or another failure. "
              "N<sup>k</sup> is the growth fitted to the larger half of the sizes; a search of "
              "every cell is N<sup>2</sup>.</p>\n",
              p->out);
    fputs(has_chart(p, CHART_TIME) ? "<div>\n" : "<div class=\"gallery\">\n", p->out);
    for (size_t c = 0; c < all->case_count; c = record_workload_end(all, c))
        put_workload(p, all->cases[c].workload);
    fputs("</div>\n", p->out);
}

static void put_slow_boards(const page *p)
{
    const view *v = p->v;
    fputs("<p class=\"faint\">Memory is what a solve needs, apart from the boards and the program "
          "that times it. The three times are of single boards, on the case that has the "
          "contestant's slowest board.</p>\n",
          p->out);
    for (size_t run = 0; run < v->run_count; run++) {
        table *t = slow_boards_table(&v->runs[run], &v->rankings[run]);
        if (!t)
            continue;
        name_run(p->out, v, run);
        put_table(p->out, "lined", t);
        string_list boards = slowest_boards(&v->runs[run], &v->rankings[run]);
        if (boards.count) {
            fputs(
                "<p class=\"caption strong\">To get a slowest board</p>\n<dl class=\"commands\">\n",
                p->out);
            put_pairs(p->out, boards);
        }
    }
    fputs("<div class=\"pairs\">\n", p->out);
    put_charts(p, CHART_MEMORY);
    fputs("</div>\n", p->out);
}

static void put_results(const page *p)
{
    put_table(p->out, "lined sortable", results_table(p->v));
}

static void put_facts(FILE *out, const run_record *run)
{
    put_and_free(out, "<pre><code>", run_fact(run, "command"), "</code></pre>\n");
    fprintf(out, "<dl>\n<dt>mode</dt><dd>%s: %s</dd>\n", mode_name(run->mode),
            mode_meaning(run->mode));
    fprintf(out, "<dt>answer</dt><dd>%s</dd>\n", run_task(run));
    put_pairs(out, run_facts(run, false));
    fputs("<p class=\"caption strong\">How each contestant was built</p>\n<dl class=\"builds\">\n",
          out);
    put_pairs(out, run_builds(run));
}

static void put_runs(const page *p)
{
    for (size_t run = 0; run < p->v->run_count; run++) {
        name_run(p->out, p->v, run);
        put_facts(p->out, &p->v->runs[run]);
    }
}

static void put_conditions(FILE *out, const view *v)
{
    if (v->run_count > 1) {
        put_table(out, "lined", runs_table(v));
        return;
    }
    char *processor = run_fact(v->runs, "processor");
    put_and_free(out, "<p class=\"faint\">",
                 text_format("Timed in %s mode (%s) on %s. Each solve returned %s.",
                             mode_name(v->runs->mode), mode_meaning(v->runs->mode),
                             processor ? processor : "an unknown processor",
                             v->runs->path
                                 ? "the route, and not only its number of moves"
                                 : "the distance, which is the number of moves, and not the route"),
                 "</p>\n");
    free(processor);
}

static void put_header(FILE *out, const view *v)
{
    fputs("<h1>Moving Blocks: timings</h1>\n<p class=\"summary\">", out);
    summary_write(out, v);
    fputs("</p>\n", out);
    put_conditions(out, v);
    string_list warnings = view_warnings(v);
    for (size_t i = 0; i < warnings.count; i++)
        html_text(out, "<p class=\"warning\" role=\"note\"><strong>Warning.</strong> ",
                  warnings.items[i], "</p>\n");
    string_list_free(&warnings);
}

static void put_body(const page *p)
{
    const view *v = p->v;
    bool histories = false;
    for (size_t run = 0; run < v->run_count; run++)
        histories |= v->histories[run].count > 0;
    const struct {
        bool shown;
        const char *id, *title;
        void (*put)(const page *);
    } sections[] = {
        {v->run_count > 1, "changes", "What changed", put_comparison},
        {histories, "history", "History", put_histories},
        {true, "winners", "Who wins where", put_winners},
        {true, "ranking", "Ranking", put_rankings},
        {has_chart(p, CHART_DENSITY), "density", "Time against density", put_densities},
        {true, "sizes", has_chart(p, CHART_TIME) ? "Time against size" : "The workloads",
         put_workloads},
        {has_memory(&v->all) || has_slow_boards(&v->all), "memory", "Memory and slow boards",
         put_slow_boards},
        {true, "figures", "All results", put_results},
        {true, "run", "The command and the machine", put_runs},
    };
    fputs("<header>\n", p->out);
    put_header(p->out, v);
    fputs("<nav>\n", p->out);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (sections[i].shown)
            fprintf(p->out, "<a href=\"#%s\">%s</a>\n", sections[i].id, sections[i].title);
    fputs("</nav>\n</header>\n<main>\n", p->out);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (sections[i].shown) {
            fprintf(p->out, "<section id=\"%s\">\n<h2>%s</h2>\n", sections[i].id,
                    sections[i].title);
            sections[i].put(p);
            fputs("</section>\n", p->out);
        }
    }
    fputs("</main>\n", p->out);
}

void page_write(FILE *out, const view *v, const chart_list *charts, const file_set *plots)
{
    char *title = text_format("pivotbench: %s timings",
                              v->run_count > 1 ? "compared" : mode_name(v->runs->mode));
    html_begin(out, "pivot report", title, embedded_text(report_files, "page.css"));
    free(title);
    put_body(&(page){out, v, charts, plots});
    page_put_markers(out, plots);
    html_end(out, embedded_text(report_files, "page.js"));
}
