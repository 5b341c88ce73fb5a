/* pivot-runner solver NAME            serves a built-in solver (protocol.h)
 * pivot-runner library FILE           serves a compiled plugin or solution
 * pivot-runner input FILE COMMAND...  becomes the command, with FILE as its standard input
 * pivot-runner script FILE RUNNER...  becomes the runner, with FILE as its requests, and its
 *                                     replies on standard output
 * pivot-runner list                   names the built-in solvers, the oracle with ` oracle` after
 * it pivot-runner path                   names the vector path that they would take
 *
 * `input` and `script` stand in for the redirection that hyperfine lacks without a shell. */
#include "runner/protocol.h"
#include "runner/runner.h"

#include <pivot/text.h>

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static FILE *requests, *replies;

static const pivot_solver *solver; /* one of these two is set */
static const pivot_entry *solution;

static pivot_board **pool;
static size_t pool_size;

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

static void reply(const batch *b)
{
    fflush(stdout);
    fprintf(replies, "done %" PRIu64 " %ld %zu", b->ns, b->peak_kib, b->answered);
    for (size_t i = 0; i < b->answered; i++)
        fprintf(replies, " %lld", b->answers[i]);
    fputs(*b->fault ? " " : "", replies);
    for (const char *c = b->fault; *c; c++)
        fputc(*c == '\n' ? '\t' : *c, replies);
    fputc('\n', replies);
    fflush(replies);
}

bool batch_fault(batch *b, size_t board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(b->fault, sizeof b->fault, format, arguments);
    va_end(arguments);
    b->answered = board;
    return false;
}

bool batch_unsteady(batch *b, size_t board, long long answer)
{
    return batch_fault(b, board, "wrong %lld %lld it answered %lld, and %lld when called again",
                       b->answers[board], answer, b->answers[board], answer);
}

static _Noreturn void give_up(const char *verdict, const char *detail)
{
    batch none = {0};
    batch_fault(&none, 0, "%s %s", verdict, detail);
    reply(&none);
    _exit(0);
}

/* The C++ adapter calls this. */
_Noreturn void pivot_runner_missing_return(unsigned line);
void pivot_runner_missing_return(unsigned line)
{
    char detail[96];
    snprintf(detail, sizeof detail, "the function at line %u ended without returning a value",
             line);
    solution_abandon_child(detail);
    give_up("no-answer", detail);
}

void runner_say_working(void)
{
    fputs("working\n", replies);
    fflush(replies);
}

void *runner_allocate(size_t size)
{
    const size_t whole = (size | (PIVOT_WORKSPACE_ALIGNMENT - 1)) + 1;
    void *memory = whole ? aligned_alloc(PIVOT_WORKSPACE_ALIGNMENT, whole) : NULL;
    if (!memory)
        give_up("memory", "the memory that it needs could not be allocated");
    return memset(memory, 0, size);
}

static void load_library(const char *path)
{
    void *library = dlopen(path, RTLD_NOW);
    if (!library) {
        const char *why = dlerror();
        give_up("build-error", strncmp(why, path, strlen(path)) ? why : why + strlen(path) + 2);
    }
    solution = dlsym(library, "pivot_solution");
    solver = solution ? NULL : dlsym(library, "pivot_plugin");
    if (!solution && !solver)
        give_up("build-error", "it exports no pivot_plugin");
    if (solver &&
        (solver->interface_version < 1 || solver->interface_version > PIVOT_INTERFACE_VERSION))
        give_up("build-error", "its interface_version is not one that this pivot knows: set it to "
                               "PIVOT_INTERFACE_VERSION");
    if (solver && (!solver->workspace_size || !solver->solve))
        give_up("build-error", "its descriptor lacks workspace_size or solve");
}

static void load_pool(size_t count, size_t bytes)
{
    while (pool_size > 0)
        pivot_board_free(pool[--pool_size]);
    free(pool);
    if (count > bytes)
        refuse("pool", "more boards than bytes");
    char *text = runner_allocate(bytes);
    pool = runner_allocate(count * sizeof *pool);
    if (fread(text, 1, bytes, requests) != bytes)
        refuse("pool", "it ends early");
    pivot_error error = {"it holds too few boards"};
    pivot_reader *reader = pivot_reader_open_memory(text, bytes, "pool", PIVOT_FORMAT_GRID, &error);
    for (; pool_size < count; pool_size++)
        if (!reader || !pivot_reader_next(reader, &pool[pool_size], &error) || !pool[pool_size])
            refuse("pool", error.message);
    pivot_reader_close(reader);
    free(text);
    reply(&(batch){0});
}

/* No rounds means a check. */
static void solve(pivot_isa isa, size_t first, size_t count, size_t rounds)
{
    if (first > pool_size || count > pool_size - first)
        refuse("request", "those boards are not in the pool");
    batch b = {.boards = pool + first, .count = count};
    b.answers = runner_allocate(count * sizeof *b.answers);
    if (solver && rounds)
        descriptor_run(solver, isa, &b, rounds);
    else if (solver)
        descriptor_check(solver, isa, &b);
    else if (rounds)
        solution_run(solution, &b, rounds);
    else
        solution_check(solution, &b);
    reply(&b);
    free(b.answers);
}

static void serve(pivot_isa isa)
{
    fprintf(replies, "pivot-runner %d %s\n", RUNNER_VERSION, solver ? "solver" : "solution");
    fflush(replies);
    for (char line[128]; fgets(line, sizeof line, requests);) {
        size_t a, b, c;
        if (sscanf(line, "pool %zu %zu", &a, &b) == 2)
            load_pool(a, b);
        else if (sscanf(line, "run %zu %zu %zu", &a, &b, &c) == 3 && c > 0)
            solve(isa, a, b, c);
        else if (sscanf(line, "check %zu %zu", &a, &b) == 2)
            solve(isa, a, b, 0);
        else
            refuse("not a request", line);
    }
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
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = RUNNER_STACK_BYTES < stack.rlim_max ? RUNNER_STACK_BYTES : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
    if (scripted) {
        for (char **setting = (char *[]){RUNNER_ENVIRONMENT, NULL}; *setting; setting++)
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

int main(int argc, char **argv)
{
    if (argc > 3 && (!strcmp(argv[1], "input") || !strcmp(argv[1], "script")))
        become(!strcmp(argv[1], "script"), argv[2], argv + 3);
    const char *chosen = getenv("PIVOT_ISA");
    pivot_isa isa = PIVOT_ISA_BEST;
    pivot_error error;
    if (chosen && *chosen && !pivot_isa_parse(chosen, &isa, &error))
        refuse("PIVOT_ISA", error.message);
    if (argc == 2 && strcmp(argv[1], "path") == 0)
        return puts(pivot_isa_name(isa == PIVOT_ISA_BEST ? pivot_isa_best() : isa)) < 0;
    if (argc == 2 && strcmp(argv[1], "list") == 0) {
        for (size_t i = 0; (solver = pivot_solver_at(i)); i++)
            printf("%s%s\n", solver->name, solver->flags & PIVOT_SOLVER_ORACLE ? " oracle" : "");
        return 0;
    }

    requests = fdopen(RUNNER_REQUESTS, "r");
    replies = fdopen(RUNNER_REPLIES, "w");
    if (argc != 3 || !requests || !replies)
        refuse("this is a helper of pivot", "see `pivot --help`");
    fcntl(RUNNER_REQUESTS, F_SETFD, FD_CLOEXEC);
    fcntl(RUNNER_REPLIES, F_SETFD, FD_CLOEXEC);
    if (strcmp(argv[1], "library") == 0)
        load_library(argv[2]);
    else if (!(solver = pivot_solver_find(argv[2])))
        give_up("build-error", "this build has no such solver");
    serve(isa);
    return 0;
}
