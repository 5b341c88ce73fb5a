#include "report/cells.h"

#include <math.h>

short_text factor_text(double factor)
{
    if (factor < 999.5)
        return three_figures(factor);
    const double step = pow(10, floor(log10(factor)) - 2);
    return with_commas((uint64_t)(round(factor / step) * step));
}

bool reads_as_slower(double speed_up)
{
    return speed_up < 0.1;
}

static short_text factor_with(double factor, const char *ending)
{
    short_text result;
    snprintf(result.text, sizeof result.text, "%.22s×%s", factor_text(factor).text, ending);
    return result;
}

short_text speed_up_text(double speed_up)
{
    return reads_as_slower(speed_up) ? change_text(speed_up) : factor_with(speed_up, "");
}

short_text change_text(double speed_up)
{
    return speed_up < 1 ? factor_with(1 / speed_up, " slower") : factor_with(speed_up, " faster");
}

table_entry *time_cell(table *t, tone time_tone, const figure *f)
{
    if (!figure_is_ok(f))
        return table_cell(t, f->skipped ? TONE_FAINT : TONE_MISSING, "%s", figure_status(f));
    table_entry *cell = table_cell(t, time_tone, "%s", duration(f->ns.middle).text);
    cell->sort_key = f->ns.middle;
    return cell;
}

void failure_cell(table *t, const run_record *run, const ranking *r, size_t c, size_t who,
                  bool two_lines)
{
    const figure *f = figure_at(run, r, c, who);
    const run_case *at =
        f->skipped ? first_failure(run, c == OVERALL ? NULL : run->cases[c].workload, who) : NULL;
    if (!at)
        time_cell(t, TONE_PLAIN, f);
    else if (two_lines)
        table_cell(t, TONE_MISSING, "%s", figure_status(&at->figures[who]))->note =
            text_format("at %d×%d", at->rows, at->cols);
    else
        table_cell(t, TONE_MISSING, "%s at %d×%d", figure_status(&at->figures[who]), at->rows,
                   at->cols);
}

void size_cell(table *t, const run_case *at)
{
    table_cell(t, TONE_PLAIN, "%d×%d", at->rows, at->cols)->sort_key = at->rows * at->cols;
}

static bool shows_memory(const figure *f)
{
    return figure_is_ok(f) && f->has_memory;
}

void memory_cell(table *t, const figure *f)
{
    if (f && shows_memory(f)) /* a key of 0 would mean that there is none */
        table_cell(t, TONE_PLAIN, "%s", byte_size((double)f->memory_bytes).text)->sort_key =
            (double)f->memory_bytes + 1;
    else
        table_cell(t, TONE_PLAIN, "%s", "");
}

bool has_memory(const run_record *run)
{
    for (size_t c = 0; c < run->case_count; c++)
        for (size_t who = 0; who < run->contestants.count; who++)
            if (shows_memory(&run->cases[c].figures[who]))
                return true;
    return false;
}

bool has_slow_boards(const run_record *run)
{
    for (size_t c = 0; c < run->case_count; c++)
        for (size_t who = 0; who < run->contestants.count; who++)
            if (figure_is_ok(&run->cases[c].figures[who]) && run->cases[c].figures[who].max_ns > 0)
                return true;
    return false;
}

const figure *most_memory(const run_record *run, const ranking *r, size_t who)
{
    const figure *most = NULL;
    for (size_t i = 0; i < r->case_count; i++) {
        const figure *f = &run->cases[r->cases[i]].figures[who];
        if (shows_memory(f) && (!most || f->memory_bytes > most->memory_bytes))
            most = f;
    }
    return most;
}

void caption_scope(table *t, const run_record *run, const ranking *r)
{
    AUTO_FREE char *scope = ranking_scope(run, r);
    table_caption(t, " %s %s", ranking_scope_preposition(run), scope);
}
