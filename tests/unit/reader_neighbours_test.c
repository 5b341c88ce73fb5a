/* The lines around a board: no row is skipped, and no title or answer is taken for a row. */
#include "reader_test.h"

#define TOP "00100\n00001\n"
#define LOW "10000\n01000\n"
#define FIVE TOP LOW "00010\n"
#define FIVE_READ "00100/00001/10000/01000/00010"
#define ART "..#..\n....#\n#....\n.#...\n"
#define SPACED "0 0 1 0 0\n0 0 0 0 1\n1 0 0 0 0\n0 1 0 0 0\n"

TEST(a_line_that_may_be_a_row_is_refused)
{
    static const char *const texts[] = {
        "it goes wrong on 00000\n" TOP LOW,
        "<div class=\"board\">00000\n" TOP LOW,
        "```plaintext 00000\n" TOP LOW,
        "see https://example.org/boards 00000\n" TOP LOW,
        "counterexample 00000\n\n00100\n\n00001\n",
        "this one is the failing input 00000/00000\n00000/00000/00000\n",
        "\ubc18\ub840\uc785\ub2c8\ub2e4\uc694 00000\n" TOP LOW,
        TOP LOW "10010 is the last row of it\n",
        TOP LOW "11010</textarea></form>\n",
        TOP LOW "10010 (expected 9, got 8)\n",
        TOP LOW "and the last row is 00010\n",
        TOP LOW "OOOlO\n",
        TOP LOW "#0010\n",
        TOP "XXXXX\n" LOW,
        TOP "\u25a0\u25a0\u25a0\u25a0\u25a0\n" LOW,
        SPACED "x x x x x\n",
        SPACED "at the very end we have a row of 0 0 0 1 0 too\n",
        "it is a very long way to the board, which is at last 0 0 0 0 0\n" SPACED,
        "a b c d e f g h then 0.0 0.0 0.0\n0.0 0.0 1.0\n1.0 0.0 0.0\n",
        ART "#..#. exit here\n",
        ART "the last row is #..#.\n",
        ART "W.T@x\n",
        TOP LOW "lOl0I\n",
        ". . #\n# . .\n. # .finish\n",
        TOP LOW "10010 or: 00010\n",
        ART "TTTTT\n",
        ART "..@@. \n" ART,
        "..#.. answer: 7\n" ART,
        ART "+++++\n" ART,
        "start here ..#..\n" ART,
        "input (0, 0, 0)\n(0, 0, 1)\n(1, 0, 0)\n",
        "(0, 0, 0)\n(0, 0, 1)\n(1, x, 0)\n",
        "5\n" TOP LOW "10010 is the last row of it\n",
        TOP LOW "00010 goal\n",
        TOP LOW "00010 9\n",
        SPACED "0 0 0 1 0 -> 9\n",
    };
    expect_refusal(texts, COUNT(texts), "a cell is ");
}

TEST(titles_and_notes_are_skipped)
{
    static const char *const texts[] = {
        "board\n" FIVE "done!\n",
        "Test1\n=====\n" FIVE "-----\n",
        "\uc608\uc81c\ubcf4\ub4dc\ub2e4\n" FIVE,
        "seed 1000000, index 10\n" FIVE,
        "this is case 00001\n\n" FIVE "\nnext is 00010\n",
        "// 00000\n" FIVE "# 00000\n",
        "#solve([[0,0,0,0,0],[0,0,0,0,0]])\n" FIVE,
        "[5x5 cells]\n" FIVE "\n[5 rows x 5 columns]\n",
        "> # solve([[0,0],[0,0]])\n" FIVE,
        "<pre>\n" FIVE "</pre>\n",
    };
    sample samples[COUNT(texts)];
    for (size_t i = 0; i < COUNT(texts); i++)
        samples[i] = (sample){texts[i], FIVE_READ};
    expect(samples, COUNT(samples), PIVOT_FORMAT_AUTO);
}

TEST(an_answer_may_follow_its_board)
{
    static const sample samples[] = {
        {FIVE "9\n", FIVE_READ},
        {FIVE "10\n", FIVE_READ},
        {FIVE "\n11", FIVE_READ},
        {FIVE "-1\n", FIVE_READ},
        {FIVE "answer: 10\n", FIVE_READ},
        {FIVE "= 11\n", FIVE_READ},
        {FIVE "11\ubc88\n", FIVE_READ},
        {FIVE "8 (0,0,h) (0,1,v) (1,1,v)\n", FIVE_READ},
        {"5 5\n" FIVE "9\n5\n" FIVE "12\n", FIVE_READ " " FIVE_READ},
        {FIVE "9\n" FIVE "8\n\n" FIVE "-1", FIVE_READ " " FIVE_READ " " FIVE_READ},
        {SPACED "10\n", "00100/00001/10000/01000"},
        {ART "10\n", "00100/00001/10000/01000"},
        {"[[0,0,1],[1,0,0],[0,1,0]]\n4\n[[0,0],[1,0]]\n-1\n", BOARD " 00/10"},
        {"00\n00\n1\n", "00/00"},
        /* These numbers are no answers. */
        {"001\n100\n010\n5\n" FIVE, BOARD " " FIVE_READ},
        {"001\n100\n010\n5\n" TOP, BOARD "!in: line 4, column 1: the header promises 5 rows and 2"},
        {"5\n" FIVE "5\n", FIVE_READ "!in: line 7, column 1: the header promises 5 rows and 0"},
        {"5\n" FIVE "9\n" FIVE, FIVE_READ "!in: line 8, column 1: the row on line 8 has 5 cells"},
        {TOP LOW "10\n", "!in: line 5, column 1: the row on line 5 has 2 cells"},
        {FIVE "1100\n", "!in: line 6, column 1: the row on line 6 has 4 cells"},
        {"3 2\n00\n00\n00\n10\n", "00/00/00!in: line 5, column 1: the header promises 10 rows"},
        {"0 0\n0 0\n0 0\n10\n", "!in: line 4, column 1: this can be read two ways: as a row"},
        {FIVE "mask: 01100\n", "!in: line 1, column 1: this can be read two ways: as 6x5"},
    };
    expect(samples, COUNT(samples), PIVOT_FORMAT_AUTO);
}

TEST(rows_under_column_headings_may_be_numbered)
{
    static const char *const texts[] = {
        ",A,B,C\n1,0,0,1\n2,1,0,0\n3,0,1,0\n",
        "row;a;b;c\n0;0;0;1\n1;1;0;0\n2;0;1;0\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,0,1\n\"2\",1,0,0\n\"3\",0,1,0\n",
        ",0,1,2\n0,0,0,1\n1,1,0,0\n2,0,1,0\n",
        "| | A | B | C |\n|-|-|-|-|\n| 1 | 0 | 0 | 1 |\n| 2 | 1 | 0 | 0 |\n| 3 | 0 | 1 | 0 |\n",
        "  A B C\n1 . . #\n2 # . .\n3 . # .\n",
        "A,B,C\n0,0,1\n1,0,0\n0,1,0\n",
    };
    expect_board(texts, COUNT(texts));
    static const sample others[] = {
        {",A,B,C\n0,0,0,1\n1,1,0,0\n3,0,1,0\n", "!in: line 4, column 1: a cell is 0 or 1"},
        {",A,B,C\n1.0,0,0,1\n2.0,1,,0\n", "!in: line 3, column 7: a cell is empty"},
        {",A,B,C\n1,0,0,1\n2,1,0,0\n3,0,1,0\n4,0,0,0\n", BOARD "/000"},
    };
    expect(others, COUNT(others), PIVOT_FORMAT_AUTO);
}

TEST(pictures_of_a_route_are_read)
{
    static const sample samples[] = {
        {"3\nS S o\n# . G\n# # G\n", "000/100/110"},
        {"3 (0,0,h) (0,1,h) (0,2,v) (1,2,v)\nS S o\n# . G\n# # G\n", "000/100/110"},
        {"1\nS G\n. G\n-1\n. .\n# #\n2\nS S G\n. . G\n1\nS S\nG G\n", "00/00 00/11 000/000 00/00"},
        {"2000\nS S o\n# G G\n10\nS S o\n# G G\n", "000/100 000/100"},
        {"{\"path\":[[0,0,\"h\"],[0,1,\"h\"],[0,2,\"v\"],[1,2,\"v\"]],"
         "\"picture\":[\"S S o\",\"# . G\",\"# # G\"]}",
         "000/100/110"},
        {"a.c: wrong on a board of 3x3 (a narrow board)\n  expected 3, got 2\n\n"
         "  S S o\n  # . G\n  # # G\n\n  (0,0,h) (0,1,h) (0,2,v) (1,2,v)\n\n"
         "  board = [\n      [0, 0, 0],\n      [1, 0, 0],\n      [1, 1, 0]\n  ]\n\n"
         "  saved:  pivot-failures/board.txt\n"
         "b.c: wrong on a board of 2x2 (an open board, with fewer walls)\n",
         "000/100/110 000/100/110"},
    };
    expect(samples, COUNT(samples), PIVOT_FORMAT_AUTO);
    static const char *const others[] = {
        ". S S\n. . .\n. G G\n", "S S .\nS . .\n. G G\n", "S S .\n. . .\nG G .\n",
        "S S .\nG . .\n. . G\n", "S S o\n# . o\n",        ". . o\n. . .\n",
    };
    expect_refusal(others, COUNT(others), "S on the first two cells, and G on the last cell");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_that_may_be_a_row_is_refused),
        cmocka_unit_test(titles_and_notes_are_skipped),
        cmocka_unit_test(an_answer_may_follow_its_board),
        cmocka_unit_test(rows_under_column_headings_may_be_numbered),
        cmocka_unit_test(pictures_of_a_route_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
