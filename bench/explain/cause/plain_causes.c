/* Two causes that need no mutant, since a property of the answers shows them. */
#include "base/memory.h"
#include "boards/route.h"
#include "explain/cause/evidence.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_BOARDS = 40, LEAST_SHORTENED = 4, MOST_TRIES = 24 };

cause constant_find(const evidence *e, const observation *shown)
{
    const solution_reply reply = shown->reply;
    bool is_constant = e->count >= LEAST_BOARDS && reply.kind == REPLY_NUMBER &&
                       reply.number >= INT_MIN && reply.number <= INT_MAX;
    for (size_t i = 0; i < e->count; i++)
        is_constant &=
            e->items[i]->reply.kind == reply.kind && e->items[i]->reply.number == reply.number;
    return is_constant ? (cause){CAUSE_CONSTANT, 0, (int)reply.number} : (cause){0};
}

static bool could_be_a_route(solution_reply reply, const puzzle *board)
{
    return reply.kind == REPLY_NUMBER && reply.number >= board->answer &&
           reply.number < 2 * board->side * board->side;
}

/* The reply, or -1 if it is not the length of a route. */
static long long length_on(const evidence *e, puzzle *board)
{
    puzzle_solve(board);
    const solution_reply reply = evidence_reply(e, board);
    return could_be_a_route(reply, board) ? reply.number : -1;
}

static void fill_with_walls(puzzle *board, int side)
{
    board->side = side;
    memset(board->walls, true, sizeof board->walls);
}

/* Every cell that one shortest route does not need becomes a wall. */
static void keep_one_route(puzzle *out, const puzzle *board)
{
    AUTO_BOARD *whole = puzzle_board(board);
    pivot_path path = {0};
    board_route(whole, &path);
    fill_with_walls(out, board->side);
    for (size_t i = 1; i < path.length; i++) {
        const pivot_pose a = path.poses[i - 1], b = path.poses[i];
        const int last_row =
            a.row + a.vertical > b.row + b.vertical ? a.row + a.vertical : b.row + b.vertical;
        const int last_col =
            a.col + !a.vertical > b.col + !b.vertical ? a.col + !a.vertical : b.col + !b.vertical;
        for (int row = a.row < b.row ? a.row : b.row; row <= last_row; row++)
            for (int col = a.col < b.col ? a.col : b.col; col <= last_col; col++)
                out->walls[row][col] = false;
    }
    free(path.poses);
}

/* A dead end adds to a count of the poses that were searched, but to no route. */
static bool ignores_dead_ends(const evidence *e, puzzle *board)
{
    enum { SIDE = 9 };
    bool ignores = true;
    for (int down = 0; down < 2; down++) {
        fill_with_walls(board, SIDE);
        for (int i = 0; i < SIDE; i++)
            board->walls[down ? i : 0][down ? 0 : i] =
                board->walls[down ? SIDE - 1 : i][down ? i : SIDE - 1] = false;
        board->walls[0][1] = board->walls[1][0] = board->walls[1][1] = false;
        board->walls[down ? SIDE - 2 : 1][down ? 1 : SIDE - 2] = false;
        board->walls[down ? 0 : 2][down ? 2 : 0] = false;
        const long long without = length_on(e, board);
        for (int i = 3; i < SIDE - 1; i++)
            board->walls[down ? 0 : i][down ? i : 0] = false;
        ignores &= without >= 0 && length_on(e, board) == without;
    }
    return ignores;
}

/* Its nearest neighbours are a missing move and a miscount, with which more walls never shorten the
 * answer, and a faulty visited set, which loses some routes altogether. */
cause first_route_find(const evidence *e, const observation *shown)
{
    bool fits = e->count >= LEAST_BOARDS && 10 * e->wrong >= e->count &&
                could_be_a_route(shown->reply, &shown->board);
    for (size_t i = 0; i < e->count; i++)
        fits &= could_be_a_route(e->items[i]->reply, &e->items[i]->board);
    AUTO_FREE puzzle *board = allocate(1, sizeof *board);
    int shortened = 0;
    for (size_t i = e->count, tries = 0; fits && i-- > 0 && tries < MOST_TRIES;) {
        if (!e->items[i]->wrong)
            continue;
        tries++;
        keep_one_route(board, &e->items[i]->board);
        const long long length = length_on(e, board);
        fits = length >= 0;
        shortened += length < e->items[i]->reply.number;
    }
    return (cause){.kind = fits && shortened >= LEAST_SHORTENED && ignores_dead_ends(e, board)
                               ? CAUSE_SEARCH_ORDER
                               : CAUSE_NONE};
}
