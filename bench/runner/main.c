/* pivot-runner solver NAME            serves a built-in solver (protocol.h)
 * pivot-runner library FILE           serves a compiled plugin or solution
 * pivot-runner input FILE COMMAND...  becomes the command, with FILE as its standard input
 * pivot-runner script FILE RUNNER...  becomes the runner, with FILE as its requests, and its
 *                                     replies on standard output
 * pivot-runner trace LOG COMMAND...   runs the command, and logs the files that it uses
 * pivot-runner sanitized LIBS RUNNER becomes the runner, with the sanitizers' runtimes loaded
 * pivot-runner peak FILE COMMAND...   runs the command, and writes its peak memory to FILE
 * pivot-runner list                   names the built-in solvers, and marks the oracle
 * pivot-runner path                   names the vector path that they would take
 *
 * `input` and `script` stand in for the redirection that hyperfine lacks without a shell. */
#include "base/stack_limit.h"
#include "runner/debugging.h"
#include "runner/memory_need.h"
#include "runner/protocol.h"
#include "runner/runner.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef PIVOT_SANITIZE
/* A contestant's crash must reach the harness as the signal that it is. */
const char *__asan_default_options(void); // NOLINT(bugprone-reserved-identifier)
const char *__asan_default_options(void)  // NOLINT(bugprone-reserved-identifier)
{
    return "handle_segv=0:handle_sigfpe=0:handle_sigbus=0:abort_on_error=1:detect_leaks=0:"
           "allocator_may_return_null=1:quarantine_size_mb=4";
}
#endif

static _Noreturn void refuse(const char *what, const char *why)
{
    fprintf(stderr, "pivot-runner: %s: %s\n", what, why);
    exit(2);
}

static int (*plain_solution)(int **board, size_t rows, size_t cols);

static void do_nothing(pivot_call *call)
{
    (void)call;
}

static void call_plain_solution(pivot_call *call)
{
    call->pivot_answer =
        plain_solution(call->pivot_cells, (size_t)call->pivot_rows, (size_t)call->pivot_cols);
    call->pivot_end = PIVOT_RETURNED;
}

/* For a library that was built without our adapter. NULL unless it exports the C `solution`. */
static const pivot_entry *library_plain_solution(void *library)
{
    static const pivot_entry entry = {do_nothing, call_plain_solution, do_nothing};
    void *found = dlsym(library, "solution");
    memcpy(&plain_solution, &found, sizeof found); /* ISO C has no cast for this */
    return found ? &entry : NULL;
}

static served load_library(const char *path)
{
    void *library = crash_site_load(path);
    if (!library) {
        const char *why = dlerror();
        runner_give_up("build-error",
                       strncmp(why, path, strlen(path)) ? why : why + strlen(path) + 2);
    }
    const pivot_entry *solution = dlsym(library, "pivot_solution");
    const pivot_solver *solver = solution ? NULL : dlsym(library, "pivot_plugin");
    if (!solution && !solver && !(solution = library_plain_solution(library)))
        runner_give_up("build-error", "it exports no pivot_plugin");
    if (solver &&
        (solver->interface_version < 1 || solver->interface_version > PIVOT_INTERFACE_VERSION))
        runner_give_up("build-error",
                       "its interface_version is not one that this pivot knows: set it to "
                       "PIVOT_INTERFACE_VERSION");
    if (solver && (!solver->workspace_size || !solver->solve))
        runner_give_up("build-error", "its descriptor lacks workspace_size or solve");
    return (served){.solver = solver, .solution = solution};
}

static void open_as(int fd, const char *path, int flags)
{
    const int opened = open(path, flags);
    if (opened < 0 || dup2(opened, fd) < 0)
        refuse(path, strerror(errno));
    if (opened != fd)
        close(opened);
}

static _Noreturn void become(bool scripted, char *file, char **command)
{
    stack_limit_set(RUNNER_STACK_BYTES);
    if (scripted) {
        for (char **setting = (char *[]){RUNNER_ENVIRONMENT, RUNNER_SCRIPTED "=1", NULL}; *setting;
             setting++)
            putenv(*setting);
        dup2(STDOUT_FILENO, RUNNER_REPLIES);
        open_as(STDOUT_FILENO, "/dev/null", O_WRONLY);
    }
    open_as(scripted ? RUNNER_REQUESTS : STDIN_FILENO, file, O_RDONLY);
    /* What the contestant writes goes beside the script, and not among the user's files. */
    if (scripted && chdir(dirname(file)) != 0)
        refuse(file, strerror(errno));
    execvp(command[0], command);
    refuse(command[0], strerror(errno));
}

/* The harness varies where the heap begins. */
static void prepare_heap(void)
{
    pivot_fix_heap_thresholds();
    const char *offset = getenv(RUNNER_OFFSET);
    static char *volatile gap;
    gap = offset ? strdup(offset) : NULL;
    (void)gap;
}

__attribute__((no_sanitize("address"))) static void read_byte(uintptr_t address)
{
    (void)*(const volatile char *)address; // NOLINT(performance-no-int-to-ptr)
}

/* Whether a first call must wait for a page of its own code depends on the layout, and costs more
 * than a fast solver's whole work. That is part of loading, so it is done beforehand, for this
 * program and for the library whose path is given. A large constant table is left alone. */
static int touch_code(struct dl_phdr_info *object, size_t size, void *library)
{
    enum { PAGE = 4096, LARGEST_SEGMENT = 1 << 20 };
    (void)size;
    if (*object->dlpi_name && strcmp(object->dlpi_name, library) != 0)
        return 0;
    for (const ElfW(Phdr) *s = object->dlpi_phdr; s < object->dlpi_phdr + object->dlpi_phnum; s++)
        if (s->p_type == PT_LOAD && (s->p_flags & (PF_R | PF_W)) == PF_R &&
            s->p_memsz <= LARGEST_SEGMENT)
            for (size_t at = 0; at < s->p_memsz; at += PAGE)
                read_byte(object->dlpi_addr + s->p_vaddr + at);
    return 0;
}

static nlink_t thread_count(void)
{
    struct stat tasks;
    return stat("/proc/self/task", &tasks) == 0 ? tasks.st_nlink : 0;
}

int main(int argc, char **argv)
{
    if (argc > 3 && (!strcmp(argv[1], "input") || !strcmp(argv[1], "script")))
        become(!strcmp(argv[1], "script"), argv[2], argv + 3);
    if (argc > 3 && !strcmp(argv[1], "peak"))
        memory_of_command(argv[2], argv + 3);
    if (argc > 3 && !strcmp(argv[1], "trace"))
        trace_command(argv[2], argv + 3);
    if (argc > 3 && !strcmp(argv[1], "sanitized")) {
        restart_with_sanitizers(argv[2], argv + 3);
        refuse(argv[3], strerror(errno));
    }
    if (getenv(RUNNER_UNBUFFERED))
        setvbuf(stdout, NULL, _IONBF, 0);
    const char *chosen = getenv("PIVOT_ISA");
    pivot_isa isa = PIVOT_ISA_BEST;
    pivot_error error;
    if (chosen && *chosen && !pivot_isa_parse(chosen, &isa, &error))
        refuse("PIVOT_ISA", error.message);
    if (argc == 2 && strcmp(argv[1], "path") == 0)
        return puts(pivot_isa_name(isa == PIVOT_ISA_BEST ? pivot_isa_best() : isa)) < 0;

    if (argc == 2 && strcmp(argv[1], "list") == 0) {
        const pivot_solver *solver;
        for (size_t i = 0; (solver = pivot_solver_at(i)); i++)
            printf("%s%s\n", solver->name, solver->flags & PIVOT_SOLVER_ORACLE ? " oracle" : "");
        return 0;
    }

    prepare_heap();
    FILE *requests = fdopen(RUNNER_REQUESTS, "r"), *replies = fdopen(RUNNER_REPLIES, "w");
    if (argc != 3 || !requests || !replies)
        refuse("this is a helper of pivot", "see `pivot --help`");
    fcntl(RUNNER_REQUESTS, F_SETFD, FD_CLOEXEC);
    fcntl(RUNNER_REPLIES, F_SETFD, FD_CLOEXEC);
    runner_reply_to(replies);
    const bool is_library = strcmp(argv[1], "library") == 0;
    const nlink_t threads = thread_count();
    memory_before_load();
    served subject =
        is_library ? load_library(argv[2]) : (served){.solver = pivot_solver_find(argv[2])};
    memory_after_load(is_library ? argv[2] : NULL);
    if (!subject.solver && !subject.solution)
        runner_give_up("build-error", "this build has no such solver");
    subject.isa = isa;
    subject.has_threads = thread_count() > threads;
    dl_iterate_phdr(touch_code, argv[2]);
    if (!runner_serve(subject, requests, &error))
        refuse("bad request", error.message);
    return 0;
}
