#include "network.h"

#include "folds.h"
#include "lanes.h"

#include <stdlib.h>
#include <string.h>

enum { VISITED = 32 };

/* A node on the walk's trail, and how it was reached: over `span` links, going one way. */
typedef struct network_step {
    int16_t row, col, span;
    uint8_t way;
} step;

static int opposite(int way)
{
    return (way << 2 | way >> 2) & (NORTH | WEST | SOUTH | EAST);
}

static step advance(step from, int way)
{
    return (step){.row = from.row + (way == SOUTH) - (way == NORTH),
                  .col = from.col + (way == EAST) - (way == WEST),
                  .span = from.span + 1,
                  .way = way};
}

static uint8_t *node_at(const network *net, step at)
{
    return &net->nodes[at.row * net->cols + at.col];
}

bool pivot_network_init(network *net, int rows, int cols)
{
    const size_t count = (size_t)rows * cols;
    *net = (network){
        .rows = rows, .cols = cols, .nodes = malloc(count), .trail = malloc(count * sizeof(step))};
    return net->nodes && net->trail;
}

void pivot_network_free(network *net)
{
    free(net->nodes);
    free(net->trail);
}

/* Finds the unvisited node that a step from `at` reaches, if there is one. */
static bool look(const network *net, step at, int way, bool weave, step *next)
{
    const int crosswise = VISITED | (way & (NORTH | SOUTH) ? WEST | EAST : NORTH | SOUTH);
    at.span = 0;
    do {
        at = advance(at, way);
        if (at.row < 0 || at.col < 0 || at.row == net->rows || at.col == net->cols)
            return false;
    } while (weave && *node_at(net, at) == crosswise);
    *next = at;
    return *node_at(net, at) == 0;
}

/* Makes the links of a step, or takes them away again. */
static void toggle(network *net, step to)
{
    const int back = opposite(to.way);
    step at = to;
    for (int i = 0; i < to.span; i++) {
        *node_at(net, at) ^= back | (i ? CROSSED : 0);
        at = advance(at, back);
        *node_at(net, at) ^= to.way;
    }
}

static void describe_route(network *net, int depth)
{
    net->directions = net->crossings = 0;
    for (int i = 1; i < depth; i++) {
        net->directions |= net->trail[i].way;
        net->crossings += net->trail[i].span - 1;
    }
}

static void walk(network *net, random_stream *random, bool weave)
{
    memset(net->nodes, 0, (size_t)net->rows * net->cols);
    net->nodes[0] = VISITED;
    net->trail[0] = (step){0};
    for (int depth = 1; depth > 0;) {
        const step at = net->trail[depth - 1];
        step choices[8], next;
        int count = 0;
        for (int way = NORTH; way <= EAST; way *= 2)
            if (look(net, at, way, weave, &next)) {
                choices[count++] = next;
                if (way == at.way || next.span > 1)
                    choices[count++] = next;
            }
        if (count == 0) {
            if (weave)
                toggle(net, at);
            depth--;
            continue;
        }
        next = net->trail[depth++] = choices[random_below(random, count)];
        *node_at(net, next) = VISITED;
        toggle(net, next);
        if (next.row == net->rows - 1 && next.col == net->cols - 1) {
            describe_route(net, depth);
            if (weave)
                return;
        }
    }
}

void pivot_network_span(network *net, random_stream *random)
{
    walk(net, random, false);
}

void pivot_network_weave(network *net, random_stream *random)
{
    walk(net, random, true);
}

static bool has_pocket(int node)
{
    return node && node != (WEST | EAST) && node != (NORTH | SOUTH) && !(node & CROSSED);
}

/* The passages that run along the view's lines, whose nodes begin at `lines` and `stops`. */
static void carve_passages(const network *net, const line_view *view, const int *lines,
                           const int *stops, random_stream *random)
{
    const bool down = view->transposed;
    const int line_count = down ? net->cols : net->rows, stop_count = down ? net->rows : net->cols;
    for (int line = 0; line < line_count; line++)
        for (int stop = 0, side = 0; stop + 1 < stop_count; stop++) {
            const int node = down ? network_node(net, stop, line) : network_node(net, line, stop);
            if (!(node & (down ? SOUTH : EAST)))
                continue;
            /* The last line touches the border, so that there is one best way onto the goal. */
            if (has_pocket(node))
                side = line + 1 == line_count ? 1 : random_below(random, LANE_WIDTH);
            pivot_view_carve(view, lines[line] + side, stops[stop], 1,
                             stops[stop + 1] - stops[stop] + LANE_WIDTH);
        }
}

void pivot_network_carve(const network *net, pivot_board *board, random_stream *random)
{
    const line_view by_rows = pivot_view(board, false), by_cols = pivot_view(board, true);
    int tops[MAX_LANES], lefts[MAX_LANES];
    pivot_lanes_place(random, by_rows.across, net->rows, tops);
    pivot_lanes_place(random, by_cols.across, net->cols, lefts);
    pivot_board_fill(board, true);
    for (int row = 0; row < net->rows; row++)
        for (int col = 0; col < net->cols; col++)
            if (has_pocket(network_node(net, row, col)))
                pivot_carve(board, tops[row], lefts[col], LANE_WIDTH, LANE_WIDTH);
    carve_passages(net, &by_rows, tops, lefts, random);
    carve_passages(net, &by_cols, lefts, tops, random);
}
