/* Starting, watching and ending child processes. No shell is ever involved. */
#ifndef BENCH_PROCESS_PROCESS_H
#define BENCH_PROCESS_PROCESS_H

#include "base/memory.h"

#include <pivot/error.h>

#include <stdint.h>
#include <sys/types.h>

/* A child leads a process group of its own, and is killed if the thread that started it ends. */
typedef struct {
    char *const *argv;        /* argv[0] is looked for on PATH */
    char *const *environment; /* NAME=VALUE to add to ours, or NAME to remove; may be NULL */
    const char *folder;       /* its working folder; NULL for ours */
    size_t stack_bytes;       /* its stack limit, as far as we may raise it; 0 for ours */
} process_spec;

enum { PROCESS_FDS = 5 };

/* How often the time and the memory of a child with a limit are measured. */
enum { PROCESS_POLL_MS = 25 };

/* The child's descriptor i is our fds[i]. -1 gives it /dev/null for 0 to 2, and nothing above.
 * Returns -1 if the program cannot be started. */
pid_t process_start(const process_spec *spec, const int fds[PROCESS_FDS], pivot_error *error);

/* Whether the child has exited. process_end must still be called. */
bool process_has_exited(pid_t child);

/* Kills what is left of the child's group, and returns the child's wait status.
 * `peak_bytes` may be NULL; it receives the most memory that the child had resident, or 0 if that
 * was less than our own peak, from which the kernel does not tell it apart. */
int process_end(pid_t child, size_t *peak_bytes);

/* Of all the threads and processes in a child's group. */
typedef struct {
    size_t resident_bytes;
    double running_seconds; /* of processor time */
    bool runnable;          /* one of them is running, or waiting for a processor */
} process_usage;

process_usage process_usage_of(pid_t child);

/* Much cheaper: the processor time of the child's threads, and of the children that it reaped. */
double process_running_seconds(pid_t child);

/* The most that the running child itself has had resident. */
size_t process_peak_bytes(pid_t child);

/* How long a child's main thread has run, and has waited for a processor. All zero if the kernel
 * does not say, or there is no such child. */
typedef struct {
    double running_ns, waiting_ns;
    double other_threads_ns; /* that its other threads have run, those that ended too */

} process_times;

process_times process_times_of(pid_t child);

/* Whether it has any now, or has reaped one. It is about as slow as process_usage_of. */
bool process_has_had_children(pid_t child);

/* Kills and reaps every descendant of this process, which should be a subreaper. */
void process_end_descendants(void);

/* Such as "exited with status 1" or "was killed by SIGSEGV (segmentation fault)". */
enum { PROCESS_ENDING_SIZE = 96 };
char *process_ending(int wait_status, char text[PROCESS_ENDING_SIZE]);

/* The program's path, for the caller to free; NULL if it is not on PATH. */
char *process_find(const char *program);

/* The file_stamp of a program on PATH, which changes when the program is upgraded. */
uint64_t process_stamp(const char *program);

/* Fails with a message that names the Debian package, if the program is not on PATH. Also fails if
 * it is too old (process/tool_version.h). */
bool process_require(const char *program, const char *package, pivot_error *error);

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

#endif
