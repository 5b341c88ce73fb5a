#include "session/request.h"

#include "base/memory.h"
#include "base/text.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

char *request_boards(board_view asked, pivot_format format, size_t *size)
{
    char *text;
    FILE *out = text_stream(&text, size);
    for (size_t i = 0; i < asked.count; i++)
        pivot_board_write(out, asked.set->boards[asked.first + i], format);
    fclose(out);
    return text;
}

/* The grid format, eight cells at a time, since every sample sends megabytes of it. Returns the
 * end, and may write up to seven bytes past it. */
static char *put_grid(char *at, const pivot_board *board)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    at += sprintf(at, "%d %d\n", rows, cols);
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
        bytes += (size_t)(snprintf(NULL, 0, "%d %d\n", rows, cols) + rows * (cols + 1));
    }
    char *text = needed(malloc(bytes + strlen(then) + 64));
    char *at = text + sprintf(text, "pool %zu %zu\n", asked.count, bytes);
    for (size_t i = 0; i < asked.count; i++)
        at = put_grid(at, boards[i]);
    *size = (size_t)(stpcpy(at, then) - text);
    return text;
}
