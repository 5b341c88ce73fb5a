/* Shared by the tests of the reader. */
#ifndef TESTS_READER_TEST_H
#define TESTS_READER_TEST_H

#include "unit.h"

#include <pivot/text.h>

#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define BOARD "001/100/010"

/* The boards read, as rows joined by '/' with a space between boards, then "!" and any error. */
static inline const char *reading(const void *text, size_t size, pivot_format format)
{
    static char result[4096];
    char *end = result;
    pivot_error error;
    pivot_reader *reader = pivot_reader_open_memory(text, size, "in", format, &error);
    assert_non_null(reader);
    pivot_board *board;
    bool read;
    while ((read = pivot_reader_next(reader, &board, &error)) && board) {
        for (int row = 0; row < pivot_board_rows(board); row++) {
            if (end > result)
                *end++ = row ? '/' : ' ';
            for (int col = 0; col < pivot_board_cols(board); col++)
                *end++ = '0' + pivot_board_is_wall(board, row, col);
        }
        pivot_board_free(board);
    }
    *end = '\0';
    if (!read)
        sprintf(end, "!%s", error.message);
    pivot_reader_close(reader);
    return result;
}

typedef struct sample {
    const char *text, *result; /* the result is BOARD if NULL; of an error, only its beginning */
} sample;

static inline void expect(const sample *samples, size_t count, pivot_format format)
{
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        const char *want = samples[i].result ? samples[i].result : BOARD;
        const char *got = reading(samples[i].text, strlen(samples[i].text), format);
        if (strncmp(got, want, strlen(want) + !strchr(want, '!')) != 0) {
            print_error("input:\n%s\nwant: %s\n got: %s\n", samples[i].text, want, got);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

static inline void expect_board(const char *const *texts, size_t count)
{
    sample samples[64] = {0};
    assert_true(count <= COUNT(samples));
    for (size_t i = 0; i < count; i++)
        samples[i].text = texts[i];
    expect(samples, count, PIVOT_FORMAT_AUTO);
}

/* Each text must be refused with this cause, and give no board. */
static inline void expect_refusal(const char *const *texts, size_t count, const char *cause)
{
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        const char *got = reading(texts[i], strlen(texts[i]), PIVOT_FORMAT_AUTO);
        if (*got != '!' || !strstr(got, cause)) {
            print_error("input:\n%s\nwant: %s\n got: %s\n", texts[i], cause, got);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

#endif
