/* Quoting, tables, lists, files, parallel work and child processes. */
#include "base/files.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/quote.h"
#include "boards/lists.h"
#include "document/table.h"
#include "document/units.h"
#include "process/process.h"
#include "process/run.h"
#include "unit/unit.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void assert_text(char *actual, const char *expected)
{
    assert_non_null(actual);
    assert_string_equal(actual, expected);
    free(actual);
}

TEST(markup_and_formulas_stay_text)
{
    assert_text(quoted(quote_xml, "<b a='1'>&\""), "&lt;b a=&#39;1&#39;&gt;&amp;&#34;");
    assert_text(quoted(quote_csv, "=1+1"), "'=1+1");
    assert_text(quoted(quote_csv, " @a,\"b\""), "\"' @a,\"\"b\"\"\"");
    assert_text(quoted(quote_csv, "zero-one"), "zero-one");
    assert_text(quoted(quote_markdown, "a|*b*"), "a\\|\\*b\\*");
    assert_text(quoted(quote_gnuplot, "it's `ls`\n"), "'it' . \"'\" . 's `ls`\xef\xbf\xbd'");
}

TEST(bytes_that_are_not_text_are_replaced)
{
    assert_text(quoted(quote_line, "풀이\033[2J"), "풀이\xef\xbf\xbd[2J");
    assert_text(quoted(quote_xml, "\xc0\xaf"), "\xef\xbf\xbd\xef\xbf\xbd");
    json_t *mended = quoted_json("a\xff");
    assert_string_equal(json_string_value(mended), "a\xef\xbf\xbd");
    json_decref(mended);
}

TEST(a_quoted_command_reads_back_as_its_words)
{
    char *const argv[] = {"a b", "", "it's", "$(x) \"y\" \\", "풀이\n*", NULL};
    char *line = quoted_command(argv);
    string_list again = {0};
    assert_true(unquote_command(line, &again, NULL));
    assert_int_equal(again.count, 5);
    for (size_t i = 0; i < again.count; i++)
        assert_string_equal(again.items[i], argv[i]);
    string_list_free(&again);
    free(line);
}

TEST(a_command_is_split_as_a_shell_would_and_not_expanded)
{
    string_list argv = {0};
    assert_true(unquote_command("  a\\ b \"c\\\"\\d\"'e f' $HOME;* ", &argv, NULL));
    assert_int_equal(argv.count, 3);
    assert_string_equal(argv.items[0], "a b");
    assert_string_equal(argv.items[1], "c\"\\de f");
    assert_string_equal(argv.items[2], "$HOME;*");
    assert_false(unquote_command("a 'b", &argv, NULL));
    string_list_free(&argv);
}

TEST(a_table_lines_up_wide_characters)
{
    table *t = table_new();
    table_column(t, TABLE_LEFT, "name");
    table_column(t, TABLE_RIGHT, "time");
    table_cell(t, TONE_PLAIN, "풀이.c");
    table_cell(t, TONE_BAD, "%d", 7);
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    table_print(t, out, false);
    table_print_markdown(t, out);
    fclose(out);
    assert_text(text,
                "name    time\n풀이.c     7\n| name | time |\n|---|--:|\n| 풀이.c | **7** |\n");
    table_free(t);
}

TEST(numbers_keep_three_figures_across_units)
{
    assert_string_equal(duration(999.4).text, "999 ns");
    assert_string_equal(duration(999.6).text, "1.00 µs");
    assert_string_equal(duration(12.34e6).text, "12.3 ms");
    assert_string_equal(duration(600e9).text, "10.0 min");
    assert_string_equal(with_commas(4194304).text, "4,194,304");
    assert_string_equal(with_commas(999).text, "999");
}

TEST(sizes_are_numbers_rectangles_and_ranges)
{
    size_list sizes = {0};
    assert_true(size_list_parse(&sizes, "5,7x9,5..20:7", NULL));
    size_list_drop_repeats(&sizes);
    const board_size expected[] = {{5, 5}, {7, 9}, {12, 12}, {19, 19}};
    assert_int_equal(sizes.count, COUNT_OF(expected));
    assert_memory_equal(sizes.items, expected, sizeof expected);
    const char *bad[] = {"", "5,", "1", "1025", "5x", "9..5", "5..9:0", "-5", "4294967301", "5 5"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(size_list_parse(&sizes, bad[i], NULL));
    free(sizes.items);
}

TEST(a_file_changes_only_when_it_is_committed)
{
    char folder[] = "support-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char *path = text_format("%s/file", folder), *link = text_format("%s/link", folder);
    assert_int_equal(symlink("file", link), 0);
    assert_true(file_write(link, "old", 3, NULL));
    for (int commit = 0; commit < 2; commit++) {
        safe_file file;
        assert_true(safe_file_open(&file, link, NULL));
        fputs("new", file.stream);
        fflush(file.stream);
        assert_text(file_read(path, NULL, NULL), "old");
        if (commit)
            assert_true(safe_file_commit(&file, NULL));
        else
            safe_file_abandon(&file);
    }
    assert_text(file_read(path, NULL, NULL), "new");
    assert_int_equal(unlink(link) | unlink(path) | rmdir(folder), 0); /* nothing else is left */
    assert_false(file_write("/dev/full", "x", 1, NULL));
    free(path);
    free(link);
}

static bool work_unevenly(void *context, uint64_t task, int worker)
{
    (void)context, (void)worker;
    return usleep(task % 3 * 200) == 0;
}

static bool deliver_until_40(void *context, uint64_t task, int worker)
{
    (void)worker;
    uint64_t *in_order = context;
    *in_order += task == *in_order ? 1 : 1000;
    return task < 40;
}

TEST(parallel_work_is_delivered_in_order_until_refused)
{
    uint64_t in_order = 0;
    const parallel_job job = {
        .work = work_unevenly, .deliver = deliver_until_40, .context = &in_order};
    parallel_run(&job, UINT64_MAX, 4);
    assert_int_equal(in_order, 41);
}

TEST(a_child_may_read_and_write_more_than_a_pipe_holds)
{
    const size_t size = 1 << 20;
    char *input = memset(allocate(size + 1, 1), 'x', size);
    process_result ran;
    const process_options terms = {.input = input, .input_size = size};
    assert_true(process_run(&(process_spec){.argv = (char *[]){"cat", NULL}}, &terms, &ran, NULL));
    assert_int_equal(ran.wait_status, 0);
    assert_text(input, ran.output);
    process_result_free(&ran);
}

TEST(a_child_that_never_stops_printing_is_stopped_in_bounded_memory)
{
    process_result ran;
    const process_options terms = {.seconds = 0.1, .keep_bytes = 100};
    assert_true(process_run(&(process_spec){.argv = (char *[]){"yes", NULL}}, &terms, &ran, NULL));
    assert_true(ran.timed_out);
    assert_in_range(ran.output_size, 0, 20000);
    process_result_free(&ran);
}

TEST(a_failing_tool_is_reported_in_its_own_words)
{
    pivot_error error;
    char *failing[] = {"sh", "-c", "echo no luck >&2; exit 3", NULL};
    assert_null(process_output(&(process_spec){.argv = failing}, &error));
    assert_string_equal(error.message, "sh exited with status 3:\nno luck");
    assert_null(process_output(&(process_spec){.argv = (char *[]){"no-such-tool", NULL}}, &error));
    assert_string_equal(error.message, "cannot start no-such-tool: no such program");
}

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_and_formulas_stay_text),
        cmocka_unit_test(bytes_that_are_not_text_are_replaced),
        cmocka_unit_test(a_quoted_command_reads_back_as_its_words),
        cmocka_unit_test(a_command_is_split_as_a_shell_would_and_not_expanded),
        cmocka_unit_test(a_table_lines_up_wide_characters),
        cmocka_unit_test(numbers_keep_three_figures_across_units),
        cmocka_unit_test(sizes_are_numbers_rectangles_and_ranges),
        cmocka_unit_test(a_file_changes_only_when_it_is_committed),
        cmocka_unit_test(parallel_work_is_delivered_in_order_until_refused),
        cmocka_unit_test(a_child_may_read_and_write_more_than_a_pipe_holds),
        cmocka_unit_test(a_child_that_never_stops_printing_is_stopped_in_bounded_memory),
        cmocka_unit_test(a_failing_tool_is_reported_in_its_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
