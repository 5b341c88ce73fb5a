/* How a slow contestant's time grows, from open boards small enough to finish soon.
 *
 * The exponent is fitted to the four largest that finish in well under a second. */
#include "base/stats.h"
#include "explain/analysis.h"

#include <math.h>

static const int sides[] = {5, 6, 7, 8, 10, 12, 15, 18, 22, 27, 33, 40, 50, 63, 80, 100};
enum { FITTED = 4, LONGEST_TRY = 4 };

/* Noise only adds time, so the fastest of a few tries is the best estimate. */
static outcome fastest_try(growth_probe *probe, void *context, int side)
{
    outcome best = probe(context, side);
    for (int tries = 1; tries < 8 && best.verdict == VERDICT_OK && tries * best.ns < 0.2e9;
         tries++) {
        const outcome next = probe(context, side);
        if (next.verdict == VERDICT_OK && next.ns < best.ns)
            best = next;
    }
    return best;
}

growth growth_measure(growth_probe *probe, void *context, double enough_ns)
{
    double x[COUNT_OF(sides)], ns[COUNT_OF(sides)];
    growth g = {0};
    size_t count = 0;
    while (count < COUNT_OF(sides) && (count == 0 || ns[count - 1] < enough_ns)) {
        const outcome result = fastest_try(probe, context, sides[count]);
        if (result.verdict != VERDICT_OK) {
            g.stuck_at = result.verdict == VERDICT_TIMEOUT ? sides[count] : 0;
            break;
        }
        x[count] = sides[count];
        ns[count++] = fmax(result.ns, 1);
    }
    if (count < 2)
        return g;
    const size_t first = count > FITTED ? count - FITTED : 0;
    g.smallest = sides[first];
    g.largest = sides[count - 1];
    g.largest_ns = ns[count - 1];
    g.exponent = stats_exponent(x + first, ns + first, count - first);
    g.projected_ns = g.largest_ns * pow((double)JUDGE_MAX_SIDE / g.largest, g.exponent);
    return g;
}

static outcome solve_open_board(void *context, int side)
{
    AUTO_BOARD *open = needed(pivot_board_new(side, side, NULL));
    return analysis_try(context, open, 2 * side - 3, LONGEST_TRY);
}

void analysis_measure_growth(analysis *q)
{
    /* The user of a solution that times out has waited already, so it may have a little longer. */
    const double enough_ns = check_found(q->result, VERDICT_TIMEOUT) ? 0.3e9 : 0.15e9;
    q->result->growth = growth_measure(solve_open_board, q, enough_ns);
    q->result->growth.stuck_after = fmin(LONGEST_TRY, q->plan->limits.seconds);
}
