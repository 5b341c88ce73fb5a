#include "measure/turns.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/stats.h"
#include "measure/layout.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

/* In nanoseconds. A machine's speed changes within milliseconds, so turns are short. Where a few
 * players have short samples, they are shorter still, so that there are several. */
static const double TURN = 1e6, SHORTEST_TURN = 0.25e6;
enum { SEVERAL_TURNS = 12 }; /* of all players */

/* A turn's first half millisecond is about a tenth slower, in slow solvers and in runtimes, which
 * need that long to get their caches and branch history back. Those are timed board by board, so
 * they need no short turns in which to notice a slow board. */
static const double LONG_TURN = 4e6;

/* Another contestant's turn leaves the caches cold. It may also let the vector units sleep: an
 * Intel Xeon then runs their next 0.1 to 0.3 ms at a quarter of the speed. That matters to a board
 * that is faster than NEEDS_REFRESH, so warm-up boards come first for this long. */
static const double REFRESH = 0.4e6, NEEDS_REFRESH = 2e6;

/* From here on, reading the clock around each board costs nothing that shows. */
static const double SLOW_BOARD = 10e3;

/* The delay with which a request begins would show in a shorter turn. Its boards are then timed one
 * by one, in the same request as the warm-up boards. That adds up to 15 ns to each, which is more
 * than each one's share of the delay if there are MANY_BOARDS. */
static const double SHORT_TURN = 50e3;
enum { MANY_BOARDS = 512 };

static const double LIKE_COSTS = 2;

/* So many contestants have a process at one time. */
enum { MOST_AT_ONCE = 16, SURVEY_BOARDS = 256 };

double turns_pace(const double *costs_ns, size_t count, size_t which)
{
    double pace = costs_ns[which];
    for (double before = 0; pace > before;) {
        before = pace;
        for (size_t i = 0; i < count; i++)
            pace = costs_ns[i] > pace && costs_ns[i] <= LIKE_COSTS * before ? costs_ns[i] : pace;
    }
    return pace;
}

/* Some of the measured boards, counted from the player's `first`. */
typedef struct {
    size_t first, count;
} stretch;

typedef struct {
    entrant *e;
    const turn_rules *rules;
    pivot_error *error;
    size_t first;
    double pace_ns;
    bool singly; /* its boards are timed one by one */
    size_t timed;
    double ns;
    stretch suspect;
    double suspect_ns;
    case_boards pool; /* what its process holds; the boards are borrowed */
} player;

static void release_pool(player *p)
{
    p->pool.set.count = 0;
    case_boards_free(&p->pool);
}

/* Sending each turn's boards just before it puts them in the caches, whatever ran in between. */
static void send_boards(player *p, double warm_up_ns, stretch timed)
{
    const case_boards *all = p->rules->boards;
    const size_t warm_up_count =
        warm_up_ns > 0 ? stats_count(1 + ceil(warm_up_ns / p->pace_ns), all->warm_up_count) : 0;
    release_pool(p);
    p->pool = (case_boards){.of = all->of,
                            .warm_up_count = warm_up_count,
                            .indexes = allocate(warm_up_count + timed.count, sizeof(uint64_t))};
    for (size_t i = 0; i < warm_up_count + timed.count; i++) {
        const size_t number = p->first + timed.first + i - warm_up_count;
        const size_t place = i < warm_up_count
                                 ? (timed.first + i) % all->warm_up_count
                                 : all->warm_up_count + number % case_boards_measured(all);
        p->pool.indexes[i] = all->indexes[place];
        board_set_add_solved(&p->pool.set, all->set.boards[place], all->set.answers[place]);
    }
    sampler_use(p->e->sampler, &p->pool.set, warm_up_count, all->has_repeats);
}

void turns_take_status(entrant *e, sample_status status, const case_boards *boards,
                       pivot_error *error)
{
    const size_t place = sampler_fault(e->sampler)->outcome.board;
    const bool has_board = status == SAMPLE_FAULT && place < boards->set.count;
    e->failed = has_board ? boards->indexes[place] : NO_INDEX;
    e->status = has_board && !case_boards_confirm(boards, place, error) ? SAMPLE_ERROR : status;
}

static bool goes_on(player *p, sample_status status)
{
    turns_take_status(p->e, status, &p->pool, p->error);
    return status == SAMPLE_OK;
}

/* One more board is sent and not solved, since a runner takes a first pool of one for a cold call.
 */
static bool start(player *p)
{
    if (p->rules->method->mode != MODE_WARM)
        return true;
    const bool jit = contestant_has_jit(sampler_contestant(p->e->sampler));
    send_boards(p, jit ? INFINITY : TURN / 2, (stretch){0, 1});
    return goes_on(p, sampler_warm_up(p->e->sampler, 0));
}

/* Sends a turn's boards, and makes the process ready for them. */
static bool begin_turn(player *p, stretch boards)
{
    const bool refreshes = p->rules->method->mode == MODE_WARM && p->pace_ns < NEEDS_REFRESH;
    send_boards(p, refreshes ? REFRESH : 0, boards);
    return goes_on(p, sampler_warm_up(p->e->sampler, refreshes ? REFRESH : 0));
}

static size_t place_for(player *p, size_t board, bool singled_out)
{
    board_times *times = p->e->times;
    const uint64_t index = p->pool.indexes[board];
    if (!case_is_from_file(p->pool.of))
        return board_times_add(times, index, singled_out);
    while (times->count <= index) /* a file's boards come again, and each keeps its place */
        board_times_add(times, times->count, false);
    return index;
}

/* Sets the time of each of these boards. */
static bool time_singly(player *p, stretch boards, double *ns)
{
    sampler *s = p->e->sampler;
    if (!begin_turn(p, boards))
        return false;
    if (p->rules->method->mode != MODE_WARM) {
        for (size_t i = 0; i < boards.count; i++)
            if (!goes_on(p, sampler_time(s, i, 1, 1, &ns[i])))
                return false;
        return true;
    }
    const size_t lead = p->pace_ns < SLOW_BOARD ? p->pool.warm_up_count : 0;
    AUTO_FREE double *all = allocate(lead + boards.count, sizeof *all);
    if (!goes_on(p, sampler_time_each(s, p->pool.warm_up_count - lead, lead + boards.count, all)))
        return false;
    memcpy(ns, all + lead, boards.count * sizeof *ns);
    return true;
}

static void take_turn_singly(player *p, stretch boards)
{
    AUTO_FREE double *ns = allocate(boards.count, sizeof *ns);
    if (!time_singly(p, boards, ns))
        return;
    for (size_t i = 0; i < boards.count; i++) {
        p->ns += ns[i];
        board_times_record(p->e->times, place_for(p, p->pool.warm_up_count + i, false), ns[i]);
    }
}

static void take_turn_together(player *p, stretch boards)
{
    double ns;
    if (!begin_turn(p, boards) || !goes_on(p, sampler_time(p->e->sampler, p->pool.warm_up_count,
                                                           boards.count, boards.count, &ns)))
        return;
    p->ns += ns;
    if (ns * (double)p->suspect.count >= p->suspect_ns * (double)boards.count) {
        p->suspect = boards;
        p->suspect_ns = ns;
    }
}

/* Turns that were timed as a whole hide their single boards. Those of the first samples are timed
 * again for the percentiles, and later those of a turn that took too long. Of these only the two
 * slowest are kept: the first may owe its time to noise. */
static void look_at_single_boards(player *p)
{
    const entrant *e = p->e;
    const board_case *at = p->rules->boards->of;
    const bool from_file = case_is_from_file(at);
    const bool surveys =
        e->wants_percentiles && e->times->count < (from_file ? at->boards.count : BOARDS_FOR_P99);
    if (p->singly || !e->cost.times_each ||
        (!surveys &&
         (from_file || !board_times_suspect_turn(e->times, p->suspect.count, p->suspect_ns))))
        return;
    const stretch boards = !surveys ? p->suspect : (stretch){0, e->boards};
    AUTO_FREE double *ns = allocate(boards.count, sizeof *ns);
    sampler_forget(e->sampler);
    if (!start(p) || !time_singly(p, boards, ns))
        return;
    AUTO_FREE double *sorted = stats_sorted(ns, boards.count);
    for (size_t i = 0; i < boards.count; i++) {
        const bool counts = surveys && (from_file || i < SURVEY_BOARDS);
        if (counts || ns[i] >= sorted[boards.count - (boards.count > 1 ? 2 : 1)])
            board_times_record(e->times, place_for(p, p->pool.warm_up_count + i, !counts), ns[i]);
    }
}

typedef struct {
    player *p;
    stretch boards;
    double middle;  /* as a share of the player's boards */
    double lottery; /* among turns with the same middle */
} turn;

static int in_order(const void *a, const void *b)
{
    const turn *x = a, *y = b;
    const double later = x->middle != y->middle ? x->middle - y->middle : x->lottery - y->lottery;
    return (later > 0) - (later < 0);
}

/* It is even if it can be, since a turn that follows one's own is a little faster. */
static size_t turn_count(const player *p, size_t players)
{
    const timing_mode mode = p->rules->method->mode;
    if (mode != MODE_WARM)
        return mode == MODE_PROCESS ? 1 : p->e->boards;
    const double ns = (double)p->e->boards * p->pace_ns;

    const double least =
        fmin(ns / SHORTEST_TURN, p->singly ? fmax(SEVERAL_TURNS / (double)players, 2) : 2);
    const size_t count =
        stats_count(fmax(ns / (p->singly ? LONG_TURN : TURN), least), p->e->boards);
    return count > 1 ? count - count % 2 : 1;
}

/* Everyone's turns are spread evenly over the sample. Players of one pace go in a random order and
 * then in its reverse, as in ABBA, which cancels a steady drift. */
static turn *list_turns(player *players, size_t count, size_t *listed)
{
    rng random = rng_unseeded();
    turn *turns = NULL;
    *listed = 0;
    for (player *p = players; p < players + count; p++) {
        const size_t boards = p->e->boards, own = turn_count(p, count);
        double lottery = 0;
        for (size_t i = 0; i < own; i++) {
            const size_t first = boards * i / own, end = boards * (i + 1) / own;
            lottery = i % 2 ? 1 - lottery : rng_fraction(&random);
            turns = grow(turns, *listed, sizeof *turns);
            turns[(*listed)++] =
                (turn){p, {first, end - first}, ((double)i + 0.5) / (double)own, lottery};
        }
    }
    qsort(needed(turns), *listed, sizeof *turns, in_order);
    return turns;
}

static bool ends_all_turns(const entrant *e)
{
    return e->status == SAMPLE_START_OVER || e->status == SAMPLE_ERROR;
}

static void take_turn(const turn *t)
{
    player *p = t->p;
    if (p->e->status != SAMPLE_OK)
        return;
    if (p->singly)
        take_turn_singly(p, t->boards);
    else
        take_turn_together(p, t->boards);
    p->timed += t->boards.count;
}

/* Returns whether other players may still go on. */
static bool play(player *players, size_t count)
{
    size_t listed;
    AUTO_FREE turn *turns = list_turns(players, count, &listed);
    const double deadline = players->rules->deadline;
    bool going = true;
    for (const turn *t = turns; going && t < turns + listed; t++)
        going = t->boards.first > 0 || start(t->p) || !ends_all_turns(t->p->e);
    for (const turn *t = turns; going && t < turns + listed; t++) {
        take_turn(t);
        going = !ends_all_turns(t->p->e) && !(deadline > 0 && clock_seconds() > deadline);
    }
    for (player *p = players; p < players + count; p++) {
        if (going && p->e->status == SAMPLE_OK) {
            p->e->ns = fmax(p->ns, 1) / (double)p->timed;
            look_at_single_boards(p);
            going = !ends_all_turns(p->e);
        }
        sampler_end_case(p->e->sampler);
        release_pool(p);
    }
    return going;
}

/* Two processors of one machine can differ by more than two contestants do. New processes inherit
 * the choice. Returns the processors that were allowed before. */
static cpu_set_t keep_to_one_processor(bool wanted)
{
    cpu_set_t allowed = {0}, one = {0};
    const int current = sched_getcpu();
    if (wanted && current >= 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        CPU_SET(current, &one);
        sched_setaffinity(0, sizeof one, &one);
    }
    return allowed;
}

static void allow_processors(const cpu_set_t *allowed)
{
    if (CPU_COUNT(allowed) > 0)
        sched_setaffinity(0, sizeof *allowed, allowed);
}

static player player_of(entrant *e, const turn_rules *rules, double pace_ns, pivot_error *error)
{
    e->status = SAMPLE_OK;
    e->failed = NO_INDEX;
    e->ns = 0;
    e->times->usual_ns = e->times->usual_ns > 0 ? e->times->usual_ns : e->cost.solve_ns;
    rules->method->at = rules->boards->of;
    const size_t skipped = case_is_from_file(rules->boards->of) ? rules->round * e->boards : 0;
    return (player){.e = e,
                    .rules = rules,
                    .error = error,
                    .first = rules->first + skipped,
                    .pace_ns = pace_ns};
}

bool turns_draw_for_estimate(case_boards *boards, const board_case *at, pivot_error *error)
{
    return case_boards_draw(boards, at, 0, 1 + case_boards_needed(at->size) / 16, error);
}

void turns_estimate(entrant *e, timing_method *method, const case_boards *boards,
                    pivot_error *error)
{
    method->at = boards->of;
    sampler_use(e->sampler, &boards->set, boards->warm_up_count, boards->has_repeats);
    turns_take_status(e, sampler_estimate(e->sampler, &e->cost), boards, error);
    e->cost.making_ns = boards->making_ns;
    sampler_end_case(e->sampler);
}

void turns_take(entrant *entrants, size_t count, const turn_rules *rules, pivot_error *error)
{
    AUTO_FREE double *costs = allocate(count, sizeof *costs);
    AUTO_FREE player *players = allocate(count, sizeof *players);
    bool all_time_each = true, any_parallel = false;
    for (size_t i = 0; i < count; i++) {
        costs[i] = entrants[i].cost.wall_ns;
        all_time_each &= entrants[i].cost.times_each;
        any_parallel |= entrants[i].cost.is_parallel;
    }
    for (size_t i = 0; i < count; i++) {
        entrant *e = &entrants[i];
        const contestant *who = sampler_contestant(e->sampler);
        player *p = &players[i];
        *p = player_of(e, rules, turns_pace(costs, count, i), error);
        const bool is_short =
            p->pace_ns * (double)e->boards < SHORT_TURN && e->boards < MANY_BOARDS;
        p->singly =
            mode_is_one_call(rules->method->mode) ||
            (e->cost.times_each && (p->pace_ns >= SLOW_BOARD || (is_short && all_time_each) ||
                                    !contestant_is_machine_code(who)));
        layouts_link_ahead(rules->method->layouts, who);
    }
    const cpu_set_t allowed = keep_to_one_processor(rules->pins_all || !any_parallel);
    for (size_t i = 0; i < count; i++)
        sampler_begin_case(entrants[i].sampler, rules->part);
    const size_t groups = (count + MOST_AT_ONCE - 1) / MOST_AT_ONCE;
    for (size_t i = 0; i < groups; i++) {
        const size_t first = count * i / groups, end = count * (i + 1) / groups;
        if (!play(players + first, end - first))
            break;
    }
    allow_processors(&allowed);
}

bool turns_confirm(entrant *e, timing_method *method, const board_case *at, bool only_serious,
                   pivot_error *error)
{
    const size_t most = 3 + e->times->count / 50;
    AUTO_FREE size_t *places = allocate(most, sizeof *places);
    const size_t count = board_times_in_doubt(e->times, only_serious, places, most);
    AUTO_FREE uint64_t *indexes = allocate(most, sizeof *indexes);
    for (size_t i = 0; i < count; i++)
        indexes[i] = e->times->items[places[i]].index;
    AUTO(case_boards) boards = {.of = at};
    const turn_rules rules = {.method = method, .boards = &boards};
    player p = player_of(e, &rules, e->cost.wall_ns, error);
    if (count == 0)
        return false;
    if (!case_boards_pick(&boards, at, indexes, count, true, error))
        e->status = SAMPLE_ERROR;
    AUTO_FREE double *ns = allocate(count, sizeof *ns);
    bool going = e->status == SAMPLE_OK && start(&p);
    for (stretch some = {0}; going && some.first < count; some.first += some.count) {
        /* They come slowest first, so the first one says how many fit in a turn. */
        some.count = stats_count(TURN / e->times->items[places[some.first]].ns, count - some.first);
        going = time_singly(&p, some, ns + some.first);
    }
    for (size_t i = 0; going && i < count; i++)
        board_times_record(e->times, places[i], ns[i]);
    sampler_next_case(e->sampler);
    release_pool(&p);
    return true;
}
