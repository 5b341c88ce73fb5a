#include "report/heat.h"

#include <stdlib.h>
#include <string.h>

static const standing *standing_of(const ranking *r, size_t who)
{
    const standing *s = r->standings;
    while (s->who != who)
        s++;
    return s;
}

static const figure *figure_at(const run_record *run, const ranking *r, size_t c, size_t who)
{
    return c == HEAT_OVERALL ? &standing_of(r, who)->overall : &run->cases[c].figures[who];
}

static bool wins(const run_record *run, const ranking *r, size_t c, size_t who)
{
    return c == HEAT_OVERALL ? standing_of(r, who)->rank == 1 : case_is_won_by(run, c, who);
}

static const run_case *where_stopped(const run_record *run, size_t c, size_t who)
{
    for (const run_case *at = run->cases; at < run->cases + run->case_count; at++)
        if (!at->figures[who].skipped && at->figures[who].verdict != VERDICT_OK &&
            (c == HEAT_OVERALL || strcmp(at->workload, run->cases[c].workload) == 0))
            return at;
    return NULL;
}

heat heat_of(const run_record *run, const ranking *r, size_t c, size_t who)
{
    const figure *f = figure_at(run, r, c, who), *base = figure_at(run, r, c, r->baseline);
    heat h = {.kind = HEAT_NO_TIME, .figure = f};
    if (!figure_is_ok(f)) {
        h.stopped = f->skipped ? where_stopped(run, c, who) : NULL;
        h.status = figure_status(h.stopped ? &h.stopped->figures[who] : f);
        return h;
    }
    if (run->contestants.count > 1 && wins(run, r, c, who))
        for (size_t other = 0; other < run->contestants.count; other++)
            h.winners += wins(run, r, c, other);
    h.kind = HEAT_TIME_ONLY;
    if (who == r->baseline || !figure_is_ok(base))
        return h;
    h.speed_up = figure_speed_up(f, base);
    h.kind = figure_beats(f, base) ? HEAT_FASTER : figure_beats(base, f) ? HEAT_SLOWER : HEAT_TIE;
    return h;
}

size_t heat_row_count(const ranking *r)
{
    return r->case_count + (r->case_count > 1);
}

size_t heat_row(const ranking *r, size_t row)
{
    return row < r->case_count ? r->cases[row] : HEAT_OVERALL;
}

size_t heat_column(const ranking *r, size_t column)
{
    const size_t base = (size_t)(standing_of(r, r->baseline) - r->standings);
    return column == 0 ? r->baseline : r->standings[column <= base ? column - 1 : column].who;
}

char *heat_row_name(const run_record *run, size_t c)
{
    if (c == HEAT_OVERALL)
        return text_copy("geometric mean");
    const run_case *at = &run->cases[c];
    return run->from_file ? text_format("%d×%d", at->rows, at->cols) : text_copy(at->workload);
}

char *heat_winners(const run_record *run, const ranking *r, size_t c)
{
    char *text;
    size_t size, count = 0;
    FILE *out = text_stream(&text, &size);
    for (const standing *s = r->standings; s < r->standings + run->contestants.count; s++)
        if (wins(run, r, c, s->who))
            fprintf(out, "%s%s", count++ ? " = " : "", run->contestants.items[s->who]);
    fclose(out);
    return text;
}

char *heat_title(const run_record *run, const ranking *r)
{
    const char *base = run->contestants.items[r->baseline];
    const bool chosen = strcmp(base, "bfs") != 0 && standing_of(r, r->baseline)->rank;
    char *scope = ranking_scope(run, r);
    char *title = run->contestants.count == 1
                      ? text_format("Time a board %s", scope)
                      : text_format("Speed-up over %s%s %s", base,
                                    chosen ? " (the slowest, as bfs is not ranked)" : "", scope);
    free(scope);
    return title;
}
