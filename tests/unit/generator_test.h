/* Shared by the generator's tests. */
#ifndef TESTS_GENERATOR_TEST_H
#define TESTS_GENERATOR_TEST_H

#include "unit.h"

#include <pivot/generator.h>
#include <pivot/solver.h>

#include <inttypes.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct recipe {
    const char *workload;
    int rows, cols;
    uint64_t seed, index;
} recipe;

/* Fails the test with the command that makes the board. */
static inline void expect(bool holds, recipe r, const char *claim)
{
    if (!holds)
        fail_msg("%s: pivot gen --family %s --size %dx%d --seed %" PRIu64 " --index %" PRIu64,
                 claim, r.workload, r.rows, r.cols, r.seed, r.index);
}

static inline pivot_workload workload_of(const char *text)
{
    pivot_workload workload;
    pivot_error error;
    if (!pivot_workload_parse(text, &workload, &error))
        fail_msg("%s", error.message);
    return workload;
}

static inline pivot_board *make(recipe r)
{
    pivot_error error;
    pivot_board *board =
        pivot_generate(workload_of(r.workload), r.rows, r.cols, r.seed, r.index, &error);
    expect(board != NULL, r, error.message);
    return board;
}

/* By the oracle, which the generator does not use. */
static inline int moves(const pivot_board *board)
{
    return pivot_solve(pivot_solver_find("reference"), board, NULL, NULL);
}

#endif
