/* Whatever can be checked and timed: a built-in solver, a source file or a command. */
#ifndef BENCH_SESSION_CONTESTANT_H
#define BENCH_SESSION_CONTESTANT_H

#include "base/text.h"
#include "process/trace.h"
#include "session/language.h"
#include "session/outcome.h"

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

/* What is needed to build a C or C++ file again in another way. */
typedef struct {
    const language *language; /* of its first file */
    source_file file;
    redirection redirect;
    uint64_t stamp, first_hash;
} kept_source;

typedef struct contestant {
    char *spec;  /* a word that gives this one contestant again (roster/form.h) */
    char *label; /* short, and unique in its roster */
    contestant_kind kind;
    const language *language; /* of a file, if that is known; otherwise NULL */

    /* What it is built from. */
    char *path;              /* of its first file, absolute; otherwise NULL */
    string_list other_files; /* the absolute paths of its other source files */
    bool is_excerpt;         /* its text is a code block of its file, with the other lines empty */
    char *chosen_compiler;   /* 'COMMAND FLAGS'; NULL for the usual one */
    bool sanitize;
    bool describes_variables;   /* for a debugger; otherwise it gets only line tables */
    string_list build_commands; /* those of --build, which ran before */
    kept_source *kept;          /* NULL unless it was built from C or C++ source */

    /* The program. */
    string_list argv;        /* starts its runner; for cmd:, the command itself */
    string_list environment; /* NAME=VALUE, for its runner; overrides RUNNER_ENVIRONMENT */
    char *solver_name;       /* of a built-in */
    char *code_file;         /* with its machine code: its library, or the runner of a built-in */
    string_list link;        /* links that code again as a program, once -o is added */
    struct contestant *sanitized; /* its build under the sanitizers, if `sanitize` asks for one */

    /* If it did not build. */
    char *build_error; /* the compiler's messages, after a line with the cause if that is known */
    char *build_cause; /* that line; or NULL */
    bool is_given_up;  /* the build error says nothing about its code */

    /* What there is to say about the build. */
    string_list remarks; /* sentences on what was chosen, skipped or changed in order to run it */
    omissions left_out;  /* parts of its file */
    char *hint;          /* a sentence that may explain a failure; or NULL */
    char *compiler;      /* or its runtime: "NAME VERSION"; NULL if unknown */
    string_list flags;
    uint64_t source_hash;     /* of the file and its local headers or modules */
    string_list hashed_files; /* those in that hash after the first file */
    string_list used_files;   /* those, and the user's other files that the tools said they used */

    /* For a version from git; otherwise empty. */
    char *commit, *subject, *date;
    char *history;               /* for a member of a range: the name of its series */
    file_trace inputs;           /* all that it read, to be built and to solve some boards */
    char *trial_failure;         /* what went wrong, if anything, on those boards */
    string_list shared_packages; /* the working tree's folders of installed packages that it uses */
} contestant;

typedef struct {
    contestant *items;
    size_t count;
    omissions left_out; /* files of a folder, and the contestants' own under their labels */
} roster;

enum { SOURCE_LIMIT_MIB = 16 };

void roster_close(roster *r);

/* NULL if none has that label. */
const contestant *roster_find(const roster *r, const char *label);

/* Adds a contestant that is all zero, to a roster that may be all zero. */
contestant *roster_add(roster *r);

/* An unbuilt contestant with the same names and the same way of building. */
contestant contestant_like(const contestant *model);

/* Gives it a build error which says that the cause is not in its code. */
void contestant_give_up(contestant *c, const pivot_error *cause);

/* Adds a local header or module to the source hash. */
void contestant_hash_file(contestant *c, const char *path);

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
bool contestant_can_count_instructions(const contestant *c);
bool contestant_has_jit(const contestant *c); /* compiled while it runs, on other threads */

/* The vector path that it is given, where the processor offers this one: "scalar" for a built-in
 * that has no other, and "none" for a solution or a command. Only a built-in is known to take it.
 */
const char *contestant_vector_path(const contestant *c, const char *offered);
bool contestant_takes_vector_path(const contestant *c, const char *offered);

/* Python's hash seed decides the order of a set of strings. Unless the user has chosen one, a
 * solution must be right with any. */
#define HASH_SEED_VARIABLE "PYTHONHASHSEED"
bool hash_seed_is_chosen(void);

/* How one process of a contestant differs from a plain one. Each may be NULL. A list ends with
 * NULL. */
typedef struct {
    const char *const *wrapper; /* a program that starts it, such as valgrind */
    const char *const *runtime_flags;
    const char *code_file;          /* in the place of its own */
    const char *const *environment; /* NAME=VALUE */
} launch_changes;

/* How to start a process. */
typedef struct {
    string_list argv, environment;
} launch;

/* It also tells a runtime what it must know of the limits. */
launch contestant_launch(const contestant *c, run_limits limits, launch_changes changes);
void launch_free(launch *l);
void contestant_add_heap_flag(const contestant *c, run_limits limits, string_list *argv);

/* It is itself the `sanitized` of another. */
static inline bool contestant_is_sanitized_build(const contestant *c)
{
    return c->sanitize && c->kept && !c->sanitized;
}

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

/* Fails, saying that a runtime cannot run our runner, with what the runtime printed. */
bool language_fail_runtime(const runtime *which, const process_result *ran, pivot_error *error);

/* Puts this line before its build error, in place of any other cause. Frees `cause`. */
void contestant_set_build_cause(contestant *c, char *cause);

#endif
