/* A check's results as one offline page. */
#include "boards/route.h"
#include "commands/check/output.h"
#include "commands/check/sentences.h"
#include "document/html.h"

#include <stdlib.h>

/* Beyond this a cell is too small to see, and the text of the board too long to paste. */
enum { LARGEST_BOARD_DRAWN = 128 };

static const char CSS[] =
    "section { margin-top: 2rem; border-top: 1px solid var(--rule); }\n"
    "section h2 { margin-top: 1rem; overflow-wrap: anywhere; }\n"
    "nav a { overflow-wrap: anywhere; }\n"
    "pre { margin: 0.5rem 0; font-size: 0.85rem; }\n"
    "pre.cause, pre.output { user-select: text; }\n"
    "pre.output { max-height: 24rem; overflow: auto; white-space: pre; }\n"
    "summary { margin: 0.5rem 0; cursor: pointer; color: var(--link); }\n"
    ".failure { display: grid; grid-template-columns: 18rem minmax(0, 1fr); gap: 0 1.5rem; }\n"
    ".failure figure svg { max-height: none; }\n"
    ".lined td.label:last-child { white-space: normal; }\n"
    ".board { position: relative; margin: 1.2rem 0 0 1.2rem; }\n"
    ".board .grid { position: absolute; top: 0; height: 100%; overflow: visible; }\n"
    "@media (max-width: 48rem) {\n"
    "    .failure { display: block; }\n"
    "    figure { max-width: 18rem; }\n"
    "    h2 { font-size: 1.1rem; }\n"
    "    .lined tr > :last-child { display: none; } /* the sections say it all */\n"
    "    table .row-name > span { max-width: 50vw; }\n"
    "}\n";

static void write_words(FILE *out, const explanation *e)
{
    html_text(out, "<pre class=\"cause\">", e->cause, "</pre>\n");
    html_text(out, "<pre class=\"output\">", e->messages, "</pre>\n");
    html_text(out, "<p class=\"strong\">", e->diagnosis, "</p>\n");
    for (size_t i = 0; i < e->advice.count; i++)
        html_text(out, "<p>", e->advice.items[i], "</p>\n");
}

static void write_stream(FILE *out, const explanation *e, const printed_stream *stream)
{
    char *caption = check_output_caption(e, stream);
    html_text(out, "<p>", caption, "</p>\n");
    if (caption && *stream->text)
        html_text(out, "<pre class=\"output\">", stream->text, "</pre>\n");
    free(caption);
}

static void write_route_and_literal(FILE *out, const contestant *who, const pivot_board *board,
                                    const pivot_path *path)
{
    char *route = check_route_text(path), *literal = check_board_literal(who, board);
    if (path->length > 0) {
        fprintf(out, "<details%s><summary>The route</summary>\n",
                pivot_board_rows(board) <= LARGEST_BOARD_SHOWN ? " open=\"open\"" : "");
        html_text(out, "<p>", ROUTE_CAPTION, "</p>\n");
        html_text(out, "<pre class=\"route\">", route, "</pre>\n</details>\n");
    }
    html_text(out, "<details><summary>The board, to paste into the code</summary>\n<pre>", literal,
              "</pre>\n</details>\n");
    free(literal);
    free(route);
}

/* Lies over the picture, so that a pose of the route can be found in it. */
static void write_grid(FILE *out, int rows, int cols)
{
    const double letter = (cols + 0.5) / 24;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"grid\" aria-hidden=\"true\" "
            "viewBox=\"-.25 -.25 %d.5 %d.5\" font-size=\"%.3f\" fill=\"currentColor\" "
            "text-anchor=\"middle\" dominant-baseline=\"central\">\n",
            cols, rows, letter);
    for (int row = 0; row < rows; row++)
        fprintf(out, "<text x=\"%.3f\" y=\"%d.5\">%d</text>", -0.25 - letter, row, row);
    for (int col = 0; col < cols; col++)
        fprintf(out, "<text x=\"%d.5\" y=\"%.3f\">%d</text>", col, -0.25 - letter, col);
    fputs("\n<path stroke=\"#8b929c\" stroke-opacity=\".6\" vector-effect=\"non-scaling-stroke\" "
          "d=\"",
          out);
    for (int row = 1; row < rows; row++)
        fprintf(out, "M0 %dh%d", row, cols);
    for (int col = 1; col < cols; col++)
        fprintf(out, "M%d 0v%d", col, rows);
    fputs("\"/></svg>\n", out);
}

static void write_figure(FILE *out, const pivot_board *board, const pivot_path *path)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    fputs("<figure><div class=\"board\">", out);
    pivot_board_svg(out, board, path);
    if (rows <= LARGEST_BOARD_SHOWN && cols <= LARGEST_BOARD_SHOWN)
        write_grid(out, rows, cols);
    fprintf(
        out,
        "</div><figcaption>Walls are dark, and the start (S) is blue. %s</figcaption></figure>\n",
        path->length ? "The line follows the robot's middle to the goal (G), which is red."
                     : "There is no route.");
}

static void write_failure(FILE *out, const contestant *who, const explanation *e)
{
    const pivot_board *board = e->failure->fault.board;
    const bool is_drawn = pivot_board_rows(board) <= LARGEST_BOARD_DRAWN &&
                          pivot_board_cols(board) <= LARGEST_BOARD_DRAWN;
    pivot_path path = {0};
    if (is_drawn) {
        board_route(board, &path);
        fputs("<div class=\"failure\">\n", out);
        write_figure(out, board, &path);
    }
    fputs("<div>\n", out);
    write_words(out, e);
    if (is_drawn)
        write_route_and_literal(out, who, board, &path);
    write_stream(out, e, &e->failure->printed.output);
    write_stream(out, e, &e->failure->printed.errors);
    html_text(out,
              "<p>To replay it, run this in the folder where the check ran:</p>\n"
              "<pre class=\"replay\">",
              e->failure->replay, "</pre>\n");
    fputs(is_drawn ? "</div>\n</div>\n" : "</div>\n", out);
    free(path.poses);
}

static void write_section(FILE *out, const check_result *result, size_t number)
{
    explanations all = check_explain(result);
    if (all.count > 0) {
        fprintf(out, "<section id=\"contestant-%zu\">\n", number);
        html_text(out, "<h2>", result->who->label, "</h2>\n");
    }
    for (size_t i = 0; i < all.count; i++) {
        const explanation *e = &all.items[i];
        fputs("<h3>", out);
        if (e->failure)
            fprintf(out, "%s<span class=\"bad\">%s</span>", e->is_worst ? "" : "also ",
                    verdict_name(e->verdict));
        html_text(out, e->failure ? " " : "It ", e->heading, "");
        fputs("</h3>\n", out);
        if (e->failure && e->failure->fault.board)
            write_failure(out, result->who, e);
        else
            write_words(out, e);
    }
    fputs(all.count > 0 ? "</section>\n" : "", out);
    explanations_free(&all);
}

static void write_overview(FILE *out, const check_rows *all)
{
    char *summary = check_summary(all);
    html_text(out, "<h1>Moving Blocks: verdicts</h1>\n<p>", summary, "</p>\n");
    free(summary);
    table *verdicts = check_table(all, true);
    table_print_html(verdicts, out, "lined");
    table_free(verdicts);
    fputs("<nav>", out);
    for (size_t i = 0; i < all->count; i++) {
        if (check_verdict(&all->results[i]) != VERDICT_OK) {
            fprintf(out, "<a href=\"#contestant-%zu\">", i + 1);
            html_text(out, "", all->results[i].who->label, "</a>\n");
        }
    }
    fputs("</nav>\n", out);
}

char *check_page(const check_rows *all)
{
    char *page;
    size_t size;
    FILE *out = text_stream(&page, &size);
    html_begin(out, CHECK_PAGE_MAKER, "Moving Blocks: verdicts", CSS);
    write_overview(out, all);
    for (size_t i = 0; i < all->count; i++)
        write_section(out, &all->results[i], i + 1);
    html_end(out, NULL);
    fclose(out);
    return page;
}
