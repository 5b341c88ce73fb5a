/* What a run records about the build, the machine and the command. */
#include "base/build_info.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/quote.h"
#include "base/shareable.h"
#include "commands/bench/bench_run.h"
#include "commands/replay.h"
#include "measure/load.h"
#include "toolchains/describe.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

/* AArch64 kernels give no model name. */
static json_t *processor(const char *otherwise)
{
    json_t *name = NULL;
    char line[256];
    FILE *in = fopen("/proc/cpuinfo", "re");
    while (in && !name && fgets(line, sizeof line, in)) {
        line[strcspn(line, "\n")] = '\0';
        const char *value = strstr(line, ": ");
        if (value && strncmp(line, "model name", strlen("model name")) == 0)
            name = quoted_json(value + 2);
    }
    if (in)
        fclose(in);
    return name ? name : quoted_json(otherwise);
}

static json_t *command(const roster *who, const string_list *build_commands, char *const *arguments)
{
    AUTO_FREE char *line = NULL;
    size_t size;
    FILE *out = text_stream(&line, &size);
    replay_print_roster_settings(out, who);
    fputs("pivot bench", out);
    replay_print_builds(out, build_commands, quote_shareable_word);
    for (; arguments && *arguments; arguments++) {
        fputc(' ', out);
        AUTO_FREE char *word = path_portable(*arguments);
        quote_shareable_word(out, word);
    }
    fclose(out);
    return quoted_json(line);
}

static void describe_load(const bench_run *b)
{
    AUTO_FREE char *warning = load_warning(load_share());
    json_object_set_new(b->record.facts, "busy_percent", json_integer(lround(100 * load_share())));
    json_object_set_new(b->record.facts, "warnings", json_pack("[s*]", warning));
}

void bench_describe(bench_run *b, pivot_isa isa, const string_list *build_commands,
                    char *const *arguments)
{
    const bench_request *request = b->request;
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%FT%TZ", gmtime_r(&now, &(struct tm){0}));
    struct utsname system = {0};
    uname(&system);

    json_auto_t *known = b->record.facts;
    json_t *facts = b->record.facts = json_object();
    json_object_set_new(facts, "version", quoted_json(build_info.version));
    json_object_set_new(facts, "commit", quoted_json(build_info.commit));
    json_object_set_new(facts, "compiler", quoted_json(build_info.compiler));
    AUTO_FREE char *flags = built_in_flags();
    json_object_set_new(facts, "flags", quoted_json(flags));
    json_object_set_new(facts, "processor", processor(system.machine));
    json_object_set_new(facts, "cores", json_integer(parallel_cores()));
    json_object_set_new(facts, "system", json_sprintf("%s %s", system.sysname, system.machine));
    json_object_set_new(facts, "vector_path", json_string(pivot_isa_name(isa)));
    json_object_set_new(facts, "date", json_string(date));
    json_object_set_new(facts, "seed",
                        request->cases.seed < UINT64_C(1)
                                                  << 53 /* past that, readers round numbers */
                            ? json_integer((json_int_t)request->cases.seed)
                            : json_sprintf("%" PRIu64, request->cases.seed));
    json_object_set_new(facts, "command", command(b->roster, build_commands, arguments));
    json_object_set_new(facts, "rounds", json_integer((json_int_t)b->rounds));
    json_object_set_new(facts, "time_limit_s", json_real(request->method.limits.seconds));
    json_object_set_new(facts, "memory_limit_mib",
                        json_integer((json_int_t)request->method.limits.memory_mib));
    json_object_update(facts, known);
    describe_load(b);
}
