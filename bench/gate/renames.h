/* Which source file of the working tree is which one of the commit, under another name. */
#ifndef GATE_RENAMES_H
#define GATE_RENAMES_H

#include "contestants/checkout.h"

/* Paths from the top of the tree. In each pair of lists, the commit's comes first. */
typedef struct {
    string_list renamed[2];   /* of equal length: the old names and the new */
    string_list unmatched[2]; /* solutions that are only in the commit, and only in the tree */
} renames;

/* `named` are files that are known to be solutions. It is to be freed even if this fails. */
bool renames_find(renames *r, const checkout *c, const string_list *named, pivot_error *error);
void renames_free(renames *r);

#endif
