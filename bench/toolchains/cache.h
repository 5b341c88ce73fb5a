/* Built files, kept under $XDG_CACHE_HOME/pivot by a hash of everything that went into them.
 * The cache only saves time: where it cannot be used, the file is built again. */
#ifndef BENCH_TOOLCHAINS_CACHE_H
#define BENCH_TOOLCHAINS_CACHE_H

#include <stdbool.h>
#include <stdint.h>

/* Copies the entry to `path`, and returns whether there was an undamaged one. */
bool cache_fetch(uint64_t key, const char *path);

/* Keeps a copy of the file, and drops the least recently used entries once there are many. */
void cache_store(uint64_t key, const char *path);

#endif
