#include "toolchains/jvm.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "base/scratch.h"
#include "toolchains/cache.h"
#include "toolchains/tool.h"

#include <fnmatch.h>
#include <pthread.h>
#include <stdlib.h>

/* No file under /tmp. */
#define JAVA_FLAGS "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"

/* One collector thread, since timings should use one core. A heap that never shrinks avoids page
 * faults in a huge static array on every board. */
#define RUN_FLAGS \
    "-XX:+UseSerialGC", JAVA_FLAGS, "-XX:MaxHeapFreeRatio=100", "-XX:-OmitStackTraceInFastThrow"

const char *const jvm_memory_flags[] = {"-Xms2m",
                                        "-Xmn512k",
                                        "-XX:MaxTenuringThreshold=0",
                                        "-XX:MinHeapFreeRatio=15",
                                        "-XX:MarkSweepDeadRatio=0",
                                        "-XX:-UseTLAB",
                                        "-XX:TieredStopAtLevel=1",
                                        NULL};

const runtime jvm_runtime = {
    .program = "java",
    .least_version = "JDK 11",
    .settings = ARGUMENTS("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"),
    .greets_before_loading = true};

bool jvm_run(const jvm_build *b, const char *const *arguments, process_result *ran,
             pivot_error *error)
{
    string_list argv = {0};
    STRING_LIST_ADD(&argv, "java", JAVA_FLAGS, "-XX:TieredStopAtLevel=1");
    string_list_add_all(&argv, arguments);
    const bool fine = tool_run(&argv, b->file->redirect, &b->who->inputs, ran, error);
    string_list_free(&argv);
    return fine;
}

/* It prints such as `openjdk version "17.0.2"`, and any flags that it took from the environment. */
static bool find_version(jvm_build *b, pivot_error *error)
{
    process_result ran;
    bool fine = jvm_run(b, ARGUMENTS("-version"), &ran, error);
    const char *version = fine ? strstr(ran.errors, " version \"") : NULL;
    if (version && ran.wait_status == 0 && strtol(version + 10, NULL, 10) >= 11) {
        b->who->compiler =
            text_format("%s %.*s", strstr(ran.errors, "OpenJDK") ? "OpenJDK" : "Java",
                        (int)strcspn(version + 10, "\" \n"), version + 10);
        b->key = hash_text(HASH_START ^ process_stamp("java"), ran.errors);
    } else if (fine) {
        fine = language_fail_runtime(&jvm_runtime, &ran, error);
    }
    process_result_free(&ran);
    return fine;
}

static bool run_jdk_tool(const jvm_build *b, const char *const *arguments, pivot_error *error)
{
    process_result ran;
    const bool fine = jvm_run(b, arguments, &ran, error) &&
                      (ran.wait_status == 0 || language_fail_runtime(&jvm_runtime, &ran, error));
    process_result_free(&ran);
    return fine;
}

/* The tools are started as modules of this `java`: the javac on PATH may be a newer one's. */
static bool build_our_jar(jvm_build *b, const char *adapters, const char *folder,
                          pivot_error *error)
{
    char *classes = text_format("%s/classes", folder);
    string_list javac = {0};
    STRING_LIST_ADD(&javac, "-m", "jdk.compiler/com.sun.tools.javac.Main", "-proc:none", "-cp",
                    classes, "-d", classes);
    for (const embedded_file *adapter = adapter_files; adapter->name; adapter++) {
        if (path_has_extension(adapter->name, " .java ")) {
            b->key = hash_text(b->key, adapter->text);
            string_list_take(&javac, text_format("%s/%s", adapters, adapter->name));
        }
    }
    static pthread_mutex_t building =
        PTHREAD_MUTEX_INITIALIZER; /* the next finds it in the cache */
    pthread_mutex_lock(&building);
    bool fine = true;
    if (!cache_fetch(b->key, b->ours)) {
        fine = run_jdk_tool(b, (const char *const *)javac.items, error) &&
               run_jdk_tool(b,
                            ARGUMENTS("-m", "jdk.jartool/sun.tools.jar.Main", "cf0", b->ours, "-C",
                                      classes, "."),
                            error);
        if (fine)
            cache_store(b->key, b->ours);
    }
    pthread_mutex_unlock(&building);
    string_list_free(&javac);
    free(classes);
    return fine;
}

/* The memory limit sizes the heap, and the memory figure needs our collector. */
static const char HEAP_FLAGS[] =
    "@(-Xm[snx]*|-XX:[+-]@(Use*GC|AlwaysPreTouch|AggressiveHeap|ZGenerational)|"
    "-XX:*@(HeapSize|NewSize|RAM|RAMPercentage|RAMFraction|HeapFreeRatio)=*)";

/* The runner gets the variable without those flags. The rest of its text stays as it is. */
static void take_setting(contestant *c, const char *name, const char *value)
{
    char *kept = text_copy(value);
    for (char *at = kept; *(at += strspn(at, " \t\r\n"));) {
        const size_t length = strcspn(at, " \t\r\n");
        char *word = text_format("%.*s", (int)length, at);
        if (fnmatch(HEAP_FLAGS, word, FNM_EXTMATCH) == 0) {
            contestant_remark(
                c, "%s in %s is not used, because pivot chooses the heap and the collector.", word,
                name);
            memset(at, ' ', length);
        }
        at += length;
        free(word);
    }
    unquote_command(kept, &c->flags, NULL);
    string_list_take(&c->environment, text_format("%s=%s", name, kept));
    free(kept);
}

/* PivotRunner prints the classes that have `solution`, and the one that it calls comes first. */
static bool report_choice_of_class(const jvm_build *b, const char *const *libraries,
                                   pivot_error *error)
{
    const char *first = strstr(b->file->text, "solution");
    if (b->who->build_error || !first || !strstr(first + 1, "solution"))
        return true;
    string_list arguments = {0};
    STRING_LIST_ADD(&arguments, "-cp", b->ours, "PivotRunner", "--classes", b->jar, b->copy);
    string_list_add_all(&arguments, libraries);
    process_result ran;
    const bool fine = jvm_run(b, (const char *const *)arguments.items, &ran, error) &&
                      (ran.wait_status == 0 || language_fail_runtime(&jvm_runtime, &ran, error));
    const char *chosen = NULL;
    for (size_t at = 0; fine && at < ran.output_size; at += strlen(ran.output + at) + 1) {
        const char *record = ran.output + at;
        if (strncmp(record, "class ", 6) != 0)
            continue;
        if (chosen && b->who->left_out.names.count == 0)
            contestant_remark(b->who, "Only the `solution` of %s is run.", chosen);
        if (chosen)
            omissions_add(&b->who->left_out, record, "it has `solution` too");
        else
            chosen = record;
    }
    process_result_free(&ran);
    string_list_free(&arguments);
    return fine;
}

bool jvm_prepare(contestant *c, const source_file *file, const char *extension,
                 bool (*compile)(const jvm_build *b, pivot_error *error),
                 const char *const *libraries, pivot_error *error)
{
    jvm_build b = {.who = c, .file = file};
    if (!process_require("javac", "default-jdk-headless", error) ||
        !process_require("java", "default-jdk-headless", error) || !find_version(&b, error))
        return false;
    const char *adapters = language_adapters(error);
    char *folder = adapters ? scratch_folder(error) : NULL;
    if (!folder)
        return false;
    b.ours = text_format("%s/pivot.jar", folder);
    b.jar = text_format("%s/solution.jar", folder);
    b.copy = text_format("%s/Solution.%s", folder, extension);
    bool fine = file_write(b.copy, file->text, file->size, error) &&
                build_our_jar(&b, adapters, folder, error);
    b.key = hash_bytes(hash_text(b.key, extension), file->text, file->size);
    fine = fine && compile(&b, error) && report_choice_of_class(&b, libraries, error);
    if (fine) {
        string_list_take(&c->argv, needed(tool_find("java", file->redirect, NULL)));
        STRING_LIST_ADD(&c->argv, RUN_FLAGS, "-cp", b.ours, "PivotRunner", b.jar, b.copy);
        string_list_add_all(&c->argv, libraries);
    }
    for (const char *const *name = jvm_runtime.settings; *name; name++)
        if (redirect_getenv(file->redirect, *name))
            take_setting(c, *name, redirect_getenv(file->redirect, *name));
    STRING_LIST_ADD(&c->flags, RUN_FLAGS);
    free(b.copy);
    free(b.jar);
    free(b.ours);
    free(folder);
    return fine;
}
