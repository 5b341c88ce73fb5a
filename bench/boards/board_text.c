#include "boards/board_text.h"

#include "base/memory.h"
#include "base/text.h"
#include "boards/route.h"

#include <stdlib.h>

char *board_text(const pivot_board *board, pivot_format format)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    const bool written = pivot_board_write(out, board, format);
    return needed(fclose(out) == 0 && written ? text : NULL);
}

int board_write_picture(FILE *out, const pivot_board *board)
{
    pivot_path path;
    const int moves = board_route(board, &path);
    pivot_board_svg(out, board, &path);
    free(path.poses);
    return moves;
}
