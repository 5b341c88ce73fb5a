#include <stddef.h>

int shortest(int **board, int side);
int solution(int **board, size_t rows, size_t cols);
