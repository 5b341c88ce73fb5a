/* Which source file of the working tree is which one of the commit, under another name. */
#ifndef BENCH_GIT_RENAMES_H
#define BENCH_GIT_RENAMES_H

#include "git/checkout.h"

enum { OLD, NEW, SIDES };

/* Paths from the top of the tree. In each pair of lists, the commit's comes first. */
typedef struct {
    string_list renamed[SIDES];   /* of equal length: the old names and the new */
    string_list unmatched[SIDES]; /* solutions that are only in the commit, and only in the tree */
} renames;

/* `named` are files that are known to be solutions. It is to be freed even if this fails. */
bool renames_find(renames *r, const checkout *c, const string_list *named, pivot_error *error);
void renames_free(renames *r);

/* The file's name on that side: another only if it was renamed. */
const char *renames_name_on(const renames *r, int side, const char *path);

#endif
