/* Runs a solver that has a descriptor: a built-in or a plugin.
 *
 * In a check, each board is solved three times on every vector path: in workspaces full of ones,
 * of noise, and of what the last solve left. */
#include "base/clock.h"
#include "base/rng.h"
#include "runner/route_check.h"
#include "runner/runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GUARD_BYTES = 512, GUARD = 0xc3, NOISE_BYTES = 4093, LONG_SOLVE_NS = 1000000 };
enum { ROUTES_PER_TIMING = 64, POSES_PER_TIMING = 1 << 17 };

static size_t workspace_for(const pivot_solver *solver, const pivot_board *board,
                            const pivot_options *options)
{
    return solver->workspace_size(pivot_board_rows(board), pivot_board_cols(board), options);
}

/* A buffer that lasts from one request to the next, so that no solve pays for its page faults. */
typedef struct {
    unsigned char *bytes;
    size_t size;
} buffer;

static void *reserve(buffer *b, size_t size)
{
    if (!b->bytes || b->size < size) {
        free(b->bytes);
        *b = (buffer){runner_allocate(size), size};
    }
    return b->bytes;
}

static buffer workspace, route;

pivot_options descriptor_options(pivot_isa isa, bool want_path)
{
    return (pivot_options){.isa = isa == PIVOT_ISA_BEST ? pivot_isa_best() : isa,
                           .want_path = want_path};
}

static size_t capacity_for(const pivot_board *board)
{
    return pivot_path_capacity(pivot_board_rows(board), pivot_board_cols(board));
}

#if __has_attribute(noclone)
#define KEEPS_ITS_NAME __attribute__((noinline, noclone))
#else
#define KEEPS_ITS_NAME __attribute__((noinline))
#endif

/* The instruction gate counts what runs under this name, so it must stay a function of its own.
 * With `paths`, one for each board, it makes one round. Returns the board whose answer changed, or
 * the count. */
size_t pivot_timed_solves(const pivot_solver *solver, const pivot_options *options,
                          solve_request *b, size_t rounds, long long *changed, pivot_path *paths);

KEEPS_ITS_NAME size_t pivot_timed_solves(const pivot_solver *solver, const pivot_options *options,
                                         solve_request *b, size_t rounds, long long *changed,
                                         pivot_path *paths)
{
    if (paths) {
        for (size_t i = 0; i < b->count; i++)
            b->answers[i] = solver->solve(b->boards[i], options, workspace.bytes, &paths[i]);
        return b->count;
    }
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < b->count; i++) {
            const int answer = solver->solve(b->boards[i], options, workspace.bytes, NULL);
            if (round == 0) {
                b->answers[i] = answer;
            } else if (answer != b->answers[i]) {
                *changed = answer;
                return i;
            }
        }
    }
    return b->count;
}

__attribute__((noinline)) static size_t make_solves(const pivot_solver *solver,
                                                    const pivot_options *options, solve_request *b,
                                                    size_t rounds, long long *changed,
                                                    pivot_path *paths)
{
    const size_t stopped_at = pivot_timed_solves(solver, options, b, rounds, changed, paths);
    RUNNER_END_COUNT();
    return stopped_at;
}

void descriptor_run(const pivot_solver *solver, pivot_isa isa, solve_request *b, size_t rounds)
{
    const pivot_options options = descriptor_options(isa, false);
    for (size_t i = 0; i < b->count; i++)
        reserve(&workspace, workspace_for(solver, b->boards[i], &options));
    long long changed = 0;
    const uint64_t start = clock_ns();
    const size_t stopped_at = make_solves(solver, &options, b, rounds, &changed, NULL);
    b->ns = clock_ns() - start;
    b->answered = b->count;
    if (stopped_at < b->count)
        request_answer_changed(b, stopped_at, changed);
}

/* Several boards that are solved between two readings of the clock, and their routes. */
typedef struct {
    size_t count;
    pivot_path paths[ROUTES_PER_TIMING];
    long long answers[ROUTES_PER_TIMING];
} route_group;

/* Solves a few boards from `first` on, and adds their time to the request's. */
static void solve_routes(const pivot_solver *solver, pivot_isa isa, solve_request *b, size_t first,
                         route_group *group)
{
    const pivot_options options = descriptor_options(isa, true);
    solve_request part = {.boards = b->boards + first, .answers = group->answers};
    size_t poses = 0;
    for (; first + part.count < b->count && part.count < ROUTES_PER_TIMING &&
           poses < POSES_PER_TIMING;
         part.count++) {
        reserve(&workspace, workspace_for(solver, part.boards[part.count], &options));
        poses += capacity_for(part.boards[part.count]);
    }
    pivot_pose *next = reserve(&route, poses * sizeof *next);
    for (size_t i = 0; i < part.count; next += group->paths[i++].capacity)
        group->paths[i] = (pivot_path){.poses = next, .capacity = capacity_for(part.boards[i])};
    const uint64_t start = clock_ns();
    group->count = make_solves(solver, &options, &part, 1, NULL, group->paths);
    b->ns += clock_ns() - start;
}

static bool replay(solve_request *b, size_t i, long long answer, pivot_path *path)
{
    if (i == b->answered)
        b->answers[b->answered++] = answer;
    if (answer != b->answers[i])
        return request_answer_changed(b, i, answer);
    pivot_error flaw;
    if (!route_is_right(b->boards[i], path, (int)answer, &flaw))
        return request_fault(b, i, "wrong %lld %lld asked for its route: %s", answer, answer,
                             flaw.message);
    /* A later solve must not pass on what this one left in the buffer. */
    memset(path->poses, 0, path->length * sizeof *path->poses);
    return true;
}

void descriptor_run_routes(const pivot_solver *solver, pivot_isa isa, solve_request *b,
                           size_t rounds)
{
    route_group group;
    for (size_t round = 0; round < rounds; round++) {
        for (size_t first = 0; first < b->count; first += group.count) {
            solve_routes(solver, isa, b, first, &group);
            for (size_t i = 0; i < group.count; i++)
                if (!replay(b, first + i, group.answers[i], &group.paths[i]))
                    return;
        }
    }
}

void descriptor_print_routes(const pivot_solver *solver, pivot_isa isa, const solve_request *b,
                             FILE *out)
{
    route_group group;
    for (size_t i = 0; i < b->count; i++) {
        solve_routes(solver, isa, &(solve_request){.boards = b->boards + i, .count = 1}, 0, &group);
        const pivot_path *path = group.paths;
        fprintf(out, "%lld", group.answers[0]);
        for (size_t step = 0; step < path->length && step < path->capacity; step++)
            fprintf(out, " (%d,%d,%c)", path->poses[step].row, path->poses[step].col,
                    path->poses[step].vertical ? 'v' : 'h');
        fputc('\n', out);
    }
}

/* Each vector path solves a board once in each of these ways. */
typedef enum { ON_ONES, ROUTE_ON_NOISE, ON_LEFTOVERS, SETUPS } check_setup;

static void fill_with_noise(unsigned char *bytes, size_t size)
{
    static unsigned char noise[NOISE_BYTES];
    static rng random;
    while (random.position < NOISE_BYTES) {
        unsigned char *next = &noise[random.position];
        *next = (unsigned char)rng_next(&random);
    }
    for (size_t at = 0; at < size; at += NOISE_BYTES)
        memcpy(bytes + at, noise, size - at < NOISE_BYTES ? size - at : NOISE_BYTES);
}

/* `size` bytes of the buffer, with a guard on either side. */
static void *guarded(buffer *b, size_t size)
{
    unsigned char *bytes = reserve(b, size > SIZE_MAX / 2 ? size : size + 2 * (size_t)GUARD_BYTES);
    memset(bytes, GUARD, GUARD_BYTES);
    memset(bytes + GUARD_BYTES + size, GUARD, GUARD_BYTES);
    return bytes + GUARD_BYTES;
}

static void forbid_guards(const buffer *b, size_t size, bool forbidden)
{
    sanitizers_forbid(b->bytes, GUARD_BYTES, forbidden);
    sanitizers_forbid(b->bytes + GUARD_BYTES + size, GUARD_BYTES, forbidden);
}

static bool is_intact(const buffer *b, size_t size)
{
    const unsigned char *before = b->bytes, *after = before + GUARD_BYTES + size;
    return before[0] == GUARD && memcmp(before, before + 1, GUARD_BYTES - 1) == 0 &&
           memcmp(before, after, GUARD_BYTES) == 0;
}

static const char *describe(const pivot_solver *solver, pivot_isa isa, check_setup way)
{
    static const char *const ways[] = {"in a workspace full of ones",
                                       "asked for its route, in a workspace full of noise",
                                       "in the workspace as the last solve left it"};
    static char text[128];
    if (solver->flags & PIVOT_SOLVER_SCALAR)
        return ways[way];
    snprintf(text, sizeof text, "on the %s path, %s", pivot_isa_name(isa), ways[way]);
    return text;
}

/* The first trial of a board sets its answer, and the others must agree with it. */
static bool try_board(const pivot_solver *solver, pivot_isa isa, check_setup way, solve_request *b,
                      size_t i)
{
    const pivot_board *board = b->boards[i];
    const pivot_options options = {.isa = isa, .want_path = way == ROUTE_ON_NOISE};
    const size_t size = workspace_for(solver, board, &options);
    unsigned char *bytes = guarded(&workspace, size);
    if (way == ON_ONES)
        memset(bytes, 0xff, size);
    if (way == ROUTE_ON_NOISE)
        fill_with_noise(bytes, size);
    pivot_path path = {.capacity = capacity_for(board)};
    const size_t path_size = path.capacity * sizeof *path.poses;
    path.poses = options.want_path ? guarded(&route, path_size) : NULL;

    forbid_guards(&workspace, size, true);
    const uint64_t start = clock_ns();
    const int answer = solver->solve(board, &options, bytes, options.want_path ? &path : NULL);
    const uint64_t ns = clock_ns() - start;
    forbid_guards(&workspace, size, false);
    if (ns > LONG_SOLVE_NS)
        runner_say_working();
    if (b->answered == i) {
        b->answers[b->answered++] = answer;
        b->ns += ns;
    }

    pivot_error flaw;
    if (!is_intact(&workspace, size))
        return request_fault(b, i, "crash it wrote outside the %zu bytes of workspace it asked for",
                             size);
    if (options.want_path && !is_intact(&route, path_size))
        return request_fault(b, i, "crash it wrote outside the path buffer");
    if (answer < PIVOT_NO_ROUTE)
        return request_fault(b, i, "no-answer it returned the error %d (%s) %s", answer,
                             pivot_result_message(answer), describe(solver, isa, way));
    if (answer != b->answers[i])
        return request_fault(b, i, "wrong %lld %d it answered %lld, and then %d %s", b->answers[i],
                             answer, b->answers[i], answer, describe(solver, isa, way));
    if (options.want_path && !route_is_right(board, &path, answer, &flaw))
        return request_fault(b, i, "wrong %d %d %s: %s", answer, answer, describe(solver, isa, way),
                             flaw.message);
    return true;
}

static bool examine(const pivot_solver *solver, pivot_isa isa, solve_request *b, size_t i)
{
    pivot_board *before = pivot_board_copy(b->boards[i], NULL);
    for (check_setup way = 0; way < SETUPS && !*b->fault; way++) {
        try_board(solver, isa, way, b, i);
        if (before && !pivot_board_equal(before, b->boards[i]))
            request_fault(b, i, "crash it wrote to the board, which is const");
    }
    pivot_board_free(before);
    return !*b->fault;
}

void descriptor_check(const pivot_solver *solver, pivot_isa isa, solve_request *b)
{
    if (solver->flags & PIVOT_SOLVER_SCALAR)
        isa = PIVOT_ISA_SCALAR;
    for (size_t i = 0; i < b->count; i++)
        for (pivot_isa path = PIVOT_ISA_SCALAR; pivot_isa_name(path); path++)
            if (pivot_isa_supported(path) && (isa == PIVOT_ISA_BEST || isa == path) &&
                !examine(solver, path, b, i))
                return;
}
