/* A card for each workload: its plot, the key with the growth exponents, and a sample board. */
#include "report/page_parts.h"
#include "report/samples.h"

#include <pivot/solver.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* As an image, a plot shares no ids or styles with the page or with the other plots. Base64 leaves
 * no space or comma, at which a srcset would be cut. */
static void put_address(FILE *out, const plot *p)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    fputs("data:image/svg+xml;base64,", out);
    for (size_t at = 0; at < p->size; at += 3) {
        const size_t left = p->size - at;
        unsigned bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (i < left ? (unsigned char)p->bytes[at + i] : 0u);
        for (size_t i = 0; i < 4; i++)
            fputc(i <= left ? digits[bits >> (18 - 6 * i) & 63] : '=', out);
    }
}

static void put_plot(FILE *out, const plot_list *plots, size_t first, const char *workload)
{
    const plot *light = plots_find(plots, first, CANVAS_LIGHT);
    const plot *dark = plots_find(plots, first, CANVAS_DARK);
    if (!light || !dark)
        return;
    fputs("<picture><source media=\"screen and (prefers-color-scheme: dark)\" srcset=\"", out);
    put_address(out, dark);
    page_text(out, "\"/><img alt=\"Time against size on ", workload,
              "; the table below has the figures\" src=\"");
    put_address(out, light);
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
        style_swatch(out, v->entrants[i].style);
        page_text(out, "<span class=\"name\">", v->all.contestants.items[i], "");
        if (*remark.failure)
            page_text(out, " <span class=\"bad\">", remark.failure, "</span>");
        fputs("</span>", out);
        if (!isnan(remark.exponent))
            fprintf(out, "<span class=\"growth\">N<sup>%.1f</sup></span>", remark.exponent);
        fputs("</li>\n", out);
    }
    fputs("</ul>\n", out);
}

static void put_sample(FILE *out, const view *v, const char *workload)
{
    pivot_board *board = NULL;
    for (size_t run = 0; !board && run < v->run_count; run++)
        board = sample_board(&v->runs[run], workload);
    if (!board)
        return;
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    pivot_path path = {.capacity = pivot_path_capacity(rows, cols)};
    path.poses = allocate(path.capacity, sizeof *path.poses);
    /* The oracle, so that a redrawn page shows the same route whichever solver is the default. */
    const int moves = pivot_solve(pivot_solver_find("reference"), board,
                                  &(pivot_options){.want_path = true}, &path);
    fputs("<figure>\n", out);
    pivot_board_svg(out, board, moves >= 0 ? &path : NULL);
    fprintf(out, "<figcaption>A %d×%d sample", rows, cols);
    if (moves >= 0)
        fprintf(out, ", %d&#160;move%s", moves, moves == 1 ? "" : "s");
    else if (moves == PIVOT_NO_ROUTE)
        fputs(", no route", out);
    fputs("</figcaption>\n</figure>\n", out);
    free(path.poses);
    pivot_board_free(board);
}

void page_workloads(FILE *out, const view *v, const plot_list *plots)
{
    fputs(
        "<section id=\"sizes\">\n<h2>Time against size</h2>\n"
        "<p class=\"faint\">Both axes are logarithmic, and lower is faster. A point is the median "
        "time a board and a bar its 95% interval (the range, under six samples). A cross along "
        "the top is a timeout or another failure. N<sup>k</sup> is the growth fitted to the "
        "larger half of the sizes; a search of every cell is N<sup>2</sup>.</p>\n",
        out);
    for (size_t c = 0; c < v->all.case_count; c = record_workload_end(&v->all, c)) {
        const char *workload = v->all.cases[c].workload;
        page_text(out, "<article>\n<h3>", workload, "</h3>\n");
        put_plot(out, plots, c, workload);
        put_key(out, v, c);
        put_sample(out, v, workload);
        fputs("</article>\n", out);
    }
    fputs("</section>\n", out);
}
