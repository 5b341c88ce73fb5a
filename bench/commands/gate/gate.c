#include "commands/gate/gate.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/shareable.h"
#include "measure/layout.h"
#include "roster/roster.h"

#include <math.h>
#include <stdlib.h>

static void add_pair(gate *g, const char *name, const contestant *old, const contestant *new)
{
    g->pairs = grow(g->pairs, g->pair_count, sizeof *g->pairs);
    g->pairs[g->pair_count++] = (gate_pair){.name = text_copy(name), .sides = {old, new}};
}

static bool pair_the_two(gate *g, const string_list *specs, pivot_error *error)
{
    if (!roster_open_each(&g->versions.sides[NEW], specs->items, SIDES, g->build, g->progress,
                          error))
        return false;
    const contestant *two = g->versions.sides[NEW].items;
    if (contestant_is_command(&two[OLD]) != contestant_is_command(&two[NEW]))
        return pivot_fail(error, "a cmd: is timed as a whole process, so it can only be compared "
                                 "with another cmd:");
    AUTO_FREE char *name = text_format("%s -> %s", two[OLD].label, two[NEW].label);
    add_pair(g, name, &two[OLD], &two[NEW]);
    return true;
}

static bool pair_with_base(gate *g, const string_list *specs, pivot_error *error)
{
    if (!comparison_open(&g->versions, specs, g->base, &g->build->commands, &g->board_cases,
                         g->method.limits, g->progress, error))
        return false;
    string_list_extend(&g->notes, &g->versions.notes);
    const roster *old = &g->versions.sides[OLD], *new = &g->versions.sides[NEW];
    for (const contestant *c = new->items; c < new->items + new->count; c++)
        add_pair(g, c->label, roster_find(old, c->label), c);
    for (const contestant *c = old->items; c < old->items + old->count; c++)
        if (!roster_find(new, c->label))
            add_pair(g, c->label, c, NULL);
    return true;
}

static bool add_cases(gate *g, gate_pair *pair, pivot_error *error)
{
    for (board_case *at = g->board_cases.items; at < g->board_cases.items + g->board_cases.count;
         at++) {
        for (int side = 0; side < SIDES && !case_is_from_file(at) && !g->any_board; side++)
            if (!contestant_accepts(pair->sides[side], at->boards.boards[0], at->boards.answers[0]))
                return pivot_fail(error,
                                  "%s cannot be timed on %s at %dx%d. It gets only " JUDGE_BOARDS
                                  ", unless you add --any-board",
                                  pair->sides[side]->label, at->name, at->size.rows, at->size.cols);
        g->cases = grow(g->cases, g->case_count, sizeof *g->cases);
        g->cases[g->case_count++] =
            (gate_case){.pair = pair, .at = at, .ratio = {0, NAN, INFINITY}};
    }
    return true;
}

static bool open_pairs(gate *g, pivot_error *error)
{
    for (gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++) {
        if (!gate_pair_is_sound(pair))
            continue;
        pair->method = (timing_method){.request = g->method, .layouts = g->layouts};
        for (int side = 0; side < SIDES; side++) {
            if (!method_admit(&pair->method, pair->sides[side], error))
                return false;
            pair->samplers[side] = sampler_open(&pair->method, pair->sides[side], error);
        }
        if (!add_cases(g, pair, error))
            return false;
    }
    return true;
}

static bool can_be_counted(const gate *g, pivot_error *error)
{
    for (const gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++)
        for (int side = 0; side < SIDES; side++)
            if (pair->sides[side] && !pair->sides[side]->build_error &&
                !contestant_can_count_instructions(pair->sides[side]))
                return pivot_fail(error,
                                  "--instructions counts built-ins and C or C++ files, "
                                  "and %s is neither",
                                  pair->sides[side]->label);
    return true;
}

bool gate_run(gate *g, const string_list *specs, pivot_error *error)
{
    const bool fine = (!g->instructions || process_require("valgrind", "valgrind", error)) &&
                      (g->layouts = layouts_open(error)) &&
                      case_list_make(&g->board_cases, g->boards, "100", error) &&
                      (g->base ? pair_with_base(g, specs, error) : pair_the_two(g, specs, error)) &&
                      (!g->instructions || can_be_counted(g, error)) && open_pairs(g, error) &&
                      gate_verify(g, error) && gate_estimate(g, error) &&
                      (g->instructions ? gate_count(g, error) : gate_time(g, error)) &&
                      gate_measure_memory(g, error) && gate_verify_base(g, error);
    if (fine)
        gate_explain(g);
    for (size_t i = 0; i < g->pair_count; i++)
        string_list_extend(&g->notes, &g->pairs[i].method.notes);
    for (int side = 0; side < SIDES; side++)
        roster_add_remarks(&g->versions.sides[side], &g->notes);
    roster_add_left_out(&g->versions.sides[NEW], &g->notes);
    for (size_t i = 0; i < g->notes.count; i++)
        make_shareable(&g->notes.items[i]);
    return fine && watched_files_unchanged(error);
}

void gate_free(gate *g)
{
    for (size_t i = 0; i < g->case_count; i++)
        gate_case_free(&g->cases[i]);
    for (gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++) {
        free(pair->name);
        string_list_free(&pair->method.notes);
        for (int side = 0; side < SIDES; side++) {
            free(pair->fault_sentences[side]);
            free(pair->fault_places[side].rows);
            sampler_close(pair->samplers[side]);
        }
    }
    case_list_free(&g->board_cases);
    layouts_close(g->layouts);
    free(g->cases);
    free(g->pairs);
    comparison_free(&g->versions);
    string_list_free(&g->notes);
}
