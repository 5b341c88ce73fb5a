/* Pairs what is in the working tree with what was in a commit. */
#include "gate/gate.h"

#include "contestants/built_in.h"
#include "contestants/folder.h"
#include "contestants/form.h"
#include "contestants/source.h"
#include "gate/isolation.h"
#include "gate/renames.h"

#include <stdlib.h>
#include <string.h>

/* A solver, or the files of one. The two sides' contestants are matched by its label. */
typedef struct {
    char *label;
    string_list names; /* as the user gave them */
    string_list paths; /* of files, from the top of the working tree */
} wanted;

typedef struct {
    wanted *items;
    size_t count;
} wanted_list;

static contestant *add_contestant(roster *r, const char *label, const string_list *names)
{
    contestant *c = roster_add(r);
    c->label = text_copy(label);
    c->spec = form_word(names, NULL);
    return c;
}

/* With none wanted, it adds all but the oracle. */
static void add_listed(roster *r, const built_runner *runner, const redirection *redirect,
                       const wanted_list *solvers)
{
    for (char **name = runner->solvers.items; *name; name++) {
        const string_list names = {(char *[]){*name, NULL}, 1};
        if (solvers->count == 0 && !string_list_has(&runner->oracle, *name))
            built_in_use(add_contestant(r, *name, &names), *name, runner->path, redirect);
        for (const wanted *w = solvers->items; w < solvers->items + solvers->count; w++)
            if (string_list_has(&w->names, *name))
                built_in_use(add_contestant(r, w->label, &names), *name, runner->path, redirect);
    }
}

static bool add_solvers(gate *g, const checkout *c, int side, const wanted_list *solvers,
                        pivot_error *error)
{
    const char *which = side == OLD ? g->base : "the working tree";
    const char *tree = side == OLD ? c->redirect.copy : c->redirect.tree;
    const redirection *redirect = side == OLD ? &c->redirect : NULL;
    if (!is_pivotbench_tree(tree))
        return pivot_fail(error,
                          "%s has no pivotbench in it: to gate your own solver, name its "
                          "file, as in `pivot gate --base %s my.c`",
                          which, g->base);
    char *doing = text_format("building %s", which);
    progress_step(g->progress, side == NEW ? 0 : 0.5, doing);
    free(doing);
    built_runner runner;
    const bool fine =
        built_runner_make(&runner, tree, redirect, error) &&
        (runner.path || pivot_fail(error, "%s does not build: %s", which, runner.build_error)) &&
        (side == NEW || isolation_check_trace(g, c, "the built-ins", &runner.inputs, error)) &&
        (runner.solvers.count > 0 ||
         pivot_fail(error, "%s is older than the gate: choose a later commit", which));
    if (fine)
        add_listed(&g->rosters[side], &runner, redirect, solvers);
    built_runner_free(&runner);
    return fine;
}

static void note_possible_rename(gate *g, const char *one, const char *other)
{
    g->incomplete = true;
    string_list_take(&g->notes,
                     text_format("%s was not compared, and %s may be the same solver under another "
                                 "name. Commit the rename before the other changes, or compare "
                                 "the two versions as `pivot gate OLD NEW`.",
                                 one, other));
}

/* Adds the file to each side that has it. False if it is compared under its new name, which the
 * user gave too. */
static bool find_on_both_sides(gate *g, const checkout *c, const renames *r, const wanted *w,
                               size_t number, const string_list *named, string_list files[SIDES])
{
    const char *path = w->paths.items[number], *names[SIDES] = {path, path};
    for (int side = 0; side < SIDES; side++) {
        const size_t place = string_list_find(&r->renamed[side], path);
        if (place < r->renamed[side].count)
            names[!side] = r->renamed[!side].items[place];
        if (string_list_has(&r->unmatched[side], path) && r->unmatched[!side].count > 0)
            note_possible_rename(g, w->names.items[number], r->unmatched[!side].items[0]);
    }
    if (names[NEW] != path && string_list_has(named, names[NEW]))
        return false;
    if (names[OLD] != names[NEW])
        string_list_take(&g->notes, text_format("%s is compared with %s, its name in %s.",
                                                names[NEW], names[OLD], g->base));
    if (folder_has(c->redirect.copy, names[OLD]))
        string_list_take(&files[OLD], text_format("%s/%s", c->redirect.copy, names[OLD]));
    if (folder_has(c->redirect.tree, names[NEW]))
        string_list_take(&files[NEW], names[NEW] == path
                                          ? text_copy(w->names.items[number])
                                          : text_format("%s/%s", c->redirect.tree, names[NEW]));
    return true;
}

/* A side is built from those of the files that it has, since a change may split or join them. */
static bool add_file(gate *g, const checkout *c, const renames *r, const wanted *w,
                     const string_list *named, pivot_error *error)
{
    string_list files[SIDES] = {0};
    bool fine = true, needed_here = true;
    for (size_t i = 0; fine && needed_here && i < w->paths.count; i++) {
        const size_t before = files[OLD].count + files[NEW].count;
        needed_here = find_on_both_sides(g, c, r, w, i, named, files);
        if (needed_here && files[OLD].count + files[NEW].count == before)
            fine = pivot_fail(error, "%s is neither in the working tree nor in %s",
                              w->names.items[i], g->base);
    }
    for (int side = NEW; fine && needed_here && side >= OLD; side--) {
        fine = files[side].count == 0 ||
               source_build(add_contestant(&g->rosters[side], w->label, &w->names), &files[side],
                            side == OLD ? &c->redirect : NULL, error);
        if (!fine && side == OLD)
            pivot_fail(error, "cannot build %s as it is in %s: %s", w->label, g->base,
                       error->message);
    }
    string_list_free(&files[OLD]);
    string_list_free(&files[NEW]);
    return fine;
}

static bool add_files(gate *g, const checkout *c, const wanted_list *files, pivot_error *error)
{
    string_list named = {0};
    bool fine = true, one_sided = false;
    for (wanted *w = files->items; w < files->items + files->count; w++) {
        for (size_t i = 0; fine && i < w->names.count; i++) {
            char *path = repository_path(&c->repository, w->names.items[i], error);
            if (!(fine = path != NULL))
                break;
            one_sided |= folder_has(c->redirect.tree, path) != folder_has(c->redirect.copy, path);
            string_list_add(&named, path);
            string_list_take(&w->paths, path);
        }
    }
    renames found = {0};
    fine = fine && (!one_sided || renames_find(&found, c, &named, error));
    for (size_t i = 0; fine && i < files->count; i++)
        fine = add_file(g, c, &found, &files->items[i], &named, error);
    renames_free(&found);
    string_list_free(&named);
    return fine;
}

static const contestant *labelled(const roster *r, const char *label)
{
    for (size_t i = 0; i < r->count; i++)
        if (strcmp(r->items[i].label, label) == 0)
            return &r->items[i];
    return NULL;
}

/* How many built-ins are only on this side, and the last of them. */
static size_t unpaired_solvers(const gate *g, int side, const contestant **last)
{
    size_t count = 0;
    for (size_t i = 0; i < g->rosters[side].count; i++) {
        const contestant *c = &g->rosters[side].items[i];
        if (c->kind == CONTESTANT_BUILT_IN && !labelled(&g->rosters[!side], c->label)) {
            *last = c;
            count++;
        }
    }
    return count;
}

static bool pair_up(gate *g, const wanted_list *solvers, pivot_error *error)
{
    const roster *old = &g->rosters[OLD], *new = &g->rosters[NEW];
    for (size_t i = 0; i < solvers->count; i++)
        if (!labelled(old, solvers->items[i].label) && !labelled(new, solvers->items[i].label))
            return pivot_fail(error, "%s is neither in the working tree nor in %s",
                              solvers->items[i].names.items[0], g->base);
    const contestant *gone = NULL, *added = NULL;
    const size_t matches = unpaired_solvers(g, OLD, &gone) * unpaired_solvers(g, NEW, &added);
    const bool renamed = matches == 1;
    if (gone && added && renamed)
        string_list_take(&g->notes, text_format("%s is compared with %s, its name in %s.",
                                                added->label, gone->label, g->base));
    else if (gone && added)
        note_possible_rename(g, added->label, gone->label);
    for (const contestant *c = new->items; c < new->items + new->count; c++)
        gate_add_pair(g, c->label, renamed && c == added ? gone : labelled(old, c->label), c);
    for (const contestant *c = old->items; c < old->items + old->count; c++)
        if (!labelled(new, c->label) && !(renamed && c == gone))
            gate_add_pair(g, c->label, c, NULL);
    return true;
}

/* Takes the label over. What is named twice is compared once. */
static bool want(wanted_list *list, char *label, const string_list *names, pivot_error *error)
{
    for (const wanted *w = list->items; w < list->items + list->count; w++) {
        if (strcmp(w->label, label) != 0)
            continue;
        const bool same = strcmp(w->names.items[0], names->items[0]) == 0 ||
                          pivot_fail(error, "the label '%s' is given twice", label);
        free(label);
        return same;
    }
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count] = (wanted){.label = label};
    string_list_extend(&list->items[list->count++].names, names);
    return true;
}

static bool want_folder(gate *g, wanted_list *files, const form *f, pivot_error *error)
{
    const char *folder = f->names.items[0];
    folder_contents found;
    bool fine = folder_scan(&found, folder, folder, error);
    for (size_t i = 0; i < found.left_out.names.count; i++) {
        char *path = path_under(f->label ? f->label : folder, found.left_out.names.items[i]);
        omissions_add(&g->rosters[NEW].left_out, path, found.left_out.reasons.items[i]);
        free(path);
    }
    for (size_t i = 0; i < found.notes.count; i++)
        progress_note(g->progress, found.notes.items[i]);
    for (size_t i = 0; fine && i < found.count; i++) {
        string_list names = folder_files(&found, i, folder);
        fine = want(files, path_under(f->label ? f->label : folder, found.solutions[i].items[0]),
                    &names, error);
        string_list_free(&names);
    }
    folder_contents_free(&found);
    return fine;
}

static bool want_word(gate *g, wanted_list *solvers, wanted_list *files, const char *word,
                      pivot_error *error)
{
    form f;
    bool fine = form_parse(&f, word, error);
    if (fine && f.kind == FORM_COMMAND)
        fine = pivot_fail(error, "--base cannot build a cmd:. Build both versions, and compare "
                                 "them as `pivot gate cmd:OLD cmd:NEW`");
    else if (fine && f.revision)
        fine = pivot_fail(error,
                          "--base compares the working tree with %s, so %s cannot name a revision "
                          "too. Compare two commits as `pivot gate my.c@OLD my.c@NEW`",
                          g->base, word);
    else if (fine && f.kind == FORM_FOLDER)
        fine = want_folder(g, files, &f, error);
    else if (fine)
        fine = (f.kind == FORM_BUILT_IN || source_check_names(&f.names, error)) &&
               want(f.kind == FORM_BUILT_IN ? solvers : files, text_copy(f.label ? f.label : word),
                    &f.names, error);
    form_free(&f);
    return fine;
}

static void wanted_free(wanted_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].label);
        string_list_free(&list->items[i].names);
        string_list_free(&list->items[i].paths);
    }
    free(list->items);
}

bool gate_pair_with_base(gate *g, const string_list *specs, pivot_error *error)
{
    wanted_list solvers = {0}, files = {0};
    bool fine = true;
    for (size_t i = 0; fine && i < specs->count; i++)
        fine = want_word(g, &solvers, &files, specs->items[i], error);
    /* The repository is the first file's, or else the one that we are in. */
    repository r = {0};
    checkout c = {0};
    fine = fine &&
           repository_open_for(&r, files.count ? files.items[0].names.items[0] : ".", error) &&
           checkout_open(&c, &r, g->base, error);
    if (fine)
        snprintf(g->commit, sizeof g->commit, "%.12s", c.commit);
    if (fine && (solvers.count > 0 || files.count == 0))
        fine = add_solvers(g, &c, NEW, &solvers, error) && add_solvers(g, &c, OLD, &solvers, error);
    fine = fine && add_files(g, &c, &files, error) && pair_up(g, &solvers, error);
    for (size_t i = 0; fine && i < g->pair_count; i++)
        fine =
            !gate_pair_is_sound(&g->pairs[i]) || isolation_check_pair(g, &c, &g->pairs[i], error);
    checkout_free(&c);
    repository_free(&r);
    wanted_free(&solvers);
    wanted_free(&files);
    return fine;
}
