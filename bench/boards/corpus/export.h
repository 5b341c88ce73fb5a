/* The judge's corpus as files, for other judges. */
#ifndef BENCH_BOARDS_CORPUS_EXPORT_H
#define BENCH_BOARDS_CORPUS_EXPORT_H

#include <pivot/error.h>

#include <stddef.h>
#include <stdint.h>

/* Some boards of the corpus, by their indices. */
typedef struct {
    size_t *indices, count;
} corpus_selection;

/* Writes 0001.in, 0001.ans and so on into `folder`, which is made if need be, and corpus.tsv, which
 * lists them with their hashes. An earlier export is replaced as a whole. A numbered file that its
 * list lacks, or that has another hash, is an error, and then nothing is changed; other files are
 * left alone. Unless `only` is NULL, just those boards are written, and the list also has their
 * sizes and answers. */
bool corpus_export(const char *folder, uint64_t seed, const corpus_selection *only, int jobs,
                   pivot_error *error);

/* Makes the folder, and fails if an export could not be written there. Call it before any long
 * work. */
bool corpus_export_check(const char *folder, pivot_error *error);

#endif
