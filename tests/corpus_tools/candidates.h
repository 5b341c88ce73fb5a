/* Boards that may go into the corpus, each with the mutants that it catches. */
#ifndef MUTANTS_CANDIDATES_H
#define MUTANTS_CANDIDATES_H

#include "mutants/mutant.h"

#include "base/rng.h"

enum {
    SMALL_SIDE = 16,  /* a board up to this size is stored as rows, and can be edited */
    WANTED_BOARDS = 2 /* for each mutant */
};

typedef struct {
    char *line; /* as in boards/corpus/chosen.h, without the newline */
    int side, poses;
    bool *catches; /* for each mutant */
} candidate;

typedef struct {
    const mutant_list *mutants;
    candidate *items;
    size_t count;
    int *boards, *small_boards; /* for each mutant, how many candidates catch it */
} candidate_list;

/* Starts with the boards of core.txt and tail.txt in the folder. Free the list even if it fails. */
bool candidates_read(candidate_list *list, const mutant_list *mutants, const char *folder,
                     pivot_error *error);
void candidates_free(candidate_list *list);

/* Adds a board and returns its index. `line` is needed only for a large board. That is slow to
 * solve, so it is tried only on the mutants that lack small boards and are known to be wrong. */
size_t candidates_add(candidate_list *list, const puzzle *board, const char *line);

bool puzzle_from_line(puzzle *out, const char *line, pivot_error *error);

/* The corpus has every size anyway, so a fault at one size needs no chosen board. */
static inline bool needs_boards(const mutant *fault)
{
    return !fault->harmless && !fault->bad_side;
}

typedef struct {
    const mutant *fault;
    double weight;
} target;

static inline double board_cost(int poses, double cost_per_pose)
{
    return 1 + cost_per_pose * poses;
}

/* Hill climbing: tries `steps` edits, and keeps each one that does not lower the weight of the
 * targets caught, divided by the board's cost. */
void puzzle_improve(puzzle *board, const target *targets, size_t count, double cost_per_pose,
                    int steps, rng *random);

/* Adds boards for the mutants that lack them to tail.txt. */
bool find_boards(candidate_list *list, const char *folder, pivot_error *error);

/* Rewrites core.txt and tail.txt: the best boards first, and none that adds nothing. */
bool order_boards(candidate_list *list, const char *folder, pivot_error *error);

/* Writes the lines of these candidates to FOLDER/NAME. */
bool candidates_write(const candidate_list *list, const size_t *indices, size_t count,
                      const char *folder, const char *name, pivot_error *error);

#endif
