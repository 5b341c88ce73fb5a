#include "declared.h"

#include "code_scan.h"
#include "headings.h"

#include <stdio.h>
#include <stdlib.h>

static struct text_name *add_name(text_names *names, text_span word)
{
    struct text_name *name = &names->names[names->count++ % DECLARED_NAMES];
    snprintf(name->text, sizeof name->text, "%.*s", (int)span_length(word), word.at);
    return name;
}

/* The newest entry for this word, or NULL. */
static const struct text_name *find_name(const text_names *names, text_span word)
{
    for (size_t age = 1; age <= names->count && age <= DECLARED_NAMES; age++) {
        const struct text_name *name = &names->names[(names->count - age) % DECLARED_NAMES];
        if ((long)strlen(name->text) == span_length(word) &&
            memcmp(name->text, word.at, span_length(word)) == 0)
            return name;
    }
    return NULL;
}

void pivot_declared_find_constants(text_declared *declared, const char *text)
{
    if (!strstr(text, "define") && !strstr(text, "const") && !strstr(text, "final"))
        return;
    for (const char *at = text, *end; *at; at = end) {
        const text_span word = word_from(at);
        const char *value = forward(forward(word.end) + (*forward(word.end) == '='));
        end = word.end + (word.end == at);
        if (text_is_letter(*at) && text_is_digit(*value) &&
            text_is_one_of(*forward(word_from(value).end), ",;/\n"))
            add_name(&declared->constants, word)->value =
                (int)pivot_headings_number(word_from(value));
    }
}

/* The number or the constant at `at`, if one of `stops` follows it; otherwise 0. */
static int side_at(const text_declared *declared, const char *at, const char *stops)
{
    const text_span word = word_from(forward(at));
    const struct text_name *constant = find_name(&declared->constants, word);
    const long side = constant ? constant->value : pivot_headings_number(word);
    return side > 0 && text_is_one_of(*forward(word.end), stops) ? (int)side : 0;
}

/* The variable whose size begins at `at`: `b` in `b = new int[5][5]`, `var b [5][5]int` and
 * `int b[5][5]`. */
static text_span array_name(const char *at)
{
    const char *equals = seek(at - 1, -1, "=;,\n");
    const char *end = backward(equals && *equals == '=' ? equals - (equals[-1] == ':') : at);
    while (end[-1] == ']' && end[-2] == '[') /* Java's `int b[][] =` */
        end = backward(end - 2);
    return word_until(end);
}

/* Takes in the size that begins at `at`, if one does. */
static void read_size(text_declared *declared, const char *at)
{
    const char *end = text_is_one_of(*at, "[;,") ? at + 1 + strcspn(at + 1, "[]<>,;{(\n") : at;
    const char *next = *end ? forward(end + 1) : end;
    text_shape *size = &declared->statement;
    if (*at == '[' && *end == ']' && *next == '[') { /* C, Go, Java */
        *size = (text_shape){side_at(declared, at + 1, "]"), side_at(declared, next + 1, "]")};
        if (size->rows)
            add_name(&declared->arrays, array_name(at))->shape = *size;
    } else if (*at == '[' && *end == ',' && text_is_word(at[-1]) &&
               (*next == ']' || side_at(declared, next, "]"))) { /* C# */
        *size = (text_shape){side_at(declared, at + 1, ","), side_at(declared, next, "]")};
    } else if (((*at == ';' && *end == ']') || (*at == ',' && *end == '>')) &&
               *next == *at) { /* Rust, C++ */
        *size = (text_shape){side_at(declared, next + 1, "]>"), side_at(declared, at + 1, "]>")};
    } else if (*at == ';' && *end != ']') {
        *size = (text_shape){0};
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
        declared->statement = (text_shape){0};
}

void pivot_declared_check_size(text_shape size, text_draft *draft)
{
    const int rows = draft->last.rows, cols = draft->last.cols;
    /* A row that is a string ends by itself, in an array of any width. */
    const bool is_string = draft->first.quoted && size.cols > cols;
    const bool fits_cols = size.cols == cols + is_string;
    if (!size.rows || !size.cols || (size.rows == rows ? fits_cols || is_string : !fits_cols))
        return;
    pivot_draft_withdraw(draft);
    pivot_text_fail(draft->report, draft->first.place,
                    "the array is declared as %dx%d, and %d rows of %d cells are written: write "
                    "all its cells, or correct the size",
                    size.rows, size.cols, rows, cols);
}

/* As `a` in `[a, b]` and `(a, b)`, and not as in `f(a)` or `x[a]`. */
static bool stands_in_list(text_span word)
{
    if (!text_is_one_of(backward(word.at)[-1], "[{(,\n") ||
        !text_is_one_of(*forward(word.end), "]}),\n"))
        return false;
    const char *opener = seek(word.at - 1, -1, "[{(");
    return opener && !text_is_word(opener[-1]);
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
    at = forward(at);
    const char *length_end = word_from(at + (*at == '[')).end;
    if (*at == '[' && *length_end == ']' && text_is_letter(length_end[1]))
        at = length_end; /* Go's `[5]int{` */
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
        if (gets_row && has_index) {
            if (strtol(word.end + 1, NULL, 10) != row++)
                return at;
            const struct text_name *array = find_name(&declared->arrays, word);
            declared->filled = array ? array->shape : (text_shape){0};
        } else if (gets_row) {
            if (find_name(&declared->listed, word))
                return at;
            add_name(&declared->rows, word);
        } else if ((is_code || has_index || has_method) && find_name(&declared->rows, word)) {
            return at;
        } else if (stands_in_list(word)) {
            add_name(&declared->listed, word);
        }
        end = gets_row ? equals : end;
    }
    return NULL;
}
