/* What `pivot check` and pivot-runner tell each other, beside the protocol, to explain a fault. A
 * runner that knows none of this still gives the same verdicts. */
#ifndef BENCH_RUNNER_DEBUGGING_H
#define BENCH_RUNNER_DEBUGGING_H

/* If this variable is set, what the contestant prints is written at once, so no crash loses it. */
#define RUNNER_UNBUFFERED "PIVOT_UNBUFFERED"

/* Four hexadecimal digits: the byte that fills the unused stack, and the one for new heap blocks.
 */
#define RUNNER_FILL "PIVOT_FILL"
enum { RUNNER_USUAL_FILL = 0xa5 };

/* When a library crashes, the last line on standard error is this mark, then 1 if the stack
 * overflowed or else 0, and then the library's part of the call stack: offsets in hexadecimal, the
 * innermost first. */
#define RUNNER_CRASH_MARK "\npivot-crash-site:"
enum { RUNNER_MOST_FRAMES = 32 };

/* The detail of a `crash` begins so if C++ code threw an exception and did not catch it. */
#define RUNNER_THREW "it threw"

/* In debugging information, the adapters and the public headers are in this folder. */
#define ADAPTERS_IN_DEBUG_INFO "/pivot-adapters"

#endif
