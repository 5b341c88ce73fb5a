/* Where a check's boards come from. */
#ifndef CHECK_SUPPLY_H
#define CHECK_SUPPLY_H

#include "corpus/corpus.h"
#include "support/board_set.h"
#include "support/lists.h"

typedef enum { SUPPLY_CORPUS, SUPPLY_EXHAUSTIVE, SUPPLY_GIVEN } supply_kind;

/* A shard takes every `shards`th board, so that each gets its share of the large ones. */
typedef struct {
    supply_kind kind;
    corpus_audience audience;
    uint64_t seed;          /* of the corpus */
    board_size size;        /* to exhaust */
    const board_set *given; /* the user's own */
    uint64_t shard, shards; /* the first is number 0 */
} supply;

/* The start and goal cells are left free, and every other is tried both ways. */
enum { EXHAUSTIVE_MOST_CELLS = 42 };

/* The boards of this shard. The corpus goes on past its count, with boards for stress testing. */
uint64_t supply_count(const supply *from);

/* How many boards are worth handing to a worker at once. */
size_t supply_batch(const supply *from);

/* Adds the shard's board number `position` to the set. */
bool supply_add(const supply *from, uint64_t position, board_set *set, pivot_error *error);

/* Whether it is in the part of the corpus that even a slow solution must finish. */
bool supply_is_core(const supply *from, uint64_t position);

/* A few words on where that board came from. */
void supply_origin(const supply *from, uint64_t position, char origin[CORPUS_ORIGIN_SIZE]);

/* Whether a board of the supply is one that its audience must handle. */
bool supply_owes(const supply *from, const pivot_board *board, int answer);

#endif
