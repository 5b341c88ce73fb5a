/* Built files, kept under $XDG_CACHE_HOME/pivot by a hash of everything that went into them.
 * The cache is only ever a short cut: where it cannot be used, the file is built again. */
#ifndef CONTESTANTS_CACHE_H
#define CONTESTANTS_CACHE_H

#include <stdbool.h>
#include <stddef.h>

/* 128-bit FNV-1a. */
__extension__ typedef unsigned __int128 cache_key;

cache_key cache_key_new(void);
void cache_key_add(cache_key *key, const void *bytes, size_t size);
void cache_key_add_text(cache_key *key, const char *text);

/* Adds the identity of a program on PATH, which changes when it is replaced or upgraded. */
void cache_key_add_program(cache_key *key, const char *program);

/* Copies the entry to `path`, and returns whether there was a sound one. */
bool cache_fetch(cache_key key, const char *path);

/* Keeps a copy of the file, and drops the least recently used entries once there are many. */
void cache_store(cache_key key, const char *path);

#endif
