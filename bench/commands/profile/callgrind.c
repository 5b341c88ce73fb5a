/* The format is in the chapter "Callgrind Format Specification" of valgrind's manual. */
#include "commands/profile/callgrind.h"

#include "base/memory.h"
#include "base/quote.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *const callgrind_options[] = {"--branch-sim=yes",  "--dump-instr=yes",
                                         "--separate-recs=1", "--compress-strings=no",
                                         "--compress-pos=no", NULL};

const double cost_weights[COST_COUNT] = {[COST_INSTRUCTIONS] = 1,
                                         [COST_L1_MISSES] = 10,
                                         [COST_LAST_LEVEL_MISSES] = 100,
                                         [COST_MISPREDICTIONS] = 10};

#define EVENTS_LINE "events: Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw Bc Bcm Bi Bim"
enum { IR, DR, DW, I1MR, D1MR, D1MW, ILMR, DLMR, DLMW, BC, BCM, BI, BIM };

static const char *const keys[NAME_COUNT] = {"ob=", "fl=", "fn=", "fi=", "cob=", "cfi=", "cfn="};

void callgrind_add_costs(const callgrind_entry *entry, costs *sum)
{
    const uint64_t *e = entry->events;
    if (entry->names[NAME_CALLED_FUNCTION])
        return; /* the called function has them too */
    sum->of[COST_INSTRUCTIONS] += (double)e[IR];
    sum->of[COST_L1_MISSES] += (double)(e[I1MR] + e[D1MR] + e[D1MW]);
    sum->of[COST_LAST_LEVEL_MISSES] += (double)(e[ILMR] + e[DLMR] + e[DLMW]);
    sum->of[COST_MISPREDICTIONS] += (double)(e[BCM] + e[BIM]);
}

/* What follows the prefix, or NULL. */
static char *after(char *line, const char *prefix)
{
    return strncmp(line, prefix, strlen(prefix)) == 0 ? line + strlen(prefix) : NULL;
}

static size_t place_of(callgrind_data *d, const char *name)
{
    const json_t *known = json_object_get(d->places, name);
    if (known)
        return (size_t)json_integer_value(known);
    json_object_set_new_nocheck(d->places, name, json_integer((json_int_t)d->names.count));
    string_list_add(&d->names, name);
    return d->names.count - 1;
}

/* `next` holds what the lines so far have said about the entries to come. */
static void read_name(callgrind_data *d, char *line, callgrind_entry *next)
{
    const char *name = after(line, "fe=");
    if (name)
        next->names[NAME_FILE] = place_of(d, name);
    for (int key = 0; key < NAME_COUNT; key++) {
        if (!(name = after(line, keys[key])))
            continue;
        next->names[key] = place_of(d, name);
        if (key == NAME_FUNCTION_FILE || key == NAME_FUNCTION)
            next->names[NAME_FILE] = next->names[NAME_FUNCTION_FILE];
    }
}

static void read_entry(callgrind_data *d, char *line, callgrind_entry *next, costs *sum)
{
    next->address = strtoull(line, &line, 16);
    next->line = strtoull(line, &line, 10);
    for (int e = 0; e < CALLGRIND_EVENTS; e++)
        next->events[e] = strtoull(line, &line, 10); /* zeros at the end are left out */
    /* A call that was made before the counting began is only the runner's way to the solver. */
    if (!next->names[NAME_CALLED_FUNCTION] || next->calls > 0) {
        d->entries = grow(d->entries, d->count, sizeof *d->entries);
        d->entries[d->count++] = *next;
    }
    callgrind_add_costs(next, sum);
    next->calls = next->called_line = 0;
    for (int key = NAME_CALLED_OBJECT; key < NAME_COUNT; key++)
        next->names[key] = 0;
}

static int by_place(const void *a, const void *b)
{
    const callgrind_entry *x = a, *y = b;
    for (int key = 0; key < NAME_COUNT; key++)
        if (x->names[key] != y->names[key])
            return x->names[key] < y->names[key] ? -1 : 1;
    return (x->address > y->address) - (x->address < y->address);
}

static void merge_equal_places(callgrind_data *d)
{
    if (d->count == 0)
        return;
    qsort(d->entries, d->count, sizeof *d->entries, by_place);
    callgrind_entry *last = d->entries;
    for (const callgrind_entry *entry = last + 1; entry < d->entries + d->count; entry++) {
        if (by_place(last, entry) != 0) {
            *++last = *entry;
            continue;
        }
        last->calls += entry->calls;
        for (int e = 0; e < CALLGRIND_EVENTS; e++)
            last->events[e] += entry->events[e];
    }
    d->count = (size_t)(last - d->entries) + 1;
}

bool callgrind_add(callgrind_data *d, const char *text, costs *sum)
{
    if (!strstr(text, "\npositions: instr line\n") || !strstr(text, "\n" EVENTS_LINE))
        return false;
    if (!d->places) {
        d->places = needed(json_object());
        string_list_add(&d->names, "");
    }
    callgrind_entry next = {0};
    AUTO(string_list) lines = string_list_split(text, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        char *line = lines.items[i], *call = after(line, "calls=");
        if (*line == '0') {
            read_entry(d, line, &next, sum);
        } else if (call) {
            next.calls = strtoull(call, &call, 10);
            next.called_line = strtoull(strrchr(call, ' '), NULL, 10);
        } else {
            read_name(d, line, &next);
        }
    }
    merge_equal_places(d);
    return true;
}

static void write_events(const uint64_t *events, FILE *out)
{
    for (int e = 0; e < CALLGRIND_EVENTS; e++)
        fprintf(out, " %" PRIu64, events[e]);
    fputc('\n', out);
}

/* The names from the first that differs from the last entry's, and those of a called function. */
static void write_entry(const callgrind_data *d, const callgrind_entry *entry, FILE *out)
{
    bool changed = entry == d->entries;
    for (int key = 0; key < NAME_COUNT; key++) {
        const size_t name = entry->names[key];
        changed = changed || name != entry[-1].names[key];
        if (name && (changed || key >= NAME_CALLED_OBJECT))
            fprintf(out, "%s%s\n", keys[key], d->names.items[name]);
    }
    if (entry->names[NAME_CALLED_FUNCTION])
        fprintf(out, "calls=%" PRIu64 " %" PRIu64 "\n", entry->calls, entry->called_line);
    fprintf(out, "%" PRIu64, entry->line);
    write_events(entry->events, out);
}

void callgrind_write(const callgrind_data *d, const char *title, FILE *out)
{
    fputs(CALLGRIND_FIRST_LINE "version: 1\ncreator: pivot profile\ncmd: ", out);
    quote_line(out, title);
    fputs("\npositions: line\n" EVENTS_LINE "\nsummary:", out);
    uint64_t totals[CALLGRIND_EVENTS] = {0};
    for (size_t i = 0; i < d->count; i++)
        for (int e = 0; e < CALLGRIND_EVENTS && !d->entries[i].names[NAME_CALLED_FUNCTION]; e++)
            totals[e] += d->entries[i].events[e];
    write_events(totals, out);
    fputc('\n', out);
    for (size_t i = 0; i < d->count; i++)
        write_entry(d, &d->entries[i], out);
    fputs("\ntotals:", out);
    write_events(totals, out);
}

void callgrind_free(callgrind_data *d)
{
    free(d->entries);
    string_list_free(&d->names);
    json_decref(d->places);
}
