#include "declared.h"

#include "code_scan.h"
#include "headings.h"

#include <stdio.h>
#include <stdlib.h>

void pivot_declared_find_constants(text_declared *declared, const char *text)
{
    if (!strstr(text, "define") && !strstr(text, "const"))
        return;
    for (const char *at = text, *end; *at; at = end) {
        const text_span word = word_from(at);
        const char *value = forward(forward(word.end) + (*forward(word.end) == '='));
        end = word.end + (word.end == at);
        if (!text_is_letter(*at) || !text_is_digit(*value) ||
            !text_is_one_of(*forward(word_from(value).end), ",;/\n"))
            continue;
        const size_t place = declared->constant_count++ % CONSTANTS;
        snprintf(declared->constants[place].name, ROW_NAME_SIZE, "%.*s", (int)span_length(word),
                 at);
        declared->constants[place].value = (int)pivot_headings_number(word_from(value));
    }
}

static bool is_named(text_span word, const char *name)
{
    return (long)strlen(name) == span_length(word) && memcmp(name, word.at, span_length(word)) == 0;
}

/* The number or the constant at `at`, if one of `stops` follows it; otherwise 0. */
static int side_at(const text_declared *declared, const char *at, const char *stops)
{
    const text_span word = word_from(forward(at));
    long side = pivot_headings_number(word);
    for (size_t i = 0; i < declared->constant_count && i < CONSTANTS; i++)
        side = is_named(word, declared->constants[i].name) ? declared->constants[i].value : side;
    return side > 0 && text_is_one_of(*forward(word.end), stops) ? (int)side : 0;
}

/* Takes in the size that begins at `at`, if one does. */
static void read_size(text_declared *declared, const char *at)
{
    const char *end = text_is_one_of(*at, "[;,") ? at + 1 + strcspn(at + 1, "[]<>,;{(\n") : at;
    const char *next = *end ? forward(end + 1) : end;
    if (*at == '[' && *end == ']' && *next == '[') { /* C, Go */
        declared->rows = side_at(declared, at + 1, "]");
        declared->cols = side_at(declared, next + 1, "]");
    } else if (*at == '[' && *end == ',' && text_is_word(at[-1]) &&
               (*next == ']' || side_at(declared, next, "]"))) { /* C# */
        declared->rows = side_at(declared, at + 1, ",");
        declared->cols = side_at(declared, next, "]");
    } else if (((*at == ';' && *end == ']') || (*at == ',' && *end == '>')) &&
               *next == *at) { /* Rust, C++ */
        declared->cols = side_at(declared, at + 1, "]>");
        declared->rows = side_at(declared, next + 1, "]>");
    } else if (*at == ';' && *end != ']') {
        declared->rows = declared->cols = 0;
    }
}

void pivot_declared_scan(text_declared *declared, const char *text, bool ends_line)
{
    char last = 0;
    for (const char *at = text; *at; at++) {
        read_size(declared, at);
        last = text_is_one_of(*at, " \t\n\\") ? last : *at;
    }
    if (ends_line && last && !text_is_one_of(last, "=]{,"))
        declared->rows = declared->cols = 0;
}

void pivot_declared_check_size(const text_declared *declared, text_draft *draft)
{
    const int rows = draft->last.rows, cols = draft->last.cols;
    /* A row that is a string ends by itself, in an array of any width. */
    const bool is_string = draft->first.quoted && declared->cols > cols;
    const bool fits_cols = declared->cols == cols + is_string;
    if (!declared->rows || !declared->cols ||
        (declared->rows == rows ? fits_cols || is_string : !fits_cols))
        return;
    pivot_draft_withdraw(draft);
    pivot_text_fail(draft->report, draft->first.place,
                    "the array is declared as %dx%d, and %d rows of %d cells are written: write "
                    "all its cells, or correct the size",
                    declared->rows, declared->cols, rows, cols);
}

static bool is_row_name(const text_declared *declared, text_span word)
{
    for (size_t i = 0; i < declared->row_name_count && i < ROW_NAMES; i++)
        if (is_named(word, declared->row_names[i]))
            return true;
    return false;
}

/* The `=` or `{` after `name`, `name[5]` or `name: TYPE`; or NULL. */
static const char *equals_after(text_span name)
{
    const char *at = forward(name.end);
    if (*at == '[' && (at = seek(at + 1, 1, "]")))
        at = forward(at + 1);
    if (at && *at == ':')
        at = seek(at + 1, 1, "=\n");
    return at && (*at == '{' || (*at == '=' && at[1] != '=')) ? at : NULL;
}

/* Whether the first thing after the names of types and the opening marks is a cell or a string. */
static bool is_row_written_at(const char *at)
{
    while (text_is_letter(*at) || text_is_one_of(*at, " .!<>[]{(") ||
           (text_is_digit(*at) && text_is_word(at[-1])))
        at++;
    return text_is_one_of(*at, "01\"'");
}

const char *pivot_declared_find_row_use(text_declared *declared, const char *text, int rows_before,
                                        int rows_here)
{
    bool is_code = false; /* a title may have the same word */
    int row = rows_before;
    for (const char *at = text, *end; *at; at = end) {
        const text_span word = word_from(at);
        end = word.end + (word.end == at);
        is_code |= text_is_one_of(*at, "=[{(");
        if (!text_is_letter(*at))
            continue;
        const char *equals = equals_after(word);
        const bool gets_row = equals && rows_here && is_row_written_at(equals + 1);
        const bool has_index = *word.end == '[' && !text_is_word(backward(at)[-1]);
        const bool has_method = *word.end == '.' && text_is_letter(word.end[1]);
        if (gets_row && has_index
                ? strtol(word.end + 1, NULL, 10) != row++
                : !gets_row && (is_code || has_index || has_method) && is_row_name(declared, word))
            return at;
        if (gets_row && !has_index)
            snprintf(declared->row_names[declared->row_name_count++ % ROW_NAMES], ROW_NAME_SIZE,
                     "%.*s", (int)span_length(word), at);
        end = gets_row ? equals : end;
    }
    return NULL;
}
