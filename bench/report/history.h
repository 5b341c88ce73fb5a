/* The versions of one solver from git, and the steps between them that are real changes. */
#ifndef BENCH_REPORT_HISTORY_H
#define BENCH_REPORT_HISTORY_H

#include "document/document.h"
#include "document/units.h"
#include "report/ranking.h"

/* Two builds of one program can differ by nearly this factor, from the layout of their code. */
#define SMALLEST_CHANGE 1.05

typedef struct {
    size_t who;
    char *commit;               /* shortened */
    const char *subject, *date; /* the run's; `date` may be NULL */

    /* How it differs from the last earlier version that has a time. All zero if it does not. */
    char *change;       /* a sentence */
    short_text summary; /* such as "2.01× slower", or "partly slower" */
    bool slower;        /* anywhere */
    bool *changed;      /* for each case of the run, and then for the geometric mean */
} version;

/* A real change between two versions, on one case or on OVERALL. */
typedef struct {
    size_t from, to, c;
    bool is_drift;
} history_change;

typedef struct {
    const char *name;
    version *versions; /* oldest first */
    size_t count;
    size_t timed;                /* how many have a time */
    const version *first_change; /* NULL if there is none */

    /* A sentence for each stretch of versions that is a real change, though none of its steps is.
     */
    string_list drifts;

    history_change *changes; /* all of both kinds */
    size_t change_count;
} history;

typedef struct {
    history *items;
    size_t count;
} history_list;

/* The run must outlive the list. */
history_list histories_find(const run_record *run, const ranking *r);
void histories_free(history_list *list);

/* A sentence, the real changes, and the drifts. */
void history_write_changes(document *d, const history *h);

#endif
