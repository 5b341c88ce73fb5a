/* Boards as text. */
#ifndef PIVOT_TEXT_H
#define PIVOT_TEXT_H

#include <pivot/rules.h>

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum pivot_format {
    PIVOT_FORMAT_AUTO = 0, /* reading: recognise the form; writing: grid */
    PIVOT_FORMAT_GRID,     /* a line `ROWS COLS`, then a line of digits per row */
    PIVOT_FORMAT_JSON,     /* one nested array a line */
    PIVOT_FORMAT_SPACED,   /* a line `N` or `ROWS COLS`, then digits with spaces between */
    PIVOT_FORMAT_BRACES,   /* a C or Java initialiser */
    PIVOT_FORMAT_ART,      /* `.` and `#`, and an empty line after each board */
} pivot_format;

const char *pivot_format_name(pivot_format format); /* NULL past the last one */
bool pivot_format_parse(const char *name, pivot_format *format, pivot_error *error);

/* Writes one board. Boards written one after another read back one by one.
 * False if the stream fails, with errno set. */
bool pivot_board_write(FILE *out, const pivot_board *board, pivot_format format);

/* Draws the board for a person, with the route on it unless `path` is NULL or empty:
 * `S` start, `G` last pose, `o` any other cell that the robot covers. */
bool pivot_board_draw(FILE *out, const pivot_board *board, const pivot_path *path);

enum { PIVOT_SVG_SIDE = 400 };

/* Draws the same as one <svg> element, whose longer side is PIVOT_SVG_SIDE pixels. It has a ground
 * of its own and no ids, classes or styles, so it serves as a file or inside any page. */
bool pivot_board_svg(FILE *out, const pivot_board *board, const pivot_path *path);

/* Reads boards one at a time, in memory that does not grow with the input. */
typedef struct pivot_reader pivot_reader;

/* `name` stands in messages. The caller keeps `fd` or `text`, and releases it after the reader. */
pivot_reader *pivot_reader_open_fd(int fd, const char *name, pivot_format format,
                                   pivot_error *error);
pivot_reader *pivot_reader_open_memory(const void *text, size_t size, const char *name,
                                       pivot_format format, pivot_error *error);
void pivot_reader_close(pivot_reader *reader);

/* Has `callback` called whenever the reader is about to wait for a pipe or a terminal: the moment
 * to flush the answers so far. If it returns false, the reading ends with an error. */
void pivot_reader_on_wait(pivot_reader *reader, bool (*callback)(void *context), void *context);

/* Sets *board to the next board, which the caller frees, or to NULL at the end of the input.
 * An error names the input, line, column and cause, and ends the reading. Input without any board
 * is an error, and so is a wall on a start cell. */
bool pivot_reader_next(pivot_reader *reader, pivot_board **board, pivot_error *error);

/* The one board in `text`, in any form. */
pivot_board *pivot_board_parse(const char *text, pivot_error *error);

#ifdef __cplusplus
}
#endif
#endif
