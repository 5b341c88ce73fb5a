/* What the cache must know about a C or C++ compilation.
 *
 * An entry is found by a hash of what the compiler says that it will run (-###), of the
 * preprocessed text, and of the sources, response files, wrappers and compiler. If the compiler
 * is a script, the environment counts too. A build is not kept if it uses a profile,
 * -march=native, .incbin or .include, or is from a commit. A moved file is compiled again, since
 * its line tables hold its path. Linking is never cached. */
#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "toolchains/native_compiler.h"
#include "toolchains/tool.h"

#include <stdlib.h>
#include <unistd.h>

static bool is_script(const char *program)
{
    AUTO_FREE char *path = process_find(program);
    return path && file_starts_like(path, "#!*");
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

/* With -### the compiler only prints the commands that it would run. These have the flags of
 * wrappers and response files too, and name its own parts and plugins. NULL if it cannot say. */
static char *planned_commands(const build *b, const unit *u)
{
    AUTO_FREE char *failure = NULL;
    AUTO_FREE char *said = NULL;
    build trial = *b;
    trial.failure = &failure;
    if (!compiler_run(
            &trial, u, (step){.errors = &said},
            ARGUMENTS("-###", "-pipe", "-c", "-o", u->object, "-x", u->dialect->name, "/dev/null"),
            NULL) ||
        failure)
        return NULL;
    text_replace(&said, b->adapters, "");
    text_replace(&said, b->folder, "");
    return STEAL(said);
}

/* The line tables name the user's files, so a name counts too. The names of our own files differ in
 * every run. */
static uint64_t hash_files(const build *b, uint64_t key, const string_list *files)
{
    for (char **path = files->items; path && *path; path++) {
        const uint64_t part =
            is_system_file(*path) ? file_stamp(*path) : file_hash(HASH_START, *path);
        key = hash_bytes(key, &part, sizeof part);
        if (!path_inside(*path, b->adapters) && !path_inside(*path, b->folder))
            key = hash_text(key, *path);
    }
    return key;
}

uint64_t native_cache_key(const build *b, const unit *u)
{
    /* A commit's copy has another path in every run. The assembler reads files that nobody names.
     */
    if (b->file->redirect || strstr(u->preprocessed, ".incbin") ||
        strstr(u->preprocessed, ".include"))
        return 0;
    /* A profile may appear later, and the cache may be shared with another kind of processor. */
    AUTO_FREE char *planned = planned_commands(b, u);
    if (!planned || text_matches(planned, "-f[a-z-]*profile|=native"))
        return 0;

    uint64_t key = hash_text(hash_text(HASH_START, u->preprocessed), planned);
    for (const embedded_file *adapter = adapter_files; adapter->name; adapter++)
        key = hash_text(key, adapter->text);
    AUTO(string_list) words = compiler_command(b, u, NULL);
    for (size_t i = 0; i < words.count; i++)
        key = hash_text(key, words.items[i]);
    if (is_script(words.items[0]) || getenv("CCC_OVERRIDE_OPTIONS"))
        key = hash_environment(key);

    AUTO_FREE char *program = process_find(words.items[0]);
    STRING_LIST_ADD(&words, program);
    AUTO(string_list) lines = string_list_split(planned, '\n');
    for (size_t i = 0; i < lines.count; i++)
        if (*lines.items[i] == ' ')
            unquote_command(lines.items[i], &words, NULL);
    AUTO(string_list) files = {0};
    string_list_extend(&files, &u->sources);
    compiler_add_named_files(b, &words, &files);
    return hash_files(b, hash_text(key, u->include_folder ? u->include_folder : u->path), &files);
}
