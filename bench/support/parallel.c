#include "support/parallel.h"

#include "support/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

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

int parallel_cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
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
    worker *workers = allocate((size_t)jobs, sizeof *workers);
    int started = 1;
    for (; started < jobs && (uint64_t)started < count; started++) {
        workers[started] = (worker){.task_queue = &c, .number = started};
        if (pthread_create(&workers[started].thread, NULL, run_worker, &workers[started]) != 0)
            break; /* fewer workers do the same work */
    }
    run_worker(&(worker){.task_queue = &c});
    for (int i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    free(workers);
}
