#include "commands/options.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "commands/cli.h"

#include <argp.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

uint64_t option_integer(const char *option, const char *text, uint64_t least, uint64_t most)
{
    char *end;
    errno = 0;
    const uint64_t value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || value < least || value > most)
        cli_die("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option, least,
                most, text);
    return value;
}

double option_number(const char *option, const char *text, double least, double most)
{
    char *end;
    const double value = strtod(text, &end);
    if (end == text || *end || !(value >= least && value <= most))
        cli_die("%s takes a number from %.10g to %.10g, not '%s'", option, least, most, text);
    return value;
}

double option_percent(const char *option, const char *text, double least, double most)
{
    const size_t length = strlen(text);
    AUTO_FREE char *number =
        text_format("%.*s", (int)length - (length && text[length - 1] == '%'), text);
    return option_number(option, number, least, most) / 100;
}

/* pivot_suggest gives its function no context. */
static const char *const *suggestions;

static const char *suggestion_at(size_t index)
{
    return suggestions[index];
}

static _Noreturn void die_with_suggestion(pivot_error *error, const char *text,
                                          const char *const *names)
{
    suggestions = names;
    pivot_suggest(error, text, suggestion_at);
    cli_die("%s", error->message);
}

/* "a, b or c", for the caller to free. */
static char *join_choices(const char *const *choices)
{
    char *text = text_copy("");
    for (size_t i = 0; choices[i]; i++)
        text_append(&text, choices[i + 1] ? ", " : " or ", choices[i]);
    return text;
}

int option_choice(const char *option, const char *text, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (strcmp(text, choices[i]) == 0)
            return i;
    pivot_error error;
    pivot_fail(&error, "%s takes %s, not '%s'", option, join_choices(choices), text);
    die_with_suggestion(&error, text, choices);
}

void options_add(option_table *t, const cli_option *until_unnamed)
{
    for (const cli_option *o = until_unnamed; o->name; o++) {
        t->items = grow(t->items, t->count, sizeof *t->items);
        t->items[t->count++] = *o;
    }
}

void option_table_free(option_table *t)
{
    free(t->items);
}

static void take_value(const cli_option *o, const char *text)
{
    const bool is_folder = o->value && strcmp(o->value, "DIR") == 0;
    if (o->value && !*text && (is_folder || strcmp(o->value, "FILE") == 0))
        cli_die("%s takes the name of a %s", o->name, is_folder ? "folder" : "file");
    if (o->flag)
        *o->flag = true;
    else if (o->text)
        *o->text = text;
    else if (o->list)
        string_list_add(o->list, text);
    else if (o->integer)
        *o->integer = option_integer(o->name, text, o->least, o->most);
    else if (o->count)
        *o->count = (int)option_integer(o->name, text, o->least, o->most);
    else if (o->number)
        *o->number = option_number(o->name, text, o->low, o->high);
    else if (o->choice)
        *o->choice = option_choice(o->name, text, o->choices);
    else
        o->read(o->place, text);
    if (o->given)
        STRING_LIST_ADD(o->given, o->name, text);
}

/* The table as argp takes it. */
typedef struct {
    const option_table *table;
    struct argp argp;
    struct argp_option *options;
    string_list helps, words;
} parser;

static int key_of(const option_table *t, size_t i)
{
    return t->items[i].letter ? t->items[i].letter : UCHAR_MAX + 1 + (int)i;
}

static error_t take_argument(int key, char *text, struct argp_state *state)
{
    parser *p = state->input;
    size_t i = 0;
    while (i < p->table->count && key_of(p->table, i) != key)
        i++;
    if (i < p->table->count)
        take_value(&p->table->items[i], text);
    else if (key == ARGP_KEY_ARG)
        string_list_add(&p->words, text);
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static parser parser_of(const option_table *t)
{
    parser p = {.table = t, .options = allocate(t->count + 1, sizeof *p.options)};
    for (size_t i = 0; i < t->count; i++) {
        const cli_option *o = &t->items[i];
        char *help = text_copy(o->help);
        AUTO_FREE char *choices = o->choices ? join_choices(o->choices) : NULL;
        if (choices)
            text_replace(&help, OPTION_CHOICES, choices);
        string_list_take(&p.helps, help);
        p.options[i] = (struct argp_option){o->name + 2, key_of(t, i), o->value, 0, help, o->group};
    }
    /* argp leaks memory for a list of no options. */
    p.argp = (struct argp){.options = t->count ? p.options : NULL,
                           .parser = take_argument,
                           .args_doc = t->usage,
                           .doc = t->doc};
    return p;
}

static void parser_free(parser *p)
{
    free(p->options);
    string_list_free(&p->helps);
}

/* Like getopt, it accepts the start of a long name. */
static const cli_option *find_option(const option_table *t, const char *name)
{
    const cli_option *found = NULL;
    for (const cli_option *o = t->items; o < t->items + t->count; o++) {
        if (strcmp(o->name, name) == 0 || (o->letter && name[1] == o->letter && !name[2]))
            return o;
        if (!found && name[1] == '-' && strncmp(o->name, name, strlen(name)) == 0)
            found = o;
    }
    return found;
}

/* argp would not suggest the right name. */
static void refuse_unknown_options(const option_table *t, int argc, char **argv)
{
    AUTO(string_list) names = {0};
    STRING_LIST_ADD(&names, "--help", "--usage");
    for (size_t i = 0; i < t->count; i++)
        string_list_add(&names, t->items[i].name);
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (*argv[i] != '-')
            continue;
        AUTO_FREE char *name = text_format("%.*s", (int)strcspn(argv[i], "="), argv[i]);
        bool is_known = name[1] != '-';
        for (size_t n = 0; n < names.count; n++)
            is_known |= strncmp(names.items[n], name, strlen(name)) == 0;
        if (!is_known) {
            pivot_error error;
            pivot_fail(&error, "there is no option '%s': see --help", name);
            die_with_suggestion(&error, name, (const char *const *)names.items);
        }
        const cli_option *o = find_option(t, name);
        i += o && o->value && !strchr(argv[i], '='); /* a value may look like anything */
    }
}

static _Noreturn void print_choices(const cli_option *o)
{
    for (const char *const *word = o ? o->choices : NULL; word && *word; word++)
        puts(*word);
    _exit(cli_end(EXIT_FINE));
}

string_list options_parse(const option_table *t, int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "--choices") == 0 && *argv[2] == '-')
        print_choices(find_option(t, argv[2]));
    refuse_unknown_options(t, argc, argv);
    AUTO(parser) p = parser_of(t);
    argp_err_exit_status = EXIT_TROUBLE;
    const error_t failure = argp_parse(&p.argp, argc, argv, 0, NULL, &p);
    if (failure)
        cli_die("cannot read the arguments: %s", strerror(failure));
    return p.words;
}

void options_print_help(const option_table *t, const char *program)
{
    AUTO(parser) p = parser_of(t);
    AUTO_FREE char *name = text_copy(program);
    argp_help(&p.argp, stdout, ARGP_HELP_SHORT_USAGE | ARGP_HELP_LONG | ARGP_HELP_DOC, name);
}

void options_add_limits(option_table *t, run_limits *limits)
{
    *limits = (run_limits){.seconds = DEFAULT_TIME_LIMIT, .memory_mib = DEFAULT_MEMORY_LIMIT};
    OPTIONS_ADD(t,
                {"--time-limit", "SECONDS", "The limit on time per board (default 10)",
                 .number = &limits->seconds, .low = 0.001, .high = 86400},
                {"--memory-limit", "MIB", "The limit on resident memory (default 2048)",
                 .integer = &limits->memory_mib, .least = 1, .most = 1 << 24});
}

cli_option option_jobs(int *jobs, const char *help, int group)
{
    return (cli_option){"--jobs", "N",           help,       'j',
                        group,    .count = jobs, .least = 1, .most = PARALLEL_MAX_JOBS};
}

cli_option option_build(string_list *commands, int group)
{
    return (cli_option){"--build", "COMMAND",
                        "Run this first, with no shell, here and in each commit's copy, to make "
                        "the contestant; may be repeated",
                        .group = group, .list = commands};
}

cli_option option_seed(uint64_t *seed, const char *help)
{
    return (cli_option){"--seed", "S", help, .integer = seed, .most = UINT64_MAX};
}

static const char *const *format_names(bool with_svg)
{
    static string_list lists[2];
    string_list *names = &lists[with_svg];
    for (pivot_format format = PIVOT_FORMAT_AUTO + 1; pivot_format_name(format); format++)
        string_list_add_once(names, pivot_format_name(format));
    if (with_svg)
        string_list_add_once(names, "svg");
    return (const char *const *)names->items;
}

static void read_input_format(void *format, const char *text)
{
    pivot_error error;
    if (!pivot_format_parse(text, format, &error))
        cli_die("--input-format: %s", error.message);
}

cli_option option_input_format(pivot_format *format, const char *value, const char *help, int group)
{
    return (cli_option){"--input-format",
                        value,
                        help,
                        .group = group,
                        .read = read_input_format,
                        .place = format,
                        .choices = format_names(false)};
}

static void read_format(void *place, const char *text)
{
    board_format *format = place;
    option_choice("--format", text, format_names(true));
    format->svg = !pivot_format_parse(text, &format->text, NULL);
}

cli_option option_format(board_format *format, const char *value, const char *help, int group)
{
    return (cli_option){"--format",
                        value,
                        help,
                        .group = group,
                        .read = read_format,
                        .place = format,
                        .choices = format_names(true)};
}
