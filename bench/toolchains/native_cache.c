#include "toolchains/native_cache.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "toolchains/language.h"

#include <stdlib.h>
#include <unistd.h>

bool is_system_file(const char *path)
{
    static const char *const folders[] = {"/usr/bin",   "/usr/include", "/usr/lib", "/usr/lib64",
                                          "/usr/share", "/usr/libexec", "/bin",     "/etc",
                                          "/lib",       "/lib64"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (path_inside(path, folders[i]))
            return true;
    /* The parts of a compiler that is installed elsewhere. */
    for (const char *const *part = ARGUMENTS("/include/c++/", "/lib/gcc/", "/libexec/gcc/",
                                             "/lib/clang/", "/sysroot/usr/");
         *part; part++)
        if (strstr(path, *part))
            return true;
    return false;
}

static bool is_script(const char *program)
{
    char *path = process_find(program), start[3] = "";
    FILE *in = path ? fopen(path, "re") : NULL;
    const bool script = in && fgets(start, sizeof start, in) && strcmp(start, "#!") == 0;
    if (in)
        fclose(in);
    free(path);
    return script;
}

/* A script may use any variable. These few differ from run to run, and say nothing of the build. */
static uint64_t hash_environment(uint64_t key)
{
    for (char **setting = environ; *setting; setting++) {
        bool counts = true;
        for (const char *const *name = ARGUMENTS("TMPDIR=", "OLDPWD=", "_="); *name; name++)
            counts &= strncmp(*setting, *name, strlen(*name)) != 0;
        key = counts ? hash_text(key, *setting) : key;
    }
    return key;
}

uint64_t native_cache_key(const string_list *command, const char *preprocessed,
                          const file_trace *preprocessing)
{
    uint64_t key = hash_text(HASH_START, preprocessed);
    for (const embedded_file *adapter = adapter_files; adapter->name; adapter++)
        key = hash_text(key, adapter->text);
    for (size_t i = 0; i < command->count; i++)
        key = hash_text(key, command->items[i]);
    for (size_t i = 0; i < preprocessing->read.count; i++) {
        const char *path = preprocessing->read.items[i];
        const uint64_t part = is_system_file(path) ? file_stamp(path) : file_hash(HASH_START, path);
        key = hash_bytes(key, &part, sizeof part);
    }
    return is_script(command->items[0]) || getenv("CCC_OVERRIDE_OPTIONS") ? hash_environment(key)
                                                                          : key;
}

bool native_cache_may_keep(const string_list *command, const file_trace *preprocessing,
                           const file_trace *compiling, const char *adapters)
{
    /* A profile may appear later, and the cache may be shared with another kind of processor. */
    for (size_t i = 1; i < command->count; i++)
        if (strstr(command->items[i], "profile") || strstr(command->items[i], "=native"))
            return false;
    for (size_t i = 0; i < compiling->read.count; i++) {
        const char *path = compiling->read.items[i]; /* such as the file of an .incbin */
        if (!is_system_file(path) && !path_inside(path, adapters) &&
            !string_list_has(&preprocessing->read, path) &&
            !string_list_has(&compiling->written, path))
            return false;
    }
    return !preprocessing->incomplete && !compiling->incomplete;
}
