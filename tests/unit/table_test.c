#include "base/memory.h"
#include "base/quote.h"
#include "document/table.h"
#include "document/units.h"
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

/* Frees the table, and checks the width of every line. */
static char *printed(table *t)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    table_print(t, out, false);
    fclose(out);
    table_free(t);
    string_list lines = string_list_split(text, '\n');
    for (size_t i = 0; i < lines.count; i++)
        assert_true(text_width(lines.items[i]) <= TERMINAL_COLUMNS);
    string_list_free(&lines);
    return text;
}

static char *repeated(const char *piece, int times, const char *ending)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    for (int i = 0; i < times; i++)
        fputs(piece, out);
    fputs(ending, out);
    fclose(out);
    return text;
}

static size_t occurrences(const char *text, const char *wanted)
{
    size_t count = 0;
    for (; (text = strstr(text, wanted)); text++)
        count++;
    return count;
}

/* Two rows whose names, like the headings of the figures, are `name` and a letter. */
static table *table_of(const char *name, int figures)
{
    table *t = table_new();
    table_caption(t, "On %s and on %s", name, name);
    table_column(t, TABLE_RIGHT, "rank");
    table_column(t, TABLE_LEFT, "name");
    for (int i = 0; i < figures; i++)
        table_column(t, TABLE_RIGHT, i % 3 == 2 ? name : "time per board");
    table_column(t, TABLE_LEFT, "remark");
    for (int row = 0; row < 2; row++) {
        table_cell(t, TONE_PLAIN, "%d", row + 1);
        table_cell(t, TONE_PLAIN, "%s%c", name, "XY"[row]);
        for (int i = 0; i < figures; i++)
            table_cell(t, i ? TONE_PLAIN : TONE_FASTEST, "%d.%02d µs", row + 1, i);
        table_cell(t, TONE_PLAIN, "%s Z", name);
    }
    return t;
}

TEST(any_table_fits_and_keeps_every_figure_and_name)
{
    static const char *const pieces[] = {"a", "풀이", "two words ", "\xff"};
    for (size_t p = 0; p < COUNT_OF(pieces); p++) {
        for (int length = 0; length < 100; length += 9) {
            for (int figures = 0; figures < 20; figures += 1 + figures / 3) {
                char *name = repeated(pieces[p], length, "");
                char *text = printed(table_of(name, figures));
                for (int i = 0; i < 2 * figures; i++) {
                    char figure[32];
                    snprintf(figure, sizeof figure, "%d.%02d µs", i % 2 + 1, i / 2);
                    assert_int_equal(occurrences(text, figure), 1);
                }
                assert_true(strchr(text, 'X') && strchr(text, 'Y') && occurrences(text, "Z") == 2);
                if (p < 2 && text_width(name) < 70) {
                    char *whole = repeated(pieces[p], length, "Y");
                    assert_non_null(strstr(text, whole));
                    free(whole);
                }
                free(text);
                free(name);
            }
        }
    }
}

TEST(a_long_name_has_its_own_line_and_the_short_ones_stay_as_they_are)
{
    char *name = repeated("long/", 15, "a.c");
    table *t = table_new();
    table_column(t, TABLE_LEFT, "name");
    table_column(t, TABLE_RIGHT, "time");
    for (int row = 0; row < 3; row++) {
        table_cell(t, TONE_PLAIN, "%s", row ? name : "short");
        table_cell(t, TONE_PLAIN, "%d ms", row);
    }
    char *wanted = text_format("name   time\nshort  0 ms\n%s\n       1 ms\n       2 ms\n", name);
    char *text = printed(t);
    assert_string_equal(text, wanted);
    free(text);
    free(wanted);
    free(name);
}

TEST(sizes_in_bytes_and_rounded_times)
{
    assert_string_equal(byte_size(0).text, "0 B");
    assert_string_equal(byte_size(1023).text, "1023 B");
    assert_string_equal(byte_size(1024).text, "1.00 KiB");
    assert_string_equal(byte_size(500 << 20).text, "500 MiB");
    assert_true(duration_rounded(151449) == 151000 && duration_rounded(999.7) == 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_table_fits_and_keeps_every_figure_and_name),
        cmocka_unit_test(a_long_name_has_its_own_line_and_the_short_ones_stay_as_they_are),
        cmocka_unit_test(sizes_in_bytes_and_rounded_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
