/* The fast path: rows of bare digits under a size line, straight from the buffer into bits. */
#ifndef PIVOT_TEXT_PACKED_H
#define PIVOT_TEXT_PACKED_H

#include "draft.h"
#include "source.h"

/* At the start of a line, takes as many of the promised rows as are exactly as `grid` has them.
 * It stops silently at anything else, which the general reader then reads or explains. */
void pivot_packed_read(text_source *source, text_draft *draft);

#endif
