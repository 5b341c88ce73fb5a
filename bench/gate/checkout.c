#include "gate/checkout.h"

#include "support/process.h"
#include "support/supervisor.h"

#include <stdlib.h>
#include <string.h>

/* Returns git's output without its last newline, for the caller to free. */
static char *git(const char *folder, char *setting, const char *const *arguments,
                 pivot_error *error)
{
    string_list argv = {0};
    STRING_LIST_ADD(&argv, "git", "-C", folder, "-c", "core.splitIndex=false", "-c",
                    "core.fsmonitor=false", "-c", "core.sparseCheckout=false", "-c",
                    "core.hooksPath=/dev/null");
    string_list_add_all(&argv, arguments);
    char *output = process_output(
        &(process_spec){.argv = argv.items, .environment = (char *[]){setting, NULL}}, error);
    if (output && *output && output[strlen(output) - 1] == '\n')
        output[strlen(output) - 1] = '\0';
    string_list_free(&argv);
    return output;
}

#define GIT(folder, setting, error, ...) \
    git(folder, setting, (const char *const[]){__VA_ARGS__, NULL}, error)

static bool find_commit(checkout *c, const char *ref, pivot_error *error)
{
    char *wanted = text_format("%s^{commit}", ref);
    c->commit =
        GIT(c->top, NULL, NULL, "rev-parse", "--verify", "--quiet", "--end-of-options", wanted);
    free(wanted);
    if (c->commit)
        return true;
    char *shallow = GIT(c->top, NULL, NULL, "rev-parse", "--is-shallow-repository");
    if (shallow && strcmp(shallow, "true") == 0)
        pivot_fail(error,
                   "'%s' is not in this shallow clone: run `git fetch --unshallow`, or in "
                   "GitHub Actions give actions/checkout `fetch-depth: 0`",
                   ref);
    else
        pivot_fail(error,
                   "git knows no commit '%s' in %s: check the spelling, or `git fetch` it "
                   "(a branch that is only on the remote is origin/NAME)",
                   ref, c->top);
    free(shallow);
    return false;
}

/* Through an index of our own. Unlike `git archive`, this leaves out nothing marked export-ignore.
 */
static bool copy_out(checkout *c, pivot_error *error)
{
    char *folder = scratch_folder(error);
    if (!folder)
        return false;
    c->copy = text_format("%s/base", folder);
    char *index = text_format("GIT_INDEX_FILE=%s/index", folder);
    char *prefix = text_format("--prefix=%s/", c->copy);
    char *read = GIT(c->top, index, error, "read-tree", "--no-recurse-submodules", c->commit);
    char *written = read ? GIT(c->top, index, error, "checkout-index", "--all", prefix) : NULL;
    const bool copied = written != NULL;
    free(written);
    free(read);
    free(prefix);
    free(index);
    free(folder);
    return copied;
}

bool checkout_open(checkout *c, const char *inside, const char *ref, pivot_error *error)
{
    *c = (checkout){0};
    if (!process_require("git", "git", error))
        return false;
    if (!(c->top = GIT(inside, NULL, error, "rev-parse", "--show-toplevel")))
        return pivot_fail(error,
                          "--base needs a git repository, and without one you can compare "
                          "two files as `pivot gate OLD NEW`. %s",
                          error->message);
    return find_commit(c, ref, error) && copy_out(c, error);
}

void checkout_free(checkout *c)
{
    free(c->top);
    free(c->commit);
    free(c->copy);
}
