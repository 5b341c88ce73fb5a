#include "toolchains/language.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/shareable.h"

#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>

static const language *const languages[] = {&language_c,    &language_cpp,    &language_python,
                                            &language_java, &language_kotlin, &language_javascript};

const language *language_at(size_t index)
{
    return index < COUNT_OF(languages) ? languages[index] : NULL;
}

const language *language_of(const char *path, pivot_error *error)
{
    char known[256] = "";
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        if (path_has_extension(path, languages[i]->extensions))
            return languages[i];
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s", languages[i]->extensions + 1);
    }
    pivot_fail(error, "%s does not end in one of: %s.md .so (run any other program as cmd:COMMAND)",
               path, known);
    return NULL;
}

static char *written_as(const pivot_board *board, pivot_format format)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    pivot_board_write(out, board, format);
    fclose(out);
    while (size > 0 && isspace((unsigned char)text[size - 1]))
        text[--size] = '\0';
    return text;
}

char *language_board_literal(const contestant *who, const pivot_board *board)
{
    if (who->kind != CONTESTANT_SOLUTION)
        return written_as(board,
                          contestant_is_command(who) ? PIVOT_FORMAT_SPACED : PIVOT_FORMAT_JSON);
    const language *in = who->language;
    char *literal = written_as(board, in->literal);
    for (size_t i = 0; i < COUNT_OF(in->replacements) && in->replacements[i][0]; i++)
        text_replace(&literal, in->replacements[i][0], in->replacements[i][1]);
    char *start = text_format(in->declaration, pivot_board_rows(board), pivot_board_cols(board));
    char *text = text_format("%s%s%s", start, literal, in->closing);
    free(start);
    free(literal);
    return text;
}

static bool unpack(const embedded_file *table, const char *folder, pivot_error *error)
{
    bool fine = folder_make(folder, error);
    for (; fine && table->name; table++) {
        char *path = text_format("%s/%s", folder, table->name);
        fine = file_write(path, table->text, strlen(table->text), error);
        free(path);
    }
    return fine;
}

const char *language_adapters(pivot_error *error)
{
    static char *adapters;
    static pthread_mutex_t unpacking = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&unpacking);
    if (!adapters && (adapters = scratch_folder(error))) {
        char *headers = text_format("%s/pivot", adapters);
        if (!unpack(adapter_files, adapters, error) || !unpack(header_files, headers, error)) {
            free(adapters);
            adapters = NULL;
        }
        free(headers);
    }
    const char *folder = adapters;
    pthread_mutex_unlock(&unpacking);
    return folder;
}

bool language_fail_runtime(const runtime *which, const process_result *ran, pivot_error *error)
{
    /* A JVM that does not start says why on standard output. */
    process_result both = *ran;
    both.errors = text_format("%s%s", ran->errors, ran->output);
    make_shareable(&both.errors);
    char *failure = process_failure(which->program, &both);
    const char *said = failure ? failure : *both.errors ? both.errors : "It gave no answer.";

    char set[256] = "";
    for (const char *const *name = which->settings; *name; name++) {
        const char *value = getenv(*name);
        if (value && *value)
            snprintf(set + strlen(set), sizeof set - strlen(set), "%s%s", *set ? " and " : "",
                     *name);
    }
    if (*set)
        pivot_fail(error,
                   "%s does not work here: try it without the settings in %s. pivot needs %s or "
                   "later.\n%s",
                   which->program, set, which->least_version, said);
    else
        pivot_fail(error, "%s is broken or too old: pivot needs %s or later.\n%s", which->program,
                   which->least_version, said);
    free(failure);
    free(both.errors);
    return false;
}
