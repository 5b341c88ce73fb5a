/* A check's results as tables and as JUnit XML. */
#include "cli/check_output.h"

#include "output/junit.h"
#include "output/table.h"
#include "output/units.h"

#include <stdlib.h>

void check_write_table(FILE *out, const check_result *results, size_t count, bool colour)
{
    table *t = table_new();
    table_column(t, TABLE_LEFT, "");
    table_column(t, TABLE_LEFT, "");
    table_column(t, TABLE_RIGHT, "");
    table_column(t, TABLE_LEFT, "");
    for (const check_result *r = results; r < results + count; r++) {
        const verdict worst = check_verdict(r);
        char others[96] = "";
        for (int v = (int)worst - 1, used = 0; v > VERDICT_OK; v--)
            if (check_found(r, v))
                used += snprintf(others + used, sizeof others - used, "%s%s", used ? ", " : "also ",
                                 verdict_name(v));
        if (r->skipped && worst == VERDICT_OK)
            snprintf(others, sizeof others, "%s skipped", with_commas(r->skipped).text);
        table_cell(t, TONE_STRONG, "%s", r->who->label);
        table_cell(t, worst == VERDICT_OK ? TONE_GOOD : TONE_BAD, "%s", verdict_name(worst));
        table_cell(t, TONE_PLAIN, "%s board%s", with_commas(r->boards).text,
                   r->boards == 1 ? "" : "s");
        if (r->fresh_boards)
            table_cell(t, TONE_PLAIN, "(%s fresh)%s%s", with_commas(r->fresh_boards).text,
                       *others ? "  " : "", others);
        else
            table_cell(t, TONE_PLAIN, "%s", others);
    }
    table_print(t, out, colour);
    table_free(t);
}

const char *check_detail(const check_result *result, verdict v)
{
    const bool unbuilt = v == VERDICT_BUILD_ERROR && result->who->build_error;
    return unbuilt ? result->who->build_error : result->failures[v].fault.outcome.detail;
}

void check_write_answer_counts(FILE *out, const board_source *from, const answer_counts *counts,
                               bool colour)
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

void check_write_junit(FILE *out, const check_result *results, size_t count)
{
    junit_case *cases = allocate(count, sizeof *cases);
    string_list texts = {0};
    for (size_t i = 0; i < count; i++) {
        char *text;
        size_t size;
        FILE *details = text_stream(&text, &size);
        check_write_table(details, &results[i], 1, false);
        check_write_failures(details, &results[i], false);
        fclose(details);
        string_list_take(&texts, text);
        const verdict worst = check_verdict(&results[i]);
        cases[i] = (junit_case){.name = results[i].who->label,
                                .state = worst == VERDICT_OK ? JUNIT_PASSED : JUNIT_FAILED,
                                .message = verdict_name(worst),
                                .details = text,
                                .seconds = results[i].seconds};
    }
    junit_write(out, "pivot check", cases, count);
    string_list_free(&texts);
    free(cases);
}
