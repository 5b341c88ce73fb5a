#include "report/page.h"

#include "base/memory.h"
#include "boards/route.h"
#include "document/html.h"
#include "report/cells.h"
#include "report/chart.h"
#include "report/metadata.h"
#include "report/tables.h"
#include "run/stored.h"

#include <pivot/generator.h>

#include <string.h>

typedef struct {
    document *doc;
    FILE *out;
    const view *v;
    const chart_list *charts;
    const file_set *plots;
} page;

static void put_list(const page *p, const char *heading, const string_list *sentences)
{
    html_text(p->out, "<p class=\"caption\">", sentences->count ? heading : NULL, "</p>\n");
    document_list(p->doc, sentences, false);
}

static void put_comparison(const page *p)
{
    document_table(p->doc, comparison_table(p->v, FOR_PAGE), "lined");
}

static void put_history(const page *p, size_t run, const history *h)
{
    FILE *out = p->out;
    view_write_run_heading(p->doc, p->v, run);
    document_heading(p->doc, 3, h->name);
    history_write_changes(p->doc, h);
    for (size_t i = 0; i < p->charts->count; i++) {
        if (p->charts->items[i].history == h) {
            fputs("<div class=\"chart\">\n", out);
            page_put_chart(out, &p->charts->items[i], p->plots);
            fputs("</div>\n", out);
        }
    }
    document_table(p->doc, history_table(&p->v->runs[run], &p->v->rankings[run], h, FOR_PAGE),
                   "lined history");
}

static void put_histories(const page *p)
{
    document_paragraph(
        p->doc, TONE_FAINT,
        "Every version was built and timed in the same run. A step is named, "
        "and has a ring in the plot, only if it is above 5% and clear of the run's noise. "
        "Smaller steps that add up to such a change are named as a drift.");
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
        view_write_run_heading(p->doc, v, run);
        document_table(p->doc, speed_up_table(&v->runs[run], &v->rankings[run], FOR_PAGE),
                       "speed-ups");
        compared |= v->runs[run].contestants.count > 1;
    }
    if (compared)
        fprintf(
            out,
            "<ul class=\"colour-key\">\n"
            "<li><i class=\"faster\" style=\"--shade:%.2f\"></i>"
            "<i class=\"faster\" style=\"--shade:%.2f\"></i>"
            "<i class=\"faster\" style=\"--shade:1\"></i> 2×, 10×, 100× faster</li>\n"
            "<li><i class=\"slower\" style=\"--shade:%.2f\"></i> slower</li>\n"
            "<li><i class=\"tie\"></i> tie: within 5%% of the baseline; not sure: the interval is "
            "too wide to say</li>\n"
            "<li><i class=\"best\"></i> fastest</li>\n"
            "<li><i class=\"shared\"></i> fastest, but tied or not sure</li>\n</ul>\n",
            speed_up_shade(2), speed_up_shade(10), speed_up_shade(0.2));
}

static void put_rankings(const page *p)
{
    const view *v = p->v;
    document_paragraph(p->doc, TONE_FAINT,
                       "A speed-up is the baseline's time divided by the contestant's. The "
                       "small figures are 95% intervals.");
    for (size_t run = 0; run < v->run_count; run++) {
        view_write_run_heading(p->doc, v, run);
        document_table(p->doc, ranking_table(&v->runs[run], &v->rankings[run], FOR_PAGE),
                       "lined ranking");
        AUTO_FREE char *doubts = doubts_text(&v->runs[run], &v->rankings[run], true);
        document_paragraph(p->doc, TONE_PLAIN, doubts);
        put_list(p, "Findings", &v->runs[run].findings);
        put_list(p, "Notes", &v->runs[run].notes);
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
            html_text(p->out,
                      c->has_detail ? "<div class=\"chart detailed\">\n<h3>"
                                    : "<div class=\"chart\">\n<h3>",
                      c->title, "</h3>\n");
            page_put_chart(p->out, c, p->plots);
            fputs("</div>\n", p->out);
        }
    }
}

static const char *scale_of(const page *p)
{
    return p->v->look.is_linear ? "linear" : "logarithmic";
}

static void put_speed_ups(const page *p)
{
    AUTO_FREE char *text = text_format(
        "Both axes are %s, and higher is faster. A bar is a 95%% interval. Where some "
        "lines are far from the baseline, a second plot enlarges those that are near it.",
        scale_of(p));
    document_paragraph(p->doc, TONE_FAINT, text);
    put_charts(p, CHART_SPEED_UP);
}

static void put_densities(const page *p)
{
    AUTO_FREE char *text =
        text_format("Density is the share of the cells that are walls. Time is %s, and lower is "
                    "faster. Where lines cross, the order changes.",
                    scale_of(p));
    document_paragraph(p->doc, TONE_FAINT, text);
    put_charts(p, CHART_DENSITY);
}

static void put_example(FILE *out, const view *v, const char *workload)
{
    AUTO_BOARD *board = NULL;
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
        fprintf(
            p->out,
            "<p class=\"faint\">Both axes are %s, and lower is faster. A point is the "
            "median time per board, and a bar is its 95%% interval (the range, if there are fewer "
            "than six samples). A cross at the top is a timeout or another failure. "
            "N<sup>k</sup> is the growth on the larger sizes, where they can show it; a search of "
            "every cell is N<sup>2</sup>.</p>\n",
            scale_of(p));
    fputs(has_chart(p, CHART_TIME) ? "<div>\n" : "<div class=\"gallery\">\n", p->out);
    for (size_t c = 0; c < all->case_count; c = record_workload_end(all, c))
        put_workload(p, all->cases[c].workload);
    fputs("</div>\n", p->out);
}

static void put_slow_boards(const page *p)
{
    const view *v = p->v;
    document_paragraph(
        p->doc, TONE_FAINT,
        "Memory is what a solve needs, apart from the boards and the program "
        "that times it. The three times are of single boards, on the case that has the "
        "contestant's slowest board.");
    for (size_t run = 0; run < v->run_count; run++) {
        table *t = slow_boards_table(&v->runs[run], &v->rankings[run]);
        if (!t)
            continue;
        view_write_run_heading(p->doc, v, run);
        document_table(p->doc, t, "lined");
        AUTO(string_list) boards = slowest_boards(&v->runs[run], &v->rankings[run]);
        if (boards.count) {
            fputs("<p class=\"caption strong\">To get a slowest board</p>\n", p->out);
            document_pairs(p->doc, &boards, "commands");
        }
    }
    fputs("<div class=\"pairs\">\n", p->out);
    put_charts(p, CHART_MEMORY);
    fputs("</div>\n", p->out);
}

static void put_results(const page *p)
{
    document_table(p->doc, results_table(p->v), "lined sortable");
}

static void put_facts(const page *p, const run_record *run)
{
    AUTO_FREE char *command = run_fact(run, "command");
    AUTO_FREE char *mode = text_format("%s: %s", mode_name(run->mode), mode_meaning(run->mode));
    AUTO(string_list) stored = run_facts(run, false);
    AUTO(string_list) builds = run_builds(run);
    AUTO(string_list) facts = {0};
    STRING_LIST_ADD(&facts, "mode", mode, "answer", run_task(run));
    string_list_extend(&facts, &stored);
    html_text(p->out, "<pre><code>", command, "</code></pre>\n");
    document_pairs(p->doc, &facts, NULL);
    fputs("<p class=\"caption strong\">How each contestant was built</p>\n", p->out);
    document_pairs(p->doc, &builds, "builds");
}

static void put_runs(const page *p)
{
    for (size_t run = 0; run < p->v->run_count; run++) {
        view_write_run_heading(p->doc, p->v, run);
        put_facts(p, &p->v->runs[run]);
    }
}

static void put_conditions(const page *p)
{
    const view *v = p->v;
    if (v->run_count > 1) {
        document_table(p->doc, runs_table(v), "lined");
        return;
    }
    AUTO_FREE char *processor = run_fact(v->runs, "processor");
    AUTO_FREE char *text = text_format(
        "Timed in %s mode (%s) on %s. Each solve returned %s.", mode_name(v->runs->mode),
        mode_meaning(v->runs->mode), processor ? processor : "an unknown processor",
        v->runs->path ? "the route, and not only its number of moves"
                      : "the distance, which is the number of moves, and not the route");
    document_paragraph(p->doc, TONE_FAINT, text);
}

static void put_header(const page *p)
{
    const char *title = p->v->look.title;
    document_heading(p->doc, 1, title && *title ? title : "Moving Blocks: timings");
    fputs("<p class=\"summary\">", p->out);
    summary_write(p->out, p->v);
    fputs("</p>\n", p->out);
    put_conditions(p);
    AUTO(string_list) warnings = view_warnings(p->v);
    for (size_t i = 0; i < warnings.count; i++)
        document_warning(p->doc, warnings.items[i]);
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
        {has_chart(p, CHART_SPEED_UP), "speed-up", "Speed-up against size", put_speed_ups},
        {has_memory(&v->all) || has_slow_boards(&v->all), "memory", "Memory and slow boards",
         put_slow_boards},
        {true, "figures", "All results", put_results},
        {true, "run", "The command and the machine", put_runs},
    };
    fputs("<header>\n", p->out);
    put_header(p);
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
    AUTO_FREE char *title = text_format("pivotbench: %s timings",
                                        v->run_count > 1 ? "compared" : mode_name(v->runs->mode));
    html_begin(out, "pivot report", title, embedded_text(report_files, "page.css"));
    put_body(&(page){&(document){.out = out, .form = FOR_PAGE}, out, v, charts, plots});
    page_put_markers(out, plots);
    html_end(out, embedded_text(report_files, "page.js"));
}
