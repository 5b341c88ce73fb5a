/* How libpivot reports failure: a function returns false or NULL and fills in a sentence. */
#ifndef PIVOT_ERROR_H
#define PIVOT_ERROR_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pivot_error {
    char message[1024]; /* for a person: what happened, where, and what would work */
} pivot_error;

/* Formats the message and returns false. `error` may be NULL, here and wherever one is taken.
 * The old message may be among the arguments, to put context in front of it. */
bool pivot_fail(pivot_error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

#ifdef __cplusplus
}
#endif
#endif
