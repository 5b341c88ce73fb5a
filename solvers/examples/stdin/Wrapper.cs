// Gives the board on standard input to a C# solution: `public int solution(int[,] board)`, in a
// class Solution.
//
//     mcs -optimize -main:StdinWrapper -out:mine.exe PATH/TO/Wrapper.cs Solution.cs
//     pivot check 'cmd:mono mine.exe'
using System;

static class StdinWrapper
{
    static int[] ReadNumbers()
    {
        string[] words = Console.ReadLine().Split(new[] {' '}, StringSplitOptions.RemoveEmptyEntries);
        return Array.ConvertAll(words, int.Parse);
    }

    static void Main()
    {
        int[] size = ReadNumbers(); // one number for a square
        var board = new int[size[0], size[size.Length - 1]];
        for (int row = 0; row < board.GetLength(0); row++) {
            int[] cells = ReadNumbers();
            for (int col = 0; col < cells.Length; col++)
                board[row, col] = cells[col];
        }
        Console.WriteLine("\n" + new Solution().solution(board));
    }
}
