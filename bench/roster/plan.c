#include "roster/plan.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/shareable.h"
#include "git/commit_build.h"
#include "roster/folder.h"
#include "roster/form.h"
#include "roster/history.h"
#include "toolchains/source.h"
#include "toolchains/tool.h"

#include <stdlib.h>
#include <sys/stat.h>

void plan_note(plan *p, char *note)
{
    if (string_list_take_once(&p->notes, note))
        progress_note(p->to, note);
}

static job *add_job(plan *p, const form *f, const checkout *commit, const string_list *files,
                    const char *label, const char *compiler)
{
    p->jobs = grow(p->jobs, p->job_count, sizeof *p->jobs);
    job *j = &p->jobs[p->job_count++];
    *j = (job){.named = f, .commit = commit, .into = p->into};
    string_list_extend(&j->files, files);
    j->who = (contestant){.spec = string_list_join(files, "+"),
                          .label = text_copy(label),
                          .sanitize = p->how->sanitize,
                          .describes_variables = p->how->describes_variables,
                          .chosen_compiler = compiler ? text_copy(compiler) : NULL};
    if (f->kind != FORM_BUILT_IN)
        string_list_extend(&j->who.build_commands, &p->how->commands);
    if (f->kind != FORM_BUILT_IN && !f->revision && !commit && p->built.failure)
        j->who.build_error = text_copy(p->built.failure);
    return j;
}

contestant *plan_add_solver(plan *p, const form *f, const checkout *commit, const char *label)
{
    return &add_job(p, f, commit, &f->names, label, NULL)->who;
}

void plan_add_files(plan *p, const form *f, const checkout *commit, const string_list *files,
                    const char *label)
{
    AUTO_FREE char *first = path_under(commit ? commit->redirect.copy : "", files->items[0]);
    const size_t compilers = source_is_c_or_cpp(first) ? p->how->compilers.count : 0;
    for (size_t i = 0; i == 0 || i < compilers; i++)
        add_job(p, f, commit, files, label, compilers ? p->how->compilers.items[i] : NULL);
}

void plan_add_skipped(plan *p, const folder_contents *found, const char *label)
{
    for (size_t i = 0; i < found->notes.count; i++)
        plan_note(p, text_copy(found->notes.items[i]));
    for (size_t i = 0; i < found->left_out.names.count; i++) {
        AUTO_FREE char *its_label = text_format("%s%s", label, found->left_out.names.items[i]);
        omissions_add(&p->into->left_out, its_label, found->left_out.reasons.items[i]);
    }
}

char *plan_old_name(const checkout *commit, const renames *found, const char *path)
{
    const char *name = renames_name_on(found, OLD, path);
    /* Git also knows the earlier names of a file that is gone today. */
    return folder_has(commit->redirect.copy, name) || commit->built.failure ? text_copy(name)
           : folder_has(commit->redirect.tree, path)
               ? NULL
               : git_name_in(&commit->repository, commit->commit, path);
}

checkout *plan_commit_of(plan *p, const repository *r, const char *revision, const char *hash,
                         pivot_error *error)
{
    for (size_t i = 0; i < p->commit_count; i++)
        if (strcmp(p->commits[i]->commit, hash) == 0 &&
            strcmp(p->commits[i]->repository.top, r->top) == 0)
            return p->commits[i];
    p->commits = grow(p->commits, p->commit_count, sizeof(checkout *));
    checkout *added = p->commits[p->commit_count++] = allocate(1, sizeof *added);
    AUTO_FREE char *doing = text_format("building %s", revision);
    progress_step(p->to, 0, doing);
    return checkout_open(added, r, revision, hash, error) &&
                   version_build_project(added, &p->how->commands, error)
               ? added
               : NULL;
}

checkout *plan_commit(plan *p, const char *path, const char *revision, pivot_error *error)
{
    AUTO(repository) r = {0};
    AUTO_FREE char *hash =
        repository_open_for(&r, path, error) ? git_find_commit(&r, revision, error) : NULL;
    return hash ? plan_commit_of(p, &r, revision, hash, error) : NULL;
}

static bool read_forms(plan *p, const string_list *words, pivot_error *error)
{
    for (form *f = p->forms; f < p->forms + p->form_count; f++) {
        form_free(f);
        if (!form_parse(f, words->items[f - p->forms], error))
            return false;
        for (const form *other = p->forms; f->label && other < f; other++)
            if (other->label && strcmp(other->label, f->label) == 0)
                return pivot_fail(error, "the label '%s' is given twice", f->label);
    }
    return true;
}

static bool build_working_tree(plan *p, pivot_error *error)
{
    bool is_used = false, is_used_here = false;
    for (const form *f = p->forms; f < p->forms + p->form_count; f++) {
        const bool is_users = !pivot_solver_find(f->names.items[0]);
        is_used |= is_users;
        is_used_here |= is_users && !f->revision;
    }
    if (!is_used)
        return pivot_fail(error,
                          "name the library that --build makes, as in `--build make librobot.a`");
    if (!project_check_commands(&p->how->commands, error))
        return false;
    progress_step(p->to, 0, "running the build");
    clock_gettime(CLOCK_REALTIME_COARSE, &p->built_from);
    return !is_used_here || project_build_run(&p->built, &p->how->commands, NULL, error);
}

/* How a word is read depends on the files that exist, so it is read again after the build. */
bool plan_read(plan *p, const string_list *words, pivot_error *error)
{
    p->forms = allocate(words->count + 1, sizeof *p->forms);
    p->form_count = words->count;
    return read_forms(p, words, error) &&
           (p->how->commands.count == 0 ||
            (build_working_tree(p, error) && read_forms(p, words, error)));
}

bool plan_has_made(const plan *p, const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !clock_is_before(status.st_ctim, p->built_from);
}

static bool needs_building(const job *j)
{
    return j->commit || j->named->last || j->named->kind == FORM_FILES ||
           j->named->kind == FORM_FOLDER;
}

/* In a folder, one author's trouble must not hide the verdicts of the others. */
static bool build_job(void *context, uint64_t number, int worker)
{
    (void)worker;
    const plan *p = context;
    job *j = &p->jobs[number];
    if (!needs_building(j) || j->named->last)
        return true;
    AUTO_FREE char *doing = text_format("building %s", j->who.label);
    progress_step(p->to, (double)number / (double)p->job_count, doing);
    bool absent;
    const bool built =
        !j->commit ? source_build(&j->who, &j->files, NULL, &j->error)
        : j->named->kind == FORM_BUILT_IN
            ? version_build_solver(&j->who, j->commit, p->how->trial, j->files.items[0], &absent,
                                   &j->error)
            : version_build_files(&j->who, j->commit, p->how->trial, &j->files, &j->error);
    j->failed = !built && j->named->kind != FORM_FOLDER;
    if (!built && !j->failed)
        contestant_give_up(&j->who, &j->error);
    return !j->failed;
}

/* Completes the labels of the contestants that a job added, from number `first` on. */
static void finish_labels(plan *p, const job *j, roster *r, size_t first, string_list *series)
{
    const form *f = j->named;
    const char *compiler = p->how->compilers.count > 1 ? r->items[first].chosen_compiler : NULL;
    AUTO_FREE char *ending = compiler ? text_format(" (%s)", compiler) : text_copy("");
    AUTO_FREE char *history = text_format("%s%s", r->items[first].label, ending);
    if (f->last)
        label_make_unique(&history, series);
    for (contestant *c = r->items + first; c < r->items + r->count; c++) {
        char *label = f->last ? text_format("%s@%.7s%s", c->label, c->commit, ending)
                      : f->revision && !f->label
                          ? text_format("%s@%s%s", c->label, f->revision, ending)
                          : text_format("%s%s", c->label, ending);
        free(c->label);
        c->label = label;
        c->history = f->last ? text_copy(history) : NULL;
        for (size_t i = 0; f->revision && i < c->shared_packages.count; i++)
            plan_note(p, text_format("versions from git use today's packages in %s, since that "
                                     "folder is not committed",
                                     c->shared_packages.items[i]));
    }
}

void roster_finish(roster *r)
{
    AUTO(string_list) labels = {0};
    for (contestant *c = r->items; c < r->items + r->count; c++) {
        make_shareable(&c->label);
        make_shareable(&c->history);
        make_shareable(&c->build_error);
        label_make_unique(&c->label, &labels);
        for (size_t i = 0; i < c->left_out.names.count; i++) {
            AUTO_FREE char *name = text_format("%s, %s", c->label, c->left_out.names.items[i]);
            omissions_add(&r->left_out, name, c->left_out.reasons.items[i]);
        }
    }
}

bool plan_build(plan *p, pivot_error *error)
{
    for (size_t i = 0; i < p->job_count; i++)
        if (needs_building(&p->jobs[i]) && !language_adapters(error))
            return false;
    parallel_run(&(parallel_job){.work = build_job, .context = p}, p->job_count, parallel_cores());
    for (size_t i = 0; i < p->job_count; i++)
        if (p->jobs[i].failed)
            return pivot_fail(error, "%s", p->jobs[i].error.message);

    AUTO(string_list) series = {0};
    for (job *j = p->jobs; j < p->jobs + p->job_count; j++) {
        const size_t first = j->into->count;
        if (!j->named->last) {
            *roster_add(j->into) = j->who;
            j->who = (contestant){0};
        } else if (!history_add(j->into, j->named, &j->who, p->how->trial, p->to, error)) {
            return false;
        }
        finish_labels(p, j, j->into, first, &series);
    }
    return true;
}

void plan_free(plan *p)
{
    for (size_t i = 0; i < p->job_count; i++) {
        string_list_free(&p->jobs[i].files);
        contestant_free(&p->jobs[i].who);
    }
    for (size_t i = 0; i < p->form_count; i++)
        form_free(&p->forms[i]);
    for (size_t i = 0; i < p->commit_count; i++) {
        checkout_free(p->commits[i]);
        free(p->commits[i]);
    }
    free(p->jobs);
    free(p->commits);
    free(p->forms);
    string_list_free(&p->notes);
    project_build_free(&p->built);
}
