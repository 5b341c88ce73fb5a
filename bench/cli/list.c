/* pivot list */
#include "cli/cli.h"

#include "output/table.h"

#include <pivot/generator.h>

enum { SOLVERS, FAMILIES, WORKLOADS };
static const char *const subjects[] = {"solvers", "families", "workloads", NULL};

static void add_row(table *t, const char *name, const char *summary, bool is_default)
{
    table_cell(t, TONE_STRONG, "%s", name);
    table_cell(t, TONE_PLAIN, "%s%s", summary, is_default ? " (the default)" : "");
}

static error_t parse(int key, char *text, struct argp_state *state)
{
    size_t *subject = state->input;
    if (key == ARGP_KEY_NO_ARGS)
        cli_die("say what to list: solvers, families or workloads");
    if (key != ARGP_KEY_ARG || state->arg_num > 0)
        return ARGP_ERR_UNKNOWN;
    *subject = cli_choice("the command", text, subjects);
    return 0;
}

int command_list(int argc, char **argv)
{
    static const struct argp argp = {
        .parser = parse,
        .args_doc = "solvers|families|workloads",
        .doc = "List the built-in solvers, the board families or the standard workloads, one per "
               "line, with the name first.\v"
               "Examples:\n"
               "  pivot list solvers\n"
               "  pivot list families | cut -d' ' -f1"};
    size_t subject = 0;
    cli_parse(&argp, argc, argv, &subject);

    table *t = table_new();
    table_column(t, TABLE_LEFT, "");
    table_column(t, TABLE_LEFT, "");
    const pivot_solver *s;
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    for (size_t i = 0; subject == SOLVERS && (s = pivot_solver_at(i)); i++)
        add_row(t, s->name, s->summary, s == pivot_solver_default());
    for (size_t i = 0; subject == FAMILIES && i < pivot_family_count(); i++)
        add_row(t, pivot_family_name(pivot_family_at(i)), pivot_family_summary(pivot_family_at(i)),
                false);
    for (size_t i = 0; subject == WORKLOADS && i < pivot_standard_count(); i++)
        add_row(t, pivot_workload_name(pivot_standard_at(i), name),
                pivot_family_summary(pivot_standard_at(i).family), false);
    table_print(t, stdout, cli_colour(stdout));
    table_free(t);
    return EXIT_FINE;
}
