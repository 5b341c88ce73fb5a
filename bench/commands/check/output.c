/* A check's results as a document, a page and JUnit XML. */
#include "commands/check/output.h"

#include "base/memory.h"
#include "commands/check/sentences.h"
#include "document/document.h"
#include "document/html.h"
#include "document/junit.h"
#include "document/table.h"
#include "document/units.h"

#include <string.h>

/* "(N fresh)", and then the other verdicts, or how many boards were skipped. */
static char *remarks(const check_result *r, bool with_fresh)
{
    const verdict worst = check_verdict(r);
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    const char *gap = "";
    if (with_fresh && r->fresh_boards) {
        fprintf(out, "(%s fresh)", with_commas(r->fresh_boards).text);
        gap = "  ";
    }
    for (int v = (int)worst - 1, others = 0; v > VERDICT_OK; v--)
        if (check_found(r, v))
            fprintf(out, others++ ? "%.0s, %s" : "%salso %s", gap, verdict_name(v));
    if (r->skipped && worst == VERDICT_OK)
        fprintf(out, "%s%s skipped", gap, with_commas(r->skipped).text);
    fclose(out);
    return text;
}

/* Adds those lines that do not quote source code, as one line. */
static void add_sentences(FILE *out, const char *text)
{
    AUTO(string_list) lines = string_list_split(text, '\n');
    const char *gap = "";
    for (size_t i = 0; i < lines.count; i++) {
        if (*lines.items[i] && *lines.items[i] != ' ') {
            fprintf(out, "%s%s", gap, lines.items[i]);
            gap = "; ";
        }
    }
}

/* The compiler's first error, without the folders of its file. */
static void add_first_error(FILE *out, const char *messages)
{
    const char *error = strstr(messages, "rror: "), *line = error ? error : messages;
    while (line > messages && line[-1] != '\n' && line[-1] != '/')
        line--;
    fprintf(out, "%.*s", (int)strcspn(line, "\n"), line);
}

/* The most serious failure, on one line. */
static char *short_cause(const check_result *r)
{
    AUTO(explanations) all = check_explain(r);
    const explanation *e = all.count && all.items->failure ? all.items : NULL;
    char *text;
    AUTO_FREE char *others = remarks(r, false);
    size_t size;
    FILE *out = text_stream(&text, &size);
    const pivot_board *board = e ? e->failure->fault.board : NULL;
    if (board)
        fprintf(out, "%dx%d board: ", pivot_board_rows(board), pivot_board_cols(board));
    if (e && e->cause)
        add_sentences(out, e->cause);
    else if (e)
        add_first_error(out, e->messages);
    if (e && e->diagnosis)
        fprintf(out, ". %s", e->diagnosis);
    if (*others)
        fprintf(out, e ? " (%s)" : "%s", others);
    for (size_t i = 0; i < r->who->remarks.count; i++)
        fprintf(out, "%s%s", i ? " " : e || *others ? ". " : "", r->who->remarks.items[i]);
    fclose(out);
    text_replace(&text, "\t", " ");
    return text;
}

/* A table `with_causes` has headings, and says what went wrong. */
static table *check_table(const check_rows *all, bool with_causes)
{
    table *t = table_new();
    table_column(t, TABLE_ROW_HEADING, with_causes ? "contestant" : "");
    table_column(t, TABLE_LEFT, with_causes ? "verdict" : "");
    table_column(t, TABLE_RIGHT, with_causes ? "boards" : "");
    table_column(t, TABLE_LEFT, with_causes ? "what was found" : "");
    for (const check_result *r = all->results; r < all->results + all->count; r++) {
        const verdict worst = check_verdict(r);
        AUTO_FREE char *last = with_causes ? short_cause(r) : remarks(r, true);
        table_cell(t, with_causes ? TONE_PLAIN : TONE_STRONG, "%s", r->who->label);
        table_cell(t, worst == VERDICT_OK ? TONE_GOOD : TONE_BAD, "%s", verdict_name(worst));
        table_cell(t, TONE_PLAIN, "%s%s", with_commas(r->boards).text,
                   with_causes      ? ""
                   : r->boards == 1 ? " board"
                                    : " boards");
        table_cell(t, TONE_PLAIN, "%s", last);
    }
    for (size_t i = 0; i < all->left_out.names.count; i++) {
        table_cell(t, with_causes ? TONE_PLAIN : TONE_STRONG, "%s", all->left_out.names.items[i]);
        table_cell(t, TONE_DOUBT, "not run");
        table_cell(t, TONE_PLAIN, "%s", "");
        table_cell(t, TONE_PLAIN, "%s", all->left_out.reasons.items[i]);
    }
    return t;
}

/* "3 of 5 are ok.", for the caller to free. */
static char *check_summary(const check_rows *all)
{
    size_t passed = 0;
    for (size_t i = 0; i < all->count; i++)
        passed += check_verdict(&all->results[i]) == VERDICT_OK;
    const size_t others = all->left_out.names.count;
    return text_format(others ? "%zu of %zu %s ok, and %zu more %s not run." : "%zu of %zu %s ok.",
                       passed, all->count, passed == 1 ? "is" : "are", others,
                       others == 1 ? "was" : "were");
}

static void write_answer_counts(document *d, const board_source *from, const answer_counts *counts)
{
    AUTO_FREE char *caption =
        text_format("%dx%d boards with the start and the goal free%s: %s solvable of %s",
                    from->size.rows, from->size.cols, from->shards > 1 ? ", in this shard" : "",
                    with_commas(counts->solvable).text, with_commas(counts->boards).text);
    document_statement(d, TONE_PLAIN, caption);
    table *t = table_new();
    table_column(t, TABLE_RIGHT, "moves");
    table_column(t, TABLE_RIGHT, "boards");
    for (size_t moves = 0; moves < COUNT_OF(counts->with_answer); moves++) {
        if (counts->with_answer[moves] > 0) {
            table_cell(t, TONE_PLAIN, "%zu", moves);
            table_cell(t, TONE_PLAIN, "%s", with_commas(counts->with_answer[moves]).text);
        }
    }
    d->compact = true;
    document_table(d, t, NULL);
}

static void write_links(FILE *out, const check_rows *all)
{
    fputs("<nav>", out);
    for (size_t i = 0; i < all->count; i++) {
        if (check_verdict(&all->results[i]) != VERDICT_OK) {
            fprintf(out, "<a href=\"#contestant-%zu\">", i + 1);
            html_text(out, "", all->results[i].who->label, "</a>\n");
        }
    }
    fputs("</nav>\n", out);
}

/* Markdown has only the table. A terminal has its short form, since the failures follow. */
void check_write(document *d, const check_rows *all)
{
    AUTO_FREE char *summary = d->form == FOR_TERMINAL ? NULL : check_summary(all);
    document_paragraph(d, TONE_PLAIN, summary);
    document_table(d, check_table(all, d->form != FOR_TERMINAL), "lined");
    if (d->form == FOR_PAGE)
        write_links(d->out, all);
    if (d->form == FOR_TERMINAL && all->counts)
        write_answer_counts(d, &all->results->from, all->counts);
    for (size_t i = 0; d->form != FOR_MARKDOWN && i < all->count; i++)
        check_write_failures(d, &all->results[i], i + 1);
}

static const char CSS[] =
    "section { margin-top: 2rem; border-top: 1px solid var(--rule); }\n"
    "section h2 { margin-top: 1rem; overflow-wrap: anywhere; }\n"
    "nav a { overflow-wrap: anywhere; }\n"
    "pre { margin: 0.5rem 0; font-size: 0.85rem; }\n"
    "pre.cause, pre.output { user-select: text; }\n"
    "pre.output { max-height: 24rem; overflow: auto; white-space: pre; }\n"
    "summary { margin: 0.5rem 0; cursor: pointer; color: var(--link); }\n"
    ".failure { display: grid; grid-template-columns: 18rem minmax(0, 1fr); gap: 0 1.5rem; }\n"
    ".failure figure svg { max-height: none; }\n"
    ".lined td.label:last-child { white-space: normal; }\n"
    ".board { position: relative; margin: 1.2rem 0 0 1.2rem; }\n"
    ".board .grid { position: absolute; top: 0; height: 100%; overflow: visible; }\n"
    "@media (max-width: 48rem) {\n"
    "    .failure { display: block; }\n"
    "    figure { max-width: 18rem; }\n"
    "    h2 { font-size: 1.1rem; }\n"
    "    .lined tr > :last-child { display: none; } /* the sections say it all */\n"
    "    table .row-name > span { max-width: 50vw; }\n"
    "}\n";

char *check_page(const check_rows *all)
{
    static const char title[] = "Moving Blocks: verdicts";
    char *page;
    size_t size;
    document d = {.out = text_stream(&page, &size), .form = FOR_PAGE};
    html_begin(d.out, CHECK_PAGE_MAKER, title, CSS);
    document_heading(&d, 1, title);
    check_write(&d, all);
    html_end(d.out, NULL);
    fclose(d.out);
    return page;
}

void check_write_junit(FILE *out, const check_rows *all)
{
    const omissions *others = &all->left_out;
    AUTO_FREE junit_case *cases = allocate(all->count + others->names.count, sizeof *cases);
    AUTO(string_list) texts = {0};
    for (size_t i = 0; i < all->count; i++) {
        char *text;
        size_t size;
        FILE *details = text_stream(&text, &size);
        check_write(&(document){.out = details},
                    &(check_rows){.results = &all->results[i], .count = 1});
        fclose(details);
        string_list_take(&texts, text);
        const verdict worst = check_verdict(&all->results[i]);
        cases[i] = (junit_case){.name = all->results[i].who->label,
                                .state = worst == VERDICT_OK ? JUNIT_PASSED : JUNIT_FAILED,
                                .message = verdict_name(worst),
                                .details = text,
                                .seconds = all->results[i].seconds};
    }
    for (size_t i = 0; i < others->names.count; i++)
        cases[all->count + i] = (junit_case){.name = others->names.items[i],
                                             .state = JUNIT_SKIPPED,
                                             .message = others->reasons.items[i]};
    junit_write(out, "pivot check", cases, all->count + others->names.count);
}
