#include "boards/route.h"
#include "explain/cause/cause.h"
#include "mutants/moves.h"

#include <stdlib.h>

static int move_between(const puzzle *board, pivot_pose from, pivot_pose to)
{
    const stance start = {.row = from.row, .col = from.col, .vertical = from.vertical};
    int move = 0;
    for (; move < MOVES_A_POSE - 1; move++) {
        const stance end = mutant_target(&(mutant){0}, board, start, move);
        if (end.row == to.row && end.col == to.col && end.vertical == to.vertical)
            break;
    }
    return MOVES_A_POSE * from.vertical + move;
}

needed_move needed_move_find(const pivot_board *board, solution_reply reply)
{
    needed_move best = {0};
    puzzle given;
    if (!puzzle_from(&given, board))
        return best;
    pivot_path route = {0};
    board_route(board, &route);
    int count = 0, best_rank = -1;
    for (size_t i = 1; i < route.length; i++) {
        const pivot_pose from = route.poses[i - 1], to = route.poses[i];
        const int move = move_between(&given, from, to);
        const mutant lacking = {.dropped = 1u << move,
                                .where = {from.row, from.row, from.col, from.col, true}};
        const int without = mutant_solve(&lacking, &given);
        if (without == given.answer)
            continue;
        count++;
        const bool explains = without < 0 ? reply_means_no_route(reply, given.side * given.side)
                                          : reply_is_right(reply, without);
        /* Hardly any solution lacks the forward slide, and many lack a move up or left. */
        const int plain = move % MOVES_A_POSE;
        const int rank = 4 * explains + (plain != FORWARD) +
                         (plain == BACKWARD || TO_MINUS >> move & 1) + (plain >= SIDE_PLUS);
        if (rank > best_rank) {
            best_rank = rank;
            best = (needed_move){(int)i, 0, from, to, move_in_words(move), without};
        }
    }
    free(route.poses);
    best.count = count;
    return best;
}
