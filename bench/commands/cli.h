/* What the commands share. This is the only layer that prints or exits. */
#ifndef BENCH_COMMANDS_CLI_H
#define BENCH_COMMANDS_CLI_H

#include "base/progress.h"
#include "document/document.h"
#include "document/overwrite.h"
#include "session/contestant.h"

#include <pivot/solver.h>
#include <pivot/text.h>

#include <jansson.h>

enum { EXIT_FINE = 0, EXIT_FINDING = 1, EXIT_TROUBLE = 2, EXIT_UNDECIDED = 3 };

/* Call first. Messages then begin with `name`, and a closed pipe is a failed write. */
void cli_begin(const char *name);

/* Both exit unless all of standard output could be written. The second returns `status`. */
void cli_flush(void);
int cli_end(int status);

/* A line on standard error. cli_die then exits with EXIT_TROUBLE. */
void cli_note(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void cli_die(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A note for each of the contestants' remarks. */
void cli_note_remarks(const roster *who);

/* Exits because writing to `name` failed with errno; silently if the reader has gone. */
_Noreturn void cli_write_failed(const char *name);

/* Exits with the error's message unless `fine`. */
static inline void cli_require(bool fine, const pivot_error *error)
{
    if (!fine)
        cli_die("%s", error->message);
}

/* Each exits unless document/overwrite.h allows the command to write to `path`. */
static inline void cli_check_output(const char *path, const output_kind *kind, const char *option)
{
    pivot_error error;
    cli_require(overwrite_check(path, kind, option, &error), &error);
}

static inline void cli_check_output_folder(const char *path, const char *option)
{
    pivot_error error;
    cli_require(overwrite_check_folder(path, option, &error), &error);
}

/* Prints the value on one line of standard output, and releases it. */
void cli_print_json(json_t *value);

/* Whether the stream is a terminal, and NO_COLOR is not set. */
bool cli_colour(FILE *stream);

/* For standard output. */
document cli_document(bool markdown);

/* Notes, and a bar on a terminal. Clear the bar before printing results. */
extern const progress cli_progress;
void cli_progress_clear(void);

/* The vector path that PIVOT_ISA names, or the widest. */
pivot_isa cli_isa(void);

#endif
