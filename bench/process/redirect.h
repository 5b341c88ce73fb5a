/* Building and running with a copy of a folder in the place of the folder itself. */
#ifndef BENCH_PROCESS_REDIRECT_H
#define BENCH_PROCESS_REDIRECT_H

#include "base/text.h"

typedef struct {
    char *tree, *copy;       /* absolute, without links */
    char *folder;            /* the working folder, from which relative paths lead into the copy */
    string_list environment; /* NAME=VALUE for each variable that named something in the tree */
} redirection;

/* Sets the environment from ours. The other fields must be set. */
void redirection_set_environment(redirection *r);
void redirection_free(redirection *r);

/* In the rest, `r` may be NULL for no redirection. */

/* One argument or variable, with each absolute path into the tree changed to lead into the copy.
 * For the caller to free. */
char *redirect_text(const redirection *r, const char *text);

/* Like getenv. */
const char *redirect_getenv(const redirection *r, const char *name);

#endif
