#include "report.h"

#include <stdarg.h>
#include <stdio.h>

bool pivot_text_fail(text_report *report, text_place place, const char *format, ...)
{
    if (report->failed)
        return false;
    report->failed = true;
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    /* However long the name is, the cause must fit. */
    if (!place.line)
        return pivot_fail(&report->error, "%.440s: %s", report->name, cause);
    return pivot_fail(&report->error, "%.440s: line %ld, column %ld: %s", report->name, place.line,
                      place.column, cause);
}
