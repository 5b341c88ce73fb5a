/* The gate by time. Each round has new boards and new layouts, and takes one sample of each open
 * case, so that a case's samples are spread over the whole run.
 *
 * A sample takes 8 to 30 ms of each side. For compiled code it has four parts, each with new
 * processes and the code 16 bytes further on, so that a loop is timed at every position in a
 * cache line. A case cannot pass before it has covered all of a file's boards. Of generated ones
 * it needs 64 at 100x100, and up to 16,000 where the cases can meet so many in about a second
 * together. */
#include "base/clock.h"
#include "commands/gate/gate.h"
#include "document/units.h"
#include "measure/layout.h"
#include "measure/load.h"
#include "measure/turns.h"

#include <math.h>

static const double LEAST_SECONDS = 60, SECONDS_PER_CASE = 4, MOST_EXTRA_SECONDS_PER_CASE = 30;

/* In nanoseconds, of the slower side. A round must link anew however few its cases are, so then
 * their samples are longer. A sample has at least LEAST_BOARDS, unless they take longer than
 * SLOW_SAMPLE. */
static const double SAMPLES_OF_A_ROUND = 100e6, SHORTEST_SAMPLE = 8e6, SAMPLE = 30e6;
static const double ONE_CALL_SAMPLE = 80e6, SLOW_SAMPLE = 3e9;
static const double LONGEST_SAMPLE_OF_A_FILE = 5e9;
static const double MAKING = 7; /* making the boards may take this many times a sample's time */
enum { LEAST_BOARDS = 10, MOST_BOARDS = 4 }; /* the second is a multiple of case_boards_needed */

/* A rare slow board shows only if it is met. So the cases share this much time per side, in which
 * to meet more boards than they need for a median. */
static const double SEEKING_RARE_BOARDS = 0.5e9;
enum { ENOUGH_FOR_RARE_BOARDS = 16000 };

static double board_ns(const gate_case *c)
{
    return fmax(c->estimates[OLD].wall_ns, c->estimates[NEW].wall_ns);
}

/* A process for each board makes many of them too costly. */
static size_t boards_to_cover(const gate *g, const gate_case *c)
{
    if (case_is_from_file(c->at))
        return c->at->boards.count;
    const double least = fmax(floor((double)case_boards_needed(c->at->size) / 4),
                              fmin(62500.0 / (c->at->size.rows * c->at->size.cols), 2048));
    if (mode_is_one_call(c->pair->method.mode))
        return stats_count(least, 64);
    const double each = board_ns(c) + c->estimates[NEW].making_ns / 2;
    const double affordable = SEEKING_RARE_BOARDS / (double)g->case_count / each;
    return stats_count(fmax(least, fmin(affordable, ENOUGH_FOR_RARE_BOARDS)), SIZE_MAX);
}

static void start_case(const gate *g, gate_case *c)
{
    gate_case_free(c);
    *c = (gate_case){.pair = c->pair, .at = c->at, .ratio = c->ratio};
    c->decision = (decision){.threshold = g->threshold, .cases = g->case_count};
}

static entrant entrant_of(gate_case *c, int side, size_t boards)
{
    return (entrant){.sampler = c->pair->samplers[side],
                     .cost = c->estimates[side],
                     .boards = boards,
                     .times = &c->times[side]};
}

/* Returns false if the gate cannot go on. It records a fault; after a change of mode it starts all
 * of the pair's cases again. */
static bool take_status(gate *g, gate_case *c, int side, const entrant *e)
{
    if (e->status == SAMPLE_FAULT) {
        AUTO_FREE char *where = case_locate(c->at, e->failed);
        gate_fault(c->pair, side, sampler_fault(e->sampler), where, (fault_place){.at = c->at});
    }
    for (size_t i = 0; e->status == SAMPLE_START_OVER && i < g->case_count; i++)
        if (g->cases[i].pair == c->pair)
            start_case(g, &g->cases[i]);
    return e->status != SAMPLE_ERROR && e->status != SAMPLE_UNFIT;
}

/* A sample of compiled code has a part for each shift of the layout. */
typedef struct {
    size_t parts;
    size_t boards; /* in each part */
} sample_size;

static sample_size size_of(const gate_case *c)
{
    const contestant *const *sides = c->pair->sides;
    const bool linked = sides[OLD]->link.count || sides[NEW]->link.count;
    const bool jit = contestant_has_jit(sides[OLD]) || contestant_has_jit(sides[NEW]);
    const size_t parts = linked && !jit ? LAYOUT_SHIFTS : 1;
    const bool from_file = case_is_from_file(c->at);
    const double each = board_ns(c);
    const double share =
        fmin(fmax(SAMPLES_OF_A_ROUND / (double)c->decision.cases, SHORTEST_SAMPLE), SAMPLE);
    const double sample = mode_is_one_call(c->pair->method.mode) ? ONE_CALL_SAMPLE
                          : from_file                            ? LONGEST_SAMPLE_OF_A_FILE
                          : parts == 1                           ? SAMPLE
                                                                 : share;
    const double made = from_file ? INFINITY : MAKING * sample / c->estimates[NEW].making_ns;
    const double wanted = fmax(fmin(sample / each, made), fmin(LEAST_BOARDS, SLOW_SAMPLE / each));
    const size_t most =
        from_file ? c->at->boards.count : MOST_BOARDS * case_boards_needed(c->at->size) / parts;
    const double boards = ceil(wanted / (double)parts);
    /* An even number makes an even number of turns. */
    return (sample_size){parts, stats_count(boards > 1 ? 2 * round(boards / 2) : 1, most)};
}

/* What a side's very slow boards add to its time per board, and how many they are. */
static rare_boards rare_boards_of(const gate_case *c, int side)
{
    const board_times *times = &c->times[side];
    const sample_size size = size_of(c);
    const size_t per_sample = size.parts * size.boards;
    rare_boards rare = {0};
    for (const board_time *board = times->items; board < times->items + times->count; board++) {
        const double excess = board_times_excess(times, board, per_sample);
        rare.count += excess > 0;
        rare.ns += excess / (double)(c->decision.taken * per_sample);
    }
    return rare;
}

/* The means are apart, and the median is not. That is due to pauses, or to boards that are slow
 * again in a new process. */
static bool look_for_slow_boards(gate *g, gate_case *c, pivot_error *error)
{
    for (int side = NEW; side >= OLD; side--) {
        entrant e = entrant_of(c, side, 0);
        if (board_times_in_doubt(e.times, true, &(size_t){0}, 1) == 0)
            continue;
        sampler_renew(e.sampler, 0);
        turns_confirm(&e, &c->pair->method, c->at, true, error);
        sampler_renew(e.sampler, 0);
        if (e.status != SAMPLE_OK)
            return take_status(g, c, side, &e);
    }
    decision_count_rare_boards(&c->decision, rare_boards_of(c, OLD), rare_boards_of(c, NEW));
    if (c->decision.by_rare_boards) {
        const board_spread spread = board_times_spread(&c->times[NEW]);
        AUTO_FREE char *source = case_board_source(c->at, spread.slowest);
        string_list_take(
            &g->notes, text_format("%s on %s at %dx%d: the new side is very slow on a few boards. "
                                   "The slowest took %s: %s",
                                   c->pair->name, c->at->name, c->at->size.rows, c->at->size.cols,
                                   duration(spread.max_ns).text, source));
    }
    return true;
}

/* Adds a sample to the case's decision, unless the deadline (by clock_seconds) comes first. */
static bool take_sample(gate *g, gate_case *c, const case_boards *boards, double deadline,
                        pivot_error *error)
{
    const sample_size size = size_of(c);
    decision *d = &c->decision;
    double ns[SIDES][LAYOUT_SHIFTS];
    for (size_t part = 0; part < size.parts; part++) {
        entrant sides[SIDES] = {entrant_of(c, OLD, size.boards), entrant_of(c, NEW, size.boards)};
        const size_t before = case_is_from_file(c->at) ? d->boards : 0;
        turns_take(sides, SIDES,
                   &(turn_rules){&c->pair->method, boards, .first = before + part * size.boards,
                                 .part = (int)part, .pins_all = true, .deadline = deadline},
                   error);
        if (sides[OLD].status != SAMPLE_OK || sides[NEW].status != SAMPLE_OK)
            return take_status(g, c, NEW, &sides[NEW]) && take_status(g, c, OLD, &sides[OLD]);
        if (sides[OLD].ns == 0 || sides[NEW].ns == 0)
            return true;
        ns[OLD][part] = sides[OLD].ns;
        ns[NEW][part] = sides[NEW].ns;
    }
    decision_add(d, ns[OLD], ns[NEW], size.parts,
                 stats_count((double)(size.parts * size.boards), case_boards_measured(boards)));
    for (int side = 0; side < SIDES && d->parts > 0; side++) {
        const double *parts = side == OLD ? d->old_ns : d->new_ns;
        c->cost[side] = stats_mean(parts, d->parts);
        c->times[side].usual_ns = stats_median(parts, d->parts, 0.5).middle;
    }
    return case_is_from_file(c->at) || !decision_suspects_rare_boards(d) ||
           look_for_slow_boards(g, c, error);
}

static bool is_open(const gate_case *c)
{
    return c->decision.verdict == CHANGE_UNDECIDED && gate_pair_is_sound(c->pair);
}

static bool needs_estimate(const gate_case *c)
{
    return is_open(c) && board_ns(c) == 0;
}

static bool estimate_case(gate *g, gate_case *c, pivot_error *error)
{
    AUTO(case_boards) boards = {0};
    if (!turns_draw_for_estimate(&boards, c->at, error))
        return false;
    entrant sides[SIDES];
    for (int side = NEW; side >= OLD; side--) {
        sides[side] = entrant_of(c, side, 0);
        turns_estimate(&sides[side], &c->pair->method, &boards, error);
        if (sides[side].status != SAMPLE_OK)
            return take_status(g, c, side, &sides[side]);
    }
    for (int side = 0; side < SIDES; side++)
        c->estimates[side] = sides[side].cost;
    c->decision.boards_needed = boards_to_cover(g, c);
    return true;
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
                      4e-9 * board_ns(c) * (double)c->decision.boards_needed);
    return fmax(LEAST_SECONDS, SECONDS_PER_CASE * (double)g->case_count) + extra;
}

typedef struct {
    gate *g;
    double start, seconds;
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

/* All pairs share the boards. */
static bool sample_pairs(timing *t, const board_case *at, uint64_t round)
{
    gate *g = t->g;
    size_t most = 0;
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        const sample_size size = wants_sample(t, c, at) ? size_of(c) : (sample_size){0};
        most = size.parts * size.boards > most ? size.parts * size.boards : most;
    }
    AUTO(case_boards) boards = {0};
    if (most > 0 && !case_boards_draw(&boards, at, round, most, t->error))
        return false;
    for (gate_case *c = g->cases; most > 0 && c < g->cases + g->case_count; c++) {
        if (!wants_sample(t, c, at))
            continue;
        show_progress(t, c);
        t->sampled = true;
        if (!take_sample(g, c, &boards, t->start + t->seconds, t->error))
            return false;
    }
    return true;
}

static bool take_round(timing *t, uint64_t round)
{
    gate *g = t->g;
    if (!estimate_open_cases(g, t->error))
        return false;
    layouts_shuffle(g->layouts, LAYOUT_SHIFTS);
    for (gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++)
        for (int side = 0; side < SIDES && pair->samplers[side]; side++)
            sampler_renew(pair->samplers[side], 0);
    load_probe();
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
                .sampled = true,
                .error = error};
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
