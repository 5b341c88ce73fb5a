/* pivot gate */
#include "base/files.h"
#include "base/memory.h"
#include "commands/case_options.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/gate/output.h"
#include "document/junit.h"
#include "process/supervisor.h"
#include "toolchains/language.h"

#include <stdlib.h>
#include <string.h>

enum { BASE = 0x100, THRESHOLD, INSTRUCTIONS, SECONDS, JSON, JUNIT, MARKDOWN, MODE };

static const struct argp_option options[] = {
    {"base", BASE, "GIT_REF", 0, "Compare the working tree with this commit", 0},
    {"threshold", THRESHOLD, "PERCENT", 0,
     "Fail if any case is slower by more than this (default 5; with --instructions, 1)", 0},
    {"instructions", INSTRUCTIONS, NULL, 0,
     "Count instructions with callgrind instead of measuring time", 0},
    {"mode", MODE, "MODE", 0,
     "warm: calls in a running process (the default, where both sides allow it); cold: the first "
     "call in a new process, which is the only one that the judge makes",
     0},
    {"seconds", SECONDS, "T", 0,
     "Take samples for at most T seconds (default: 4 per case, at least 60, and more for slow "
     "solutions)",
     0},
    {"json", JSON, NULL, 0, "Print a line of JSON for each case, and no table", 0},
    {"junit", JUNIT, "FILE", 0, "Also write a JUnit XML report", 0},
    {"markdown", MARKDOWN, "FILE", 0,
     "Also write Markdown for a pull request; - prints it in place of the table", 0},
    {0}};

typedef struct {
    case_options cases;
    gate gate;
    bool json;
    const char *junit, *markdown;
} request;

static error_t parse(int key, char *text, struct argp_state *state)
{
    request *asked = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &asked->cases;
        break;
    case BASE:
        asked->gate.base = text;
        break;
    case THRESHOLD:
        if (*text && text[strlen(text) - 1] == '%')
            text[strlen(text) - 1] = '\0';
        asked->gate.threshold = cli_number("--threshold", text, 0, 100000) / 100;
        break;
    case INSTRUCTIONS:
        asked->gate.instructions = true;
        break;
    case MODE:
        asked->cases.request.method.mode_asked = true;
        asked->cases.request.method.mode = cli_mode(text, MODE_COLD);
        break;
    case SECONDS:
        asked->gate.seconds = cli_number("--seconds", text, 0.001, 1e6);
        break;
    case JSON:
        asked->json = true;
        break;
    case JUNIT:
        asked->junit = text;
        break;
    case MARKDOWN:
        asked->markdown = text;
        break;
    default:
        return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static const struct argp argp = {
    .options = options,
    .parser = parse,
    .children = (const struct argp_child[]){{.argp = &cli_gate_cases}, {0}},
    .args_doc = "OLD NEW\n--base GIT_REF [CONTESTANT...]",
    .doc = "Fail if new code is wrong, or slower than old code.\v"
           "With --base and no contestant, it compares the built-in solvers of a pivotbench "
           "checkout. The exit code is 0 if it passes, 1 if it fails, and 3 if it cannot tell.\n\n"
           "Examples:\n"
           "  pivot gate bfs zero-one --workloads open\n"
           "  pivot gate old.cpp new.cpp --threshold 10\n"
           "  pivot gate --base origin/main my.c --instructions"};

static void apply_defaults(request *asked)
{
    if (!asked->gate.base && asked->cases.contestants.count != 2)
        cli_die("name two contestants, OLD and NEW, or compare with a commit by --base GIT_REF");
    if (asked->json && asked->markdown && strcmp(asked->markdown, "-") == 0)
        cli_die("--json and `--markdown -` both want standard output: give the Markdown a file");
    if (asked->gate.threshold < 0)
        asked->gate.threshold = asked->gate.instructions ? 0.01 : 0.05;
    asked->gate.boards = &asked->cases.request.cases;
    asked->gate.quick = asked->cases.request.quick;
    asked->gate.method = asked->cases.request.method;
    snprintf(asked->gate.vector_path, sizeof asked->gate.vector_path, "%s",
             pivot_isa_name(cli_isa()));
}

static void print_results(const request *asked, bool markdown)
{
    const gate *g = &asked->gate;
    cli_progress_clear();
    if (markdown) {
        gate_print_markdown(stdout, g);
    } else if (!asked->json) {
        gate_print(stdout, g, cli_colour(stdout));
    } else {
        json_t *lines = gate_json(g);
        for (size_t i = 0; i < json_array_size(lines); i++)
            cli_print_json(json_incref(json_array_get(lines, i)));
        json_decref(lines);
        for (size_t i = 0; i < g->notes.count; i++)
            cli_note("%s", g->notes.items[i]);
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
    request asked = {.gate = {.threshold = -1, .progress = &cli_progress}};
    cli_parse(&argp, argc, argv, &asked);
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
