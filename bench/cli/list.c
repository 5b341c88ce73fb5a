/* pivot list */
#include "cli/cli.h"

#include "output/table.h"

#include <pivot/generator.h>

static void list_solvers(table *t)
{
    for (size_t i = 0; i < pivot_solver_count(); i++) {
        const pivot_solver *solver = pivot_solver_at(i);
        table_cell(t, TONE_STRONG, "%s", solver->name);
        table_cell(t, TONE_PLAIN, "%s%s", solver->summary,
                   solver == pivot_solver_default() ? " (the default)" : "");
    }
}

static void list_families(table *t)
{
    for (size_t i = 0; i < pivot_family_count(); i++) {
        table_cell(t, TONE_STRONG, "%s", pivot_family_name(pivot_family_at(i)));
        table_cell(t, TONE_PLAIN, "%s", pivot_family_summary(pivot_family_at(i)));
    }
}

static void list_workloads(table *t)
{
    for (size_t i = 0; i < pivot_standard_count(); i++) {
        char name[PIVOT_WORKLOAD_NAME_SIZE];
        table_cell(t, TONE_STRONG, "%s", pivot_workload_name(pivot_standard_at(i), name));
        table_cell(t, TONE_PLAIN, "%s", pivot_family_summary(pivot_standard_at(i).family));
    }
}

static const char *const subjects[] = {"solvers", "families", "workloads", NULL};
static void (*const fillers[])(table *) = {list_solvers, list_families, list_workloads};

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
    fillers[subject](t);
    table_print(t, stdout, cli_colour(stdout));
    table_free(t);
    return EXIT_FINE;
}
