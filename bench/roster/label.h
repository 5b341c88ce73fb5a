/* The names under which contestants are shown. */
#ifndef BENCH_ROSTER_LABEL_H
#define BENCH_ROSTER_LABEL_H

#include "roster/form.h"

/* The label of a form among all the forms of a command, without its revision. A file has as much of
 * its path as tells it from the others. For a folder it is what goes before each path in it, and
 * may be empty. For the caller to free. */
char *label_of_form(const form *f, const form *all, size_t count);

/* Adds #2, #3 and so on to a name that is already among `taken`, and adds the result there. */
void label_make_unique(char **name, string_list *taken);

#endif
