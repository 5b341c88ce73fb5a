/* The cases that bench and gate time. A case is a workload at one size, which has boards without
 * end, or the boards of one size in a user's file. */
#ifndef BENCH_BOARDS_CASES_H
#define BENCH_BOARDS_CASES_H

#include "base/text.h"
#include "boards/board_set.h"
#include "boards/lists.h"

typedef struct {
    size_list sizes;         /* empty for the command's default */
    workload_list workloads; /* empty for the standard ones */
    string_list files;       /* the user's boards, in place of those two; each file is a workload */
    uint64_t seed;
} case_request;

typedef struct {
    char *name; /* of the workload or the file */
    board_size size;
    pivot_workload workload; /* no family if the boards are from a file */
    uint64_t seed;
    board_set boards; /* the file's boards, or else the workload's first board */
} board_case;

/* The cases of a workload are together, smallest first. */
typedef struct {
    board_case *items;
    size_t count;
} case_list;

/* The list is to be freed even if this fails. */
bool case_list_make(case_list *cases, const case_request *request, const char *default_sizes,
                    pivot_error *error);
void case_list_free(case_list *cases);

static inline bool case_is_from_file(const board_case *c)
{
    return !c->workload.family;
}

/* How many boards of this size give a mean in which the rare expensive ones count, and take long
 * enough for the clock. */
size_t case_boards_needed(board_size size);

/* A board's index is its place in the workload's sequence, or among the file's boards of its size.
 * The first function makes a workload's board again, and sets its right answer. */
pivot_board *case_board_make(const board_case *c, uint64_t index, int *answer, pivot_error *error);

/* These are for the caller to free. The first is the `pivot gen` command that writes the board, or
 * its place in the file. The second completes "on ...", and names only the case if `index` is NULL.
 */
char *case_board_source(const board_case *c, uint64_t index);
char *case_locate(const board_case *c, const uint64_t *index);

/* The boards for one round: a few to warm up on, and then those to time. A file's boards are all
 * timed, and are the same in every round. All zero is empty. */
typedef struct {
    const board_case *of;
    uint64_t first_index;
    size_t warm_up_count;
    board_set set;
} case_boards;

/* Replaces *boards by `count` boards to time, made and solved on all cores. No two rounds share an
 * index, and a smaller count gives the first boards of a larger one. */
bool case_boards_draw(case_boards *boards, const board_case *c, uint64_t round, size_t count,
                      pivot_error *error);
void case_boards_free(case_boards *boards);

/* case_locate for board number `place` of the set, which need not have one. */
char *case_boards_locate(const case_boards *boards, size_t place);

#endif
