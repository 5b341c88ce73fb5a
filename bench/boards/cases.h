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
    char *file; /* as the user named it; or NULL */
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
 *
 * These are for the caller to free. The first is the `pivot gen` command that writes the board, or
 * its place in the file. The second completes "on ...", and names only the case for NO_INDEX. */
char *case_board_source(const board_case *c, uint64_t index);
char *case_locate(const board_case *c, uint64_t index);
#define NO_INDEX UINT64_MAX

/* The index of a round's measured board with this number; and the round of a generated board. */
uint64_t case_index_of(const board_case *c, uint64_t round, size_t number);
uint64_t case_round_of(uint64_t index);

/* Some boards of a case: a few to warm up on, and then those to measure. All zero is empty. */
typedef struct {
    const board_case *of;
    size_t warm_up_count;
    board_set set;
    uint64_t *indexes; /* one for each board of the set */
    double making_ns;  /* the processor time that each took to make */
    bool has_repeats;  /* two of the boards are equal */
} case_boards;

/* Each of these three replaces *boards, and works on all cores.
 *
 * The boards of a round, to be timed: `count` generated ones, or all of a file's. No two rounds
 * share a generated board, and a smaller count gives the first boards of a larger one. A file's
 * boards are turned half round for the warm-up, so that they are still new when they are timed.
 *
 * A generated board's answer is from the generator's search, which is several times faster than
 * the oracle. The oracle confirms one in a hundred. Call case_boards_confirm before you convict. */
bool case_boards_draw(case_boards *boards, const board_case *c, uint64_t round, size_t count,
                      pivot_error *error);

/* The same for boards that are to be measured again. */
bool case_boards_pick(case_boards *boards, const board_case *c, const uint64_t *indexes,
                      size_t count, bool with_warm_up, pivot_error *error);

/* The boards of round 0 for counting instructions, all answered by the oracle. A file's have no
 * warm-up boards before them. */
bool case_boards_to_count(case_boards *boards, const board_case *c, size_t count,
                          pivot_error *error);

void case_boards_free(case_boards *boards);

static inline size_t case_boards_measured(const case_boards *boards)
{
    return boards->set.count - boards->warm_up_count;
}

/* Fails if the oracle has another answer for board number `place` of the set. */
bool case_boards_confirm(const case_boards *boards, size_t place, pivot_error *error);

/* case_locate for board number `place` of the set, which need not have one. */
char *case_boards_locate(const case_boards *boards, size_t place);

#endif
