#include "commands/replay.h"

#include "base/memory.h"
#include "base/shareable.h"
#include "toolchains/language.h"

#include <stdlib.h>
#include <string.h>

static bool holds_no_secret(const char *value, bool begins_with_program)
{
    AUTO(string_list) words = {0};
    AUTO(string_list) kept = {0};
    bool none = unquote_command(value, &words, NULL);
    for (size_t i = 0; i < words.count; i++)
        none &= shareable_flags(&kept, &(string_list){&words.items[i], 1},
                                i == 0 && begins_with_program ? "@(*([!/])|[~.]/*|/usr/bin/*)"
                                                              : language_c.speed_flags);
    return none;
}

void replay_print_settings(FILE *out, const contestant *who, quoter *quote)
{
    static const char *const names[] = {"PIVOT_ISA", "CC", "CFLAGS", "CXX", "CXXFLAGS"};
    for (size_t i = 0; i < (who->language && contestant_is_machine_code(who) ? COUNT_OF(names) : 1);
         i++) {
        const char *value = getenv(names[i]);
        if (!value || !*value)
            continue;
        fprintf(out, "%s=", names[i]);
        if (quote == quote_shell || holds_no_secret(value, !strstr(names[i], "FLAGS")))
            quote(out, value);
        else
            fprintf(out, "\"${%s:?}\"", names[i]);
        fputc(' ', out);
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

bool replay_can_share_build(const char *command)
{
    AUTO(string_list) words = {0};
    AUTO(string_list) kept = {0};
    return unquote_command(command, &words, NULL) &&
           shareable_flags(&kept, &words, PLAIN_BUILD_WORD);
}

void replay_print_options(FILE *out, const contestant *who, run_limits limits, quoter *quote)
{
    for (size_t i = 0; i < who->build_commands.count; i++) {
        const char *command = who->build_commands.items[i];
        fputs(" --build ", out);
        if (quote == quote_shell || replay_can_share_build(command))
            quote(out, command);
        else
            fprintf(out, "\"${BUILD_%zu:?}\"", i + 1);
    }
    if (limits.seconds != DEFAULT_TIME_LIMIT)
        fprintf(out, " --time-limit %g", limits.seconds);
    if (limits.memory_mib != DEFAULT_MEMORY_LIMIT)
        fprintf(out, " --memory-limit %zu", limits.memory_mib);
}
