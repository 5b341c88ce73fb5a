/* Places in the input, and the one error that ends a reading. */
#ifndef PIVOT_TEXT_REPORT_H
#define PIVOT_TEXT_REPORT_H

#include <pivot/error.h>

/* Both count from 1; a column is a character, whatever the encoding. Line 0 is nowhere. */
typedef struct text_place {
    long line, column;
} text_place;

/* Something that is an error only if the text around it proves to be a board. */
typedef struct text_flaw {
    text_place place;
    const char *cause; /* NULL if there is no flaw */
} text_flaw;

typedef struct text_report {
    const char *name;
    bool failed;
    pivot_error error;
} text_report;

/* Records the error, unless there is one already. Returns false. */
bool pivot_text_fail(text_report *report, text_place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

static inline bool text_fail_at_flaw(text_report *report, text_flaw flaw)
{
    return pivot_text_fail(report, flaw.place, "%s", flaw.cause);
}

static inline text_place text_shifted(text_place place, long columns)
{
    return (text_place){place.line, place.column + columns};
}

#endif
