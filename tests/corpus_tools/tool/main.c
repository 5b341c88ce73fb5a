/* pivot-mutants: scores a set of boards against the mutants, or chooses the corpus's boards.
 *
 * After adding a mutant or changing a source of the corpus, run `find` and then `order` on
 * bench/boards/corpus (under a minute each), and rebuild. Both start from core.txt and tail.txt.
 * `find` adds boards for the mutants that have fewer than two, and edits each until it shows its
 * fault in as many orders of moves as it can. `order` keeps taking the board that catches the
 * most for its cost, and drops those that add nothing. A cost is a fixed part, since some
 * solutions clear a large table on every call, and a part for each pose.
 *
 * `stretch QUANTITY STEPS` prints a line for extremes.txt, by annealing from the corpus's best
 * board; 400,000 steps take two minutes. A queue that overflows may lose no pose that the goal
 * needs, so `expose QUANTITY STEPS` then edits the board until it shows the mutants that still
 * escape. The board with the most turns began as a zigzag of 2x2 rooms.
 *
 * The boards were chosen against 238 faults of the visited set in 32 orders of moves each.
 * `held-out` has those in 16 other orders, and 82 other faults; one counts as wrong only if the
 * corpus or 3,000 small boards show it. Seven restrictions on pairs of moves are left out of
 * `score`: no board is known to show them, and they are not proved harmless. */
#include "base/memory.h"
#include "base/text.h"
#include "boards/corpus/corpus.h"
#include "corpus_tools/candidates.h"
#include "corpus_tools/extremes.h"
#include "corpus_tools/score.h"
#include "mutants/mutant.h"

#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: pivot-mutants score [WORKLOAD]  the corpus, or WORKLOAD at the corpus's sizes\n"
    "       pivot-mutants held-out          the corpus, against faults in held-out orders of "
    "moves\n"
    "       pivot-mutants list              each mutant, and the first board that shows it\n"
    "       pivot-mutants find FOLDER       add boards to tail.txt there\n"
    "       pivot-mutants order FOLDER      sort the boards there into core.txt and tail.txt\n"
    "       pivot-mutants extremes          the largest of each quantity in the corpus\n"
    "       pivot-mutants stretch QUANTITY STEPS\n"
    "                                       a board with more of it, as a line for extremes.txt\n"
    "       pivot-mutants expose QUANTITY STEPS\n"
    "                                       the same for one that shows the mutants which escape\n";

enum { HELD_OUT_ORDERS = 16, SMALL_BOARDS = 3000 };

typedef struct {
    const mutant_list *list;
    catch_record *in_corpus, *in_small_boards;
} results;

static void print_kind(const results *r, const char *kind)
{
    const size_t core = corpus_core(CORPUS_JUDGE);
    int all = 0, wrong = 0, caught = 0, early = 0;
    for (size_t i = 0; i < r->list->count; i++) {
        const mutant *fault = &r->list->items[i];
        if (fault->harmless || (kind && strcmp(fault->kind, kind) != 0))
            continue;
        all++;
        wrong += !fault->unproven || r->in_small_boards[i].caught;
        caught += r->in_corpus[i].caught;
        early += r->in_corpus[i].caught && r->in_corpus[i].first < core;
    }
    if (all)
        printf("%-16s %7d %7d %7d %7d\n", kind ? kind : "all", all, wrong, early, caught);
}

static void print_kinds(const results *r)
{
    const mutant *items = r->list->items;
    printf("%-16s %7s %7s %7s %7s\n", "kind", "mutants", "wrong", "core", "corpus");
    for (size_t i = 0; i < r->list->count; i++) {
        size_t first = 0;
        while (strcmp(items[first].kind, items[i].kind) != 0)
            first++;
        if (first == i)
            print_kind(r, items[i].kind);
    }
    print_kind(r, NULL);
}

static void print_each(const results *r)
{
    puts("first\tside\tkind\tmutant");
    for (size_t i = 0; i < r->list->count; i++)
        printf("%zu\t%d\t%s\t%s\n", r->in_corpus[i].caught ? r->in_corpus[i].first + 1 : 0,
               r->in_corpus[i].side, r->list->items[i].kind, r->list->items[i].name);
}

static bool report(const mutant_list *list, const char *workload, void (*print)(const results *),
                   pivot_error *error)
{
    const score_plan plan = {.workload = workload, .to = corpus_size(CORPUS_JUDGE)};
    const results r = {list, allocate(list->count, sizeof(catch_record)),
                       allocate(list->count, sizeof(catch_record))};
    size_t poses = 0, other_poses = 0;
    bool fine = score(&plan, list, r.in_corpus, &poses, error);
    memcpy(r.in_small_boards, r.in_corpus, list->count * sizeof(catch_record));
    if (fine && list->items[0].unproven)
        fine = score(&(score_plan){.small_boards = true, .to = SMALL_BOARDS}, list,
                     r.in_small_boards, &other_poses, error);
    if (fine) {
        print(&r);
        fprintf(stderr, "%zu boards, %zu in the core; a right search reaches %zu poses\n", plan.to,
                corpus_core(CORPUS_JUDGE), poses);
    }
    free(r.in_corpus);
    free(r.in_small_boards);
    return fine;
}

static bool choose(const mutant_list *list, bool finding, const char *folder, pivot_error *error)
{
    candidate_list candidates;
    const bool fine = candidates_read(&candidates, list, folder, error) &&
                      (finding ? find_boards : order_boards)(&candidates, folder, error);
    candidates_free(&candidates);
    return fine;
}

static int print_extremes(void)
{
    printf("%-18s %7s %7s\n", "quantity", "core", "corpus");
    for (quantity q = 0; q < QUANTITIES; q++)
        printf("%-18s %7d %7d\n", quantity_names[q], corpus_largest(q, corpus_core(CORPUS_JUDGE)),
               corpus_largest(q, corpus_size(CORPUS_JUDGE)));
    return 0;
}

static puzzle expose_escaping(quantity which, long steps)
{
    mutant_list all = {0}, escaping = {0};
    mutants_basic(&all);
    mutants_subtle(&all);
    catch_record *records = allocate(all.count, sizeof *records);
    score(&(score_plan){.to = corpus_size(CORPUS_JUDGE)}, &all, records, &(size_t){0}, NULL);
    for (const mutant *m = all.items; m < all.items + all.count; m++)
        if (!m->harmless && !records[m - all.items].caught)
            mutants_add(&escaping, m->kind, *m, "%s", m->name);
    const puzzle found = expose(which, &escaping, steps);
    free(escaping.items);
    free(records);
    free(all.items);
    return found;
}

static int print_found(puzzle (*search)(quantity, long), quantity which, long steps)
{
    const puzzle best = search(which, steps);
    for (int row = 0; row < best.side; row++) {
        for (int col = 0; col < best.side; col++)
            putchar('0' + best.walls[row][col]);
        putchar(row + 1 < best.side ? '/' : '\n');
    }
    fprintf(stderr, "%s: %d\n", quantity_names[which], quantity_of(which, &best));
    return 0;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "extremes") == 0)
        return print_extremes();
    const bool exposes = argc == 4 && strcmp(argv[1], "expose") == 0;
    for (quantity q = 0; argc == 4 && q < QUANTITIES; q++)
        if ((exposes || strcmp(argv[1], "stretch") == 0) && strcmp(argv[2], quantity_names[q]) == 0)
            return print_found(exposes ? expose_escaping : stretch, q, strtol(argv[3], NULL, 10));

    const char *command = argc == 2 || argc == 3 ? argv[1] : "";
    const bool finding = strcmp(command, "find") == 0, orders = strcmp(command, "held-out") == 0;
    const bool choosing = (finding || strcmp(command, "order") == 0) && argc == 3;
    const bool each = strcmp(command, "list") == 0 && argc == 2;
    if (!choosing && !each && !orders && strcmp(command, "score") != 0) {
        fputs(usage, stderr);
        return 2;
    }
    mutant_list list = {0};
    if (!orders) {
        mutants_basic(&list);
        mutants_subtle(&list);
    }
    if (choosing)
        mutants_in_orders(&list, 0, CHOSEN_ORDERS);
    else if (orders || each)
        mutants_in_orders(&list, CHOSEN_ORDERS, HELD_OUT_ORDERS);
    pivot_error error;
    const bool fine = choosing ? choose(&list, finding, argv[2], &error)
                               : report(&list, argv[2], each ? print_each : print_kinds, &error);
    if (!fine)
        fprintf(stderr, "pivot-mutants: %s\n", error.message);
    free(list.items);
    return fine ? 0 : 2;
}
