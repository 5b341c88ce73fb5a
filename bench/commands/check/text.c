/* A contestant's faults, laid out for a terminal. */
#include "base/quote.h"
#include "boards/route.h"
#include "commands/check/output.h"
#include "commands/check/sentences.h"
#include "document/table.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each line of the text after `margin`. Only prose is wrapped, and not its indented lines. */
static void print_lines(FILE *out, const char *margin, const char *text, bool is_prose)
{
    string_list lines = string_list_split(text ? text : "", '\n');
    for (size_t i = 0; i < lines.count && (i + 1 < lines.count || *lines.items[i]); i++) {
        const char *line = lines.items[i];
        char *whole = text_format("%s%s", *line || margin[strspn(margin, " ")] ? margin : "", line);
        if (is_prose && *line != ' ' && !strchr(line, '\t')) {
            paragraph_print(out, whole, (int)strlen(margin));
        } else {
            quote_lines(out, whole);
            fputc('\n', out);
        }
        free(whole);
    }
    string_list_free(&lines);
}

static void print_prose(FILE *out, const char *text)
{
    print_lines(out, "  ", text, true);
}

static void print_heading(FILE *out, const char *label, const explanation *e, bool colour)
{
    const char *joint = !e->failure ? "" : e->is_worst ? ": " : ": also ";
    const char *name = e->failure ? verdict_name(e->verdict) : "";
    fputc('\n', out);
    tone_print(out, TONE_STRONG, colour, label);
    fputs(joint, out);
    if (e->failure)
        tone_print(out, TONE_BAD, colour, name);
    const int used = text_width(label) + (int)(strlen(joint) + strlen(name));
    if (e->heading && used + 1 + text_width(e->heading) <= TERMINAL_COLUMNS) {
        fprintf(out, " %s\n", e->heading);
    } else {
        fputc('\n', out);
        print_prose(out, e->heading);
    }
}

static void print_board(FILE *out, const contestant *who, const pivot_board *board)
{
    pivot_path path;
    board_route(board, &path);
    char *picture, *route = check_route_text(&path), *literal = check_board_literal(who, board);
    size_t size;
    FILE *canvas = text_stream(&picture, &size);
    pivot_board_draw(canvas, board, &path);
    fclose(canvas);
    fputc('\n', out);
    print_lines(out, "  ", picture, false);
    if (path.length > 0) {
        fputc('\n', out);
        print_prose(out, ROUTE_CAPTION);
        print_prose(out, route);
    }
    if (!strchr(literal, '\n') && text_width(literal) + 2 > TERMINAL_COLUMNS)
        text_replace(&literal, "],[", "],\n    [");
    fputc('\n', out);
    print_lines(out, "  ", literal, false);
    fputc('\n', out);
    free(literal);
    free(route);
    free(picture);
    free(path.poses);
}

static void print_stream(FILE *out, const explanation *e, const printed_stream *stream)
{
    char *caption = check_output_caption(e, stream);
    if (caption) {
        print_prose(out, caption);
        print_lines(out, "  | ", stream->text, false);
        fputc('\n', out);
    }
    free(caption);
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
        char *word = text_format("%.*s", (int)word_length(at), at);
        if (may_break && at > command && column + 1 + text_width(word) + 2 > TERMINAL_COLUMNS)
            column = fprintf(out, " \\\n   ") - 3;
        fputc(' ', out);
        quote_lines(out, word);
        column += 1 + text_width(word);
        at += strlen(word);
        free(word);
    }
    fputc('\n', out);
}

static void print_explanation(FILE *out, const contestant *who, const explanation *e, bool colour)
{
    print_heading(out, who->label, e, colour);
    print_prose(out, e->cause);
    print_lines(out, "  ", e->messages, e->messages && !strchr(e->messages, '\n'));
    print_prose(out, e->diagnosis);
    for (size_t i = 0; i < e->advice.count; i++)
        print_prose(out, e->advice.items[i]);
    const pivot_board *board = e->failure ? e->failure->fault.board : NULL;
    if (!board)
        return;
    if (e->is_worst && pivot_board_rows(board) <= LARGEST_BOARD_SHOWN &&
        pivot_board_cols(board) <= LARGEST_BOARD_SHOWN)
        print_board(out, who, board);
    print_stream(out, e, &e->failure->printed.output);
    print_stream(out, e, &e->failure->printed.errors);
    if (e->failure->file) {
        print_lines(out, "  saved:  ", e->failure->file, false);
        print_replay(out, e->failure->replay);
    }
}

void check_write_failures(FILE *out, const check_result *result, bool colour)
{
    explanations all = check_explain(result);
    for (size_t i = 0; i < all.count; i++)
        print_explanation(out, result->who, &all.items[i], colour);
    explanations_free(&all);
}
