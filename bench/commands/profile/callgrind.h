/* Callgrind's files, added up in memory and written as one. */
#ifndef BENCH_COMMANDS_PROFILE_CALLGRIND_H
#define BENCH_COMMANDS_PROFILE_CALLGRIND_H

#include "base/text.h"

#include <jansson.h>
#include <stdint.h>

/* With simulated caches, these make callgrind write what callgrind_add reads. They end with NULL.
 */
extern const char *const callgrind_options[];

#define CALLGRIND_FIRST_LINE "# callgrind format\n"

enum { CALLGRIND_EVENTS = 13 };

/* What a profile shows. Each is a sum of callgrind's events. */
typedef enum {
    COST_INSTRUCTIONS,
    COST_L1_MISSES, /* of code and of data */
    COST_LAST_LEVEL_MISSES,
    COST_MISPREDICTIONS,
    COST_COUNT
} cost_kind;

typedef struct {
    double of[COST_COUNT];
} costs;

/* Roughly what each costs, in instructions. */
extern const double cost_weights[COST_COUNT];

/* The names that locate an instruction, and the function that it calls. */
enum {
    NAME_OBJECT,
    NAME_FUNCTION_FILE,
    NAME_FUNCTION,
    NAME_FILE, /* differs from the function's file in inlined code */
    NAME_CALLED_OBJECT,
    NAME_CALLED_FILE,
    NAME_CALLED_FUNCTION,
    NAME_COUNT
};

/* The events of one instruction; or, if it names a called function, all those inside the call. */
typedef struct {
    size_t names[NAME_COUNT]; /* places in the list of names, where 0 is none */
    uint64_t address, line, called_line, calls;
    uint64_t events[CALLGRIND_EVENTS];
} callgrind_entry;

/* All zero is empty. The entries of an object lie together. */
typedef struct {
    callgrind_entry *entries;
    size_t count;
    string_list names;
    json_t *places; /* of the names */
} callgrind_data;

/* Adds a file's entries, and its costs to *sum. False if it is not as callgrind_options ask. */
bool callgrind_add(callgrind_data *d, const char *text, costs *sum);

void callgrind_add_costs(const callgrind_entry *entry, costs *sum);

/* For KCachegrind and callgrind_annotate. `title` takes the place of the command. */
void callgrind_write(const callgrind_data *d, const char *title, FILE *out);

void callgrind_free(callgrind_data *d);

#endif
