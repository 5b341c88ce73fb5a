/* The output of pivot gen: its file, and the sheet that makes several pictures one document. */
#include "cli/gen.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { SHEET_COLUMNS = 4, GAP = 16, CAPTION = 24 };

typedef struct {
    int boards, columns;
    int width, height; /* of the place for one board, with its caption and a gap */
} sheet;

static bool has_sheet(const gen_settings *asked)
{
    return asked->svg && (asked->count > 1 || asked->sizes.count > 1);
}

static sheet sheet_for(const gen_settings *asked)
{
    sheet page = {.boards = (int)(asked->count * asked->sizes.count),
                  .width = PIVOT_SVG_SIDE + GAP};
    page.columns = page.boards > 1 && page.boards < SHEET_COLUMNS ? page.boards : SHEET_COLUMNS;
    for (size_t i = 0; i < asked->sizes.count; i++) {
        const int rows = asked->sizes.items[i].rows, cols = asked->sizes.items[i].cols;
        const int height = CAPTION + PIVOT_SVG_SIDE * rows / (rows > cols ? rows : cols) + GAP;
        page.height = height > page.height ? height : page.height;
    }
    return page;
}

static void begin_tile(FILE *text, const gen_settings *asked, const pivot_board *board,
                       uint64_t index, int place, int moves)
{
    const sheet page = sheet_for(asked);
    fprintf(text, "<g transform=\"translate(%d %d)\">\n<text y=\"-7\">%dx%d, index %" PRIu64 ": ",
            GAP + place % page.columns * page.width,
            GAP + CAPTION + place / page.columns * page.height, pivot_board_rows(board),
            pivot_board_cols(board), index);
    if (moves == PIVOT_NO_ROUTE)
        fputs("no route</text>\n", text);
    else
        fprintf(text, "%d move%s</text>\n", moves, moves == 1 ? "" : "s");
}

bool gen_format(FILE *text, const gen_settings *asked, const pivot_board *board, uint64_t index,
                uint64_t place)
{
    if (!asked->svg)
        return pivot_board_write(text, board, asked->format);

    /* Solvers differ in their routes, and the picture must not change with the default one. */
    pivot_path path = {.capacity =
                           pivot_path_capacity(pivot_board_rows(board), pivot_board_cols(board))};
    path.poses = malloc(path.capacity * sizeof *path.poses);
    const int moves =
        path.poses ? pivot_solve(pivot_solver_find("bfs"), board, NULL, &path) : PIVOT_ERROR_MEMORY;
    if (moves >= PIVOT_NO_ROUTE) {
        if (has_sheet(asked))
            begin_tile(text, asked, board, index, (int)place, moves);
        pivot_board_svg(text, board, &path);
        if (has_sheet(asked))
            fputs("</g>\n", text);
    }
    free(path.poses);
    return moves >= PIVOT_NO_ROUTE && !ferror(text);
}

gen_output gen_output_open(const gen_settings *asked)
{
    gen_output out = {.asked = asked, .stream = stdout};
    pivot_error error;
    if (asked->output) {
        cli_require(safe_file_open(&out.file, asked->output, &error), &error);
        out.stream = out.file.stream;
    }
    /* A bar would run through the boards on a terminal, or through a pipeline's own output. */
    struct stat target;
    out.show_progress = fstat(fileno(out.stream), &target) == 0 && S_ISREG(target.st_mode);

    if (has_sheet(asked)) {
        const sheet page = sheet_for(asked);
        const int width = GAP + page.columns * page.width;
        const int height = GAP + (page.boards + page.columns - 1) / page.columns * page.height;
        fprintf(out.stream,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"16\">\n"
                "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                width, height, width, height);
    }
    return out;
}

void gen_output_write(gen_output *out, const char *text, size_t length)
{
    if ((length && fwrite(text, 1, length, out->stream) != length) || fflush(out->stream)) {
        const int cause = errno;
        safe_file_abandon(&out->file);
        errno = cause;
        cli_write_failed(out->asked->output ? out->asked->output : "standard output");
    }
}

void gen_output_close(gen_output *out)
{
    static const char end[] = "</svg>\n";
    pivot_error error;
    if (has_sheet(out->asked))
        gen_output_write(out, end, sizeof end - 1);
    if (out->asked->output)
        cli_require(safe_file_commit(&out->file, &error), &error);
}

void gen_output_progress(const gen_output *out, size_t size, uint64_t boards)
{
    const double sizes_done = (double)size + (double)boards / out->asked->count;
    if (out->show_progress)
        progress_step(&cli_progress, sizes_done / out->asked->sizes.count, "generating");
}

void gen_output_refuse(gen_output *out, uint64_t index, const char *message)
{
    safe_file_abandon(&out->file);
    if (index == out->asked->index)
        cli_die("%s", message);
    cli_die("at index %" PRIu64 ": %s", index, message);
}
