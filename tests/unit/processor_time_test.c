/* What counts as a child's time, and how many processors a container gives. */
#include "base/files.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/text.h"
#include "process/child_timer.h"
#include "unit/unit.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void sample(child_timer *t, double running, bool runnable, double gap, double own_wait)
{
    child_timer_add_sample(t, (process_usage){.running_seconds = running, .runnable = runnable},
                           gap, own_wait);
}

TEST(waiting_for_a_processor_is_not_counted)
{
    child_timer t = {0};
    sample(&t, 0, true, 0.4, 0);
    sample(&t, 0.01, true, 0.4, 0);
    assert_float_equal(t.seconds, 0.01, 1e-6);
}

TEST(sleep_is_counted_even_while_we_wait_for_a_processor)
{
    child_timer t = {0};
    sample(&t, 0.01, true, 0.025, 0);
    sample(&t, 0.01, false, 0.4, 0.3);
    assert_float_equal(t.seconds, 0.41, 1e-6);
}

TEST(a_child_that_may_have_waited_for_us_is_not_charged_for_that)
{
    child_timer t = {0};
    sample(&t, 0.01, false, 0.4, 0.39);
    assert_float_equal(t.seconds, 0.02, 1e-6);
}

TEST(every_thread_is_counted_and_nothing_twice)
{
    child_timer t = {0};
    sample(&t, 0.1, true, 0.025, 0);
    sample(&t, 0.02, true, 0.025, 0);
    sample(&t, 0.2, true, 0.025, 0);
    assert_float_equal(t.seconds, 0.2, 1e-6);
    assert_true(child_timer_exceeds(&t, 0, 0.1));
    assert_false(child_timer_exceeds(&t, 0.1, 0.1));
}

/* The quota with these files: a path and its text, and so on until NULL. */
static int quota_with(const char *membership, const char *const *files)
{
    char *root = text_format("%s/pivot-quota-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    assert_non_null(mkdtemp(root));
    char *list = text_format("%s/membership", root);
    assert_true(file_write(list, membership, strlen(membership), NULL));
    for (; *files; files += 2) {
        char *path = text_format("%s/%s", root, files[0]), *folder = text_copy(path);
        *strrchr(folder, '/') = '\0';
        assert_true(folder_make(folder, NULL) &&
                    file_write(path, files[1], strlen(files[1]), NULL));
        free(folder);
        free(path);
    }
    const int quota = parallel_quota(list, root);
    folder_remove(root);
    free(list);
    free(root);
    return quota;
}

#define QUOTA(membership, ...) quota_with(membership, (const char *const[]){__VA_ARGS__, NULL})

TEST(a_version_2_quota_is_the_tightest_of_the_group_and_those_above_it)
{
    assert_int_equal(QUOTA("0::/\n", "cpu.max", "150000 100000\n"), 2);
    assert_int_equal(QUOTA("0::/\n", "cpu.max", "1000 100000\n"), 1);
    assert_int_equal(QUOTA("0::/a/b\n", "a/b/cpu.max", "800000 100000\n", "a/cpu.max",
                           "150000 50000\n", "cpu.max", "900000 100000\n", "c/cpu.max",
                           "1000 100000\n"),
                     3);
    assert_int_equal(
        QUOTA("0::/a/b\n", "a/b/cpu.max", "400000 100000\n", "a/cpu.max", "max 100000\n"), 4);
}

TEST(a_version_1_quota_is_found_when_only_the_containers_group_is_mounted)
{
    assert_int_equal(QUOTA("5:cpuset:/\n4:cpu,cpuacct:/docker/1f\n0::/\n",
                           "cpu,cpuacct/cpu.cfs_quota_us", "250000\n",
                           "cpu,cpuacct/cpu.cfs_period_us", "100000\n"),
                     3);
    assert_int_equal(QUOTA("1:cpu:/job\n", "cpu/job/cpu.cfs_quota_us", "200000\n",
                           "cpu/job/cpu.cfs_period_us", "100000\n"),
                     2);
}

TEST(no_quota_or_a_damaged_file_is_no_limit)
{
    assert_int_equal(QUOTA("0::/\n", "cpu.max", "max 100000\n"), INT_MAX);
    assert_int_equal(
        QUOTA("1:cpu:/\n", "cpu/cpu.cfs_quota_us", "-1\n", "cpu/cpu.cfs_period_us", "100000\n"),
        INT_MAX);
    assert_int_equal(QUOTA("nonsense\n0:\n0::/\n", "cpu.max", "5000 0"), INT_MAX);
    assert_int_equal(parallel_quota("/nonesuch", "/nonesuch"), INT_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waiting_for_a_processor_is_not_counted),
        cmocka_unit_test(sleep_is_counted_even_while_we_wait_for_a_processor),
        cmocka_unit_test(a_child_that_may_have_waited_for_us_is_not_charged_for_that),
        cmocka_unit_test(every_thread_is_counted_and_nothing_twice),
        cmocka_unit_test(a_version_2_quota_is_the_tightest_of_the_group_and_those_above_it),
        cmocka_unit_test(a_version_1_quota_is_found_when_only_the_containers_group_is_mounted),
        cmocka_unit_test(no_quota_or_a_damaged_file_is_no_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
