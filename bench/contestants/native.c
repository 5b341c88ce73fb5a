/* C and C++ files become shared objects, which pivot-runner loads. Their symbols are hidden, so a
 * file's own `main`, or a global named like something in libc, does no harm. */
#include "contestants/language.h"

#include "contestants/c_text.h"
#include "contestants/cache.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/quote.h"
#include "support/supervisor.h"
#include "support/watch.h"

#include <stdlib.h>

typedef struct {
    const char *name; /* for the compiler's -x */
    const char *compiler, *package;
    const char *compiler_variable, *flags_variable;
    const char *standard;
    const char *signature;
    const char *adapter;
    const char *adapter_flag;
} dialect;

static const dialect c_dialect = {.name = "c",
                                  .compiler = "cc",
                                  .package = "gcc",
                                  .compiler_variable = "CC",
                                  .flags_variable = "CFLAGS",
                                  .standard = "-std=gnu17",
                                  .signature =
                                      "int solution(int **board, size_t rows, size_t cols)",
                                  .adapter = "adapter.c.in"};

static const dialect cpp_dialect = {.name = "c++",
                                    .compiler = "c++",
                                    .package = "g++",
                                    .compiler_variable = "CXX",
                                    .flags_variable = "CXXFLAGS",
                                    .standard = "-std=gnu++17",
                                    .signature = "int solution(vector<vector<int>> board)",
                                    .adapter = "adapter.cpp.in",
                                    .adapter_flag = "-fsanitize=return"};

typedef struct {
    const dialect *dialect;
    const source *file;
    const char *adapters;
    string_list compiler; /* the program and our flags */
    string_list flags;    /* the user's, which go after ours */
    bool plugin, never_returns;
    char *object, *library;
    char **failure;
} build;

static bool choose_compiler(build *b, pivot_error *error)
{
    const char *chosen = getenv(b->dialect->compiler_variable);
    const char *flags = getenv(b->dialect->flags_variable);
    if (chosen && !unquote_command(chosen, &b->compiler, error))
        return false;
    if (b->compiler.count == 0) {
        string_list_add(&b->compiler, b->dialect->compiler);
        if (!process_require(b->dialect->compiler, b->dialect->package, error))
            return false;
    }
    STRING_LIST_ADD(&b->compiler, b->dialect->standard, "-fPIC", "-fvisibility=hidden",
                    "-falign-functions=16", "-ffunction-sections", "-fdata-sections");
    return !flags || unquote_command(flags, &b->flags, error);
}

/* A descriptor is optimised as the built-ins are, and a solution as a judge would do it. */
static bool run_compiler(build *b, const char *const *arguments, char **output, pivot_error *error)
{
    string_list argv = {0};
    string_list_extend(&argv, &b->compiler);
    STRING_LIST_ADD(&argv, b->plugin ? "-O3" : "-O2", "-I", b->adapters);
    string_list_extend(&argv, &b->flags);
    string_list_add_all(&argv, arguments);
    const bool started = language_compile(&argv, output, b->failure, error);
    string_list_free(&argv);
    return started;
}

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The file by itself gets errors that do not mention the adapter. If it gets none, they were about
 * the adapter's call. */
static bool reword_compile_failure(build *b, pivot_error *error)
{
    free(*b->failure);
    *b->failure = NULL;
    const bool started = run_compiler(
        b, ARGUMENTS("-c", "-o", b->object, "-x", b->dialect->name, b->file->path), NULL, error);
    if (started && !*b->failure)
        *b->failure = text_format("it compiles, but its `solution` cannot be called as `%s`",
                                  b->dialect->signature);
    return started;
}

/* The linker names our object file and the adapter, where the user knows only their own file. */
static void reword_link_failure(build *b)
{
    const char *const ours[] = {b->object, b->dialect->adapter, "pivot_invoke"};
    const char *const theirs[] = {path_name(b->file->path), path_name(b->file->path), "solution"};
    for (size_t i = 0; i < COUNT_OF(ours); i++) {
        for (size_t done = 0;;) {
            char *old = *b->failure;
            const char *at = strstr(old + done, ours[i]), *name = theirs[i];
            if (!at)
                break;
            *b->failure = text_format("%.*s%s%s", (int)(at - old), old, name, at + strlen(ours[i]));
            done = (size_t)(at - old) + strlen(name);
            free(old);
        }
    }
}

static bool compile_and_link(build *b, pivot_error *error)
{
    const dialect *d = b->dialect;
    char *adapter = text_format("%s/%s", b->adapters, d->adapter);
    const char *const *compiling =
        b->plugin
            ? ARGUMENTS("-c", "-o", b->object, "-x", d->name, b->file->path)
            : ARGUMENTS("-c", "-o", b->object, "-x", d->name, "-include", b->file->path, adapter,
                        b->never_returns ? "-DPIVOT_NEVER_RETURNS" : d->adapter_flag);
    /* -Bsymbolic: the adapter's handler for a missing return wins over a sanitizer's own. */
    const char *const *linking = ARGUMENTS("-shared", b->object, "-o", b->library, "-lm",
                                           "-pthread", b->plugin ? NULL : "-Wl,-z,defs,-Bsymbolic");
    bool started = run_compiler(b, compiling, NULL, error);
    free(adapter);
    if (!started || *b->failure)
        return started && (b->plugin || reword_compile_failure(b, error));
    started = run_compiler(b, linking, NULL, error);
    if (*b->failure)
        reword_link_failure(b);
    return started;
}

/* It holds the preprocessed text, so a change in any header that the file includes is seen. */
static uint64_t key_of(const build *b, const char *preprocessed)
{
    uint64_t key = hash_text(hash_bytes(HASH_START, b->file->text, b->file->size), preprocessed);
    key = hash_text(key, embedded_text(adapter_files, b->dialect->adapter));
    key = hash_text(key, embedded_text(adapter_files, "entry.h"));
    for (size_t i = 0; i < b->compiler.count; i++)
        key = hash_text(key ^ process_stamp(b->compiler.items[i]), b->compiler.items[i]);
    for (size_t i = 0; i < b->flags.count; i++)
        key = hash_text(key, b->flags.items[i]);
    return key;
}

static void recognise(build *b, const char *preprocessed)
{
    b->plugin = c_text_initialises(preprocessed, "pivot_plugin");
    /* C++ has the compiler catch a missing return as it happens; C would return any old number. */
    b->never_returns = !b->dialect->adapter_flag && c_text_never_returns(preprocessed, "solution");
    if (!b->plugin && !c_text_names(preprocessed, "solution"))
        *b->failure = text_copy("it defines neither `solution` nor `pivot_plugin`; a program that "
                                "reads its own input can be run as cmd:COMMAND");
}

static bool build_library(build *b, pivot_error *error)
{
    char *preprocessed = NULL;
    bool fine = run_compiler(b, ARGUMENTS("-E", "-P", "-x", b->dialect->name, b->file->path),
                             &preprocessed, error);
    if (fine && !*b->failure)
        recognise(b, preprocessed);
    const uint64_t key = key_of(b, preprocessed);
    free(preprocessed);
    if (!fine || *b->failure || (cache_fetch(key, b->library) && cache_fetch(key + 1, b->object)))
        return fine;
    fine = compile_and_link(b, error);
    if (fine && !*b->failure) {
        cache_store(key, b->library);
        cache_store(key + 1, b->object);
    }
    return fine;
}

static bool prepare(const dialect *d, contestant *c, const source *file, pivot_error *error)
{
    build b = {.dialect = d, .file = file, .failure = &c->build_error};
    char *runner = path_of_program("pivot-runner", error);
    char *folder = runner && (b.adapters = language_adapters(error)) ? scratch_folder(error) : NULL;
    bool fine = folder && choose_compiler(&b, error);
    if (fine) {
        b.object = text_format("%s/contestant.o", folder);
        b.library = text_format("%s/contestant.so", folder);
        fine = build_library(&b, error);
    }
    if (b.plugin)
        c->kind = CONTESTANT_PLUGIN;
    if (fine && !c->build_error) {
        watch_file(runner);
        STRING_LIST_ADD(&c->argv, runner, "library", b.library);
        c->linked_argument = c->argv.count - 1;
        string_list_extend(&c->link, &b.compiler);
        string_list_extend(&c->link, &b.flags);
        STRING_LIST_ADD(&c->link, "-shared", b.object, "-lm", "-pthread");
    }
    string_list_free(&b.compiler);
    string_list_free(&b.flags);
    free(b.object);
    free(b.library);
    free(folder);
    free(runner);
    return fine;
}

static bool prepare_c(contestant *c, const source *file, pivot_error *error)
{
    return prepare(&c_dialect, c, file, error);
}

static bool prepare_cpp(contestant *c, const source *file, pivot_error *error)
{
    return prepare(&cpp_dialect, c, file, error);
}

const language language_c = {.name = "C",
                             .extensions = " .c ",
                             .declaration = "int cells[%d][%d] = ",
                             .literal = PIVOT_FORMAT_BRACES,
                             .closing = ";",
                             .machine_code = true,
                             .can_relink = true,
                             .can_count_instructions = true,
                             .prepare = prepare_c};

const language language_cpp = {.name = "C++",
                               .extensions = " .cpp .cc .cxx ",
                               .declaration = "vector<vector<int>> board = ",
                               .literal = PIVOT_FORMAT_BRACES,
                               .closing = ";",
                               .machine_code = true,
                               .can_relink = true,
                               .can_count_instructions = true,
                               .prepare = prepare_cpp};
