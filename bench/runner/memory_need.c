/* A board is solved in a forked child. What it asks for, as a workspace or from malloc, counts in
 * full. Anything else counts by the pages that it writes: variables, the stack and mappings. */
#include "runner/memory_need.h"

#include "runner/protocol.h"

#include <alloca.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LARGE_CONSTANTS = 64 << 10, /* a smaller read-only segment is taken to be ordinary code */
    COUNTER_ERROR = 512 << 10,  /* the figures of /proc/self/status may be off by this much */
    USED_STACK = 512 << 10,     /* more than the runner has ever used */
};

static bool measured;
static long long load_bytes;
static uintptr_t page;
static char *load_heap, *load_heap_end; /* by which the heap grew while the contestant loaded */

/* It allocates nothing and uses little stack, either of which would count. -1 if it fails. */
static long long proc_bytes(const char *path, const char *field)
{
    static char text[8192];
    memset(text, 0, sizeof text);
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return -1;
    const char *line = read(fd, text, sizeof text - 1) > 0 ? strstr(text, field) : NULL;
    close(fd);
    return line ? 1024 * strtoll(line + strlen(field), NULL, 10) : -1;
}

static long long written_bytes(void)
{
    return proc_bytes("/proc/self/smaps_rollup", "\nAnonymous:");
}

/* What written_bytes misses: shared mappings, and mappings that are gone again. */
static long long other_bytes(void)
{
    static const char status[] = "/proc/self/status";
    const long long bytes = proc_bytes(status, "\nVmHWM:") - proc_bytes(status, "\nVmRSS:") +
                            proc_bytes(status, "\nRssShmem:");
    return bytes > COUNTER_ERROR ? bytes : 0;
}

/* A sanitizer or a preloaded library may bring a malloc whose heap we cannot see. */
static bool heap_is_at_the_break(void)
{
    char *block = malloc(1);
    const uintptr_t at = (uintptr_t)block;
    free(block);
    return at > (uintptr_t)&measured && at < (uintptr_t)sbrk(0);
}

void memory_before_load(void)
{
    if (!getenv(RUNNER_MEMORY) || !heap_is_at_the_break())
        return;
    page = (uintptr_t)sysconf(_SC_PAGESIZE);
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    dlopen("libstdc++.so.6", RTLD_NOW); /* the language's own library is not the solution's */

    /* One heap, which grows by no more than is needed and never shrinks: its end shows its peak. */
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TOP_PAD, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    malloc_trim(0);
    load_heap = load_heap_end = sbrk(0);
    load_bytes = -written_bytes();
    measured = load_bytes < 0;
}

/* Counts the library's tables. Writing to those that may change makes them count now, and not a
 * second time when a solve writes to them. */
static int count_tables(struct dl_phdr_info *object, size_t size, void *library)
{
    (void)size;
    if (strcmp(object->dlpi_name, library) != 0)
        return 0;
    const ElfW(Phdr) *const end = object->dlpi_phdr + object->dlpi_phnum;
    uintptr_t protected_to = 0;
    for (const ElfW(Phdr) *s = object->dlpi_phdr; s < end; s++)
        if (s->p_type == PT_GNU_RELRO)
            protected_to = s->p_vaddr + s->p_memsz;
    for (const ElfW(Phdr) *s = object->dlpi_phdr; s < end; s++) {
        if (s->p_type == PT_LOAD && !(s->p_flags & PF_W) && s->p_filesz >= LARGE_CONSTANTS)
            load_bytes += (long long)s->p_filesz;
        if (s->p_type != PT_LOAD || !(s->p_flags & PF_W))
            continue;
        for (uintptr_t at = s->p_vaddr > protected_to ? s->p_vaddr : protected_to;
             at < s->p_vaddr + s->p_filesz; at += page) {
            volatile char *byte =
                (char *)(object->dlpi_addr + at); // NOLINT(performance-no-int-to-ptr)
            *byte = *byte;
        }
    }
    return 0;
}

void memory_after_load(const char *library)
{
    if (!measured || !library) {
        load_bytes = 0;
        return;
    }
    dl_iterate_phdr(count_tables, (void *)library);
    malloc_trim(0);
    load_heap_end = (char *)sbrk(0) > load_heap ? sbrk(0) : load_heap;
    load_bytes += written_bytes() + proc_bytes("/proc/self/status", "\nRssShmem:");
    load_bytes = load_bytes > 0 ? load_bytes : 0;
}

bool memory_is_measured(void)
{
    return measured;
}

/* A solve that is ready to be called. */
typedef struct {
    served subject;
    const pivot_board *board;
    pivot_call call;
    pivot_options options;
    pivot_path path;
    void *workspace;
    size_t workspace_size;
} prepared_solve;

static void *map(size_t size, int sharing)
{
    void *bytes = mmap(NULL, size ? size : 1, PROT_READ | PROT_WRITE,
                       sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (bytes == MAP_FAILED)
        _exit(1);
    return bytes;
}

static void prepare(prepared_solve *s, bool route)
{
    if (s->subject.solution) {
        pivot_call_prepare(s->subject.solution, s->board, &s->call);
        return;
    }
    const int rows = pivot_board_rows(s->board), cols = pivot_board_cols(s->board);
    s->options = descriptor_options(s->subject.isa, route);
    s->workspace_size = s->subject.solver->workspace_size(rows, cols, &s->options);
    s->workspace = map(s->workspace_size, MAP_PRIVATE);
    s->path.capacity = route ? pivot_path_capacity(rows, cols) : 0;
    s->path.poses = map(s->path.capacity * sizeof *s->path.poses, MAP_PRIVATE);
}

static bool call(prepared_solve *s)
{
    if (s->subject.solver)
        return s->subject.solver->solve(s->board, &s->options, s->workspace,
                                        s->options.want_path ? &s->path : NULL) >= PIVOT_NO_ROUTE;
    s->subject.solution->pivot_invoke(&s->call);
    return s->call.pivot_end == PIVOT_RETURNED;
}

/* Drops the pages, so that they do not count as written. */
static void drop(char *bytes, size_t size)
{
    const size_t skipped = -(uintptr_t)bytes % page;
    if (size > skipped)
        madvise(bytes + skipped, size - skipped, MADV_DONTNEED);
}

__attribute__((noinline)) static long long measure(prepared_solve *s)
{
    char *frame = __builtin_frame_address(0);
    drop(frame - (uintptr_t)frame % page - USED_STACK, USED_STACK);
    char *heap_end = sbrk(0);
    const long long before = written_bytes();
    const pid_t self = getpid();
    if (!call(s) || getpid() != self)
        _exit(1);

    const long long other = other_bytes(), heap = (char *)sbrk(0) - heap_end;
    struct rusage children = {0};
    getrusage(RUSAGE_CHILDREN, &children);
    if (children.ru_maxrss > 0 || waitpid(-1, NULL, WNOHANG) >= 0)
        return -1; /* it started other processes */

    drop(heap_end, heap > 0 ? (size_t)heap : 0);
    drop(s->workspace, s->workspace_size);
    drop((char *)s->path.poses, s->path.capacity * sizeof *s->path.poses);
    const long long written = written_bytes() - before;
    /* What loading and solving wrote there is in the two counts of pages already. */
    const long long load_heap_size = load_heap_end - load_heap;
    drop(load_heap, (size_t)load_heap_size);
    const long long untouched = load_heap_size - (before + written - written_bytes());
    return load_bytes + (untouched > 2 * (long long)page ? untouched : 0) +
           (long long)s->workspace_size + (heap > 0 ? heap : 0) + other +
           (written > 0 ? written : 0);
}

/* Takes the free blocks, so that whatever the solve asks for makes the heap grow. */
static void fill_heap(void)
{
    static void *volatile taken;
    for (size_t size = 1 << 20; size >= 1 << 10; size /= 32)
        for (const char *end = sbrk(0); (taken = malloc(size)) && (char *)taken + size <= end;)
            continue;
}

/* The solve begins near the top of a page of the stack, wherever the stack lies. */
static long long measure_on_aligned_stack(prepared_solve *s)
{
    char *gap = alloca((uintptr_t)__builtin_frame_address(0) % page + 1);
    const long long bytes = measure(s);
    __asm__ volatile("" : : "r"(gap) : "memory");
    return bytes;
}

long long memory_need(served subject, const pivot_board *board, bool route)
{
    static long long *result;
    if (!result)
        result = map(sizeof *result, MAP_SHARED);
    *result = -1;
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        prepared_solve s = {.subject = subject, .board = board};
        prepare(&s, route);
        fill_heap();
        *result = measure_on_aligned_stack(&s);
        _exit(0);
    }
    return child > 0 && waitpid(child, NULL, 0) == child ? *result : -1;
}

void memory_of_command(const char *file, char **command)
{
    const pid_t child = fork();
    if (child == 0) {
        execvp(command[0], command);
        _exit(127);
    }
    int status;
    struct rusage usage;
    FILE *out = child > 0 && wait4(child, &status, 0, &usage) == child && status == 0
                    ? fopen(file, "we")
                    : NULL;
    _exit(!out || fprintf(out, "%lld\n", 1024LL * usage.ru_maxrss) < 0 || fclose(out) != 0);
}
