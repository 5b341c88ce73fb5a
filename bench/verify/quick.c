#include "verify/quick.h"

#include "document/units.h"
#include "session/crash.h"
#include "session/session.h"

#include <inttypes.h>
#include <math.h>

/* In seconds. A board that the rival finishes in this time is easy. */
static const double SHORT_LIMIT = 0.25;

enum { SMALL_SIDE = 12 };

/* The boards on which a contestant went over the short limit. */
typedef struct {
    const board_set *boards;

    double full_limit;
    session *own, *rivals;
    quick_entry *result;
    uint64_t finished; /* boards that it got right when it had more time */
    bool broke;        /* the harness did, and `error` says how */
    pivot_error *error;
} retry;

static outcome try_board(retry *r, session *s, size_t board, double limit)
{
    outcome result = {0};
    session_set_time_limit(s, fmin(limit, r->full_limit));
    r->broke = r->broke || !session_check(s, board, 1, &result, r->error);
    return result;
}

static bool must_finish(retry *r, size_t board, double rivals_limit)
{
    const pivot_board *b = r->boards->boards[board];
    return r->result->must_finish != FINISH_WHAT_RIVAL_DOES ||
           (contestant_accepts(r->result->rival, b, r->boards->answers[board]) &&
            !verdict_is_over_limit(try_board(r, r->rivals, board, rivals_limit).verdict));
}

static void retry_board(retry *r, size_t board)
{
    const outcome again = try_board(r, r->own, board, INFINITY);
    r->finished += again.verdict == VERDICT_OK;
    if (verdict_is_bug(again.verdict) ||
        (verdict_is_over_limit(again.verdict) && must_finish(r, board, INFINITY)))
        fault_set(&r->result->fault, &again, r->boards);
}

/* One hang that the rival shares ends the retries. Boards that are only slow get twice that time.
 */
static bool may_retry(const retry *r, size_t board)
{
    const pivot_board *b = r->boards->boards[board];
    const bool is_small = pivot_board_rows(b) <= SMALL_SIDE && pivot_board_cols(b) <= SMALL_SIDE;
    return !r->broke && r->result->fault.outcome.verdict == VERDICT_OK &&
           (is_small || r->result->must_finish != FINISH_SMALL_BOARDS) &&
           session_seconds(r->own) < r->full_limit * (r->finished ? 2 : 1);
}

/* The boards that are easy for the rival come first, so that a hang which both have does not use up
 * the time for a new one. */
static void retry_overruns(retry *r, const contestant *who, run_limits limits)
{
    r->own = session_open(who, limits);
    r->rivals = session_open(r->result->rival ? r->result->rival : who, limits);
    session_use(r->own, r->boards);
    session_use(r->rivals, r->boards);
    AUTO_FREE bool *is_easy = allocate(r->boards->count, sizeof *is_easy);
    for (size_t i = 0; i < r->boards->count; i++)
        if (may_retry(r, i) && (is_easy[i] = must_finish(r, i, SHORT_LIMIT)))
            retry_board(r, i);
    for (size_t i = 0; i < r->boards->count; i++)
        if (may_retry(r, i) && !is_easy[i])
            retry_board(r, i);
    session_close(r->own);
    session_close(r->rivals);
}

static bool conclude(const check_plan *plan, check_result *found, quick_entry *result,
                     pivot_error *error)
{
    const verdict worst = check_verdict(found);
    if (verdict_is_bug(worst)) {
        result->fault = found->failures[worst].fault;
        found->failures[worst].fault = (fault){0};
        outcome *failed = &result->fault.outcome;
        if (worst == VERDICT_CRASH && found->who->language && found->who->code_file)
            crash_add_lines(failed, found->who, &failed->site, false);
        return true;
    }
    retry r = {.boards = &found->overruns,
               .full_limit = plan->limits.seconds,
               .result = result,
               .error = error};
    if (found->overruns.count > 0 && result->must_finish != FINISH_NONE)
        retry_overruns(&r, found->who, plan->limits);

    result->skipped = found->skipped;
    result->unfinished = found->overruns.count - r.finished;
    return !r.broke;
}

static uint64_t number_in_corpus(const board_source *from, const pivot_board *board)
{
    if (!board || pivot_board_rows(board) * pivot_board_cols(board) <= MOST_CELLS_SHOWN)
        return 0;
    for (uint64_t index = 0; index < corpus_size(from->scope); index++) {
        char origin[CORPUS_ORIGIN_SIZE];
        pivot_board *other = corpus_board(from->scope, from->seed, index, origin, NULL);
        const bool found = other && pivot_board_equal(board, other);
        pivot_board_free(other);
        if (found)
            return index + 1;
    }
    return 0;
}

char *quick_locate(const quick_entry *result)
{
    const pivot_board *board = result->fault.board;
    if (!result->board_number)
        return text_copy("a board that `pivot check` also tries");
    return text_format("a %dx%d board of the corpus, which `pivot check --shard %" PRIu64
                       "/%" PRIu64 "` tries and saves",
                       pivot_board_rows(board), pivot_board_cols(board), result->board_number,
                       result->corpus);
}

bool quick_check(const check_plan *plan, quick_entry *entries, size_t count, pivot_error *error)
{
    AUTO_FREE check_result *found = allocate(count, sizeof *found);
    for (size_t i = 0; i < count; i++)
        found[i].who = entries[i].who;
    bool fine = check_run(plan, found, count, NULL, error);
    for (size_t i = 0; i < count; i++) {
        fine = fine && conclude(plan, &found[i], &entries[i], error);
        entries[i].corpus = board_source_count(&found[i].from);
        entries[i].board_number = number_in_corpus(&found[i].from, entries[i].fault.board);
        check_result_free(&found[i]);
    }
    return fine;
}

void quick_add_doubts(const quick_entry *result, const char *subject, string_list *notes)
{
    if (result->skipped > 0)
        string_list_take(notes,
                         text_format("%s: %s of the %s boards of the corpus were not checked, to "
                                     "save time; `pivot check --all` checks them.",
                                     subject, with_commas(result->skipped).text,
                                     with_commas(result->corpus).text));
    if (result->unfinished > 0)
        string_list_take(
            notes, text_format("%s: it went over a limit on %s of the boards that were checked, so "
                               "its answers there are unknown; `pivot check` allows more time.",
                               subject, with_commas(result->unfinished).text));
}
