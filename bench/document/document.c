#include "document/document.h"

#include "base/memory.h"
#include "base/quote.h"

#include <string.h>

static void begin_block(document *d)
{
    if (d->begun && (d->form == FOR_MARKDOWN || (d->form == FOR_TERMINAL && !d->compact)))
        fputc('\n', d->out);
    d->begun = true;
}

void document_gap(document *d)
{
    if (d->form == FOR_TERMINAL && d->compact)
        fputc('\n', d->out);
}

static void put_wrapped(const document *d, const char *mark, const char *text)
{
    AUTO_FREE char *line = text_format("%*s%s%s", d->indent, "", mark, text);
    paragraph_print(d->out, line, d->indent + (int)strlen(mark));
}

/* The fence is longer than any run of backticks in the code. */
static void put_code_span(FILE *out, const char *code)
{
    size_t longest = 0;
    for (const char *at = code; *at; at++)
        longest = strspn(at, "`") > longest ? strspn(at, "`") : longest;
    AUTO_FREE char *fence = memset(allocate(longest + 2, 1), '`', longest + 1);
    fprintf(out, "%s%s", fence, longest ? " " : "");
    quote_line(out, code);
    fprintf(out, "%s%s", longest ? " " : "", fence);
}

/* The closing backtick, if this one opens code as our sentences write it: whole words, perhaps with
 * one mark after them. */
static const char *code_end(const char *line, const char *at)
{
    const char *end =
        *at == '`' && (at == line || strchr(" (", at[-1])) ? strchr(at + 1, '`') : NULL;
    if (!end || end == at + 1 || at[1] == ' ' || end[-1] == ' ')
        return NULL;
    const char after = end[1 + strspn(end + 1, ".,:;)")];
    return !after || after == ' ' ? end : NULL;
}

static void put_markdown_line(FILE *out, const char *line)
{
    const char *start = line;
    for (const char *at = line; *at; at++) {
        const char *end = code_end(line, at);
        if (!end)
            continue;
        AUTO_FREE char *prose = text_format("%.*s", (int)(at - start), start);
        AUTO_FREE char *code = text_format("%.*s", (int)(end - at - 1), at + 1);
        quote_markdown(out, prose);
        put_code_span(out, code);
        start = (at = end) + 1;
    }
    quote_markdown(out, start);
}

/* One line of Markdown, in which the text's own lines are parted by <br>. */
static void put_markdown(const document *d, const char *before, const char *text, const char *after)
{
    AUTO(string_list) lines = string_list_split(text, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        fputs(i ? "<br>" : before, d->out);
        put_markdown_line(d->out, lines.items[i]);
    }
    fprintf(d->out, "%s\n", after);
}

void document_heading(document *d, int level, const char *text)
{
    if (!text)
        return;
    begin_block(d);
    if (d->form == FOR_PAGE) {
        fprintf(d->out, "<h%d>", level);
        quote_xml(d->out, text);
        fprintf(d->out, "</h%d>\n", level);
    } else if (d->form == FOR_MARKDOWN) {
        fprintf(d->out, "%.*s", level, "######");
        put_markdown(d, " ", text, "");
    } else {
        put_wrapped(d, "", text);
    }
}

void document_paragraph(document *d, tone text_tone, const char *text)
{
    if (!text)
        return;
    begin_block(d);
    const bool is_strong = text_tone != TONE_PLAIN && text_tone != TONE_FAINT;
    if (d->form == FOR_PAGE)
        html_text(d->out,
                  is_strong                 ? "<p class=\"strong\">"
                  : text_tone == TONE_FAINT ? "<p class=\"faint\">"
                                            : "<p>",
                  text, "</p>\n");
    else if (d->form == FOR_MARKDOWN)
        put_markdown(d, is_strong ? "**" : "", text, is_strong ? "**" : "");
    else
        put_wrapped(d, "", text);
}

static void put_statement(const document *d, tone text_tone, const char *text)
{
    fprintf(d->out, "%*s", d->indent, "");
    if (text_tone == TONE_PLAIN)
        quote_lines(d->out, text);
    else
        tone_print(d->out, text_tone, d->colour, text);
    fputc('\n', d->out);
}

void document_statement(document *d, tone text_tone, const char *text)
{
    if (!text || d->form != FOR_TERMINAL) {
        document_paragraph(d, text_tone, text);
        return;
    }
    begin_block(d);
    put_statement(d, text_tone, text);
}

void document_warning(document *d, const char *text)
{
    if (!text)
        return;
    begin_block(d);
    if (d->form == FOR_PAGE)
        html_text(d->out, "<p class=\"warning\" role=\"note\"><strong>Warning.</strong> ", text,
                  "</p>\n");
    else if (d->form == FOR_MARKDOWN)
        put_markdown(d, "> **Warning.** ", text, "");
    else
        put_wrapped(d, "Warning. ", text);
}

void document_list(document *d, const string_list *items, bool as_statements)
{
    if (!items || items->count == 0)
        return;
    begin_block(d);
    fputs(d->form == FOR_PAGE ? "<ul class=\"remarks\">\n" : "", d->out);
    for (char **item = items->items; *item; item++) {
        if (d->form == FOR_PAGE)
            html_text(d->out, "<li>", *item, "</li>\n");
        else if (d->form == FOR_MARKDOWN)
            put_markdown(d, "- ", *item, "");
        else if (as_statements)
            put_statement(d, TONE_PLAIN, *item);
        else
            put_wrapped(d, "- ", *item);
    }
    fputs(d->form == FOR_PAGE ? "</ul>\n" : "", d->out);
}

void document_code(document *d, code_kind kind, const char *text)
{
    static const char *const starts[] = {[CODE_TO_COPY] = "<pre>",
                                         [CODE_MESSAGES] = "<pre class=\"output\">",
                                         [CODE_PRINTED] = "<pre class=\"output\">",
                                         [CODE_SENTENCES] = "<pre class=\"cause\">",
                                         [CODE_ROUTE] = "<pre class=\"route\">"};
    if (!text || !*text)
        return;
    begin_block(d);
    if (d->form == FOR_PAGE) {
        html_text(d->out, starts[kind], text, "</pre>\n");
        return;
    }
    /* In Markdown an indent makes a block of code that no text can end. */
    const int indent = d->form == FOR_MARKDOWN ? 4 : d->indent;
    const char *mark = d->form == FOR_TERMINAL && kind == CODE_PRINTED ? "| " : "";
    const bool wraps = d->form == FOR_TERMINAL && (kind == CODE_SENTENCES || kind == CODE_ROUTE);
    AUTO(string_list) lines = string_list_split(text, '\n');
    for (char **line = lines.items; *line && (line[1] || **line); line++) {
        if (wraps && **line && **line != ' ' && !strchr(*line, '\t')) {
            put_wrapped(d, "", *line);
            continue;
        }
        fprintf(d->out, "%*s%s", **line || *mark ? indent : 0, "", mark);
        quote_lines(d->out, *line);
        fputc('\n', d->out);
    }
}

void document_command(document *d, const char *purpose, const char *command)
{
    if (d->form == FOR_MARKDOWN) {
        begin_block(d);
        quote_markdown(d->out, purpose);
        fputc(' ', d->out);
        put_code_span(d->out, command);
        fputc('\n', d->out);
        return;
    }
    document_paragraph(d, TONE_PLAIN, purpose);
    document below = *d;
    below.compact = true;
    below.indent += 2;
    document_code(&below, CODE_TO_COPY, command);
}

void document_table(document *d, table *t, const char *classes)
{
    if (!t)
        return;
    begin_block(d);
    if (d->form == FOR_PAGE)
        table_print_html(t, d->out, classes);
    else if (d->form == FOR_MARKDOWN)
        table_print_markdown(t, d->out);
    else
        table_print(t, d->out, d->colour);
    table_free(t);
}

void document_pairs(document *d, const string_list *pairs, const char *css_class)
{
    if (d->form != FOR_PAGE) {
        AUTO(string_list) items = {0};
        for (size_t i = 0; i < pairs->count; i += 2)
            string_list_take(&items, text_format("%s: %s", pairs->items[i], pairs->items[i + 1]));
        document_list(d, &items, false);
        return;
    }
    fputs("<dl", d->out);
    html_text(d->out, " class=\"", css_class, "\"");
    fputs(">\n", d->out);
    for (size_t i = 0; i < pairs->count; i += 2) {
        html_text(d->out, "<dt>", pairs->items[i], "</dt>");
        html_text(d->out, "<dd>", pairs->items[i + 1], "</dd>\n");
    }
    fputs("</dl>\n", d->out);
}

void document_begin_fold(document *d, const char *title, bool is_open)
{
    if (d->form == FOR_PAGE)
        html_text(d->out, is_open ? "<details open=\"open\"><summary>" : "<details><summary>",
                  title, "</summary>\n");
}

void document_end_fold(document *d)
{
    if (d->form == FOR_PAGE)
        fputs("</details>\n", d->out);
}
