/* Pairs what is in the working tree with what was in a commit. */
#include "gate/gate.h"

#include "contestants/tool.h"
#include "gate/isolation.h"
#include "gate/renames.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/supervisor.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

static bool run_cmake(const char *const *arguments, const redirection *redirect, file_trace *trace,
                      pivot_error *error)
{
    string_list argv = {0};
    string_list_add(&argv, "cmake");
    string_list_add_all(&argv, arguments);
    process_result ran;
    const bool started = tool_run(&argv, redirect, trace, &ran, error);
    char *failure = started ? tool_failure("cmake", &ran) : NULL;
    const bool fine = started && (!failure || pivot_fail(error, "%s", failure));
    free(failure);
    process_result_free(&ran);
    string_list_free(&argv);
    return fine;
}

/* Each tree is built by its own CMake files, with the same compiler and flags. Returns the runner's
 * path. */
static char *build_runner(const char *tree, const redirection *redirect, file_trace *trace,
                          pivot_error *error)
{
    char *folder = process_require("cmake", "cmake", error) ? scratch_folder(error) : NULL;
    if (!folder)
        return NULL;
    char jobs[16], *runner = text_format("%s/pivot-runner", folder);
    snprintf(jobs, sizeof jobs, "%d", parallel_cores());
    if (!run_cmake(
            ARGUMENTS("-S", tree, "-B", folder, "-DCMAKE_BUILD_TYPE=Release", "-DPIVOT_TESTS=OFF"),
            redirect, trace, error) ||
        !run_cmake(ARGUMENTS("--build", folder, "--target", "pivot-runner", "--parallel", jobs),
                   redirect, trace, error) ||
        !scratch_can_execute(runner, error)) {
        free(runner);
        runner = NULL;
    }
    free(folder);
    return runner;
}

/* Adds the solvers that are wanted, or with none named all but the oracle. */
static bool add_listed(roster *r, char *runner, const redirection *redirect,
                       const string_list *wanted)
{
    char *listed = process_output(&(process_spec){.argv = (char *[]){runner, "list", NULL}}, NULL);
    const bool fine = listed != NULL;
    string_list names = string_list_split(fine ? listed : "", '\n');
    for (size_t i = 0; i < names.count; i++) {
        char *name = names.items[i], *role = strchrnul(name, ' ');
        const bool oracle = *role != '\0';
        *role = '\0';
        if (!*name || (wanted->count ? !string_list_has(wanted, name) : oracle))
            continue;
        roster_add_built_in(r, name, runner);
        if (redirect)
            string_list_extend(&r->items[r->count - 1].environment, &redirect->environment);
    }
    string_list_free(&names);
    free(listed);
    return fine;
}

static bool add_solvers(gate *g, const checkout *c, int side, const string_list *wanted,
                        pivot_error *error)
{
    const char *which = side == OLD ? g->base : "the working tree";
    const char *tree = side == OLD ? c->redirect.copy : c->redirect.tree;
    const redirection *redirect = side == OLD ? &c->redirect : NULL;
    if (!folder_has(tree, "bench/runner/protocol.h"))
        return pivot_fail(error,
                          "%s has no pivotbench in it: to gate your own solver, name its "
                          "file, as in `pivot gate --base %s my.c`",
                          which, g->base);
    char *doing = text_format("building %s", which);
    progress_step(g->progress, side == NEW ? 0 : 0.5, doing);
    free(doing);
    file_trace trace = {0};
    char *runner = build_runner(tree, redirect, &trace, error);
    const bool fine =
        runner ? (side == NEW || isolation_check_trace(g, c, "the built-ins", &trace, error)) &&
                     (add_listed(&g->rosters[side], runner, redirect, wanted) ||
                      pivot_fail(error, "%s is older than the gate: choose a later commit", which))
               : pivot_fail(error, "%s does not build: %s", which, error->message);
    trace_free(&trace);
    free(runner);
    return fine;
}

/* The file's path from the top of the working tree. It need not exist, nor need its folder. */
static bool add_path_in_tree(string_list *paths, const checkout *c, const char *spec,
                             pivot_error *error)
{
    char *whole = path_absolute(spec), *folder = NULL, *slash = whole + strlen(whole);
    while (!folder && (slash = memrchr(whole, '/', (size_t)(slash - whole)))) {
        char *start = text_format("%.*s/", (int)(slash - whole), whole);
        folder = realpath(start, NULL);
        free(start);
    }
    char *real = text_format("%s%s", folder && folder[1] ? folder : "", slash ? slash : whole);
    const char *inside = path_inside(real, c->redirect.tree);
    const bool found = inside != NULL;
    if (found)
        string_list_add(paths, inside);
    free(real);
    free(folder);
    free(whole);
    return found || pivot_fail(error, "%s is outside the repository %s", spec, c->redirect.tree);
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

/* The two sides' contestants are matched by their labels, which are the specs as given. */
static bool add_file(gate *g, const checkout *c, const renames *r, const char *spec,
                     const char *path, const string_list *named, pivot_error *error)
{
    const char *names[SIDES] = {path, path};
    for (int side = 0; side < SIDES; side++) {
        const size_t place = string_list_find(&r->renamed[side], path);
        if (place < r->renamed[side].count)
            names[!side] = r->renamed[!side].items[place];
        if (string_list_has(&r->unmatched[side], path) && r->unmatched[!side].count > 0)
            note_possible_rename(g, spec, r->unmatched[!side].items[0]);
    }
    if (names[NEW] != path && string_list_has(named, names[NEW]))
        return true; /* it is compared under its new name */
    if (names[OLD] != names[NEW])
        string_list_take(&g->notes, text_format("%s is compared with %s, its name in %s.",
                                                names[NEW], names[OLD], g->base));
    char *old = text_format("%s/%s", c->redirect.copy, names[OLD]);
    char *new =
        names[NEW] == path ? text_copy(spec) : text_format("%s/%s", c->redirect.tree, names[NEW]);
    const bool has_old = folder_has(c->redirect.copy, names[OLD]);
    const bool has_new = folder_has(c->redirect.tree, names[NEW]);
    const bool fine =
        (has_old || has_new ||
         pivot_fail(error, "%s is neither in the working tree nor in %s", spec, g->base)) &&
        (!has_new || roster_add_file(&g->rosters[NEW], new, spec, NULL, error)) &&
        (!has_old || roster_add_file(&g->rosters[OLD], old, spec, &c->redirect, error) ||
         pivot_fail(error, "cannot build %s as it is in %s: %s", spec, g->base, error->message));
    free(new);
    free(old);
    return fine;
}

static bool add_files(gate *g, const checkout *c, const string_list *specs, pivot_error *error)
{
    string_list paths = {0};
    bool fine = true, one_sided = false;
    for (size_t i = 0; fine && i < specs->count; i++)
        if ((fine = add_path_in_tree(&paths, c, specs->items[i], error)))
            one_sided |= folder_has(c->redirect.tree, paths.items[i]) !=
                         folder_has(c->redirect.copy, paths.items[i]);
    renames found = {0};
    fine = fine && (!one_sided || renames_find(&found, c, &paths, error));
    for (size_t i = 0; fine && i < paths.count; i++)
        fine = add_file(g, c, &found, specs->items[i], paths.items[i], &paths, error);
    renames_free(&found);
    string_list_free(&paths);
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
        if (!c->language && !labelled(&g->rosters[!side], c->label)) {
            *last = c;
            count++;
        }
    }
    return count;
}

static bool pair_up(gate *g, const string_list *solvers, pivot_error *error)
{
    const roster *old = &g->rosters[OLD], *new = &g->rosters[NEW];
    for (size_t i = 0; i < solvers->count; i++)
        if (!labelled(old, solvers->items[i]) && !labelled(new, solvers->items[i]))
            return pivot_fail(error, "%s is neither in the working tree nor in %s",
                              solvers->items[i], g->base);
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
    fine = fine && checkout_open(&c, folder_has(folder, ".") ? folder : ".", g->base, error);
    if (fine)
        snprintf(g->commit, sizeof g->commit, "%.12s", c.commit);
    if (fine && (solvers.count > 0 || files.count == 0))
        fine = add_solvers(g, &c, NEW, &solvers, error) && add_solvers(g, &c, OLD, &solvers, error);
    fine = fine && add_files(g, &c, &files, error) && pair_up(g, &solvers, error);
    for (size_t i = 0; fine && i < g->pair_count; i++)
        fine =
            !gate_pair_is_sound(&g->pairs[i]) || isolation_check_pair(g, &c, &g->pairs[i], error);
    checkout_free(&c);
    free(first);
    string_list_free(&solvers);
    string_list_free(&files);
    return fine;
}
