#include "gate/git.h"

#include "support/process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* A hook gets these from git. They may be relative, and GIT_DIR alone makes git take whatever
 * folder it runs in for the top of the working tree. */
#define HOOK_VARIABLES "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"

static bool run(const char *folder, char *const *environment, const char *const *arguments,
                string_list *fields, pivot_error *error)
{
    string_list argv = {0};
    STRING_LIST_ADD(&argv, "git", "--no-optional-locks", "-C", folder, "-c",
                    "core.splitIndex=false", "-c", "core.fsmonitor=false", "-c",
                    "core.sparseCheckout=false", "-c", "core.hooksPath=/dev/null");
    string_list_add_all(&argv, arguments);
    process_result ran;
    bool fine = process_run(&(process_spec){.argv = argv.items, .environment = environment}, NULL,
                            &ran, error);
    const bool found_differences = !strcmp(*arguments, "diff") && WEXITSTATUS(ran.wait_status) == 1;
    char ending[PROCESS_ENDING_SIZE];
    if (fine && ran.wait_status != 0 && !found_differences)
        fine = pivot_fail(error, "git %s: %.*s", process_ending(ran.wait_status, ending),
                          (int)strcspn(ran.errors, "\n"), ran.errors);
    if (fine && ran.output_size > 0 && ran.output[ran.output_size - 1] == '\n')
        ran.output[--ran.output_size] = '\0';
    for (size_t at = 0; fine && fields && at < ran.output_size; at += strlen(ran.output + at) + 1)
        string_list_add(fields, ran.output + at);
    process_result_free(&ran);
    string_list_free(&argv);
    return fine;
}

static bool locate(repository *r, const char *folder, char *const *environment, pivot_error *error)
{
    string_list found = {0};
    const bool fine =
        run(folder, environment, ARGUMENTS("rev-parse", "--show-toplevel"), &found, error) &&
        run(folder, environment, ARGUMENTS("rev-parse", "--absolute-git-dir"), &found, error) &&
        (found.count == 2 || pivot_fail(error, "%s is in no working tree", folder));
    if (fine)
        *r = (repository){text_copy(found.items[0]), text_copy(found.items[1])};
    string_list_free(&found);
    return fine;
}

bool repository_open(repository *r, const char *folder, pivot_error *error)
{
    *r = (repository){0};
    if (!process_require("git", "git", error))
        return false;
    /* The variables count only where the user has chosen a working tree with them, or where the
     * folder has no repository of its own. */
    const char *chosen = getenv("GIT_WORK_TREE");
    const bool is_chosen = chosen && *chosen == '/';
    return (is_chosen && locate(r, ".", NULL, error)) ||
           locate(r, folder, (char *[]){HOOK_VARIABLES, NULL}, error) ||
           (getenv("GIT_DIR") && locate(r, ".", NULL, error)) ||
           pivot_fail(error,
                      "--base needs a git repository. Without one, compare two files as "
                      "`pivot gate OLD NEW`. %s",
                      error->message);
}

void repository_free(repository *r)
{
    free(r->top);
    free(r->git_folder);
}

bool git_run(const repository *r, const char *index, const char *const *arguments,
             string_list *fields, pivot_error *error)
{
    string_list environment = {0};
    STRING_LIST_ADD(&environment, HOOK_VARIABLES);
    string_list_take(&environment, text_format("GIT_DIR=%s", r->git_folder));
    string_list_take(&environment, text_format("GIT_WORK_TREE=%s", r->top));
    if (index)
        string_list_take(&environment, text_format("GIT_INDEX_FILE=%s", index));
    const bool fine = run(r->top, environment.items, arguments, fields, error);
    string_list_free(&environment);
    return fine;
}
