/* Memory and routes, measured on real processes. With the argument `slow` it tries Java and C++,
 * whose compilers take too long for every run. */
#include "base/files.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "measure/layout.h"
#include "measure/memory_meter.h"
#include "measure/sampler.h"
#include "process/supervisor.h"
#include "roster/roster.h"
#include "unit/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { KIB = 1024, MIB = KIB * KIB };

static const run_limits limits = {DEFAULT_TIME_LIMIT, DEFAULT_MEMORY_LIMIT};
static roster field;
static pivot_error error;

static const contestant *build(const char *spec)
{
    roster_close(&field);
    assert_true(roster_open(&field, (char *[]){(char *)spec}, 1, NULL, NULL, &error));
    assert_string_equal(field.items->build_error ? field.items->build_error : "", "");
    return field.items;
}

static board_set open_boards(int side, size_t count)
{
    board_set set = {0};
    pivot_workload open;
    assert_true(pivot_workload_parse("open", &open, NULL) &&
                board_set_generate(&set, open, side, side, 0, 0, count, NULL));
    return set;
}

/* On two boards, so that what the first leaves behind would show. */
static double bytes_on(int side, bool path)
{
    board_set boards = open_boards(side, 2);
    memory_meter *meter =
        memory_meter_open(&(method_request){.path = path, .limits = limits}, field.items);
    double bytes;
    assert_true(memory_meter_read(meter, &boards, 0, &bytes, &error));
    memory_meter_close(meter);
    board_set_free(&boards);
    print_message("%s on %d rows: %.0f KiB\n", field.items->label, side, bytes / KIB);
    return bytes;
}

static void assert_needs(int side, double least, double most)
{
    const double bytes = bytes_on(side, false);
    assert_true(least <= bytes && bytes <= most);
}

/* The sanitizer's allocator hides the heap, so the figure must be absent. */
static void needs_the_usual_malloc(void)
{
#ifdef PIVOT_SANITIZE
    build("bfs");
    assert_true(isnan(bytes_on(5, false)));
    skip();
#endif
}

TEST(a_workspace_counts_in_full_and_once_whether_it_is_touched_or_not)
{
    needs_the_usual_malloc();
    build(FIXTURES "/memory/workspace.c");
    assert_needs(5, 500 * MIB, 500 * MIB + 64 * KIB);
    assert_needs(6, 500 * MIB, 500 * MIB + 64 * KIB);
    assert_true(bytes_on(5, true) >= 501 * MIB);

    build("bfs");
    const double size =
        (double)pivot_solver_find("bfs")->workspace_size(100, 100, &(pivot_options){0});
    assert_needs(100, size, size + 8 * KIB);
}

TEST(c_counts_its_heap_and_the_variables_stack_and_mappings_that_it_uses)
{
    needs_the_usual_malloc();
    build(FIXTURES "/memory/needs.c");
    assert_needs(5, 1, 64 * KIB);
    assert_needs(6, 100000, 100000 + 64 * KIB);
    assert_needs(7, 40 * MIB, 40 * MIB + 64 * KIB);
    assert_needs(8, 3 * MIB, 3 * MIB + 64 * KIB);
    assert_needs(9, 4096 * 1000, 4096 * 1100);
    assert_needs(10, 12 * MIB, 20 * MIB);
    assert_true(isnan(bytes_on(11, false))); /* it starts another process */
}

TEST(tables_that_exist_before_the_call_count_once)
{
    needs_the_usual_malloc();
    build(FIXTURES "/memory/loaded.cpp");
    assert_needs(5, 7 * MIB, 7 * MIB + 64 * KIB);
    build(FIXTURES "/memory/reserved.cpp");
    assert_needs(5, 16 * MIB, 16 * MIB + 64 * KIB);
    assert_needs(6, 16 * MIB, 16 * MIB + 64 * KIB);
}

TEST(python_counts_what_is_alive_at_once_and_its_stack)
{
    build(FIXTURES "/memory/needs.py");
    assert_needs(5, 100000, 100000 + 64 * KIB);
    assert_needs(6, 300000, 300000 + 64 * KIB);
    assert_needs(7, 39 * MIB, 42 * MIB);
    assert_needs(8, 3 * MIB, 8 * MIB);
    assert_needs(9, MIB, 16 * MIB);
    assert_needs(10, 69 * MIB, 70 * MIB);
}

TEST(javascript_counts_its_heap_typed_arrays_and_stack_and_little_garbage)
{
    int major, minor;
    assert_int_equal(
        sscanf(build(FIXTURES "/memory/needs.js")->compiler, "Node.js %d.%d", &major, &minor), 2);
    if (major < 18 || (major == 18 && minor < 15)) {
        assert_true(isnan(bytes_on(5, false)));
        return;
    }
    assert_needs(5, 0.9 * MIB, 1.25 * MIB);
    assert_needs(6, 0.9 * MIB, 4 * MIB); /* of 80 MB that it allocates */
    assert_needs(7, 40.9 * MIB, 41.25 * MIB);
    assert_needs(8, 6 * MIB, 14 * MIB);
    assert_needs(9, 1.25 * MIB, 3 * MIB);
    assert_needs(10, MIB + 4800000, 10 * MIB);
}

TEST(java_counts_its_heap_and_stack_and_little_garbage)
{
    build(FIXTURES "/memory/Needs.java");
    assert_needs(5, MIB, 1.25 * MIB);
    assert_needs(6, MIB, 3 * MIB); /* of 80 MB that it allocates */
    assert_needs(7, 41 * MIB, 42 * MIB);
    assert_needs(8, 6 * MIB, 9 * MIB);
    assert_needs(9, 4 * MIB, 32 * MIB);
    assert_true(isnan(bytes_on(10, false))); /* it lies outside the heap */
}

TEST(a_command_counts_its_whole_process_and_none_of_ours)
{
    char *ballast = memset(allocate(64, MIB), 1, (size_t)64 * MIB);
    build("cmd:dd if=/dev/zero of=/dev/null bs=20M count=1");
    assert_needs(5, 20 * MIB, 40 * MIB);
    build("cmd:false");
    assert_true(isnan(bytes_on(5, false)) && ballast[MIB]);
    free(ballast);
}

static sample_status time_routes(const contestant *who, timing_mode mode, int side)
{
    timing_method method = {
        .request = {.mode_asked = true, .mode = mode, .path = true, .limits = limits},
        .layouts = layouts_open(&error),
        .hyperfine_output = json_array(),
        .at = &(board_case){.name = "open"}};
    assert_true(method_admit(&method, who, &error));
    contestant unlinked = *who; /* to save time */
    unlinked.link.count = 0;
    sampler *s = sampler_open(&method, &unlinked, &error);
    board_set boards = open_boards(side, 3);
    sampler_use(s, &boards, 1, false);
    double ns;
    const sample_status status = sampler_time(s, 1, 2, 2, &ns);
    if (status == SAMPLE_FAULT)
        assert_true(sampler_fault(s)->outcome.verdict == VERDICT_WRONG && sampler_fault(s)->board);
    sampler_close(s);
    board_set_free(&boards);
    layouts_close(method.layouts);
    json_decref(method.hyperfine_output);
    string_list_free(&method.notes);
    return status;
}

TEST(every_mode_replays_the_routes_that_it_times)
{
    build(FIXTURES "/bad_routes.c");
    for (timing_mode mode = 0; mode < MODE_COUNT; mode++) {
        assert_int_equal(time_routes(field.items, mode, 8), SAMPLE_OK);
        assert_int_equal(time_routes(field.items, mode, 9), SAMPLE_FAULT);
        assert_int_equal(time_routes(field.items, mode, 10), SAMPLE_FAULT);
    }
    assert_int_equal(time_routes(build("bfs"), MODE_PROCESS, 8), SAMPLE_OK);
}

TEST(a_runner_that_is_older_than_routes_is_refused_and_has_no_memory_figure)
{
    build("bfs");
    string_list_free(&field.items->argv);
    string_list_add(&field.items->argv, FIXTURES "/old-runner");
    assert_int_equal(time_routes(field.items, MODE_WARM, 8), SAMPLE_ERROR);
    assert_non_null(strstr(error.message, "older than --path"));
    assert_true(isnan(bytes_on(8, false)));
}

int main(int argc, char **argv)
{
    const struct CMUnitTest slow[] = {
        cmocka_unit_test(tables_that_exist_before_the_call_count_once),
        cmocka_unit_test(java_counts_its_heap_and_stack_and_little_garbage)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_workspace_counts_in_full_and_once_whether_it_is_touched_or_not),
        cmocka_unit_test(c_counts_its_heap_and_the_variables_stack_and_mappings_that_it_uses),
        cmocka_unit_test(python_counts_what_is_alive_at_once_and_its_stack),
        cmocka_unit_test(javascript_counts_its_heap_typed_arrays_and_stack_and_little_garbage),
        cmocka_unit_test(a_command_counts_its_whole_process_and_none_of_ours),
        cmocka_unit_test(every_mode_replays_the_routes_that_it_times),
        cmocka_unit_test(a_runner_that_is_older_than_routes_is_refused_and_has_no_memory_figure),
    };
    char *cache = supervisor_start(&error) ? scratch_folder(&error) : NULL;
    if (!cache)
        return 1;
    setenv("XDG_CACHE_HOME", cache, 1);
    free(cache);
    const int failed = argc > 1 && strcmp(argv[1], "slow") == 0
                           ? cmocka_run_group_tests(slow, NULL, NULL)
                           : cmocka_run_group_tests(tests, NULL, NULL);
    roster_close(&field);
    return failed;
}
