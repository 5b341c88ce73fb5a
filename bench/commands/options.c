/* The values of options that several commands take. */
#include "commands/cli.h"
#include "session/contestant.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

uint64_t cli_integer(const char *option, const char *text, uint64_t least, uint64_t most)
{
    char *end;
    errno = 0;
    const uint64_t value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || value < least || value > most)
        cli_die("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option, least,
                most, text);
    return value;
}

double cli_number(const char *option, const char *text, double least, double most)
{
    char *end;
    const double value = strtod(text, &end);
    if (end == text || *end || !(value >= least && value <= most))
        cli_die("%s takes a number from %.10g to %.10g, not '%s'", option, least, most, text);
    return value;
}

pivot_format cli_format(const char *option, const char *text)
{
    pivot_format format;
    pivot_error error;
    if (!pivot_format_parse(text, &format, &error))
        cli_die("%s: %s", option, error.message);
    return format;
}

static const char *const *choices;

static const char *choice_at(size_t index)
{
    return choices[index];
}

/* "a, b or c", for the caller to free. */
static char *join_choices(const char *const *names)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    for (size_t i = 0; names && names[i]; i++)
        fprintf(out, "%s%s", i == 0 ? "" : names[i + 1] ? ", " : " or ", names[i]);
    fclose(out);
    return text;
}

size_t cli_choice(const char *option, const char *text, const char *const *names)
{
    for (size_t i = 0; names[i]; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    pivot_error error;
    choices = names;
    pivot_fail(&error, "%s takes %s, not '%s'", option, join_choices(names), text);
    pivot_suggest(&error, text, choice_at);
    cli_die("%s", error.message);
}

static string_list format_names(void)
{
    string_list names = {0};
    for (pivot_format format = PIVOT_FORMAT_AUTO + 1; pivot_format_name(format); format++)
        string_list_add(&names, pivot_format_name(format));
    return names;
}

bool cli_output_format(const char *text, pivot_format *format)
{
    string_list names = format_names();
    string_list_add(&names, "svg");
    cli_choice("--format", text, (const char *const *)names.items);
    string_list_free(&names);
    return !pivot_format_parse(text, format, NULL);
}

char *cli_help_filter(int key, const char *text, void *input)
{
    (void)key, (void)input;
    if (!text || strncmp(text, CLI_FORMATS, strlen(CLI_FORMATS)) != 0)
        return (char *)text;
    string_list names = format_names();
    char *list = join_choices((const char *const *)names.items);
    char *help = text_format("%s%s", list, text + strlen(CLI_FORMATS));
    free(list);
    string_list_free(&names);
    return help;
}

const pivot_solver *cli_solver(const char *text)
{
    const pivot_solver *solver = pivot_solver_find(text);
    pivot_error error;
    pivot_fail(&error, "there is no solver '%s': `pivot list solvers` names them", text);
    cli_require(solver || pivot_suggest(&error, text, solver_name_at), &error);
    return solver;
}

pivot_isa cli_isa(void)
{
    pivot_isa isa;
    pivot_error error;
    if (!pivot_isa_parse(getenv("PIVOT_ISA"), &isa, &error))
        cli_die("PIVOT_ISA: %s", error.message);
    return isa;
}

enum { TIME_LIMIT = 0x1000, MEMORY_LIMIT };

static error_t parse_limit(int key, char *text, struct argp_state *state)
{
    run_limits *limits = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        *limits = (run_limits){.seconds = DEFAULT_TIME_LIMIT, .memory_mib = DEFAULT_MEMORY_LIMIT};
        return 0;
    case TIME_LIMIT:
        limits->seconds = cli_number("--time-limit", text, 0.001, 86400);
        return 0;
    case MEMORY_LIMIT:
        limits->memory_mib = cli_integer("--memory-limit", text, 1, 1 << 24);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option limit_options[] = {
    {"time-limit", TIME_LIMIT, "SECONDS", 0, "The limit on time per board (default 10)", 0},
    {"memory-limit", MEMORY_LIMIT, "MIB", 0, "The limit on resident memory (default 2048)", 0},
    {0}};

const struct argp cli_limits = {.options = limit_options, .parser = parse_limit};
