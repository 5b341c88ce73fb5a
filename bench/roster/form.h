/* The forms that a CONTESTANT may take on the command line (docs/contestants.md). */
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

/* The word for these files, in a revision that may be NULL. For the caller to free. */
char *form_word(const string_list *names, const char *revision);

/* The word for a record that others may read: an absolute path becomes one from the working folder,
 * or failing that the file's name. For the caller to free. */
char *form_without_absolute_paths(const char *word);

#endif
