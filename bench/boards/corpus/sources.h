/* Where the corpus's boards come from.
 *
 * Besides the families there are `winding`; `braided`, which is that with walls knocked out, so
 * that routes compete; `flooded`, which is that with an open band, so that many poses are seen
 * before a few are needed; `fan`, a tree whose leaves are equally far from the start, for a wide
 * frontier; `two-routes`, which differ by a move or two near the goal; `noise`, independent
 * walls; `cut-off`, a walled diagonal; and `walled-goal`. */
#ifndef BENCH_BOARDS_CORPUS_SOURCES_H
#define BENCH_BOARDS_CORPUS_SOURCES_H

#include <pivot/board.h>

/* A source is a workload, or one of these:
 *   winding      forced moves of every kind, in passages all over the board
 *   braided      the same with a few walls knocked out, so that routes compete
 *   flooded      the same with a band left open: a search visits many poses that it does not need
 *   fan          a tree whose leaves are all equally far away: the widest frontier (from 13)
 *   two-routes   two long routes of nearly equal length
 *   noise        independent walls, solvable or not
 *   cut-off      winding, with a diagonal walled: never solvable (from 3)
 *   walled-goal  winding, with a wall on the goal
 * Unless its number is a multiple of four, a solvable workload's board is mirrored or turned, so
 * that its pattern runs every way. */
pivot_board *source_board(const char *source, int rows, int cols, uint64_t seed, uint64_t number,
                          pivot_error *error);

#endif
