/* The account for a person. */
#include "check/account.h"

#include "support/junit.h"
#include "support/quote.h"
#include "support/table.h"
#include "support/units.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_DRAWN = 16 };

void account_summary(FILE *out, const check_result *results, size_t count, bool colour)
{
    table *t = table_new();
    table_column(t, TABLE_LEFT, "");
    table_column(t, TABLE_LEFT, "");
    table_column(t, TABLE_RIGHT, "");
    table_column(t, TABLE_LEFT, "");
    for (const check_result *r = results; r < results + count; r++) {
        const verdict gravest = check_verdict(r);
        char others[96] = "";
        for (int v = (int)gravest - 1, used = 0; v > VERDICT_OK; v--)
            if (r->findings[v].found)
                used += snprintf(others + used, sizeof others - used, "%s%s", used ? ", " : "also ",
                                 verdict_name(v));
        table_cell(t, TONE_STRONG, "%s", r->who->label);
        table_cell(t, gravest == VERDICT_OK ? TONE_GOOD : TONE_BAD, "%s", verdict_name(gravest));
        table_cell(t, TONE_PLAIN, "%s board%s", with_commas(r->boards).text,
                   r->boards == 1 ? "" : "s");
        table_cell(t, TONE_PLAIN, "%s", others);
    }
    table_print(t, out, colour);
    table_free(t);
}

static void print_indented(FILE *out, const char *text)
{
    words lines = words_split(text, '\n');
    for (size_t i = 0; *text && i < lines.count; i++) {
        fputs("  ", out);
        quote_lines(out, lines.items[i]);
        fputc('\n', out);
    }
    words_free(&lines);
}

static void account_finding(FILE *out, const check_result *result, verdict v, bool colour)
{
    const finding *f = &result->findings[v];
    fputc('\n', out);
    tone_print(out, TONE_STRONG, colour, result->who->label);
    fputs(": ", out);
    tone_print(out, TONE_BAD, colour, verdict_name(v));
    if (!f->board) {
        fputc('\n', out);
        print_indented(out,
                       result->who->build_error ? result->who->build_error : f->outcome.detail);
        return;
    }
    const int rows = pivot_board_rows(f->board), cols = pivot_board_cols(f->board);
    fprintf(out, " on a %dx%d board (%s)\n  expected %d", rows, cols, f->origin, f->expected);
    if (f->outcome.answered)
        fprintf(out, ", got %lld", f->outcome.answer);
    fputc('\n', out);
    print_indented(out, f->outcome.detail);
    if (rows <= LARGEST_DRAWN && cols <= LARGEST_DRAWN)
        pivot_board_draw(out, f->board, NULL);
}

void account_findings(FILE *out, const check_result *result, bool colour)
{
    for (verdict v = VERDICT_COUNT - 1; v > VERDICT_OK; v--)
        if (result->findings[v].found)
            account_finding(out, result, v, colour);
}

void account_census(FILE *out, const supply *from, const census *counts, bool colour)
{
    fprintf(out, "\n%dx%d boards with the start and the goal free%s: %s solvable of %s\n",
            from->size.rows, from->size.cols, from->shards > 1 ? ", in this shard" : "",
            with_commas(counts->solvable).text, with_commas(counts->boards).text);
    table *t = table_new();
    table_column(t, TABLE_RIGHT, "moves");
    table_column(t, TABLE_RIGHT, "boards");
    for (size_t moves = 0; moves < COUNT_OF(counts->with_answer); moves++) {
        if (counts->with_answer[moves] > 0) {
            table_cell(t, TONE_PLAIN, "%zu", moves);
            table_cell(t, TONE_PLAIN, "%s", with_commas(counts->with_answer[moves]).text);
        }
    }
    table_print(t, out, colour);
    table_free(t);
}

void account_junit(FILE *out, const check_result *results, size_t count)
{
    junit_case *cases = allocate(count, sizeof *cases);
    words accounts = {0};
    for (size_t i = 0; i < count; i++) {
        char *text;
        size_t size;
        FILE *account = text_stream(&text, &size);
        account_summary(account, &results[i], 1, false);
        account_findings(account, &results[i], false);
        fclose(account);
        words_take(&accounts, text);
        const verdict gravest = check_verdict(&results[i]);
        cases[i] = (junit_case){.name = results[i].who->label,
                                .state = gravest == VERDICT_OK ? JUNIT_PASSED : JUNIT_FAILED,
                                .message = verdict_name(gravest),
                                .details = text,
                                .seconds = results[i].seconds};
    }
    junit_write(out, "pivot check", cases, count);
    words_free(&accounts);
    free(cases);
}
