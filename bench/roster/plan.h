/* The contestants that a command line names, before they are built. Only roster.c, which turns one
 * word into jobs, and comparison.c, which does that for two sides, use this. */
#ifndef BENCH_ROSTER_PLAN_H
#define BENCH_ROSTER_PLAN_H

#include "base/progress.h"
#include "git/checkout.h"
#include "git/renames.h"
#include "roster/folder.h"
#include "roster/form.h"
#include "roster/roster.h"

#include <time.h>

/* One contestant to build, or for a range the model of its versions. */
typedef struct {
    const form *named;
    const checkout *commit; /* NULL for the working tree */
    string_list files;      /* as named; in a commit, from the top of its tree */
    contestant who;
    roster *into;
    bool failed;
    pivot_error error;
} job;

typedef struct {
    const build_request *how;
    const progress *to;
    roster *into; /* of the jobs that are added next */
    form *forms;
    size_t form_count;
    checkout **commits; /* each is copied once, however many words name it */
    size_t commit_count;
    job *jobs;
    size_t job_count;
    string_list notes;          /* that were given */
    project_build built;        /* of the working tree */
    struct timespec built_from; /* by the clock that stamps files */
} plan;

/* Reads the words into forms, and runs --build in the working tree if one needs that. The plan is
 * to be freed even if this fails. */
bool plan_read(plan *p, const string_list *words, pivot_error *error);
void plan_free(plan *p);

/* Whether --build wrote this file of the working tree just now. */
bool plan_has_made(const plan *p, const char *path);

/* The copy of a commit of the repository that has this path, after --build has run there; or NULL.
 * The plan owns it. */
checkout *plan_commit(plan *p, const char *path, const char *revision, pivot_error *error);

/* The same by its full hash. Messages call it `revision`. */
checkout *plan_commit_of(plan *p, const repository *r, const char *revision, const char *hash,
                         pivot_error *error);

/* Each adds jobs. `commit` may be NULL. The contestant that is returned lasts until the next job.
 */
contestant *plan_add_solver(plan *p, const form *f, const checkout *commit, const char *label);
void plan_add_files(plan *p, const form *f, const checkout *commit, const string_list *files,
                    const char *label);

/* Tells the user, unless that was done before. Takes the text over. */
void plan_note(plan *p, char *note);

/* Tells what a folder's scan skipped. `label` goes before each path. */
void plan_add_skipped(plan *p, const folder_contents *found, const char *label);

/* The name that a file of the working tree has in the commit, for the caller to free; or NULL. */
char *plan_old_name(const checkout *commit, const renames *found, const char *path);

/* Builds the jobs on all cores, and moves their contestants into their rosters. */
bool plan_build(plan *p, pivot_error *error);

/* Then makes a roster's labels safe to share and unique, and gathers what its contestants left out.
 */
void roster_finish(roster *r);

#endif
