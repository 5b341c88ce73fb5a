/* Reads a command's arguments with argp, and suggests the right name for a mistyped option. */
#include "base/text.h"
#include "commands/cli.h"

#include <stdlib.h>
#include <string.h>

static string_list known, with_value; /* long options, with their dashes */

static void add_options(const struct argp *argp)
{
    for (const struct argp_option *o = argp->options; o && (o->name || o->key || o->doc); o++) {
        if (o->name)
            string_list_take(&known, text_format("--%s", o->name));
        if (o->name && o->arg)
            string_list_add(&with_value, known.items[known.count - 1]);
    }
    for (const struct argp_child *child = argp->children; child && child->argp; child++)
        add_options(child->argp);
}

static const char *option_name_at(size_t index)
{
    return known.items[index];
}

/* Like getopt, it accepts the start of a name. NULL if there is no such option. */
static const char *find_option(const char *name)
{
    size_t i = 0;
    while (i < known.count && strncmp(known.items[i], name, strlen(name)) != 0)
        i++;
    return string_list_has(&known, name) ? name : known.items[i];
}

static void refuse_unknown_options(int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strncmp(argv[i], "--", 2) != 0) {
            i += strcmp(argv[i], "-o") == 0; /* whose value may look like anything */
            continue;
        }
        char *name = text_format("%.*s", (int)strcspn(argv[i], "="), argv[i]);
        const char *option = find_option(name);
        if (!option) {
            pivot_error error;
            pivot_fail(&error, "there is no option '%s': see --help", name);
            cli_require(pivot_suggest(&error, name, option_name_at), &error);
        }
        i += option && string_list_has(&with_value, option) && !strchr(argv[i], '=');
        free(name);
    }
}

void cli_parse(const struct argp *argp, int argc, char **argv, void *input)
{
    STRING_LIST_ADD(&known, "--help", "--usage");
    add_options(argp);
    refuse_unknown_options(argc, argv);
    const error_t failure = argp_parse(argp, argc, argv, 0, NULL, input);
    if (failure)
        cli_die("cannot read the arguments: %s", strerror(failure));
}
