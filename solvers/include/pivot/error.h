/* How libpivot reports failure: a function returns false or NULL and fills in a sentence. */
#ifndef PIVOT_ERROR_H
#define PIVOT_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pivot_error {
    char message[1024]; /* for a person: what happened, where, and what would work */
} pivot_error;

/* Formats the message and returns false. `error` may be NULL, here and wherever one is taken.
 * The old message may be among the arguments, to put context in front of it. */
bool pivot_fail(pivot_error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds "Did you mean ...?" to the message if `mistyped` is close to one of the names, and returns
 * false. `name_at` gives them from index 0 on, and then NULL. */
bool pivot_suggest(pivot_error *error, const char *mistyped, const char *(*name_at)(size_t index));

#ifdef __cplusplus
}
#endif
#endif
