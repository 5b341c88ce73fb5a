/* Running numbered tasks on several cores. */
#ifndef BENCH_BASE_PARALLEL_H
#define BENCH_BASE_PARALLEL_H

#include <stdbool.h>
#include <stdint.h>

enum { PARALLEL_MAX_JOBS = 1024 };

/* The processors that this process may run on, or its container's CPU quota if that is less. */
int parallel_cores(void);

/* The tightest CPU quota of our control groups (v1 or v2) in processors, rounded up; INT_MAX if
 * there is none. The arguments are normally /proc/self/cgroup and /sys/fs/cgroup. */
int parallel_quota(const char *membership_file, const char *mount_folder);

/* A step of task number `task`, on worker number `worker` (below `jobs`), which does one task at a
 * time and so may keep a buffer of its own. Returning false means that no later task is begun. */
typedef bool parallel_step(void *context, uint64_t task, int worker);

/* Each task goes through its steps in turn; `take` and `deliver` may be NULL. */
typedef struct {
    parallel_step *take;    /* one at a time, in order. False: this task does not exist either */
    parallel_step *work;    /* several at once. The task is still delivered if this is false */
    parallel_step *deliver; /* one at a time, in order. False: no later task is delivered */
    void *context;
} parallel_job;

/* Runs tasks 0 to count - 1, and returns when all that were begun have ended. The caller's thread
 * is worker 0, so one job starts no thread. */
void parallel_run(const parallel_job *job, uint64_t count, int jobs);

#endif
