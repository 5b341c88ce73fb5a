#include "verify/schedule.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* In seconds: limits per board, and then budgets. */
static const double FIRST_LIMIT = 1, NATIVE_BRIEF_LIMIT = 0.1, OTHER_BRIEF_LIMIT = 0.25;
static const double NATIVE_BUDGET = 6, OTHER_BUDGET = 30, BRIEF_BUDGET = 6, FAULT_BUDGET = 20;
static const double OVERRUN_BUDGET = 3, QUICK_OVERRUN_BUDGET = 1;
static const double GIVING_UP_BUDGET = 0.9; /* for each phase */

/* A right answer that takes this share of the time limit is mentioned. */
static const double NOTABLE_SHARE = 0.1;

/* A small board that takes machine code this long shows a cost that every call has. */
static const double HIGH_FIXED_COST = 0.05;

enum { MOST_MISSES = 24, SMALL_SIDE = 32, MOST_DEFERRED = 1 << 16, FAILURES_PER_SIZE = 3 };

/* A descriptor solves each board many times, and has the larger corpus. */
enum { DESCRIPTOR_BUDGET_FACTOR = 4 };

static difficulty difficulty_of(const pivot_board *board)
{
    difficulty d = {0};
    for (int r = 0; r < pivot_board_rows(board); r++) {
        for (int c = 0; c < pivot_board_cols(board); c++) {
            if (pivot_board_is_wall(board, r, c))
                continue;
            const bool flat = !pivot_board_is_wall(board, r, c + 1);
            const bool upright = !pivot_board_is_wall(board, r + 1, c);
            d.poses += flat + upright;
            d.blocks += flat && upright && !pivot_board_is_wall(board, r + 1, c + 1);
        }
    }
    return d;
}

void hard_boards_add(hard_boards *hard, const pivot_board *board)
{
    hard->items = grow(hard->items, hard->count, sizeof *hard->items);
    hard->items[hard->count++] = difficulty_of(board);
}

bool is_as_hard_as_any(const hard_boards *hard, const pivot_board *board)
{
    const difficulty d = hard->count ? difficulty_of(board) : (difficulty){0};
    for (size_t i = 0; i < hard->count; i++)
        if (d.poses >= hard->items[i].poses && d.blocks >= hard->items[i].blocks)
            return true;
    return false;
}

static double budget_for(const contestant *who, const check_plan *plan)
{
    if (plan->from.kind != SOURCE_CORPUS || plan->every_board || plan->stress_seconds > 0)
        return INFINITY;
    if (plan->built_in_budget > 0 && who->kind == CONTESTANT_BUILT_IN)
        return plan->built_in_budget;
    if (check_is_quick(plan))
        return check_capped_budget(
            plan, who, plan->budget * (contestant_is_judged(who) ? 1 : DESCRIPTOR_BUDGET_FACTOR));
    if (!contestant_is_judged(who))
        return INFINITY;
    return contestant_is_machine_code(who) && !contestant_is_sanitized_build(who) ? NATIVE_BUDGET
                                                                                  : OTHER_BUDGET;
}

schedule schedule_begin(check_result *result, const check_plan *plan)
{
    return (schedule){.plan = plan,
                      .result = result,
                      .count = board_source_count(&result->from),
                      .budget = budget_for(result->who, plan)};
}

void schedule_free(schedule *s)
{
    free(s->too_hard.items);
    free(s->deferred);
}

static bool is_over_limit(const schedule *s)
{
    return check_found(s->result, VERDICT_TIMEOUT) || check_found(s->result, VERDICT_MEMORY);
}

static int in_source_order(const deferred_board *x, const deferred_board *y)
{
    return (x->position > y->position) - (x->position < y->position);
}

static int easiest_first(const void *a, const void *b)
{
    const difficulty x = ((const deferred_board *)a)->difficulty;
    const difficulty y = ((const deferred_board *)b)->difficulty;
    return x.blocks != y.blocks ? x.blocks - y.blocks
           : x.poses != y.poses ? x.poses - y.poses
                                : in_source_order(a, b);
}

/* The hardest of those is the most likely to time out, which ends the phase. */
static int overruns_first(const void *a, const void *b)
{
    const deferred_board *x = a, *y = b;
    return x->overran != y->overran ? y->overran - x->overran
           : x->overran             ? easiest_first(b, a)
                                    : in_source_order(x, y);
}

static bool is_core(const schedule *s, uint64_t turn)
{
    return board_source_is_core(&s->result->from, schedule_position(s, turn));
}

static void put_hardest_first(schedule *s)
{
    deferred_board *hardest = s->deferred;
    for (deferred_board *d = s->deferred; d < s->deferred + s->deferred_count; d++)
        if (board_source_is_core(&s->result->from, d->position) && easiest_first(d, hardest) > 0)
            hardest = d;
    const deferred_board first = *s->deferred;
    *s->deferred = *hardest;
    *hardest = first;
}

bool schedule_gives_up(const schedule *s)
{
    return check_always_fails(s->result) && !s->plan->every_board && s->plan->stress_seconds == 0;
}

/* The next phase of a contestant that has gone over no limit. */
static schedule_phase next_patient_phase(const schedule *s)
{
    const check_result *r = s->result;
    if (s->phase == PHASE_FIRST && s->spent_on_overruns > 0)
        return PHASE_HARDEST;
    const bool may_hurry = s->phase == PHASE_HARDEST && isfinite(s->budget) && r->who->language &&
                           r->who->language->without_collector && check_verdict(r) == VERDICT_OK &&
                           r->slowest.fault.board;
    return may_hurry ? PHASE_NO_COLLECTOR : PHASE_RETRY;
}

bool schedule_advance(schedule *s)
{
    const bool quick = check_is_quick(s->plan);
    const bool brief = quick || is_over_limit(s) || schedule_gives_up(s) || s->phase == PHASE_BRIEF;
    size_t left = 0;
    for (size_t i = 0; i < s->deferred_count; i++)
        if (!s->deferred[i].tried && !(brief && s->deferred[i].overran))
            s->deferred[left++] = s->deferred[i];
    s->deferred_count = left;
    const schedule_phase next = brief ? PHASE_BRIEF : next_patient_phase(s);
    if (left == 0 || next == s->phase || check_found(s->result, VERDICT_WRONG))
        return false;

    s->phase = next;
    s->spent_on_faults = s->spent_in_phase = 0;
    qsort(s->deferred, left, sizeof *s->deferred, brief ? easiest_first : overruns_first);
    if (next == PHASE_NO_COLLECTOR)
        s->budget /= 2; /* its boards are now several times cheaper */
    if (next == PHASE_HARDEST)
        put_hardest_first(s);
    if (brief)
        s->budget = quick ? fmax(s->budget, s->spent + s->budget / 4) : s->spent + BRIEF_BUDGET;
    return true;
}

double schedule_time_limit(const schedule *s, schedule_phase phase)
{
    const contestant *who = s->result->who;
    const double full = s->plan->limits.seconds;
    if (phase == PHASE_BRIEF) {
        const double usual =
            contestant_is_machine_code(who) ? NATIVE_BRIEF_LIMIT : OTHER_BRIEF_LIMIT;
        return fmin(full, fmax(usual, 3 * s->fresh.fastest));
    }
    if (phase == PHASE_NO_COLLECTOR)
        return full / 7;
    const bool is_short = phase == PHASE_FIRST && s->plan->from.kind != SOURCE_EXHAUSTIVE &&
                          (contestant_is_judged(who) || check_is_quick(s->plan));
    return is_short ? fmin(full, FIRST_LIMIT) : full;
}

double schedule_stress_budget(const schedule *s)
{
    /* The other half is for the small boards of fresh_boards.c. */
    const double share = s->result->who->kind == CONTESTANT_BUILT_IN ? 1 : 0.5;
    return share * s->plan->stress_seconds;
}

uint64_t schedule_position(const schedule *s, uint64_t turn)
{
    return s->phase == PHASE_FIRST ? turn : s->deferred[turn].position;
}

bool schedule_continues(const schedule *s, uint64_t turn)
{
    const check_result *r = s->result;
    const bool quick = check_is_quick(s->plan), first = s->phase == PHASE_FIRST;
    if (!first && turn >= (s->phase == PHASE_HARDEST ? 1 : s->deferred_count))
        return false;
    if (s->phase == PHASE_NO_COLLECTOR && s->needs_collector)
        return false;
    if (check_found(r, VERDICT_BUILD_ERROR) || s->misses >= MOST_MISSES ||
        s->spent_on_faults > (quick ? s->plan->budget : FAULT_BUDGET))
        return false;
    if (schedule_gives_up(s) && s->spent_in_phase > GIVING_UP_BUDGET)
        return false;
    /* A board before the first wrong one is still tried, so that which is first does not depend on
     * the order in which the workers ran. */
    if (check_found(r, VERDICT_WRONG))
        return first && turn < r->failures[VERDICT_WRONG].position;
    if (is_over_limit(s) &&
        (s->phase == PHASE_RETRY || (first && s->deferred_count >= MOST_DEFERRED)))
        return false;
    if (first && turn >= s->count)
        return s->spent_on_stress < schedule_stress_budget(s);
    if (s->spent <= s->budget)
        return true;
    if (quick || s->phase == PHASE_BRIEF)
        return false;
    /* A costly core does not use up the whole budget: a quarter is kept for the other boards. */
    return (!first && s->deferred[turn].overran) || s->spent_after_core <= s->budget / 4 ||
           (is_core(s, turn) && check_verdict(r) == VERDICT_OK);
}

static void defer(schedule *s, uint64_t position, const pivot_board *board, bool overran)
{
    s->deferred = grow(s->deferred, s->deferred_count, sizeof *s->deferred);
    s->deferred[s->deferred_count++] = (deferred_board){
        .position = position, .difficulty = difficulty_of(board), .overran = overran};
}

bool schedule_wants(schedule *s, uint64_t turn, const pivot_board *board)
{
    if (!schedule_continues(s, turn) || s->skipped_rows[pivot_board_rows(board)])
        return false;
    if (s->phase != PHASE_FIRST)
        return s->deferred[turn].tried = true;
    const double allowed = check_is_quick(s->plan) ? QUICK_OVERRUN_BUDGET : OVERRUN_BUDGET;
    const bool has_had_its_size =
        schedule_gives_up(s) && s->failures_by_rows[pivot_board_rows(board)] >= FAILURES_PER_SIZE;
    const bool awaits_timeout = s->deferred_count > 0 && s->spent_on_overruns > 0 &&
                                !check_is_quick(s->plan) && !schedule_gives_up(s) &&
                                s->plan->from.kind == SOURCE_CORPUS && turn < s->count &&
                                !is_core(s, turn);
    if (!has_had_its_size && !awaits_timeout && s->spent_on_overruns < allowed &&
        !is_as_hard_as_any(&s->too_hard, board))
        return true;
    if (turn < s->count)
        defer(s, turn, board, false);
    return false;
}

bool schedule_shares_process(const schedule *s, uint64_t turn, const pivot_board *board)
{
    const contestant *who = s->result->who;
    const bool is_costly = s->fresh.count >= 3 && s->fresh.fastest > HIGH_FIXED_COST;
    /* Each worker's first call is as slow as a fresh one. */
    const bool is_no_faster =
        s->shared.count > 3 * s->plan->jobs && s->shared.fastest > s->fresh.fastest / 2;
    return is_costly && !is_no_faster && !s->result->not_repeatable && contestant_is_judged(who) &&
           contestant_is_machine_code(who) && s->plan->from.kind == SOURCE_CORPUS &&
           (pivot_board_rows(board) <= SMALL_SIDE || !is_core(s, turn));
}

void schedule_spend(schedule *s, uint64_t turn, double seconds)
{
    s->spent += seconds;
    s->spent_after_core += is_core(s, turn) ? 0 : seconds;
}

static void count_boards(schedule *s, uint64_t turn, size_t count)
{
    s->result->boards += count;
    for (size_t i = 0; i < count; i++)
        s->result->fresh_boards += schedule_position(s, turn + i) >= s->count;
}

void schedule_add_overrun(const schedule *s, const board_set *set, size_t board)
{
    if (check_is_quick(s->plan))
        board_set_add_solved(&s->result->overruns,
                             needed(pivot_board_copy(set->boards[board], NULL)),
                             set->answers[board]);
}

static void record_over_limit(schedule *s, const attempt *tried, bool is_final)
{
    const pivot_board *board = tried->boards.set->boards[tried->last.board];
    s->result->slow |= tried->last.verdict == VERDICT_TIMEOUT;
    s->spent_on_overruns += tried->seconds;
    hard_boards_add(&s->too_hard, board);
    schedule_add_overrun(s, tried->boards.set, tried->last.board);
    if (s->phase == PHASE_FIRST && !is_final)
        defer(s, tried->turn + tried->passed, board, true);
    if (s->phase == PHASE_BRIEF) {
        s->misses++;
        s->skipped_rows[pivot_board_rows(board)] = true;
    }
}

static void record_time(const schedule *s, const attempt *tried, double seconds)
{
    failure *slowest = &s->result->slowest;
    if (seconds < NOTABLE_SHARE * s->plan->limits.seconds ||
        seconds * 1e9 < slowest->fault.outcome.ns)
        return;
    s->result->slowest_share = seconds / s->plan->limits.seconds;
    slowest->position = schedule_position(s, tried->turn);
    fault_set(&slowest->fault, &(outcome){.ns = seconds * 1e9, .board = tried->boards.first},
              tried->boards.set);
}

void schedule_record(schedule *s, const attempt *tried)
{
    const verdict v = tried->last.verdict;
    if (s->phase == PHASE_NO_COLLECTOR && v != VERDICT_OK) {
        s->needs_collector = s->deferred[tried->turn].overran = true;
        s->deferred[tried->turn].tried = false;
        return;
    }
    s->result->without_collector += s->phase == PHASE_NO_COLLECTOR;
    count_boards(s, tried->turn, tried->passed);
    s->result->right += tried->passed;
    s->spent_in_phase += tried->seconds;
    /* Time over a limit has bounds of its own, so that a hang takes no boards from the rest. */
    if (!verdict_is_over_limit(v) && !(s->phase != PHASE_FIRST && s->deferred[tried->turn].overran))
        schedule_spend(s, tried->turn, tried->seconds);
    if (v == VERDICT_OK) {
        call_times *times = tried->shared ? &s->shared : &s->fresh;
        const double each = fmin(tried->seconds, tried->last.ns * 1e-9) / (double)tried->passed;
        if (pivot_board_rows(tried->boards.set->boards[tried->boards.first]) <= SMALL_SIDE)
            times->fastest = times->count++ ? fmin(times->fastest, each) : each;
        if (tried->passed == 1 && contestant_is_judged(s->result->who))
            record_time(s, tried, each);
        return;
    }

    const bool is_final =
        v != VERDICT_TIMEOUT || schedule_time_limit(s, s->phase) >= s->plan->limits.seconds;
    if (verdict_is_over_limit(v)) {
        record_over_limit(s, tried, is_final);
    } else {
        s->spent_on_faults += tried->seconds;
        s->failures_by_rows[pivot_board_rows(tried->boards.set->boards[tried->boards.first])]++;
    }
    if (!is_final)
        return;
    const uint64_t position = schedule_position(s, tried->turn + tried->passed);
    count_boards(s, tried->turn + tried->passed, v != VERDICT_BUILD_ERROR);
    failure *f = &s->result->failures[v];
    if (!check_found(s->result, v) || position < f->position) {
        f->position = position;
        fault_set(&f->fault, &tried->last, tried->boards.set);
    }
}
