/* Names the misreading that predicts a contestant's answers on small boards. */
#include "check/analysis.h"

#include "check/misreading.h"
#include "check/schedule.h"
#include "support/clock.h"

#include <stdlib.h>

enum { ENOUGH_BOARDS = 150, MOST_BOARDS = 300, ORDERS = 400 };
enum { LEAST_FAULTS = 3, LEAST_FAULTS_IF_LOOSE = 5 };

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

static void gather(analysis *q, evidence *e)
{
    const double start = clock_seconds();
    hard_boards too_hard = {0};
    for (size_t i = 0; i < corpus_size(CORPUS_JUDGE) && e->boards.count < MOST_BOARDS && !q->failed;
         i++) {
        if (clock_seconds() - start > q->budget * (e->boards.count < ENOUGH_BOARDS ? 1.5 : 0.5))
            break;
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *board = corpus_board(CORPUS_JUDGE, q->plan->from.seed, i, origin, NULL);
        if (board && misreading_accepts(board) && !is_as_hard_as_any(&too_hard, board)) {
            const int expected = board_answer(board);
            const outcome result = analysis_try(q, board, expected, 0.25);
            if (result.verdict == VERDICT_OK || verdict_is_bug(result.verdict)) {
                add(e, board, expected, &result);
                continue;
            }
            hard_boards_add(&too_hard, board);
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

static int prediction(const misreading *m, const pivot_board *board, reply got)
{
    int predicted = misreading_answer(m, board, 0);
    for (unsigned order = 1;
         misreading_depends_on_order(m) && order < ORDERS && !agrees(predicted, got); order++)
        predicted = misreading_answer(m, board, order);
    return predicted;
}

/* The boards on which it agrees; 0 if it disagrees on any, or explains too few faults. */
static size_t boards_explained(const misreading *m, const evidence *e)
{
    size_t agreed = 0, faults = 0;
    bool answered = false; /* boards that were all failed for want of a route show no reading */
    for (size_t i = 0; i < e->boards.count; i++) {
        const reply got = e->replies[i];
        const int predicted = prediction(m, e->boards.boards[i], got);
        if (predicted != MISREADING_UNKNOWN && agrees(predicted, got)) {
            agreed++;
            faults += got.verdict != VERDICT_OK;
            answered |= predicted >= 0;
        } else if (i == 0 || (predicted != MISREADING_UNKNOWN && got.verdict != VERDICT_CRASH)) {
            return 0; /* a crash is a fault of its own, unless it is the one to be explained */
        }
    }
    const size_t least = misreading_depends_on_order(m) ? LEAST_FAULTS_IF_LOOSE : LEAST_FAULTS;
    return answered && faults >= least ? agreed : 0;
}

static void consider(diagnosis *d, const misreading *m, const misreading *also, const evidence *e)
{
    const misreading both = {.missing_moves = m->missing_moves | (also ? also->missing_moves : 0),
                             .mistakes = m->mistakes | (also ? also->mistakes : 0)};
    if (!d->boards && (d->boards = boards_explained(&both, e)))
        snprintf(d->description, sizeof d->description, "%s%s%s", m->description,
                 also ? ", and " : "", also ? also->description : "");
}

/* From the surest match to the least sure: one exact reading, two of them, and last those that
 * have many answers to choose from. */
static void name_misreading(diagnosis *d, const evidence *e)
{
    const misreading *end = misreadings + misreading_count;
    for (const misreading *m = misreadings; m < end; m++)
        if (!misreading_depends_on_order(m))
            consider(d, m, NULL, e);
    for (const misreading *m = misreadings; m < end && misreading_combines(m); m++)
        for (const misreading *n = m + 1; n < end && misreading_combines(n); n++)
            consider(d, m, n, e);
    for (const misreading *m = misreadings; m < end; m++)
        if (misreading_depends_on_order(m))
            consider(d, m, NULL, e);
}

void analysis_diagnose(analysis *q, const failure *f)
{
    if (f->flaky || f->fault.expected < 0 || !misreading_accepts(f->fault.board))
        return;
    evidence *e = allocate(1, sizeof *e);
    add(e, needed(pivot_board_copy(f->fault.board, NULL)), f->fault.expected, &f->fault.outcome);
    gather(q, e);
    name_misreading(&q->result->diagnosis, e);
    board_set_free(&e->boards);
    free(e);
}
