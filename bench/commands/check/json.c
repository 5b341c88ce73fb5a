/* A check's result as JSON. */
#include "base/memory.h"
#include "base/quote.h"
#include "commands/check/output.h"
#include "commands/check/sentences.h"
#include "explain/explain.h"

static json_t *board_json(const pivot_board *board)
{
    json_t *rows = json_array();
    for (int r = 0; r < pivot_board_rows(board); r++) {
        json_t *row = json_array();
        for (int c = 0; c < pivot_board_cols(board); c++)
            json_array_append_new(row, json_integer(pivot_board_is_wall(board, r, c)));
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *counterexample_json(const failure *f)
{
    const char *output = f->printed.output.text, *errors = f->printed.errors.text;
    return json_pack(
        "{s:o, s:i, s:o, s:s, s:o*, s:o*, s:o*, s:o*}", "board", board_json(f->fault.board),
        "expected", f->fault.expected, "got",
        f->fault.outcome.answered ? json_integer(f->fault.outcome.answer) : json_null(), "origin",
        f->origin, "file", f->file ? quoted_json(f->file) : NULL, "replay",
        f->file ? quoted_json(f->replay) : NULL, "stdout", output ? quoted_json(output) : NULL,
        "stderr", errors ? quoted_json(errors) : NULL);
}

static json_t *growth_json(const growth *g)
{
    return json_pack("{s:f, s:f, s:[i, i]}", "exponent", g->exponent, "projected_seconds",
                     g->projected_ns * 1e-9, "sides", g->smallest, g->largest);
}

static json_t *answer_counts_json(const answer_counts *counts)
{
    json_t *answers = json_object();
    for (size_t moves = 0; moves < COUNT_OF(counts->with_answer); moves++) {
        char key[24];
        snprintf(key, sizeof key, "%zu", moves);
        if (counts->with_answer[moves] > 0)
            json_object_set_new(answers, key, json_integer((json_int_t)counts->with_answer[moves]));
    }
    return json_pack("{s:I, s:I, s:o}", "boards", (json_int_t)counts->boards, "solvable",
                     (json_int_t)counts->solvable, "answers", answers);
}

json_t *check_json(const check_result *result, const answer_counts *counts)
{
    const verdict worst = check_verdict(result);
    const failure *f = &result->failures[worst];
    json_t *line = json_pack("{s:o, s:s, s:I}", "contestant", quoted_json(result->who->label),
                             "verdict", verdict_name(worst), "boards", (json_int_t)result->boards);
    if (f->fault.board)
        json_object_set_new(line, "counterexample", counterexample_json(f));
    if (worst != VERDICT_OK) {
        json_t *others = json_array();
        for (int v = (int)worst - 1; v > VERDICT_OK; v--)
            if (check_found(result, v))
                json_array_append_new(others, json_string(verdict_name(v)));
        json_object_set_new(line, "detail", quoted_json(check_detail(result, worst)));
        json_object_set_new(line, "also", others);
    }
    if (f->uninitialised)
        json_object_set_new(line, "uninitialised", json_true());
    diagnosis_add_json(result->diagnosis, line);
    const failure *slowest = &result->slowest;
    if (slowest->fault.board && worst == VERDICT_OK)
        json_object_set_new(line, "slowest",
                            json_pack("{s:f, s:s, s:o}", "seconds",
                                      slowest->fault.outcome.ns * 1e-9, "origin", slowest->origin,
                                      "board", board_json(slowest->fault.board)));
    if (result->growth.largest)
        json_object_set_new(line, "growth", growth_json(&result->growth));
    if (result->from.kind == SOURCE_CORPUS)
        json_object_set_new(line, "fresh_boards", json_integer((json_int_t)result->fresh_boards));
    if (result->not_repeatable)
        json_object_set_new(line, "repeatable", json_false());
    if (result->skipped && worst == VERDICT_OK)
        json_object_set_new(line, "skipped", json_integer((json_int_t)result->skipped));
    if (result->hash_seed)
        json_object_set_new(line, "hash_seed", json_integer(result->hash_seed));
    if (result->who->remarks.count > 0) {
        json_t *remarks = json_array();
        for (char **remark = result->who->remarks.items; *remark; remark++)
            json_array_append_new(remarks, quoted_json(*remark));
        json_object_set_new(line, "remarks", remarks);
    }
    if (counts)
        json_object_set_new(line, "census", answer_counts_json(counts));
    return line;
}
