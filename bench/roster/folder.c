#include "roster/folder.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "git/checkout.h"
#include "toolchains/definition.h"
#include "toolchains/language.h"
#include "toolchains/post.h"
#include "toolchains/prebuilt.h"
#include "toolchains/project.h"
#include "toolchains/source.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef enum {
    SOLUTION,
    NO_SOLUTION, /* source code, such as a helper or a test */
    OTHER_FORM,  /* it defines a solution, in a language or a kind of file that we do not run */
    HIDDEN,      /* a solution under a name that starts with a dot, such as an editor's backup */
    UNRELATED
} role;

/* Without its zero bytes, so that UTF-16 can be searched too. */
static void drop_zero_bytes(char *text, size_t size)
{
    char *end = text;
    for (size_t i = 0; i < size; i++)
        if (text[i])
            *end++ = text[i];
    *end = '\0';
}

static role role_of_text(const char *path, const char *text)
{
    const bool defines = text_defines_solution(text);
    if (language_of(path, NULL))
        return defines || strncasecmp(path_name(path), "solution.", 9) == 0 ? SOLUTION
                                                                            : NO_SOLUTION;
    if (path_has_extension(path, POST_EXTENSIONS)) {
        if (post_language(text))
            return SOLUTION;
    }
    return defines ? OTHER_FORM : UNRELATED;
}

static role role_of_file(const char *path)
{
    enum { OTHER_LIMIT_MIB = 1 };
    const bool prebuilt = path_has_extension(path, language_prebuilt.extensions);
    const bool known = source_name_is_known(path) && (prebuilt || !source_is_library(path));
    size_t size;
    AUTO_FREE char *text = file_read_limited(path,
                                             prebuilt ? PREBUILT_LIMIT_MIB
                                             : known  ? SOURCE_LIMIT_MIB
                                                      : OTHER_LIMIT_MIB,
                                             &size, NULL);
    role found = known && !text ? SOLUTION : UNRELATED;
    if (text && prebuilt) {
        found = prebuilt_has_solver(text, size) ? SOLUTION : UNRELATED;
    } else if (text && (known || strlen(text) == size)) {
        drop_zero_bytes(text, size);
        found = role_of_text(path, text);
    }
    return found;
}

static bool belongs_to_a_tool(const FTSENT *folder)
{
    for (const char *const *name = ARGUMENTS(".git", ".hg", ".svn", "__pycache__"); *name; name++)
        if (strcmp(folder->fts_name, *name) == 0)
            return true;
    return is_package_folder(folder->fts_path);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strverscmp((*a)->fts_name, (*b)->fts_name);
}

/* Links are followed, and a link that leads in a circle is passed over. */
static bool sort_files(const char *folder, string_list by_role[UNRELATED], pivot_error *error)
{
    AUTO_FREE char *start = text_format("%s/.", folder);
    FTS *walk = fts_open((char *[]){start, NULL}, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    int failure = walk ? 0 : errno;
    for (FTSENT *entry; !failure && (entry = fts_read(walk));) {
        const int kind = entry->fts_info;
        const bool unreadable = kind == FTS_DNR || kind == FTS_ERR;
        if (entry->fts_level == 0) {
            failure = unreadable || kind == FTS_NS ? entry->fts_errno : 0;
        } else if (kind == FTS_D && belongs_to_a_tool(entry)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC) {
            const char *path = entry->fts_path + strlen(start) + 1;
            role r = unreadable ? SOLUTION : role_of_file(entry->fts_path);
            if (*path == '.' || strstr(path, "/."))
                r = r == SOLUTION ? HIDDEN : UNRELATED;
            if (r != UNRELATED)
                string_list_add(&by_role[r], path);
        }
    }
    if (walk)
        fts_close(walk);
    return !failure || pivot_fail(error, "cannot read %s: %s", folder, strerror(failure));
}

static char *read_text(const char *folder, const char *name)
{
    AUTO_FREE char *path = path_under(folder, name);
    char *text = file_read_limited(path, SOURCE_LIMIT_MIB, NULL, NULL);
    return text ? text : text_copy("");
}

static bool is_c_or_cpp_file(const char *path)
{
    return language_of(path, NULL) && source_is_c_or_cpp(path);
}

/* heap.c is linked with a file that includes "heap.h" beside it, unless that includes heap.c too.
 */
static bool serves(const char *helper, const char *user, const char *user_text)
{
    const size_t shared = (size_t)(path_name(user) - user);
    if (!is_c_or_cpp_file(helper) || strncmp(helper, user, shared) != 0)
        return false;
    const char *name = helper + shared;
    AUTO_FREE char *header = text_format("\"%.*s.h", (int)(strrchr(name, '.') - name), name);
    AUTO_FREE char *itself = text_format("\"%s\"", name);
    return strstr(user_text, header) && !strstr(user_text, itself);
}

static void add_helpers(string_list *files, const char *folder, const string_list *helpers)
{
    for (size_t i = 0; i < files->count && is_c_or_cpp_file(files->items[i]); i++) {
        AUTO_FREE char *text = read_text(folder, files->items[i]);
        for (char **helper = helpers->items; helper && *helper; helper++)
            if (!string_list_has(files, *helper) && serves(*helper, files->items[i], text))
                string_list_add(files, *helper);
    }
}

static bool is_in_folder_of(const char *path, const char *file)
{
    return strncmp(path, file, (size_t)(path_name(file) - file)) == 0;
}

/* Not a program of its own, a file that is included, or one that lies with another solution. */
static bool is_part_of_project(const char *folder, const char *helper, const char *solution,
                               const string_list by_role[UNRELATED])
{
    AUTO_FREE char *own_text = read_text(folder, helper);
    bool is_part = !text_matches(own_text, "^(int +)?main *\\(");
    AUTO_FREE char *plain = text_format("\"%s\"", path_name(helper));
    AUTO_FREE char *in_folder = text_format("/%s\"", path_name(helper));
    for (role r = SOLUTION; r <= NO_SOLUTION; r++) {
        for (char **other = by_role[r].items; is_part && other && *other; other++) {
            if (!is_c_or_cpp_file(*other))
                continue;
            AUTO_FREE char *text = read_text(folder, *other);
            is_part = !strstr(text, plain) && !strstr(text, in_folder) &&
                      (r != SOLUTION || !is_in_folder_of(helper, *other) ||
                       is_in_folder_of(solution, *other));
        }
    }
    return is_part;
}

/* In a folder with src/ and include/, a solution is linked with the other files under src/. */
static void add_project_files(string_list *files, const char *folder,
                              const string_list by_role[UNRELATED])
{
    AUTO_FREE char *first = path_under(folder, files->items[0]);
    AUTO_FREE char *project = is_c_or_cpp_file(first) ? project_folder_of(first) : NULL;
    AUTO_FREE char *sources = project ? path_under(project, "src") : NULL;
    for (char **helper = by_role[NO_SOLUTION].items; sources && helper && *helper; helper++) {
        AUTO_FREE char *path = path_under(folder, *helper);
        AUTO_FREE char *real = realpath(path, NULL);
        if (real && path_inside(real, sources) && is_c_or_cpp_file(*helper) &&
            is_part_of_project(folder, *helper, files->items[0], by_role))
            string_list_add_once(files, *helper);
    }
}

/* Whether a solution in the same folder, or in one above, names the file: a header in full, and a
 * module or a class of its own language without the extension. */
static bool is_named_by_a_solution(const folder_contents *found, const char *folder,
                                   const char *path)
{
    const language *in = language_of(path, NULL);
    const char *name = path_name(path);
    AUTO_FREE char *word = text_format("%.*s", (int)(in ? strcspn(name, ".") : strlen(name)), name);
    bool named = false;
    for (size_t i = 0; !named && i < found->count; i++) {
        const char *user = found->solutions[i].items[0];
        if (!is_in_folder_of(path, user) ||
            !(in ? language_of(user, NULL) == in : is_c_or_cpp_file(user)))
            continue;
        AUTO_FREE char *text = read_text(folder, user);
        named = text_has_word(text, word);
    }
    return named;
}

static void note_skipped(folder_contents *found, const char *folder, const char *name,
                         const string_list by_role[UNRELATED])
{
    static const char *const reasons[UNRELATED] = {
        [NO_SOLUTION] = "it does not define `solution` itself",
        [OTHER_FORM] =
            "it seems to hold a solution, but not in a language or a file that pivot runs",
        [HIDDEN] = "it is hidden; name it to run it"};
    for (role r = NO_SOLUTION; r < UNRELATED; r++) {
        for (char **path = by_role[r].items; path && *path; path++) {
            bool used = false;
            for (size_t j = 0; j < found->count; j++)
                used |= string_list_has(&found->solutions[j], *path);
            if (used)
                continue;
            string_list_take(&found->notes,
                             text_format("skipped %s in %s: %s", *path, name, reasons[r]));
            AUTO_FREE char *text = read_text(folder, *path);
            if (r != HIDDEN && ((r == NO_SOLUTION && text_has_word(text, "solution")) ||
                                !is_named_by_a_solution(found, folder, *path)))
                omissions_add(&found->left_out, *path, reasons[r]);
        }
    }
}

bool folder_scan(folder_contents *found, const char *folder, const char *name, pivot_error *error)
{
    string_list by_role[UNRELATED] = {0};
    const bool fine = sort_files(folder, by_role, error);
    *found = (folder_contents){.count = by_role[SOLUTION].count};
    found->solutions = allocate(found->count + 1, sizeof *found->solutions);
    for (size_t i = 0; i < by_role[SOLUTION].count; i++) {
        string_list_add(&found->solutions[i], by_role[SOLUTION].items[i]);
        add_project_files(&found->solutions[i], folder, by_role);
        add_helpers(&found->solutions[i], folder, &by_role[NO_SOLUTION]);
    }
    note_skipped(found, folder, name, by_role);
    for (size_t i = 0; i < COUNT_OF(by_role); i++)
        string_list_free(&by_role[i]);
    return fine && (found->count > 0 ||
                    pivot_fail(error,
                               "there is no solution in the folder %s: no source file or Markdown "
                               "code block in it defines `solution` or `pivot_plugin`",
                               name));
}

string_list folder_files(const folder_contents *found, size_t number, const char *folder)
{
    string_list files = {0};
    for (char **path = found->solutions[number].items; *path; path++)
        string_list_take(&files, path_under(folder, *path));
    return files;
}

void folder_contents_free(folder_contents *found)
{
    for (size_t i = 0; i < found->count; i++)
        string_list_free(&found->solutions[i]);
    free(found->solutions);
    string_list_free(&found->notes);
    omissions_free(&found->left_out);
}
