#include "base/quote.h"
#include "process/process.h"
#include "process/run.h"
#include "report/plot_script.h"

#include <stdlib.h>
#include <string.h>

/* The text is valid UTF-8, here and below. */
static int character_length(const char *text)
{
    int length = 1;
    while ((text[length] & 0xc0) == 0x80)
        length++;
    return length;
}

static unsigned long code_point(const char *text)
{
    const int length = character_length(text);
    unsigned long code = (unsigned char)*text & (length == 1 ? 0x7f : 0x7f >> length);
    for (int i = 1; i < length; i++)
        code = code << 6 | (text[i] & 0x3f);
    return code;
}

/* Without fc-list, only Latin-1 is trusted. */
static bool has_character(font_coverage *fonts, unsigned long code)
{
    if (code < 0x100)
        return true;
    if (!fonts->ranges) {
        const process_spec list = {
            .argv = (char *[]){"fc-list", "--format", "%{charset}\n", ":scalable=true", NULL}};
        char *output = process_output(&list, &(pivot_error){0});
        fonts->ranges = output ? output : text_copy("");
    }
    for (char *at = fonts->ranges, *end;; at = end) {
        const unsigned long first = strtoul(at, &end, 16);
        if (end == at)
            return false;
        const unsigned long last = *end == '-' ? strtoul(end + 1, &end, 16) : first;
        if (first <= code && code <= last)
            return true;
    }
}

static void replace_missing(char *text, font_coverage *fonts)
{
    char *to = text;
    for (const char *from = text; *from;) {
        const int length = character_length(from);
        if (has_character(fonts, code_point(from))) {
            memmove(to, from, (size_t)length);
            to += length;
        } else {
            *to++ = '?';
            fonts->missed = true;
        }
        from += length;
    }
    *to = '\0';
}

/* Paths differ at their ends, and a run's label follows a name, so little of the start is kept. */
static char *shortened(const char *text, int width, cut_place cut, const char *gap)
{
    const int whole = text_width(text), room = width - text_width(gap);
    const char *tail = text;
    while (whole - text_width(tail + character_length(tail)) <= (cut == CUT_END ? room : room / 4))
        tail += character_length(tail);
    const int head = (int)(tail - text),
              left = cut == CUT_END ? 0 : room - whole + text_width(tail);
    while (*tail && text_width(tail) > left)
        tail += character_length(tail);
    return text_format("%.*s%s%s", head, text, gap, tail);
}

char *plot_text(const char *text, int width, cut_place cut, font_coverage *fonts)
{
    char *valid = quoted(quote_line, text);
    if (fonts)
        replace_missing(valid, fonts);
    if (text_width(valid) <= width)
        return valid;
    char *shorter = shortened(valid, width, cut, fonts ? "..." : "…");
    free(valid);
    return shorter;
}

void plot_names_add(string_list *names, const char *name, int width, font_coverage *fonts)
{
    AUTO_FREE char *text = plot_text(name, width, CUT_MIDDLE, fonts);
    string_list_take(names, string_list_has(names, text)
                                ? text_format("%s #%zu", text, names->count + 1)
                                : text_copy(text));
}

void plot_lines_add(string_list *lines, const char *text, int width, font_coverage *fonts)
{
    enum { MOST_LINES = 6 };
    AUTO_FREE char *whole = plot_text(text, MOST_LINES * width, CUT_END, fonts);
    for (const char *line = whole; *line;) {
        const int all = text_width(line);
        const char *end = line, *space = NULL;
        for (; *end && all - text_width(end + character_length(end)) <= width;
             end += character_length(end))
            space = *end == ' ' && end > line ? end : space;
        end = *end && *end != ' ' && space ? space : end;
        string_list_take(lines, text_format("%.*s", (int)(end - line), line));
        line = end + (*end == ' ');
    }
}
