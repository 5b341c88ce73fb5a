#include "git/git.h"

#include "base/memory.h"
#include "base/path.h"
#include "process/process.h"
#include "process/run.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* A hook gets these from git. They may be relative, and GIT_DIR alone makes git take whatever
 * folder it runs in for the top of the working tree. */
#define HOOK_VARIABLES "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"

static bool run(const char *folder, char *const *environment, const char *const *arguments,
                string_list *fields, pivot_error *error)
{
    AUTO(string_list) argv = {0};
    STRING_LIST_ADD(&argv, "git", "--no-optional-locks", "-C", folder, "-c",
                    "core.splitIndex=false", "-c", "core.fsmonitor=false", "-c",
                    "core.sparseCheckout=false", "-c", "core.hooksPath=/dev/null", "-c",
                    "lfs.skipDownloadErrors=true");
    string_list_add_all(&argv, arguments);
    AUTO(process_result) ran = {0};
    if (!process_run(&(process_spec){.argv = argv.items, .environment = environment}, NULL, &ran,
                     error))
        return false;
    const bool found_differences = !strcmp(*arguments, "diff") && WEXITSTATUS(ran.wait_status) == 1;
    if (ran.wait_status != 0 && !found_differences) {
        char ending[PROCESS_ENDING_SIZE];
        const size_t length = strlen(ran.errors);
        return pivot_fail(error, "git %s: %.*s", process_ending(ran.wait_status, ending),
                          (int)length - (length && ran.errors[length - 1] == '\n'), ran.errors);
    }
    if (ran.output_size > 0 && ran.output[ran.output_size - 1] == '\n')
        ran.output[--ran.output_size] = '\0';
    for (size_t at = 0; fields && at < ran.output_size; at += strlen(ran.output + at) + 1)
        string_list_add(fields, ran.output + at);
    return true;
}

static bool locate(repository *r, const char *folder, char *const *environment, pivot_error *error)
{
    AUTO(string_list) found = {0};
    if (!run(folder, environment, ARGUMENTS("rev-parse", "--show-toplevel"), &found, error) ||
        !run(folder, environment, ARGUMENTS("rev-parse", "--absolute-git-dir"), &found, error))
        return false;
    if (found.count != 2)
        return pivot_fail(error, "%s is in no working tree", folder);
    *r = (repository){text_copy(found.items[0]), text_copy(found.items[1])};
    return true;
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
           pivot_fail(error, "a revision needs a git repository, and git opens none at %s. %s",
                      folder, error->message);
}

/* The longest start of the path that is a folder, without links. *rest is what follows it. */
static char *existing_folder(const char *absolute, const char **rest)
{
    for (const char *end = strchr(absolute, '\0'); end;
         end = memrchr(absolute, '/', (size_t)(end - absolute))) {
        char *start = text_format("%.*s/", (int)(end - absolute), absolute);
        char *folder = realpath(start, NULL);
        free(start);
        *rest = end;
        if (folder)
            return folder;
    }
    *rest = "";
    return text_copy(absolute);
}

bool repository_open_for(repository *r, const char *path, pivot_error *error)
{
    const char *rest;
    AUTO_FREE char *absolute = path_absolute(path);
    AUTO_FREE char *folder = existing_folder(absolute, &rest);
    return repository_open(r, folder, error);
}

char *repository_path(const repository *r, const char *path, pivot_error *error)
{
    const char *rest;
    AUTO_FREE char *absolute = path_absolute(path);
    AUTO_FREE char *folder = existing_folder(absolute, &rest);
    AUTO_FREE char *real = text_format("%s%s", folder[1] ? folder : "", rest);
    const char *inside = path_inside(real, r->top);
    char *result = inside ? text_copy(inside) : NULL;
    if (!result)
        pivot_fail(error, "%s is outside the repository %s", path, r->top);
    return result;
}

bool repository_paths(const repository *r, const string_list *names, string_list *paths,
                      pivot_error *error)
{
    for (char **name = names->items; *name; name++) {
        char *path = repository_path(r, *name, error);
        if (!path)
            return false;
        string_list_take(paths, path);
    }
    return true;
}

void repository_free(repository *r)
{
    free(r->top);
    free(r->git_folder);
}

bool git_run(const repository *r, const char *index, const char *const *arguments,
             string_list *fields, pivot_error *error)
{
    AUTO(string_list) environment = {0};
    STRING_LIST_ADD(&environment, HOOK_VARIABLES);
    string_list_take(&environment, text_format("GIT_DIR=%s", r->git_folder));
    string_list_take(&environment, text_format("GIT_WORK_TREE=%s", r->top));
    if (index)
        string_list_take(&environment, text_format("GIT_INDEX_FILE=%s", index));
    return run(r->top, environment.items, arguments, fields, error);
}

bool git_lines(const repository *r, const char *const *arguments, string_list *lines,
               pivot_error *error)
{
    AUTO(string_list) said = {0};
    const bool fine = git_run(r, NULL, arguments, &said, error);
    *lines = said.count ? string_list_split(said.items[0], '\n') : (string_list){0};
    return fine;
}

/* The hash of an object, for the caller to free; or NULL. */
static char *find_object(const repository *r, const char *name)
{
    AUTO(string_list) said = {0};
    const bool found =
        git_run(r, NULL, ARGUMENTS("rev-parse", "--verify", "--quiet", "--end-of-options", name),
                &said, NULL);
    return found && said.count == 1 ? text_copy(said.items[0]) : NULL;
}

char *git_find_commit(const repository *r, const char *revision, pivot_error *error)
{
    /* In two steps, because `:/text` would take the suffix for a part of its text. */
    AUTO_FREE char *object = find_object(r, revision);
    AUTO_FREE char *wanted = object ? text_format("%s^{commit}", object) : NULL;
    char *commit = wanted ? find_object(r, wanted) : NULL;
    if (commit)
        return commit;

    AUTO(string_list) said = {0};
    if (git_run(r, NULL, ARGUMENTS("rev-parse", "--is-shallow-repository"), &said, NULL) &&
        string_list_has(&said, "true"))
        pivot_fail(error,
                   "'%s' is not in this shallow clone: run `git fetch --unshallow`, or in "
                   "GitHub Actions give actions/checkout `fetch-depth: 0`",
                   revision);
    else
        pivot_fail(error,
                   "git knows no commit '%s' in %s: check the spelling, or `git fetch` it "
                   "(a branch that is only on the remote is origin/NAME)",
                   revision, r->top);
    return NULL;
}

/* During a merge, the working tree has the history of both its parents. */
char *git_merge_base(const repository *r, const char *commit)
{
    AUTO_FREE char *merging = find_object(r, "MERGE_HEAD");
    AUTO(string_list) said = {0};
    const bool found =
        git_run(r, NULL, ARGUMENTS("merge-base", commit, "HEAD", merging), &said, NULL);
    return found && said.count == 1 ? text_copy(said.items[0]) : NULL;
}

bool git_ignores(const repository *r, const char *path)
{
    AUTO_FREE char *literal = path_under(".", path);
    return git_run(r, NULL, ARGUMENTS("check-ignore", "--quiet", "--", literal), NULL, NULL);
}

/* Git then prints for each file a status and its name, or for a rename both of its names. */
#define WITH_RENAMES "-z", "-M", "-l0", "--name-status", "--no-color"

/* `changed` may be NULL. */
static bool read_changes(const repository *r, const char *const *arguments, string_list *changed,
                         string_list *renames, pivot_error *error)
{
    AUTO(string_list) said = {0};
    const bool fine = git_run(r, NULL, arguments, &said, error);
    for (size_t at = 0; at + 1 < said.count;) {
        const bool renamed = *said.items[at++] == 'R';
        for (int names = 1 + renamed; names > 0 && at < said.count; names--, at++) {
            if (changed)
                string_list_add(changed, said.items[at]);
            if (renamed)
                string_list_add(renames, said.items[at]);
        }
    }
    return fine;
}

bool git_changes(const repository *r, const char *from, const char *to, string_list *changed,
                 string_list *renames, pivot_error *error)
{
    return read_changes(r, ARGUMENTS("diff-tree", "-r", WITH_RENAMES, from, to, "--"), changed,
                        renames, error);
}

string_list git_renames_since(const repository *r, const char *commit)
{
    string_list renames = {0};
    AUTO_FREE char *range = text_format("%s..HEAD", commit);
    read_changes(r,
                 ARGUMENTS("log", "--reverse", "--topo-order", "--no-show-signature",
                           "--format=", "--diff-filter=R", WITH_RENAMES, range, "--"),
                 NULL, &renames, NULL);
    read_changes(r, ARGUMENTS("diff-index", "--cached", WITH_RENAMES, "HEAD", "--"), NULL, &renames,
                 NULL);
    return renames;
}

const char *renames_follow(const string_list *renames, const char *path, rename_direction way)
{
    const size_t count = renames->count / 2;
    const bool forward = way == TO_NEW_NAME;
    for (size_t i = 0; i < count; i++) {
        char *const *pair = &renames->items[2 * (forward ? i : count - 1 - i)];
        if (strcmp(pair[!forward], path) == 0)
            path = pair[forward];
    }
    return path;
}

static bool commit_has(const repository *r, const char *commit, const char *path)
{
    AUTO_FREE char *object = text_format("%s:%s", commit, path);
    return git_run(r, NULL, ARGUMENTS("cat-file", "-e", object), NULL, NULL);
}

char *git_name_in(const repository *r, const char *commit, const char *path)
{
    if (commit_has(r, commit, path))
        return text_copy(path);
    AUTO(string_list) renames = git_renames_since(r, commit);
    const char *old = renames_follow(&renames, path, TO_OLD_NAME);
    return old != path && commit_has(r, commit, old) ? text_copy(old) : NULL;
}
