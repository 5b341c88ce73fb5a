/* Faults whose effect depends on the order in which moves are tried, each in many orders. */
#include "base/rng.h"
#include "mutants/catalogue/catalogue.h"

#include <stdlib.h>
#include <string.h>

static void shuffle(unsigned char *items, int count, rng *random)
{
    for (int i = 0; i < count; i++) {
        const int j = rng_below(random, i + 1);
        const unsigned char item = items[i];
        items[i] = items[j];
        items[j] = item;
    }
}

/* Three orders in four come from nested loops, as in most programs: over a table of directions,
 * over the two pivots, and with the slides before, after or among the turns. The rest are random.
 */
void mutant_set_order(mutant *fault, int number)
{
    enum { SLIDES_FIRST, TURNS_FIRST, BY_DIRECTION, RANDOM };
    rng random = rng_new(1, (uint64_t)number);
    unsigned char directions[] = {0, 1, 2, 3}; /* right, left, down, up */
    shuffle(directions, 4, &random);
    const int layout = number % 4, by_pivot = rng_below(&random, 2);
    const int first_pivot = rng_below(&random, 2), own_sides = rng_below(&random, 2);
    fault->reordered = true;
    for (int vertical = 0; vertical < 2; vertical++) {
        unsigned char slides[4], turns[4], *order = fault->move_order[vertical];
        int first_side = -1;
        for (int i = 0; i < 4; i++) {
            slides[i] = (unsigned char)(directions[i] ^ 2 * vertical);
            if (first_side < 0 && slides[i] >= SIDE_PLUS)
                first_side = own_sides ? rng_below(&random, 2) : slides[i] - SIDE_PLUS;
        }
        for (int i = 0; i < 4; i++)
            turns[i] = (unsigned char)(FIRST_PLUS + 2 * (first_side ^ (by_pivot ? i % 2 : i / 2)) +
                                       (first_pivot ^ (by_pivot ? i / 2 : i % 2)));
        memcpy(order, layout == TURNS_FIRST ? turns : slides, 4);
        memcpy(order + 4, layout == TURNS_FIRST ? slides : turns, 4);
        if (layout == RANDOM)
            shuffle(order, MOVES_A_POSE, &random);
        for (int i = 0; layout == BY_DIRECTION && i < 4; i++) {
            *order++ = slides[i];
            for (int pivot = 0; slides[i] >= SIDE_PLUS && pivot < 2; pivot++)
                *order++ = (unsigned char)(FIRST_PLUS + 2 * (slides[i] - SIDE_PLUS) +
                                           (first_pivot ^ pivot));
        }
    }
}

static const char *const tests[] = {"", "both", "either", "entered", "first", "second"};
static const char *const tables[] = {"per orientation", "shared", "per direction"};
static const char *const only[] = {"", ", upright only", ", flat only"};

static void add_marks(mutant_list *list, const char *kind, mutant fault, const char *detail)
{
    static const char *const times[] = {"on push", "on pop", "on pop, tested on push"};
    for (int time = 0; time < (fault.marks.visits || fault.marks.age ? 1 : 3); time++) {
        fault.marks_on_pop = time > 0;
        fault.tests_on_push_only = time == 2;
        mutants_add(list, kind, fault, "%s cell, %s, %s%s", tests[fault.marks.test],
                    tables[fault.marks.table], times[time], detail);
    }
}

static void marks(mutant_list *list)
{
    FOR_EACH (table, TABLE_PER_ORIENTATION, TABLE_SHARED, TABLE_PER_DIRECTION) {
        for (int test = TEST_BOTH; test <= TEST_SECOND; test++)
            add_marks(list, "cell marks", FAULT(.marks = {.test = test, .table = table}), "");
        add_marks(list, "cell marks",
                  FAULT(.marks = {.test = TEST_ENTERED, .table = table, .entered_only = true}),
                  ", marks entered");
    }
    FOR_EACH (right, 1, 2)
        FOR_EACH (test, TEST_BOTH, TEST_ENTERED)
            add_marks(list, "cell marks",
                      FAULT(.marks = {.test = test}, .right_orientations = right), only[right]);
    FOR_EACH (table, TABLE_PER_ORIENTATION, TABLE_SHARED)
        FOR_EACH (test, TEST_BOTH, TEST_EITHER, TEST_ENTERED)
            FOR_EACH (limit, 1, 2, 3) {
                char detail[32];
                snprintf(detail, sizeof detail, ", %d visits", limit + 1);
                if (table == TABLE_SHARED) /* only two poses of one orientation cover a cell */
                    add_marks(list, "cell counts",
                              FAULT(.marks = {.test = test, .table = table, .visits = limit}),
                              detail);
                snprintf(detail, sizeof detail, ", %d moves late", limit);
                add_marks(list, "cell distances",
                          FAULT(.marks = {.test = test, .table = table, .age = limit}), detail);
            }
}

static void skips(mutant_list *list)
{
    static const struct {
        const char *name;
        move_skips rule;
    } groups[] = {
        {"turns to one side", {.groups = {0x30, 0xc0}}},
        {"turns about one cell", {.groups = {0x50, 0xa0}}},
        {"turns in one sense", {.groups = {0x90, 0x60}}},
        {"turns", {.groups = {0xf0}}},
        {"moves to one side", {.groups = {0x34, 0xc8}}},
        {"opposite slides", {.groups = {0x03, 0x0c}}},
        {"sideways slides", {.groups = {0x0c}}},
        {"slides", {.groups = {0x0f}}},
        {"moves", {.groups = {0xff}}},
    };
    static const char *const outcomes[] = {"", "seen", "pushed", "blocked", "allowed"};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        for (int after = AFTER_SEEN; after <= AFTER_ALLOWED; after++)
            FOR_EACH (right, 0, 1, 2)
                for (int late = 0; late <= (after == AFTER_SEEN); late++) {
                    mutant fault = {.skips = groups[i].rule, .marks_on_pop = late};
                    fault.skips.after = after;
                    fault.right_orientations = right;
                    if (after != AFTER_BLOCKED || (i != 0 && i != 4)) /* blocked all together */
                        mutants_add(list, after == AFTER_SEEN ? "skip if seen" : "other skip",
                                    fault, "%s end at one %s%s%s", groups[i].name, outcomes[after],
                                    late ? " on pop" : "", only[right]);
                }
}

static void keys(mutant_list *list)
{
    FOR_EACH (origin, 0, 1) {
        FOR_EACH (fields, 125, 512, 1234, 2143, 1324)
            for (int unsorted = 0; unsorted <= (fields == 1234); unsorted++)
                mutants_add(list, "joined key",
                            OF_SCALE(.key = KEY_DIGITS, .a = fields, .unsorted = unsorted,
                                     .key_origin = origin),
                            "digits of %sfields %d, from %d", unsorted ? "unsorted " : "", fields,
                            origin);
    }
    FOR_EACH (fields, 12, 34, 125, 345)
        mutants_add(list, "one-cell key", FAULT(.key = KEY_FIELDS, .a = fields, .unsorted = true),
                    "only unsorted fields %d", fields);
}

/* No board is chosen for these, so they show what a fault that nobody listed can expect. */
static void held_out(mutant_list *list)
{
    const char *kind = "held-out fault";
    FOR_EACH (table, TABLE_PER_ORIENTATION, TABLE_SHARED, TABLE_PER_DIRECTION)
        FOR_EACH (test, TEST_BOTH, TEST_FIRST, TEST_SECOND)
            add_marks(list, kind,
                      FAULT(.marks = {.test = test, .table = table, .entered_only = true}),
                      ", marks entered");
    FOR_EACH (test, TEST_BOTH, TEST_EITHER, TEST_ENTERED)
        add_marks(list, kind,
                  FAULT(.marks = {.test = test, .table = TABLE_PER_DIRECTION, .age = 1}), ", late");
    FOR_EACH (pair, 0x11, 0x22, 0x41, 0x82, 0x14, 0x88, 0x05, 0x0a, 0x30, 0xc0, 0x50, 0x60)
        FOR_EACH (after, AFTER_SEEN, AFTER_PUSHED)
            FOR_EACH (right, 1, 2)
                mutants_add(list, kind,
                            FAULT(.skips = {.after = after, .groups = {(unsigned char)pair}},
                                  .right_orientations = right),
                            "moves %02x end at one %s%s", pair,
                            after == AFTER_SEEN ? "seen" : "pushed", only[right]);
    FOR_EACH (fields, 251, 3412, 1243, 345)
        mutants_add(list, kind, OF_SCALE(.key = KEY_DIGITS, .a = fields, .key_origin = 1),
                    "digits of fields %d, from 1", fields);
}

void mutants_of_order(mutant_list *list, bool with_held_out)
{
    marks(list);
    skips(list);
    keys(list);
    if (with_held_out)
        held_out(list);
}

void mutants_in_orders(mutant_list *list, int first, int count)
{
    mutant_list faults = {0};
    mutants_of_order(&faults, first >= CHOSEN_ORDERS);
    for (size_t i = 0; i < faults.count; i++)
        for (int number = first; number < first + count; number++) {
            mutant fault = faults.items[i];
            fault.unproven = true;
            mutant_set_order(&fault, number);
            mutants_add(list, fault.kind, fault, "%s; order %d", faults.items[i].name, number);
        }
    free(faults.items);
}
