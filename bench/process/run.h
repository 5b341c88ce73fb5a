/* Running a program to its end. */
#ifndef BENCH_PROCESS_RUN_H
#define BENCH_PROCESS_RUN_H

#include "process/child_timer.h"
#include "process/process.h"

/* How to run a program to its end. All zero: no input and no limits. */
typedef struct {
    const char *input;
    size_t input_size;
    double seconds;            /* as process/child_timer.h counts them */
    struct child_timer *timer; /* to add them to; may be NULL */
    size_t resident_bytes;
    size_t keep_bytes; /* of each output, the last this many or a few more are kept */

    /* Called with each line of standard output, without its newline, as it arrives. */
    void (*on_line)(void *context, const char *line);
    void *context;
} process_options;

typedef struct {
    int wait_status; /* 0 if it succeeded */
    bool timed_out, out_of_memory;
    double seconds;        /* of wall time */
    char *output, *errors; /* each with a NUL after it */
    size_t output_size;
} process_result;

/* False only if it could not be started; the result is to be freed in either case.
 * `options` may be NULL. */
bool process_run(const process_spec *spec, const process_options *options, process_result *result,
                 pivot_error *error);
void process_result_free(process_result *result);

/* Runs a tool that ought to succeed, and returns its standard output for the caller to free.
 * Otherwise NULL, with the tool's own message in the error. */
char *process_output(const process_spec *spec, pivot_error *error);

/* The same where the output does not matter. */
bool process_succeeds(const process_spec *spec, pivot_error *error);

/* The limits for a compiler or a runtime that builds a contestant. */
enum { TOOL_SECONDS = 600, TOOL_MIB = 8192 };

/* Why such a tool failed, in its own messages, for the caller to free; NULL if it succeeded. */
char *process_failure(const char *program, const process_result *result);

/* The first MAJOR.MINOR that `PROGRAM --version` prints, as this number; 0 if it prints none. */
#define VERSION_NUMBER(major, minor) ((major)*1000 + (minor))
int process_version(const char *program);

/* Fails, naming the Debian package, if the program is not on PATH. Also fails, naming both
 * versions, if it is too old. */
bool process_require(const char *program, const char *package, pivot_error *error);

#endif
