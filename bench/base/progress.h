/* How a job reports progress without printing. The command decides what to show. */
#ifndef BENCH_BASE_PROGRESS_H
#define BENCH_BASE_PROGRESS_H

/* Any thread may call either. */
typedef struct {
    void (*step)(double fraction_done, const char *doing);
    void (*note)(const char *sentence); /* something that the user should know now */
} progress;

/* A job's `progress` may be NULL. */
static inline void progress_step(const progress *to, double fraction_done, const char *doing)
{
    if (to)
        to->step(fraction_done, doing);
}

static inline void progress_note(const progress *to, const char *sentence)
{
    if (to)
        to->note(sentence);
}

#endif
