/* The boards that were chosen against the mutants; `pivot-mutants` writes core.txt and tail.txt.
 * extremes.txt has those that `pivot-mutants stretch` found.
 *
 * A line is a square board's rows joined by `/`. A large board is instead a source, a side and a
 * number for source_board, under seed 0. */
#ifndef BENCH_BOARDS_CORPUS_CHOSEN_H
#define BENCH_BOARDS_CORPUS_CHOSEN_H

#include "boards/corpus/corpus.h"

typedef enum { CHOSEN_CORE, CHOSEN_TAIL, CHOSEN_EXTREMES } chosen_file;

size_t chosen_count(chosen_file file);
const char *chosen_line(chosen_file file, size_t index); /* it ends at a newline */
pivot_board *chosen_board(const char *line, char origin[CORPUS_ORIGIN_SIZE], pivot_error *error);

static inline bool chosen_has_rows(const char *line)
{
    return line[0] == '0';
}

#endif
