#include "process/tool_version.h"

#include "process/process.h"

#include <stdlib.h>
#include <string.h>

/* The languages' runtimes are not here: each is tried with its runner. */
static const struct {
    const char *program;
    int major, minor;
} least[] = {{"git", 2, 30}, {"gnuplot", 5, 4}, {"hyperfine", 1, 12}, {"valgrind", 3, 18}};

int version_of(const char *program)
{
    char *argv[] = {text_copy(program), "--version", NULL};
    process_result ran;
    int version = 0;
    if (process_run(&(process_spec){.argv = argv}, &(process_options){.seconds = 10}, &ran, NULL)) {
        char *end;
        const long major = strtol(ran.output + strcspn(ran.output, "0123456789"), &end, 10);
        const long minor = *end == '.' ? strtol(end + 1, NULL, 10) : -1;
        if (ran.wait_status == 0 && major < 1000 && minor >= 0 && minor < 1000)
            version = VERSION_NUMBER((int)major, (int)minor);
    }
    process_result_free(&ran);
    free(argv[0]);
    return version;
}

bool version_require(const char *program, pivot_error *error)
{
    for (size_t i = 0; i < COUNT_OF(least); i++) {
        const int found = strcmp(program, least[i].program) == 0 ? version_of(program) : 0;
        if (found && found < VERSION_NUMBER(least[i].major, least[i].minor))
            return pivot_fail(error, "%s %d.%d is too old: pivot needs %d.%d or later", program,
                              found / 1000, found % 1000, least[i].major, least[i].minor);
    }
    return true;
}
