/* pivot check */
#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "commands/check/output.h"
#include "commands/check/save_failure.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "document/html.h"
#include "document/junit.h"
#include "explain/explain.h"
#include "process/supervisor.h"
#include "roster/roster.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    BOARDS = 0x100,
    INPUT_FORMAT,
    EXHAUSTIVE,
    SEED,
    SHARD,
    SECONDS,
    JSON,
    JUNIT,
    ALL,
    NO_SHRINK,
    SAVE,
    SANITIZE,
    SHOW_OUTPUT,
    OUT,
    MARKDOWN
};

static const struct argp_option options[] = {
    {"boards", BOARDS, "FILE", 0, "Use these boards instead of the corpus; may be repeated", 0},
    {"input-format", INPUT_FORMAT, "FORMAT", 0, "The format of those boards (default: detect it)",
     0},
    {"exhaustive", EXHAUSTIVE, "N", 0, "Use every NxN (or RxC) board, and count the answers", 0},
    {"seed", SEED, "S", 0, "The seed of the random boards (default 0)", 0},
    {"seconds", SECONDS, "T", 0, "Skip no board, and try fresh boards for T more seconds", 0},
    {"shard", SHARD, "K/N", 0, "Split the boards into N parts, and use part K (from 1)", 0},
    {"all", ALL, NULL, 0, "Skip no board of the corpus, even for a slow solution", 0},
    {"no-shrink", NO_SHRINK, NULL, 0, "Report a failing board as it was found", 0},
    {"sanitize", SANITIZE, NULL, 0,
     "Also run C and C++ files under AddressSanitizer, UBSan and the library's assertions", 0},
    {"show-output", SHOW_OUTPUT, NULL, 0, "Show what the contestant printed on the failing board",
     0},
    {"save", SAVE, "DIR", 0, "Save failing boards here (default " FAILURES_FOLDER ")", 0},
    {"jobs", 'j', "N", 0, "Use N cores (default all)", 0},
    {"json", JSON, NULL, 0, "Print a line of JSON for each contestant", 0},
    {"markdown", MARKDOWN, NULL, 0, "Print the verdicts as a Markdown table", 0},
    {"out", OUT, "DIR", 0, "Also write the report as one page, DIR/index.html", 0},
    {"junit", JUNIT, "FILE", 0, "Also write a JUnit XML report", 0},
    {0}};

typedef struct {
    check_plan plan;
    string_list specs, board_files;
    pivot_format input_format;
    build_request build;
    bool json, markdown;
    const char *junit, *save, *out;
} request;

static void parse_shard(board_source *from, const char *text)
{
    string_list parts = string_list_split(text, '/');
    if (parts.count != 2)
        cli_die("--shard takes K/N, such as 1/4, not '%s'", text);
    from->shards = cli_integer("the N of --shard K/N", parts.items[1], 1, UINT32_MAX);
    from->shard = cli_integer("the K of --shard K/N", parts.items[0], 1, from->shards) - 1;
    string_list_free(&parts);
}

static void parse_exhaustive(board_source *from, const char *text)
{
    size_list sizes = {0};
    pivot_error error;
    if (!size_list_parse(&sizes, text, &error))
        cli_die("--exhaustive: %s", error.message);
    if (sizes.count != 1 || sizes.items[0].rows * sizes.items[0].cols > EXHAUSTIVE_MOST_CELLS)
        cli_die("--exhaustive takes one size of at most %d cells, such as 5, not '%s'",
                EXHAUSTIVE_MOST_CELLS, text);
    from->kind = SOURCE_EXHAUSTIVE;
    from->size = sizes.items[0];
    free(sizes.items);
}

static error_t parse(int key, char *text, struct argp_state *state)
{
    request *asked = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &asked->plan.limits;
        break;
    case ARGP_KEY_ARG:
        string_list_add(&asked->specs, text);
        break;
    case BOARDS:
        string_list_add(&asked->board_files, text);
        break;
    case INPUT_FORMAT:
        asked->input_format = cli_format("--input-format", text);
        break;
    case EXHAUSTIVE:
        parse_exhaustive(&asked->plan.from, text);
        break;
    case SEED:
        asked->plan.from.seed = cli_integer("--seed", text, 0, UINT64_MAX);
        break;
    case SHARD:
        parse_shard(&asked->plan.from, text);
        break;
    case SECONDS:
        asked->plan.stress_seconds = cli_number("--seconds", text, 0.001, 1e7);
        break;
    case 'j':
        asked->plan.jobs = (int)cli_integer("--jobs", text, 1, PARALLEL_MAX_JOBS);
        break;
    case JSON:
        asked->json = true;
        break;
    case MARKDOWN:
        asked->markdown = true;
        break;
    case OUT:
        asked->out = text;
        break;
    case SANITIZE:
        asked->build.sanitize = true;
        break;
    case SHOW_OUTPUT:
        asked->plan.show_output = true;
        break;
    case ALL:
        asked->plan.every_board = true;
        break;
    case NO_SHRINK:
        asked->plan.as_found = true;
        break;
    case SAVE:
        asked->save = text;
        break;
    case JUNIT:
        asked->junit = text;
        break;
    default:
        return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static const struct argp argp = {
    .options = options,
    .parser = parse,
    .children = (const struct argp_child[]){{.argp = &cli_limits}, {0}},
    .args_doc = "[CONTESTANT...]",
    .doc = "Check each contestant's answers against the reference solver.\v"
           "A CONTESTANT is a built-in solver, a source file, a Markdown post, a folder of them or "
           "cmd:COMMAND; with none, the "
           "built-ins are checked. The exit code is 1 unless every verdict is ok.\n\n"
           "Examples:\n"
           "  pivot check\n"
           "  pivot check my.py\n"
           "  pivot check 'cmd:./solver --fast' --time-limit 2\n"
           "  pivot check my.c --seconds 30\n"
           "  pivot check wavefront --exhaustive 5\n"
           "  pivot check --shard 2/4 --json"};

static void read_boards(request *asked, board_set *given)
{
    board_source *from = &asked->plan.from;
    if (asked->board_files.count > 0 && from->kind == SOURCE_EXHAUSTIVE)
        cli_die("--boards and --exhaustive each choose the boards: give one of them");
    if (asked->board_files.count > 0)
        from->kind = SOURCE_GIVEN;
    if (asked->plan.stress_seconds > 0 && from->kind != SOURCE_CORPUS)
        cli_die(
            "--seconds makes boards of its own: it cannot be used with --boards or --exhaustive");
    pivot_error error;
    for (size_t i = 0; i < asked->board_files.count; i++)
        cli_require(board_set_read(given, asked->board_files.items[i], asked->input_format, &error),
                    &error);
    from->given = given;
}

static void print_results(const request *asked, const check_rows *all, const answer_counts *counts)
{
    const bool exhaustive = asked->plan.from.kind == SOURCE_EXHAUSTIVE;
    if (asked->json) {
        for (size_t i = 0; i < all->count; i++)
            cli_print_json(check_json(&all->results[i], exhaustive ? counts : NULL));
        return;
    }
    if (asked->markdown) {
        check_write_markdown(stdout, all);
        return;
    }
    const bool colour = cli_colour(stdout);
    check_write_table(stdout, all, colour);
    if (exhaustive)
        check_write_answer_counts(stdout, &asked->plan.from, counts, colour);
    for (size_t i = 0; i < all->count; i++)
        check_write_failures(stdout, &all->results[i], colour);
}

static void check_outputs(const request *asked)
{
    if (asked->json && asked->markdown)
        cli_die("--json and --markdown each choose what is printed: give one of them");
    cli_check_output(asked->junit, &junit_output, "--junit");
    cli_check_output_folder(asked->save, "--save");
    cli_check_output_folder(asked->out, "--out");
    if (!asked->out)
        return;
    if (!*asked->out)
        cli_die("--out needs the name of a folder, as in `--out verdicts`");
    pivot_error error;
    cli_require(html_check_folder(asked->out, CHECK_PAGE_MAKER, &error), &error);
}

/* An `ok` must not seem to come from sanitizers that never ran. */
static void require_something_to_sanitize(const roster *who)
{
    size_t sanitized = 0, unbuilt = 0;
    for (const contestant *c = who->items; c < who->items + who->count; c++) {
        sanitized += c->sanitized != NULL;
        unbuilt += c->build_error && contestant_is_machine_code(c);
    }
    if (sanitized + unbuilt == 0)
        cli_die("--sanitize works on C and C++ source files, and none was given");
    const size_t others = who->count - sanitized - unbuilt;
    if (others > 0)
        cli_note("--sanitize works on C and C++ source files; %zu %s checked without it", others,
                 others == 1 ? "contestant is" : "contestants are");
}

static void save_page(const char *folder, const check_rows *all)
{
    char *page = check_page(all);
    pivot_error error;
    cli_flush();
    cli_require(html_save(folder, CHECK_PAGE_MAKER, page, &error), &error);
    cli_note("wrote %s/index.html", folder);
    free(page);
}

int command_check(int argc, char **argv)
{
    const char *program = program_invocation_name;
    request asked = {
        .save = FAILURES_FOLDER,
        .plan = {.from.shards = 1, .jobs = parallel_cores(), .progress = &cli_progress}};
    cli_parse(&argp, argc, argv, &asked);
    cli_isa();
    check_outputs(&asked);
    asked.plan.stress_seconds *= fmin(asked.plan.jobs, parallel_cores());
    pivot_error error;
    cli_require(supervisor_start(&error), &error);
    board_set given = {0};
    read_boards(&asked, &given);
    safe_file junit = {0}; /* opened now, so that a bad name does not cost the whole check */
    cli_require(!asked.junit || safe_file_open(&junit, asked.junit, &error), &error);
    /* The reference solver is checked too: independent code replays its routes. */
    for (size_t i = 0, none = asked.specs.count == 0; none && solver_name_at(i); i++)
        string_list_add(&asked.specs, solver_name_at(i));
    roster who;
    cli_require(roster_open(&who, asked.specs.items, asked.specs.count, &asked.build, &cli_progress,
                            &error),
                &error);
    if (asked.build.sanitize)
        require_something_to_sanitize(&who);

    check_result *results = allocate(who.count, sizeof *results);
    answer_counts counts = {0};
    cli_require(explain_check(&asked.plan, &who, results, &counts, &error), &error);
    cli_progress_clear();
    /* A folder that cannot be written must not hide the failure. */
    for (size_t i = 0; i < who.count; i++)
        if (!save_failures(&results[i], &asked.plan, asked.save, program, &error))
            cli_note("%s; --save chooses another folder", error.message);
    const check_rows all = {results, who.count, who.left_out};
    print_results(&asked, &all, &counts);
    for (size_t i = 0; i < who.count; i++)
        failures_make_shareable(&results[i], &asked.plan, program);
    if (asked.junit) {
        check_write_junit(junit.stream, &all);
        cli_require(safe_file_commit(&junit, &error), &error);
    }
    if (asked.out)
        save_page(asked.out, &all);

    int status = EXIT_FINE;
    for (size_t i = 0; i < who.count; i++) {
        if (check_verdict(&results[i]) != VERDICT_OK)
            status = EXIT_FINDING;
        check_result_free(&results[i]);
    }
    free(results);
    roster_close(&who);
    board_set_free(&given);
    string_list_free(&asked.specs);
    string_list_free(&asked.board_files);
    return status;
}
