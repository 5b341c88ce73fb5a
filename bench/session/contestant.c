#include "session/contestant.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/shareable.h"
#include "boards/board_set.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

bool contestant_is_judged(const contestant *c)
{
    return c->kind == CONTESTANT_SOLUTION || c->kind == CONTESTANT_COMMAND;
}

/* A built-in can do what C can, and a command none of it. */
#define LANGUAGE_CAN(c, field) \
    ((c)->language ? (c)->language->field : (c)->kind == CONTESTANT_BUILT_IN)

bool contestant_is_machine_code(const contestant *c)
{
    return LANGUAGE_CAN(c, machine_code);
}

bool contestant_can_count_instructions(const contestant *c)
{
    return LANGUAGE_CAN(c, can_count_instructions);
}

bool contestant_has_jit(const contestant *c)
{
    return c->language && c->language->has_jit;
}

const char *contestant_vector_path(const contestant *c, const char *offered)
{
    const pivot_solver *todays = c->solver_name ? pivot_solver_find(c->solver_name) : NULL;
    return contestant_is_judged(c)                         ? "none"
           : todays && todays->flags & PIVOT_SOLVER_SCALAR ? "scalar"
                                                           : offered;
}

bool contestant_takes_vector_path(const contestant *c, const char *offered)
{
    return c->solver_name && strcmp(contestant_vector_path(c, offered), offered) == 0;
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

launch contestant_launch(const contestant *c, run_limits limits, launch_changes changes)
{
    launch l = {0};
    string_list_add_all(&l.argv, changes.wrapper);
    for (size_t i = 0; i < c->argv.count; i++) {
        const char *word = c->argv.items[i];
        const bool is_replaced = changes.code_file && strcmp(word, c->code_file) == 0;
        string_list_add(&l.argv, is_replaced ? changes.code_file : word);
        if (i == 0) {
            contestant_add_heap_flag(c, limits, &l.argv);
            string_list_add_all(&l.argv, changes.runtime_flags);
        }
    }
    string_list_extend(&l.environment, &c->environment);
    string_list_add_all(&l.environment, changes.environment);
    return l;
}

void launch_free(launch *l)
{
    string_list_free(&l->argv);
    string_list_free(&l->environment);
}

void contestant_hash_file(contestant *c, const char *path)
{
    c->source_hash = file_hash(c->source_hash, path);
    string_list_add(&c->hashed_files, path);
    string_list_add_once(&c->used_files, path);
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

contestant contestant_like(const contestant *model)
{
    contestant c = {.spec = text_copy(model->spec),
                    .label = text_copy(model->label),
                    .sanitize = model->sanitize,
                    .describes_variables = model->describes_variables,
                    .chosen_compiler =
                        model->chosen_compiler ? text_copy(model->chosen_compiler) : NULL};
    string_list_extend(&c.build_commands, &model->build_commands);
    return c;
}

void contestant_give_up(contestant *c, const pivot_error *cause)
{
    free(c->build_error);
    free(STEAL(c->build_cause));
    c->is_given_up = true;
    c->build_error =
        text_format("it was not run, so nothing is known about its answers: %s", cause->message);
}

void contestant_remark(contestant *c, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *sentence = text_vformat(format, arguments);
    va_end(arguments);
    make_shareable(&sentence);
    string_list_take(&c->remarks, sentence);
}

void omissions_add(omissions *list, const char *name, const char *reason)
{
    if (string_list_has(&list->names, name))
        return;
    string_list_add(&list->names, name);
    string_list_add(&list->reasons, reason);
}

void omissions_free(omissions *list)
{
    string_list_free(&list->names);
    string_list_free(&list->reasons);
}

void roster_add_remarks(const roster *r, string_list *notes)
{
    for (const contestant *c = r->items; c < r->items + r->count; c++)
        for (size_t i = 0; i < c->remarks.count; i++)
            string_list_take_once(notes, text_format("%s: %s", c->label, c->remarks.items[i]));
}

void roster_add_left_out(const roster *r, string_list *notes)
{
    for (size_t i = 0; i < r->left_out.names.count; i++)
        string_list_take_once(notes, text_format("%s was not run: %s.", r->left_out.names.items[i],
                                                 r->left_out.reasons.items[i]));
}

bool hash_seed_is_chosen(void)
{
    const char *seed = getenv(HASH_SEED_VARIABLE);
    return seed && *seed && strcmp(seed, "random") != 0;
}

void contestant_free(contestant *c)
{
    char *const texts[] = {
        c->spec,     c->label,         c->path,        c->build_error, c->chosen_compiler,
        c->compiler, c->commit,        c->subject,     c->date,        c->history,
        c->hint,     c->trial_failure, c->solver_name, c->code_file,   c->build_cause};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    string_list *const lists[] = {&c->argv,          &c->environment, &c->link,
                                  &c->other_files,   &c->flags,       &c->shared_packages,
                                  &c->hashed_files,  &c->remarks,     &c->used_files,
                                  &c->build_commands};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        string_list_free(lists[i]);
    omissions_free(&c->left_out);
    trace_free(&c->inputs);
    if (c->kept) {
        free((char *)c->kept->file.path);
        free((char *)c->kept->file.text);
        redirection_free(&c->kept->redirect);
    }
    free(c->kept);
    if (c->sanitized)
        contestant_free(c->sanitized);
    free(c->sanitized);
    *c = (contestant){0};
}

const contestant *roster_find(const roster *r, const char *label)
{
    for (size_t i = 0; i < r->count; i++)
        if (strcmp(r->items[i].label, label) == 0)
            return &r->items[i];
    return NULL;
}

contestant *roster_add(roster *r)
{
    r->items = grow(r->items, r->count, sizeof *r->items);
    r->items[r->count] = (contestant){0};
    return &r->items[r->count++];
}

void roster_close(roster *r)
{
    for (size_t i = 0; i < r->count; i++)
        contestant_free(&r->items[i]);
    free(r->items);
    omissions_free(&r->left_out);
    *r = (roster){0};
}

bool language_fail_runtime(const runtime *which, const process_result *ran, pivot_error *error)
{
    /* A JVM that does not start says why on standard output. */
    process_result both = *ran;
    both.errors = text_format("%s%s", ran->errors, ran->output);
    make_shareable(&both.errors);
    AUTO_FREE char *failure = process_failure(which->program, &both);
    const char *said = failure ? failure : *both.errors ? both.errors : "It gave no answer.";

    char set[256] = "";
    for (const char *const *name = which->settings; *name; name++) {
        const char *value = getenv(*name);
        if (value && *value)
            snprintf(set + strlen(set), sizeof set - strlen(set), "%s%s", *set ? " and " : "",
                     *name);
    }
    struct rlimit space;
    const bool is_limited = getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY;
    AUTO_FREE char *advice =
        *set ? text_format(": try it without the settings in %s", set)
             : text_copy(is_limited ? ": try it with a higher `ulimit -v`" : "");
    pivot_fail(error, "%s does not work here%s. pivot needs %s or later.\n%s", which->program,
               advice, which->least_version, said);
    free(both.errors);
    return false;
}

void contestant_set_build_cause(contestant *c, char *cause)
{
    AUTO_FREE char *old_cause = c->build_cause;
    AUTO_FREE char *old = c->build_error;
    c->build_cause = text_format("cause: %s", cause);
    c->build_error =
        text_format("%s\n%s", c->build_cause, old + (old_cause ? strlen(old_cause) + 1 : 0));
    free(cause);
}
