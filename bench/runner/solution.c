/* Runs a C or C++ solution in the judge's form. */
#include "base/clock.h"
#include "runner/debugging.h"
#include "runner/runner.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The C++ adapter calls this. */
bool pivot_runner_is_unbuffered(void);
bool pivot_runner_is_unbuffered(void)
{
    static int unbuffered = -1;
    if (unbuffered < 0)
        unbuffered = getenv(RUNNER_UNBUFFERED) != NULL;
    return unbuffered;
}

/* A process that the solution forked, and that came back to us, must make no further call. */
static bool is_forked_copy;

static void mark_forked_copy(void)
{
    is_forked_copy = true;
}

/* The instruction gate counts what runs under this name, so it must stay a function of its own. */
void pivot_timed_calls(const pivot_entry *entry, pivot_call *calls, size_t count);

__attribute__((noinline)) void pivot_timed_calls(const pivot_entry *entry, pivot_call *calls,
                                                 size_t count)
{
    for (size_t i = 0; i < count && !is_forked_copy; i++)
        entry->pivot_invoke(&calls[i]);
}

__attribute__((noinline)) static void make_calls(const pivot_entry *entry, pivot_call *calls,
                                                 size_t count)
{
    pivot_timed_calls(entry, calls, count);
    RUNNER_END_COUNT();
}

static bool record(solve_request *b, size_t i, const pivot_call *call)
{
    static const char *const verdicts[] = {[PIVOT_RETURNED_NOTHING] = "no-answer",
                                           [PIVOT_THREW] = "crash",
                                           [PIVOT_RAN_OUT] = "memory"};
    if (call->pivot_end != PIVOT_RETURNED)
        return request_fault(b, i, "%s %s", verdicts[call->pivot_end], call->pivot_words);
    if (i == b->answered)
        b->answers[b->answered++] = call->pivot_answer;
    return call->pivot_answer == b->answers[i] || request_answer_changed(b, i, call->pivot_answer);
}

/* Solves a few boards from `first` on, and returns the next. */
static size_t run_some(const pivot_entry *entry, solve_request *b, size_t first, bool keep)
{
    pivot_call calls[CALLS_PER_TIMING];
    size_t count = 0;
    for (int cells = 0;
         first + count < b->count && count < CALLS_PER_TIMING && cells < CELLS_PER_TIMING;
         count++) {
        pivot_call_prepare(entry, b->boards[first + count], &calls[count]);
        cells += calls[count].pivot_rows * calls[count].pivot_cols;
    }
    const uint64_t start = clock_ns();
    make_calls(entry, calls, count);
    b->ns += clock_ns() - start;
    if (is_forked_copy)
        _exit(0);
    for (size_t i = 0; i < count; i++) {
        if (!*b->fault)
            record(b, first + i, &calls[i]);
        if (!keep)
            pivot_call_release(entry, &calls[i]);
    }
    return first + count;
}

void solution_run(const pivot_entry *entry, solve_request *b, size_t rounds)
{
    /* A process that makes only one call does not free the board, which the solution may have. */
    static bool called;
    const bool may_be_last = !called && b->count == 1 && rounds == 1;
    if (!called)
        pthread_atfork(NULL, NULL, mark_forked_copy);
    called = true;
    for (size_t round = 0; round < rounds; round++)
        for (size_t next = 0; next < b->count && !*b->fault;)
            next = run_some(entry, b, next, may_be_last);
}

/* What a forked child leaves for its parent. */
typedef struct {
    bool finished;
    long long answer;
    solve_request result;
} child_result;

static child_result *own_result; /* set only in a child */

static _Noreturn void finish_child(void)
{
    own_result->finished = true;
    fflush(stdout);
    _exit(0);
}

/* The C++ adapter calls this. */
_Noreturn void pivot_runner_missing_return(unsigned line);
void pivot_runner_missing_return(unsigned line)
{
    char detail[96];
    snprintf(detail, sizeof detail, "the function at line %u ended without returning a value",
             line);
    if (own_result) {
        request_fault(&own_result->result, 0, "no-answer %s", detail);
        finish_child();
    }
    runner_give_up("no-answer", detail);
}

static _Noreturn void solve_as_child(const pivot_entry *entry, pivot_board *board,
                                     child_result *out)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    own_result = out;
    out->result = (solve_request){.count = 1, .answers = &out->answer};
    pivot_call call;
    pivot_call_prepare(entry, board, &call);
    const pid_t self = getpid();
    const uint64_t start = clock_ns();
    poison_new_memory(); /* last, since any other call would leave its own bytes on the stack */
    entry->pivot_invoke(&call);
    if (getpid() != self)
        _exit(0); /* the solution forked, and both came back */
    out->result.ns = clock_ns() - start;
    record(&out->result, 0, &call);
    finish_child();
}

/* The child's ending becomes the runner's own, and the harness words it. */
void runner_end_as(int status)
{
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

void solution_check(const pivot_entry *entry, solve_request *b)
{
    static child_result *shared;
    if (!shared) {
        shared =
            mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        poison_deep_stack();
    }
    for (size_t i = 0; i < b->count && !*b->fault; i++) {
        if (shared == MAP_FAILED)
            abort();
        shared->finished = false;
        fflush(NULL);
        const pid_t child = fork();
        if (child == 0)
            solve_as_child(entry, b->boards[i], shared);
        int status;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            request_fault(b, i, "memory no process could be started for it: %s", strerror(errno));
            return;
        }
        if (!shared->finished)
            runner_end_as(status);
        b->ns += shared->result.ns;
        b->peak_kib = usage.ru_maxrss > b->peak_kib ? usage.ru_maxrss : b->peak_kib;
        if (*shared->result.fault)
            request_fault(b, i, "%s", shared->result.fault);
        else
            b->answers[b->answered++] = shared->answer;
    }
}
