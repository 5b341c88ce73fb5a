#include "boards/board_set.h"

#include "base/memory.h"
#include "base/text.h"

#include <pivot/solver.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int board_answer(const pivot_board *board)
{
    const pivot_solver *oracle = pivot_solver_find("reference");
    const pivot_options options = {0};
    const size_t size =
        oracle->workspace_size(pivot_board_rows(board), pivot_board_cols(board), &options);
    AUTO_FREE char *memory = grow(NULL, 0, size + PIVOT_WORKSPACE_ALIGNMENT);
    char *workspace = memory + (-(uintptr_t)memory & (PIVOT_WORKSPACE_ALIGNMENT - 1));
    return pivot_solve_in(oracle, board, &options, workspace, NULL);
}

void board_set_add_solved(board_set *set, pivot_board *board, int answer)
{
    set->boards = grow(set->boards, set->count, sizeof *set->boards);
    set->answers = grow(set->answers, set->count, sizeof *set->answers);
    set->boards[set->count] = board;
    set->answers[set->count++] = answer;
}

void board_set_add(board_set *set, pivot_board *board)
{
    board_set_add_solved(set, board, board_answer(board));
}

bool board_set_read(board_set *set, const char *path, pivot_format format, pivot_error *error)
{
    const bool piped = strcmp(path, "-") == 0;
    const int fd = piped ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return pivot_fail(error, "cannot read %s: %s", path, strerror(errno));
    pivot_reader *reader = pivot_reader_open_fd(fd, piped ? "standard input" : path, format, error);
    bool fine = reader != NULL;
    for (pivot_board *board; fine && (fine = pivot_reader_next(reader, &board, error)) && board;)
        board_set_add(set, board);
    if (reader)
        pivot_reader_close(reader);
    if (!piped)
        close(fd);
    return fine;
}

bool board_set_generate(board_set *set, pivot_workload workload, int rows, int cols, uint64_t seed,
                        uint64_t first, size_t count, pivot_error *error)
{
    for (size_t i = 0; i < count; i++) {
        pivot_board *board = pivot_generate(workload, rows, cols, seed, first + i, error);
        if (!board)
            return false;
        board_set_add(set, board);
    }
    return true;
}

static int by_cells(const void *a, const void *b)
{
    const pivot_board *x = *(pivot_board *const *)a, *y = *(pivot_board *const *)b;
    int order = pivot_board_rows(x) - pivot_board_rows(y);
    order = order ? order : pivot_board_cols(x) - pivot_board_cols(y);
    for (int row = 0; !order && row < pivot_board_rows(x); row++)
        order = memcmp(pivot_board_row(x, row), pivot_board_row(y, row),
                       (size_t)(pivot_board_cols(x) + 63) / 64 * sizeof(uint64_t));
    return order;
}

bool board_set_has_repeats(const board_set *set)
{
    AUTO_FREE pivot_board **sorted = allocate(set->count, sizeof *sorted);
    memcpy(sorted, set->boards, set->count * sizeof *sorted);
    qsort(sorted, set->count, sizeof *sorted, by_cells);
    size_t i = 1;
    while (i < set->count && by_cells(&sorted[i - 1], &sorted[i]) != 0)
        i++;
    return i < set->count;
}

void board_set_free(board_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        pivot_board_free(set->boards[i]);
    free(set->boards);
    free(set->answers);
    *set = (board_set){0};
}

void board_free_local(pivot_board **board)
{
    pivot_board_free(*board);
}

char *board_text(const pivot_board *board, pivot_format format)
{
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    const bool written = pivot_board_write(out, board, format);
    return needed(fclose(out) == 0 && written ? text : NULL);
}

char *board_rows(const pivot_board *board)
{
    const size_t width = (size_t)pivot_board_cols(board) + 1,
                 size = width * (size_t)pivot_board_rows(board);
    char *text = allocate(size, 1);
    for (size_t i = 0; i + 1 < size; i++)
        text[i] = (char)((i + 1) % width
                             ? '0' + pivot_board_is_wall(board, (int)(i / width), (int)(i % width))
                             : '/');
    return text;
}
