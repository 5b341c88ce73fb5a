/* The sanitizers' runtimes. They must be loaded before all else, so the runner preloads them. */
#include "base/files.h"
#include "base/memory.h"
#include "toolchains/native_compiler.h"

#include <string.h>
#include <sys/utsname.h>

/* A sanitized pivot has a runtime in its runner, and a process can have only one. */
#ifdef PIVOT_SANITIZE
static const bool RUNNER_HAS_RUNTIME = true;
#else
static const bool RUNNER_HAS_RUNTIME = false;
#endif

#define USE_THE_OPTION "`pivot check --sanitize` builds and runs it under the sanitizers"

bool native_refuse_sanitized_file(const char *path, const char *label, pivot_error *error)
{
    static const char *const symbols[] = {"__asan_init", "__hwasan_init", "__tsan_init",
                                          "__msan_init"};
    size_t size;
    AUTO_FREE char *bytes = file_read(path, &size, NULL);
    bool found = false;
    for (size_t i = 0; bytes && i < COUNT_OF(symbols); i++)
        found |= memmem(bytes, size, symbols[i], strlen(symbols[i]) + 1) != NULL;
    return !found || pivot_fail(error,
                                "%s was compiled with -fsanitize, which the runner cannot load: "
                                "leave that flag out. Given the source, " USE_THE_OPTION,
                                label);
}

static const char *sanitizer_flag(const string_list *words)
{
    for (size_t i = 0; i < words->count; i++)
        if (strncmp(words->items[i], "-fsanitize=", strlen("-fsanitize=")) == 0)
            return words->items[i];
    return NULL;
}

bool sanitizers_refuse_flags(const build *b, const unit *u, pivot_error *error)
{
    const char *in_flags = sanitizer_flag(&u->flags);
    const char *flag = in_flags ? in_flags : sanitizer_flag(&u->compiler);
    const char *chosen = b->who->chosen_compiler;
    return !flag || pivot_fail(error, "take %s out of %s: " USE_THE_OPTION, flag,
                               chosen && strstr(chosen, flag) ? "--compiler"
                               : in_flags                     ? u->dialect->flags_variable
                                                              : u->dialect->compiler_variable);
}

/* Adds the library's path to b->runtimes, if the compiler has it. */
static bool find_runtime(build *b, const char *name, pivot_error *error)
{
    AUTO_FREE char *question = text_format("-print-file-name=%s", name);
    AUTO_FREE char *path = NULL;
    AUTO_FREE char *failure = NULL;
    build trial = *b;
    trial.failure = &failure;
    const bool fine =
        compiler_run(&trial, b->linker, (step){.output = &path}, ARGUMENTS(question), error);
    path[strcspn(path, "\n")] = '\0';
    if (*path == '/' && file_stamp(path)) {
        /* Fedora's is a linker script that names the real one. */
        AUTO_FREE char *script = file_read_limited(path, 1, NULL, NULL);
        char real[1024];
        string_list_add(&b->runtimes,
                        script && sscanf(script, " INPUT ( %1023[^ )]", real) == 1 ? real : path);
    }
    return fine;
}

static bool find_runtimes(build *b, bool is_clang, pivot_error *error)
{
    struct utsname machine;
    uname(&machine);
    AUTO_FREE char *with_machine = text_format("libclang_rt.asan-%s.so", machine.machine);
    const bool fine =
        is_clang ? find_runtime(b, with_machine, error) &&
                       (b->runtimes.count || find_runtime(b, "libclang_rt.asan.so", error))
                 : find_runtime(b, "libasan.so", error) && find_runtime(b, "libubsan.so", error);
    return fine && (b->runtimes.count == (is_clang ? 1 : 2) ||
                    pivot_fail(error,
                               "--sanitize needs the sanitizers' libraries, and %s has none: on "
                               "Debian or Ubuntu, they are in %s",
                               b->linker->compiler.items[0],
                               is_clang ? "the package libclang-rt-dev"
                                        : "the packages libasan* and libubsan1"));
}

bool sanitizers_prepare(build *b, pivot_error *error)
{
    const bool is_clang = b->is_clang;
    b->runtime_flag = RUNNER_HAS_RUNTIME ? "-fno-sanitize=all" : is_clang ? "-shared-libsan" : NULL;
    b->leaves_symbols_undefined = RUNNER_HAS_RUNTIME;
    return RUNNER_HAS_RUNTIME || find_runtimes(b, is_clang, error);
}

bool sanitizers_add_launcher(const build *b, const char *runner, pivot_error *error)
{
    AUTO_FREE char *list = string_list_join(&b->runtimes, ":");
    STRING_LIST_ADD(&b->who->argv, runner, "sanitized", list);

    /* If the runtimes do not work here, as under `ulimit -v`, that must not look like a crash. */
    AUTO(string_list) trial = {0};
    STRING_LIST_ADD(&trial, runner, "sanitized", list, runner, "path");
    AUTO(process_result) ran = {0};
    return process_run(&(process_spec){.argv = trial.items}, &(process_options){.seconds = 30},
                       &ran, error) &&
           ((ran.wait_status == 0 && !strstr(ran.errors, "cannot be preloaded")) ||
            pivot_fail(error, "the sanitizers do not start on this machine:\n%.600s", ran.errors));
}
