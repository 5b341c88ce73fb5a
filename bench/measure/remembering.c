/* A processor remembers too: it learns the branches of a small board that it solves twice. So each
 * test repeats more work than it can learn at once: one large board, or very many small ones. */
#include "measure/remembering.h"

#include "base/memory.h"
#include "base/stats.h"

#include <math.h>

enum { PAIRS = 9, SMALL_SIDE = 7, MOST_SMALL_BOARDS = 1500 };

/* A remembered answer that beats an honest solve costs under half of a new answer. On a board of
 * middle size, learnt branches could save nearly that much, so the saving must be larger. */
static const double REMEMBERED = 0.55, REMEMBERED_AT_MIDDLE_SIZE = 0.3;
static const double ENOUGH_NS = 2e6, MOST_SECONDS = 1;

/* The time of some boards, or NAN after any failure. */
static double time_of(session *s, size_t first, size_t count)
{
    outcome result;
    return session_warm(s, first, count, 1, &result, &(pivot_error){0}) && !result.verdict
               ? fmax(result.ns, 1)
               : NAN;
}

/* PAIRS + 1 groups of `count` boards. With `step` 1 each group is a size smaller than the last,
 * which gives different boards even of a family that has one per size. */
static board_set groups_of(const char *name, int side, int step, size_t count)
{
    board_set set = {0};
    pivot_workload workload;
    pivot_workload_parse(name, &workload, NULL);
    for (int i = 0; i <= PAIRS; i++)
        board_set_generate(&set, workload, side - step * i, side - step * i, UINT64_MAX, i * count,
                           count, NULL);
    return set;
}

/* Each group is solved twice, and the second time is compared with the first of the NEXT group, so
 * that code which is still warming up does not seem to remember. Returns an upper bound on their
 * ratio, or NAN. Frees the set. */
static double repeat_cost(session *s, board_set set, double *board_ns)
{
    const size_t count = set.count / (PAIRS + 1);
    double again[PAIRS], first[PAIRS];
    session_use(s, &set);
    bool timed = count > 0 && !isnan(time_of(s, 0, count));
    for (size_t i = 0; timed && i < PAIRS; i++) {
        again[i] = time_of(s, i * count, count);
        timed = !isnan(again[i]) && !isnan(first[i] = time_of(s, (i + 1) * count, count));
    }
    session_use(s, NULL);
    board_set_free(&set);
    *board_ns = timed ? stats_median(first, PAIRS, 0.95).middle / (double)count : NAN;
    return timed ? stats_paired_ratio(again, first, PAIRS, 0.95).high : NAN;
}

static bool shows_memory(session *s)
{
    static const int sides[] = {14, 28, 48, JUDGE_MAX_SIDE};
    double ns;
    if (isnan(repeat_cost(s, groups_of("scatter:0.25", SMALL_SIDE + 1, 0, 1), &ns)))
        return false;
    const size_t many = (size_t)fmin(ceil(ENOUGH_NS / ns), MOST_SMALL_BOARDS);
    if (repeat_cost(s, groups_of("scatter:0.25", SMALL_SIDE, 0, many), &ns) < REMEMBERED)
        return true;
    /* Up to the largest boards that it can solve soon. A cache may hold only the smaller ones. */
    for (size_t i = 0; ns < ENOUGH_NS / 2 && i < COUNT_OF(sides); i++) {
        double open_ns;
        const double cost = repeat_cost(s, groups_of("uniform:0.20", sides[i], 0, 1), &ns);
        const bool last = i + 1 == COUNT_OF(sides) || ns >= ENOUGH_NS / 2;
        const double bound = last ? REMEMBERED : i > 0 ? REMEMBERED_AT_MIDDLE_SIZE : 0;
        if (cost < bound || (bound > 0 && !isnan(cost) &&
                             repeat_cost(s, groups_of("open", sides[i], 1, 1), &open_ns) < bound))
            return true;
    }
    return false;
}

bool remembers_answers(const contestant *who, method_request request)
{
    request.limits.seconds = fmin(request.limits.seconds, MOST_SECONDS);
    bool remembers = true;
    for (int process = 0; process < 2 && remembers; process++) { /* the second confirms it */
        AUTO_SESSION *s = method_session(&request, who);
        remembers = shows_memory(s);
    }
    return remembers;
}
