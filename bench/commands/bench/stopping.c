/* Whether a case of `pivot bench` is known well enough to stop sampling it.
 *
 * It is when its speed-ups over the baseline are within the precision, and so are those between
 * contestants that may be alike. No case stops in the first second, and by default a tie goes on
 * to 16,000 boards. */
#include "base/memory.h"
#include "commands/bench/bench_run.h"
#include "report/ranking.h"

#include <math.h>

/* A tie is a claim about the rare boards too, so by default it needs this many. */
enum { BOARDS_FOR_A_TIE = 16000 };

static bool is_within(interval range, double precision)
{
    return range.low * (1 + precision) >= range.middle &&
           range.high <= range.middle * (1 + precision);
}

/* The figure as it would be if the case stopped now. */
static figure if_stopped(const figure *f)
{
    figure stopped = *f;
    stopped.stopped = STOPPED_BY_PRECISION;
    stopped.ns = figure_interval(&stopped);
    return stopped;
}

static bool pair_is_known(const bench_run *b, const figure *one, const figure *other,
                          bool with_baseline)
{
    const figures_relation result = figures_compare(one, other);
    const bool by_default = b->request->sampling.precision == 0;
    if (result == FIGURES_APART && !with_baseline)
        return true;
    if (result != FIGURES_APART && by_default &&
        (result == FIGURES_NOT_SURE || (one->boards < BOARDS_FOR_A_TIE && !b->record.from_file)))
        return false;
    return is_within(speed_up(one, other), b->plan.precision) &&
           is_within(speed_up(other, one), b->plan.precision);
}

bool bench_case_is_known(const bench_run *b, size_t c, size_t baseline)
{
    AUTO_FREE figure *figures = allocate(b->roster->count, sizeof *figures);
    size_t count = 0, base = SIZE_MAX;
    for (size_t who = 0; who < b->roster->count; who++) {
        const figure *f = bench_figure(b, c, who);
        if (!figure_is_ok(f) || f->sample_count < b->rounds)
            continue;
        base = who == baseline ? count : base;
        figures[count] = if_stopped(f);
        if (!isfinite(figures[count++].ns.high))
            return false;
    }
    if (count == 1)
        return is_within(figures->ns, b->plan.precision);
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < i; k++)
            if (!pair_is_known(b, &figures[i], &figures[k],
                               i == base || k == base || base == SIZE_MAX))
                return false;
    return count > 0;
}
