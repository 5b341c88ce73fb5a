#include "report/view.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/shareable.h"
#include "document/document.h"

#include <stdlib.h>
#include <string.h>

/* A run's label is its folder's name, or its path if two folders have the same name. */
static void label_runs(view *v, const string_list *folders)
{
    AUTO(string_list) paths = {0};
    AUTO(string_list) names = {0};
    bool same_name = false;
    for (size_t i = 0; i < folders->count; i++) {
        char *path = path_without_last_slashes(folders->items[i]);
        make_shareable(&path);
        same_name |= string_list_find(&names, path_name(path)) < names.count;
        string_list_add(&names, path_name(path));
        string_list_take(&paths, path);
    }
    bool modes = false, tasks = false;
    for (size_t i = 0; i < v->run_count; i++) {
        modes |= v->runs[i].mode != v->runs->mode;
        tasks |= v->runs[i].path != v->runs->path;
    }
    for (size_t i = 0; i < paths.count; i++)
        string_list_take(&v->labels,
                         text_format("%s%s%s%s%s", (same_name ? paths : names).items[i],
                                     modes ? ", " : "", modes ? mode_name(v->runs[i].mode) : "",
                                     tasks ? ", " : "", tasks ? run_task(&v->runs[i]) : ""));
}

static void add_series(view *v, view_series e)
{
    const char *name = v->runs[e.run].contestants.items[e.who];
    v->series = grow(v->series, v->all.contestants.count, sizeof e);
    v->series[v->all.contestants.count] = e;
    string_list_take(&v->all.contestants, v->labels.count
                                              ? text_format("%s (%s)", name, v->labels.items[e.run])
                                              : text_copy(name));
}

static void gather_series(view *v)
{
    AUTO(string_list) given = {0};
    AUTO(string_list) ranked = {0}; /* a style must not depend on the rank */
    for (size_t run = 0; run < v->run_count; run++) {
        const string_list *names = &v->runs[run].contestants;
        for (size_t i = 0; i < names->count; i++) {
            const char *next = names->items[v->rankings[run].standings[i].who];
            if (string_list_find(&given, names->items[i]) == given.count)
                string_list_add(&given, names->items[i]);
            if (string_list_find(&ranked, next) == ranked.count)
                string_list_add(&ranked, next);
        }
    }
    for (size_t i = 0; i < ranked.count; i++) {
        const style s = style_of(&given, string_list_find(&given, ranked.items[i]));
        for (size_t run = 0; run < v->run_count; run++)
            for (size_t who = 0; who < v->runs[run].contestants.count; who++)
                if (strcmp(v->runs[run].contestants.items[who], ranked.items[i]) == 0)
                    add_series(v, (view_series){run, who, style_in_run(s, run)});
    }
}

/* The index in `all` of the case with this workload and size. A new one is inserted in order. */
static size_t find_or_add_case(run_record *all, const run_case *like)
{
    size_t c = 0;
    while (c < all->case_count && strcmp(all->cases[c].workload, like->workload) != 0)
        c++;
    for (; c < all->case_count; c++) {
        const run_case *at = &all->cases[c];
        if (strcmp(at->workload, like->workload) != 0 || case_side(at) > case_side(like))
            break;
        if (at->rows == like->rows && at->cols == like->cols)
            return c;
    }
    const run_case added = *record_add_case(all, like->workload, like->rows, like->cols);
    for (size_t i = 0; i < all->contestants.count; i++)
        added.figures[i].skipped = true;
    memmove(&all->cases[c + 1], &all->cases[c], (all->case_count - 1 - c) * sizeof added);
    all->cases[c] = added;
    return c;
}

static void gather_cases(view *v, size_t run)
{
    for (size_t c = 0; c < v->runs[run].case_count; c++) {
        const run_case *from = &v->runs[run].cases[c];
        const size_t to = find_or_add_case(&v->all, from);
        for (size_t i = 0; i < v->all.contestants.count; i++) {
            if (v->series[i].run != run)
                continue;
            figure *f = &v->all.cases[to].figures[i];
            *f = from->figures[v->series[i].who];
            f->samples = NULL;
            f->slowest = NULL;
            f->sample_count = 0;
        }
    }
}

static size_t runs_with_times(const view *v, size_t c)
{
    size_t count = 0;
    for (size_t run = 0; run < v->run_count; run++) {
        bool timed = false;
        for (size_t i = 0; i < v->all.contestants.count; i++)
            timed |= v->series[i].run == run && figure_is_ok(&v->all.cases[c].figures[i]);
        count += timed;
    }
    return count;
}

static void choose_headline_cases(view *v)
{
    size_t *cases = allocate(v->all.case_count + v->rankings->case_count, sizeof *cases), count = 0;
    for (size_t i = 0; v->run_count == 1 && i < v->rankings->case_count; i++)
        cases[count++] = find_or_add_case(&v->all, &v->runs->cases[v->rankings->cases[i]]);
    for (size_t c = 0; v->run_count > 1 && c < v->all.case_count; count++) {
        cases[count] = c;
        for (const size_t end = record_workload_end(&v->all, c); c < end; c++)
            if (runs_with_times(v, c) >= runs_with_times(v, cases[count]))
                cases[count] = c;
    }
    int rows = 0, cols = 0;
    bool one_size = true;
    for (size_t k = 0; k < count; k++) {
        const run_case *at = &v->all.cases[cases[k]];
        one_size &= k == 0 || (at->rows == rows && at->cols == cols);
        rows = at->rows;
        cols = at->cols;
    }
    for (size_t k = 0; k < count; k++) {
        const run_case *at = &v->all.cases[cases[k]];
        string_list_take(&v->headline_names, text_format(one_size ? "%s" : "%s %d×%d", at->workload,
                                                         at->rows, at->cols));
    }
    v->title = text_format(one_size ? "Time per board at %d×%d" : "Time per board", rows, cols);
    v->headline_cases = cases;
}

view view_make(const run_record *runs, size_t count, const string_list *folders)
{
    view v = {.runs = runs, .run_count = count, .rankings = allocate(count, sizeof(ranking))};
    v.histories = allocate(count, sizeof *v.histories);
    for (size_t run = 0; run < count; run++) {
        v.rankings[run] = ranking_make(&runs[run]);
        v.histories[run] = histories_find(&runs[run], &v.rankings[run]);
    }
    if (count > 1)
        label_runs(&v, folders);
    gather_series(&v);
    for (size_t run = 0; run < count; run++)
        gather_cases(&v, run);
    choose_headline_cases(&v);
    return v;
}

void view_free(view *v)
{
    for (size_t run = 0; run < v->run_count; run++) {
        ranking_free(&v->rankings[run]);
        histories_free(&v->histories[run]);
    }
    free(v->histories);
    free(v->rankings);
    string_list_free(&v->labels);
    record_free(&v->all);
    free(v->series);
    free(v->headline_cases);
    string_list_free(&v->headline_names);
    free(v->title);
}

void view_write_run_heading(document *d, const view *v, size_t run)
{
    AUTO_FREE char *heading = v->run_count > 1 ? text_format("Run %s", v->labels.items[run]) : NULL;
    document_heading(d, 3, heading);
}
