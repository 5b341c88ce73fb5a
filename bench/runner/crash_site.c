/* Says where in its library a contestant crashed (debugging.h), and then lets the signal end it. */
#include "runner/debugging.h"
#include "runner/runner.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

enum { MOST_CALLS = 96, HANDLER_STACK = 128 << 10, STACK_SLACK = 1 << 20 };

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
enum { FATAL_SIGNALS = sizeof fatal_signals / sizeof *fatal_signals };

static const char *library_path;
static uintptr_t stack_top;
static bool may_unwind;

static struct {
    int signal_number;
    bool overflowed;
    void *instruction, *calls[MOST_CALLS];
} crash;

static void read_registers(const ucontext_t *context, uintptr_t *instruction, uintptr_t *stack)
{
#if defined __x86_64__
    *instruction = (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
    *stack = (uintptr_t)context->uc_mcontext.gregs[REG_RSP];
#elif defined __aarch64__
    *instruction = context->uc_mcontext.pc;
    *stack = context->uc_mcontext.sp;
#else
    (void)context;
    *instruction = 0;
    *stack = stack_top;
#endif
}

/* The main thread's stack pointer has reached the limit, and the bad address is on that stack. */
static bool is_stack_overflow(uintptr_t address, uintptr_t stack)
{
    struct rlimit limit;
    return gettid() == getpid() && getrlimit(RLIMIT_STACK, &limit) == 0 && stack < stack_top &&
           stack_top - stack + STACK_SLACK > limit.rlim_cur && address < stack_top &&
           address + STACK_SLACK > stack;
}

/* printf is not safe in a signal handler. */
static char *put_hexadecimal(char *at, uintptr_t number)
{
    *at++ = ' ';
    for (int shift = 28; shift >= 0; shift -= 4)
        *at++ = "0123456789abcdef"[number >> shift & 15];
    return at;
}

static void write_crash_site(void)
{
    static char line[sizeof RUNNER_CRASH_MARK + 9 * (size_t)(RUNNER_MOST_FRAMES + 1)];
    char *at = put_hexadecimal(stpcpy(line, RUNNER_CRASH_MARK), crash.overflowed);
    for (int i = 0, frames = 0; i < MOST_CALLS && frames < RUNNER_MOST_FRAMES; i++) {
        Dl_info object;
        if (!crash.calls[i] || !dladdr(crash.calls[i], &object) ||
            strcmp(object.dli_fname, library_path) != 0)
            continue;
        /* A return address is just past its call, and may belong to the next line. */
        at = put_hexadecimal(at, (uintptr_t)crash.calls[i] - (uintptr_t)object.dli_fbase -
                                     (crash.calls[i] != crash.instruction));
        frames++;
    }
    *at++ = '\n';
    const ssize_t written = write(STDERR_FILENO, line, (size_t)(at - line));
    (void)written;
}

/* On a damaged stack the unwinder crashes too. That enters this again, with the calls so far. */
static void on_fatal_signal(int number, siginfo_t *info, void *context)
{
    if (!crash.signal_number) {
        uintptr_t instruction, stack;
        read_registers(context, &instruction, &stack);
        crash.signal_number = number;
        crash.overflowed = number == SIGSEGV && is_stack_overflow((uintptr_t)info->si_addr, stack);
        crash.calls[0] = crash.instruction =
            (void *)instruction; // NOLINT(performance-no-int-to-ptr)
        if (may_unwind)
            backtrace(crash.calls, MOST_CALLS);
    }
    for (int i = 0; i < FATAL_SIGNALS; i++)
        signal(fatal_signals[i], SIG_DFL);
    write_crash_site();
    raise(crash.signal_number);
}

void *crash_site_load(const char *path)
{
    static char handler_stack[HANDLER_STACK];
    library_path = path;
    stack_top = (uintptr_t)__builtin_frame_address(0);
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    const struct sigaction action = {.sa_sigaction = on_fatal_signal,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (int i = 0; i < FATAL_SIGNALS; i++)
        sigaction(fatal_signals[i], &action, NULL);
    may_unwind = true; /* the constructors of its globals run now */
    void *library = dlopen(path, RTLD_NOW);
    may_unwind = false;
    return library;
}

void crash_site_prepare(void)
{
    /* The first call loads the unwinder, which a handler cannot do once the heap is damaged. */
    if (library_path && !may_unwind)
        backtrace(&(void *){NULL}, 1);
    may_unwind = true;
}
