#include "run/trackers.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

static double deviation(const double *values, size_t count)
{
    const double mean = stats_mean(values, count);
    double squares = 0;
    for (size_t i = 0; i < count; i++)
        squares += pow(values[i] - mean, 2);
    return count > 1 ? sqrt(squares / (double)(count - 1)) : 0;
}

/* The tool's entries by the name of their sample. Google Benchmark adds its settings to that. */
static json_t *entries_by_name(const json_t *entries, const char *key)
{
    json_t *groups = json_object(), *entry;
    for (size_t i = 0; (entry = json_array_get(entries, i)); i++) {
        AUTO_FREE char *name = text_copy(json_string_value(json_object_get(entry, key)));
        char *settings = NULL;
        for (char *at = name; strcmp(key, "name") == 0 && (at = strstr(at, "/iterations:")); at++)
            settings = at;
        if (settings)
            *settings = '\0';
        if (!json_object_get(groups, name))
            json_object_set_new(groups, name, json_array());
        json_array_append(json_object_get(groups, name), entry);
    }
    return groups;
}

/* The library measures the processor time of the harness, which only waits. */
static json_t *gbench_entry(const json_t *common, const char *name, double ns)
{
    json_t *entry = json_pack("{s:s}", "name", name);
    json_object_update(entry, (json_t *)common);
    json_object_update_new(
        entry, json_pack("{s:f,s:f,s:s}", "real_time", ns, "cpu_time", ns, "time_unit", "ns"));
    return entry;
}

static void add_repetitions(json_t *list, size_t family, const char *sample, const figure *f,
                            const json_t *own)
{
    AUTO_FREE char *name = text_format("%s/manual_time", sample);
    const json_int_t count = (json_int_t)f->sample_count;
    json_auto_t *common = json_pack("{s:I,s:i,s:s,s:s,s:I,s:i}", "family_index", (json_int_t)family,
                                    "per_family_instance_index", 0, "run_name", name, "run_type",
                                    "iteration", "repetitions", count, "threads", 1);
    for (json_int_t i = 0; i < count; i++) {
        json_t *entry = gbench_entry(common, name, f->samples[i]);
        json_object_update_new(
            entry, json_pack("{s:I,s:O?,s:I}", "repetition_index", i, "iterations",
                             json_object_get(json_array_get(own, 0), "iterations"), "round", i));
        json_array_append_new(list, entry);
    }
    const double mean = stats_mean(f->samples, f->sample_count),
                 spread = deviation(f->samples, f->sample_count);
    const struct {
        const char *name, *unit;
        double value;
    } aggregates[] = {{"mean", "time", mean},
                      {"median", "time", f->median.middle},
                      {"stddev", "time", spread},
                      {"cv", "percentage", spread / mean}};
    for (size_t i = 0; count > 1 && i < COUNT_OF(aggregates); i++) {
        AUTO_FREE char *its_name = text_format("%s_%s", name, aggregates[i].name);
        json_t *entry = gbench_entry(common, its_name, aggregates[i].value);
        json_object_update_new(entry,
                               json_pack("{s:s,s:s,s:s,s:I}", "run_type", "aggregate",
                                         "aggregate_name", aggregates[i].name, "aggregate_unit",
                                         aggregates[i].unit, "iterations", count));
        json_array_append_new(list, entry);
    }
}

static double sum_of(const json_t *entries, const char *key)
{
    double sum = 0;
    for (size_t i = 0; i < json_array_size(entries); i++)
        sum += json_number_value(json_object_get(json_array_get(entries, i), key));
    return sum;
}

/* In hyperfine 1's format, and per board, since the boards of a process differ from run to run. */
static void add_command(json_t *list, const char *sample, const figure *f, const json_t *own)
{
    AUTO_FREE double *sorted = stats_sorted(f->samples, f->sample_count);
    json_t *times = json_array(), *exit_codes = json_array();
    for (size_t i = 0; i < f->sample_count; i++) {
        json_array_append_new(times, json_real(1e-9 * f->samples[i]));
        json_array_append_new(exit_codes, json_integer(0));
    }
    const double mean = 1e-9 * stats_mean(f->samples, f->sample_count), whole = sum_of(own, "mean");
    json_array_append_new(
        list, json_pack("{s:s,s:f,s:f,s:f,s:o*,s:o*,s:f,s:f,s:o,s:o}", "command", sample, "mean",
                        mean, "stddev", 1e-9 * deviation(f->samples, f->sample_count), "median",
                        1e-9 * f->median.middle, "user",
                        whole > 0 ? json_real(mean * sum_of(own, "user") / whole) : NULL, "system",
                        whole > 0 ? json_real(mean * sum_of(own, "system") / whole) : NULL, "min",
                        1e-9 * sorted[0], "max", 1e-9 * sorted[f->sample_count - 1], "times", times,
                        "exit_codes", exit_codes));
}

void trackers_gather(run_record *run)
{
    if (!run->raw)
        return;
    const bool is_gbench = run->mode == MODE_WARM;
    const char *key = is_gbench ? "benchmarks" : "results";
    json_auto_t *groups =
        entries_by_name(json_object_get(run->raw, key), is_gbench ? "name" : "command");
    json_t *list = json_array();
    size_t family = 0;
    for (size_t who = 0; who < run->contestants.count; who++) {
        for (const run_case *at = run->cases; at < run->cases + run->case_count; at++) {
            const figure *f = &at->figures[who];
            AUTO_FREE char *name = sample_name(run->contestants.items[who], at->workload,
                                               (board_size){at->rows, at->cols});
            if (figure_is_ok(f) && is_gbench)
                add_repetitions(list, family++, name, f, json_object_get(groups, name));
            else if (figure_is_ok(f))
                add_command(list, name, f, json_object_get(groups, name));
        }
    }
    if (!is_gbench)
        json_object_clear(run->raw);
    json_object_set_new(run->raw, key, list);
}
