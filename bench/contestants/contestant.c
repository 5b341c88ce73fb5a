#include "contestants/contestant.h"

#include "contestants/command_files.h"
#include "contestants/language.h"
#include "contestants/native_variant.h"
#include "support/build_info.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/quote.h"
#include "support/watch.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

bool contestant_is_judged(const contestant *c)
{
    return c->kind == CONTESTANT_SOLUTION || c->kind == CONTESTANT_COMMAND;
}

/* Built-ins are written in C, and a command can do none of these. */
#define LANGUAGE_CAN(c, field) \
    ((c)->language ? (c)->language->field : (c)->kind == CONTESTANT_BUILT_IN && language_c.field)

bool contestant_is_machine_code(const contestant *c)
{
    return LANGUAGE_CAN(c, machine_code);
}

bool contestant_can_relink(const contestant *c)
{
    return LANGUAGE_CAN(c, can_relink);
}

bool contestant_can_count_instructions(const contestant *c)
{
    return LANGUAGE_CAN(c, can_count_instructions);
}

bool contestant_has_jit(const contestant *c)
{
    return LANGUAGE_CAN(c, has_jit);
}

/* What is left for a heap beside the runtime's own code, compiler and stacks. */
static size_t heap_mib(run_limits limits)
{
    enum { RUNTIME_MIB = 96, LEAST_MIB = 16, MOST_MIB = 1 << 20 };
    const size_t reserved = RUNTIME_MIB + limits.memory_mib / 8;
    if (limits.memory_mib < reserved + LEAST_MIB)
        return LEAST_MIB;
    return limits.memory_mib - reserved < MOST_MIB ? limits.memory_mib - reserved : MOST_MIB;
}

void contestant_add_heap_flag(const contestant *c, run_limits limits, string_list *argv)
{
    if (c->language && c->language->heap_flag)
        string_list_take(argv, text_format(c->language->heap_flag, heap_mib(limits)));
}

void contestant_command(const contestant *c, run_limits limits, string_list *argv)
{
    for (size_t i = 0; i < c->argv.count; i++) {
        string_list_add(argv, c->argv.items[i]);
        if (i == 0)
            contestant_add_heap_flag(c, limits, argv);
    }
}

bool is_judge_board(const pivot_board *board, int answer)
{
    const int side = pivot_board_rows(board);
    return answer >= 0 && side == pivot_board_cols(board) && side >= JUDGE_MIN_SIDE &&
           side <= JUDGE_MAX_SIDE;
}

const char *solver_name_at(size_t index)
{
    return index < pivot_solver_count() ? pivot_solver_at(index)->name : NULL;
}

/* A runner has its whole code beside it as one object file (bench/runner/CMakeLists.txt). */
static void use_runner(contestant *c, const char *runner)
{
    STRING_LIST_ADD(&c->argv, runner, "solver", c->spec);
    char *object = text_format("%s.o", runner);
    watch_file(runner);
    watch_file(object);
    if (access(object, R_OK) == 0) {
        string_list_add(&c->link, access(build_info.compiler_path, X_OK) == 0
                                      ? build_info.compiler_path
                                      : "cc");
        unquote_command(build_info.flags, &c->link, NULL);
        STRING_LIST_ADD(&c->link, object, "-ldl", "-lm");
    }
    free(object);
}

static bool open_built_in(contestant *c, pivot_error *error)
{
    char *runner = path_of_program("pivot-runner", error);
    if (!runner)
        return false;
    use_runner(c, runner);
    free(runner);
    return true;
}

static bool open_command(contestant *c, const char *line, pivot_error *error)
{
    c->kind = CONTESTANT_COMMAND;
    if (!unquote_command(line, &c->argv, error))
        return false;
    if (c->argv.count == 0)
        return pivot_fail(error, "cmd: needs a command after it, such as 'cmd:./solver --fast'");
    char *program = process_find(c->argv.items[0]);
    if (!program)
        return pivot_fail(error, "%s: there is no program %s to run", c->spec, c->argv.items[0]);
    watch_file(program);
    command_watch_files(&c->argv);
    free(program);
    return true;
}

/* Finds the mistakes that need no compiler, so that none waits behind a slow build. */
static bool resolve(contestant *c, pivot_error *error)
{
    if (strncmp(c->spec, "cmd:", 4) == 0)
        return open_command(c, c->spec + 4, error);
    if (pivot_solver_find(c->spec))
        return open_built_in(c, error);
    if (access(c->spec, R_OK) == 0)
        return (c->language = language_of(c->spec, error)) != NULL &&
               file_is_within_limit(c->spec, SOURCE_LIMIT_MIB, error);
    if (strpbrk(c->spec, "./"))
        return pivot_fail(error, "cannot read %s: %s", c->spec, strerror(errno));
    pivot_fail(error, "'%s' is neither a file nor a solver: see `pivot list solvers`", c->spec);
    return pivot_suggest(error, c->spec, solver_name_at);
}

static bool build(contestant *c, const redirection *redirect, pivot_error *error)
{
    source file = {.redirect = redirect};
    char *text = file_read_limited(c->spec, SOURCE_LIMIT_MIB, &file.size, error);
    if (!text)
        return false;
    char *path = path_absolute(c->spec);
    file.text = text;
    file.path = path;
    c->kind = CONTESTANT_SOLUTION;
    c->source_hash = hash_bytes(HASH_START, text, file.size);
    if (redirect)
        string_list_extend(&c->environment, &redirect->environment);
    if (file.size >= 2 && (!memcmp(text, "\xff\xfe", 2) || !memcmp(text, "\xfe\xff", 2)))
        c->build_error =
            text_copy("it is saved as UTF-16, which compilers do not read: save it as UTF-8");
    const bool fine = c->build_error || c->language->prepare(c, &file, error);
    free(path);
    free(text);
    return fine;
}

/* The last `parts` names of a path. */
static const char *tail_of(const char *path, int parts)
{
    const char *at = path + strlen(path);
    while (at > path && (at[-1] != '/' || --parts > 0))
        at--;
    return at;
}

static const char *shortest_name(const roster *r, const contestant *c)
{
    for (int parts = 1; c->language && tail_of(c->spec, parts) != c->spec; parts++) {
        const char *tail = tail_of(c->spec, parts);
        bool shared = false;
        for (size_t i = 0; i < r->count; i++)
            shared |= strcmp(r->items[i].spec, c->spec) != 0 &&
                      strcmp(tail_of(r->items[i].spec, parts), tail) == 0;
        if (!shared)
            return tail;
    }
    return c->spec;
}

/* A contestant that is named twice is numbered the second time. */
static void set_labels(roster *r)
{
    for (size_t i = 0; i < r->count; i++) {
        contestant *c = &r->items[i];
        int number = 1;
        for (size_t j = 0; j < i; j++)
            number += strcmp(r->items[j].spec, c->spec) == 0;
        c->label = text_format(number > 1 ? "%s#%d" : "%s", shortest_name(r, c), number);
    }
}

static contestant *add_contestant(roster *r, const char *spec)
{
    r->items = grow(r->items, r->count, sizeof *r->items);
    r->items[r->count++] = (contestant){.spec = text_copy(spec)};
    return &r->items[r->count - 1];
}

void roster_add_built_in(roster *r, const char *name, const char *runner)
{
    contestant *c = add_contestant(r, name);
    c->label = text_copy(name);
    use_runner(c, runner);
}

bool roster_add_file(roster *r, const char *path, const char *label, const redirection *redirect,
                     pivot_error *error)
{
    contestant *c = add_contestant(r, path);
    c->label = text_copy(label);
    return (c->language = language_of(path, error)) && build(c, redirect, error);
}

bool roster_open(roster *r, char *const *specs, size_t count, const build_request *how,
                 const progress *to, pivot_error *error)
{
    *r = (roster){0};
    for (size_t i = 0; i < count; i++)
        add_contestant(r, specs[i]);
    for (size_t i = 0; count == 0 && i < pivot_solver_count(); i++)
        if (!(pivot_solver_at(i)->flags & PIVOT_SOLVER_ORACLE))
            add_contestant(r, pivot_solver_at(i)->name);

    bool fine = true;
    for (size_t i = 0; fine && i < r->count; i++)
        fine = resolve(&r->items[i], error);
    for (size_t i = 0; i < r->count; i++)
        r->items[i].sanitize = how && how->sanitize;
    set_labels(r);
    for (size_t i = 0; fine && i < r->count; i++) {
        if (!r->items[i].language)
            continue;
        char *doing = text_format("building %s", r->items[i].label);
        progress_step(to, (double)i / (double)r->count, doing);
        free(doing);
        fine = build(&r->items[i], NULL, error);
    }
    if (!fine)
        roster_close(r);
    return fine;
}

void roster_close(roster *r)
{
    for (size_t i = 0; i < r->count; i++) {
        free(r->items[i].spec);
        free(r->items[i].label);
        free(r->items[i].build_error);
        string_list_free(&r->items[i].argv);
        string_list_free(&r->items[i].environment);
        string_list_free(&r->items[i].link);
        free(r->items[i].compiler);
        string_list_free(&r->items[i].flags);
        trace_free(&r->items[i].inputs);
        native_variants_free(r->items[i].variants);
    }
    free(r->items);
    *r = (roster){0};
}
