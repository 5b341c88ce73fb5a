/* C and C++ files become shared objects, which pivot-runner loads. Their symbols are hidden, so a
 * file's own `main`, or a global named like something in libc, does no harm. */
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "toolchains/build_causes.h"
#include "toolchains/c_text.h"
#include "toolchains/cache.h"
#include "toolchains/language.h"
#include "toolchains/native_compiler.h"
#include "toolchains/project.h"
#include "toolchains/tool.h"

#include <stdlib.h>
#include <string.h>

/* The file by itself gets errors that do not mention the adapter. If it gets none, they were about
 * the adapter's call. */
static bool reword_compile_failure(build *b, const unit *u, pivot_error *error)
{
    free(*b->failure);
    *b->failure = NULL;
    const bool started = compiler_run(
        b, u, (step){0}, ARGUMENTS("-c", "-o", u->object, "-x", u->dialect->name, u->path), error);
    if (started && !*b->failure)
        *b->failure = text_format("it compiles, but its `solution` cannot be called as `%s`",
                                  u->dialect->signature);
    return started;
}

/* How sure it is that this is the file to call. A header may declare `solution` to all of them. */
static int entry_rank(const unit *u)
{
    return c_text_initialises(u->preprocessed, "pivot_plugin") ? 3
           : c_text_defines(u->preprocessed, "solution")
               ? 2
               : c_text_names(u->preprocessed, "solution");
}

static bool is_archive(const build *b)
{
    return b->variant && b->variant->archive;
}

static void recognise(build *b)
{
    for (unit *u = b->units + 1; u < b->units + b->unit_count; u++)
        if (entry_rank(u) > entry_rank(b->entry))
            b->entry = u;
    const char *text = b->entry->preprocessed;
    b->plugin =
        is_archive(b) ? b->variant->archive_is_plugin : c_text_initialises(text, "pivot_plugin");
    /* C++ has the compiler catch a missing return as it happens; C would return any old number. */
    b->never_returns = !b->entry->dialect->adapter_flag && c_text_never_returns(text, "solution");
    if (b->plugin && !b->variant && c_text_defines(text, "solution"))
        contestant_remark(
            b->who, "It defines both `pivot_plugin` and `solution`. Only `pivot_plugin` is run.");
    if (!b->plugin && !c_text_names(text, "solution"))
        *b->failure = text_copy("it defines neither `solution` nor `pivot_plugin`; a program that "
                                "reads its own input can be run as cmd:COMMAND");
}

static bool needs_adapter(const build *b, const unit *u)
{
    return u == b->entry && !b->plugin;
}

/* The check for a missing return needs the handler that is in the C++ adapter. */
static const char *helper_flag(const build *b, const unit *u)
{
    return !b->plugin && u->dialect == b->entry->dialect ? u->dialect->adapter_flag : NULL;
}

/* The file to name after -include. clang puts that name between double quotes, so a path that has
 * one goes between angle brackets in another file. NULL on an error. */
static char *file_to_include(const build *b, const unit *u, pivot_error *error)
{
    AUTO_FREE char *absolute = path_absolute(u->path);
    if (!strchr(u->path, '"') || strpbrk(absolute, ">\n"))
        return text_copy(u->path);
    AUTO_FREE char *line = text_format("#include <%s>\n", absolute);
    AUTO_FREE char *other = text_format("%s/pivot-include.h", b->folder);
    return file_write(other, line, strlen(line), error) ? STEAL(other) : NULL;
}

static bool compile(build *b, const unit *u, pivot_error *error)
{
    const dialect *d = u->dialect;
    AUTO_FREE char *included = file_to_include(b, u, error);
    if (!included)
        return false;
    AUTO_FREE char *adapter = text_format("%s/%s", b->adapters, d->adapter);
    const char *const *arguments =
        needs_adapter(b, u)
            ? ARGUMENTS("-c", "-o", u->object, "-x", d->name, "-include", included, adapter,
                        b->never_returns ? "-DPIVOT_NEVER_RETURNS" : d->adapter_flag)
            : ARGUMENTS("-c", "-o", u->object, "-x", d->name, u->path, helper_flag(b, u));
    const bool fine = compiler_run(b, u, (step){0}, arguments, error);
    return fine && (!*b->failure || !needs_adapter(b, u) || reword_compile_failure(b, u, error));
}

static bool is_users(const build *b, const char *path)
{
    return !is_system_file(path) && !path_inside(path, b->adapters) &&
           !path_inside(path, b->folder);
}

/* The hash already has the first file's text. */
static bool preprocess(build *b, unit *u, pivot_error *error)
{
    const bool fine = compiler_preprocess(b, u, u->path, &u->sources, &u->preprocessed, error);
    AUTO_FREE char *self = realpath(u->path, NULL);
    if (u != b->units)
        contestant_hash_file(b->who, u->path);
    for (char **path = u->sources.items; path && *path; path++) {
        if (!is_users(b, *path) || (self && strcmp(*path, self) == 0))
            continue;
        string_list_add_once(&b->who->used_files, *path);
        if (path_has_extension(*path, " .h .hh .hpp .hxx .c .cc .cpp .cxx .inc .inl .def "))
            contestant_hash_file(b->who, *path);
    }
    return fine;
}

static uint64_t object_key(const build *b, const unit *u)
{
    const uint64_t key = is_archive(b) ? 0 : native_cache_key(b, u);
    return key ? key + needs_adapter(b, u) + (helper_flag(b, u) ? 2 : 0) : 0;
}

static bool make_object(build *b, const unit *u, pivot_error *error)
{
    const uint64_t key = object_key(b, u);
    if (!key || !cache_fetch(key, u->object)) {
        if (!compile(b, u, error))
            return false;
        if (*b->failure)
            return true;
        if (key && key == object_key(b, u)) /* nothing was edited */
            cache_store(key, u->object);
    }
    /* A wrapper or a response file can hide the flag. */
    return b->variant || native_refuse_sanitized_file(u->object, b->who->label, error);
}

static bool make_objects(build *b, pivot_error *error)
{
    for (size_t i = 0; !*b->failure && i < b->unit_count; i++)
        if (!preprocess(b, &b->units[i], error))
            return false;
    if (!*b->failure)
        recognise(b);
    for (size_t i = 0; !*b->failure && i < b->unit_count; i++)
        if (!make_object(b, &b->units[i], error))
            return false;
    return true;
}

/* Each later link reads them again, and each new process loads the shared libraries. */
static void watch_link_inputs(const build *b, const char *listed)
{
    AUTO(string_list) words = string_list_split(listed, '\n');
    AUTO(string_list) command = compiler_command(b, b->linker, &b->objects);
    AUTO(string_list) files = {0};
    string_list_extend(&words, &command);
    compiler_add_named_files(b, &words, &files);
    for (char **path = files.items; path && *path; path++) {
        if (is_users(b, *path)) {
            tool_watch_file(*path);
            string_list_add_once(&b->who->used_files, *path);
        }
    }
}

static bool link_library(build *b, pivot_error *error)
{
    AUTO_FREE char *inputs = NULL;
    /* --trace lists the inputs. -Bsymbolic: the adapter's handler for a missing return wins over a
     * sanitizer's own. */
    const bool fine =
        compiler_run(b, b->linker, (step){.objects = &b->objects, .output = &inputs},
                     ARGUMENTS("-shared", "-o", b->library, "-lm", "-pthread", "-Wl,--trace",
                               b->plugin                     ? NULL
                               : b->leaves_symbols_undefined ? "-Wl,-Bsymbolic"
                                                             : "-Wl,-z,defs,-Bsymbolic"),
                     error);
    watch_link_inputs(b, inputs);
    if (*b->failure) { /* it names our files, and the user knows only their own */
        for (const unit *u = b->units; u < b->units + b->unit_count; u++)
            text_replace(b->failure, u->object, path_name(u->path));
        text_replace(b->failure, b->entry->dialect->adapter, path_name(b->entry->path));
        text_replace(b->failure, "pivot_invoke", "solution");
    }
    return fine;
}

static void add_cause(const build *b)
{
    AUTO_FREE char *cause =
        build_cause_in_c(*b->failure, b->file->text, b->entry->dialect == &cpp_dialect);
    if (!cause)
        return;
    AUTO_FREE char *messages = *b->failure;
    b->who->build_cause = text_format("cause: %s", cause);
    *b->failure = text_format("%s\n%s", b->who->build_cause, messages);
}

static bool has_sanitizers(const build *b)
{
    return b->variant && b->variant->has_sanitizers;
}

static bool build_library(build *b, pivot_error *error)
{
    if (!make_objects(b, error) || !compiler_identify(b, error) ||
        (has_sanitizers(b) && !sanitizers_prepare(b, error)) ||
        (!*b->failure && !link_library(b, error)))
        return false;
    if (!*b->failure)
        return scratch_can_execute(b->library, error);
    if (!is_archive(b))
        add_cause(b);
    return b->variant || compilers_work(b, error);
}

static void set_link_command(const build *b)
{
    const redirection *redirect = b->file->redirect;
    string_list *link = &b->who->link;
    AUTO(string_list) command = compiler_command(b, b->linker, &b->objects);
    if (redirect) {
        STRING_LIST_ADD(link, "env", "-C", redirect->folder);
        string_list_extend(link, &redirect->environment);
    }
    string_list_extend(link, &command);
    STRING_LIST_ADD(link, "-lm", "-pthread");
}

static bool add_unit(build *b, const char *path, const language *in, pivot_error *error)
{
    unit *u = &b->units[b->unit_count++];
    *u = (unit){.dialect = in == &language_cpp ? &cpp_dialect : &c_dialect,
                .language = in,
                .path = text_copy(path),
                .project = project_folder_of(path),
                .object = text_format("%s/contestant-%zu.o", b->folder, b->unit_count)};
    string_list_add(&b->objects, u->object);
    if (u->dialect == &cpp_dialect && b->linker->dialect != &cpp_dialect)
        b->linker = u;
    return compiler_choose(b, u, error) && sanitizers_refuse_flags(b, u, error);
}

/* The compiler reads an excerpt from a copy, whose messages name the real file. */
static bool copy_excerpt(const build *b, unit *u, pivot_error *error)
{
    AUTO_FREE char *name = text_copy(u->path);
    text_replace(&name, "\\", "\\\\");
    text_replace(&name, "\"", "\\\"");
    text_replace(&name, "\n", "\\n");
    AUTO_FREE char *text = text_format("#line 1 \"%s\"\n%s", name, b->file->text);
    u->include_folder = text_format("%.*s", (int)(path_name(u->path) - u->path), u->path);
    free(u->path);
    u->path = text_format("%s/%s", b->folder, path_name(b->file->path));
    return file_write(u->path, text, strlen(text), error);
}

static bool add_units(build *b, pivot_error *error)
{
    const string_list *others = &b->who->other_files;
    b->entry = b->linker = b->units = allocate(1 + others->count, sizeof *b->units);
    if (!add_unit(b, b->file->path, b->who->language, error) ||
        (b->who->is_excerpt && !copy_excerpt(b, b->units, error)))
        return false;
    for (char **path = others->items; path && *path; path++) {
        const bool is_cpp = path_has_extension(*path, language_cpp.extensions);
        if (!add_unit(b, *path, is_cpp ? &language_cpp : &language_c, error))
            return false;
    }
    string_list_add_all(&b->objects, b->variant ? b->variant->archive : NULL);
    return true;
}

static void record_build(const build *b)
{
    contestant *c = b->who;
    c->language = b->entry->language;
    if (b->plugin)
        c->kind = CONTESTANT_PLUGIN;
    AUTO(string_list) command = compiler_command(b, b->entry, NULL);
    for (size_t i = 0; i < command.count; i++)
        if (c->flags.count > 0 || *command.items[i] == '-')
            string_list_add(&c->flags, command.items[i]);
}

static void build_free(build *b)
{
    for (unit *u = b->units; u < b->units + b->unit_count; u++) {
        free(u->path);
        free(u->include_folder);
        free(u->project);
        free(u->object);
        free(u->preprocessed);
        string_list_free(&u->sources);
        string_list_free(&u->compiler);
        string_list_free(&u->flags);
    }
    free(b->units);
    string_list_free(&b->objects);
    string_list_free(&b->runtimes);
    free(b->library);
    free(b->folder);
}

static kept_source *keep_source(const source_file *file, kept_source before)
{
    kept_source *kept = allocate(1, sizeof *kept);
    *kept = before;
    kept->file = (source_file){.path = text_copy(file->path),
                               .text = memcpy(allocate(file->size + 1, 1), file->text, file->size),
                               .size = file->size};
    if (file->redirect) {
        kept->redirect = (redirection){.tree = text_copy(file->redirect->tree),
                                       .copy = text_copy(file->redirect->copy),
                                       .folder = text_copy(file->redirect->folder)};
        string_list_extend(&kept->redirect.environment, &file->redirect->environment);
        kept->file.redirect = &kept->redirect;
    }
    return kept;
}

bool native_build(contestant *c, const source_file *file, const build_variant *variant,
                  pivot_error *error)
{
    const kept_source before = {
        .language = c->language, .stamp = file_stamp(file->path), .first_hash = c->source_hash};
    AUTO(build) b = {.who = c, .variant = variant, .file = file, .failure = &c->build_error};
    AUTO_FREE char *runner = path_of_program("pivot-runner", error);
    if (!runner || !(b.adapters = language_adapters(error)) ||
        !(b.folder = scratch_folder(error)) || !add_units(&b, error))
        return false;
    watch_file(runner);
    b.library = path_under(b.folder, "contestant.so");
    const bool fine = build_library(&b, error);
    record_build(&b);
    if (!fine || c->build_error)
        return fine;

    if (has_sanitizers(&b) && !sanitizers_add_launcher(&b, runner, error))
        return false;
    c->kept = is_archive(&b) ? NULL : keep_source(file, before);
    c->code_file = text_copy(b.library);
    STRING_LIST_ADD(&c->argv, runner, "library", b.library);
    set_link_command(&b);
    return true;
}

static bool prepare(contestant *c, const source_file *file, pivot_error *error)
{
    return native_build(c, file, NULL, error);
}

/* A macro's value is kept only if it is a number, and a path only if it is not absolute. */
#define SPEED_FLAGS                                                                          \
    "@(-[Ofmgl]*([!/])|-std*([!/])|-static*([!/])|-pthread|--param?(=*)|+([a-z-])=+([0-9])|" \
    "-W*([!,])|-[DU]+([A-Za-z0-9_])?(=+([0-9]))|-[IL][!/]*)"

const language language_c = {.name = "C",
                             .extensions = " .c ",
                             PASTED_AS_C,
                             .machine_code = true,
                             .can_count_instructions = true,
                             .speed_flags = SPEED_FLAGS,
                             .prepare = prepare};

const language language_cpp = {.name = "C++",
                               .extensions = " .cpp .cc .cxx ",
                               .declaration = "vector<vector<int>> board = ",
                               .literal = PIVOT_FORMAT_BRACES,
                               .closing = ";",
                               .machine_code = true,
                               .can_count_instructions = true,
                               .speed_flags = SPEED_FLAGS,
                               .prepare = prepare};
