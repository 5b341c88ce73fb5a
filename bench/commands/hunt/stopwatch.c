#include "commands/hunt/stopwatch.h"

#include "base/memory.h"
#include "commands/hunt/boards.h"
#include "measure/layout.h"
#include "measure/load.h"
#include "measure/sampler.h"

#include <math.h>
#include <stdlib.h>

enum { DECOY_CELLS = 50000, LEAST_DECOYS = 8, MOST_DECOYS = 400, DECOY_SIDE = 100 };

/* The decoys are solved for this long before each timing. */
static const double FORGETTING_NS = 0.5e6;

struct stopwatch {
    timing_method method;
    const contestant *contestants[2];
    sampler *samplers[2];
    int count, first_up;
    watch_state state;
    candidate_list decoys;
    board_set set; /* the decoys, then the loaded boards; it borrows them all */
    slowest_result *result;
};

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

/* Of all families, so that they pass through whichever code the timed board does. */
static candidate_list make_decoys(const hunt_plan *plan)
{
    hunt_plan other = {.size = {clamp(plan->size.rows, JUDGE_MIN_SIDE, DECOY_SIDE),
                                clamp(plan->size.cols, JUDGE_MIN_SIDE, DECOY_SIDE)},
                       .seed = ~plan->seed,
                       .jobs = plan->jobs};
    const int wanted =
        clamp(DECOY_CELLS / (other.size.rows * other.size.cols), LEAST_DECOYS, MOST_DECOYS);
    return starts_make(&other, wanted / LEAST_DECOYS, false, INFINITY);
}

stopwatch *stopwatch_open(const hunt_plan *plan, const hunt_target *target, slowest_result *result,
                          pivot_error *error)
{
    stopwatch *w = allocate(1, sizeof *w);
    *w = (stopwatch){.method = {.request.limits = target->limits,
                                .progress = plan->progress,
                                .layouts = layouts_open(error)},
                     .contestants = {target->subject, target->rival},
                     .count = target->rival ? 2 : 1,
                     .result = result};
    w->state = w->method.layouts ? WATCH_FINE : WATCH_BROKEN;
    for (int i = 0; i < w->count; i++) {
        method_admit(&w->method, w->contestants[i], error); /* no mode was asked for */
        w->samplers[i] = sampler_open(&w->method, w->contestants[i], error);
    }
    if (w->method.mode == MODE_WARM)
        w->decoys = make_decoys(plan);
    load_probe();
    return w;
}

static void empty_set(stopwatch *w)
{
    w->set.count = 0; /* the boards are not its own */
    board_set_free(&w->set);
}

void stopwatch_close(stopwatch *w)
{
    w->result->mode = mode_name(w->method.mode);
    for (int i = 0; i < w->count; i++)
        sampler_close(w->samplers[i]);
    empty_set(w);
    candidate_list_free(&w->decoys);
    layouts_close(w->method.layouts);
    string_list_free(&w->method.notes);
    free(w);
}

void stopwatch_load(stopwatch *w, const candidate *boards, size_t count)
{
    empty_set(w);
    for (size_t i = 0; i < w->decoys.count + count; i++) {
        const candidate *one =
            i < w->decoys.count ? &w->decoys.items[i] : &boards[i - w->decoys.count];
        board_set_add_solved(&w->set, one->board, one->answer);
    }
    for (int i = 0; i < w->count; i++)
        sampler_use(w->samplers[i], &w->set, w->decoys.count, true);
}

static bool time_one(stopwatch *w, int i, size_t board, double *ns)
{
    sample_status status = sampler_warm_up(w->samplers[i], FORGETTING_NS);
    status = status ? status : sampler_time(w->samplers[i], w->decoys.count + board, 1, 1, ns);
    if (status == SAMPLE_FAULT) {
        w->result->failed = w->contestants[i];
        fault_set(&w->result->fault, &sampler_fault(w->samplers[i])->outcome, &w->set);
    }
    *ns = fmax(*ns, 1);
    w->state = status == SAMPLE_OK           ? WATCH_FINE
               : status == SAMPLE_START_OVER ? WATCH_WENT_COLD
               : status == SAMPLE_FAULT      ? WATCH_FAULT
                                             : WATCH_BROKEN;
    return w->state == WATCH_FINE;
}

bool stopwatch_read(stopwatch *w, size_t board, reading *out)
{
    double ns[2] = {0};
    w->first_up = !w->first_up;
    for (int turn = 0; turn < w->count; turn++) {
        const int i = (w->first_up + turn) % w->count;
        if (w->state != WATCH_FINE || !time_one(w, i, board, &ns[i]))
            return false;
    }
    *out =
        (reading){.ns = ns[0], .rival_ns = ns[1], .score = w->count == 2 ? ns[0] / ns[1] : ns[0]};
    return true;
}

watch_state stopwatch_state(const stopwatch *w)
{
    return w->state;
}

bool stopwatch_resume(stopwatch *w)
{
    if (w->state != WATCH_WENT_COLD)
        return false;
    w->state = WATCH_FINE;
    return true;
}

void stopwatch_renew(stopwatch *w)
{
    if (w->method.layouts)
        layouts_shuffle(w->method.layouts, 1);
    for (int i = 0; i < w->count; i++)
        sampler_renew(w->samplers[i], 0);
    load_probe();
}
