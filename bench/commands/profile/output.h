/* What `pivot profile` prints. Every figure is per board. */
#ifndef BENCH_COMMANDS_PROFILE_OUTPUT_H
#define BENCH_COMMANDS_PROFILE_OUTPUT_H

#include "commands/profile/difference.h"
#include "document/document.h"

typedef struct {
    cost_kind order;
    size_t most_rows;
    bool only_gains; /* of a difference: what costs less on the new side is left out */
} profile_view;

/* As --sort takes them, in the order of cost_kind. They end with NULL. */
extern const char *const cost_option_names[];

void profile_write(document *d, const profile *p, const profile_view *view,
                   const char *vector_path);
json_t *profile_json(const profile *p, const char *vector_path);

/* The difference must be sorted by the view's order. The tables of its functions and lines come
 * after its totals. `where` completes their captions, and may be empty. */
void difference_write_totals(document *d, const profile_difference *diff, const char *vector_path);
void difference_write_spots(document *d, const profile_difference *diff, const profile_view *view,
                            const char *where);
json_t *difference_json(const profile_difference *diff, const char *vector_path);

/* The functions, or the lines, that the view shows. */
json_t *difference_spots_json(const spot_pair_list *spots, const profile_view *view);

#endif
