#include "roster/comparison.h"

#include "base/memory.h"
#include "base/path.h"
#include "git/commit_build.h"
#include "git/isolation.h"
#include "roster/build_files.h"
#include "roster/plan.h"
#include "toolchains/source.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    comparison *result;
    plan plan;
    const checkout *base;
    string_list named; /* the files of all the words, from the top of the tree */
    renames renames;
    string_list labels; /* what is named twice is compared once */
    pivot_error *error;
} pairing;

static void pairing_free(pairing *p)
{
    renames_free(&p->renames);
    string_list_free(&p->named);
    string_list_free(&p->labels);
    plan_free(&p->plan);
}

static void note_rename(pairing *p, const char *today, const char *then)
{
    string_list_take(&p->result->notes, text_format("%s is compared with %s, its name in %s.",
                                                    today, then, p->base->revision));
}

static void note_possible_rename(pairing *p, const char *one, const char *other)
{
    p->result->may_miss_a_rename = true;
    string_list_take(&p->result->notes,
                     text_format("%s was not compared, and %s may be the same solver under another "
                                 "name. Commit the rename before the other changes, or compare "
                                 "the two versions as `pivot gate OLD NEW`.",
                                 one, other));
}

static bool fail_on_neither_side(pairing *p, const char *name)
{
    return pivot_fail(p->error, "%s is neither in the working tree nor in %s", name,
                      p->base->revision);
}

/* Takes the lists over. A side with no files gets no contestant. */
static void add_sides(pairing *p, const form *f, string_list files[SIDES], const char *label)
{
    const bool wanted = string_list_add_once(&p->labels, label);
    for (int side = NEW; side >= OLD; side--) {
        p->plan.into = &p->result->sides[side];
        if (wanted && files[side].count > 0)
            plan_add_files(&p->plan, f, side == OLD ? p->base : NULL, &files[side], label);
        string_list_free(&files[side]);
    }
}

/* Says what became of a file that is on one side only. `path` is its name on either side. */
static void note_fate(pairing *p, const char *path, const char *shown)
{
    const renames *r = &p->renames;
    const char *then = renames_name_on(r, OLD, path), *today = renames_name_on(r, NEW, path);
    if (then != today)
        note_rename(p, today, then);
    for (int side = 0; side < SIDES; side++)
        if (string_list_has(&r->unmatched[side], path) && r->unmatched[!side].count > 0)
            note_possible_rename(p, shown, r->unmatched[!side].items[0]);
}

/* A file that git ignores is in no commit, so it would pass as new in every change. */
static bool check_origin(pairing *p, const char *path, const char *name, bool has_old)
{
    const plan *pl = &p->plan;
    const bool has_build = pl->how->commands.count > 0;
    if (pl->built.failure)
        return true;
    if (has_build && source_is_library(path) && !folder_has(p->base->redirect.tree, path))
        return pivot_fail(p->error, "--build did not make %s", name);
    if ((has_build && (has_old || plan_has_made(pl, name))) ||
        !git_ignores(&p->base->repository, path))
        return true;
    return pivot_fail(p->error, "git ignores %s, so it is not in %s, and %s", name,
                      p->base->revision,
                      has_build ? "--build does not make it there"
                                : "there is nothing to compare it with. Give the command that "
                                  "makes it, as in `--build make`");
}

/* A side is built from those of the files that it has, since a change may split or join them. */
static bool add_files(pairing *p, const form *f, const char *label)
{
    const char *tree = p->base->redirect.tree;
    AUTO(string_list) paths = {0};
    string_list files[SIDES] = {0};
    bool fine = repository_paths(&p->base->repository, &f->names, &paths, p->error);
    for (size_t i = 0; fine && i < paths.count; i++) {
        const char *path = paths.items[i], *today = renames_name_on(&p->renames, NEW, path);
        if (today != path && string_list_has(&p->named, today))
            continue; /* it is compared under its new name */
        note_fate(p, path, f->names.items[i]);
        char *then = plan_old_name(p->base, &p->renames, path);
        if (then)
            string_list_take(&files[OLD], then);
        if (!check_origin(p, path, f->names.items[i], then != NULL))
            fine = false;
        else if (folder_has(tree, today) || p->plan.built.failure)
            string_list_take(&files[NEW], today == path ? text_copy(f->names.items[i])
                                                        : path_under(tree, today));
        else if (!then)
            fine = fail_on_neither_side(p, f->names.items[i]);
    }
    add_sides(p, f, files, label);
    return fine;
}

/* A folder's solutions on each side. */
typedef struct {
    char *path; /* from the top of the tree */
    folder_contents found[SIDES];
} two_folders;

static bool scan_both(const pairing *p, const form *f, two_folders *both)
{
    const char *name = f->names.items[0];
    if (!(both->path = repository_path(&p->base->repository, name, p->error)))
        return false;
    AUTO_FREE char *copy = path_under(p->base->redirect.copy, both->path);
    const bool has_old = folder_scan(&both->found[OLD], copy, name, NULL);
    return folder_scan(&both->found[NEW], name, name, p->error) || has_old;
}

/* The number of the solution that has this file, as its first if `first`; or their count. */
static size_t solution_with(const two_folders *both, int side, const char *path, bool first)
{
    const char *inside = *both->path ? path_inside(path, both->path) : path;
    size_t i = 0;
    for (const string_list *files = both->found[side].solutions; i < both->found[side].count; i++)
        if (inside &&
            (first ? strcmp(files[i].items[0], inside) == 0 : string_list_has(&files[i], inside)))
            break;
    return i;
}

/* Each side has its own helpers. A solution that is still there is built even if it no longer looks
 * like one, since the change may have broken it. */
static void add_solution(pairing *p, const form *f, const two_folders *both, int side,
                         size_t number, const char *start)
{
    const char *folders[SIDES] = {both->path, f->names.items[0]},
               *name = both->found[side].solutions[number].items[0];
    AUTO_FREE char *path = path_under(both->path, name);
    AUTO_FREE char *label = text_format("%s%s", start, name);
    const char *other = renames_name_on(&p->renames, !side, path);
    const size_t partner = solution_with(both, !side, other, true), none = both->found[!side].count;
    if (side == NEW && partner == none && other == path &&
        git_ignores(&p->base->repository, path)) {
        omissions_add(&p->result->sides[NEW].left_out, label,
                      "git ignores it, so it has no old version");
    } else if (side == NEW || partner == none) {
        string_list files[SIDES] = {0};
        files[side] = folder_files(&both->found[side], number, folders[side]);
        if (partner < none)
            files[!side] = folder_files(&both->found[!side], partner, folders[!side]);
        else if (side == NEW && other != path)
            string_list_add(&files[OLD], other);
        else if (side == OLD && folder_has(p->base->redirect.tree, other) &&
                 solution_with(both, NEW, other, false) == none)
            string_list_take(&files[NEW], path_under(p->base->redirect.tree, other));
        note_fate(p, path, label);
        add_sides(p, f, files, label);
    }
}

static bool name_files(pairing *p, const form *f, two_folders *both)
{
    if (f->kind == FORM_FILES)
        return repository_paths(&p->base->repository, &f->names, &p->named, p->error);
    if (f->kind == FORM_FOLDER && !scan_both(p, f, both))
        return false;
    for (int side = NEW; side >= OLD; side--)
        for (size_t i = 0; i < both->found[side].count; i++)
            string_list_take(&p->named,
                             path_under(both->path, both->found[side].solutions[i].items[0]));
    return true;
}

static void add_folder(pairing *p, const form *f, const two_folders *both)
{
    AUTO_FREE char *start = path_under(f->label ? f->label : f->names.items[0], "");
    for (int side = NEW; side >= OLD; side--)
        for (size_t i = 0; i < both->found[side].count; i++)
            add_solution(p, f, both, side, i, start);
    p->plan.into = &p->result->sides[NEW];
    plan_add_skipped(&p->plan, &both->found[NEW], start);
}

/* The renames are found among the files of all the words, before any is paired. */
static bool add_all_files(pairing *p, const string_list *words)
{
    AUTO_FREE two_folders *scans = allocate(words->count + 1, sizeof *scans);
    bool fine = true;
    for (size_t i = 0; fine && i < words->count; i++)
        fine = name_files(p, &p->plan.forms[i], &scans[i]);
    fine = fine && renames_find(&p->renames, p->base, &p->named, p->error);
    for (size_t i = 0; fine && i < words->count; i++) {
        const form *f = &p->plan.forms[i];
        if (f->kind == FORM_FOLDER)
            add_folder(p, f, &scans[i]);
        else if (f->kind == FORM_FILES)
            fine = add_files(p, f, f->label ? f->label : words->items[i]);
    }
    for (size_t i = 0; i < words->count; i++) {
        folder_contents_free(&scans[i].found[OLD]);
        folder_contents_free(&scans[i].found[NEW]);
        free(scans[i].path);
    }
    return fine;
}

static bool check_runner(pairing *p, const built_runner *runner, const char *which)
{
    return runner && (runner->path ||
                      pivot_fail(p->error, "%s does not build: %s", which, runner->build_error));
}

static bool build_runners(pairing *p, built_runner *todays, const built_runner *runners[SIDES])
{
    const checkout *base = p->base;
    const bool has_new = is_pivotbench_tree(base->redirect.tree);
    if (!has_new || !is_pivotbench_tree(base->redirect.copy)) {
        pivot_fail(p->error,
                   "%s has no pivotbench in it: to gate your own solver, name its file, as "
                   "in `pivot gate --base %s my.c`",
                   has_new ? base->revision : "the working tree", p->result->commit);
        return false;
    }
    progress_step(p->plan.to, 0, "building the built-in solvers");
    return built_runner_make(todays, base->redirect.tree, NULL, p->error) &&
           check_runner(p, runners[NEW] = todays, "the working tree") &&
           check_runner(p, runners[OLD] = version_runner(base, p->error), base->revision);
}

/* With no words, every solver of either side but the oracle becomes one. */
static void name_all_solvers(pairing *p, const built_runner *const runners[SIDES])
{
    AUTO(string_list) names = {0};
    for (int side = NEW; side >= OLD; side--)
        for (char **name = runners[side]->solvers.items; name && *name; name++)
            if (!string_list_has(&runners[side]->oracle, *name) && !string_list_has(&names, *name))
                string_list_add(&names, *name);
    free(p->plan.forms);
    p->plan.forms = allocate(p->plan.form_count = names.count, sizeof(form));
    for (size_t i = 0; i < names.count; i++)
        string_list_add(&p->plan.forms[i].names, names.items[i]);
}

/* If one solver is gone and one is new, they are taken for the same. */
static bool add_solvers(pairing *p, const built_runner *const runners[SIDES])
{
    const form *forms = p->plan.forms, *end = forms + p->plan.form_count, *only_on[SIDES] = {0};
    size_t one_sided[SIDES] = {0};
    for (const form *f = forms; f < end; f++) {
        const bool old = string_list_has(&runners[OLD]->solvers, f->names.items[0]);
        const bool new = string_list_has(&runners[NEW]->solvers, f->names.items[0]);
        if (f->kind == FORM_BUILT_IN && !old && !new)
            return fail_on_neither_side(p, f->names.items[0]);
        if (f->kind == FORM_BUILT_IN && old != new) {
            only_on[new] = f;
            one_sided[new]++;
        }
    }
    const bool renamed = one_sided[OLD] == 1 && one_sided[NEW] == 1;
    if (only_on[OLD] && only_on[NEW])
        (renamed ? note_rename : note_possible_rename)(p, only_on[NEW]->names.items[0],
                                                       only_on[OLD]->names.items[0]);

    for (const form *f = forms; f < end; f++) {
        const char *name = f->names.items[0], *label = f->label ? f->label : name;
        if (f->kind != FORM_BUILT_IN || (renamed && f == only_on[OLD]) ||
            !string_list_add_once(&p->labels, label))
            continue;
        const form *old = renamed && f == only_on[NEW] ? only_on[OLD] : f;
        p->plan.into = &p->result->sides[NEW];
        if (string_list_has(&runners[NEW]->solvers, name))
            built_in_use(plan_add_solver(&p->plan, f, NULL, label), name, runners[NEW]->path, NULL);
        p->plan.into = &p->result->sides[OLD];
        if (string_list_has(&runners[OLD]->solvers, old->names.items[0]))
            plan_add_solver(&p->plan, old, p->base, label);
    }
    return true;
}

static bool add_all_solvers(pairing *p)
{
    bool wanted = p->plan.form_count == 0;
    for (size_t i = 0; i < p->plan.form_count; i++)
        wanted |= p->plan.forms[i].kind == FORM_BUILT_IN;
    AUTO(built_runner) todays = {0};
    const built_runner *runners[SIDES] = {0};
    if (!wanted)
        return true;
    if (!build_runners(p, &todays, runners))
        return false;
    if (p->plan.form_count == 0)
        name_all_solvers(p, runners);
    return add_solvers(p, runners);
}

/* Returns a path in the repository: the first file's, or else the working folder. */
static const char *check_forms(const plan *from, const string_list *words, const char *revision,
                               pivot_error *error)
{
    const char *path = NULL;
    for (const form *f = from->forms; f < from->forms + from->form_count; f++) {
        if (f->kind == FORM_COMMAND) {
            pivot_fail(error, "--base cannot build a cmd:. Build both versions, and compare "
                              "them as `pivot gate cmd:OLD cmd:NEW`");
            return NULL;
        }
        if (f->revision) {
            pivot_fail(error,
                       "--base compares the working tree with %s, so %s cannot name a "
                       "revision too. Compare two commits as `pivot gate my.c@OLD my.c@NEW`",
                       revision, words->items[f - from->forms]);
            return NULL;
        }
        path = path || f->kind == FORM_BUILT_IN ? path : f->names.items[0];
    }
    return path ? path : ".";
}

/* A word that names nothing in the working tree may name a folder of the commit. */
static bool check_names(pairing *p)
{
    const bool has_solvers = is_pivotbench_tree(p->base->redirect.tree);
    for (form *f = p->plan.forms; f < p->plan.forms + p->plan.form_count; f++) {
        AUTO_FREE char *inside = repository_path(&p->base->repository, f->names.items[0], NULL);
        AUTO_FREE char *as_folder = inside ? text_format("%s/.", inside) : NULL;
        if (inside && f->names.count == 1 && !(f->kind == FORM_BUILT_IN && has_solvers) &&
            !folder_has(p->base->redirect.tree, inside) &&
            folder_has(p->base->redirect.copy, as_folder))
            f->kind = FORM_FOLDER;
        if (f->kind == FORM_FILES && !source_check_names(&f->names, p->error))
            return false;
    }
    return true;
}

static bool check_old_side(pairing *p, const char *revision)
{
    const roster *sides = p->result->sides;
    for (const contestant *old = sides[OLD].items; old < sides[OLD].items + sides[OLD].count;
         old++) {
        const contestant *new = roster_find(&sides[NEW], old->label);
        if (new && !isolation_lacks_nothing(p->base, old, new, p->error))
            return false;
        const char *missed =
            new ? build_files_check(p->base, revision, old, new, &p->result->notes) : NULL;
        if (missed && !p->result->missed_build_file)
            p->result->missed_build_file = text_copy(missed);
        /* A wrapper or a version manager may choose by a file that the two trees do not share. */
        const char *then = old->compiler, *today = new ? new->compiler : NULL;
        if (then && today && strcmp(then, today) != 0)
            string_list_take(&p->result->notes,
                             text_format("%s: the old side uses %s, and the new side %s.",
                                         new->label, then, today));
        for (char **folder = old->shared_packages.items; folder && *folder; folder++)
            string_list_take_once(
                &p->result->notes,
                text_format("Both sides use the packages in %s, which is not in %s, so a "
                            "change to them is not measured.",
                            *folder, p->base->revision));
    }
    return true;
}

/* What the revision has gained since the working tree left it is not the change's doing. */
static bool open_base(pairing *p, const char *path, const char *revision)
{
    comparison *c = p->result;
    AUTO(repository) r = {0};
    AUTO_FREE char *named =
        repository_open_for(&r, path, p->error) ? git_find_commit(&r, revision, p->error) : NULL;
    if (!named)
        return false;
    AUTO_FREE char *shared = git_merge_base(&r, named);
    const bool has_moved = shared && strcmp(shared, named) != 0;
    c->base = text_format("%s%s", has_moved ? "the merge base with " : "", revision);
    snprintf(c->commit, sizeof c->commit, "%.12s", shared ? shared : named);
    if (has_moved)
        string_list_take(&c->notes, text_format("%s has commits that the working tree lacks, so "
                                                "the old side is their merge base, %s.",
                                                revision, c->commit));
    if (!shared)
        string_list_take(
            &c->notes,
            text_format(
                "Git finds no merge base with %s here, so the old side is that commit itself.",
                revision));
    return (p->base = plan_commit_of(&p->plan, &r, c->base, shared ? shared : named, p->error)) !=
           NULL;
}

bool comparison_open(comparison *c, const string_list *words, const char *revision,
                     const string_list *build_commands, const case_list *cases, run_limits limits,
                     const progress *to, pivot_error *error)
{
    *c = (comparison){0};
    AUTO_FREE const board_set **sets = allocate(cases->count, sizeof(const board_set *));
    const build_request how = {.commands = *build_commands, .trial = {sets, cases->count, limits}};
    AUTO(pairing) p = {.result = c, .plan = {.how = &how, .to = to}, .error = error};
    for (size_t i = 0; i < cases->count; i++)
        sets[i] = &cases->items[i].boards;

    const char *path =
        plan_read(&p.plan, words, error) ? check_forms(&p.plan, words, revision, error) : NULL;
    if (!path || !open_base(&p, path, revision) || !check_names(&p) || !add_all_solvers(&p) ||
        !add_all_files(&p, words) || !plan_build(&p.plan, error))
        return false;
    for (int side = 0; side < SIDES; side++)
        roster_finish(&c->sides[side]);
    return check_old_side(&p, revision);
}

void comparison_free(comparison *c)
{
    for (int side = 0; side < SIDES; side++)
        roster_close(&c->sides[side]);
    string_list_free(&c->notes);
    free(c->base);
    free(c->missed_build_file);
}
