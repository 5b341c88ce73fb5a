/* Reads a command's arguments with argp, and suggests the right name for a mistyped option. */
#include "cli/cli.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *name; /* with its dashes */
    bool takes_value;
} long_option;

static long_option *known;
static size_t known_count;

static void add_option(const char *name, bool takes_value)
{
    known = grow(known, known_count, sizeof *known);
    known[known_count++] = (long_option){text_format("--%s", name), takes_value};
}

static void add_options(const struct argp *argp)
{
    for (const struct argp_option *o = argp->options; o && (o->name || o->key || o->doc); o++)
        if (o->name)
            add_option(o->name, o->arg != NULL);
    for (const struct argp_child *child = argp->children; child && child->argp; child++)
        add_options(child->argp);
}

static const char *option_name_at(size_t index)
{
    return index < known_count ? known[index].name : NULL;
}

/* Like getopt, it accepts the start of a name. */
static const long_option *find_option(const char *name)
{
    const long_option *found = NULL;
    for (size_t i = 0; i < known_count; i++)
        if (strcmp(known[i].name, name) == 0 ||
            (!found && !strncmp(known[i].name, name, strlen(name))))
            found = &known[i];
    return found;
}

static void refuse_unknown_options(int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strncmp(argv[i], "--", 2) != 0) {
            i += strcmp(argv[i], "-o") == 0; /* whose value may look like anything */
            continue;
        }
        char *name = text_format("%.*s", (int)strcspn(argv[i], "="), argv[i]);
        const long_option *option = find_option(name);
        if (!option) {
            pivot_error error;
            pivot_fail(&error, "there is no option '%s': see --help", name);
            cli_require(pivot_suggest(&error, name, option_name_at), &error);
        }
        i += option && option->takes_value && !strchr(argv[i], '=');
        free(name);
    }
}

void cli_parse(const struct argp *argp, int argc, char **argv, void *input)
{
    add_option("help", false);
    add_option("usage", false);
    add_options(argp);
    refuse_unknown_options(argc, argv);
    const error_t failure = argp_parse(argp, argc, argv, 0, NULL, input);
    if (failure)
        cli_die("cannot read the arguments: %s", strerror(failure));
}
