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
 *   remark TEXT     a sentence on a line of the top level that is skipped
 *   ready TEXT      the interpreter's name and version; the runner works
 *
 * A module whose name is computed inside `solution` is copied when it is first imported.
 *
 * In Python, a statement of the top level that reads input or a missing file, or exits, is
 * skipped, and so are later calls of `solution` and statements that fail without it. In
 * JavaScript the input is empty, the top level's calls of `solution` are skipped, and it stops
 * at its first error or exit. */
#include "base/files.h"
#include "base/quote.h"
#include "base/scratch.h"
#include "session/contestant.h"
#include "toolchains/language.h"
#include "toolchains/tool.h"

#include <stdlib.h>

typedef struct {
    const char *package, *prepare, *runner;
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
        contestant_hash_file(c, value);
    if (strncmp(record, "error ", 6) == 0 && !c->build_error)
        c->build_error = text_copy(value);
    if (strncmp(record, "remark ", 7) == 0)
        contestant_remark(c, "%s", value);
    if (strncmp(record, "ready ", 6) == 0 && !c->compiler)
        c->compiler = text_copy(value);
}

static bool run_prepare_script(const interpreter *in, contestant *c, const source_file *file,
                               const char *adapters, const char *folder, pivot_error *error)
{
    AUTO(string_list) argv = {0};
    string_list_add(&argv, c->language->runtime->program);
    string_list_add_all(&argv, in->flags);
    string_list_take(&argv, text_format("%s/%s", adapters, in->prepare));
    STRING_LIST_ADD(&argv, file->path, folder);
    AUTO(process_result) ran = {0};
    if (!tool_run(&argv, file->redirect, &c->inputs, &ran, error))
        return false;
    for (size_t at = 0; at < ran.output_size; at += strlen(ran.output + at) + 1)
        read_record(c, ran.output + at);
    return (ran.wait_status == 0 && c->compiler) ||
           language_fail_runtime(c->language->runtime, &ran, error);
}

/* These languages run a trial call, and take the last of two definitions, without a word. */
static void look_at_top_level(contestant *c, const char *text)
{
    AUTO(string_list) lines = string_list_split(text, '\n');
    size_t definitions = 0, last = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (!strstr(line, "solution") || strchr(" \t#/*", *line))
            continue;
        if (text_matches(line, "^(def|function) +solution *\\(")) {
            definitions++;
            last = i + 1;
        } else if (!c->hint &&
                   text_matches(line, "^((print|console\\.log) *\\(|assert |(const |let |var "
                                      ")?[[:alnum:]_]+ *= *)?solution *\\(")) {
            c->hint = text_format("Line %zu calls `solution` while the file loads. What that call "
                                  "leaves in global variables is still there for the next board.",
                                  i + 1);
        }
    }
    if (definitions > 1)
        contestant_remark(c, "It defines `solution` %zu times. Only the last, at line %zu, is run.",
                          definitions, last);
}

static bool prepare(const interpreter *in, contestant *c, const source_file *file,
                    pivot_error *error)
{
    const char *adapters = process_require(c->language->runtime->program, in->package, error)
                               ? language_adapters(error)
                               : NULL;
    AUTO_FREE char *folder = adapters ? scratch_folder(error) : NULL;
    if (!folder)
        return false;
    AUTO_FREE char *copy = text_format("%s/source", folder);
    AUTO_FREE char *modules = text_format("%s/modules", folder);
    const bool fine = file_write(copy, file->text, file->size, error) &&
                      file_write(modules, "", 0, error) &&
                      run_prepare_script(in, c, file, adapters, folder, error);
    if (c->argv.count == 0)
        string_list_add(&c->argv, c->language->runtime->program);
    string_list_add_all(&c->argv, in->flags);
    string_list_take(&c->argv, text_format("%s/%s", adapters, in->runner));
    STRING_LIST_ADD(&c->argv, file->path, folder);
    if (in->flags_variable && getenv(in->flags_variable))
        unquote_command(getenv(in->flags_variable), &c->flags, NULL);
    string_list_add_all(&c->flags, in->flags);
    look_at_top_level(c, file->text);
    return fine;
}

static bool prepare_python(contestant *c, const source_file *file, pivot_error *error)
{
    static const interpreter python = {.package = "python3",
                                       .prepare = "prepare.py",
                                       .runner = "pivot_runner.py",
                                       .flags = {"-B", "-Xutf8"}};
    if (!hash_seed_is_chosen())
        string_list_add(&c->environment, HASH_SEED_VARIABLE "=0");
    return prepare(&python, c, file, error);
}

static bool prepare_javascript(contestant *c, const source_file *file, pivot_error *error)
{
    static const interpreter node = {.package = "nodejs",
                                     .flags = {"--experimental-vm-modules"},
                                     .prepare = "prepare.js",
                                     .runner = "runner.js",
                                     .flags_variable = "NODE_OPTIONS"};
    return prepare(&node, c, file, error);
}

static const runtime python_runtime = {
    .program = "python3",
    .least_version = "Python 3.8",
    .settings = ARGUMENTS("PYTHONHOME", "PYTHONPATH", "PYTHONWARNINGS", HASH_SEED_VARIABLE)};
static const runtime node_runtime = {
    .program = "node", .least_version = "Node.js 12", .settings = ARGUMENTS("NODE_OPTIONS")};

const language language_python = {.name = "Python",
                                  .extensions = " .py ",
                                  .declaration = "board = ",
                                  .literal = PIVOT_FORMAT_JSON,
                                  .closing = "",
                                  .has_hash_seed = true,
                                  .without_collector = "PIVOT_NO_COLLECTOR=1",
                                  .runtime = &python_runtime,
                                  .speed_flags = "-*",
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
                                      .speed_flags =
                                          "--@(@(max|min|stack)[-_]*([a-z_-])=+([0-9])|+([a-z_-]))",
                                      .has_jit = true,
                                      .runtime = &node_runtime,
                                      .prepare = prepare_javascript};
