#include "toolchains/build_causes.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

typedef struct {
    const char *in_c, *in_cpp; /* in_c is NULL for a header that only C++ has */
    const char *names;         /* each between spaces */
} header;

static const header headers[] = {
    {"stdint.h", "cstdint",
     " int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t "
     "INT32_MAX INT32_MIN INT64_MAX INT64_MIN UINT32_MAX UINT64_MAX SIZE_MAX "},
    {"string.h", "cstring", " memset memcpy memmove memcmp strlen strcpy strncpy strcmp strcat "},
    {"limits.h", "climits",
     " INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULLONG_MAX SHRT_MAX "
     "CHAR_BIT "},
    {"stdlib.h", "cstdlib",
     " malloc calloc realloc free qsort abs labs exit abort atoi rand srand "},
    {"stdio.h", "cstdio",
     " printf fprintf sprintf snprintf scanf puts putchar getchar fflush stdout stderr "},
    {"math.h", "cmath", " sqrt pow fabs floor ceil fmin fmax "},
    {"stddef.h", "cstddef", " size_t NULL "},
    {"assert.h", "cassert", " assert "},
    {"stdbool.h", "cstdbool", " bool true false "},
    {NULL, "algorithm",
     " sort stable_sort reverse find find_if count count_if fill fill_n min max minmax min_element "
     "max_element lower_bound upper_bound binary_search unique next_permutation any_of all_of "
     "none_of for_each copy "},
    {NULL, "limits", " numeric_limits "},
    {NULL, "numeric", " accumulate iota gcd "},
    {NULL, "utility", " pair make_pair swap exchange "},
    {NULL, "tuple", " tuple make_tuple tie "},
    {NULL, "functional", " function greater "},
    {NULL, "memory", " unique_ptr shared_ptr make_unique make_shared "},
    {NULL, "iostream", " cout cerr cin endl "},
    {NULL, "string", " string to_string stoi "},
    {NULL, "queue", " queue priority_queue "},
    {NULL, "set", " set multiset "},
    {NULL, "map", " map multimap "},
    {NULL, "vector", " vector "},
    {NULL, "array", " array "},
    {NULL, "deque", " deque "},
    {NULL, "stack", " stack "},
    {NULL, "bitset", " bitset "},
    {NULL, "optional", " optional nullopt "},
    {NULL, "unordered_set", " unordered_set "},
    {NULL, "unordered_map", " unordered_map "},
};

/* How the compilers say that a name is unknown. @ is the name, and * any text. */
static const char *const unknown_name[] = {"'@' was not declared",
                                           "'@' has not been declared",
                                           "'@' does not name a t",
                                           "'@' in namespace 'std' does not name a t",
                                           "'@' is not a member of 'std'",
                                           "'@' undeclared",
                                           "unknown type name '@'",
                                           "use of undeclared identifier '@'",
                                           "no member named '@' in namespace 'std'",
                                           "no type named '@' in namespace 'std'",
                                           "no template named '@'",
                                           "implicit instantiation of undefined template 'std::@<",
                                           "*'std::@<*' has incomplete type",
                                           "*'std::@<*' has initializer but incomplete type"};

static const char *const undeclared_function[] = {
    "implicit declaration of function '@'", "implicitly declaring library function '@'",
    "call to undeclared function '@'", "call to undeclared library function '@'"};

static const char *const declared_twice[] = {
    "'*@' redeclared as different kind",     "'*@[*' redeclared as different kind",
    "'*@ [*' redeclared as different kind",  "'*@(*' redeclared as different kind",
    "redefinition of '@' as different kind", "conflicting types for '@'",
    "conflicting declaration '*@'"};

static const char NAME_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
enum { NAME_SIZE = 64, LONGEST_LINE_READ = 400 };

static bool is_name_character(char c)
{
    return c && strchr(NAME_CHARACTERS, c);
}

/* Whether the text starts as the pattern does. Something must come before the text in memory. */
static bool matches(const char *text, const char *pattern, char name[NAME_SIZE])
{
    if (*pattern == '*')
        return matches(text, pattern + 1, name) || (*text && matches(text + 1, pattern, name));
    if (*pattern == '@') {
        const int length = (int)strspn(text, NAME_CHARACTERS);
        snprintf(name, NAME_SIZE, "%.*s", length, text);
        return length > 0 && !is_name_character(text[-1]) &&
               matches(text + length, pattern + 1, name);
    }
    return !*pattern || (*text == *pattern && matches(text + 1, pattern + 1, name));
}

static bool matches_any(const char *text, const char *const *patterns, size_t count,
                        char name[NAME_SIZE])
{
    for (size_t i = 0; i < count; i++)
        if (matches(text, patterns[i], name))
            return true;
    return false;
}

#define MATCHES_ANY(text, patterns, name) matches_any(text, patterns, COUNT_OF(patterns), name)

static bool is_in_library(const char *line)
{
    const char *include = strstr(line, "/include/"), *colon = strchr(line, ':');
    return include && include < colon && (strstr(line, "/usr/") || strstr(line, "/c++/"));
}

static const header *header_of(const char *name, bool is_cpp)
{
    for (const header *h = headers; h < headers + COUNT_OF(headers); h++)
        if (text_is_among(name, h->names) && (is_cpp || h->in_c))
            return h;
    return NULL;
}

/* A word such as `count` or `map` may be the user's own variable, which was never declared. */
static bool is_used_as_the_librarys(const char *name, const char *source_line)
{
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz")] ||
        text_is_among(name, " bool true false string cout cerr cin endl stdout stderr nullopt "))
        return true;
    for (const char *at = source_line; (at = strstr(at, name));) {
        at += strlen(name);
        const char *next = at + strspn(at, " ");
        if (*next == '(' || (*next == '<' && strchr(next, '>')))
            return true;
    }
    return false;
}

/* An error's line, and those up to the next error. */
typedef struct {
    const char *message;     /* after "error: " */
    const char *source_line; /* as the compiler quotes it */
    bool is_in_library, has_library_note, has_own_note, suggests_std;
} first_error;

static first_error read_first_error(const string_list *lines)
{
    first_error e = {0};
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i], *error = *line == ' ' ? NULL : strstr(line, " error: ");
        if (error && e.message)
            break;
        if (error) {
            e.message = error + strlen(" error: ");
            e.source_line = i + 1 < lines->count ? lines->items[i + 1] : "";
            e.is_in_library = is_in_library(line);
            e.suggests_std = strstr(line, "did you mean 'std::") != NULL;
        } else if (e.message && *line != ' ' && strstr(line, " note: ")) {
            e.has_library_note |= is_in_library(line);
            e.has_own_note |= !is_in_library(line);
            e.suggests_std |= is_in_library(line) && strstr(line, "'std::");
        }
    }
    return e;
}

static char *name_clash(const first_error *e)
{
    char name[NAME_SIZE];
    const bool involves_both = e->is_in_library ? e->has_own_note : e->has_library_note;
    if (matches(e->message, "reference to '@' is ambiguous", name) && e->has_library_note &&
        e->has_own_note)
        return text_format("your global `%s` clashes with std::%s; rename it", name, name);
    if (MATCHES_ANY(e->message, declared_twice, name) && involves_both)
        return text_format("your global `%s` has a name that the C library uses; rename it", name);
    return NULL;
}

static char *missing_declaration(const first_error *e, const char *source, bool is_cpp)
{
    char name[NAME_SIZE];
    const bool is_call = MATCHES_ANY(e->message, undeclared_function, name);
    if (e->is_in_library || (!is_call && !MATCHES_ANY(e->message, unknown_name, name)))
        return NULL;
    const header *h = header_of(name, is_cpp);
    if (!h && is_call)
        return text_format("`%s` is called, but is not declared above the call", name);
    const bool is_qualified = strstr(e->message, "'std") && !strstr(e->message, "did you mean");
    if (!h || (!is_call && !is_qualified && !is_used_as_the_librarys(name, e->source_line)))
        return NULL;
    const bool lacks_std = !h->in_c && !is_qualified && !strstr(source, "namespace std");
    if (lacks_std && e->suggests_std)
        return text_format("write std::%s, or add `using namespace std;`", name);
    return text_format("`%s` needs #include <%s>%s", name, is_cpp ? h->in_cpp : h->in_c,
                       lacks_std ? " and `using namespace std;`" : "");
}

char *build_cause_in_c(const char *messages, const char *source, bool is_cpp)
{
    AUTO_FREE char *plain = text_copy(messages);
    text_replace(&plain, "\xe2\x80\x98", "'");
    text_replace(&plain, "\xe2\x80\x99", "'");
    AUTO(string_list) lines = string_list_split(plain, '\n');
    first_error e = read_first_error(&lines);
    char *cause = NULL;
    if (e.message && strlen(e.message) < LONGEST_LINE_READ && !(cause = name_clash(&e)))
        cause = missing_declaration(&e, source, is_cpp);
    return cause;
}

char *build_cause_in_java(const char *messages, const char *source)
{
    AUTO(string_list) lines = string_list_split(messages, '\n');
    char name[256];
    if (lines.count < 2 ||
        !text_matches(lines.items[0], "error: (package .* does not exist|cannot find symbol)$") ||
        (sscanf(lines.items[1], " import static %255[^; ]", name) != 1 &&
         sscanf(lines.items[1], " import %255[^; ]", name) != 1) ||
        !strchr(name, '.'))
        return NULL;
    const char *last = strrchr(name, '.') + 1, *line = strstr(source, name);
    const bool is_unused = *last != '*' && line && !strstr(line + strlen(name), last);
    return text_format("it imports `%s`, which is not in the JDK or beside the file; %s", name,
                       is_unused ? "nothing uses that, so remove the line"
                                 : "correct the name, or remove the line and what needs it");
}
