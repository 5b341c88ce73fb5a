/* pivot-mutants: scores a set of boards against the mutants, or chooses the corpus's boards. */
#include "mutants/score.h"

#include "boards/corpus/corpus.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: pivot-mutants score [WORKLOAD]  the corpus, or WORKLOAD at the corpus's sizes\n"
    "       pivot-mutants list [SEED]       each mutant's first board, and how many up to 5\n"
    "       pivot-mutants choose FOLDER     write small.txt and large.txt there\n";

static void print_kind(const mutant_list *list, const catch_record *records, const char *kind)
{
    const size_t core = corpus_core(CORPUS_JUDGE);
    int all = 0, caught = 0, early = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].harmless || (kind && strcmp(list->items[i].kind, kind) != 0))
            continue;
        all++;
        caught += records[i].boards > 0;
        early += records[i].boards > 0 && records[i].first < core;
    }
    if (all)
        printf("%-16s %7d %7d %7d\n", kind ? kind : "all", all, early, caught);
}

static void print_kinds(const mutant_list *list, const catch_record *records)
{
    printf("%-16s %7s %7s %7s\n", "kind", "mutants", "in core", "caught");
    for (size_t i = 0; i < list->count; i++) {
        size_t first = 0;
        while (strcmp(list->items[first].kind, list->items[i].kind) != 0)
            first++;
        if (first == i)
            print_kind(list, records, list->items[i].kind);
    }
    print_kind(list, records, NULL);
}

static void print_each(const mutant_list *list, const catch_record *records)
{
    puts("boards\tfirst\tside\tkind\tmutant");
    for (size_t i = 0; i < list->count; i++)
        printf("%d\t%zu\t%d\t%s\t%s\n", records[i].boards,
               records[i].boards ? records[i].first + 1 : 0, records[i].side, list->items[i].kind,
               list->items[i].name);
}

static bool report(const mutant_list *list, bool each, const char *argument, pivot_error *error)
{
    score_plan plan = {.to = corpus_size(CORPUS_JUDGE), .enough = each ? 5 : 1};
    if (!each) {
        plan.workload = argument;
    } else if (argument) {
        char *end;
        plan.seed = strtoull(argument, &end, 10);
        if (*end || end == argument)
            return pivot_fail(error, "the seed must be a number, not '%s'", argument);
    }
    catch_record *records = allocate(list->count, sizeof *records);
    size_t poses = 0;
    const bool fine = score(&plan, list, records, &poses, error);
    if (fine) {
        (each ? print_each : print_kinds)(list, records);
        fprintf(stderr, "%zu boards, %zu in the core; a right search reaches %zu poses\n", plan.to,
                corpus_core(CORPUS_JUDGE), poses);
    }
    free(records);
    return fine;
}

int main(int argc, char **argv)
{
    const char *command = argc == 2 || argc == 3 ? argv[1] : "";
    const bool choosing = strcmp(command, "choose") == 0 && argc == 3;
    const bool each = strcmp(command, "list") == 0;
    if (!choosing && !each && strcmp(command, "score") != 0) {
        fputs(usage, stderr);
        return 2;
    }
    mutant_list list = {0};
    mutants_first_batch(&list);
    mutants_second_batch(&list);
    pivot_error error;
    const bool fine =
        choosing ? choose(&list, argv[2], &error) : report(&list, each, argv[2], &error);
    if (!fine)
        fprintf(stderr, "pivot-mutants: %s\n", error.message);
    free(list.items);
    return fine ? 0 : 2;
}
