/* The generated boards that a hunt sets out from. */
#ifndef HUNT_STARTS_H
#define HUNT_STARTS_H

#include "hunt/hunt.h"

/* All zero is empty. It owns its boards. */
typedef struct {
    specimen *items;
    size_t count;
} specimens;

/* Takes the board over. */
void specimens_add(specimens *list, specimen one);
void specimens_free(specimens *list);

specimen specimen_copy(const specimen *original);

/* Up to `each` different boards of every family in the registry that has this size, a family that
 * takes a density at several. Past `deadline` (by clock_seconds) no more are begun, but the list
 * always has the open board and, where the size allows, one of `longest`. */
specimens starts_make(const hunt_plan *plan, int each, bool unsolvable, double deadline);

#endif
