#include "process/process.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/stack_limit.h"
#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_program(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

char *process_find(const char *program)
{
    if (strchr(program, '/'))
        return is_program(program) ? path_absolute(program) : NULL;
    const char *path = getenv("PATH");
    AUTO(string_list)
    folders = string_list_split(path ? path : "/usr/local/bin:/usr/bin:/bin", ':');
    char *found = NULL;
    for (size_t i = 0; i < folders.count && !found; i++) {
        AUTO_FREE char *candidate =
            text_format("%s/%s", *folders.items[i] ? folders.items[i] : ".", program);
        if (is_program(candidate))
            found = path_absolute(candidate);
    }
    return found;
}

uint64_t process_stamp(const char *program)
{
    AUTO_FREE char *path = process_find(program);
    return path ? file_stamp(path) : 0;
}

/* Of two settings of one name, the later one is kept. */
static string_list environment_with(char *const *additions)
{
    AUTO(string_list) all = {0};
    string_list merged = {0};
    string_list_add_all(&all, (const char *const *)environ);
    const size_t inherited = all.count;
    if (additions)
        string_list_add_all(&all, (const char *const *)additions);
    for (size_t i = 0; i < all.count; i++) {
        bool replaced = false;
        for (size_t j = i < inherited ? inherited : i + 1; j < all.count; j++) {
            const size_t length = strcspn(all.items[j], "=");
            replaced |= !strncmp(all.items[i], all.items[j], length) && all.items[i][length] == '=';
        }
        if (!replaced && strchr(all.items[i], '='))
            string_list_add(&merged, all.items[i]);
    }
    return merged;
}

/* Runs between fork and exec, so it may only make system calls. */
static bool set_up_child(const process_spec *spec, const int fds[PROCESS_FDS])
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (spec->stack_bytes)
        stack_limit_set(spec->stack_bytes);

    int moved[PROCESS_FDS]; /* out of the way first, since a source may be another's target */
    for (int i = 0; i < PROCESS_FDS; i++) {
        const bool empty = fds[i] < 0 && i <= STDERR_FILENO;
        const int source = empty ? open("/dev/null", O_RDWR | O_CLOEXEC) : fds[i];
        moved[i] = source < 0 ? -1 : fcntl(source, F_DUPFD_CLOEXEC, PROCESS_FDS);
    }
    for (int i = 0; i < PROCESS_FDS; i++) {
        if (moved[i] < 0)
            close(i);
        else if (dup2(moved[i], i) < 0)
            return false;
    }
    return !spec->folder || chdir(spec->folder) == 0;
}

/* The pipe closes unwritten when exec succeeds; otherwise it carries errno. */
static pid_t launch(const char *path, const process_spec *spec, char *const *environment,
                    const int fds[PROCESS_FDS])
{
    int status_pipe[2];
    if (pipe2(status_pipe, O_CLOEXEC) != 0)
        return -1;
    /* fork would copy our page tables, which costs more than a short sample does. */
    // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    const pid_t child = vfork();
    if (child == 0) {
        const int report = fcntl(status_pipe[1], F_DUPFD_CLOEXEC, PROCESS_FDS);
        if (set_up_child(spec, fds))
            execve(path, spec->argv, environment);
        _exit(write(report, &errno, sizeof errno) < 0 ? 126 : 127);
    }
    // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    int failure = child < 0 ? errno : 0;
    close(status_pipe[1]);
    if (child > 0 && read(status_pipe[0], &failure, sizeof failure) > 0)
        process_end(child, NULL);
    close(status_pipe[0]);
    errno = failure;
    return failure ? -1 : child;
}

pid_t process_start(const process_spec *spec, const int fds[PROCESS_FDS], pivot_error *error)
{
    AUTO_FREE char *path = process_find(spec->argv[0]);
    if (!path) {
        if (!scratch_contains(spec->argv[0]) || scratch_can_execute(spec->argv[0], error))
            pivot_fail(error, "cannot start %s: no such program", spec->argv[0]);
        return -1;
    }
    AUTO(string_list) environment = environment_with(spec->environment);
    const pid_t child = launch(path, spec, environment.items, fds);
    if (child < 0)
        pivot_fail(error, "cannot start %s: %s", spec->argv[0], strerror(errno));
    return child;
}

bool process_has_exited(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

int process_end(pid_t child, size_t *peak_bytes)
{
    kill(-child, SIGKILL); /* before the child is reaped, while its number cannot be reused */
    kill(child, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    struct rusage own;
    if (peak_bytes && getrusage(RUSAGE_SELF, &own) == 0)
        *peak_bytes = usage.ru_maxrss > own.ru_maxrss + 1024 ? (size_t)usage.ru_maxrss * 1024 : 0;
    return status;
}

char *process_ending(int wait_status, char text[PROCESS_ENDING_SIZE])
{
    if (!WIFSIGNALED(wait_status)) {
        snprintf(text, PROCESS_ENDING_SIZE, "exited with status %d", WEXITSTATUS(wait_status));
        return text;
    }
    const int number = WTERMSIG(wait_status);
    const char *name = sigabbrev_np(number), *meaning = sigdescr_np(number);
    if (name && meaning)
        snprintf(text, PROCESS_ENDING_SIZE, "was killed by SIG%s (%c%s)", name, tolower(*meaning),
                 meaning + 1);
    else
        snprintf(text, PROCESS_ENDING_SIZE, "was killed by signal %d", number);
    return text;
}
