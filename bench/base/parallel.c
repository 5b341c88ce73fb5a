#include "base/parallel.h"

#include "base/memory.h"
#include "base/text.h"

#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const parallel_job *job;
    uint64_t count;
    atomic_bool stopped;

    pthread_mutex_t taking;
    uint64_t next_to_take;

    pthread_mutex_t delivering;
    pthread_cond_t delivered;
    uint64_t next_to_deliver;
    bool refused;
} task_queue;

typedef struct {
    task_queue *task_queue;
    int number;
    pthread_t thread;
} worker;

/* Word number `index` of a small file as a number; 0 if it is missing or is no number. */
static double number_in(const char *folder, const char *name, int index)
{
    AUTO_FREE char *path = text_format("%s/%s", folder, name);
    char words[2][32] = {"", ""};
    FILE *file = fopen(path, "re");
    const int count = file ? fscanf(file, "%31s %31s", words[0], words[1]) : 0;
    if (file)
        fclose(file);
    return index < count ? strtod(words[index], NULL) : 0;
}

/* A quota also holds for the groups below it. A container may see only the end of its path, mounted
 * as the top folder. So every folder up to the top is read. */
static double quota_of_group(const char *mount_folder, const char *controllers, const char *group)
{
    const bool v2 = !*controllers;
    AUTO_FREE char *folder = text_format("%s/%s%s/", mount_folder, controllers, group);
    char *top = folder + strlen(mount_folder) + 1 + strlen(controllers);
    double least = INT_MAX;
    for (char *slash; (slash = strrchr(top, '/'));) {
        *slash = '\0';
        const double quota = number_in(folder, v2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
        const double period = number_in(folder, v2 ? "cpu.max" : "cpu.cfs_period_us", v2);
        if (quota > 0 && period > 0)
            least = fmin(least, ceil(quota / period));
    }
    return least;
}

int parallel_quota(const char *membership_file, const char *mount_folder)
{
    double least = INT_MAX;
    FILE *file = fopen(membership_file, "re");
    /* A line is NUMBER:CONTROLLERS:PATH. Only the cpu controller's folders have those files. */
    for (char line[PATH_MAX]; file && fgets(line, sizeof line, file);) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":"), *group = strsep(&rest, "\n");
        if (group && (!*controllers || strstr(controllers, "cpu")))
            least = fmin(least, quota_of_group(mount_folder, controllers, group));
    }
    if (file)
        fclose(file);
    return (int)least;
}

int parallel_cores(void)
{
    cpu_set_t allowed;
    const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    const int quota = parallel_quota("/proc/self/cgroup", "/sys/fs/cgroup");
    return quota < cores ? quota : cores;
}

static bool take(task_queue *c, int number, uint64_t *task)
{
    pthread_mutex_lock(&c->taking);
    *task = c->next_to_take;
    const bool taken = !c->stopped && *task < c->count &&
                       (!c->job->take || c->job->take(c->job->context, *task, number));
    if (taken)
        c->next_to_take++;
    else
        c->stopped = true;
    pthread_mutex_unlock(&c->taking);
    return taken;
}

static void deliver(task_queue *c, int number, uint64_t task)
{
    pthread_mutex_lock(&c->delivering);
    while (c->next_to_deliver != task)
        pthread_cond_wait(&c->delivered, &c->delivering);
    if (!c->refused && !c->job->deliver(c->job->context, task, number))
        c->stopped = c->refused = true;
    c->next_to_deliver++;
    pthread_cond_broadcast(&c->delivered);
    pthread_mutex_unlock(&c->delivering);
}

static void *run_worker(void *argument)
{
    const worker *self = argument;
    task_queue *c = self->task_queue;
    for (uint64_t task; take(c, self->number, &task);) {
        if (!c->job->work(c->job->context, task, self->number))
            c->stopped = true;
        if (c->job->deliver)
            deliver(c, self->number, task);
    }
    return NULL;
}

void parallel_run(const parallel_job *job, uint64_t count, int jobs)
{
    task_queue c = {.job = job,
                    .count = count,
                    .taking = PTHREAD_MUTEX_INITIALIZER,
                    .delivering = PTHREAD_MUTEX_INITIALIZER,
                    .delivered = PTHREAD_COND_INITIALIZER};
    AUTO_FREE worker *workers = allocate((size_t)jobs, sizeof *workers);
    int started = 1;
    for (; started < jobs && (uint64_t)started < count; started++) {
        workers[started] = (worker){.task_queue = &c, .number = started};
        if (pthread_create(&workers[started].thread, NULL, run_worker, &workers[started]) != 0)
            break; /* fewer workers do the same work */
    }
    run_worker(&(worker){.task_queue = &c});
    for (int i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
}
