#include "gate/sample.h"

#include "contestants/session.h"
#include "support/clock.h"
#include "support/process.h"

#include <math.h>

/* In nanoseconds, of one side. A machine's speed drifts within milliseconds, so turns are short. */
static const double TURN = 0.5e6, SAMPLE = 30e6, WARM_UP = 2e6, JIT_WARM_UP = 400e6;
static const double LONGEST_PASS = 0.25e9, LONGEST_PASS_OF_A_FILE = 5e9;

enum { MOST_TURNS = 400, ONE_CALL_TURNS = 8 };

typedef struct {
    gate_case *c;
    session *sessions[SIDES];
    pivot_error *error;
    bool failed;

    size_t first, boards; /* the part of the pool that this sample is about */
    size_t slice, rounds; /* a turn solves this many of them, this many times */
    double ns[SIDES];
} sampling;

static bool goes_on(const sampling *s)
{
    return !s->failed && gate_pair_is_sound(s->c->pair);
}

/* Leaves out the time for which another process had the processor, as far as the kernel tells.
 * Time that the contestant chose to sleep stays in. */
static double own_time(double ns, process_times before, process_times after)
{
    return fmax(ns - (after.waiting_ns - before.waiting_ns),
                fmin(ns, after.running_ns - before.running_ns));
}

static double take_turn(sampling *s, int side, size_t first, size_t count)
{
    session *with = s->sessions[side];
    const contestant *who = s->c->pair->sides[side];
    const process_times before = process_times_of(session_process(with));
    outcome result;
    s->failed |=
        !(who->kind == CONTESTANT_COMMAND ? session_check(with, first, 1, &result, s->error)
          : s->c->pair->one_call          ? session_cold(with, first, &result, s->error)
                                 : session_warm(with, first, count, s->rounds, &result, s->error));
    if (s->failed)
        return 0;
    if (result.verdict != VERDICT_OK)
        gate_case_fault(s->c, side, &result);
    const process_times after = process_times_of(session_process(with));
    return contestant_is_machine_code(who) && before.running_ns > 0 && after.running_ns > 0
               ? own_time(result.ns, before, after)
               : result.ns;
}

static size_t slice_count(const sampling *s)
{
    return (s->boards + s->slice - 1) / s->slice;
}

/* Both sides solve the same slice, one after the other. Returns the solves that each made. */
static size_t take_turns(sampling *s, size_t turn, int leader)
{
    const size_t start = turn % slice_count(s) * s->slice;
    const size_t count = s->boards - start < s->slice ? s->boards - start : s->slice;
    for (int i = 0; i < SIDES && goes_on(s); i++)
        s->ns[leader ^ i] += take_turn(s, leader ^ i, s->first + start, count);
    return count * s->rounds;
}

static size_t at_least_one(double count, size_t most)
{
    return count >= (double)most ? most : count >= 1 ? (size_t)count : 1;
}

/* A slow contestant gets a different part of the pool in each sample. */
static void plan(sampling *s, bool from_file)
{
    const size_t pool = s->c->pool->count;
    const double each = s->c->board_ns;
    const bool one_call = s->c->pair->one_call;
    s->boards = at_least_one((from_file ? LONGEST_PASS_OF_A_FILE : LONGEST_PASS) / each, pool);
    if (one_call && !from_file && s->boards > ONE_CALL_TURNS)
        s->boards = ONE_CALL_TURNS;
    s->first = s->c->decision.taken * s->boards % pool;
    if (s->first + s->boards > pool)
        s->first = pool - s->boards;
    s->slice = one_call ? 1 : at_least_one(TURN / each, s->boards);
    s->rounds = one_call ? 1 : at_least_one(TURN / (each * (double)s->slice), 1000000);
}

/* Whole passes, so that every board weighs the same, and an even number of turns. */
static size_t turn_count(const sampling *s)
{
    const double pass = s->c->board_ns * (double)(s->boards * s->rounds);
    const size_t most = s->c->pair->one_call ? ONE_CALL_TURNS : MOST_TURNS;
    const size_t passes = at_least_one(fmin(SAMPLE / pass, (double)most / slice_count(s)), most);
    return slice_count(s) * (passes + (passes * slice_count(s)) % 2);
}

static void warm_up(sampling *s, int leader)
{
    const gate_pair *pair = s->c->pair;
    const bool native = contestant_is_machine_code(pair->sides[OLD]) &&
                        contestant_is_machine_code(pair->sides[NEW]);
    take_turns(s, 0, leader); /* which starts the processes */
    const double until = (double)clock_ns() + SIDES * (native ? WARM_UP : JIT_WARM_UP);
    for (size_t turn = 1; goes_on(s) && (double)clock_ns() < until; turn++)
        take_turns(s, turn, leader);
    s->ns[OLD] = s->ns[NEW] = 0;
}

bool gate_sample(const gate *g, gate_case *c, const contestant sides[SIDES], rng *random,
                 pivot_error *error)
{
    sampling s = {.c = c, .error = error};
    for (int side = 0; side < SIDES; side++) {
        s.sessions[side] = session_open(&sides[side], g->boards->limits);
        session_use(s.sessions[side], c->pool);
    }
    plan(&s, g->boards->boards_path != NULL);
    if (!c->pair->one_call)
        warm_up(&s, rng_below(random, SIDES));

    /* Turns go in twos, ABBA or BAAB at random, which cancels a steady drift. */
    double solves = 0;
    int leader = 0;
    for (size_t turn = 0, turns = turn_count(&s); turn < turns && goes_on(&s); turn++) {
        leader = turn % 2 ? !leader : rng_below(random, SIDES);
        solves += (double)take_turns(&s, turn, leader);
    }
    for (int side = 0; side < SIDES; side++) {
        session_close(s.sessions[side]);
        if (goes_on(&s))
            c->cost[side] +=
                (s.ns[side] / solves - c->cost[side]) / (double)(c->decision.taken + 1);
    }
    if (goes_on(&s))
        sequence_add(&c->decision, fmax(s.ns[NEW], 1) / fmax(s.ns[OLD], 1));
    return !s.failed;
}
