#include "toolchains/definition.h"

#include "base/memory.h"
#include "base/text.h"
#include "toolchains/language.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

/* Where the comment that starts here ends; `at` itself if none does. Only what starts a line or
 * follows a space or a statement counts, since the same signs may be in a string. */
static char *end_of_comment(char *at, char before)
{
    char *close = NULL;
    if (!strchr(" \t\n;){", before))
        return at;
    if (strncmp(at, "/*", 2) == 0 && (close = strstr(at + 2, "*/")))
        return close + 2;
    return *at == '#' || strncmp(at, "//", 2) == 0 ? strchrnul(at, '\n') : at;
}

static char *without_comments(const char *text)
{
    char *copy = text_copy(text);
    for (char *at = copy; *at;) {
        char *end = end_of_comment(at, at == copy ? '\n' : at[-1]);
        memset(at, ' ', (size_t)(end - at));
        at = end > at ? end : at + 1;
    }
    return copy;
}

#define SPACE "[[:space:]]*"
#define NAME "[[:alpha:]_$][[:alnum:]_$]*"
#define NESTED "([^()]|\n)*"
#define PARAMETERS "\\(" NESTED "(\\(" NESTED "\\)" NESTED ")*\\)"

static const char *const definitions[] = {
    /* Python, Kotlin, JavaScript and others with a keyword. */
    "\\<(def|fun|func|function|fn)[[:blank:]*]+solution\\>",
    /* C, C++, Java and a method of JavaScript. */
    "(^|[^.(![:alnum:]_])solution" SPACE PARAMETERS SPACE
    "((const|noexcept|try|throws|->)[[:alnum:][:space:]_,.:<>]*)?\\{",
    /* The same with a slip in its head, such as a bracket that is missing. */
    "\\<(int|long|auto|void)[[:space:]]+solution\\>([^;=]|\n)*\\{",
    "\\<(int|long|auto|void)[[:space:]]+solution" SPACE PARAMETERS SPACE
    "\\<(int|long|return|for|if)\\>",
    /* A function as a value. */
    "\\<solution" SPACE "[=:]" SPACE "((lambda|function|async)\\>|(" NAME "|" PARAMETERS ")" SPACE
    "=>|\\[[&=]?\\]" SPACE "\\()",
    /* Another name for a function. */
    "^((export +)?(const|let|var) +|(module\\.)?exports\\.)?solution *= *" NAME "[; \t\r]*$",
    "\\<pivot_plugin" SPACE "[={]",
};

bool text_defines_solution(const char *text)
{
    if (!strstr(text, "solution") && !strstr(text, "pivot_plugin"))
        return false;
    AUTO_FREE char *code = without_comments(text);
    bool found = false;
    for (size_t i = 0; !found && i < COUNT_OF(definitions); i++)
        found = text_matches(code, definitions[i]);
    return found;
}

const language *text_language(const char *code)
{
    static const struct {
        const char *pattern, *file;
    } signs[] = {
        {"\\<def +solution *\\(.*[:,(][ \t]*(#.*|return\\>.*)?$|\\<solution *= *lambda\\>", ".py"},
        {"\\<fun +solution\\>", ".kt"},
        {"\\<function +solution\\>|\\<solution *= *(function|async|[^;]*=>)", ".js"},
        {"\\<solution *\\( *(final +)?int *(\\[ *\\] *\\[|[[:alnum:]_]+ *\\[\\] *\\[\\])", ".java"},
        {"\\<(vector|queue|pair) *< *[[:alnum:]_ ]+[<>,]|\\<std::|\\<using +namespace\\>|# "
         "*include *<[a-z_]+>",
         ".cpp"},
        {"[[:alnum:]] +solution *\\([^)]*\\* *[[:alpha:]]|\\<pivot_plugin\\>", ".c"}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (text_matches(code, signs[i].pattern))
            return language_of(signs[i].file, NULL);
    return NULL;
}
