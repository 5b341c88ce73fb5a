#include "base/shareable.h"

#include "base/memory.h"
#include "base/quote.h"
#include "base/scratch.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char *path; /* NULL if it is unknown */
    const char *in_text, *in_shell;
} private_folder;

/* A folder may be named through a link, or without one. */
enum { WORKING, REAL_WORKING, HOME, REAL_HOME, SCRATCH, FOLDERS };

static char *copy_of_folder(const char *path)
{
    size_t length = path && *path == '/' ? strlen(path) : 0;
    while (length > 0 && path[length - 1] == '/')
        length--;
    return length ? text_format("%.*s", (int)length, path) : NULL;
}

static void find_folders(private_folder folders[FOLDERS])
{
    const char *home = getenv("HOME");
    char *found[] = {get_current_dir_name(), getcwd(NULL, 0), home ? realpath(home, NULL) : NULL};
    folders[WORKING] = (private_folder){copy_of_folder(found[0]), ".", "\"$PWD\""};
    folders[REAL_WORKING] = (private_folder){copy_of_folder(found[1]), ".", "\"$PWD\""};
    folders[HOME] = (private_folder){copy_of_folder(home), "~", "\"$HOME\""};
    folders[REAL_HOME] = (private_folder){copy_of_folder(found[2]), "~", "\"$HOME\""};
    folders[SCRATCH] = (private_folder){copy_of_folder(scratch_path()), "(temporary)", "temporary"};
    for (size_t i = 0; i < COUNT_OF(found); i++)
        free(found[i]);
}

static void free_folders(private_folder folders[FOLDERS])
{
    for (int i = 0; i < FOLDERS; i++)
        free(folders[i].path);
}

static bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '-' || (unsigned char)c >= 0x80;
}

/* A path may follow an option, as in -I/usr, but not the name of another folder. */
static bool may_begin_path(const char *text, const char *at)
{
    const char *word = at;
    while (word > text && (is_in_name(word[-1]) || word[-1] == '.'))
        word--;
    return word == at || (*word == '-' && (word == text || word[-1] != '/'));
}

/* The deepest of the folders whose path stands at `at`, or NULL. */
static const private_folder *folder_at(const private_folder folders[FOLDERS], const char *text,
                                       const char *at)
{
    const private_folder *found = NULL;
    if (*at != '/' || !may_begin_path(text, at))
        return NULL;
    for (const private_folder *f = folders; f < folders + FOLDERS; f++) {
        const size_t length = f->path ? strlen(f->path) : 0;
        if (length && strncmp(at, f->path, length) == 0 && !is_in_name(at[length]) &&
            !(at[length] == '.' && is_in_name(at[length + 1])) &&
            (!found || length > strlen(found->path)))
            found = f;
    }
    return found;
}

/* The length of the message in which a JVM repeats one of its variables, if one begins here. */
static size_t repeated_settings(const char *text)
{
    static const char *const messages[][2] = {
        {"Picked up JAVA_TOOL_OPTIONS: ", "JAVA_TOOL_OPTIONS"},
        {"Picked up _JAVA_OPTIONS: ", "_JAVA_OPTIONS"},
        {"NOTE: Picked up JDK_JAVA_OPTIONS: ", "JDK_JAVA_OPTIONS"}};
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        if (strncmp(text, messages[i][0], strlen(messages[i][0])) != 0)
            continue;
        const char *value = getenv(messages[i][1]); /* which may have several lines */
        const char *end = strchrnul(
            text + strnlen(text, strlen(messages[i][0]) + (value ? strlen(value) : 0)), '\n');
        return (size_t)(end - text) + (*end == '\n');
    }
    return 0;
}

void make_shareable(char **text)
{
    if (!*text || (!strchr(*text, '/') && !strstr(*text, "Picked up")))
        return;
    private_folder folders[FOLDERS];
    find_folders(folders);
    AUTO_FREE char *old = *text;
    size_t size;
    FILE *out = text_stream(text, &size);
    for (const char *at = old; *at;) {
        const private_folder *found = folder_at(folders, old, at);
        if (found == &folders[SCRATCH] && at[strlen(found->path)] == '/') {
            /* The copy of a commit repeats the whole path of the working tree, one folder down. */
            const char *inner = strchrnul(at + strlen(found->path) + 1, '/');
            const private_folder *copied = folder_at(folders, inner, inner);
            at = copied ? inner : at;
            found = copied ? copied : found;
        }
        if (found) {
            at += strlen(found->path);
            if (*found->in_text == '.' && (!strncmp(at, "/./", 3) || !strncmp(at, "/../", 4)))
                at++;
            else
                fputs(found->in_text, out);
        } else if (repeated_settings(at)) {
            at += repeated_settings(at);
        } else {
            fputc(*at++, out);
        }
    }
    fclose(out);
    free_folders(folders);
}

char *shareable_tail(const char *path, const char *tail)
{
    char *whole = text_copy(path);
    make_shareable(&whole);
    const char *inside = strchrnul(whole, '/');
    if (*path == '/' && *whole != '/' &&
        (tail == path || (*whole == '~' && strlen(tail) >= strlen(inside))))
        return whole;
    free(whole);
    return text_copy(tail);
}

static void quote_part(FILE *out, const char *start, const char *end)
{
    AUTO_FREE char *part = text_format("%.*s", (int)(end - start), start);
    quote_shell(out, part);
}

void quote_shareable_word(FILE *out, const char *word)
{
    private_folder folders[FOLDERS];
    find_folders(folders);
    const char *start = word, *at = word;
    while (*at) {
        const private_folder *found = folder_at(folders, word, at);
        if (!found) {
            at++;
            continue;
        }
        if (at > start)
            quote_part(out, start, at);
        fputs(found->in_shell, out);
        start = at += strlen(found->path);
    }
    if (at > start || !*word)
        quote_part(out, start, at);
    free_folders(folders);
}

bool shareable_flags(string_list *kept, const string_list *flags, const char *patterns)
{
    bool whole = true;
    for (size_t i = 0; i < flags->count; i++) {
        AUTO_FREE char *flag = text_copy(flags->items[i]);
        make_shareable(&flag);
        if (fnmatch(patterns, flag, FNM_EXTMATCH) == 0) {
            string_list_add(kept, flag);
        } else if (whole) {
            string_list_add(kept, "...");
            whole = false;
        }
    }
    return whole;
}
