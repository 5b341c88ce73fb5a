#include <pivot/error.h>

#include <stdarg.h>
#include <stdio.h>

bool pivot_fail(pivot_error *error, const char *format, ...)
{
    if (!error)
        return false;
    pivot_error formatted; /* apart, because an argument may be error->message */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(formatted.message, sizeof formatted.message, format, arguments);
    va_end(arguments);
    *error = formatted;
    return false;
}
