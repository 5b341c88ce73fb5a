/* Why a case is slower: both sides are profiled on it, after the verdict. */
#include "base/memory.h"
#include "commands/gate/gate.h"

#include <math.h>
#include <stdlib.h>

/* In nanoseconds of ordinary solving, which callgrind makes about a hundred times as long. */
static const double BUDGET = 40e6, LONGEST_BOARD = 300e6;

/* False if no cost grew by enough to account for a good part of the change. */
static bool find_cause(const gate *g, gate_case *c)
{
    const costs *total = c->why->total;
    double before = 0;
    c->cause = COST_INSTRUCTIONS;
    for (cost_kind kind = 0; !g->instructions && kind < COST_COUNT; kind++) {
        before += cost_weights[kind] * total[OLD].of[kind];
        if (cost_weights[kind] * cost_gain(total, kind) >
            cost_weights[c->cause] * cost_gain(total, c->cause))
            c->cause = kind;
    }
    return cost_weights[c->cause] * cost_gain(total, c->cause) >
           before * (c->ratio.middle - 1) / 20;
}

static bool profile_case_of(const gate *g, gate_case *c, pivot_error *error)
{
    const board_spread spread = board_times_spread(&c->times[NEW]);
    const bool is_one_board = c->decision.by_rare_boards;
    const double each = is_one_board ? spread.max_ns : c->estimates[NEW].solve_ns;
    if (each > LONGEST_BOARD)
        return pivot_fail(error, "a board takes too long to profile it here. Try `pivot profile "
                                 "OLD NEW` on a smaller size");
    const size_t all = case_is_from_file(c->at)                 ? c->at->boards.count
                       : mode_is_one_call(c->pair->method.mode) ? PROFILE_BOARDS / 4
                                                                : PROFILE_BOARDS;
    const size_t count = is_one_board ? 1 : g->instructions ? all : stats_count(BUDGET / each, all);
    AUTO_FREE uint64_t *indexes = allocate(count, sizeof *indexes);
    for (size_t i = 0; i < count; i++)
        indexes[i] = is_one_board ? spread.slowest : case_index_of(c->at, 0, i * all / count);
    profile_request request = {
        .method = g->method, .boards = count, .only = c->at, .indexes = indexes};
    request.method.mode = c->pair->method.mode;
    request.method.mode_asked = true;
    if (!difference_run(c->why, &request, c->pair->sides, g->progress, error))
        return false;
    for (int side = 0; side < SIDES; side++)
        if (c->why->sides[side].finding)
            return pivot_fail(error, "%s", c->why->sides[side].finding);
    if (c->why->functions.count == 0)
        return pivot_fail(error, "it fails when it is called again in one process");
    return find_cause(g, c) ||
           pivot_fail(error,
                      "its instructions, cache misses and mispredictions hardly grew. The time may "
                      "go to the kernel, to waiting, to slow instructions or to a few boards");
}

static void explain(gate *g, gate_case *c)
{
    pivot_error error;
    c->why = allocate(1, sizeof *c->why);
    if (process_require("valgrind", "valgrind", &error) && profile_case_of(g, c, &error)) {
        difference_sort(c->why, c->cause);
        if (c->why->sides[OLD].lines.count == 0 || c->why->sides[NEW].lines.count == 0)
            string_list_take(&g->notes,
                             text_format("%s: build it with -g to see the lines that gained most.",
                                         c->pair->name));
        return;
    }
    difference_free(c->why);
    free(STEAL(c->why));
    string_list_take(&g->notes,
                     text_format("%s: the functions that made it slower are not named: %s.",
                                 c->pair->name, error.message));
}

void gate_explain(gate *g)
{
    for (const gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++) {
        gate_case *worst = gate_worst_case(g, pair);
        if (worst && worst->decision.verdict == CHANGE_SLOWER &&
            contestant_can_count_instructions(pair->sides[OLD]) &&
            contestant_can_count_instructions(pair->sides[NEW]))
            explain(g, worst);
    }
}
