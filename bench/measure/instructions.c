/* Callgrind writes a file when the runner enters its timed function, and another when it leaves.
 * The second holds what all threads did meanwhile. */
#include "measure/instructions.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "session/blame.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VALGRIND_SLOWDOWN = 100, VALGRIND_MIB = 1024 };

/* Every request first goes to a plain process. That finds a fault, or a hang, at full speed. */
struct counter {
    const timing_method *method;
    const contestant *who;

    session *plain, *counted;
    char *folder;
    const counter_listener *listener;
    bool warming_up;
};

counter *counter_open(const timing_method *method, const contestant *who, bool simulates_caches,
                      const counter_listener *listener, pivot_error *error)
{
    char *folder = scratch_folder(error);
    if (!folder)
        return NULL;
    counter *n = allocate(1, sizeof *n);
    *n = (counter){.method = method, .who = who, .folder = folder, .listener = listener};

    AUTO_FREE char *place = text_copy(folder);
    text_replace(&place, "%", "%%");
    const char *timed =
        who->kind == CONTESTANT_SOLUTION ? "pivot_timed_calls" : "pivot_timed_solves";
    AUTO(string_list) argv = {0};
    STRING_LIST_ADD(&argv, "valgrind", "--tool=callgrind", "--command-line-only=yes", "--quiet",
                    "--vgdb=no", "--main-stacksize=268435456");
    if (simulates_caches) /* they are fixed, so that two machines give the same counts */
        STRING_LIST_ADD(&argv, "--cache-sim=yes", "--I1=32768,8,64", "--D1=32768,8,64",
                        "--LL=8388608,16,64");
    string_list_add_all(&argv, listener ? listener->options : ARGUMENTS("--collect-systime=yes"));
    string_list_take(&argv, text_format("--dump-before=%s", timed));
    string_list_take(&argv, text_format("--dump-after=%s", timed));
    string_list_take(&argv, text_format("--callgrind-out-file=%s/count.%%p", place));
    string_list_take(&argv, text_format("--log-file=%s/log.%%p", place)); /* one per process */

    method_request slower = method->request;
    slower.limits.seconds *= VALGRIND_SLOWDOWN;
    slower.limits.memory_mib += VALGRIND_MIB;
    n->plain = method_session(&method->request, who);
    n->counted = method_session(&slower, who);
    session_change_launch(n->counted, (launch_changes){.wrapper = (const char *const *)argv.items});
    return n;
}

void counter_close(counter *n)
{
    if (!n)
        return;
    session_close(n->plain);
    session_close(n->counted);

    free(n->folder);
    free(n);
}

/* One line names the events, and another has their counts, without the zeros at its end. */
static void add_summary(const char *events, const char *summary, board_counts *sum)
{
    AUTO_FREE char *line = text_line(events, 1);
    AUTO_FREE char *numbers = text_line(summary, 1);
    AUTO(string_list) names = string_list_split(line, ' ');
    char *rest = numbers;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const double count = strtod(rest, &rest);
        sum->instructions += text_is_among(name, " Ir ") ? count : 0;
        sum->system_calls += text_is_among(name, " sysCount ") ? count : 0;
        sum->l1_misses += text_is_among(name, " I1mr D1mr D1mw ") ? count : 0;
        sum->last_level_misses += text_is_among(name, " ILmr DLmr DLmw ") ? count : 0;
    }
}

/* False if the file was cut short. */
static bool add_file(const counter *n, const char *path, board_counts *sum)
{
    AUTO_FREE char *text = file_read(path, NULL, NULL);
    const char *events = text && strstr(text, "\ntotals:") ? strstr(text, "\nevents: ") : NULL;
    const char *summary = events ? strstr(text, "\nsummary: ") : NULL;
    if (summary && !n->warming_up && strstr(text, "\ndesc: Trigger: --dump-after=")) {
        add_summary(strchr(events, ' ') + 1, strchr(summary, ' ') + 1, sum);
        if (n->listener)
            n->listener->take_file(n->listener->context, text);
    }
    return summary != NULL;
}

/* Adds up the files that the latest request left, and removes them. */
static count_status collect(const counter *n, board_counts *sum, pivot_error *error)
{
    int processes = 0;
    bool complete = true;
    DIR *entries = opendir(n->folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        AUTO_FREE char *path = text_format("%s/%s", n->folder, entry->d_name);
        const bool is_log = strncmp(entry->d_name, "log.", 4) == 0;
        processes += is_log;
        if (strchr(entry->d_name, '.') != strrchr(entry->d_name, '.') && *entry->d_name == 'c')
            complete &= add_file(n, path, sum); /* count.PROCESS.NUMBER */
        if (!is_log || mode_is_one_call(n->method->mode))
            unlink(path);
    }
    if (entries)
        closedir(entries);
    if (processes > 1)
        return COUNT_STARTS_PROCESSES;
    return complete || scratch_fail("callgrind could not write all of its counts", error)
               ? COUNT_OK
               : COUNT_ERROR;
}

static count_status solve(const counter *n, session *s, board_view boards, outcome *result,
                          pivot_error *error)
{
    static const count_status statuses[] = {[CALLS_OK] = COUNT_OK,
                                            [CALLS_FAULT] = COUNT_FAULT,
                                            [CALLS_NOT_REPEATABLE] = COUNT_NOT_REPEATABLE,
                                            [CALLS_ERROR] = COUNT_ERROR};
    if (!mode_is_one_call(n->method->mode))
        return statuses[calls_in_one_process(s, n->who, boards, 1, result, error)];
    if (!session_cold(s, boards.first, result, error))
        return COUNT_ERROR;
    return result->verdict == VERDICT_OK ? COUNT_OK : COUNT_FAULT;
}

static count_status count_request(counter *n, board_view boards, board_counts *sum, outcome *result,
                                  pivot_error *error)
{
    count_status status = solve(n, n->plain, boards, result, error);
    if (status != COUNT_OK)
        return status;
    status = solve(n, n->counted, boards, result, error);
    if (status != COUNT_FAULT || result->verdict == VERDICT_WRONG)
        return status == COUNT_OK ? collect(n, sum, error) : status;
    pivot_fail(error,
               "%s does not run under valgrind, which has no AVX-512 and so cannot run "
               "-march=native code on some processors: %s",
               n->who->label, result->detail);
    return COUNT_ERROR;
}

count_status counter_count(counter *n, const board_set *set, size_t first, board_counts *counts,
                           fault *found, pivot_error *error)
{
    session_use(n->plain, set);
    session_use(n->counted, set);
    outcome result = {0};
    board_counts sum = {0};
    const size_t boards = set->count - first, step = mode_is_one_call(n->method->mode) ? 1 : boards;

    /* The first call in a process binds symbols and grows the heap. */
    n->warming_up = true;
    count_status status = mode_is_one_call(n->method->mode)
                              ? COUNT_OK
                              : count_request(n, (board_view){set, 0, 1}, &sum, &result, error);
    n->warming_up = false;
    for (size_t at = first; at < set->count && status == COUNT_OK; at += step)
        status = count_request(n, (board_view){set, at, step}, &sum, &result, error);
    if (status == COUNT_FAULT || status == COUNT_NOT_REPEATABLE)
        fault_set(found, &result, set);
    if (status == COUNT_OK && sum.instructions == 0) {
        pivot_fail(error, "callgrind counted nothing for %s: its runner must keep its symbols",
                   n->who->label);
        return COUNT_ERROR;
    }
    *counts =
        (board_counts){sum.instructions / (double)boards, sum.system_calls / (double)boards,
                       sum.l1_misses / (double)boards, sum.last_level_misses / (double)boards};
    return status;
}

bool counter_vector_path(char *name, size_t size, pivot_error *error)
{
    AUTO_FREE char *runner = path_of_program("pivot-runner", error);
    char *argv[] = {"valgrind", "--tool=none", "--command-line-only=yes",
                    "--quiet",  "--vgdb=no",   runner,
                    "path",     NULL};
    AUTO_FREE char *output = runner ? process_output(&(process_spec){.argv = argv}, error) : NULL;
    const bool found = output != NULL;
    if (found)
        snprintf(name, size, "%.*s", (int)strcspn(output, "\n"), output);
    return found || pivot_fail(error, "cannot count instructions: %s", error->message);
}
