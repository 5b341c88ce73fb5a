#include "contestants/command_files.h"

#include "contestants/language.h"
#include "support/files.h"
#include "support/watch.h"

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

void command_watch_files(const string_list *argv)
{
    file_trace trace = {0};
    bool tried = false;
    for (size_t i = 1; i < argv->count; i++) {
        const char *word = argv->items[i], *equals = strchr(word, '=');
        const char *path = equals && !file_stamp(word) ? equals + 1 : word; /* --table=FILE */
        char *real = file_stamp(path) ? realpath(path, NULL) : NULL;
        const bool is_data = real && !is_program_file(path);
        if (is_data && !tried) {
            try_command(argv, &trace);
            tried = true;
        }
        /* A command may write its output under another name, and then rename it. */
        if (real &&
            (!is_data || trace.incomplete ||
             (string_list_has(&trace.read, real) && !string_list_has(&trace.written, real))))
            watch_file(path);
        free(real);
    }
    trace_free(&trace);
}
