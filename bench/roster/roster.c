/* From the words of a command line to contestants. The mistakes that need no compiler are found
 * first, so that none waits behind a slow build. Then the contestants are built on all cores. */
#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/quote.h"
#include "base/shareable.h"
#include "git/commit_build.h"
#include "roster/command_files.h"
#include "roster/folder.h"
#include "roster/history.h"
#include "roster/label.h"
#include "roster/plan.h"
#include "toolchains/built_in.h"
#include "toolchains/language.h"
#include "toolchains/source.h"

#include <stdlib.h>

/* Takes the text over. */
static void note_once(plan *p, char *note)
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
    j->who = (contestant){.spec = form_word(files, NULL),
                          .label = text_copy(label),
                          .sanitize = p->how->sanitize,
                          .chosen_compiler = compiler ? text_copy(compiler) : NULL};
    return j;
}

contestant *plan_add_solver(plan *p, const form *f, const checkout *commit, const char *label)
{
    return &add_job(p, f, commit, &f->names, label, NULL)->who;
}

void plan_add_files(plan *p, const form *f, const checkout *commit, const string_list *files,
                    const char *label)
{
    char *first = path_under(commit ? commit->redirect.copy : "", files->items[0]);
    const size_t compilers = source_is_c_or_cpp(first) ? p->how->compilers.count : 0;
    for (size_t i = 0; i == 0 || i < compilers; i++)
        add_job(p, f, commit, files, label, compilers ? p->how->compilers.items[i] : NULL);
    free(first);
}

void plan_add_skipped(plan *p, const folder_contents *found, const char *label)
{
    for (size_t i = 0; i < found->notes.count; i++)
        note_once(p, text_copy(found->notes.items[i]));
    for (size_t i = 0; i < found->left_out.names.count; i++) {
        char *its_label = text_format("%s%s", label, found->left_out.names.items[i]);
        omissions_add(&p->into->left_out, its_label, found->left_out.reasons.items[i]);
        free(its_label);
    }
}

static bool add_folder(plan *p, const form *f, const checkout *commit, const char *label,
                       pivot_error *error)
{
    const char *name = f->names.items[0];
    char *folder = commit ? repository_path(&commit->repository, name, error) : text_copy(name);
    if (!folder)
        return false;
    char *place = path_under(commit ? commit->redirect.copy : "", folder);
    folder_contents found = {0};
    const bool fine = !commit || folder_has(commit->redirect.copy, folder)
                          ? folder_scan(&found, place, name, error)
                          : pivot_fail(error, "%s is not in %s", name, f->revision);
    plan_add_skipped(p, &found, label);
    for (size_t i = 0; fine && i < found.count; i++) {
        string_list files = folder_files(&found, i, folder);
        char *its_label = text_format("%s%s", label, found.solutions[i].items[0]);
        plan_add_files(p, f, commit, &files, its_label);
        free(its_label);
        string_list_free(&files);
    }
    folder_contents_free(&found);
    free(place);
    free(folder);
    return fine;
}

char *plan_old_name(const checkout *commit, const renames *found, const char *path)
{
    const char *name = renames_name_on(found, OLD, path);
    /* Git also knows the earlier names of a file that is gone today. */
    return folder_has(commit->redirect.copy, name) ? text_copy(name)
           : folder_has(commit->redirect.tree, path)
               ? NULL
               : git_name_in(&commit->repository, commit->commit, path);
}

static bool add_committed_files(plan *p, const form *f, const checkout *commit, const char *label,
                                pivot_error *error)
{
    string_list today = {0}, paths = {0};
    renames found = {0};
    bool fine = repository_paths(&commit->repository, &f->names, &today, error) &&
                renames_find(&found, commit, &today, error);
    for (size_t i = 0; fine && i < today.count; i++) {
        char *then = plan_old_name(commit, &found, today.items[i]);
        if (then && strcmp(then, today.items[i]) != 0)
            note_once(p, text_format("%s is called %s in %s", today.items[i], then, f->revision));
        if (then)
            string_list_take(&paths, then);
        else
            fine = pivot_fail(error, "%s is not in %s", f->names.items[i], f->revision);
    }
    if (fine && paths.count > 0)
        plan_add_files(p, f, commit, &paths, label);
    renames_free(&found);
    string_list_free(&paths);
    string_list_free(&today);
    return fine;
}

static bool open_command(contestant *c, pivot_error *error)
{
    c->kind = CONTESTANT_COMMAND;
    if (!unquote_command(c->spec + strlen("cmd:"), &c->argv, error))
        return false;
    if (c->argv.count == 0)
        return pivot_fail(error, "cmd: needs a command after it, such as 'cmd:./solver --fast'");
    char *program = process_find(c->argv.items[0]);
    if (!program)
        return pivot_fail(error, "%s: there is no program %s to run", c->spec, c->argv.items[0]);
    watch_file(program);
    command_watch_files(&c->argv);
    free(program);
    return true;
}

static bool open_built_in(contestant *c, pivot_error *error)
{
    if (!pivot_solver_find(c->spec)) {
        pivot_fail(error, "'%s' is neither a file nor a solver: see `pivot list solvers`", c->spec);
        return pivot_suggest(error, c->spec, solver_name_at);
    }
    char *runner = path_of_program("pivot-runner", error);
    if (!runner)
        return false;
    built_in_use(c, c->spec, runner, NULL);
    free(runner);
    return true;
}

checkout *plan_commit(plan *p, const char *path, const char *revision, pivot_error *error)
{
    repository r;
    char *hash = repository_open_for(&r, path, error) ? git_find_commit(&r, revision, error) : NULL;
    checkout *found = NULL;
    for (size_t i = 0; hash && i < p->commit_count; i++)
        if (strcmp(p->commits[i]->commit, hash) == 0 &&
            strcmp(p->commits[i]->repository.top, r.top) == 0)
            found = p->commits[i];
    if (hash && !found) {
        p->commits = grow(p->commits, p->commit_count, sizeof(checkout *));
        found = p->commits[p->commit_count++] = allocate(1, sizeof *found);
        found = checkout_open(found, &r, revision, error) ? found : NULL;
    }
    free(hash);
    repository_free(&r);
    return found;
}

static bool add_form(plan *p, const form *f, const char *label, pivot_error *error)
{
    if (f->kind == FORM_FILES &&
        !(f->revision ? source_check_names : source_check_files)(&f->names, error))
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
    return f->kind == FORM_COMMAND ? open_command(c, error)
                                   : f->revision || open_built_in(c, error);
}

bool plan_read(plan *p, const string_list *words, pivot_error *error)
{
    p->forms = allocate(words->count + 1, sizeof *p->forms);
    p->form_count = words->count;
    for (form *f = p->forms; f < p->forms + p->form_count; f++) {
        if (!form_parse(f, words->items[f - p->forms], error))
            return false;
        for (const form *other = p->forms; f->label && other < f; other++)
            if (other->label && strcmp(other->label, f->label) == 0)
                return pivot_fail(error, "the label '%s' is given twice", f->label);
    }
    return true;
}

static bool add_forms(plan *p, pivot_error *error)
{
    bool fine = true;
    for (const form *f = p->forms; fine && f < p->forms + p->form_count; f++) {
        char *label = label_of_form(f, p->forms, p->form_count);
        fine = add_form(p, f, label, error);
        free(label);
    }
    return fine;
}

static bool check_compiler(const char *line, pivot_error *error)
{
    string_list words = {0};
    bool fine = unquote_command(line, &words, error) &&
                ((words.count > 0 && *words.items[0] != '-') ||
                 pivot_fail(error,
                            "--compiler takes a command and its flags, such as 'gcc -O3', "
                            "not '%s'",
                            line));
    char *program = fine ? process_find(words.items[0]) : NULL;
    if (fine && !program)
        fine = pivot_fail(error, "--compiler: there is no program %s to run", words.items[0]);
    free(program);
    string_list_free(&words);
    return fine;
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
    char *doing = text_format("building %s", j->who.label);
    progress_step(p->to, (double)number / (double)p->job_count, doing);
    free(doing);
    bool absent;
    const bool built =
        !j->commit ? source_build(&j->who, &j->files, NULL, &j->error)
        : j->named->kind == FORM_BUILT_IN
            ? version_build_solver(&j->who, j->commit, j->files.items[0], &absent, &j->error)
            : version_build_files(&j->who, j->commit, &j->files, &j->error);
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
    char *ending = compiler ? text_format(" (%s)", compiler) : text_copy("");
    char *history = text_format("%s%s", r->items[first].label, ending);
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
            note_once(p, text_format("versions from git use today's packages in %s, since that "
                                     "folder is not committed",
                                     c->shared_packages.items[i]));
    }
    free(history);
    free(ending);
}

void roster_finish(roster *r)
{
    string_list labels = {0};
    for (contestant *c = r->items; c < r->items + r->count; c++) {
        make_shareable(&c->label);
        make_shareable(&c->history);
        make_shareable(&c->build_error);
        label_make_unique(&c->label, &labels);
        for (size_t i = 0; i < c->left_out.names.count; i++) {
            char *name = text_format("%s, %s", c->label, c->left_out.names.items[i]);
            omissions_add(&r->left_out, name, c->left_out.reasons.items[i]);
            free(name);
        }
    }
    string_list_free(&labels);
}

bool plan_build(plan *p, pivot_error *error)
{
    bool fine = true;
    for (size_t i = 0; fine && i < p->job_count; i++)
        fine = !needs_building(&p->jobs[i]) || language_adapters(error);
    if (fine)
        parallel_run(&(parallel_job){.work = build_job, .context = p}, p->job_count,
                     parallel_cores());
    for (size_t i = 0; fine && i < p->job_count; i++)
        fine = !p->jobs[i].failed || pivot_fail(error, "%s", p->jobs[i].error.message);

    string_list series = {0};
    for (job *j = p->jobs; fine && j < p->jobs + p->job_count; j++) {
        const size_t first = j->into->count;
        if (j->named->last) {
            fine = history_add(j->into, j->named, &j->who, p->to, error);
        } else {
            *roster_add(j->into) = j->who;
            j->who = (contestant){0};
        }
        if (fine)
            finish_labels(p, j, j->into, first, &series);
    }
    string_list_free(&series);
    return fine;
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
}

bool roster_open(roster *r, char *const *specs, size_t count, const build_request *how,
                 const progress *to, pivot_error *error)
{
    *r = (roster){0};
    string_list words = {0};
    for (size_t i = 0; i < count; i++)
        string_list_add(&words, specs[i]);
    for (size_t i = 0; count == 0 && i < pivot_solver_count(); i++)
        if (!(pivot_solver_at(i)->flags & PIVOT_SOLVER_ORACLE))
            string_list_add(&words, pivot_solver_at(i)->name);

    const build_request usual = {0};
    plan p = {.how = how ? how : &usual, .to = to, .into = r};
    const bool fine = plan_read(&p, &words, error) && add_forms(&p, error) &&
                      check_compilers(&p, error) && plan_build(&p, error);
    plan_free(&p);
    string_list_free(&words);
    if (fine)
        roster_finish(r);
    else
        roster_close(r);
    return fine;
}

bool roster_open_each(roster *r, char *const *specs, size_t count, const build_request *how,
                      const progress *to, pivot_error *error)
{
    *r = (roster){0};
    bool fine = true;
    for (size_t i = 0; fine && i < count; i++) {
        form f;
        fine = form_parse(&f, specs[i], error);
        if (fine && (f.last || f.kind == FORM_FOLDER))
            fine = pivot_fail(
                error, "%s is a %s, and exactly one contestant is needed here: name one %s",
                specs[i], f.last ? "range of commits" : "folder", f.last ? "commit" : "file in it");
        form_free(&f);
    }
    return fine && roster_open(r, specs, count, how, to, error);
}
