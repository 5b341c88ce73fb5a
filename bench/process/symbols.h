/* From addresses of machine code to places in the source, with addr2line. */
#ifndef BENCH_PROCESS_SYMBOLS_H
#define BENCH_PROCESS_SYMBOLS_H

#include <pivot/error.h>

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *function, *file;
    int line;
} source_frame;

/* The function that an address lies in, and then each into which that one was inlined. A frame
 * whose line is unknown is left out, so there may be none. */
typedef struct {
    source_frame *frames;
    size_t count;
} source_stack;

/* A stack for each address, or NULL. The addresses are those of the file, before it is loaded. */
source_stack *symbols_find(const char *object, const uint64_t *addresses, size_t count,
                           pivot_error *error);
void symbols_free(source_stack *stacks, size_t count);

#endif
