/* Which contestant is fastest, and which ones tie.
 *
 * A figure's interval is a pair of its samples. A case that ran until the time was up has a sign
 * test's, at 96%; one that stopped on what it had seen has a 99% confidence sequence. The two
 * risks add up to 5%. From 12 samples on, neighbours that are alike count as fewer, since a
 * machine has slow spells. With under 32 boards in a sample, the interval is widened to hold the
 * mean.
 *
 * A speed-up's interval is that of the ratios within rounds, widened to hold the ratio of the
 * medians. If the time ran out it is that of Wilcoxon's signed-rank test on their logarithms,
 * which is a fifth narrower than a sign test's and exact for two copies of a program. A few
 * costly boards skew the rounds, so it is extended toward the ratio of the means, by up to half
 * its width.
 *
 * Two contestants are apart if one's time is over 2% lower, and the ratios have a median above
 * 1.04 and an interval above 1 (with under six rounds, above 1.25). Otherwise they tie if the
 * interval and the ratio of the means lie within 5% of 1. Each is compared with the first of its
 * rank. */
#ifndef BENCH_REPORT_RANKING_H
#define BENCH_REPORT_RANKING_H

#include "run/record.h"

typedef struct {
    size_t who;
    size_t rank; /* from 1, shared by those who are not apart; 0 if it lacks a time on some case */
    bool tied, not_sure; /* with the first of that rank; for the first, with any of the others */
    figure overall;      /* the geometric mean over the cases, or the failure */
    interval speed_up;   /* over the baseline */
} standing;

typedef struct {
    /* The cases that count: the user's own boards, or else every workload at the largest size
     * that two contestants (or else one) finished, and at which the fewest were not even tried. */
    size_t *cases;
    size_t case_count;
    standing *standings; /* one per contestant, fastest first */
    size_t count;
    size_t *places; /* for each contestant, the index of its standing */

    /* The first of these that is ranked: the run's own `baseline`, the versions of a history from
     * the oldest on, bfs, and the slowest contestant. */
    size_t baseline;
    const char *baseline_reason; /* for a caption; NULL if it needs none */
} ranking;

/* Stands for a case: the geometric mean over the ranking's cases. */
#define OVERALL SIZE_MAX

/* The run must have a case. */
ranking ranking_make(const run_record *run);
void ranking_free(ranking *r);

static inline const standing *standing_of(const ranking *r, size_t who)
{
    return &r->standings[r->places[who]];
}

/* `c` may be OVERALL, here and below. */
static inline const figure *figure_at(const run_record *run, const ranking *r, size_t c, size_t who)
{
    return c == OVERALL ? &standing_of(r, who)->overall : &run->cases[c].figures[who];
}

/* "100×100", "FILE" or "3 files": what the ranking counts, for the caller to free. */
char *ranking_scope(const run_record *run, const ranking *r);

static inline const char *ranking_scope_preposition(const run_record *run)
{
    return run->from_file ? "on" : "at";
}

/* How many times faster `f` is, from the two times as they are printed. Both must have times. */
double printed_ratio(const figure *f, const figure *base);

/* That ratio, with the interval of the ratios within rounds, widened if need be to hold it. */
interval speed_up(const figure *f, const figure *base);

/* Whether `a` beat `b` round by round, and by more than the layout of code in memory accounts for.
 * Both must have times. */
bool figure_beats(const figure *a, const figure *b);

/* A tie is a difference that is known to be below this factor. */
#define LARGEST_TIE 1.05

typedef enum { FIGURES_APART, FIGURES_TIE, FIGURES_NOT_SURE } figures_relation;

figures_relation figures_compare(const figure *a, const figure *b);

/* "tie" or "not sure"; NULL if they are apart. */
const char *relation_name(figures_relation relation);

/* Every time below this one is the fastest on the case, or not apart from it. */
double winning_limit(const run_record *run, const ranking *r, size_t c);

static inline bool is_winner(const figure *f, double limit)
{
    return figure_is_ok(f) && f->ns.middle < limit;
}

/* The first case of the workload (NULL for any) on which the contestant failed, or NULL. */
const run_case *first_failure(const run_record *run, const char *workload, size_t who);

#endif
