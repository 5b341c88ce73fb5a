#include "check/supply.h"

#include "contestants/contestant.h"

#include <inttypes.h>

static uint64_t whole_count(const supply *from)
{
    if (from->kind == SUPPLY_EXHAUSTIVE)
        return UINT64_C(1) << (from->size.rows * from->size.cols - 3);
    return from->kind == SUPPLY_GIVEN ? from->given->count : corpus_size(from->audience);
}

uint64_t supply_count(const supply *from)
{
    return (whole_count(from) + from->shards - 1 - from->shard) / from->shards;
}

size_t supply_batch(const supply *from)
{
    return from->kind == SUPPLY_EXHAUSTIVE ? 4096 : from->audience == CORPUS_JUDGE ? 1 : 8;
}

static uint64_t index_of(const supply *from, uint64_t position)
{
    return position * from->shards + from->shard;
}

bool supply_is_core(const supply *from, uint64_t position)
{
    return from->kind == SUPPLY_CORPUS && index_of(from, position) < corpus_core(from->audience);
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

bool supply_add(const supply *from, uint64_t position, board_set *set, pivot_error *error)
{
    const uint64_t index = index_of(from, position);
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_board *board = from->kind == SUPPLY_GIVEN
                             ? pivot_board_copy(from->given->boards[index], error)
                         : from->kind == SUPPLY_EXHAUSTIVE
                             ? numbered_board(from->size, index, error)
                             : corpus_board(from->audience, from->seed, index, origin, error);
    if (board && from->kind == SUPPLY_GIVEN)
        board_set_add_solved(set, board, from->given->answers[index]);
    else if (board)
        board_set_add(set, board);
    return board != NULL;
}

void supply_origin(const supply *from, uint64_t position, char origin[CORPUS_ORIGIN_SIZE])
{
    const uint64_t index = index_of(from, position);
    snprintf(origin, CORPUS_ORIGIN_SIZE, "board %" PRIu64 " of %s", index + 1,
             from->kind == SUPPLY_GIVEN ? "yours" : "all of its size");
    if (from->kind == SUPPLY_CORPUS)
        pivot_board_free(corpus_board(from->audience, from->seed, index, origin, NULL));
}

bool supply_owes(const supply *from, const pivot_board *board, int answer)
{
    return from->kind == SUPPLY_GIVEN || from->audience == CORPUS_SOLVER ||
           judge_could_give(board, answer);
}
