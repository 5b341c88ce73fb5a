#ifndef BENCH_BASE_STACK_LIMIT_H
#define BENCH_BASE_STACK_LIMIT_H

#include <sys/resource.h>

/* Sets the stack limit for the next exec, as far as the hard limit allows. */
static inline void stack_limit_set(rlim_t bytes)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0) {
        limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
        setrlimit(RLIMIT_STACK, &limit);
    }
}

#endif
