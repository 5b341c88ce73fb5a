/* Starting, watching and ending child processes. No shell is ever involved. */
#ifndef BENCH_PROCESS_PROCESS_H
#define BENCH_PROCESS_PROCESS_H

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

/* Such as "exited with status 1" or "was killed by SIGSEGV (segmentation fault)". */
enum { PROCESS_ENDING_SIZE = 96 };
char *process_ending(int wait_status, char text[PROCESS_ENDING_SIZE]);

/* The program's path, for the caller to free; NULL if it is not on PATH. */
char *process_find(const char *program);

/* The file_stamp of a program on PATH, which changes when the program is upgraded. */
uint64_t process_stamp(const char *program);

#endif
