#include "unit/unit.h"

#include "report/ranking.h"
#include "report/style.h"

#include <pivot/solver.h>

#include <string.h>

enum { ROUNDS = 9 };

/* The machine's speed in each round. */
static const double drift[ROUNDS] = {1, 2.3, 1.1, 1.4, 1, 1.9, 1.2, 1, 1.6};

/* Odd rounds are slower by the factor `wobble`, and even ones faster. */
static void set_time(figure *f, double ns, double wobble)
{
    for (int i = 0; i < ROUNDS; i++)
        figure_add_sample(f, ns * drift[i] * (i % 2 ? wobble : 1 / wobble));
    f->ns = stats_median(f->samples, ROUNDS, TIMING_CONFIDENCE);
}

static void expect_place(const ranking *r, size_t place, size_t who, size_t rank, bool tied)
{
    assert_int_equal(r->standings[place].who, who);
    assert_int_equal(r->standings[place].rank, rank);
    assert_int_equal(r->standings[place].tied, tied);
}

TEST(noise_and_layout_luck_are_ties_but_drift_hides_nothing)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "bfs", "noisy", "fast", "lucky", "wrong");
    figure *f = record_add_case(&run, "maze", 9, 9)->figures;
    set_time(&f[0], 1000, 1);
    set_time(&f[1], 1500, 1.3);
    set_time(&f[2], 880, 1);
    set_time(&f[3], 860, 1);
    f[4].verdict = VERDICT_WRONG;
    assert_true(f[2].ns.high > f[0].ns.low);

    ranking r = ranking_make(&run);
    expect_place(&r, 0, 3, 1, true);
    expect_place(&r, 1, 2, 1, true);
    expect_place(&r, 2, 0, 3, false);
    expect_place(&r, 3, 1, 4, false);
    expect_place(&r, 4, 4, 0, false);
    assert_float_equal(r.standings[1].speed_up.middle, 1000 / 880.0, 1e-4);
    assert_true(case_is_won_by(&run, 0, 2) && case_is_won_by(&run, 0, 3));
    assert_false(case_is_won_by(&run, 0, 0) || case_is_won_by(&run, 0, 4));
    ranking_free(&r);

    f[0].sample_count = 0;
    set_time(&f[0], 1300, 1);
    assert_false(figure_beats(&f[0], &f[1]) || figure_beats(&f[1], &f[0]));
    record_free(&run);
}

TEST(the_ranking_is_at_the_largest_size_that_two_finished)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "quick", "slow");
    for (int side = 10; side <= 80; side *= 2) {
        figure *f = record_add_case(&run, "maze", side, side)->figures;
        set_time(&f[0], side * side, 1);
        if (side <= 20)
            set_time(&f[1], side * side * side * side, 1);
        f[1].verdict = side == 40 ? VERDICT_TIMEOUT : VERDICT_OK;
        f[1].skipped = side == 80;
    }
    ranking r = ranking_make(&run);
    assert_int_equal(run.cases[r.cases[0]].rows, 20);
    assert_int_equal(r.baseline, 1);
    assert_float_equal(r.standings[0].speed_up.middle, 400, 1e-2);
    assert_float_equal(growth_exponent(&run, 0, 4, 0), 2, 1e-4);
    assert_float_equal(growth_exponent(&run, 0, 4, 1), 4, 1e-4);
    ranking_free(&r);
    record_free(&run);
}

TEST(contestants_have_distinct_colours_and_a_built_in_keeps_its_own)
{
    string_list all = {0}, alone = {0};
    STRING_LIST_ADD(&all, "mine.c", "yours.py");
    for (size_t i = 0; i < pivot_solver_count(); i++)
        string_list_add(&all, pivot_solver_at(i)->name);
    for (size_t i = 0; i < all.count; i++)
        for (size_t j = 0; j < i; j++)
            assert_string_not_equal(style_of(&all, i).colour, style_of(&all, j).colour);
    string_list_add(&alone, all.items[3]);
    assert_string_equal(style_of(&alone, 0).colour, style_of(&all, 3).colour);
    string_list_free(&all);
    string_list_free(&alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_and_layout_luck_are_ties_but_drift_hides_nothing),
        cmocka_unit_test(the_ranking_is_at_the_largest_size_that_two_finished),
        cmocka_unit_test(contestants_have_distinct_colours_and_a_built_in_keeps_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
