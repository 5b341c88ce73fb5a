#ifndef PIVOT_COMMON_INLINE_H
#define PIVOT_COMMON_INLINE_H

/* For the pieces of a hot loop. Inlining them keeps a search's state in registers, and turns their
 * constant arguments into specialised code. A sanitized build is never timed, and would take
 * minutes to compile. */
#ifdef PIVOT_SANITIZE
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

/* GCC's usual order for long expressions costs a search in vectors more registers than there are.
 */
#ifdef __clang__
#define SPARING_REGISTERS
#else
#define SPARING_REGISTERS \
    __attribute__((optimize("no-tree-reassoc", "no-tree-ter", "schedule-insns", "sched-pressure")))
#endif

#endif
