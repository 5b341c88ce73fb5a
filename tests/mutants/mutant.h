/* Faulty solvers, to measure how well a set of boards finds faults.
 *
 * A mutant is one plain search with some of its parts set wrongly. With every field zero it is
 * right. */
#ifndef MUTANTS_MUTANT_H
#define MUTANTS_MUTANT_H

#include <pivot/board.h>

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
    GOAL_BESIDE, /* one move after a cell next to the goal is covered */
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
} key_fault;

typedef enum {
    TRAIL_RIGHT,
    TRAIL_OWN,      /* never enter a cell of one's own route */
    TRAIL_OWN_BOTH, /* never cover two such cells */
    TRAIL_ANY,      /* never enter a cell that any route covered */
    TRAIL_ANY_BOTH,
} trail_fault;

typedef enum { ORDER_QUEUE, ORDER_STACK, ORDER_BEST_FIRST } search_order;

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
    int visits;        /* a cell counts as marked after this many further marks */
    int age;           /* and only this many moves after its first mark */
} cell_marks;

/* One move's outcome makes the search skip the later moves of its group: a `break`, a `continue`,
 * an `else if`, or an `if` nested in the wrong place. */
typedef struct {
    enum { AFTER_NOTHING, AFTER_SEEN, AFTER_PUSHED, AFTER_BLOCKED, AFTER_ALLOWED } after;
    unsigned char groups[4]; /* each has a bit for each of a pose's moves */
} move_skips;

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
    struct {
        int from_row, to_row, from_col, to_col; /* below 0: from the far border, -1 the last */
        bool set;
    } where;        /* if set, moves are dropped only from anchors in this box */
    unsigned leaps; /* a bit for each orientation that may also move by `also`, if it fits there */
    bool leap_turns;
    unsigned not_after; /* if not 0, moves are dropped only after one of these */

    border_fault borders[BORDERS];
    goal_fault goal;
    bool starts_upright, starts_both, transposed;

    key_fault key;
    int a, b;
    bool unsorted; /* the key takes the cells as tail and head, not in reading order */
    trail_fault trail;
    bool marks_on_pop, marks_before_test;
    int key_origin; /* the number of the first row and column: 1 on a padded board */

    /* These run on a faster search (visited.c), and combine only with marks_on_pop. */
    cell_marks marks;
    move_skips skips;
    bool tests_on_push_only;     /* with marks_on_pop: a queued pose is never tested again */
    unsigned right_orientations; /* a bit for each orientation that does not have the fault */

    bool reordered; /* the moves are tried in this order, and not by number */
    unsigned char move_order[2][MOVES_A_POSE];

    search_order order;
    estimate_kind estimate;
    int weight; /* of the estimate, in percent */

    /* Limits, 0 for none. */
    int max_moves, moves_modulus, max_pushes, ring, max_waiting, max_side, max_detour;
    int max_retreat; /* how far behind its own best progress a route may fall */
    int bad_side;    /* the one size at which the last column is lost */
} mutant;

typedef struct {
    mutant *items;
    size_t count;
} mutant_list;

/* Each appends a batch. The second was written after the corpus had been chosen for the first. */
void mutants_first_batch(mutant_list *list);
void mutants_second_batch(mutant_list *list);

/* Appends the faults that depend on the order of moves, each in `count` orders from number `first`.
 * In some orders such a fault does no harm, so only a board can prove one of these wrong. */
void mutants_in_orders(mutant_list *list, int first, int count);

/* The corpus is chosen against the orders below this number. The others are held out. */
enum { CHOSEN_ORDERS = 32 };

void mutants_add(mutant_list *list, const char *kind, mutant fault, const char *name_format, ...)
    __attribute__((format(printf, 4, 5)));
const char *move_name(int move);

/* A board as the judge hands it over, with the reference solver's answer. */
enum { JUDGE_MIN_SIDE = 5, JUDGE_MAX_SIDE = 100 };
typedef struct {
    int side, answer;
    int poses; /* that a right search queues */
    bool walls[JUDGE_MAX_SIDE][JUDGE_MAX_SIDE];
    /* For pose 2 * (row * side + column) + vertical, a bit for each move that it can make. */
    unsigned char allowed[2 * JUDGE_MAX_SIDE * JUDGE_MAX_SIDE];
} puzzle;

/* Sets the other fields from `side` and `walls`. False if there is no route. */
bool puzzle_solve(puzzle *board);

/* False if the judge could not give the board. */
bool puzzle_from(puzzle *out, const pivot_board *board);

typedef struct {
    int row, col;
    bool vertical;
    bool flipped; /* the head is the first cell */
} stance;

uint64_t mutant_key(const mutant *fault, int side, stance at);

/* One thread at a time. */
int mutant_solve(const mutant *fault, const puzzle *board);

static inline bool mutant_caught(const mutant *fault, const puzzle *board)
{
    return mutant_solve(fault, board) != board->answer;
}

#endif
