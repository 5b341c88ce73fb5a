#include "runner/runner.h"

#include <stdlib.h>
#include <string.h>

enum { LITTER = 0xa5, DEEP_STACK = 512 << 10, NEAR_STACK = 8 << 10, MOST_OF_A_BLOCK = 256 << 10 };

static bool littering;

__attribute__((noinline)) void litter_deep_stack(void)
{
    char stack[DEEP_STACK];
    memset(stack, LITTER, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory");
}

__attribute__((noinline)) void litter_from_now_on(void)
{
    char stack[NEAR_STACK];
    memset(stack, LITTER, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory");
    littering = true;
}

/* glibc's M_PERTURB would fill whole blocks, and so cost a right solution that asks for hundreds of
 * megabytes and uses few. The sanitizer has a malloc of its own, which leaves litter too. */
#ifndef PIVOT_SANITIZE
void *__libc_malloc(size_t size); // NOLINT(bugprone-reserved-identifier)

void *malloc(size_t size)
{
    if (!littering)
        return __libc_malloc(size);
    void *block = __libc_malloc(size);
    return block ? memset(block, LITTER, size < MOST_OF_A_BLOCK ? size : MOST_OF_A_BLOCK) : NULL;
}
#endif
