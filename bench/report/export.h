/* What a report concludes, for scripts: the rows of results.csv and --json, and run.json. */
#ifndef BENCH_REPORT_EXPORT_H
#define BENCH_REPORT_EXPORT_H

#include "report/view.h"

/* A result with its speed-up. With several runs it also has the run's label. */
json_t *export_row(const view *v, size_t run, size_t c, size_t who);

void export_csv(FILE *out, const view *v);

/* The content of run.json. `files` names all that belongs to the run in its folder. */
json_t *export_run(const view *v, const string_list *files);

#endif
