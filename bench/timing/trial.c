/* Opening a trial, and keeping its record of failures. */
#include "timing/trial.h"

#include "contestants/language.h"
#include "support/quote.h"
#include "timing/pools.h"

#include <stdlib.h>
#include <string.h>

enum { SPELT_OUT_CELLS = 150 };

/* A command can only be run whole, and a mode that was asked for is never swapped. */
static bool choose_mode(trial *t, pivot_error *error)
{
    t->record.mode = t->request->mode_asked ? t->request->mode : MODE_WARM;
    for (size_t who = 0; who < t->field->count; who++) {
        const contestant *c = &t->field->items[who];
        if (c->kind != CONTESTANT_COMMAND || t->record.mode == MODE_PROCESS)
            continue;
        if (t->request->mode_asked)
            return pivot_fail(error,
                              "%s is a command, so only `pivot bench --mode process` can "
                              "time it",
                              c->label);
        t->record.mode = MODE_PROCESS;
        trial_note(t, text_format("Everyone is timed in process mode, because %s is a command.",
                                  c->label));
    }
    return true;
}

bool trial_open(trial *t, const trial_request *request, const roster *field, const progress *to,
                pivot_error *error)
{
    *t = (trial){.request = request, .field = field, .progress = to};
    t->sessions = allocate(field->count, sizeof *t->sessions);
    for (size_t who = 0; who < field->count; who++) {
        string_list_add(&t->record.contestants, field->items[who].label);
        t->sessions[who] = session_open(&field->items[who], request->limits);
    }
    if (!choose_mode(t, error) || !pools_make(t, error))
        return false;
    t->batches = allocate(t->record.case_count * field->count, sizeof *t->batches);
    return true;
}

void trial_close(trial *t)
{
    for (size_t who = 0; who < t->field->count; who++)
        session_close(t->sessions[who]);
    for (size_t c = 0; c < t->record.case_count; c++)
        board_set_free(&t->pools[c]);
    free(t->sessions);
    free(t->pools);
    free(t->batches);
    record_free(&t->record);
}

char *trial_name(const trial *t, size_t c, size_t who)
{
    const run_case *at = &t->record.cases[c];
    char *name =
        text_format("%s/%s/%dx%d", t->field->items[who].label, at->workload, at->rows, at->cols);
    char *printable = quoted(quote_line, name);
    free(name);
    return printable;
}

double trial_settling_seconds(const trial_request *request, const contestant *c)
{
    if (!contestant_has_jit(c))
        return 0;
    return request->quick ? 0.6 : 1.5;
}

void trial_progress(const trial *t, double fraction, const char *verb, size_t c)
{
    const run_case *at = &t->record.cases[c];
    char doing[256];
    snprintf(doing, sizeof doing, "%s %s %dx%d", verb, at->workload, at->rows, at->cols);
    progress_step(t->progress, fraction, doing);
}

void trial_note(trial *t, char *sentence)
{
    progress_note(t->progress, sentence);
    string_list_take(&t->record.notes, sentence);
}

static void spell_out(FILE *out, const pivot_board *board)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    if (rows * cols > SPELT_OUT_CELLS)
        return;
    for (int row = 0; row < rows; row++) {
        fputs(row ? "/" : " (", out);
        for (int col = 0; col < cols; col++)
            fputc(pivot_board_is_wall(board, row, col) ? '1' : '0', out);
    }
    fputc(')', out);
}

void trial_finding(trial *t, size_t who, const outcome *result, const board_set *pool,
                   const char *where)
{
    char *sentence;
    size_t size;
    FILE *out = text_stream(&sentence, &size);
    fprintf(out, "%s: %s", t->field->items[who].label, verdict_name(result->verdict));
    if (pool)
        fprintf(out, " on %s", where);
    if (pool && result->board < pool->count) {
        spell_out(out, pool->boards[result->board]);
        if (result->answered && result->answer != pool->answers[result->board])
            fprintf(out, ": expected %d, got %lld", pool->answers[result->board], result->answer);
    }
    if (*result->detail)
        fprintf(out, ": %s", result->detail);
    fclose(out);
    string_list_take(&t->record.findings, sentence);
}

void trial_refuse(trial *t, size_t who, verdict why)
{
    for (size_t c = 0; c < t->record.case_count; c++) {
        trial_figure(t, c, who)->verdict = why;
        trial_figure(t, c, who)->skipped = false;
    }
}

void trial_fail(trial *t, size_t c, size_t who, const outcome *result)
{
    const run_case *cases = t->record.cases;
    char *where = text_format("%s at %dx%d", cases[c].workload, cases[c].rows, cases[c].cols);
    trial_finding(t, who, result, &t->pools[c], where);
    free(where);
    if (verdict_disqualifies(result->verdict)) {
        trial_refuse(t, who, result->verdict);
        return;
    }
    trial_figure(t, c, who)->verdict = result->verdict;
    for (size_t later = c + 1, end = record_workload_end(&t->record, c); later < end; later++)
        if (cases[later].rows >= cases[c].rows && cases[later].cols >= cases[c].cols &&
            figure_is_ok(trial_figure(t, later, who)))
            trial_figure(t, later, who)->skipped = true;
}
