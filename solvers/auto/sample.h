/* Counts of walls and of their patterns, in words that are spread evenly over the board. */
#ifndef PIVOT_AUTO_SAMPLE_H
#define PIVOT_AUTO_SAMPLE_H

#include "board/layout.h"
#include "common/inline.h"

typedef struct {
    int words, cells, walls; /* the cells are those of the words, and of the row below */
    int roomy_words;         /* those in which a free 3x3 square begins */
    int checks; /* 2x2 squares with walls on just one diagonal, which mark random walls */
    int blocks; /* free 2x2 squares; counted only on a board of up to NARROW_BOARD columns */
} sample;

enum { NARROW_BOARD = 8 };

/* For words of two rows, or vectors of them. */
#define BLOCKS_IN(row, next) ((row) & (next) & ((row) & (next)) >> 1)
#define CHECKS_IN(row, next) (((row) ^ (next)) & ((row) ^ (next)) >> 1 & ((row) ^ (row) >> 1))

/* The same on every vector path, so that all take the same sample. */
typedef uint64_t four_words __attribute__((vector_size(32), aligned(8), may_alias));

enum { LEAST_PLACES = 10, MOST_PLACES = UINT8_MAX / 16, WORDS_PER_PLACE = 20 };

/* Adds the set bits of each byte to the same byte of `counts`. */
INLINE void count_bits(four_words *counts, const four_words *bits)
{
    const four_words pairs = *bits - (*bits >> 1 & 0x5555555555555555);
    const four_words fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333);
    *counts += (fours + (fours >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

INLINE int total_of(const four_words *counts)
{
    const four_words wide = (*counts & 0x00ff00ff00ff00ff) + (*counts >> 8 & 0x00ff00ff00ff00ff);
    return (wide[0] + wide[1] + wide[2] + wide[3]) * 0x0001000100010001 >> 48;
}

/* It takes four words at each place, and then skips whole rows. So all columns count alike. */
INLINE sample sample_of(const pivot_board *board)
{
    const unsigned words = board->words, room = (board->rows - 2) * words + 2;
    const unsigned share = room / WORDS_PER_PLACE,
                   least = room / 4 < LEAST_PLACES ? room / 4 : LEAST_PLACES;
    const unsigned places = share < least ? least : share > MOST_PLACES ? MOST_PLACES : share;
    const unsigned gap = places ? 4 + (room - 4 * places) / (places * words) * words : 0;
    four_words cells = {0}, checks = {0}, blocks = {0}, roomy = {0};
    const uint64_t *at = board_row(board, 0);
    for (unsigned place = 0; place < places; place++, at += gap) {
        const four_words row = *(const four_words *)at, next = *(const four_words *)(at + words);
        const four_words tall = row & next & *(const four_words *)(at + 2 * (size_t)words);
        const four_words check = CHECKS_IN(row, next), block = BLOCKS_IN(row, next);
        count_bits(&cells, &row);
        count_bits(&cells, &next);
        count_bits(&checks, &check);
        if (board->cols <= NARROW_BOARD)
            count_bits(&blocks, &block);
        roomy += -(tall & tall >> 1 & tall >> 2) >> 63;
    }
    const int taken = 4 * places, area = 2 * (taken / words * board->cols + taken % words * 64);
    return (sample){taken,
                    area,
                    area - total_of(&cells),
                    roomy[0] + roomy[1] + roomy[2] + roomy[3],
                    total_of(&checks),
                    total_of(&blocks)};
}

#endif
