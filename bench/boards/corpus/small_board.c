/* Small random boards, made fast enough to give a solution hundreds of thousands. */
#include "boards/corpus/corpus.h"

#include "support/memory.h"
#include "support/rng.h"

enum { MOST_ROWS = 16 };

/* Bit c of free[r] is set if that cell is free. The row after the last is all walls. */
typedef struct {
    int side;
    uint64_t free[MOST_ROWS + 1];
} grid;

/* A flood fill, a row at a time. A pose is the bit of its top left cell. The robot slides along its
 * length, and in a free 2x2 square it can take all four poses. */
static bool is_solvable(const grid *g)
{
    uint64_t flat[MOST_ROWS + 1] = {1}, upright[MOST_ROWS + 1] = {0};
    const int last = g->side - 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int row = 0; row <= last; row++) {
            const uint64_t fits = g->free[row] & g->free[row] >> 1;
            const uint64_t stands = g->free[row] & g->free[row + 1];
            uint64_t f = flat[row], u = upright[row], squares, before;
            u |= stands & (upright[row + 1] | (row ? upright[row - 1] : 0));
            do {
                before = f;
                squares = stands & stands >> 1 & (f | flat[row + 1] | u | u >> 1);
                f |= squares | (fits & (f << 1 | f >> 1));
            } while (f != before);
            u |= squares | squares << 1;
            changed |= f != flat[row] || u != upright[row];
            flat[row] = f;
            upright[row] = u;
            flat[row + 1] |= squares;
        }
        if (flat[last] >> (last - 1) || upright[last - 1] >> last)
            return true;
    }
    return false;
}

static void draw_walls(grid *g, int percent, rng *random)
{
    const uint32_t threshold = (uint32_t)percent * 256 / 100;
    for (int row = 0; row < g->side; row++) {
        uint32_t bytes = 0;
        g->free[row] = 0;
        for (int col = 0; col < g->side; col++, bytes >>= 8) {
            if (col % 4 == 0)
                bytes = rng_next(random);
            g->free[row] |= (uint64_t)((bytes & 255) >= threshold) << col;
        }
    }
    g->free[0] |= 3;
    g->free[g->side - 1] |= UINT64_C(1) << (g->side - 1);
}

pivot_board *corpus_small_board(uint64_t seed, uint64_t index, char origin[CORPUS_ORIGIN_SIZE],
                                pivot_error *error)
{
    static const int sides[] = {5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 10, 12};
    rng random = {seed, index, UINT64_C(1) << 63}; /* far from every source's numbers */
    grid g = {.side = sides[rng_below(&random, COUNT_OF(sides))]};
    const int percent = rng_between(&random, 12, 32);
    do
        draw_walls(&g, percent, &random);
    while (!is_solvable(&g));
    if (origin)
        snprintf(origin, CORPUS_ORIGIN_SIZE, "a small random board");
    pivot_board *board = pivot_board_new(g.side, g.side, error);
    for (int row = 0; board && row < g.side; row++)
        pivot_board_set_row(board, row, &g.free[row]);
    return board;
}
