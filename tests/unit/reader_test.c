/* What people paste: each form gives exactly the board it shows, or an error that says why not. */
#include "reader_test.h"

#include "../../solvers/board/text/libc_iconv.h"

TEST(literals_of_common_languages)
{
    static const char *const texts[] = {
        "b2 = [[0,0,1],[1,0,0],[0,1,0],]  # gives [1, 1]",
        "assert solution(((0,0,1), (1,0,0), (0,1,0))) == 101",
        "np.array([[0., 0., 1.],\n [1., 0., 0.],\n [0., 1., 0.]], dtype=float).reshape(3, 3)",
        "[[0 0\n  1]\n [1 0\n  0]\n [0 1\n  0]]",
        ">>> b = [[0,0,1],\n... [1,0,0],\n... [0,1,0]]",
        "int m[10][10] = { /* {1,1} */ {0,0,1}, // it's 1,1\n{1,0,0},{0,1,0}};",
        "int main() {\n  f(0, 0); g(0, 1);\n  int b[3][3] = {{0,0,1},{1,0,0},{0,1,0}};\n}",
        "std::array<std::array<int, 3>, 3> b{{ {{0,0,1}}, {{1,0,0}}, {{0,1,0}} }};",
        "{std::array<int, 3>{0,0,1}, std::array<int, 3>{1,0,0}, std::array<int, 3>{0,1,0}}",
        "new int[][]{new int[]{0,0,1}, new int[3]{1,0,0}, {0,1,0}}",
        "int[,] b = new int[3,3] {{0,0,1},{1,0,0},{0,1,0}};",
        "List.of(new ArrayList<>(List.of(0,0,1)), List.of(1,0,0), List.of(0,1,0))",
        "solve([3][3]int{{0,0,1},{1,0,0},{0,1,0}})",
        "let b: [[u8; 3]; 3] = [[0u8,0,1],[1,0,0],[0,1,0]];",
        "let b: Vec<Vec<i32>> = vec![vec![0,0,1], [1,0,0].to_vec(), vec![0,1,0]];",
        "let b: [[Int]] = [[0,0,1],[1,0,0],[0,1,0]]",
        "b = [0 0 1; 1 0 0; 0 1 0];",
        "let b = [|[|0;0;1|]; [|1;0;0|]; [|0;1;0|]|]",
        "b = {{0,0,1}, -- top\n{1,0,0},{0,1,0}}",
        "{\"start\":[0,0],\"goal\":[1,1],\"board\":[[0,0,1],[1,0,0],[0,1,0]],\"n\":3}",
        "{\"board\": \"[[0,0,1],[1,0,0],[0,1,0]]\", \"note\": \"a (b\"}",
        "board\tresult\n[[0, 0, 1],[1, 0, 0],[0, 1, 0]]\t10\n",
        "Case #1: [[0,0,1],[1,0,0],[0,1,0]]",
        "# [[0,0],[0,0]]\n[[0,0,1],[1,0,0],[0,1,0]]",
        "3\n[[0,0,1],[1,0,0],[0,1,0]]",
        "[0, 0, 1]\n[1, 0, 0]\n[0, 1, 0]\n",
        "board:\n- [0, 0, 1]\n- [1, 0, 0]\n- [0, 1, 0]\n",
    };
    expect_board(texts, COUNT(texts));
}

TEST(rows_as_strings)
{
    static const char *const texts[] = {
        "[\"001\", \"100\", \"010\"]",
        "char *b[] = {\"..#\", \"#..\", \".#.\"};",
        "[['0','0','1'],['1','0','0'],['0','1','0']]",
        "[list('001'), list('100'), list('010')]",
        "['0 0 1', '1 0 0', '0 1 0']",
        "[\u201c001\u201d, \u201c100\u201d, \u201c010\u201d]",
        "\"001\",\n\"100\",\n\"010\"\n",
        "\"001\", \"100\", \"010\"",
        "b = \"\"\"001\n100\n010\"\"\"",
        "parse(\"\"\"\n  ..#\n  #..\n  .#.\n\"\"\")",
        "parse(`001\n100\n010`)",
        "parse(\"001\\n100\\n010\\n\")",
        "s = \"001\\n100\\n010\\n\";",
        "s = \"001\\n\" +\n\"100\\n\" +\n\"010\\n\";",
        "{\"board\": \"001/100/010\"}",
    };
    expect_board(texts, COUNT(texts));
}

TEST(rows_on_lines)
{
    static const char *const texts[] = {
        "001\n100\n010",
        "3x3\n001\n100\n010\n",
        "3 \u00d7 3\n\n0 0 1\n\n1 0 0\n0 1 0\n",
        "1\n3 3\n001\n100\n010\n",
        "n = 100\n001 # top\n100 // middle\n010\n",
        "\ufeffsep=;\r\n3;3;\r\n0;0;1\r\n1;0;0\r\n0;1;0\r\n;;\r\n",
        "a,b,c\n\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\"\n\"0\",\"1\",\"0\"\n",
        ",,,\n,0,0,1,\n,1,0,0,\n,0,1,0,\n",
        "0.0e+00 0.0e+00 1.0e+00\n1.0 0.0 0.0\n0E+00 1e0 0\n",
        "| 0 | 0 | 1 |\n|---|---|---|\n| 1 | 0 | 0 |\n| 0 | 1 | 0 |\n",
        "## \uc608\uc81c 1 (from (0,0))\n```\n..#\n#..\n.#.\n```\nThe answer: 7\n",
        "\xbf\xb9\xc1\xa6 1\n0\xa0\x30 1\n1 0 0\n0 1 0\n",
        "0\u00a00\u30001\u200b\r1 0 0\r\uff10 \uff11 \uff10\r",
        ". . #\n# . .\n. # .\n",
        "001\n\n100\n\n010\n\n",
        "> 001\n> 100\n> 010\n",
        "> ..#\n> #..\n> .#.\n",
        "..#/#../.#.",
        "0 0 1; 1 0 0; 0 1 0",
    };
    expect_board(texts, COUNT(texts));
    static const sample others[] = {
        {",0,1,2,3\n0,0,0,1,1\n1,1,0,0,0\n2,0,1,1,0\n", "0011/1000/0110"},
        {"00\n10\n11\n10\n", "00/10/11/10"},
        {"2 10\n0000000001\n1000000000\n", "0000000001/1000000000"},
        {"....\n####\n#...\n", "0000/1111/1000"},
    };
    expect(others, COUNT(others), PIVOT_FORMAT_AUTO);
}

TEST(several_boards)
{
    static const sample samples[] = {
        {"[[[0,0],[1,0]], [[0,0],[0,1]]]", "00/10 00/01"},
        {"[{\"b\":[[0,0],[1,0]],\"n\":1},{\"b\":[\"00\",\"01\"],\"n\":0}]", "00/10 00/01"},
        {"f([[0,0],[1,0]]); f([[0,0],[0,1]]);", "00/10 00/01"},
        {"- - [0,0]\n  - [1,0]\n- - [0,0]\n  - [0,1]\n", "00/10 00/01"},
        {"#1\n00\n10\n#2\n00\n01\n", "00/10 00/01"},
        {"00\n10\n2\n0 0\n0 1\n", "00/10 00/01"},
        {"2\n2 2\n00\n10\n2 2\n00\n01\n", "00/10 00/01"},
        {"00/10\n00/01\n", "00/10 00/01"},
        {"000\n100\n\n000\n001\n", "000/100 000/001"},
        {"00\n\n10\n\n\n00\n\n01\n", "00/10 00/01"},
    };
    expect(samples, COUNT(samples), PIVOT_FORMAT_AUTO);
}

TEST(errors_name_place_and_cause)
{
    static const sample samples[] = {
        {"", "!in: line 1, column 1: no board"},
        {"only words\n", "!in: line 2, column 1: no board"},
        {"0000\n0000\n000\n", "!in: line 3, column 1: the row on line 3 has 3 cells where the o"},
        {"[[0,0],\n [0,0,0]]", "!in: line 2, column 3: the row on line 2 has 3 cells where"},
        {"3 3\n000\n070\n000\n", "!in: line 3, column 2: a cell is 0 or 1"},
        {"000\n700\n000\n", "!in: line 2, column 1: a cell is 0 or 1"},
        {"O000\n0000\n0000\n", "!in: line 1, column 1: a cell is 0 or 1"},
        {"00\n00\nx0\n", "!in: line 3, column 1: a cell is 0 or 1"},
        {"...\n...\n#x.\n", "!in: line 3, column 2: a cell is . or #"},
        {"S..\n...\n..G\n", "!in: line 1, column 1: a cell is . or #"},
        {"NaN,0,0\n0,0,0\n0,0,0\n", "!in: line 1, column 1: a cell is 0 or 1"},
        {"0,0,0\n0,0,0\n#N/A,0,0\n", "!in: line 3, column 1: a cell is 0 or 1"},
        {"0,0,0\n0,,0\n", "!in: line 2, column 3: a cell is empty"},
        {"0,0,\n,0,0\n", "!in: line 2, column 2: a cell is empty"},
        {"[[0,,0],[0,0]]", "!in: line 1, column 5: a cell is empty"},
        {"[[0,0],[0,0],[0,-1]]", "!in: line 1, column 17: a cell is 0 or 1"},
        {"[[0,0.5],[0,0],[0,0]]", "!in: line 1, column 5: a cell is 0 or 1"},
        {"[[false,true],[false,false]]", "!in: line 1, column 3: a cell is 0 or 1"},
        {"[[0 0]\n [0]\n [0 0]]", "!in: line 2, column 2: a row has at least 2 cells"},
        {"[[0,0], row, [0,0]]", "!in: line 1, column 9: a board is a list of rows written out"},
        {"[[0,0],[0,0]] * 2", "!in: line 1, column 15: a board is a list of rows written out"},
        {"[[0,0],[0,0],[0]*2]", "!in: line 1, column 17: a board is a list of rows written out"},
        {"[[0 0]\n ...\n [0 0]]", "!in: line 2, column 2: cells are left out"},
        {"[[0,0],[0,0],[[0,0],[0,0]]]", "!in: line 1, column 14: the brackets are uneven"},
        {"[[[0,0],[0,0]],[[0,2]]]", "00/00!in: line 1, column 20: a cell is 0 or 1"},
        {"[[0,0],[1,0]].reverse()", "!in: line 1, column 14: this code may change the board"},
        {"b = [[0,0],\n[0,0]]\n\nn = 2; b[1][0] = 1",
         "!in: line 4, column 8: this code may change"},
        {"[[0,0],[0,0]", "!in: line 1, column 1: the list ends before it closes"},
        {"[[0,0],[0,0}]", "!in: line 1, column 12: '}' does not close the '['"},
        {"[0,0],[0,0]]", "!in: line 1, column 12: this ']' has no opening bracket"},
        {"/* 00/00", "!in: line 1, column 1: this comment is never closed"},
        {"[[0,0,0]]", "!in: line 1, column 1: 1x3 is too small"},
        {"0\n0\n", "!in: line 1, column 1: 2x1 is too small"},
        {"4 2\n00\n00\n", "!in: line 1, column 1: the header promises 4 rows and 2 follow"},
        {"2 2\n00\n00\n00\n00\n", "!in: line 4, column 1: the header promises 2 rows and more"},
        {"3 2\n000\n000\n", "!in: line 2, column 1: the row on line 2 has 3 cells where the head"},
        {"3\n2 2\n00\n00\n", "00/00!in: line 1, column 1: a size line follows this number"},
        {"1025 2\n", "!in: line 1, column 1: this size is past the limit of 1024"},
        {"2 99999999999999999999999\n", "!in: line 1, column 1: this size is past"},
        {"010\n000\n", "!in: line 1, column 1: a start cell is a wall"},
        {"100\n000\n", "!in: line 1, column 1: a start cell is a wall"},
        {"2 2\n00\n01\n2 2\n01\n00\n", "00/01!in: line 5, column 1: a start cell is a wall"},
    };
    expect(samples, COUNT(samples), PIVOT_FORMAT_AUTO);
}

TEST(two_readings_are_an_error)
{
    static const sample samples[] = {
        {"0000\n0000\n\n0001\n0000\n", "!in: line 4, column 1: this can be read two ways"},
        {"....\n....\n\n...#\n....\n", "!in: line 4, column 1: this can be read two ways"},
        {"000\n000\n// note\n000\n", "!in: line 4, column 1: this can be read two ways"},
        {"00\n\n00\n\n00\n\n00\n", "!in: line 1, column 1: with an empty line after every row"},
        {"00 00\n00 00\n", "!in: line 1, column 1: these groups of cells could be"},
        {"0,0,\n0,1,\n0,0,\n", "!in: line 1, column 1: this can be read two ways: as 3x2"},
        {"0,0;0,0;1,0\n", "!in: line 1, column 1: this could be one row with decimal commas"},
    };
    expect(samples, COUNT(samples), PIVOT_FORMAT_AUTO);
}

TEST(a_named_format_settles_the_doubt_and_refuses_other_kinds)
{
    static const sample samples[] = {
        {"0000\n0000\n\n0001\n0000\n", "0000/0000 0001/0000"},
        {"[[0,0],[0,0]]", "!in: line 1, column 3: this is a list in brackets, but the input"},
        {"..\n..\n", "!in: line 1, column 1: this is a row of . and #, but the input"},
    };
    expect(samples, COUNT(samples), PIVOT_FORMAT_GRID);
    assert_non_null(strstr(reading("2 2\n00\n00\n", 10, PIVOT_FORMAT_JSON), "format is json"));
}

/* Returns the size. `text` is in UTF-8. */
static size_t convert(const char *text, const char *encoding, char bytes[256])
{
    iconv_t converter = iconv_open(encoding, "UTF-8");
    char *from = (char *)text, *to = bytes;
    size_t left = strlen(text), room = 256;
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    return 256 - room;
}

TEST(wide_text_is_read_only_with_a_byte_order_mark)
{
    static const char *const encodings[] = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    static const char *const unmarked[] = {"3 3\r\n001\r\n100\r\n010\r\n", "보드\n001\n100\n010\n"};
    char bytes[256];
    for (size_t i = 0; i < COUNT(encodings); i++) {
        const size_t size =
            convert("\ufeff보드 😀\r\n3 3\r\n００1\r\n100\r\n010\r\n", encodings[i], bytes);
        assert_string_equal(reading(bytes, size, PIVOT_FORMAT_AUTO), BOARD);
        assert_non_null(
            strstr(reading(bytes, size - 1, PIVOT_FORMAT_AUTO), "middle of a character"));
        for (size_t j = 0; j < COUNT(unmarked); j++) {
            const char *got =
                reading(bytes, convert(unmarked[j], encodings[i], bytes), PIVOT_FORMAT_AUTO);
            assert_true(*got == '!' && strstr(got, "save it as UTF-8"));
        }
    }
    assert_non_null(strstr(reading("PK\3\4\0\0", 6, PIVOT_FORMAT_AUTO), "this is not text"));
}

TEST(a_title_in_an_older_encoding_does_no_harm)
{
    char bytes[256];
    const size_t size = convert("블록 이동하기 똠\n001\n100\n010\n\n끝", "CP949", bytes);
    assert_string_equal(reading(bytes, size, PIVOT_FORMAT_AUTO), BOARD);
    expect_board((const char *[]){"caf\xe9\n0\xa0"
                                  "0 1\n1 0 0\n0 1 0"},
                 1);
}

TEST(the_head_of_a_table_is_not_dropped_if_it_may_be_a_row)
{
#define REST "\n|---|:-:|---|\n| 0 | 0 | 0 |\n| 0 | 1 | 0 |\n"
    static const char *const texts[] = {
        "| **0** | **0** | **1** |" REST,
        "| _0_ | _0_ | _1_ |" REST,
        "| <b>0</b> | <b>0</b> | <b>1</b> |" REST,
        "| $0$ | 0 | 1 |" REST,
        "| <font color=#f00>0</font> | _0_ | _1_ |" REST,
        "| **0** | **0** | **1** |\n\n|---|---|---|\n\n| 0 | 0 | 0 |\n\n| 0 | 1 | 0 |\n",
        "**001**\n-------\n000\n010\n",
        "**0** **0** **1**\n=====\n0 0 0\n0 1 0\n"};
    for (size_t i = 0; i < COUNT(texts); i++)
        assert_non_null(
            strstr(reading(texts[i], strlen(texts[i]), PIVOT_FORMAT_AUTO), "!in: line 1, "));
    static const sample heads[] = {{"| **a** | **b** | **c** |" REST, "000/010"},
                                   {"| **0** | **1** | **2** |" REST, "000/010"},
                                   {"Example 1\n---------\n000\n010\n", "000/010"}};
    expect(heads, COUNT(heads), PIVOT_FORMAT_AUTO);
}

TEST(endless_input_is_refused_at_a_limit)
{
    static const char *const cases[][2] = {
        {"", "0"},       {"", "00\n"}, {"", "["},   {"[[", "0,"},
        {"[", "[0,0],"}, {"[\"", "0"}, {"", "00/"},
    };
    enum { SIZE = 5 << 20 };
    char *text = malloc(SIZE + 16);
    assert_non_null(text);
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (char *end = stpcpy(text, cases[i][0]); end < text + SIZE;)
            end = stpcpy(end, cases[i][1]);
        assert_non_null(strstr(reading(text, SIZE, PIVOT_FORMAT_AUTO), "past the limit of"));
    }
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(literals_of_common_languages),
        cmocka_unit_test(rows_as_strings),
        cmocka_unit_test(rows_on_lines),
        cmocka_unit_test(several_boards),
        cmocka_unit_test(errors_name_place_and_cause),
        cmocka_unit_test(two_readings_are_an_error),
        cmocka_unit_test(a_named_format_settles_the_doubt_and_refuses_other_kinds),
        cmocka_unit_test(wide_text_is_read_only_with_a_byte_order_mark),
        cmocka_unit_test(a_title_in_an_older_encoding_does_no_harm),
        cmocka_unit_test(the_head_of_a_table_is_not_dropped_if_it_may_be_a_row),
        cmocka_unit_test(endless_input_is_refused_at_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
