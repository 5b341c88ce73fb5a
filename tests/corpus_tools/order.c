/* Greedy set cover: keeps taking the board that catches the most for its cost. */
#include "candidates.h"

#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "boards/board_set.h"
#include "mutants/mutant.h"

#include <stdlib.h>
#include <string.h>

/* A stage takes boards from `least_side` to `most_side` until none is worth `least_worth`. */
typedef struct {
    int least_side, most_side;
    double cost_per_pose; /* starting a solution on a board costs 1 */
    double least_worth;
    int improve_steps; /* to spend on each board taken */
    int wanted;        /* boards for each mutant */
} stage;

static const stage small_core_stages[] = {
    /* The common faults, on boards so narrow that an exponential search finishes. */
    {5, 8, 0.2, 4, 300, 1},
    {5, SMALL_SIDE, 0.002, 0.25, 700, 1},
};

static const stage large_core_stage = {SMALL_SIDE + 1, JUDGE_MAX_SIDE, 0.0002, 0.5, 0, 1};

static const stage tail_stages[] = {
    /* To name a cause, check needs several narrow boards that show it. */
    {5, 10, 0.2, 4, 0, 5},
    {5, SMALL_SIDE, 0.002, 0, 0, 1},
    {5, SMALL_SIDE, 0.002, 0, 0, WANTED_BOARDS},
    {SMALL_SIDE + 1, JUDGE_MAX_SIDE, 0.0002, 0, 0, WANTED_BOARDS},
};

/* These are in the core whatever they catch. Long forced routes show faults that no mutant has,
 * here at the sizes around a word's width. The longest answer and the most poses also test speed.
 */
static const char *const required[] = {"winding 31 1",  "winding 32 1", "winding 33 1",
                                       "winding 63 1",  "winding 64 1", "winding 65 1",
                                       "longest 100 0", "open 100 0"};

typedef struct {
    candidate_list *list;
    double *weights; /* for each mutant */
    int *caught;     /* by how many of the boards taken */
    size_t *taken, count;
    rng random;
} chooser;

static double weight_of(const mutant *fault)
{
    static const struct {
        const char *kind;
        double weight;
    } kinds[] = {
        {"missing move", 100}, {"cell test", 100},      {"start or goal", 100}, {"trail", 100},
        {"cell marks", 8},     {"skip if seen", 2},     {"joined key", 8},      {"one place", 0.25},
        {"extra test", 0.25},  {"pair of moves", 0.25}, {"extra move", 0.25},
    };
    double weight = 1;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(fault->kind, kinds[i].kind) == 0)
            weight = kinds[i].weight;
    return fault->unproven ? weight / CHOSEN_ORDERS : weight;
}

static double worth(const chooser *c, const stage *rule, size_t index)
{
    const candidate *board = &c->list->items[index];
    if (board->side < rule->least_side || board->side > rule->most_side)
        return 0;
    for (size_t i = 0; i < c->count; i++)
        if (c->taken[i] == index)
            return 0;
    double sum = 0;
    for (size_t i = 0; i < c->list->mutants->count; i++)
        if (board->catches[i] && c->caught[i] < rule->wanted)
            sum += c->weights[i];
    return sum / board_cost(board->poses, rule->cost_per_pose);
}

/* Edits a board against a sample of the mutants that are left, and returns the better of the two.
 * A mutant is drawn by its weight, and counts once for each time that it is drawn. */
static size_t improve(chooser *c, const stage *rule, size_t index)
{
    enum { DRAWS = 128 };
    const mutant_list *mutants = c->list->mutants;
    double total = 0;
    for (size_t i = 0; i < mutants->count; i++)
        total += !c->caught[i] && c->list->small_boards[i] ? c->weights[i] : 0;
    target targets[DRAWS + 1];
    size_t count = 0;
    double share = rng_fraction(&c->random);
    for (size_t i = 0; i < mutants->count; i++) {
        share += !c->caught[i] && c->list->small_boards[i] ? c->weights[i] * DRAWS / total : 0;
        const int draws = (int)share;
        if (draws)
            targets[count++] = (target){&mutants->items[i], draws};
        share -= draws;
    }
    puzzle board = {0};
    if (!puzzle_from_line(&board, c->list->items[index].line, NULL))
        return index;
    puzzle_improve(&board, targets, count, rule->cost_per_pose, rule->improve_steps, &c->random);
    const size_t edited = candidates_add(c->list, &board, NULL);
    return worth(c, rule, edited) > worth(c, rule, index) ? edited : index;
}

static void take(chooser *c, size_t index)
{
    for (size_t i = 0; i < c->list->mutants->count; i++)
        c->caught[i] += c->list->items[index].catches[i];
    c->taken = grow(c->taken, c->count, sizeof *c->taken);
    c->taken[c->count++] = index;
}

static void run_stage(chooser *c, const stage *rule)
{
    for (;;) {
        size_t best = 0;
        double best_worth = 0;
        for (size_t i = 0; i < c->list->count; i++) {
            const double value = worth(c, rule, i);
            if (value > best_worth) {
                best = i;
                best_worth = value;
            }
        }
        if (best_worth <= rule->least_worth)
            return;
        if (rule->improve_steps)
            best = improve(c, rule, best);
        printf("%3zu: side %3d, %5d poses, worth %.2f\n", c->count + 1, c->list->items[best].side,
               c->list->items[best].poses, worth(c, rule, best));
        take(c, best);
    }
}

/* Puts the large boards in order of their poses, for solutions that slow down sharply with those.
 */
static void sort_large_boards(chooser *c)
{
    const candidate *boards = c->list->items;
    for (size_t i = 1; i < c->count; i++) {
        const size_t moved = c->taken[i];
        size_t at = i;
        for (; at && boards[c->taken[at - 1]].side > SMALL_SIDE &&
               boards[c->taken[at - 1]].poses > boards[moved].poses;
             at--)
            c->taken[at] = c->taken[at - 1];
        c->taken[at] = moved;
    }
}

static bool find_or_add(candidate_list *list, const char *line, size_t *index, pivot_error *error)
{
    for (*index = 0; *index < list->count; ++*index)
        if (strcmp(list->items[*index].line, line) == 0)
            return true;
    puzzle board = {0};
    if (!puzzle_from_line(&board, line, error))
        return false;
    candidates_add(list, &board, line);
    return true;
}

bool order_boards(candidate_list *list, const char *folder, pivot_error *error)
{
    size_t indices[COUNT_OF(required)];
    for (size_t i = 0; i < COUNT_OF(required); i++)
        if (!find_or_add(list, required[i], &indices[i], error))
            return false;
    const size_t mutants = list->mutants->count;
    chooser c = {.list = list,
                 .weights = allocate(mutants, sizeof *c.weights),
                 .caught = allocate(mutants, sizeof *c.caught)};
    for (size_t i = 0; i < mutants; i++)
        c.weights[i] = weight_of(&list->mutants->items[i]);
    for (size_t i = 0; i < COUNT_OF(small_core_stages); i++)
        run_stage(&c, &small_core_stages[i]);
    for (size_t i = 0; i < COUNT_OF(required); i++)
        take(&c, indices[i]);
    run_stage(&c, &large_core_stage);
    sort_large_boards(&c);
    const size_t core = c.count;
    printf("the core ends here\n");
    for (size_t i = 0; i < COUNT_OF(tail_stages); i++)
        run_stage(&c, &tail_stages[i]);
    const bool written =
        candidates_write(list, c.taken + core, c.count - core, folder, "tail.txt", error) &&
        candidates_write(list, c.taken, core, folder, "core.txt", error);
    free(c.weights);
    free(c.caught);
    free(c.taken);
    return written;
}
