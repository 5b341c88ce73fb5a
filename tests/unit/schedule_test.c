/* Which boards `pivot check` tries, and what it concludes, for solutions with made-up times. */
#include "unit/unit.h"

#include "explain/analysis.h"
#include "toolchains/language.h"
#include "verify/stages.h"

#include <math.h>

static board_set corpus; /* its answers are not used */
static size_t core;

static int make_corpus(void **state)
{
    (void)state;
    core = corpus_core(CORPUS_JUDGE);
    for (size_t i = 0; i < corpus_size(CORPUS_JUDGE); i++) {
        char origin[CORPUS_ORIGIN_SIZE];
        board_set_add_solved(&corpus, needed(corpus_board(CORPUS_JUDGE, 0, i, origin, NULL)), 0);
    }
    return 0;
}

static int free_corpus(void **state)
{
    (void)state;
    board_set_free(&corpus);
    return 0;
}

static int side_of(size_t board)
{
    return pivot_board_rows(corpus.boards[board]);
}

/* A made-up solution. Sides from `slow_from` to `slow_to` take `slow` seconds. */
typedef struct {
    double fresh, shared; /* seconds per board; `shared` is 0 if it is the same */
    int slow_from, slow_to;
    double slow;
    int hangs_at, wrong_at, crashes_at; /* sides */
    int crashes_up_to;
    double collecting; /* the share of its time that its collector takes */
} model;

static const contestant in_c = {.kind = CONTESTANT_SOLUTION, .language = &language_c};
static const contestant in_python = {.kind = CONTESTANT_SOLUTION, .language = &language_python};

static check_plan plan;
static check_result result;
static schedule sched;
static double seconds_used;
static size_t core_passed, shared_calls, large_core_shared;

static int begin(void **state)
{
    (void)state;
    plan = (check_plan){.from.shards = 1, .limits.seconds = 10, .jobs = 1};
    return 0;
}

static int end(void **state)
{
    (void)state;
    schedule_free(&sched);
    check_result_free(&result);
    sched = (schedule){0};
    result = (check_result){0};
    return 0;
}

static void try_board(const model *m, uint64_t turn, size_t board)
{
    const int side = side_of(board);
    attempt a = {.turn = turn, .boards = {&corpus, board, 1}, .last.board = board};
    a.shared = schedule_shares_process(&sched, turn, corpus.boards[board]);
    double needs = side == m->hangs_at                          ? INFINITY
                   : side >= m->slow_from && side <= m->slow_to ? m->slow
                   : a.shared && m->shared > 0                  ? m->shared
                                                                : m->fresh;
    needs *= sched.phase == PHASE_NO_COLLECTOR ? 1 - m->collecting : 1;
    a.seconds = fmin(needs, schedule_time_limit(&sched, sched.phase));
    a.last.ns = a.seconds * 1e9;
    a.last.verdict = a.seconds < needs                                   ? VERDICT_TIMEOUT
                     : side == m->wrong_at                               ? VERDICT_WRONG
                     : side == m->crashes_at || side <= m->crashes_up_to ? VERDICT_CRASH
                                                                         : VERDICT_OK;
    a.passed = a.last.verdict == VERDICT_OK;
    schedule_record(&sched, &a);
    seconds_used += a.seconds;
    core_passed += a.passed && board < core;
    shared_calls += a.shared;
    large_core_shared += a.shared && board < core && side == JUDGE_MAX_SIDE;
}

/* What workers.c does, with one worker. */
static verdict check(const contestant *who, model m)
{
    end(NULL);
    result = (check_result){.who = who, .from = plan.from};
    sched = schedule_begin(&result, &plan);
    seconds_used = 0;
    core_passed = shared_calls = large_core_shared = 0;
    do {
        for (uint64_t turn = 0; schedule_continues(&sched, turn); turn++) {
            const size_t board = schedule_position(&sched, turn);
            if (schedule_wants(&sched, turn, corpus.boards[board]))
                try_board(&m, turn, board);
        }
    } while (schedule_advance(&sched));
    return check_verdict(&result);
}

TEST(a_fast_solution_gets_the_whole_corpus)
{
    assert_int_equal(check(&in_c, (model){.fresh = 0.001}), VERDICT_OK);
    assert_int_equal(result.boards, corpus.count);
    assert_false(result.slow);
    assert_int_equal(shared_calls, 0);
}

TEST(ok_needs_the_whole_core_whatever_it_takes)
{
    const double seconds[] = {0.9, 1.5, 9};
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        assert_int_equal(check(&in_python, (model){.fresh = seconds[i]}), VERDICT_OK);
        assert_int_equal(core_passed, core);
        assert_in_range(result.boards, core + 1, core + 30);
        assert_int_equal(shared_calls, 0);
    }
}

TEST(deferred_boards_of_the_core_are_tried_when_the_others_have_spent_the_budget)
{
    result = (check_result){.who = &in_c, .from = plan.from};
    sched = schedule_begin(&result, &plan);
    sched.spent_on_overruns = 5;
    assert_false(schedule_wants(&sched, core, corpus.boards[core]));
    assert_false(schedule_wants(&sched, core - 1, corpus.boards[core - 1]));
    schedule_spend(&sched, core + 1, 1000);
    assert_true(schedule_advance(&sched));
    assert_true(schedule_wants(&sched, 0, corpus.boards[core - 1]));
    assert_false(schedule_wants(&sched, 1, corpus.boards[core]));
}

TEST(a_board_as_hard_as_one_that_overran_is_deferred)
{
    result = (check_result){.who = &in_c, .from = plan.from};
    sched = schedule_begin(&result, &plan);
    try_board(&(model){.fresh = 2}, 0, 0);
    pivot_board *harder = pivot_board_new(100, 100, NULL), *easier = pivot_board_new(2, 2, NULL);
    assert_false(schedule_wants(&sched, 1, harder));
    assert_true(schedule_wants(&sched, 2, easier));
    sched.spent_on_overruns = 5;
    assert_false(schedule_wants(&sched, 3, easier));
    assert_int_equal(sched.deferred_count, 3);
    pivot_board_free(harder);
    pivot_board_free(easier);
}

TEST(all_skips_nothing)
{
    plan.every_board = true;
    assert_int_equal(check(&in_c, (model){.fresh = 2}), VERDICT_OK);
    assert_int_equal(result.boards, corpus.count);
}

TEST(a_board_that_overran_is_never_skipped)
{
    for (int side = 5; side <= 16; side++) {
        const model m = {
            .fresh = 0.001, .slow_from = 100, .slow_to = 100, .slow = 9, .hangs_at = side};
        assert_int_equal(check(&in_c, m), VERDICT_TIMEOUT);
        assert_int_equal(pivot_board_rows(result.failures[VERDICT_TIMEOUT].fault.board), side);
    }
}

TEST(a_board_outside_the_core_that_overran_is_retried_when_the_budget_is_spent)
{
    result = (check_result){.who = &in_c, .from = plan.from};
    sched = schedule_begin(&result, &plan);
    try_board(&(model){.fresh = 2}, core, core);
    schedule_spend(&sched, core, 1000);
    assert_false(schedule_continues(&sched, core + 1));
    assert_true(schedule_advance(&sched));
    assert_true(schedule_wants(&sched, 0, corpus.boards[core]));
}

TEST(the_user_waits_for_one_timeout_only)
{
    const model m = {.fresh = 0.001, .slow_from = 7, .slow_to = 100, .slow = INFINITY};
    assert_int_equal(check(&in_c, m), VERDICT_TIMEOUT);
    assert_true(result.slow);
    assert_true(seconds_used < 18);
}

TEST(a_hang_or_a_crash_does_not_hide_a_wrong_answer)
{
    for (int quick = 0; quick < 2; quick++) {
        plan.budget = 2 * quick;
        model m = {
            .fresh = 0.001, .slow_from = 5, .slow_to = 14, .slow = INFINITY, .wrong_at = 100};
        assert_int_equal(check(&in_c, m), VERDICT_WRONG);
        m = (model){.fresh = 0.001, .crashes_at = 5, .wrong_at = 100};
        assert_int_equal(check(&in_c, m), VERDICT_WRONG);
        assert_true(check_found(&result, VERDICT_CRASH));
    }
}

TEST(the_first_wrong_board_is_kept_and_ends_the_check)
{
    size_t first = 0;
    while (side_of(first) != 9)
        first++;
    assert_int_equal(check(&in_c, (model){.fresh = 0.001, .wrong_at = 9}), VERDICT_WRONG);
    assert_int_equal(result.boards, first + 1);
    /* Another worker may still be on an earlier board, or on a later one. */
    assert_true(schedule_continues(&sched, 0));
    try_board(&(model){.wrong_at = side_of(0)}, 0, 0);
    try_board(&(model){.wrong_at = side_of(1)}, 1, 1);
    assert_int_equal(result.failures[VERDICT_WRONG].position, 0);
}

TEST(slow_crashes_end_the_check)
{
    assert_int_equal(
        check(&in_python,
              (model){.fresh = 0.001, .slow_from = 6, .slow_to = 6, .slow = 0.9, .crashes_at = 6}),
        VERDICT_CRASH);
    assert_true(seconds_used < 23);
}

TEST(a_solution_that_fails_on_every_board_is_told_soon)
{
    const model slow = {.fresh = 0.3, .crashes_up_to = 100};
    const model exponential = {
        .fresh = 0.1, .slow_from = 6, .slow_to = 100, .slow = INFINITY, .crashes_up_to = 100};
    for (const model *m = &slow; m; m = m == &slow ? &exponential : NULL) {
        assert_int_equal(check(&in_python, *m), VERDICT_CRASH);
        assert_true(seconds_used < 3);
        assert_false(fresh_boards_continue(&sched, 0, 0));
    }
    plan.every_board = true;
    check(&in_python, (model){.fresh = 0.01, .crashes_up_to = 100});
    assert_int_equal(result.boards, corpus.count);
}

TEST(crashes_on_every_smaller_board_hide_no_answer_that_is_cheap_to_see)
{
    /* The time is too short to reach the last new size by going through the boards in order. */
    bool seen[JUDGE_MAX_SIDE + 1] = {0};
    model m = {0};
    for (size_t board = 0; board < corpus.count; board++) {
        if (!seen[side_of(board)])
            m = (model){.fresh = 1.0 / (double)(board + 1),
                        .crashes_up_to = 100,
                        .wrong_at = side_of(board)};
        seen[side_of(board)] = true;
    }
    assert_int_equal(check(&in_c, m), VERDICT_WRONG);
    m = (model){.fresh = 0.005, .crashes_up_to = 99};
    assert_int_equal(check(&in_c, m), VERDICT_CRASH);
    assert_false(check_always_fails(&result));
    assert_true(result.boards > core);
}

TEST(a_quick_check_is_bounded_and_lists_the_boards_that_overran)
{
    plan.budget = 1;
    assert_int_equal(check(&in_python, (model){.fresh = 0.1}), VERDICT_OK);
    assert_in_range(result.boards, 10, 11);
    assert_int_equal(check(&in_c, (model){.fresh = 0.0001, .hangs_at = 7}), VERDICT_OK);
    assert_true(result.overruns.count > 0 && seconds_used < 2);
    for (size_t i = 0; i < result.overruns.count; i++)
        assert_int_equal(pivot_board_rows(result.overruns.boards[i]), 7);
    check(&in_c, (model){.fresh = INFINITY});
    assert_true(seconds_used < 4);
}

TEST(only_a_compiled_version_of_a_range_gets_the_shorter_quick_check)
{
    plan.budget = 4;
    plan.version_budget = 1;
    contestant version = in_c, script = in_python;
    version.history = script.history = "my";
    const contestant *const each[] = {&version, &in_c, &script};
    for (size_t i = 0; i < COUNT_OF(each); i++) {
        check(each[i], (model){.fresh = 0.02});
        assert_int_equal(sched.budget < 2, each[i] == &version);
        assert_int_equal(fresh_boards_continue(&sched, 1, 0.5), each[i] != &version);
    }
}

TEST(boards_share_a_process_only_if_that_saves_a_high_fixed_cost)
{
    assert_int_equal(check(&in_c, (model){.fresh = 0.3, .shared = 0.001}), VERDICT_OK);
    assert_int_equal(result.boards, corpus.count);
    assert_int_equal(large_core_shared, 0);
    result.not_repeatable = true;
    assert_false(schedule_shares_process(&sched, 0, corpus.boards[0]));
    check(&in_c, (model){.fresh = 0.3});
    assert_in_range(shared_calls, 1, 10);
}

TEST(fresh_boards_follow_unless_the_solution_is_already_wrong)
{
    check(&in_c, (model){.fresh = 0.001});
    assert_true(fresh_boards_continue(&sched, 1000000, 2));
    assert_false(fresh_boards_continue(&sched, 100000, 4));
    assert_true(fresh_boards_continue(&sched, 99999, 4));
    assert_false(fresh_boards_continue(&sched, 100, 8));
    assert_true(fresh_boards_continue(&sched, 1, 8));
    schedule_spend(&sched, 0, 20);
    assert_false(fresh_boards_continue(&sched, 99999, 4));
    plan.stress_seconds = 20;
    assert_true(fresh_boards_continue(&sched, 1000000, 12));
    plan.stress_seconds = 0;
    plan.budget = 1;
    assert_true(fresh_boards_continue(&sched, 1, 0.2));
    assert_false(fresh_boards_continue(&sched, 1, 0.3));
    check(&in_c, (model){.fresh = 0.001, .crashes_at = 5});
    assert_true(fresh_boards_continue(&sched, 0, 0));
    check(&in_c, (model){.fresh = 0.001, .wrong_at = 5});
    assert_false(fresh_boards_continue(&sched, 0, 0));
}

/* Time grows as side^exponent, and every second try is disturbed. */
typedef struct {
    double exponent;
    int hangs_from, tries;
} curve;

static outcome follow_curve(void *context, int side)
{
    curve *c = context;
    return (outcome){.verdict = side >= c->hangs_from ? VERDICT_TIMEOUT : VERDICT_OK,
                     .ns = 20 * pow(side, c->exponent) + (c->tries++ % 2 ? 0 : 3e7)};
}

TEST(the_growth_exponent_is_fitted_to_the_largest_boards_that_end_soon)
{
    growth g = growth_measure(follow_curve, &(curve){4, 101, 0}, 0.1e9);
    assert_true(g.smallest == 27 && g.largest == 50 && g.stuck_at == 0);
    assert_float_equal(g.exponent, 4, 0.001);
    assert_float_equal(g.projected_ns / 2e9, 1, 0.001);
    g = growth_measure(follow_curve, &(curve){2, 12, 0}, 0.1e9);
    assert_true(g.largest == 10 && g.stuck_at == 12);
    assert_float_equal(g.exponent, 2, 0.001);
    g = growth_measure(follow_curve, &(curve){2, 6, 0}, 0.1e9);
    assert_true(g.largest == 0 && g.stuck_at == 6);
}

#define CHECK_TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

TEST(the_hardest_board_gets_the_full_limit_before_the_rest_of_the_corpus_is_tried)
{
    const model m = {.fresh = 0.05, .slow_from = 60, .slow_to = 100, .slow = 40};
    assert_int_equal(check(&in_python, m), VERDICT_TIMEOUT);
    assert_true(seconds_used < 23);
    assert_int_equal(pivot_board_walls(result.failures[VERDICT_TIMEOUT].fault.board), 0);
}

TEST(a_right_answer_near_the_time_limit_is_remembered)
{
    plan.limits.seconds = 1;
    check(&in_c, (model){.fresh = 0.001, .slow_from = 33, .slow_to = 33, .slow = 0.05});
    assert_null(result.slowest.fault.board);
    assert_int_equal(
        check(&in_c, (model){.fresh = 0.001, .slow_from = 33, .slow_to = 33, .slow = 0.9}),
        VERDICT_OK);
    assert_int_equal(pivot_board_rows(result.slowest.fault.board), 33);
    assert_float_equal(result.slowest_share, 0.9, 1e-6);
}

TEST(a_slow_collector_is_turned_off_only_where_that_hides_no_timeout)
{
    model m = {.fresh = 0.001, .slow_from = 100, .slow_to = 100, .slow = 4, .collecting = 0.8};
    assert_int_equal(check(&in_python, m), VERDICT_OK);
    assert_true(core_passed == core && result.without_collector > 12 && seconds_used < 45);
    m.hangs_at = 70;
    assert_int_equal(check(&in_python, m), VERDICT_TIMEOUT);
    m.hangs_at = 0;
    m.wrong_at = 70;
    assert_int_equal(check(&in_python, m), VERDICT_WRONG);
    m.wrong_at = 0;
    m.slow = 11;
    assert_int_equal(check(&in_python, m), VERDICT_TIMEOUT);
    m.slow = 4;
    plan.every_board = true;
    check(&in_python, m);
    assert_int_equal(result.without_collector, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CHECK_TEST(a_fast_solution_gets_the_whole_corpus),
        CHECK_TEST(ok_needs_the_whole_core_whatever_it_takes),
        CHECK_TEST(deferred_boards_of_the_core_are_tried_when_the_others_have_spent_the_budget),
        CHECK_TEST(a_board_as_hard_as_one_that_overran_is_deferred),
        CHECK_TEST(all_skips_nothing),
        CHECK_TEST(a_board_that_overran_is_never_skipped),
        CHECK_TEST(a_board_outside_the_core_that_overran_is_retried_when_the_budget_is_spent),
        CHECK_TEST(the_user_waits_for_one_timeout_only),
        CHECK_TEST(a_hang_or_a_crash_does_not_hide_a_wrong_answer),
        CHECK_TEST(the_first_wrong_board_is_kept_and_ends_the_check),
        CHECK_TEST(slow_crashes_end_the_check),
        CHECK_TEST(a_solution_that_fails_on_every_board_is_told_soon),
        CHECK_TEST(crashes_on_every_smaller_board_hide_no_answer_that_is_cheap_to_see),
        CHECK_TEST(a_quick_check_is_bounded_and_lists_the_boards_that_overran),
        CHECK_TEST(only_a_compiled_version_of_a_range_gets_the_shorter_quick_check),
        CHECK_TEST(boards_share_a_process_only_if_that_saves_a_high_fixed_cost),
        CHECK_TEST(fresh_boards_follow_unless_the_solution_is_already_wrong),
        CHECK_TEST(the_growth_exponent_is_fitted_to_the_largest_boards_that_end_soon),
        CHECK_TEST(the_hardest_board_gets_the_full_limit_before_the_rest_of_the_corpus_is_tried),
        CHECK_TEST(a_right_answer_near_the_time_limit_is_remembered),
        CHECK_TEST(a_slow_collector_is_turned_off_only_where_that_hides_no_timeout),
    };
    return cmocka_run_group_tests(tests, make_corpus, free_corpus);
}
