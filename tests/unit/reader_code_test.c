/* The code around a literal: what may change the board is refused, and the rest is skipped. */
#include "reader_test.h"

#define LIST "[[0,0,1],[1,0,0],[0,1,0]]"
#define BRACES "{{0,0,1},\n{1,0,0},\n{0,1,0}}"
#define NAMED "grid = " LIST "\n"

TEST(code_that_may_change_the_board_is_refused)
{
    static const char *const texts[] = {
        NAMED "grid.append([0,0,0])",
        NAMED "grid.insert(0, [0] * 3)",
        NAMED "grid.extend([[0,0,0]])",
        NAMED "grid += [[0,0,0]]",
        NAMED "grid = grid + [last]",
        NAMED "grid.pop()",
        NAMED "grid[2] = [0,0,0]",
        NAMED "grid[-1][n - 1] ^= 1  # flip it",
        NAMED "grid[1, 2] = WALL",
        NAMED "grid[0], grid[1] = grid[1], grid[0]",
        NAMED "del grid[0]",
        NAMED "grid = grid[::-1]",
        NAMED "grid = turned(grid)",
        NAMED "print(solution(grid[1:]))",
        NAMED "print(solution([row[::-1] for row in grid]))",
        NAMED "other = [[1 - x for x in row] for row in grid]",
        NAMED "other = list(zip(*grid))",
        NAMED "other = [*grid, last]",
        NAMED "for row in grid:\n    row.append(0)\n",
        NAMED "for i, row in enumerate(grid):\n    row[i] = 1\n",
        NAMED "same = grid\nsame[1][1] = 1\n",
        NAMED "grid [1] [1] = 1",
        NAMED ">>> block(grid)",
        NAMED "print(solution(harder(grid)))",
        NAMED "grid.length = 2",
        NAMED "[grid[0], grid[1]] = [grid[1], grid[0]]",
        NAMED "random.shuffle(grid)",
        NAMED "add_wall(grid, 1, 1)",
        "grid: list[list[int]] = " LIST "\ngrid[1][1] = 1",
        "grid = \\\n  " LIST "\ngrid.pop()",
        "a = np.array(" LIST ", dtype=int)\na[:, 1] = 0",
        "a = np.array(" LIST ")\nsolution(1 - a)",
        "np.array(" LIST ", dtype=int).T",
        "np.array(" LIST ").reshape(1, 9)",
        "np.rot90(" LIST ")",
        LIST "[1:]",
        LIST "\nb[1][1] = 1",
        "b = [first] + " LIST,
        "const g = " LIST ";\ng.push([0,0,0]);",
        "const g = " LIST "\n  .map(r => r.reverse());",
        "const g = " LIST "; g.forEach(r => r.shift());",
        "const g = " LIST "; solution([...g, last]);",
        "const g = " LIST "; for (const r of g) r[2] = 1;",
        "int m[3][3] = " BRACES ";\nm[1][1]++;",
        "int main() {\n  int m[3][3] = " BRACES ";\n  m[1][1] = 1;\n}\n",
        "int m[3][3] = " BRACES ";\nint main() {\n  memset(m[1], 0, 12);\n}\n",
        "vector<vector<int>> v" BRACES ";\nv.push_back({0,0,0});",
        "vector<vector<int>> v = " BRACES ";\nreverse(v.begin(), v.end());",
        "vector<vector<int>> v = " BRACES ";\nv[1] = {0,0,0};",
        "vector<vector<int>> v = " BRACES ";\nv.at(1).at(1) = 1;",
        "vector<vector<int>> v = " BRACES ";\nfor (auto &r : v) r.resize(2);",
        "class A { void f() { int[][] b = new int[][]" BRACES "; Arrays.fill(b[1], 1); } }",
        "b := [][]int" BRACES "\nb = append(b, row)",
        "let mut b = vec!" LIST ";\nb.swap(0, 1);",
        "val b = arrayOf(intArrayOf(0,0), intArrayOf(1,0))\nb[1].set(0, 0)",
        "b = [0 0 1; 1 0 0]';",
        "b = deque(" LIST ")\nb.popleft()",
        "int m[3][3] = " BRACES ";\n++m[1][1];",
        "b = [0 0 1; 1 0 0];\nb(2,2) = 1;",
        "b = " LIST "\nb << [0,0,0]",
    };
    expect_refusal(texts, COUNT(texts), "this code may change the board");
    expect_refusal((const char *[]){"[[0,0,1], reversed([1,0,0])]"}, 1, "with no code");
}

TEST(code_that_only_reads_the_board_is_skipped)
{
    static const char *const texts[] = {
        NAMED "print(solution(grid))\nassert solution(grid) == 4\n",
        NAMED "n = len(grid)\nn -= 1\nm = len(grid[0]) - 1\n",
        NAMED "answer = solution(grid)\nanswer += 1\nresults.append(answer)\ntests.append(grid)",
        NAMED "for row in grid:\n    print(*row)\n",
        NAMED "if grid[0][0] == 1 or grid[2][2] != 0: exit()",
        NAMED "grid = np.array(grid)\nprint(grid.shape, grid.tolist())",
        NAMED "solution(grid=grid)\nsolution(copy.deepcopy(grid))\nsolution([r[:] for r in grid])",
        NAMED "# grid.pop()\n// grid[1][1] = 1\nprint(\"grid[0] = \", grid[0])",
        NAMED "The grid - as you see - is small. Save the grid. Then run grid.py on grid.txt.",
        NAMED "seen[0][0] = 1",
        "grid.append(row)\n" NAMED,
        "solution(" LIST ") + 1",
        "expect(solution(" LIST ")).toBe(4)",
        "assertThat(solution(new int[][]" BRACES ")).isEqualTo(4);",
        "echo 'b = " LIST "' | pivot solve",
        "- " LIST " -> 4",
        "const g = " LIST ";\nconsole.log('g: ' + g, g.length - 1, solution(g.map(r => [...r])));",
        "const g = ['001', '100', '010'].map(r => r.split('').map(Number));",
        "int main() {\n  int c[3][3] = " BRACES ";\n  int *p[3];\n"
        "  for (int i = 0; i < 3; i++) p[i] = c[i];\n  printf(\"%d\", solution(p, 3, 3));\n}",
        "vector<vector<int>> v = " BRACES ";\ncout << solution(v) << v.size() << v[0][0] << endl;",
        "[[np.int64(0), np.int64(0), np.int64(1)], [np.uint8(1), 0, 0], [0, np.float64(1.0), 0]]",
    };
    expect_board(texts, COUNT(texts));
    static const sample several[] = {
        {NAMED "solution(grid)\n" NAMED "solution(grid)\n", BOARD " " BOARD},
        {"b = np.array(" LIST ")\nb = load(\n" LIST ")", BOARD " " BOARD},
        {"{ int b[3][3] = " BRACES "; }\n{ int b[3][3] =\n" BRACES "; }", BOARD " " BOARD},
        {"tests = [" LIST "]\ntests.append(" LIST ")", BOARD " " BOARD},
        {NAMED "grid = [[0,0],[0,2]]", BOARD "!in: line 2, column 18: a cell is 0 or 1"},
    };
    expect(several, COUNT(several), PIVOT_FORMAT_AUTO);
}

TEST(a_change_is_found_after_a_literal_of_any_length)
{
    enum { ROWS = 1000 };
    static const char row[] = "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],";
    char *text = malloc(ROWS * sizeof row + 64), *end = stpcpy(text, "b = [");
    for (int i = 0; i < ROWS; i++)
        end = stpcpy(end, row);
    stpcpy(end, "]; b.pop()");
    expect_refusal((const char *[]){text}, 1, "this code may change the board");
    free(text);
}

TEST(a_list_of_positions_is_not_taken_for_a_board)
{
    static const char *const texts[] = {
        "{\"robot\": [[0,0],[0,1]], \"grid\": " LIST "}",
        "{\"grid\": " LIST ", \"robot\": [[0,0],[0,1]]}",
        "pose = ((0,0),(0,1))\n" NAMED,
    };
    expect_refusal(texts, COUNT(texts), "or as a list of positions");
    static const sample boards[] = {
        {"{\"b\": [[0,0],[0,1]]}\n{\"b\": " LIST "}", "00/01 " BOARD},
        {"b1 = [[0,0],[0,1]]\nb2 = " LIST, "00/01 " BOARD},
    };
    expect(boards, COUNT(boards), PIVOT_FORMAT_AUTO);
    expect(&(sample){texts[0], "00/01 " BOARD}, 1, PIVOT_FORMAT_JSON);
}

TEST(rows_in_variables_are_refused_when_code_uses_them)
{
    static const char *const texts[] = {
        "a = [0,0,0]\nb = [1,0,0]\nboard = [a, b, a]\n",
        "a = [0,0,0]\nb = [1,0,0]\n\n# the board\nboard = [\n  a,\n  b,\n  a]\n",
        "a = [0,0,0]; b = [1,0,0]; print(solution([a, b, b]))",
        "a = \"000\"\nb = \"100\"\nboard = [a, b, a]\n",
        "a: list[int] = [0,0,0]\nb: list[int] = [1,0,0]\nboard = [a] * 2 + [b]\n",
        "a = [0,0,0]\nb = [1,0,0]\nb.reverse()\n",
        "int a[3] = {0,0,0};\nint b[] = {1,0,0};\nint *rows[] = {a, b, a};\n",
        "int[] a = new int[]{0,0,0};\nint[] b = {1,0,0};\nint[][] board = {b, a};\n",
        "const a = [0,0,0],\n  b = [1,0,0];\nboard.push(a, b, a);\n",
        "vector<int> a{0,0,0};\nvector<int> b{1,0,0};\nvector<vector<int>> board{a, b, a};",
        "board = lambda: [a, b, a]\na = [0,0,0]\nb = [0,0,1]\n",
        "def board():\n  return (\n    a,\n    b,\n    a,\n  )\n\na = [0,0,0]\nb = [0,0,1]\n",
        "a := [3]int{0,0,0}\nb := [3]int{1,0,0}\nboard := [][3]int{a, b, a}\n",
        "const board = () => [a, b, a];\nconst a = [0,0,0];\nconst b = [0,0,1];\n",
        "b[1] = [0,0,1]\nb[0] = [0,0,0]\n",
        "b[0] = [0,0,1]\nb[2] = [0,0,0]\n",
    };
    expect_refusal(texts, COUNT(texts), "this code may change the board");
    static const char *const repeated[] = {
        "[0,0,1]\n[1,0,0]\n[0] * 3\n",
        "board:\n- &r [0,0,0]\n- [0,0,1]\n- *r\n",
        "board:\n  - *top\n  - [0,0,0]\n  - [0,0,1]\n",
    };
    expect_refusal(repeated, COUNT(repeated), "may be a row");
    expect(&(sample){texts[0], "!in: line 3, column 10"}, 1, PIVOT_FORMAT_AUTO);
    static const char *const in_order[] = {
        "r0 = [0,0,1]\nr1 = [1,0,0]\nr2 = [0,1,0]\n",
        "row = [0,0,1]\nrow = [1,0,0]\nrow = [0,1,0]\n\nThat was the last row.",
        "b[0] = [0,0,1]\nb[1] = [1,0,0]\nb[2] = [0,1,0]\nprint(solution(b))\n",
        "def show(row): print(row)\nrow = [0,0,1]\nrow = [1,0,0]\nrow = [0,1,0]\n",
        "- [0,0,1]\n- [1,0,0]\n- [0,1,0]\n- *a note*\n",
    };
    expect_board(in_order, COUNT(in_order));
}

#define STORED_ROWS "b[0] = new int[]{0,0,1};\nb[1] = new int[]{1,0,0};\nb[2] = new int[]{0,1,0};\n"

TEST(a_declared_size_that_fits_one_side_is_refused)
{
    static const char *const texts[] = {
        "int b[4][3] = " BRACES ";",
        "int b[3][4] = " BRACES ";",
        "int b[100][3] =\n" BRACES ";",
        "int main() {\n  static int b [ 4 ][ 3 ]\n  = " BRACES ";\n}\n",
        "int all[2][4][3] = {" BRACES ",\n" BRACES "};",
        "b := [4][3]int" BRACES,
        "#define ROWS 4 // or more\n#define COLS 3\nint b[ROWS][COLS] = " BRACES ";",
        "const int N = 4, M = 3; int b[N][M] = " BRACES ";",
        "var b = new int[4, 3] " BRACES ";",
        "array<array<int, 3>, 4> b = {" BRACES "};",
        "let b: [[u8; 3]; 4] = " LIST ";",
        "char b[4][4] = {\"001\", \"100\", \"010\"};",
        "int[][] b = new int[4][3];\n" STORED_ROWS,
        "int b[][] = new int[4][];\nboolean[][] seen = new boolean[3][3];\n" STORED_ROWS
        "\nsolution(b);",
        "final int N = 4;\nint[][] b = new int[N][3];\n" STORED_ROWS "solution(b);\n",
        "var b [4][3]int\nb[0] = [3]int{0,0,1}\nb[1] = [3]int{1,0,0}\nb[2] = [3]int{0,1,0}",
    };
    expect_refusal(texts, COUNT(texts), "is declared as");
    static const char *const fitting[] = {
        "int b[3][3] = " BRACES ";",
        "int b[100][100] = " BRACES ";",
        "int b[][3] = " BRACES ";",
        "int b[N][3] = " BRACES ";",
        "#define N 3\n#define M 2 * N\nint b[N][N] = " BRACES ";",
        "int seen[9][3];\nint b[][3] = " BRACES ";",
        "int moves[4][3]; auto b = " BRACES ";",
        "// int b[4][3] =\n" LIST,
        "char b[3][4] = {\"001\", \"100\", \"010\"};",
        "char b[3][80] = {\"001\", \"100\", \"010\"};",
        "let b: [[u8; 3]; 3] = " LIST ";",
        "int[][] b = new int[3][3];\nint[][] moves = new int[4][3];\n" STORED_ROWS,
        "int[][] b = new int[3][];\n" STORED_ROWS,
        "int[][] b = new int[50][50];\n" STORED_ROWS,
    };
    expect_board(fitting, COUNT(fitting));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(code_that_may_change_the_board_is_refused),
        cmocka_unit_test(code_that_only_reads_the_board_is_skipped),
        cmocka_unit_test(a_change_is_found_after_a_literal_of_any_length),
        cmocka_unit_test(a_list_of_positions_is_not_taken_for_a_board),
        cmocka_unit_test(rows_in_variables_are_refused_when_code_uses_them),
        cmocka_unit_test(a_declared_size_that_fits_one_side_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
