#include "explain/cause/evidence.h"

#include "base/memory.h"
#include "boards/corpus/chosen.h"
#include "boards/corpus/sources.h"

#include <stdlib.h>
#include <string.h>

enum { GENERATED = 80, WANTED_RARE = 40, MOST_EDITS = 70, REPEATS = 4 };

bool reply_means_no_route(solution_reply reply, int cells)
{
    return reply.kind != REPLY_NUMBER || reply.number <= 0 || reply.number >= cells;
}

void evidence_add(evidence *e, const puzzle *board, solution_reply reply, int origin)
{
    observation *o = e->items[e->count++] = allocate(1, sizeof *o);
    o->board = *board;
    o->reply = reply;
    o->origin = origin;
    o->wrong = !reply_is_right(reply, board->answer);
    e->wrong += o->wrong;
}

solution_reply evidence_reply(const evidence *e, const puzzle *board)
{
    AUTO_BOARD *given = puzzle_board(board);
    const solution_reply reply = e->who->ask(e->who->context, given, board->answer);
    return reply;
}

bool evidence_ask(evidence *e, const puzzle *board, int origin)
{
    if (e->count == MOST_EVIDENCE)
        return false;
    /* An edit that changes neither count is most likely out of the robot's reach. */
    for (size_t i = 0; i < e->count; i++) {
        const observation *o = e->items[i];
        if (o->origin == origin && o->board.poses == board->poses &&
            o->board.answer == board->answer)
            return false;
    }
    const solution_reply reply = evidence_reply(e, board);
    if (reply.kind != REPLY_UNKNOWN)
        evidence_add(e, board, reply, origin);
    return reply.kind != REPLY_UNKNOWN;
}

/* Right or wrong, whichever the solution is less often. Such replies tell the most. */
static bool is_rare(const evidence *e, const observation *o)
{
    return o->wrong == (2 * e->wrong <= e->count);
}

static size_t rare_replies(const evidence *e)
{
    return 2 * e->wrong <= e->count ? e->wrong : e->count - e->wrong;
}

int evidence_edit(evidence *e, puzzle *out)
{
    const bool of_rare = rare_replies(e) && rng_below(&e->random, 2);
    for (;;) {
        const observation *from = e->items[rng_below(&e->random, (int)e->count)];
        if (of_rare && !is_rare(e, from))
            continue;
        const bool mirrored = rng_below(&e->random, 4) == 0;
        const int side = out->side = from->board.side;
        for (int row = 0; row < side; row++)
            for (int col = 0; col < side; col++)
                out->walls[row][col] =
                    mirrored ? from->board.walls[col][row] : from->board.walls[row][col];
        if (mirrored) /* the robot starts flat, and needs room to turn */
            out->walls[0][1] = out->walls[1][0] = out->walls[1][1] = false;
        if (puzzle_edit(out, &e->random) &&
            (rng_below(&e->random, 2) || puzzle_edit(out, &e->random)))
            return from->origin ^ mirrored * ORIGINS / 2;
    }
}

/* By what the boards are, so that the order of the lines in the corpus's files does not matter. */
static int narrowest_first(const void *a, const void *b)
{
    const puzzle *x = *(puzzle *const *)a, *y = *(puzzle *const *)b;
    if (x->poses != y->poses)
        return x->poses - y->poses;
    return x->side != y->side ? x->side - y->side : memcmp(x->walls, y->walls, sizeof x->walls);
}

/* Frees the board. */
static void add_board(puzzle **list, size_t *count, pivot_board *board)
{
    puzzle *converted = allocate(1, sizeof *converted);
    if (board && puzzle_from(converted, board))
        list[(*count)++] = converted;
    else
        free(converted);
    pivot_board_free(board);
}

static void ask_fixed_boards(evidence *e)
{
    static const char *const sources[] = {"winding", "uniform:0.30", "braided", "uniform:0.20",
                                          "uniform:0.08"};
    AUTO_FREE puzzle **boards = allocate(
        chosen_count(CHOSEN_CORE) + chosen_count(CHOSEN_TAIL) + GENERATED, sizeof(puzzle *));
    size_t count = 0;
    char origin[CORPUS_ORIGIN_SIZE];
    for (chosen_file file = CHOSEN_CORE; file <= CHOSEN_TAIL; file++)
        for (size_t i = 0; i < chosen_count(file); i++)
            if (chosen_has_rows(chosen_line(file, i)))
                add_board(boards, &count, chosen_board(chosen_line(file, i), origin, NULL));
    for (int i = 0; i < GENERATED; i++) {
        const int side = JUDGE_MIN_SIDE + i % 9;
        add_board(
            boards, &count,
            source_board(sources[i % COUNT_OF(sources)], side, side, 0, 4 * (uint64_t)i, NULL));
    }
    qsort(boards, count, sizeof(puzzle *), narrowest_first);
    for (size_t i = 0; i < count; i++) {
        if (evidence_has_time(e, 0.5))
            evidence_ask(e, boards[i], 1 + (int)i);
        free(boards[i]);
    }
}

/* A false candidate is then refuted within a few boards, whichever way it errs. */
static void interleave(evidence *e)
{
    for (size_t place = 1; place < e->count; place++)
        for (size_t i = place; i < e->count; i++)
            if (e->items[i]->wrong == (place % 3 != 2)) {
                observation *moved = e->items[i];
                memmove(e->items + place + 1, e->items + place,
                        (i - place) * sizeof(observation *));
                e->items[place] = moved;
                break;
            }
}

void evidence_gather(evidence *e)
{
    ask_fixed_boards(e);
    for (int tries = 0, asked = 0;
         rare_replies(e) && rare_replies(e) < WANTED_RARE && asked < MOST_EDITS &&
         tries < 10 * MOST_EDITS && evidence_has_time(e, 0.6);
         tries++) {
        puzzle edited;
        const int origin = evidence_edit(e, &edited);
        bool is_near_rare = false;
        for (size_t i = 0; i < e->count; i++)
            is_near_rare |=
                (e->items[i]->origin ^ origin) % (ORIGINS / 2) == 0 && is_rare(e, e->items[i]);
        asked += is_near_rare && evidence_ask(e, &edited, origin);
    }
    for (size_t i = 0; i < e->count; i++) {
        const observation *o = e->items[i];
        e->says_no_route |= o->wrong && o->reply.kind != REPLY_CRASH &&
                            (o->reply.kind != REPLY_NUMBER || o->reply.number < 0 ||
                             o->reply.number > 2 * o->board.side * o->board.side);
    }
    interleave(e);
}

bool evidence_is_repeatable(const evidence *e)
{
    for (size_t i = 0; i < e->count && i < REPEATS; i++) {
        const solution_reply first = e->items[i]->reply,
                             again = evidence_reply(e, &e->items[i]->board);
        if (again.kind != REPLY_UNKNOWN &&
            (again.kind != first.kind || again.number != first.number))
            return false;
    }
    return true;
}

void evidence_free(evidence *e)
{
    for (size_t i = 0; i < e->count; i++)
        free(e->items[i]);
}
