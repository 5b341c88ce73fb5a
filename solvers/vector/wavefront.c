/* wavefront: whole breadth-first layers as bit operations on rows.
 *
 * Idea       Keep the reached poses as bit sets, and make every move of every pose in a tile at
 *            once (simd/strips.h). Only the band of tiles around a strip's frontier is worked on.
 *            Strips run alone for a round of HALO layers and then exchange their overlaps: news
 *            travels a column a move, so what a strip lacks cannot reach the columns it owns.
 * Invariant  After layer d, the columns that a strip owns hold exactly the poses within d moves.
 *            Between rounds so do its halos, and poses with moves left to try are in its band.
 * Cost       Some 25 vector operations per tile of the band per layer, with no branch on walls.
 * Loses      In corridors and mazes: many layers, each of which pays for whole tiles, and for all
 *            those between the ends of the band, to move a few poses.
 *
 * For a path, each pose is labelled with its distance modulo 3, which tells its nearer
 * neighbours. */
#include "common/route.h"
#include "simd/dispatch.h"
#include "simd/strips.h"

#include <limits.h>
#include <string.h>

/* The tiles of a strip from first to last. */
typedef struct {
    int first, last;
} band;

static const band no_tiles = {INT_MAX / 2, INT_MIN / 2};

/* For the way back: a pose is in set d % 3 if it is d moves away. Its neighbours are d - 1, d or
 * d + 1 moves away, so that is enough to tell which are nearer the start. */
typedef struct {
    poses at[3];
} labels;

typedef struct {
    tile *tiles;    /* strip after strip */
    labels *labels; /* one for each tile; NULL without a path */
    int strips, height;
    int goal_row;                     /* the board's last */
    uint64_t flat_goal, upright_goal; /* their bits in the last strip */
} wave;

INLINE ptrdiff_t strip_offset(const wave *w, int strip)
{
    return (ptrdiff_t)strip * (w->height + 1);
}

INLINE int least(int a, int b)
{
    return a < b ? a : b;
}

INLINE int greatest(int a, int b)
{
    return a > b ? a : b;
}

INLINE band joined(band a, band b)
{
    return (band){least(a.first, b.first), greatest(a.last, b.last)};
}

/* The tiles that a round can change, from a frontier in these. */
INLINE band widened(const wave *w, band b)
{
    const int reach = (HALO + LANES - 1) / LANES;
    return (band){greatest(b.first - reach, 0), least(b.last + reach, w->height - 1)};
}

INLINE bool differ(poses a, poses b)
{
    return lanes_any((a.flat ^ b.flat) | (a.upright ^ b.upright));
}

/* Runs layer number `layer` over a band. If `track`, returns the tiles that it changed. */
INLINE band run_layer(const wave *w, int strip, band b, int layer, bool track)
{
    tile *tiles = w->tiles + strip_offset(w, strip);
    band changed = no_tiles;
    carry above = {0};
    for (int t = b.first; t <= b.last; t++) {
        const poses before = tiles[t].reached, after = tile_step(&tiles[t], &above);
        tiles[t].reached = after;
        if (w->labels) {
            poses *set = &w->labels[strip_offset(w, strip) + t].at[layer % 3];
            set->flat |= after.flat ^ before.flat;
            set->upright |= after.upright ^ before.upright;
        }
        if (track && differ(before, after))
            changed = (band){least(changed.first, t), t};
    }
    return changed;
}

INLINE bool goal_is_reached(const wave *w, bool vertical)
{
    const unsigned row = w->goal_row - vertical;
    const poses *reached = &w->tiles[strip_offset(w, w->strips - 1) + row / LANES].reached;
    return vertical ? reached->upright[row % LANES] & w->upright_goal
                    : reached->flat[row % LANES] & w->flat_goal;
}

INLINE bool is_done(const wave *w)
{
    return goal_is_reached(w, false) || goal_is_reached(w, true);
}

/* Runs a strip for the round that follows layer `done`, and replaces its band with its new
 * frontier. Returns the layer that reached the goal, or 0. */
INLINE int run_round(const wave *w, int strip, band *b, int done)
{
    const bool near_goal = strip == w->strips - 1 && b->last >= (w->goal_row - 1) / LANES;
    for (int layer = done + 1; layer < done + HALO; layer++) {
        run_layer(w, strip, *b, layer, false);
        if (near_goal && is_done(w))
            return layer;
    }
    *b = run_layer(w, strip, *b, done + HALO, true);
    return near_goal && is_done(w) ? done + HALO : 0;
}

/* Gives a strip and the one after it each other's poses, and adds the tiles that gain any to their
 * frontiers. */
INLINE void exchange(const wave *w, int strip, band b, band frontiers[2])
{
    tile *left = w->tiles + strip_offset(w, strip), *right = w->tiles + strip_offset(w, strip + 1);
    for (int t = b.first; t <= b.last; t++) {
        const poses l = left[t].reached, r = right[t].reached;
        const lanes flat = l.flat >> STRIP_PITCH, upright = l.upright >> STRIP_PITCH;
        if (!lanes_any(((flat ^ r.flat) | (upright ^ r.upright)) << STRIP_PITCH))
            continue;
        left[t].reached =
            (poses){l.flat | r.flat << STRIP_PITCH, l.upright | r.upright << STRIP_PITCH};
        right[t].reached = (poses){r.flat | flat, r.upright | upright};
        if (differ(l, left[t].reached))
            frontiers[0] = joined(frontiers[0], (band){t, t});
        if (differ(r, right[t].reached))
            frontiers[1] = joined(frontiers[1], (band){t, t});
    }
}

INLINE int spread(const wave *w)
{
    band frontiers[MAX_STRIPS], worked[MAX_STRIPS];
    frontiers[0] = (band){0, 0};
    for (int strip = 1; strip < w->strips; strip++)
        frontiers[strip] = no_tiles;

    for (int done = 0;; done += HALO) {
        bool alive = false;
        /* The goal's strip is the last, so that all the others are labelled when it is reached. */
        for (int strip = 0; strip < w->strips; strip++) {
            worked[strip] = widened(w, frontiers[strip]);
            if (worked[strip].first > worked[strip].last)
                continue;
            alive = true;
            band b = worked[strip];
            const int moves = run_round(w, strip, &b, done);
            if (moves)
                return moves;
            frontiers[strip] = b;
        }
        if (!alive)
            return PIVOT_NO_ROUTE;
        for (int strip = 1; strip < w->strips; strip++)
            exchange(w, strip - 1, joined(worked[strip - 1], worked[strip]), &frontiers[strip - 1]);
    }
}

static bool has_label(const wave *w, pivot_pose pose, int layer)
{
    if (pose.row < 0 || pose.row > w->goal_row || pose.col < 0)
        return false;
    const int strip = strip_of(pose.col, w->strips), bit = pose.col - strip * STRIP_PITCH;
    const poses *set = &w->labels[strip_offset(w, strip) + pose.row / LANES].at[layer % 3];
    const lanes *rows = pose.vertical ? &set->upright : &set->flat;
    return bit < 64 && (*rows)[pose.row % LANES] >> bit & 1;
}

/* A neighbour of `pose` that was reached in this layer, the one before its own. */
static pivot_pose step_back(const wave *w, const pivot_board *board, pivot_pose pose, int layer)
{
    const move *moves = &move_table[pose.vertical * MOVES_PER_POSE];
    pivot_pose to = pose;
    for (int i = 0; i < MOVES_PER_POSE; i++) {
        to = (pivot_pose){pose.row + moves[i].row, pose.col + moves[i].col,
                          pose.vertical + moves[i].turn};
        if (has_label(w, to, layer) && (!moves[i].turn || pivot_move_is_legal(board, pose, to)))
            break;
    }
    return to;
}

static int spread_and_trace(wave w, const pivot_board *board, pivot_path *path)
{
    const size_t tiles = strip_offset(&w, w.strips);
    w.labels = (labels *)(w.tiles + tiles);
    memset(w.labels, 0, tiles * sizeof(labels));
    w.labels[0].at[0] = w.tiles[0].reached;
    path_clear(path);

    const int moves = spread(&w);
    if (moves == PIVOT_NO_ROUTE)
        return moves;
    if (!path_claim(path, moves))
        return PIVOT_ERROR_PATH;
    const bool vertical = goal_is_reached(&w, true);
    path->poses[moves] =
        (pivot_pose){board->rows - 1 - vertical, board->cols - 1 - !vertical, vertical};
    for (int layer = moves - 1; layer >= 0; layer--)
        path->poses[layer] = step_back(&w, board, path->poses[layer + 1], layer);
    return moves;
}

static size_t workspace_size(int rows, int cols, const pivot_options *options)
{
    return strips_bytes(rows, cols, sizeof(tile) + (options->want_path ? sizeof(labels) : 0));
}

static int solve(const pivot_board *board, const pivot_options *options, void *workspace,
                 pivot_path *path)
{
    (void)options;
    const int strips = strip_count(board->cols);
    const uint64_t last_column = UINT64_C(1) << (board->cols - 1 - (strips - 1) * STRIP_PITCH);
    const wave w = {.tiles = workspace,
                    .strips = strips,
                    .height = tile_count(board->rows),
                    .goal_row = board->rows - 1,
                    .flat_goal = last_column >> 1,
                    .upright_goal = last_column};
    for (int strip = 0; strip < strips; strip++)
        strip_load(w.tiles + strip_offset(&w, strip), board, strip);
    w.tiles[0].reached.flat = (lanes){1};
    return path ? spread_and_trace(w, board, path) : spread(&w);
}

VECTOR_SOLVER(wavefront, solve, .interface_version = PIVOT_INTERFACE_VERSION, .name = "wavefront",
              .summary = "whole BFS layers as bit operations on rows, in vector registers",
              .workspace_size = workspace_size);
