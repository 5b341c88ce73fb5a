/* Java. Our builder and runner are compiled into one jar, and the solution into another. */
#include "contestants/language.h"

#include "contestants/cache.h"
#include "contestants/tool.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/quote.h"
#include "support/supervisor.h"

#include <stdlib.h>
#include <sys/wait.h>

/* One collector thread, since timings should use one core; and no file under /tmp. */
#define JAVA_FLAGS "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"

/* A heap that never shrinks avoids page faults in a huge static array on every board. */
#define RUN_FLAGS JAVA_FLAGS, "-XX:MaxHeapFreeRatio=100", "-XX:-OmitStackTraceInFastThrow"

static const char NEEDED[] = "JDK 11";

enum { SOURCE_HAS_ERRORS = 65 }; /* PivotBuilder's exit status */

typedef struct {
    contestant *who;
    const source *file;
    uint64_t key; /* of the JDK and our own sources */
} java_build;

/* It prints such as `openjdk version "17.0.2"`, and any flags that it took from the environment. */
static bool find_version(java_build *b, pivot_error *error)
{
    string_list argv = {0};
    STRING_LIST_ADD(&argv, "java", RUN_FLAGS, "-version");
    process_result ran;
    bool fine = tool_run(&argv, b->file->redirect, &b->who->inputs, &ran, error);
    const char *version = fine ? strstr(ran.errors, " version \"") : NULL;
    if (version && ran.wait_status == 0 && strtol(version + 10, NULL, 10) >= 11) {
        b->who->compiler =
            text_format("%s %.*s", strstr(ran.errors, "OpenJDK") ? "OpenJDK" : "Java",
                        (int)strcspn(version + 10, "\" \n"), version + 10);
        b->key = hash_text(HASH_START ^ process_stamp("java"), ran.errors);
        b->key = hash_text(b->key, embedded_text(adapter_files, "PivotBuilder.java"));
        b->key = hash_text(b->key, embedded_text(adapter_files, "PivotRunner.java"));
    } else if (fine) {
        fine = language_fail_runtime("java", NEEDED, &ran, error);
    }
    process_result_free(&ran);
    string_list_free(&argv);
    return fine;
}

/* `build_error` is NULL for our own sources, whose errors are never the solution's. */
static bool build_jar(const java_build *b, uint64_t key, const char *jar,
                      const char *const *arguments, char **build_error, pivot_error *error)
{
    if (cache_fetch(key, jar))
        return true;
    string_list argv = {0};
    STRING_LIST_ADD(&argv, "java", JAVA_FLAGS, "-XX:TieredStopAtLevel=1");
    string_list_add_all(&argv, arguments);
    process_result ran;
    bool fine = tool_run(&argv, b->file->redirect, &b->who->inputs, &ran, error);
    const bool has_errors =
        ran.timed_out || ran.out_of_memory || WEXITSTATUS(ran.wait_status) == SOURCE_HAS_ERRORS;
    if (fine && ran.wait_status == 0 && file_stamp(jar))
        cache_store(key, jar);
    else if (fine && build_error && has_errors)
        *build_error = tool_failure("the compiler", &ran);
    else if (fine)
        fine = language_fail_runtime("java", NEEDED, &ran, error);
    process_result_free(&ran);
    string_list_free(&argv);
    return fine;
}

static bool prepare(contestant *c, const source *file, pivot_error *error)
{
    java_build b = {.who = c, .file = file};
    if (!process_require("javac", "default-jdk-headless", error) ||
        !process_require("java", "default-jdk-headless", error) || !find_version(&b, error))
        return false;
    const char *adapters = language_adapters(error);
    char *folder = adapters ? scratch_folder(error) : NULL;
    if (!folder)
        return false;
    char *ours = text_format("%s/pivot.jar", folder), *jar = text_format("%s/solution.jar", folder);
    char *builder = text_format("%s/PivotBuilder.java", adapters);
    char *runner = text_format("%s/PivotRunner.java", adapters);
    char *copy = text_format("%s/source", folder);
    const bool fine =
        file_write(copy, file->text, file->size, error) &&
        build_jar(&b, b.key, ours,
                  ARGUMENTS("-cp", folder, builder, ours, builder, builder, runner, runner), NULL,
                  error) &&
        build_jar(&b, hash_bytes(b.key + 1, file->text, file->size), jar,
                  ARGUMENTS("-cp", ours, "PivotBuilder", jar, file->path, copy), &c->build_error,
                  error);
    if (fine) {
        string_list_take(&c->argv, needed(tool_find("java", file->redirect, NULL)));
        STRING_LIST_ADD(&c->argv, RUN_FLAGS, "-cp", ours, "PivotRunner", jar);
    }
    for (const char *const *name = ARGUMENTS("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"); *name;
         name++)
        if (getenv(*name))
            unquote_command(getenv(*name), &c->flags, NULL);
    STRING_LIST_ADD(&c->flags, RUN_FLAGS);
    free(copy);
    free(runner);
    free(builder);
    free(jar);
    free(ours);
    free(folder);
    return fine;
}

const language language_java = {.name = "Java",
                                .extensions = " .java ",
                                .declaration = "int[][] board = ",
                                .literal = PIVOT_FORMAT_BRACES,
                                .closing = ";",
                                .heap_flag = "-Xmx%zum",
                                .has_jit = true,
                                .prepare = prepare};
