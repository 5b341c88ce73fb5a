#include "runner/runner.h"

#include <stdlib.h>
#include <string.h>

enum { POISON = 0xa5, DEEP_STACK = 512 << 10, NEAR_STACK = 8 << 10, MOST_OF_A_BLOCK = 256 << 10 };

static bool poisoning;

__attribute__((noinline)) void poison_deep_stack(void)
{
    char stack[DEEP_STACK];
    memset(stack, POISON, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory");
}

__attribute__((noinline)) void poison_new_memory(void)
{
    char stack[NEAR_STACK];
    memset(stack, POISON, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory");
    poisoning = true;
}

/* glibc's M_PERTURB would fill whole blocks, and so cost a right solution that asks for hundreds of
 * megabytes and uses few. The sanitizer has a malloc of its own, which leaves garbage too. */
#ifndef PIVOT_SANITIZE
void *__libc_malloc(size_t size); // NOLINT(bugprone-reserved-identifier)

void *malloc(size_t size)
{
    if (!poisoning)
        return __libc_malloc(size);
    void *block = __libc_malloc(size);
    return block ? memset(block, POISON, size < MOST_OF_A_BLOCK ? size : MOST_OF_A_BLOCK) : NULL;
}
#endif
