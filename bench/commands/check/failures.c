/* What is known of a contestant's failures, for a terminal or for a page. */
#include "base/memory.h"
#include "base/quote.h"
#include "boards/route.h"
#include "commands/check/output.h"
#include "commands/check/sentences.h"
#include "document/document.h"
#include "document/table.h"

#include <string.h>
#include <unistd.h>

/* Beyond this a cell is too small to see on a page, and the text of the board too long to paste. */
enum { LARGEST_BOARD_DRAWN = 128 };

static void write_heading(document *d, const char *label, const explanation *e)
{
    const char *also = e->failure && !e->is_worst ? "also " : "";
    const char *name = e->failure ? verdict_name(e->verdict) : NULL;
    if (d->form == FOR_PAGE) {
        fprintf(d->out, "<h3>%s", also);
        html_text(d->out, "<span class=\"bad\">", name, "</span>");
        html_text(d->out, name ? " " : "It ", e->heading, "");
        fputs("</h3>\n", d->out);
        return;
    }
    document_gap(d);
    tone_print(d->out, TONE_STRONG, d->colour, label);
    int used = text_width(label);
    if (name) {
        used += fprintf(d->out, ": %s", also) + (int)strlen(name);
        tone_print(d->out, TONE_BAD, d->colour, name);
    }
    const bool fits = e->heading && used + 1 + text_width(e->heading) <= TERMINAL_COLUMNS;
    fprintf(d->out, "%s%s\n", fits ? " " : "", fits ? e->heading : "");
    document_paragraph(d, TONE_PLAIN, fits ? NULL : e->heading);
}

static void write_words(document *d, const explanation *e)
{
    const bool is_sentence = e->messages && !strchr(e->messages, '\n');
    document_code(d, CODE_SENTENCES, e->cause);
    document_code(d, is_sentence ? CODE_SENTENCES : CODE_MESSAGES, e->messages);
    document_paragraph(d, TONE_STRONG, e->diagnosis);
    for (size_t i = 0; i < e->advice.count; i++)
        document_paragraph(d, TONE_PLAIN, e->advice.items[i]);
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

static void write_art(document *d, const pivot_board *board, const pivot_path *path)
{
    AUTO_FREE char *picture = NULL;
    size_t size;
    FILE *canvas = text_stream(&picture, &size);
    pivot_board_draw(canvas, board, path);
    fclose(canvas);
    document_gap(d);
    document_code(d, CODE_TO_COPY, picture);
}

static void write_route_and_literal(document *d, const contestant *who, const pivot_board *board,
                                    const pivot_path *path)
{
    AUTO_FREE char *route = check_route_text(path);
    if (path->length > 0) {
        document_gap(d);
        document_begin_fold(d, "The route", pivot_board_rows(board) <= LARGEST_BOARD_SHOWN);
        document_paragraph(d, TONE_PLAIN, ROUTE_CAPTION);
        document_code(d, CODE_ROUTE, route);
        document_end_fold(d);
    }
    AUTO_FREE char *literal = check_board_literal(who, board);
    if (d->form == FOR_TERMINAL && !strchr(literal, '\n') &&
        text_width(literal) + d->indent > TERMINAL_COLUMNS)
        text_replace(&literal, "],[", "],\n    [");
    document_gap(d);
    document_begin_fold(d, "The board, to paste into the code", false);
    document_code(d, CODE_TO_COPY, literal);
    document_end_fold(d);
    document_gap(d);
}

static void write_stream(document *d, const explanation *e, const printed_stream *stream)
{
    AUTO_FREE char *caption = check_output_caption(e, stream);
    if (!caption)
        return;
    document_paragraph(d, TONE_PLAIN, caption);
    document_code(d, CODE_PRINTED, stream->text);
    document_gap(d);
}

/* The length of the first word of a command that quote_shell wrote. */
static size_t word_length(const char *command)
{
    const char *at = command;
    for (bool in_quotes = false; *at && (in_quotes || *at != ' '); at++) {
        if (*at == '\'')
            in_quotes = !in_quotes;
        else if (*at == '\\' && !in_quotes)
            at++;
    }
    return (size_t)(at - command);
}

/* On a terminal, a long command goes on after a backslash. Elsewhere it stays on one line, for the
 * programs that look for it. */
static void print_replay(FILE *out, const char *command)
{
    const bool may_break = isatty(fileno(out));
    int column = fprintf(out, "  replay:");
    for (const char *at = command; *at; at += *at == ' ') {
        AUTO_FREE char *word = text_format("%.*s", (int)word_length(at), at);
        if (may_break && at > command && column + 1 + text_width(word) + 2 > TERMINAL_COLUMNS)
            column = fprintf(out, " \\\n   ") - 3;
        fputc(' ', out);
        quote_lines(out, word);
        column += 1 + text_width(word);
        at += strlen(word);
    }
    fputc('\n', out);
}

static void write_replay(document *d, const failure *f)
{
    if (!f->file)
        return;
    if (d->form == FOR_PAGE) {
        document_paragraph(d, TONE_PLAIN,
                           "To replay it, run this in the folder where the check ran:");
        html_text(d->out, "<pre class=\"replay\">", f->replay, "</pre>\n");
    } else {
        AUTO_FREE char *saved = text_format("saved:  %s", f->file);
        document_statement(d, TONE_PLAIN, saved);
        print_replay(d->out, f->replay);
    }
}

/* A page has the picture beside the words. A terminal has it below them, and only for one
 * failure. */
static void write_failure(document *d, const contestant *who, const explanation *e)
{
    const pivot_board *board = e->failure->fault.board;
    const bool on_page = d->form == FOR_PAGE;
    const int largest = on_page ? LARGEST_BOARD_DRAWN : e->is_shown ? LARGEST_BOARD_SHOWN : 0;
    const bool is_drawn = pivot_board_rows(board) <= largest && pivot_board_cols(board) <= largest;
    pivot_path path = {0};
    if (is_drawn)
        board_route(board, &path);
    if (is_drawn && on_page) {
        fputs("<div class=\"failure\">\n", d->out);
        write_figure(d->out, board, &path);
        fputs("<div>\n", d->out);
    }
    write_words(d, e);
    if (is_drawn && !on_page)
        write_art(d, board, &path);
    if (is_drawn)
        write_route_and_literal(d, who, board, &path);
    write_stream(d, e, &e->failure->printed.output);
    write_stream(d, e, &e->failure->printed.errors);
    write_replay(d, e->failure);
    fputs(is_drawn && on_page ? "</div>\n</div>\n" : "", d->out);
    free(path.poses);
}

void check_write_failures(document *whole, const check_result *result, size_t number)
{
    AUTO(explanations) all = check_explain(result);
    document d = {whole->out, whole->form, whole->colour, .indent = 2, .compact = true};
    const bool is_section = all.count > 0 && d.form == FOR_PAGE;
    if (is_section) {
        fprintf(d.out, "<section id=\"contestant-%zu\">\n", number);
        document_heading(&d, 2, result->who->label);
    }
    for (const explanation *e = all.items; e && e < all.items + all.count; e++) {
        write_heading(&d, result->who->label, e);
        if (e->failure && e->failure->fault.board)
            write_failure(&d, result->who, e);
        else
            write_words(&d, e);
    }
    fputs(is_section ? "</section>\n" : "", d.out);
}
