#include "report/print.h"

#include "base/memory.h"
#include "base/quote.h"
#include "report/metadata.h"
#include "report/tables.h"

#include <stdlib.h>
#include <string.h>

bool tables_parse(const char *list, unsigned *which, pivot_error *error)
{
    static const char *const names[] = {"ranking", "speed-ups",   "times",
                                        "sizes",   "slow-boards", "history"};
    string_list asked = string_list_split(list, ',');
    bool fine = true;
    for (size_t i = 0; fine && i < asked.count; i++) {
        size_t n = 0;
        while (n < COUNT_OF(names) && strcmp(names[n], asked.items[i]) != 0)
            n++;
        if (n < COUNT_OF(names))
            *which |= 1u << n;
        else
            fine = pivot_fail(error, "--tables takes " TABLE_NAMES ", not '%s'", asked.items[i]);
    }
    string_list_free(&asked);
    return fine;
}

typedef struct {
    FILE *out;
    table_options options;
    table_form form;
    bool begun;
} printer;

/* `markup` goes before the text in Markdown. */
static void paragraph(printer *p, const char *markup, const char *text)
{
    fputs(p->begun ? "\n" : "", p->out);
    p->begun = true;
    if (p->options.markdown) {
        fputs(markup, p->out);
        quote_markdown(p->out, text);
        fputc('\n', p->out);
    } else {
        paragraph_print(p->out, text, 0);
    }
}

static void list_item(printer *p, const char *text)
{
    if (p->options.markdown) {
        fputs("- ", p->out);
        quote_markdown(p->out, text);
        fputc('\n', p->out);
    } else {
        char *item = text_format("- %s", text);
        paragraph_print(p->out, item, 2);
        free(item);
    }
}

/* Frees the table, which may be NULL. */
static void print_table(printer *p, table *t)
{
    if (!t)
        return;
    fputs(p->begun ? "\n" : "", p->out);
    p->begun = true;
    if (p->options.markdown)
        table_print_markdown(t, p->out);
    else
        table_print(t, p->out, p->options.colour);
    table_free(t);
}

static void print_facts(printer *p, const run_record *run)
{
    string_list facts = run_facts(run, true), builds = run_builds(run);
    char *text, *command = run_fact(run, "command");
    string_list_extend(&facts, &builds);
    STRING_LIST_ADD(&facts, command ? "command" : NULL, command);
    size_t size;
    FILE *out = text_stream(&text, &size);
    fputs("Medians with 95% intervals", out);
    for (size_t i = 0; i < facts.count; i += 2)
        fprintf(out, "; %s: %s", facts.items[i], facts.items[i + 1]);
    fclose(out);
    paragraph(p, "", text);
    free(text);
    free(command);
    string_list_free(&facts);
    string_list_free(&builds);
}

/* A command is never wrapped, so that it can be copied. */
static void print_slowest_boards(printer *p, const run_record *run, const ranking *r, size_t most)
{
    string_list boards = slowest_boards(run, r);
    for (size_t i = 0; i < boards.count && i / 2 < most; i += 2) {
        char *heading = text_format("The slowest board of %s:", boards.items[i]);
        if (i == 0 || p->options.markdown)
            paragraph(p, "", heading);
        else
            paragraph_print(p->out, heading, 0);
        fputs(p->options.markdown ? "\n    " : "  ", p->out);
        quote_line(p->out, boards.items[i + 1]);
        fputc('\n', p->out);
        free(heading);
    }
    if (boards.count / 2 > most)
        paragraph(p, "", "The page and --tables slow-boards name the other slowest boards.");
    string_list_free(&boards);
}

static void print_history(printer *p, const run_record *run, const ranking *r, const history *h)
{
    print_table(p, history_table(run, r, h, p->form));
    paragraph(p, "", history_verdict(h));
    for (const version *at = h->versions; at < h->versions + h->count; at++) {
        if (at->change) {
            fputs(p->options.markdown && at == h->first_change ? "\n" : "", p->out);
            list_item(p, at->change);
        }
    }
}

static unsigned usual_tables(const printer *p, const ranking *r, const history_list *histories)
{
    const bool by_case = r->case_count > 1 && histories->count == 0;
    return TABLES_RANKING | TABLES_SLOW_BOARDS | TABLES_HISTORY | (by_case ? TABLES_TIMES : 0) |
           (by_case && p->options.markdown ? TABLES_SPEED_UPS : 0);
}

static void print_run(printer *p, const view *v, size_t index)
{
    enum { USUAL_SLOWEST_BOARDS = 2 };
    const run_record *run = &v->runs[index];
    const ranking *r = &v->rankings[index];
    const history_list *histories = &v->histories[index];
    const bool usual = !p->options.which;
    const unsigned which = usual ? usual_tables(p, r, histories) : p->options.which;
    if (which & TABLES_RANKING)
        print_table(p, ranking_table(run, r, p->form));
    if (which & TABLES_SPEED_UPS)
        print_table(p, speed_up_table(run, r, p->form));
    if (which & TABLES_TIMES && v->run_count == 1)
        print_table(p, times_table(run, r, p->form));
    for (size_t c = 0; which & TABLES_SIZES && c < run->case_count; c = record_workload_end(run, c))
        print_table(p, sizes_table(run, r, c, p->form));
    if (which & TABLES_SLOW_BOARDS) {
        table *t = slow_boards_table(run, r);
        if (!t && !usual)
            paragraph(p, "", "This run has no figures on memory or slow boards.");
        print_table(p, t);
        print_slowest_boards(p, run, r, usual ? USUAL_SLOWEST_BOARDS : SIZE_MAX);
    }
    for (size_t i = 0; which & TABLES_HISTORY && i < histories->count; i++)
        print_history(p, run, r, &histories->items[i]);
    if (which & TABLES_HISTORY && !usual && histories->count == 0)
        paragraph(p, "", "This run has no history. FILE@A..B as a contestant makes one.");
    if (usual && p->options.markdown)
        print_facts(p, run);
}

void tables_print(FILE *out, const view *v, table_options options)
{
    printer p = {out, options, options.markdown ? FOR_MARKDOWN : FOR_TERMINAL, false};
    string_list warnings = view_warnings(v); /* in Markdown they are pasted with the tables */
    for (size_t i = 0; options.markdown && i < warnings.count; i++)
        paragraph(&p, "> **Warning.** ", warnings.items[i]);
    string_list_free(&warnings);
    if (v->run_count > 1 && !options.which)
        print_table(&p, runs_table(v));
    if (v->run_count > 1 && (!options.which || options.which & TABLES_TIMES))
        print_table(&p, comparison_table(v, p.form));
    for (size_t i = 0; i < v->run_count; i++) {
        if (v->run_count > 1 && options.which != TABLES_TIMES) {
            char *heading = text_format("Run %s", v->labels.items[i]);
            paragraph(&p, "### ", heading);
            free(heading);
        }
        print_run(&p, v, i);
    }
}
