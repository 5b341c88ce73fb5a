#include "boards/corpus/chosen.h"

#include "base/embedded.h"
#include "boards/corpus/sources.h"

#include <stdio.h>
#include <stdlib.h>

extern const embedded_file corpus_files[];

static const char *text_of(chosen_file file)
{
    static const char *const names[] = {
        [CHOSEN_CORE] = "core.txt", [CHOSEN_TAIL] = "tail.txt", [CHOSEN_EXTREMES] = "extremes.txt"};
    return embedded_text(corpus_files, names[file]);
}

size_t chosen_count(chosen_file file)
{
    size_t count = 0;
    for (const char *at = text_of(file); (at = strchr(at, '\n')); at++)
        count++;
    return count;
}

static pivot_board *parse_rows(const char *line, pivot_error *error)
{
    const int side = (int)strcspn(line, "/");
    pivot_board *board = pivot_board_new(side, side, error);
    for (int row = 0; board && row < side; row++)
        for (int col = 0; col < side; col++)
            pivot_board_set_wall(board, row, col, line[row * (side + 1) + col] == '1');
    return board;
}

const char *chosen_line(chosen_file file, size_t index)
{
    const char *line = text_of(file);
    while (index--)
        line = strchr(line, '\n') + 1;
    return line;
}

pivot_board *chosen_board(const char *line, char origin[CORPUS_ORIGIN_SIZE], pivot_error *error)
{
    if (chosen_has_rows(line)) {
        snprintf(origin, CORPUS_ORIGIN_SIZE, "a board chosen to show common faults");
        return parse_rows(line, error);
    }
    const int length = (int)strcspn(line, " ");
    snprintf(origin, CORPUS_ORIGIN_SIZE, "%.*s", length, line);
    char *rest;
    const int side = (int)strtol(line + length, &rest, 10);
    return source_board(origin, side, side, 0, strtoull(rest, NULL, 10), error);
}
