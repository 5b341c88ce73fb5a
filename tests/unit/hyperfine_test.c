/* hyperfine 2's JSON, with only the fields that we read. timing_test.c has version 1's. */
#include "unit/unit.h"

#include "measure/hyperfine.h"

#include <stdlib.h>

static bool read_version_2(const char *clock, const char *runs, outcome *result)
{
    char *text = text_format("{\"results\":[{\"measurements\":[%s],\"summary\":{"
                             "\"time_user\":{\"median\":9},\"time_wall_clock\":{%s}}}]}",
                             runs, clock);
    json_t *output = json_loads(text, 0, NULL);
    assert_non_null(output);
    const bool read = hyperfine_outcome(output, result, NULL);
    json_decref(output);
    free(text);
    return read;
}

#define PASSED "{\"exit_code\":0}"

TEST(the_time_is_the_median_of_the_wall_clock)
{
    outcome result;
    assert_true(read_version_2("\"mean\":3,\"median\":0.25", PASSED, &result));
    assert_int_equal(result.verdict, VERDICT_OK);
    assert_true(result.ns == 25e7);
    assert_true(read_version_2("\"unit\":\"second\",\"median\":2", PASSED, &result));
    assert_true(result.ns == 2e9);
}

TEST(a_run_that_failed_is_a_crash)
{
    for (const char *const *runs = ARGUMENTS(PASSED ",{\"exit_code\":137}", "{\"exit_code\":null}");
         *runs; runs++) {
        outcome result;
        assert_true(read_version_2("\"median\":0.25", *runs, &result));
        assert_int_equal(result.verdict, VERDICT_CRASH);
    }
}

TEST(no_run_no_median_or_another_unit_is_an_error)
{
    outcome result;
    assert_false(read_version_2("\"median\":0.25", "", &result));
    assert_false(read_version_2("\"mean\":0.25", PASSED, &result));
    assert_false(read_version_2("\"unit\":\"millisecond\",\"median\":250", PASSED, &result));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_time_is_the_median_of_the_wall_clock),
        cmocka_unit_test(a_run_that_failed_is_a_crash),
        cmocka_unit_test(no_run_no_median_or_another_unit_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
