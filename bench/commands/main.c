/* pivot: finds the command and runs it. */
#include "base/build_info.h"
#include "base/memory.h"
#include "commands/cli.h"
#include "commands/commands.h"

#include <string.h>

typedef struct {
    const char *name;
    char *full_name;
    const char *summary;
    int (*run)(int argc, char **argv);
} command;

#define DESCRIBE(name, summary) {#name, "pivot " #name, summary, command_##name},
static const command commands[] = {COMMANDS(DESCRIBE)};

static void print_usage(FILE *out)
{
    fputs("Usage: pivot COMMAND [OPTION...]\n"
          "Solve, generate, cross-check and time the Moving Blocks puzzle.\n\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-9s%s\n", commands[i].name, commands[i].summary);
    fputs("\n`pivot COMMAND --help` has options and examples; `pivot --version` names the build.\n"
          "Exit codes: 0 success, 1 a contestant failed, 2 bad usage or input,\n"
          "3 the gate could not decide.\n",
          out);
}

static const char *command_name_at(size_t index)
{
    return index < COUNT_OF(commands) ? commands[index].name : NULL;
}

static int run(const char *name, int argc, char **argv)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            argv[0] = commands[i].full_name;
            cli_begin(argv[0]);
            return commands[i].run(argc, argv);
        }
    }
    pivot_error error;
    pivot_fail(&error, "'%s' is not a command: `pivot --help` lists them", name);
    pivot_suggest(&error, name, command_name_at);
    cli_die("%s", error.message);
}

int main(int argc, char **argv)
{
    cli_begin("pivot");
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_TROUBLE;
    }
    const char *name = argv[1];
    if (strcmp(name, "help") == 0 && argc > 2)
        return cli_end(run(argv[2], 2, (char *[]){NULL, "--help", NULL}));
    if (!strcmp(name, "help") || !strcmp(name, "--help") || !strcmp(name, "-h"))
        print_usage(stdout);
    else if (!strcmp(name, "--version") || !strcmp(name, "-V"))
        printf("pivot %s (commit %s, vector path %s)\n", build_info.version, build_info.commit,
               pivot_isa_name(cli_isa()));
    else
        return cli_end(run(name, argc - 1, argv + 1));
    return cli_end(EXIT_FINE);
}
