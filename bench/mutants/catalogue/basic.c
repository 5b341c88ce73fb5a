/* The plain faults: one move, border, end, key, limit or order of search is wrong everywhere. */
#include "mutants/catalogue/catalogue.h"

static void moves(mutant_list *list)
{
    for (int move = 0; move < MOVES; move++) {
        const unsigned bit = 1u << move;
        const char *name = move_name(move);
        mutants_add(list, "missing move", FAULT(.dropped = bit), "no %s", name);
        mutants_add(list, "cost", FAULT(.costly = bit), "%s costs 2", name);
        mutants_add(list, "cost", FAULT(.gratis = bit), "%s costs 0", name);
        mutants_add(list, "cell test", FAULT(.untested = {bit}), "%s skips one cell", name);
        if (move % MOVES_A_POSE <= BACKWARD)
            continue;
        mutants_add(list, "cell test", FAULT(.untested = {0, bit}), "%s skips the other", name);
        mutants_add(list, "cell test", FAULT(.either = bit), "%s takes either cell", name);
    }
    for (int move = 0; move < MOVES_A_POSE; move++)
        mutants_add(list, "missing move", FAULT(.dropped = IN_BOTH(move)), "no %s, nor %s",
                    move_name(move), move_name(move + MOVES_A_POSE));
    FOR_EACH (set, SIDEWAYS, TURNS, TURNS & FLAT, TURNS & UPRIGHT, 0x5050, 0xa0a0, 0xc0c0, 0x0a0a)
        mutants_add(list, "missing move", FAULT(.dropped = set), "no moves %04x", set);
    FOR_EACH (set, TURNS, TURNS & FLAT, TURNS & UPRIGHT, SIDEWAYS)
        mutants_add(list, "cell test", FAULT(.untested = {0, set}), "%04x skip the other", set);
}

static void borders(mutant_list *list)
{
    static const char *const sides[] = {"top", "left", "bottom", "right"};
    static const char *const faults[] = {"",         "tight", "open",      "clamped",
                                         "negative", "torus", "row-major", "100 wide"};
    for (int side = 0; side < BORDERS; side++)
        for (border_fault border = BORDER_TIGHT; border <= BORDER_FIXED_ROW; border++) {
            mutant fault = {.of_scale = border == BORDER_FIXED_ROW};
            fault.borders[side] = border;
            if (border < BORDER_ROW_MAJOR || side == LEFT || side == RIGHT)
                mutants_add(list, "border", fault, "%s border %s", sides[side], faults[border]);
        }
    FOR_EACH (side, 10, 16, 20, 32, 50, 64, 90, 98, 99)
        mutants_add(list, "array size", OF_SCALE(.max_side = side), "arrays of %d", side);
    FOR_EACH (side, 5, 6, 8, 16, 31, 32, 33, 63, 64, 65, 99, 100)
        mutants_add(list, "array size", OF_SCALE(.bad_side = side), "fails at size %d", side);
}

static void ends(mutant_list *list)
{
    static const char *const goals[] = {"",           "flat only",     "upright only",
                                        "flat first", "upright first", "the later",
                                        "head only",  "tail only",     "",
                                        "last row",   "last column",   "from beside"};
    for (goal_fault goal = GOAL_FLAT_ONLY; goal <= GOAL_BESIDE; goal++)
        if (goal != GOAL_EITHER_ANCHOR)
            mutants_add(list, "start or goal", FAULT(.goal = goal), "goal: %s", goals[goal]);
    mutants_add(list, "start or goal", FAULT(.starts_upright = true), "starts upright");
    mutants_add(list, "start or goal", FAULT(.starts_both = true), "starts both ways");
    mutants_add(list, "start or goal", FAULT(.transposed = true), "board transposed");
}

static void add_key(mutant_list *list, key_fault key, const char *name, int a, int b)
{
    mutants_add(list, "visited key", OF_SCALE(.key = key, .a = a, .b = b), "%s %d %d", name, a, b);
}

static void keys(mutant_list *list)
{
    FOR_EACH (a, 1, 2, 10, 16, 31, 32, 50, 64, 97, 98, 99) {
        add_key(list, KEY_STRIDE, "row stride", a, 0);
        add_key(list, KEY_STRIDE_COLS, "column stride", a, 0);
    }
    FOR_EACH (a, 1, 2)
        add_key(list, KEY_STRIDE_SIDE, "stride short by", a, 0);
    FOR_EACH (a, 1, 100, 1000, 4096, 5000, 8192)
        add_key(list, KEY_PLANES, "planes apart by", a, 0);
    FOR_EACH (a, 0, 3, 4, 5, 6) {
        add_key(list, KEY_SHIFT_OR, "shift and or", a, 0);
        add_key(list, KEY_SHIFT_XOR, "shift and xor", a, 0);
    }
    FOR_EACH (a, 256, 1024, 4096, 8192, 10000, 10007, 16384)
        add_key(list, KEY_WRAPPED, "index modulo", a, 0);
    FOR_EACH (a, 16, 32, 64) {
        add_key(list, KEY_COORDINATES, "coordinates modulo", a, 128);
        add_key(list, KEY_COORDINATES, "coordinates modulo", 128, a);
    }
    FOR_EACH (a, 125, 215, 512, 152, 1234, 2143, 1324)
        add_key(list, KEY_DIGITS, "digits of fields", a, 0);
    FOR_EACH (a, 12, 34, 14, 23, 135, 245)
        add_key(list, KEY_FIELDS, "only fields", a, 0);
    FOR_EACH (a, 1, 10, 31, 64)
        add_key(list, KEY_RADIX, "base", a, 0);
    FOR_EACH (a, 10, 64)
        add_key(list, KEY_CELL_SUM, "sum of cells", a, 0);
    add_key(list, KEY_CELL_XOR, "xor of cells", 0, 0);
    add_key(list, KEY_CELL_PRODUCT, "product of cells", 0, 0);
    add_key(list, KEY_UNORDERED, "coordinates as a set", 0, 0);
    FOR_EACH (a, 1234, 2143)
        mutants_add(list, "visited key", OF_SCALE(.key = KEY_DIGITS, .a = a, .unsorted = true),
                    "digits of unsorted fields %d", a);
    FOR_EACH (a, 12, 34, 125, 345)
        mutants_add(list, "visited key", FAULT(.key = KEY_FIELDS, .a = a, .unsorted = true),
                    "only unsorted fields %d", a);
}

static void run_limits(mutant_list *list)
{
    FOR_EACH (n, 100, 127, 200, 255, 999, 2500, 4095, 5000, 8191)
        mutants_add(list, "answer limit", OF_SCALE(.max_moves = n), "at most %d moves", n);
    FOR_EACH (n, 128, 256, 1024, 4096, 8192)
        mutants_add(list, "answer limit", OF_SCALE(.moves_modulus = n), "moves modulo %d", n);
    FOR_EACH (n, 100, 1000, 4096, 10000, 10201, 16384, 19000, 19700)
        mutants_add(list, "queue size", OF_SCALE(.max_pushes = n), "queue of %d", n);
    FOR_EACH (n, 10000, 20000, 40000, 65536)
        mutants_add(list, "queue size", OF_SCALE(.max_pushes = n, .marks_on_pop = true),
                    "queue of %d, marking on pop", n);
    FOR_EACH (n, 2048, 4096, 5000, 8192)
        mutants_add(list, "queue size", OF_SCALE(.ring = n, .marks_on_pop = true),
                    "ring of %d, marking on pop", n);
    FOR_EACH (n, 1000, 1024, 2048, 4096, 5000)
        mutants_add(list, "queue size",
                    OF_SCALE(.max_waiting = n, .order = ORDER_BEST_FIRST, .weight = 100,
                             .marks_on_pop = true),
                    "heap of %d", n);
    FOR_EACH (n, 16, 64, 100, 128, 200, 256, 400, 512, 1000, 1024, 2000, 2048, 2500) {
        mutants_add(list, "queue size", OF_SCALE(.ring = n), "ring of %d, overwritten", n);
        mutants_add(list, "queue size", OF_SCALE(.max_waiting = n), "ring of %d, refusing", n);
    }
}

static void searches(mutant_list *list)
{
    static const char *const trails[] = {"", "own trail", "two cells of own trail", "any trail",
                                         "two cells of any trail"};
    for (trail_fault trail = TRAIL_OWN; trail <= TRAIL_ANY_BOTH; trail++)
        mutants_add(list, "trail", FAULT(.trail = trail), "avoids %s", trails[trail]);
    mutants_add(list, "search order", FAULT(.order = ORDER_STACK), "depth first");
    mutants_add(list, "search order", FAULT(.marks_before_test = true), "marks before testing");
    FOR_EACH (weight, 110, 150, 200, 500, 10000)
        for (int late = 0; late < 2; late++)
            mutants_add(list, "search order",
                        FAULT(.order = ORDER_BEST_FIRST, .weight = weight, .marks_on_pop = late),
                        "A* at %d%%, marking on %s", weight, late ? "pop" : "push");
    for (estimate_kind kind = FROM_BOTH_CELLS; kind <= SQUARED; kind++)
        mutants_add(
            list, "search order",
            FAULT(.order = ORDER_BEST_FIRST, .estimate = kind, .weight = 100, .marks_on_pop = true),
            "A* by %s", kind == SQUARED ? "squared distance" : "both cells' distances");
    FOR_EACH (n, 1, 4, 20, 100, 1000)
        mutants_add(list, "pruning", OF_SCALE(.max_detour = n), "detours up to %d", n);
    FOR_EACH (n, 1, 3, 10, 50)
        mutants_add(list, "pruning", OF_SCALE(.max_retreat = n), "retreats up to %d", n);
}

/* Changes that look like faults. That no board shows them also vouches for the search itself. */
static void harmless(mutant_list *list)
{
    const char *kind = "harmless";
    mutants_add(list, kind, FAULT(.harmless = "nothing is changed"), "plain");
    mutants_add(list, kind, FAULT(.marks_on_pop = true, .harmless = "the first pop is the nearest"),
                "marks on pop");
    mutants_add(list, kind,
                FAULT(.goal = GOAL_EITHER_ANCHOR, .harmless = "the other two poses do not fit"),
                "goal: either anchor");
    mutants_add(list, kind, FAULT(.unsorted = true, .harmless = "each pose is only seen twice"),
                "unsorted cells");
    mutants_add(list, kind, FAULT(.key = KEY_STRIDE, .a = 100, .harmless = "columns end at 99"),
                "row stride 100");
    mutants_add(list, kind,
                FAULT(.order = ORDER_BEST_FIRST, .weight = 100, .marks_on_pop = true,
                      .harmless = "a move changes the estimate by at most 1"),
                "A* at 100%%");
}

void mutants_basic(mutant_list *list)
{
    moves(list);
    borders(list);
    ends(list);
    keys(list);
    run_limits(list);
    searches(list);
    harmless(list);
}
