/* Which contestant is fastest, and which ones tie. */
#ifndef REPORT_RANKING_H
#define REPORT_RANKING_H

#include "timing/record.h"

typedef struct {
    size_t who;
    size_t rank; /* from 1, shared by those who tie; 0 if it lacks a time on some case */
    bool tied;
    figure overall;    /* the geometric mean over the cases, or the failure */
    interval speed_up; /* over the baseline, round by round */
} standing;

typedef struct {
    /* The cases that count: the user's own boards, or else every workload at the largest size
     * that two contestants (or else one) finished. */
    size_t *cases;
    size_t case_count;
    standing *standings; /* one per contestant, fastest first */
    size_t count;
    size_t baseline; /* bfs if it is ranked, or else the slowest ranked contestant */
} ranking;

/* The run must have a case. */
ranking ranking_make(const run_record *run);
void ranking_free(ranking *r);

/* "at 100×100" or "on FILE": what the ranking counts, for the caller to free. */
char *ranking_scope(const run_record *run, const ranking *r);

/* Whether `a` beat `b` round by round, and by more than the layout of code in memory accounts for.
 * Both must have times. */
bool figure_beats(const figure *a, const figure *b);

/* Whether the contestant has a time on the case, and nobody beat it. */
bool case_is_won_by(const run_record *run, size_t c, size_t who);

/* The first case of the workload (NULL for any) on which the contestant failed, or NULL. */
const run_case *first_failure(const run_record *run, const char *workload, size_t who);

/* The k of time = side^k over the upper half of the sizes from case `first` to before `end`.
 * NAN if it has too few times. */
double growth_exponent(const run_record *run, size_t first, size_t end, size_t who);

/* The side of a square board with as many cells. */
double case_side(const run_case *at);

#endif
