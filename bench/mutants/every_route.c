/* The search of a solution that has no visited set but its own trail, and so tries every route.
 * That takes exponential time, so this gives up on a wide board. */
#include "mutants/moves.h"

enum { MOST_STEPS = 4000, FAR = 1 << 20 };

typedef struct {
    const mutant *fault;
    const puzzle *board;
    int best, steps_left;
    unsigned char trail[JUDGE_MAX_SIDE * JUDGE_MAX_SIDE]; /* poses of the route on each cell */
} walk;

static int cell_of(const walk *w, stance at, int which)
{
    return (at.row + which * at.vertical) * w->board->side + at.col + which * !at.vertical;
}

static bool may_enter(const walk *w, stance from, stance to)
{
    const int first = cell_of(w, to, 0), second = cell_of(w, to, 1);
    if (w->fault->trail == TRAIL_OWN_BOTH)
        return !w->trail[first] || !w->trail[second];
    const int a = cell_of(w, from, 0), b = cell_of(w, from, 1);
    return (!w->trail[first] || first == a || first == b) &&
           (!w->trail[second] || second == a || second == b);
}

static void follow(walk *w, stance at, int moves)
{
    static const int goalward_first[MOVES_A_POSE] = {FORWARD,    SIDE_PLUS,    SECOND_PLUS,
                                                     FIRST_PLUS, SECOND_MINUS, BACKWARD,
                                                     SIDE_MINUS, FIRST_MINUS};
    const int least_left = 2 * w->board->side - 3 - at.row - at.col;
    if (moves + least_left >= w->best || w->best == w->board->answer || w->steps_left-- <= 0)
        return;
    if (least_left == 0)
        w->best = moves;
    const int first = cell_of(w, at, 0), second = cell_of(w, at, 1);
    const unsigned allowed = w->board->allowed[2 * first + at.vertical] &
                             ~(w->fault->dropped >> MOVES_A_POSE * at.vertical);
    w->trail[first]++, w->trail[second]++;
    for (int i = 0; i < MOVES_A_POSE; i++) {
        if (!(allowed >> goalward_first[i] & 1))
            continue;
        const stance to = mutant_target(w->fault, w->board, at, goalward_first[i]);
        if (may_enter(w, at, to))
            follow(w, to, moves + 1);
    }
    w->trail[first]--, w->trail[second]--;
}

int every_route_solve(const mutant *fault, const puzzle *board)
{
    walk w = {.fault = fault, .board = board, .best = FAR, .steps_left = MOST_STEPS};
    follow(&w, (stance){0}, 0);
    return w.steps_left < 0 ? MUTANT_GAVE_UP : w.best == FAR ? MUTANT_NO_ROUTE : w.best;
}
