#include "gate/isolation.h"

#include "contestants/session.h"
#include "support/files.h"
#include "support/supervisor.h"

#include <stdlib.h>
#include <string.h>

/* Of solving, after which no further case is tried. */
static const double TRIAL_NS = 2e9;

static const char *package_folder_of(const checkout *c, const char *path)
{
    for (size_t i = 0; i < c->packages.count; i++)
        if (path_inside(path, c->packages.items[i]))
            return path_inside(c->packages.items[i], c->redirect.tree);
    return NULL;
}

/* Its path from the top; NULL if it is not the user's. TMPDIR and pivot may be in the tree too. */
static const char *in_working_tree(const checkout *c, const char *path)
{
    const char *inside = path_inside(path, c->redirect.tree);
    char *runner = inside ? path_of_program("pivot-runner", NULL) : NULL;
    const bool ours = scratch_contains(path) || (runner && strcmp(path, runner) == 0);
    free(runner);
    return ours ? NULL : inside;
}

bool isolation_check_trace(gate *g, const checkout *c, const char *name, const file_trace *trace,
                           pivot_error *error)
{
    if (trace->incomplete)
        return pivot_fail(error,
                          "cannot make sure that the old side reads nothing from the working tree, "
                          "because ptrace or seccomp is not allowed here. Check out %s in another "
                          "folder, and compare the two as `pivot gate OLD NEW`",
                          g->base);
    for (size_t i = 0; i < trace->read.count; i++) {
        const char *inside = in_working_tree(c, trace->read.items[i]);
        const char *packages = package_folder_of(c, trace->read.items[i]);
        if (inside && !packages)
            return pivot_fail(error,
                              "the old side of %s reads %s from the working tree, so it would not "
                              "be the version in %s. Refer to that file by a relative path",
                              name, inside, g->base);
        if (!packages)
            continue;
        char *note = text_format("Both sides use the packages in %s, which is not in %s, so a "
                                 "change to them is not measured.",
                                 packages, g->base);
        if (!string_list_has(&g->notes, note))
            string_list_add(&g->notes, note);
        free(note);
    }
    return true;
}

/* It solves a board of each case, up to its first fault. */
static bool trace_trial(const gate *g, const contestant *who, file_trace *trace, outcome *result,
                        pivot_error *error)
{
    contestant traced = *who;
    traced.argv = (string_list){0};
    traced.language = NULL; /* so that no flag of its runtime is given to the tracer */
    char *log = trace_prefix(&traced.argv, error);
    if (!log)
        return false;
    contestant_command(who, g->method.limits, &traced.argv);
    session *s = session_open(&traced, g->method.limits);
    bool fine = true;
    double ns = 0;
    for (size_t i = 0; fine && !result->verdict && ns < TRIAL_NS && i < g->board_cases.count; i++) {
        session_use(s, &g->board_cases.items[i].boards);
        fine = session_check(s, 0, 1, result, error);
        ns += result->ns;
    }
    session_close(s);
    trace_collect(trace, log);
    string_list_free(&traced.argv);
    return fine;
}

/* A message names a missing module without its extension, and a missing package by its folder. */
static bool mentions(const char *message, const char *path)
{
    string_list parts = string_list_split(path, '/');
    bool found = false;
    for (size_t i = 0; i < parts.count; i++) {
        char *stem = text_format("%.*s'", (int)strcspn(parts.items[i], "."), parts.items[i]);
        found |= (strlen(stem) > 1 && strstr(message, stem)) ||
                 (i + 1 == parts.count && strstr(message, parts.items[i]));
        free(stem);
    }
    string_list_free(&parts);
    return found;
}

static bool lacks_nothing(const gate *g, const checkout *c, const gate_pair *pair,
                          const char *failure, pivot_error *error)
{
    const string_list *read = &pair->sides[NEW]->inputs.read;
    char *self = realpath(pair->sides[NEW]->spec, NULL);
    bool fine = true;
    for (size_t i = 0; fine && i < read->count; i++) {
        const char *inside = in_working_tree(c, read->items[i]);
        if (inside && !folder_has(c->redirect.copy, inside) && mentions(failure, inside) &&
            !(self && strcmp(self, read->items[i]) == 0))
            fine = pivot_fail(error,
                              "the old side of %s needs %s, which is in the working tree but not "
                              "in %s: commit it, or move it out of the repository.\n%s",
                              pair->name, inside, g->base, failure);
    }
    free(self);
    return fine;
}

bool isolation_check_pair(gate *g, const checkout *c, const gate_pair *pair, pivot_error *error)
{
    const contestant *old = pair->sides[OLD], *new = pair->sides[NEW];
    /* A wrapper or a version manager may choose by a file that the two trees do not share. */
    if (old->compiler && new->compiler && strcmp(old->compiler, new->compiler) != 0)
        string_list_take(&g->notes, text_format("%s: the old side uses %s, and the new side %s.",
                                                pair->name, old->compiler, new->compiler));
    file_trace running = {0};
    outcome result = {0};
    const bool fine =
        isolation_check_trace(g, c, pair->name, &old->inputs, error) &&
        (old->build_error || trace_trial(g, old, &running, &result, error)) &&
        isolation_check_trace(g, c, pair->name, &running, error) &&
        lacks_nothing(g, c, pair, old->build_error ? old->build_error : result.detail, error);
    trace_free(&running);
    return fine;
}
