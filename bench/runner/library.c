#include "runner/library.h"

#include <pivot/text.h>

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

const pivot_entry *library_plain_solution(void *library)
{
    static const pivot_entry entry = {do_nothing, call_plain_solution, do_nothing};
    void *found = dlsym(library, "solution");
    memcpy(&plain_solution, &found, sizeof found); /* ISO C has no cast for this */
    return found ? &entry : NULL;
}

static bool write_route(FILE *out, const pivot_solver *solver, const pivot_board *board,
                        pivot_isa isa)
{
    pivot_path route = {.capacity =
                            pivot_path_capacity(pivot_board_rows(board), pivot_board_cols(board))};
    route.poses = calloc(route.capacity, sizeof *route.poses);
    const pivot_options options = {.isa = isa, .want_path = true};
    if (!route.poses)
        return false;
    const int moves = pivot_solve(solver, board, &options, &route);
    const size_t length = moves >= 0 && route.length <= route.capacity ? route.length : 0;
    const bool written = fwrite(route.poses, sizeof *route.poses, length, out) == length;
    free(route.poses);
    return written;
}

int library_write_route(const char *path, pivot_isa isa)
{
    /* What the solver prints must stay out of the route. */
    FILE *out = fdopen(dup(STDOUT_FILENO), "w");
    if (!out)
        return EXIT_FAILURE;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    void *library = dlopen(path, RTLD_NOW);
    const pivot_solver *solver = library ? dlsym(library, "pivot_plugin") : NULL;
    pivot_reader *reader = pivot_reader_open_fd(STDIN_FILENO, "input", PIVOT_FORMAT_GRID, NULL);
    pivot_board *board = NULL;
    const bool written = solver && reader && pivot_reader_next(reader, &board, NULL) && board &&
                         write_route(out, solver, board, isa);
    pivot_board_free(board);
    if (reader)
        pivot_reader_close(reader);
    return fclose(out) == 0 && written ? EXIT_SUCCESS : EXIT_FAILURE;
}
