// Lets search.c call a C++ solution.
#include <cstddef>
#include <vector>

int solution(std::vector<std::vector<int>> board);

extern "C" int solution(int **board, size_t rows, size_t cols)
{
    std::vector<std::vector<int>> copy;
    for (size_t row = 0; row < rows; row++)
        copy.emplace_back(board[row], board[row] + cols);
    return solution(std::move(copy));
}
