/* Whatever the runner is sent, it answers or refuses. */
#include "fuzz.h"

#include "runner/runner.h"

#include <string.h>

/* The number of rounds is the harness's to choose, and a huge one is no fault of the runner's. */
static bool asks_for_many_rounds(const uint8_t *data, size_t size)
{
    for (const uint8_t *at = data; (at = memmem(at, size - (size_t)(at - data), "run", 3)); at++) {
        char line[128];
        size_t rounds;
        const size_t left = size - (size_t)(at - data);
        snprintf(line, sizeof line, "%.*s", (int)(left < sizeof line ? left : sizeof line), at);
        if (sscanf(line, "run %*u %*u %zu", &rounds) == 1 && rounds > 20)
            return true;
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0 || asks_for_many_rounds(data, size))
        return 0;
    FILE *requests = fmemopen((void *)data, size, "r"), *replies = fopen("/dev/null", "w");
    pivot_error error = {""};
    const served subject = {.solver = pivot_solver_find("bfs")};
    runner_reply_to(replies);
    REQUIRE(runner_serve(subject, requests, &error) || *error.message);
    fclose(requests);
    fclose(replies);
    return 0;
}
