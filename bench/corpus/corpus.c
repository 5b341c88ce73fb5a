#include "corpus/corpus.h"

#include "support/lists.h"
#include "support/memory.h"

#include <stdio.h>

/* The judge's sizes come first. */
static const board_size sizes[] = {
    {5, 5},    {6, 6},    {7, 7},    {8, 8},     {10, 10},  {12, 12},  {16, 16},
    {31, 31},  {32, 32},  {33, 33},  {63, 63},   {64, 64},  {65, 65},  {100, 100},
    {5, 9},    {9, 5},    {5, 64},   {65, 5},    {7, 127},  {9, 128},  {11, 129},
    {129, 63}, {6, 1024}, {1024, 6}, {255, 257}, {20, 511}, {20, 512}, {20, 513}};
enum { JUDGE_SIZES = 14, BOARDS_A_CASE = 6 };

static size_t size_count(corpus_audience audience)
{
    return audience == CORPUS_JUDGE ? JUDGE_SIZES : COUNT_OF(sizes);
}

size_t corpus_size(corpus_audience audience)
{
    return size_count(audience) * pivot_standard_count() * BOARDS_A_CASE;
}

size_t corpus_core(corpus_audience audience)
{
    (void)audience;
    return 7 * pivot_standard_count() * BOARDS_A_CASE;
}

/* Walls off a diagonal, chosen by the index, between the start and the goal. */
static void cut_off(pivot_board *board, uint64_t index)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const int diagonal = 2 + (int)(index % (uint64_t)(rows + cols - 3));
    for (int row = 0; row < rows; row++)
        pivot_board_set_wall(board, row, diagonal - row, true);
}

pivot_board *corpus_board(corpus_audience audience, uint64_t seed, uint64_t index,
                          char origin[CORPUS_ORIGIN_SIZE], pivot_error *error)
{
    const uint64_t number = index / BOARDS_A_CASE;
    pivot_workload workload = pivot_standard_at(number % pivot_standard_count());
    const board_size size = sizes[number / pivot_standard_count() % size_count(audience)];
    if (size.rows != size.cols && pivot_family_takes_density(workload.family))
        workload.family =
            pivot_family_find("scatter"); /* a thin uniform board is rarely solvable */
    const bool cut = audience == CORPUS_SOLVER && index % BOARDS_A_CASE == BOARDS_A_CASE - 1;
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    snprintf(origin, CORPUS_ORIGIN_SIZE, "%s%s", pivot_workload_name(workload, name),
             cut ? ", cut off" : "");
    pivot_board *board = pivot_generate(workload, size.rows, size.cols, seed, index, error);
    if (board && cut)
        cut_off(board, index);
    return board;
}
