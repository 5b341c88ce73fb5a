#include "report/metadata.h"

#include "base/memory.h"

#include <pivot/solver.h>

#include <string.h>

enum { BRIEF = 1, COMPARED = 2 };

static const struct {
    const char *key, *name;
    unsigned uses;
} facts[] = {{"processor", "processor", BRIEF | COMPARED},
             {"vector_path", "vector path", BRIEF | COMPARED},
             {"cores", "cores", 0},
             {"system", "system", 0},
             {"busy_percent", "time spent waiting for other processes (%)", BRIEF},
             {"version", "pivot version", 0},
             {"commit", "pivot commit", BRIEF | COMPARED},
             {"date", "date", 0},
             {"seed", "seed", COMPARED},
             {"rounds", "rounds", 0},
             {"time_limit_s", "time limit (s)", 0}};

/* The parts of a contestant's build. */
enum { LANGUAGE, COMPILER, FLAGS, SOURCE, PARTS };

string_list run_facts(const run_record *run, bool brief)
{
    string_list list = {0};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        AUTO_FREE char *value =
            !brief || facts[i].uses & BRIEF ? run_fact(run, facts[i].key) : NULL;
        if (value)
            STRING_LIST_ADD(&list, facts[i].name, value);
    }
    return list;
}

static bool tasks_differ(const view *v)
{
    bool differ = false;
    for (size_t run = 1; run < v->run_count; run++)
        differ |= v->runs[run].path != v->runs->path;
    return differ;
}

const char *view_task(const view *v)
{
    return tasks_differ(v) ? "some with the route and some distance only" : run_task(v->runs);
}

/* NULL if the run does not record it. The run's own `compiler` and `flags` are those of pivot, and
 * so of the built-in solvers only. */
static char *build_part(const run_record *run, size_t who, int part)
{
    static const char *const keys[PARTS] = {"language", "compiler", "flags", "source_hash"};
    const json_t *build = run_build(run, who);
    char *text = NULL;
    text_append(&text, "", json_string_value(json_object_get(build, keys[part])));
    if (part == COMPILER)
        text_append(&text, " ", json_string_value(json_object_get(build, "version")));
    if (!build && (part == COMPILER || part == FLAGS) &&
        pivot_solver_find(run->contestants.items[who]))
        return run_fact(run, keys[part]);
    return text;
}

static char *describe_build(const run_record *run, size_t who)
{
    char *text = NULL;
    for (int part = 0; part < PARTS; part++) {
        AUTO_FREE char *value = build_part(run, who, part);
        if (value && part == SOURCE)
            text_append(&text, ", ", "source hash");
        text_append(&text, part == SOURCE ? " " : ", ", value);
    }
    return text ? text : text_copy("build not recorded");
}

void add_to_group(string_list *groups, const char *label, const char *text)
{
    size_t i = 0;
    while (i < groups->count && strcmp(groups->items[i + 1], text) != 0)
        i += 2;
    if (i < groups->count)
        text_append(&groups->items[i], ", ", label);
    else
        STRING_LIST_ADD(groups, label, text);
}

string_list run_builds(const run_record *run)
{
    string_list list = {0};
    for (size_t who = 0; who < run->contestants.count; who++) {
        AUTO_FREE char *build = describe_build(run, who);
        add_to_group(&list, run->contestants.items[who], build);
    }
    return list;
}

typedef enum { UNKNOWN, SAME, DIFFERENT } likeness;

static likeness compare_part(const run_record *a, size_t i, const run_record *b, size_t j, int part)
{
    AUTO_FREE char *x = build_part(a, i, part);
    AUTO_FREE char *y = build_part(b, j, part);
    return !x || !y ? UNKNOWN : strcmp(x, y) == 0 ? SAME : DIFFERENT;
}

/* A contestant is compared with the one of the same label. If it is only in its own run, then its
 * compiler and flags are compared with those of the other run's contestants in its language. */
static void compare_builds(const run_record *a, const run_record *b, string_list *differences,
                           string_list *unknown)
{
    static const char *const names[PARTS] = {"language", "compiler or runtime", "flags", "source"};
    for (size_t i = 0; i < a->contestants.count; i++) {
        const char *label = a->contestants.items[i];
        const size_t same = string_list_find(&b->contestants, label);
        const bool in_both = same < b->contestants.count;
        if (in_both && compare_part(a, i, b, same, COMPILER) == UNKNOWN &&
            !pivot_solver_find(label))
            string_list_take_once(unknown, text_copy(label));
        for (size_t j = 0; j < b->contestants.count; j++) {
            const char *other = b->contestants.items[j];
            const bool alike = !in_both && !string_list_has(&a->contestants, other) &&
                               (compare_part(a, i, b, j, LANGUAGE) == SAME ||
                                (pivot_solver_find(label) && pivot_solver_find(other)));
            for (int part = 0; part < (j == same ? PARTS : alike ? SOURCE : 0); part++)
                if (compare_part(a, i, b, j, part) == DIFFERENT)
                    string_list_take_once(
                        differences, text_format(alike ? "the %s of %s and %s" : "the %s of %s",
                                                 names[part], label, other));
        }
    }
}

static char *comparison_warning(const view *v)
{
    AUTO(string_list) differences = {0};
    AUTO(string_list) unknown = {0};
    for (const run_record *b = v->runs + 1; b < v->runs + v->run_count; b++) {
        if (b->mode != v->runs->mode)
            string_list_take_once(&differences, text_copy("timing mode"));
        for (size_t i = 0; i < COUNT_OF(facts); i++) {
            const json_t *x = json_object_get(v->runs->facts, facts[i].key);
            const json_t *y = json_object_get(b->facts, facts[i].key);
            if (facts[i].uses & COMPARED && x != y && !json_equal(x, y))
                string_list_take_once(&differences, text_copy(facts[i].name));
        }
        for (const run_record *a = v->runs; a < b; a++)
            compare_builds(a, b, &differences, &unknown);
    }
    char *text = text_copy(
        "Times from separate runs are not a fair comparison: a machine's speed changes, even "
        "within seconds. Each ranking and speed-up here stays within its own run. To compare "
        "fairly, name the contestants in one pivot bench, or use pivot gate");
    for (size_t i = 0; i < unknown.count; i++)
        text_append(&text, i ? ", " : ". Not every run records the compiler or runtime of ",
                    unknown.items[i]);
    for (size_t i = 0; i < differences.count; i++)
        text_append(&text, i ? ", " : ". These runs also differ in ", differences.items[i]);
    text_append(&text, "", ".");
    return text;
}

string_list view_warnings(const view *v)
{
    string_list warnings = {0};
    if (v->run_count > 1)
        string_list_take(&warnings, comparison_warning(v));
    if (tasks_differ(v))
        string_list_add(&warnings, "These runs timed different work: some returned the route "
                                   "(--path), and some only the distance.");
    for (size_t run = 0; run < v->run_count; run++) {
        const run_record *r = &v->runs[run];
        AUTO_FREE char *prefix = text_format(v->run_count > 1 ? "Run %s: " : "%s",
                                             v->run_count > 1 ? v->labels.items[run] : "");
        const json_t *stored = json_object_get(r->facts, "warnings"), *text;
        for (size_t i = 0; (text = json_array_get(stored, i)); i++)
            if (json_is_string(text))
                string_list_take(&warnings, text_format("%s%s", prefix, json_string_value(text)));
        const char *asked = run_baseline(r),
                   *used = r->contestants.items[v->rankings[run].baseline];
        if (asked && strcmp(asked, used) != 0 && v->rankings[run].standings->rank)
            string_list_take(
                &warnings, text_format("%sThe baseline %s is not ranked, so speed-ups are over %s.",
                                       prefix, asked, used));
    }
    return warnings;
}
