#include "gate/isolation.h"

#include "contestants/isolation.h"

#include <stdlib.h>
#include <string.h>

bool isolation_check_trace(gate *g, const checkout *c, const char *name, const file_trace *trace,
                           pivot_error *error)
{
    string_list packages = {0};
    char *side = text_format("the old side of %s", name);
    const bool fine = isolation_check(c, side, trace, &packages, error);
    for (size_t i = 0; i < packages.count; i++) {
        char *note = text_format("Both sides use the packages in %s, which is not in %s, so a "
                                 "change to them is not measured.",
                                 packages.items[i], g->base);
        if (!string_list_has(&g->notes, note))
            string_list_add(&g->notes, note);
        free(note);
    }
    free(side);
    string_list_free(&packages);
    return fine;
}

static bool trace_trial(const gate *g, const contestant *who, file_trace *trace, outcome *result,
                        pivot_error *error)
{
    const size_t count = g->board_cases.count;
    const board_set **sets = allocate(count, sizeof(const board_set *));
    for (size_t i = 0; i < count; i++)
        sets[i] = &g->board_cases.items[i].boards;
    const bool fine = isolation_trace_run(who, sets, count, g->method.limits, trace, result, error);
    free(sets);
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
    char *self = pair->sides[NEW]->path ? realpath(pair->sides[NEW]->path, NULL) : NULL;
    bool fine = true;
    for (size_t i = 0; fine && i < read->count; i++) {
        const char *inside = isolation_in_working_tree(c, read->items[i]);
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
