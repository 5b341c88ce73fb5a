/* The gate by time. Each round links every side afresh and takes one sample of each open case, so
 * that a case's samples are spread over the whole run. */
#include "gate/gate.h"

#include "gate/layout.h"
#include "gate/sample.h"
#include "support/clock.h"
#include "support/supervisor.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

static const double LEAST_SECONDS = 60, SECONDS_A_CASE = 2.2;

/* A side's program for this round. The built-in solvers of a side all share one. */
typedef struct {
    char *path;
    const contestant *made_for;
    bool refused; /* linking failed, so the first link serves throughout */
} program;

typedef struct {
    gate *g;
    rng random;
    program programs[SIDES];
    double start, seconds;
    pivot_error *error;
} timing;

static bool is_open(const gate_case *c)
{
    return c->decision.verdict == CHANGE_UNDECIDED && gate_pair_is_sound(c->pair);
}

static bool has_time(const timing *t)
{
    return clock_seconds() - t->start < t->seconds;
}

static bool links_alike(const contestant *a, const contestant *b)
{
    bool alike = a && a->link.count == b->link.count;
    for (size_t i = 0; alike && i < a->link.count; i++)
        alike = strcmp(a->link.items[i], b->link.items[i]) == 0;
    return alike;
}

/* A shallow copy of the contestant, with an argv of its own that runs this round's link. */
static contestant relinked(timing *t, int side, const contestant *who)
{
    program *p = &t->programs[side];
    pivot_error why = {"its object file is missing"};
    if (contestant_can_relink(who) && !p->refused && !links_alike(p->made_for, who)) {
        p->refused = who->link.count == 0 || !layout_link(who, p->path, &t->random, &why);
        p->made_for = who;
        if (p->refused)
            string_list_take(
                &t->g->notes,
                text_format("%s could not be linked again, so a few percent of its change "
                            "may be the luck of code layout: %s",
                            who->label, why.message));
    }
    contestant copy = *who;
    copy.argv = (string_list){0};
    for (size_t i = 0; i < who->argv.count; i++) {
        const bool linked = contestant_can_relink(who) && !p->refused && i == who->linked_argument;
        string_list_add(&copy.argv, linked ? p->path : who->argv.items[i]);
    }
    return copy;
}

static void show_progress(const timing *t, const gate_case *at)
{
    size_t decided = 0;
    for (size_t i = 0; i < t->g->case_count; i++)
        decided += !is_open(&t->g->cases[i]);
    char *doing = text_format("%zu of %zu decided; timing %s on %s", decided, t->g->case_count,
                              at->pair->name, at->at->workload);
    progress_step(
        t->g->progress,
        fmax((double)decided / (double)t->g->case_count, (clock_seconds() - t->start) / t->seconds),
        doing);
    free(doing);
}

/* Returns whether it took any sample, and could. */
static bool take_round(timing *t, bool *fine)
{
    bool sampled = false;
    t->programs[OLD].made_for = t->programs[NEW].made_for = NULL;
    for (gate_case *c = t->g->cases; *fine && c < t->g->cases + t->g->case_count; c++) {
        if (!is_open(c) || !has_time(t))
            continue;
        show_progress(t, c);
        contestant sides[SIDES];
        for (int side = 0; side < SIDES; side++)
            sides[side] = relinked(t, side, c->pair->sides[side]);
        *fine = gate_sample(t->g, c, sides, &t->random, t->error);
        for (int side = 0; side < SIDES; side++)
            string_list_free(&sides[side].argv);
        sampled = true;
    }
    return sampled && *fine;
}

/* Two processors of one machine can differ by more than the threshold, so both sides share one.
 * Children inherit it. */
static void move_to_next_processor(const cpu_set_t *allowed, int *processor)
{
    do
        *processor = (*processor + 1) % CPU_SETSIZE;
    while (!CPU_ISSET(*processor, allowed));
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(*processor, &one);
    sched_setaffinity(0, sizeof one, &one);
}

bool gate_time(gate *g, pivot_error *error)
{
    char *folder = scratch_folder(error);
    if (!folder)
        return false;
    timing t = {.g = g,
                .programs = {{.path = text_format("%s/old", folder)},
                             {.path = text_format("%s/new", folder)}},
                .start = clock_seconds(),
                .seconds = g->seconds > 0 ? g->seconds
                                          : fmax(LEAST_SECONDS, SECONDS_A_CASE * g->case_count),
                .error = error};
    /* Not from the seed: a second run must be a second opinion, on other layouts. */
    t.random = rng_unseeded();

    cpu_set_t allowed;
    const bool pinning = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    int processor = sched_getcpu();
    bool fine = true;
    do {
        if (pinning)
            move_to_next_processor(&allowed, &processor);
    } while (take_round(&t, &fine));
    if (pinning)
        sched_setaffinity(0, sizeof allowed, &allowed);
    free(t.programs[OLD].path);
    free(t.programs[NEW].path);
    free(folder);
    return fine;
}
