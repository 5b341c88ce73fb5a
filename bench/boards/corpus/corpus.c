/* The order of the corpus. The chosen boards are the same under every seed and catch the mutants
 * by themselves; the seeded ones around them are there for the faults that nobody thought of.
 *
 * The core has 42 boards of side 5 to 17 (29 chosen, the open one and 12 random; every missing
 * move and cell test shows on the first 8), 13 of side 31 to 100, and the 7 other extremes. The
 * tail has every side from 18 to 99 on boards with few poses, and then random, chosen and
 * winding boards, the families, and more at 99 and 100. A plain search reaches about 640,000
 * poses on them in all. */
#include "boards/corpus/corpus.h"

#include "base/memory.h"
#include "base/text.h"
#include "boards/corpus/chosen.h"
#include "boards/corpus/sources.h"

/* Consecutive boards. They use the sources in turn, and their size rises evenly. */
typedef struct {
    const char *sources; /* with spaces between; NULL for a file of chosen boards */
    size_t count;
    int from, to;
    int other_side; /* 0 for squares; otherwise the other side, rows and columns by turns */
    chosen_file file;
    size_t first; /* line of the file; with a count of 0, the part goes on to the last line */
} part;

#define SQUARES(names, n, low, high)                                  \
    {                                                                 \
        .sources = (names), .count = (n), .from = (low), .to = (high) \
    }
#define STRIPS(names, n, low, high, other)                                                   \
    {                                                                                        \
        .sources = (names), .count = (n), .from = (low), .to = (high), .other_side = (other) \
    }

#define WINDING "winding braided winding flooded winding"
#define PATTERNS "corridor crossing edges longest maze rooms serpentine spiral trap"
#define RANDOM "uniform:0.20 scatter:0.30 scatter:0.40"
#define DENSE "uniform:0.30 uniform:0.25 uniform:0.30"
#define ANY_SIZE "winding noise braided walled-goal open noise flooded"
#define MIXED "winding braided open scatter:0.30 cut-off flooded walled-goal"

/* An exponential search finishes the small chosen boards, which are narrow, but few random ones. So
 * most of the chosen ones come first. */
enum { BEFORE_RANDOM = 25 };

static const part core[] = {
    {.file = CHOSEN_CORE, .count = BEFORE_RANDOM},
    SQUARES("open", 1, 5, 5),
    SQUARES(DENSE, 12, 6, 17),
    {.file = CHOSEN_CORE, .first = BEFORE_RANDOM},
    {.file = CHOSEN_EXTREMES},
};

/* A solution that is slow on every board gets only the start of this. So every size comes first, on
 * boards with few poses, and the boards with the most poses come last. */
static const part tail[] = {
    SQUARES("two-routes", 82, 18, 99),
    SQUARES(DENSE, 60, 5, 14),
    {.file = CHOSEN_TAIL},
    SQUARES(PATTERNS, 18, 9, 10),
    SQUARES(WINDING " " RANDOM, 400, 5, 12),
    SQUARES(DENSE, 60, 8, 14),
    SQUARES(RANDOM " " DENSE, 90, 10, 20),
    SQUARES(WINDING, 180, 13, 24),
    SQUARES("two-routes", 10, 8, 17),
    SQUARES(PATTERNS, 54, 11, 28),
    SQUARES("winding", 25, 25, 99),
    SQUARES("longest", 4, 100, 100),
    SQUARES(WINDING " " PATTERNS " " RANDOM, 17, 100, 100),
    SQUARES("two-routes fan winding", 15, 100, 100),
    SQUARES("longest open", 2, 99, 99),
};

static const part solver_only[] = {
    SQUARES(ANY_SIZE, 42, 2, 4),
    STRIPS(ANY_SIZE, 70, 3, 12, 2),
    STRIPS(ANY_SIZE, 70, 4, 13, 3),
    STRIPS(ANY_SIZE, 70, 5, 14, 4),
    SQUARES("noise blocked cut-off noise walled-goal", 150, 5, 34),
    STRIPS(PATTERNS " blocked", 60, 10, 39, 9),
    STRIPS(MIXED, 140, 5, 74, 5),
    /* Around the words and strips in which bit-parallel solvers hold a row. */
    STRIPS(MIXED, 112, 20, 75, 18),
    STRIPS(MIXED, 42, 31, 33, 35),
    STRIPS(MIXED, 42, 55, 57, 12),
    STRIPS(MIXED, 42, 63, 65, 12),
    STRIPS(MIXED, 42, 111, 113, 7),
    STRIPS(MIXED, 42, 127, 129, 10),
    STRIPS(MIXED, 42, 191, 193, 6),
    STRIPS(MIXED, 42, 255, 257, 7),
    STRIPS(MIXED, 42, 511, 513, 6),
    STRIPS(MIXED, 28, 1023, 1024, 5),
    STRIPS(ANY_SIZE, 14, 1024, 1024, 2),
    SQUARES("blocked cut-off walled-goal", 3, 100, 100),
    SQUARES(PATTERNS " blocked winding fan", 12, 127, 129),
    SQUARES("winding scatter:0.30 fan", 3, 255, 257),
    SQUARES("open longest", 2, 1024, 1024),
};

/* Stress boards repeat these parts. Most are small, since those catch the most for their cost. */
static const part stress[] = {
    SQUARES(WINDING, 600, 5, 12),
    SQUARES(RANDOM, 90, 5, 20),
    SQUARES(WINDING, 200, 13, 32),
    SQUARES(PATTERNS, 54, 9, 40),
    SQUARES(WINDING " fan two-routes", 21, 33, 100),
    SQUARES(PATTERNS " " WINDING, 14, 100, 100),
};

static const part solver_only_stress[] = {
    SQUARES("noise blocked cut-off", 90, 5, 40),
    STRIPS(ANY_SIZE, 42, 2, 70, 2),
    STRIPS(ANY_SIZE, 42, 2, 70, 3),
    STRIPS(MIXED, 126, 5, 140, 11),
    STRIPS(MIXED, 14, 141, 1024, 23),
};

#define ALL(parts) parts, COUNT_OF(parts)

static size_t length(const part *run)
{
    return run->count ? run->count : chosen_count(run->file) - run->first;
}

static size_t total(const part *parts, size_t count)
{
    size_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += length(&parts[i]);
    return sum;
}

size_t corpus_core(corpus_scope scope)
{
    (void)scope;
    return total(ALL(core));
}

size_t corpus_size(corpus_scope scope)
{
    return total(ALL(core)) + total(ALL(tail)) +
           (scope == CORPUS_SOLVER ? total(ALL(solver_only)) : 0);
}

/* The part that holds board *place, which becomes a place within it. If there is none, the parts'
 * total is subtracted from *place. */
static const part *find(const part *parts, size_t count, uint64_t *place)
{
    for (size_t i = 0; i < count; i++) {
        const size_t boards = length(&parts[i]);
        if (*place < boards)
            return &parts[i];
        *place -= boards;
    }
    return NULL;
}

static const part *find_stress(corpus_scope scope, uint64_t *place)
{
    enum { SHUFFLE = 7919 }; /* a prime above the total, so that a short run meets every part */
    const size_t round =
        total(ALL(stress)) + (scope == CORPUS_SOLVER ? total(ALL(solver_only_stress)) : 0);
    *place = *place % round * SHUFFLE % round;
    const part *run = find(ALL(stress), place);
    return run ? run : find(ALL(solver_only_stress), place);
}

pivot_board *corpus_board(corpus_scope scope, uint64_t seed, uint64_t index,
                          char origin[CORPUS_ORIGIN_SIZE], pivot_error *error)
{
    uint64_t place = index;
    const part *run = find(ALL(core), &place);
    if (!run)
        run = find(ALL(tail), &place);
    if (!run && scope == CORPUS_SOLVER)
        run = find(ALL(solver_only), &place);
    const bool stressing = !run;
    if (stressing)
        run = find_stress(scope, &place);
    if (!run->sources)
        return chosen_board(chosen_line(run->file, run->first + place), origin, error);

    AUTO(string_list) sources = string_list_split(run->sources, ' ');
    const uint64_t pass = place / sources.count, turn = place % sources.count;
    snprintf(origin, CORPUS_ORIGIN_SIZE, "%s", sources.items[turn]);
    const int side = run->from + (int)(place * (uint64_t)(run->to - run->from + 1) / run->count);
    const int other = run->other_side ? run->other_side : side;
    /* A number's last two bits choose the reflection; a part's first board has none. */
    const uint64_t number = 4 * index + (pass + turn + (stressing ? index : 0)) % 4;
    return pass % 2 ? source_board(origin, side, other, seed, number, error)
                    : source_board(origin, other, side, seed, number, error);
}
