/* Densities and workloads as text, and the standard workloads. */
#include "family.h"

#include <stdio.h>
#include <string.h>

enum { DENSITY_PLACES = 9 };

static const char DIGITS[] = "0123456789";

bool pivot_density_parse(const char *text, pivot_density *density, pivot_error *error)
{
    const size_t whole = strspn(text, DIGITS);
    const char *fraction = text + whole + (text[whole] == '.');
    const size_t places = strspn(fraction, DIGITS);
    if (fraction[places] != '\0' || whole + places == 0)
        return pivot_fail(
            error, "the density '%s' is not a decimal number from 0 to 1, such as 0.30", text);

    uint64_t value = 0;
    for (size_t i = 0; i < whole && value <= 1; i++)
        value = value * 10 + (uint64_t)(text[i] - '0');
    for (size_t i = 0; i < DENSITY_PLACES; i++)
        value = value * 10 + (uint64_t)(i < places ? fraction[i] - '0' : 0);
    if (value > PIVOT_DENSITY_ONE)
        return pivot_fail(error,
                          "the density %s is above 1: it is the share of cells that are walls, "
                          "such as 0.30",
                          text);
    for (size_t i = DENSITY_PLACES; i < places; i++)
        if (fraction[i] != '0')
            return pivot_fail(error, "the density %s has more than %d decimal places", text,
                              DENSITY_PLACES);
    *density = (pivot_density)value;
    return true;
}

int pivot_density_walls(pivot_density density, int rows, int cols)
{
    const uint64_t cells = (uint64_t)rows * (uint64_t)cols;
    return (int)((density * cells + PIVOT_DENSITY_ONE / 2) / PIVOT_DENSITY_ONE);
}

static const char *family_name_at(size_t index)
{
    return index < pivot_family_count() ? pivot_family_at(index)->name : NULL;
}

static bool unknown_family(const char *name, pivot_error *error)
{
    pivot_fail(error, "there is no family '%s'; the families are", name);
    for (size_t i = 0; error && i < pivot_family_count(); i++)
        pivot_fail(error, "%s%s %s", error->message, i ? "," : "", family_name_at(i));
    return pivot_suggest(error, name, family_name_at);
}

bool pivot_workload_parse(const char *text, pivot_workload *workload, pivot_error *error)
{
    char name[PIVOT_WORKLOAD_NAME_SIZE];
    const size_t length = strcspn(text, ":");
    const int kept = (int)(length < sizeof name ? length : sizeof name - 1);
    snprintf(name, sizeof name, "%.*s", kept, text);
    const pivot_family *family = pivot_family_find(name);
    if (!family)
        return unknown_family(name, error);

    pivot_density density = family->takes_density ? PIVOT_DENSITY_DEFAULT : 0;
    if (text[length] == ':') {
        if (!family->takes_density)
            return pivot_fail(error, "the family %s takes no density", name);
        if (!pivot_density_parse(text + length + 1, &density, error))
            return false;
    }
    *workload = (pivot_workload){.family = family, .density = density};
    return true;
}

char *pivot_workload_name(pivot_workload workload, char name[PIVOT_WORKLOAD_NAME_SIZE])
{
    if (!workload.family->takes_density) {
        snprintf(name, PIVOT_WORKLOAD_NAME_SIZE, "%s", workload.family->name);
        return name;
    }
    unsigned fraction = workload.density % PIVOT_DENSITY_ONE;
    int places = DENSITY_PLACES;
    for (; places > 2 && fraction % 10 == 0; places--)
        fraction /= 10;
    snprintf(name, PIVOT_WORKLOAD_NAME_SIZE, "%s:%u.%0*u", workload.family->name,
             workload.density / PIVOT_DENSITY_ONE, places, fraction);
    return name;
}

static const char *const standard[] = {
    "open",         "uniform:0.10", "uniform:0.20", "uniform:0.25",
    "scatter:0.30", "scatter:0.40", "maze",         "serpentine",
};

size_t pivot_standard_count(void)
{
    return sizeof standard / sizeof *standard;
}

pivot_workload pivot_standard_at(size_t index)
{
    pivot_workload workload = {0};
    if (index < pivot_standard_count())
        pivot_workload_parse(standard[index], &workload, NULL);
    return workload;
}
