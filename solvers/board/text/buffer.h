/* One line or string of the input, kept until it can be judged. */
#ifndef PIVOT_TEXT_BUFFER_H
#define PIVOT_TEXT_BUFFER_H

#include "cells.h"

#include <stdlib.h>

/* Room for the largest board on one line, at three characters a cell. */
enum { BUFFER_LIMIT = 4 * PIVOT_MAX_SIDE * PIVOT_MAX_SIDE };

typedef struct text_buffer {
    char *text;
    size_t length, capacity;
    text_place place; /* of text[0] */
} text_buffer;

static inline void buffer_restart(text_buffer *buffer, text_place place)
{
    buffer->length = 0;
    buffer->place = place;
}

static inline bool buffer_add(text_buffer *buffer, char c, text_report *report)
{
    if (buffer->length == buffer->capacity) {
        if (buffer->capacity >= BUFFER_LIMIT)
            return pivot_text_fail(report, buffer->place,
                                   "this line is too long: past the limit of %d cells per side",
                                   PIVOT_MAX_SIDE);
        const size_t capacity = buffer->capacity ? 2 * buffer->capacity : 256;
        char *text = realloc(buffer->text, capacity);
        if (!text)
            return pivot_text_fail(report, buffer->place, "out of memory for this line");
        buffer->text = text;
        buffer->capacity = capacity;
    }
    buffer->text[buffer->length++] = c;
    return true;
}

static inline text_span buffer_span(const text_buffer *buffer)
{
    const char *text = buffer->text ? buffer->text : "";
    return (text_span){text, text + buffer->length, buffer->place};
}

#endif
