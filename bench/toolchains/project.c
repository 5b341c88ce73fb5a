#include "toolchains/project.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "toolchains/tool.h"

#include <stdlib.h>
#include <string.h>

enum { SHOWN_LINES = 40 };

/* The first word that does not set a variable; or NULL. */
static const char *program_of(const string_list *words)
{
    for (size_t i = 0; i < words->count; i++)
        if (!strchr(words->items[i], '='))
            return words->items[i];
    return NULL;
}

static bool check_command(const char *line, pivot_error *error)
{
    AUTO(string_list) words = {0};
    if (!unquote_command(line, &words, error))
        return false;
    const char *program = program_of(&words);
    if (!program || !*program || *program == '-')
        return pivot_fail(error, "--build takes a command, such as 'make -j4', not '%s'", line);
    for (size_t i = 0; i < words.count; i++)
        if (text_is_among(words.items[i], " && || | ; > >> < 2>&1 ") || !strcmp(program, "cd"))
            return pivot_fail(error,
                              "--build uses no shell, so it cannot run '%s'. Repeat --build for "
                              "each command, or give it a script",
                              line);
    /* An earlier command may make a program that is named by its path. */
    return strchr(program, '/') || process_stamp(program) ||
           pivot_fail(error, "--build: there is no program %s to run", program);
}

bool project_check_commands(const string_list *commands, pivot_error *error)
{
    for (size_t i = 0; i < commands->count; i++)
        if (!check_command(commands->items[i], error))
            return false;
    return true;
}

static void append_last_lines(char **text, const char *printed)
{
    const char *end = strchr(printed, '\0');
    while (end > printed && end[-1] == '\n')
        end--;
    const char *start = end;
    for (int lines = 0; start > printed && (lines += start[-1] == '\n') < SHOWN_LINES;)
        start--;
    AUTO_FREE char *last =
        text_format("%s%.*s", start > printed ? "...\n" : "", (int)(end - start), start);
    text_append(text, "\n", last);
}

/* Some build tools, such as Ninja, put the compiler's errors on standard output. */
static char *failure_of(const char *program, const process_result *ran)
{
    process_result silent = *ran;
    silent.errors = "";
    AUTO_FREE char *ending = process_failure(program, &silent);
    char *failure = ending ? text_format("its build failed: %s", ending) : NULL;
    if (failure) {
        append_last_lines(&failure, ran->output);
        append_last_lines(&failure, ran->errors);
    }
    return failure;
}

/* env looks for the program from the folder and with the PATH of the side that is built. */
static bool run_command(project_build *b, const char *line, const redirection *redirect,
                        pivot_error *error)
{
    AUTO(string_list) words = {0};
    AUTO(string_list) argv = {0};
    unquote_command(line, &words, NULL);
    STRING_LIST_ADD(&argv, "env", "--");
    for (size_t i = 0; i < words.count; i++)
        string_list_take(&argv, redirect_text(redirect, words.items[i]));
    AUTO(process_result) ran = {0};
    if (!tool_run(&argv, redirect, &b->inputs, &ran, error))
        return false;
    b->failure = failure_of(program_of(&words), &ran);
    return true;
}

bool project_build_run(project_build *b, const string_list *commands, const redirection *redirect,
                       pivot_error *error)
{
    for (size_t i = 0; i < commands->count && !b->failure; i++)
        if (!run_command(b, commands->items[i], redirect, error))
            return false;
    return true;
}

void project_build_free(project_build *b)
{
    free(b->failure);
    trace_free(&b->inputs);
}

char *project_folder_of(const char *file)
{
    AUTO_FREE char *its_folder = path_folder(file);
    AUTO_FREE char *here = path_under(its_folder, ".");
    AUTO_FREE char *folder = realpath(here, NULL);
    for (bool may_be = true; folder && *folder;) {
        AUTO_FREE char *headers = path_under(folder, "include");
        if (may_be && folder_has(folder, "src/.") && folder_has(headers, ".") &&
            !is_system_file(headers))
            return STEAL(folder);
        may_be = strcmp(path_name(folder), "src") == 0;
        *strrchr(folder, '/') = '\0';
    }
    return NULL;
}
