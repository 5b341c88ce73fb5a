/* Fills unused memory with garbage. Fresh pages are zero, which hides a missing initialisation. */
#include "runner/debugging.h"
#include "runner/runner.h"

#include <stdlib.h>
#include <string.h>

enum { DEEP_STACK = 512 << 10, NEAR_STACK = 8 << 10 };

static int stack_fill, heap_fill;
static bool poisoning;

int poison_bytes(void)
{
    const char *chosen = getenv(RUNNER_FILL);
    return chosen ? (int)(strtoul(chosen, NULL, 16) & 0xffff) : RUNNER_USUAL_FILL * 0x101;
}

__attribute__((noinline)) void poison_deep_stack(void)
{
    stack_fill = poison_bytes() >> 8;
    heap_fill = poison_bytes() & 0xff;
    char stack[DEEP_STACK];
    memset(stack, stack_fill, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory");
}

/* A sanitizer would put its padding where the solution's first variables will be. */
__attribute__((noinline, no_sanitize("address"))) void poison_new_memory(void)
{
    char stack[NEAR_STACK];
    memset(stack, stack_fill, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory");
    poisoning = true;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__libc_malloc(size_t size);
void *__interceptor_malloc(size_t size) __attribute__((weak)); /* AddressSanitizer's, if loaded */
// NOLINTEND(bugprone-reserved-identifier)

/* glibc's M_PERTURB would fill whole blocks, and so cost a right solution that asks for hundreds of
 * megabytes and uses few. */
__attribute__((no_sanitize("address", "undefined"))) void *malloc(size_t size)
{
    void *(*const real_malloc)(size_t) =
        __interceptor_malloc ? __interceptor_malloc : __libc_malloc;
    if (!poisoning)
        return real_malloc(size);
    void *block = real_malloc(size);
    return block ? memset(block, heap_fill,
                          size < POISONED_PART_OF_A_BLOCK ? size : POISONED_PART_OF_A_BLOCK)
                 : NULL;
}
