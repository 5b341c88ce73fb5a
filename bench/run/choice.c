#include "run/choice.h"

#include "base/memory.h"
#include "base/quote.h"

#include <stdlib.h>
#include <string.h>

static bool fail_listing(pivot_error *error, const char *noun, const char *name,
                         const string_list *known)
{
    AUTO_FREE char *list = string_list_join(known, ", ");
    return pivot_fail(error, "the run has no %s '%s'. It has %s", noun, name, list);
}

/* A name may hold commas, so the longest one that the run has is taken first. Sets *rest to what
 * follows it, or to NULL at the end. */
static char *next_name(const char **rest, const string_list *known)
{
    size_t length = strcspn(*rest, ",");
    for (size_t i = 0; i < known->count; i++) {
        const size_t its = strlen(known->items[i]);
        if (its > length && strncmp(*rest, known->items[i], its) == 0 && strchr(",", (*rest)[its]))
            length = its;
    }
    char *name = text_format("%.*s", (int)length, *rest);
    *rest = (*rest)[length] ? *rest + length + 1 : NULL;
    return name;
}

bool choice_add_labels(run_choice *choice, const char *text, const run_record *runs, size_t count,
                       pivot_error *error)
{
    AUTO(string_list) known = {0};
    for (const run_record *run = runs; run < runs + count; run++) {
        for (size_t who = 0; who < run->contestants.count; who++) {
            string_list_add_once(&known, run->contestants.items[who]);
            if (build_fact(run, who, "history"))
                string_list_add_once(&known, build_fact(run, who, "history"));
        }
    }
    while (text) {
        AUTO_FREE char *label = next_name(&text, &known);
        if (!string_list_has(&known, label))
            return fail_listing(error, "contestant", label, &known);
        string_list_add(&choice->labels, label);
    }
    return true;
}

bool choice_add_workloads(run_choice *choice, const char *text, const run_record *runs,
                          size_t count, pivot_error *error)
{
    AUTO(string_list) known = {0};
    for (const run_record *run = runs; run < runs + count; run++)
        for (size_t c = 0; c < run->case_count; c++)
            string_list_add_once(&known, run->cases[c].workload);
    const size_t first = choice->workloads.count;
    while (text) {
        AUTO_FREE char *name = next_name(&text, &known);
        AUTO(workload_list) meant = {0};
        if (string_list_has(&known, name) || !workload_list_parse(&meant, name, NULL))
            string_list_add(&choice->workloads, name);
        for (size_t i = 0; i < meant.count; i++)
            string_list_add(
                &choice->workloads,
                pivot_workload_name(meant.items[i], (char[PIVOT_WORKLOAD_NAME_SIZE]){0}));
    }
    for (size_t i = first; i < choice->workloads.count; i++)
        if (!string_list_has(&known, choice->workloads.items[i]))
            return fail_listing(error, "workload", choice->workloads.items[i], &known);
    return true;
}

static char *size_name(int rows, int cols)
{
    return text_format(rows == cols ? "%d" : "%dx%d", rows, cols);
}

bool choice_add_sizes(run_choice *choice, const char *text, const run_record *runs, size_t count,
                      pivot_error *error)
{
    AUTO(string_list) known = {0};
    for (const run_record *run = runs; run < runs + count; run++)
        for (size_t c = 0; c < run->case_count; c++)
            string_list_take_once(&known, size_name(run->cases[c].rows, run->cases[c].cols));
    if (!size_list_parse(&choice->sizes, text, error))
        return false;
    for (size_t i = 0; i < choice->sizes.count; i++) {
        AUTO_FREE char *name = size_name(choice->sizes.items[i].rows, choice->sizes.items[i].cols);
        if (!string_list_has(&known, name))
            return fail_listing(error, "size", name, &known);
    }
    return true;
}

void run_choice_free(run_choice *choice)
{
    string_list_free(&choice->labels);
    string_list_free(&choice->workloads);
    free(choice->sizes.items);
}

static bool has_contestant(const run_choice *choice, const run_record *run, size_t who)
{
    const char *history = build_fact(run, who, "history");
    return choice->labels.count == 0 ||
           string_list_has(&choice->labels, run->contestants.items[who]) ||
           (history && string_list_has(&choice->labels, history));
}

static bool has_case(const run_choice *choice, const run_case *at)
{
    bool has_size = choice->sizes.count == 0;
    for (size_t i = 0; i < choice->sizes.count; i++)
        has_size |=
            choice->sizes.items[i].rows == at->rows && choice->sizes.items[i].cols == at->cols;
    return has_size &&
           (choice->workloads.count == 0 || string_list_has(&choice->workloads, at->workload));
}

static figure figure_copy(const figure *f)
{
    figure copy = *f;
    copy.slowest = f->slowest ? text_copy(f->slowest) : NULL;
    copy.samples = NULL;
    copy.sample_count = 0;
    for (size_t i = 0; i < f->sample_count; i++)
        figure_add_sample(&copy, f->samples[i]);
    return copy;
}

/* A finding begins with its contestant's label. */
static void copy_contestants(run_record *part, const run_choice *choice, const run_record *run)
{
    json_t *labels = json_array(), *builds = json_array();
    for (size_t who = 0; who < run->contestants.count; who++) {
        if (!has_contestant(choice, run, who))
            continue;
        const char *label = run->contestants.items[who];
        const json_t *build = run_build(run, who);
        string_list_add(&part->contestants, label);
        json_array_append_new(labels, quoted_json(label));
        json_array_append_new(builds, build ? json_deep_copy(build) : json_null());
    }
    json_object_set_new(part->facts, "contestants", labels);
    json_object_set_new(part->facts, "builds", builds);
    for (char **finding = run->findings.items; finding && *finding; finding++) {
        bool is_others = false;
        for (size_t who = 0; who < run->contestants.count; who++) {
            AUTO_FREE char *start = text_format("%s: ", run->contestants.items[who]);
            is_others |=
                !has_contestant(choice, run, who) && strncmp(*finding, start, strlen(start)) == 0;
        }
        STRING_LIST_ADD(&part->findings, is_others ? NULL : *finding);
    }
}

run_record choice_apply(const run_choice *choice, const run_record *run)
{
    run_record part = {.mode = run->mode,
                       .path = run->path,
                       .from_file = run->from_file,
                       .facts = json_copy(run->facts)};
    string_list_extend(&part.density_ranges, &run->density_ranges);
    copy_contestants(&part, choice, run);
    for (const run_case *at = run->cases; at < run->cases + run->case_count; at++) {
        if (!has_case(choice, at))
            continue;
        figure *next = record_add_case(&part, at->workload, at->rows, at->cols)->figures;
        for (size_t who = 0; who < run->contestants.count; who++)
            if (has_contestant(choice, run, who))
                *next++ = figure_copy(&at->figures[who]);
    }
    if (part.contestants.count < run->contestants.count || part.case_count < run->case_count)
        string_list_take(
            &part.notes,
            text_format(
                "This report shows %zu of the run's %zu contestants, on %zu of its %zu cases.",
                part.contestants.count, run->contestants.count, part.case_count, run->case_count));
    string_list_extend(&part.notes, &run->notes);
    return part;
}
