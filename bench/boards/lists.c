#include "boards/lists.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DENSITIES = 1000 };

/* Returns -1 if no number is there. One too large for any board stays too large. */
static int read_number(const char **at)
{
    if (!isdigit((unsigned char)**at))
        return -1;
    int number = 0;
    for (; isdigit((unsigned char)**at); ++*at)
        number = number > PIVOT_MAX_SIDE ? number : 10 * number + (**at - '0');
    return number;
}

static bool skip(const char **at, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (strncmp(*at, prefix, length) != 0)
        return false;
    *at += length;
    return true;
}

static void add_size(size_list *list, int rows, int cols)
{
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = (board_size){rows, cols};
}

static bool parse_size(size_list *list, const char *text, pivot_error *error)
{
    const char *at = text + strspn(text, " ");
    const int first = read_number(&at);
    const bool range = skip(&at, "..");
    const bool pair = !range && (skip(&at, "x") || skip(&at, "X") || skip(&at, "×"));
    const int second = range || pair ? read_number(&at) : first;
    const int step = range && skip(&at, ":") ? read_number(&at) : 1;
    if (first < 0 || second < 0 || step < 0 || at[strspn(at, " ")])
        return pivot_fail(error, "'%s' is not a size: write N, RxC or A..B:STEP", text);
    if (first > PIVOT_MAX_SIDE || second > PIVOT_MAX_SIDE)
        return pivot_fail(error, "size %s is above the limit of %d per side", text, PIVOT_MAX_SIDE);
    if (first < PIVOT_MIN_SIDE || second < PIVOT_MIN_SIDE)
        return pivot_fail(error, "size %s is too small: a side is at least %d", text,
                          PIVOT_MIN_SIDE);
    if (range && (step == 0 || second < first))
        return pivot_fail(error, "the range %s must go up, with a step of at least 1", text);
    if (!range)
        add_size(list, first, second);
    for (int side = first; range && side <= second; side += step)
        add_size(list, side, side);
    return true;
}

bool size_list_parse(size_list *list, const char *text, pivot_error *error)
{
    AUTO(string_list) pieces = string_list_split(text, ',');
    for (size_t i = 0; i < pieces.count; i++)
        if (!parse_size(list, pieces.items[i], error))
            return false;
    return true;
}

void size_list_drop_repeats(size_list *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        size_t j = 0;
        while (j < kept && memcmp(&list->items[j], &list->items[i], sizeof(board_size)) != 0)
            j++;
        if (j == kept)
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

void workload_list_free(workload_list *list)
{
    free(list->items);
    string_list_free(&list->ranged_families);
}

void workload_list_add(workload_list *list, pivot_workload workload)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].family == workload.family && list->items[i].density == workload.density)
            return;
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = workload;
}

/* Densities are whole millionths, so adding the step does not drift. */
static bool add_densities(workload_list *list, const char *text, pivot_error *error)
{
    AUTO_FREE char *start = text_copy(text);
    char *end = strstr(start, "..");
    *end = '\0';
    end += 2;
    char *step_text = strchr(end, ':');
    if (step_text)
        *step_text++ = '\0';
    pivot_workload workload = {0};
    pivot_density last = 0, step = 0;
    pivot_error cause = {"write FAMILY:A..B:STEP, such as scatter:0.05..0.45:0.05"};
    const bool parsed = step_text && strchr(start, ':') && *end != '.' &&
                        pivot_workload_parse(start, &workload, &cause) &&
                        pivot_density_parse(end, &last, &cause) &&
                        pivot_density_parse(step_text, &step, &cause);
    if (!parsed)
        return pivot_fail(error, "'%s' is not a range of densities: %s", text, cause.message);
    if (step == 0 || last < workload.density)
        return pivot_fail(error, "the range %s must go up, with a step above 0", text);
    if ((last - workload.density) / step >= MOST_DENSITIES)
        return pivot_fail(error, "the range %s has more than %d densities: use a larger step", text,
                          MOST_DENSITIES);
    string_list_add_once(&list->ranged_families, pivot_family_name(workload.family));
    for (; workload.density <= last; workload.density += step)
        workload_list_add(list, workload);
    return true;
}

bool workload_list_parse(workload_list *list, const char *text, pivot_error *error)
{
    AUTO(string_list) pieces = string_list_split(text, ',');
    bool parsed = true;
    for (size_t i = 0; parsed && i < pieces.count; i++) {
        const char *name = pieces.items[i] + strspn(pieces.items[i], " ");
        pivot_workload workload;
        if (strcmp(name, "standard") == 0)
            for (size_t j = 0; j < pivot_standard_count(); j++)
                workload_list_add(list, pivot_standard_at(j));
        else if (strstr(name, ".."))
            parsed = add_densities(list, name, error);
        else if ((parsed = pivot_workload_parse(name, &workload, error)))
            workload_list_add(list, workload);
    }
    return parsed;
}
