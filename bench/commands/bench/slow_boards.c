/* What the single boards of `pivot bench` show: percentiles, the slowest board, and rare boards
 * that the median misses.
 *
 * Where many boards are solved between two readings of the clock, a new process times about 256
 * singly (all of a file's), and later those of a turn that took 30% too long. After the last
 * round the slowest are timed once or twice more, in other processes. A board is very slow if it
 * then takes over 9 times the usual time, and a tenth of a whole sample. The interval of their
 * share allows for how few were seen. */
#include "base/memory.h"
#include "commands/bench/bench_run.h"
#include "document/units.h"

#include <math.h>
#include <string.h>

enum { LEAST_BOARDS = 5, MOST_PASSES = 4 };

/* Rare boards count if they raise the time by this factor, and by more than its noise. */
static const double MATTERS = 1.05;

static bool has_enough_boards(const bench_run *b, size_t c, size_t who)
{
    return figure_is_ok(bench_figure(b, c, who)) &&
           (b->record.from_file || bench_times(b, c, who)->count >= LEAST_BOARDS);
}

/* A JIT keeps its process from case to case, so each contestant goes through all cases in a pass.
 */
bool bench_confirm_slow_boards(bench_run *b)
{
    progress_step(b->method.progress, 1, "timing the slowest boards again");
    for (size_t who = 0; who < b->roster->count; who++) {
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            for (size_t c = 0; c < b->cases.count && !b->start_over; c++) {
                entrant e = bench_entrant(b, c, who);
                if (has_enough_boards(b, c, who) &&
                    turns_confirm(&e, &b->method, &b->cases.items[c], pass > 0, b->error) &&
                    !bench_take_status(b, c, who, &e))
                    return false;
            }
            sampler_renew(b->samplers[who], 0);
        }
    }
    return true;
}

/* The time of the very slow boards is taken out of their samples, and shared among all boards. */
static void count_rare_boards(bench_run *b, size_t c, size_t who)
{
    figure *f = bench_figure(b, c, who);
    const board_times *times = bench_times(b, c, who);
    const size_t per_sample = bench_plan(b, c, who)->boards;
    AUTO_FREE double *others = allocate(f->sample_count, sizeof *others);
    memcpy(others, f->samples, f->sample_count * sizeof *others);
    size_t count = 0;
    double excess_ns = 0;
    for (const board_time *board = times->items; board < times->items + times->count; board++) {
        const double excess = board_times_excess(times, board, per_sample);
        const size_t round = case_round_of(board->index) - 1;
        if (excess > 0 && round < f->sample_count) {
            others[round] = fmax(others[round] - excess / (double)per_sample, 0);
            excess_ns += excess;
            count++;
        }
    }
    const interval without = stats_median(others, f->sample_count, TIMING_CONFIDENCE);
    const double ns = without.middle + excess_ns / (double)f->boards;
    /* Where many samples have such boards, their interval shows what is known of them. */
    const double noise_reaches = 3 * count <= f->sample_count ? without.high : f->median.high;
    if (ns <= fmax(MATTERS * f->median.middle, noise_reaches))
        return;
    figure_count_rare_boards(f, count, round(100 * (ns - f->median.middle)) / 100);
    const board_case *at = &b->cases.items[c];
    method_note(&b->method,
                text_format("%s is very slow on %zu of %s boards of %s at %dx%d. Its median is %s "
                            "per board, but with %s its time is %s, and that counts. The slowest "
                            "took %s: %s",
                            b->roster->items[who].label, count, with_commas(f->boards).text,
                            at->name, at->size.rows, at->size.cols, duration(f->median.middle).text,
                            count == 1 ? "that board" : "those boards", duration(f->ns.middle).text,
                            duration(f->max_ns).text, f->slowest));
}

void bench_conclude_slow_boards(bench_run *b, size_t c, size_t who)
{
    const board_spread spread = board_times_spread(bench_times(b, c, who));
    if (spread.p50_ns == 0 || !has_enough_boards(b, c, who))
        return;
    figure *f = bench_figure(b, c, who);
    f->p50_ns = round(spread.p50_ns);
    f->p99_ns = round(spread.p99_ns);
    f->max_ns = round(spread.max_ns);
    f->slowest = case_board_source(&b->cases.items[c], spread.slowest);
    if (!b->record.from_file) /* every board of a file is in the samples */
        count_rare_boards(b, c, who);
}
