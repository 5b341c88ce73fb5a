/* Densities, workloads, and the requests that are refused. */
#include "generator_test.h"

#include <string.h>

static void assert_says(const pivot_error *error, const char *text)
{
    if (!strstr(error->message, text))
        fail_msg("'%s' does not say '%s'", error->message, text);
}

TEST(a_density_is_read_exactly)
{
    const struct {
        const char *text;
        pivot_density value;
    } cases[] = {
        {"0", 0},           {"1", 1000000000},  {"1.000", 1000000000},
        {"0.3", 300000000}, {".29", 290000000}, {"00.5", 500000000},
        {"0.", 0},          {"0.000000001", 1}, {"0.1234567890000", 123456789},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        pivot_density density;
        assert_true(pivot_density_parse(cases[i].text, &density, NULL));
        assert_int_equal(density, cases[i].value);
    }
}

TEST(a_bad_workload_is_refused_with_its_cause)
{
    const char *const cases[][2] = {
        {"", "no family ''"},
        {"mazes", "the families are scatter, uniform, open"},
        {"scatterscatterscatterscatterscatterscatterscatterscatter:0.1", "no family"},
        {"maze:0.3", "takes no density"},
        {"open:0", "takes no density"},
        {"scatter:", "not a decimal"},
        {"scatter:.", "not a decimal"},
        {"scatter:-0.1", "not a decimal"},
        {"scatter:1e-1", "not a decimal"},
        {"scatter:0,3", "not a decimal"},
        {"scatter:0.3.", "not a decimal"},
        {"scatter:nan", "not a decimal"},
        {"scatter:30", "above 1"},
        {"scatter:1.000000001", "above 1"},
        {"scatter:18446744073709551616", "above 1"},
        {"scatter:0.1234567891", "more than 9 decimal places"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        pivot_workload workload;
        pivot_error error;
        assert_false(pivot_workload_parse(cases[i][0], &workload, NULL));
        assert_false(pivot_workload_parse(cases[i][0], &workload, &error));
        assert_says(&error, cases[i][1]);
    }
}

TEST(a_workload_has_one_spelling)
{
    const char *const cases[][2] = {
        {"uniform:.1", "uniform:0.10"},
        {"scatter", "scatter:0.30"},
        {"scatter:0", "scatter:0.00"},
        {"scatter:1", "scatter:1.00"},
        {"scatter:.1250", "scatter:0.125"},
        {"scatter:.000000001", "scatter:0.000000001"},
        {"maze", "maze"},
    };
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(pivot_workload_name(workload_of(cases[i][0]), name), cases[i][1]);
}

TEST(the_standard_workloads_are_the_eight)
{
    const char *const eight[] = {"open",         "uniform:0.10", "uniform:0.20", "uniform:0.25",
                                 "scatter:0.30", "scatter:0.40", "maze",         "serpentine"};
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    assert_int_equal(pivot_standard_count(), COUNT(eight));
    for (size_t i = 0; i < COUNT(eight); i++)
        assert_string_equal(pivot_workload_name(pivot_standard_at(i), name), eight[i]);
    assert_null(pivot_standard_at(COUNT(eight)).family);
}

TEST(the_wall_count_is_rounded_half_up)
{
    assert_int_equal(pivot_density_walls(100000000, 5, 5), 3);
    assert_int_equal(pivot_density_walls(99999999, 5, 5), 2);
    assert_int_equal(pivot_density_walls(580000000, 5, 5), 15); /* in doubles, just under 14.5 */
    assert_int_equal(pivot_density_walls(PIVOT_DENSITY_ONE, 1024, 1024), 1024 * 1024);
}

TEST(a_malformed_request_is_refused)
{
    pivot_error error;
    assert_null(pivot_generate(workload_of("maze"), 4, 9, 0, 0, &error));
    assert_says(&error, "from 5 to 1024");
    assert_null(pivot_generate(workload_of("open"), 5, 1025, 0, 0, &error));
    assert_says(&error, "from 2 to 1024");
    assert_null(pivot_generate(workload_of("scatter"), -1, 5, 0, 0, NULL));
    assert_null(pivot_generate((pivot_workload){0}, 5, 5, 0, 0, NULL));
    assert_null(pivot_generate((pivot_workload){pivot_family_find("maze"), 1}, 5, 5, 0, 0, NULL));
    assert_null(pivot_generate((pivot_workload){pivot_family_find("scatter"), UINT32_MAX}, 5, 5, 0,
                               0, NULL));
}

TEST(the_densest_solvable_board_is_within_reach)
{
    const recipe cases[] = {{"scatter:0.60", 5, 5, 0, 0}, {"uniform:0.60", 5, 5, 0, 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        pivot_board *board = make(cases[i]);
        assert_int_equal(pivot_board_walls(board), 15);
        assert_true(moves(board) >= 0);
        pivot_board_free(board);
    }
}

TEST(what_a_refusal_advises_does_work)
{
    const struct {
        recipe request;
        const char *cause;
    } cases[] = {
        {{"scatter:0.30", 2, 2, 0, 0}, "needs 1 wall, but a solvable board has at most 0"},
        {{"scatter:0.64", 5, 5, 1, 2}, "needs 16 walls, but a solvable board has at most 15"},
        {{"scatter:0.98", 100, 100, 3, 4}, "no cell was left"},
        {{"uniform:1", 3, 200, 5, 6}, "at most 397"},
        {{"uniform:0.90", 100, 100, 7, 8}, "random boards with that many walls"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        recipe r = cases[i].request;
        pivot_error error;
        assert_null(
            pivot_generate(workload_of(r.workload), r.rows, r.cols, r.seed, r.index, &error));
        assert_says(&error, cases[i].cause);
        assert_says(&error, " would work");

        int advised = 0;
        for (char *word = strtok(strchr(error.message, ';'), " "); word; word = strtok(NULL, " "))
            if (strchr(word, ':')) {
                r.workload = word;
                pivot_board_free(make(r));
                advised++;
            }
        assert_true(advised > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_density_is_read_exactly),
        cmocka_unit_test(a_bad_workload_is_refused_with_its_cause),
        cmocka_unit_test(a_workload_has_one_spelling),
        cmocka_unit_test(the_standard_workloads_are_the_eight),
        cmocka_unit_test(the_wall_count_is_rounded_half_up),
        cmocka_unit_test(a_malformed_request_is_refused),
        cmocka_unit_test(the_densest_solvable_board_is_within_reach),
        cmocka_unit_test(what_a_refusal_advises_does_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
