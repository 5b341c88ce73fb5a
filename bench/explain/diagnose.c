/* Puts a failing contestant before the search for its cause (explain/cause/search.h). */
#include "explain/analysis.h"
#include "verify/schedule.h"

#include <pthread.h>
#include <stdlib.h>

/* The seconds for one board: a large one is only tried for a limit, and gets more. */
enum { SMALL_SIDE = 16 };
static const double SMALL_SECONDS = 0.25, LARGE_SECONDS = 1.5;

typedef struct {
    analysis *q;
    double start;
    hard_boards too_hard;
} questioning;

static solution_reply reply_of(const outcome *result, int expected)
{
    if (result->verdict == VERDICT_OK)
        return (solution_reply){REPLY_NUMBER, expected};
    if (result->verdict == VERDICT_CRASH)
        return (solution_reply){.kind = REPLY_CRASH};
    if (result->verdict == VERDICT_NO_ANSWER)
        return (solution_reply){.kind = REPLY_NOTHING};
    /* A descriptor with the right number and a bad route is wrong in a way that no mutant is. */
    if (result->verdict == VERDICT_WRONG && result->answered && result->answer != expected)
        return (solution_reply){REPLY_NUMBER, result->answer};
    return (solution_reply){.kind = REPLY_UNKNOWN};
}

static solution_reply ask(void *context, const pivot_board *board, int answer)
{
    questioning *asking = context;
    if (asking->q->failed || is_as_hard_as_any(&asking->too_hard, board))
        return (solution_reply){.kind = REPLY_UNKNOWN};
    const double seconds = pivot_board_rows(board) <= SMALL_SIDE ? SMALL_SECONDS : LARGE_SECONDS;
    const outcome result = analysis_try(asking->q, board, answer, seconds);
    if (verdict_is_over_limit(result.verdict))
        hard_boards_add(&asking->too_hard, board);
    return reply_of(&result, answer);
}

static double spent(void *context)
{
    const questioning *asking = context;
    const analysis *q = asking->q;
    return q->failed ? 1 : (analysis_seconds(q) - asking->start) / (1.5 * q->budget);
}

void analysis_diagnose(analysis *q, const failure *f)
{
    static pthread_mutex_t mutants = PTHREAD_MUTEX_INITIALIZER; /* their searches share memory */
    const pivot_board *board = f->fault.board;
    const solution_reply reply = reply_of(&f->fault.outcome, f->fault.expected);
    if (f->flaky || f->fault.expected < 0 || reply.kind == REPLY_UNKNOWN)
        return;
    pthread_mutex_lock(&mutants);
    questioning asking = {.q = q, .start = analysis_seconds(q)};
    diagnosis *d = &q->result->diagnosis;
    d->cause = finding_search(&(suspect){ask, spent, &asking}, board, reply);
    if (reply.kind != REPLY_CRASH) {
        d->error = reply.number <= 0                  ? ANSWER_NO_ROUTE
                   : reply.number < f->fault.expected ? ANSWER_TOO_LOW
                                                      : ANSWER_TOO_HIGH;
        if (d->error != ANSWER_TOO_LOW && pivot_board_rows(board) <= SMALL_SIDE)
            d->needed = needed_move_find(board, reply);
    }
    pthread_mutex_unlock(&mutants);
    free(asking.too_hard.items);
}
