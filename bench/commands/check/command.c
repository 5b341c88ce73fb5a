/* pivot check */
#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "commands/check/output.h"
#include "commands/check/save_failure.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/options.h"
#include "document/html.h"
#include "document/junit.h"
#include "explain/explain.h"
#include "process/supervisor.h"
#include "roster/roster.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    check_plan plan;
    string_list specs, board_files;
    pivot_format input_format;
    build_request build;
    bool json, markdown;
    const char *junit, *save, *out;
} request;

static void read_shard(void *place, const char *text)
{
    board_source *from = place;
    AUTO(string_list) parts = string_list_split(text, '/');
    if (parts.count != 2)
        cli_die("--shard takes K/N, such as 1/4, not '%s'", text);
    from->shards = option_integer("the N of --shard K/N", parts.items[1], 1, UINT32_MAX);
    from->shard = option_integer("the K of --shard K/N", parts.items[0], 1, from->shards) - 1;
}

static void read_exhaustive(void *place, const char *text)
{
    board_source *from = place;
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

static void read_arguments(request *asked, int argc, char **argv)
{
    check_plan *plan = &asked->plan;
    AUTO(option_table)
    options = {.usage = "[CONTESTANT...]",
               .doc = "Check each contestant's answers against the reference solver.\v"
                      "A CONTESTANT is a built-in solver, a source file, a Markdown post, a folder "
                      "of them or "
                      "cmd:COMMAND; with none, the "
                      "built-ins are checked. The exit code is 1 unless every verdict is ok.\n\n"
                      "Examples:\n"
                      "  pivot check\n"
                      "  pivot check my.py\n"
                      "  pivot check 'cmd:./solver --fast' --time-limit 2\n"
                      "  pivot check my.c --seconds 30\n"
                      "  pivot check wavefront --exhaustive 5\n"
                      "  pivot check --shard 2/4 --json"};
    OPTIONS_ADD(
        &options,
        {"--boards", "FILE", "Use these boards instead of the corpus; may be repeated",
         .list = &asked->board_files},
        option_input_format(&asked->input_format, "FORMAT",
                            "The format of those boards (default: detect it)", 0),
        {"--exhaustive", "N", "Use every NxN (or RxC) board, and count the answers",
         .read = read_exhaustive, .place = &plan->from},
        option_seed(&plan->from.seed, "The seed of the random boards (default 0)"),
        {"--seconds", "T", "Skip no board, and try fresh boards for T more seconds",
         .number = &plan->stress_seconds, .low = 0.001, .high = 1e7},
        {"--shard", "K/N", "Split the boards into N parts, and use part K (from 1)",
         .read = read_shard, .place = &plan->from},
        {"--all", NULL, "Skip no board of the corpus, even for a slow solution",
         .flag = &plan->every_board},
        {"--no-shrink", NULL, "Report a failing board as it was found", .flag = &plan->as_found},
        {"--sanitize", NULL,
         "Also run C and C++ files under AddressSanitizer, UBSan and the library's assertions",
         .flag = &asked->build.sanitize},
        option_build(&asked->build.commands, 0),
        {"--show-output", NULL, "Show what the contestant printed on the failing board",
         .flag = &plan->show_output},
        {"--save", "DIR", "Save failing boards here (default " FAILURES_FOLDER ")",
         .text = &asked->save},
        option_jobs(&plan->jobs, "Use N cores (default all)", 0),
        {"--json", NULL, "Print a line of JSON for each contestant", .flag = &asked->json},
        {"--markdown", NULL, "Print the verdicts as a Markdown table", .flag = &asked->markdown},
        {"--out", "DIR", "Also write the report as one page, DIR/index.html", .text = &asked->out},
        {"--junit", "FILE", "Also write a JUnit XML report", .text = &asked->junit});
    options_add_limits(&options, &plan->limits);
    asked->specs = options_parse(&options, argc, argv);
}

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

static void print_results(const request *asked, const check_rows *all)
{
    document out = cli_document(asked->markdown);
    if (!asked->json)
        check_write(&out, all);
    for (size_t i = 0; asked->json && i < all->count; i++)
        cli_print_json(check_json(&all->results[i], all->counts));
}

static void check_outputs(const request *asked)
{
    if (asked->json && asked->markdown)
        cli_die("--json and --markdown each choose what is printed: give one of them");
    cli_check_output(asked->junit, &junit_output, "--junit");
    cli_check_output_folder(asked->save, "--save");
    cli_check_output_folder(asked->out, "--out");
    pivot_error error;
    cli_require(!asked->out || html_check_folder(asked->out, CHECK_PAGE_MAKER, &error), &error);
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
    AUTO_FREE char *page = check_page(all);
    pivot_error error;
    cli_flush();
    cli_require(html_save(folder, CHECK_PAGE_MAKER, page, &error), &error);
    cli_note("wrote %s/index.html", folder);
}

int command_check(int argc, char **argv)
{
    const char *program = program_invocation_name;
    request asked = {
        .save = FAILURES_FOLDER,
        .plan = {.from.shards = 1, .jobs = parallel_cores(), .progress = &cli_progress}};
    read_arguments(&asked, argc, argv);
    cli_isa();
    check_outputs(&asked);
    asked.plan.stress_seconds *= fmin(asked.plan.jobs, parallel_cores());
    pivot_error error;
    cli_require(supervisor_start(&error), &error);
    AUTO(board_set) given = {0};
    read_boards(&asked, &given);
    safe_file junit = {0}; /* opened now, so that a bad name does not cost the whole check */
    cli_require(!asked.junit || safe_file_open(&junit, asked.junit, &error), &error);
    /* The reference solver is checked too: independent code replays its routes. */
    for (size_t i = 0, none = asked.specs.count == 0; none && solver_name_at(i); i++)
        string_list_add(&asked.specs, solver_name_at(i));
    AUTO_BY(roster_close) roster who = {0};
    cli_require(roster_open(&who, asked.specs.items, asked.specs.count, &asked.build, &cli_progress,
                            &error),
                &error);
    if (asked.build.sanitize)
        require_something_to_sanitize(&who);

    AUTO_FREE check_result *results = allocate(who.count, sizeof *results);
    answer_counts counts = {0};
    cli_require(explain_check(&asked.plan, &who, results, &counts, &error), &error);
    cli_progress_clear();
    /* A folder that cannot be written must not hide the failure. */
    for (size_t i = 0; i < who.count; i++)
        if (!save_failures(&results[i], &asked.plan, asked.save, program, &error))
            cli_note("%s; --save chooses another folder", error.message);
    const check_rows all = {results, who.count, who.left_out,
                            asked.plan.from.kind == SOURCE_EXHAUSTIVE ? &counts : NULL};
    print_results(&asked, &all);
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
    string_list_free(&asked.specs);
    build_request_free(&asked.build);
    string_list_free(&asked.board_files);
    return status;
}
