/* Python, JavaScript and Java, each served by a thin runner in its own language. */
#include "contestants/language.h"

#include "contestants/cache.h"
#include "support/files.h"
#include "support/supervisor.h"

#include <stdlib.h>

/* The runner says which interpreter it is in, so that a version manager's wrapper is started once
 * and never timed. */
static bool prepare_python(contestant *c, const source *file, pivot_error *error)
{
    const char *kit = process_require("python3", "python3", error) ? language_kit(error) : NULL;
    if (!kit)
        return false;
    char *runner = text_format("%s/runner.py", kit), *interpreter = NULL;
    string_list argv = {0};
    STRING_LIST_ADD(&argv, "python3", "-B", "-Xutf8", runner, "compile", file->path);
    const bool started = language_compile(&argv, &interpreter, &c->build_error, error);
    if (started && !c->build_error)
        STRING_LIST_ADD(&c->argv, *interpreter ? interpreter : "python3", "-B", "-Xutf8", runner,
                        "serve", file->path);
    string_list_free(&argv);
    free(interpreter);
    free(runner);
    return started;
}

static bool prepare_javascript(contestant *c, const source *file, pivot_error *error)
{
    const char *kit = process_require("node", "nodejs", error) ? language_kit(error) : NULL;
    if (!kit)
        return false;
    string_list_take(&c->argv, process_find("node"));
    string_list_take(&c->argv, text_format("%s/runner.js", kit));
    string_list_add(&c->argv, file->path);
    return true;
}

/* One collector thread, since timings should use one core; and no file under /tmp. */
#define JAVA_FLAGS "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"

static bool build_jar(contestant *c, const source *file, const char *kit, const char *jar,
                      pivot_error *error)
{
    cache_key key = cache_key_new();
    cache_key_add(&key, file->text, file->size);
    cache_key_add_text(&key, embedded_text(adapter_files, "PivotBuilder.java"));
    cache_key_add_text(&key, embedded_text(adapter_files, "PivotRunner.java"));
    cache_key_add_program(&key, "java");
    if (cache_fetch(key, jar))
        return true;

    string_list argv = {0};
    STRING_LIST_ADD(&argv, "java", JAVA_FLAGS, "-XX:TieredStopAtLevel=1");
    string_list_take(&argv, text_format("%s/PivotBuilder.java", kit));
    string_list_take(&argv, text_format("%s/PivotRunner.java", kit));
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
    const char *kit = language_kit(error);
    char *folder = kit ? scratch_folder(error) : NULL;
    if (!folder)
        return false;
    char *jar = text_format("%s/contestant.jar", folder);
    const bool fine = build_jar(c, file, kit, jar, error);
    if (fine && !c->build_error) {
        string_list_take(&c->argv, process_find("java"));
        /* A heap that never shrinks spares a huge static array its page faults on every board. */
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
                                      .compiles_as_it_runs = true,
                                      .prepare = prepare_javascript};

const language language_java = {.name = "Java",
                                .extensions = " .java ",
                                .declaration = "int[][] board = ",
                                .literal = PIVOT_FORMAT_BRACES,
                                .closing = ";",
                                .heap_flag = "-Xmx%zum",
                                .compiles_as_it_runs = true,
                                .prepare = prepare_java};
