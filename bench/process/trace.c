#include "process/trace.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"

#include <stdlib.h>
#include <string.h>

void trace_free(file_trace *trace)
{
    string_list_free(&trace->read);
    string_list_free(&trace->written);
}

char *trace_prefix(string_list *argv, pivot_error *error)
{
    AUTO_FREE char *runner = path_of_program("pivot-runner", error);
    AUTO_FREE char *folder = runner ? scratch_folder(error) : NULL;
    char *log = folder ? text_format("%s/trace", folder) : NULL;
    if (log)
        STRING_LIST_ADD(argv, runner, "trace", log);
    return log;
}

void trace_collect(file_trace *trace, char *log)
{
    size_t size = 0;
    AUTO_FREE char *records = file_read(log, &size, NULL);
    trace->incomplete |= !records || strcmp(records, "traced") != 0;
    for (size_t at = 0; records && at < size; at += strlen(records + at) + 1) {
        const char *path = records + at + 1;
        string_list *list = records[at] == 'w' ? &trace->written : &trace->read;
        if (*path == '/' && !path_inside(path, "/proc") && !path_inside(path, "/sys") &&
            !string_list_has(list, path))
            string_list_add(list, path);
    }
    remove(log);
    free(log);
}

bool trace_run(process_spec spec, const process_options *options, file_trace *trace,
               process_result *result, pivot_error *error)
{
    *result = (process_result){.wait_status = -1};
    AUTO(string_list) argv = {0};
    char *log = trace_prefix(&argv, error);
    if (!log)
        return false;
    string_list_add_all(&argv, (const char *const *)spec.argv);
    spec.argv = argv.items;
    const bool started = process_run(&spec, options, result, error);
    trace_collect(trace, log);
    return started;
}
