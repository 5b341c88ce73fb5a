/* auto: a probe, a look at a few rows, and then the solver that suits them. The default.
 *
 * Idea       `sweep` wins where a route needs few detours, `jump` in corridors, and `window` in
 *            between. The sweep's probe solves most sparse boards in less time than any choosing
 *            would take, so it goes first. Then a sample of the rows decides. With no room for a
 *            3x3 square the board is corridors, and with few walls it is worth a sweep. A sample
 *            can mislead, so both of those have a work limit, after which `window` takes over.
 * Invariant  Each method is exact, so the choice affects only the time.
 * Cost       At most a fixed number of passes over the board, and one search that is linear in the
 *            poses.
 * Loses      To `bfs` where the route is a long passage one cell wide, but the sample finds open
 *            space elsewhere on the board.
 */
#include "board/layout.h"
#include "common/inline.h"
#include "vector/attempts.h"

enum {
    ONE_PATCH = 16, /* `window` solves a board of this side in less time than the rest start */
    SMALL_CELLS = 64 * 64, /* a small board needs fewer layers, so a sweep suits more walls */
    SWEEP_WALLS = 28,      /* percent, at most */
    SWEEP_WALLS_IF_SMALL = 33,
    WORDS_PER_SQUARE = 16, /* corridors have a free 3x3 square in at most one word of so many */
    REVISITS = 30,         /* percent of the stops of `jump`; beyond that `window` is the faster */
    REVISITS_WITH_PATH = 60, /* tracing a long route costs `window` much more than `jump` */
};

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    static const pivot_solver *const parts[] = {&pivot_solver_sweep, &pivot_solver_window,
                                                &pivot_solver_jump, NULL};
    size_t most = 0;
    for (const pivot_solver *const *part = parts; *part; part++) {
        const size_t size = (*part)->workspace_size(rows, cols, options);
        most = size > most ? size : most;
    }
    return most;
}

/* Bands of three rows, spread evenly over the board. */
typedef struct {
    int bands, free_cells;
    int roomy_words; /* those of a band that hold a free 3x3 square */
} sample;

INLINE sample sample_of(const pivot_board *board)
{
    enum { LEAST_BANDS = 8, WIDEST_GAP = 13 };
    const int rows = board->rows, words = board->words, even = rows / LEAST_BANDS;
    const int gap = even < 3 ? 3 : even > WIDEST_GAP ? WIDEST_GAP : even;
    sample s = {0};
    for (int row = gap / 2; row < rows - 1; row += gap, s.bands++) {
        const uint64_t *cells = board_row(board, row);
        for (int w = 0; w < words; w++) {
            const uint64_t above = cells[w - words], here = cells[w], below = cells[w + words];
            const uint64_t tall = above & here & below;
            s.free_cells += __builtin_popcountll(above) + __builtin_popcountll(here) +
                            __builtin_popcountll(below);
            s.roomy_words += (tall & tall >> 1 & tall >> 2) != 0;
        }
    }
    return s;
}

/* Out of line, so that a probe that succeeds does not pay for this function's frame. */
static __attribute__((noinline)) int attempt_what_suits(const pivot_board *board, void *workspace,
                                                        pivot_path *path)
{
    const sample s = sample_of(board);
    const int cells = board->rows * board->cols, sampled = 3 * s.bands * board->cols;
    if (s.roomy_words * WORDS_PER_SQUARE <= s.bands * board->words)
        return jump_attempt(board, workspace, path, path ? REVISITS_WITH_PATH : REVISITS);
    const int most_walls = cells <= SMALL_CELLS ? SWEEP_WALLS_IF_SMALL : SWEEP_WALLS;
    if (100 * (sampled - s.free_cells) <= most_walls * sampled)
        return sweep_attempt(board, workspace, path, 1);
    return GAVE_UP;
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    path_clear(path);
    int moves = probe_attempt(board, workspace, path);
    if (moves == GAVE_UP && (board->rows > ONE_PATCH || board->cols > ONE_PATCH))
        moves = attempt_what_suits(board, workspace, path);
    return moves == GAVE_UP ? window_solve(board, options, workspace, path) : moves;
}

VECTOR_SOLVER(auto, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "auto",
              .summary = "sweep, jump or window, whichever suits the board",
              .workspace_size = workspace_size);
