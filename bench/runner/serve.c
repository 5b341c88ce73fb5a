/* The runner's side of the protocol. */
#include "runner/protocol.h"
#include "runner/runner.h"

#include <pivot/text.h>

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static FILE *replies;

void runner_reply_to(FILE *stream)
{
    replies = stream;
}

static void reply(const solve_request *b)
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

bool request_fault(solve_request *b, size_t board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(b->fault, sizeof b->fault, format, arguments);
    va_end(arguments);
    b->answered = board;
    return false;
}

bool request_answer_changed(solve_request *b, size_t board, long long answer)
{
    return request_fault(b, board, "wrong %lld %lld it answered %lld, and %lld when called again",
                         b->answers[board], answer, b->answers[board], answer);
}

void runner_give_up(const char *verdict, const char *detail)
{
    solve_request none = {0};
    request_fault(&none, 0, "%s %s", verdict, detail);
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
    runner_give_up("no-answer", detail);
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
        runner_give_up("memory", "the memory that it needs could not be allocated");
    return memset(memory, 0, size);
}

typedef struct {
    pivot_board **boards;
    size_t count;
} board_pool;

static void empty_pool(board_pool *pool)
{
    while (pool->count > 0)
        pivot_board_free(pool->boards[--pool->count]);
    free(pool->boards);
    pool->boards = NULL;
}

/* Mapped, so that it leaves no used pages in the heap for the solution to find. */
static char *receive(FILE *requests, size_t bytes)
{
    char *text = mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (text != MAP_FAILED && fread(text, 1, bytes, requests) == bytes)
        return text;
    if (text != MAP_FAILED)
        munmap(text, bytes + 1);
    return NULL;
}

static bool load_pool(board_pool *pool, FILE *requests, size_t count, size_t bytes,
                      pivot_error *error)
{
    empty_pool(pool);
    char *text = count <= bytes ? receive(requests, bytes) : NULL;
    if (!text)
        return pivot_fail(error, "the pool ends early");
    pool->boards = runner_allocate(count * sizeof *pool->boards);
    pivot_fail(error, "the pool holds too few boards");
    pivot_reader *reader = pivot_reader_open_memory(text, bytes, "pool", PIVOT_FORMAT_GRID, error);
    while (reader && pool->count < count &&
           pivot_reader_next(reader, &pool->boards[pool->count], error) &&
           pool->boards[pool->count])
        pool->count++;
    if (reader)
        pivot_reader_close(reader);
    munmap(text, bytes + 1);
    if (pool->count == count)
        reply(&(solve_request){0});
    return pool->count == count;
}

/* What a first call finds in the core's own caches depends on what ran there a moment ago, and so
 * on how busy the machine is. They are emptied before it, and only its board is read in again. */
static void empty_caches(const pivot_board *board)
{
    const long level_2 = sysconf(_SC_LEVEL2_CACHE_SIZE);
    const size_t size = 2 * (size_t)(level_2 > 0 && level_2 < 4 << 20 ? level_2 : 1 << 20);
    char *filler =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (filler == MAP_FAILED)
        return;
    for (size_t at = 0; at < size; at += 64)
        ((volatile char *)filler)[at] = 1;
    munmap(filler, size);
    pivot_board_walls(board);
}

/* No rounds means a check. */
static bool solve(served subject, const board_pool *pool, size_t first, size_t count, size_t rounds,
                  pivot_error *error)
{
    if (first >= pool->count || count > pool->count - first)
        return pivot_fail(error, "those boards are not in the pool");
    solve_request b = {.boards = pool->boards + first, .count = count};
    b.answers = runner_allocate(count * sizeof *b.answers);
    static bool called;
    if (!called && rounds == 1 && pool->count == 1)
        empty_caches(b.boards[0]);
    called = true;
    if (!rounds)
        crash_site_prepare();
    if (subject.solver && rounds)
        descriptor_run(subject.solver, subject.isa, &b, rounds);
    else if (subject.solver)
        descriptor_check(subject.solver, subject.isa, &b);
    else if (rounds)
        solution_run(subject.solution, &b, rounds);
    else
        solution_check(subject.solution, &b);
    reply(&b);
    free(b.answers);
    return true;
}

bool runner_serve(served subject, FILE *requests, pivot_error *error)
{
    fprintf(replies, "pivot-runner %d %s\n", RUNNER_VERSION,
            subject.solver ? "solver" : "solution");
    fflush(replies);
    board_pool pool = {0};
    bool fine = true;
    for (char line[128]; fine && fgets(line, sizeof line, requests);) {
        size_t a, b, c;
        if (sscanf(line, "pool %zu %zu", &a, &b) == 2)
            fine = load_pool(&pool, requests, a, b, error);
        else if (sscanf(line, "run %zu %zu %zu", &a, &b, &c) == 3 && c > 0)
            fine = solve(subject, &pool, a, b, c, error);
        else if (sscanf(line, "check %zu %zu", &a, &b) == 2)
            fine = solve(subject, &pool, a, b, 0, error);
        else
            fine = pivot_fail(error, "'%.*s' is no request", (int)strcspn(line, "\n"), line);
    }
    empty_pool(&pool);
    return fine;
}
