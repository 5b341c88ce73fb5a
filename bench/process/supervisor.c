#include "process/supervisor.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "process/usage.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Signals that the caller chose to ignore, as nohup does, stay ignored. */
static sigset_t watched_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&watched, endings[i]);
    }
    return watched;
}

static _Noreturn void supervise(pid_t worker, const sigset_t *watched)
{
    int status = 0;
    for (pid_t ended = 0; ended != worker;) {
        const int received = sigwaitinfo(watched, NULL);
        if (received > 0 && received != SIGCHLD)
            kill(worker, received);
        while ((ended = waitpid(-1, &status, WNOHANG)) > 0 && ended != worker)
            continue; /* an orphan that came to us */
    }
    process_end_descendants();
    scratch_remove();
    if (WIFSIGNALED(status)) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        signal(WTERMSIG(status), SIG_DFL);
        sigprocmask(SIG_UNBLOCK, watched, NULL);
        raise(WTERMSIG(status));
    }
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

/* Every core may hold the pipes of a process for every contestant. */
static void allow_many_files(void)
{
    enum { ENOUGH = 16384 };
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < ENOUGH) {
        files.rlim_cur = files.rlim_max < ENOUGH ? files.rlim_max : ENOUGH;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

static bool split(const sigset_t *watched, pivot_error *error)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    fflush(NULL);
    const pid_t worker = fork();
    if (worker > 0)
        supervise(worker, watched);
    if (worker < 0) {
        pivot_fail(error, "cannot start a process: %s", strerror(errno));
        scratch_remove();
        return false;
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    allow_many_files();
    setenv("TMPDIR", scratch_path(), 1); /* so the tools' temporary files go with ours */
    return true;
}

bool supervisor_start(pivot_error *error)
{
    if (scratch_path())
        return true;
    const sigset_t watched = watched_signals();
    sigset_t before;
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &watched, &before);
    const bool started = scratch_create(error) && split(&watched, error);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return started;
}
