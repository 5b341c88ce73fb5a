/* What `pivot profile` prints. Every figure is per board. */
#ifndef BENCH_COMMANDS_PROFILE_OUTPUT_H
#define BENCH_COMMANDS_PROFILE_OUTPUT_H

#include "commands/profile/profile.h"
#include "document/document.h"

typedef struct {
    cost_kind order;
    size_t most_rows;
} profile_view;

/* As --sort takes them, in the order of cost_kind. They end with NULL. */
extern const char *const cost_option_names[];

void profile_write(document *d, const profile *p, const profile_view *view,
                   const char *vector_path);
json_t *profile_json(const profile *p, const char *vector_path);

#endif
