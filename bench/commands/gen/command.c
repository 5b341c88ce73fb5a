/* pivot gen */
#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "boards/corpus/corpus.h"
#include "boards/corpus/export.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/gen/generate.h"
#include "commands/options.h"
#include "mutants/test_set.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    generate_request boards;
    const char *family, *density, *output, *corpus;
    string_list board_options; /* those that were given and that --corpus cannot use */
    bool has_count;
} gen_settings;

static void read_sizes(void *sizes, const char *text)
{
    pivot_error error;
    cli_require(size_list_parse(sizes, text, &error), &error);
}

static void read_arguments(gen_settings *asked, int argc, char **argv)
{
    generate_request *boards = &asked->boards;
    board_format format = {.text = PIVOT_FORMAT_GRID};
    AUTO(option_table)
    options = {
        .usage = "--size SIZES\n--corpus DIR [--count K]",
        .doc = "Generate boards. The same family, size, density, seed and index give the same "
               "board on every machine and in every release.\v"
               "Examples:\n"
               "  pivot gen --size 20 --family maze --format art\n"
               "  pivot gen --size 100 --density 0.4 --count 1000 -o boards.txt\n"
               "  pivot gen --size 100 --density 0.4 --index 731    # one of those boards again\n"
               "  pivot gen --size 20 --min-moves 50 --format svg -o board.svg\n"
               "  pivot gen --corpus cases --count 50               # a test set for a judge\n"
               "  pivot gen --size 5..100:5,8x300 --seed 7 | pivot solve"};
    OPTIONS_ADD(
        &options,
        {"--size", "SIZES", "A comma list of N, RxC or A..B:STEP (required)", .group = 1,
         .read = read_sizes, .place = &boards->sizes},
        {"--family", "F",
         "One of `pivot list families` (default scatter), or a workload such as uniform:0.20",
         .group = 1, .text = &asked->family},
        {"--density", "D", "The fraction of cells that are walls (default 0.30)", .group = 1,
         .text = &asked->density},
        {"--index", "I", "The first board's place in the sequence (default 0)", .group = 2,
         .integer = &boards->index, .most = UINT64_MAX},
        {"--min-moves", "M",
         "Skip boards whose answer is less than M. The search starts at index I and keeps K boards",
         .group = 2, .count = &boards->min_moves, .most = INT32_MAX},
        option_format(&format, "F",
                      OPTION_CHOICES ", which is a picture with a shortest route (default grid)",
                      3),
        {"--output", "FILE", "Write to FILE; after a failure the old file is unchanged", 'o', 3,
         .text = &asked->output});
    for (size_t i = 0; i < options.count; i++)
        options.items[i].given = &asked->board_options;
    OPTIONS_ADD(
        &options,
        {"--seed", "S", "Selects the sequence of boards (default 0)", .group = 2,
         .integer = &boards->seed, .most = UINT64_MAX},
        {"--count", "K",
         "Boards per size (default 1). With --corpus: only the K boards that show the most faults",
         .group = 2, .integer = &boards->count, .least = 1, .most = UINT64_MAX},
        option_jobs(&boards->jobs,
                    "Threads (default: one per core); the output is the same for any N", 3),
        {"--corpus", "DIR",
         "Only export the boards that `pivot check` gives a solution, as numbered .in and .ans "
         "files",
         .group = 4, .text = &asked->corpus});
    AUTO(string_list) words = options_parse(&options, argc, argv);
    if (words.count > 0)
        cli_die("'%s' is not an option: sizes go after --size, and a file after -o",
                words.items[0]);
    if (asked->output && strcmp(asked->output, "-") == 0)
        asked->output = NULL;
    asked->has_count = boards->count > 0;
    boards->count += !asked->has_count;
    boards->format = format.text;
    boards->svg = format.svg;
}

static pivot_workload chosen_workload(const gen_settings *asked)
{
    if (asked->density && strchr(asked->family, ':'))
        cli_die("the density is given twice, by --family %s and by --density", asked->family);
    AUTO_FREE char *text = asked->density ? text_format("%s:%s", asked->family, asked->density)
                                          : text_copy(asked->family);
    pivot_workload workload;
    pivot_error error;
    cli_require(pivot_workload_parse(text, &workload, &error), &error);
    return workload;
}

static void write_boards(const gen_settings *asked)
{
    safe_file file = {0};
    pivot_error error;
    if (asked->boards.sizes.count == 0)
        cli_die("--size is required, as in `pivot gen --size 20`");
    cli_require(generate_check(&asked->boards, &error), &error);
    static const output_kind boards = {"an earlier output of pivot gen", "boards.txt",
                                       generate_recognises};
    cli_check_output(asked->output, &boards, "-o");
    cli_require(!asked->output || safe_file_open(&file, asked->output, &error), &error);
    FILE *out = asked->output ? file.stream : stdout;

    /* A progress bar would mix with the boards on a terminal, or with a pipeline's own output. */
    struct stat target;
    const bool to_file = fstat(fileno(out), &target) == 0 && S_ISREG(target.st_mode);
    if (!generate_boards(&asked->boards, out, to_file ? &cli_progress : NULL, &error)) {
        const int cause = ferror(out) ? errno : 0;
        safe_file_abandon(&file);
        errno = cause;
        if (cause)
            cli_write_failed(asked->output ? asked->output : "standard output");
        cli_die("%s", error.message);
    }
    cli_require(!asked->output || safe_file_commit(&file, &error), &error);
}

static int export_test_set(const gen_settings *asked)
{
    const generate_request *request = &asked->boards;
    test_set best;
    pivot_error error;
    cli_require(test_set_choose(&best, request->seed, request->count, &error), &error);
    cli_require(corpus_export(asked->corpus, request->seed, &best.boards, request->jobs, &error),
                &error);
    const size_t count = best.boards.count, permille = 1000 * best.caught / best.mutants;
    if (count < request->count)
        cli_note("the corpus has only %zu boards of which no two are alike", count);
    cli_note("wrote %zu %s to %s", count,
             count == 1 ? "board and its answer" : "boards and their answers", asked->corpus);
    printf("%s %zu of %zu mutants (%zu.%zu%%): solvers with one known fault each.\n",
           count == 1 ? "This board catches" : "These boards catch", best.caught, best.mutants,
           permille / 10, permille % 10);
    free(best.boards.indices);
    return EXIT_FINE;
}

static int export_corpus(const gen_settings *asked)
{
    if (asked->board_options.count)
        cli_die("--corpus chooses its own boards and files, so it does not go with %s",
                asked->board_options.items[0]);
    pivot_error error;
    cli_require(corpus_export_check(asked->corpus, &error), &error);
    if (asked->has_count)
        return export_test_set(asked);
    cli_require(corpus_export(asked->corpus, asked->boards.seed, NULL, asked->boards.jobs, &error),
                &error);
    cli_note("wrote %zu boards and their answers to %s", corpus_size(CORPUS_JUDGE), asked->corpus);
    return EXIT_FINE;
}

int command_gen(int argc, char **argv)
{
    const int cores = parallel_cores();
    gen_settings asked = {
        .family = "scatter",
        .boards = {.jobs = cores < PARALLEL_MAX_JOBS ? cores : PARALLEL_MAX_JOBS}};
    read_arguments(&asked, argc, argv);
    cli_isa(); /* no board depends on it, but a bad one is an error in every command */
    if (asked.corpus)
        return export_corpus(&asked);
    asked.boards.workload = chosen_workload(&asked);
    write_boards(&asked);
    free(asked.boards.sizes.items);
    string_list_free(&asked.board_options);
    return EXIT_FINE;
}
