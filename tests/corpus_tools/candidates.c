#include "candidates.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "boards/corpus/chosen.h"
#include "mutants/mutant.h"
#include "mutants/puzzle.h"

#include <stdlib.h>
#include <string.h>

bool puzzle_from_line(puzzle *out, const char *line, pivot_error *error)
{
    char origin[CORPUS_ORIGIN_SIZE];
    pivot_board *board = chosen_board(line, origin, error);
    const bool made = board && (puzzle_from(out, board) ||
                                pivot_fail(error, "the judge could not give '%s'", line));
    pivot_board_free(board);
    return made;
}

static char *rows_of(const puzzle *board)
{
    char *line = allocate((size_t)board->side, (size_t)board->side + 1), *at = line;
    for (int row = 0; row < board->side; row++) {
        for (int col = 0; col < board->side; col++)
            *at++ = (char)('0' + board->walls[row][col]);
        *at++ = row + 1 < board->side ? '/' : '\0';
    }
    return line;
}

size_t candidates_add(candidate_list *list, const puzzle *board, const char *line)
{
    const bool small = board->side <= SMALL_SIDE;
    const candidate added = {small ? rows_of(board) : text_copy(line), board->side, board->poses,
                             allocate(list->mutants->count, sizeof(bool))};
    for (size_t i = 0; i < list->mutants->count; i++) {
        const mutant *fault = &list->mutants->items[i];
        added.catches[i] = needs_boards(fault) &&
                           (small || (!fault->unproven && list->small_boards[i] < WANTED_BOARDS)) &&
                           mutant_caught(fault, board);
        list->boards[i] += added.catches[i];
        list->small_boards[i] += added.catches[i] && small;
    }
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count] = added;
    return list->count++;
}

static bool read_lines(string_list *lines, const char *folder, const char *name, pivot_error *error)
{
    char *path = text_format("%s/%s", folder, name), *text = file_read(path, NULL, error);
    free(path);
    if (!text)
        return false;
    string_list more = string_list_split(text, '\n');
    for (size_t i = 0; i < more.count; i++)
        if (more.items[i][0] && !string_list_has(lines, more.items[i]))
            string_list_add(lines, more.items[i]);
    string_list_free(&more);
    free(text);
    return true;
}

bool candidates_read(candidate_list *list, const mutant_list *mutants, const char *folder,
                     pivot_error *error)
{
    *list = (candidate_list){.mutants = mutants,
                             .boards = allocate(mutants->count, sizeof(int)),
                             .small_boards = allocate(mutants->count, sizeof(int))};
    string_list lines = {0};
    bool fine = read_lines(&lines, folder, "core.txt", error) &&
                read_lines(&lines, folder, "tail.txt", error);
    for (int large = 0; large < 2; large++)
        for (size_t i = 0; fine && i < lines.count; i++) {
            puzzle board = {0};
            fine = puzzle_from_line(&board, lines.items[i], error);
            if (fine && (board.side > SMALL_SIDE) == large)
                candidates_add(list, &board, lines.items[i]);
        }
    string_list_free(&lines);
    return fine;
}

bool candidates_write(const candidate_list *list, const size_t *indices, size_t count,
                      const char *folder, const char *name, pivot_error *error)
{
    char *path = text_format("%s/%s", folder, name), *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s\n", list->items[indices[i]].line);
    fclose(out);
    const bool written = file_write(path, text, size, error);
    free(text);
    free(path);
    return written;
}

void candidates_free(candidate_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].line);
        free(list->items[i].catches);
    }
    free(list->items);
    free(list->boards);
    free(list->small_boards);
}

/* Gives up, with a value below `least`, as soon as it cannot reach that. */
static double weight_caught(const puzzle *board, const target *targets, size_t count, double least)
{
    double possible = 0;
    for (size_t i = 0; i < count; i++)
        possible += targets[i].weight;
    for (size_t i = 0; i < count && possible >= least; i++)
        if (!mutant_caught(targets[i].fault, board))
            possible -= targets[i].weight;
    return possible;
}

void puzzle_improve(puzzle *board, const target *targets, size_t count, double cost_per_pose,
                    int steps, rng *random)
{
    double best = weight_caught(board, targets, count, 0) / board_cost(board->poses, cost_per_pose);
    for (; steps > 0; steps--) {
        puzzle edited = *board;
        if (!puzzle_edit(&edited, random))
            continue;
        const double cost = board_cost(edited.poses, cost_per_pose), least = best * cost - 1e-9;
        const double caught = weight_caught(&edited, targets, count, least);
        if (caught >= least) {
            *board = edited;
            best = caught / cost;
        }
    }
}
