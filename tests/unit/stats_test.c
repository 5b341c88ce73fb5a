#include "unit/unit.h"

#include "base/stats.h"

#include <math.h>
#include <stdlib.h>

static interval of_one_to(size_t count)
{
    double values[100];
    for (size_t i = 0; i < count; i++)
        values[i] = (double)(count - i);
    return stats_median(values, count, 0.95);
}

/* The ranks are those of the sign test's tables. */
TEST(the_interval_is_the_right_pair_of_order_statistics)
{
    static const int table[][3] = {{1, 1, 1}, {3, 1, 3},   {6, 1, 6},    {8, 1, 8},
                                   {9, 2, 8}, {20, 6, 15}, {31, 10, 22}, {100, 40, 61}};
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        const interval got = of_one_to((size_t)table[i][0]);
        assert_int_equal(got.low, table[i][1]);
        assert_int_equal(got.high, table[i][2]);
        assert_true(got.middle == (table[i][0] + 1) / 2.0);
    }
}

TEST(the_interval_covers_the_median_of_a_long_tailed_distribution)
{
    unsigned short random[3] = {1, 2, 3};
    int covered = 0;
    for (int trial = 0; trial < 4000; trial++) {
        double values[9];
        for (int i = 0; i < 9; i++)
            values[i] = 1 / (1 - erand48(random)); /* its median is 2, and it has no mean */
        const interval got = stats_median(values, 9, 0.95);
        covered += got.low <= 2 && 2 <= got.high;
    }
    assert_in_range(covered, 3800, 3890);
}

TEST(drift_that_a_pair_shares_cancels)
{
    const double under[] = {10, 23, 14, 90, 11, 17}, over[] = {11, 25.3, 15.4, 99, 12.1, 18.7};
    const interval ratio = stats_paired_ratio(over, under, 6, 0.95);
    assert_float_equal(ratio.low, 1.1, 1e-6);
    assert_float_equal(ratio.high, 1.1, 1e-6);
}

TEST(the_exponent_of_a_power_law_is_found)
{
    const double x[] = {10, 20, 50}, y[] = {300, 1200, 7500}, same[] = {7, 7, 7};
    assert_float_equal(stats_exponent(x, y, 3), 2, 1e-6);
    assert_true(isnan(stats_exponent(same, y, 3)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_is_the_right_pair_of_order_statistics),
        cmocka_unit_test(the_interval_covers_the_median_of_a_long_tailed_distribution),
        cmocka_unit_test(drift_that_a_pair_shares_cancels),
        cmocka_unit_test(the_exponent_of_a_power_law_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
