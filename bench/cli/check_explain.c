/* A contestant's faults, for a person. */
#include "cli/check_output.h"

#include "boards/route.h"
#include "contestants/language.h"
#include "output/table.h"
#include "output/units.h"
#include "support/quote.h"

#include <stdarg.h>
#include <stdlib.h>

/* A larger board would fill the screen, so it is only saved. */
enum { LARGEST_SHOWN = 16, STEEPEST_POWER = 7 };

static void explain(FILE *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Indented, and safe for a terminal. */
static void explain(FILE *out, const char *format, ...)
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

static void show_route(FILE *out, const pivot_board *board)
{
    pivot_path path;
    board_route(board, &path);
    char *text;
    size_t size;
    FILE *picture = text_stream(&text, &size);
    pivot_board_draw(picture, board, &path);
    if (path.length > 0)
        fputs("\nA shortest route, from S to G, as (row,column,h or v) of the top or left cell:",
              picture);
    for (size_t i = 0; i < path.length; i++)
        fprintf(picture, "%c(%d,%d,%c)", i % 9 ? ' ' : '\n', path.poses[i].row, path.poses[i].col,
                path.poses[i].vertical ? 'v' : 'h');
    fclose(picture);
    free(path.poses);
    explain(out, "\n%s", text);
    free(text);
}

static void show_literal(FILE *out, const contestant *who, const pivot_board *board)
{
    char *text = language_board_literal(who, board);
    explain(out, "\n%s", text);
    free(text);
}

static void explain_threshold(FILE *out, const failure *f)
{
    const int rows = pivot_board_rows(f->fault.board), cols = pivot_board_cols(f->fault.board);
    explain(out, "The smallest failing board that was found is %dx%d, with %d walls.", rows, cols,
            pivot_board_walls(f->fault.board));
    if (rows == cols && f->right_up_to > 0)
        explain(out, "It was right on the smaller boards that were tried last, up to %dx%d.",
                f->right_up_to, f->right_up_to);
}

static void explain_failure(FILE *out, const check_result *result, verdict v, bool colour)
{
    const failure *f = &result->failures[v];
    const bool worst = v == check_verdict(result);
    fputc('\n', out);
    tone_print(out, TONE_STRONG, colour, result->who->label);
    fputs(worst ? ": " : ": also ", out);
    tone_print(out, TONE_BAD, colour, verdict_name(v));
    if (!f->fault.board) {
        fputc('\n', out);
        explain(out, "%s", check_detail(result, v));
        return;
    }
    const int rows = pivot_board_rows(f->fault.board), cols = pivot_board_cols(f->fault.board);
    fprintf(out, " on a board of %dx%d (%s", rows, cols, f->origin);
    if (f->shrunk_from.rows == rows && f->shrunk_from.cols == cols)
        fputs(", with fewer walls", out);
    else if (f->shrunk_from.rows)
        fprintf(out, "; shrunk from %dx%d", f->shrunk_from.rows, f->shrunk_from.cols);
    fputs(")\n", out);
    char *cause = fault_cause(&f->fault);
    explain(out, "%s", cause);
    free(cause);
    if (v == VERDICT_CRASH && strstr(f->fault.outcome.detail, "killed by SIGSEGV"))
        explain(out, "It used memory that it does not own, or ran out of stack.");
    if (f->flaky)
        explain(out, "The same board gave another result when it was tried again, so the "
                     "result\ndepends on something other than the board.");
    char *diagnosed = worst ? diagnosis_text(&result->diagnosis) : NULL;
    if (diagnosed)
        explain(out, "%s", diagnosed);
    free(diagnosed);
    if (v == VERDICT_TIMEOUT && contestant_is_judged(result->who) &&
        result->from.kind == SOURCE_CORPUS && rows > JUDGE_MAX_SIDE / 2 &&
        result->growth.largest > LARGEST_SHOWN)
        explain(out,
                "This board may be harder than the judge's, so the judge may accept the solution.");

    if (worst && rows <= LARGEST_SHOWN && cols <= LARGEST_SHOWN) {
        show_route(out, f->fault.board);
        show_literal(out, result->who, f->fault.board);
        fputc('\n', out);
    } else if (f->shrink_tried) {
        explain_threshold(out, f);
    }
    if (f->file)
        explain(out, "saved:  %s\nreplay: %s", f->file, f->replay);
}

/* Only what was measured. A curve through very short times says nothing about a board that then
 * did not finish. */
static void explain_growth(FILE *out, const growth *g)
{
    const bool stops_suddenly = g->stuck_at > 0 && g->largest_ns < g->stuck_after * 1e9 / 100;
    if (g->largest > 0 && !stops_suddenly) {
        explain(out,
                "On open boards from %dx%d to %dx%d its time grows with exponent %.1f, and reaches "
                "%s.\n"
                "A breadth-first search that visits each pose once has exponent 2.",
                g->smallest, g->smallest, g->largest, g->largest, g->exponent,
                duration(g->largest_ns).text);
        if (g->exponent <= STEEPEST_POWER)
            explain(out, "Projected time at 100x100: %s.", duration(g->projected_ns).text);
        else
            explain(out, "At this rate it would not finish 100x100.");
    } else if (g->largest > 0) {
        explain(out, "It solved the open %dx%d board in %s.", g->largest, g->largest,
                duration(g->largest_ns).text);
    }
    if (g->stuck_at > 0)
        explain(out, "It did not finish the open %dx%d board in %g s.", g->stuck_at, g->stuck_at,
                g->stuck_after);
}

void check_write_failures(FILE *out, const check_result *result, bool colour)
{
    for (verdict v = VERDICT_COUNT - 1; v > VERDICT_OK; v--)
        if (check_found(result, v))
            explain_failure(out, result, v, colour);
    if (result->not_repeatable && check_verdict(result) == VERDICT_OK) {
        fputc('\n', out);
        tone_print(out, TONE_STRONG, colour, result->who->label);
        fputs(" fails when it is called many times in one process\n", out);
        explain(out, "The judge does not do that, so it is no fault. Each board got a fresh "
                     "state,\nwhich is slower, so fewer fresh boards were tried.");
    }
    const bool skipped = result->skipped && check_verdict(result) == VERDICT_OK;
    if (skipped || result->growth.largest || result->growth.stuck_at) {
        fputc('\n', out);
        tone_print(out, TONE_STRONG, colour, result->who->label);
        fputs(result->slow ? " is slow on some boards\n" : " takes a long time per board\n", out);
        explain_growth(out, &result->growth);
    }
    if (skipped)
        explain(out, "%s boards of the corpus were skipped to save time; --all tries them too.",
                with_commas(result->skipped).text);
}
