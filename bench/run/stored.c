#include "run/stored.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"

#include <pivot/board.h>

#include <fnmatch.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char format_name[] = "pivotbench-run", comparison_name[] = "pivotbench-comparison";
static const double LEAST_NS = 0.01, MOST_NS = 1e15;

static const char *const stopping_names[] = {
    [STOPPED_BY_TIME] = "time", [STOPPED_BY_PRECISION] = "precision"};

/* A time of 0 was not measured. */
static json_t *time_or_null(const figure *f, double ns)
{
    return figure_is_ok(f) && ns > 0 ? json_real(fmax(round(ns * 100) / 100, LEAST_NS))
                                     : json_null();
}

/* The columns only ever gain new ones at the end, so a comparison's `label` stands before those
 * that came after it. */
json_t *stored_row(const run_record *run, size_t c, size_t who, const char *label)
{
    const run_case *at = &run->cases[c];
    const figure *f = &at->figures[who];
    json_t *row =
        json_pack("{s:o,s:o,s:i,s:i,s:s,s:s,s:o,s:o,s:o,s:I}", "contestant",
                  quoted_json(run->contestants.items[who]), "workload", quoted_json(at->workload),
                  "rows", at->rows, "cols", at->cols, "mode", mode_name(run->mode), "status",
                  figure_status(f), "median_ns", time_or_null(f, f->median.middle), "low_ns",
                  time_or_null(f, f->median.low), "high_ns", time_or_null(f, f->median.high),
                  "boards", (json_int_t)(figure_is_ok(f) ? f->boards : 0));
    if (label)
        json_object_set_new(row, "run", quoted_json(label));
    json_object_set_new(row, "memory_bytes",
                        figure_is_ok(f) && f->has_memory ? json_integer((json_int_t)f->memory_bytes)
                                                         : json_null());
    json_object_set_new(row, "p50_ns", time_or_null(f, f->p50_ns));
    json_object_set_new(row, "p99_ns", time_or_null(f, f->p99_ns));
    json_object_set_new(row, "max_ns", time_or_null(f, f->max_ns));
    return row;
}

static void dump(FILE *out, const json_t *value)
{
    json_dumpf(value, out, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
}

/* A line for each field and for each item of a list: compact, but still good for grep and diff. */
void stored_write(FILE *out, json_t *document)
{
    const char *key, *before = "{\n";
    json_t *value, *item;
    json_object_foreach(document, key, value)
    {
        json_auto_t *name = json_string(key);
        fprintf(out, "%s  ", before);
        dump(out, name);
        fputs(": ", out);
        for (size_t i = 0; (item = json_array_get(value, i)); i++) {
            fputs(i ? ",\n    " : "[\n    ", out);
            dump(out, item);
        }
        if (json_array_size(value))
            fputs("\n  ]", out);
        else
            dump(out, value);
        before = ",\n";
    }
    fputs(json_object_size(document) ? "\n}\n" : "{}\n", out);
    json_decref(document);
}

static json_t *strings_to_json(const string_list *list)
{
    json_t *array = json_array();
    for (size_t i = 0; i < list->count; i++)
        json_array_append_new(array, quoted_json(list->items[i]));
    return array;
}

#define PLOT_STEM "@(overview|time-*|speed-up-*|memory-*|density-*|history*)"
#define SCRIPT_START "# From pivot, which does not replace this file once it is edited: "

/* The files that a run may have, and how each begins in every release. */
static const char *start_of_file(const char *name)
{
    static const char *const kinds[][2] = {{"run.json", "*"},
                                           {"results.csv", "contestant,workload,rows,cols,*"},
                                           {"index.html", "<!DOCTYPE html>\n*<title>pivotbench*"},
                                           {"@(gbench|hyperfine).json", "{*"},
                                           {PLOT_STEM ".svg", "<?xml *<desc>Produced by GNUPLOT*"},
                                           {PLOT_STEM ".png", "\x89PNG*"},
                                           {PLOT_STEM ".pdf", "%PDF-*"},
                                           {PLOT_STEM ".gp", SCRIPT_START "*"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (fnmatch(kinds[i][0], name, FNM_PATHNAME | FNM_EXTMATCH) == 0)
            return kinds[i][1];
    return NULL;
}

/* A run that was read keeps all that it had, since a later version may have added fields and files.
 */
static json_t *redrawn_run(const json_t *stored, const string_list *files)
{
    json_t *document = json_deep_copy(stored), *names = strings_to_json(files), *name;
    for (size_t i = 0; (name = json_array_get(json_object_get(stored, "files"), i)); i++)
        if (json_is_string(name) && !start_of_file(json_string_value(name)))
            json_array_append(names, name);
    json_object_set_new(document, "files", names);
    return document;
}

json_t *stored_run(const run_record *run, const string_list *files)
{
    if (stored_is_run(run->facts))
        return redrawn_run(run->facts, files);
    json_t *results = json_array();
    for (size_t c = 0; c < run->case_count; c++) {
        for (size_t who = 0; who < run->contestants.count; who++) {
            const figure *f = &run->cases[c].figures[who];
            json_t *row = stored_row(run, c, who, NULL), *samples = json_array();
            for (size_t i = 0; i < f->sample_count; i++)
                json_array_append_new(samples, json_real(f->samples[i]));
            if (f->slowest && figure_is_ok(f))
                json_object_set_new(row, "slowest", quoted_json(f->slowest));
            if (f->few_boards)
                json_object_set_new(row, "few_boards", json_true());
            if (f->rare_boards && figure_is_ok(f)) {
                json_object_set_new(row, "rare_boards", json_integer((json_int_t)f->rare_boards));
                json_object_set_new(row, "rare_ns", time_or_null(f, f->rare_ns.middle));
            }
            if (f->stopped && figure_is_ok(f))
                json_object_set_new(row, "stopped", json_string(stopping_names[f->stopped]));
            json_object_set_new(row, "samples_ns", samples);
            json_array_append_new(results, row);
        }
    }
    json_t *document =
        json_pack("{s:s,s:i}", "format", format_name, "format_version", RUN_FORMAT_VERSION);
    json_object_update(document, run->facts);
    json_object_set_new(document, "mode", json_string(mode_name(run->mode)));
    json_object_set_new(document, "path", json_boolean(run->path));
    json_object_set_new(document, "boards_from_file", json_boolean(run->from_file));
    json_object_set_new(document, "density_ranges", strings_to_json(&run->density_ranges));
    json_object_set_new(document, "contestants", strings_to_json(&run->contestants));
    json_object_set_new(document, "findings", strings_to_json(&run->findings));
    json_object_set_new(document, "notes", strings_to_json(&run->notes));
    json_object_set_new(document, "files", strings_to_json(files));
    json_object_set_new(document, "results", results);
    return document;
}

json_t *stored_comparison(const string_list *labels, const string_list *files)
{
    return json_pack("{s:s,s:i,s:o,s:o}", "format", comparison_name, "format_version",
                     RUN_FORMAT_VERSION, "runs", strings_to_json(labels), "files",
                     strings_to_json(files));
}

const char *stored_raw_name(timing_mode mode)
{
    return mode == MODE_WARM ? "gbench.json" : mode == MODE_PROCESS ? "hyperfine.json" : NULL;
}

static bool has_format(const json_t *document, const char *name)
{
    const char *format = json_string_value(json_object_get(document, "format"));
    return format && strcmp(format, name) == 0;
}

bool stored_is_run(const json_t *document)
{
    return has_format(document, format_name);
}

static string_list strings_from_json(const json_t *document, const char *key)
{
    string_list list = {0};
    json_t *item;
    for (size_t i = 0; (item = json_array_get(json_object_get(document, key), i)); i++)
        if (json_is_string(item))
            string_list_add(&list, json_string_value(item));
    return list;
}

string_list stored_files(const json_t *document)
{
    AUTO(string_list) claimed = strings_from_json(document, "files");
    string_list files = {0};
    const bool ours = stored_is_run(document) || has_format(document, comparison_name);
    for (size_t i = 0; i < claimed.count && ours; i++)
        if (start_of_file(claimed.items[i]))
            string_list_add(&files, claimed.items[i]);
    return files;
}

char *stored_script(const char *commands)
{
    return text_format(SCRIPT_START "%016" PRIx64 "\n%s", hash_text(HASH_START, commands),
                       commands);
}

static bool is_unedited(const char *script)
{
    AUTO_FREE char *text = file_read_limited(script, SOURCE_LIMIT_MIB, NULL, NULL);
    const char *first_end = text ? strchr(text, '\n') : NULL;
    AUTO_FREE char *ours = first_end ? stored_script(first_end + 1) : NULL;
    return ours && strcmp(text, ours) == 0;
}

bool stored_file_is_ours(const char *folder, const char *name)
{
    AUTO_FREE char *path = text_format("%s/%s", folder, name);
    return start_of_file(name) && file_starts_like(path, start_of_file(name)) &&
           (!path_has_extension(name, " .gp ") || is_unedited(path));
}

static const char EXAMPLES[] = "sample_boards";

/* On a larger board, single cells cannot be seen in a small picture. */
enum { LARGEST_SIDE = 40 };

/* The workload's largest case up to that side, or else its smallest. */
static size_t example_case(const run_record *run, size_t first)
{
    const size_t end = record_workload_end(run, first);
    size_t c = first;
    while (c + 1 < end && case_side(&run->cases[c + 1]) <= LARGEST_SIDE)
        c++;
    return c;
}

void examples_keep(run_record *run, const case_list *cases)
{
    json_t *examples = json_array();
    for (size_t c = 0; c < run->case_count; c = record_workload_end(run, c)) {
        AUTO_FREE char *grid =
            board_text(cases->items[example_case(run, c)].boards.boards[0], PIVOT_FORMAT_GRID);
        json_array_append_new(
            examples,
            json_pack("{s:o,s:s}", "workload", quoted_json(run->cases[c].workload), "grid", grid));
    }
    json_object_set_new(run->facts, EXAMPLES, examples);
}

static pivot_board *board_of(const json_t *example)
{
    const char *grid = json_string_value(json_object_get(example, "grid"));
    return grid ? pivot_board_parse(grid, &(pivot_error){0}) : NULL;
}

/* Fails if the facts of a stored run hold an example that is not a board. */
static bool examples_check(const run_record *run, pivot_error *error)
{
    const json_t *example;
    for (size_t i = 0; (example = json_array_get(json_object_get(run->facts, EXAMPLES), i)); i++) {
        AUTO_BOARD *board = board_of(example);
        if (!board)
            return pivot_fail(error, "example board %zu is damaged", i + 1);
    }
    return true;
}

static pivot_board *generate_again(const run_record *run, const run_case *at)
{
    AUTO_FREE char *seed = run_fact(run, "seed");
    pivot_workload workload;
    pivot_error ignored;
    pivot_board *board = NULL;
    if (seed && !run->from_file && pivot_workload_parse(at->workload, &workload, &ignored))
        board = pivot_generate(workload, at->rows, at->cols, strtoull(seed, NULL, 10), 0, &ignored);
    return board;
}

pivot_board *example_board(const run_record *run, const char *workload)
{
    json_auto_t *name = quoted_json(workload); /* as it was stored, if it is not UTF-8 */
    json_t *example;
    for (size_t i = 0; (example = json_array_get(json_object_get(run->facts, EXAMPLES), i)); i++)
        if (json_equal(json_object_get(example, "workload"), name))
            break;
    if (example)
        return board_of(example);
    for (size_t c = 0; c < run->case_count; c++)
        if (strcmp(run->cases[c].workload, workload) == 0)
            return generate_again(run, &run->cases[example_case(run, c)]);
    return NULL;
}

static bool is_a_time(double ns)
{
    return ns >= LEAST_NS && ns <= MOST_NS;
}

static bool is_missing(const json_t *value)
{
    return !value || json_is_null(value);
}

static bool read_optional_time(const json_t *row, const char *key, double *ns)
{
    const json_t *value = json_object_get(row, key);
    *ns = json_number_value(value);
    return is_missing(value) || is_a_time(*ns);
}

/* The fields that a run may lack. */
static bool read_memory_and_slow_boards(figure *f, const json_t *row)
{
    const json_t *memory = json_object_get(row, "memory_bytes");
    const json_t *slowest = json_object_get(row, "slowest");
    f->has_memory = json_is_integer(memory) && json_integer_value(memory) >= 0;
    f->memory_bytes = f->has_memory ? (size_t)json_integer_value(memory) : 0;
    f->slowest = json_is_string(slowest) ? text_copy(json_string_value(slowest)) : NULL;
    return (f->has_memory || is_missing(memory)) && (f->slowest || is_missing(slowest)) &&
           read_optional_time(row, "p50_ns", &f->p50_ns) &&
           read_optional_time(row, "p99_ns", &f->p99_ns) &&
           read_optional_time(row, "max_ns", &f->max_ns);
}

static bool read_rare_boards(figure *f, const json_t *row)
{
    const json_int_t boards = json_integer_value(json_object_get(row, "rare_boards"));
    double ns;
    if (!read_optional_time(row, "rare_ns", &ns) || boards < 0 || (boards > 0) != (ns > 0))
        return false;
    figure_count_rare_boards(f, (size_t)boards, ns);
    return true;
}

static bool read_stopping(figure *f, const json_t *row)
{
    const json_t *stored = json_object_get(row, "stopped");
    for (stopping s = STOPPED_BY_TIME; json_is_string(stored) && s <= STOPPED_BY_PRECISION; s++)
        f->stopped = strcmp(json_string_value(stored), stopping_names[s]) == 0 ? s : f->stopped;
    /* With too few samples for stopping early, that interval would have no bounds. */
    return (f->stopped || is_missing(stored)) && isfinite(figure_interval(f).high);
}

static bool read_figure(figure *f, json_t *row)
{
    const char *status;
    json_t *samples, *sample;
    json_int_t boards;
    if (json_unpack(row, "{s:s}", "status", &status) != 0)
        return false;
    f->skipped = strcmp(status, "skipped") == 0;
    if (!f->skipped && !verdict_parse(status, &f->verdict))
        return false;
    if (!figure_is_ok(f))
        return true;
    if (json_unpack(row, "{s:F,s:F,s:F,s:I,s:o}", "median_ns", &f->median.middle, "low_ns",
                    &f->median.low, "high_ns", &f->median.high, "boards", &boards, "samples_ns",
                    &samples) != 0)
        return false;
    f->boards = (size_t)boards;
    f->few_boards = json_is_true(json_object_get(row, "few_boards"));
    for (size_t i = 0; (sample = json_array_get(samples, i)); i++) {
        if (!is_a_time(json_number_value(sample)))
            return false;
        figure_add_sample(f, json_number_value(sample));
    }
    return f->sample_count > 0 && boards > 0 && is_a_time(f->median.low) &&
           is_a_time(f->median.high) && f->median.low <= f->median.middle &&
           f->median.middle <= f->median.high && read_memory_and_slow_boards(f, row) &&
           read_rare_boards(f, row) && read_stopping(f, row);
}

static bool is_a_side(json_int_t side)
{
    return side >= PIVOT_MIN_SIDE && side <= PIVOT_MAX_SIDE;
}

/* The rows go case by case, with the contestants in their order. */
static bool read_row(run_record *run, json_t *row, size_t who)
{
    const char *label, *workload;
    json_int_t rows, cols;
    if (json_unpack(row, "{s:s,s:s,s:I,s:I}", "contestant", &label, "workload", &workload, "rows",
                    &rows, "cols", &cols) != 0 ||
        strcmp(label, run->contestants.items[who]) != 0 || !is_a_side(rows) || !is_a_side(cols))
        return false;
    const run_case *at = who == 0 ? record_add_case(run, workload, (int)rows, (int)cols)
                                  : &run->cases[run->case_count - 1];
    return at->rows == rows && at->cols == cols && strcmp(at->workload, workload) == 0 &&
           read_figure(&at->figures[who], row);
}

/* A run that lacks `density_ranges` has them only in its command. */
static string_list ranges_in_command(const json_t *document)
{
    const char *command = json_string_value(json_object_get(document, "command"));
    string_list families = {0};
    for (size_t i = 0; command && i < pivot_family_count(); i++) {
        const char *name = pivot_family_name(pivot_family_at(i));
        AUTO_FREE char *range = text_format("%s:[^, ]*\\.\\.", name);
        if (text_matches(command, range))
            string_list_add(&families, name);
    }
    return families;
}

bool stored_read(run_record *run, json_t *document, pivot_error *error)
{
    *run = (run_record){0};
    const json_int_t version = json_integer_value(json_object_get(document, "format_version"));
    if (has_format(document, comparison_name))
        return pivot_fail(error, "it is a comparison; name the runs that it was made from");
    if (!stored_is_run(document) || version < 1)
        return pivot_fail(error, "it was not written by pivot bench");
    if (version > RUN_FORMAT_VERSION)
        return pivot_fail(error,
                          "its format is version %lld, and this pivot reads up to %d: use a "
                          "newer one",
                          (long long)version, RUN_FORMAT_VERSION);
    const char *mode = json_string_value(json_object_get(document, "mode"));
    if (!mode || !mode_parse(mode, &run->mode))
        return pivot_fail(error, "its mode is not warm, cold or process");
    run->path = json_is_true(json_object_get(document, "path"));
    run->from_file = json_is_true(json_object_get(document, "boards_from_file"));
    run->contestants = strings_from_json(document, "contestants");
    run->findings = strings_from_json(document, "findings");
    run->notes = strings_from_json(document, "notes");
    run->density_ranges = json_object_get(document, "density_ranges")
                              ? strings_from_json(document, "density_ranges")
                              : ranges_in_command(document);
    run->facts = json_copy(document);

    json_t *results = json_object_get(document, "results"), *row;
    const size_t count = run->contestants.count;
    if (count == 0 || json_array_size(results) == 0 || json_array_size(results) % count != 0)
        return pivot_fail(error, "it does not have a result for every contestant on every case");
    for (size_t i = 0; (row = json_array_get(results, i)); i++)
        if (!read_row(run, row, i % count))
            return pivot_fail(error, "result %zu is damaged", i + 1);
    return examples_check(run, error);
}
