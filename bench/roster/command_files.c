#include "roster/command_files.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "toolchains/language.h"

#include <stdlib.h>
#include <unistd.h>

static bool is_program_file(const char *path)
{
    return access(path, X_OK) == 0 || language_of(path, NULL) ||
           path_has_extension(path, " .sh .jar .rb .pl .lua .php .ts .dll .so .wasm ");
}

static void try_command(const string_list *argv, file_trace *trace)
{
    static const char board[] = "5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";
    const process_options options = {.input = board,
                                     .input_size = strlen(board),
                                     .seconds = DEFAULT_TIME_LIMIT,
                                     .resident_bytes = (size_t)DEFAULT_MEMORY_LIMIT << 20,
                                     .keep_bytes = 1};
    process_result ran;
    trace_run((process_spec){.argv = argv->items}, &options, trace, &ran, NULL);
    process_result_free(&ran);
}

/* The file of an argument such as FILE or --table=FILE. */
static const char *file_of(const char *word)
{
    const char *equals = strchr(word, '=');
    return equals && !file_stamp(word) ? equals + 1 : word;
}

void command_watch_files(const string_list *argv)
{
    uint64_t *stamps = allocate(argv->count, sizeof *stamps);
    bool has_data = false;
    for (size_t i = 1; i < argv->count; i++) {
        const char *path = file_of(argv->items[i]);
        if (is_program_file(path))
            watch_file(path);
        else
            has_data |= (stamps[i] = file_stamp(path)) != 0;
    }
    file_trace trace = {0};
    if (has_data)
        try_command(argv, &trace);
    for (size_t i = 1; i < argv->count; i++) {
        const char *path = file_of(argv->items[i]);
        char *real = stamps[i] ? realpath(path, NULL) : NULL;
        if (real && file_stamp(path) == stamps[i] && !string_list_has(&trace.written, real))
            watch_file(path);
        free(real);
    }
    trace_free(&trace);
    free(stamps);
}
