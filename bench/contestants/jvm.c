#include "contestants/jvm.h"

#include "contestants/cache.h"
#include "contestants/tool.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/quote.h"
#include "support/supervisor.h"

#include <pthread.h>
#include <stdlib.h>

/* One collector thread, since timings should use one core; and no file under /tmp. */
#define JAVA_FLAGS "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"

/* A heap that never shrinks avoids page faults in a huge static array on every board. */
#define RUN_FLAGS JAVA_FLAGS, "-XX:MaxHeapFreeRatio=100", "-XX:-OmitStackTraceInFastThrow"

const char *const jvm_memory_flags[] = {"-Xms2m",
                                        "-Xmn512k",
                                        "-XX:MaxTenuringThreshold=0",
                                        "-XX:MinHeapFreeRatio=15",
                                        "-XX:MarkSweepDeadRatio=0",
                                        "-XX:-UseTLAB",
                                        "-XX:TieredStopAtLevel=1",
                                        NULL};

bool jvm_fail(const process_result *ran, pivot_error *error)
{
    return language_fail_runtime("java", "JDK 11", ran, error);
}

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
    bool fine = jvm_run(b, ARGUMENTS(RUN_FLAGS, "-version"), &ran, error);
    const char *version = fine ? strstr(ran.errors, " version \"") : NULL;
    if (version && ran.wait_status == 0 && strtol(version + 10, NULL, 10) >= 11) {
        b->who->compiler =
            text_format("%s %.*s", strstr(ran.errors, "OpenJDK") ? "OpenJDK" : "Java",
                        (int)strcspn(version + 10, "\" \n"), version + 10);
        b->key = hash_text(HASH_START ^ process_stamp("java"), ran.errors);
    } else if (fine) {
        fine = jvm_fail(&ran, error);
    }
    process_result_free(&ran);
    return fine;
}

static bool run_jdk_tool(const jvm_build *b, const char *const *arguments, pivot_error *error)
{
    process_result ran;
    const bool fine =
        jvm_run(b, arguments, &ran, error) && (ran.wait_status == 0 || jvm_fail(&ran, error));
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

bool jvm_prepare(contestant *c, const source *file, const char *extension,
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
    fine = fine && compile(&b, error);
    if (fine) {
        string_list_take(&c->argv, needed(tool_find("java", file->redirect, NULL)));
        STRING_LIST_ADD(&c->argv, RUN_FLAGS, "-cp", b.ours, "PivotRunner", b.jar, b.copy);
        string_list_add_all(&c->argv, libraries);
    }
    for (const char *const *name = ARGUMENTS("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"); *name;
         name++)
        if (getenv(*name))
            unquote_command(getenv(*name), &c->flags, NULL);
    STRING_LIST_ADD(&c->flags, RUN_FLAGS);
    free(b.copy);
    free(b.jar);
    free(b.ours);
    free(folder);
    return fine;
}
