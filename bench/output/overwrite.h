/* Keeps a command's output from replacing one of its inputs, or any program's source. */
#ifndef OUTPUT_OVERWRITE_H
#define OUTPUT_OVERWRITE_H

#include "support/memory.h"

#include <pivot/error.h>

/* What a command reads, as the user named it. Any of it may be missing. */
typedef struct {
    const string_list *contestants;
    const char *const *board_files; /* ends with NULL; `-` is standard input */
} command_inputs;

/* Fails if writing to `path` would change an input (under any name), a source file or a program.
 * `path` may be NULL. The message names `option`, and shows its right use by `example`, such as
 * "--junit report.xml". */
bool overwrite_check(const char *path, const command_inputs *inputs, const char *option,
                     const char *example, pivot_error *error);

#endif
