/* The table of every figure. page.js sorts a column of numbers by its cells' data-key. */
#include "output/units.h"
#include "report/heat.h"
#include "report/page_parts.h"

static void put_time(FILE *out, const char *attributes, double ns)
{
    fprintf(out, "<td%s data-key=\"%.2f\">%s</td>", attributes, ns, duration(ns).text);
}

static void put_row(FILE *out, const view *v, size_t run, size_t c, size_t who)
{
    const run_case *at = &v->runs[run].cases[c];
    const ranking *r = &v->rankings[run];
    const heat h = heat_of(&v->runs[run], r, c, who);
    page_text(out, "<tr><td class=\"label\">", v->runs[run].contestants.items[who], "</td>");
    if (v->run_count > 1)
        page_text(out, "<td class=\"label\">", v->labels.items[run], "</td>");
    page_text(out, "<td class=\"label\">", at->workload, "</td>");
    fprintf(out, "<td data-key=\"%d\">%d×%d</td>", at->rows * at->cols, at->rows, at->cols);
    if (h.kind == HEAT_NO_TIME) {
        fprintf(out, "<td class=\"%s\">%s</td><td></td><td></td><td></td><td></td></tr>\n",
                h.figure->skipped ? "faint" : "bad", figure_status(h.figure));
        return;
    }
    put_time(out, "", h.figure->ns.middle);
    put_time(out, " class=\"faint\"", h.figure->ns.low);
    put_time(out, " class=\"faint\"", h.figure->ns.high);
    if (h.kind != HEAT_TIME_ONLY)
        fprintf(out, "<td data-key=\"%.6g\">%s%s×</td>", h.speed_up.middle,
                h.kind == HEAT_TIE ? "tie, " : "", three_figures(h.speed_up.middle).text);
    else
        fputs(who == r->baseline ? "<td class=\"faint\" data-key=\"1\">baseline</td>" : "<td></td>",
              out);
    fprintf(out, "<td data-key=\"%zu\">%s</td></tr>\n", h.figure->boards,
            with_commas(h.figure->boards).text);
}

void page_figures(FILE *out, const view *v)
{
    static const char *const numbers[] = {"size", "time a board", "low",
                                          "high", "speed-up",     "boards"};
    fprintf(out,
            "<section id=\"figures\">\n<h2>Every figure</h2>\n"
            "<div class=\"scroll tall\" tabindex=\"0\"><table class=\"sheet sortable\">\n"
            "<thead><tr><th class=\"label\">contestant</th>%s<th class=\"label\">workload</th>",
            v->run_count > 1 ? "<th class=\"label\">run</th>" : "");
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        page_text(out, "<th>", numbers[i], "</th>");
    fputs("</tr></thead>\n<tbody>\n", out);
    for (size_t run = 0; run < v->run_count; run++)
        for (size_t c = 0; c < v->runs[run].case_count; c++)
            for (size_t i = 0; i < v->rankings[run].count; i++)
                put_row(out, v, run, c, v->rankings[run].standings[i].who);
    fputs("</tbody></table></div>\n</section>\n", out);
}
