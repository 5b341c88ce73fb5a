/* Faults that show on few boards: those of one place,
 * of one pair of moves, of one cell too many, and keys and limits with other constants. */
#include "mutants/catalogue/catalogue.h"

/* Whether a move from the top, left, bottom or right line would leave the board. */
static bool leaves(int move, int border)
{
    const int plain = move % MOVES_A_POSE;
    const bool along = plain <= BACKWARD;
    const bool minus = plain == BACKWARD || plain == SIDE_MINUS || plain >= FIRST_MINUS;
    const bool in_rows = along == (move >= MOVES_A_POSE);
    return border == (in_rows ? TOP : LEFT) + (minus ? 0 : 2);
}

static void places(mutant_list *list)
{
    static const char *const lines[] = {"top row", "left column", "bottom row", "right column"};
    for (int move = 0; move < MOVES; move++) {
        const bool vertical = move >= MOVES_A_POSE;
        for (int border = 0; border < BORDERS; border++) {
            if (leaves(move, border))
                continue;
            mutant fault = {.dropped = 1u << move, .where = {0, -1, 0, -1, true}};
            if (border == TOP || border == LEFT)
                *(border == TOP ? &fault.where.to_row : &fault.where.to_col) = 0;
            else if (border == BOTTOM)
                fault.where.from_row = vertical ? -2 : -1;
            else
                fault.where.from_col = vertical ? -1 : -2;
            mutants_add(list, "one place", fault, "no %s on the %s", move_name(move),
                        lines[border]);
        }
        FOR_EACH (from, 10, 64, 90)
            mutants_add(list, "one place",
                        OF_SCALE(.dropped = 1u << move, .where = {from, -1, from, -1, true}),
                        "no %s beyond (%d,%d)", move_name(move), from, from);
    }
    FOR_EACH (row, 0, 31, 63, 97)
        FOR_EACH (col, 0, 31, 63, 97)
            mutants_add(
                list, "one place",
                OF_SCALE(.dropped = 0xffff, .where = {row, row + 2, col + !row, col + 2, 1}),
                "stuck near (%d,%d)", row, col);
}

static void extra_cells(mutant_list *list)
{
    for (int move = 0; move < MOVES; move++) {
        const int plain = move % MOVES_A_POSE;
        const int side = plain == SIDE_MINUS || plain >= FIRST_MINUS ? -1 : 1;
        const int end = plain == FORWARD ? 2 : -1;
        const offset along[] = {{1, end}, {-1, end}, {0, plain == FORWARD ? 3 : -2}};
        const offset across[] = {{side, -1}, {side, 2}, {-side, plain & 1}};
        for (int i = 0; i < 3; i++) {
            const offset also = plain <= BACKWARD ? along[i] : across[i];
            mutants_add(list, "extra test", FAULT(.fussy = 1u << move, .also = also),
                        "%s also needs %+d%+d", move_name(move), also.row, also.col);
            if (plain >= FIRST_PLUS)
                mutants_add(list, "wrong diagonal",
                            FAULT(.untested = {0, 1u << move}, .fussy = 1u << move, .also = also),
                            "%s sweeps %+d%+d", move_name(move), also.row, also.col);
        }
        if (plain >= FIRST_PLUS)
            FOR_EACH (by, -1, 1)
                mutants_add(list, "wrong landing", FAULT(.misplaced = 1u << move, .also = {by, 0}),
                            "%s lands %+d off", move_name(move), by);
    }
}

static void leaps(mutant_list *list)
{
    static const offset slides[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1},
                                    {2, 0}, {-2, 0}, {0, 2},  {0, -2}};
    static const offset turns[] = {{0, 2}, {0, -1}, {1, 0}, {1, 1}, {-2, 0}, {-2, 1}};
    for (int vertical = 0; vertical < 2; vertical++) {
        for (size_t i = 0; i < COUNT_OF(slides) + COUNT_OF(turns); i++) {
            const bool turn = i >= COUNT_OF(slides);
            const offset by = turn ? turns[i - COUNT_OF(slides)] : slides[i];
            mutants_add(
                list, "extra move", FAULT(.leaps = 1u << vertical, .also = by, .leap_turns = turn),
                "%c may %s by %+d%+d", "hv"[vertical], turn ? "turn" : "slide", by.row, by.col);
        }
    }
}

/* Forbidding a turn after a turn or a sideways move, or a sideways move after a turn, is left out:
 * such a pair can always be swapped for one with a lengthways slide, and no witness is known. */
static void sequences(mutant_list *list)
{
    FOR_EACH (first, TURNS & FLAT, TURNS & UPRIGHT, TURNS, SIDEWAYS, ALONG)
        FOR_EACH (then, TURNS, SIDEWAYS, ALONG)
            if (first == ALONG || then == ALONG || (first == SIDEWAYS && then == SIDEWAYS))
                mutants_add(list, "pair of moves", FAULT(.dropped = then, .not_after = first),
                            "no %04x after %04x", then, first);
    for (int move = 0; move < MOVES; move++)
        if (move % MOVES_A_POSE < FIRST_PLUS)
            mutants_add(list, "pair of moves",
                        FAULT(.dropped = 1u << move, .not_after = 1u << move), "no %s twice",
                        move_name(move));
}

static void keys(mutant_list *list)
{
    const char *kind = "other key";
    FOR_EACH (a, 7, 26, 37, 53, 83, 90, 96)
        FOR_EACH (key, KEY_STRIDE, KEY_STRIDE_COLS)
            mutants_add(list, kind, OF_SCALE(.key = key, .a = a), "%s stride %d",
                        key == KEY_STRIDE ? "row" : "column", a);
    FOR_EACH (a, 251, 997, 2048, 9973, 15013, 18000, 19001)
        mutants_add(list, kind, OF_SCALE(.key = KEY_WRAPPED, .a = a), "index modulo %d", a);
    FOR_EACH (a, 2, 50, 2500, 9000, 9801)
        mutants_add(list, kind, OF_SCALE(.key = KEY_PLANES, .a = a, .b = 100),
                    "planes of stride 100 apart by %d", a);
    FOR_EACH (a, 251, 521, 345, 534, 3412, 4321, 1243, 12345, 51234)
        FOR_EACH (unsorted, 0, 1)
            if (!unsorted || a > 999)
                mutants_add(list, kind, OF_SCALE(.key = KEY_DIGITS, .a = a, .unsorted = unsorted),
                            "digits of %s %d", unsorted ? "unsorted fields" : "fields", a);
    FOR_EACH (a, 16, 37, 50, 97, 99)
        FOR_EACH (unsorted, 0, 1)
            mutants_add(list, kind, OF_SCALE(.key = KEY_RADIX, .a = a, .unsorted = unsorted),
                        "base %d%s", a, unsorted ? ", unsorted" : "");
    FOR_EACH (a, 100, 101, 128)
        FOR_EACH (key, KEY_CELL_SUM, KEY_CELL_XOR, KEY_CELL_PRODUCT)
            mutants_add(list, kind,
                        OF_SCALE(.key = key, .a = a,
                                 .harmless = key == KEY_CELL_SUM && a % 2 == 0
                                                 ? "the sum is odd just when the robot is flat"
                                                 : NULL),
                        "%s of cells at stride %d",
                        (const char *[]){"sum", "xor", "product"}[key - KEY_CELL_SUM], a);
    FOR_EACH (b, 10, 31)
        mutants_add(list, kind, OF_SCALE(.key = KEY_CELL_PAIR, .b = b), "cell * %d + cell", b);
}

static void run_limits(mutant_list *list)
{
    const char *kind = "other limit";
    FOR_EACH (n, 500, 2000, 3333, 6000, 7500, 8500)
        mutants_add(list, kind, OF_SCALE(.max_moves = n), "at most %d moves", n);
    FOR_EACH (n, 5000, 12000, 15000, 18000, 19602, 19790)
        mutants_add(list, kind, OF_SCALE(.max_pushes = n), "queue of %d", n);
    FOR_EACH (n, 300, 404, 500, 600)
        mutants_add(list, kind, OF_SCALE(.ring = n), "ring of %d, overwritten", n);
    FOR_EACH (n, 7, 11, 17, 25, 49, 50, 77, 96, 98)
        mutants_add(list, kind, OF_SCALE(.bad_side = n), "fails at size %d", n);
    FOR_EACH (n, 100, 127, 255, 500, 1000)
        mutants_add(list, kind, OF_SCALE(.max_turns = n), "at most %d turns", n);
    FOR_EACH (n, 100, 150)
        mutants_add(list, kind, OF_SCALE(.max_retreat = n), "retreats up to %d", n);
    FOR_EACH (weight, 100, 101, 105)
        FOR_EACH (late, 0, 1)
            if (weight > 100 || !late)
                mutants_add(
                    list, "search order",
                    OF_SCALE(.order = ORDER_BEST_FIRST, .weight = weight, .marks_on_pop = late),
                    "A* at %d%%, marking on %s", weight, late ? "pop" : "push");
}

void mutants_subtle(mutant_list *list)
{
    places(list);
    extra_cells(list);
    leaps(list);
    sequences(list);
    keys(list);
    run_limits(list);
}
