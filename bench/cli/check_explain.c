/* A contestant's faults, for a person. */
#include "cli/check_output.h"

#include "contestants/language.h"
#include "output/table.h"
#include "output/units.h"
#include "support/quote.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>

/* A larger board would be a screenful, and is left to its file. */
enum { LARGEST_SHOWN = 16, STEEPEST_POWER = 7 };

static void say(FILE *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Indented, and safe for a terminal. */
static void say(FILE *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    string_list lines = string_list_split(text, '\n');
    for (size_t i = 0; i < lines.count && (i + 1 < lines.count || *lines.items[i]); i++) {
        fputs(*lines.items[i] ? "  " : "", out);
        quote_lines(out, lines.items[i]);
        fputc('\n', out);
    }
    string_list_free(&lines);
    free(text);
}

static void show_route(FILE *out, const finding *f)
{
    pivot_pose poses[2 * LARGEST_SHOWN * LARGEST_SHOWN];
    pivot_path path = {.poses = poses, .capacity = COUNT_OF(poses)};
    pivot_solve(pivot_solver_find("reference"), f->board, NULL, &path);
    char *text;
    size_t size;
    FILE *picture = text_stream(&text, &size);
    pivot_board_draw(picture, f->board, &path);
    if (path.length > 0)
        fputs("\nA shortest route, from S to G, as (row,column,h or v) of the top or left cell:",
              picture);
    for (size_t i = 0; i < path.length; i++)
        fprintf(picture, "%c(%d,%d,%c)", i % 9 ? ' ' : '\n', poses[i].row, poses[i].col,
                poses[i].vertical ? 'v' : 'h');
    fclose(picture);
    say(out, "\n%s", text);
    free(text);
}

static void show_literal(FILE *out, const contestant *who, const pivot_board *board)
{
    const language *in = who->kind == CONTESTANT_SOLUTION ? who->language : NULL;
    char *text;
    size_t size;
    FILE *literal = text_stream(&text, &size);
    if (in)
        fprintf(literal, in->declaration, pivot_board_rows(board), pivot_board_cols(board));
    pivot_board_write(literal, board,
                      in                                ? in->literal
                      : who->kind == CONTESTANT_COMMAND ? PIVOT_FORMAT_SPACED
                                                        : PIVOT_FORMAT_JSON);
    fclose(literal);
    while (size > 0 && (isspace((unsigned char)text[size - 1]) || text[size - 1] == ';'))
        size--;
    say(out, "\n%.*s%s", (int)size, text, in ? in->closing : "");
    free(text);
}

static void explain_threshold(FILE *out, const finding *f)
{
    const int rows = pivot_board_rows(f->board), cols = pivot_board_cols(f->board);
    say(out, "It needs a large board: this is the smallest found to fail, at %dx%d with %d walls.",
        rows, cols, pivot_board_walls(f->board));
    if (rows == cols && f->right_up_to > 0)
        say(out, "It was right on smaller ones, up to %dx%d.", f->right_up_to, f->right_up_to);
    say(out, "Look for an array, queue, counter or visited key that is too small for it.");
}

static void explain_finding(FILE *out, const check_result *result, verdict v, bool colour)
{
    const finding *f = &result->findings[v];
    const bool gravest = v == check_verdict(result);
    fputc('\n', out);
    tone_print(out, TONE_STRONG, colour, result->who->label);
    fputs(gravest ? ": " : ": also ", out);
    tone_print(out, TONE_BAD, colour, verdict_name(v));
    if (!f->board) {
        fputc('\n', out);
        say(out, "%s", check_detail(result, v));
        return;
    }
    const int rows = pivot_board_rows(f->board), cols = pivot_board_cols(f->board);
    fprintf(out, " on a board of %dx%d (%s", rows, cols, f->origin);
    if (f->shrunk_from.rows == rows && f->shrunk_from.cols == cols)
        fputs(", with fewer walls", out);
    else if (f->shrunk_from.rows)
        fprintf(out, "; shrunk from %dx%d", f->shrunk_from.rows, f->shrunk_from.cols);
    fputs(")\n", out);
    if (f->outcome.answered)
        say(out, "expected %d, got %lld", f->expected, f->outcome.answer);
    else
        say(out, "expected %d", f->expected);
    say(out, "%s", f->outcome.detail);
    if (strstr(f->outcome.detail, "SIGSEGV"))
        say(out, "Look for an index out of range, or a recursion that never ends.");
    if (f->flaky)
        say(out, "It did not fail so when tried again: look for uninitialised memory or chance.");
    if (gravest && result->diagnosis.boards)
        say(out, "On all %zu small boards compared, it answers like a solution that\n%s.",
            result->diagnosis.boards, result->diagnosis.description);
    if (v == VERDICT_TIMEOUT && contestant_is_judged(result->who) &&
        result->from.kind == SOURCE_CORPUS)
        say(out, "Our boards may be harder than the judge's, so the judge may still accept it.");

    if (gravest && rows <= LARGEST_SHOWN && cols <= LARGEST_SHOWN) {
        show_route(out, f);
        show_literal(out, result->who, f->board);
        fputc('\n', out);
    } else if (f->minimised) {
        explain_threshold(out, f);
    }
    if (f->file)
        say(out, "saved:  %s\nreplay: %s", f->file, f->replay);
}

static void explain_growth(FILE *out, const growth *g)
{
    if (g->largest > 0 && g->exponent <= STEEPEST_POWER)
        say(out,
            "On open boards from %dx%d to %dx%d its time grows with exponent %.1f (N^%.1f; a\n"
            "breadth-first search has 2), reaching %s. Projected time at 100x100: %s.",
            g->smallest, g->smallest, g->largest, g->largest, g->exponent, g->exponent,
            duration(g->largest_ns).text, duration(g->projected_ns).text);
    else if (g->largest > 0)
        say(out,
            "On open boards from %dx%d to %dx%d its time grows with exponent %.0f, which is\n"
            "most likely exponential: it would never finish 100x100.",
            g->smallest, g->smallest, g->largest, g->largest, g->exponent);
    if (g->stuck_at > 0 && (g->largest == 0 || g->largest_ns < 0.1e9))
        say(out,
            "It does not finish even the open %dx%d board in seconds: look for a search that\n"
            "revisits poses, and so is exponential, or for a loop that never ends.",
            g->stuck_at, g->stuck_at);
    else if (g->largest > 0 && g->exponent > 3.3 && g->exponent < 4.8)
        say(out, "An exponent near 4 is the mark of a visited list that is scanned: use a set or "
                 "an array.");
}

void check_print_findings(FILE *out, const check_result *result, bool colour)
{
    for (verdict v = VERDICT_COUNT - 1; v > VERDICT_OK; v--)
        if (result->findings[v].found)
            explain_finding(out, result, v, colour);
    if (result->skipped || result->growth.largest || result->growth.stuck_at) {
        fputc('\n', out);
        tone_print(out, TONE_STRONG, colour, result->who->label);
        fputs(result->slow ? " is slow\n" : " takes a while over each board\n", out);
        explain_growth(out, &result->growth);
    }
    if (result->skipped)
        say(out, "It was spared %s boards of the corpus to save time; --all tries them too.",
            with_commas(result->skipped).text);
}
