/* The generated boards that a hunt starts from. */
#ifndef BENCH_COMMANDS_HUNT_STARTS_H
#define BENCH_COMMANDS_HUNT_STARTS_H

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

#endif
