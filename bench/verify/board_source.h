/* Where a check's boards come from. */
#ifndef BENCH_VERIFY_BOARD_SOURCE_H
#define BENCH_VERIFY_BOARD_SOURCE_H

#include "boards/board_set.h"
#include "boards/corpus/corpus.h"
#include "boards/lists.h"

typedef enum { SOURCE_CORPUS, SOURCE_EXHAUSTIVE, SOURCE_GIVEN } board_source_kind;

/* A shard takes every `shards`th board, so that each gets its share of the large ones. */
typedef struct {
    board_source_kind kind;
    corpus_scope scope;
    uint64_t seed;          /* of the corpus */
    board_size size;        /* of an exhaustive source */
    const board_set *given; /* the user's own */
    uint64_t shard, shards; /* the first is number 0 */
} board_source;

/* The start and goal cells are left free, and every other is tried both ways. */
enum { EXHAUSTIVE_MOST_CELLS = 42 };

/* The boards of this shard. The corpus goes on past its count, with boards for stress testing. */
uint64_t board_source_count(const board_source *from);

/* How many boards are worth handing to a worker at once. */
size_t board_source_batch(const board_source *from);

/* Adds the shard's board number `position` to the set. */
bool board_source_add(const board_source *from, uint64_t position, board_set *set,
                      pivot_error *error);

/* Whether it is in the part of the corpus that even a slow solution must finish. */
bool board_source_is_core(const board_source *from, uint64_t position);

/* A few words on where that board came from. */
void board_source_origin(const board_source *from, uint64_t position,
                         char origin[CORPUS_ORIGIN_SIZE]);

#endif
