#include "output/overwrite.h"

#include "support/files.h"
#include "support/process.h"
#include "support/quote.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char source_names[] =
    "*.@(c|h|cc|cp|cpp|cxx|c++|cppm|ixx|hh|hp|hpp|hxx|h++|inc|inl|ipp|tpp|tcc|def|i|ii|s|asm|cu|"
    "cuh|"
    "m|mm|py|pyi|pyw|pyx|pxd|ipynb|java|kt|kts|scala|groovy|gradle|clj|js|mjs|cjs|jsx|ts|mts|cts|"
    "tsx|"
    "vue|go|rs|zig|nim|d|v|cr|cs|fs|fsx|vb|swift|dart|rb|pl|pm|php|lua|tcl|r|jl|hs|lhs|ml|mli|erl|"
    "hrl|ex|exs|elm|lisp|el|scm|rkt|pas|pp|adb|ads|f|for|f90|f95|f03|cob|sql|sh|bash|bats|zsh|fish|"
    "ps1|bat|awk|sed|jq|gp|y|l|wat|mk|cmake)";
static const char build_names[] = "@(Makefile|GNUmakefile|CMakeLists.txt|Dockerfile|meson.build)";

static const char *const source_starts[] = {"#!",     "#include", "#pragma", "#ifndef",
                                            "#ifdef", "#define",  "/*",      "//",
                                            "<?php",  "\177ELF",  NULL};
static const char *const report_starts[] = {
    "### pivot ", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>", NULL};

static bool has_source_name(const char *path)
{
    return path && (fnmatch(source_names, path_name(path), FNM_EXTMATCH | FNM_CASEFOLD) == 0 ||
                    fnmatch(build_names, path_name(path), FNM_EXTMATCH | FNM_CASEFOLD) == 0);
}

static bool starts_with_any(const char *text, const char *const *starts)
{
    while (*starts && strncmp(text, *starts, strlen(*starts)) != 0)
        starts++;
    return *starts;
}

/* As after `pivot gen --format braces -o board.h`. */
static bool holds_only_boards(FILE *in)
{
    rewind(in);
    int c;
    bool any = false;
    while ((c = getc_unlocked(in)) > 0 && strchr("0123456789.#,[]{} \n", c))
        any = true;
    return any && feof(in);
}

/* By its name or by how it starts. What pivot wrote earlier is no source, whatever its name. */
static bool is_source(const char *path)
{
    char head[256] = "", *real = realpath(path, NULL);
    bool source = has_source_name(path) || has_source_name(real);
    free(real);
    FILE *in = fopen(path, "re");
    if (!in)
        return source;
    head[fread(head, 1, sizeof head - 1, in)] = '\0';
    const char *start = head + strspn(head, "\xef\xbb\xbf \t\r\n"); /* a byte order mark, spaces */
    source = starts_with_any(start, source_starts) ||
             (source && !starts_with_any(start, report_starts) && !holds_only_boards(in));
    fclose(in);
    return source;
}

static bool is_file(const char *path, const struct stat *file)
{
    struct stat found;
    return path && stat(path, &found) == 0 && found.st_dev == file->st_dev &&
           found.st_ino == file->st_ino;
}

/* A word of a command may be a file, a program on PATH, or text that names some of those, as in
 * `--table=moves.txt` and `sh -c './solver <moves.txt'`. */
static bool word_names(const char *word, const struct stat *file)
{
    const char *value = strchr(word, '=');
    bool named = is_file(word, file) || (value && is_file(value + 1, file));
    char *copy = text_copy(word), *rest = copy;
    for (const char *piece; !named && (piece = strsep(&rest, " \t\n<>|&;()'\"=:,@"));) {
        char *program = *piece ? process_find(piece) : NULL;
        named = is_file(piece, file) || is_file(program, file);
        free(program);
    }
    free(copy);
    return named;
}

/* Source files are kept wherever they are, so only a folder's posts need this. */
static bool is_post_in(const char *folder, const char *path)
{
    char *real_folder = realpath(folder, NULL), *real = realpath(path, NULL);
    char *text = real_folder && real && path_inside(real, real_folder) &&
                         path_has_extension(real, " .md .markdown ")
                     ? file_read(real, NULL, NULL)
                     : NULL;
    const bool post = text && !starts_with_any(text, report_starts) &&
                      (strstr(text, "solution") || strstr(text, "pivot_plugin"));
    free(text);
    free(real);
    free(real_folder);
    return post;
}

/* In LABEL=A+B@REVISION the signs may also be part of a name, so every way to cut it is tried. */
static bool form_names(const char *spec, const char *path, const struct stat *file)
{
    bool named = false;
    for (const char *start = spec; !named && *start; start++) {
        if (start > spec && !strchr("=+", start[-1]))
            continue;
        for (const char *end = start + 1; !named && end[-1]; end++) {
            char *piece =
                strchr("+@", *end) ? text_format("%.*s", (int)(end - start), start) : NULL;
            named = piece && (is_file(piece, file) || is_post_in(piece, path));
            free(piece);
        }
    }
    return named;
}

static bool contestant_uses(const char *spec, const char *path, const struct stat *file)
{
    string_list words = {0};
    bool used = form_names(spec, path, file);
    const char *command = strstr(spec, "cmd:");
    if (command && (command == spec || command[-1] == '='))
        unquote_command(command + 4, &words, NULL); /* building the roster reports a bad one */
    for (size_t i = 0; !used && i < words.count; i++)
        used = word_names(words.items[i], file);
    string_list_free(&words);
    return used;
}

/* What the file is to the user, or NULL if it may be replaced. */
static const char *reason_to_keep(const char *path, const command_inputs *inputs)
{
    struct stat file;
    if (!path || stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return NULL;
    for (size_t i = 0; inputs->contestants && i < inputs->contestants->count; i++)
        if (contestant_uses(inputs->contestants->items[i], path, &file))
            return "a file of a contestant";
    for (const char *const *name = inputs->board_files; name && *name; name++)
        if (is_file(strcmp(*name, "-") == 0 ? "/proc/self/fd/0" : *name, &file))
            return "the file from which the boards are read";
    return is_source(path) ? "a program or a source file" : NULL;
}

bool overwrite_check(const char *path, const command_inputs *inputs, const char *option,
                     const char *example, pivot_error *error)
{
    const char *reason = reason_to_keep(path, inputs);
    return !reason || pivot_fail(error,
                                 "%s would overwrite %s, which is %s. %s names where to write, as "
                                 "in `%s`: is that name missing?",
                                 option, path, reason, option, example);
}
