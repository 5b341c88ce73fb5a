/* The forms that a CONTESTANT may take on the command line (docs/contestants.md), and the labels
 * under which it is shown.
 *
 * Files in folders side by side keep the folder in their labels; with absolute paths that needs
 * two files of the same name, apart from the extension. A label that occurs twice gets #2. */
#ifndef BENCH_ROSTER_FORM_H
#define BENCH_ROSTER_FORM_H

#include "base/text.h"

#include <pivot/error.h>

typedef enum { FORM_BUILT_IN, FORM_COMMAND, FORM_FILES, FORM_FOLDER } form_kind;

/* [LABEL=]NAME[+NAME...][@REVISION[..LAST]] */
typedef struct {
    form_kind kind;
    char *label;       /* or NULL */
    string_list names; /* its files; or one solver, folder or cmd: */
    char *revision;    /* or NULL */
    char *last;        /* NULL unless it is a range */
} form;

/* Where a word can be read in several ways, the reading whose files exist wins. Whether a file or a
 * solver is missing is for the caller to say. It is to be freed even if this fails. */
bool form_parse(form *f, const char *word, pivot_error *error);
void form_free(form *f);

/* The word with each path as path_portable gives it, for the caller to free. */
char *form_without_absolute_paths(const char *word);

/* The label of a form among all the forms of a command, without its revision. A file has as much of
 * its path as tells it from the others. For a folder it is what goes before each path in it, and
 * may be empty. For the caller to free. */
char *label_of_form(const form *f, const form *all, size_t count);

/* Adds #2, #3 and so on to a name that is already among `taken`, and adds the result there. */
void label_make_unique(char **name, string_list *taken);

#endif
