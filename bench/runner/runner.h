/* pivot-runner: the process in which a built-in solver or a compiled file runs. */
#ifndef BENCH_RUNNER_RUNNER_H
#define BENCH_RUNNER_RUNNER_H

#include "runner/call.h"

#include <pivot/solver.h>

#include <stdio.h>

/* Some boards of the pool, and what became of them. */
typedef struct {
    pivot_board *const *boards;
    size_t count;

    long long *answers; /* room for `count` */
    size_t answered;
    uint64_t ns;
    long peak_kib;
    char fault[1200]; /* as the protocol spells it; empty if there is none */
} solve_request;

/* Records a fault on board number `board` of the request, and returns false. */
bool request_fault(solve_request *b, size_t board, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Records that a board got another answer when it was solved again. */
bool request_answer_changed(solve_request *b, size_t board, long long answer);

/* What is being served: a descriptor on a vector path, or a solution. */
typedef struct {
    const pivot_solver *solver;
    pivot_isa isa;
    const pivot_entry *solution;
    bool has_threads; /* from the time that it was loaded, which a forked child would lack */
} served;

/* Call it before any of the functions below. */
void runner_reply_to(FILE *stream);
FILE *runner_replies(void);

/* Sends the `done` line. */
void runner_reply(const solve_request *b);

/* Answers requests until they end. False if one breaks the protocol. */
bool runner_serve(served subject, FILE *requests, pivot_error *error);

/* Replies with this fault, and exits. */
_Noreturn void runner_give_up(const char *verdict, const char *detail);

void runner_say_working(void);

/* Ends this process in the way that a child with this wait status ended. */
_Noreturn void runner_end_as(int status);

/* Runs the command and ends as it did. The log has NUL-terminated records: "traced" if the system
 * allows tracing, and then "rPATH" for each file read or executed and "wPATH" for each written. */
_Noreturn void trace_command(const char *log_path, char **command);

/* Zeroed and aligned for a workspace. The runner ends, with the verdict `memory`, if it fails. */
void *runner_allocate(size_t size) __attribute__((returns_nonnull));

/* `isa` is PIVOT_ISA_BEST unless the user chose one; checking then tries them all. */
pivot_options descriptor_options(pivot_isa isa, bool want_path);
void descriptor_run(const pivot_solver *solver, pivot_isa isa, solve_request *b, size_t rounds);
void descriptor_run_routes(const pivot_solver *solver, pivot_isa isa, solve_request *b,
                           size_t rounds);
void descriptor_print_routes(const pivot_solver *solver, pivot_isa isa, const solve_request *b,
                             FILE *out);
void descriptor_check(const pivot_solver *solver, pivot_isa isa, solve_request *b);

void solution_run(const pivot_entry *entry, solve_request *b, size_t rounds);
void solution_check(const pivot_entry *entry, solve_request *b);

/* dlopen, after which a crash tells its place in that library. The callers of that place are told
 * only after crash_site_prepare, which takes too long for a process that is timed. */
void *crash_site_load(const char *path);
void crash_site_prepare(void);

/* `runtimes` are the libraries to preload, between colons. Returns only if it fails. */
void restart_with_sanitizers(const char *runtimes, char **argv);

/* After that restart, makes any access to these bytes a finding, or allows it again. */
void sanitizers_forbid(const void *bytes, size_t size, bool forbidden);

/* The garbage for the stack, times 256, and the garbage for the start of each heap block. */
int poison_bytes(void);
enum { POISONED_PART_OF_A_BLOCK = 256 << 10 };

/* The first fills the stack that forked children will inherit with garbage; the second, in a child,
 * its nearest part and what malloc returns. */
void poison_deep_stack(void);
void poison_new_memory(void);

/* On AArch64 callgrind may notice that a counted function has returned only once the stack shrinks.
 * So each is called from a function of its own, in which this prevents a tail call. */
#define RUNNER_END_COUNT() __asm__ volatile("")

#endif
