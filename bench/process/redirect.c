#include "process/redirect.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char SEPARATORS[] = ":,=;\"<>";

/* Whether an absolute path may begin after the first `length` bytes of the text. */
static bool may_begin_path(const char *text, size_t length)
{
    static const char *const options[] = {"",         "@",       "-I",        "-L",
                                          "-B",       "-T",      "-include",  "-imacros",
                                          "-isystem", "-iquote", "-isysroot", "-idirafter"};
    size_t start = length;
    while (start > 0 && !strchr(SEPARATORS, text[start - 1]))
        start--;
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (strlen(options[i]) == length - start &&
            !memcmp(text + start, options[i], length - start))
            return true;
    return false;
}

/* Finds the shortest start of the path that leads into the tree, so that links outside the tree are
 * followed and links inside it are the copy's. Writes its place in the copy, and returns its
 * length; or 0 if there is none. */
static size_t write_redirected(const redirection *r, const char *path, FILE *out)
{
    for (size_t length = 1; path[length - 1]; length++) {
        if (path[length] != '/' && !strchr(SEPARATORS, path[length]))
            continue;
        AUTO_FREE char *start = text_format("%.*s", (int)length, path);
        AUTO_FREE char *real = realpath(start, NULL);
        const char *inside = real ? path_inside(real, r->tree) : NULL;
        const bool found = inside != NULL, dead_end = !real && path[length] == '/';
        if (found)
            fprintf(out, "%s%s%s", r->copy, *inside ? "/" : "", inside);
        if (found || dead_end)
            return found ? length : 0;
    }
    return 0;
}

char *redirect_text(const redirection *r, const char *text)
{
    char *result;
    size_t size;
    FILE *out = text_stream(&result, &size);
    for (size_t at = 0; text[at];) {
        const size_t replaced = r && text[at] == '/' && may_begin_path(text, at)
                                    ? write_redirected(r, text + at, out)
                                    : 0;
        if (!replaced)
            fputc(text[at], out);
        at += replaced ? replaced : 1;
    }
    fclose(out);
    return result;
}

/* CC, CFLAGS, NODE_OPTIONS and the like hold several arguments. */
static char *redirect_variable(const redirection *r, const char *name, const char *value)
{
    AUTO(string_list) words = {0};
    const bool has_words = !strcmp(name, "CC") || !strcmp(name, "CXX") || strstr(name, "FLAGS") ||
                           strstr(name, "_OPTIONS");
    if (!has_words || !unquote_command(value, &words, NULL))
        return redirect_text(r, value);
    bool changed = false;
    for (size_t i = 0; i < words.count; i++) {
        char *redirected = redirect_text(r, words.items[i]);
        changed |= strcmp(redirected, words.items[i]) != 0;
        free(words.items[i]);
        words.items[i] = redirected;
    }
    return changed ? quoted_command(words.items) : text_copy(value);
}

void redirection_set_environment(redirection *r)
{
    for (char **setting = environ; *setting; setting++) {
        const char *equals = strchr(*setting, '=');
        if (!equals || strncmp(*setting, "TMPDIR=", 7) == 0)
            continue;
        AUTO_FREE char *name = text_format("%.*s", (int)(equals - *setting), *setting);
        AUTO_FREE char *value = redirect_variable(r, name, equals + 1);
        if (strcmp(value, equals + 1) != 0)
            string_list_take(&r->environment, text_format("%s=%s", name, value));
    }
}

void redirection_free(redirection *r)
{
    free(r->tree);
    free(r->copy);
    free(r->folder);
    string_list_free(&r->environment);
}

const char *redirect_getenv(const redirection *r, const char *name)
{
    const size_t length = strlen(name);
    for (size_t i = 0; r && i < r->environment.count; i++)
        if (!strncmp(r->environment.items[i], name, length) &&
            r->environment.items[i][length] == '=')
            return r->environment.items[i] + length + 1;
    return getenv(name);
}
