/* Two profiles side by side, for `pivot profile OLD NEW` and for a gate that fails. */
#ifndef BENCH_COMMANDS_PROFILE_DIFFERENCE_H
#define BENCH_COMMANDS_PROFILE_DIFFERENCE_H

#include "commands/profile/profile.h"
#include "git/renames.h"

/* A function or a line, on one side or on both. */
typedef struct {
    char *function;            /* its short name */
    char *text;                /* of a line, if its file can be read; otherwise NULL */
    const hot_spot *at[SIDES]; /* NULL on a side that lacks it */
    costs cost[SIDES];         /* per board */
} spot_pair;

typedef struct {
    spot_pair *items;
    size_t count;
} spot_pair_list;

typedef struct {
    profile_request request;
    profile sides[SIDES];

    /* These are empty if a side has a finding. */
    costs total[SIDES]; /* per board */
    spot_pair_list functions, lines;
} profile_difference;

/* It must not move, and is to be freed even if this fails. The supervisor must be running. */
bool difference_run(profile_difference *d, const profile_request *request,
                    const contestant *const who[SIDES], const progress *to, pivot_error *error);
void difference_free(profile_difference *d);

static inline double cost_gain(const costs sides[SIDES], cost_kind kind)
{
    return sides[NEW].of[kind] - sides[OLD].of[kind];
}

/* The largest difference first, whichever way it goes. */
void difference_sort(profile_difference *d, cost_kind by);

#endif
