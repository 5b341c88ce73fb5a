#include "check/schedule.h"

#include <math.h>
#include <stdlib.h>

/* In seconds. */
static const double SURVEY_LIMIT = 1, GLEAN_LIMIT = 0.25, GLEANING = 10, PATIENCE = 20;
static const double NATIVE_BUDGET = 9, OTHER_BUDGET = 40;

enum { MOST_MISSES = 8, LARGE_SIDE = 50 };

effort effort_of(const pivot_board *board)
{
    effort e = {0};
    for (int r = 0; r < pivot_board_rows(board); r++) {
        for (int c = 0; c < pivot_board_cols(board); c++) {
            if (pivot_board_is_wall(board, r, c))
                continue;
            const bool flat = !pivot_board_is_wall(board, r, c + 1);
            const bool upright = !pivot_board_is_wall(board, r + 1, c);
            e.poses += flat + upright;
            e.blocks += flat && upright && !pivot_board_is_wall(board, r + 1, c + 1);
        }
    }
    return e;
}

void ceiling_add(ceiling *c, const pivot_board *too_hard)
{
    c->items = grow(c->items, c->count, sizeof *c->items);
    c->items[c->count++] = effort_of(too_hard);
}

bool ceiling_excludes(const ceiling *c, const pivot_board *board)
{
    const effort e = c->count ? effort_of(board) : (effort){0};
    for (size_t i = 0; i < c->count; i++)
        if (e.poses >= c->items[i].poses && e.blocks >= c->items[i].blocks)
            return true;
    return false;
}

schedule schedule_begin(check_result *result, const check_plan *plan)
{
    const contestant *who = result->who;
    const bool sparing = contestant_is_judged(who) && plan->from.kind == SOURCE_CORPUS &&
                         !plan->every_board && plan->stress_seconds == 0;
    const double usual = contestant_is_native(who) ? NATIVE_BUDGET : OTHER_BUDGET;
    return (schedule){.result = result,
                      .full_limit = plan->limits.seconds,
                      .budget = !sparing           ? INFINITY
                                : plan->budget > 0 ? plan->budget
                                                   : usual};
}

void schedule_free(schedule *p)
{
    free(p->ceiling.items);
    free(p->deferred);
}

static bool has_run_out(const schedule *p)
{
    return p->result->findings[VERDICT_TIMEOUT].found || p->result->findings[VERDICT_MEMORY].found;
}

static int in_supply_order(const void *a, const void *b)
{
    const deferral *x = a, *y = b;
    return (x->position > y->position) - (x->position < y->position);
}

static int easiest_first(const void *a, const void *b)
{
    const effort x = ((const deferral *)a)->effort, y = ((const deferral *)b)->effort;
    return x.blocks != y.blocks ? x.blocks - y.blocks
           : x.poses != y.poses ? x.poses - y.poses
                                : in_supply_order(a, b);
}

bool schedule_advance(schedule *p)
{
    size_t left = 0;
    for (size_t i = 0; i < p->deferred_count; i++)
        if (!p->deferred[i].tried)
            p->deferred[left++] = p->deferred[i];
    p->deferred_count = left;
    if (left == 0 || p->phase == PHASE_GLEAN || check_verdict(p->result) >= VERDICT_WRONG ||
        (p->phase == PHASE_SETTLE && !has_run_out(p)))
        return false;

    qsort(p->deferred, left, sizeof *p->deferred, easiest_first);
    p->phase = has_run_out(p) ? PHASE_GLEAN : PHASE_SETTLE;
    p->wasted = 0;
    if (p->phase == PHASE_SETTLE) {
        const deferral hardest = p->deferred[left - 1];
        p->deferred[left - 1] = p->deferred[0];
        p->deferred[0] = hardest;
        qsort(p->deferred + 1, left - 1, sizeof *p->deferred, in_supply_order);
    } else {
        p->budget = p->spent + GLEANING;
    }
    return true;
}

double schedule_time_limit(const schedule *p)
{
    if (p->phase == PHASE_GLEAN)
        return fmin(p->full_limit, GLEAN_LIMIT);
    const bool brief = p->phase == PHASE_SURVEY && contestant_is_judged(p->result->who);
    return brief ? fmin(p->full_limit, SURVEY_LIMIT) : p->full_limit;
}

uint64_t schedule_position(const schedule *p, uint64_t turn)
{
    return p->phase == PHASE_SURVEY ? turn : p->deferred[turn].position;
}

/* Nobody is called right without the largest boards of the corpus's core. */
static bool may_be_required(const schedule *p, uint64_t turn)
{
    return p->phase != PHASE_GLEAN && check_verdict(p->result) == VERDICT_OK &&
           board_source_is_core(&p->result->from, schedule_position(p, turn));
}

static bool is_hardest(const schedule *p, uint64_t turn)
{
    return p->phase == PHASE_SETTLE && turn == 0;
}

bool schedule_goes_on(const schedule *p, uint64_t turn)
{
    const finding *found = p->result->findings;
    if (found[VERDICT_BUILD_ERROR].found || p->wasted > PATIENCE || p->misses >= MOST_MISSES)
        return false;
    /* A board before the first wrong one is still tried, so that which is first does not depend on
     * how the workers happened to run. */
    if (found[VERDICT_WRONG].found)
        return p->phase == PHASE_SURVEY && turn < found[VERDICT_WRONG].position;
    if (p->phase == PHASE_SETTLE && has_run_out(p))
        return false;
    return p->spent <= p->budget || is_hardest(p, turn) || may_be_required(p, turn);
}

static void defer(schedule *p, uint64_t position, const pivot_board *board)
{
    p->deferred = grow(p->deferred, p->deferred_count, sizeof *p->deferred);
    p->deferred[p->deferred_count++] = (deferral){.position = position, .effort = effort_of(board)};
}

bool schedule_admits(schedule *p, uint64_t turn, const pivot_board *board)
{
    if (!schedule_goes_on(p, turn) ||
        (p->spent > p->budget && !is_hardest(p, turn) && pivot_board_rows(board) < LARGE_SIDE))
        return false;
    if (p->phase != PHASE_SURVEY)
        return p->deferred[turn].tried = true;
    if (!ceiling_excludes(&p->ceiling, board))
        return true;
    defer(p, turn, board);
    return false;
}

static void keep_if_earliest(finding *f, const outcome *fault, const board_set *set,
                             uint64_t position)
{
    if (f->found && f->position <= position)
        return;
    pivot_board_free(f->board);
    *f = (finding){.found = true, .position = position, .outcome = *fault};
    if (fault->verdict != VERDICT_BUILD_ERROR) {
        f->board = pivot_board_copy(set->boards[fault->board], NULL);
        f->expected = set->answers[fault->board];
    }
}

void schedule_record(schedule *p, uint64_t turn, size_t passed, const outcome *last,
                     const board_set *set, double seconds)
{
    const verdict v = last->verdict;
    p->spent += seconds;
    p->result->boards += passed;
    p->misses = p->phase == PHASE_GLEAN && v == VERDICT_TIMEOUT ? p->misses + 1 : 0;
    if (v == VERDICT_OK)
        return;

    const uint64_t position = schedule_position(p, turn + passed);
    if (v == VERDICT_TIMEOUT || v == VERDICT_MEMORY)
        ceiling_add(&p->ceiling, set->boards[last->board]);
    if (v == VERDICT_TIMEOUT && schedule_time_limit(p) < p->full_limit) {
        p->result->slow = true;
        if (p->phase == PHASE_SURVEY)
            defer(p, position, set->boards[last->board]);
        return;
    }
    p->result->slow |= v == VERDICT_TIMEOUT;
    p->result->boards += v != VERDICT_BUILD_ERROR;
    p->wasted += seconds;
    keep_if_earliest(&p->result->findings[v], last, set, position);
}
