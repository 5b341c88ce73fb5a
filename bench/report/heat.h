/* Who wins where: each contestant against the ranking's baseline, case by case. */
#ifndef REPORT_HEAT_H
#define REPORT_HEAT_H

#include "report/ranking.h"

typedef enum {
    HEAT_NO_TIME,
    HEAT_TIME_ONLY, /* it is the baseline, or the baseline has no time here */
    HEAT_TIE,       /* neither it nor the baseline beat the other */
    HEAT_FASTER,
    HEAT_SLOWER,
} heat_kind;

typedef struct {
    heat_kind kind;
    const figure *figure;
    const run_case *stopped; /* if it was skipped: where it had failed before, or NULL */
    const char *status;      /* if it has no time: that failure, or else its status */
    interval speed_up;       /* from HEAT_TIE on */
    size_t winners; /* if nobody beat it, how many can say so; 0 otherwise or with no rival */
} heat;

/* As a case's index: the geometric mean over the ranking's cases. */
#define HEAT_OVERALL SIZE_MAX

heat heat_of(const run_record *run, const ranking *r, size_t c, size_t who);

/* The map has a row for each case of the ranking, then HEAT_OVERALL if there are several. Its
 * columns are the baseline and then the others, fastest first. */
size_t heat_row_count(const ranking *r);
size_t heat_row(const ranking *r, size_t row);
size_t heat_column(const ranking *r, size_t column);

/* These are for the caller to free: a row's name, its winners as "a = b", and the map's title. */
char *heat_row_name(const run_record *run, size_t c);
char *heat_winners(const run_record *run, const ranking *r, size_t c);
char *heat_title(const run_record *run, const ranking *r);

#endif
