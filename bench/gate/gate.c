#include "gate/gate.h"

#include "support/process.h"
#include "timing/pools.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void gate_add_pair(gate *g, const char *name, const contestant *old, const contestant *new)
{
    g->pairs = grow(g->pairs, g->pair_count, sizeof *g->pairs);
    g->pairs[g->pair_count++] = (gate_pair){.name = text_copy(name), .sides = {old, new}};
}

void gate_fault(gate_pair *pair, int side, const outcome *failed, int expected, const char *where)
{
    if (pair->faults[side] != VERDICT_OK)
        return;
    pair->faults[side] = failed->verdict;
    pair->fault_words[side] =
        failed->verdict == VERDICT_BUILD_ERROR ? text_copy(failed->detail)
        : failed->answered
            ? text_format("on %s: expected %d, got %lld%s%s", where, expected, failed->answer,
                          *failed->detail ? "; " : "", failed->detail)
            : text_format("on %s: %s", where, failed->detail);
}

void gate_case_fault(gate_case *c, int side, const outcome *failed)
{
    char *where = text_format("board %zu of %s at %dx%d", failed->board + 1, c->at->workload,
                              c->at->rows, c->at->cols);
    gate_fault(c->pair, side, failed, c->pool->answers[failed->board], where);
    free(where);
}

bool gate_pair_is_sound(const gate_pair *pair)
{
    return pair->sides[OLD] && pair->sides[NEW] && pair->faults[OLD] == VERDICT_OK &&
           pair->faults[NEW] == VERDICT_OK;
}

bool gate_pair_fails(const gate *g, const gate_pair *pair)
{
    return pair->faults[NEW] != VERDICT_OK || (!g->base && pair->faults[OLD] != VERDICT_OK);
}

static bool pair_the_two(gate *g, const string_list *specs, pivot_error *error)
{
    if (!roster_open(&g->rosters[NEW], specs->items, SIDES, g->progress, error))
        return false;
    const contestant *two = g->rosters[NEW].items;
    if ((two[OLD].kind == CONTESTANT_COMMAND) != (two[NEW].kind == CONTESTANT_COMMAND))
        return pivot_fail(error, "a cmd: is timed as a whole process, so it can only be compared "
                                 "with another cmd:");
    char *name = text_format("%s -> %s", two[OLD].label, two[NEW].label);
    gate_add_pair(g, name, &two[OLD], &two[NEW]);
    free(name);
    return true;
}

static bool is_owed(const gate *g, const gate_pair *pair, const board_set *pool)
{
    const bool judged =
        contestant_is_judged(pair->sides[OLD]) || contestant_is_judged(pair->sides[NEW]);
    for (size_t i = 0; judged && !g->boards->boards_path && i < pool->count; i++)
        if (!is_judge_board(pool->boards[i], pool->answers[i]))
            return false;
    return true;
}

static bool list_cases(gate *g, pivot_error *error)
{
    for (gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++) {
        for (size_t i = 0; gate_pair_is_sound(pair) && i < g->pools.record.case_count; i++) {
            const run_case *at = &g->pools.record.cases[i];
            if (!is_owed(g, pair, &g->pools.pools[i]))
                return pivot_fail(error,
                                  "the judge would not give %s at %dx%d to %s (it gives square, "
                                  "solvable boards, %d to %d a side); --boards passes any",
                                  at->workload, at->rows, at->cols, pair->name, JUDGE_MIN_SIDE,
                                  JUDGE_MAX_SIDE);
            g->cases = grow(g->cases, g->case_count, sizeof *g->cases);
            g->cases[g->case_count++] =
                (gate_case){.pair = pair, .at = at, .pool = &g->pools.pools[i]};
        }
    }
    for (size_t i = 0; i < g->case_count; i++)
        g->cases[i].decision = (sequence){
            .threshold = g->threshold, .cases = g->case_count, .ratio = {0, NAN, INFINITY}};
    return true;
}

static bool can_be_counted(const gate *g, pivot_error *error)
{
    for (const gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++)
        for (int side = 0; side < SIDES; side++)
            if (pair->sides[side] && !contestant_can_count_instructions(pair->sides[side]))
                return pivot_fail(error,
                                  "--instructions counts built-ins and C or C++ files, "
                                  "and %s is neither",
                                  pair->sides[side]->label);
    return true;
}

bool gate_run(gate *g, const string_list *specs, pivot_error *error)
{
    g->pools = (trial){.request = g->boards};
    return (!g->instructions || process_require("valgrind", "valgrind", error)) &&
           pools_make(&g->pools, error) &&
           (g->base ? gate_pair_with_base(g, specs, error) : pair_the_two(g, specs, error)) &&
           (!g->instructions || can_be_counted(g, error)) && list_cases(g, error) &&
           gate_verify(g, error) && (g->instructions ? gate_count(g, error) : gate_time(g, error));
}

gate_outcome gate_outcome_of(const gate *g)
{
    size_t compared = 0, undecided = 0;
    for (size_t i = 0; i < g->pair_count; i++)
        if (gate_pair_fails(g, &g->pairs[i]))
            return GATE_FAILED;
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        if (!gate_pair_is_sound(c->pair))
            continue;
        if (c->decision.verdict == CHANGE_SLOWER)
            return GATE_FAILED;
        compared++;
        undecided += c->decision.verdict == CHANGE_UNDECIDED;
    }
    return compared == 0 || undecided > 0 ? GATE_UNDECIDED : GATE_PASSED;
}

void gate_free(gate *g)
{
    for (size_t i = 0; i < g->case_count; i++)
        free(g->cases[i].decision.samples);
    for (size_t i = 0; i < g->pair_count; i++) {
        free(g->pairs[i].name);
        free(g->pairs[i].fault_words[OLD]);
        free(g->pairs[i].fault_words[NEW]);
    }
    for (size_t i = 0; i < g->pools.record.case_count; i++)
        board_set_free(&g->pools.pools[i]);
    free(g->pools.pools);
    record_free(&g->pools.record);
    free(g->cases);
    free(g->pairs);
    roster_close(&g->rosters[OLD]);
    roster_close(&g->rosters[NEW]);
    string_list_free(&g->notes);
}
