/* Starts the runner again, ready for a library that was built with the sanitizers. */
#include "runner/runner.h"

#include <stdlib.h>
#include <sys/personality.h>
#include <unistd.h>

#define RESTARTED "PIVOT_SANITIZED"

// NOLINTBEGIN(bugprone-reserved-identifier)
void __asan_poison_memory_region(const volatile void *bytes, size_t size) __attribute__((weak));
void __asan_unpoison_memory_region(const volatile void *bytes, size_t size) __attribute__((weak));
// NOLINTEND(bugprone-reserved-identifier)

void sanitizers_forbid(const void *bytes, size_t size, bool forbidden)
{
    if (__asan_poison_memory_region && getenv(RESTARTED))
        (forbidden ? __asan_poison_memory_region : __asan_unpoison_memory_region)(bytes, size);
}

void restart_with_sanitizers(const char *runtimes, char **argv)
{
    /* A finding ends in abort, so crash_site.c gives its place. A leak is no fault. */
    char options[512];
    snprintf(options, sizeof options,
             "abort_on_error=1:symbolize=0:detect_leaks=0:handle_segv=0:handle_sigbus=0:"
             "handle_sigfpe=0:use_sigaltstack=0:allocator_may_return_null=1:quarantine_size_mb=16:"
             "detect_odr_violation=0:malloc_context_size=0:print_legend=0:color=never:"
             "max_malloc_fill_size=%d:malloc_fill_byte=%d",
             POISONED_PART_OF_A_BLOCK, poison_bytes() & 0xff);
    setenv("ASAN_OPTIONS", options, 1);
    setenv("UBSAN_OPTIONS", "abort_on_error=1:symbolize=0:color=never", 1);
    setenv(RESTARTED, "1", 1);
    unsetenv("LSAN_OPTIONS");
    if (*runtimes)
        setenv("LD_PRELOAD", runtimes, 1);
    /* Older runtimes crash now and then if the kernel randomises addresses by 32 bits. */
    personality((unsigned)personality(0xffffffff) | ADDR_NO_RANDOMIZE);
    execv(argv[0], argv);
}
