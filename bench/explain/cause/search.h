/* Names the cause of a solution's wrong answers, by trying it on further boards.
 *
 * The solution answers about 150 small boards, the narrowest first, and then edits of them. For
 * "no route" it may return nothing, crash, return a number that no route could have, or return
 * the depth at which its search ended. Limits are found by their threshold (limits.c). Then
 * every mutant predicts the answers (candidate.h); if no single fault is left, pairs of faults
 * and single orders of moves are tried.
 *
 * A cause must explain the failing board, and at least 8 wrong answers on edits of 4 different
 * boards, or 24 on edits of fewer. A mutant that does not depend on order must match every
 * answer. The exception is a robot that stands on a wall or leaves the board, after which
 * programs differ: a crash then counts for nothing, and a near match gives only a `some-` cause.
 *
 * A constant answer comes before all those, and a depth-first search that no mutant predicts
 * comes after them (plain_causes.c). */
#ifndef BENCH_EXPLAIN_CAUSE_SEARCH_H
#define BENCH_EXPLAIN_CAUSE_SEARCH_H

#include <pivot/rules.h>

/* What a solution did on a board. */
typedef struct {
    enum {
        REPLY_UNKNOWN /* it went over a limit */,
        REPLY_NUMBER,
        REPLY_NOTHING,
        REPLY_CRASH
    } kind;
    long long number;
} solution_reply;

static inline bool reply_is_right(solution_reply reply, int answer)
{
    return reply.kind == REPLY_NUMBER && reply.number == answer;
}

/* The solution whose fault is looked for. */
typedef struct {
    solution_reply (*ask)(void *context, const pivot_board *board, int answer);
    double (*spent)(void *context); /* the share of the time budget that is used; 1 is all */
    void *context;
} suspect;

/* All zero is no cause. */
typedef struct {
    size_t boards, agreed; /* compared, and those of them on which the cause fits */
    char names[96];        /* the causes' names, with spaces between */
    bool alternatives;     /* one of those causes holds; otherwise all do */
    char what[512];        /* completes "a solution that ..." */
    char fix[1024];        /* sentences, a line for each cause */
} finding;

/* The cause must explain `reply`, which is the solution's failure on `board`. Finds nothing for a
 * board that the judge could not give. One thread at a time. */
finding finding_search(const suspect *who, const pivot_board *board, solution_reply reply);

/* A move that every shortest route on a board makes. */
typedef struct {
    int number; /* in the route of board_route, from 1; 0 if there is no such move */
    int count;  /* of all such moves */
    pivot_pose from, to;
    const char *name; /* such as "turns down about its left cell" */
    int without;      /* the answer if this one step is forbidden; -1 for no route */
} needed_move;

/* Of those moves, the one whose loss best explains the reply. One thread at a time. */
needed_move needed_move_find(const pivot_board *board, solution_reply reply);

/* Whether the reply is one of the ways to say that there is no route: no answer, a crash on an
 * empty queue, or a number that stands for none. */
bool reply_means_no_route(solution_reply reply, int cells);

#endif
