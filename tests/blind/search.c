/* The random search for C and C++ solutions. It shares no code with pivotbench.
 *
 *   search COUNT              prints that many random boards, each after the solution's answer
 *   search FILE FIRST COUNT   prints the number of the first board with another answer, if any
 *
 * A solution that crashes or hangs ends the program by a signal. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

int solution(int **board, size_t rows, size_t cols);

enum { MOST_SIDE = 100 };

/* `cells` is the rows, joined with nothing between them. */
static int solve(int side, const char *cells)
{
    static int numbers[MOST_SIDE * MOST_SIDE], *rows[MOST_SIDE];
    for (int i = 0; i < side * side; i++)
        numbers[i] = cells[i] - '0';
    for (int row = 0; row < side; row++)
        rows[row] = &numbers[row * side];
    return solution(rows, (size_t)side, (size_t)side);
}

/* Independent walls, drawn until there is a route. One board in 200 is larger than 16x16. */
static void print_boards(int count)
{
    static char cells[MOST_SIDE * MOST_SIDE + 1];
    srand48(1);
    for (int number = 0; number < count; number++) {
        const int large = number % 200 == 199;
        const int side = (int)(large ? 17 + lrand48() % 84 : 5 + lrand48() % 12);
        const double density = large ? 0.28 * drand48() : 0.1 + 0.24 * drand48();
        int answer;
        do {
            for (int i = 0; i < side * side; i++)
                cells[i] = i > 1 && i < side * side - 1 && drand48() < density ? '1' : '0';
        } while ((answer = solve(side, cells)) <= 0);
        printf("%d %d %.*s\n", answer, side, side * side, cells);
    }
}

static int search(const char *path, int first, int count)
{
    static char line[MOST_SIDE * MOST_SIDE + 32];
    FILE *boards = fopen(path, "r");
    if (!boards) {
        perror(path);
        return 2;
    }
    for (int number = 0; number < first + count && fgets(line, sizeof line, boards); number++) {
        if (number % 100 == 0)
            setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = 300000}, NULL);
        char *rest;
        const long answer = strtol(line, &rest, 10), side = strtol(rest, &rest, 10);
        if (number >= first && solve((int)side, rest + 1) != answer) {
            printf("%d\n", number);
            break;
        }
    }
    fclose(boards);
    return 0;
}

static int number_in(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
    if (argc == 4)
        return search(argv[1], number_in(argv[2]), number_in(argv[3]));
    if (argc == 2)
        print_boards(number_in(argv[1]));
    return argc == 2 ? 0 : 2;
}
