/* maze: a spanning tree of a lattice of 2x2 rooms, dug by a random depth-first walk.
 *
 * The walk favours long winding corridors with few branches, so answers are far longer than in a
 * tree drawn uniformly. It sets out from the start or from the goal, on the toss of a coin, so that
 * neither end is the easier one to search from. The robot can turn in every room, which makes every
 * maze solvable.
 *
 * The lattice fits sides of 5, 8, 11 and so on. Each extra row or column makes a random line of
 * walls thicker, so that corridors are always two wide. */
#include "family.h"
#include "lanes.h"

#include <stdlib.h>
#include <string.h>

typedef struct room {
    int16_t row, col;
} room;

typedef struct lattice {
    int rows, cols;
    int tops[MAX_LANES], lefts[MAX_LANES];
    bool *fresh; /* not yet dug; with a border that never is */
} lattice;

static const room STEPS[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

static bool *fresh(const lattice *rooms, int row, int col)
{
    return &rooms->fresh[(row + 1) * (rooms->cols + 2) + col + 1];
}

/* Frees two neighbouring rooms and the wall between them. */
static void connect(pivot_board *board, const lattice *rooms, room a, room b)
{
    const int top = rooms->tops[a.row < b.row ? a.row : b.row];
    const int left = rooms->lefts[a.col < b.col ? a.col : b.col];
    const int height = abs(rooms->tops[a.row] - rooms->tops[b.row]) + LANE_WIDTH;
    const int width = abs(rooms->lefts[a.col] - rooms->lefts[b.col]) + LANE_WIDTH;
    pivot_carve(board, top, left, height, width);
}

static void dig(pivot_board *board, const lattice *rooms, room *trail, random_stream *random)
{
    trail[0] = random_below(random, 2) ? (room){rooms->rows - 1, rooms->cols - 1} : (room){0, 0};
    *fresh(rooms, trail[0].row, trail[0].col) = false;
    for (int depth = 1; depth > 0;) {
        const room at = trail[depth - 1];
        room choices[4];
        int count = 0;
        for (int i = 0; i < 4; i++) {
            choices[count] = (room){at.row + STEPS[i].row, at.col + STEPS[i].col};
            count += *fresh(rooms, choices[count].row, choices[count].col);
        }
        if (count == 0) {
            depth--;
            continue;
        }
        const room next = choices[random_below(random, count)];
        *fresh(rooms, next.row, next.col) = false;
        connect(board, rooms, at, next);
        trail[depth++] = next;
    }
}

static bool build(const board_request *request, pivot_board *board, pivot_error *error)
{
    random_stream random = pivot_random_stream(request, 0);
    lattice rooms = {.rows = lanes_that_fit(request->rows), .cols = lanes_that_fit(request->cols)};
    pivot_lanes_place(&random, request->rows, rooms.rows, rooms.tops);
    pivot_lanes_place(&random, request->cols, rooms.cols, rooms.lefts);

    rooms.fresh = calloc((size_t)(rooms.rows + 2) * (rooms.cols + 2), sizeof(bool));
    room *trail = malloc(sizeof *trail * rooms.rows * rooms.cols);
    const bool allocated = rooms.fresh && trail;
    if (allocated) {
        for (int row = 0; row < rooms.rows; row++)
            memset(fresh(&rooms, row, 0), true, rooms.cols);
        pivot_board_fill(board, true);
        dig(board, &rooms, trail, &random);
    }
    free(rooms.fresh);
    free(trail);
    return allocated || pivot_request_out_of_memory(request, error);
}

const pivot_family pivot_family_maze = {
    .name = "maze",
    .summary = "a random spanning-tree maze with corridors two cells wide",
    .min_side = LANE_PITCH + LANE_WIDTH,
    .build = build,
};
