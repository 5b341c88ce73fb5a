/* Puts a failing contestant before the search for its cause (explain/cause/), and words the result.
 */
#include "base/text.h"
#include "explain/analysis.h"
#include "explain/explain.h"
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
    diagnosis *d = q->result->diagnosis = allocate(1, sizeof *d);
    d->cause = finding_search(&(suspect){ask, spent, &asking}, board, reply);
    if (reply.kind != REPLY_CRASH) {
        d->error = reply.number <= 0                  ? ANSWER_NO_ROUTE
                   : reply.number < f->fault.expected ? ANSWER_TOO_LOW
                                                      : ANSWER_TOO_HIGH;
        if (d->error != ANSWER_TOO_LOW && pivot_board_rows(board) <= SMALL_SIDE)
            d->needed = needed_move_find(board, reply);
        /* A route that is shorter than any without the move has made that move. */
        if (!reply_means_no_route(reply, pivot_board_rows(board) * pivot_board_cols(board)) &&
            (d->needed.without < 0 || d->needed.without > reply.number))
            d->needed = (needed_move){0};
    }
    pthread_mutex_unlock(&mutants);
    free(asking.too_hard.items);
}

static void write_cause(FILE *out, const finding *cause)
{
    if (cause->agreed == cause->boards)
        fprintf(out, "On all %zu boards compared", cause->boards);
    else
        fprintf(out, "On %zu of %zu boards compared", cause->agreed, cause->boards);
    fprintf(out, ", it answers like a solution that %s.\n", cause->what);
    if (cause->alternatives)
        fputs("Its answers do not tell these apart, so check each.\n", out);
    fputs(cause->fix, out);
}

static void write_needed_move(FILE *out, const needed_move *move)
{
    fprintf(out,
            "\nEvery shortest route makes move %d of the route shown: the robot on (%d,%d) and "
            "(%d,%d) %s. "
            "Rows and columns count from 0. ",
            move->number, move->from.row, move->from.col, move->from.row + move->from.vertical,
            move->from.col + !move->from.vertical, move->name);
    if (move->without < 0)
        fputs("Without that move there is no route.", out);
    else
        fprintf(out, "Without that move the answer is %d.", move->without);
    if (move->count > 1)
        fprintf(out, " It is one of %d moves that cannot be done without.", move->count);
}

static void write_hint(FILE *out, const diagnosis *d)
{
    static const char *const meanings[] = {
        [ANSWER_TOO_LOW] = "The answer is too low: the solution makes an illegal move, stops too "
                           "early, or miscounts.",
        [ANSWER_TOO_HIGH] = "The answer is too high: the solution misses a move that it needs, "
                            "keeps a route that is not the shortest, or miscounts.",
        [ANSWER_NO_ROUTE] = "If that result stands for \"no route\", the solution misses a move "
                            "that it needs, or does not notice the goal.",
    };
    fputs(meanings[d->error], out);
    if (d->needed.number)
        write_needed_move(out, &d->needed);
}

char *diagnosis_text(const diagnosis *d)
{
    if (!d || (!d->cause.boards && !d->error))
        return NULL;
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    if (d->cause.boards)
        write_cause(out, &d->cause);
    else
        write_hint(out, d);
    fclose(out);
    return text;
}

static json_t *pose_json(pivot_pose pose)
{
    return json_pack("[[i,i],[i,i]]", pose.row, pose.col, pose.row + pose.vertical,
                     pose.col + !pose.vertical);
}

static void add_cause(const finding *cause, json_t *line)
{
    json_t *names = json_array();
    AUTO(string_list) words = string_list_split(cause->names, ' ');
    for (size_t i = 0; i < words.count; i++)
        json_array_append_new(names, json_string(words.items[i]));
    json_object_set_new(line, "diagnosis", json_string(cause->what));
    json_object_set_new(line, "cause",
                        json_pack("{s:o, s:b, s:s, s:I, s:I}", "names", names, "alternatives",
                                  cause->alternatives, "fix", cause->fix, "boards",
                                  (json_int_t)cause->boards, "agreed", (json_int_t)cause->agreed));
}

void diagnosis_add_json(const diagnosis *d, json_t *line)
{
    if (!d)
        return;
    if (d->cause.boards) {
        add_cause(&d->cause, line);
        return;
    }
    AUTO_FREE char *hint = diagnosis_text(d);
    if (hint)
        json_object_set_new(line, "hint", json_string(hint));
    const needed_move *move = &d->needed;
    if (move->number)
        json_object_set_new(line, "needed_move",
                            json_pack("{s:i, s:o, s:o, s:i}", "number", move->number, "from",
                                      pose_json(move->from), "to", pose_json(move->to),
                                      "answer_without", move->without));
}
