#include "commands/hunt/edit.h"

#include "base/memory.h"

#include <math.h>

typedef enum { CLEAR, FILL, SPRINKLE, THIN, FLIP, REPEAT, GRAFT, KINDS } edit_kind;

typedef struct {
    int first, end;
} span;

/* Every scale is as likely as any other. A span is centred on any cell, and cut at the borders. */
static span choose_span(int side, rng *random)
{
    const int length = (int)pow(2.0 * side, rng_fraction(random));
    const int first = rng_below(random, side) - length / 2;
    return (span){first < 0 ? 0 : first, first + length > side ? side : first + length};
}

void edit_board(pivot_board *board, const candidate_list *donors, rng *random)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const span down = choose_span(rows, random), across = choose_span(cols, random);
    const edit_kind kind = rng_below(random, KINDS);
    const double area = (down.end - down.first) * (across.end - across.first);
    const double share = pow(area, -rng_fraction(random)); /* from one cell to all of them */

    pivot_board *before = needed(pivot_board_copy(board, NULL));
    const pivot_board *source = before;
    int row_shift = 0, col_shift = 0;
    if (kind == GRAFT) {
        source = donors->items[rng_below(random, (int)donors->count)].board;
    } else if (kind == REPEAT) {
        row_shift = rng_between(random, -down.first, rows - down.end);
        col_shift = rng_between(random, -across.first, cols - across.end);
    }

    for (int row = down.first; row < down.end; row++) {
        for (int col = across.first; col < across.end; col++) {
            if ((row == 0 && col < 2) || (row == rows - 1 && col == cols - 1))
                continue;
            bool wall = pivot_board_is_wall(source, row + row_shift, col + col_shift);
            if (kind == CLEAR || kind == FILL)
                wall = kind == FILL;
            else if (kind != REPEAT && kind != GRAFT && rng_fraction(random) < share)
                wall = kind == FLIP ? !wall : kind == SPRINKLE;
            pivot_board_set_wall(board, row, col, wall);
        }
    }
    pivot_board_free(before);
}
