/* A run as run.json, which docs/report.md describes. */
#ifndef BENCH_RUN_STORED_H
#define BENCH_RUN_STORED_H

#include "boards/cases.h"
#include "run/record.h"

#include <pivot/error.h>

/* Fields may be added under one version; it rises only if old readers would misread. */
enum { RUN_FORMAT_VERSION = 1 };

/* What was measured for one result. `label` is that of the run among several, or NULL. */
json_t *stored_row(const run_record *run, size_t c, size_t who, const char *label);

/* The content of run.json, without the conclusions. `files` names all that belongs to the run in
 * its folder. */
json_t *stored_run(const run_record *run, const string_list *files);

/* The run.json of a comparison of several runs, which only lists the folder's files. */
json_t *stored_comparison(const string_list *labels, const string_list *files);

/* Whether the document says that it is a run's; it may be NULL. */
bool stored_is_run(const json_t *document);

/* Writes a JSON object, and releases it. */
void stored_write(FILE *out, json_t *document);

/* The file for the timing tool's own output. NULL in cold mode. */
const char *stored_raw_name(timing_mode mode);

/* Reads what run.json holds, and checks all of it. The record is to be freed in either case. */
bool stored_read(run_record *run, json_t *document, pivot_error *error);

/* The files that a run.json lists, leaving out any name that a run cannot have. Empty if the
 * document is neither a run's nor a comparison's. */
string_list stored_files(const json_t *document);

/* Whether one of those files still holds what pivot writes under that name. */
bool stored_file_is_ours(const char *folder, const char *name);

/* A plot's script with a first line that shows whether it has been edited, for the caller to free.
 */
char *stored_script(const char *commands);

/* Adds an example board for each workload to the run's facts, which must exist. */
void examples_keep(run_record *run, const case_list *cases);

/* For the caller to free. If the run kept none, the board is generated again from its seed.
 * NULL if that cannot be done, or the run has no such workload. */
pivot_board *example_board(const run_record *run, const char *workload);

#endif
