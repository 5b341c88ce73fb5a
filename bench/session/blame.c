#include "session/blame.h"

calls_status calls_in_one_process(session *s, const contestant *who, board_view boards,
                                  size_t passes, outcome *result, pivot_error *error)
{
    if (!session_warm(s, boards.first, boards.count, passes, result, error))
        return CALLS_ERROR;
    return result->verdict == VERDICT_OK ? CALLS_OK : blame_failure(s, who, boards, result, error);
}

calls_status blame_failure(session *s, const contestant *who, board_view boards, outcome *result,
                           pivot_error *error)
{
    if (result->verdict == VERDICT_BUILD_ERROR)
        return CALLS_FAULT;

    /* A process that dies cannot say which board it was on, and the outcome then names the first.
     * So every board from the named one on is tried by itself. */
    outcome fresh = {0};
    session_restart(s);
    for (size_t i = result->board == UNKNOWN_BOARD ? boards.first : result->board;
         i < boards.first + boards.count && !fresh.verdict; i++)
        if (!session_check(s, i, 1, &fresh, error))
            return CALLS_ERROR;
    session_restart(s);
    if (fresh.verdict != VERDICT_OK) {
        *result = fresh;
        return CALLS_FAULT;
    }
    if (!result->answered && boards.count > 1)
        result->board = UNKNOWN_BOARD;
    return contestant_is_judged(who) ? CALLS_NOT_REPEATABLE : CALLS_FAULT;
}
