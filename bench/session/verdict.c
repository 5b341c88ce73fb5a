#include "session/verdict.h"

#include <string.h>

static const char *const names[VERDICT_COUNT] = {
    [VERDICT_OK] = "ok",
    [VERDICT_TIMEOUT] = "timeout",
    [VERDICT_MEMORY] = "memory",
    [VERDICT_CRASH] = "crash",
    [VERDICT_NO_ANSWER] = "no-answer",
    [VERDICT_WRONG] = "wrong",
    [VERDICT_BUILD_ERROR] = "build-error",
};

const char *verdict_name(verdict v)
{
    return names[v];
}

bool verdict_parse(const char *name, verdict *v)
{
    for (*v = 0; *v < VERDICT_COUNT; ++*v)
        if (strcmp(name, names[*v]) == 0)
            return true;
    return false;
}
