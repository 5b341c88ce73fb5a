/* Names the misreading that accounts for a contestant's answers, right and wrong, on small boards.
 */
#include "check/inquiry.h"

#include "check/misreading.h"
#include "check/pace.h"
#include "support/clock.h"

#include <stdlib.h>

enum { MOST_BOARDS = 300, ORDERS = 400, LEAST_FAULTS_IF_LOOSE = 3 };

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

/* The boards on which it agrees; 0 if it disagrees on any, or explains too few of the faults. */
static size_t support_for(const misreading *m, const evidence *e)
{
    const bool loose = misreading_depends_on_order(m);
    size_t agreed = 0, faults = 0;
    for (size_t i = 0; i < e->boards.count; i++) {
        int predicted = misreading_answer(m, e->boards.boards[i], 0);
        for (unsigned order = 1; loose && order < ORDERS && !agrees(predicted, e->replies[i]);
             order++)
            predicted = misreading_answer(m, e->boards.boards[i], order);
        if (predicted != MISREADING_UNKNOWN && agrees(predicted, e->replies[i])) {
            agreed++;
            faults += e->replies[i].verdict != VERDICT_OK;
        } else if (i == 0 ||
                   (predicted != MISREADING_UNKNOWN && e->replies[i].verdict != VERDICT_CRASH)) {
            return 0; /* a crash is a fault of its own, unless it is the one to be explained */
        }
    }
    /* No reading is shown by boards that were all failed for want of a route. */
    bool answered = false;
    for (size_t i = 0; i < e->boards.count; i++)
        answered |= agrees(misreading_answer(m, e->boards.boards[i], 0), e->replies[i]) &&
                    misreading_answer(m, e->boards.boards[i], 0) >= 0;
    return answered && faults >= (loose ? LEAST_FAULTS_IF_LOOSE : 1) ? agreed : 0;
}

static void name_misreading(diagnosis *d, const evidence *e)
{
    const misreading *end = misreadings + misreading_count;
    for (const misreading *m = misreadings; m < end; m++) {
        if ((d->boards = support_for(m, e))) {
            snprintf(d->words, sizeof d->words, "%s", m->words);
            return;
        }
    }
    for (const misreading *m = misreadings; m < end; m++) {
        for (const misreading *n = m + 1; n < end && misreading_combines(m); n++) {
            const misreading both = {.missing_moves = m->missing_moves | n->missing_moves,
                                     .slips = m->slips | n->slips};
            if (misreading_combines(n) && (d->boards = support_for(&both, e))) {
                snprintf(d->words, sizeof d->words, "%s, and %s", m->words, n->words);
                return;
            }
        }
    }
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
