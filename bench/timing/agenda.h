/* What pivot-gbench is to time, and the file in which `pivot bench` hands it a round.
 * The file is private to two programs of one build. */
#ifndef TIMING_AGENDA_H
#define TIMING_AGENDA_H

#include "timing/round.h"

typedef struct {
    board_set *pools; /* one per case */
    size_t pool_count;
    turn *turns;
    string_list names; /* one per turn */
} agenda;

bool agenda_write(const timing_round *r, const char *path, pivot_error *error);

/* The agenda is to be freed even if this fails. */
bool agenda_read(agenda *a, const char *path, size_t contestants, pivot_error *error);
void agenda_free(agenda *a);

/* A failure as Google Benchmark's error message, for the caller to free, and back again. */
char *failure_to_message(const outcome *failure);
bool failure_from_message(const char *message, outcome *failure);

#endif
