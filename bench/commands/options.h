/* A command's table of options. Parsing and --help come from it, and so do the man page and the
 * shell's completion, which ask the program. */
#ifndef BENCH_COMMANDS_OPTIONS_H
#define BENCH_COMMANDS_OPTIONS_H

#include "base/text.h"
#include "session/outcome.h"

#include <pivot/text.h>

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* the name of its value in the help; NULL if it takes none */
    const char *help;  /* OPTION_CHOICES at its start stands for the list of `choices` */
    char letter;
    int group; /* the help lists the groups in order */

    /* Where the value goes. Set one of these. */
    bool *flag;
    const char **text;
    string_list *list;
    uint64_t *integer;                           /* from `least` to `most` */
    int *count;                                  /* the same */
    double *number;                              /* from `low` to `high` */
    int *choice;                                 /* its place among the `choices` */
    void (*read)(void *place, const char *text); /* exits if the text is not valid */
    void *place;

    uint64_t least, most;
    double low, high;
    const char *const *choices; /* the words that it takes, until NULL; may be NULL */
    string_list *given;         /* unless NULL, gets the option's name and value */
} cli_option;

#define OPTION_CHOICES "{choices}"

/* All zero but for the two texts is empty. */
typedef struct {
    const char *usage; /* the arguments, with a line for each form */
    const char *doc;   /* what follows a \v is printed after the options */
    cli_option *items;
    size_t count;
} option_table;

void option_table_free(option_table *t);

#define OPTIONS_ADD(table, ...) options_add(table, (const cli_option[]){__VA_ARGS__, {0}})
void options_add(option_table *t, const cli_option *until_unnamed);

/* Reads the options into their places, and returns the other words. Bad usage exits with
 * EXIT_TROUBLE. `COMMAND --choices OPTION` prints that option's choices, for completion. */
string_list options_parse(const option_table *t, int argc, char **argv);

void options_print_help(const option_table *t, const char *program);

/* For a `read`. Each exits, naming `option`, if the text is not valid. */
uint64_t option_integer(const char *option, const char *text, uint64_t least, uint64_t most);
double option_number(const char *option, const char *text, double least, double most);
double option_percent(const char *option, const char *text, double least,
                      double most); /* 5 or 5% is 0.05 */
int option_choice(const char *option, const char *text, const char *const *choices);

/* The options that several commands have. The first also sets the default limits. */
void options_add_limits(option_table *t, run_limits *limits);
cli_option option_jobs(int *jobs, const char *help, int group);
cli_option option_build(string_list *commands, int group);
cli_option option_seed(uint64_t *seed, const char *help);
cli_option option_input_format(pivot_format *format, const char *value, const char *help,
                               int group);

/* A format in which to write boards. */
typedef struct {
    pivot_format text;
    bool svg; /* in its place */
} board_format;

cli_option option_format(board_format *format, const char *value, const char *help, int group);

#endif
