/* Whatever can be checked and timed: a built-in solver, a source file or a command. */
#ifndef CONTESTANTS_CONTESTANT_H
#define CONTESTANTS_CONTESTANT_H

#include "contestants/verdict.h"
#include "support/memory.h"
#include "support/progress.h"

#include <pivot/solver.h>

typedef enum {
    CONTESTANT_BUILT_IN,
    CONTESTANT_PLUGIN,   /* a C file that exports a solver descriptor */
    CONTESTANT_SOLUTION, /* a file in the judge's form */
    CONTESTANT_COMMAND,  /* cmd:, which can only be run whole */
} contestant_kind;

typedef struct {
    char *spec;  /* as the user named it; naming it so again gives the same contestant */
    char *label; /* short, and unique in its roster */
    contestant_kind kind;
    const struct language *language; /* of a source file; otherwise NULL */
    words argv;                      /* starts its runner; for cmd:, the command itself */
    char *build_error;               /* the compiler's words, if it did not build */

    /* For machine code: the command, without -o, that links argv[linked_argument] again. */
    words link;
    size_t linked_argument;
} contestant;

typedef struct {
    contestant *items;
    size_t count;
} roster;

/* Resolves each spec, and builds the source files. With no spec it holds the built-ins, leaving the
 * oracle out. A file that does not compile is still a contestant, with a build error; an unknown
 * name, an unreadable file or a missing toolchain is an error. The janitor must be running. */
bool roster_open(roster *r, char *const *specs, size_t count, const progress *to,
                 pivot_error *error);
void roster_close(roster *r);

/* Each adds one contestant, to a roster that may be all zero: a solver of any build's runner, or a
 * file under a label of the caller's choosing. */
void roster_add_built_in(roster *r, const char *name, const char *runner);
bool roster_add_file(roster *r, const char *path, const char *label, pivot_error *error);

/* The built-ins' names, for pivot_suggest. */
const char *solver_name_at(size_t index);

/* Whether it is a built-in, or a C or C++ file. */
bool contestant_is_native(const contestant *c);

/* Appends the contestant's argv, with what its runtime must be told of the limits. */
void contestant_command(const contestant *c, limits bounds, words *argv);

/* Solutions and commands are owed only the judge's boards: square, 5 to 100, solvable. */
bool contestant_is_judged(const contestant *c);
bool judge_could_give(const pivot_board *board, int answer);
enum { JUDGE_MIN_SIDE = 5, JUDGE_MAX_SIDE = 100 };

#endif
