/* Whether a solver's route agrees with its answer. The runner and the harness both ask. */
#ifndef BENCH_RUNNER_ROUTE_CHECK_H
#define BENCH_RUNNER_ROUTE_CHECK_H

#include <pivot/rules.h>

static inline bool route_is_right(const pivot_board *board, const pivot_path *path, int answer,
                                  pivot_error *flaw)
{
    if (answer < 0)
        return path->length == 0 || pivot_fail(flaw, "it found no route, yet returned one");
    if (path->length != (size_t)answer + 1)
        return pivot_fail(flaw,
                          "it answered %d, so its path should hold %zu poses, but it holds %zu",
                          answer, (size_t)answer + 1, path->length);
    return pivot_path_replay(board, path, flaw);
}

#endif
