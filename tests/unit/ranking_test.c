#include "unit/unit.h"

#include "report/cells.h"
#include "report/growth.h"
#include "report/metadata.h"
#include "report/tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 9 };

/* The machine's speed in each round. */
static const double drift[ROUNDS] = {1, 2.3, 1.1, 1.4, 1, 1.9, 1.2, 1, 1.6};

/* Odd rounds are slower by the factor `wobble`, and even ones faster. */
static void set_time(figure *f, double ns, double wobble)
{
    for (int i = 0; i < ROUNDS; i++)
        figure_add_sample(f, ns * drift[i] * (i % 2 ? wobble : 1 / wobble));
    f->ns = f->median = stats_median(f->samples, ROUNDS, TIMING_CONFIDENCE);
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
    assert_float_equal(r.standings[1].speed_up.middle, 1200 / 1060.0, 1e-4);
    const double limit = winning_limit(&run, &r, 0);
    assert_true(is_winner(&f[2], limit) && is_winner(&f[3], limit));
    assert_false(is_winner(&f[0], limit) || is_winner(&f[4], limit));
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
    for (run_case *at = run.cases; at < run.cases + run.case_count; at++)
        for (figure *f = at->figures; f < at->figures + 2; f++)
            f->ns.low = f->ns.high = f->ns.middle; /* the drift is too wide for two sizes */
    assert_false(isnan(growth_of(&run, 0, 4, 1, MODE_WARM).exponent.middle));
    assert_float_equal(growth_of(&run, 0, 4, 0, MODE_WARM).exponent.middle, 2, 1e-4);
    assert_float_equal(growth_of(&run, 0, 4, 1, MODE_WARM).exponent.middle, 4, 1e-4);
    ranking_free(&r);
    record_free(&run);
}

static figure figure_of(double *samples)
{
    return (figure){.samples = samples,
                    .sample_count = ROUNDS,
                    .ns = stats_median(samples, ROUNDS, TIMING_CONFIDENCE)};
}

TEST(a_win_needs_the_interval_and_the_medians_to_agree)
{
    const figure steady = figure_of((double[]){100, 100, 100, 100, 100, 100, 100, 100, 100});
    const figure mostly = figure_of((double[]){50, 150, 50, 150, 50, 150, 50, 150, 50});
    assert_false(figure_beats(&mostly, &steady));

    /* The second is faster in eight rounds of nine, but has the higher median. */
    const figure first = figure_of((double[]){10, 10, 10, 10, 10, 90, 90, 90, 90});
    const figure second = figure_of((double[]){8, 8, 8, 8, 99, 70, 70, 70, 70});
    assert_true(figure_speed_up(&second, &first).low > 1);
    assert_false(figure_beats(&second, &first));
}

TEST(small_steps_do_not_make_one_long_tie_and_a_failed_bfs_is_no_baseline)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "bfs", "a", "b", "c");
    figure *f = record_add_case(&run, "maze", 9, 9)->figures;
    f[0].verdict = VERDICT_CRASH;
    for (int i = 1; i <= 3; i++)
        set_time(&f[i], 970 + 30 * i, 1);
    ranking r = ranking_make(&run);
    expect_place(&r, 1, 2, 1, true);
    expect_place(&r, 2, 3, 3, false);
    assert_int_equal(r.baseline, 3);
    ranking_free(&r);
    record_free(&run);
}

TEST(a_file_is_ranked_on_all_its_sizes_and_growth_ignores_the_small_ones)
{
    run_record run = {.from_file = true};
    STRING_LIST_ADD(&run.contestants, "only");
    for (int side = 5; side <= 80; side *= 2)
        set_time(record_add_case(&run, "boards.txt", side, side)->figures,
                 side < 20 ? 400 : side * side, 1);
    ranking r = ranking_make(&run);
    assert_int_equal(r.case_count, 5);
    assert_float_equal(growth_of(&run, 0, 5, 0, MODE_WARM).exponent.middle, 2, 1e-4);
    ranking_free(&r);
    record_free(&run);
}

/* Whether the table has the text, as Markdown or as HTML. Frees the table. */
static bool shows(table *t, const char *wanted)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    table_print_markdown(t, out);
    table_print_html(t, out, "");
    fclose(out);
    const bool found = strstr(text, wanted);
    free(text);
    table_free(t);
    return found;
}

TEST(tables_mark_ties_winners_and_the_failure_on_that_workload)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "bfs", "quick", "twin", "failing");
    for (int c = 0; c < 4; c++) {
        figure *f =
            record_add_case(&run, c < 2 ? "open" : "maze", 10 << c % 2, 10 << c % 2)->figures;
        set_time(&f[0], 1000, 1);
        set_time(&f[1], 100, 1);
        set_time(&f[2], 100, 1);
        f[3] = (figure){.verdict = c < 2 ? VERDICT_TIMEOUT : VERDICT_CRASH, .skipped = c % 2};
    }
    ranking r = ranking_make(&run);
    assert_true(shows(ranking_table(&run, &r, FOR_MARKDOWN), "| =1 | twin |"));
    assert_true(shows(times_table(&run, &r, FOR_MARKDOWN),
                      "| maze | **120 ns** | **120 ns** | 1.20 µs | skipped |"));
    assert_true(shows(speed_up_table(&run, &r, FOR_MARKDOWN),
                      "| maze | 1.20 µs | **10.0×** | **10.0×** | crash at 10×10 |"));
    assert_true(shows(speed_up_table(&run, &r, FOR_PAGE), "faster shared\" title=\"10.0×"));
    ranking_free(&r);
    record_free(&run);
}

TEST(a_contestant_that_ran_alone_is_not_marked_as_a_winner)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "bfs");
    set_time(record_add_case(&run, "maze", 9, 9)->figures, 1000, 1);
    ranking r = ranking_make(&run);
    assert_true(shows(speed_up_table(&run, &r, FOR_MARKDOWN), "| maze | 1.20 µs |"));
    ranking_free(&r);
    record_free(&run);
}

TEST(speed_ups_and_ranks_follow_the_printed_times)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "bfs", "steady", "uneven");
    figure *f = record_add_case(&run, "maze", 9, 9)->figures;
    /* Within rounds `uneven` is mostly the faster of the two, but it has the higher median. */
    static const double samples[3][ROUNDS] = {{1e3, 1e3, 1e3, 1e3, 1004, 9e3, 9e3, 9e3, 9e3},
                                              {10, 10, 10, 10, 10.04, 90, 90, 90, 90},
                                              {8, 8, 8, 8, 99, 70, 70, 70, 70}};
    for (size_t who = 0; who < 3; who++) {
        for (size_t i = 0; i < ROUNDS; i++)
            figure_add_sample(&f[who], samples[who][i]);
        f[who].ns = figure_interval(&f[who]);
    }
    ranking r = ranking_make(&run);
    assert_true(
        shows(ranking_table(&run, &r, FOR_MARKDOWN),
              "| 1 | steady | 10.0 ns | 10.0 ns to 90.0 ns | 100× | 100 to 100 | not sure |\n"
              "| 1 | uneven | 70.0 ns | 8.00 ns to 70.0 ns | 14.3× | 14.3 to 129 | not sure |\n"
              "| 3 | bfs | 1.00 µs |"));
    ranking_free(&r);

    run.facts = json_object();
    run_set_baseline(&run, "steady");
    r = ranking_make(&run);
    assert_true(shows(ranking_table(&run, &r, FOR_MARKDOWN), "| 100× slower | 100 to 100 |"));
    assert_string_equal(speed_up_text(0.0008123).text, "1,230× slower");
    assert_string_equal(speed_up_text(0.25).text, "0.250×");
    ranking_free(&r);
    record_free(&run);
}

TEST(nobody_ties_for_fastest_behind_one_that_lost)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "fast", "second", "noisy");
    figure *f = record_add_case(&run, "maze", 9, 9)->figures;
    set_time(&f[0], 1000, 1);
    set_time(&f[1], 1100, 1);
    set_time(&f[2], 1900, 2);
    assert_true(figures_compare(&f[0], &f[2]) == FIGURES_NOT_SURE &&
                f[2].ns.middle > f[1].ns.middle);
    ranking r = ranking_make(&run);
    assert_false(is_winner(&f[2], winning_limit(&run, &r, 0)));
    ranking_free(&r);
    record_free(&run);
}

TEST(a_tie_is_a_difference_that_is_known_to_be_small)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "bfs", "twin", "noisy", "spiky");
    figure *f = record_add_case(&run, "maze", 9, 9)->figures;
    set_time(&f[0], 1000, 1);
    set_time(&f[1], 1010, 1 / 1.02);
    set_time(&f[2], 1010, 1 / 1.08);
    set_time(&f[3], 1000, 1);
    f[3].samples[1] *= 3;
    assert_int_equal(figures_compare(&f[0], &f[1]), FIGURES_TIE);
    assert_int_equal(figures_compare(&f[0], &f[2]), FIGURES_NOT_SURE);
    assert_int_equal(figures_compare(&f[0], &f[3]), FIGURES_NOT_SURE);

    ranking r = ranking_make(&run);
    assert_true(shows(speed_up_table(&run, &r, FOR_MARKDOWN), "(tie)"));
    assert_true(shows(speed_up_table(&run, &r, FOR_MARKDOWN), "(not sure)"));
    assert_true(shows(speed_up_table(&run, &r, FOR_PAGE), ">not sure<"));
    assert_true(shows(ranking_table(&run, &r, FOR_MARKDOWN), "| 1 | noisy |"));
    char *doubts = doubts_text(&run, &r, true);
    assert_true(strstr(doubts, "as fast as noisy") && strstr(doubts, "--precision"));
    assert_null(strstr(doubts, "twin"));
    free(doubts);
    ranking_free(&r);
    record_free(&run);
}

TEST(three_rounds_show_only_a_wide_difference_and_never_a_tie)
{
    figure f[3] = {0};
    static const double times[] = {1000, 1100, 1400};
    for (int i = 0; i < 3; i++) {
        for (int round = 0; round < 3; round++)
            figure_add_sample(&f[i], times[i]);
        f[i].ns = figure_interval(&f[i]);
    }
    assert_int_equal(figures_compare(&f[0], &f[0]), FIGURES_NOT_SURE);
    assert_int_equal(figures_compare(&f[0], &f[1]), FIGURES_NOT_SURE);
    assert_int_equal(figures_compare(&f[0], &f[2]), FIGURES_APART);
    for (int i = 0; i < 3; i++)
        free(f[i].samples);
}

TEST(confirmed_rare_boards_count_in_the_ranking_on_one_case_and_on_several)
{
    for (int cases = 1; cases <= 2; cases++) {
        run_record run = {0};
        STRING_LIST_ADD(&run.contestants, "rare", "bfs");
        for (int c = 0; c < cases; c++) {
            figure *f = record_add_case(&run, c ? "open" : "maze", 9, 9)->figures;
            set_time(&f[0], 1000, 1);
            set_time(&f[1], 1000, 1);
        }
        figure_count_rare_boards(run.cases->figures, 6, 3 * 1200);
        assert_true(run.cases->figures->median.middle == 1200);
        ranking r = ranking_make(&run);
        expect_place(&r, 1, 0, 2, false);
        const interval ratio = r.standings[1].speed_up;
        assert_float_equal(ratio.middle, cases == 1 ? 0.25 : 0.5, 1e-3);
        assert_true(ratio.low < 0.8 * ratio.middle && ratio.high > 1.2 * ratio.middle);
        ranking_free(&r);
        record_free(&run);
    }
}

TEST(the_ranking_is_where_everyone_was_tried_and_a_failure_is_a_result)
{
    for (int timed_out = 0; timed_out < 2; timed_out++) {
        run_record run = {0};
        STRING_LIST_ADD(&run.contestants, "bfs", "bitset", "mine");
        for (int side = 50; side <= 200; side *= 2) {
            figure *f = record_add_case(&run, "maze", side, side)->figures;
            for (int who = 0; who < 3; who++)
                set_time(&f[who], side * (1 + who), 1);
            f[2].verdict = timed_out && side == 100 ? VERDICT_TIMEOUT : VERDICT_OK;
            f[2].skipped = side == 200;
        }
        ranking r = ranking_make(&run);
        assert_int_equal(run.cases[r.cases[0]].rows, timed_out ? 200 : 100);
        ranking_free(&r);
        record_free(&run);
    }
}

TEST(a_case_that_is_known_early_does_not_waste_the_later_samples_of_the_others)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "bfs", "twin");
    for (int c = 0; c < 2; c++) {
        figure *f = record_add_case(&run, c ? "open" : "maze", 9, 9)->figures;
        for (int who = 0; who < 2; who++) {
            for (int round = 0; round < (c ? 12 : 48); round++)
                figure_add_sample(&f[who], c || !who ? 1000 : round % 2 ? 1250 : 800);
            f[who].stopped = c ? STOPPED_BY_PRECISION : STOPPED_BY_TIME;
            f[who].ns = f[who].median = figure_interval(&f[who]);
        }
    }
    ranking r = ranking_make(&run);
    assert_true(r.standings[0].tied && r.standings[1].overall.sample_count == 12);
    ranking_free(&r);
    record_free(&run);
}

/* Of a time that is `start` plus the area, on boards of these rows and columns. */
static interval growth_on(const board_size *sizes, size_t count, double start, timing_mode mode)
{
    run_record run = {0};
    STRING_LIST_ADD(&run.contestants, "only");
    for (size_t i = 0; i < count; i++) {
        const double ns = start + sizes[i].rows * sizes[i].cols;
        figure *f = record_add_case(&run, "maze", sizes[i].rows, sizes[i].cols)->figures;
        set_time(f, ns, 1);
        f->ns = (interval){0.99 * ns, ns, 1.01 * ns};
    }
    const interval exponent = growth_of(&run, 0, count, 0, mode).exponent;
    record_free(&run);
    return exponent;
}

TEST(growth_is_given_only_where_the_sizes_and_the_start_up_allow_it)
{
    const board_size usual[] = {{10, 10}, {20, 20}, {40, 40}, {80, 80}};
    assert_float_equal(growth_on(usual, 4, 0, MODE_PROCESS).middle, 2, 1e-4);
    assert_true(isnan(growth_on(usual, 4, 1e6, MODE_PROCESS).middle));
    assert_true(
        isnan(growth_on((board_size[]){{70, 70}, {85, 85}, {100, 100}}, 3, 0, MODE_WARM).middle));
    assert_true(isnan(growth_on((board_size[]){{2, 200}, {80, 80}}, 2, 0, MODE_WARM).middle));
    const interval bent = growth_on(usual, 4, 300, MODE_WARM);
    assert_true(bent.high - bent.low > 0.3);
    assert_string_equal(growth_text((interval){1.83, 1.96, 2.09}).text, "2.0±0.2");
    assert_string_equal(growth_text((interval){-0.03, -0.01, 0.01}).text, "0.0±0.1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_and_layout_luck_are_ties_but_drift_hides_nothing),
        cmocka_unit_test(the_ranking_is_at_the_largest_size_that_two_finished),
        cmocka_unit_test(a_win_needs_the_interval_and_the_medians_to_agree),
        cmocka_unit_test(small_steps_do_not_make_one_long_tie_and_a_failed_bfs_is_no_baseline),
        cmocka_unit_test(a_file_is_ranked_on_all_its_sizes_and_growth_ignores_the_small_ones),
        cmocka_unit_test(tables_mark_ties_winners_and_the_failure_on_that_workload),
        cmocka_unit_test(a_contestant_that_ran_alone_is_not_marked_as_a_winner),
        cmocka_unit_test(speed_ups_and_ranks_follow_the_printed_times),
        cmocka_unit_test(nobody_ties_for_fastest_behind_one_that_lost),
        cmocka_unit_test(a_tie_is_a_difference_that_is_known_to_be_small),
        cmocka_unit_test(three_rounds_show_only_a_wide_difference_and_never_a_tie),
        cmocka_unit_test(confirmed_rare_boards_count_in_the_ranking_on_one_case_and_on_several),
        cmocka_unit_test(the_ranking_is_where_everyone_was_tried_and_a_failure_is_a_result),
        cmocka_unit_test(a_case_that_is_known_early_does_not_waste_the_later_samples_of_the_others),
        cmocka_unit_test(growth_is_given_only_where_the_sizes_and_the_start_up_allow_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
