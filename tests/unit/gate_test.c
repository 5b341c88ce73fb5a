/* The gate's statistics, on seeded synthetic samples. */
#include "unit/unit.h"

#include "base/rng.h"
#include "commands/gate/decision.h"

#include <math.h>

static double uniform(rng *random)
{
    return 1 - rng_fraction(random);
}

/* Normal noise on the logarithm; and one sample in ten is hit by a pause on one side. */
static double noisy(rng *random, double ratio, double spread)
{
    const double radius = sqrt(-2 * log(uniform(random)));
    const double normal = radius * cos(2 * M_PI * uniform(random));
    const int pause = rng_below(random, 20);
    return ratio * exp(spread * normal) * (pause == 0 ? 3 : pause == 1 ? 1 / 3.0 : 1);
}

/* Whichever side took longer did so by being delayed. */
static void add_ratio(decision *d, double ratio)
{
    decision_add(d, &(double){fmax(1 / ratio, 1)}, &(double){fmax(ratio, 1)}, 1, 1);
}

typedef struct {
    int verdicts[CHANGE_SLOWER + 1];
    double mean_samples;
} tally;

static tally simulate(int runs, double ratio, double spread, size_t cases, size_t most_samples)
{
    rng random = rng_new(7, cases);
    tally t = {0};
    for (int run = 0; run < runs; run++) {
        decision s = {.threshold = 0.05, .cases = cases};
        while (s.verdict == CHANGE_UNDECIDED && s.taken < most_samples)
            add_ratio(&s, noisy(&random, ratio, spread));
        t.verdicts[s.verdict]++;
        t.mean_samples += (double)s.taken / runs;
        decision_free(&s);
    }
    return t;
}

TEST(the_interval_keeps_its_confidence_however_often_it_is_looked_at)
{
    rng random = rng_new(1, 0);
    int ever_missed = 0, ordinary_missed = 0;
    for (int run = 0; run < 400; run++) {
        double samples[100];
        bool missed = false, ordinary = false;
        for (size_t count = 1; count <= 100; count++) {
            samples[count - 1] = noisy(&random, 1, 0.1);
            const interval safe = stats_median_at_any_time(samples, count, 0.95);
            const interval fixed = stats_median(samples, count, 0.95);
            missed |= safe.low > 1 || safe.high < 1;
            ordinary |= count >= 6 && (fixed.low > 1 || fixed.high < 1);
        }
        ever_missed += missed;
        ordinary_missed += ordinary;
    }
    assert_in_range(ever_missed, 1, 20);
    assert_in_range(ordinary_missed, 40, 400); /* which is why it will not do here */
}

TEST(unchanged_code_passes)
{
    const tally t = simulate(1000, 1, 0.03, 1, 300);
    /* Pauses that happen to favour one side keep the means apart, and so the case undecided. */
    assert_int_equal(t.verdicts[CHANGE_SLOWER], 0);
    assert_in_range(t.verdicts[CHANGE_SAME], 950, 1000);
    assert_true(t.mean_samples < 40);
}

TEST(noise_wider_than_the_threshold_raises_no_alarm)
{
    assert_int_equal(simulate(200, 1, 0.25, 1, 150).verdicts[CHANGE_SLOWER], 0);
}

TEST(a_change_right_at_the_threshold_is_seldom_called_slower)
{
    const tally t = simulate(500, 1.05, 0.03, 1, 100);
    assert_in_range(t.verdicts[CHANGE_SLOWER], 0, 2);
    assert_in_range(t.verdicts[CHANGE_UNDECIDED], 450, 500);
}

TEST(ten_percent_slower_is_caught_and_much_faster_is_named)
{
    assert_int_equal(simulate(500, 1.10, 0.03, 1, 300).verdicts[CHANGE_SLOWER], 500);
    assert_int_equal(simulate(200, 1.10, 0.03, 64, 300).verdicts[CHANGE_SLOWER], 200);
    assert_in_range(simulate(200, 0.7, 0.03, 1, 300).verdicts[CHANGE_FASTER], 170, 200);
}

static size_t samples_to_decide(size_t cases, double ratio)
{
    decision s = {.threshold = 0.05, .cases = cases};
    while (s.verdict == CHANGE_UNDECIDED && s.taken < 1000)
        add_ratio(&s, ratio);
    decision_free(&s);
    return s.taken;
}

/* With n samples all on one side, the evidence is C(2n, n) / 2^n: 26.8 at 7, and 2,449 at 14. */
TEST(many_cases_ask_for_more_evidence_of_a_slowdown)
{
    assert_int_equal(samples_to_decide(1, 1), 7);
    assert_int_equal(samples_to_decide(64, 1), 7);
    assert_int_equal(samples_to_decide(64, 2), 14 + 7);
}

TEST(a_slow_spell_that_fresh_samples_do_not_confirm_passes)
{
    decision s = {.threshold = 0.05, .cases = 1};
    for (int i = 0; i < 100 && s.verdict == CHANGE_UNDECIDED; i++)
        add_ratio(&s, i < 7 ? 1.5 : 1);
    assert_true(s.confirming);
    assert_int_equal(s.verdict, CHANGE_SAME);
    decision_free(&s);
}

TEST(a_case_does_not_pass_before_it_has_covered_its_boards)
{
    decision d = {.threshold = 0.05, .cases = 1, .boards_needed = 64};
    while (d.verdict == CHANGE_UNDECIDED)
        decision_add(&d, &(double){1}, &(double){1}, 1, 2);
    assert_int_equal(d.verdict, CHANGE_SAME);
    assert_int_equal(d.taken, 32);
    decision_free(&d);
}

/* Samples of one board each, of which one in twenty takes 30 times as long on one side. */
static decision with_rare_slow_boards(bool on_new_side, size_t most)
{
    decision d = {.threshold = 0.05, .cases = 1, .boards_needed = 64};
    while (d.verdict == CHANGE_UNDECIDED && d.taken < most) {
        const double usual = d.taken % 2 ? 1.001 : 0.999, rare = d.taken % 20 == 10 ? 30 : 1;
        decision_add(&d, on_new_side ? &usual : &rare, on_new_side ? &rare : &usual, 1, 1);
    }
    return d;
}

TEST(a_few_very_slow_boards_are_never_the_same_and_in_the_end_slower)
{
    decision early = with_rare_slow_boards(true, 100), late = with_rare_slow_boards(true, 2000);
    assert_int_equal(early.verdict, CHANGE_UNDECIDED);
    assert_float_equal(decision_ratio(&early).middle, 2.45, 0.01);
    assert_int_equal(late.verdict, CHANGE_SLOWER);
    assert_true(decision_ratio(&late).low > 1.05 && decision_ratio(&late).middle > 2);
    decision_free(&early);
    decision_free(&late);
}

TEST(curing_a_few_very_slow_boards_is_faster)
{
    decision d = with_rare_slow_boards(false, 2000);
    assert_int_equal(d.verdict, CHANGE_FASTER);
    assert_true(decision_ratio(&d).high < 1);
    decision_free(&d);
}

TEST(slower_on_most_boards_is_not_slower_while_the_mean_time_is_lower)
{
    decision d = {.threshold = 0.05, .cases = 1};
    while (d.verdict == CHANGE_UNDECIDED && d.taken < 100)
        decision_add(&d, &(double){d.taken % 7 ? 1 : 30}, &(double){1.2}, 1, 1);
    assert_int_not_equal(d.verdict, CHANGE_SLOWER);
    decision_free(&d);
}

TEST(a_change_just_above_the_threshold_seldom_passes_however_many_cases_there_are)
{
    assert_in_range(simulate(1000, 1.051, 0.03, 64, 100).verdicts[CHANGE_SAME], 0, 25);
}

/* Twelve equal samples, of which one has a board that makes it `factor` times as long on the new
 * side. */
static decision with_one_slow_board(double factor, rare_boards old)
{
    decision d = {.threshold = 0.05, .cases = 1};
    for (int i = 0; i < 12; i++)
        decision_add(&d, &(double){1}, &(double){i == 2 ? factor : 1}, 1, 1);
    assert_true(decision_suspects_rare_boards(&d));
    decision_count_rare_boards(&d, old, (rare_boards){1, (factor - 1) / 12});
    return d;
}

TEST(one_confirmed_slow_board_fails_the_gate_unless_it_could_be_too_rare_to_matter)
{
    decision large = with_one_slow_board(25, (rare_boards){0});
    decision small = with_one_slow_board(4, (rare_boards){0});
    decision on_both = with_one_slow_board(25, (rare_boards){1, 0.5});
    assert_int_equal(large.verdict, CHANGE_SLOWER);
    assert_float_equal(decision_ratio(&large).middle, 3, 1e-6);
    assert_true(small.verdict == CHANGE_UNDECIDED && on_both.verdict == CHANGE_UNDECIDED);
    decision_free(&large);
    decision_free(&small);
    decision_free(&on_both);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_keeps_its_confidence_however_often_it_is_looked_at),
        cmocka_unit_test(unchanged_code_passes),
        cmocka_unit_test(noise_wider_than_the_threshold_raises_no_alarm),
        cmocka_unit_test(a_change_right_at_the_threshold_is_seldom_called_slower),
        cmocka_unit_test(ten_percent_slower_is_caught_and_much_faster_is_named),
        cmocka_unit_test(many_cases_ask_for_more_evidence_of_a_slowdown),
        cmocka_unit_test(a_slow_spell_that_fresh_samples_do_not_confirm_passes),
        cmocka_unit_test(a_case_does_not_pass_before_it_has_covered_its_boards),
        cmocka_unit_test(a_few_very_slow_boards_are_never_the_same_and_in_the_end_slower),
        cmocka_unit_test(curing_a_few_very_slow_boards_is_faster),
        cmocka_unit_test(slower_on_most_boards_is_not_slower_while_the_mean_time_is_lower),
        cmocka_unit_test(
            a_change_just_above_the_threshold_seldom_passes_however_many_cases_there_are),
        cmocka_unit_test(
            one_confirmed_slow_board_fails_the_gate_unless_it_could_be_too_rare_to_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
