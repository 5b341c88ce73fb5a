#include "measure/board_times.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* A board is in doubt if its only timing is this many times that of the confirmed slow end. */
static const double DOUBT = 1.1, SERIOUS_DOUBT = 1.5, SERIOUS_NS = 1000;

/* One that takes this many times the usual time gets a third timing. */
static const double SLOW = 1.25, SERIOUSLY_SLOW = 3;

/* A turn that takes this many times too long may hold a slow board. */
static const double SUSPECT = 1.3, SUSPECT_NS = 0.2e6;

static const double VERY_SLOW = 8, SHARE_OF_A_SAMPLE = 0.1;

size_t board_times_add(board_times *t, uint64_t index, bool singled_out)
{
    t->items = grow(t->items, t->count, sizeof *t->items);
    t->items[t->count] = (board_time){.index = index, .singled_out = singled_out};
    return t->count++;
}

void board_times_record(board_times *t, size_t place, double ns)
{
    board_time *board = &t->items[place];
    if (isnan(ns))
        return;
    if (board->timings == 0 || ns < board->ns)
        board->ns = (float)fmax(ns, 1);
    board->timings += board->timings < UINT8_MAX;
}

static int slowest_first(const void *a, const void *b)
{
    const board_time *x = *(const board_time *const *)a, *y = *(const board_time *const *)b;
    return (x->ns < y->ns) - (x->ns > y->ns);
}

static size_t count_for_percentiles(const board_times *t)
{
    size_t count = 0;
    for (size_t i = 0; i < t->count; i++)
        count += t->items[i].timings > 0 && !t->items[i].singled_out;
    return count;
}

/* The time of rank `rank`, from 0 for the slowest, among the boards that count for percentiles and
 * have at least so many timings. 0 if there are too few. */
static double time_at_rank(const board_times *t, size_t rank, int timings)
{
    AUTO_FREE const board_time **boards = allocate(t->count, sizeof *boards);
    size_t count = 0;
    for (size_t i = 0; i < t->count; i++)
        if (t->items[i].timings >= timings && !t->items[i].singled_out)
            boards[count++] = &t->items[i];
    qsort(boards, count, sizeof *boards, slowest_first);
    return rank < count ? boards[rank]->ns : 0;
}

static const board_time *slowest_confirmed(const board_times *t)
{
    const board_time *slowest = NULL;
    for (size_t i = 0; i < t->count; i++)
        if (t->items[i].timings > 1 && (!slowest || t->items[i].ns > slowest->ns))
            slowest = &t->items[i];
    return slowest;
}

bool board_times_suspect_turn(board_times *t, size_t boards, double ns)
{
    const double expected = t->usual_ns * (double)boards, excess = ns - expected;
    const bool may_be_slowest = ns > SUSPECT * expected && excess > t->looked_ns;
    if (!may_be_slowest && !(excess > expected && excess > SUSPECT_NS))
        return false;
    t->looked_ns = fmax(t->looked_ns, excess);
    return true;
}

double board_times_excess(const board_times *t, const board_time *board, size_t sample_boards)
{
    const double excess = board->ns - t->usual_ns;
    const double least = t->usual_ns * fmax(VERY_SLOW, SHARE_OF_A_SAMPLE * (double)sample_boards);
    return board->timings > 1 && excess > least ? excess : 0;
}

size_t board_times_in_doubt(const board_times *t, bool only_serious, size_t *places, size_t most)
{
    const size_t counted = count_for_percentiles(t);
    const double slow_end = time_at_rank(t, counted < BOARDS_FOR_P99 ? 0 : counted / 100, 2);
    const board_time *slowest = slowest_confirmed(t);
    AUTO_FREE const board_time **doubtful = allocate(t->count, sizeof *doubtful);
    size_t count = 0;
    for (const board_time *b = t->items; b < t->items + t->count; b++) {
        const double bar = b->singled_out && slowest ? slowest->ns : slow_end;
        const bool unconfirmed =
            b->timings == 1 &&
            b->ns > (only_serious && bar > 0 ? SERIOUS_DOUBT * bar + SERIOUS_NS : DOUBT * bar);
        const bool slow =
            b->timings == 2 && (only_serious ? b == slowest && b->ns > SERIOUSLY_SLOW * t->usual_ns
                                             : b->ns >= bar && b->ns > SLOW * t->usual_ns);
        if (unconfirmed || slow)
            doubtful[count++] = b;
    }
    qsort(doubtful, count, sizeof *doubtful, slowest_first);
    count = count < most ? count : most;
    for (size_t i = 0; i < count; i++)
        places[i] = (size_t)(doubtful[i] - t->items);
    return count;
}

board_spread board_times_spread(const board_times *t)
{
    const size_t counted = count_for_percentiles(t);
    const board_time *slowest = slowest_confirmed(t);
    if (!slowest)
        return (board_spread){0};
    /* Most boards have one timing, so where all are alike the median may lie above the rest. */
    const double p50 = time_at_rank(t, counted / 2, 1);
    const double p99 = counted < BOARDS_FOR_P99 ? 0 : time_at_rank(t, counted / 100, 2);
    return (board_spread){.p50_ns = p50,
                          .p99_ns = p99 > 0 ? fmax(p99, p50) : 0,
                          .max_ns = fmax(slowest->ns, p50),
                          .slowest = slowest->index};
}
