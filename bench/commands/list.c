/* pivot list */
#include "base/memory.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/options.h"
#include "document/table.h"

#include <pivot/generator.h>

#include <string.h>

enum { SOLVERS, FAMILIES, WORKLOADS };
static const char *const subjects[] = {"solvers", "families", "workloads", NULL};

static void add_row(string_list *rows, const char *name, const char *summary, bool is_default)
{
    string_list_add(rows, name);
    string_list_take(rows, text_format("%s%s", summary, is_default ? " (the default)" : ""));
}

/* Scripts read the first word of each line, so a summary is never wrapped as in a table. */
static void print_rows(const string_list *rows)
{
    size_t width = 0;
    for (size_t i = 0; i < rows->count; i += 2)
        width = strlen(rows->items[i]) > width ? strlen(rows->items[i]) : width;
    for (size_t i = 0; i < rows->count; i += 2) {
        tone_print(stdout, TONE_STRONG, cli_colour(stdout), rows->items[i]);
        printf("%*s  %s\n", (int)(width - strlen(rows->items[i])), "", rows->items[i + 1]);
    }
}

int command_list(int argc, char **argv)
{
    const option_table options = {
        .usage = "solvers|families|workloads",
        .doc = "List the built-in solvers, the board families or the standard workloads, one per "
               "line, with the name first.\v"
               "Examples:\n"
               "  pivot list solvers\n"
               "  pivot list families | cut -d' ' -f1"};
    AUTO(string_list) words = options_parse(&options, argc, argv);
    if (words.count != 1)
        cli_die("say what to list: solvers, families or workloads");
    const int subject = option_choice("the command", words.items[0], subjects);

    AUTO(string_list) rows = {0};
    const pivot_solver *s;
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    for (size_t i = 0; subject == SOLVERS && (s = pivot_solver_at(i)); i++)
        add_row(&rows, s->name, s->summary, s == pivot_solver_default());
    for (size_t i = 0; subject == FAMILIES && i < pivot_family_count(); i++)
        add_row(&rows, pivot_family_name(pivot_family_at(i)),
                pivot_family_summary(pivot_family_at(i)), false);
    for (size_t i = 0; subject == WORKLOADS && i < pivot_standard_count(); i++)
        add_row(&rows, pivot_workload_name(pivot_standard_at(i), name),
                pivot_family_summary(pivot_standard_at(i).family), false);
    print_rows(&rows);
    return EXIT_FINE;
}
