/* What a report shows: one run, or several laid over one another. Times from separate runs share
 * plots and tables, but every ranking and speed-up stays within its own run. */
#ifndef REPORT_VIEW_H
#define REPORT_VIEW_H

#include "report/ranking.h"
#include "report/style.h"

/* One contestant of one run. */
typedef struct {
    size_t run, who;
    style style;
} entrant;

typedef struct {
    const run_record *runs;
    size_t run_count;
    string_list labels; /* one per run if there are several, and otherwise none */
    ranking *rankings;  /* one per run */

    /* Every entrant, fastest first and with namesakes together, on every case of any run. It has
     * only contestants and cases, and no samples. What a run did not try is `skipped`. */
    run_record all;
    entrant *entrants; /* one per contestant of `all` */

    /* The cases of `all` that sum it up: those of the ranking or, with several runs, each
     * workload's largest among those that the most runs timed. */
    size_t *chief;
    size_t chief_count;
} view;

/* The runs must outlive the view. `folders` names them, and may be NULL for a single one. */
view view_make(const run_record *runs, size_t count, const string_list *folders);
void view_free(view *v);

/* Why the runs' times are not a fair comparison, for the caller to free. NULL for a single run. */
char *view_warning(const view *v);

/* The size of the chief cases as " at 100×100", or "" if they differ; and one of them by name, with
 * its size if they differ. Both are for the caller to free. */
char *view_scope(const view *v);
char *view_case_name(const view *v, size_t chief);

/* A fact of run.json as text, for the caller to free. NULL if the run lacks it. */
char *run_fact(const run_record *run, const char *key);

#endif
