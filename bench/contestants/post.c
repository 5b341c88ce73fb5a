#include "contestants/post.h"

#include "contestants/definition.h"
#include "support/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

typedef struct {
    size_t first, end; /* its lines of code, from 0 */
    size_t indent;     /* the columns that each loses */
    int quotes;        /* how many > go before each */
    char fence[32];    /* the name of its language in lower case; may be empty */
} block;

/* The line after up to `most` marks of a block quote, whose number goes in *count. */
static const char *after_quotes(const char *line, int most, int *count)
{
    for (*count = 0; *count < most && line[strspn(line, " \t")] == '>'; ++*count) {
        line = strchr(line, '>') + 1;
        line += *line == ' ';
    }
    return line;
}

static const char *after_indent(const char *line, size_t most, size_t *columns)
{
    for (*columns = 0; *columns < most && (*line == ' ' || *line == '\t'); line++)
        *columns += *line == '\t' ? 4 - *columns % 4 : 1;
    return line;
}

static size_t fence_length(const char *text)
{
    const size_t length = strspn(text, *text == '~' ? "~" : "`");
    return length >= 3 ? length : 0;
}

/* Returns the fence, if the line opens a block. The mark of a list item may go before it. */
static const char *read_opening(const char *line, block *b)
{
    const char *text = after_indent(after_quotes(line, 99, &b->quotes), SIZE_MAX, &b->indent);
    const size_t digits = strspn(text, "0123456789");
    if (text[digits] && strchr(digits ? ".)" : "-*+", text[digits]) && text[digits + 1] == ' ') {
        const size_t mark = digits + 1 + strspn(text + digits + 1, " ");
        b->indent += mark;
        text += mark;
    }
    const char *info = text + fence_length(text);
    if (info == text || (*text == '`' && strchr(info, '`')))
        return NULL;
    info += strspn(info, " \t{.");
    for (size_t i = 0; i + 1 < sizeof b->fence && info[i] && !strchr(" \t,:;={}", info[i]); i++)
        b->fence[i] = (char)tolower((unsigned char)info[i]);
    return text;
}

static bool closes(const char *line, const block *b, const char *fence)
{
    int quotes;
    size_t indent;
    const char *text = after_indent(after_quotes(line, b->quotes, &quotes), SIZE_MAX, &indent);
    const char *rest = text + fence_length(text);
    return quotes < b->quotes || (*text == *fence && fence_length(text) >= fence_length(fence) &&
                                  indent < b->indent + 4 && !rest[strspn(rest, " \t")]);
}

static bool is_blank(const char *line)
{
    return !line[strspn(line, " \t")];
}

static size_t indent_of(const char *line)
{
    size_t columns;
    after_indent(line, SIZE_MAX, &columns);
    return columns;
}

/* The block that starts at this line, with a fence or by being indented after an empty line.
 * Returns the line after it. If none starts here, the block has no lines. */
static size_t read_block(const string_list *lines, size_t at, block *b)
{
    char *const *line = lines->items;
    *b = (block){0};
    const char *fence = read_opening(line[at], b);
    if (fence) {
        for (b->end = b->first = at + 1; line[b->end] && !closes(line[b->end], b, fence);)
            b->end++;
        return b->end + (line[b->end] && b->quotes == 0);
    }
    *b = (block){.first = at, .end = at, .indent = indent_of(line[at])};
    if (b->indent >= 4 && !is_blank(line[at]) && (at == 0 || is_blank(line[at - 1])))
        while (line[b->end] && (is_blank(line[b->end]) || indent_of(line[b->end]) >= b->indent) &&
               !read_opening(line[b->end], &(block){0}))
            b->end++;
    return b->end > at ? b->end : at + 1;
}

static char *code_of(const string_list *lines, const block *b)
{
    char *code;
    size_t size, columns;
    FILE *out = text_stream(&code, &size);
    int quotes;
    for (size_t i = 0; i < b->end; i++) {
        const char *line = i < b->first ? "" : after_quotes(lines->items[i], b->quotes, &quotes);
        fprintf(out, "%s\n", after_indent(line, b->indent, &columns));
    }
    fclose(out);
    return code;
}

static bool is_among(const char *word, const char *words)
{
    char *wanted = text_format(" %s ", word);
    const bool found = strstr(words, wanted) != NULL;
    free(wanted);
    return found;
}

#define CPP_SIGNS "\\<(vector|queue|pair) *<|\\<std::|\\<using +namespace\\>|# *include *<[a-z_]+>"

static const language *guess_language(const char *code)
{
    static const struct {
        const char *pattern, *file;
    } signs[] = {
        {"\\<def +solution *\\(.*[:,(][ \t]*(#.*|return\\>.*)?$|\\<solution *= *lambda\\>", ".py"},
        {"\\<fun +solution\\>", ".kt"},
        {"\\<function +solution\\>|\\<solution *= *(function|async|[^;]*=>)", ".js"},
        {"\\<solution *\\( *(final +)?int *(\\[ *\\] *\\[|[[:alnum:]_]+ *\\[\\] *\\[\\])", ".java"},
        {CPP_SIGNS, ".cpp"},
        {"\\<solution *\\([^)]*\\*|\\<pivot_plugin\\>", ".c"}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (text_matches(code, signs[i].pattern))
            return language_of(signs[i].file, NULL);
    return NULL;
}

/* A fence gives a language's name or extension, perhaps with a version, as in python3 and c++17. */
static const language *language_of_fence(const char *fence)
{
    size_t length = strlen(fence);
    while (length > 0 && isdigit((unsigned char)fence[length - 1]))
        length--;
    char *name = text_format(".%.*s", (int)length, fence);
    const language *found =
        language_of(is_among(name, " .node .nodejs .jsx ") ? ".js" : name, NULL);
    for (size_t i = 0; !found && language_at(i); i++)
        if (strcasecmp(language_at(i)->name, name + 1) == 0)
            found = language_at(i);
    free(name);
    return found;
}

static const language *language_of_block(const block *b, const char *code, pivot_error *error)
{
    const bool unnamed = !*b->fence || is_among(b->fence, " text txt plain plaintext code none ");
    const language *in = unnamed ? guess_language(code) : language_of_fence(b->fence);
    if (!in && unnamed)
        pivot_fail(error,
                   "the language of the code block at line %zu is not clear: name it after the "
                   "fence, as in ```python",
                   b->first + 1);
    else if (!in)
        pivot_fail(error,
                   "the solution at line %zu is marked as %s, a language that pivot does not run: "
                   "correct the mark, or run it as cmd:COMMAND",
                   b->first + 1, b->fence);
    /* Many posts mark C++ as C. */
    return in == &language_c && text_matches(code, CPP_SIGNS) ? &language_cpp : in;
}

char *post_solution(const char *markdown, const language **in, pivot_error *error)
{
    char *text = text_copy(markdown + (strncmp(markdown, "\xef\xbb\xbf", 3) == 0 ? 3 : 0));
    text_replace(&text, "\r\n", "\n");
    string_list lines = string_list_split(text, '\n');
    char *chosen = NULL;
    block b, last = {0};
    for (size_t at = 0; at < lines.count;) {
        at = read_block(&lines, at, &b);
        /* These show changes or output, which may quote a definition. */
        const bool is_code = !is_among(b.fence, " diff patch console output sh bash shell ");
        char *code = is_code && b.end > b.first ? code_of(&lines, &b) : NULL;
        const bool defines = code && text_defines_solution(code);
        free(defines ? chosen : code);
        if (defines) {
            chosen = code;
            last = b;
        }
    }
    *in = chosen ? language_of_block(&last, chosen, error) : NULL;
    if (!chosen)
        pivot_fail(error, "no code block in it defines `solution`");
    string_list_free(&lines);
    free(text);
    if (*in)
        return chosen;
    free(chosen);
    return NULL;
}
