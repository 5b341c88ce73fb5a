/* Reads boards in the `grid` format. */
#include <pivot/text.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct pivot_reader {
    FILE *in;
    char *name;
    long boards;
};

static pivot_reader *open_stream(FILE *in, const char *name, pivot_error *error)
{
    pivot_reader *reader = in ? calloc(1, sizeof *reader) : NULL;
    if (!reader) {
        if (in)
            fclose(in);
        pivot_fail(error, "%s: cannot be read", name);
        return NULL;
    }
    reader->in = in;
    reader->name = strdup(name);
    return reader;
}

pivot_reader *pivot_reader_open_fd(int fd, const char *name, pivot_format format,
                                   pivot_error *error)
{
    (void)format;
    return open_stream(fdopen(dup(fd), "r"), name, error);
}

pivot_reader *pivot_reader_open_memory(const void *text, size_t size, const char *name,
                                       pivot_format format, pivot_error *error)
{
    (void)format;
    return open_stream(fmemopen((void *)text, size, "r"), name, error);
}

void pivot_reader_close(pivot_reader *reader)
{
    if (!reader)
        return;
    fclose(reader->in);
    free(reader->name);
    free(reader);
}

bool pivot_reader_next(pivot_reader *reader, pivot_board **board, pivot_error *error)
{
    int rows, cols;
    *board = NULL;
    const int got = fscanf(reader->in, "%5d %5d", &rows, &cols);
    if (got == EOF)
        return reader->boards || pivot_fail(error, "%s: no board", reader->name);
    if (got != 2)
        return pivot_fail(error, "%s: expected a line ROWS COLS", reader->name);
    pivot_board *made = pivot_board_new(rows, cols, error);
    if (!made)
        return false;
    for (int i = 0; i < rows * cols; i++) {
        char cell;
        if (fscanf(reader->in, " %c", &cell) != 1 || (cell != '0' && (cell != '1' || i < 2))) {
            pivot_board_free(made);
            return pivot_fail(error, "%s: bad cell in row %d", reader->name, i / cols);
        }
        pivot_board_set_wall(made, i / cols, i % cols, cell == '1');
    }
    reader->boards++;
    *board = made;
    return true;
}

pivot_board *pivot_board_parse(const char *text, pivot_error *error)
{
    pivot_board *board = NULL;
    pivot_reader *reader =
        pivot_reader_open_memory(text, strlen(text), "text", PIVOT_FORMAT_AUTO, error);
    if (reader)
        pivot_reader_next(reader, &board, error);
    pivot_reader_close(reader);
    return board;
}
