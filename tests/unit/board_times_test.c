/* The slow end of the time per board, from made-up timings. */
#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "measure/board_times.h"
#include "unit/unit.h"

#include <stdlib.h>

enum { USUAL = 10000, SLOW_BOARD = 137 };

/* One timing in twenty is delayed, by up to fifty times the usual time. */
static double timing(uint64_t index, double slow_ns, rng *random)
{
    const double ns = index == SLOW_BOARD ? slow_ns : USUAL;
    return rng_below(random, 20) ? ns : ns + USUAL * (1 + rng_below(random, 50));
}

/* Eight rounds: each times new boards, and those that the earlier ones left in doubt. */
static board_spread noisy_run(size_t boards_per_round, double slow_ns)
{
    rng random = rng_new(1, 0);
    board_times t = {.usual_ns = USUAL};
    for (int round = 0; round < 8; round++) {
        size_t places[16];
        const size_t count = board_times_in_doubt(&t, round > 5, places, COUNT_OF(places));
        for (size_t i = 0; i < count; i++)
            board_times_record(&t, places[i], timing(places[i], slow_ns, &random));
        for (size_t i = 0; round < 5 && i < boards_per_round; i++) {
            const size_t place = board_times_add(&t, t.count, false);
            board_times_record(&t, place, timing(place, slow_ns, &random));
        }
    }
    const board_spread spread = board_times_spread(&t);
    free(t.items);
    return spread;
}

TEST(noise_leaves_a_flat_solver_flat)
{
    const board_spread spread = noisy_run(60, USUAL);
    assert_true(spread.p50_ns == USUAL && spread.p99_ns == USUAL && spread.max_ns == USUAL);
}

TEST(a_rare_slow_board_shows_under_larger_noise)
{
    const board_spread spread = noisy_run(60, 4 * USUAL);
    assert_true(spread.p99_ns == USUAL && spread.max_ns == 4 * USUAL);
    assert_int_equal(spread.slowest, SLOW_BOARD);
}

TEST(too_few_boards_have_no_99th_percentile)
{
    const board_spread spread = noisy_run(39, 4 * USUAL);
    assert_true(spread.p99_ns == 0 && spread.max_ns == 4 * USUAL);
}

TEST(the_percentiles_are_ranks_among_the_boards_that_were_not_singled_out)
{
    board_times t = {0};
    for (uint64_t i = 1; i <= 1100; i++)
        board_times_record(&t, board_times_add(&t, i, i > 1000), (double)i);
    assert_true(board_times_spread(&t).max_ns == 0); /* nothing is confirmed */
    for (size_t i = 0; i < t.count; i++)
        board_times_record(&t, i, 5000);
    const board_spread spread = board_times_spread(&t);
    assert_true(spread.p50_ns == 500 && spread.p99_ns == 990 && spread.max_ns == 1100);
    free(t.items);
}

TEST(a_board_is_very_slow_only_if_it_is_confirmed_and_shows_in_its_sample)
{
    board_times t = {.usual_ns = 100};
    const size_t board = board_times_add(&t, 7, false);
    board_times_record(&t, board, 9000);
    assert_true(board_times_excess(&t, t.items, 256) == 0);
    board_times_record(&t, board, 5100);
    assert_true(board_times_excess(&t, t.items, 256) == 5000);
    assert_true(board_times_excess(&t, t.items, 2048) == 0);
    board_times_record(&t, board, 500);
    assert_true(board_times_excess(&t, t.items, 1) == 0);
    free(t.items);
}

TEST(a_slow_turn_is_looked_at_if_it_is_the_worst_so_far_or_very_bad)
{
    board_times t = {.usual_ns = 1000};
    assert_false(board_times_suspect_turn(&t, 100, 120e3));
    assert_true(board_times_suspect_turn(&t, 100, 150e3));
    assert_false(board_times_suspect_turn(&t, 100, 140e3));
    assert_true(board_times_suspect_turn(&t, 100, 9e6));
    assert_true(board_times_suspect_turn(&t, 100, 8e6));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_leaves_a_flat_solver_flat),
        cmocka_unit_test(a_rare_slow_board_shows_under_larger_noise),
        cmocka_unit_test(too_few_boards_have_no_99th_percentile),
        cmocka_unit_test(the_percentiles_are_ranks_among_the_boards_that_were_not_singled_out),
        cmocka_unit_test(a_board_is_very_slow_only_if_it_is_confirmed_and_shows_in_its_sample),
        cmocka_unit_test(a_slow_turn_is_looked_at_if_it_is_the_worst_so_far_or_very_bad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
