#include "base/memory.h"
#include "commands/bench/bench_run.h"
#include "measure/hyperfine.h"
#include "unit/unit.h"

#include <stdlib.h>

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
    free(request.workloads.items);
    return cases;
}

TEST(every_round_has_new_boards_and_a_slow_contestant_gets_the_first_of_them)
{
    case_list cases = cases_of("uniform:0.20", "30");
    case_boards first = {0}, few = {0}, second = {0};
    assert_true(case_boards_draw(&first, cases.items, 1, 50, NULL) &&
                case_boards_draw(&few, cases.items, 1, 3, NULL) &&
                case_boards_draw(&second, cases.items, 2, 50, NULL));
    assert_int_equal(first.set.count, first.warm_up_count + 50);
    assert_false(board_set_has_repeats(&first.set));
    for (size_t i = 0; i < few.set.count; i++)
        assert_true(pivot_board_equal(few.set.boards[i], first.set.boards[i]));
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

/* Plans a fast, a slow and a very slow contestant, at 100x100. */
static size_t plan(sample_plan plans[3], timing_mode mode, double slow_ns, double slowest_ns)
{
    const double costs[] = {1e3, slow_ns, slowest_ns};
    for (int i = 0; i < 3; i++)
        plans[i] = (sample_plan){.cost = {costs[i], costs[i], 5e6}};
    case_list cases = cases_of("maze", "100");
    const size_t rounds = plan_samples(plans, &cases, 3, &(timing_method){.mode = mode}, false);
    case_list_free(&cases);
    return rounds;
}

TEST(a_sample_has_hundreds_of_boards_once_each_unless_that_takes_too_long)
{
    sample_plan plans[3];
    assert_int_equal(plan(plans, MODE_WARM, 50e6, 2e9), 9);
    assert_true(plans[0].boards == 256 && plans[0].passes == 1 && plans[0].rounds >= 9);
    assert_int_equal(plans[1].boards, 5);
    assert_true(plans[2].boards == 1 && plans[2].rounds == 3);
}

TEST(a_small_run_takes_larger_samples_and_more_rounds)
{
    sample_plan plans[3];
    assert_in_range(plan(plans, MODE_WARM, 1e4, 1e5), 15, 31);
    assert_int_equal(plans[2].boards, 1024);
}

TEST(whole_processes_all_get_the_same_number_of_boards)
{
    sample_plan plans[3];
    plan(plans, MODE_PROCESS, 1e4, 50e6);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(google_benchmark_is_believed_only_when_it_did_what_was_asked),
        cmocka_unit_test(a_run_that_hyperfine_saw_fail_is_no_time),
        cmocka_unit_test(every_round_has_new_boards_and_a_slow_contestant_gets_the_first_of_them),
        cmocka_unit_test(a_sample_has_hundreds_of_boards_once_each_unless_that_takes_too_long),
        cmocka_unit_test(a_small_run_takes_larger_samples_and_more_rounds),
        cmocka_unit_test(whole_processes_all_get_the_same_number_of_boards),
        cmocka_unit_test(an_interval_of_small_samples_holds_the_mean_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
