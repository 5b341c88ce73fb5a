/* Whatever can be checked and timed: a built-in solver, a source file or a command. */
#ifndef BENCH_SESSION_CONTESTANT_H
#define BENCH_SESSION_CONTESTANT_H

#include "base/progress.h"
#include "base/text.h"
#include "process/trace.h"
#include "session/verdict.h"

#include <pivot/solver.h>

typedef enum {
    CONTESTANT_BUILT_IN,
    CONTESTANT_PLUGIN,   /* a C file that exports a solver descriptor */
    CONTESTANT_SOLUTION, /* a file in the judge's form */
    CONTESTANT_COMMAND,  /* cmd:, which can only be run as a whole process */
} contestant_kind;

/* What looks like a solution and is not run. All zero is empty. */
typedef struct {
    string_list names, reasons;
} omissions;

void omissions_add(omissions *list, const char *name, const char *reason);
void omissions_free(omissions *list);

typedef struct {
    char *spec;  /* a word that gives this one contestant again (roster/form.h) */
    char *label; /* short, and unique in its roster */
    contestant_kind kind;
    const struct language *language; /* of a file, if that is known; otherwise NULL */
    char *path;                      /* of its first file, absolute; otherwise NULL */
    string_list argv;                /* starts its runner; for cmd:, the command itself */
    string_list environment;         /* NAME=VALUE, for its runner; overrides RUNNER_ENVIRONMENT */
    char *build_error;               /* the compiler's messages, if it did not build */
    bool is_given_up;                /* the build error says nothing about its code */

    string_list remarks; /* sentences on what was chosen, skipped or changed in order to run it */
    omissions left_out;  /* parts of its file */
    char *hint;          /* a sentence that may explain a failure; or NULL */

    /* For machine code: the command, without -o, that links argv[linked_argument] again. */
    string_list link;
    size_t linked_argument;

    /* How to build a C or C++ file. */
    bool sanitize;
    bool is_excerpt;         /* its text is a code block of its file, with the other lines empty */
    string_list other_files; /* the absolute paths of its other source files */
    char *chosen_compiler;   /* 'COMMAND FLAGS'; NULL for the usual one */

    /* What a source file was built with. */
    char *compiler; /* or its runtime: "NAME VERSION"; NULL if unknown */
    string_list flags;
    uint64_t source_hash;     /* of the file and its local headers or modules */
    string_list hashed_files; /* for C and C++: those in that hash after the first file */
    file_trace inputs;
    struct native_variants *variants; /* see native_variant.h */

    /* For a version from git; otherwise NULL. */
    char *commit, *subject, *date;
    char *history;               /* for a member of a range: the name of its series */
    char *trial_failure;         /* what went wrong, if anything, while it was traced */
    string_list shared_packages; /* the working tree's folders of installed packages that it uses */
} contestant;

typedef struct {
    contestant *items;
    size_t count;
    omissions left_out; /* files of a folder, and the contestants' own under their labels */
} roster;

enum { SOURCE_LIMIT_MIB = 16 };

/* How C and C++ files are built. All zero is the usual way. */
typedef struct {
    string_list compilers; /* 'COMMAND FLAGS': a file is one contestant for each */
    bool sanitize;
} build_request;

/* Builds the contestants that the words name (roster/form.h). With no word it holds the
 * built-ins, leaving the oracle out. A file that does not compile is still a contestant, with a
 * build error. An unknown name, an unreadable file or a missing toolchain is an error, except in a
 * folder or a range, where it is that contestant's build error. The supervisor must be running.
 * `how` may be NULL. */
bool roster_open(roster *r, char *const *specs, size_t count, const build_request *how,
                 const progress *to, pivot_error *error);

/* The same where each word must be one contestant: it refuses a folder and a range. */
bool roster_open_each(roster *r, char *const *specs, size_t count, const build_request *how,
                      const progress *to, pivot_error *error);
void roster_close(roster *r);

/* NULL if none has that label. */
const contestant *roster_find(const roster *r, const char *label);

/* Adds a contestant that is all zero, to a roster that may be all zero. */
contestant *roster_add(roster *r);

/* An unbuilt contestant with the same names and the same way of building. */
contestant contestant_like(const contestant *model);

/* Gives it a build error which says that the cause is not in its code. */
void contestant_give_up(contestant *c, const pivot_error *cause);

void contestant_remark(contestant *c, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Each appends sentences, with the labels in them, that the list does not have yet. */
void roster_add_remarks(const roster *r, string_list *notes);
void roster_add_left_out(const roster *r, string_list *notes);

void contestant_free(contestant *c); /* and leaves it all zero */

/* The built-ins' names, for pivot_suggest. */
const char *solver_name_at(size_t index);

/* What its language can do. */
bool contestant_is_machine_code(const contestant *c); /* no runtime: fast, and on one thread */
bool contestant_can_relink(const contestant *c);      /* with another code layout */
bool contestant_can_count_instructions(const contestant *c);
bool contestant_has_jit(const contestant *c); /* compiled while it runs, on other threads */

/* Python's hash seed decides the order of a set of strings. Unless the user has chosen one, a
 * solution must be right with any. */
#define HASH_SEED_VARIABLE "PYTHONHASHSEED"
bool hash_seed_is_chosen(void);

/* Appends the contestant's argv, with what its runtime must be told of the limits. */
void contestant_command(const contestant *c, run_limits limits, string_list *argv);
void contestant_add_heap_flag(const contestant *c, run_limits limits, string_list *argv);

/* A cmd: has no runner, so it can only be timed as a whole process. */
static inline bool contestant_is_command(const contestant *c)
{
    return c->kind == CONTESTANT_COMMAND;
}

/* Solutions and commands follow the judge's rules: they get only boards that the judge could give
 * (square, 5 to 100, solvable), and need to survive only one call per process. */
bool contestant_is_judged(const contestant *c);
bool is_judge_board(const pivot_board *board, int answer);
#define JUDGE_BOARDS "the judge's boards, which are square, from 5x5 to 100x100, and all solvable"

/* Whether it must be able to solve this board. */
static inline bool contestant_accepts(const contestant *c, const pivot_board *board, int answer)
{
    return !contestant_is_judged(c) || is_judge_board(board, answer);
}

#endif
