/* Functions are paired by their names. Lines are paired by their text, since an edit moves the
 * lines below it. */
#include "commands/profile/difference.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* gcc names a part or a copy of a function NAME.SUFFIX, and in C++ adds " [clone .SUFFIX]". */
static char *function_of(const hot_spot *s)
{
    char *name = function_short_name(s->function);
    char *clone = strstr(name, " [clone ");
    name[clone ? (size_t)(clone - name) : strcspn(name, ".")] = '\0';
    return name;
}

/* Takes the texts over. Of the spots that become one, the first stands for them all. */
static void add_spot(spot_pair_list *list, json_t *places, const char *key, spot_pair added,
                     int side)
{
    if (!json_object_get(places, key)) {
        json_object_set_new_nocheck(places, key, json_integer((json_int_t)list->count));
        list->items = grow(list->items, list->count, sizeof *list->items);
        list->items[list->count++] = (spot_pair){0};
    }
    spot_pair *pair = &list->items[json_integer_value(json_object_get(places, key))];
    if (!pair->at[side])
        pair->at[side] = added.at[side];
    for (int kind = 0; kind < COST_COUNT; kind++)
        pair->cost[side].of[kind] += added.cost[side].of[kind];
    free(pair->function);
    free(pair->text);
    pair->function = added.function;
    pair->text = added.text;
}

static costs per_board(const profile *p, costs sum)
{
    for (int kind = 0; kind < COST_COUNT; kind++)
        sum.of[kind] /= (double)p->total.boards;
    return sum;
}

static spot_pair one_sided(const profile *p, const hot_spot *s, int side)
{
    spot_pair pair = {.function = function_of(s),
                      .text = s->line ? hot_spot_text(s, p->who->code_file) : NULL};
    pair.at[side] = s;
    pair.cost[side] = per_board(p, s->cost);
    return pair;
}

/* The lines of a function that is on one side only may be in another, under a new name. */
static char *line_key(const profile_difference *d, const json_t *functions, const spot_pair *line,
                      int side)
{
    const spot_pair *function =
        &d->functions.items[json_integer_value(json_object_get(functions, line->function))];
    const char *scope = function->at[OLD] && function->at[NEW] ? line->function : "";
    return line->text ? text_format("%s\n%s", scope, line->text)
                      : text_format("%s:%d", path_name(line->at[side]->file), line->at[side]->line);
}

static void pair_spots(profile_difference *d)
{
    json_auto_t *functions = needed(json_object());
    json_auto_t *lines = needed(json_object());
    for (int side = 0; side < SIDES; side++) {
        profile *p = &d->sides[side];
        hot_spots_sort(&p->functions, COST_INSTRUCTIONS);
        hot_spots_sort(&p->lines, COST_INSTRUCTIONS);
        d->total[side] = per_board(p, p->total.cost);
        for (size_t i = 0; i < p->functions.count; i++) {
            const spot_pair added = one_sided(p, &p->functions.items[i], side);
            add_spot(&d->functions, functions, added.function, added, side);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        const profile *p = &d->sides[side];
        for (size_t i = 0; i < p->lines.count; i++) {
            const spot_pair added = one_sided(p, &p->lines.items[i], side);
            AUTO_FREE char *key = line_key(d, functions, &added, side);
            add_spot(&d->lines, lines, key, added, side);
        }
    }
}

typedef struct {
    profile_difference *d;
    const contestant *const *who;
    const progress *to;
    bool fine[SIDES];
    pivot_error errors[SIDES];
} profiling;

static bool profile_side(void *context, uint64_t side, int worker)
{
    (void)worker;
    profiling *both = context;
    profile *p = &both->d->sides[side];
    profile_free(p);
    both->fine[side] =
        profile_run(p, &both->d->request, both->who[side], both->to, &both->errors[side]);
    return true;
}

static bool profile_both(profiling *both, pivot_error *error)
{
    parallel_run(&(parallel_job){.work = profile_side, .context = both}, SIDES, parallel_cores());
    for (int side = 0; side < SIDES; side++)
        if (!both->fine[side])
            return pivot_fail(error, "%s", both->errors[side].message);
    return true;
}

static bool has_finding(const profile_difference *d)
{
    return d->sides[OLD].finding || d->sides[NEW].finding;
}

bool difference_run(profile_difference *d, const profile_request *request,
                    const contestant *const who[SIDES], const progress *to, pivot_error *error)
{
    *d = (profile_difference){.request = *request};
    profiling both = {.d = d, .who = who, .to = to};
    if (!profile_both(&both, error))
        return false;
    if (!has_finding(d) && d->sides[OLD].method.mode != d->sides[NEW].method.mode) {
        d->request.method.mode_asked = true; /* a first call costs more, so both must make it */
        d->request.method.mode = MODE_COLD;
        if (!profile_both(&both, error))
            return false;
    }
    if (!has_finding(d))
        pair_spots(d);
    return true;
}

static void free_pairs(spot_pair_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].function);
        free(list->items[i].text);
    }
    free(list->items);
}

void difference_free(profile_difference *d)
{
    free_pairs(&d->functions);
    free_pairs(&d->lines);
    for (int side = 0; side < SIDES; side++)
        profile_free(&d->sides[side]);
}

static int by_difference(const void *a, const void *b, void *context)
{
    const spot_pair *x = a, *y = b;
    const cost_kind kind = *(cost_kind *)context;
    double more = fabs(cost_gain(y->cost, kind)) - fabs(cost_gain(x->cost, kind));
    more = more != 0 ? more : y->cost[NEW].of[kind] - x->cost[NEW].of[kind];
    return more != 0 ? (more > 0) - (more < 0) : strcmp(x->function, y->function);
}

void difference_sort(profile_difference *d, cost_kind by)
{
    spot_pair_list *const lists[] = {&d->functions, &d->lines};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (lists[i]->count)
            qsort_r(lists[i]->items, lists[i]->count, sizeof(spot_pair), by_difference, &by);
}
