/* Names the misreading that predicts a contestant's answers on small boards. */
#include "check/analysis.h"

#include "check/misreading.h"
#include "check/schedule.h"

#include <stdlib.h>

enum { ENOUGH_BOARDS = 150, ORDERS = 400 };
enum { LEAST_FAULTS = 3 };

static void add(evidence *e, pivot_board *board, int expected, const outcome *result)
{
    e->given[e->boards.count] =
        (given_answer){result->verdict, result->verdict == VERDICT_OK ? expected : result->answer};
    board_set_add_solved(&e->boards, board, expected);
}

static void gather(analysis *q, evidence *e)
{
    const double start = analysis_seconds(q);
    hard_boards too_hard = {0};
    for (size_t i = 0;
         i < corpus_size(CORPUS_JUDGE) && e->boards.count < MOST_EVIDENCE && !q->failed; i++) {
        if (analysis_seconds(q) - start > q->budget * (e->boards.count < ENOUGH_BOARDS ? 1.5 : 0.5))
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

/* A solution that finds no route returns nothing, pops an empty queue, or returns a number that no
 * route on the board could have as its length. */
static bool says_no_route(const pivot_board *board, given_answer got)
{
    const int cells = pivot_board_rows(board) * pivot_board_cols(board);
    return got.verdict == VERDICT_WRONG ? got.answer <= 0 || got.answer >= cells
                                        : got.verdict != VERDICT_OK;
}

static bool agrees(int predicted, const pivot_board *board, given_answer got)
{
    if (predicted == -1)
        return says_no_route(board, got);
    return (got.verdict == VERDICT_OK || got.verdict == VERDICT_WRONG) && got.answer == predicted;
}

/* The misreading's answer, in an order of the moves that gives this reply if there is one. */
static int prediction(const misreading *m, const pivot_board *board, given_answer got)
{
    int predicted = misreading_answer(m, board, 0);
    for (unsigned order = 1;
         misreading_depends_on_order(m) && order < ORDERS && !agrees(predicted, board, got);
         order++)
        predicted = misreading_answer(m, board, order);
    return predicted;
}

/* The number of boards on which the misreading gives the contestant's reply. It is 0 if they differ
 * on any, or if too few faults are evidence. A fault is evidence only if the misreading fails there
 * in every order of the moves, since a free choice of order can imitate many other faults. */
static size_t boards_explained(const misreading *m, const evidence *e)
{
    size_t agreed = 0, faults = 0, crashes = 0;
    bool found_a_route = false, has_other_crashes = false;
    for (size_t i = 0; i < e->boards.count; i++) {
        const pivot_board *board = e->boards.boards[i];
        const given_answer got = e->given[i], right = {VERDICT_OK, e->boards.answers[i]};
        const int predicted = prediction(m, board, got);
        if (predicted != MISREADING_UNKNOWN && agrees(predicted, board, got)) {
            size_t *count = got.verdict == VERDICT_CRASH ? &crashes : &faults;
            *count += *count < LEAST_FAULTS && got.verdict != VERDICT_OK &&
                      prediction(m, board, right) != right.answer;
            found_a_route |= predicted >= 0;
            agreed++;
        } else if (predicted == -1 && got.verdict == VERDICT_WRONG &&
                   !misreading_depends_on_order(m)) {
            continue; /* perhaps the depth at which its search ended: neither for nor against */
        } else if (i > 0 && got.verdict == VERDICT_CRASH) {
            has_other_crashes = true; /* a second fault, so its crashes show nothing */
        } else if (i == 0 || predicted != MISREADING_UNKNOWN) {
            return 0;
        }
    }
    return found_a_route && faults + (has_other_crashes ? 0 : crashes) >= LEAST_FAULTS ? agreed : 0;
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
void diagnose_evidence(diagnosis *d, const evidence *e)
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
    diagnose_evidence(&q->result->diagnosis, e);
    board_set_free(&e->boards);
    free(e);
}
