/* The commands. A line here adds one, whose file defines `int command_NAME(int, char **)`. */
#ifndef BENCH_COMMANDS_COMMANDS_H
#define BENCH_COMMANDS_COMMANDS_H

// clang-format off
#define COMMANDS(X) \
    X(solve, "print the least number of moves for each board") \
    X(gen, "generate seeded boards") \
    X(check, "check solvers and solutions against the reference") \
    X(bench, "time contestants, and plot the results") \
    X(profile, "show where a solver's instructions and cache misses go") \
    X(report, "redraw the plots and page of a stored run") \
    X(gate, "fail if new code is wrong, or slower than old code") \
    X(hunt, "search for the longest answer, or a contestant's slowest board") \
    X(list, "list the solvers, families or workloads")

// clang-format on

#define DECLARE_COMMAND(name, summary) int command_##name(int argc, char **argv);
COMMANDS(DECLARE_COMMAND)

#endif
