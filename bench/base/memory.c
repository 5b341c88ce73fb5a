#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void (*exhausted)(void) = abort;

void memory_on_exhaustion(void (*handler)(void))
{
    exhausted = handler;
}

void *needed(void *pointer)
{
    if (!pointer) {
        exhausted();
        abort();
    }
    return pointer;
}

void *allocate(size_t count, size_t size)
{
    return needed(calloc(count ? count : 1, size));
}

void *grow(void *items, size_t count, size_t size)
{
    /* The capacity is the next power of two, so it needs no field of its own. */
    const int full = (count & (count - 1)) == 0;
    return full ? needed(reallocarray(items, count ? 2 * count : 1, size)) : items;
}

void free_local(void *pointer_to_local)
{
    free(steal_local(pointer_to_local));
}

void *steal_local(void *pointer_to_local)
{
    void *value, *const none = NULL;
    memcpy(&value, pointer_to_local, sizeof value);
    memcpy(pointer_to_local, &none, sizeof none);
    return value;
}
