#include <pivot/solver.h>

#include <string.h>

/* A line here puts a solver into every command and test. Its file defines pivot_solver_NAME. */
#define SOLVERS(X)   \
    X(reference)     \
    X(bfs)           \
    X(bitset)        \
    X(bidirectional) \
    X(zero_one)      \
    X(wavefront)     \
    X(sweep)         \
    X(window)        \
    X(jump)          \
    X(auto)

#define DECLARE(name) extern const pivot_solver pivot_solver_##name;
#define LIST(name) &pivot_solver_##name,

SOLVERS(DECLARE)
static const pivot_solver *const solvers[] = {SOLVERS(LIST)};

size_t pivot_solver_count(void)
{
    return sizeof solvers / sizeof *solvers;
}

const pivot_solver *pivot_solver_at(size_t index)
{
    return index < pivot_solver_count() ? solvers[index] : NULL;
}

const pivot_solver *pivot_solver_find(const char *name)
{
    for (size_t i = 0; i < pivot_solver_count(); i++)
        if (strcmp(solvers[i]->name, name) == 0)
            return solvers[i];
    return NULL;
}

const pivot_solver *pivot_solver_default(void)
{
    return &pivot_solver_auto;
}
