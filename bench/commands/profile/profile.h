/* The job of `pivot profile`: where the instructions, cache misses and mispredictions go. */
#ifndef BENCH_COMMANDS_PROFILE_PROFILE_H
#define BENCH_COMMANDS_PROFILE_PROFILE_H

#include "boards/cases.h"
#include "commands/profile/hot_spots.h"
#include "measure/method.h"

typedef struct {
    case_request cases;
    method_request method;
    size_t boards; /* of each generated case; 0 for the usual number */

    /* Unless it is NULL, this case takes the place of those, with the `boards` of these indexes. */
    board_case *only;
    const uint64_t *indexes;
} profile_request;

enum { PROFILE_BOARDS = 16 };

typedef struct {
    const board_case *at;
    size_t boards;
    costs cost; /* of them all */
} profile_case;

typedef struct {
    const profile_request *request;
    const contestant *who;
    timing_method method;
    case_list cases;

    /* The rest means nothing if there is a finding. */
    char *finding;         /* a sentence on what the contestant did wrong; or NULL */
    profile_case *counted; /* one per case */
    profile_case total;
    callgrind_data data;
    hot_spot_list functions, lines;
} profile;

/* The profile is to be freed even if this fails. The supervisor must be running. */
bool profile_run(profile *p, const profile_request *request, const contestant *who,
                 const progress *to, pivot_error *error);
void profile_free(profile *p);

/* Writes an executable in which Google Benchmark times the contestant. It holds the boards of each
 * case: as many as were asked for, or else as many as a fair time needs. */
bool profile_keep(const profile *p, const char *path, pivot_error *error);

/* Whether profile_keep wrote this file. */
bool profile_is_kept(const char *path);

#endif
