#ifndef SUPPORT_STACK_LIMIT_H
#define SUPPORT_STACK_LIMIT_H

#include <sys/resource.h>

/* Sets the stack limit for the next exec, as far as the hard limit allows. */
static inline void stack_limit_set(rlim_t bytes)
{
    struct rlimit old;
    if (getrlimit(RLIMIT_STACK, &old) == 0)
        setrlimit(RLIMIT_STACK,
                  &(struct rlimit){bytes < old.rlim_max ? bytes : old.rlim_max, old.rlim_max});
}

#endif
