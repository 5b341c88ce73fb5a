/* Runs a command, and logs every file that it or any descendant opens or executes. The kernel gives
 * the true path, so it does not matter which flag, variable or link led there. A seccomp filter
 * stops the command only at the calls that open files. */
#include "runner/runner.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void fail(const char *what)
{
    fprintf(stderr, "%s: %s\n", what, strerror(errno));
    _exit(127);
}

static void log_record(int log, const char *record)
{
    for (size_t left = strlen(record) + 1; left > 0;) {
        const ssize_t written = write(log, record, left);
        if (written < 0)
            fail("cannot write a temporary file");
        record += written;
        left -= (size_t)written;
    }
}

#define STOP_AT(call) \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRACE)

static bool become_traced(void)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
#ifdef SYS_open
        STOP_AT(SYS_open),
#endif
#ifdef SYS_openat2
        STOP_AT(SYS_openat2),
#endif
        STOP_AT(SYS_openat), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    const struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    return ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0 && raise(SIGSTOP) == 0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
           prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &filter) == 0;
}

static long call_result(pid_t thread)
{
    struct user_regs_struct registers = {0};
    if (ptrace(PTRACE_GETREGSET, thread, (long)NT_PRSTATUS,
               &(struct iovec){&registers, sizeof registers}) != 0)
        return -1;
#ifdef __x86_64__
    return (long)registers.rax;
#else
    return (long)registers.regs[0];
#endif
}

/* Logs an open descriptor, or with -1 the program. A descriptor's link shows its access mode. */
static void log_file(int log, pid_t thread, long fd)
{
    char link[64], record[PATH_MAX + 2] = "r";
    snprintf(link, sizeof link, fd < 0 ? "/proc/%d/exe" : "/proc/%d/fd/%ld", (int)thread, fd);
    struct stat file, mode;
    if (stat(link, &file) != 0 || !S_ISREG(file.st_mode) || lstat(link, &mode) != 0 ||
        readlink(link, record + 1, PATH_MAX) <= 0)
        return;
    if (mode.st_mode & S_IRUSR)
        log_record(log, record);
    record[0] = 'w';
    if (fd >= 0 && mode.st_mode & S_IWUSR)
        log_record(log, record);
}

static void resume(int log, pid_t thread, int status)
{
    const int event = status >> 16;
    long signal_number = event ? 0 : WSTOPSIG(status);
    if (signal_number == SIGSTOP) { /* every new thread starts with one */
        ptrace(PTRACE_SETOPTIONS, thread, NULL,
               (long)(PTRACE_O_TRACESECCOMP | PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACEEXEC |
                      PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE |
                      PTRACE_O_EXITKILL));
        signal_number = 0;
    } else if (signal_number == (SIGTRAP | 0x80)) { /* the call has returned */
        const long fd = call_result(thread);
        if (fd >= 0)
            log_file(log, thread, fd);
        signal_number = 0;
    } else if (event == PTRACE_EVENT_EXEC) {
        log_file(log, thread, -1);
    }
    ptrace(event == PTRACE_EVENT_SECCOMP ? PTRACE_SYSCALL : PTRACE_CONT, thread, NULL,
           signal_number);
}

void trace_command(const char *log_path, char **command)
{
    const int log = open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    const pid_t child = log < 0 ? -1 : fork();
    if (child < 0)
        fail(log_path);
    if (child == 0) {
        if (become_traced())
            log_record(log, "traced");
        execvp(command[0], command);
        fail(command[0]);
    }
    for (int status;;) {
        const pid_t thread = waitpid(-1, &status, __WALL);
        if (thread < 0)
            fail(command[0]);
        if (WIFSTOPPED(status))
            resume(log, thread, status);
        else if (thread == child)
            runner_end_as(status);
    }
}
