#include "base/quote.h"

#include "base/memory.h"

#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wchar.h>

static const char replacement[] = "\xef\xbf\xbd";

/* Reads one character and returns its length. Where the bytes are not UTF-8, *code is -1. */
static int decode(const char *text, int *code)
{
    static const int least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    const int length = bytes[0] < 0x80 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    int value = length == 1 ? bytes[0] : bytes[0] & (0x7f >> length);
    *code = -1;
    if (length > 1 && (bytes[0] < 0xc2 || bytes[0] > 0xf4))
        return 1;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 1;
        value = value << 6 | (bytes[i] & 0x3f);
    }
    if (value < least[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 1;
    *code = value;
    return length;
}

static bool is_printable(int code)
{
    return code >= 0x20 && (code < 0x7f || code > 0x9f) && code != 0xfffe && code != 0xffff;
}

/* Copies the text, handing each of the `special` ASCII characters to `escape`. */
static void copy(FILE *out, const char *text, const char *special, void (*escape)(FILE *, int))
{
    for (int code, length; *text; text += length) {
        length = decode(text, &code);
        if (code > 0 && code < 0x80 && strchr(special, code))
            escape(out, code);
        else if (is_printable(code))
            fwrite(text, 1, (size_t)length, out);
        else
            fputs(replacement, out);
    }
}

static void as_is(FILE *out, int c)
{
    fputc(c, out);
}

static void doubled(FILE *out, int c)
{
    fprintf(out, "%c%c", c, c);
}

static void as_entity(FILE *out, int c)
{
    const char *name = c == '<' ? "lt" : c == '>' ? "gt" : c == '&' ? "amp" : NULL;
    if (name)
        fprintf(out, "&%s;", name);
    else
        fprintf(out, "&#%d;", c);
}

static void backslashed(FILE *out, int c)
{
    fprintf(out, "\\%c", c);
}

void quote_line(FILE *out, const char *text)
{
    copy(out, text, "", as_is);
}

void quote_lines(FILE *out, const char *text)
{
    copy(out, text, "\n\t", as_is);
}

void quote_xml(FILE *out, const char *text)
{
    copy(out, text, "<>&\"'\n\t", as_entity);
}

void quote_markdown(FILE *out, const char *text)
{
    copy(out, text, "\\`*_[]<>|~&!#$@", backslashed);
}

/* gnuplot misreads a doubled apostrophe at the start of a literal or after another one. */
static void between_literals(FILE *out, int c)
{
    fprintf(out, "' . \"%c\" . '", c);
}

void quote_gnuplot(FILE *out, const char *text)
{
    fputc('\'', out); /* in single quotes gnuplot runs no backticks and reads no escapes */
    copy(out, text, "'", between_literals);
    fputc('\'', out);
}

void quote_csv(FILE *out, const char *text)
{
    const char first = text[strspn(text, " ")];
    const bool enclosed = strpbrk(text, ",;\"") != NULL;
    if (enclosed)
        fputc('"', out);
    if (first && strchr("=+-@'", first))
        fputc('\'', out);
    copy(out, text, "\"", doubled);
    if (enclosed)
        fputc('"', out);
}

void quote_shell(FILE *out, const char *text)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@%";
    if (*text && !text[strspn(text, plain)]) {
        fputs(text, out);
        return;
    }
    fputc('\'', out);
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", out);
        else
            fputc(*text, out);
    }
    fputc('\'', out);
}

char *quoted(quoter *quote, const char *text)
{
    char *result;
    size_t size;
    FILE *out = text_stream(&result, &size);
    quote(out, text);
    fclose(out);
    return result;
}

char *quoted_command(char *const *argv)
{
    char *result;
    size_t size;
    FILE *out = text_stream(&result, &size);
    for (size_t i = 0; argv[i]; i++) {
        fputs(i ? " " : "", out);
        quote_shell(out, argv[i]);
    }
    fclose(out);
    return result;
}

/* Copies one word and returns where it ends, or NULL if a quote is left open. */
static const char *unquote_word(const char *at, char *word)
{
    char open = 0;
    for (; *at && (open || !strchr(" \t\n", *at)); at++) {
        const bool escapes =
            *at == '\\' && at[1] && open != '\'' && (!open || strchr("$`\"\\\n", at[1]));
        if (escapes && *++at == '\n')
            continue;
        if (!escapes && (open ? *at == open : *at == '"' || *at == '\''))
            open = open ? 0 : *at;
        else
            *word++ = *at;
    }
    *word = '\0';
    return open ? NULL : at;
}

bool unquote_command(const char *line, string_list *argv, pivot_error *error)
{
    AUTO_FREE char *word = text_copy(line);
    const char *at = line;
    while (at && *(at += strspn(at, " \t\n")))
        if ((at = unquote_word(at, word)))
            string_list_add(argv, word);
    return at || pivot_fail(error, "a quote is never closed in: %s", line);
}

json_t *quoted_json(const char *text)
{
    json_t *string = json_string(text);
    if (!string) {
        AUTO_FREE char *repaired = quoted(quote_lines, text);
        string = json_string(repaired);
    }
    return string;
}

static locale_t unicode;

static void load_unicode(void)
{
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

int text_width(const char *text)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_unicode);
    const locale_t before = uselocale(unicode);
    int width = 0;
    for (int code; *text;) {
        text += decode(text, &code);
        const int columns = is_printable(code) ? wcwidth(code) : 1;
        width += columns < 0 ? 1 : columns;
    }
    uselocale(before);
    return width;
}
