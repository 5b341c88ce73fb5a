/* Which files a version uses is known only once it is built. So the commits that changed a named
 * file are built first, on all cores. Then each other commit is compared with what the version
 * before it read. A project's own build may use any new file, so with that every commit is built.
 */
#include "roster/history.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/path.h"
#include "git/commit_build.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *commit;
    string_list changed; /* since the commit before it; a renamed file has both of its names */
    string_list renames; /* pairs of an old name and a new */
    string_list paths;   /* of the contestant's files here, from the top of the tree */

    bool tried, absent, failed;
    contestant who;
    char *copy;       /* the folder that holds the commit */
    string_list used; /* the files of the commit that it read, from the top */
    char *text;       /* of all those */
    pivot_error error;
} step;

typedef struct {
    const form *range;
    const contestant *model;
    version_trial trial;
    const progress *to;
    repository repository;
    string_list commits;
    step *steps; /* one for each commit */
} history;

static bool has_own_build(const history *h)
{
    return h->model->build_commands.count > 0;
}

static bool list_commits(history *h, pivot_error *error)
{
    const repository *r = &h->repository;
    AUTO_FREE char *first = git_find_commit(r, h->range->revision, error);
    AUTO_FREE char *last = first ? git_find_commit(r, h->range->last, error) : NULL;
    AUTO_FREE char *span = last ? text_format("%s..%s", first, last) : NULL;
    AUTO(string_list) line = {0};
    AUTO(string_list) descendants = {0};
    if (!span ||
        !git_lines(r, ARGUMENTS("rev-list", "--reverse", "--first-parent", span, "--"), &line,
                   error) ||
        !git_lines(r, ARGUMENTS("rev-list", "--ancestry-path", span, "--"), &descendants, error))
        return false;
    if (line.count == 0 && strcmp(first, last) != 0)
        return pivot_fail(error, "%s is later than %s: a range starts with the older commit",
                          h->range->revision, h->range->last);
    string_list_add(&h->commits, first);
    /* If the first commit was merged in, the commits before that merge are not later than it. */
    for (size_t i = 0; i < line.count; i++)
        if (descendants.count == 0 || string_list_has(&descendants, line.items[i]))
            string_list_add(&h->commits, line.items[i]);
    return true;
}

static bool list_changes(history *h, pivot_error *error)
{
    h->steps = allocate(h->commits.count, sizeof *h->steps);
    for (size_t i = 0; i < h->commits.count; i++) {
        step *s = &h->steps[i];
        s->commit = h->commits.items[i];
        if (i > 0 &&
            !git_changes(&h->repository, s[-1].commit, s->commit, &s->changed, &s->renames, error))
            return false;
    }
    return true;
}

/* The user may know a file by its name today, at the end of the range, or earlier in it. NULL if
 * no commit of the range has the file. */
static char *last_name_of(const history *h, const char *path)
{
    const char *last = h->steps[h->commits.count - 1].commit;
    char *name = git_name_in(&h->repository, last, path);
    if (name)
        return name;
    bool seen = false; /* a file that is gone at the end was removed or renamed on the way */
    for (size_t i = 0; i < h->commits.count; i++) {
        seen |= string_list_has(&h->steps[i].changed, path);
        path = renames_follow(&h->steps[i].renames, path, TO_NEW_NAME);
    }
    return seen || has_own_build(h) ? text_copy(path) : NULL;
}

static bool follow_files(history *h, pivot_error *error)
{
    for (size_t f = 0; h->range->kind == FORM_FILES && f < h->range->names.count; f++) {
        AUTO_FREE char *named = repository_path(&h->repository, h->range->names.items[f], error);
        if (!named)
            return false;
        AUTO_FREE char *last = last_name_of(h, named);
        if (!last)
            return pivot_fail(error, "%s is in no commit from %s to %s", h->range->names.items[f],
                              h->range->revision, h->range->last);
        const char *name = last;
        for (size_t i = h->commits.count; i-- > 0;) {
            string_list_add(&h->steps[i].paths, name);
            name = renames_follow(&h->steps[i].renames, name, TO_OLD_NAME);
        }
    }
    return true;
}

static void note_used_files(step *s, const checkout *commit)
{
    string_list_extend(&s->used, &s->paths);
    for (char **path = s->who.inputs.read.items; s->paths.count && path && *path; path++) {
        const char *inside = path_inside(*path, commit->redirect.copy);
        if (inside && file_stamp(*path) && !string_list_has(&s->used, inside))
            string_list_add(&s->used, inside);
    }
    size_t size;
    FILE *out = text_stream(&s->text, &size);
    for (size_t i = 0; i < s->used.count; i++) {
        AUTO_FREE char *path = text_format("%s/%s", commit->redirect.copy, s->used.items[i]);
        AUTO_FREE char *text = file_read_limited(path, SOURCE_LIMIT_MIB, NULL, NULL);
        fprintf(out, "%s\n", text ? text : "");
    }
    fclose(out);
}

/* A later version may be in more files than an earlier one. */
static void drop_missing_files(step *s, const checkout *commit)
{
    string_list present = {0};
    for (size_t i = 0; i < s->paths.count; i++)
        if (folder_has(commit->redirect.copy, s->paths.items[i]) || commit->built.failure)
            string_list_add(&present, s->paths.items[i]);
    s->absent = present.count == 0;
    string_list_free(s->absent ? &present : &s->paths);
    if (!s->absent)
        s->paths = present;
}

static void remove_copy(const step *s)
{
    if (s->copy)
        folder_remove(s->copy);
}

static void build_step(const history *h, step *s)
{
    AUTO_FREE char *doing = text_format("building %s@%.7s", h->model->label, s->commit);
    progress_step(h->to, (double)(s - h->steps) / (double)h->commits.count, doing);
    s->tried = true;
    s->who = contestant_like(h->model);
    AUTO(checkout) commit = {0};
    if ((s->failed = !checkout_open(&commit, &h->repository, s->commit, s->commit, &s->error) ||
                     !version_build_project(&commit, &h->model->build_commands, &s->error)))
        return;
    s->copy = text_copy(commit.root);
    if (h->range->kind == FORM_BUILT_IN) {
        s->failed = !version_build_solver(&s->who, &commit, h->trial, h->range->names.items[0],
                                          &s->absent, &s->error);
    } else {
        drop_missing_files(s, &commit);
        s->failed =
            !s->absent && !version_build_files(&s->who, &commit, h->trial, &s->paths, &s->error);
        note_used_files(s, &commit);
    }
    /* Another range may use the runner of this commit, and so its copy. */
    if (h->range->kind != FORM_BUILT_IN && (s->absent || s->failed || s->who.build_error))
        remove_copy(s);
    else
        checkout_share_unused(&commit, &s->who.inputs);
}

/* A changed submodule is named by its folder. */
static bool changed_any(const step *s, const string_list *files)
{
    for (size_t i = 0; i < s->changed.count; i++)
        for (size_t j = 0; j < files->count; j++)
            if (path_inside(files->items[j], s->changed.items[i]))
                return true;
    return false;
}

/* The built-ins share their code, so any change to the library counts for each. */
static bool changed_the_library(const step *s)
{
    for (char **path = s->changed.items; path && *path; path++)
        if (path_inside(*path, "solvers") && !path_inside(*path, "solvers/examples") &&
            !path_inside(*path, "solvers/specimens") && !path_has_extension(*path, " .md "))
            return true;
    return false;
}

static bool build_if_certain(void *context, uint64_t number, int worker)
{
    (void)worker;
    const history *h = context;
    step *s = &h->steps[number];
    if (number == 0 ||
        (h->range->kind == FORM_BUILT_IN ? changed_the_library(s) : changed_any(s, &s->paths)))
        build_step(h, s);
    return true;
}

/* A new file may be a header or module that was missing, or may take the place of another. */
static bool changed_a_mentioned_file(const step *s, const step *before)
{
    bool mentioned = false;
    for (char **path = s->changed.items; before->text && !mentioned && path && *path; path++) {
        const char *name = path_name(*path);
        AUTO_FREE char *stem = text_format("%.*s", (int)strcspn(name, "."), name);
        mentioned = *stem && strstr(before->text, stem);
    }
    return mentioned;
}

/* What a project builds may hold the path of its copy, so its hash says nothing. */
static bool is_same_build(const history *h, const step *a, const step *b)
{
    return (has_own_build(h) || a->who.source_hash == b->who.source_hash) &&
           a->absent == b->absent && a->failed == b->failed &&
           !a->who.build_error == !b->who.build_error && !changed_any(b, &b->used);
}

static void forget(step *s)
{
    contestant_free(&s->who);
    remove_copy(s);
    s->tried = false;
}

static void build_the_rest(const history *h)
{
    const step *before = h->steps;
    for (step *s = h->steps + 1; s < h->steps + h->commits.count; s++) {
        const bool certain = s->tried || changed_any(s, &before->used);
        if (!s->tried && (certain || has_own_build(h) || changed_a_mentioned_file(s, before)))
            build_step(h, s);
        if (s->tried && !certain && is_same_build(h, before, s))
            forget(s);
        if (s->tried)
            before = s;
    }
}

/* A missing compiler, say, is no finding about any version. */
static bool any_was_built(const history *h, pivot_error *error)
{
    const step *failed = NULL;
    bool built = false;
    for (const step *s = h->steps; s < h->steps + h->commits.count; s++) {
        if (s->failed && !s->absent && !s->who.commit)
            return pivot_fail(error, "%s", s->error.message); /* its copy could not be used */
        if (s->tried && !s->absent && s->failed && !failed)
            failed = s;
        built |= s->tried && !s->absent && !s->failed;
    }
    AUTO_FREE char *word = string_list_join(&h->range->names, "+");
    if (!built && failed)
        pivot_fail(error, "%s", failed->error.message);
    else if (!built)
        pivot_fail(error, "%s is in no commit from %s to %s", word, h->range->revision,
                   h->range->last);
    return built;
}

static void add_versions(roster *r, const history *h)
{
    for (step *s = h->steps; s < h->steps + h->commits.count; s++) {
        if (s->tried && s->absent) {
            AUTO_FREE char *note = text_format("%s is not in commit %.7s, which is left out",
                                               h->model->label, s->commit);
            progress_note(h->to, note);
        } else if (s->tried) {
            if (s->failed)
                contestant_give_up(&s->who, &s->error);
            *roster_add(r) = s->who;
            s->who = (contestant){0};
        }
    }
}

static void history_free(history *h)
{
    for (size_t i = 0; h->steps && i < h->commits.count; i++) {
        step *s = &h->steps[i];
        string_list_free(&s->changed);
        string_list_free(&s->renames);
        string_list_free(&s->paths);
        string_list_free(&s->used);
        contestant_free(&s->who);
        free(s->text);
        free(s->copy);
    }
    free(h->steps);
    string_list_free(&h->commits);
    repository_free(&h->repository);
}

bool history_add(roster *r, const form *range, const contestant *model, version_trial trial,
                 const progress *to, pivot_error *error)
{
    AUTO(history) h = {.range = range, .model = model, .trial = trial, .to = to};
    const char *path = range->kind == FORM_FILES ? range->names.items[0] : ".";
    if (!repository_open_for(&h.repository, path, error) || !list_commits(&h, error) ||
        !list_changes(&h, error) || !follow_files(&h, error))
        return false;
    parallel_run(&(parallel_job){.work = build_if_certain, .context = &h}, h.commits.count,
                 parallel_cores());
    build_the_rest(&h);
    if (!any_was_built(&h, error))
        return false;
    add_versions(r, &h);
    return true;
}
