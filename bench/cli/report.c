/* pivot report */
#include "cli/cli.h"

#include "report/folder.h"
#include "report/plots.h"
#include "report/sheets.h"
#include "support/janitor.h"

#include <stdlib.h>

typedef struct {
    const char *from, *out;
} report_options;

enum { OUT = 0x100 };

static error_t parse(int key, char *text, struct argp_state *state)
{
    report_options *chosen = state->input;
    if (key == ARGP_KEY_NO_ARGS)
        cli_die("name the folder that pivot bench wrote");
    if (key != OUT && key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    if (!*text)
        cli_die("the name of a folder cannot be empty");
    if (key == ARGP_KEY_ARG && chosen->from)
        cli_die("give one run at a time");
    *(key == OUT ? &chosen->out : &chosen->from) = text;
    return 0;
}

int command_report(int argc, char **argv)
{
    static const struct argp_option options[] = {
        {"out", OUT, "DIR", 0, "Write a copy of the run here, and leave the original alone", 0},
        {0}};
    static const struct argp argp = {
        .options = options,
        .parser = parse,
        .args_doc = "DIR",
        .doc = "Print the ranking of a stored run, and redraw its plots and page.\v"
               "Example:\n"
               "  pivot report my-run --out my-copy"};
    report_options chosen = {0};
    cli_parse(&argp, argc, argv, &chosen);

    pivot_error error;
    run_record run;
    const char *out = chosen.out ? chosen.out : chosen.from;
    cli_require(janitor_start(&error) && run_folder_read(chosen.from, &run, &error) &&
                    plots_possible(&error) && run_folder_check(out, &run, &error),
                &error);
    char *folder = run_folder_write(out, &run, false, &error);
    cli_require(folder != NULL, &error);
    sheets_print(&run, stdout, cli_colour(stdout));
    fflush(stdout);
    cli_note("the figures and plots are in %s; open %s/index.html", folder, folder);
    free(folder);
    record_free(&run);
    return EXIT_FINE;
}
