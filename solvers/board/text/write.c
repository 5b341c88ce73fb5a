/* The five written formats, as one table of what goes around and between the cells. */
#include "board/layout.h"

#include <pivot/text.h>

#include <errno.h>
#include <string.h>

typedef struct style {
    const char *name;
    const char *cells; /* free, then wall */
    const char *open, *row_open, *between_cells, *row_close, *between_rows, *close;
} style;

static const style styles[] = {
    [PIVOT_FORMAT_AUTO] = {.name = "auto"},
    [PIVOT_FORMAT_GRID] = {"grid", "01", "", "", "", "\n", "", ""},
    [PIVOT_FORMAT_JSON] = {"json", "01", "[", "[", ",", "]", ",", "]\n"},
    [PIVOT_FORMAT_SPACED] = {"spaced", "01", "", "", " ", "\n", "", ""},
    [PIVOT_FORMAT_BRACES] = {"braces", "01", "{\n", "    {", ", ", "}", ",\n", "\n}\n"},
    [PIVOT_FORMAT_ART] = {"art", ".#", "", "", "", "\n", "", "\n"},
};

const char *pivot_format_name(pivot_format format)
{
    return (size_t)format < sizeof styles / sizeof *styles ? styles[format].name : NULL;
}

static const char *format_name_at(size_t index)
{
    return pivot_format_name((pivot_format)index);
}

bool pivot_format_parse(const char *name, pivot_format *format, pivot_error *error)
{
    for (pivot_format known = 0; pivot_format_name(known); known++) {
        if (strcmp(name, pivot_format_name(known)) == 0) {
            *format = known;
            return true;
        }
    }
    pivot_fail(error, "there is no format '%s': use %s", name, styles[PIVOT_FORMAT_GRID].name);
    for (pivot_format known = PIVOT_FORMAT_GRID + 1; error && pivot_format_name(known); known++)
        pivot_fail(error, "%s%s%s", error->message, pivot_format_name(known + 1) ? ", " : " or ",
                   pivot_format_name(known));
    return pivot_suggest(error, name, format_name_at);
}

static void write_row(FILE *out, const pivot_board *board, int row, const style *look)
{
    char line[3 * PIVOT_MAX_SIDE + 16];
    char *end = stpcpy(line, look->row_open);
    const size_t gap = strlen(look->between_cells);
    for (int col = 0; col < board->cols; col++) {
        *end++ = look->cells[!board_is_free(board, row, col)];
        for (size_t i = 0; i < gap; i++)
            *end++ = look->between_cells[i];
    }
    end = stpcpy(end - gap, look->row_close);
    if (row + 1 < board->rows)
        end = stpcpy(end, look->between_rows);
    fwrite(line, 1, end - line, out);
}

bool pivot_board_write(FILE *out, const pivot_board *board, pivot_format format)
{
    if (!pivot_format_name(format)) {
        errno = EINVAL;
        return false;
    }
    if (format == PIVOT_FORMAT_AUTO)
        format = PIVOT_FORMAT_GRID;
    if (format == PIVOT_FORMAT_SPACED && board->rows == board->cols)
        fprintf(out, "%d\n", board->rows);
    else if (format == PIVOT_FORMAT_SPACED || format == PIVOT_FORMAT_GRID)
        fprintf(out, "%d %d\n", board->rows, board->cols);

    const style *look = &styles[format];
    fputs(look->open, out);
    for (int row = 0; row < board->rows; row++)
        write_row(out, board, row, look);
    fputs(look->close, out);
    return !ferror(out);
}
