/* How a slow contestant's time grows, from open boards small enough to finish soon. */
#include "check/analysis.h"

#include "support/stats.h"

#include <math.h>

static const int sides[] = {5, 6, 7, 8, 10, 12, 15, 18, 22, 27, 33, 40, 50, 63, 80, 100};
enum { FITTED = 4, LONGEST_TRY = 4 };

/* Noise only adds time, so the fastest of a few tries is the best estimate. */
static outcome fastest_try(analysis *q, const pivot_board *open)
{
    const int answer = 2 * pivot_board_rows(open) - 3;
    outcome best = analysis_try(q, open, answer, LONGEST_TRY);
    for (int tries = 1; tries < 3 && best.verdict == VERDICT_OK && tries * best.ns < 0.5e9;
         tries++) {
        const outcome next = analysis_try(q, open, answer, LONGEST_TRY);
        if (next.verdict == VERDICT_OK && next.ns < best.ns)
            best = next;
    }
    return best;
}

void analysis_measure_growth(analysis *q)
{
    /* A solution that times out has kept the user waiting already, and may have a little longer. */
    const bool timed_out = check_found(q->result, VERDICT_TIMEOUT);
    const double enough_ns = timed_out ? 0.7e9 : 0.15e9;
    double x[COUNT_OF(sides)], ns[COUNT_OF(sides)];
    growth *g = &q->result->growth;
    size_t count = 0;
    while (count < COUNT_OF(sides) && (count == 0 || ns[count - 1] < enough_ns)) {
        const int side = sides[count];
        pivot_board *open = needed(pivot_board_new(side, side, NULL));
        const outcome result = fastest_try(q, open);
        pivot_board_free(open);
        if (result.verdict != VERDICT_OK) {
            g->stuck_at = result.verdict == VERDICT_TIMEOUT ? side : 0;
            break;
        }
        x[count] = side;
        ns[count++] = fmax(result.ns, 1);
    }
    if (count < 2)
        return;
    const size_t first = count > FITTED ? count - FITTED : 0;
    g->smallest = sides[first];
    g->largest = sides[count - 1];
    g->largest_ns = ns[count - 1];
    g->exponent = stats_exponent(x + first, ns + first, count - first);
    g->projected_ns = g->largest_ns * pow((double)JUDGE_MAX_SIDE / g->largest, g->exponent);
}
