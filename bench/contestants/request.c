#include "contestants/request.h"

#include <stdlib.h>

char *request_boards(board_view asked, pivot_format format, size_t *size)
{
    char *text;
    FILE *out = text_stream(&text, size);
    for (size_t i = 0; i < asked.count; i++)
        pivot_board_write(out, asked.set->boards[asked.first + i], format);
    fclose(out);
    return text;
}

char *request_pool(board_view asked, const char *then, size_t *size)
{
    size_t bytes;
    char *boards = request_boards(asked, PIVOT_FORMAT_GRID, &bytes), *text;
    FILE *out = text_stream(&text, size);
    fprintf(out, "pool %zu %zu\n", asked.count, bytes);
    fwrite(boards, 1, bytes, out);
    fputs(then, out);
    fclose(out);
    free(boards);
    return text;
}
