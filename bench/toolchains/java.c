/* Java, compiled by PivotBuilder, which leaves out unit tests and finds helper classes.
 *
 * Test code is replaced by spaces, so that line numbers stay. In a file with tests, other
 * methods are left out if they do not compile. A Queue.java beside a file that has `import
 * java.util.*` is used only if the file does not compile with the JDK's. A build with helpers is
 * not cached. */
#include "base/files.h"
#include "toolchains/build_causes.h"
#include "toolchains/cache.h"
#include "toolchains/jvm.h"
#include "toolchains/language.h"

#include <string.h>
#include <sys/wait.h>

enum { SOURCE_HAS_ERRORS = 65 }; /* PivotBuilder's exit status */

/* The cache's key covers only the file itself, so a build with helpers is not kept. */
static void record_build(const jvm_build *b, const process_result *ran)
{
    for (size_t at = 0; at < ran->output_size; at += strlen(ran->output + at) + 1)
        if (strncmp(ran->output + at, "helper ", 7) == 0)
            contestant_hash_file(b->who, ran->output + at + 7);
    if (!memchr(ran->output, '\0', ran->output_size))
        cache_store(b->key, b->jar);
}

static bool compile(const jvm_build *b, pivot_error *error)
{
    if (cache_fetch(b->key, b->jar))
        return true;
    AUTO(process_result) ran = {0};
    if (!jvm_run(b, ARGUMENTS("-cp", b->ours, "PivotBuilder", b->jar, b->file->path, b->copy), &ran,
                 error))
        return false;
    if (ran.wait_status == 0 && file_stamp(b->jar))
        record_build(b, &ran);
    else if (ran.timed_out || ran.out_of_memory ||
             WEXITSTATUS(ran.wait_status) == SOURCE_HAS_ERRORS)
        b->who->build_error = process_failure("the compiler", &ran);
    else
        return language_fail_runtime(&jvm_runtime, &ran, error);
    char *cause =
        b->who->build_error ? build_cause_in_java(b->who->build_error, b->file->text) : NULL;
    if (cause)
        contestant_set_build_cause(b->who, cause);
    return true;
}

static bool prepare(contestant *c, const source_file *file, pivot_error *error)
{
    return jvm_prepare(c, file, "java", compile, ARGUMENTS(NULL), error);
}

const language language_java = {.name = "Java",
                                .extensions = " .java ",
                                .declaration = "int[][] board = ",
                                .literal = PIVOT_FORMAT_BRACES,
                                .closing = ";",
                                .heap_flag = JVM_HEAP_FLAG,
                                .memory_flags = jvm_memory_flags,
                                .speed_flags = JVM_SPEED_FLAGS,
                                .has_jit = true,
                                .runtime = &jvm_runtime,
                                .prepare = prepare};
