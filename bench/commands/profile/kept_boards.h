/* What a kept executable holds, under the symbol pivot_kept: a kept_run; then each kept_case, with
 * its boards after it. A board is its answer, and its rows as pivot_board_row gives them. */
#ifndef BENCH_COMMANDS_PROFILE_KEPT_BOARDS_H
#define BENCH_COMMANDS_PROFILE_KEPT_BOARDS_H

#include <stdint.h>

typedef struct {
    char built_in[64]; /* empty for a file */
    uint64_t with_route, case_count;
} kept_run;

typedef struct {
    char name[320];
    int32_t rows, cols;
    uint64_t board_count;
} kept_case;

static inline int kept_row_words(int cols)
{
    return (cols + 63) / 64;
}

#endif
