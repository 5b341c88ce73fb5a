#include "report/growth.h"

#include "base/memory.h"

#include <math.h>

/* The largest side must be this many times the smallest, and the exponent known to within this. */
static const double LEAST_SPAN = 1.9, WIDEST_MARGIN = 0.5;

/* Outside warm mode each time has a cost of starting in it, which is at most the time of the
 * smallest size. A time counts if it is this many times that. */
static const double ABOVE_START = 4;

typedef struct {
    size_t c;
    double side, ns;
    double margin; /* of its logarithm */
} point;

static bool fits_in(const run_case *small, const run_case *large)
{
    return small->rows <= large->rows && small->cols <= large->cols;
}

/* Largest first. Each board fits in the one before, since another shape is not a smaller size. */
static size_t list_points(const run_record *run, size_t first, size_t end, size_t who,
                          timing_mode mode, point *points)
{
    double start_ns = 0;
    for (size_t c = first; mode != MODE_WARM && start_ns == 0 && c < end; c++)
        start_ns =
            figure_is_ok(&run->cases[c].figures[who]) ? run->cases[c].figures[who].ns.middle : 0;
    size_t count = 0;
    for (size_t c = end; c-- > first;) {
        const run_case *at = &run->cases[c];
        const interval ns = at->figures[who].ns;
        if (figure_is_ok(&at->figures[who]) && ns.middle >= ABOVE_START * start_ns &&
            (count == 0 || fits_in(at, &run->cases[points[count - 1].c])))
            points[count++] = (point){c, case_side(at), ns.middle,
                                      fmax(log(ns.high / ns.middle), log(ns.middle / ns.low))};
    }
    return count;
}

/* The margin has two parts: what the times' own intervals allow, and how far the times are from a
 * straight line. The second is twice the standard error of the slope. */
static interval fit(const point *points, size_t count)
{
    AUTO_FREE double *sides = allocate(count, sizeof *sides);
    AUTO_FREE double *ns = allocate(count, sizeof *ns);
    double mean_side = 0, mean_ns = 0;
    for (size_t i = 0; i < count; i++) {
        mean_side += log(sides[i] = points[i].side) / (double)count;
        mean_ns += log(ns[i] = points[i].ns) / (double)count;
    }
    const double slope = stats_exponent(sides, ns, count);
    double spread = 0, measured = 0, off_line = 0;
    for (size_t i = 0; i < count; i++) {
        const double away = log(sides[i]) - mean_side;
        spread += away * away;
        measured += pow(away * points[i].margin, 2);
        off_line += pow(log(ns[i]) - mean_ns - slope * away, 2);
    }
    const double margin = sqrt(measured / (spread * spread) +
                               (count > 2 ? 4 * off_line / (double)(count - 2) / spread : 0));
    return (interval){slope - margin, slope, slope + margin};
}

growth_fit growth_of(const run_record *run, size_t first, size_t end, size_t who, timing_mode mode)
{
    const growth_fit none = {.exponent = {NAN, NAN, NAN}};
    AUTO_FREE point *points = allocate(end - first, sizeof *points);
    const size_t all = list_points(run, first, end, who, mode, points);
    size_t count = all / 2 + 1; /* fixed costs flatten the small sizes */
    while (count <= all && points[0].side < LEAST_SPAN * points[count - 1].side)
        count++;
    if (count > all)
        return none;
    const interval k = fit(points, count);
    return k.high - k.middle <= WIDEST_MARGIN ? (growth_fit){k, points[count - 1].c, points[0].c}
                                              : none;
}

short_text growth_text(interval exponent)
{
    const double shown = round(10 * exponent.middle) / 10 + 0.0; /* which is never -0.0 */
    const double margin = fmax(exponent.high - shown, shown - exponent.low);
    short_text result;
    snprintf(result.text, sizeof result.text, "%.1f±%.1f", shown,
             fmax(ceil(10 * margin - 1e-6), 1) / 10);
    return result;
}
