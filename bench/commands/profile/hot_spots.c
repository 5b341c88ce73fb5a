#include "commands/profile/hot_spots.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "process/symbols.h"
#include "session/contestant.h"
#include "toolchains/tool.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Where the line tables of Rust's standard library say that it is. */
#define RUST_LIBRARY "/rustc"

typedef struct {
    hot_spot_list *list;
    json_t *places; /* in the list, by file, line and function */
} spot_index;

static void add_cost(spot_index *index, source_frame at, const callgrind_entry *entry)
{
    AUTO_FREE char *key = text_format("%s\n%d\n%s", at.file ? at.file : "", at.line, at.function);
    hot_spot_list *list = index->list;
    if (!json_object_get(index->places, key)) {
        json_object_set_new_nocheck(index->places, key, json_integer((json_int_t)list->count));
        list->items = grow(list->items, list->count, sizeof *list->items);
        list->items[list->count++] = (hot_spot){.function = text_copy(at.function),
                                                .file = at.file ? text_copy(at.file) : NULL,
                                                .line = at.line};
    }
    const json_int_t place = json_integer_value(json_object_get(index->places, key));
    callgrind_add_costs(entry, &list->items[place].cost);
}

static const source_frame *innermost_own_frame(const source_stack *stack)
{
    for (size_t i = 0; stack && i < stack->count; i++)
        if (!is_system_file(stack->frames[i].file) &&
            !path_inside(stack->frames[i].file, RUST_LIBRARY))
            return &stack->frames[i];
    return NULL;
}

typedef struct {
    const callgrind_data *data;
    spot_index functions, lines;
} spot_search;

static void add_entry(spot_search *s, const callgrind_entry *entry, const source_stack *stack)
{
    const source_frame *own = innermost_own_frame(stack);
    if (own) {
        add_cost(&s->lines, *own, entry);
        add_cost(&s->functions, (source_frame){own->function, own->file, 0}, entry);
    } else {
        char *name = s->data->names.items[entry->names[NAME_FUNCTION]];
        add_cost(&s->functions, (source_frame){.function = name}, entry);
    }
}

/* These entries are all of one object. */
static bool add_object(spot_search *s, const callgrind_entry *entries, size_t count,
                       const char *own, pivot_error *error)
{
    const char *object = s->data->names.items[entries->names[NAME_OBJECT]];
    source_stack *stacks = NULL;
    if (file_stamp(object) && file_stamp(object) == file_stamp(own)) {
        AUTO_FREE uint64_t *addresses = allocate(count, sizeof *addresses);
        for (size_t i = 0; i < count; i++)
            addresses[i] = entries[i].address;
        stacks = symbols_find(object, addresses, count, error);
        if (!stacks)
            return false;
    }
    for (size_t i = 0; i < count; i++)
        if (!entries[i].names[NAME_CALLED_FUNCTION])
            add_entry(s, &entries[i], stacks ? &stacks[i] : NULL);
    symbols_free(stacks, count);
    return true;
}

bool hot_spots_find(const callgrind_data *d, const char *object, hot_spot_list *functions,
                    hot_spot_list *lines, pivot_error *error)
{
    spot_search s = {d, {functions, needed(json_object())}, {lines, needed(json_object())}};
    bool fine = true;
    for (size_t first = 0, end = 0; fine && first < d->count; first = end) {
        while (end < d->count &&
               d->entries[end].names[NAME_OBJECT] == d->entries[first].names[NAME_OBJECT])
            end++;
        fine = add_object(&s, &d->entries[first], end - first, object, error);
    }
    json_decref(s.functions.places);
    json_decref(s.lines.places);
    return fine;
}

static int by_cost(const void *a, const void *b, void *kind)
{
    const hot_spot *x = a, *y = b;
    const double more = y->cost.of[*(cost_kind *)kind] - x->cost.of[*(cost_kind *)kind];
    if (more != 0)
        return more > 0 ? 1 : -1;
    return x->line != y->line ? x->line - y->line : strcmp(x->function, y->function);
}

void hot_spots_sort(hot_spot_list *list, cost_kind by)
{
    if (list->count)
        qsort_r(list->items, list->count, sizeof *list->items, by_cost, &by);
}

void hot_spots_free(hot_spot_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].function);
        free(list->items[i].file);
    }
    free(list->items);
}

char *hot_spot_text(const hot_spot *s, const char *object)
{
    struct stat source, built;
    if (stat(s->file, &source) != 0 || stat(object, &built) != 0 ||
        source.st_mtime > built.st_mtime)
        return NULL;
    AUTO_FREE char *text = file_read_limited(s->file, SOURCE_LIMIT_MIB, NULL, NULL);
    return text_line(text, s->line);
}

char *function_short_name(const char *function)
{
    char *name = text_copy(function);
    text_replace(&name, "(anonymous namespace)::", "");
    char *to = name;
    int depth = 0;
    for (const char *from = name; *from;) {
        if (strncmp(from, "operator", 8) == 0) { /* its brackets are part of its name */
            const size_t length = 8 + (from[8] == '(' ? 2 : strspn(from + 8, "<=>-"));
            if (depth == 0)
                to = (char *)memmove(to, from, length) + length;
            from += length;
            continue;
        }
        const char c = *from++;
        depth += c == '<' || c == '(';
        if (depth == 0)
            *to++ = c;
        depth -= depth > 0 && (c == '>' || c == ')');
    }
    *to = '\0';
    return name;
}
