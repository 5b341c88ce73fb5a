/* Reading a commit out of the user's repository, without touching their files or their index. */
#ifndef GATE_CHECKOUT_H
#define GATE_CHECKOUT_H

#include <pivot/error.h>

/* Absolute paths, for checkout_free to free. */
typedef struct {
    char *top;    /* of the working tree */
    char *commit; /* its full hash */
    char *copy;   /* a scratch folder with the commit's files */
} checkout;

/* `inside` is any folder of the repository. It is to be freed even if this fails. */
bool checkout_open(checkout *c, const char *inside, const char *ref, pivot_error *error);
void checkout_free(checkout *c);

#endif
