/* Finds boards for the mutants that lack them. Nothing depends on the clock, so a run repeats. */
#include "candidates.h"

#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "boards/corpus/corpus.h"
#include "mutants/mutant.h"
#include "mutants/puzzle.h"

#include <stdlib.h>

enum { SMALL_TRIES = 60000, IMPROVE_STEPS = 400 };

static bool lacks_boards(const candidate_list *list, size_t i)
{
    return needs_boards(&list->mutants->items[i]) && list->boards[i] < WANTED_BOARDS;
}

/* The corpus's own sources, from small to large, for the mutants that are known to be wrong. */
static bool try_sources(candidate_list *list, pivot_error *error)
{
    static const struct {
        int side, boards;
    } pools[] = {{5, 1500}, {7, 3000}, {10, 3000}, {16, 3000}, {24, 200},
                 {33, 80},  {48, 40},  {65, 40},   {100, 260}};
    static const char *const sources[] = {
        "winding",  "longest", "fan",  "flooded",      "braided",    "edges",     "scatter:0.30",
        "corridor", "winding", "open", "uniform:0.10", "two-routes", "two-routes"};
    for (size_t pool = 0; pool < COUNT_OF(pools); pool++)
        for (int number = 0; number < pools[pool].boards; number++) {
            const int side = pools[pool].side;
            char line[64];
            snprintf(line, sizeof line, "%s %d %d",
                     side > SMALL_SIDE ? sources[number % COUNT_OF(sources)] : "winding", side,
                     number);
            puzzle board = {0};
            for (size_t i = 0; i < list->mutants->count; i++) {
                if (list->mutants->items[i].unproven || !lacks_boards(list, i))
                    continue;
                if (!board.side && !puzzle_from_line(&board, line, error))
                    return false;
                if (mutant_caught(&list->mutants->items[i], &board)) {
                    candidates_add(list, &board, line);
                    break;
                }
            }
        }
    return true;
}

/* A fresh board or an edited candidate, in turn. */
static bool draw_small(const candidate_list *list, int number, puzzle *out, rng *random)
{
    if (number % 2 && list->count) {
        const candidate *old = &list->items[rng_below(random, (int)list->count)];
        return old->side <= SMALL_SIDE && puzzle_from_line(out, old->line, NULL) &&
               puzzle_edit(out, random) && puzzle_edit(out, random);
    }
    pivot_board *board = needed(corpus_small_board(random->seed, (uint64_t)number, NULL, NULL));
    const bool made = puzzle_from(out, board);
    pivot_board_free(board);
    return made;
}

/* A board that shows a fault in one order is edited until it shows it in as many as it can. Such a
 * board is the most likely to show it in an order that was not tried. */
static void add_for_all_orders(candidate_list *list, size_t first, puzzle board, rng *random)
{
    target targets[CHOSEN_ORDERS];
    for (size_t i = 0; i < CHOSEN_ORDERS; i++)
        targets[i] =
            (target){&list->mutants->items[first + i], lacks_boards(list, first + i) ? 100 : 1};
    puzzle_improve(&board, targets, CHOSEN_ORDERS, 0, IMPROVE_STEPS, random);
    candidates_add(list, &board, NULL);
}

/* Each board is tried on one order of each fault that depends on the order of moves. */
static void try_small_boards(candidate_list *list)
{
    const mutant_list *mutants = list->mutants;
    rng random = rng_new(list->count, 0); /* so that another run tries other boards */
    size_t start = 0;
    while (start < mutants->count && !mutants->items[start].unproven)
        start++;
    for (int number = 0; number < SMALL_TRIES; number++) {
        puzzle board = {0};
        if (!draw_small(list, number, &board, &random))
            continue;
        const size_t order = (size_t)rng_below(&random, CHOSEN_ORDERS);
        for (size_t first = start; first < mutants->count; first += CHOSEN_ORDERS) {
            const mutant *fault = &mutants->items[first + order];
            if (lacks_boards(list, first + order) && (!fault->of_scale || board.side > 11) &&
                mutant_caught(fault, &board))
                add_for_all_orders(list, first, board, &random);
        }
    }
}

bool find_boards(candidate_list *list, const char *folder, pivot_error *error)
{
    if (!try_sources(list, error))
        return false;
    try_small_boards(list);
    for (size_t i = 0; i < list->mutants->count; i++)
        if (!list->mutants->items[i].unproven && lacks_boards(list, i))
            printf("%d boards for: %s\n", list->boards[i], list->mutants->items[i].name);
    size_t *all = allocate(list->count, sizeof *all);
    for (size_t i = 0; i < list->count; i++)
        all[i] = i;
    const bool written = candidates_write(list, all, list->count, folder, "tail.txt", error);
    free(all);
    return written;
}
