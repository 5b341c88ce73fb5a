/* The gate's statistics, on seeded synthetic samples. */
#include "unit/unit.h"

#include "gate/sequence.h"
#include "support/rng.h"

#include <math.h>
#include <stdlib.h>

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

typedef struct {
    int verdicts[CHANGE_SLOWER + 1];
    double mean_samples;
} tally;

static tally simulate(int runs, double ratio, double spread, size_t cases, size_t most_samples)
{
    rng random = rng_new(7, cases);
    tally t = {0};
    for (int run = 0; run < runs; run++) {
        sequence s = {.threshold = 0.05, .cases = cases};
        while (s.verdict == CHANGE_UNDECIDED && s.taken < most_samples)
            sequence_add(&s, noisy(&random, ratio, spread));
        t.verdicts[s.verdict]++;
        t.mean_samples += (double)s.taken / runs;
        free(s.samples);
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
    assert_int_equal(t.verdicts[CHANGE_SAME], 1000);
    assert_true(t.mean_samples < 20);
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
    sequence s = {.threshold = 0.05, .cases = cases};
    while (s.verdict == CHANGE_UNDECIDED && s.taken < 1000)
        sequence_add(&s, ratio);
    free(s.samples);
    return s.taken;
}

/* With n samples all on one side, the evidence is C(2n, n) / 2^n: 26.8 at 7, and 2,449 at 14. */
TEST(many_cases_ask_for_more_evidence)
{
    assert_int_equal(samples_to_decide(1, 1), 7);
    assert_int_equal(samples_to_decide(64, 1), 14);
    assert_int_equal(samples_to_decide(64, 2), 14 + 7);
}

TEST(a_slow_spell_that_fresh_samples_do_not_confirm_passes)
{
    sequence s = {.threshold = 0.05, .cases = 1};
    for (int i = 0; i < 100 && s.verdict == CHANGE_UNDECIDED; i++)
        sequence_add(&s, i < 7 ? 1.5 : 1);
    assert_true(s.confirming);
    assert_int_equal(s.verdict, CHANGE_SAME);
    free(s.samples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_keeps_its_confidence_however_often_it_is_looked_at),
        cmocka_unit_test(unchanged_code_passes),
        cmocka_unit_test(noise_wider_than_the_threshold_raises_no_alarm),
        cmocka_unit_test(a_change_right_at_the_threshold_is_seldom_called_slower),
        cmocka_unit_test(ten_percent_slower_is_caught_and_much_faster_is_named),
        cmocka_unit_test(many_cases_ask_for_more_evidence),
        cmocka_unit_test(a_slow_spell_that_fresh_samples_do_not_confirm_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
