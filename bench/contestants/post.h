/* The solution in a Markdown post: the last code block that defines one. */
#ifndef CONTESTANTS_POST_H
#define CONTESTANTS_POST_H

#include "contestants/language.h"

#define POST_EXTENSIONS " .md .markdown "

/* Returns the block's code for the caller to free, with an empty line for each line before it, so
 * that the line numbers are the post's. NULL, with the reason, if there is no such block or its
 * language is none of ours. */
char *post_solution(const char *markdown, const language **in, pivot_error *error);

#endif
