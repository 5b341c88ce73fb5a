#include "git/commit_build.h"

#include "base/memory.h"
#include "base/path.h"
#include "git/isolation.h"
#include "roster/form.h"
#include "toolchains/built_in.h"
#include "toolchains/source.h"

#include <pivot/text.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* The path from the working folder, which may be outside the tree. */
static char *path_from_here(const checkout *commit, const char *path)
{
    char *here = realpath(".", NULL), *whole = text_format("%s/%s", commit->redirect.tree, path);
    char *up = text_copy("");
    if (here && path_inside(here, commit->redirect.tree))
        while (!path_inside(whole, here) && strrchr(here, '/')) {
            *strrchr(here, '/') = '\0';
            char *further = text_format("../%s", up);
            free(up);
            up = further;
        }
    const char *inside = here ? path_inside(whole, here) : NULL;
    char *result = text_format("%s%s", up, inside ? inside : whole);
    free(up);
    free(whole);
    free(here);
    return result;
}

/* The spec has the hash, since a branch or HEAD moves on. */
static void set_commit(contestant *c, const checkout *commit, const string_list *names)
{
    char *hash = text_format("%.12s", commit->commit);
    free(c->spec);
    c->spec = form_word(names, hash);
    c->commit = text_copy(commit->commit);
    c->subject = text_copy(commit->subject);
    c->date = text_copy(commit->date);
    free(hash);
}

/* A fault on these boards is for the command's own checks to find. */
static bool trace_trial(contestant *c, const checkout *commit, pivot_error *error)
{
    enum { SECONDS = 2 };
    board_set small = {0};
    board_set_add(&small, needed(pivot_board_new(JUDGE_MIN_SIDE, JUDGE_MIN_SIDE, NULL)));
    outcome result = {0};
    const bool fine = commit->trial_count
                          ? isolation_trace_run(c, commit->trial_sets, commit->trial_count,
                                                commit->trial_limits, &c->inputs, &result, error)
                          : isolation_trace_run(c, (const board_set *[]){&small}, 1,
                                                (run_limits){SECONDS, DEFAULT_MEMORY_LIMIT},
                                                &c->inputs, &result, error);
    c->trial_failure = *result.detail ? text_copy(result.detail) : NULL;
    board_set_free(&small);
    return fine;
}

static bool check_isolation(contestant *c, const checkout *commit, pivot_error *error)
{
    if (c->build_error) /* the user knows the working tree's paths, and not the copy's */
        text_replace(&c->build_error, commit->redirect.copy, commit->redirect.tree);
    return (c->build_error || trace_trial(c, commit, error)) &&
           isolation_check(commit, c->spec, &c->inputs, &c->shared_packages, error);
}

bool version_build_files(contestant *c, const checkout *commit, const string_list *paths,
                         pivot_error *error)
{
    string_list names = {0}, copies = {0};
    for (size_t i = 0; i < paths->count; i++) {
        string_list_take(&names, path_from_here(commit, paths->items[i]));
        string_list_take(&copies, text_format("%s/%s", commit->redirect.copy, paths->items[i]));
    }
    set_commit(c, commit, &names);
    const bool fine =
        source_build(c, &copies, &commit->redirect, error) && check_isolation(c, commit, error);
    string_list_free(&copies);
    string_list_free(&names);
    return fine;
}

/* One runner serves all the solvers of a commit. Its build uses every core, so one goes at a time.
 */
static pthread_mutex_t runners_lock = PTHREAD_MUTEX_INITIALIZER;
static string_list runner_commits;
static built_runner *runners;

const built_runner *version_runner(const checkout *commit, pivot_error *error)
{
    const size_t place = string_list_find(&runner_commits, commit->commit);
    if (place < runner_commits.count)
        return &runners[place];
    runners = grow(runners, place, sizeof *runners);
    if (!built_runner_make(&runners[place], commit->redirect.copy, &commit->redirect, error)) {
        built_runner_free(&runners[place]);
        return NULL;
    }
    string_list_add(&runner_commits, commit->commit);
    return &runners[place];
}

bool version_build_solver(contestant *c, const checkout *commit, const char *name, bool *absent,
                          pivot_error *error)
{
    set_commit(c, commit, &(string_list){(char *[]){(char *)name, NULL}, 1});
    if ((*absent = !is_pivotbench_tree(commit->redirect.copy)))
        return pivot_fail(error,
                          "%s has no pivotbench in it, so it has no built-in solver %s. Name your "
                          "own solver by its file, as in my.c@%s",
                          commit->revision, name, commit->revision);
    pthread_mutex_lock(&runners_lock);
    const built_runner *runner = version_runner(commit, error);
    *absent = runner && runner->path && !string_list_has(&runner->solvers, name);
    const bool fine = runner && !*absent;
    if (*absent)
        pivot_fail(error, "there is no solver '%s' in %s", name, commit->revision);
    else if (fine && runner->path)
        built_in_use(c, name, runner->path, &commit->redirect);
    else if (fine)
        c->build_error = text_copy(runner->build_error);
    if (fine) {
        string_list_extend(&c->inputs.read, &runner->inputs.read);
        c->inputs.incomplete = runner->inputs.incomplete;
    }
    pthread_mutex_unlock(&runners_lock);
    return fine && check_isolation(c, commit, error);
}
