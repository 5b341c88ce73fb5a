/* The memory figure of both sides, on the same few boards of each case.
 *
 * A change counts only if it shows in each of three readings, on up to 4 boards (32 of a file). */
#include "base/memory.h"
#include "base/parallel.h"
#include "commands/gate/gate.h"
#include "document/units.h"
#include "measure/memory_meter.h"

#include <math.h>

/* A case takes as many boards as fit in this many nanoseconds of ordinary solving. */
static const double BUDGET = 4e6;
enum { MOST_BOARDS = 4, MOST_OF_A_FILE = 32 };

/* Without a threshold, a smaller change is not shown. */
static const double CLEAR_CHANGE = 0.1;

/* A change must show in each of this many readings. */
enum { READINGS = 3 };

/* By how much the figure may be off, as docs/timing.md has it for each kind of contestant. */
static double uncertainty(const contestant *who, double bytes)
{
    enum { KIB = 1024, MIB = 1024 * KIB };
    if (contestant_has_jit(who))
        return MIB + bytes / 8;
    if (contestant_is_command(who))
        return MIB / 2.0;
    return contestant_is_machine_code(who) || bytes < MIB / 2.0 ? 12 * KIB : MIB / 2.0;
}

typedef struct {
    const gate *g;
    gate_pair *pair;
    case_boards *boards;      /* for each of the gate's cases; empty for one that is not read now */
    interval (*bytes)[SIDES]; /* likewise: the least reading, the first and the most */
    bool is_first;
    bool fine[SIDES];
    pivot_error errors[SIDES];
} reading;

static bool read_side(void *context, uint64_t side, int worker)
{
    (void)worker;
    reading *r = context;
    memory_meter *meter = memory_meter_open(&r->g->method, r->pair->sides[side]);
    r->fine[side] = true;
    for (size_t i = 0; r->fine[side] && i < r->g->case_count; i++) {
        if (r->boards[i].set.count == 0)
            continue;
        double bytes;
        r->fine[side] =
            memory_meter_read(meter, &r->boards[i].set, r->g->cases[i].estimates[side].solve_ns,
                              &bytes, &r->errors[side]);
        interval *all = &r->bytes[i][side];
        *all = r->is_first ? (interval){bytes, bytes, bytes}
                           : (interval){fmin(all->low, bytes), all->middle, fmax(all->high, bytes)};
    }
    memory_meter_close(meter);
    return true;
}

static bool exceeds(const gate_pair *pair, const interval bytes[SIDES], int side, double share)
{
    const double least = bytes[side].low, most = bytes[!side].high;
    return least - uncertainty(pair->sides[side], least) >
           (1 + share) * most + uncertainty(pair->sides[!side], most);
}

static memory_change change_in(const reading *r, const interval bytes[SIDES])
{
    const double threshold = r->g->memory_threshold;
    return isnan(bytes[OLD].middle + bytes[NEW].middle)                ? MEMORY_UNKNOWN
           : threshold >= 0 && exceeds(r->pair, bytes, NEW, threshold) ? MEMORY_TOO_MUCH
           : exceeds(r->pair, bytes, NEW, CLEAR_CHANGE)                ? MEMORY_MORE
           : exceeds(r->pair, bytes, OLD, CLEAR_CHANGE)                ? MEMORY_LESS
                                                                       : MEMORY_SAME;
}

static bool pick_boards(const gate_case *c, case_boards *boards, pivot_error *error)
{
    const size_t all = case_is_from_file(c->at) ? c->at->boards.count : MOST_BOARDS;
    const double each = fmax(c->estimates[OLD].solve_ns, c->estimates[NEW].solve_ns);
    const size_t most = stats_count((double)all, MOST_OF_A_FILE);
    const size_t count = stats_count(BUDGET * (double)most / MOST_BOARDS / each, most);
    uint64_t indexes[MOST_OF_A_FILE];
    for (size_t i = 0; i < count; i++)
        indexes[i] = case_index_of(c->at, 1, i * all / count);
    return case_boards_pick(boards, c->at, indexes, count, false, error);
}

/* Only the cases that seem to have changed are read again. */
static bool read_pair(reading *r, pivot_error *error)
{
    const gate *g = r->g;
    for (size_t i = 0; i < g->case_count; i++)
        if (g->cases[i].pair == r->pair && !pick_boards(&g->cases[i], &r->boards[i], error))
            return false;
    for (int pass = 0; pass < READINGS; pass++) {
        r->is_first = pass == 0;
        parallel_run(&(parallel_job){.work = read_side, .context = r}, SIDES, parallel_cores());
        for (int side = 0; side < SIDES; side++)
            if (!r->fine[side])
                return pivot_fail(error, "%s", r->errors[side].message);
        for (size_t i = 0; i < g->case_count; i++) {
            gate_case *c = &g->cases[i];
            if (r->boards[i].set.count == 0)
                continue;
            c->memory[OLD] = r->bytes[i][OLD].middle;
            c->memory[NEW] = r->bytes[i][NEW].middle;
            c->memory_change = change_in(r, r->bytes[i]);
            if (c->memory_change <= MEMORY_SAME || pass + 1 == READINGS)
                case_boards_free(&r->boards[i]);
        }
    }
    return true;
}

static bool has_changed(const gate_case *c, bool grew)
{
    return grew ? c->memory_change >= MEMORY_MORE : c->memory_change == MEMORY_LESS;
}

static void note_change(gate *g, const gate_pair *pair, bool grew)
{
    const gate_case *most = NULL;
    size_t count = 0;
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        if (c->pair != pair || !has_changed(c, grew))
            continue;
        count++;
        if (!most ||
            fabs(c->memory[NEW] - c->memory[OLD]) > fabs(most->memory[NEW] - most->memory[OLD]))
            most = c;
    }
    if (!most)
        return;
    AUTO_FREE char *others =
        text_format(", and on %zu other case%s", count - 1, count == 2 ? "" : "s");
    string_list_take(
        &g->notes,
        text_format("%s: memory %s from %s to %s on %s at %dx%d%s.%s", pair->name,
                    grew ? "grew" : "fell", byte_size(most->memory[OLD]).text,
                    byte_size(most->memory[NEW]).text, most->at->name, most->at->size.rows,
                    most->at->size.cols, count > 1 ? others : "",
                    grew && g->memory_threshold < 0 ? " --memory-threshold makes that fail." : ""));
}

bool gate_measure_memory(gate *g, pivot_error *error)
{
    progress_step(g->progress, 1, "measuring memory");
    AUTO_FREE case_boards *boards = allocate(g->case_count, sizeof *boards);
    AUTO_FREE interval(*bytes)[SIDES] = allocate(g->case_count, sizeof *bytes);
    bool fine = true;
    for (gate_pair *pair = g->pairs; fine && pair < g->pairs + g->pair_count; pair++) {
        if (!gate_pair_is_sound(pair))
            continue;
        fine = read_pair(&(reading){.g = g, .pair = pair, .boards = boards, .bytes = bytes}, error);
        note_change(g, pair, true);
        note_change(g, pair, false);
    }
    for (size_t i = 0; i < g->case_count; i++)
        case_boards_free(&boards[i]);
    return fine;
}
