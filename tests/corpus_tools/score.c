#include "score.h"

#include "boards/corpus/corpus.h"
#include "mutants/mutant.h"
#include "mutants/puzzle.h"

#include <pivot/generator.h>

static pivot_board *board_at(const score_plan *plan, size_t index, pivot_error *error)
{
    if (plan->small_boards)
        return corpus_small_board(plan->seed, index, NULL, error);
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_board *board = corpus_board(CORPUS_JUDGE, plan->seed, index, origin, error);
    if (!board || !plan->workload)
        return board;
    const int side = pivot_board_rows(board);
    pivot_board_free(board);
    pivot_workload workload;
    if (!pivot_workload_parse(plan->workload, &workload, error))
        return NULL;
    return pivot_generate(workload, side, side, plan->seed, index, error);
}

bool score(const score_plan *plan, const mutant_list *list, catch_record *records, size_t *poses,
           pivot_error *error)
{
    const size_t core = corpus_core(CORPUS_JUDGE);
    for (size_t index = plan->from; index < plan->to; index++) {
        pivot_board *board = board_at(plan, index, error);
        if (!board)
            return false;
        puzzle given = {0};
        const bool fair = puzzle_from(&given, board);
        pivot_board_free(board);
        if (!fair)
            return pivot_fail(error, "the judge could not give board %zu", index);
        *poses += (size_t)given.poses;
        const bool for_all = given.side <= 24 || index < core;
        for (size_t i = 0; i < list->count; i++)
            if (!records[i].caught && (for_all || !list->items[i].unproven) &&
                mutant_caught(&list->items[i], &given))
                records[i] = (catch_record){true, index, given.side};
    }
    return true;
}
