/* Reading a contestant's word, labels, and finding a solution in source text and in Markdown. */
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "roster/form.h"
#include "session/contestant.h"
#include "toolchains/definition.h"
#include "toolchains/post.h"
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *test_folder;

static int make_files(void **state)
{
    (void)state;
    char name[] = "forms-test-XXXXXX";
    test_folder = realpath(mkdtemp(name), NULL);
    bool fine = chdir(test_folder) == 0 && folder_make("c++", NULL) && folder_make("@me", NULL);
    for (const char *const *file = ARGUMENTS("a.c", "b.c", "a.c+b.c.py", "x=a.c", "a.c@v9",
                                             "c++/m.cpp", "c++/h.cpp", "@me/s.js", "n=1.c");
         *file; file++)
        fine = fine && file_write(*file, "", 0, NULL);
    return !fine;
}

static int remove_files(void **state)
{
    (void)state;
    const int status = chdir("..");
    folder_remove(test_folder);
    free(test_folder);
    return status;
}

/* As "KIND|label|names with commas|revision|last". */
static void assert_form(const char *word, const char *expected)
{
    static const char *const kinds[] = {"solver", "cmd", "files", "folder"};
    form f;
    assert_true(form_parse(&f, word, NULL));
    char *actual =
        text_format("%s|%s|%s%s%s|%s|%s", kinds[f.kind], f.label ? f.label : "", f.names.items[0],
                    f.names.count > 1 ? "," : "", f.names.count > 1 ? f.names.items[1] : "",
                    f.revision ? f.revision : "", f.last ? f.last : "");
    assert_string_equal(actual, expected);
    free(actual);
    form_free(&f);
}

static void every_part_of_a_word_is_found(void **state)
{
    (void)state;
    assert_form("old=a.c+b.c@origin/v1.0", "files|old|a.c,b.c|origin/v1.0|");
    assert_form("a.c@v1..HEAD~2", "files||a.c|v1|HEAD~2");
    assert_form("a.c@v1..", "files||a.c|v1|HEAD");
    assert_form("a.c@HEAD@{1}", "files||a.c|HEAD@{1}|");
    assert_form("then=bfs@v1.2", "solver|then|bfs|v1.2|");
    assert_form("removed@origin/main", "solver||removed|origin/main|");
    assert_form("gone.c+lost.c@v1", "files||gone.c,lost.c|v1|");
    assert_form("old=gone.c@v1", "files|old|gone.c|v1|");
    assert_form("-O=3=b.c", "files|-O=3|b.c||");
    assert_form("me@home=b.c", "files|me@home|b.c||");
    assert_form("it=cmd:run a=b.c+c@d", "cmd|it|cmd:run a=b.c+c@d||");
    assert_form("week=c++@v1", "folder|week|c++|v1|");
}

static void a_word_that_names_a_file_is_that_file(void **state)
{
    (void)state;
    assert_form("x=a.c", "files||x=a.c||");
    assert_form("a.c@v9", "files||a.c@v9||");
    assert_form("a.c+b.c.py", "files||a.c+b.c.py||");
    assert_form("c++/m.cpp+c++/h.cpp", "files||c++/m.cpp,c++/h.cpp||");
    assert_form("@me/s.js@v1", "files||@me/s.js|v1|");
    assert_form("n=1.c@v1", "files||n=1.c|v1|");
    assert_form("me@work.c", "files||me@work.c||");
}

static void a_word_with_a_part_missing_is_refused(void **state)
{
    (void)state;
    for (const char *const *word = ARGUMENTS("=a.c", "x=", "a.c+", "a.c@", "a.c@..v2",
                                             "a.c@v1...v2", "c++@v1..v2", "@v1");
         *word; word++) {
        form f;
        if (form_parse(&f, *word, NULL))
            fail_msg("%s was accepted", *word);
        form_free(&f);
    }
}

static void a_recorded_word_has_no_absolute_path(void **state)
{
    (void)state;
    char *word = text_format("n=%s/c++/m.cpp+/far/away/h.c@origin/a..b", test_folder);
    char *recorded = form_without_absolute_paths(word);
    assert_string_equal(recorded, "n=c++/m.cpp+h.c@origin/a..b");
    free(recorded);
    free(word);
}

static void assert_labels(const char *words, const char *expected)
{
    string_list given = string_list_split(words, ' '), wanted = string_list_split(expected, ' ');
    form forms[4];
    for (size_t i = 0; i < given.count; i++)
        assert_true(form_parse(&forms[i], given.items[i], NULL));
    for (size_t i = 0; i < given.count; i++) {
        char *label = label_of_form(&forms[i], forms, given.count);
        assert_string_equal(label, wanted.items[i]);
        free(label);
    }
    for (size_t i = 0; i < given.count; i++)
        form_free(&forms[i]);
    string_list_free(&given);
    string_list_free(&wanted);
}

static void a_label_keeps_the_folder_that_tells_authors_apart(void **state)
{
    (void)state;
    assert_labels("g/ana/solution.js g/민수/bfs.py bfs", "ana/solution.js 민수/bfs.py bfs");
    assert_labels("ana/w1/a.js bo/w1/b.py", "ana/w1/a.js bo/w1/b.py");
    assert_labels("/g/ana/solution.js /g/bo/Solution.java", "ana/solution.js bo/Solution.java");
    assert_labels("src/one.c src/two.c+src/heap.c my.c", "one.c two.c+heap.c my.c");
    assert_labels("/x/good/one.c /x/bad/two.c", "one.c two.c");
    assert_labels("my.c old/my.c", "my.c old/my.c");
    assert_labels("c++/ @me", "c++/ @me/");
}

static void a_definition_is_told_from_a_use(void **state)
{
    (void)state;
    for (const char *const *text = ARGUMENTS(
             "def solution(board):", "int\nsolution(int **b,\n size_t n, size_t m) // go\n{",
             "auto solution(grid b) -> int {", "public int solution(int[][] b) throws Exception {",
             "const solution = (board) => 1", "exports.solution = function (b) {",
             "export const solution = b => 1", "solution = lambda b: 1", "solution = search\r\n",
             "fun solution(b: Array<IntArray>) = 1", "const pivot_solver pivot_plugin = {",
             "puts(\"a/*\");\nint solution(int **b) {} /* end */");
         *text; text++)
        if (!text_defines_solution(*text))
            fail_msg("missed: %s", *text);
    for (const char *const *text = ARGUMENTS(
             "print(solution(board))", "from mine import solution", "int solution(int **b);",
             "// int solution(int **b) {", "/*\nint solution(int **b) {\n*/", "# def solution(b):",
             "const solution = require('./a');", "Solution solution = new Solution();",
             "if (solution(b)) {", "def solution_of(b):", "int my_solution(int b) {");
         *text; text++)
        if (text_defines_solution(*text))
            fail_msg("mistaken: %s", *text);
}

static void assert_post(const char *markdown, const char *language_name, const char *expected)
{
    contestant c = {0};
    char *code = post_solution(&c, markdown, NULL);
    assert_non_null(code);
    assert_string_equal(c.language->name, language_name);
    if (expected)
        assert_string_equal(code, expected);
    contestant_free(&c);
    free(code);
}

#define SOLUTION(value) "```py\ndef solution(b): return " value "\n```\n"

static void a_post_is_read_as_a_reader_sees_it(void **state)
{
    (void)state;
    assert_post(SOLUTION("1") "\n<!-- an old try\n" SOLUTION("2") "-->\n", "Python",
                "\ndef solution(b): return 1\n");
    assert_post("## 블록 이동하기\n### Code\n" SOLUTION("1") "## Another puzzle\n" SOLUTION("2"),
                "Python", "\n\n\ndef solution(b): return 1\n");
    assert_post("# Moving Blocks\n" SOLUTION("1") "## Faster\n" SOLUTION("2"), "Python",
                "\n\n\n\n\n\ndef solution(b): return 2\n");
    assert_post("```\n\ndef solution(b):\n  pass\n```", "Python", "\n\ndef solution(b):\n  pass\n");
}

static void a_post_gets_the_earlier_blocks_that_its_solution_needs(void **state)
{
    (void)state;
    assert_post(
        "```py\nimport os\n```\n```py\ndef deep(): pass\n```\n```py\ndef unused(): pass\n```\n"
        "```py\ndef f(): return deep()\n```\n```py\nq.pop()\n```\n" SOLUTION("f()"),
        "Python",
        "\nimport os\n\n\ndef deep(): pass\n\n\n\n\n\ndef f(): return deep()\n\n\n\n\n\ndef "
        "solution(b): return f()\n");
    assert_post(
        "```c\nint f(void) { return 1; }\n```\n```c\nint solution(int **b) { return f(); }\n```",
        "C", "\nint f(void) { return 1; }\n\n\nint solution(int **b) { return f(); }\n");
    /* A piece that the full code repeats is not taken twice. */
    assert_post("```c\nlong f(void) { return 1; }\n```\n```c\nlong f(void)\n{ return 1; }\nint "
                "solution(int **b) { return f(); }\n```",
                "C",
                "\n\n\n\nlong f(void)\n{ return 1; }\nint solution(int **b) { return f(); }\n");
}

static void a_post_gives_its_last_solution_on_the_same_lines(void **state)
{
    (void)state;
    assert_post(
        "```js\nfunction solution(b) {}\n```\n~~~Python3\ndef solution(b):\n  '''\n```\n~~~\n"
        "```py\nprint(solution(b))\n```\n",
        "Python", "\n\n\n\ndef solution(b):\n  '''\n```\n");
    assert_post(
        "1. Code:\r\n\r\n   ```py title=a\r\n   def solution(b):\r\n   \treturn 1\r\n   ```\r\n",
        "Python", "\n\n\ndef solution(b):\n\treturn 1\n");
    assert_post("- ```py\n  def solution(b): pass\n  ```", "Python", "\ndef solution(b): pass\n");
    assert_post("> ```py\n> def solution(b):\n>     pass\nprose", "Python",
                "\ndef solution(b):\n    pass\n");
    assert_post("Code:\n\n    def solution(b):\n        pass\nprose", "Python",
                "\n\ndef solution(b):\n    pass\n");
    assert_post("```inline``` text\n````c\nint solution(int **b) {}", "C",
                "\n\nint solution(int **b) {}\n");
}

static void a_block_has_the_language_of_its_fence_or_of_its_code(void **state)
{
    (void)state;
    assert_post("```kotlin\nfun solution(b: Array<IntArray>) = 1\n```", "Kotlin", NULL);
    assert_post("```C++17\nint solution(grid b) {}\n```", "C++", NULL);
    assert_post("```c\nint solution(vector<vector<int>> b) {}\n```", "C++", NULL);
    assert_post("```\nint solution(int **b, size_t n, size_t m) {}\n```", "C", NULL);
    assert_post("```\nclass S { int solution(int[][] b) {} }\n```", "Java", NULL);
    assert_post("```text\nconst solution = (b) => 1;\n```", "JavaScript", NULL);
    assert_post("```\ndef solution(b: list) -> int:  # BFS\n```", "Python", NULL);

    const char *const refused[][2] = {
        {"a\n```swift\nfunc solution() {}\n```", "line 3 is marked as swift"},
        {"```\nfunc solution() {}\n```", "is not clear"},
        {"def solution(b): is prose", "no code block"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        pivot_error error;
        assert_null(post_solution(&(contestant){0}, refused[i][0], &error));
        assert_non_null(strstr(error.message, refused[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_word_is_found),
        cmocka_unit_test(a_word_that_names_a_file_is_that_file),
        cmocka_unit_test(a_word_with_a_part_missing_is_refused),
        cmocka_unit_test(a_recorded_word_has_no_absolute_path),
        cmocka_unit_test(a_label_keeps_the_folder_that_tells_authors_apart),
        cmocka_unit_test(a_definition_is_told_from_a_use),
        cmocka_unit_test(a_post_gives_its_last_solution_on_the_same_lines),
        cmocka_unit_test(a_post_is_read_as_a_reader_sees_it),
        cmocka_unit_test(a_post_gets_the_earlier_blocks_that_its_solution_needs),
        cmocka_unit_test(a_block_has_the_language_of_its_fence_or_of_its_code),
    };
    return cmocka_run_group_tests(tests, make_files, remove_files);
}
