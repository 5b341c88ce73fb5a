#include "git/commit_build.h"

#include "base/memory.h"
#include "git/isolation.h"
#include "session/session.h"
#include "toolchains/built_in.h"
#include "toolchains/source.h"

#include <pivot/text.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* The spec has the hash, since a branch or HEAD moves on. */
static void set_commit(contestant *c, const checkout *commit, const string_list *names)
{
    AUTO_FREE char *word = string_list_join(names, "+");
    free(c->spec);
    c->spec = text_format("%s@%.12s", word, commit->commit);
    c->commit = text_copy(commit->commit);
    c->subject = text_copy(commit->subject);
    c->date = text_copy(commit->date);
}

/* It goes up to its first fault, which is for the command's own checks to find, or for a few
 * seconds. */
static bool trace_trial(contestant *c, version_trial trial, pivot_error *error)
{
    enum { SECONDS = 2 };
    AUTO(board_set) small = {0};
    board_set_add(&small, needed(pivot_board_new(JUDGE_MIN_SIDE, JUDGE_MIN_SIDE, NULL)));
    const board_set *const only_small[] = {&small};
    if (trial.count == 0)
        trial = (version_trial){only_small, 1, {SECONDS, DEFAULT_MEMORY_LIMIT}};

    AUTO(string_list) tracer = {0};
    char *log = trace_prefix(&tracer, error);
    if (!log)
        return false;
    session *s = session_open(c, trial.limits);
    session_change_launch(s, (launch_changes){.wrapper = (const char *const *)tracer.items});
    outcome result = {0};
    bool fine = true;
    double ns = 0;
    for (size_t i = 0; fine && !result.verdict && ns < SECONDS * 1e9 && i < trial.count; i++) {
        session_use(s, trial.sets[i]);
        fine = session_check(s, 0, 1, &result, error);
        ns += result.ns;
    }
    session_close(s);
    trace_collect(&c->inputs, log);
    c->trial_failure = *result.detail ? text_copy(result.detail) : NULL;
    return fine;
}

static bool check_isolation(contestant *c, const checkout *commit, version_trial trial,
                            pivot_error *error)
{
    if (c->build_error) /* the user knows the working tree's paths, and not the copy's */
        text_replace(&c->build_error, commit->redirect.copy, commit->redirect.tree);
    return (c->build_error || trace_trial(c, trial, error)) &&
           isolation_check(commit, c->spec, &c->inputs, &c->shared_packages, error) &&
           isolation_has_submodules(commit, c, error);
}

bool version_build_project(checkout *commit, const string_list *commands, pivot_error *error)
{
    return project_build_run(&commit->built, commands, &commit->redirect, error) &&
           isolation_check_build(commit, error);
}

bool version_build_files(contestant *c, const checkout *commit, version_trial trial,
                         const string_list *paths, pivot_error *error)
{
    AUTO(string_list) names = {0};
    AUTO(string_list) copies = {0};
    for (size_t i = 0; i < paths->count; i++) {
        string_list_take(&names, checkout_path_from_here(commit, paths->items[i]));
        string_list_take(&copies, text_format("%s/%s", commit->redirect.copy, paths->items[i]));
    }
    set_commit(c, commit, &names);
    string_list_extend(&c->inputs.read, &commit->built.inputs.read);
    string_list_extend(&c->inputs.written, &commit->built.inputs.written);
    c->inputs.incomplete = commit->built.inputs.incomplete;
    c->build_error = commit->built.failure ? text_copy(commit->built.failure) : NULL;
    return source_build(c, &copies, &commit->redirect, error) &&
           check_isolation(c, commit, trial, error);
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

bool version_build_solver(contestant *c, const checkout *commit, version_trial trial,
                          const char *name, bool *absent, pivot_error *error)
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
    return fine && check_isolation(c, commit, trial, error);
}
