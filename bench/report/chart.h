/* What each plot of a report shows, apart from how it is drawn. */
#ifndef BENCH_REPORT_CHART_H
#define BENCH_REPORT_CHART_H

#include "base/embedded.h"
#include "report/view.h"

typedef enum {
    CHART_OVERVIEW, /* every time on the headline cases */
    CHART_HISTORY,  /* time against commit, with a line for each case of the ranking */
    CHART_DENSITY,  /* time against the density of one family, at the headline size */
    CHART_TIME,     /* these three are against size, for a workload that has several */
    CHART_SPEED_UP,
    CHART_MEMORY,
} chart_kind;

typedef enum { NOTE_FASTER = 1, NOTE_SLOWER, NOTE_FAILED } note_kind;

/* A case, a commit, a density or a size. */
typedef struct {
    double x;
    char *label; /* for the axis */
    char *name;  /* for a value that is shown alone */
    char *note;  /* a commit's change or failure; may be NULL */
    note_kind kind;
} chart_place;

typedef struct {
    bool has_value;
    interval value;      /* nanoseconds, bytes or a ratio */
    const char *failure; /* the status to mark in place of a value, or NULL */
    bool changed;        /* the step to this commit is a real change */
} chart_point;

typedef struct {
    char *name;
    style style;
    interval exponent; /* of its growth with size; NAN if it has none */
    bool is_in_detail;
    char failure[48];    /* such as "timeout at 40×40"; empty if it had none */
    chart_point *points; /* one per place */
} chart_line;

typedef struct {
    chart_kind kind;
    char *stem; /* the file's name without its ending */
    char *title, *subtitle;
    plot_look look;
    bool has_detail;        /* a second panel enlarges the lines that are near the baseline */
    const char *task;       /* see run_task */
    const char *workload;   /* of those against size */
    const history *history; /* of CHART_HISTORY */
    chart_place *places;
    chart_line *lines; /* the most important first */
    size_t place_count, line_count;
} chart;

typedef struct {
    chart *items;
    size_t count;
} chart_list;

/* In the order of their kinds. A chart that would have no value is left out. The view must outlive
 * the list. */
chart_list charts_make(const view *v);
void charts_free(chart_list *charts);

/* The stems that the charts of these runs may have, as far as is known before the timing. */
string_list chart_stems(const run_record *runs, size_t count);

static inline bool chart_is_by_size(const chart *c)
{
    return c->kind >= CHART_TIME;
}

/* A line's name with its growth and failure, for the caller to free. gnuplot's enhanced text raises
 * the exponent. */
char *chart_key_entry(const chart_line *line, const char *name, bool is_enhanced);

/* The plots' common settings and the page's style sheet and script, which are compiled in. */
extern const embedded_file report_files[];

#endif
