/* pivot gen */
#include "base/files.h"
#include "base/parallel.h"
#include "base/text.h"
#include "boards/corpus/corpus.h"
#include "boards/corpus/export.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/gen/generate.h"
#include "mutants/test_set.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    generate_request boards;
    const char *family, *density, *output, *corpus;
    const char *board_option; /* one that was given and that --corpus cannot use */
    bool has_count;
} gen_settings;

enum { SIZE = 0x100, FAMILY, DENSITY, SEED, INDEX, COUNT, MIN_MOVES, FORMAT, CORPUS };

static const struct argp_option options[] = {
    {"size", SIZE, "SIZES", 0, "A comma list of N, RxC or A..B:STEP (required)", 1},
    {"family", FAMILY, "F", 0,
     "One of `pivot list families` (default scatter), or a workload such as uniform:0.20", 1},
    {"density", DENSITY, "D", 0, "The fraction of cells that are walls (default 0.30)", 1},
    {"seed", SEED, "S", 0, "Selects the sequence of boards (default 0)", 2},
    {"index", INDEX, "I", 0, "The first board's place in the sequence (default 0)", 2},
    {"count", COUNT, "K", 0,
     "Boards per size (default 1). With --corpus: only the K boards that show the most faults", 2},
    {"min-moves", MIN_MOVES, "M", 0,
     "Skip boards whose answer is less than M. The search starts at index I and keeps K boards", 2},
    {"format", FORMAT, "F", 0,
     CLI_FORMATS " (default grid), or svg: a picture with a shortest route", 3},
    {"output", 'o', "FILE", 0, "Write to FILE; after a failure the old file is unchanged", 3},
    {"jobs", 'j', "N", 0, "Threads (default: one per core); the output is the same for any N", 3},
    {"corpus", CORPUS, "DIR", 0,
     "Only export the boards that `pivot check` gives a solution, as numbered .in and .ans files",
     4},
    {0}};

static error_t parse(int key, char *text, struct argp_state *state)
{
    gen_settings *asked = state->input;
    pivot_error error;
    for (const struct argp_option *option = options; option->name; option++)
        if (option->key == key && key != SEED && key != CORPUS && key != COUNT && key != 'j')
            asked->board_option = option->name;
    switch (key) {
    case SIZE:
        cli_require(size_list_parse(&asked->boards.sizes, text, &error), &error);
        return 0;
    case FAMILY:
        asked->family = text;
        return 0;
    case DENSITY:
        asked->density = text;
        return 0;
    case SEED:
        asked->boards.seed = cli_integer("--seed", text, 0, UINT64_MAX);
        return 0;
    case INDEX:
        asked->boards.index = cli_integer("--index", text, 0, UINT64_MAX);
        return 0;
    case COUNT:
        asked->boards.count = cli_integer("--count", text, 1, UINT64_MAX);
        asked->has_count = true;
        return 0;
    case MIN_MOVES:
        asked->boards.min_moves = (int)cli_integer("--min-moves", text, 0, INT32_MAX);
        return 0;
    case FORMAT:
        asked->boards.svg = cli_output_format(text, &asked->boards.format);
        return 0;
    case CORPUS:
        asked->corpus = text;
        return 0;
    case 'o':
        asked->output = strcmp(text, "-") == 0 ? NULL : text;
        return 0;
    case 'j':
        asked->boards.jobs = (int)cli_integer("--jobs", text, 1, PARALLEL_MAX_JOBS);
        return 0;
    case ARGP_KEY_ARG:
        cli_die("'%s' is not an option: sizes go after --size, and a file after -o", text);
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static pivot_workload chosen_workload(const gen_settings *asked)
{
    if (asked->density && strchr(asked->family, ':'))
        cli_die("the density is given twice, by --family %s and by --density", asked->family);
    char *text = asked->density ? text_format("%s:%s", asked->family, asked->density)
                                : text_copy(asked->family);
    pivot_workload workload;
    pivot_error error;
    cli_require(pivot_workload_parse(text, &workload, &error), &error);
    free(text);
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
    if (asked->board_option)
        cli_die("--corpus chooses its own boards and files, so it does not go with --%s",
                asked->board_option);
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
    static const struct argp argp = {
        .options = options,
        .parser = parse,
        .help_filter = cli_help_filter,
        .args_doc = "--size SIZES\n--corpus DIR [--count K]",
        .doc = "Generate boards. The same family, size, density, seed and index give the same "
               "board on every machine and in every release.\v"
               "Examples:\n"
               "  pivot gen --size 20 --family maze --format art\n"
               "  pivot gen --size 100 --density 0.4 --count 1000 -o boards.txt\n"
               "  pivot gen --size 100 --density 0.4 --index 731    # one of those boards again\n"
               "  pivot gen --size 20 --min-moves 50 --format svg -o board.svg\n"
               "  pivot gen --corpus cases --count 50               # a test set for a judge\n"
               "  pivot gen --size 5..100:5,8x300 --seed 7 | pivot solve"};
    const int cores = parallel_cores();
    gen_settings asked = {
        .family = "scatter",
        .boards = {.count = 1,
                   .format = PIVOT_FORMAT_GRID,
                   .jobs = cores < PARALLEL_MAX_JOBS ? cores : PARALLEL_MAX_JOBS}};
    cli_parse(&argp, argc, argv, &asked);
    cli_isa(); /* no board depends on it, but a bad one is an error in every command */
    if (asked.corpus)
        return export_corpus(&asked);
    asked.boards.workload = chosen_workload(&asked);
    write_boards(&asked);
    free(asked.boards.sizes.items);
    return EXIT_FINE;
}
