/* Finds a counter, a queue or an array that is too small.
 *
 * Such a solution is wrong just when one measure of the board passes a threshold. On ordinary
 * boards all the measures grow together, so this uses series in which they grow at very different
 * rates, and finds where each series begins to fail.
 *
 * A limit is named if one measure separates the right answers from the wrong ones, or if several
 * series begin to fail at the same side. */
#include "base/memory.h"
#include "boards/corpus/sources.h"
#include "explain/cause/evidence.h"
#include "mutants/moves.h"

#include <limits.h>

typedef enum {
    CORRIDOR,
    LONGEST,
    OPEN,
    OPEN_ROWS,
    FAN,
    WINDING,
    SERPENTINE,
    SERIES,
    OTHER = SERIES
} series;
typedef enum { SIDE, ANSWER, POSES, PUSHES, WAITING, MEASURES } measure;

enum { FIRST_STEP = 13 /* the smallest fan */, MOST_SAMPLES = MOST_EVIDENCE + 200 };

typedef struct {
    int of[MEASURES];
    series from;
    bool wrong;
} sample;

typedef struct {
    const evidence *e;
    sample samples[MOST_SAMPLES];
    size_t count;
    signed char known[SERIES][JUDGE_MAX_SIDE + 1]; /* 1 right, -1 wrong, 0 not tried */
    bool too_slow[SERIES];
} sampler;

static void add_sample(sampler *s, const puzzle *board, series from, bool wrong)
{
    search_totals totals;
    visited_solve(&(mutant){0}, board, &totals);
    int moves =
        0; /* a search that marks on pop queues a pose once for each move that leads there */
    for (int pose = 0; pose < 2 * board->side * board->side; pose++) {
        const int row = pose / 2 / board->side, col = pose / 2 % board->side;
        const int row2 = row + pose % 2, col2 = col + !(pose % 2);
        if (row2 < board->side && col2 < board->side && !board->walls[row][col] &&
            !board->walls[row2][col2])
            moves += __builtin_popcount(board->allowed[pose]);
    }
    s->samples[s->count++] = (sample){
        {board->side, board->answer, totals.queued, moves / 2, totals.widest}, from, wrong};
}

/* `rows` open rows, a free square to turn in below their right end, and the last column. */
static pivot_board *open_rows(int side, int rows)
{
    pivot_board *board = needed(pivot_board_new(side, side, NULL));
    for (int row = rows; row < side; row++)
        for (int col = 0; col < side - 1 - (row == rows); col++)
            pivot_board_set_wall(board, row, col, true);
    return board;
}

static pivot_board *board_of(series from, int step)
{
    if (from == CORRIDOR || from == OPEN)
        return open_rows(step, from == OPEN ? step : 1);
    if (from == OPEN_ROWS)
        return open_rows(JUDGE_MAX_SIDE, step);
    static const char *const sources[SERIES] = {
        [LONGEST] = "longest", [FAN] = "fan", [WINDING] = "winding", [SERPENTINE] = "serpentine"};
    return source_board(sources[from], step, step, 0, 0, NULL);
}

/* 1 if the solution is right there, -1 if it is wrong, and 0 if that is not known. */
static int try_step(sampler *s, series from, int step)
{
    if (s->known[from][step] || s->too_slow[from] || s->count == MOST_SAMPLES ||
        !evidence_has_time(s->e, 1))
        return s->known[from][step];
    AUTO_BOARD *board = board_of(from, step);
    puzzle given;
    if (board && puzzle_from(&given, board)) {
        const solution_reply reply = s->e->who->ask(s->e->who->context, board, given.answer);
        s->too_slow[from] = reply.kind == REPLY_UNKNOWN;
        if (!s->too_slow[from]) {
            s->known[from][step] = reply_is_right(reply, given.answer) ? 1 : -1;
            add_sample(s, &given, from, s->known[from][step] < 0);
        }
    }
    return s->known[from][step];
}

static void find_first_failure(sampler *s, series from)
{
    int right = (from == OPEN_ROWS ? 1 : from == FAN ? FIRST_STEP : JUDGE_MIN_SIDE) - 1, wrong = 0;
    for (int step = from == OPEN_ROWS ? 1 : FIRST_STEP;
         wrong != right + 1 && right < JUDGE_MAX_SIDE;) {
        const int result = try_step(s, from, step);
        if (result == 0)
            return;
        *(result > 0 ? &right : &wrong) = step;
        step = wrong ? (right + wrong) / 2 : 2 * step < JUDGE_MAX_SIDE ? 2 * step : JUDGE_MAX_SIDE;
    }
}

static int least_wrong(const sampler *s, measure m)
{
    int least = INT_MAX;
    for (size_t i = 0; i < s->count; i++)
        if (s->samples[i].wrong && s->samples[i].of[m] < least)
            least = s->samples[i].of[m];
    return least;
}

static int most_right(const sampler *s, measure m)
{
    int most = 0;
    for (size_t i = 0; i < s->count; i++) {
        const sample *one = &s->samples[i];
        /* An open board has so many routes that it may survive a ring that loses poses. */
        const bool may_survive = m == WAITING && one->from != FAN;
        if (!one->wrong && !may_survive && one->of[m] > most)
            most = one->of[m];
    }
    return most;
}

static int failing_series(const sampler *s, int up_to_side)
{
    unsigned failing = 0;
    for (size_t i = 0; i < s->count; i++)
        if (s->samples[i].wrong && s->samples[i].from != OTHER &&
            s->samples[i].of[SIDE] <= up_to_side)
            failing |= 1u << s->samples[i].from;
    return __builtin_popcount(failing);
}

/* How many poses a solution queues depends a little on how it is written. */
static bool separates(const sampler *s, measure m)
{
    const double slack = m <= ANSWER ? 1 : m == WAITING ? 1.3 : 1.15;
    return most_right(s, m) > 0 && most_right(s, m) < slack * least_wrong(s, m);
}

/* A key with too small a multiplier, or an overrun that is sometimes harmless, does not fail on
 * every larger board. But several series begin to fail at the same side. */
static bool begins_at_one_side(sampler *s)
{
    for (int side = 0; side != least_wrong(s, SIDE);) {
        side = least_wrong(s, SIDE);
        for (series from = 0; from < SERIES && side > EVIDENCE_MOST_SIDE; from++)
            for (int step = side - 1;
                 from != OPEN_ROWS && step <= side + 2 && step <= JUDGE_MAX_SIDE; step++)
                try_step(s, from, step);
    }
    const int side = least_wrong(s, SIDE);
    bool goes_on = false; /* a fault at a few sizes only is something else */
    for (series from = 0; from < SERIES; from++)
        goes_on |= s->known[from][JUDGE_MAX_SIDE] < 0;
    return goes_on && side > EVIDENCE_MOST_SIDE && s->known[OPEN][side - 1] > 0 &&
           s->known[LONGEST][side - 1] > 0 && failing_series(s, side + 2) >= 2;
}

static int two_digits(int number)
{
    int unit = 1;
    while (number / unit >= 100)
        unit *= 10;
    return (number + unit / 2) / unit * unit;
}

static cause conclude(sampler *s)
{
    /* Only fans have a very wide frontier, and only the longest boards a very long route. */
    int long_failures = 0;
    for (int side = 0; side <= JUDGE_MAX_SIDE; side++)
        long_failures += s->known[LONGEST][side] < 0;
    const bool wide_failure = s->known[FAN][JUDGE_MAX_SIDE] < 0 && separates(s, WAITING) &&
                              least_wrong(s, SIDE) < JUDGE_MAX_SIDE - 1;
    if (failing_series(s, JUDGE_MAX_SIDE) < 2 && long_failures < 3 && !wide_failure)
        return (cause){0};
    const bool side = separates(s, SIDE), answer = separates(s, ANSWER);
    const measure room = separates(s, POSES) ? POSES : separates(s, PUSHES) ? PUSHES : WAITING;
    const bool queue = separates(s, room);
    if (side + answer + queue > 1)
        return (cause){0};
    if (answer)
        return (cause){CAUSE_SMALL_COUNTER, 0, least_wrong(s, ANSWER)};
    if (queue)
        return (cause){CAUSE_SMALL_QUEUE, 0, two_digits(least_wrong(s, room))};
    if (side || begins_at_one_side(s))
        return (cause){CAUSE_SMALL_ARRAY, 0, least_wrong(s, SIDE)};
    return (cause){0};
}

cause limit_find(const evidence *e, const observation *shown, size_t *boards)
{
    AUTO_FREE sampler *s = allocate(1, sizeof *s);
    s->e = e;
    if (shown->board.side > EVIDENCE_MOST_SIDE)
        add_sample(s, &shown->board, OTHER, true);
    for (size_t i = 0; i < e->count; i++)
        add_sample(s, &e->items[i]->board, OTHER, e->items[i]->wrong);
    bool possible = false;
    for (measure m = 0; m < WAITING; m++)
        possible |= separates(s, m);
    /* The small boards alone refute most solutions, and the large ones are costly. */
    possible |= e->wrong == 0 || least_wrong(s, WAITING) >= EVIDENCE_MOST_SIDE;
    for (series from = 0; possible && from < SERIES; from++)
        find_first_failure(s, from);
    const cause found = conclude(s);
    *boards = s->count;
    return found;
}
