/* Python and JavaScript, each served by a runner in its own language.
 *
 * A script runs from a folder with a copy of its text, `source`, and of its local modules,
 * `modules`. The language's prepare script fills the second, tries the runner on a solution of its
 * own, and prints records of the form "KEY VALUE\0":
 *
 *   program PATH    the true interpreter, so that a version manager's wrapper is never timed
 *   copied PATH     a local module
 *   uncopied PATH   a local module that cannot be loaded from a copy
 *   error TEXT      the file's syntax error
 *   ready TEXT      the interpreter's name and version; the runner works */
#include "contestants/language.h"

#include "contestants/tool.h"
#include "support/files.h"
#include "support/quote.h"
#include "support/supervisor.h"
#include "support/watch.h"

#include <stdlib.h>

typedef struct {
    const char *program, *package, *needed, *prepare, *runner;
    const char *flags[3];
    const char *flags_variable; /* from which it takes more flags by itself */
} interpreter;

static void read_record(contestant *c, const char *record)
{
    const char *value = strchrnul(record, ' ') + 1;
    if (strncmp(record, "program /", 9) == 0 && c->argv.count == 0)
        string_list_add(&c->argv, value);
    if (strncmp(record, "uncopied ", 9) == 0)
        watch_file(value);
    if (strncmp(record, "uncopied ", 9) == 0 || strncmp(record, "copied ", 7) == 0)
        c->source_hash = file_hash(c->source_hash, value);
    if (strncmp(record, "error ", 6) == 0 && !c->build_error)
        c->build_error = text_copy(value);
    if (strncmp(record, "ready ", 6) == 0 && !c->compiler)
        c->compiler = text_copy(value);
}

static bool run_prepare_script(const interpreter *in, contestant *c, const source *file,
                               const char *adapters, const char *folder, pivot_error *error)
{
    string_list argv = {0};
    string_list_add(&argv, in->program);
    string_list_add_all(&argv, in->flags);
    string_list_take(&argv, text_format("%s/%s", adapters, in->prepare));
    STRING_LIST_ADD(&argv, file->path, folder);
    process_result ran;
    bool fine = tool_run(&argv, file->redirect, &c->inputs, &ran, error);
    for (size_t at = 0; fine && at < ran.output_size; at += strlen(ran.output + at) + 1)
        read_record(c, ran.output + at);
    if (fine && (ran.wait_status != 0 || !c->compiler))
        fine = language_fail_runtime(in->program, in->needed, &ran, error);
    process_result_free(&ran);
    string_list_free(&argv);
    return fine;
}

static bool prepare(const interpreter *in, contestant *c, const source *file, pivot_error *error)
{
    const char *adapters =
        process_require(in->program, in->package, error) ? language_adapters(error) : NULL;
    char *folder = adapters ? scratch_folder(error) : NULL;
    if (!folder)
        return false;
    char *copy = text_format("%s/source", folder), *modules = text_format("%s/modules", folder);
    const bool fine = file_write(copy, file->text, file->size, error) &&
                      file_write(modules, "", 0, error) &&
                      run_prepare_script(in, c, file, adapters, folder, error);
    if (c->argv.count == 0)
        string_list_add(&c->argv, in->program);
    string_list_add_all(&c->argv, in->flags);
    string_list_take(&c->argv, text_format("%s/%s", adapters, in->runner));
    STRING_LIST_ADD(&c->argv, file->path, folder);
    if (in->flags_variable && getenv(in->flags_variable))
        unquote_command(getenv(in->flags_variable), &c->flags, NULL);
    string_list_add_all(&c->flags, in->flags);
    free(modules);
    free(copy);
    free(folder);
    return fine;
}

static bool prepare_python(contestant *c, const source *file, pivot_error *error)
{
    static const interpreter python = {.program = "python3",
                                       .package = "python3",
                                       .needed = "Python 3.8",
                                       .prepare = "prepare.py",
                                       .runner = "pivot_runner.py",
                                       .flags = {"-B", "-Xutf8"}};
    return prepare(&python, c, file, error);
}

static bool prepare_javascript(contestant *c, const source *file, pivot_error *error)
{
    static const interpreter node = {.program = "node",
                                     .package = "nodejs",
                                     .needed = "Node.js 12",
                                     .prepare = "prepare.js",
                                     .runner = "runner.js",
                                     .flags_variable = "NODE_OPTIONS"};
    return prepare(&node, c, file, error);
}

const language language_python = {.name = "Python",
                                  .extensions = " .py ",
                                  .declaration = "board = ",
                                  .literal = PIVOT_FORMAT_JSON,
                                  .closing = "",
                                  .prepare = prepare_python};

static const char *const node_memory_flags[] = {"--expose-gc",
                                                "--max-semi-space-size=1",
                                                "--single-threaded",
                                                "--optimize-for-size",
                                                "--heap-growing-percent=15",
                                                "--no-flush-bytecode",
                                                NULL};

const language language_javascript = {.name = "JavaScript",
                                      .extensions = " .js .mjs .cjs ",
                                      .declaration = "const board = ",
                                      .literal = PIVOT_FORMAT_JSON,
                                      .closing = ";",
                                      .heap_flag = "--max-old-space-size=%zu",
                                      .memory_flags = node_memory_flags,
                                      .has_jit = true,
                                      .prepare = prepare_javascript};
