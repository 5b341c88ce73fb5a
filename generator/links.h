/* Whether a board is solvable, kept up to date as its cells are opened and closed again.
 *
 * This is a union-find with undo. A free cell has two nodes: the robot lying flat over it, and the
 * robot upright over it. Cells side by side join their flat nodes, cells one above the other their
 * upright nodes, and a free 2x2 block joins the two kinds. A step costs O(log cells). */
#ifndef PIVOT_GENERATOR_LINKS_H
#define PIVOT_GENERATOR_LINKS_H

#include <stdbool.h>

typedef struct pivot_links pivot_links;

/* A board on which only the start cells and the goal are open. NULL if memory runs out. */
pivot_links *pivot_links_new(int rows, int cols);
void pivot_links_free(pivot_links *links);

/* Cells go by numbers that leave room for a border of walls. */
static inline int links_cell(int cols, int row, int col)
{
    return (row + 1) * (cols + 1) + col + 1;
}

static inline int links_row(int cols, int cell)
{
    return cell / (cols + 1) - 1;
}

static inline int links_col(int cols, int cell)
{
    return cell % (cols + 1) - 1;
}

/* Opens cells, all of which must be closed. */
void pivot_links_open(pivot_links *links, const int *cells, int count);

/* Closes the `count` cells that were opened last. */
void pivot_links_undo(pivot_links *links, int count);

bool pivot_links_solvable(const pivot_links *links);

#endif
