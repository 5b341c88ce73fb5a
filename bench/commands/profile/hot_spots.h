/* A profile's costs by function and by source line.
 *
 * An inlined function counts by itself. Code that was inlined from a system header, such as an
 * intrinsic or std::vector's, counts for the line that used it. */
#ifndef BENCH_COMMANDS_PROFILE_HOT_SPOTS_H
#define BENCH_COMMANDS_PROFILE_HOT_SPOTS_H

#include "commands/profile/callgrind.h"

#include <pivot/error.h>

typedef struct {
    char *function;
    char *file; /* NULL if it is unknown */
    int line;   /* 0 for a whole function */
    costs cost;
} hot_spot;

typedef struct {
    hot_spot *items;
    size_t count;
} hot_spot_list;

/* Both lists must be all zero, and are to be freed even if this fails. `object` is the program or
 * library that holds the contestant. Other code, and code without line tables, is in `functions`
 * alone. */
bool hot_spots_find(const callgrind_data *d, const char *object, hot_spot_list *functions,
                    hot_spot_list *lines, pivot_error *error);

/* The largest first. */
void hot_spots_sort(hot_spot_list *list, cost_kind by);
void hot_spots_free(hot_spot_list *list);

/* The text of its line, for the caller to free. NULL if the file is gone, or has changed since the
 * object was built. */
char *hot_spot_text(const hot_spot *s, const char *object);

/* Without the parameters and template arguments of C++. For the caller to free. */
char *function_short_name(const char *function);

#endif
