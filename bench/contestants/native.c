/* C and C++ files become shared objects, which pivot-runner loads. Their symbols are hidden, so a
 * file's own `main`, or a global named like something in libc, does no harm. */
#include "contestants/language.h"

#include "contestants/c_text.h"
#include "contestants/cache.h"
#include "contestants/native_cache.h"
#include "contestants/tool.h"
#include "support/files.h"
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
    contestant *who;
    const source *file;
    const char *adapters, *folder;
    string_list compiler; /* the program and our flags */
    string_list flags;    /* the user's, which go after ours */
    bool plugin, never_returns;
    char *object, *library;
    char **failure;
} build;

static bool choose_compiler(build *b, pivot_error *error)
{
    const char *chosen = redirect_getenv(b->file->redirect, b->dialect->compiler_variable);
    const char *flags = redirect_getenv(b->file->redirect, b->dialect->flags_variable);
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

/* A descriptor is optimised as the built-ins are, and a solution as a judge would do it. An object
 * to link goes before the user's flags, so that the libraries among them can serve it. */
static string_list compiler_command(const build *b, const char *object)
{
    string_list argv = {0};
    string_list_extend(&argv, &b->compiler);
    STRING_LIST_ADD(&argv, b->plugin ? "-O3" : "-O2", object);
    string_list_extend(&argv, &b->flags);
    return argv;
}

typedef struct {
    const char *object; /* to link */
    file_trace *trace;  /* receives what this step alone used */
    char **output;
} step;

/* Sets *b->failure if the compiler fails. */
static bool run_compiler(build *b, step s, const char *const *arguments, pivot_error *error)
{
    string_list argv = compiler_command(b, s.object);
    if (!s.object)
        STRING_LIST_ADD(&argv, "-I", b->adapters);
    string_list_add_all(&argv, arguments);
    process_result ran;
    const bool fine =
        tool_run(&argv, b->file->redirect, s.trace ? s.trace : &b->who->inputs, &ran, error);
    if (fine)
        *b->failure = tool_failure(argv.items[0], &ran);
    if (s.trace) {
        string_list_extend(&b->who->inputs.read, &s.trace->read);
        b->who->inputs.incomplete |= s.trace->incomplete;
    }
    if (s.output)
        *s.output = text_copy(fine ? ran.output : "");
    process_result_free(&ran);
    string_list_free(&argv);
    return fine;
}

/* The file by itself gets errors that do not mention the adapter. If it gets none, they were about
 * the adapter's call. */
static bool reword_compile_failure(build *b, pivot_error *error)
{
    free(*b->failure);
    *b->failure = NULL;
    const bool started = run_compiler(
        b, (step){0}, ARGUMENTS("-c", "-o", b->object, "-x", b->dialect->name, b->file->path),
        error);
    if (started && !*b->failure)
        *b->failure = text_format("it compiles, but its `solution` cannot be called as `%s`",
                                  b->dialect->signature);
    return started;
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

static bool compile(build *b, file_trace *trace, pivot_error *error)
{
    const dialect *d = b->dialect;
    char *adapter = text_format("%s/%s", b->adapters, d->adapter);
    const char *const *arguments =
        b->plugin
            ? ARGUMENTS("-c", "-o", b->object, "-x", d->name, b->file->path)
            : ARGUMENTS("-c", "-o", b->object, "-x", d->name, "-include", b->file->path, adapter,
                        b->never_returns ? "-DPIVOT_NEVER_RETURNS" : d->adapter_flag);
    const bool fine = run_compiler(b, (step){.trace = trace}, arguments, error);
    free(adapter);
    return fine && (!*b->failure || b->plugin || reword_compile_failure(b, error));
}

static void hash_headers(build *b, const string_list *read)
{
    char *self = realpath(b->file->path, NULL);
    for (char **path = read->items; path && *path; path++)
        if (!is_system_file(*path) && !path_inside(*path, b->adapters) &&
            (!self || strcmp(*path, self) != 0) &&
            path_has_extension(*path, " .h .hh .hpp .hxx .c .cc .cpp .cxx .inc .inl .def "))
            b->who->source_hash = file_hash(b->who->source_hash, *path);
    free(self);
}

static bool make_object(build *b, pivot_error *error)
{
    char *text = NULL;
    file_trace preprocessing = {0}, compiling = {0};
    bool fine = run_compiler(b, (step){.trace = &preprocessing, .output = &text},
                             ARGUMENTS("-E", "-P", "-x", b->dialect->name, b->file->path), error);
    if (fine && !*b->failure)
        recognise(b, text);
    hash_headers(b, &preprocessing.read);
    string_list command = compiler_command(b, NULL);
    const uint64_t key = native_cache_key(&command, text, &preprocessing);
    if (fine && !*b->failure && !cache_fetch(key, b->object)) {
        fine = compile(b, &compiling, error);
        if (fine && !*b->failure &&
            native_cache_may_keep(&command, &preprocessing, &compiling, b->adapters) &&
            key == native_cache_key(&command, text, &preprocessing)) /* nothing was edited */
            cache_store(key, b->object);
    }
    string_list_free(&command);
    trace_free(&preprocessing);
    trace_free(&compiling);
    free(text);
    return fine;
}

/* Each later link reads them again, and each new process loads the shared libraries. */
static void watch_link_inputs(const build *b, const string_list *read)
{
    string_list command = compiler_command(b, NULL);
    char *line = quoted_command(command.items);
    for (char **path = read->items; path && *path; path++)
        if (!is_system_file(*path) && !path_inside(*path, b->folder) &&
            (path_has_extension(*path, " .o .a .so .ld .lds ") || strstr(*path, ".so.") ||
             strstr(line, path_name(*path))))
            watch_file(*path);
    free(line);
    string_list_free(&command);
}

static bool link_library(build *b, pivot_error *error)
{
    file_trace linking = {0};
    /* -Bsymbolic: the adapter's handler for a missing return wins over a sanitizer's own. */
    const bool fine = run_compiler(b, (step){.object = b->object, .trace = &linking},
                                   ARGUMENTS("-shared", "-o", b->library, "-lm", "-pthread",
                                             b->plugin ? NULL : "-Wl,-z,defs,-Bsymbolic"),
                                   error);
    watch_link_inputs(b, &linking.read);
    trace_free(&linking);
    if (*b->failure) { /* it names our files, and the user knows only their own */
        text_replace(b->failure, b->object, path_name(b->file->path));
        text_replace(b->failure, b->dialect->adapter, path_name(b->file->path));
        text_replace(b->failure, "pivot_invoke", "solution");
    }
    return fine;
}

static const char PROBE[] = "extern const char pivot_compiler[];\n"
                            "#ifdef PIVOT_NAME_COMPILER\n"
                            "#ifdef __clang__\n"
                            "pivot_is Clang __clang_major__ __clang_minor__ __clang_patchlevel__\n"
                            "#elif defined __GNUC__\n"
                            "pivot_is GNU __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__\n"
                            "#endif\n"
                            "#endif\n";

/* Its own macros name it, whatever wrapper or link leads to it. */
static bool name_compiler(const build *b, const char *probe, pivot_error *error)
{
    char *text = NULL, *failure = NULL, name[16], numbers[3][8];
    build trial = *b;
    trial.failure = &failure;
    const bool fine = run_compiler(
        &trial, (step){.output = &text},
        ARGUMENTS("-E", "-P", "-DPIVOT_NAME_COMPILER", "-x", b->dialect->name, probe), error);
    const char *line = strstr(text, "pivot_is ");
    if (line &&
        sscanf(line, "pivot_is %15s %7s %7s %7s", name, numbers[0], numbers[1], numbers[2]) == 4)
        b->who->compiler = text_format("%s %s.%s.%s", name, numbers[0], numbers[1], numbers[2]);
    free(failure);
    free(text);
    return fine;
}

/* A build error is the solution's only if the same compiler and flags can build something else. */
static bool compiler_works(const build *b, const char *probe, pivot_error *error)
{
    char *failure = NULL;
    build trial = *b;
    trial.failure = &failure;
    bool fine =
        run_compiler(&trial, (step){0},
                     ARGUMENTS("-c", "-o", b->object, "-x", b->dialect->name, probe), error) &&
        (failure || run_compiler(&trial, (step){.object = b->object},
                                 ARGUMENTS("-shared", "-o", b->library), error));
    if (fine && (failure || !file_stamp(b->library)))
        fine = pivot_fail(error, "%s cannot build even an empty file%s: check %s and %s.\n%s",
                          b->compiler.items[0],
                          b->file->redirect ? " with only the files of the commit" : "",
                          b->dialect->compiler_variable, b->dialect->flags_variable,
                          failure ? failure : "It wrote no output.");
    free(failure);
    return fine;
}

static bool build_library(build *b, pivot_error *error)
{
    char *probe = text_format("%s/empty.c", b->folder);
    const bool fine =
        file_write(probe, PROBE, strlen(PROBE), error) && name_compiler(b, probe, error) &&
        make_object(b, error) && (*b->failure || link_library(b, error)) &&
        (*b->failure ? compiler_works(b, probe, error) : scratch_can_execute(b->library, error));
    free(probe);
    return fine;
}

static void set_link_command(const build *b)
{
    const redirection *redirect = b->file->redirect;
    string_list *link = &b->who->link, command = compiler_command(b, b->object);
    if (redirect) {
        STRING_LIST_ADD(link, "env", "-C", redirect->folder);
        string_list_extend(link, &redirect->environment);
    }
    string_list_extend(link, &command);
    STRING_LIST_ADD(link, "-shared", "-lm", "-pthread");
    string_list_free(&command);
}

static bool prepare(const dialect *d, contestant *c, const source *file, pivot_error *error)
{
    build b = {.dialect = d, .who = c, .file = file, .failure = &c->build_error};
    char *runner = path_of_program("pivot-runner", error);
    char *folder = runner && (b.adapters = language_adapters(error)) ? scratch_folder(error) : NULL;
    bool fine = folder && choose_compiler(&b, error);
    if (fine) {
        watch_file(runner);
        b.folder = folder;
        b.object = text_format("%s/contestant.o", folder);
        b.library = text_format("%s/contestant.so", folder);
        fine = build_library(&b, error);
    }
    if (b.plugin)
        c->kind = CONTESTANT_PLUGIN;
    if (fine && !c->build_error) {
        STRING_LIST_ADD(&c->argv, runner, "library", b.library);
        c->linked_argument = c->argv.count - 1;
        set_link_command(&b);
    }
    string_list command = compiler_command(&b, NULL);
    for (size_t i = 0; i < command.count; i++)
        if (c->flags.count > 0 || *command.items[i] == '-')
            string_list_add(&c->flags, command.items[i]);
    string_list_free(&command);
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
