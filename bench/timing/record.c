#include "timing/record.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *meaning;
} modes[MODE_COUNT] = {
    [MODE_WARM] = {"warm", "the solve call in a running process"},
    [MODE_COLD] = {"cold", "the first solve call in a fresh process"},
    [MODE_PROCESS] = {"process", "the whole command, start-up and reading included"},
};

const char *mode_name(timing_mode mode)
{
    return modes[mode].name;
}

const char *mode_meaning(timing_mode mode)
{
    return modes[mode].meaning;
}

bool mode_parse(const char *name, timing_mode *mode)
{
    for (timing_mode m = 0; m < MODE_COUNT; m++) {
        if (strcmp(name, modes[m].name) == 0) {
            *mode = m;
            return true;
        }
    }
    return false;
}

const char *figure_status(const figure *f)
{
    return f->skipped ? "skipped" : verdict_name(f->verdict);
}

void figure_add_sample(figure *f, double ns)
{
    /* Hundredths keep the stored run short, and a clock too coarse to tick must not give zero,
     * which has no logarithm. */
    f->samples = grow(f->samples, f->sample_count, sizeof *f->samples);
    f->samples[f->sample_count++] = fmax(round(ns * 100), 1) / 100;
}

run_case *record_add_case(run_record *run, const char *workload, int rows, int cols)
{
    run->cases = grow(run->cases, run->case_count, sizeof *run->cases);
    run->cases[run->case_count] =
        (run_case){.workload = text_copy(workload),
                   .rows = rows,
                   .cols = cols,
                   .figures = allocate(run->contestants.count, sizeof(figure))};
    return &run->cases[run->case_count++];
}

size_t record_workload_end(const run_record *run, size_t first)
{
    size_t end = first;
    while (end < run->case_count && !strcmp(run->cases[end].workload, run->cases[first].workload))
        end++;
    return end;
}

bool record_has_times(const run_record *run)
{
    for (size_t c = 0; c < run->case_count; c++)
        for (size_t who = 0; who < run->contestants.count; who++)
            if (figure_is_ok(&run->cases[c].figures[who]))
                return true;
    return false;
}

void record_free(run_record *run)
{
    for (size_t c = 0; c < run->case_count; c++) {
        for (size_t who = 0; who < run->contestants.count; who++)
            free(run->cases[c].figures[who].samples);
        free(run->cases[c].figures);
        free(run->cases[c].workload);
    }
    free(run->cases);
    string_list_free(&run->contestants);
    string_list_free(&run->findings);
    string_list_free(&run->notes);
    json_decref(run->facts);
    json_decref(run->raw);
    *run = (run_record){0};
}
