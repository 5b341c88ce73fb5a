#include "measure/memory_meter.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "runner/protocol.h"
#include "session/messages.h"

#include <math.h>
#include <stdlib.h>

/* Tracing allocations, or collecting garbage very often, may slow a solve by this much. */
enum { SLOWDOWN = 30 };

struct memory_meter {
    const contestant *who;
    run_limits limits;
    session *session;
};

memory_meter *memory_meter_open(const method_request *request, const contestant *who)
{
    memory_meter *m = allocate(1, sizeof *m);
    *m = (memory_meter){who, request->limits, method_session(request, who)};
    session_change_launch(
        m->session,
        (launch_changes){.runtime_flags = who->language ? who->language->memory_flags : NULL,
                         .environment = ARGUMENTS(RUNNER_MEMORY "=1")});
    return m;
}

void memory_meter_close(memory_meter *m)
{
    session_close(m->session);

    free(m);
}

static bool read_command(const memory_meter *m, board_view board, double *bytes, pivot_error *error)
{
    AUTO_FREE char *runner = path_of_program("pivot-runner", error);
    AUTO_SCRATCH char *folder = runner ? scratch_folder(error) : NULL;
    if (!folder)
        return false;
    AUTO_FREE char *file = text_format("%s/peak", folder);
    AUTO(string_list) argv = {0};
    STRING_LIST_ADD(&argv, runner, "peak", file);
    string_list_extend(&argv, &m->who->argv);
    process_options options = {.seconds = m->limits.seconds,
                               .resident_bytes = m->limits.memory_mib << 20,
                               .keep_bytes = 1};
    AUTO_FREE char *input = request_boards(board, PIVOT_FORMAT_SPACED, &options.input_size);
    options.input = input;
    AUTO(process_result) ran = {0};
    const bool started =
        process_run(&(process_spec){.argv = argv.items, .stack_bytes = RUNNER_STACK_BYTES},
                    &options, &ran, error);
    AUTO_FREE char *peak = ran.wait_status == 0 ? file_read(file, NULL, NULL) : NULL;
    *bytes = peak ? strtod(peak, NULL) : NAN;

    return started;
}

bool memory_meter_read(memory_meter *m, const board_set *boards, double solve_ns, double *bytes,
                       pivot_error *error)
{
    AUTO_FREE double *each = allocate(boards->count, sizeof *each);
    bool fine = true;
    if (contestant_is_command(m->who)) {
        for (size_t i = 0; fine && i < boards->count; i++)
            fine = read_command(m, (board_view){boards, i, 1}, &each[i], error);
    } else {
        session_set_time_limit(m->session, m->limits.seconds + SLOWDOWN * 1e-9 * solve_ns);
        session_use(m->session, boards);
        fine = session_memory(m->session, 0, boards->count, each, error);
        if (contestant_has_jit(m->who)) /* it cannot fork, so these boards have left traces */
            session_restart(m->session);
    }
    *bytes = 0;
    for (size_t i = 0; i < boards->count && !isnan(*bytes); i++)
        *bytes = each[i] < *bytes ? *bytes : each[i];
    return fine;
}
