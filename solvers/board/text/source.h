/* Bytes as a stream of plain characters. They are UTF-8, unless a byte-order mark names UTF-16 or
 * UTF-32.
 *
 * Every kind of line end becomes '\n'; typographic spaces, quotes and full-width forms become their
 * ASCII forms; shapes and emoji become '$'; invisible characters are dropped; any other character
 * beyond ASCII is SOURCE_LETTER.
 * Nothing is read before it is needed, so a pipe is never waited on for text past a board. */
#ifndef PIVOT_TEXT_SOURCE_H
#define PIVOT_TEXT_SOURCE_H

#include "report.h"

#include "libc_iconv.h"
#include <stddef.h>

enum {
    SOURCE_UNREAD = -2,
    SOURCE_END = -1, /* also after an error */
    SOURCE_LETTER = 0x7f,
    SOURCE_BUFFER = 1 << 16,
    SOURCE_RECENT = 1 << 15,
    SOURCE_SLACK = 8, /* bytes past `end` that may be loaded, though they mean nothing */
};

typedef struct text_source {
    text_report *report;
    int fd; /* negative for text in memory */
    const unsigned char *memory;
    size_t memory_left;
    bool may_block, ended;
    bool (*before_wait)(void *context);
    void *context;

    int unit;        /* bytes in a code unit: 1, 2 or 4; 0 until the first bytes are seen */
    iconv_t decoder; /* open once `unit` is set */
    bool after_cr;
    int ahead;        /* the character peeked at, or SOURCE_UNREAD */
    text_place place; /* of the next character taken */
    unsigned char *at, *end;
    unsigned char buffer[SOURCE_BUFFER + SOURCE_SLACK];

    /* The characters taken since the reader last emptied this, as many as fit. See source_recent.
     */
    size_t recent_length;
    char recent[1 + SOURCE_RECENT + 1];
} text_source;

/* For a zeroed source. */
void pivot_source_init(text_source *source, text_report *report, int fd, const void *memory,
                       size_t size);

void pivot_source_close(text_source *source);

/* Reads more bytes, keeping those from `at` on. False at the end of the input. */
bool pivot_source_refill(text_source *source);

/* Whether the next character can be had without waiting for a writer. */
bool pivot_source_ready(text_source *source);

int pivot_source_decode(text_source *source);

/* Skips up to the line end, leaving that to be taken. */
void pivot_source_skip_line(text_source *source);

/* After a '/' that began at `start`: skips the C comment that it opens, if it opens one. */
bool pivot_source_skip_comment(text_source *source, text_place start);

static inline int source_peek(text_source *source)
{
    if (source->ahead != SOURCE_UNREAD)
        return source->ahead;
    if (source->unit == 1 && source->at < source->end && *source->at >= ' ' && *source->at < 0x7f) {
        source->after_cr = false;
        return source->ahead = *source->at++;
    }
    return source->ahead = pivot_source_decode(source);
}

static inline void source_remember(text_source *source, char c)
{
    if (source->recent_length < SOURCE_RECENT)
        source->recent[++source->recent_length] = c;
}

/* The recent characters, with a zero byte before and after them. */
static inline char *source_recent(text_source *source)
{
    source->recent[1 + source->recent_length] = '\0';
    return source->recent + 1;
}

static inline int source_take(text_source *source)
{
    const int c = source_peek(source);
    source->ahead = SOURCE_UNREAD;
    if (c != SOURCE_END)
        source_remember(source, (char)c);
    if (c == '\n')
        source->place = (text_place){source->place.line + 1, 1};
    else if (c != SOURCE_END)
        source->place.column++;
    return c;
}

static inline bool source_accept(text_source *source, int c)
{
    return source_peek(source) == c && source_take(source) == c;
}

#endif
