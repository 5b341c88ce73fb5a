#include "headings.h"

enum { HUGE_NUMBER = 100000000 };

long pivot_headings_number(text_span field)
{
    long value = 0;
    if (field.at == field.end || (*field.at == '0' && span_length(field) > 1))
        return -1;
    for (const char *at = field.at; at < field.end; at++) {
        if (!text_is_digit(*at))
            return -1;
        if (value < HUGE_NUMBER)
            value = 10 * value + (*at - '0');
    }
    return value;
}

int pivot_headings_size(text_span line, long sides[2])
{
    int count = 0;
    for (text_span field, part; pivot_cells_field(&line, &field);) {
        while (pivot_cells_part(&field, 'x', &part)) {
            if (part.at == part.end && count == 1)
                continue;
            if (count == 2 || (sides[count++] = pivot_headings_number(part)) < 0)
                return 0;
        }
    }
    if (count == 1)
        sides[1] = sides[0];
    return count;
}

/* The place in a sequence that a heading has: its last number, or 1 for A, 27 for AA and so on. */
static long position(text_span field)
{
    const char *digits = field.end;
    while (digits > field.at && text_is_digit(digits[-1]))
        digits--;
    if (digits < field.end)
        return digits == field.at || text_is_letter(*field.at)
                   ? pivot_headings_number(span_from(field, digits))
                   : -1;
    long value = 0;
    for (const char *at = field.at; at < field.end; at++) {
        if (span_length(field) > 3 || (*at | 0x20) < 'a' || (*at | 0x20) > 'z')
            return -1;
        value = 26 * value + (*at | 0x20) - 'a' + 1;
    }
    return value;
}

int pivot_headings_columns(text_span line)
{
    text_span rest = line, field;
    if (!pivot_cells_field(&rest, &field))
        return 0;
    const bool bare = text_is_digit(*field.at) && *line.at != ',';
    if (text_is_letter(*field.at) && (position(field) < 0 || position(field) > 1))
        line = rest; /* the heading of the row numbers */
    long first = 0;
    int count = 0;
    for (; pivot_cells_field(&line, &field); count++) {
        if (count == 0)
            first = position(field);
        if (first < 0 || first > 1 || position(field) != first + count)
            return 0;
    }
    return count >= (bare ? 4 : 3) ? count : 0; /* `0 1 2` is more likely a mistyped row */
}

long pivot_headings_row_number(text_span *line, int *fields)
{
    text_span rest = *line, number, field;
    *fields = 0;
    if (!pivot_cells_field(&rest, &number))
        return -1;
    while (pivot_cells_field(&rest, &field))
        if (++*fields == 1)
            *line = span_from(*line, field.at);
    if (span_length(number) > 2 && memcmp(number.end - 2, ".0", 2) == 0)
        number.end -= 2;
    return pivot_headings_number(number);
}
