#include "document/units.h"

#include "base/memory.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

short_text three_figures(double value)
{
    const double size = fabs(value);
    const int decimals = size >= 99.95 ? 0 : size >= 9.995 ? 1 : size >= 0.9995 ? 2 : 3;
    short_text result;
    snprintf(result.text, sizeof result.text, "%.*f", decimals, value);
    return result;
}

typedef struct {
    const char *name;
    double ns, below;
} time_unit;

static const time_unit *unit_for(double ns)
{
    static const time_unit units[] = {
        {"ns", 1, 999.5},   {"µs", 1e3, 999.5}, {"ms", 1e6, 999.5},         {"s", 1e9, 120},
        {"min", 6e10, 120}, {"h", 3.6e12, 48},  {"days", 8.64e13, INFINITY}};
    const time_unit *unit = units;
    while (unit + 1 < units + COUNT_OF(units) && ns / unit->ns >= unit->below)
        unit++;
    return unit;
}

short_text duration(double ns)
{
    const time_unit *unit = unit_for(ns);
    short_text result;
    snprintf(result.text, sizeof result.text, "%.24s %s", three_figures(ns / unit->ns).text,
             unit->name);
    return result;
}

double duration_rounded(double ns)
{
    return strtod(duration(ns).text, NULL) * unit_for(ns)->ns;
}

short_text byte_size(double bytes)
{
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB"};
    size_t unit = 0;
    for (; unit + 1 < COUNT_OF(units) && bytes >= 1023.5; unit++)
        bytes /= 1024;
    short_text result;
    if (unit == 0)
        snprintf(result.text, sizeof result.text, "%.0f B", bytes);
    else
        snprintf(result.text, sizeof result.text, "%.24s %s", three_figures(bytes).text,
                 units[unit]);
    return result;
}

short_text with_commas(uint64_t count)
{
    char digits[24];
    short_text result = {0};
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    for (int from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0)
            result.text[to++] = ',';
        result.text[to++] = digits[from];
    }
    return result;
}
