/* Python, JavaScript and Java, each served by a thin runner in its own language. */
#include "contestants/language.h"

#include "contestants/cache.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/supervisor.h"
#include "support/watch.h"

#include <stdlib.h>

/* A script runs from a folder with a copy of its text, `source`, and of its local modules,
 * `modules`. The language's prepare script fills the second, and prints records of the form
 * "KEY VALUE\0":
 *
 *   program PATH    the true interpreter, so that a version manager's wrapper is never timed
 *   version TEXT    its version
 *   copied PATH     a local module
 *   uncopied PATH   a local module that cannot be loaded from a copy
 *   error TEXT      the syntax error */
typedef struct {
    const char *program, *package, *prepare, *runner;
    const char *flags[3];
} interpreter;

static void read_records(contestant *c, const char *at)
{
    for (const char *value; (value = strchr(at, ' ')); at += strlen(at) + 1) {
        if (strncmp(at, "program /", 9) == 0)
            string_list_add(&c->argv, value + 1);
        else if (strncmp(at, "uncopied ", 9) == 0)
            watch_file(value + 1);
        else if (strncmp(at, "error ", 6) == 0)
            c->build_error = text_copy(value + 1);
    }
}

static bool prepare_script(const interpreter *in, contestant *c, const source *file,
                           pivot_error *error)
{
    const char *adapters =
        process_require(in->program, in->package, error) ? language_adapters(error) : NULL;
    char *folder = adapters ? scratch_folder(error) : NULL, *records = NULL;
    if (!folder)
        return false;
    char *copy = text_format("%s/source", folder), *modules = text_format("%s/modules", folder);
    string_list argv = {0};
    string_list_add(&argv, in->program);
    string_list_add_all(&argv, in->flags);
    string_list_take(&argv, text_format("%s/%s", adapters, in->prepare));
    STRING_LIST_ADD(&argv, file->path, folder);
    const bool fine = file_write(copy, file->text, file->size, error) &&
                      file_write(modules, "", 0, error) &&
                      language_compile(&argv, &records, &c->build_error, error);
    if (fine && !c->build_error)
        read_records(c, records);
    if (c->argv.count == 0)
        string_list_add(&c->argv, in->program);
    string_list_add_all(&c->argv, in->flags);
    string_list_take(&c->argv, text_format("%s/%s", adapters, in->runner));
    STRING_LIST_ADD(&c->argv, file->path, folder);
    string_list_free(&argv);
    free(records);
    free(modules);
    free(copy);
    free(folder);
    return fine;
}

static bool prepare_python(contestant *c, const source *file, pivot_error *error)
{
    static const interpreter python = {
        "python3", "python3", "prepare.py", "pivot_runner.py", {"-B", "-Xutf8"}};
    return prepare_script(&python, c, file, error);
}

static bool prepare_javascript(contestant *c, const source *file, pivot_error *error)
{
    static const interpreter node = {"node", "nodejs", "prepare.js", "runner.js", {0}};
    return prepare_script(&node, c, file, error);
}

/* One collector thread, since timings should use one core; and no file under /tmp. */
#define JAVA_FLAGS "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"

static bool build_jar(contestant *c, const source *file, const char *adapters, const char *jar,
                      pivot_error *error)
{
    uint64_t key = hash_bytes(HASH_START ^ process_stamp("java"), file->text, file->size);
    key = hash_text(key, embedded_text(adapter_files, "PivotBuilder.java"));
    key = hash_text(key, embedded_text(adapter_files, "PivotRunner.java"));
    if (cache_fetch(key, jar))
        return true;

    string_list argv = {0};
    STRING_LIST_ADD(&argv, "java", JAVA_FLAGS, "-XX:TieredStopAtLevel=1");
    string_list_take(&argv, text_format("%s/PivotBuilder.java", adapters));
    string_list_take(&argv, text_format("%s/PivotRunner.java", adapters));
    STRING_LIST_ADD(&argv, file->path, jar);
    const bool started = language_compile(&argv, NULL, &c->build_error, error);
    if (started && !c->build_error)
        cache_store(key, jar);
    string_list_free(&argv);
    return started;
}

static bool prepare_java(contestant *c, const source *file, pivot_error *error)
{
    if (!process_require("javac", "default-jdk-headless", error) ||
        !process_require("java", "default-jdk-headless", error))
        return false;
    const char *adapters = language_adapters(error);
    char *folder = adapters ? scratch_folder(error) : NULL;
    if (!folder)
        return false;
    char *jar = text_format("%s/contestant.jar", folder);
    const bool fine = build_jar(c, file, adapters, jar, error);
    if (fine && !c->build_error) {
        string_list_take(&c->argv, process_find("java"));
        /* A heap that never shrinks avoids page faults in a huge static array on every board. */
        STRING_LIST_ADD(&c->argv, JAVA_FLAGS, "-XX:MaxHeapFreeRatio=100",
                        "-XX:-OmitStackTraceInFastThrow", "-cp", jar, "PivotRunner");
    }
    free(jar);
    free(folder);
    return fine;
}

const language language_python = {.name = "Python",
                                  .extensions = " .py ",
                                  .declaration = "board = ",
                                  .literal = PIVOT_FORMAT_JSON,
                                  .closing = "",
                                  .prepare = prepare_python};

const language language_javascript = {.name = "JavaScript",
                                      .extensions = " .js .mjs .cjs ",
                                      .declaration = "const board = ",
                                      .literal = PIVOT_FORMAT_JSON,
                                      .closing = ";",
                                      .heap_flag = "--max-old-space-size=%zu",
                                      .has_jit = true,
                                      .prepare = prepare_javascript};

const language language_java = {.name = "Java",
                                .extensions = " .java ",
                                .declaration = "int[][] board = ",
                                .literal = PIVOT_FORMAT_BRACES,
                                .closing = ";",
                                .heap_flag = "-Xmx%zum",
                                .has_jit = true,
                                .prepare = prepare_java};
