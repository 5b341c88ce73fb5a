/* Pairs what is in the working tree with what was in a commit. */
#include "gate/gate.h"

#include "gate/checkout.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/process.h"
#include "support/supervisor.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool exists(const char *folder, const char *name)
{
    char *path = text_format("%s/%s", folder, name);
    const bool found = access(path, F_OK) == 0;
    free(path);
    return found;
}

static bool succeeds(char *const *argv, pivot_error *error)
{
    char *output = process_output(&(process_spec){.argv = argv}, error);
    const bool fine = output != NULL;
    free(output);
    return fine;
}

/* Each tree is built by its own CMake files, under the same environment and so the same compiler
 * and flags. Returns the runner's path. */
static char *build_runner(const char *tree, pivot_error *error)
{
    char *folder = process_require("cmake", "cmake", error) ? scratch_folder(error) : NULL;
    if (!folder)
        return NULL;
    char jobs[16];
    snprintf(jobs, sizeof jobs, "%d", parallel_cores());
    char *configure[] = {"cmake",
                         "-S",
                         (char *)tree,
                         "-B",
                         folder,
                         "-DCMAKE_BUILD_TYPE=Release",
                         "-DPIVOT_TESTS=OFF",
                         NULL};
    char *build[] = {"cmake",        "--build",    folder, "--target",
                     "pivot-runner", "--parallel", jobs,   NULL};
    char *runner = succeeds(configure, error) && succeeds(build, error)
                       ? text_format("%s/pivot-runner", folder)
                       : NULL;
    free(folder);
    return runner;
}

/* Enrols the solvers of one tree that are wanted, or with none named all but the oracle. */
static bool enrol_solvers(gate *g, int side, const char *tree, const string_list *wanted,
                          pivot_error *error)
{
    const char *which = side == OLD ? g->base : "the working tree";
    if (!exists(tree, "bench/runner/protocol.h"))
        return pivot_fail(error,
                          "%s has no pivotbench in it: to gate your own solver, name its "
                          "file, as in `pivot gate --base %s my.c`",
                          which, g->base);
    char *doing = text_format("building %s", which);
    progress_step(g->progress, side == NEW ? 0 : 0.5, doing);
    free(doing);
    char *runner = build_runner(tree, error);
    if (!runner)
        return pivot_fail(error, "%s does not build: %s", which, error->message);

    char *argv[] = {runner, "list", NULL};
    char *listed = process_output(&(process_spec){.argv = argv}, NULL);
    const bool fine = listed != NULL;
    string_list names = string_list_split(fine ? listed : "", '\n');
    for (size_t i = 0; i < names.count; i++) {
        char *role = strchrnul(names.items[i], ' ');
        const bool oracle = *role != '\0';
        *role = '\0';
        if (*names.items[i] && (wanted->count ? string_list_has(wanted, names.items[i]) : !oracle))
            roster_add_built_in(&g->rosters[side], names.items[i], runner);
    }
    string_list_free(&names);
    free(listed);
    free(runner);
    return fine || pivot_fail(error, "%s is older than the gate: choose a later commit", which);
}

/* The file's path from the top of the working tree. It need not exist, nor need its folder. */
static char *path_in_tree(const checkout *c, const char *spec, pivot_error *error)
{
    char *copy = text_copy(spec), *folder = realpath(dirname(copy), NULL);
    char *whole = folder ? text_format("%s/%s", folder, path_name(spec)) : path_absolute(spec);
    const size_t length = strlen(c->top);
    char *inside = strncmp(whole, c->top, length) == 0 && whole[length] == '/'
                       ? text_copy(whole + length + 1)
                       : NULL;
    if (!inside)
        pivot_fail(error, "%s is outside the repository %s", spec, c->top);
    free(whole);
    free(folder);
    free(copy);
    return inside;
}

/* The two sides' contestants are matched by their labels, which are the specs as given. */
static bool enrol_file(gate *g, const checkout *c, const char *spec, pivot_error *error)
{
    char *inside = path_in_tree(c, spec, error);
    bool fine = inside != NULL;
    for (int side = 0; fine && side < SIDES; side++) {
        char *path = side == OLD ? text_format("%s/%s", c->copy, inside) : text_copy(spec);
        if (access(path, F_OK) == 0)
            fine = roster_add_file(&g->rosters[side], path, spec, NULL, error);
        free(path);
    }
    free(inside);
    return fine;
}

static const contestant *labelled(const roster *r, const char *label)
{
    for (size_t i = 0; i < r->count; i++)
        if (strcmp(r->items[i].label, label) == 0)
            return &r->items[i];
    return NULL;
}

static bool pair_up(gate *g, const string_list *specs, pivot_error *error)
{
    const roster *old = &g->rosters[OLD], *new = &g->rosters[NEW];
    for (size_t i = 0; i < specs->count; i++)
        if (!labelled(old, specs->items[i]) && !labelled(new, specs->items[i]))
            return pivot_fail(error, "%s is neither in the working tree nor in %s", specs->items[i],
                              g->base);
    for (const contestant *c = new->items; c < new->items + new->count; c++)
        gate_add_pair(g, c->label, labelled(old, c->label), c);
    for (const contestant *c = old->items; c < old->items + old->count; c++)
        if (!labelled(new, c->label))
            gate_add_pair(g, c->label, c, NULL);
    return true;
}

bool gate_pair_with_base(gate *g, const string_list *specs, pivot_error *error)
{
    string_list solvers = {0}, files = {0};
    bool fine = true;
    for (size_t i = 0; fine && i < specs->count; i++) {
        string_list *kind = strpbrk(specs->items[i], "./") ? &files : &solvers;
        if (strncmp(specs->items[i], "cmd:", 4) == 0)
            fine = pivot_fail(error, "--base cannot build a cmd:. Build both versions, and compare "
                                     "them as `pivot gate cmd:OLD cmd:NEW`");
        else if (!string_list_has(kind, specs->items[i]))
            string_list_add(kind, specs->items[i]);
    }
    /* The repository is the first file's, or else the one that we are in. */
    char *first = text_copy(files.count ? files.items[0] : ".");
    const char *folder = dirname(first);
    checkout c = {0};
    fine = fine && checkout_open(&c, exists(folder, ".") ? folder : ".", g->base, error);
    if (fine)
        snprintf(g->commit, sizeof g->commit, "%.12s", c.commit);
    if (fine && (solvers.count > 0 || files.count == 0))
        fine = enrol_solvers(g, NEW, c.top, &solvers, error) &&
               enrol_solvers(g, OLD, c.copy, &solvers, error);
    for (size_t i = 0; fine && i < files.count; i++)
        fine = enrol_file(g, &c, files.items[i], error);
    checkout_free(&c);
    free(first);
    string_list_free(&solvers);
    string_list_free(&files);
    return fine && pair_up(g, specs, error);
}
