/* Each X of a command line as X@REVISION and as X. Both sides go through the roster's plan. Only
 * here may a word name something that one side lacks. */
#ifndef BENCH_ROSTER_COMPARISON_H
#define BENCH_ROSTER_COMPARISON_H

#include "base/progress.h"
#include "boards/cases.h"
#include "git/renames.h"
#include "session/contestant.h"

/* The two versions of a contestant have the same label. */
typedef struct {
    roster sides[SIDES];
    char *base;              /* what messages call the old side */
    char commit[16];         /* the start of its hash */
    char *missed_build_file; /* one that leaves the comparison in doubt; or NULL */
    string_list notes;
    bool may_miss_a_rename; /* a contestant on one side only may be on the other, under another name
                             */
} comparison;

/* The old side is the merge base of the revision and the working tree. With no words, it holds the
 * built-in solvers. These are built from the working tree too. The old side is traced on the first
 * board of each case. It is to be freed even if this fails. */
bool comparison_open(comparison *c, const string_list *words, const char *revision,
                     const string_list *build_commands, const case_list *cases, run_limits limits,
                     const progress *to, pivot_error *error);
void comparison_free(comparison *c);

#endif
