/* Allocation for the harness's own bookkeeping, and locals that free themselves. */
#ifndef BENCH_BASE_MEMORY_H
#define BENCH_BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* What to do when memory runs out. It must not return; the default is abort. */
void memory_on_exhaustion(void (*handler)(void));

/* None of these returns NULL. The first returns what another library allocated. */
void *needed(void *pointer) __attribute__((returns_nonnull));

void *allocate(size_t count, size_t size) __attribute__((returns_nonnull, malloc)); /* zeroed */

/* Makes room for item number `count` in an array that only this function has sized. */
void *grow(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* A local that is freed wherever its block is left, so that a function can return where it fails.
 * It must get its value where it is declared.
 *
 *   AUTO_FREE char *name = text_copy("a");      by free
 *   AUTO(string_list) words = {0};              by string_list_free(&words)
 *   return STEAL(name);                         hands it over, and leaves NULL
 */
#define AUTO_FREE AUTO_BY(free_local)
#define AUTO(type) AUTO_BY(type##_free) type
#define AUTO_BY(function) __attribute__((cleanup(function), unused))
#define STEAL(pointer) ((__typeof__(pointer))steal_local(&(pointer)))

void free_local(void *pointer_to_local);
void *steal_local(void *pointer_to_local);

#endif
