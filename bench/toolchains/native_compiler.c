#include "toolchains/native_compiler.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "runner/debugging.h"
#include "toolchains/tool.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

const dialect c_dialect = {.name = "c",
                           .compiler = "cc",
                           .package = "gcc",
                           .compiler_variable = "CC",
                           .flags_variable = "CFLAGS",
                           .standard = "-std=gnu17",
                           .signature = "int solution(int **board, size_t rows, size_t cols)",
                           .adapter = "adapter.c.in"};

const dialect cpp_dialect = {.name = "c++",
                             .compiler = "c++",
                             .package = "g++",
                             .compiler_variable = "CXX",
                             .flags_variable = "CXXFLAGS",
                             .standard = "-std=gnu++17",
                             .signature = "int solution(vector<vector<int>> board)",
                             .adapter = "adapter.cpp.in",
                             .adapter_flag = "-fsanitize=return"};

static bool is_standard(const char *flag)
{
    return strncmp(flag, "-std=", 5) == 0;
}

/* The command ends at the first flag. One --compiler serves both languages, so a standard goes only
 * to the files of its own language. */
static bool take_chosen_compiler(const build *b, unit *u, pivot_error *error)
{
    AUTO(string_list) words = {0};
    const bool fine = unquote_command(b->who->chosen_compiler, &words, error);
    bool in_flags = false;
    for (char **word = words.items; word && *word; word++) {
        in_flags |= **word == '-';
        if (!is_standard(*word) || !strstr(*word, "++") == (u->dialect == &c_dialect))
            string_list_take(in_flags ? &u->flags : &u->compiler,
                             redirect_text(b->file->redirect, *word));
    }
    return fine;
}

/* The flags with which gcc, clang, the assembler and the linker write a file of the user's naming.
 * clang has a few others that begin with -o. */
static const char OUTPUT_FLAGS[] =
    "@(-o!(bjc*|bject*|pt-*)|--output?(=*)|-M[FJ]*|-aux-info*|-dump@(dir|base)|?(-)-save-temps*|"
    "-f@(dump-*|opt-info*|optimization-record-file|time-trace|proc-stat-report)=!(stderr|stdout)|"
    "?(-)-serialize-diagnostics|?(-)-@(Map|dependency-file|out-implib)?(=*)|-a+([cdghlmns])=*|"
    "-Wp,-M?(M)D,*)";

enum { DEEPEST_RESPONSE_FILE = 8 };

static bool refuse_outputs(const string_list *words, const char *from, int depth,
                           pivot_error *error)
{
    for (size_t i = 0; i < words->count && depth < DEEPEST_RESPONSE_FILE; i++) {
        const char *word = words->items[i];
        if (fnmatch(OUTPUT_FLAGS, word, FNM_EXTMATCH) == 0)
            return pivot_fail(
                error,
                "take %s out of %s: it names a file to write, and pivot chooses those itself%s",
                word, from,
                fnmatch("-o@([0-3sgz]|fast)", word, FNM_EXTMATCH)
                    ? ""
                    : ". To optimise, write a capital O");
        /* The words for another tool, or those of a response file. */
        AUTO(string_list)
        inner = fnmatch("-W[alp],*", word, 0) ? (string_list){0} : string_list_split(word + 4, ',');
        AUTO_FREE char *text =
            *word == '@' ? file_read_limited(word + 1, SOURCE_LIMIT_MIB, NULL, NULL) : NULL;
        if (text)
            unquote_command(text, &inner, NULL);
        if (!refuse_outputs(&inner, text ? word + 1 : from, depth + 1, error))
            return false;
    }
    return true;
}

/* A wrapper may add an -o of its own, and gcc deletes that file when it finds two. With -### the
 * compiler only prints the commands that it would run, in which preprocessing has no output file.
 */
static bool refuse_hidden_output(const build *b, const unit *u, const char *from,
                                 pivot_error *error)
{
    AUTO(string_list) argv = {0};
    string_list_extend(&argv, &u->compiler);
    STRING_LIST_ADD(&argv, "-###", "-E", "-x", u->dialect->name, "/dev/null");
    AUTO(process_result) ran = {0};
    if (!tool_run(&argv, b->file->redirect, &b->who->inputs, &ran, error))
        return false;
    if (ran.wait_status == 0 && text_matches(ran.errors, "^ .* \"?-o\"? \"?[^\"-]"))
        return pivot_fail(error,
                          "%s, the compiler in %s, adds an -o of its own: take that out, since "
                          "pivot chooses the files to write",
                          argv.items[0], from);
    return true;
}

bool compiler_choose(const build *b, unit *u, pivot_error *error)
{
    const dialect *d = u->dialect;
    const char *chosen = redirect_getenv(b->file->redirect, d->compiler_variable);
    const char *flags = redirect_getenv(b->file->redirect, d->flags_variable);
    if ((flags && !unquote_command(flags, &u->flags, error)) ||
        !refuse_outputs(&u->flags, d->flags_variable, 0, error))
        return false;
    if (b->who->chosen_compiler ? !take_chosen_compiler(b, u, error)
                                : chosen && !unquote_command(chosen, &u->compiler, error))
        return false;
    const char *from = b->who->chosen_compiler ? "--compiler" : d->compiler_variable;
    if (!refuse_outputs(&u->compiler, from, 0, error) || !refuse_outputs(&u->flags, from, 0, error))
        return false;
    if (u->compiler.count > 0 && !refuse_hidden_output(b, u, from, error))
        return false;
    if (u->compiler.count == 0) {
        string_list_add(&u->compiler, d->compiler);
        if (!process_require(d->compiler, d->package, error))
            return false;
    }
    /* A char is signed, as on the judge's x86-64. Line tables only, and in a version that valgrind
     * 3.19 reads from clang too. */
    STRING_LIST_ADD(&u->compiler, d->standard, "-fsigned-char", "-fPIC", "-fvisibility=hidden",
                    "-falign-functions=16", "-ffunction-sections", "-fdata-sections", "-gdwarf-4",
                    b->who->describes_variables ? "-g2" : "-g1");
    return true;
}

/* The C files of a mixed build may need libraries that only CFLAGS names. */
static void add_link_flags(const build *b, const unit *linker, string_list *argv)
{
    const unit *other = b->units;
    while (other < b->units + b->unit_count && other->dialect == linker->dialect)
        other++;
    for (size_t i = 0; other < b->units + b->unit_count && i < other->flags.count; i++)
        if (!is_standard(other->flags.items[i]))
            string_list_add(argv, other->flags.items[i]);
    if (b->who->chosen_compiler && linker->dialect == &cpp_dialect)
        string_list_add(argv, "-lstdc++"); /* gcc and clang add it only as g++ and clang++ */
}

/* A descriptor is optimised as the built-ins are, and a solution as a judge would do it. Objects to
 * link go before the user's flags, so that the libraries among those can serve them. */
string_list compiler_command(const build *b, const unit *u, const string_list *objects)
{
    string_list argv = {0};
    string_list_extend(&argv, &u->compiler);
    string_list_add(&argv, b->plugin ? "-O3" : "-O2");
    if (objects)
        string_list_extend(&argv, objects);
    string_list_extend(&argv, &u->flags);
    if (objects && u == b->linker)
        add_link_flags(b, u, &argv);
    if (b->variant)
        string_list_add_all(&argv, b->variant->flags);
    if (objects)
        STRING_LIST_ADD(&argv, b->runtime_flag);
    return argv;
}

bool compiler_run(build *b, const unit *u, step s, const char *const *arguments, pivot_error *error)
{
    AUTO(string_list) argv = compiler_command(b, u, s.objects);
    if (!s.objects) {
        STRING_LIST_ADD(&argv, "-I", b->adapters);
        string_list_take(&argv,
                         text_format("-fdebug-prefix-map=%s=" ADAPTERS_IN_DEBUG_INFO, b->adapters));
    }
    if (!s.objects && u->include_folder)
        STRING_LIST_ADD(&argv, "-iquote", u->include_folder);
    if (!s.objects && u->project) {
        string_list_take(&argv, text_format("-I%s/include", u->project));
        string_list_take(&argv, text_format("-iquote%s/src", u->project));
    }
    string_list_add_all(&argv, arguments);
    AUTO(process_result) ran = {0};
    const bool fine = tool_run(&argv, b->file->redirect, &b->who->inputs, &ran, error);
    if (fine)
        *b->failure = process_failure(argv.items[0], &ran);
    if (s.output)
        *s.output = text_copy(fine ? ran.output : "");
    if (s.errors)
        *s.errors = text_copy(fine ? ran.errors : "");
    return fine;
}

/* Does nothing unless the compiler would find a regular file there. */
static void add_file(const build *b, const char *path, string_list *files)
{
    const redirection *redirect = b->file->redirect;
    AUTO_FREE char *whole = path_under(redirect && *path != '/' ? redirect->folder : "", path);
    char *real = file_stamp(whole) ? realpath(whole, NULL) : NULL;
    if (real)
        string_list_take_once(files, real);
}

void compiler_add_named_files(const build *b, const string_list *words, string_list *files)
{
    for (size_t i = 0; i < words->count; i++) {
        add_file(b, words->items[i], files);
        AUTO_FREE char *word = text_copy(words->items[i]);
        for (char *rest = word, *piece; (piece = strsep(&rest, "@=,()"));)
            add_file(b, piece, files);
    }
}

/* The file of a line marker, `# LINE "FILE"`, whose name has the escapes of a C string. */
static void add_marked_file(const build *b, char *quote, string_list *sources)
{
    char *to = quote;
    for (const char *from = quote + 1; *from && *from != '"';) {
        unsigned octal;
        if (*from == '\\' && isdigit((unsigned char)from[1]) &&
            sscanf(from + 1, "%3o", &octal) == 1) {
            *to++ = (char)octal;
            from += strnlen(from, 4);
        } else if (*from == '\\' && from[1]) {
            *to++ = from[1] == 'n' ? '\n' : from[1] == 't' ? '\t' : from[1];
            from += 2;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    add_file(b, quote, sources);
}

/* Takes the line markers out of the text. */
static void take_markers(const build *b, char *text, string_list *sources)
{
    AUTO(string_list) seen = {0};
    char *to = text, *rest = text;
    do {
        char *line = strsep(&rest, "\n");
        char *quote = strncmp(line, "# ", 2) == 0 ? strchr(line, '"') : NULL;
        if (!quote) {
            const size_t length = strlen(line);
            to = (char *)memmove(to, line, length) + length;
            if (rest)
                *to++ = '\n';
        } else if (string_list_take_once(
                       &seen, text_format("%.*s", (int)(strrchr(quote, '"') - quote), quote))) {
            add_marked_file(b, quote, sources);
        }
    } while (rest);
    *to = '\0';
}

bool compiler_preprocess(build *b, const unit *u, const char *path, string_list *sources,
                         char **text, pivot_error *error)
{
    AUTO_FREE char *output = path_under(b->folder, "preprocessed");
    remove(output);
    const bool fine = compiler_run(
        b, u, (step){0},
        ARGUMENTS("-E", "-o", output, "-x", u->dialect->name, path, sources ? NULL : "-P"), error);
    if (!(*text = file_read(output, NULL, NULL)))
        *text = text_copy("");
    if (sources)
        take_markers(b, *text, sources);
    return fine;
}

static const char PROBE[] =
    "extern const char pivot_compiler[];\n"
    "#ifdef __clang__\n"
    "enum { pivot_is_Clang = __clang_major__ + __clang_minor__ + __clang_patchlevel__ };\n"
    "#elif defined __GNUC__\n"
    "enum { pivot_is_GNU = __GNUC__ + __GNUC_MINOR__ + __GNUC_PATCHLEVEL__ };\n"
    "#endif\n";

/* Returns the path, for the caller to free. */
static char *write_probe(const build *b, pivot_error *error)
{
    AUTO_FREE char *probe = path_under(b->folder, "empty.c");
    return file_write(probe, PROBE, strlen(PROBE), error) ? STEAL(probe) : NULL;
}

/* Its own macros name it, whatever wrapper or link leads to it. */
bool compiler_identify(build *b, pivot_error *error)
{
    AUTO_FREE char *probe = write_probe(b, error);
    AUTO_FREE char *text = NULL;
    AUTO_FREE char *failure = NULL;
    char name[16], numbers[3][8];
    build trial = *b;
    trial.failure = &failure;
    const bool fine = probe && compiler_preprocess(&trial, b->entry, probe, NULL, &text, error);
    const char *line = text ? strstr(text, "pivot_is_") : NULL;
    if (line && sscanf(line, "pivot_is_%15s = %7s + %7s + %7s", name, numbers[0], numbers[1],
                       numbers[2]) == 4)
        b->who->compiler = text_format("%s %s.%s.%s", name, numbers[0], numbers[1], numbers[2]);
    b->is_clang = line && strncmp(line, "pivot_is_Clang", strlen("pivot_is_Clang")) == 0;
    return fine;
}

static bool compiler_works(const build *b, const unit *u, const char *probe, pivot_error *error)
{
    AUTO_FREE char *failure = NULL;
    AUTO_FREE char *text = NULL;
    build trial = *b;
    trial.failure = &failure;
    const string_list object = {(char *[]){u->object, NULL}, 1};
    const bool ran =
        compiler_preprocess(&trial, u, probe, NULL, &text, error) &&
        (failure ||
         compiler_run(&trial, u, (step){0},
                      ARGUMENTS("-c", "-o", u->object, "-x", u->dialect->name, probe), error)) &&
        (failure || compiler_run(&trial, u, (step){.objects = &object},
                                 ARGUMENTS("-shared", "-o", b->library), error));
    if (!ran || (!failure && file_stamp(b->library)))
        return ran;
    return pivot_fail(error, "%s cannot build even an empty file%s: check %s and %s.\n%s",
                      u->compiler.items[0],
                      b->file->redirect ? " with only the files of the commit" : "",
                      b->who->chosen_compiler ? "--compiler" : u->dialect->compiler_variable,
                      u->dialect->flags_variable, failure ? failure : "It wrote no output.");
}

bool compilers_work(const build *b, pivot_error *error)
{
    AUTO_FREE char *probe = write_probe(b, error);
    if (!probe)
        return false;
    for (const unit *u = b->units; u < b->units + b->unit_count; u++)
        if ((u == b->units || u->dialect != u[-1].dialect) && !compiler_works(b, u, probe, error))
            return false;
    return true;
}
