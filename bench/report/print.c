#include "report/print.h"

#include "base/quote.h"
#include "report/metadata.h"
#include "report/tables.h"

const char *const table_names[] = {"ranking",     "speed-ups", "times", "sizes",
                                   "slow-boards", "history",   NULL};

static void print_facts(document *d, const run_record *run)
{
    AUTO(string_list) facts = run_facts(run, true);
    AUTO(string_list) builds = run_builds(run);
    AUTO_FREE char *command = run_fact(run, "command");
    string_list_extend(&facts, &builds);
    STRING_LIST_ADD(&facts, command ? "command" : NULL, command);
    AUTO_FREE char *text = text_copy("Medians with 95% intervals");
    for (size_t i = 0; i < facts.count; i++)
        text_append(&text, i % 2 ? ": " : "; ", facts.items[i]);
    document_paragraph(d, TONE_PLAIN, text);
}

static void print_slowest_boards(document *d, const run_record *run, const ranking *r, size_t most)
{
    AUTO(string_list) boards = slowest_boards(run, r);
    for (size_t i = 0; i < boards.count && i / 2 < most; i += 2) {
        AUTO_FREE char *heading = text_format("The slowest board of %s:", boards.items[i]);
        AUTO_FREE char *command = quoted(quote_line, boards.items[i + 1]);
        document_paragraph(d, TONE_PLAIN, heading);
        d->compact = true;
        d->indent = 2;
        document_code(d, CODE_TO_COPY, command);
        d->indent = 0;
    }
    d->compact = false;
    if (boards.count / 2 > most)
        document_paragraph(d, TONE_PLAIN,
                           "The page and --tables slow-boards name the other slowest boards.");
}

/* A terminal gets the answer, on about one screen. Markdown is pasted where the page is not. */
static unsigned usual_tables(const document *d, const ranking *r, const history_list *histories)
{
    const bool by_case = r->case_count > 1 && histories->count == 0;
    return TABLES_RANKING | TABLES_HISTORY |
           (d->form != FOR_MARKDOWN
                ? 0
                : TABLES_SLOW_BOARDS | (by_case ? TABLES_TIMES | TABLES_SPEED_UPS : 0));
}

static void print_run(document *d, const view *v, size_t index, unsigned asked)
{
    enum { USUAL_SLOWEST_BOARDS = 2 };
    const run_record *run = &v->runs[index];
    const ranking *r = &v->rankings[index];
    const history_list *histories = &v->histories[index];
    const bool usual = !asked;
    const unsigned which = usual ? usual_tables(d, r, histories) : asked;
    if (which & TABLES_RANKING)
        document_table(d, ranking_table(run, r, d->form), NULL);
    if (which & TABLES_SPEED_UPS)
        document_table(d, speed_up_table(run, r, d->form), NULL);
    AUTO_FREE char *doubts = doubts_text(run, r, usual || which & TABLES_SPEED_UPS);
    if (which & (TABLES_RANKING | TABLES_SPEED_UPS))
        document_paragraph(d, TONE_PLAIN, doubts);
    if (which & TABLES_TIMES && v->run_count == 1)
        document_table(d, times_table(run, r, d->form), NULL);
    for (size_t c = 0; which & TABLES_SIZES && c < run->case_count; c = record_workload_end(run, c))
        document_table(d, sizes_table(run, r, c, d->form), NULL);
    if (which & TABLES_SLOW_BOARDS) {
        table *t = slow_boards_table(run, r);
        if (!t && !usual)
            document_paragraph(d, TONE_PLAIN, "This run has no figures on memory or slow boards.");
        document_table(d, t, NULL);
        print_slowest_boards(d, run, r, usual ? USUAL_SLOWEST_BOARDS : SIZE_MAX);
    }
    for (size_t i = 0; which & TABLES_HISTORY && i < histories->count; i++) {
        document_table(d, history_table(run, r, &histories->items[i], d->form), NULL);
        history_write_changes(d, &histories->items[i]);
    }
    if (which & TABLES_HISTORY && !usual && histories->count == 0)
        document_paragraph(d, TONE_PLAIN,
                           "This run has no history. FILE@A..B as a contestant makes one.");
    if (usual && d->form == FOR_MARKDOWN)
        print_facts(d, run);
}

void tables_print(document *d, const view *v, unsigned which)
{
    AUTO(string_list) warnings = view_warnings(v); /* in Markdown they are pasted with the tables */
    for (size_t i = 0; d->form == FOR_MARKDOWN && i < warnings.count; i++)
        document_warning(d, warnings.items[i]);
    if (v->run_count > 1 && !which)
        document_table(d, runs_table(v), NULL);
    if (v->run_count > 1 && (!which || which & TABLES_TIMES))
        document_table(d, comparison_table(v, d->form), NULL);
    for (size_t i = 0; i < v->run_count; i++) {
        if (which != TABLES_TIMES)
            view_write_run_heading(d, v, i);
        print_run(d, v, i, which);
    }
}
