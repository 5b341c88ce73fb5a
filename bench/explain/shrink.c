/* Shrinks a failing board, keeping its verdict: first fewer rows and columns, then fewer walls.
 * A board that the judge could have given stays one. A board that was found late may have no small
 * form, so other small boards are tried first. */
#include "boards/corpus/chosen.h"
#include "explain/analysis.h"

#include <math.h>

/* Up to this side every pair of a row and a column is tried for removal. */
enum { SMALL_SIDE = 14 };

/* Random boards are tried until the side is down to this. */
enum { SMALL_ENOUGH = 12 };

typedef struct {
    analysis *q;
    fault *smallest; /* the failure's, which each smaller board replaces */
    bool judges_only;
    double limit, until;
    int passed_with_side[PIVOT_MAX_SIDE + 1];
} shrinker;

static bool has_time(const shrinker *s)
{
    return !s->q->failed && analysis_seconds(s->q) < s->until;
}

static int cells_of(const pivot_board *board)
{
    return pivot_board_rows(board) * pivot_board_cols(board);
}

/* Frees the board. If it fails in the same way, it replaces the failure's board. */
static bool keep_if_it_fails(shrinker *s, pivot_board *board)
{
    bool fails = false;
    if (board && has_time(s)) {
        pivot_board_set_wall(board, 0, 0, false);
        pivot_board_set_wall(board, 0, 1, false);
        int answer = board_answer(board);
        if (!s->judges_only || is_judge_board(board, answer)) {
            const outcome result = analysis_try(s->q, board, answer, s->limit);
            fails = result.verdict == s->smallest->outcome.verdict;
            if (fails) {
                fault_set(s->smallest, &result, &(board_set){&board, &answer, 1});
            } else if (result.verdict == VERDICT_OK &&
                       cells_of(board) < cells_of(s->smallest->board)) {
                s->passed_with_side[pivot_board_rows(board)]++;
            }
        }
    }
    pivot_board_free(board);
    return fails;
}

/* A fault that depends only on size shows on a smaller board of the right family. Deleting rows and
 * columns would not find that board. */
static void bisect_with_families(shrinker *s)
{
    size_t family = 0; /* whichever failed last is tried first */
    for (int passes = JUDGE_MIN_SIDE - 1; has_time(s);) {
        const int side = (passes + pivot_board_rows(s->smallest->board)) / 2;
        if (side == passes)
            return;
        size_t tried = 0;
        for (; tried < pivot_family_count();
             tried++, family = (family + 1) % pivot_family_count()) {
            pivot_workload kind = {.family = pivot_family_at(family)};
            kind.density = pivot_family_takes_density(kind.family) ? PIVOT_DENSITY_ONE / 5 : 0;
            if (has_time(s) && keep_if_it_fails(s, pivot_generate(kind, side, side, 0, 0, NULL)))
                break;
        }
        if (tried == pivot_family_count())
            passes = side;
    }
}

typedef struct {
    int first, count;
} span;

static pivot_board *without(const pivot_board *board, span rows, span cols)
{
    const int height = pivot_board_rows(board) - rows.count;
    const int width = pivot_board_cols(board) - cols.count;
    pivot_board *smaller = pivot_board_new(height, width, NULL);
    for (int r = 0; smaller && r < height; r++)
        for (int c = 0; c < width; c++)
            pivot_board_set_wall(smaller, r, c,
                                 pivot_board_is_wall(board, r < rows.first ? r : r + rows.count,
                                                     c < cols.first ? c : c + cols.count));
    if (smaller && !pivot_board_is_wall(board, height + rows.count - 1, width + cols.count - 1))
        pivot_board_set_wall(smaller, height - 1, width - 1, false);
    return smaller;
}

static bool remove_lines(shrinker *s, int count)
{
    const pivot_board *board = s->smallest->board;
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    if (!s->judges_only) {
        for (int r = rows - count; r >= 0 && has_time(s); r -= count)
            if (keep_if_it_fails(s, without(board, (span){r, count}, (span){0, 0})))
                return true;
        for (int c = cols - count; c >= 0 && has_time(s); c -= count)
            if (keep_if_it_fails(s, without(board, (span){0, 0}, (span){c, count})))
                return true;
        return false;
    }
    for (int r = rows - count; r >= 0 && rows - count >= JUDGE_MIN_SIDE; r -= count)
        for (int c = cols - count; c >= 0 && has_time(s); c -= count)
            if ((rows <= SMALL_SIDE || r == c || r + count == rows || c + count == cols) &&
                keep_if_it_fails(s, without(board, (span){r, count}, (span){c, count})))
                return true;
    return false;
}

/* Frees `count` walls, from wall number `first` in reading order. */
static pivot_board *opened(const pivot_board *board, int first, int count)
{
    pivot_board *copy = pivot_board_copy(board, NULL);
    const int cols = pivot_board_cols(board);
    for (int cell = 0, wall = 0; copy && cell < cells_of(board) && wall < first + count; cell++)
        if (pivot_board_is_wall(board, cell / cols, cell % cols) && wall++ >= first)
            pivot_board_set_wall(copy, cell / cols, cell % cols, false);
    return copy;
}

static bool remove_walls(shrinker *s)
{
    bool removed = false;
    for (int count = pivot_board_walls(s->smallest->board); count > 0; count /= 2) {
        for (int first = 0; first < pivot_board_walls(s->smallest->board) && has_time(s);) {
            if (keep_if_it_fails(s, opened(s->smallest->board, first, count)))
                removed = true;
            else
                first += count;
        }
    }
    return removed;
}

/* Frees the board. */
static void try_other(shrinker *s, failure *f, pivot_board *board, const char *origin)
{
    if (board && cells_of(board) >= cells_of(f->fault.board))
        pivot_board_free(board);
    else if (keep_if_it_fails(s, board))
        snprintf(f->origin, sizeof f->origin, "%s", origin);
}

static void try_other_boards(shrinker *s, failure *f)
{
    char origin[CORPUS_ORIGIN_SIZE];
    for (size_t i = 0; i < chosen_count(CHOSEN_TAIL); i++)
        if (chosen_has_rows(chosen_line(CHOSEN_TAIL, i)))
            try_other(s, f, chosen_board(chosen_line(CHOSEN_TAIL, i), origin, NULL), origin);
    for (uint64_t i = 0; has_time(s) && pivot_board_rows(f->fault.board) > SMALL_ENOUGH; i++)
        try_other(s, f, corpus_small_board(s->q->plan->from.seed, i, origin, NULL), origin);
}

void analysis_shrink(analysis *q, failure *f)
{
    const double start = analysis_seconds(q);
    const outcome again = analysis_try(q, f->fault.board, f->fault.expected, INFINITY);
    if ((f->flaky = again.verdict != f->fault.outcome.verdict))
        return;
    /* Give up on a board that takes far longer than this one: with fewer walls, an exponential
     * search may never end. */
    double now = analysis_seconds(q);
    shrinker s = {.q = q,
                  .smallest = &f->fault,
                  .judges_only = is_judge_board(f->fault.board, f->fault.expected),
                  .limit = fmax(0.25, 3 * (now - start)),
                  .until = now + q->budget / 2};
    if (s.judges_only && q->plan->from.kind == SOURCE_CORPUS && !failure_is_small(f)) {
        s.until = now + q->budget / 4;
        try_other_boards(&s, f);
        now = analysis_seconds(q);
        s.until = now + q->budget / 2;
    }
    const int rows = pivot_board_rows(f->fault.board), cols = pivot_board_cols(f->fault.board);
    const int walls = pivot_board_walls(f->fault.board);
    if (rows == cols && rows > SMALL_SIDE)
        bisect_with_families(&s);
    while (!q->failed) {
        s.until = now + 0.75 * q->budget; /* some time is kept for the walls */
        for (int count = (rows > cols ? rows : cols) / 2; count > 0; count /= 2)
            while (remove_lines(&s, count))
                continue;
        s.until = now + q->budget;
        if (!remove_walls(&s))
            break;
    }
    f->shrink_tried = true;
    for (int side = 0; side < pivot_board_rows(f->fault.board); side++)
        if (s.passed_with_side[side] > 0)
            f->right_up_to = side;
    if (cells_of(f->fault.board) < rows * cols || pivot_board_walls(f->fault.board) < walls)
        f->shrunk_from = (board_size){rows, cols};
}
