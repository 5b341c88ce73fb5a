/* What the languages of the Java virtual machine share: finding it, and our runner on it. */
#ifndef BENCH_TOOLCHAINS_JVM_H
#define BENCH_TOOLCHAINS_JVM_H

#include "process/run.h"
#include "session/contestant.h"

#define JVM_HEAP_FLAG "-Xmx%zum"
extern const char *const jvm_memory_flags[];
extern const runtime jvm_runtime;

/* A property (-D) is where passwords go, so only our own is among them. */
#define JVM_SPEED_FLAGS                                                                          \
    "@(-X+([A-Za-z0-9])|-Xshare:+([a-z])|-XX:[+-]+([A-Za-z0-9])|-XX:+([A-Za-z0-9])=+([0-9.])?([" \
    "kmgKMG])|"                                                                                  \
    "-[ed]a|-server|-client|-Dfile.encoding=UTF-8)"

typedef struct {
    contestant *who;
    const source_file *file;
    char *copy;   /* of the file's text, as Solution.EXTENSION in a scratch folder */
    char *jar;    /* where the language is to put the solution's classes */
    char *ours;   /* the jar of bench/runner/adapters */
    uint64_t key; /* for the cache: of the JDK, our classes and the file's text */
} jvm_build;

/* A language's `prepare`. `compile` makes the jar or sets the build_error. `libraries` ends with
 * NULL, and names the folders of that jar which hold the language's own classes. */
bool jvm_prepare(contestant *c, const source_file *file, const char *extension,
                 bool (*compile)(const jvm_build *b, pivot_error *error),
                 const char *const *libraries, pivot_error *error);

/* Runs `java` with these arguments, as tool_run does. */
bool jvm_run(const jvm_build *b, const char *const *arguments, process_result *ran,
             pivot_error *error);

#endif
