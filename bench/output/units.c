#include "output/units.h"

#include "support/memory.h"

#include <inttypes.h>
#include <math.h>

short_text three_figures(double value)
{
    const double size = fabs(value);
    const int decimals = size >= 99.95 ? 0 : size >= 9.995 ? 1 : size >= 0.9995 ? 2 : 3;
    short_text result;
    snprintf(result.text, sizeof result.text, "%.*f", decimals, value);
    return result;
}

short_text duration(double ns)
{
    static const struct {
        const char *name;
        double ns, below;
    } units[] = {
        {"ns", 1, 999.5},   {"µs", 1e3, 999.5}, {"ms", 1e6, 999.5},         {"s", 1e9, 120},
        {"min", 6e10, 120}, {"h", 3.6e12, 48},  {"days", 8.64e13, INFINITY}};
    size_t unit = 0;
    while (unit + 1 < COUNT_OF(units) && ns / units[unit].ns >= units[unit].below)
        unit++;
    short_text result;
    snprintf(result.text, sizeof result.text, "%s %s", three_figures(ns / units[unit].ns).text,
             units[unit].name);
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
