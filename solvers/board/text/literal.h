/* The tokens between brackets: numbers, names, strings and comments, as most languages have them.
 */
#ifndef PIVOT_TEXT_LITERAL_H
#define PIVOT_TEXT_LITERAL_H

#include "buffer.h"
#include "lists.h"
#include "source.h"

typedef struct text_literal {
    text_source *source;
    text_lists lists;
    text_buffer token;
} text_literal;

/* Reads one token into the lists, of which at least one must be open. */
void pivot_literal_step(text_literal *literal);

#endif
