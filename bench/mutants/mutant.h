/* The catalogue of faults, as faulty solvers. They measure how well a set of boards finds faults,
 * and `pivot check` compares a wrong solution with them to name its cause.
 *
 * A mutant is one plain search with some of its parts set wrongly. With every field zero it is
 * right. */
#ifndef BENCH_MUTANTS_MUTANT_H
#define BENCH_MUTANTS_MUTANT_H

#include "mutants/puzzle.h"

#include <stdio.h>

/* Moves are numbered 8 * vertical + one of these. "Plus" is down from a flat robot and right from
 * an upright one; a turn is about the robot's first (top or left) or second cell. */
enum {
    FORWARD,
    BACKWARD,
    SIDE_PLUS,
    SIDE_MINUS,
    FIRST_PLUS,
    SECOND_PLUS,
    FIRST_MINUS,
    SECOND_MINUS,
    MOVES_A_POSE,
    MOVES = 2 * MOVES_A_POSE
};

/* Sets of moves have a bit for each. */
#define IN_BOTH(move) (0x101u << (move))
enum { FLAT = 0x00ff, UPRIGHT = 0xff00, ALONG = 0x0303, SIDEWAYS = 0x0c0c, TURNS = 0xf0f0 };
enum { TO_MINUS = 0xc8c8, ABOUT_FIRST = 0x5050, ABOUT_SECOND = 0xa0a0, CLOCKWISE = 0x6090 };

enum { TOP, LEFT, BOTTOM, RIGHT, BORDERS };

/* What a solver makes of one border. */
typedef enum {
    BORDER_RIGHT,
    BORDER_TIGHT,     /* the last line is out of bounds */
    BORDER_OPEN,      /* one line beyond it is free */
    BORDER_CLAMPED,   /* one line beyond it repeats the last */
    BORDER_NEGATIVE,  /* beyond it the board repeats, as with Python's negative indices */
    BORDER_TORUS,     /* the robot comes back on the far side */
    BORDER_ROW_MAJOR, /* it comes back on the far side, in the next or previous row */
    BORDER_FIXED_ROW, /* the same in an array 100 wide, so only on a board of that size */
    BORDER_ENDLESS,   /* several lines beyond it are free */
} border_fault;

typedef enum {
    GOAL_RIGHT,
    GOAL_FLAT_ONLY,
    GOAL_UPRIGHT_ONLY,
    GOAL_FLAT_FIRST,    /* the upright goal counts only if the flat one is out of reach */
    GOAL_UPRIGHT_FIRST, /* and the other way round */
    GOAL_LATER,         /* the later of the two */
    GOAL_HEAD_ONLY,     /* only the cell that started on (0,1) counts */
    GOAL_TAIL_ONLY,
    GOAL_EITHER_ANCHOR, /* a goal pose's anchor, in either orientation */
    GOAL_LAST_ROW,
    GOAL_LAST_COLUMN,
    GOAL_BESIDE,    /* one move after a cell next to the goal is covered */
    GOAL_LAST_LINE, /* the last row or the last column */
    GOAL_INNER,     /* the cell above and to the left of the goal */
} goal_fault;

/* What stands for a pose in the visited set; `a` and `b` are the key's parameters. */
typedef enum {
    KEY_RIGHT,
    KEY_STRIDE,      /* row * a + column, and the orientation */
    KEY_STRIDE_COLS, /* column * a + row, and the orientation */
    KEY_STRIDE_SIDE, /* row * (side - a) + column, and the orientation */
    KEY_PLANES,      /* row * b + column + orientation * a; b = 0 is the side */
    KEY_SHIFT_OR,    /* row << a | column, and the orientation */
    KEY_SHIFT_XOR,
    KEY_WRAPPED,     /* the right index for a board 100 wide, modulo a */
    KEY_COORDINATES, /* the row modulo a, the column modulo b */
    KEY_DIGITS,      /* decimal strings joined: of the fields that the digits of a name (keys.c) */
    KEY_RADIX,       /* the four coordinates as digits in base a */
    KEY_CELL_SUM,    /* of the two cells' numbers, row * a + column; a = 0 is the side */
    KEY_CELL_XOR,
    KEY_CELL_PRODUCT,
    KEY_CELL_PAIR, /* first number * b + second number */
    KEY_FIELDS,    /* only the fields that the digits of a name */
    KEY_UNORDERED, /* the anchor's coordinates as a set, and the orientation */
    KEY_NEGATIVE,  /* right, but a negative coordinate counts from the far border */
} key_fault;

typedef enum {
    TRAIL_RIGHT,
    TRAIL_OWN,      /* never enter a cell of one's own route */
    TRAIL_OWN_BOTH, /* never cover two such cells */
    TRAIL_ANY,      /* never enter a cell that any route covered */
    TRAIL_ANY_BOTH,
} trail_fault;

typedef enum { ORDER_QUEUE, ORDER_STACK, ORDER_BEST_FIRST, ORDER_EVERY_ROUTE } search_order;

/* Which cell is the head after a turn, in a solution that keeps a tail and a head. */
typedef enum { HEAD_KEPT, HEAD_MOVED, HEAD_PIVOT } head_rule;

/* The distance to the goal that a best-first search goes by. */
typedef enum { FROM_FAR_CELL, FROM_ANCHOR, FROM_BOTH_CELLS, SQUARED } estimate_kind;

typedef struct {
    int row, col;
} offset;

/* A visited set that holds cells, where it should hold poses. */
typedef struct {
    enum { TEST_POSE, TEST_BOTH, TEST_EITHER, TEST_ENTERED, TEST_FIRST, TEST_SECOND } test;
    enum { TABLE_PER_ORIENTATION, TABLE_SHARED, TABLE_PER_DIRECTION } table;
    bool entered_only; /* a move marks only the cells that the robot did not cover before */
    bool tested_only;  /* only the first or the second cell, whichever is tested */
    int visits;        /* a cell counts as marked after this many further marks */
    int age;           /* and only this many moves after its first mark */
} cell_marks;

/* One move's outcome makes the search skip the later moves of its group: a `break`, a `continue`,
 * an `else if`, or an `if` nested in the wrong place. */
typedef struct {
    enum { AFTER_NOTHING, AFTER_SEEN, AFTER_PUSHED, AFTER_BLOCKED, AFTER_ALLOWED } after;
    unsigned char groups[4]; /* each has a bit for each of a pose's moves */
    /* If not 0, only the outcomes of these moves count, in any order of the moves, and they skip
     * only the `guarded` moves of their group. */
    unsigned char guards, guarded;
} move_skips;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are grouped by meaning
typedef struct {
    char name[96];
    const char *kind;
    const char *harmless; /* NULL, or why no board of the judge's can show the change */
    bool unproven;        /* it may be harmless in this order of moves */
    bool of_scale;        /* not worth a long search among small boards */

    unsigned dropped;        /* a bit for each move */
    unsigned untested[2];    /* moves that skip the test of the cell landed on, or of the other */
    unsigned either;         /* moves content with one of their two cells */
    unsigned fussy;          /* moves that need the cell at `also` too */
    unsigned misplaced;      /* moves that land `also` away from where they should */
    unsigned costly, gratis; /* moves that count as 2, or as 0 */
    offset also;             /* from the anchor of a flat robot; transposed for an upright one */
    bool mirrors_side;       /* `also` is mirrored for the moves to the minus side */
    bool mirrors_pivot;      /* and for the turns about the second cell */
    enum { LANDS_SHIFTED, LANDS_UNTURNED, LANDS_ALONG } landing; /* of the misplaced moves */
    enum { NEEDS_BOARD, NEEDS_FREE_CELLS, NEEDS_NOTHING } landing_needs;
    /* If set, the misplaced turns change one of two cells (two_cells.c). `apart` is how the
     * solution then sees a robot whose cells share neither a row nor a column. */
    enum { CELLS_RIGHT, OTHER_CELL_STAYS, OTHER_CELL_STEPS, STEPS_BACK, STEPS_ALONG } cell_slip;
    enum { APART_IS_UPRIGHT, APART_IS_FLAT, APART_CANNOT_TURN } apart;
    bool tests_both; /* a slide along the robot also tests the cell that stays covered */
    enum { EITHER_PIVOT, TAIL_PIVOT, HEAD_PIVOT_ONLY } pivots;
    head_rule head;
    struct {
        int from_row, to_row, from_col, to_col; /* below 0: from the far border, -1 the last */
        bool set;
    } where;        /* if set, moves are dropped only from anchors in this box */
    unsigned leaps; /* a bit for each orientation that may also move by `also`, if it fits there */
    bool leap_turns;
    unsigned not_after; /* if not 0, moves are dropped only after one of these */

    border_fault borders[BORDERS];
    unsigned right_borders; /* moves that do not have the borders' faults */
    goal_fault goal;
    bool starts_upright, starts_both, starts_ahead, transposed;
    int miscount;         /* added to the answer */
    bool counts_poses;    /* the answer is the number of poses taken from the queue */
    bool counts_siblings; /* one count grows with each pose that is queued from the same pose */

    key_fault key;
    int a, b;
    bool unsorted; /* the key takes the cells as tail and head, not in reading order */
    trail_fault trail;
    bool marks_on_pop, marks_before_test;
    int key_origin; /* the number of the first row and column: 1 on a padded board */

    /* These run on a faster search (visited.c), which knows no other key, border or order. */
    cell_marks marks;
    move_skips skips;
    bool tests_on_push_only;     /* with marks_on_pop: a queued pose is never tested again */
    unsigned right_orientations; /* a bit for each orientation that does not have the fault */

    bool reordered; /* the moves are tried in this order, and not by number */
    unsigned char move_order[2][MOVES_A_POSE];
    unsigned order_varies; /* if not 0, the seed by which some poses try the other pivot first */

    search_order order;
    estimate_kind estimate;
    int weight; /* of the estimate, in percent */

    /* Limits, 0 for none. */
    int max_moves, moves_modulus, max_pushes, ring, max_waiting, max_side, max_detour;
    int max_turns;
    int max_retreat; /* how far behind its own best progress a route may fall */
    int bad_side;    /* the one size at which the last column is lost */
} mutant;

typedef struct {
    mutant *items;
    size_t count;
} mutant_list;

/* Each appends a batch. The corpus was chosen against these two, and is scored by them. */
void mutants_basic(mutant_list *list);
void mutants_subtle(mutant_list *list);

/* Appends slips as they look in source code, where one line serves several moves. The first list
 * is short, and its faults are also tried in pairs. */
void mutants_common(mutant_list *list);
void mutants_variants(mutant_list *list);

/* Appends the faults that depend on the order of moves, once each and with no order set. */
void mutants_of_order(mutant_list *list, bool with_held_out);
void mutant_set_order(mutant *fault, int number);

/* Appends the faults that depend on the order of moves, each in `count` orders from number `first`.
 * In some orders such a fault does no harm, so only a board can prove one of these wrong. */
void mutants_in_orders(mutant_list *list, int first, int count);

/* The corpus is chosen against the orders below this number. The others are held out. */
enum { CHOSEN_ORDERS = 32 };

void mutants_add(mutant_list *list, const char *kind, mutant fault, const char *name_format, ...)
    __attribute__((format(printf, 4, 5)));
const char *move_name(int move);

typedef struct {
    int row, col;
    /* 0 or 1. They are not bool, since a search that packs them into a register is much slower. */
    int vertical;
    int flipped; /* the head is the first cell */
} stance;

uint64_t mutant_key(const mutant *fault, int side, stance at);

enum { MUTANT_NO_ROUTE = -1, MUTANT_GAVE_UP = -2 /* the board is too much for its search */ };

typedef struct {
    int queued; /* poses, in all */
    int depth;  /* the moves to the last pose that was taken from the queue */
    int widest; /* the most poses that waited at once; only for the right search of visited.c */
} search_totals;

/* One thread at a time, here and in everything that uses mutants or puzzles. */
int mutant_search(const mutant *fault, const puzzle *board, search_totals *totals);

static inline int mutant_solve(const mutant *fault, const puzzle *board)
{
    search_totals totals;
    return mutant_search(fault, board, &totals);
}

static inline bool mutant_caught(const mutant *fault, const puzzle *board)
{
    return mutant_solve(fault, board) != board->answer;
}

#endif
