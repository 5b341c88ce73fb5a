#include "session/crash.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "process/symbols.h"
#include "runner/debugging.h"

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
    AUTO_FREE char *located = text_after(report, " is located ", "\n");
    AUTO_FREE char *global = text_after(report, "global variable '", "'");
    const char *local = strstr(report, "' (line ");
    unsigned long distance, size;
    if (local && (local = strstr(report, "<== Memory access"))) {
        while (local > report && local[-1] != '\n')
            local--;
        AUTO_FREE char *name = text_after(local, ") '", "'\n");
        if (name)
            fprintf(out, ", at the local variable `%s`", name);
    } else if (global) {
        fprintf(out, ", next to the global variable `%s`", global);
    } else if (located && !strstr(located, "inside") &&
               sscanf(located, "%lu bytes %*[a-z ]%lu-byte", &distance, &size) == 2) {
        const bool before = strstr(located, "left of") || strstr(located, "before");
        fprintf(out, distance ? ", %lu bytes" : ", just", distance);
        fprintf(out, " %s of a block of %lu bytes", before ? "before the start" : "past the end",
                size);
    }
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
    AUTO_FREE char *kind = text_after(report, "SUMMARY: AddressSanitizer: ", " \n");
    char *text;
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
    return text;
}

/* libstdc++'s debug mode wraps its sentence, and ends it with a full stop. */
static char *library_finding(const char *text)
{
    const bool debug_mode = strstr(text, "In function:") || strstr(text, "/debug/");
    AUTO_FREE char *said = debug_mode ? text_after(text, "\nError: ", ".") : NULL;
    char *finding = NULL;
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
    return finding;
}

char *sanitizer_finding(const char *errors, size_t size)
{
    AUTO_FREE char *text = allocate(size + 1, 1);
    char *finding;
    for (size_t i = 0; i < size; i++)
        text[i] = errors[i] ? errors[i] : ' ';
    const char *report = strstr(text, "ERROR: AddressSanitizer: ");
    AUTO_FREE char *undefined = text_after(text, ": runtime error: ", "\n");
    if (report)
        finding = address_finding(report);
    else if (undefined)
        finding = text_format("UBSan found undefined behaviour: %s", undefined);
    else
        finding = library_finding(text);
    return finding;
}

enum { MOST_CALLS_SHOWN = 3, LONGEST_QUOTE = 70 };

static bool is_users_file(const char *path)
{
    static const char *const others[] = {"/usr/include/", "/include/c++/", "/lib/gcc/",
                                         "/lib/clang/", ADAPTERS_IN_DEBUG_INFO};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strstr(path, others[i]))
            return false;
    return *path != '?';
}

static void quote_source(outcome *into, const source_frame *frame)
{
    AUTO_FREE char *text = file_read_limited(frame->file, SOURCE_LIMIT_MIB, NULL, NULL);
    AUTO_FREE char *line = text_line(text, frame->line);
    int shown = line ? (int)strnlen(line, LONGEST_QUOTE) : 0;
    while (shown > 0 && (line[shown] & 0xc0) == 0x80)
        shown--;
    if (shown > 0)
        outcome_add_detail(into, "    %.*s%s", shown, line, line[shown] ? "..." : "");
}

bool crash_add_lines(outcome *into, const contestant *who, const crash_site *site, bool is_exact)
{
    uint64_t addresses[MOST_CRASH_FRAMES];
    for (size_t i = 0; i < site->count; i++)
        addresses[i] = site->offsets[i];
    source_stack *stacks =
        site->count ? symbols_find(who->code_file, addresses, site->count, NULL) : NULL;
    AUTO(string_list) shown = {0};
    for (size_t i = 0; stacks && i < site->count; i++) {
        for (const source_frame *frame = stacks[i].frames;
             frame < stacks[i].frames + stacks[i].count && shown.count < MOST_CALLS_SHOWN;
             frame++) {
            char *place = text_format("%s:%d", path_name(frame->file), frame->line);
            if (is_users_file(frame->file) && !string_list_has(&shown, place)) {
                outcome_add_detail(into, "%s %s",
                                   shown.count ? "called from"
                                   : is_exact  ? "at"
                                               : "at or near",
                                   place);
                quote_source(into, frame);
                string_list_add(&shown, place);
            }
            free(place);
        }
    }
    const bool found = shown.count > 0;
    symbols_free(stacks, site->count);
    return found;
}
