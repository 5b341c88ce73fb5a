#include "unit/unit.h"

#include "timing/agenda.h"
#include "timing/pools.h"
#include "timing/tools.h"

#include <stdlib.h>

static bool read_gbench(const char *text, outcome *result)
{
    json_t *output = json_loads(text, 0, NULL);
    assert_non_null(output);
    const bool fine = gbench_outcome(output, 0, 10, result, NULL);
    json_decref(output);
    return fine;
}

#define BENCHMARK(fields) "{\"benchmarks\":[{\"family_index\":0,\"real_time\":7.5," fields "}]}"

TEST(google_benchmark_is_believed_only_when_it_did_what_was_asked)
{
    outcome result;
    assert_true(read_gbench(BENCHMARK("\"iterations\":10,\"time_unit\":\"ns\""), &result));
    assert_true(result.verdict == VERDICT_OK && result.ns == 75);
    assert_false(read_gbench("{\"benchmarks\":[]}", &result));
    assert_false(read_gbench(BENCHMARK("\"iterations\":9,\"time_unit\":\"ns\""), &result));
    assert_false(read_gbench(BENCHMARK("\"iterations\":10,\"time_unit\":\"ms\""), &result));
    assert_true(read_gbench(BENCHMARK("\"iterations\":10,\"time_unit\":\"ns\",\"error_occurred\":"
                                      "true,\"error_message\":\"timeout on board 3\""),
                            &result));
    assert_true(result.verdict == VERDICT_TIMEOUT && result.ns == 0);
}

TEST(a_failure_survives_as_a_message)
{
    const outcome sent = {VERDICT_NO_ANSWER, .board = 12, .answered = true, .answer = -4,
                          .detail = "it said: \"no\"\ntwice"};
    char *message = failure_to_message(&sent);
    outcome got;
    assert_true(failure_from_message(message, &got));
    assert_true(got.verdict == sent.verdict && got.board == 12 && got.answered && got.answer == -4);
    assert_string_equal(got.detail, sent.detail);
    free(message);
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

TEST(small_boards_come_in_thousands)
{
    assert_in_range(pool_size((board_size){5, 5}, MODE_WARM, true), 4096, 8192);
    assert_in_range(pool_size((board_size){10, 10}, MODE_WARM, false), 2048, 8192);
    assert_int_equal(pool_size((board_size){100, 100}, MODE_WARM, false), 64);
    assert_int_equal(pool_size((board_size){100, 100}, MODE_PROCESS, false), 256);
    assert_int_equal(pool_size((board_size){1024, 1024}, MODE_WARM, false), 8);
}

TEST(most_probes_force_a_detour_and_the_judged_ones_are_the_judges)
{
    for (int judged = 0; judged < 2; judged++) {
        board_set probes = {0};
        assert_true(pool_of_probes(&probes, judged, 0, NULL));
        size_t detours = 0, unsolvable = 0, owed = 0;
        for (size_t i = 0; i < probes.count; i++) {
            const pivot_board *board = probes.boards[i];
            detours += probes.answers[i] > pivot_board_rows(board) + pivot_board_cols(board) - 3;
            unsolvable += probes.answers[i] == PIVOT_NO_ROUTE;
            owed += is_judge_board(board, probes.answers[i]);
        }
        assert_true(probes.count >= 300 && 2 * detours > probes.count);
        assert_true(judged ? owed == probes.count : unsolvable >= 20);
        board_set_free(&probes);
    }
}

TEST(a_round_keeps_a_case_together_and_shuffles_within_it)
{
    batch batches[6];
    for (size_t i = 0; i < COUNT_OF(batches); i++)
        batches[i] = (batch){.boards = 10, .solves = 4, .rounds = 31};
    trial t = {.request = &(trial_request){0}, .field = &(roster){.count = 3}, .batches = batches};
    STRING_LIST_ADD(&t.record.contestants, "a", "b", "c");
    record_add_case(&t.record, "maze", 5, 5);
    record_add_case(&t.record, "maze", 9, 9)->figures[1].verdict = VERDICT_TIMEOUT;
    int led[3] = {0};
    for (size_t number = 0, count; number < 31; number++) {
        turn *turns = round_turns(&t, number, &count);
        assert_int_equal(count, 5);
        unsigned seen = 0;
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(turns[i].c, i >= 3);
            assert_int_equal(turns[i].first, 4 * number % 10);
            seen |= 1u << (3 * turns[i].c + turns[i].who);
        }
        assert_int_equal(seen, 057);
        led[turns[0].who]++;
        free(turns);
    }
    assert_true(led[0] >= 4 && led[1] >= 4 && led[2] >= 4);
    record_free(&t.record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(google_benchmark_is_believed_only_when_it_did_what_was_asked),
        cmocka_unit_test(a_failure_survives_as_a_message),
        cmocka_unit_test(a_run_that_hyperfine_saw_fail_is_no_time),
        cmocka_unit_test(small_boards_come_in_thousands),
        cmocka_unit_test(most_probes_force_a_detour_and_the_judged_ones_are_the_judges),
        cmocka_unit_test(a_round_keeps_a_case_together_and_shuffles_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
