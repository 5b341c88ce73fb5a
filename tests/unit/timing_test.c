#include "base/memory.h"
#include "base/rng.h"
#include "commands/bench/bench_run.h"
#include "measure/hyperfine.h"
#include "measure/load.h"
#include "unit/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_gbench(const char *text, double *ns)
{
    json_t *output = json_loads(text, 0, NULL);
    assert_non_null(output);
    const bool fine = gbench_time(output, 0, 10, ns, NULL);
    json_decref(output);
    return fine;
}

#define BENCHMARK(fields) "{\"benchmarks\":[{\"family_index\":0,\"real_time\":7.5," fields "}]}"

TEST(google_benchmark_is_believed_only_when_it_did_what_was_asked)
{
    double ns;
    assert_true(read_gbench(BENCHMARK("\"iterations\":10,\"time_unit\":\"ns\""), &ns));
    assert_true(ns == 7.5);
    assert_false(read_gbench("{\"benchmarks\":[]}", &ns));
    assert_false(read_gbench(BENCHMARK("\"iterations\":9,\"time_unit\":\"ns\""), &ns));
    assert_false(read_gbench(BENCHMARK("\"iterations\":10,\"time_unit\":\"ms\""), &ns));
    assert_false(read_gbench(
        BENCHMARK("\"iterations\":10,\"time_unit\":\"ns\",\"error_occurred\":true"), &ns));
}

TEST(a_run_that_hyperfine_saw_fail_is_no_time)
{
    static const char *const codes[] = {"0", "0,137", "null"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        char *text = text_format("{\"results\":[{\"median\":0.5,\"exit_codes\":[%s]}]}", codes[i]);
        json_t *output = json_loads(text, 0, NULL);
        outcome result;
        assert_true(hyperfine_outcome(output, &result, NULL));
        assert_int_equal(result.verdict, i ? VERDICT_CRASH : VERDICT_OK);
        assert_true(result.ns == (i ? 0 : 5e8));
        json_decref(output);
        free(text);
    }
}

static case_list cases_of(const char *workloads, const char *sizes)
{
    case_request request = {0};
    case_list cases;
    assert_true(workload_list_parse(&request.workloads, workloads, NULL));
    assert_true(case_list_make(&cases, &request, sizes, NULL));
    workload_list_free(&request.workloads);
    return cases;
}

TEST(every_round_has_new_boards_and_a_slow_contestant_gets_the_first_of_them)
{
    case_list cases = cases_of("uniform:0.20", "30");
    case_boards first = {0}, few = {0}, second = {0};
    assert_true(case_boards_draw(&first, cases.items, 1, 50, NULL));
    assert_true(case_boards_draw(&few, cases.items, 1, 3, NULL));
    assert_true(case_boards_draw(&second, cases.items, 2, 50, NULL));
    assert_int_equal(first.set.count, first.warm_up_count + 50);
    assert_false(board_set_has_repeats(&first.set));
    for (size_t i = 0; i < 3; i++)
        assert_true(pivot_board_equal(few.set.boards[few.warm_up_count + i],
                                      first.set.boards[first.warm_up_count + i]));
    for (size_t i = 0; i < first.set.count; i++) {
        assert_int_equal(first.set.answers[i], board_answer(first.set.boards[i]));
        for (size_t j = 0; j < second.set.count; j++)
            assert_false(pivot_board_equal(first.set.boards[i], second.set.boards[j]));
    }
    case_boards_free(&first);
    case_boards_free(&few);
    case_boards_free(&second);
    case_list_free(&cases);
}

/* Plans three contestants at 100x100, of which the first is fast. */
static run_plan plan(sample_plan plans[3], timing_mode mode, double second_ns, double third_ns,
                     sampling_request asked)
{
    const double costs[] = {1e3, second_ns, third_ns};
    for (int i = 0; i < 3; i++)
        plans[i] = (sample_plan){
            .cost = {.solve_ns = costs[i], .wall_ns = costs[i], .start_ns = 2e6, .making_ns = 1e5}};
    case_list cases = cases_of("maze", "100");
    const run_plan whole = plan_samples(plans, &cases, 3, mode, asked);
    case_list_free(&cases);
    return whole;
}

static const sampling_request usual;

TEST(a_sample_has_hundreds_of_boards_once_each_unless_that_takes_too_long)
{
    sample_plan plans[3];
    assert_int_equal(plan(plans, MODE_WARM, 50e6, 2e9, usual).least_rounds, 9);
    assert_true(plans[0].boards == 256 && plans[0].rounds >= 9);
    assert_int_equal(plans[1].boards, 5);
    assert_true(plans[2].boards == 1 && plans[2].rounds == 3);
}

TEST(contestants_of_about_one_speed_get_the_same_boards)
{
    sample_plan plans[3];
    plan(plans, MODE_WARM, 130e3, 200e3, usual);
    assert_true(plans[0].boards == 256 && plans[1].boards == plans[2].boards &&
                plans[2].boards <= 100);
}

TEST(the_time_and_the_precision_that_are_asked_for_shape_the_run)
{
    sample_plan plans[3];
    assert_true(plan(plans, MODE_WARM, 1e4, 2e4, usual).seconds < 4);
    run_plan whole = plan(plans, MODE_WARM, 1e4, 2e4, (sampling_request){.seconds = 100});
    assert_true(whole.seconds == 100 && whole.least_rounds == 1 && plans[0].boards == 1024);
    plan(plans, MODE_WARM, 1e4, 2e4, (sampling_request){.seconds = 0.1});
    assert_int_equal(plans[0].boards, 64);
    whole = plan(plans, MODE_WARM, 1e4, 2e9, (sampling_request){.precision = 0.1});
    assert_true(whole.precision == 0.1 && whole.seconds >= 600);
    assert_true(plans[0].boards == 256 && plans[2].rounds > 100);
}

TEST(whole_processes_all_get_the_same_number_of_boards)
{
    sample_plan plans[3];
    plan(plans, MODE_PROCESS, 1e4, 50e6, usual);
    assert_true(plans[0].boards == plans[2].boards && plans[2].boards < 256);
}

TEST(an_interval_of_small_samples_holds_the_mean_too)
{
    double steady[9] = {1, 1, 1, 1, 1, 1, 1, 1, 1}, rare[9] = {1, 1, 1, 1, 28, 1, 1, 1, 1};
    const figure fast = {.samples = steady, .sample_count = 9};
    figure slow = {.samples = rare, .sample_count = 9};
    assert_true(figure_interval(&slow).high == 1 && figure_speed_up(&fast, &slow).high == 1);
    slow.few_boards = true;
    assert_true(figure_interval(&slow).high == 4 && figure_speed_up(&fast, &slow).high == 4);
}

/* The worst rule stops as soon as the interval misses, or else when the time is up. */
TEST(an_interval_holds_whichever_way_the_sampling_stops)
{
    rng random = rng_new(5, 0);
    int missed = 0, ordinary_missed = 0;
    for (int run = 0; run < 2000; run++) {
        figure f = {.stopped = STOPPED_BY_PRECISION};
        bool misses = false, ordinary = false;
        for (int round = 0; round < 60; round++) {
            figure_add_sample(&f, 1000 * exp(rng_fraction(&random) - 0.5));
            const interval now = figure_interval(&f);
            const interval fixed = stats_median(f.samples, f.sample_count, TIMING_CONFIDENCE);
            misses |= now.low > 1000 || now.high < 1000;
            ordinary |= round >= 8 && (fixed.low > 1000 || fixed.high < 1000);
        }
        f.stopped = STOPPED_BY_TIME;
        missed += misses || figure_interval(&f).low > 1000 || figure_interval(&f).high < 1000;
        ordinary_missed += ordinary;
        free(f.samples);
    }
    assert_in_range(missed, 20, 100);
    assert_in_range(ordinary_missed, 200, 2000);
}

TEST(the_quick_answers_of_every_family_are_those_of_the_oracle)
{
    for (size_t i = 0; i < pivot_family_count(); i++) {
        const pivot_family *family = pivot_family_at(i);
        AUTO_FREE char *name = text_format("%s%s", pivot_family_name(family),
                                           pivot_family_takes_density(family) ? ":0.2" : "");
        case_list cases = cases_of(name, "16,23x70");
        for (size_t c = 0; c < cases.count; c++) {
            AUTO(case_boards) boards = {0};
            assert_true(case_boards_draw(&boards, &cases.items[c], 3, 20, NULL));
            for (size_t place = 0; place < boards.set.count; place++)
                assert_true(case_boards_confirm(&boards, place, NULL));
            boards.set.answers[0]++;
            assert_false(case_boards_confirm(&boards, 0, &(pivot_error){0}));
        }
        case_list_free(&cases);
    }
}

TEST(the_warm_up_for_a_file_has_solvable_boards_that_are_not_in_it)
{
    case_list generated = cases_of("scatter:0.35", "9x14");
    board_case file = {.name = "mine.txt", .size = {9, 14}};
    assert_true(board_set_generate(&file.boards, generated.items->workload, 9, 14, 0, 0, 40, NULL));
    for (uint64_t round = 0; round < 8; round++) {
        AUTO(case_boards) boards = {0};
        assert_true(case_boards_draw(&boards, &file, round, 1, NULL));
        assert_true(case_boards_measured(&boards) == 40 && boards.warm_up_count > 0);
        assert_false(boards.has_repeats);
        for (size_t i = 0; i < boards.warm_up_count; i++)
            assert_true(boards.set.answers[i] > 0 && case_boards_confirm(&boards, i, NULL));
        AUTO_FREE char *where = case_boards_locate(&boards, 0);
        assert_non_null(strstr(where, "turned half round"));
    }
    board_set_free(&file.boards);
    case_list_free(&generated);
}

TEST(a_few_disturbed_probes_do_not_make_a_machine_busy)
{
    assert_true(load_usual_share((const double[]){0, 0.9, 0, 0, 0, 0.8, 0, 0}, 8) == 0);
    assert_true(load_usual_share((const double[]){0, 0.7, 0, 0.7, 0, 0.7, 0, 0.7}, 8) > 0.2);
}

/* The machine is in one of two states, and changes over after five rounds on average. */
TEST(an_interval_allows_for_slow_spells)
{
    rng random = rng_new(6, 0);
    int missed = 0, ordinary_missed = 0;
    for (int run = 0; run < 1000; run++) {
        figure f = {.stopped = STOPPED_BY_TIME};
        for (int round = 0, side = run % 2 ? 1 : -1; round < 60; round++) {
            side = rng_below(&random, 5) ? side : -side;
            figure_add_sample(&f, 1000 + side * 100 * rng_fraction(&random));
        }
        const interval ordinary = stats_median(f.samples, f.sample_count, TIMING_CONFIDENCE);
        missed += figure_interval(&f).low > 1000 || figure_interval(&f).high < 1000;
        ordinary_missed += ordinary.low > 1000 || ordinary.high < 1000;
        free(f.samples);
    }
    assert_in_range(missed, 0, 170);
    assert_in_range(ordinary_missed, 250, 1000);
}

/* By the tables of that test, the 95% interval of ten values leaves out 8 of their 55 averages at
 * each end. The approximation leaves out 7. */
TEST(an_interval_of_ratios_is_that_of_the_signed_rank_test)
{
    double ratios[10];
    for (int i = 0; i < 10; i++)
        ratios[i] = exp(ldexp(1, i) / 1000);
    const interval range = stats_ratio_over_time(ratios, 10, 0.95);
    assert_float_equal(log(range.low), (2 + 8) / 2.0 / 1000, 1e-6);
    assert_float_equal(log(range.high), (512 + 4) / 2.0 / 1000, 1e-6);
}

TEST(an_interval_of_ratios_holds_and_is_narrower_than_that_of_their_median)
{
    rng random = rng_new(6, 0);
    for (size_t count = 9; count <= 81; count *= 3) {
        int missed = 0;
        double width = 0, of_median = 0, ratios[81];
        for (int run = 0; run < 2000; run++) {
            for (size_t i = 0; i < count; i++)
                ratios[i] = 3 * exp((rng_fraction(&random) - rng_fraction(&random)) / 10);
            const interval range = stats_ratio_over_time(ratios, count, 0.96);
            const interval wider = stats_median_over_time(ratios, count, 0.96, false);
            missed += range.low > 3 || range.high < 3;
            width += range.high - range.low;
            of_median += wider.high - wider.low;
        }
        assert_in_range(missed, 20, 100);
        assert_true(width < 0.95 * of_median);
    }
}

/* The fast one's samples are skewed as by rare costly boards; their mean is 1000. */
TEST(the_interval_of_a_speed_up_holds_the_ratio_of_the_long_run_means)
{
    rng random = rng_new(7, 0);
    int missed = 0;
    for (int run = 0; run < 1000; run++) {
        figure fast = {.stopped = STOPPED_BY_TIME}, slow = fast;
        for (int round = 0; round < 40; round++) {
            figure_add_sample(&fast, 900 - 100 * log(1 - rng_fraction(&random)));
            figure_add_sample(&slow, 5000);
        }
        const interval ratio = figure_speed_up(&fast, &slow);
        missed += ratio.low > 5 || ratio.high < 5;
        free(fast.samples);
        free(slow.samples);
    }
    assert_in_range(missed, 10, 80);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(google_benchmark_is_believed_only_when_it_did_what_was_asked),
        cmocka_unit_test(a_run_that_hyperfine_saw_fail_is_no_time),
        cmocka_unit_test(every_round_has_new_boards_and_a_slow_contestant_gets_the_first_of_them),
        cmocka_unit_test(a_sample_has_hundreds_of_boards_once_each_unless_that_takes_too_long),
        cmocka_unit_test(contestants_of_about_one_speed_get_the_same_boards),
        cmocka_unit_test(the_time_and_the_precision_that_are_asked_for_shape_the_run),
        cmocka_unit_test(whole_processes_all_get_the_same_number_of_boards),
        cmocka_unit_test(an_interval_of_small_samples_holds_the_mean_too),
        cmocka_unit_test(an_interval_holds_whichever_way_the_sampling_stops),
        cmocka_unit_test(the_quick_answers_of_every_family_are_those_of_the_oracle),
        cmocka_unit_test(the_warm_up_for_a_file_has_solvable_boards_that_are_not_in_it),
        cmocka_unit_test(a_few_disturbed_probes_do_not_make_a_machine_busy),
        cmocka_unit_test(an_interval_allows_for_slow_spells),
        cmocka_unit_test(an_interval_of_ratios_is_that_of_the_signed_rank_test),
        cmocka_unit_test(an_interval_of_ratios_holds_and_is_narrower_than_that_of_their_median),
        cmocka_unit_test(the_interval_of_a_speed_up_holds_the_ratio_of_the_long_run_means),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
