/* The solution in a Markdown post: the last code block that defines one, among those under a
 * heading that names this puzzle if there are any.
 *
 * The fence gives the language; if it gives none, or `text`, the code does. An earlier block in
 * that language is run with it if it holds only imports, or defines a function or a class that
 * the solution calls and lacks. */
#ifndef BENCH_TOOLCHAINS_POST_H
#define BENCH_TOOLCHAINS_POST_H

#include "session/contestant.h"
#include "session/language.h"

#define POST_EXTENSIONS " .md .markdown "

/* NULL if there is no such block, or its language is none of ours. */
const language *post_language(const char *markdown);

/* Returns the block's code and that of the earlier blocks which it needs, for the caller to free.
 * Other lines are empty, so the line numbers are the post's. Sets the contestant's language, and
 * tells it what was chosen. NULL, with the reason, where post_language is. */
char *post_solution(contestant *c, const char *markdown, pivot_error *error);

#endif
