/* The gate by time. Each round has new boards and new layouts, and takes one sample of each open
 * case, so that a case's samples are spread over the whole run. */
#include "base/clock.h"
#include "base/rng.h"
#include "commands/gate/gate.h"
#include "measure/layout.h"
#include "measure/load.h"

#include <math.h>
#include <sched.h>

static const double LEAST_SECONDS = 60, SECONDS_PER_CASE = 4, MOST_EXTRA_SECONDS_PER_CASE = 30;

/* A fast solver goes over them several times, so they must be too many for a branch predictor to
 * learn. A process for each board makes so many too costly. */
static size_t boards_to_cover(const gate_case *c)
{
    if (case_is_from_file(c->at))
        return c->at->boards.count;
    const size_t least = case_boards_needed(c->at->size) / 4;
    const size_t many = (size_t)(62500 / (c->at->size.rows * c->at->size.cols));
    const size_t count = many > least ? many : least,
                 most = mode_is_one_call(c->pair->method.mode) ? 64 : 2048;
    return count < most ? count : most;
}

static void start_case(const gate *g, gate_case *c)
{
    decision_free(&c->decision);
    *c = (gate_case){.pair = c->pair, .at = c->at, .ratio = c->ratio};
    c->decision = (decision){
        .threshold = g->threshold, .cases = g->case_count, .boards_needed = boards_to_cover(c)};
}

/* Takes the status of a side's sampler on these boards, and returns false if the gate cannot go
 * on. It records a fault; after a change of mode it starts all of the pair's cases again. */
static bool gate_take_status(gate *g, gate_case *c, int side, const case_boards *boards,
                             sample_status status)
{
    if (status == SAMPLE_FAULT)
        gate_case_fault(c, side, sampler_fault(c->pair->samplers[side]), boards);
    for (size_t i = 0; status == SAMPLE_START_OVER && i < g->case_count; i++)
        if (g->cases[i].pair == c->pair)
            start_case(g, &g->cases[i]);
    return status != SAMPLE_ERROR && status != SAMPLE_UNFIT;
}

/* One sample of a case. It has a part for each shift of the layout; in each, both sides run in new
 * processes and take short turns on the same boards. */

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
    const double sample = mode_is_one_call(c->pair->method.mode) ? ONE_CALL_SAMPLE
                          : case_is_from_file(c->at)             ? LONGEST_SAMPLE_OF_A_FILE
                                                                 : SAMPLE;
    const double wanted = fmax(sample / each, fmin(LEAST_BOARDS, SLOW_SAMPLE / each));
    sample_size size = {.parts = linked && !jit ? LAYOUT_SHIFTS : 1,
                        .pool = c->decision.boards_needed};
    size.boards = stats_count(ceil(wanted / (double)size.parts), size.pool);
    if (!case_is_from_file(c->at) && size.parts * size.boards < size.pool)
        size.pool = size.parts * size.boards;
    return size;
}

/* How many boards the case's next sample needs. */
static size_t gate_sample_boards(const gate_case *c)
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

/* Adds a sample to the case's decision, unless the deadline (by clock_seconds) comes first. */
static bool gate_sample(gate *g, gate_case *c, const case_boards *boards, double deadline)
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

static bool is_open(const gate_case *c)
{
    return c->decision.verdict == CHANGE_UNDECIDED && gate_pair_is_sound(c->pair);
}

static bool needs_estimate(const gate_case *c)
{
    return is_open(c) && c->estimate.wall_ns == 0;
}

static bool estimate_case(gate *g, gate_case *c, pivot_error *error)
{
    AUTO(case_boards) boards = {0};
    board_cost costs[SIDES] = {{0}};
    bool fine =
        case_boards_draw(&boards, c->at, 0, 1 + case_boards_needed(c->at->size) / 16, error);
    sample_status status = SAMPLE_OK;
    for (int side = NEW; fine && !status && side >= OLD; side--) {
        sampler *s = c->pair->samplers[side];
        sampler_use(s, &boards.set, boards.warm_up_count, false);
        status = sampler_estimate(s, &costs[side]);
        sampler_end_case(s);
        fine = gate_take_status(g, c, side, &boards, status);
    }
    if (!status)
        c->estimate = costs[costs[NEW].wall_ns > costs[OLD].wall_ns ? NEW : OLD];
    return fine;
}

/* A change of mode takes earlier estimates away again. */
static bool estimate_open_cases(gate *g, pivot_error *error)
{
    for (size_t i = 0; i < g->case_count;) {
        if (!needs_estimate(&g->cases[i]))
            i++;
        else if (estimate_case(g, &g->cases[i], error))
            i = 0;
        else
            return false;
    }
    return true;
}

bool gate_estimate(gate *g, pivot_error *error)
{
    for (size_t i = 0; i < g->case_count; i++)
        start_case(g, &g->cases[i]);
    return estimate_open_cases(g, error);
}

/* A slow case gets extra time, for both sides to cover its boards and for a JIT to warm up. */
static double default_seconds(const gate *g)
{
    double extra = 0;
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++)
        extra += fmin(MOST_EXTRA_SECONDS_PER_CASE,
                      4e-9 * c->estimate.wall_ns * (double)c->decision.boards_needed);
    return fmax(LEAST_SECONDS, SECONDS_PER_CASE * (double)g->case_count) + extra;
}

typedef struct {
    gate *g;
    double start, seconds;
    cpu_set_t allowed, chosen;
    int processor;
    bool sampled; /* in this round */
    pivot_error *error;
} timing;

static void show_progress(const timing *t, const gate_case *c)
{
    size_t decided = 0;
    for (size_t i = 0; i < t->g->case_count; i++)
        decided += !is_open(&t->g->cases[i]);
    AUTO_FREE char *doing = text_format("%zu of %zu decided; timing %s on %s", decided,
                                        t->g->case_count, c->pair->name, c->at->name);
    progress_step(
        t->g->progress,
        fmax((double)decided / (double)t->g->case_count, (clock_seconds() - t->start) / t->seconds),
        doing);
}

static bool wants_sample(const timing *t, const gate_case *c, const board_case *at)
{
    return c->at == at && is_open(c) && !needs_estimate(c) &&
           clock_seconds() < t->start + t->seconds;
}

/* All pairs share the boards. Two processors of one machine can differ by more than the threshold,
 * so both sides run on the same one, which children inherit. */
static bool sample_pairs(timing *t, const board_case *at, uint64_t round)
{
    gate *g = t->g;
    size_t most = 0;
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        if (!wants_sample(t, c, at))
            continue;
        most = gate_sample_boards(c) > most ? gate_sample_boards(c) : most;
        for (int side = 0; side < SIDES; side++)
            layouts_link_all(g->layouts, c->pair->sides[side]);
    }
    AUTO(case_boards) boards = {0};
    bool fine = most == 0 || case_boards_draw(&boards, at, round, most, t->error);
    sched_setaffinity(0, sizeof t->chosen, &t->chosen);
    for (gate_case *c = g->cases; fine && c < g->cases + g->case_count; c++) {
        if (wants_sample(t, c, at)) {
            show_progress(t, c);
            fine = gate_sample(g, c, &boards, t->start + t->seconds);
            t->sampled = true;
        }
    }
    sched_setaffinity(0, sizeof t->allowed, &t->allowed);
    return fine;
}

static void choose_next_processor(timing *t)
{
    for (int tries = 0; tries < CPU_SETSIZE; tries++)
        if (CPU_ISSET(t->processor = (t->processor + 1) % CPU_SETSIZE, &t->allowed))
            break;
    CPU_ZERO(&t->chosen);
    CPU_SET(t->processor, &t->chosen);
}

static bool take_round(timing *t, uint64_t round)
{
    gate *g = t->g;
    if (!estimate_open_cases(g, t->error))
        return false;
    layouts_shuffle(g->layouts);
    if (CPU_COUNT(&t->allowed) > 0)
        choose_next_processor(t);
    for (gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++)
        for (int side = 0; side < SIDES && pair->samplers[side]; side++)
            sampler_renew(pair->samplers[side], 0);
    t->sampled = false;
    for (size_t i = 0; i < g->board_cases.count; i++)
        if (!sample_pairs(t, &g->board_cases.items[(i + round) % g->board_cases.count], round))
            return false;
    return true;
}

bool gate_time(gate *g, pivot_error *error)
{
    timing t = {.g = g,
                .start = clock_seconds(),
                .seconds = g->seconds > 0 ? g->seconds : default_seconds(g),
                .processor = sched_getcpu(),
                .sampled = true,
                .error = error};
    sched_getaffinity(0, sizeof t.allowed, &t.allowed); /* if it fails, nothing is pinned */
    for (uint64_t round = 1; t.sampled; round++)
        if (!take_round(&t, round))
            return false;
    for (gate_case *c = g->cases; c < g->cases + g->case_count; c++)
        c->ratio = decision_ratio(&c->decision);
    char *warning = load_warning(load_share());
    if (warning)
        string_list_take(&g->notes, warning);
    return true;
}
