#include "commands/check/sentences.h"

#include "base/memory.h"
#include "document/units.h"
#include "explain/explain.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { STEEPEST_POWER = 7 };

#define ADVISE(e, ...) string_list_take(&(e)->advice, text_format(__VA_ARGS__))

const char *check_detail(const check_result *result, verdict v)
{
    const bool unbuilt = v == VERDICT_BUILD_ERROR && result->who->build_error;
    return unbuilt ? result->who->build_error : result->failures[v].fault.outcome.detail;
}

static explanation *add(explanations *all, char *heading)
{
    all->items = grow(all->items, all->count, sizeof *all->items);
    all->items[all->count] = (explanation){.heading = heading};
    return &all->items[all->count++];
}

static char *where(const failure *f)
{
    const int rows = pivot_board_rows(f->fault.board), cols = pivot_board_cols(f->fault.board);
    char shrunk[48] = "";
    if (f->shrunk_from.rows == rows && f->shrunk_from.cols == cols)
        strcpy(shrunk, ", with fewer walls");
    else if (f->shrunk_from.rows)
        sprintf(shrunk, "; shrunk from %dx%d", f->shrunk_from.rows, f->shrunk_from.cols);
    return text_format("on a board of %dx%d (%s%s)", rows, cols, f->origin, shrunk);
}

/* The sanitizers find bad indexes and pointers. They explain no exception, failed assertion, deep
 * recursion or known cause. */
static bool sanitizers_may_help(const explanation *e, const check_result *result)
{
    const outcome *o = &e->failure->fault.outcome;
    if (!result->who->kept || result->who->sanitize || e->failure->uninitialised)
        return false;
    if (e->verdict == VERDICT_CRASH)
        return !o->site.out_of_stack && !o->site.threw && !o->site.failed_assertion;
    return e->failure->flaky || e->failure->memory_error ||
           (e->verdict == VERDICT_WRONG && !diagnosis_names_cause(result->diagnosis));
}

static void advise_on_memory(explanation *e, const check_result *result)
{
    const outcome *o = &e->failure->fault.outcome;
    if (e->failure->uninitialised)
        ADVISE(e, "The same board gives another result when unused memory holds other bytes. A "
                  "local variable or array, and a block from malloc or new, do not start at zero: "
                  "give each a value before it is read.");
    else if (e->verdict == VERDICT_CRASH && o->site.signal == SIGSEGV && !o->site.out_of_stack)
        ADVISE(e, "It used memory that it does not own.");
    if (sanitizers_may_help(e, result))
        ADVISE(e, "Check it with --sanitize, which finds an index out of bounds or a bad pointer "
                  "at the line where it is first used.");
}

static bool fails_on_a_small_board(const check_result *result)
{
    bool fails = false;
    for (verdict v = VERDICT_OK; v < VERDICT_COUNT; v++)
        fails |= failure_is_small(&result->failures[v]);
    return fails;
}

static void advise_on_size(explanation *e, const check_result *result)
{
    const failure *f = e->failure;
    const int rows = pivot_board_rows(f->fault.board), cols = pivot_board_cols(f->fault.board);
    if (e->verdict == VERDICT_TIMEOUT && contestant_is_judged(result->who) &&
        result->from.kind == SOURCE_CORPUS && rows > JUDGE_MAX_SIDE / 2 &&
        result->growth.largest > LARGEST_BOARD_SHOWN)
        ADVISE(e, "This board may be harder than the judge's, so the judge may accept it.");
    if (!f->shrink_tried || failure_is_small(f))
        return;
    ADVISE(e, "The smallest %s that was found is %dx%d, with %d walls.",
           fails_on_a_small_board(result) ? "board with this verdict" : "failing board", rows, cols,
           pivot_board_walls(f->fault.board));
    if (rows == cols && f->right_up_to > 0 && !fails_on_a_small_board(result))
        ADVISE(e, "It was right on the smaller boards that were tried last, up to %dx%d.",
               f->right_up_to, f->right_up_to);
}

static void add_diagnosis(explanation *e, const diagnosis *d)
{
    char *rest = diagnosis_text(d);
    e->diagnosis = strsep(&rest, "\n");
    for (const char *paragraph; (paragraph = strsep(&rest, "\n"));)
        string_list_add(&e->advice, paragraph);
}

static void explain_failure(explanations *all, const check_result *result, verdict v)
{
    const failure *f = &result->failures[v];
    explanation *e = add(all, f->fault.board ? where(f) : NULL);
    e->failure = f;
    e->verdict = v;
    e->is_worst = v == check_verdict(result);
    e->is_shown = failure_is_small(f) && (e->is_worst || verdict_is_bug(v));
    for (const explanation *earlier = all->items; earlier < e; earlier++)
        e->is_shown &= !earlier->is_shown;
    if (!f->fault.board) {
        const char *cause = v == VERDICT_BUILD_ERROR ? result->who->build_cause : NULL;
        e->cause = cause ? text_copy(cause) : NULL;
        e->messages = text_copy(check_detail(result, v) + (cause ? strlen(cause) + 1 : 0));
        return;
    }
    e->cause = fault_cause(&f->fault);
    if (e->is_worst)
        add_diagnosis(e, result->diagnosis);
    if (e->is_worst && check_always_fails(result) && result->boards > 1)
        ADVISE(e, "It gave no answer on any of the %s boards that were tried.",
               with_commas(result->boards).text);
    if (f->flaky)
        ADVISE(e, "The same board gave another result when it was tried again, so the result "
                  "depends on something other than the board.");
    if (result->hash_seed)
        ADVISE(e,
               "It fails with Python's hash seed %u, and not with 0. Python takes a new seed in "
               "every run, and the seed decides the order of a set of strings.",
               result->hash_seed);
    if (e->is_worst && verdict_is_bug(v) && result->who->hint &&
        !diagnosis_names_cause(result->diagnosis))
        ADVISE(e, "%s", result->who->hint);
    advise_on_memory(e, result);
    advise_on_size(e, result);
}

/* Only what was measured. A curve through very short times says nothing about a board that then
 * did not finish. */
static void explain_growth(explanation *e, const growth *g, bool projects)
{
    const bool stops_suddenly = g->stuck_at > 0 && g->largest_ns < g->stuck_after * 1e9 / 100;
    if (g->largest > 0 && !stops_suddenly) {
        ADVISE(e,
               "On open boards from %dx%d to %dx%d its time grows with exponent %.1f, and reaches "
               "%s. A breadth-first search that visits each pose once has exponent 2.",
               g->smallest, g->smallest, g->largest, g->largest, g->exponent,
               duration(g->largest_ns).text);
        if (projects && g->exponent <= STEEPEST_POWER)
            ADVISE(e, "Projected time at 100x100: %s.", duration(g->projected_ns).text);
        else if (projects)
            ADVISE(e, "At this rate it would not finish 100x100.");
    } else if (g->largest > 0) {
        ADVISE(e, "It solved the open %dx%d board in %s.", g->largest, g->largest,
               duration(g->largest_ns).text);
    }
    if (g->stuck_at > 0)
        ADVISE(e, "It did not finish the open %dx%d board in %g s.", g->stuck_at, g->stuck_at,
               g->stuck_after);
}

static void add_remarks(explanations *all, const check_result *result)
{
    const bool is_ok = check_verdict(result) == VERDICT_OK;
    explanation *e;
    if (result->who->remarks.count > 0) {
        e = add(all, text_copy("was run like this"));
        string_list_extend(&e->advice, &result->who->remarks);
    }
    if (result->not_repeatable && is_ok) {
        e = add(all, text_copy("fails when it is called many times in one process"));
        ADVISE(e, "The judge does not do that, so it is no fault. Each board got a fresh state, "
                  "which is slower, so fewer fresh boards were tried.");
    }
    const failure *slowest = is_ok && result->slowest.fault.board ? &result->slowest : NULL;
    if (slowest || (result->skipped && is_ok) || result->growth.largest ||
        result->growth.stuck_at) {
        e = add(all, text_copy(result->slow || slowest ? "is slow on some boards"
                                                       : "takes a long time per board"));
        AUTO_FREE char *board = slowest ? where(slowest) : NULL;
        if (slowest)
            ADVISE(e, "Its slowest time was %s, %s. That is %.0f%% of the time limit.",
                   duration(slowest->fault.outcome.ns).text, board, 100 * result->slowest_share);
        explain_growth(e, &result->growth,
                       !slowest || pivot_board_rows(slowest->fault.board) < JUDGE_MAX_SIDE);
        if (result->without_collector && is_ok)
            ADVISE(e,
                   "To save time, the garbage collector was off for %s boards, each of which then "
                   "took under a seventh of the limit.",
                   with_commas(result->without_collector).text);
        if (result->skipped && is_ok)
            ADVISE(e, "%s boards of the corpus were skipped to save time; --all tries them too.",
                   with_commas(result->skipped).text);
    }
    if (result->partly_sanitized && is_ok) {
        e = add(all, text_copy("was checked partly without the sanitizers"));
        ADVISE(e, "With them, some boards took too much time or memory. That is no fault.");
    }
}

explanations check_explain(const check_result *result)
{
    explanations all = {0};
    for (verdict v = VERDICT_COUNT - 1; v > VERDICT_OK; v--)
        if (check_found(result, v))
            explain_failure(&all, result, v);
    add_remarks(&all, result);
    return all;
}

void explanations_free(explanations *all)
{
    for (size_t i = 0; i < all->count; i++) {
        explanation *e = &all->items[i];
        free(e->heading);
        free(e->cause);
        free(e->diagnosis);
        free(e->messages);
        string_list_free(&e->advice);
    }
    free(all->items);
    *all = (explanations){0};
}

char *check_route_text(const pivot_path *path)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    for (size_t i = 0; i < path->length; i++)
        fprintf(out, "%s(%d,%d,%c)", i ? " " : "", path->poses[i].row, path->poses[i].col,
                path->poses[i].vertical ? 'v' : 'h');
    fclose(out);
    return text;
}

char *check_output_caption(const explanation *e, const printed_stream *stream)
{
    const printed *both = &e->failure->printed;
    const bool is_output = stream == &both->output;
    if (!stream->text || (!*stream->text && (!is_output || *both->errors.text)))
        return NULL;
    char when[64] = "";
    if (e->failure->printed_elsewhere)
        strcpy(when, ", in a second run that had another result");
    else if (e->verdict == VERDICT_TIMEOUT)
        strcpy(when, ", in a second run that was stopped early");
    if (!*stream->text)
        return text_format("It printed nothing on this board%s.", when);
    return text_format("%s standard %s on this board%s:", stream->is_cut ? "The end of its" : "Its",
                       is_output ? "output" : "error", when);
}

char *check_board_literal(const contestant *who, const pivot_board *board)
{
    const language *in = who->kind == CONTESTANT_SOLUTION ? who->language : NULL;
    AUTO_FREE char *literal = board_text(board, in                           ? in->literal
                                                : contestant_is_command(who) ? PIVOT_FORMAT_SPACED
                                                                             : PIVOT_FORMAT_JSON);
    for (size_t end = strlen(literal); end > 0 && isspace((unsigned char)literal[end - 1]);)
        literal[--end] = '\0';
    if (!in)
        return STEAL(literal);
    for (size_t i = 0; i < COUNT_OF(in->replacements) && in->replacements[i][0]; i++)
        text_replace(&literal, in->replacements[i][0], in->replacements[i][1]);
    AUTO_FREE char *start =
        text_format(in->declaration, pivot_board_rows(board), pivot_board_cols(board));
    return text_format("%s%s%s", start, literal, in->closing);
}
