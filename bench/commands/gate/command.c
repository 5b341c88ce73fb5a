/* pivot gate */
#include "base/files.h"
#include "base/memory.h"
#include "commands/case_options.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/gate/output.h"
#include "commands/gate/repeat.h"
#include "document/junit.h"
#include "process/supervisor.h"
#include "toolchains/language.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    case_options cases;
    gate gate;
    bool json;
    const char *junit, *markdown;
} request;

static void read_threshold(void *threshold, const char *text)
{
    *(double *)threshold = option_percent("--threshold", text, 0, 100000);
}

static void read_memory_threshold(void *threshold, const char *text)
{
    *(double *)threshold = option_percent("--memory-threshold", text, 0, 100000);
}

static void read_arguments(request *asked, int argc, char **argv)
{
    gate *g = &asked->gate;
    AUTO(option_table)
    options = {
        .usage = "OLD NEW\n--base GIT_REF [CONTESTANT...]",
        .doc =
            "Fail if new code is wrong, or slower than old code.\v"
            "With --base and no contestant, it compares the built-in solvers of a pivotbench "
            "checkout. The exit code is 0 if it passes, 1 if it fails, and 3 if it cannot tell.\n\n"
            "Examples:\n"
            "  pivot gate bfs zero-one --workloads open\n"
            "  pivot gate old.cpp new.cpp --threshold 10\n"
            "  pivot gate --base origin/main my.c --instructions\n"
            "  pivot gate --base main --build make librobot.a"};
    OPTIONS_ADD(
        &options,
        {"--base", "GIT_REF", "Compare the working tree with its merge base with this commit",
         .text = &g->base},
        {"--threshold", "PERCENT",
         "Fail if any case is slower by more than this (default 5; with --instructions, 1)",
         .read = read_threshold, .place = &g->threshold},
        {"--memory-threshold", "PERCENT",
         "Also fail if the memory that a case needs grows by more than this",
         .read = read_memory_threshold, .place = &g->memory_threshold},
        {"--instructions", NULL, "Count instructions with callgrind instead of measuring time",
         .flag = &g->instructions},
        case_option_mode(
            &asked->cases, false,
            "warm: calls in a running process (the default, where both sides allow it); cold: the "
            "first call in a new process, which is the only one that the judge makes"),
        {"--seconds", "T",
         "Take samples for at most T seconds (default: 4 per case, at least 60, and more for slow "
         "solutions)",
         .number = &g->seconds, .low = 0.001, .high = 1e6},
        case_option_any_board(&asked->cases),
        {"--quick", NULL, "Check the answers on fewer boards first, as for a git hook",
         .flag = &g->quick},
        {"--json", NULL, "Print a line of JSON for each case, and no table", .flag = &asked->json},
        {"--junit", "FILE", "Also write a JUnit XML report", .text = &asked->junit},
        {"--markdown", "FILE",
         "Also write Markdown for a pull request; - prints it in place of the table",
         .text = &asked->markdown});
    case_options_add(&options, &asked->cases, SIZES_HELP("100"));
    case_options_parse(&options, &asked->cases, argc, argv);
}

static void apply_defaults(request *asked)
{
    if (!asked->gate.base && asked->cases.contestants.count != 2)
        cli_die("name two contestants, OLD and NEW, or compare with a commit by --base GIT_REF");
    if (asked->json && asked->markdown && strcmp(asked->markdown, "-") == 0)
        cli_die("--json and `--markdown -` both want standard output: give the Markdown a file");
    if (asked->gate.threshold < 0)
        asked->gate.threshold = gate_usual_threshold(&asked->gate);
    asked->gate.build = &asked->cases.build;
    asked->gate.boards = &asked->cases.request.cases;

    asked->gate.any_board = asked->cases.request.any_board;
    asked->gate.method = asked->cases.request.method;
    snprintf(asked->gate.vector_path, sizeof asked->gate.vector_path, "%s",
             pivot_isa_name(cli_isa()));
}

static void print_results(const request *asked, bool markdown)
{
    const gate *g = &asked->gate;
    cli_progress_clear();
    if (!asked->json) {
        document out = cli_document(markdown);
        gate_write(&out, g);
    } else {
        json_auto_t *lines = gate_json(g);
        for (size_t i = 0; i < json_array_size(lines); i++)
            cli_print_json(json_incref(json_array_get(lines, i)));
        for (size_t i = 0; i < g->notes.count; i++)
            cli_note("%s", g->notes.items[i]);
        AUTO_FREE char *command = gate_repeat_command(g, quote_shell);
        if (command)
            cli_note("to repeat the worst case: %s", command);
    }
}

static void append_step_summary(const gate *g)
{
    const char *path = getenv("GITHUB_STEP_SUMMARY");
    if (!path || !*path)
        return;
    FILE *out = fopen(path, "ae");
    if (out)
        gate_print_markdown(out, g);
    if (!out || fflush(out) != 0 || ferror(out) || fclose(out) != 0)
        cli_write_failed(path);
}

static void check_outputs(const request *asked)
{
    cli_check_output(asked->junit, &junit_output, "--junit");
    if (asked->markdown && strcmp(asked->markdown, "-") != 0)
        cli_check_output(asked->markdown, &gate_markdown_output, "--markdown");
    const char *summary = getenv("GITHUB_STEP_SUMMARY"); /* which is added to, and not replaced */
    if (summary && language_of(summary, NULL))
        cli_die("GITHUB_STEP_SUMMARY names %s, which is a source file", summary);
}

int command_gate(int argc, char **argv)
{
    request asked = {.gate = {.threshold = -1,
                              .memory_threshold = -1,
                              .program = program_invocation_name,
                              .progress = &cli_progress}};
    read_arguments(&asked, argc, argv);
    check_outputs(&asked);
    apply_defaults(&asked);
    const bool markdown_shown = asked.markdown && strcmp(asked.markdown, "-") == 0;
    struct {
        const char *path;
        void (*print)(FILE *, const gate *);
        safe_file file;
    } reports[] = {{.path = asked.junit, .print = gate_print_junit},
                   {.path = markdown_shown ? NULL : asked.markdown, .print = gate_print_markdown}};

    pivot_error error;
    cli_require(supervisor_start(&error), &error);
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        cli_require(!reports[i].path || safe_file_open(&reports[i].file, reports[i].path, &error),
                    &error);
    cli_require(gate_run(&asked.gate, &asked.cases.contestants, &error), &error);

    print_results(&asked, markdown_shown);
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        if (reports[i].path) {
            reports[i].print(reports[i].file.stream, &asked.gate);
            cli_require(safe_file_commit(&reports[i].file, &error), &error);
        }
    }
    append_step_summary(&asked.gate);
    const gate_outcome result = gate_outcome_of(&asked.gate);
    gate_free(&asked.gate);
    case_options_free(&asked.cases);
    return result == GATE_PASSED   ? EXIT_FINE
           : result == GATE_FAILED ? EXIT_FINDING
                                   : EXIT_UNDECIDED;
}
