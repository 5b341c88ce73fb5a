/* The mistakes that need no compiler are found first, so that none waits behind a slow build. */
#include "roster/roster.h"

#include "base/path.h"
#include "base/quote.h"
#include "roster/plan.h"
#include "toolchains/command.h"
#include "toolchains/source.h"

#include <pivot/solver.h>

#include <string.h>

static bool add_folder(plan *p, const form *f, const checkout *commit, const char *label,
                       pivot_error *error)
{
    const char *name = f->names.items[0];
    AUTO_FREE char *folder =
        commit ? repository_path(&commit->repository, name, error) : text_copy(name);
    if (!folder)
        return false;
    AUTO_FREE char *place = path_under(commit ? commit->redirect.copy : "", folder);
    AUTO(folder_contents) found = {0};
    if (commit && !folder_has(commit->redirect.copy, folder))
        return pivot_fail(error, "%s is not in %s", name, f->revision);
    const bool has_solutions = folder_scan(&found, place, name, error);
    plan_add_skipped(p, &found, label);
    for (size_t i = 0; has_solutions && i < found.count; i++) {
        AUTO(string_list) files = folder_files(&found, i, folder);
        AUTO_FREE char *its_label = text_format("%s%s", label, found.solutions[i].items[0]);
        plan_add_files(p, f, commit, &files, its_label);
    }
    return has_solutions;
}

static bool add_committed_files(plan *p, const form *f, const checkout *commit, const char *label,
                                pivot_error *error)
{
    AUTO(string_list) today = {0};
    AUTO(string_list) paths = {0};
    AUTO(renames) found = {0};
    if (!repository_paths(&commit->repository, &f->names, &today, error) ||
        !renames_find(&found, commit, &today, error))
        return false;
    for (size_t i = 0; i < today.count; i++) {
        char *then = plan_old_name(commit, &found, today.items[i]);
        if (!then)
            return pivot_fail(error, "%s is not in %s%s", f->names.items[i], f->revision,
                              p->how->commands.count ? ", and --build does not make it there"
                              : source_is_library(f->names.items[i])
                                  ? ": give the command that makes it as --build"
                                  : "");
        if (strcmp(then, today.items[i]) != 0)
            plan_note(p, text_format("%s is called %s in %s", today.items[i], then, f->revision));
        string_list_take(&paths, then);
    }
    if (paths.count > 0)
        plan_add_files(p, f, commit, &paths, label);
    return true;
}

static bool open_built_in(contestant *c, pivot_error *error)
{
    if (!pivot_solver_find(c->spec)) {
        pivot_fail(error, "'%s' is neither a file nor a solver: see `pivot list solvers`", c->spec);
        return pivot_suggest(error, c->spec, solver_name_at);
    }
    AUTO_FREE char *runner = path_of_program("pivot-runner", error);
    if (!runner)
        return false;
    built_in_use(c, c->spec, runner, NULL);
    return true;
}

static bool check_files(const plan *p, const form *f, pivot_error *error)
{
    if (f->revision || p->built.failure)
        return source_check_names(&f->names, error);
    if (source_check_files(&f->names, error))
        return true;
    if (p->how->commands.count > 0)
        pivot_fail(error, "after --build, %s", error->message);
    return false;
}

static bool add_form(plan *p, const form *f, const char *label, pivot_error *error)
{
    if (f->kind == FORM_FILES && !check_files(p, f, error))
        return false;
    const checkout *commit = NULL;
    if (f->revision && !f->last &&
        !(commit = plan_commit(p, f->kind == FORM_BUILT_IN ? "." : f->names.items[0], f->revision,
                               error)))
        return false;

    if (f->kind == FORM_FOLDER)
        return add_folder(p, f, commit, label, error);
    if (f->kind == FORM_FILES && commit)
        return add_committed_files(p, f, commit, label, error);
    if (f->kind == FORM_FILES) {
        plan_add_files(p, f, NULL, &f->names, label);
        return true;
    }
    contestant *c = plan_add_solver(p, f, commit, label);
    return f->kind == FORM_COMMAND ? command_open(c, error)
                                   : f->revision || open_built_in(c, error);
}

/* `one_each` has the words if each must be one contestant, and is otherwise NULL. */
static bool add_forms(plan *p, char *const *one_each, pivot_error *error)
{
    for (const form *f = p->forms; f < p->forms + p->form_count; f++) {
        AUTO_FREE char *label = label_of_form(f, p->forms, p->form_count);
        const size_t before = p->job_count;
        if (!add_form(p, f, label, error))
            return p->built.failure &&
                   pivot_fail(error, "%s: %s", f->names.items[0], p->built.failure);
        if (one_each && (f->last || p->job_count > before + 1))
            return pivot_fail(error,
                              "%s is a %s, and exactly one contestant is needed here: name one %s",
                              one_each[f - p->forms], f->last ? "range of commits" : "folder",
                              f->last ? "commit" : "of its solutions");
    }
    return true;
}

static bool check_compiler(const char *line, pivot_error *error)
{
    AUTO(string_list) words = {0};
    if (!unquote_command(line, &words, error))
        return false;
    if (words.count == 0 || *words.items[0] == '-')
        return pivot_fail(
            error, "--compiler takes a command and its flags, such as 'gcc -O3', not '%s'", line);
    return process_stamp(words.items[0]) ||
           pivot_fail(error, "--compiler: there is no program %s to run", words.items[0]);
}

static bool check_compilers(const plan *p, pivot_error *error)
{
    bool used = p->how->compilers.count == 0;
    for (size_t i = 0; i < p->job_count; i++)
        used |= p->jobs[i].who.chosen_compiler != NULL;
    for (size_t i = 0; i < p->how->compilers.count; i++)
        if (!check_compiler(p->how->compilers.items[i], error))
            return false;
    return used || pivot_fail(error, "--compiler builds C and C++ files, and no contestant is one. "
                                     "The built-in solvers are compiled already");
}

static bool open_words(roster *r, char *const *specs, size_t count, bool one_each,
                       const build_request *how, const progress *to, pivot_error *error)
{
    *r = (roster){0};
    AUTO(string_list) words = {0};
    for (size_t i = 0; i < count; i++)
        string_list_add(&words, specs[i]);
    for (size_t i = 0; count == 0 && i < pivot_solver_count(); i++)
        if (!(pivot_solver_at(i)->flags & PIVOT_SOLVER_ORACLE))
            string_list_add(&words, pivot_solver_at(i)->name);

    const build_request usual = {0};
    AUTO(plan) p = {.how = how ? how : &usual, .to = to, .into = r};
    if (!plan_read(&p, &words, error) || !add_forms(&p, one_each ? specs : NULL, error) ||
        !check_compilers(&p, error) || !plan_build(&p, error)) {
        roster_close(r);
        return false;
    }
    roster_finish(r);
    return true;
}

bool roster_open(roster *r, char *const *specs, size_t count, const build_request *how,
                 const progress *to, pivot_error *error)
{
    return open_words(r, specs, count, false, how, to, error);
}

bool roster_open_each(roster *r, char *const *specs, size_t count, const build_request *how,
                      const progress *to, pivot_error *error)
{
    return open_words(r, specs, count, true, how, to, error);
}

void build_request_free(build_request *how)
{
    string_list_free(&how->compilers);
    string_list_free(&how->commands);
}
