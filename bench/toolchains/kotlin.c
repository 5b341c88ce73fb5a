/* Kotlin. Its Array<IntArray> is Java's int[][], so the Java runner serves it as it is. */
#include "base/files.h"
#include "base/hash.h"
#include "toolchains/cache.h"
#include "toolchains/jvm.h"
#include "toolchains/language.h"
#include "toolchains/tool.h"

#include <stdlib.h>

#define VERSION_LINE "info: kotlinc-jvm "

/* The compiler's errors, by the file's true name; NULL if none is about the file. It shortens the
 * copy's path if that is under the working folder. */
static char *errors_of(const jvm_build *b, const process_result *ran)
{
    const char *name = strstr(ran->errors, "Solution.kt:"), *start = name;
    if (!name)
        return NULL;
    while (start > ran->errors && start[-1] != '\n')
        start--;
    AUTO_FREE char *shown = text_format("%.*sSolution.kt:", (int)(name - start), start);
    AUTO_FREE char *true_name = text_format("%s:", b->file->path);
    process_result renamed = {.wait_status = ran->wait_status, .errors = text_copy(start)};
    text_replace(&renamed.errors, shown, true_name);
    char *errors = process_failure("kotlinc", &renamed);
    if (errors && strstr(ran->errors, VERSION_LINE "1.3.")) {
        AUTO_FREE char *bare = errors;
        errors = text_format("%s\nThis kotlinc is 1.3, which lacks newer Kotlin such as its own "
                             "ArrayDeque and minOrNull.",
                             bare);
    }
    free(renamed.errors);
    return errors;
}

/* kotlinc takes seconds to start, so its version comes from the same run, and is cached too. */
static bool run_kotlinc(const jvm_build *b, uint64_t key, const char *version_path,
                        pivot_error *error)
{
    AUTO(string_list) argv = {0};
    STRING_LIST_ADD(&argv, "kotlinc", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-version",
                    "-nowarn", "-include-runtime", "-no-reflect", "-d", b->jar, b->copy);
    AUTO(process_result) ran = {0};
    if (!tool_run(&argv, b->file->redirect, &b->who->inputs, &ran, error))
        return false;
    const char *version = strstr(ran.errors, VERSION_LINE);
    if (!version || ran.wait_status != 0 || !file_stamp(b->jar))
        return (b->who->build_error = errors_of(b, &ran)) ||
               language_fail_runtime(
                   &(runtime){"kotlinc", "Kotlin 1.3", jvm_runtime.settings, false}, &ran, error);
    version += strlen(VERSION_LINE);
    if (!file_write(version_path, version, strcspn(version, " \n"), error))
        return false;
    cache_store(key, b->jar);
    cache_store(key + 1, version_path);
    return true;
}

static bool compile(const jvm_build *b, pivot_error *error)
{
    const uint64_t stamp = process_stamp("kotlinc"), key = hash_bytes(b->key, &stamp, sizeof stamp);
    AUTO_FREE char *version_path = text_format("%s.version", b->jar);
    const bool fine = (cache_fetch(key, b->jar) && cache_fetch(key + 1, version_path)) ||
                      run_kotlinc(b, key, version_path, error);
    AUTO_FREE char *version = file_read(version_path, NULL, NULL);
    AUTO_FREE char *jdk = b->who->compiler;
    b->who->compiler = version ? text_format("%s with kotlinc %s", jdk, version) : NULL;
    return fine;
}

static bool prepare(contestant *c, const source_file *file, pivot_error *error)
{
    return process_require("kotlinc", "kotlin", error) &&
           jvm_prepare(c, file, "kt", compile,
                       ARGUMENTS("kotlin/", "org/jetbrains/", "org/intellij/", "META-INF/"), error);
}

const language language_kotlin = {
    .name = "Kotlin",
    .extensions = " .kt ",
    .declaration = "val board = ",
    .literal = PIVOT_FORMAT_BRACES,
    .replacements = {{" {", " intArrayOf("}, {"{", "arrayOf("}, {"}", ")"}},
    .closing = "",
    .heap_flag = JVM_HEAP_FLAG,
    .memory_flags = jvm_memory_flags,
    .speed_flags = JVM_SPEED_FLAGS,
    .has_jit = true,
    .runtime = &jvm_runtime,
    .prepare = prepare};
