/* Names the misreading that accounts for a contestant's answers, right and wrong, on small boards.
 */
#include "check/inquiry.h"

#include "check/misreading.h"
#include "check/pace.h"
#include "support/clock.h"

#include <stdlib.h>

enum { MOST_BOARDS = 300, ORDERS = 400, LEAST_FAULTS = 3, LEAST_FAULTS_IF_LOOSE = 5 };

typedef struct {
    verdict verdict;
    long long answer; /* if it is ok or wrong */
} reply;

typedef struct {
    board_set boards;
    reply replies[MOST_BOARDS];
} evidence;

static void add(evidence *e, pivot_board *board, int expected, const outcome *result)
{
    e->replies[e->boards.count] =
        (reply){result->verdict, result->verdict == VERDICT_OK ? expected : result->answer};
    board_set_add_solved(&e->boards, board, expected);
}

static void gather(inquiry *q, evidence *e)
{
    const double until = clock_seconds() + q->patience / 2;
    ceiling too_hard = {0};
    for (size_t i = 0; i < corpus_size(CORPUS_JUDGE) && e->boards.count < MOST_BOARDS &&
                       clock_seconds() < until && !q->failed;
         i++) {
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *board = corpus_board(CORPUS_JUDGE, q->plan->from.seed, i, origin, NULL);
        if (board && pivot_board_rows(board) <= MISREADING_MOST_SIDE &&
            !ceiling_excludes(&too_hard, board)) {
            const int expected = board_answer(board);
            const outcome result = inquiry_try(q, board, expected, 0.25);
            if (result.verdict == VERDICT_OK || result.verdict >= VERDICT_CRASH) {
                add(e, board, expected, &result);
                continue;
            }
            ceiling_add(&too_hard, board);
        }
        pivot_board_free(board);
    }
    free(too_hard.items);
}

/* A solution that finds no route may do anything but give the right answer: return 0 or nothing, or
 * pop an empty queue. */
static bool agrees(int predicted, reply got)
{
    if (predicted == -1)
        return got.verdict != VERDICT_OK;
    return (got.verdict == VERDICT_OK || got.verdict == VERDICT_WRONG) && got.answer == predicted;
}

typedef struct {
    size_t compared, agreed;
    size_t faults, explained; /* of those, the boards that the contestant failed */
} fit;

static int prediction(const misreading *m, const pivot_board *board, reply got)
{
    int predicted = misreading_answer(m, board, 0);
    for (unsigned order = 1;
         misreading_depends_on_order(m) && order < ORDERS && !agrees(predicted, got); order++)
        predicted = misreading_answer(m, board, order);
    return predicted;
}

/* All zero unless the reading accounts for the first board, and misses at most `misses` others. */
static fit fit_of(const misreading *m, const evidence *e, size_t misses)
{
    fit f = {0};
    bool answered = false; /* boards that were all failed for want of a route show no reading */
    for (size_t i = 0; i < e->boards.count; i++) {
        const reply got = e->replies[i];
        const int predicted = prediction(m, e->boards.boards[i], got);
        const bool agreed = predicted != MISREADING_UNKNOWN && agrees(predicted, got);
        if (!agreed && i > 0 && (predicted == MISREADING_UNKNOWN || got.verdict == VERDICT_CRASH))
            continue; /* a crash is a fault of its own, unless it is the one to be explained */
        f.compared++;
        f.agreed += agreed;
        f.faults += got.verdict != VERDICT_OK;
        f.explained += got.verdict != VERDICT_OK && agreed;
        answered |= agreed && predicted >= 0;
        if (!agreed && (i == 0 || f.compared - f.agreed > misses))
            return (fit){0};
    }
    return answered ? f : (fit){0};
}

/* Keeps the reading if it fits better than the one so far. Ties go to the earlier, simpler one. */
static void consider(diagnosis *d, const misreading *m, const misreading *also, const evidence *e,
                     bool roughly)
{
    const misreading both = {.missing_moves = m->missing_moves | (also ? also->missing_moves : 0),
                             .slips = m->slips | (also ? also->slips : 0)};
    const fit f = fit_of(&both, e, roughly ? e->boards.count / 5 : 0);
    const bool loose = roughly || misreading_depends_on_order(m);
    if (f.explained < (loose ? LEAST_FAULTS_IF_LOOSE : LEAST_FAULTS) ||
        4 * f.explained < 3 * f.faults || f.agreed <= d->boards)
        return;
    d->boards = f.agreed;
    d->compared = f.compared;
    snprintf(d->words, sizeof d->words, "%s%s%s", m->words, also ? ", and " : "",
             also ? also->words : "");
}

/* From the surest kind of match to the least sure: one exact reading, two, one that nearly fits a
 * solution with further faults, and last those that have many answers to choose from. */
static void name_misreading(diagnosis *d, const evidence *e)
{
    const misreading *end = misreadings + misreading_count;
    for (const misreading *m = misreadings; m < end && !d->boards; m++)
        if (!misreading_depends_on_order(m))
            consider(d, m, NULL, e, false);
    for (const misreading *m = misreadings; m < end && misreading_combines(m); m++)
        for (const misreading *n = m + 1; n < end && misreading_combines(n) && !d->boards; n++)
            consider(d, m, n, e, false);
    const bool exact = d->boards > 0;
    for (const misreading *m = misreadings; m < end && !exact; m++)
        if (misreading_combines(m))
            consider(d, m, NULL, e, true);
    for (const misreading *m = misreadings; m < end && !d->boards; m++)
        if (misreading_depends_on_order(m))
            consider(d, m, NULL, e, false);
}

void inquiry_diagnose(inquiry *q, const finding *f)
{
    if (f->fickle || f->expected < 0 || pivot_board_rows(f->board) > MISREADING_MOST_SIDE ||
        pivot_board_cols(f->board) > MISREADING_MOST_SIDE)
        return;
    pivot_board *first = pivot_board_copy(f->board, NULL);
    if (!first)
        return;
    evidence *e = allocate(1, sizeof *e);
    add(e, first, f->expected, &f->outcome);
    gather(q, e);
    name_misreading(&q->result->diagnosis, e);
    board_set_free(&e->boards);
    free(e);
}
