/* The lists that options take. */
#ifndef BENCH_BOARDS_LISTS_H
#define BENCH_BOARDS_LISTS_H

#include "base/text.h"

#include <pivot/generator.h>

typedef struct {
    int rows, cols;
} board_size;

/* All zero is empty. The caller frees `items`. */
typedef struct {
    board_size *items;
    size_t count;
} size_list;

typedef struct {
    pivot_workload *items;
    size_t count;
    string_list ranged_families; /* those that were given a range of densities */
} workload_list;

void workload_list_free(workload_list *list);

/* Does nothing if the list has it already. */
void workload_list_add(workload_list *list, pivot_workload workload);

/* Appends a comma list of N, RxC or A..B:STEP (the step defaults to 1), repeats included. */
bool size_list_parse(size_list *list, const char *text, pivot_error *error);

/* Drops every size that an earlier one equals. */
void size_list_drop_repeats(size_list *list);

/* Appends a comma list of workloads, in which `standard` stands for the standard ones.
 * FAMILY:A..B:STEP is the densities from A up to B. A workload that is already in the list is not
 * added again. */
bool workload_list_parse(workload_list *list, const char *text, pivot_error *error);

#endif
