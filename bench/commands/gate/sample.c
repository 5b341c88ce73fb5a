/* One sample of a case. It has a part for each shift of the layout; in each, both sides run in new
 * processes and take short turns on the same boards. */
#include "base/clock.h"
#include "base/rng.h"
#include "commands/gate/gate.h"
#include "measure/layout.h"

#include <math.h>

/* In nanoseconds, of one side. A machine's speed drifts within milliseconds, so turns are short. */
static const double TURN = 0.5e6, SAMPLE = 30e6, ONE_CALL_SAMPLE = 80e6;
static const double LONGEST_SAMPLE_OF_A_FILE = 5e9;

/* A sample has at least this many boards, unless they take longer than SLOW_SAMPLE. */
enum { LEAST_BOARDS = 10 };
static const double SLOW_SAMPLE = 3e9;

typedef struct {
    size_t parts;
    size_t boards; /* in each part */
    size_t pool;   /* the boards that the parts take theirs from, in rotation */
} sample_size;

typedef struct {
    gate *g;
    gate_case *c;
    const case_boards *boards;
    double deadline;
    rng random;
    bool stopped, failed;
    double ns[SIDES]; /* in this part */
} sampling;

static sample_size size_of(const gate_case *c)
{
    const contestant *const *sides = c->pair->sides;
    const bool linked = sides[OLD]->link.count || sides[NEW]->link.count;
    const bool jit = contestant_has_jit(sides[OLD]) || contestant_has_jit(sides[NEW]);
    const double each = c->estimate.wall_ns;
    const double sample = c->pair->method.one_call   ? ONE_CALL_SAMPLE
                          : case_is_from_file(c->at) ? LONGEST_SAMPLE_OF_A_FILE
                                                     : SAMPLE;
    const double wanted = fmax(sample / each, fmin(LEAST_BOARDS, SLOW_SAMPLE / each));
    sample_size size = {.parts = linked && !jit ? LAYOUT_SHIFTS : 1,
                        .pool = c->decision.boards_needed};
    size.boards = stats_count(ceil(wanted / (double)size.parts), size.pool);
    if (!case_is_from_file(c->at) && size.parts * size.boards < size.pool)
        size.pool = size.parts * size.boards;
    return size;
}

size_t gate_sample_boards(const gate_case *c)
{
    return size_of(c).pool;
}

static void take_status(sampling *s, int side, sample_status status)
{
    s->failed |= !gate_take_status(s->g, s->c, side, s->boards, status);
    s->stopped |= status != SAMPLE_OK || clock_seconds() > s->deadline;
}

/* Times both sides on `count` boards of the pool from `first` on, in rotation, and sets their time
 * per board. Turns go in twos, ABBA or BAAB at random, which cancels a steady drift. */
static void take_part(sampling *s, size_t first, sample_size size)
{
    sampler *const *samplers = s->c->pair->samplers;
    const double each = s->c->estimate.wall_ns;
    const size_t passes =
        stats_count(SAMPLE / (each * (double)(size.parts * size.boards)), 1000000);
    const size_t slice = stats_count(TURN / each, size.boards);
    const size_t repeats = stats_count(TURN / (each * (double)slice), passes);
    int leader = rng_below(&s->random, SIDES);
    for (int i = 0; i < SIDES && !s->stopped; i++) {
        sampler_use(samplers[leader ^ i], &s->boards->set, s->boards->warm_up_count, false);
        take_status(s, leader ^ i, sampler_warm_up(samplers[leader ^ i]));
    }
    /* Each pass goes over the same boards, which a side that remembers them must not get. */
    const bool once = sampler_remembers(samplers[OLD]) || sampler_remembers(samplers[NEW]);
    const size_t total = size.boards * (once ? 1 : passes / repeats);
    s->ns[OLD] = s->ns[NEW] = 0;
    for (size_t done = 0, turn = 0, count; done < total && !s->stopped; done += count, turn++) {
        const size_t at = (first + done % size.boards) % size.pool;
        count = stats_count(
            fmin((double)(size.pool - at), (double)(size.boards - done % size.boards)), slice);
        leader = turn % 2 ? !leader : rng_below(&s->random, SIDES);
        for (int i = 0; i < SIDES && !s->stopped; i++) {
            const size_t times = once ? 1 : repeats;
            double ns;
            take_status(s, leader ^ i,
                        sampler_time(samplers[leader ^ i], s->boards->warm_up_count + at, count,
                                     count * times, &ns));
            s->ns[leader ^ i] += fmax(ns, 1) / (double)(total * times);
        }
    }
}

bool gate_sample(gate *g, gate_case *c, const case_boards *boards, double deadline)
{
    sampling s = {.g = g, .c = c, .boards = boards, .deadline = deadline, .random = rng_unseeded()};
    const sample_size size = size_of(c);
    decision *d = &c->decision;
    double ns[SIDES][LAYOUT_SHIFTS];
    for (size_t part = 0; part < size.parts && !s.stopped; part++) {
        for (int side = 0; side < SIDES; side++)
            if (!contestant_has_jit(c->pair->sides[side]))
                sampler_renew(c->pair->samplers[side], (int)part);
        take_part(&s, (case_is_from_file(c->at) ? d->boards : 0) + part * size.boards, size);
        for (int side = 0; side < SIDES; side++) {
            sampler_end_case(c->pair->samplers[side]);
            ns[side][part] = s.ns[side];
        }
    }
    if (s.stopped)
        return !s.failed;
    const size_t timed = size.parts * size.boards;
    decision_add(d, ns[OLD], ns[NEW], size.parts, timed < size.pool ? timed : size.pool);
    if (d->parts > 0) {
        c->cost[OLD] = stats_mean(d->old_ns, d->parts);
        c->cost[NEW] = stats_mean(d->new_ns, d->parts);
    }
    return true;
}
