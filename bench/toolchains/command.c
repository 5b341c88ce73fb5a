#include "toolchains/command.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "toolchains/language.h"

#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

static bool is_program_file(const char *path)
{
    return access(path, X_OK) == 0 || language_of(path, NULL) ||
           path_has_extension(path, " .sh .jar .rb .pl .lua .php .ts .dll .so .wasm ");
}

static void try_command(const string_list *argv)
{
    static const char board[] = "5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";
    const process_options options = {.input = board,
                                     .input_size = strlen(board),
                                     .seconds = DEFAULT_TIME_LIMIT,
                                     .resident_bytes = (size_t)DEFAULT_MEMORY_LIMIT << 20,
                                     .keep_bytes = 1};
    AUTO(process_result) ran = {0};
    process_run(&(process_spec){.argv = argv->items}, &options, &ran, NULL);
}

/* The file of an argument such as FILE or --table=FILE. */
static const char *file_of(const char *word)
{
    const char *equals = strchr(word, '=');
    return equals && !file_stamp(word) ? equals + 1 : word;
}

/* A file among the arguments that is no program. */
typedef struct {
    const char *path;
    uint64_t stamp; /* 0 once the command has opened it for writing */
    int watch;      /* of inotify */
} data_file;

static void note_writes(int events, data_file *files, size_t count)
{
    for (struct inotify_event event; read(events, &event, sizeof event) == sizeof event;)
        for (size_t i = 0; i < count; i++)
            files[i].stamp = files[i].watch == event.wd ? 0 : files[i].stamp;
}

/* Watches the files among its arguments, except for those that it writes, such as a log. If one
 * might be of that kind, the command is run once on a small board to see. */
static void watch_files(const string_list *argv)
{
    const int events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    AUTO_FREE data_file *files = allocate(argv->count, sizeof *files);
    size_t count = 0;
    for (size_t i = 1; i < argv->count; i++) {
        const char *path = file_of(argv->items[i]);
        if (is_program_file(path))
            watch_file(path);
        else if (file_stamp(path))
            files[count++] = (data_file){path, file_stamp(path),
                                         inotify_add_watch(events, path, IN_CLOSE_WRITE)};
    }
    if (count > 0)
        try_command(argv);
    note_writes(events, files, count);
    close(events);
    for (const data_file *f = files; f < files + count; f++)
        if (f->stamp && f->stamp == file_stamp(f->path))
            watch_file(f->path);
}

bool command_open(contestant *c, pivot_error *error)
{
    c->kind = c->build_error ? CONTESTANT_SOLUTION : CONTESTANT_COMMAND;
    if (c->build_error) /* so there is no command to run */
        return true;
    if (!unquote_command(c->spec + strlen("cmd:"), &c->argv, error))
        return false;
    if (c->argv.count == 0)
        return pivot_fail(error, "cmd: needs a command after it, such as 'cmd:./solver --fast'");
    AUTO_FREE char *program = process_find(c->argv.items[0]);
    if (!program)
        return pivot_fail(error, "%s: there is no program %s to run", c->spec, c->argv.items[0]);
    watch_file(program);
    watch_files(&c->argv);
    return true;
}
