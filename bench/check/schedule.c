#include "check/schedule.h"

#include <math.h>
#include <stdlib.h>

/* In seconds. */
static const double FIRST_LIMIT = 1, BRIEF_LIMIT = 0.25, BRIEF_BUDGET = 10, FAULT_BUDGET = 20;
static const double NATIVE_BUDGET = 9, OTHER_BUDGET = 40;

enum { MOST_MISSES = 8, LARGE_SIDE = 50 };

difficulty difficulty_of(const pivot_board *board)
{
    difficulty e = {0};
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

void hard_boards_add(hard_boards *c, const pivot_board *board)
{
    c->items = grow(c->items, c->count, sizeof *c->items);
    c->items[c->count++] = difficulty_of(board);
}

bool is_as_hard_as_any(const hard_boards *c, const pivot_board *board)
{
    const difficulty e = c->count ? difficulty_of(board) : (difficulty){0};
    for (size_t i = 0; i < c->count; i++)
        if (e.poses >= c->items[i].poses && e.blocks >= c->items[i].blocks)
            return true;
    return false;
}

schedule schedule_begin(check_result *result, const check_plan *plan)
{
    const contestant *who = result->who;
    const bool may_skip = contestant_is_judged(who) && plan->from.kind == SOURCE_CORPUS &&
                          !plan->every_board && plan->stress_seconds == 0;
    const double usual = contestant_is_machine_code(who) ? NATIVE_BUDGET : OTHER_BUDGET;
    return (schedule){.result = result,
                      .full_limit = plan->limits.seconds,
                      .budget = !may_skip          ? INFINITY
                                : plan->budget > 0 ? plan->budget
                                                   : usual};
}

void schedule_free(schedule *p)
{
    free(p->too_hard.items);
    free(p->deferred);
}

static bool is_over_limit(const schedule *p)
{
    return check_found(p->result, VERDICT_TIMEOUT) || check_found(p->result, VERDICT_MEMORY);
}

static int in_source_order(const void *a, const void *b)
{
    const deferred_board *x = a, *y = b;
    return (x->position > y->position) - (x->position < y->position);
}

static int easiest_first(const void *a, const void *b)
{
    const difficulty x = ((const deferred_board *)a)->difficulty,
                     y = ((const deferred_board *)b)->difficulty;
    return x.blocks != y.blocks ? x.blocks - y.blocks
           : x.poses != y.poses ? x.poses - y.poses
                                : in_source_order(a, b);
}

bool schedule_advance(schedule *p)
{
    size_t left = 0;
    for (size_t i = 0; i < p->deferred_count; i++)
        if (!p->deferred[i].tried)
            p->deferred[left++] = p->deferred[i];
    p->deferred_count = left;
    if (left == 0 || p->phase == PHASE_BRIEF || check_found(p->result, VERDICT_WRONG) ||
        (p->phase == PHASE_RETRY && !is_over_limit(p)))
        return false;

    qsort(p->deferred, left, sizeof *p->deferred, easiest_first);
    p->phase = is_over_limit(p) ? PHASE_BRIEF : PHASE_RETRY;
    p->wasted = 0;
    if (p->phase == PHASE_RETRY) {
        const deferred_board hardest = p->deferred[left - 1];
        p->deferred[left - 1] = p->deferred[0];
        p->deferred[0] = hardest;
        qsort(p->deferred + 1, left - 1, sizeof *p->deferred, in_source_order);
    } else {
        p->budget = p->spent + BRIEF_BUDGET;
    }
    return true;
}

double schedule_time_limit(const schedule *p)
{
    if (p->phase == PHASE_BRIEF)
        return fmin(p->full_limit, BRIEF_LIMIT);
    const bool brief = p->phase == PHASE_FIRST && contestant_is_judged(p->result->who);
    return brief ? fmin(p->full_limit, FIRST_LIMIT) : p->full_limit;
}

uint64_t schedule_position(const schedule *p, uint64_t turn)
{
    return p->phase == PHASE_FIRST ? turn : p->deferred[turn].position;
}

/* The verdict is never ok without the largest boards of the corpus's core. */
static bool may_be_required(const schedule *p, uint64_t turn)
{
    return p->phase != PHASE_BRIEF && check_verdict(p->result) == VERDICT_OK &&
           board_source_is_core(&p->result->from, schedule_position(p, turn));
}

static bool is_hardest(const schedule *p, uint64_t turn)
{
    return p->phase == PHASE_RETRY && turn == 0;
}

bool schedule_continues(const schedule *p, uint64_t turn)
{
    if (check_found(p->result, VERDICT_BUILD_ERROR) || p->wasted > FAULT_BUDGET ||
        p->misses >= MOST_MISSES)
        return false;
    /* A board before the first wrong one is still tried, so that which is first does not depend on
     * how the workers happened to run. */
    if (check_found(p->result, VERDICT_WRONG))
        return p->phase == PHASE_FIRST && turn < p->result->failures[VERDICT_WRONG].position;
    if (p->phase == PHASE_RETRY && is_over_limit(p))
        return false;
    return p->spent <= p->budget || is_hardest(p, turn) || may_be_required(p, turn);
}

static void defer(schedule *p, uint64_t position, const pivot_board *board)
{
    p->deferred = grow(p->deferred, p->deferred_count, sizeof *p->deferred);
    p->deferred[p->deferred_count++] =
        (deferred_board){.position = position, .difficulty = difficulty_of(board)};
}

bool schedule_wants(schedule *p, uint64_t turn, const pivot_board *board)
{
    if (!schedule_continues(p, turn) ||
        (p->spent > p->budget && !is_hardest(p, turn) && pivot_board_rows(board) < LARGE_SIDE))
        return false;
    if (p->phase != PHASE_FIRST)
        return p->deferred[turn].tried = true;
    if (!is_as_hard_as_any(&p->too_hard, board))
        return true;
    defer(p, turn, board);
    return false;
}

void schedule_record(schedule *p, uint64_t turn, size_t passed, const outcome *last,
                     const board_set *set, double seconds)
{
    const verdict v = last->verdict;
    p->spent += seconds;
    p->result->boards += passed;
    p->misses = p->phase == PHASE_BRIEF && v == VERDICT_TIMEOUT ? p->misses + 1 : 0;
    if (v == VERDICT_OK)
        return;

    const uint64_t position = schedule_position(p, turn + passed);
    if (verdict_is_over_limit(v))
        hard_boards_add(&p->too_hard, set->boards[last->board]);
    if (v == VERDICT_TIMEOUT && schedule_time_limit(p) < p->full_limit) {
        p->result->slow = true;
        if (p->phase == PHASE_FIRST)
            defer(p, position, set->boards[last->board]);
        return;
    }
    p->result->slow |= v == VERDICT_TIMEOUT;
    p->result->boards += v != VERDICT_BUILD_ERROR;
    p->wasted += seconds;
    failure *f = &p->result->failures[v];
    if (!check_found(p->result, v) || position < f->position) {
        f->position = position;
        fault_set(&f->fault, last, set);
    }
}
