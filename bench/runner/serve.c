/* The runner's side of the protocol. */
#include "base/clock.h"
#include "runner/memory_need.h"
#include "runner/protocol.h"
#include "runner/runner.h"

#include <pivot/text.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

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
    const int filling = bytes < 16 << 20 ? MAP_POPULATE : MAP_NORESERVE; /* the first is faster */
    char *text =
        mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | filling, -1, 0);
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
        runner_reply(&(solve_request){0});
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

typedef enum { CHECK, PRINT, RUN, ROUTE, EACH, MEMORY, VERBS } request_verb;

typedef struct {
    request_verb verb;
    size_t first, count, rounds;
    bool routes;
} request_line;

static bool parse_request(served subject, const char *line, request_line *r)
{
    static const char *const verbs[VERBS] = {"check", "print", "run", "route", "each", "memory"};
    char verb[8] = "";
    size_t last = 0;
    *r = (request_line){0};
    const int words = sscanf(line, "%7s %zu %zu %zu", verb, &r->first, &r->count, &last);
    while (r->verb < VERBS && strcmp(verb, verbs[r->verb]) != 0)
        r->verb++;
    r->rounds = r->verb == RUN || r->verb == ROUTE ? last : 1;
    r->routes = r->verb == PRINT || r->verb == ROUTE || (r->verb >= EACH && last);
    return r->verb < VERBS && words >= (r->verb < RUN ? 3 : 4) && r->rounds > 0 &&
           (subject.solver || !r->routes) && (r->verb != MEMORY || memory_is_measured());
}

static void run(served subject, bool routes, solve_request *b, size_t rounds)
{
    if (routes)
        descriptor_run_routes(subject.solver, subject.isa, b, rounds);
    else if (subject.solver)
        descriptor_run(subject.solver, subject.isa, b, rounds);
    else
        solution_run(subject.solution, b, rounds);
}

/* The least time that two readings of the clock show. */
static uint64_t clock_cost(void)
{
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < 32; i++) {
        const uint64_t start = clock_ns(), ns = clock_ns() - start;
        least = ns < least ? ns : least;
    }
    return least;
}

static void time_each(served subject, bool routes, solve_request *b, long long *times)
{
    const uint64_t reading = clock_cost();
    solve_request one = {.count = 1};
    for (size_t i = 0; i < b->count && !*b->fault; i++) {
        one.boards = b->boards + i;
        one.answers = b->answers + i;
        one.answered = one.ns = 0;
        run(subject, routes, &one, 1);
        times[i] = one.ns > reading ? (long long)(one.ns - reading) : 0;
        b->ns += one.ns;
        b->answered += one.answered;
        if (*one.fault)
            request_fault(b, i, "%s", one.fault);
    }
}

static void send_figures(served subject, request_line r, solve_request *b)
{
    long long *figures = runner_allocate(b->count * sizeof *figures);
    if (r.verb == EACH)
        time_each(subject, r.routes, b, figures);
    for (size_t i = 0; r.verb == MEMORY && i < b->count; i++) {
        figures[i] = memory_need(subject, b->boards[i], r.routes);
        runner_say_working();
    }
    fputs("figures", runner_replies());
    for (size_t i = 0; i < b->count; i++)
        fprintf(runner_replies(), " %lld", figures[i]);
    fputc('\n', runner_replies());
    free(figures);
}

static void check_without_forking(const pivot_entry *entry, solve_request *b)
{
    solution_run(entry, b, 1);
    fputs("spent\n", runner_replies());
}

static bool solve(served subject, const board_pool *pool, request_line r, pivot_error *error)
{
    if (r.first >= pool->count || r.count > pool->count - r.first)
        return pivot_fail(error, "those boards are not in the pool");
    solve_request b = {.boards = pool->boards + r.first, .count = r.count};
    b.answers = runner_allocate(r.count * sizeof *b.answers);
    static bool called;
    if (!called && r.verb != CHECK && r.verb != MEMORY && r.rounds == 1 && pool->count == 1 &&
        !getenv(RUNNER_SCRIPTED))
        empty_caches(b.boards[0]);
    called = true;
    if (r.verb == CHECK)
        crash_site_prepare();
    if (r.verb == RUN || r.verb == ROUTE)
        run(subject, r.routes, &b, r.rounds);
    else if (r.verb == EACH || r.verb == MEMORY)
        send_figures(subject, r, &b);
    else if (r.verb == PRINT)
        descriptor_print_routes(subject.solver, subject.isa, &b, runner_replies());
    else if (subject.solver)
        descriptor_check(subject.solver, subject.isa, &b);
    else if (subject.has_threads)
        check_without_forking(subject.solution, &b);
    else
        solution_check(subject.solution, &b);
    runner_reply(&b);
    free(b.answers);
    return true;
}

bool runner_serve(served subject, FILE *requests, pivot_error *error)
{
    fprintf(runner_replies(), "pivot-runner %d %s each%s\n", RUNNER_VERSION,
            subject.solver ? "solver route print" : "solution",
            memory_is_measured() && !subject.has_threads ? " memory" : "");
    fflush(runner_replies());
    board_pool pool = {0};
    bool fine = true;
    for (char line[128]; fine && fgets(line, sizeof line, requests);) {
        size_t count, bytes;
        request_line asked;
        if (sscanf(line, "pool %zu %zu", &count, &bytes) == 2)
            fine = load_pool(&pool, requests, count, bytes, error);
        else if (parse_request(subject, line, &asked))
            fine = solve(subject, &pool, asked, error);
        else
            fine = pivot_fail(error, "'%.*s' is no request", (int)strcspn(line, "\n"), line);
    }
    empty_pool(&pool);
    return fine;
}
