/* A part of a run: some of its contestants, workloads and sizes. */
#ifndef BENCH_RUN_CHOICE_H
#define BENCH_RUN_CHOICE_H

#include "run/record.h"

/* An empty list stands for all. */
typedef struct {
    string_list labels, workloads;
    size_list sizes;
} run_choice;

/* Each appends to the choice from a comma list. They fail if something is in none of the runs, and
 * then name what is. The name of a history stands for its versions. */
bool choice_add_labels(run_choice *choice, const char *text, const run_record *runs, size_t count,
                       pivot_error *error);
bool choice_add_workloads(run_choice *choice, const char *text, const run_record *runs,
                          size_t count, pivot_error *error);
bool choice_add_sizes(run_choice *choice, const char *text, const run_record *runs, size_t count,
                      pivot_error *error);

void run_choice_free(run_choice *choice);

/* A copy of the chosen part, with a note if that is not all. It may have no contestant or no case.
 */
run_record choice_apply(const run_choice *choice, const run_record *run);

#endif
