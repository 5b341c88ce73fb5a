/* pivot-pictures SOLVER: prints an SVG of what the solver explores on three boards. */
#include "trace.h"

#include <pivot/generator.h>

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *workload;
    int index;
} boards[] = {{"uniform:0.15", 0}, {"scatter:0.30", 0}, {"maze", 0}};

/* Early to late. They differ in lightness, so their order survives colour blindness. */
static const char *const shades[] = {"#fde68a", "#b5e08c", "#6ccfa6", "#3aaed0", "#4f7fe0"};

/* Lengths are in cells. The picture has its own ground, so the page's does not matter. */
enum {
    BOARDS = sizeof boards / sizeof *boards,
    SHADES = sizeof shades / sizeof *shades,
    WALL = SHADES,
    UNTOUCHED,
    GAP = 2,
    TOP = 6,
    WIDTH = BOARDS * (SIDE + GAP) + GAP,
    HEIGHT = TOP + SIDE + 6,
    PIXELS = 5,
};

static _Noreturn void die(const char *what, const char *why)
{
    fprintf(stderr, "pivot-pictures: %s: %s\n", what, why);
    exit(2);
}

static int paint_of(const pivot_board *board, const trail *t, int row, int col)
{
    const int step = t->first_step[row][col];
    if (!pivot_board_is_wall(board, row, col))
        return step ? (step - 1) * SHADES / t->steps : UNTOUCHED;
    if (step)
        die("a pose lies on a wall", "a probe has misread its solver");
    return WALL;
}

/* All the cells of one paint, a stroke for each run. */
static void draw_cells(const pivot_board *board, const trail *t, int paint)
{
    printf("<path stroke=\"%s\" shape-rendering=\"crispEdges\" d=\"M0 0",
           paint == WALL ? "#374151" : shades[paint]);
    for (int row = 0; row < SIDE; row++)
        for (int col = 0, pen = 0; col < SIDE; col++) {
            const int first = col;
            while (col < SIDE && paint_of(board, t, row, col) == paint)
                col++;
            if (col == first)
                continue;
            if (pen == 0)
                printf("M%d %d.5h%d", first, row, col - first);
            else
                printf("m%d 0h%d", first - pen, col - first);
            pen = col;
        }
    puts("\"/>");
}

static int clamped(int at)
{
    return at < 0 ? 0 : at > SIDE ? SIDE : at;
}

static void draw_outline(area a)
{
    const int left = clamped(a.col), top = clamped(a.row);
    printf("<path stroke=\"#e11d48\" stroke-width=\".5\" d=\"M%d %dH%dV%dH%dz\"/>\n", left, top,
           clamped(a.col + a.cols), clamped(a.row + a.rows), left);
}

static void draw_steps(const trail *t)
{
    static const char *const names[UNITS] = {
        [POSE] = "pose", [TILE] = "tile", [ROW] = "row", [WINDOW] = "window", [BLOCK] = "block"};
    printf("<text y=\"%d\" fill=\"#1f2937\">steps", SIDE + 4);
    for (int kind = 0, named = 0; kind < UNITS; kind++)
        if (t->steps_of[kind])
            printf("%s %d %s%s", named++ ? "," : ":", t->steps_of[kind], names[kind],
                   t->steps_of[kind] == 1 ? "" : "s");
    puts("</text>");
}

static void draw_board(const pivot_solver *solver, int i)
{
    pivot_workload workload;
    pivot_error error;
    pivot_board *board = NULL;
    if (!pivot_workload_parse(boards[i].workload, &workload, &error) ||
        !(board = pivot_generate(workload, SIDE, SIDE, 0, boards[i].index, &error)))
        die(boards[i].workload, error.message);
    const trail t = trace_solve(solver, board);
    if (t.moves != pivot_solve(pivot_solver_find("reference"), board, NULL, NULL))
        die(solver->name, "its answer is not that of the reference");
    if (!t.steps)
        die(solver->name, "no probe reported: see scripts/pictures/CMakeLists.txt");

    printf("<g transform=\"translate(%d %d)\">\n"
           "<text y=\"-2\" fill=\"#1f2937\">%s, %d moves</text>\n"
           "<path fill=\"#fff\" stroke=\"#8b929c\" stroke-width=\".4\" d=\"M0 0h%dv%dH0z\"/>\n",
           GAP + i * (SIDE + GAP), TOP, boards[i].workload, t.moves, SIDE, SIDE);
    for (int paint = 0; paint <= WALL; paint++)
        draw_cells(board, &t, paint);
    draw_outline(t.sample);
    draw_steps(&t);
    puts("</g>");
    pivot_board_free(board);
}

int main(int argc, char **argv)
{
    const pivot_solver *solver = argc == 2 ? pivot_solver_find(argv[1]) : NULL;
    if (!solver)
        die("name one solver", "see `pivot list solvers`");
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
           "viewBox=\"0 0 %d %d\" fill=\"none\" font-family=\"sans-serif\" font-size=\"2.6\" "
           "role=\"img\">\n<title>What %s explores</title>\n"
           "<rect width=\"%d\" height=\"%d\" rx=\"1\" fill=\"#f4f1ea\"/>\n",
           WIDTH * PIXELS, HEIGHT * PIXELS, WIDTH, HEIGHT, solver->name, WIDTH, HEIGHT);
    for (int i = 0; i < BOARDS; i++)
        draw_board(solver, i);
    puts("</svg>");
    return fflush(stdout) != 0 || ferror(stdout) ? 2 : 0;
}
