#include "session/messages.h"

#include "base/memory.h"
#include "base/text.h"
#include "runner/debugging.h"

#include <ctype.h>
#include <endian.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

char *request_boards(board_view asked, pivot_format format, size_t *size)
{
    char *text;
    FILE *out = text_stream(&text, size);
    for (size_t i = 0; i < asked.count; i++)
        pivot_board_write(out, asked.set->boards[asked.first + i], format);
    fclose(out);
    return text;
}

static int digits_of(int side)
{
    return 1 + (side >= 10) + (side >= 100) + (side >= 1000);
}

/* printf would take as long as all the rest of a small board. */
static char *put_number(char *at, int side, char then)
{
    char *end = at + digits_of(side);
    for (char *digit = end; digit > at; side /= 10)
        *--digit = (char)('0' + side % 10);
    *end = then;
    return end + 1;
}

/* The grid format, eight cells at a time, since every sample sends megabytes of it. Returns the
 * end, and may write up to seven bytes past it. */
static char *put_grid(char *at, const pivot_board *board)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    at = put_number(put_number(at, rows, ' '), cols, '\n');
    for (int row = 0; row < rows; row++, at += cols + 1) {
        const uint64_t *free_bits = pivot_board_row(board, row);
        for (int col = 0; col < cols; col += 8) {
            const uint64_t walls = ~(free_bits[col / 64] >> col % 64) & 0xff;
            const uint64_t one_per_byte = walls * 0x0101010101010101 & 0x8040201008040201;
            const uint64_t digits =
                htole64(((one_per_byte + 0x7f7f7f7f7f7f7f7f) >> 7 & 0x0101010101010101) +
                        0x3030303030303030);
            memcpy(at + col, &digits, sizeof digits);
        }
        at[cols] = '\n';
    }
    return at;
}

char *request_pool(board_view asked, const char *then, size_t *size)
{
    pivot_board *const *boards = asked.set->boards + asked.first;
    size_t bytes = 0;
    for (size_t i = 0; i < asked.count; i++) {
        const int rows = pivot_board_rows(boards[i]), cols = pivot_board_cols(boards[i]);
        bytes += (size_t)(digits_of(rows) + digits_of(cols) + 2 + rows * (cols + 1));
    }
    char *text = needed(malloc(bytes + strlen(then) + 64));
    char *at = text + sprintf(text, "pool %zu %zu\n", asked.count, bytes);
    for (size_t i = 0; i < asked.count; i++)
        at = put_grid(at, boards[i]);
    *size = (size_t)(stpcpy(at, then) - text);
    return text;
}

/* Reads a space and a number. */
static bool next_number(const char **at, long long *number)
{
    char *end;
    if (**at != ' ' || !((*at)[1] == '-' || isdigit((unsigned char)(*at)[1])))
        return false;
    *number = strtoll(*at, &end, 10);
    *at = end;
    return *end == ' ' || *end == '\0';
}

static bool read_reported_fault(const char *at, board_view asked, size_t board, outcome *result)
{
    char name[16];
    int length;
    verdict v;
    if (sscanf(at, " %15s%n", name, &length) != 1 || !verdict_parse(name, &v) || v == VERDICT_OK)
        return false;
    at += length;
    if (v == VERDICT_WRONG) {
        long long one, other;
        if (board >= asked.first + asked.count || !next_number(&at, &one) ||
            !next_number(&at, &other))
            return false;
        outcome_set_wrong(result, board, one != asked.set->answers[board] ? one : other,
                          at + !!*at);
    } else {
        outcome_set_fault(result, v, board, "%s", at + !!*at);
        result->site.threw =
            v == VERDICT_CRASH && strncmp(at + !!*at, RUNNER_THREW, strlen(RUNNER_THREW)) == 0;
    }
    for (char *tab = result->detail; (tab = strchr(tab, '\t'));)
        *tab = '\n';
    return true;
}

bool reply_compare(const char *line, board_view asked, run_limits limits, outcome *result)
{
    long long ns, peak_kib, count, answer;
    if (strncmp(line, "done", 4) != 0)
        return false;
    const char *at = line + 4;
    if (!next_number(&at, &ns) || !next_number(&at, &peak_kib) || !next_number(&at, &count) ||
        ns < 0 || peak_kib < 0 || count < 0 || (size_t)count > asked.count)
        return false;
    for (size_t board = asked.first; board < asked.first + (size_t)count; board++) {
        if (!next_number(&at, &answer))
            return false;
        if (answer != asked.set->answers[board]) {
            outcome_set_wrong(result, board, answer, "");
            return true;
        }
    }
    if (*at)
        return ((size_t)count < asked.count || asked.count == 0) &&
               read_reported_fault(at, asked, asked.first + (size_t)count, result);
    if ((size_t)peak_kib / 1024 > limits.memory_mib)
        outcome_set_memory(result, asked.first, limits);
    else
        result->ns += (double)ns;
    return (size_t)count == asked.count;
}
