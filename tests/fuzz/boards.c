/* Any bytes give boards or a message, the same from a file as from memory, and a board that was
 * read survives being written and read again. */
#include "fuzz.h"

#include "base/text.h"

#include <pivot/text.h>

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void write_and_read(const pivot_board *board, pivot_format format)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    REQUIRE(pivot_board_write(out, board, format));
    fclose(out);
    pivot_board *again = pivot_board_parse(text, NULL);
    REQUIRE(again && pivot_board_equal(board, again));
    pivot_board_free(again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const pivot_format format = size % 4 ? PIVOT_FORMAT_AUTO : (pivot_format)(size / 4 % 6);
    const int fd = memfd_create("boards", 0);
    REQUIRE(pwrite(fd, data, size, 0) == (ssize_t)size);
    pivot_error error = {""}, file_error = {""};
    pivot_reader *memory = pivot_reader_open_memory(data, size, "input", format, &error);
    pivot_reader *file = pivot_reader_open_fd(fd, "input", format, &file_error);
    REQUIRE(memory && file);
    for (size_t count = 0;; count++) {
        pivot_board *board = NULL, *twin = NULL;
        const bool fine = pivot_reader_next(memory, &board, &error);
        REQUIRE(fine == pivot_reader_next(file, &twin, &file_error) && !board == !twin);
        REQUIRE(fine ? board || count > 0
                     : *error.message && !strcmp(error.message, file_error.message));
        if (!fine || !board)
            break;
        REQUIRE(pivot_board_equal(board, twin));
        REQUIRE(!pivot_board_is_wall(board, 0, 0) && !pivot_board_is_wall(board, 0, 1));
        write_and_read(board, (pivot_format)(1 + (size + count) % 5));
        pivot_board_free(board);
        pivot_board_free(twin);
    }
    pivot_reader_close(memory);
    pivot_reader_close(file);
    close(fd);
    return 0;
}
