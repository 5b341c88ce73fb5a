#include "search.h"

#include <stdlib.h>
#include <string.h>

/* The bits of a cell's byte. A pose is marked as seen in its top or left cell. */
enum { SEEN_FLAT = 1, SEEN_UPRIGHT = 2, FREE = 4 };

struct pivot_search {
    int rows, cols;
    int stride;     /* walls end each row, and a row of walls lies above and below */
    uint8_t *cells; /* in the same allocation, after the queue */
    int queue[];    /* of poses: twice the top or left cell, plus one if the robot is upright */
};

pivot_search *pivot_search_new(int rows, int cols)
{
    const int stride = cols / 8 * 8 + 8;
    const size_t poses = 2 * (size_t)rows * cols, cells = (size_t)(rows + 2) * stride;
    pivot_search *search = malloc(sizeof *search + poses * sizeof(int) + cells);
    if (!search)
        return NULL;
    *search = (pivot_search){
        .rows = rows, .cols = cols, .stride = stride, .cells = (uint8_t *)(search->queue + poses)};
    memset(search->cells, 0, cells);
    return search;
}

static void load(pivot_search *search, const pivot_board *board)
{
    uint8_t four_cells[16][4];
    for (int bits = 0; bits < 16; bits++)
        for (int i = 0; i < 4; i++)
            four_cells[bits][i] = bits >> i & 1 ? FREE : 0;
    const int cols = search->cols;
    for (int row = 0; row < search->rows; row++) {
        const uint64_t *bits = pivot_board_row(board, row);
        uint8_t *cells = search->cells + (row + 1) * search->stride;
        for (int col = 0; col < cols; col += 4)
            memcpy(cells + col, four_cells[bits[col / 64] >> col % 64 & 15], 4);
    }
}

/* Queues a pose unless it has been seen, and returns the new end of the queue. */
static inline int *visit(uint8_t *cells, int *tail, int cell, bool upright)
{
    const int seen = upright ? SEEN_UPRIGHT : SEEN_FLAT;
    if (!(cells[cell] & seen)) {
        cells[cell] |= seen;
        *tail++ = 2 * cell + upright;
    }
    return tail;
}

/* Visits every pose one move away. `along` steps from the robot's first cell to its second, and
 * `across` steps to its side. */
static inline __attribute__((always_inline)) int *expand(uint8_t *cells, int *tail, int cell,
                                                         bool upright, int along, int across)
{
    if (cells[cell + 2 * along])
        tail = visit(cells, tail, cell + along, upright);
    if (cells[cell - along])
        tail = visit(cells, tail, cell - along, upright);
    for (int side = 0; side < 2; side++) {
        const int beside = side ? cell + across : cell - across, block = side ? cell : beside;
        if (cells[beside] & cells[beside + along]) {
            tail = visit(cells, tail, beside, upright);
            tail = visit(cells, tail, block, !upright);
            tail = visit(cells, tail, block + along, !upright);
        }
    }
    return tail;
}

int pivot_search_moves(pivot_search *search, const pivot_board *board)
{
    load(search, board);
    uint8_t *cells = search->cells;
    const int stride = search->stride, goal = search->rows * stride + search->cols - 1;
    int *head = search->queue, *tail = visit(cells, head, stride, false);
    for (int moves = 0; head < tail; moves++) {
        if ((cells[goal - 1] & SEEN_FLAT) | (cells[goal - stride] & SEEN_UPRIGHT))
            return moves;
        for (const int *end = tail; head < end; head++)
            tail = *head & 1 ? expand(cells, tail, *head >> 1, true, stride, 1)
                             : expand(cells, tail, *head >> 1, false, 1, stride);
    }
    return -1;
}
