#include "report/plot_axis.h"

#include "base/memory.h"
#include "base/quote.h"

#include <math.h>

value_axis value_axis_of(const chart *c, bool detail)
{
    double least = INFINITY, most = 0;
    bool failures = false, zeros = false;
    for (const chart_line *line = c->lines; line < c->lines + c->line_count; line++) {
        for (const chart_point *p = line->points;
             (!detail || line->is_in_detail) && p < line->points + c->place_count; p++) {
            failures |= p->failure != NULL;
            zeros |= p->has_value && p->value.low == 0;
            if (p->has_value && p->value.low > 0) {
                least = fmin(least, p->value.low);
                most = fmax(most, p->value.high);
            }
        }
    }
    if (most == 0)
        least = most = 1024;
    if (c->look.is_linear) {
        const double from = c->kind == CHART_SPEED_UP && least > most / 4 ? least - 0.06 * most : 0;
        const double top = 1.05 * most + (from > 0 ? 0.01 * most : 0);
        return (value_axis){from, failures ? 1.22 * most : top, top, 1.12 * most, 0};
    }
    const double zero_at = zeros ? least / 4 / pow(most / least, 0.1) : 0;
    least = zeros ? zero_at : least;
    const double span = most / least;
    const double margin = pow(span, 0.04) * (c->kind == CHART_MEMORY     ? 1.6
                                             : c->kind == CHART_SPEED_UP ? 1.05
                                                                         : 1.15);
    const double beyond = most * margin * pow(span, 0.06) * 1.12;
    return (value_axis){least / margin,
                        failures ? beyond * margin * pow(span, 0.04) : most * margin, most * margin,
                        beyond, zero_at};
}

enum { MOST_TICS = 64 };

typedef struct {
    double values[MOST_TICS];
    int count;
    bool are_even; /* so they share one unit */
} tic_list;

static void add_tic(tic_list *tics, value_axis axis, double value)
{
    if (value >= fmax(axis.from, 3 * axis.zero_at) && value <= axis.most && tics->count < MOST_TICS)
        tics->values[tics->count++] = value;
}

/* The power of a thousand, or for bytes of 1,024, in which a value is given. */
static int unit_of(const chart *c, double value)
{
    const double base = c->kind == CHART_MEMORY ? 1024 : 1000;
    return c->kind == CHART_SPEED_UP || value < 1 ? 0 : (int)fmin(log(value) / log(base) + 1e-9, 3);
}

static double unit_size(const chart *c, int unit)
{
    return pow(c->kind == CHART_MEMORY ? 1024 : 1000, unit);
}

static tic_list even_tics(const chart *c, value_axis axis, int most)
{
    const double unit = unit_size(c, unit_of(c, axis.most));
    const double least_step = (axis.most - axis.from) / unit / most,
                 power = pow(10, floor(log10(least_step)));
    const double step = unit * power *
                        (least_step <= 2 * power   ? 2
                         : least_step <= 5 * power ? 5
                                                   : 10);
    tic_list tics = {.are_even = true};
    for (int i = 0; i <= most; i++)
        add_tic(&tics, axis, (ceil(axis.from / step) + i) * step);
    return tics;
}

/* From the densest to the sparsest: these multiples of every `stride`th power. */
typedef struct {
    int stride;
    double multiples[6];
} tic_pattern;

static const tic_pattern decimal_patterns[] = {
    {1, {1, 1.5, 2, 3, 5, 7}}, {1, {1, 2, 5}}, {1, {1, 3}}, {1, {1}}, {2, {1}}, {3, {1}}};
static const tic_pattern binary_patterns[] = {{1, {1}}, {2, {1}}, {5, {1}}, {10, {1}}};

static tic_list logarithmic_tics(const chart *c, value_axis axis, int most)
{
    const bool bytes = c->kind == CHART_MEMORY;
    const tic_pattern *pattern = bytes ? binary_patterns : decimal_patterns;
    const tic_pattern *last =
        pattern + (bytes ? COUNT_OF(binary_patterns) : COUNT_OF(decimal_patterns)) - 1;
    for (;; pattern++) {
        tic_list tics = {0};
        for (int power = bytes ? 0 : -18; power < 50; power += pattern->stride)
            for (size_t i = 0; i < COUNT_OF(pattern->multiples) && pattern->multiples[i] > 0; i++)
                add_tic(&tics, axis, pattern->multiples[i] * pow(bytes ? 2 : 10, power));
        if (tics.count <= most || pattern == last)
            return tics;
    }
}

static void put_tic(FILE *out, const chart *c, double value, int unit)
{
    static const char *const times[] = {" ns", " µs", " ms", " s"}, *const bytes[] = {" B", " KiB",
                                                                                      " MiB",
                                                                                      " GiB"};
    const char *name = value == 0                  ? ""
                       : c->kind == CHART_SPEED_UP ? "×"
                       : c->kind == CHART_MEMORY   ? bytes[unit]
                                                   : times[unit];
    fprintf(out, "'%.8g%s' %.8g", value / unit_size(c, unit), name, value);
}

void value_axis_put(FILE *out, const chart *c, value_axis axis, char name, int most_tics)
{
    const bool is_narrow = c->kind != CHART_MEMORY && axis.most < 3.5 * axis.from;
    const tic_list tics = c->look.is_linear || is_narrow ? even_tics(c, axis, most_tics)
                                                         : logarithmic_tics(c, axis, most_tics);
    fprintf(out, "%sset logscale %c\nset %crange [%.5g : %.5g]\nset %ctics (",
            c->look.is_linear ? "un" : "", name, name, axis.from, axis.to, name);
    if (axis.zero_at > 0)
        fprintf(out, "'0' %g%s", axis.zero_at, tics.count ? ", " : "");
    for (int i = 0; i < tics.count; i++) {
        fputs(i ? ", " : "", out);
        put_tic(out, c, tics.values[i],
                unit_of(c, tics.values[tics.are_even ? tics.count - 1 : i]));
    }
    fputs(")\n", out);
}

static bool has_logarithmic_places(const chart *c)
{
    return chart_is_by_size(c) && !c->look.is_linear;
}

static double along_axis(const chart *c, double x)
{
    return has_logarithmic_places(c) ? log(x) : x;
}

/* Sizes that are nearly equal still get some room. */
static double span_of(const chart *c)
{
    const double span =
        along_axis(c, c->places[c->place_count - 1].x) - along_axis(c, c->places->x);
    return has_logarithmic_places(c) ? fmax(span, 0.02) : span > 0 ? span : 1;
}

double place_moved(const chart *c, double x, double share)
{
    return has_logarithmic_places(c) ? x * exp(share * span_of(c)) : x + share * span_of(c);
}

/* It labels the places that were timed, leaving out any that would crowd the one after. */
void place_axis_put(FILE *out, const chart *c, int room)
{
    const chart_place *last = &c->places[c->place_count - 1];
    fprintf(out, "%sset logscale x\nset xrange [%.6g : %.6g]\n",
            has_logarithmic_places(c) ? "" : "un", place_moved(c, c->places->x, -0.04),
            place_moved(c, last->x, 0.04));
    AUTO_FREE char *tics = NULL;
    double free_to = INFINITY;
    for (size_t k = c->place_count; k-- > 0;) {
        const chart_place *at = &c->places[k];
        AUTO_FREE char *label = text_copy(c->kind == CHART_HISTORY ? at->name : at->label);
        const double middle = along_axis(c, at->x),
                     half = span_of(c) * (text_width(label) + 1.5) / room / 2;
        if (middle + half > free_to)
            continue;
        free_to = middle - half;
        text_replace(&label, "%", "%%"); /* a tic's label is a format */
        AUTO_FREE char *text = quoted(quote_gnuplot, label);
        AUTO_FREE char *later = tics;
        tics = text_format("%s %.6g%s%s", text, at->x, later ? ", " : "", later ? later : "");
    }
    fprintf(out, "set xtics noenhanced (%s)\n", tics);
}
