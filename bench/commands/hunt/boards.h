/* What the two hunts share: the generated boards that they start from, and the ways to change one.
 */
#ifndef BENCH_COMMANDS_HUNT_BOARDS_H
#define BENCH_COMMANDS_HUNT_BOARDS_H

#include "base/rng.h"
#include "commands/hunt/hunt.h"

/* All zero is empty. It owns its boards. */
typedef struct {
    candidate *items;
    size_t count;
} candidate_list;

/* Takes the board over. */
void candidate_list_add(candidate_list *list, candidate one);
void candidate_list_free(candidate_list *list);

candidate candidate_copy(const candidate *original);

/* Up to `each` different boards of every family in the registry that has this size, a family that
 * takes a density at several. Past `deadline` (by clock_seconds) no more are begun, but the list
 * always has the open board and, where the size allows, one of `longest`. */
candidate_list starts_make(const hunt_plan *plan, int each, bool unsolvable, double deadline);

/* Tells how near a hunt is to its nearer bound. `began` is by clock_seconds. */
void hunt_progress(const hunt_plan *plan, double began, uint64_t steps, const char *doing);

/* One run of simulated annealing towards a longer answer. */
typedef struct {
    uint64_t steps;
    double hot, cold; /* in moves: at temperature T, a loss of T moves is taken one time in e */
    double deadline;  /* by clock_seconds */
} anneal_plan;

/* Replaces a solvable board by the longest met on the way, and returns the steps taken. */
uint64_t anneal(candidate *subject, anneal_plan plan, rng *random);

/* Rewrites a rectangle, of anything from one cell to the whole board: clears it, fills it, flips
 * some of it, or copies it from elsewhere on the board or from a donor of the same size.
 * The start and goal cells stay as they are, but the board may lose its last route. */
void edit_board(pivot_board *board, const candidate_list *donors, rng *random);

#endif
