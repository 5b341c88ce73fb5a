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
    AUTO(string_list) argv = {0};
    STRING_LIST_ADD(&argv, "java", JAVA_FLAGS, "-XX:TieredStopAtLevel=1");
    string_list_add_all(&argv, arguments);
    return tool_run(&argv, b->file->redirect, &b->who->inputs, ran, error);
}

/* It prints such as `openjdk version "17.0.2"`, and any flags that it took from the environment. */
static bool find_version(jvm_build *b, pivot_error *error)
{
    static const char before[] = " version \"";
    AUTO(process_result) ran = {0};
    if (!jvm_run(b, ARGUMENTS("-version"), &ran, error))
        return false;
    const char *found = strstr(ran.errors, before), *version = found ? found + strlen(before) : "";
    if (ran.wait_status != 0 || strtol(version, NULL, 10) < 11)
        return language_fail_runtime(&jvm_runtime, &ran, error);
    b->who->compiler = text_format("%s %.*s", strstr(ran.errors, "OpenJDK") ? "OpenJDK" : "Java",
                                   (int)strcspn(version, "\" \n"), version);
    b->key = hash_text(HASH_START ^ process_stamp("java"), ran.errors);
    return true;
}

static bool run_jdk_tool(const jvm_build *b, const char *const *arguments, pivot_error *error)
{
    AUTO(process_result) ran = {0};
    return jvm_run(b, arguments, &ran, error) &&
           (ran.wait_status == 0 || language_fail_runtime(&jvm_runtime, &ran, error));
}

/* The tools are started as modules of this `java`: the javac on PATH may be a newer one's. */
static bool build_our_jar(jvm_build *b, const char *adapters, const char *folder,
                          pivot_error *error)
{
    AUTO_FREE char *classes = text_format("%s/classes", folder);
    AUTO(string_list) javac = {0};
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
    return fine;
}

/* The memory limit sizes the heap, and the memory figure needs our collector. */
static const char HEAP_FLAGS[] =
    "@(-Xm[snx]*|-XX:[+-]@(Use*GC|AlwaysPreTouch|AggressiveHeap|ZGenerational)|"
    "-XX:*@(HeapSize|NewSize|RAM|RAMPercentage|RAMFraction|HeapFreeRatio)=*)";

/* The runner gets the variable without those flags. The rest of its text stays as it is. */
static void take_setting(contestant *c, const char *name, const char *value)
{
    AUTO_FREE char *kept = text_copy(value);
    for (char *at = kept; *(at += strspn(at, " \t\r\n"));) {
        const size_t length = strcspn(at, " \t\r\n");
        AUTO_FREE char *word = text_format("%.*s", (int)length, at);
        if (fnmatch(HEAP_FLAGS, word, FNM_EXTMATCH) == 0) {
            contestant_remark(
                c, "%s in %s is not used, because pivot chooses the heap and the collector.", word,
                name);
            memset(at, ' ', length);
        }
        at += length;
    }
    unquote_command(kept, &c->flags, NULL);
    string_list_take(&c->environment, text_format("%s=%s", name, kept));
}

/* PivotRunner prints the classes that have `solution`, and the one that it calls comes first. */
static bool report_choice_of_class(const jvm_build *b, const char *const *libraries,
                                   pivot_error *error)
{
    const char *first = strstr(b->file->text, "solution");
    if (b->who->build_error || !first || !strstr(first + 1, "solution"))
        return true;
    AUTO(string_list) arguments = {0};
    STRING_LIST_ADD(&arguments, "-cp", b->ours, "PivotRunner", "--classes", b->jar, b->copy);
    string_list_add_all(&arguments, libraries);
    AUTO(process_result) ran = {0};
    if (!jvm_run(b, (const char *const *)arguments.items, &ran, error))
        return false;
    if (ran.wait_status != 0)
        return language_fail_runtime(&jvm_runtime, &ran, error);
    const char *chosen = NULL;
    for (size_t at = 0; at < ran.output_size; at += strlen(ran.output + at) + 1) {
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
    return true;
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
    AUTO_FREE char *folder = adapters ? scratch_folder(error) : NULL;
    if (!folder)
        return false;
    AUTO_FREE char *ours = b.ours = path_under(folder, "pivot.jar");
    AUTO_FREE char *jar = b.jar = path_under(folder, "solution.jar");
    AUTO_FREE char *copy = b.copy = text_format("%s/Solution.%s", folder, extension);
    if (!file_write(copy, file->text, file->size, error) ||
        !build_our_jar(&b, adapters, folder, error))
        return false;
    b.key = hash_bytes(hash_text(b.key, extension), file->text, file->size);
    if (!compile(&b, error) || !report_choice_of_class(&b, libraries, error))
        return false;

    string_list_take(&c->argv, needed(tool_find("java", file->redirect, NULL)));
    STRING_LIST_ADD(&c->argv, RUN_FLAGS, "-cp", ours, "PivotRunner", jar, copy);
    string_list_add_all(&c->argv, libraries);
    for (const char *const *name = jvm_runtime.settings; *name; name++)
        if (redirect_getenv(file->redirect, *name))
            take_setting(c, *name, redirect_getenv(file->redirect, *name));
    STRING_LIST_ADD(&c->flags, RUN_FLAGS);
    return true;
}
