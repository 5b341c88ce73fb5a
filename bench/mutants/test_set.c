/* Keeps taking the board that catches the most mutants that no earlier board caught.
 *
 * The first two are those with the longest answer and the most poses. Of two boards of one size
 * with nine tenths of their free cells in common, only one is taken. */
#include "mutants/test_set.h"

#include "base/memory.h"
#include "boards/board_set.h"
#include "boards/corpus/corpus.h"
#include "mutants/mutant.h"

#include <stdlib.h>

enum { SMALL_SIDE = 16, ORDERS = 2, BOARDS_FOR_ORDERS = 400 };

typedef struct {
    mutant_list list;
    bool *caught;
    bool *is_easy; /* NULL, or: a small board of the core shows it, so large ones are not tried */
} targets;

typedef struct {
    board_set corpus;
    bool *used; /* taken, or like a board that was */
    targets scored, in_orders;
    uint64_t wanted;
    corpus_selection taken;
    puzzle scratch;
} chooser;

/* Of one size, and with nine tenths of their free cells in common. */
static bool are_alike(const pivot_board *a, const pivot_board *b)
{
    const int side = pivot_board_rows(a);
    if (side != pivot_board_rows(b))
        return false;
    int in_both = 0, in_either = 0;
    for (int row = 0; row < side; row++) {
        const uint64_t *x = pivot_board_row(a, row), *y = pivot_board_row(b, row);
        for (int word = 0; word < (side + 63) / 64; word++) {
            in_both += __builtin_popcountll(x[word] & y[word]);
            in_either += __builtin_popcountll(x[word] | y[word]);
        }
    }
    return 10 * in_both >= 9 * in_either;
}

/* Sets shows[i] for each mutant that is not yet caught. `shows` may be t->caught. */
static void try_board(chooser *c, size_t index, const targets *t, bool *shows)
{
    const bool skips_easy = t->is_easy && pivot_board_rows(c->corpus.boards[index]) > SMALL_SIDE;
    bool loaded = false;
    for (size_t i = 0; i < t->list.count; i++) {
        if (t->caught[i] || (skips_easy && t->is_easy[i]) || t->list.items[i].harmless)
            continue;
        loaded = loaded || puzzle_from(&c->scratch, c->corpus.boards[index]);
        shows[i] = mutant_caught(&t->list.items[i], &c->scratch);
    }
}

static void take(chooser *c, size_t index)
{
    if (c->used[index] || c->taken.count == c->wanted)
        return;
    c->taken.indices[c->taken.count++] = index;
    for (size_t i = 0; i < c->corpus.count; i++)
        c->used[i] |= are_alike(c->corpus.boards[i], c->corpus.boards[index]);
    try_board(c, index, &c->scored, c->scored.caught);
    if (pivot_board_rows(c->corpus.boards[index]) <= SMALL_SIDE)
        try_board(c, index, &c->in_orders, c->in_orders.caught);
}

/* Takes from the first `boards` of the corpus, for as long as one catches something new. */
static void cover(chooser *c, targets *t, size_t boards, int most_side)
{
    const size_t count = t->list.count;
    AUTO_FREE bool *shows = allocate(boards * count, sizeof *shows);
    for (size_t b = 0; b < boards && c->taken.count < c->wanted; b++)
        if (!c->used[b] && pivot_board_rows(c->corpus.boards[b]) <= most_side)
            try_board(c, b, t, shows + b * count);
    while (c->taken.count < c->wanted) {
        size_t best = 0, best_gain = 0;
        for (size_t b = 0; b < boards; b++) {
            size_t gain = 0;
            for (size_t i = 0; i < count && !c->used[b]; i++)
                gain += shows[b * count + i] && !t->caught[i];
            if (gain > best_gain)
                best = b, best_gain = gain;
        }
        if (best_gain == 0)
            break;
        take(c, best);
    }
}

static void choose(chooser *c)
{
    const size_t all = c->corpus.count;
    size_t longest = 0, most_open = 0;
    for (size_t i = 0; i < all; i++) {
        const pivot_board *board = c->corpus.boards[i], *open = c->corpus.boards[most_open];
        if (c->corpus.answers[i] > c->corpus.answers[longest])
            longest = i;
        if (pivot_board_rows(board) == JUDGE_MAX_SIDE &&
            (pivot_board_rows(open) < JUDGE_MAX_SIDE ||
             pivot_board_walls(board) < pivot_board_walls(open)))
            most_open = i;
    }
    AUTO_FREE bool *is_easy = allocate(c->scored.list.count, sizeof *is_easy);
    for (size_t i = 0; i < corpus_core(CORPUS_JUDGE); i++)
        if (pivot_board_rows(c->corpus.boards[i]) <= SMALL_SIDE)
            try_board(c, i, &(targets){c->scored.list, is_easy, NULL}, is_easy);
    c->scored.is_easy = is_easy;
    take(c, longest);
    take(c, most_open);
    /* The core first: the few mutants that it leaves are cheap to try on all the other boards. */
    cover(c, &c->scored, corpus_core(CORPUS_JUDGE), JUDGE_MAX_SIDE);
    cover(c, &c->scored, all, JUDGE_MAX_SIDE);
    cover(c, &c->in_orders, BOARDS_FOR_ORDERS, SMALL_SIDE);
    for (size_t i = 0; i < all; i++)
        take(c, i);
    /* For the count, the large boards get the easy mutants that are left. */
    c->scored.is_easy = NULL;
    for (size_t i = 0; i < c->scored.list.count; i++)
        for (size_t b = 0; b < c->taken.count && is_easy[i] && !c->scored.caught[i]; b++)
            try_board(c, c->taken.indices[b],
                      &(targets){{c->scored.list.items + i, 1}, c->scored.caught + i, NULL},
                      c->scored.caught + i);
}

bool test_set_choose(test_set *out, uint64_t seed, uint64_t wanted, pivot_error *error)
{
    const size_t all = corpus_size(CORPUS_JUDGE);
    board_set corpus = {0};
    while (corpus.count < all) {
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *board = corpus_board(CORPUS_JUDGE, seed, corpus.count, origin, error);
        if (!board) {
            board_set_free(&corpus);
            return false;
        }
        board_set_add(&corpus, board);
    }
    chooser c = {.corpus = corpus,
                 .used = allocate(all, sizeof(bool)),
                 .wanted = wanted,
                 .taken = {.indices = allocate(all, sizeof(size_t))}};
    mutants_basic(&c.scored.list);
    mutants_subtle(&c.scored.list);
    mutants_in_orders(&c.in_orders.list, 0, ORDERS);
    c.scored.caught = allocate(c.scored.list.count, sizeof(bool));
    c.in_orders.caught = allocate(c.in_orders.list.count, sizeof(bool));
    choose(&c);
    *out = (test_set){.boards = c.taken};
    for (size_t i = 0; i < c.scored.list.count; i++) {
        out->mutants += !c.scored.list.items[i].harmless;
        out->caught += c.scored.caught[i];
    }
    free(c.scored.list.items);
    free(c.scored.caught);
    free(c.in_orders.list.items);
    free(c.in_orders.caught);
    free(c.used);
    board_set_free(&c.corpus);
    return true;
}
