/* After the last round of `pivot bench`: the figures, and the notes on how far they can be trusted.
 */
#include "base/memory.h"
#include "commands/bench/bench_run.h"

static void note_small_samples(bench_run *b)
{
    AUTO(string_list) labels = {0};
    size_t fewest = SIZE_MAX;
    for (size_t who = 0; who < b->roster->count; who++) {
        for (size_t c = 0; c < b->cases.count; c++) {
            if (!bench_figure(b, c, who)->few_boards)
                continue;
            string_list_add_once(&labels, b->roster->items[who].label);
            fewest =
                bench_plan(b, c, who)->boards < fewest ? bench_plan(b, c, who)->boards : fewest;
        }
    }
    AUTO_FREE char *names = bench_names(&labels);
    if (names && !b->record.from_file)
        method_note(&b->method,
                    text_format("To save time, some samples of %s have only %zu board%s, so %s "
                                "figures may miss a board that is rare and very slow.",
                                names, fewest, fewest == 1 ? "" : "s",
                                labels.count > 1 ? "their" : "its"));
}

static void note_missed_precision(bench_run *b)
{
    size_t open = 0;
    for (size_t c = 0; c < b->cases.count; c++) {
        bool timed = false, known = false;
        for (size_t who = 0; who < b->roster->count; who++) {
            timed |= figure_is_ok(bench_figure(b, c, who));
            known |= bench_figure(b, c, who)->stopped == STOPPED_BY_PRECISION;
        }
        open += timed && !known;
    }
    if (open > 0 && b->request->sampling.precision > 0)
        method_note(&b->method,
                    text_format("Sampling ended before %zu of %zu cases were known to within %g%%. "
                                "Allow more --seconds than %g, or ask for less precision.",
                                open, b->cases.count, 100 * b->plan.precision, b->plan.seconds));
}

/* A figure that failed in any round keeps none of its samples. */
static void conclude(bench_run *b, size_t c, size_t who)
{
    figure *f = bench_figure(b, c, who);
    if (!figure_is_ok(f)) {
        f->sample_count = 0;
        f->few_boards = false;
        return;
    }
    f->ns = f->median = figure_interval(f);
    bench_conclude_slow_boards(b, c, who);
    if (b->record.from_file && f->boards > b->cases.items[c].boards.count)
        f->boards = b->cases.items[c].boards.count;
}

void bench_conclude(bench_run *b)
{
    for (size_t c = 0; c < b->cases.count; c++)
        for (size_t who = 0; who < b->roster->count; who++)
            conclude(b, c, who);
    note_small_samples(b);
    note_missed_precision(b);
}
