/* Puts the small boards in the order that shows the commonest faults soonest. */
#include "score.h"

#include "support/files.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static int weight(const mutant *fault)
{
    static const char *const common[] = {"missing move", "cell test", "start or goal", "trail"};
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (strcmp(fault->kind, common[i]) == 0)
            return 1000;
    return 1;
}

static void find_shown(const mutant_list *list, const char *line, bool *shown)
{
    puzzle board = {.side = (int)strcspn(line, "/")};
    for (int row = 0; row < board.side; row++)
        for (int col = 0; col < board.side; col++)
            board.walls[row][col] = line[row * (board.side + 1) + col] == '1';
    board.answer = mutant_solve(&(mutant){0}, &board, NULL);
    for (size_t i = 0; i < list->count; i++)
        shown[i] = mutant_caught(&list->items[i], &board);
}

/* The line not yet written whose board shows the most for its cells. */
static size_t best_line(const mutant_list *list, const string_list *lines, const bool *shown,
                        const bool *caught)
{
    size_t best = 0;
    double best_worth = -1;
    for (size_t line = 0; line < lines->count; line++) {
        const size_t cells = strcspn(lines->items[line], " ");
        double worth = 0;
        for (size_t i = 0; cells && i < list->count; i++)
            if (shown[line * list->count + i] && !caught[i])
                worth += weight(&list->items[i]) / (double)cells;
        if (cells && worth > best_worth) {
            best = line;
            best_worth = worth;
        }
    }
    return best;
}

bool order_small(const mutant_list *list, const char *folder, pivot_error *error)
{
    char *path = text_format("%s/small.txt", folder), *text = file_read(path, NULL, error);
    if (!text) {
        free(path);
        return false;
    }
    string_list lines = string_list_split(text, '\n'); /* the last is empty */
    free(text);
    bool *shown = allocate(lines.count, list->count), *caught = allocate(1, list->count);
    for (size_t line = 0; line + 1 < lines.count; line++)
        find_shown(list, lines.items[line], &shown[line * list->count]);
    size_t size;
    FILE *out = text_stream(&text, &size);
    for (size_t written = 0; written + 1 < lines.count; written++) {
        const size_t line = best_line(list, &lines, shown, caught);
        fprintf(out, "%s\n", lines.items[line]);
        lines.items[line][0] = '\0';
        for (size_t i = 0; i < list->count; i++)
            caught[i] |= shown[line * list->count + i];
    }
    fclose(out);
    const bool fine = file_write(path, text, size, error);
    string_list_free(&lines);
    free(shown);
    free(caught);
    free(text);
    free(path);
    return fine;
}
