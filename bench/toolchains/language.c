#include "toolchains/language.h"

#include "base/memory.h"
#include "base/path.h"

#include <ctype.h>
#include <pthread.h>
#include <string.h>

static const language *const languages[] = {&language_c,    &language_cpp,    &language_python,
                                            &language_java, &language_kotlin, &language_javascript};

const language *language_at(size_t index)
{
    return index < COUNT_OF(languages) ? languages[index] : NULL;
}

const language *language_of(const char *path, pivot_error *error)
{
    char known[256] = "";
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        if (path_has_extension(path, languages[i]->extensions))
            return languages[i];
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s", languages[i]->extensions + 1);
    }
    pivot_fail(error,
               "%s does not end in one of: %s.md .so .a (run any other program as cmd:COMMAND)",
               path, known);
    return NULL;
}
