/* The inside of a table, for the files that write one. */
#ifndef BENCH_DOCUMENT_TABLE_DATA_H
#define BENCH_DOCUMENT_TABLE_DATA_H

#include "document/table.h"

struct table {
    char *caption;
    table_align *aligns;
    table_entry *cells; /* the headings are the first row */
    size_t column_count, cell_count;
    bool has_headings, has_fastest;
};

/* The caption, which must exist, and what `mark` means if any cell has it. The caller frees it. */
char *table_full_caption(const table *t, const char *mark);

#endif
