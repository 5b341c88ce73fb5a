/* The heat map. It is a table, so its figures can be read, copied and spoken. */
#include "output/units.h"
#include "report/heat.h"
#include "report/page_parts.h"

#include <math.h>

/* The scale is the same in every report: this factor, either way, has the full colour. */
static const double FULL_COLOUR = 100;

/* Even a narrow win must look unlike a tie. */
static double strength(double speed_up)
{
    return 0.12 + 0.88 * fmin(fabs(log(speed_up)) / log(FULL_COLOUR), 1);
}

/* Two figures fit a phone, but must not round a win or a loss to 1.0. */
static void put_ratio(FILE *out, double ratio)
{
    if (ratio < 0.095)
        fprintf(out, "%.1g", ratio);
    else
        fprintf(out, "%.*f", ratio >= 9.95 ? 0 : ratio >= 1.1 ? 1 : 2, ratio);
    fputs("<span class=\"times\">×</span>", out);
}

static void put_cell(FILE *out, heat h)
{
    static const char *const classes[] = {[HEAT_NO_TIME] = "failed",
                                          [HEAT_TIME_ONLY] = "time",
                                          [HEAT_TIE] = "tie",
                                          [HEAT_FASTER] = "faster",
                                          [HEAT_SLOWER] = "slower"};
    fprintf(out, "<td class=\"%s%s\"", classes[h.kind],
            h.winners > 1 ? " shared"
            : h.winners   ? " best"
                          : "");
    if (h.kind == HEAT_NO_TIME) {
        fprintf(out, ">%s", h.status);
        if (h.stopped)
            fprintf(out, "<small>at %d×%d</small>", h.stopped->rows, h.stopped->cols);
        fputs("</td>", out);
        return;
    }
    const short_text time = duration(h.figure->ns.middle);
    if (h.kind == HEAT_TIME_ONLY) {
        fprintf(out, ">%s</td>", time.text);
        return;
    }
    fprintf(out, " style=\"--heat:%.2f\" title=\"%s× (%s to %s), %s a board\">",
            strength(h.speed_up.middle), three_figures(h.speed_up.middle).text,
            three_figures(h.speed_up.low).text, three_figures(h.speed_up.high).text, time.text);
    if (h.kind == HEAT_TIE)
        fputs("tie", out);
    else
        put_ratio(out, h.speed_up.middle);
    fprintf(out, "<small>%s</small></td>", time.text);
}

void page_heat_map(FILE *out, const run_record *run, const ranking *r)
{
    page_take(out, "<p class=\"caption\">", heat_title(run, r), "</p>\n");
    fprintf(out,
            "<div class=\"scroll\" tabindex=\"0\"><table class=\"heat%s\">\n"
            "<thead><tr><th class=\"label\" scope=\"col\">%s</th>",
            r->count > 4 ? " crowded" : "", run->from_file ? "size" : "workload");
    for (size_t i = 0; i < r->count; i++)
        page_text(out, "<th scope=\"col\"><span>", run->contestants.items[heat_column(r, i)],
                  "</span></th>");
    fputs("<th class=\"label names\" scope=\"col\">fastest</th></tr></thead>\n<tbody>\n", out);
    for (size_t row = 0; row < heat_row_count(r); row++) {
        const size_t c = heat_row(r, row);
        fputs(c == HEAT_OVERALL ? "<tr class=\"overall\">" : "<tr>", out);
        page_take(out, "<th class=\"label\" scope=\"row\">", heat_row_name(run, c), "</th>");
        for (size_t i = 0; i < r->count; i++)
            put_cell(out, heat_of(run, r, c, heat_column(r, i)));
        page_take(out, "<td class=\"label names\">", heat_winners(run, r, c), "</td></tr>\n");
    }
    fputs("</tbody></table></div>\n", out);
}

void page_heat_key(FILE *out)
{
    fprintf(out,
            "<ul class=\"heat-key\">\n"
            "<li><i class=\"faster\" style=\"--heat:%.2f\"></i>"
            "<i class=\"faster\" style=\"--heat:%.2f\"></i>"
            "<i class=\"faster\" style=\"--heat:1\"></i> 2×, 10×, 100× faster</li>\n"
            "<li><i class=\"slower\" style=\"--heat:%.2f\"></i> slower</li>\n"
            "<li><i class=\"tie\"></i> tie: not told apart from the first column</li>\n"
            "<li><i class=\"best\"></i> fastest</li>\n"
            "<li><i class=\"shared\"></i> tied for fastest</li>\n</ul>\n",
            strength(2), strength(10), strength(0.2));
}
