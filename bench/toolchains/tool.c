#include "toolchains/tool.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "runner/protocol.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

char *tool_find(const char *program, const redirection *redirect, pivot_error *error)
{
    AUTO_FREE char *found = process_find(program);
    char *path = found ? redirect_text(redirect, found) : NULL;
    if (!found) {
        pivot_fail(error, "cannot start %s: no such program", program);
    } else if (!file_stamp(path)) {
        pivot_fail(error,
                   "%s is in the working tree but not in the commit: commit it, or move it "
                   "out of the repository",
                   program);
        free(path);
        path = NULL;
    }
    return path;
}

/* Compilers quote the source in their messages. Those lines are indented, or follow #error. */
static bool tool_says(const char *errors, const char *phrase)
{
    AUTO(string_list) lines = string_list_split(errors, '\n');
    bool said = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (strstr(line, phrase) && strstr(line, "#error"))
            return false; /* clang also prints the text without the directive */
        said |= strstr(line, phrase) && !strchr(" \t", *line);
    }
    return said;
}

/* A compiler removes its files when it fails, so the disk may no longer look full. */
static bool machine_is_fine(const char *program, const process_result *ran, pivot_error *error)
{
    static const char *const no_room[] = {"No space left on device", "Disk quota exceeded",
                                          "File size limit exceeded", "File too large"};
    if (ran->wait_status == 0 || ran->timed_out || ran->out_of_memory)
        return true;
    const int signal_number = WIFSIGNALED(ran->wait_status) ? WTERMSIG(ran->wait_status) : 0;
    for (size_t i = 0; i < COUNT_OF(no_room); i++)
        if (tool_says(ran->errors, no_room[i]))
            return scratch_fail(no_room[i], error);
    if (signal_number == SIGXFSZ)
        return scratch_fail(strsignal(SIGXFSZ), error);
    if (signal_number == SIGKILL || tool_says(ran->errors, "Killed signal terminated program") ||
        tool_says(ran->errors, "unable to execute command: Killed"))
        return pivot_fail(error, "%s was killed: the machine may be out of memory", program);
    return scratch_has_room(error);
}

bool tool_run(const string_list *argv, const redirection *redirect, file_trace *trace,
              process_result *result, pivot_error *error)
{
    *result = (process_result){.wait_status = -1};
    char *program = tool_find(argv->items[0], redirect, error);
    if (!program)
        return false;
    AUTO(string_list) command = {0};
    AUTO(string_list) environment = {0};
    string_list_take(&command, program);
    string_list_add_all(&command, (const char *const *)argv->items + 1);
    STRING_LIST_ADD(&environment, RUNNER_ENVIRONMENT, "LANGUAGE=en");
    if (redirect) {
        string_list_extend(&environment, &redirect->environment);
        string_list_add(&environment,
                        "CCACHE_DISABLE=1"); /* its files may be in the working tree */
    }
    const process_spec spec = {.argv = command.items,
                               .environment = environment.items,
                               .folder = redirect ? redirect->folder : NULL};
    const process_options limits = {.seconds = TOOL_SECONDS,
                                    .resident_bytes = (size_t)TOOL_MIB << 20};
    return (redirect ? trace_run(spec, &limits, trace, result, error)
                     : process_run(&spec, &limits, result, error)) &&
           machine_is_fine(argv->items[0], result, error);
}

static bool unpack(const embedded_file *files, const char *folder, pivot_error *error)
{
    if (!folder_make(folder, error))
        return false;
    for (; files->name; files++) {
        AUTO_FREE char *path = path_under(folder, files->name);
        if (!file_write(path, files->text, strlen(files->text), error))
            return false;
    }
    return true;
}

const char *language_adapters(pivot_error *error)
{
    static char *adapters;
    static pthread_mutex_t unpacking = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&unpacking);
    if (!adapters && (adapters = scratch_folder(error))) {
        AUTO_FREE char *headers = text_format("%s/pivot", adapters);
        if (!unpack(adapter_files, adapters, error) || !unpack(header_files, headers, error)) {
            free(adapters);
            adapters = NULL;
        }
    }
    const char *folder = adapters;
    pthread_mutex_unlock(&unpacking);
    return folder;
}

void tool_watch_file(const char *path)
{
    if (!scratch_contains(path))
        watch_file(path);
}

bool is_system_file(const char *path)
{
    static const char *const folders[] = {"/usr/bin",   "/usr/include", "/usr/lib", "/usr/lib64",
                                          "/usr/share", "/usr/libexec", "/bin",     "/etc",
                                          "/lib",       "/lib64"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (path_inside(path, folders[i]))
            return true;
    /* The parts of a compiler that is installed elsewhere. */
    for (const char *const *part = ARGUMENTS("/include/c++/", "/lib/gcc/", "/libexec/gcc/",
                                             "/lib/clang/", "/sysroot/usr/");
         *part; part++)
        if (strstr(path, *part))
            return true;
    return false;
}
