/* What a gate has found so far: its pairs' faults, and its outcome. */
#include "commands/gate/gate.h"

#include <stdlib.h>

void gate_fault(gate_pair *pair, int side, const fault *f, const char *where)
{
    if (pair->faults[side] != VERDICT_OK)
        return;
    pair->faults[side] = f->outcome.verdict;
    pair->fault_sentences[side] =
        fault_sentence(f, side == NEW ? "The new side" : "The old side", where);
}

void gate_case_fault(gate_case *c, int side, const fault *f, const case_boards *boards)
{
    AUTO_FREE char *where = case_boards_locate(boards, f->outcome.board);
    gate_fault(c->pair, side, f, where);
}

void gate_case_free(gate_case *c)
{
    decision_free(&c->decision);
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
        if (c->decision.verdict == CHANGE_SLOWER)
            return GATE_FAILED;
        compared++;
        undecided += c->decision.verdict == CHANGE_UNDECIDED;
    }
    return compared == 0 || undecided > 0 || g->versions.may_miss_a_rename ? GATE_UNDECIDED
                                                                           : GATE_PASSED;
}
