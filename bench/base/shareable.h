/* Text for what is made to be shared: pages, Markdown, JUnit and run.json. It must not name the
 * user's folders, or hold a secret from the environment. */
#ifndef BENCH_BASE_SHAREABLE_H
#define BENCH_BASE_SHAREABLE_H

#include "base/text.h"

/* Changes an allocated string. In its paths, the working folder becomes `.`, the home folder `~`
 * and our scratch folder `(temporary)`. The lines in which a JVM repeats its settings are dropped.
 */
void make_shareable(char **text);

/* The same for a name that may be only the end of `path`, and so may begin inside the home
 * folder's own name. For the caller to free. */
char *shareable_tail(const char *path, const char *tail);

/* As quote_shell, with "$PWD" and "$HOME" in the place of those folders. */
void quote_shareable_word(FILE *out, const char *word);

/* Appends the flags that match `patterns`, an extended pattern of fnmatch, once their paths are
 * shareable. One `...` stands for all the others. Returns whether there were none. */
bool shareable_flags(string_list *kept, const string_list *flags, const char *patterns);

#endif
