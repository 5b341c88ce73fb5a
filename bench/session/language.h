/* What the harness knows about a language. The languages themselves are in toolchains/. */
#ifndef BENCH_SESSION_LANGUAGE_H
#define BENCH_SESSION_LANGUAGE_H

#include "process/redirect.h"

#include <pivot/text.h>

struct contestant;

typedef struct {
    const char *path; /* absolute */
    const char *text;
    size_t size;
    const redirection *redirect; /* NULL, except for a file of another commit */
} source_file;

/* A program that runs or compiles a language's files. */
typedef struct {
    const char *program, *least_version;
    const char *const *settings; /* the variables from which it takes some; ends with NULL */
    bool greets_before_loading;  /* so a runner that ends without a first line is not at fault */
} runtime;

typedef struct language {
    const char *name;
    const char *extensions; /* each between spaces */

    /* How a board is pasted into this language: `declaration`, the board in `literal`, `closing`.
     * The declaration is a format, given the rows and the columns. In the literal, each
     * `replacements[i][0]` then becomes `replacements[i][1]`. */
    const char *declaration, *closing;
    pivot_format literal;
    const char *replacements[3][2];

    /* What it can do. contestant.h has a predicate for each. */
    bool machine_code, can_count_instructions, has_jit, has_hash_seed;
    const char *without_collector; /* NAME=VALUE that turns off its collector of cycles; or NULL */

    const runtime *runtime; /* NULL for machine code */

    /* A runtime with a heap limit of its own is given most of ours, by this format with the MiB,
     * so that it collects its garbage in time. */
    const char *heap_flag;

    /* For the runtime while memory is measured, so that little garbage counts. Ends with NULL. */
    const char *const *memory_flags;

    /* The flags that bear on speed and can hold no secret, as an extended pattern of fnmatch. No
     * others are recorded. */
    const char *speed_flags;

    /* Sets the contestant's argv or its build_error, what it was built with, and its kind if that
     * is not a solution. A failure of the machine or of the toolchain is an error. Several
     * threads may call it at once. */
    bool (*prepare)(struct contestant *c, const source_file *file, pivot_error *error);
} language;

#endif
