/* A picture of a board and a route as SVG. A cell is one unit, and each run of walls one stroke. */
#include "board/layout.h"

#include <pivot/text.h>

/* The picture has its own ground, so the page's does not matter. The hues stay apart under the
 * common kinds of colour blindness. */
#define FREE_COLOUR "#f4f1ea"
#define WALL_COLOUR "#4b5563"
#define FRAME_COLOUR "#8b929c"
#define ROUTE_COLOUR "#e8590c"
#define START_COLOUR "#1c7ed6"
#define GOAL_COLOUR "#c2185b"

static void write_walls(FILE *out, const pivot_board *board)
{
    /* Rows overlap a little, or a renderer that rounds them to pixels can leave a seam. */
    fputs("<path stroke=\"" WALL_COLOUR "\" stroke-width=\"1.02\" "
          "shape-rendering=\"crispEdges\" d=\"M0 0",
          out);
    for (int row = 0; row < board->rows; row++)
        for (int col = 0, pen = 0; col < board->cols; col++) {
            const int first = col;
            while (col < board->cols && !board_is_free(board, row, col))
                col++;
            if (col == first)
                continue;
            if (pen == 0)
                fprintf(out, "M%d %d.5h%d", first, row, col - first);
            else
                fprintf(out, "m%d 0h%d", first - pen, col - first);
            pen = col;
        }
    fputs("\"/>\n", out);
}

/* In half cells. */
typedef struct point {
    int x, y;
} point;

static point middle(pivot_pose pose)
{
    return (point){2 * pose.col + 1 + !pose.vertical, 2 * pose.row + 1 + pose.vertical};
}

static point stride(const pivot_path *path, size_t step)
{
    const point from = middle(path->poses[step - 1]), to = middle(path->poses[step]);
    return (point){to.x - from.x, to.y - from.y};
}

/* The track of the robot's middle, with like moves drawn as one line. */
static void write_track(FILE *out, const pivot_path *path)
{
    const point start = middle(path->poses[0]);
    fprintf(out, "<path stroke=\"" ROUTE_COLOUR "\" stroke-width=\".8\" d=\"M%d %d", start.x,
            start.y);
    for (size_t step = 1; step < path->length;) {
        const point move = stride(path, step);
        int times = 1;
        for (step++; step < path->length; step++, times++) {
            const point next = stride(path, step);
            if (next.x != move.x || next.y != move.y)
                break;
        }
        if (move.x && move.y)
            fprintf(out, "l%d %d", times * move.x, times * move.y);
        else
            fprintf(out, "%c%d", move.x ? 'h' : 'v', times * (move.x + move.y));
    }
    fputs("\"/>\n", out);
}

static void write_robot(FILE *out, pivot_pose pose, const char *colour)
{
    fprintf(out, "<path stroke=\"%s\" stroke-width=\"1.5\" d=\"M%d %d%c2\"/>\n", colour,
            2 * pose.col + 1, 2 * pose.row + 1, pose.vertical ? 'v' : 'h');
}

bool pivot_board_svg(FILE *out, const pivot_board *board, const pivot_path *path)
{
    const int rows = board->rows, cols = board->cols, longer = rows > cols ? rows : cols;
    const bool routed = path && path->length;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"-.25 -.25 %d.5 %d.5\" fill=\"none\" role=\"img\">\n<title>%dx%d board",
            (PIVOT_SVG_SIDE * cols + longer - 1) / longer,
            (PIVOT_SVG_SIDE * rows + longer - 1) / longer, cols, rows, rows, cols);
    if (routed)
        fprintf(out, ", %zu move%s", path->length - 1, path->length == 2 ? "" : "s");
    fprintf(out,
            "</title>\n<path fill=\"" FRAME_COLOUR "\" d=\"M-.25-.25h%d.5v%d.5H-.25z\"/>\n"
            "<path fill=\"" FREE_COLOUR "\" d=\"M0 0h%dv%dH0z\"/>\n",
            cols, rows, cols, rows);
    write_walls(out, board);

    fputs("<g transform=\"scale(.5)\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n", out);
    if (routed) {
        write_track(out, path);
        write_robot(out, path->poses[path->length - 1], GOAL_COLOUR);
    }
    write_robot(out, routed ? path->poses[0] : (pivot_pose){0}, START_COLOUR);
    fputs("</g>\n</svg>\n", out);
    return !ferror(out);
}
