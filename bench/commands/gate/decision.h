/* The gate's statistics: deciding one case from samples that arrive one at a time.
 *
 * A sample compares new processes and new links of both sides on new boards, so samples are
 * independent. The median of their ratios decides, because noise hardly moves it. The mean times
 * must agree, because the median does not see a few boards that have become very slow.
 *
 * The interval is a confidence sequence: a sign test with Jeffreys' prior, which holds however
 * often it is looked at, and needs seven samples. Any case can raise a false alarm, so to look
 * slower the cases share the risk of 5%. A case is faster if its interval lies below zero and
 * the change exceeds the threshold. It is also slower if enough large differences fall on the
 * new side, by a weighted sign test with a shared risk of 1%; the change and the interval are
 * then those of the means. So it is if very slow boards put it over the threshold even at their
 * rarest. */
#ifndef BENCH_COMMANDS_GATE_DECISION_H
#define BENCH_COMMANDS_GATE_DECISION_H

#include "base/stats.h"

#include <stdbool.h>

typedef enum { CHANGE_UNDECIDED, CHANGE_SAME, CHANGE_FASTER, CHANGE_SLOWER } change;

const char *change_name(change c);

/* What an interval of ratios says, against a threshold such as 0.05. */
change change_of(interval ratio, double threshold);

/* A side's boards that are confirmed as very slow, and what they add to its time per board. */
typedef struct {
    size_t count;
    double ns;
} rare_boards;

/* Begin with the first three fields set and the rest zero. */
typedef struct {
    double threshold;
    size_t cases;         /* in the whole run, which share the risk of a false alarm */
    size_t boards_needed; /* before the case can pass */

    change verdict;
    bool by_means; /* the verdict came from them, and not from the median */
    bool by_rare_boards;
    interval with_rare_boards; /* the ratio, if the verdict came from those */
    size_t taken;              /* samples in all */
    bool confirming;           /* it looked slower, and all that follows was started again */
    size_t boards;
    double *ratios; /* one per sample */
    size_t count;
    double *old_ns, *new_ns; /* per board, one per part of a sample */
    size_t parts;
} decision;

/* Adds a sample, whose parts each timed equally many boards, to an undecided case. `boards` counts
 * those that no earlier sample had. */
void decision_add(decision *d, const double *old_ns, const double *new_ns, size_t parts,
                  size_t boards);
void decision_free(decision *d);

/* Whether the ratio of the mean times tells something that the median does not. */
bool decision_rests_on_means(const decision *d);

/* Whether it is undecided, and rare boards of the new side could be the reason. */
bool decision_suspects_rare_boards(const decision *d);

/* Decides `slower` if the median and these boards show it together, however few of the new side's
 * there may be in the long run, and however many of the old side's. */
void decision_count_rare_boards(decision *d, rare_boards old, rare_boards new);

/* New time over old, by the means or by the median. 0 to infinity while samples are too few. */
interval decision_ratio(const decision *d);

#endif
