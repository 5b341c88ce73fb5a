/* Reading a string of bits from any byte. Bit i is bit i % 8 of byte i / 8. */
#ifndef PIVOT_COMMON_BITS_H
#define PIVOT_COMMON_BITS_H

#include "common/inline.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are read from any byte");

INLINE uint64_t word_at(const void *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* At least 57 bits, from this one on. */
INLINE uint64_t bits_from(const void *bytes, size_t bit)
{
    return word_at((const char *)bytes + bit / 8) >> bit % 8;
}

INLINE uint64_t bits_reversed(uint64_t word)
{
    word = __builtin_bswap64(word);
    word = (word >> 4 & 0x0f0f0f0f0f0f0f0f) | (word & 0x0f0f0f0f0f0f0f0f) << 4;
    word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
    return (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
}

/* `condition ? a : b` for a condition of 0 or 1 that the processor could not predict. */
INLINE uint64_t select_by(uint64_t condition, uint64_t a, uint64_t b)
{
    return b ^ ((a ^ b) & -condition);
}

#endif
