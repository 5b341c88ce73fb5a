#include "report/print.h"

#include "report/facts.h"
#include "report/tables.h"
#include "support/quote.h"

#include <stdlib.h>
#include <string.h>

bool tables_parse(const char *list, unsigned *which, pivot_error *error)
{
    static const char *const names[] = {"ranking", "speed-ups", "times", "sizes"};
    string_list asked = string_list_split(list, ',');
    bool fine = true;
    for (size_t i = 0; fine && i < asked.count; i++) {
        size_t n = 0;
        while (n < COUNT_OF(names) && strcmp(names[n], asked.items[i]) != 0)
            n++;
        if (n < COUNT_OF(names))
            *which |= 1u << n;
        else
            fine = pivot_fail(error, "--tables takes ranking, speed-ups, times or sizes, not '%s'",
                              asked.items[i]);
    }
    string_list_free(&asked);
    return fine;
}

typedef struct {
    FILE *out;
    table_options options;
    bool begun;
} printer;

/* `markup` is written as it is, and `text` is quoted. */
static void paragraph(printer *p, const char *markup, const char *text)
{
    fprintf(p->out, "%s%s", p->begun ? "\n" : "", markup);
    (p->options.markdown ? quote_markdown : quote_line)(p->out, text);
    fputc('\n', p->out);
    p->begun = true;
}

/* Frees the table. */
static void print_table(printer *p, table *t)
{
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

static void print_run(printer *p, const run_record *run, const ranking *r, bool alone)
{
    const bool usual = !p->options.which, markdown = p->options.markdown;
    const unsigned which = !usual ? p->options.which
                                  : TABLES_RANKING |
                                        (markdown && r->case_count > 1 ? TABLES_SPEED_UPS : 0) |
                                        (r->case_count > 1 ? TABLES_TIMES : 0);
    if (which & TABLES_RANKING)
        print_table(p, ranking_table(run, r));
    if (which & TABLES_SPEED_UPS)
        print_table(p, speed_up_table(run, r, false));
    if (which & TABLES_TIMES && alone)
        print_table(p, times_table(run, r));
    for (size_t c = 0; which & TABLES_SIZES && c < run->case_count; c = record_workload_end(run, c))
        print_table(p, sizes_table(run, r, c));
    if (usual && markdown)
        print_facts(p, run);
}

void tables_print(FILE *out, const view *v, table_options options)
{
    printer p = {out, options, false};
    string_list warnings = view_warnings(v); /* in Markdown they are pasted with the tables */
    for (size_t i = 0; options.markdown && i < warnings.count; i++)
        paragraph(&p, "> **Warning.** ", warnings.items[i]);
    string_list_free(&warnings);
    if (v->run_count > 1 && (!options.which || options.which & TABLES_TIMES))
        print_table(&p, runs_table(v));
    for (size_t i = 0; i < v->run_count; i++) {
        if (v->run_count > 1 && options.which != TABLES_TIMES)
            paragraph(&p, options.markdown ? "### Run " : "Run ", v->labels.items[i]);
        print_run(&p, &v->runs[i], &v->rankings[i], v->run_count == 1);
    }
}
