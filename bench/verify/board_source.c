#include "verify/board_source.h"

#include <inttypes.h>

static uint64_t whole_count(const board_source *from)
{
    if (from->kind == SOURCE_EXHAUSTIVE)
        return UINT64_C(1) << (from->size.rows * from->size.cols - 3);
    return from->kind == SOURCE_GIVEN ? from->given->count : corpus_size(from->scope);
}

uint64_t board_source_count(const board_source *from)
{
    return (whole_count(from) + from->shards - 1 - from->shard) / from->shards;
}

size_t board_source_batch(const board_source *from)
{
    return from->kind == SOURCE_EXHAUSTIVE ? 4096 : from->scope == CORPUS_JUDGE ? 1 : 8;
}

static uint64_t index_of(const board_source *from, uint64_t position)
{
    return position * from->shards + from->shard;
}

bool board_source_is_core(const board_source *from, uint64_t position)
{
    return from->kind == SOURCE_CORPUS && index_of(from, position) < corpus_core(from->scope);
}

/* The bits of the number are the walls, in reading order after the two start cells. */
static pivot_board *numbered_board(board_size size, uint64_t number, pivot_error *error)
{
    pivot_board *board = pivot_board_new(size.rows, size.cols, error);
    for (int row = 0; board && row < size.rows; row++) {
        const uint64_t free_bits = ~(number << 2 >> row * size.cols);
        pivot_board_set_row(board, row, &free_bits);
    }
    return board;
}

bool board_source_add(const board_source *from, uint64_t position, board_set *set,
                      pivot_error *error)
{
    const uint64_t index = index_of(from, position);
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_board *board = from->kind == SOURCE_GIVEN
                             ? pivot_board_copy(from->given->boards[index], error)
                         : from->kind == SOURCE_EXHAUSTIVE
                             ? numbered_board(from->size, index, error)
                             : corpus_board(from->scope, from->seed, index, origin, error);
    if (board && from->kind == SOURCE_GIVEN)
        board_set_add_solved(set, board, from->given->answers[index]);
    else if (board)
        board_set_add(set, board);
    return board != NULL;
}

void board_source_origin(const board_source *from, uint64_t position,
                         char origin[CORPUS_ORIGIN_SIZE])
{
    const uint64_t index = index_of(from, position);
    snprintf(origin, CORPUS_ORIGIN_SIZE, "board %" PRIu64 " of %s", index + 1,
             from->kind == SOURCE_GIVEN ? "yours" : "all of its size");
    if (from->kind == SOURCE_CORPUS)
        pivot_board_free(corpus_board(from->scope, from->seed, index, origin, NULL));
}
