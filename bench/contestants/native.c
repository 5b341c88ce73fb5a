/* C and C++ files become shared objects, which pivot-runner loads. Their symbols are hidden, so a
 * file's own `main`, or a global named like something in libc, troubles nothing. */
#include "contestants/language.h"

#include "contestants/cache.h"
#include "support/files.h"
#include "support/janitor.h"
#include "support/quote.h"

#include <stdlib.h>

typedef struct {
    const char *name; /* for the compiler's -x */
    const char *compiler, *package;
    const char *compiler_variable, *flags_variable;
    const char *standard;
    const char *adapter;
    const char *adapter_flag;
} dialect;

static const dialect c_dialect = {.name = "c",
                                  .compiler = "cc",
                                  .package = "gcc",
                                  .compiler_variable = "CC",
                                  .flags_variable = "CFLAGS",
                                  .standard = "-std=gnu17",
                                  .adapter = "adapter.c.in"};

static const dialect cpp_dialect = {.name = "c++",
                                    .compiler = "c++",
                                    .package = "g++",
                                    .compiler_variable = "CXX",
                                    .flags_variable = "CXXFLAGS",
                                    .standard = "-std=gnu++17",
                                    .adapter = "adapter.cpp.in",
                                    .adapter_flag = "-fsanitize=return"};

typedef struct {
    const dialect *dialect;
    const source *file;
    bool plugin;
    const char *kit;
    words compiler; /* with every flag that compiling and linking share */
    char *object, *library;
    char *failure;
} build;

static bool choose_compiler(build *b, pivot_error *error)
{
    const char *chosen = getenv(b->dialect->compiler_variable);
    const char *flags = getenv(b->dialect->flags_variable);
    if (chosen && !unquote_command(chosen, &b->compiler, error))
        return false;
    if (b->compiler.count == 0) {
        words_add(&b->compiler, b->dialect->compiler);
        if (!process_require(b->dialect->compiler, b->dialect->package, error))
            return false;
    }
    /* A descriptor is built as the built-ins are, and a solution as a judge would build it. */
    WORDS_ADD(&b->compiler, b->dialect->standard, b->plugin ? "-O3" : "-O2", "-fPIC",
              "-fvisibility=hidden", "-falign-functions=64");
    return !flags || unquote_command(flags, &b->compiler, error);
}

/* `stage` is -E or -c. */
static bool compile(build *b, const char *stage, char **output, pivot_error *error)
{
    words argv = {0};
    words_extend(&argv, &b->compiler);
    WORDS_ADD(&argv, stage, "-I", b->kit, "-x", b->dialect->name);
    if (b->plugin) {
        words_add(&argv, b->file->path);
    } else {
        WORDS_ADD(&argv, "-include", b->file->path, b->dialect->adapter_flag);
        words_take(&argv, text_format("%s/%s", b->kit, b->dialect->adapter));
    }
    if (output)
        words_add(&argv, "-P");
    else
        WORDS_ADD(&argv, "-o", b->object);
    const bool started = language_compile(&argv, output, &b->failure, error);
    words_free(&argv);
    return started;
}

static bool link_library(build *b, pivot_error *error)
{
    words argv = {0};
    words_extend(&argv, &b->compiler);
    WORDS_ADD(&argv, "-shared", b->object, "-o", b->library, "-lm", "-pthread",
              b->plugin ? "-Wl,--require-defined=pivot_plugin" : "-Wl,-z,defs");
    const bool started = language_compile(&argv, NULL, &b->failure, error);
    words_free(&argv);
    return started;
}

/* The key holds the preprocessed text, so a change in any header that the file includes is seen. */
static bool build_library(build *b, pivot_error *error)
{
    char *preprocessed = NULL;
    bool fine = compile(b, "-E", &preprocessed, error);
    cache_key key = cache_key_new();
    cache_key_add(&key, b->file->text, b->file->size);
    cache_key_add_text(&key, preprocessed);
    for (size_t i = 0; i < b->compiler.count; i++) {
        cache_key_add_text(&key, b->compiler.items[i]);
        cache_key_add_program(&key, b->compiler.items[i]);
    }
    free(preprocessed);
    if (!fine || b->failure || cache_fetch(key, b->library))
        return fine;

    fine = compile(b, "-c", NULL, error) && (b->failure || link_library(b, error));
    if (fine && !b->failure)
        cache_store(key, b->library);
    return fine;
}

static bool build_as(contestant *c, build b, pivot_error *error)
{
    char *runner = path_of_program("pivot-runner", error);
    char *folder = runner && (b.kit = language_kit(error)) ? scratch_folder(error) : NULL;
    bool fine = folder && choose_compiler(&b, error);
    if (fine) {
        b.object = text_format("%s/contestant.o", folder);
        b.library = text_format("%s/contestant.so", folder);
        fine = build_library(&b, error);
    }
    if (fine && !b.failure) {
        free(c->build_error);
        c->build_error = NULL;
        c->kind = b.plugin ? CONTESTANT_PLUGIN : CONTESTANT_SOLUTION;
        WORDS_ADD(&c->argv, runner, "library", b.library);
    } else if (!c->build_error) {
        c->build_error = b.failure;
        b.failure = NULL;
    }
    words_free(&b.compiler);
    free(b.failure);
    free(b.object);
    free(b.library);
    free(folder);
    free(runner);
    return fine;
}

static bool mentions(const source *file, const char *name)
{
    return memmem(file->text, file->size, name, strlen(name)) != NULL;
}

/* A name may be only in a comment, so a file that mentions both is tried both ways. */
static bool prepare(const dialect *d, contestant *c, const source *file, pivot_error *error)
{
    c->kind = CONTESTANT_SOLUTION;
    if (mentions(file, "pivot_plugin") &&
        !build_as(c, (build){.dialect = d, .file = file, .plugin = true}, error))
        return false;
    if (c->argv.count == 0 && mentions(file, "solution"))
        return build_as(c, (build){.dialect = d, .file = file}, error);
    if (c->argv.count == 0 && !c->build_error)
        c->build_error = text_copy("it defines neither `solution` nor `pivot_plugin`; a program "
                                   "that reads its own input can be run as cmd:COMMAND");
    return true;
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
                             .prepare = prepare_c};

const language language_cpp = {.name = "C++",
                               .extensions = " .cpp .cc .cxx ",
                               .declaration = "vector<vector<int>> board = ",
                               .literal = PIVOT_FORMAT_BRACES,
                               .closing = ";",
                               .prepare = prepare_cpp};
