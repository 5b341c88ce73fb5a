/* What a gate has found so far: its pairs' faults, and its outcome. */
#include "commands/gate/gate.h"

#include <stdlib.h>

void gate_fault(gate_pair *pair, int side, const fault *f, const char *where, fault_place place)
{
    if (pair->faults[side] != VERDICT_OK) {
        free(place.rows);
        return;
    }
    pair->fault_places[side] = place;
    pair->faults[side] = f->outcome.verdict;
    pair->fault_sentences[side] =
        fault_sentence(f, side == NEW ? "The new side" : "The old side", where);
}

void gate_case_fault(gate_case *c, int side, const fault *f, const case_boards *boards)
{
    AUTO_FREE char *where = case_boards_locate(boards, f->outcome.board);
    gate_fault(c->pair, side, f, where, (fault_place){.at = c->at});
}

void gate_case_free(gate_case *c)
{
    decision_free(&c->decision);
    if (c->why)
        difference_free(c->why);
    free(c->why);
    for (int side = 0; side < SIDES; side++)
        free(c->times[side].items);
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

bool gate_pair_is_in_doubt(const gate_pair *pair)
{
    return pair->sides[OLD] && pair->sides[NEW] && pair->sides[OLD]->is_given_up;
}

bool gate_memory_is_in_doubt(const gate *g, const gate_case *c)
{
    return g->memory_threshold >= 0 && c->memory_change == MEMORY_UNKNOWN;
}

static bool is_worse(const gate_case *c, const gate_case *other)
{
    const bool slower = c->decision.verdict == CHANGE_SLOWER;
    if (slower != (other->decision.verdict == CHANGE_SLOWER))
        return slower;
    return slower ? c->ratio.middle > other->ratio.middle
                  : c->memory[NEW] - c->memory[OLD] > other->memory[NEW] - other->memory[OLD];
}

gate_case *gate_worst_case(const gate *g, const gate_pair *pair)
{
    gate_case *worst = NULL;
    for (gate_case *c = g->cases; c < g->cases + g->case_count; c++)
        if ((!pair || c->pair == pair) && gate_pair_is_sound(c->pair) &&
            (c->decision.verdict == CHANGE_SLOWER || c->memory_change == MEMORY_TOO_MUCH) &&
            (!worst || is_worse(c, worst)))
            worst = c;
    return worst;
}

gate_outcome gate_outcome_of(const gate *g)
{
    size_t compared = 0, undecided = 0;
    for (size_t i = 0; i < g->pair_count; i++) {
        if (gate_pair_fails(g, &g->pairs[i]))
            return GATE_FAILED;
        undecided += gate_pair_is_in_doubt(&g->pairs[i]);
    }
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        if (!gate_pair_is_sound(c->pair))
            continue;
        compared++;
        undecided += c->decision.verdict == CHANGE_UNDECIDED || gate_memory_is_in_doubt(g, c);
    }
    undecided += g->versions.may_miss_a_rename || g->versions.missed_build_file;
    return gate_worst_case(g, NULL)         ? GATE_FAILED
           : compared == 0 || undecided > 0 ? GATE_UNDECIDED
                                            : GATE_PASSED;
}
