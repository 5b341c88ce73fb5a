/* The memory figures. They are taken after the last timing, on all cores. */
#include "base/memory.h"
#include "base/parallel.h"
#include "base/stats.h"
#include "commands/bench/bench_run.h"
#include "measure/board_times.h"
#include "measure/memory_meter.h"
#include "run/record.h"

#include <math.h>
#include <stdlib.h>

/* A figure takes as many boards as fit in this many nanoseconds of ordinary solving. Measuring
 * slows a language with a runtime several times over. A user's boards may differ far more. */
static const double MACHINE_CODE_BUDGET = 20e6, RUNTIME_BUDGET = 4e6;
enum { MOST_BOARDS = 4, FILE_MULTIPLE = 8 };

typedef struct {
    bench_run *b;
    size_t shares; /* into which each contestant's cases are divided */
    pivot_error *errors;
} measuring;

/* The slowest board, and others from the first round or from all over the file. */
static bool pick_boards(const bench_run *b, size_t c, size_t who, size_t most, case_boards *boards,
                        pivot_error *error)
{
    const board_case *at = &b->cases.items[c];
    const board_spread spread = board_times_spread(bench_times(b, c, who));
    AUTO_FREE uint64_t *indexes = allocate(most, sizeof *indexes);
    size_t count = 0;
    if (spread.max_ns > 0)
        indexes[count++] = spread.slowest;
    const size_t timed = case_is_from_file(at) ? at->boards.count : bench_plan(b, c, who)->boards;
    const size_t others = most - count < timed ? most - count : timed;
    for (size_t i = 0; i < others; i++)
        indexes[count++] = case_index_of(at, 1, i * timed / others);
    return case_boards_pick(boards, at, indexes, count, false, error);
}

static bool measure_figure(const bench_run *b, memory_meter *meter, size_t c, size_t who,
                           pivot_error *error)
{
    figure *f = bench_figure(b, c, who);
    const size_t multiple = b->record.from_file ? FILE_MULTIPLE : 1;
    const double budget =
        contestant_is_machine_code(&b->roster->items[who]) ? MACHINE_CODE_BUDGET : RUNTIME_BUDGET;
    const size_t most =
        stats_count((double)multiple * budget / f->ns.middle, multiple * MOST_BOARDS);
    AUTO(case_boards) boards = {0};
    double bytes;
    if (!pick_boards(b, c, who, most, &boards, error) ||
        !memory_meter_read(meter, &boards.set, f->ns.middle, &bytes, error))
        return false;
    f->has_memory = !isnan(bytes);
    f->memory_bytes = f->has_memory ? (size_t)bytes : 0;
    return true;
}

static bool measure_share(void *context, uint64_t task, int worker)
{
    const measuring *m = context;
    const bench_run *b = m->b;
    const size_t who = task / m->shares;
    memory_meter *meter = memory_meter_open(&b->method.request, &b->roster->items[who]);
    pivot_error error;
    bool fine = true;
    for (size_t c = task % m->shares; fine && c < b->cases.count; c += m->shares)
        fine = !figure_is_ok(bench_figure(b, c, who)) || measure_figure(b, meter, c, who, &error);
    memory_meter_close(meter);
    if (!fine)
        m->errors[worker] = error;
    return fine;
}

bool bench_measure_memory(bench_run *b)
{
    progress_step(b->method.progress, 1, "measuring memory");
    const int jobs = parallel_cores();
    measuring m = {.b = b,
                   .shares = stats_count((double)jobs / (double)b->roster->count, b->cases.count),
                   .errors = allocate((size_t)jobs, sizeof *m.errors)};
    parallel_run(&(parallel_job){.work = measure_share, .context = &m}, m.shares * b->roster->count,
                 jobs);
    bool fine = true;
    for (int i = 0; fine && i < jobs; i++)
        fine = !*m.errors[i].message || pivot_fail(b->error, "%s", m.errors[i].message);
    free(m.errors);
    for (size_t who = 0; fine && who < b->roster->count; who++) {
        const contestant *it = &b->roster->items[who];
        if (contestant_is_command(it))
            method_note(&b->method, text_copy("The memory of a cmd: is that of its whole process, "
                                              "with its runtime and its board."));
        for (size_t c = 0; contestant_has_jit(it) && c < b->cases.count; c++)
            if (figure_is_ok(bench_figure(b, c, who)) && !bench_figure(b, c, who)->has_memory)
                method_note(
                    &b->method,
                    text_format("The memory of %s is not known. It cannot be measured with threads "
                                "or direct buffers in Java, or before Node.js 18.15.",
                                it->label));
    }
    return fine;
}
