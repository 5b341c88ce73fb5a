/* Greedy set cover. Size by size, draw a pool of candidates, and keep taking the one that catches
 * the most mutants that still lack boards. Nothing depends on the clock, so it repeats exactly. */
#include "score.h"

#include "boards/corpus/sources.h"
#include "support/files.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum { WANTED_SMALL = 3, WANTED_LARGE = 2, SMALL_SIDE = 10, BROAD_POOL = 240 };

/* After BROAD_POOL candidates, a small pool goes on only for faults that need no large board. */
static const struct {
    int side, candidates;
} pools[] = {{5, 1500}, {6, 3000}, {7, 6000}, {8, 6000}, {10, 6000}, {13, 400},
             {16, 200}, {24, 200}, {33, 80},  {48, 40},  {65, 40},   {100, 260}};

static const char *const small_sources[] = {"winding", "braided", "winding", "scatter:0.30",
                                            "flooded"};
static const char *const large_sources[] = {
    "winding",  "longest", "fan",  "flooded",      "braided", "edges", "scatter:0.30",
    "corridor", "winding", "open", "uniform:0.10", "two-routes",  "rivals"};

typedef struct {
    const mutant_list *list;
    int *caught; /* by how many chosen boards, for each mutant */
    int side, wanted;
    FILE *out;
} chooser;

static const char *source_of(const chooser *c, int number)
{
    return c->side <= SMALL_SIDE ? small_sources[number % COUNT_OF(small_sources)]
                                 : large_sources[number % COUNT_OF(large_sources)];
}

/* The corpus has every size anyway, so a fault of one size needs no chosen board. */
static bool sought(const mutant *fault)
{
    return !fault->harmless && !fault->bad_side;
}

static bool lacks(const chooser *c, size_t i)
{
    return sought(&c->list->items[i]) && c->caught[i] < c->wanted;
}

static bool candidate(const chooser *c, int number, puzzle *out, pivot_error *error)
{
    pivot_board *board = source_board(source_of(c, number), c->side, c->side, 0, number, error);
    const bool made = board && puzzle_from(out, board);
    if (board && !made)
        pivot_fail(error, "%s is not solvable", source_of(c, number));
    pivot_board_free(board);
    return made;
}

static bool still_shows(const chooser *c, const puzzle *board, const bool *shown)
{
    for (size_t i = 0; i < c->list->count; i++)
        if (shown[i] && lacks(c, i) && !mutant_caught(&c->list->items[i], board))
            return false;
    return true;
}

/* Walls up every cell that the catches can do without, so that an exponential search finishes. */
static void narrow(const chooser *c, puzzle *board, const bool *shown)
{
    for (int cell = 2; cell < c->side * c->side; cell++) {
        puzzle trial = *board;
        trial.walls[cell / c->side][cell % c->side] = true;
        trial.answer = mutant_solve(&(mutant){0}, &trial, NULL);
        if (trial.answer > 0 && still_shows(c, &trial, shown))
            *board = trial;
    }
}

static void write_small(const chooser *c, const puzzle *board, const char *fault)
{
    for (int row = 0; row < c->side; row++) {
        for (int col = 0; col < c->side; col++)
            fputc('0' + board->walls[row][col], c->out);
        fputc(row + 1 < c->side ? '/' : ' ', c->out);
    }
    fprintf(c->out, "%s\n", fault);
}

static bool take(chooser *c, int number, const bool *shown, pivot_error *error)
{
    puzzle board = {0};
    if (!candidate(c, number, &board, error))
        return false;
    if (c->side <= SMALL_SIDE) {
        narrow(c, &board, shown);
        size_t first = 0;
        while (!shown[first] || !lacks(c, first))
            first++;
        write_small(c, &board, c->list->items[first].name);
    } else {
        fprintf(c->out, "%s %d %d\n", source_of(c, number), c->side, number);
    }
    for (size_t i = 0; i < c->list->count; i++)
        c->caught[i] += lacks(c, i) && mutant_caught(&c->list->items[i], &board);
    return true;
}

/* A mutant with no board yet counts for more than one that only lacks a spare. */
static int gain(const chooser *c, const bool *shown)
{
    int sum = 0;
    for (size_t i = 0; i < c->list->count; i++)
        if (shown[i] && lacks(c, i))
            sum += 1 << 3 * (c->wanted - 1 - c->caught[i]);
    return sum;
}

static bool cover(chooser *c, int candidates, pivot_error *error)
{
    const size_t count = c->list->count;
    bool *shown = allocate((size_t)candidates, count), fine = true;
    for (int number = 0; fine && number < candidates; number++) {
        puzzle board = {0};
        fine = candidate(c, number, &board, error);
        const bool broad = number < BROAD_POOL || c->side > SMALL_SIDE;
        for (size_t i = 0; fine && i < count; i++)
            shown[number * count + i] = lacks(c, i) && (broad || !c->list->items[i].of_scale) &&
                                        mutant_caught(&c->list->items[i], &board);
    }
    while (fine) {
        int best = 0, best_gain = 0;
        for (int number = 0; number < candidates; number++) {
            const int worth = gain(c, &shown[number * count]);
            if (worth > best_gain) {
                best = number;
                best_gain = worth;
            }
        }
        if (!best_gain)
            break;
        fine = take(c, best, &shown[best * count], error);
        memset(&shown[best * count], 0, count);
    }
    free(shown);
    return fine;
}

/* For a mutant that every pool missed: a long search of its own. */
static bool pursue(chooser *c, size_t i, pivot_error *error)
{
    enum { SIDE = 16, CANDIDATES = 100000 };
    for (int number = 0; number < CANDIDATES && lacks(c, i); number++) {
        pivot_board *board = source_board("winding", SIDE, SIDE, 0, number, error);
        if (!board)
            return false;
        puzzle given = {0};
        if (puzzle_from(&given, board) && mutant_caught(&c->list->items[i], &given)) {
            fprintf(c->out, "winding %d %d\n", SIDE, number);
            c->caught[i]++;
        }
        pivot_board_free(board);
    }
    return true;
}

static bool write_chosen(chooser *c, const char *folder, bool small, pivot_error *error)
{
    char *path = text_format("%s/%s.txt", folder, small ? "small" : "large"), *text;
    size_t size;
    c->out = text_stream(&text, &size);
    c->wanted = small ? WANTED_SMALL : WANTED_LARGE;
    bool fine = true;
    for (size_t i = 0; fine && i < COUNT_OF(pools); i++) {
        c->side = pools[i].side;
        if ((c->side <= SMALL_SIDE) == small)
            fine = cover(c, pools[i].candidates, error);
    }
    for (size_t i = 0; fine && !small && i < c->list->count; i++)
        if (c->caught[i] == 0)
            fine = pursue(c, i, error);
    fclose(c->out);
    fine = fine && file_write(path, text, size, error);
    free(text);
    free(path);
    return fine;
}

bool choose(const mutant_list *list, const char *folder, pivot_error *error)
{
    chooser c = {.list = list, .caught = allocate(list->count, sizeof *c.caught)};
    bool fine = write_chosen(&c, folder, true, error) && write_chosen(&c, folder, false, error) &&
                order_small(list, folder, error);
    for (size_t i = 0; fine && i < list->count; i++)
        if (sought(&list->items[i]) && c.caught[i] < WANTED_LARGE)
            printf("%d boards for: %s\n", c.caught[i], list->items[i].name);
    free(c.caught);
    return fine;
}
