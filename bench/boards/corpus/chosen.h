/* The boards that a search against the mutants chose; `pivot-mutants choose` writes both files.
 *
 * A line of small.txt is a board's rows joined by `/`, a space, and a fault that it shows.
 * A line of large.txt is a source, a side and a number for source_board, under seed 0. */
#ifndef BOARDS_CORPUS_CHOSEN_H
#define BOARDS_CORPUS_CHOSEN_H

#include "boards/corpus/corpus.h"

typedef enum { CHOSEN_SMALL, CHOSEN_LARGE } chosen_file;

size_t chosen_count(chosen_file file);
pivot_board *chosen_board(chosen_file file, size_t index, char origin[CORPUS_ORIGIN_SIZE],
                          pivot_error *error);

#endif
