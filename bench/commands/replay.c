#include "commands/replay.h"

#include "base/memory.h"
#include "base/shareable.h"
#include "toolchains/language.h"

#include <stdlib.h>
#include <string.h>

static const char *const native_settings[] = {"CC", "CFLAGS", "CXX", "CXXFLAGS", NULL};

static bool holds_no_secret(const char *name, const char *value, const language *in)
{
    const bool begins_with_program =
        text_is_among(name, " CC CXX PIVOT_ISA " HASH_SEED_VARIABLE " ");
    const char *flags = in->speed_flags ? in->speed_flags : "";
    AUTO(string_list) words = {0};
    AUTO(string_list) kept = {0};
    bool none = unquote_command(value, &words, NULL);
    for (size_t i = 0; i < words.count; i++)
        none &=
            shareable_flags(&kept, &(string_list){&words.items[i], 1},
                            i == 0 && begins_with_program ? "@(*([!/])|[~.]/*|/usr/bin/*)" : flags);
    return none;
}

static void print_setting(FILE *out, const char *name, const language *in, quoter *quote)
{
    const char *value = getenv(name);
    if (!value || !*value)
        return;
    fprintf(out, "%s=", name);
    if (quote == quote_shell || holds_no_secret(name, value, in))
        quote(out, value);
    else
        fprintf(out, "\"${%s:?}\"", name);
    fputc(' ', out);
}

static bool is_native(const contestant *who)
{
    return who->language && contestant_is_machine_code(who);
}

void replay_print_settings(FILE *out, const contestant *who, quoter *quote)
{
    print_setting(out, "PIVOT_ISA", &language_c, quote);
    for (const char *const *name = native_settings; is_native(who) && *name; name++)
        print_setting(out, *name, &language_c, quote);
}

void replay_print_roster_settings(FILE *out, const roster *who)
{
    print_setting(out, "PIVOT_ISA", &language_c, quote_shareable_word);
    AUTO(string_list) printed = {0};
    for (const contestant *c = who->items; c < who->items + who->count; c++) {
        const char *const *names = is_native(c)  ? native_settings
                                   : c->language ? c->language->runtime->settings
                                                 : NULL;
        for (const char *const *name = names; name && *name; name++)
            if (string_list_add_once(&printed, *name))
                print_setting(out, *name, is_native(c) ? &language_c : c->language,
                              quote_shareable_word);
    }
}

void replay_print_contestant(FILE *out, const contestant *who, quoter *quote)
{
    fputs(*who->spec == '-' ? " ./" : " ", out);
    quote(out, who->spec);
}

/* A word that gives no value, or a value of a kind that builds are usually given. */
#define PLAIN_BUILD_WORD                                                                          \
    "@(!(*[=:]*|*token*|*password*|*secret*)|*@(FLAGS|OPT)*=!(*-D*|*[:/]*)|"                      \
    "+([!=])=@([0-9]|[0-9][0-9]|ON|OFF|true|false|[Rr]elease|[Dd]ebug|RelWithDebInfo|MinSizeRel|" \
    "debugoptimized|static|shared|@(cc|c++|gcc|g++|clang|clang++)?(-+([0-9]))))"

static bool can_share_build(const char *command)
{
    AUTO(string_list) words = {0};
    AUTO(string_list) kept = {0};
    return unquote_command(command, &words, NULL) &&
           shareable_flags(&kept, &words, PLAIN_BUILD_WORD);
}

void replay_print_builds(FILE *out, const string_list *commands, quoter *quote)
{
    for (size_t i = 0; i < commands->count; i++) {
        fputs(" --build ", out);
        if (quote == quote_shell || can_share_build(commands->items[i]))
            quote(out, commands->items[i]);
        else
            fprintf(out, "\"${BUILD_%zu:?}\"", i + 1);
    }
}

void replay_print_options(FILE *out, const contestant *who, run_limits limits, quoter *quote)
{
    replay_print_builds(out, &who->build_commands, quote);
    if (limits.seconds != DEFAULT_TIME_LIMIT)
        fprintf(out, " --time-limit %g", limits.seconds);
    if (limits.memory_mib != DEFAULT_MEMORY_LIMIT)
        fprintf(out, " --memory-limit %zu", limits.memory_mib);
}
