#include "measure/method.h"

#include "base/memory.h"
#include "base/quote.h"
#include "base/shareable.h"

#include <malloc.h>
#include <string.h>

static const struct {
    const char *name, *meaning;
} modes[MODE_COUNT] = {
    [MODE_WARM] = {"warm", "the solve call in a running process"},
    [MODE_COLD] = {"cold", "the first solve call in a fresh process"},
    [MODE_PROCESS] = {"process", "the whole command, start-up and reading included"},
};

const char *mode_name(timing_mode mode)
{
    return modes[mode_as_named(mode)].name;
}

const char *mode_meaning(timing_mode mode)
{
    return modes[mode_as_named(mode)].meaning;
}

bool mode_parse(const char *name, timing_mode *mode)
{
    for (timing_mode m = 0; m < MODE_COUNT; m++) {
        if (strcmp(name, modes[m].name) == 0) {
            *mode = m;
            return true;
        }
    }
    return false;
}

void method_note(timing_method *m, char *sentence)
{
    make_shareable(&sentence);
    if (string_list_take_once(&m->notes, sentence))
        progress_note(m->progress, sentence);
}

session *method_session(const method_request *request, const contestant *who)
{
    session *s = session_open(who, request->limits);
    if (request->path)
        session_ask_for_routes(s);
    return s;
}

bool method_admit(timing_method *m, const contestant *who, pivot_error *error)
{
    /* Every board that is made and sent needs large buffers, whose pages would be mapped anew. */
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);

    if (m->request.path && contestant_is_judged(who) && !who->build_error)
        return pivot_fail(error,
                          "--path times the solve that returns the route, and %s gives only the "
                          "number of moves. Only the built-ins and files that export pivot_plugin "
                          "give routes",
                          who->label);
    if (m->request.mode_asked && m->mode == MODE_WARM)
        m->mode = m->request.mode;
    if (!contestant_is_command(who))
        return true;
    if (!mode_times_whole_process(m->mode) && m->request.mode_asked)
        return pivot_fail(error,
                          "%s is a command, which can only be timed as a whole process: leave out "
                          "--mode, or use `pivot bench --mode process`",
                          who->label);
    if (!mode_times_whole_process(m->mode))
        method_note(m, text_format("Timed in process mode, because %s is a command.", who->label));
    m->mode = MODE_PROCESS_PER_BOARD;
    return true;
}

bool method_fall_back(timing_method *m, const contestant *who, const char *reason)
{
    if (m->mode == MODE_WARM && m->request.mode_asked)
        return false;
    method_note(m, text_format("%s, because %s %s.",
                               m->mode == MODE_WARM ? "Timed in cold mode"
                                                    : "Each process solves one board",
                               who->label, reason));
    m->mode = mode_times_whole_process(m->mode) ? MODE_PROCESS_PER_BOARD : MODE_COLD;
    return true;
}

bool method_fall_back_after(timing_method *m, const contestant *who, outcome *failure)
{
    if (method_fall_back(m, who, "fails when called again in one process"))
        return true;
    snprintf(failure->detail, sizeof failure->detail,
             "it fails only when called again in one process, so use --mode cold");
    return false;
}

char *sample_name(const char *label, const char *workload, board_size size)
{
    AUTO_FREE char *name = text_format("%s/%s/%dx%d", label, workload, size.rows, size.cols);
    return quoted(quote_line, name);
}
