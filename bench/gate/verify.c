/* Answers come first: faster but wrong fails. */
#include "gate/gate.h"

#include "contestants/session.h"
#include "support/parallel.h"

#include <math.h>
#include <stdlib.h>

/* In seconds. The corpus is there for wrong answers: a contestant need not be fast on it. */
static const double CORPUS_LIMIT = 1, CORPUS_BUDGET = 4, TRYING = 0.05;

static void record_failure(gate_pair *pair, int side, const check_result *result)
{
    const failure *f = &result->failures[check_verdict(result)];
    if (!verdict_is_bug(check_verdict(result)))
        return;
    char *where =
        f->fault.board
            ? text_format("a %dx%d board of the corpus, which `pivot check` shows",
                          pivot_board_rows(f->fault.board), pivot_board_cols(f->fault.board))
            : text_copy("");
    gate_fault(pair, side, &f->fault.outcome, f->fault.expected, where);
    free(where);
}

/* Everyone on this side is checked in one pass, so that the corpus is made once. */
static bool check_side(gate *g, int side, pivot_error *error)
{
    roster field = {.items = allocate(g->pair_count, sizeof *field.items)};
    for (size_t i = 0; i < g->pair_count; i++)
        if (g->pairs[i].sides[side])
            field.items[field.count++] = *g->pairs[i].sides[side];
    check_plan plan = {.from = {.seed = g->boards->seed, .shards = 1},
                       .limits = g->boards->limits,
                       .budget = CORPUS_BUDGET,
                       .as_found = true,
                       .jobs = parallel_cores(),
                       .progress = g->progress};
    plan.limits.seconds = fmin(plan.limits.seconds, CORPUS_LIMIT);
    check_result *results = allocate(field.count, sizeof *results);
    const bool fine = check_run(&plan, &field, results, NULL, error);
    for (size_t i = 0, checked = 0; i < g->pair_count; i++) {
        if (g->pairs[i].sides[side]) {
            record_failure(&g->pairs[i], side, &results[checked]);
            check_result_free(&results[checked++]);
        }
    }
    free(results);
    free(field.items);
    return fine;
}

/* Learns what a board costs, and whether a process may solve more than one. */
static bool try_side(gate_case *c, int side, session *s, pivot_error *error)
{
    const contestant *who = c->pair->sides[side];
    outcome last;
    session_use(s, c->pool);
    if (!session_check(s, 0, 1, &last, error))
        return false;
    double ns = last.ns, solves = 1;
    c->pair->one_call |= who->kind == CONTESTANT_COMMAND;
    for (size_t i = 0; !c->pair->one_call && last.verdict == VERDICT_OK && i < 64; i++) {
        if (i > 1 && ns > TRYING * 1e9)
            break;
        if (!session_warm(s, i % c->pool->count, 1, 1, &last, error))
            return false;
        ns = i > 1 ? ns + last.ns : last.ns; /* the first calls are the slowest */
        solves = i > 1 ? solves + 1 : 1;
        if (last.verdict != VERDICT_OK && who->kind == CONTESTANT_SOLUTION) {
            session_restart(s);
            if (!session_check(s, last.board, 1, &last, error))
                return false;
            c->pair->one_call = last.verdict == VERDICT_OK;
            ns = last.ns, solves = 1;
        }
    }
    if (last.verdict != VERDICT_OK)
        gate_case_fault(c, side, &last);
    c->board_ns = fmax(c->board_ns, fmax(ns / solves, 1));
    return true;
}

static bool try_pair(gate *g, gate_pair *pair, pivot_error *error)
{
    bool fine = true;
    for (int side = NEW; side >= OLD && gate_pair_is_sound(pair); side--) {
        session *s = session_open(pair->sides[side], g->boards->limits);
        for (gate_case *c = g->cases; fine && c < g->cases + g->case_count; c++)
            if (c->pair == pair && gate_pair_is_sound(pair))
                fine = try_side(c, side, s, error);
        session_close(s);
    }
    if (gate_pair_is_sound(pair) && pair->one_call && pair->sides[NEW]->kind != CONTESTANT_COMMAND)
        string_list_take(&g->notes,
                         text_format("%s: a side fails when called again in one process, so "
                                     "each process solves one board.",
                                     pair->name));
    return fine;
}

bool gate_verify(gate *g, pivot_error *error)
{
    bool fine = check_side(g, NEW, error) && (g->base || check_side(g, OLD, error));
    for (size_t i = 0; fine && i < g->pair_count; i++)
        fine = try_pair(g, &g->pairs[i], error);
    return fine;
}
