/* Small random boards, made fast enough to give a solution hundreds of thousands.
 *
 * Most are plain: independent walls, drawn again until there is a route. Rare faults show most
 * often on those of side 10 to 14 with nearly as many walls as a route allows, so the mix leans
 * that way. The rest are denser than that, or are variations of the chosen boards. */
#include "base/memory.h"
#include "base/rng.h"
#include "boards/corpus/chosen.h"
#include "boards/corpus/corpus.h"

#include <stdio.h>
#include <string.h>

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

/* Flips a random cell, unless that would leave no route. */
static void try_flip(grid *g, bool walls_only, rng *random)
{
    const int cell = rng_between(random, 2, g->side * g->side - 2), row = cell / g->side;
    const uint64_t bit = UINT64_C(1) << cell % g->side;
    if (!(g->free[row] & bit)) {
        g->free[row] |= walls_only ? 0 : bit;
        return;
    }
    g->free[row] ^= bit;
    if (!is_solvable(g))
        g->free[row] ^= bit;
}

static void draw_plain(grid *g, int least_percent, int most_percent, rng *random)
{
    static const int sides[] = {5, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 14};
    *g = (grid){.side = sides[rng_below(random, COUNT_OF(sides))]};
    const int percent = rng_between(random, least_percent, most_percent);
    do
        draw_walls(g, percent, random);
    while (!is_solvable(g));
}

static void draw_dense(grid *g, rng *random)
{
    draw_plain(g, 20, 25, random);
    for (int tries = g->side * g->side / 4; tries > 0; tries--)
        try_flip(g, true, random);
}

/* A chosen board, perhaps mirrored in its diagonal, with a few cells flipped. It keeps much of what
 * made the board show a rare fault, and so shows similar faults. False if the board is too large.
 */
static bool draw_variation(grid *g, rng *random)
{
    const chosen_file file = rng_below(random, 2) ? CHOSEN_CORE : CHOSEN_TAIL;
    const char *line = chosen_line(file, (size_t)rng_below(random, (int)chosen_count(file)));
    *g = (grid){.side = (int)strcspn(line, "/\n")};
    if (!chosen_has_rows(line) || g->side > MOST_ROWS)
        return false;
    const bool mirrored = rng_below(random, 2);
    for (int row = 0; row < g->side; row++)
        for (int col = 0; col < g->side; col++)
            g->free[mirrored ? col : row] |= (uint64_t)(line[row * (g->side + 1) + col] == '0')
                                             << (mirrored ? row : col);
    if (mirrored) { /* the robot starts flat, and needs room to turn */
        g->free[0] |= 3;
        g->free[1] |= 3;
    }
    for (int flips = rng_between(random, 2, g->side); flips > 0; flips--)
        try_flip(g, false, random);
    return true;
}

pivot_board *corpus_small_board(uint64_t seed, uint64_t index, char origin[CORPUS_ORIGIN_SIZE],
                                pivot_error *error)
{
    rng random = {seed, index, UINT64_C(1) << 63}; /* far from every source's numbers */
    const int eighth = rng_below(&random, 8);
    grid g;
    if (eighth == 0)
        draw_plain(&g, 5, 25, &random);
    else if (eighth == 1)
        draw_dense(&g, &random);
    else if (eighth > 3 || !draw_variation(&g, &random))
        draw_plain(&g, 25, 33, &random);
    if (origin)
        snprintf(origin, CORPUS_ORIGIN_SIZE, "a small random board");
    pivot_board *board = pivot_board_new(g.side, g.side, error);
    for (int row = 0; board && row < g.side; row++)
        pivot_board_set_row(board, row, &g.free[row]);
    return board;
}
