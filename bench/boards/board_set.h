/* Boards with their right answers. */
#ifndef BENCH_BOARDS_BOARD_SET_H
#define BENCH_BOARDS_BOARD_SET_H

#include "base/memory.h"

#include <pivot/generator.h>
#include <pivot/text.h>

/* The sides of the boards that the judge gives. */
enum { JUDGE_MIN_SIDE = 5, JUDGE_MAX_SIDE = 100 };

/* All zero is empty. It owns its boards. */
typedef struct {
    pivot_board **boards;
    int *answers; /* by the `reference` solver */
    size_t count;
} board_set;

/* Consecutive boards of a set. */
typedef struct {
    const board_set *set;
    size_t first, count;
} board_view;

/* The oracle's answer for a board whose start cells are free. */
int board_answer(const pivot_board *board);

/* Takes the board over, and solves it. */
void board_set_add(board_set *set, pivot_board *board);

/* The same, for a board whose answer is known. */
void board_set_add_solved(board_set *set, pivot_board *board, int answer);

/* Adds every board of a file; `-` is standard input. */
bool board_set_read(board_set *set, const char *path, pivot_format format, pivot_error *error);

/* Adds boards number `first` to first + count - 1 of a seed. */
bool board_set_generate(board_set *set, pivot_workload workload, int rows, int cols, uint64_t seed,
                        uint64_t first, size_t count, pivot_error *error);

/* Whether two of the boards are equal. */
bool board_set_has_repeats(const board_set *set);

void board_set_free(board_set *set);

#define AUTO_BOARD AUTO_BY(board_free_local) pivot_board
void board_free_local(pivot_board **board);

/* The board as text, for the caller to free. */
char *board_text(const pivot_board *board, pivot_format format);

/* Its rows on one line, as in 000/100, for the caller to free. */
char *board_rows(const pivot_board *board);

#endif
