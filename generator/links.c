#include "links.h"

#include <stdlib.h>
#include <string.h>

/* A root that was hung under another, and what its parent entry held before. */
typedef struct merge {
    int node, entry;
} merge;

typedef struct opening {
    int cell, merges_before;
} opening;

struct pivot_links {
    int stride, start, goal;
    bool *open;
    int *parent; /* for a root, minus the size of its set */
    merge *merges;
    opening *openings;
    int merge_count, opening_count;
};

enum { PREFETCH_DISTANCE = 8 };

static int flat(int cell)
{
    return 2 * cell;
}

static int upright(int cell)
{
    return 2 * cell + 1;
}

/* Paths are not compressed, so that a merge is undone by two stores. */
static int root(const pivot_links *links, int node)
{
    while (links->parent[node] >= 0)
        node = links->parent[node];
    return node;
}

/* Joins the set whose root is `a` to the set of `node`, and returns the root of both. */
static inline int join(pivot_links *links, int a, int node)
{
    const int b = root(links, node);
    if (a == b)
        return a;
    int *parent = links->parent;
    const int large = parent[a] < parent[b] ? a : b, small = a + b - large;
    links->merges[links->merge_count++] = (merge){.node = small, .entry = parent[small]};
    parent[large] += parent[small];
    parent[small] = large;
    return large;
}

/* Which neighbours are open cannot be predicted, so the nodes to join are listed without a branch.
 * In a free 2x2 block the cell's two nodes join, and with them the other nodes of its neighbours.
 */
static void open_cell(pivot_links *links, int cell)
{
    const bool *open = links->open;
    const int left = cell - 1, right = cell + 1;
    const int up = cell - links->stride, down = cell + links->stride;
    links->openings[links->opening_count++] = (opening){cell, links->merge_count};
    links->open[cell] = true;

    const bool up_left = open[up] & open[left] & open[up - 1];
    const bool up_right = open[up] & open[right] & open[up + 1];
    const bool down_left = open[down] & open[left] & open[down - 1];
    const bool down_right = open[down] & open[right] & open[down + 1];
    const struct {
        int node;
        bool joins;
    } near[] = {{flat(left), open[left]},
                {flat(right), open[right]},
                {upright(up), open[up]},
                {upright(down), open[down]},
                {flat(up), up_left | up_right},
                {flat(down), down_left | down_right},
                {upright(left), up_left | down_left},
                {upright(right), up_right | down_right}};
    int nodes[8], count = 0;
    for (int i = 0; i < 8; i++) {
        nodes[count] = near[i].node;
        count += near[i].joins;
    }

    int set = flat(cell), i = 0;
    if (up_left | up_right | down_left | down_right) {
        set = join(links, set, upright(cell));
    } else {
        for (; i < open[left] + open[right]; i++)
            set = join(links, set, nodes[i]);
        set = upright(cell);
    }
    for (; i < count; i++)
        set = join(links, set, nodes[i]);
}

void pivot_links_open(pivot_links *links, const int *cells, int count)
{
    for (int i = 0; i < count; i++) {
        /* Cells come in random order, and a large board does not fit the cache. */
        if (i + PREFETCH_DISTANCE < count)
            for (int row = -1; row <= 1; row++) {
                const int soon = cells[i + PREFETCH_DISTANCE] + row * links->stride;
                __builtin_prefetch(&links->open[soon]);
                __builtin_prefetch(&links->parent[flat(soon)]);
            }
        open_cell(links, cells[i]);
    }
}

void pivot_links_undo(pivot_links *links, int count)
{
    int merges = links->merge_count;
    for (int i = 0; i < count; i++) {
        const opening last = links->openings[--links->opening_count];
        links->open[last.cell] = false;
        merges = last.merges_before;
    }
    while (links->merge_count > merges) {
        const merge last = links->merges[--links->merge_count];
        links->parent[links->parent[last.node]] -= last.entry;
        links->parent[last.node] = last.entry;
    }
}

bool pivot_links_solvable(const pivot_links *links)
{
    const int start = root(links, flat(links->start));
    return start == root(links, flat(links->goal)) || start == root(links, upright(links->goal));
}

pivot_links *pivot_links_new(int rows, int cols)
{
    pivot_links *links = malloc(sizeof *links);
    if (!links)
        return NULL;
    const size_t cells = (size_t)links_cell(cols, rows, cols) + 1;
    *links = (pivot_links){
        .stride = cols + 1,
        .start = links_cell(cols, 0, 0),
        .goal = links_cell(cols, rows - 1, cols - 1),
        .open = calloc(cells, sizeof(bool)),
        .parent = malloc(2 * cells * sizeof(int)),
        .merges = malloc(2 * cells * sizeof(merge)),
        .openings = malloc(cells * sizeof(opening)),
    };
    if (!links->open || !links->parent || !links->merges || !links->openings) {
        pivot_links_free(links);
        return NULL;
    }
    memset(links->parent, -1, 2 * cells * sizeof(int));
    pivot_links_open(links, (const int[]){links->start, links->start + 1, links->goal}, 3);
    return links;
}

void pivot_links_free(pivot_links *links)
{
    if (!links)
        return;
    free(links->open);
    free(links->parent);
    free(links->merges);
    free(links->openings);
    free(links);
}
