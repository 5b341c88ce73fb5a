/* The cells and phrases that several of a report's tables share. */
#ifndef BENCH_REPORT_CELLS_H
#define BENCH_REPORT_CELLS_H

#include "document/table.h"
#include "document/units.h"
#include "report/ranking.h"

short_text factor_text(double factor); /* 0.853, 12.0, 1,250 */

/* A speed-up far below 1 is easier to read as a slowdown. */
bool reads_as_slower(double speed_up);
short_text speed_up_text(double speed_up); /* 12.0×, 0.853×, 1,250× slower */
short_text change_text(double speed_up);   /* 12.0× faster, 1.17× slower */

/* The time, or the status if there is none. */
table_entry *time_cell(table *t, tone time_tone, const figure *f);

/* A contestant that was skipped shows the failure at a smaller size that caused this. */
void failure_cell(table *t, const run_record *run, const ranking *r, size_t c, size_t who,
                  bool two_lines);

void size_cell(table *t, const run_case *at);

/* Empty if `f` is NULL or has no figure for memory. */
void memory_cell(table *t, const figure *f);

/* Whether any result has such a figure. */
bool has_memory(const run_record *run);
bool has_slow_boards(const run_record *run);

/* The contestant's figure with the most memory on the ranking's cases, or NULL. */
const figure *most_memory(const run_record *run, const ranking *r, size_t who);

/* Adds the ranking's scope to the caption. */
void caption_scope(table *t, const run_record *run, const ranking *r);

#endif
