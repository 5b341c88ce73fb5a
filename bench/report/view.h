/* What a report shows: one run, or several together. Times from separate runs share
 * plots and tables, but every ranking and speed-up stays within its own run. */
#ifndef BENCH_REPORT_VIEW_H
#define BENCH_REPORT_VIEW_H

#include "document/document.h"
#include "report/history.h"
#include "report/style.h"

/* How the plots are drawn. All zero is the usual way. */
typedef struct {
    const char *title; /* NULL for the usual ones */
    bool is_linear;
    bool png, pdf; /* beside SVG */
} plot_look;

/* One contestant of one run. */
typedef struct {
    size_t run, who;
    style style;
} view_series;

typedef struct {
    const run_record *runs;
    size_t run_count;
    string_list labels;      /* one per run if there are several, and otherwise none */
    ranking *rankings;       /* one per run */
    history_list *histories; /* one per run */

    /* Every series on every case of any run: fastest first, with equal names together. It has only
     * contestants and cases, and no samples. What a run did not try is `skipped`. */
    run_record all;
    view_series *series; /* one per contestant of `all` */

    /* The cases of `all` that the overview shows: those of the ranking or, with several runs, each
     * workload's largest among those that the most runs timed. */
    size_t *headline_cases;
    string_list headline_names; /* with their sizes, unless they all have the size in `title` */
    char *title;                /* of the headline cases */

    plot_look look; /* for the caller to set */
} view;

/* The runs must outlive the view. `folders` names them, and may be NULL for a single one. */
view view_make(const run_record *runs, size_t count, const string_list *folders);
void view_free(view *v);

/* Nothing, if there is only one run. */
void view_write_run_heading(document *d, const view *v, size_t run);

#endif
