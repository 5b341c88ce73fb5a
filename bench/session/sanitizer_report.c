#include "session/sanitizer_report.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* What follows `before`, up to any of the characters `until`; NULL if `before` is not there. */
static char *text_after(const char *text, const char *before, const char *until)
{
    const char *start = strstr(text, before);
    if (!start)
        return NULL;
    start += strlen(before);
    return text_format("%.*s", (int)strcspn(start, until), start);
}

/* Such as "0 bytes after a block of 80 bytes". Runtimes word the side in two ways. */
static void print_place(FILE *out, const char *report)
{
    char *located = text_after(report, " is located ", "\n");
    char *global = text_after(report, "global variable '", "'");
    const char *local = strstr(report, "' (line ");
    unsigned long distance, size;
    if (local && (local = strstr(report, "<== Memory access"))) {
        while (local > report && local[-1] != '\n')
            local--;
        char *name = text_after(local, ") '", "'\n");
        if (name)
            fprintf(out, ", at the local variable `%s`", name);
        free(name);
    } else if (global) {
        fprintf(out, ", next to the global variable `%s`", global);
    } else if (located && !strstr(located, "inside") &&
               sscanf(located, "%lu bytes %*[a-z ]%lu-byte", &distance, &size) == 2) {
        const bool before = strstr(located, "left of") || strstr(located, "before");
        fprintf(out, distance ? ", %lu bytes" : ", just", distance);
        fprintf(out, " %s of a block of %lu bytes", before ? "before the start" : "past the end",
                size);
    }
    free(located);
    free(global);
}

static char *address_finding(const char *report)
{
    static const struct {
        const char *name, *meaning;
    } kinds[] = {{"buffer-overflow", "outside an array"},
                 {"buffer-underflow", "outside an array"},
                 {"use-after-free", "memory that had been freed, or that a vector had moved from"},
                 {"use-after-poison", "outside its workspace"},
                 {"use-after-scope", "a local variable after the end of its block"},
                 {"use-after-return", "a local variable of a function that had returned"}};
    char *kind = text_after(report, "SUMMARY: AddressSanitizer: ", " \n"), *text;
    if (!kind)
        kind = text_after(report, "AddressSanitizer: ", " \n");
    size_t size;
    FILE *out = text_stream(&text, &size);
    fprintf(out, "AddressSanitizer found %s", kind);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strstr(kind, kinds[i].name)) {
            fprintf(out, ": it %s %s", strstr(report, "\nWRITE of size") ? "wrote" : "read",
                    kinds[i].meaning);
            print_place(out, report);
        }
    }
    fclose(out);
    free(kind);
    return text;
}

/* libstdc++'s debug mode wraps its sentence, and ends it with a full stop. */
static char *library_finding(const char *text)
{
    const bool debug_mode = strstr(text, "In function:") || strstr(text, "/debug/");
    char *said = debug_mode ? text_after(text, "\nError: ", ".") : NULL, *finding = NULL;
    if (said) {
        text_replace(&said, " \n", " ");
        text_replace(&said, "\n", " ");
        finding = text_format("the C++ library found a misuse: %s", said);
    } else if (strstr(text, "/c++/") && (said = text_after(text, ": Assertion '", "'\n"))) {
        finding = text_format("the C++ library found %s: its assertion `%s` failed",
                              strstr(said, "empty()")  ? "that an empty container was used"
                              : strstr(said, "size()") ? "an index out of bounds"
                                                       : "a misuse",
                              said);
    }
    free(said);
    return finding;
}

char *sanitizer_finding(const char *errors, size_t size)
{
    char *text = allocate(size + 1, 1), *finding;
    for (size_t i = 0; i < size; i++)
        text[i] = errors[i] ? errors[i] : ' ';
    const char *report = strstr(text, "ERROR: AddressSanitizer: ");
    char *undefined = text_after(text, ": runtime error: ", "\n");
    if (report)
        finding = address_finding(report);
    else if (undefined)
        finding = text_format("UBSan found undefined behaviour: %s", undefined);
    else
        finding = library_finding(text);
    free(undefined);
    free(text);
    return finding;
}
