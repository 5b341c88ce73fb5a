/* A board as text in memory. */
#ifndef BENCH_BOARDS_BOARD_TEXT_H
#define BENCH_BOARDS_BOARD_TEXT_H

#include <pivot/text.h>

#include <stdio.h>

/* For the caller to free. */
char *board_text(const pivot_board *board, pivot_format format);

/* Writes an SVG picture of the board with a shortest route, and returns board_route's answer. */
int board_write_picture(FILE *out, const pivot_board *board);

#endif
