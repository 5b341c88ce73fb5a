#include "packed.h"

#include <endian.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* The walls among `count` digits, 1 to 64 of them. Any other character sets bits in *bad.
 * XOR with '0' leaves 0 or 1 in each byte, and what remains is to gather those low bits. */
static inline uint64_t pack_word(const unsigned char *text, int count, uint64_t *bad)
{
    uint64_t walls = 0;
    int done = 0;
#ifdef __SSE2__
    __m128i seen = _mm_setzero_si128();
    for (; done + 16 <= count; done += 16) {
        const __m128i cells =
            _mm_xor_si128(_mm_loadu_si128((const __m128i *)(text + done)), _mm_set1_epi8('0'));
        seen = _mm_or_si128(seen, cells);
        walls |= (uint64_t)_mm_movemask_epi8(_mm_slli_epi64(cells, 7)) << done;
    }
    *bad |= _mm_movemask_epi8(_mm_adds_epu8(seen, _mm_set1_epi8(0x7e))); /* 2 and up reach 0x80 */
#endif
    for (; done < count; done += 8) {
        uint64_t cells;
        memcpy(&cells, text + done, sizeof cells);
        cells = le64toh(cells) ^ EACH_BYTE('0');
        if (count - done < 8)
            cells &= UINT64_MAX >> (64 - 8 * (count - done));
        *bad |= cells & EACH_BYTE(0xfe);
        /* The product has the low bit of byte i at bit 56 + i. */
        walls |= (cells * UINT64_C(0x0102040810204080) >> 56) << done;
    }
    return walls;
}

/* Packs up to `wanted` rows of those in the buffer, and returns how many. */
static int pack_rows(text_source *source, int cols, int wanted, uint64_t *out)
{
    const int whole = cols / 64, rest = cols % 64;
    unsigned char *at = source->at;
    const unsigned char *end = source->end;
    int rows = 0;
    for (; rows < wanted && end - at > cols; rows++) {
        int length = cols + 1;
        if (at[cols] != '\n') {
            if (at[cols] != '\r' || end - at == length || at[length] != '\n')
                break;
            length++;
        }
        uint64_t bad = 0;
        for (int word = 0; word < whole; word++)
            *out++ = ~pack_word(at + 64 * word, 64, &bad);
        if (rest)
            *out++ = pack_word(at + 64 * whole, rest, &bad) ^ (UINT64_MAX >> (64 - rest));
        if (bad)
            break;
        at += length;
    }
    source->at = at;
    return rows;
}

/* True if the buffer held only part of a line, and now holds more. */
static bool read_on(text_source *source, int cols)
{
    const size_t left = source->end - source->at;
    return left <= (size_t)cols && !memchr(source->at, '\n', left) &&
           !memchr(source->at, '\r', left) && pivot_source_refill(source);
}

void pivot_packed_read(text_source *source, text_draft *draft)
{
    const int cols = draft->size.cols;
    const pivot_format format = draft->format;
    if (source->unit != 1 || source->ahead != SOURCE_UNREAD ||
        (format != PIVOT_FORMAT_AUTO && format != PIVOT_FORMAT_GRID) ||
        (draft->rows && (draft->first.art || draft->first.indent)))
        return;
    do {
        if (source->after_cr && source->at < source->end) {
            source->at += *source->at == '\n';
            source->after_cr = false;
        }
        const int rows = pack_rows(source, cols, draft->size.rows - draft->rows,
                                   draft_row(draft, draft->rows, cols));
        if (rows && !draft->rows) {
            draft->first = (text_row){.place = source->place, .cells = cols};
            draft->listed = false;
        }
        draft->rows += rows;
        source->place.line += rows;
    } while (draft->rows < draft->size.rows && read_on(source, cols));
}
