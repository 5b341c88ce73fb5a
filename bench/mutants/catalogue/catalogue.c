#include "mutants/catalogue/catalogue.h"

#include <stdarg.h>

void mutants_add(mutant_list *list, const char *kind, mutant fault, const char *name_format, ...)
{
    va_list arguments;
    va_start(arguments, name_format);
    vsnprintf(fault.name, sizeof fault.name, name_format, arguments);
    va_end(arguments);
    fault.kind = kind;
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = fault;
}

const char *move_name(int move)
{
    static const char *const names[MOVES] = {"h right",
                                             "h left",
                                             "h down",
                                             "h up",
                                             "h down about left",
                                             "h down about right",
                                             "h up about left",
                                             "h up about right",
                                             "v down",
                                             "v up",
                                             "v right",
                                             "v left",
                                             "v right about top",
                                             "v right about foot",
                                             "v left about top",
                                             "v left about foot"};
    return names[move];
}
