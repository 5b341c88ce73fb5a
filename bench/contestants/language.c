#include "contestants/language.h"

#include "runner/protocol.h"
#include "support/files.h"
#include "support/supervisor.h"

#include <stdlib.h>

enum { COMPILE_SECONDS = 300, COMPILE_MIB = 8192, COMPILER_LINES = 30 };

static const language *const languages[] = {&language_c, &language_cpp, &language_python,
                                            &language_java, &language_javascript};

const language *language_of(const char *path, pivot_error *error)
{
    const char *extension = strrchr(path_name(path), '.');
    char wanted[32], known[256] = "";
    snprintf(wanted, sizeof wanted, " %s ", extension ? extension : "?");
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        if (strstr(languages[i]->extensions, wanted))
            return languages[i];
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s", languages[i]->extensions + 1);
    }
    pivot_fail(error, "%s does not end in one of: %s(run any other program as cmd:COMMAND)", path,
               known);
    return NULL;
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
    if (!adapters && (adapters = scratch_folder(error))) {
        char *headers = text_format("%s/pivot", adapters);
        if (!unpack(adapter_files, adapters, error) || !unpack(header_files, headers, error)) {
            free(adapters);
            adapters = NULL;
        }
        free(headers);
    }
    return adapters;
}

/* The first errors are the ones that matter. */
static char *first_lines(const char *text)
{
    const char *end = text;
    for (int line = 0; line < COMPILER_LINES && *end; line++)
        end += strcspn(end, "\n") + (strchr(end, '\n') != NULL);
    const int length = (int)(end - text) - (end > text && end[-1] == '\n');
    return text_format("%.*s%s", length, text, *end ? "\n..." : "");
}

bool language_compile(const string_list *argv, char **output, char **build_error,
                      pivot_error *error)
{
    const process_options options = {.seconds = COMPILE_SECONDS,
                                     .resident_bytes = (size_t)COMPILE_MIB << 20};
    process_result ran;
    const process_spec spec = {.argv = argv->items,
                               .environment = (char *[]){RUNNER_ENVIRONMENT, NULL}};
    const bool started = process_run(&spec, &options, &ran, error);
    char ending[PROCESS_ENDING_SIZE];
    if (started && (ran.timed_out || ran.out_of_memory))
        *build_error = text_format("the compiler was stopped: it took more than %d s or %d MiB",
                                   COMPILE_SECONDS, COMPILE_MIB);
    else if (started && ran.wait_status != 0)
        *build_error = *ran.errors ? first_lines(ran.errors)
                                   : text_format("%s %s", argv->items[0],
                                                 process_ending(ran.wait_status, ending));
    if (output) {
        *output = memcpy(allocate(ran.output_size + 2, 1), ran.output, ran.output_size);
    }
    process_result_free(&ran);
    return started;
}
