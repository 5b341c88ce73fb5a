/* Ranges of densities, and several files of boards. */
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "boards/cases.h"
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

TEST(a_range_gives_the_workloads_that_typing_each_density_gives)
{
    workload_list range = {0}, typed = {0};
    assert_true(workload_list_parse(&range, "scatter:0.05..0.45:0.05,uniform:.1..0.35:0.1", NULL));
    assert_true(workload_list_parse(&typed,
                                    "scatter:0.05,scatter:0.1,scatter:0.15,scatter:0.2,"
                                    "scatter:0.25,scatter:0.3,scatter:0.35,scatter:0.4,"
                                    "scatter:0.45,uniform:0.1,uniform:0.2,uniform:0.3",
                                    NULL));
    assert_int_equal(range.count, typed.count);
    for (size_t i = 0; i < typed.count; i++)
        assert_true(range.items[i].family == typed.items[i].family &&
                    range.items[i].density == typed.items[i].density);
    workload_list_free(&range);
    workload_list_free(&typed);
}

TEST(a_bad_range_is_refused_with_its_cause)
{
    static const char *const bad[][2] = {{"scatter:0.1..0.3", "FAMILY:A..B:STEP"},
                                         {"0.1..0.3:0.1", "FAMILY:A..B:STEP"},
                                         {"scatter:0.1...3:0.1", "FAMILY:A..B:STEP"},
                                         {"scatter:0.3..0.1:0.1", "must go up"},
                                         {"scatter:0.1..0.3:0", "a step above 0"},
                                         {"scatter:0.1..0.3:-0.1", "'-0.1' is not a decimal"},
                                         {"scatter:..0.3:0.1", "'' is not a decimal"},
                                         {"scatter:0.1..30:0.1", "above 1"},
                                         {"scatter:0..0.4:0.000001", "more than 1000"},
                                         {"open:0.1..0.3:0.1", "takes no density"},
                                         {"scater:0.1..0.3:0.1", "no family 'scater'"}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        workload_list list = {0};
        pivot_error error;
        assert_false(workload_list_parse(&list, bad[i][0], &error));
        assert_non_null(strstr(error.message, bad[i][1]));
    }
}

TEST(each_file_is_a_workload_with_a_name_of_its_own)
{
    char top[] = "/tmp/pivot-cases-XXXXXX";
    assert_non_null(mkdtemp(top));
    static const char *const files[][3] = {{"a", "x.txt", "000/000/000\n\n00/00\n"},
                                           {"b", "x.txt", "000/001/000\n"},
                                           {"b", "y.txt", "00/00\n"},
                                           {"b/../b", "y.txt", "00/00\n"}};
    case_request request = {0};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char *folder = text_format("%s/%s", top, files[i][0]);
        string_list_take(&request.files, text_format("%s/%s", folder, files[i][1]));
        assert_true(folder_make(folder, NULL) &&
                    file_write(request.files.items[i], files[i][2], strlen(files[i][2]), NULL));
        free(folder);
    }
    case_list cases;
    assert_true(case_list_make(&cases, &request, NULL, NULL));
    static const char *const names[] = {"a/x.txt", "a/x.txt", "b/x.txt", "y.txt"};
    assert_int_equal(cases.count, COUNT_OF(names));
    for (size_t i = 0; i < cases.count; i++) {
        assert_string_equal(cases.items[i].name, names[i]);
        assert_int_equal(cases.items[i].boards.count, 1);
    }
    assert_true(pivot_board_is_wall(cases.items[2].boards.boards[0], 1, 2));
    case_list_free(&cases);
    string_list_free(&request.files);
    folder_remove(top);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_gives_the_workloads_that_typing_each_density_gives),
        cmocka_unit_test(a_bad_range_is_refused_with_its_cause),
        cmocka_unit_test(each_file_is_a_workload_with_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
