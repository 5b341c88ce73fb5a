/* What a report says about memory errors, build errors and printed output, from recorded texts. */
#include "unit/unit.h"

#include "base/rng.h"
#include "explain/analysis.h"
#include "session/crash.h"
#include "toolchains/build_causes.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    enum { READS_STACK, READS_HEAP, READS_NEITHER, COUNTS_ITS_RUNS, RANDOM } habit;
    unsigned runs, period;
    rng random;
} made_up;

static outcome answer(void *context, int stack, int heap)
{
    made_up *m = context;
    const long long answers[] = {stack, heap, 7, m->period ? m->runs++ % m->period : 0,
                                 (long long)(rng_next(&m->random) & 1)};
    return (outcome){.verdict = VERDICT_WRONG, .answer = answers[m->habit]};
}

TEST(only_a_result_that_follows_the_fill_is_called_uninitialised)
{
    assert_string_equal(uninitialised_place(answer, &(made_up){.habit = READS_STACK}),
                        "on the stack");
    assert_string_equal(uninitialised_place(answer, &(made_up){.habit = READS_HEAP}),
                        "on the heap");
    assert_null(uninitialised_place(answer, &(made_up){.habit = READS_NEITHER}));
    for (unsigned period = 2; period < 6; period++)
        assert_null(
            uninitialised_place(answer, &(made_up){.habit = COUNTS_ITS_RUNS, .period = period}));
    made_up coin = {.habit = RANDOM};
    for (int i = 0; i < 1000; i++)
        assert_null(uninitialised_place(answer, &coin));
}

/* Frees the text. `part` is NULL if there should be no text. */
static void assert_has(char *text, const char *part)
{
    if (part ? !text || !strstr(text, part) : text != NULL)
        fail_msg("wanted %s, got %s", part ? part : "nothing", text ? text : "nothing");
    free(text);
}

TEST(a_sanitizers_report_becomes_a_sentence)
{
    static const char *const cases[][2] = {
        {"==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\nWRITE of size 4 at\n"
         "0x1 is located 0 bytes to the right of 80-byte region [0x1,0x2)\n",
         "wrote outside an array, just past the end of a block of 80 bytes"},
        {"==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\nREAD of size 4 at\n"
         "0x1 is located 4 bytes before 20-byte region [0x1,0x2)\n",
         "read outside an array, 4 bytes before the start of a block of 20 bytes"},
        {"==1==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x1\nREAD of size 4 at\n"
         "    [32, 48) 'dx' (line 3)\n"
         "    [64, 80) 'dy' (line 4) <== Memory access at offset 80 overflows this variable\n",
         "the local variable `dy`"},
        {"a.c:4:9: runtime error: index 5 out of bounds for type 'int [5]'\n",
         "undefined behaviour: index 5 out of bounds for type 'int [5]'"},
        {"/usr/include/c++/12/bits/stl_deque.h:1448: front(): Assertion '!this->empty()' failed.\n",
         "an empty container"},
        {"a.so: a.c:3: solution: Assertion `n > 5' failed.\n", NULL},
        {"\nError: my own message.\n", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_has(sanitizer_finding(cases[i][0], strlen(cases[i][0])), cases[i][1]);
}

#define STD_NOTE "/usr/include/c++/12/variant:1835:5: note: candidates are: 'std::visit'\n"
#define C_NOTE "/usr/include/math.h:221:1: note: previous declaration\n"
#define OWN_NOTE "a.cpp:2:5: note: 'int visit [9]'\n"
#define AT "a.cpp:3:1: error: "

TEST(a_build_error_gets_a_cause_only_if_it_is_sure)
{
    static const char *const cases[][2] = {
        {AT "reference to \xe2\x80\x98visit\xe2\x80\x99 is ambiguous\n" STD_NOTE OWN_NOTE,
         "`visit` clashes with std::visit"},
        {AT "reference to 'mine' is ambiguous\n" OWN_NOTE OWN_NOTE, NULL},
        {AT "'int y1' redeclared as different kind of entity\n" C_NOTE, "global `y1`"},
        {AT "'int time [9][9]' redeclared as different kind of entity\n" C_NOTE, "global `time`"},
        {AT "redefinition of 'index' as different kind of symbol\n" C_NOTE, "global `index`"},
        {AT "'void f()' redeclared as different kind of entity\n" OWN_NOTE, NULL},
        {AT "'uint8_t' does not name a type\n", "<cstdint>"},
        {AT "use of undeclared identifier 'INT_MAX'\n", "<climits>"},
        {AT "no member named 'sort' in namespace 'std'\n", "<algorithm>"},
        {AT "'count' was not declared in this scope\n  3 | count(a, b, 1);\n", "<algorithm>"},
        {AT "'count' was not declared in this scope\n  3 | if (count < 3)\n", NULL},
        {AT "expected ';'\n" AT "'memset' was not declared in this scope\n", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_has(build_cause_in_c(cases[i][0], "using namespace std;", true), cases[i][1]);
    assert_has(build_cause_in_c(AT "no template named 'queue'\nqueue<int> q;\n", "", true),
               "<queue> and `using namespace std;`");
    assert_has(build_cause_in_c(AT "implicit declaration of function 'malloc' [-W]\n", "", false),
               "<stdlib.h>");
    assert_has(build_cause_in_c(AT "call to undeclared function 'bfs'; ISO C99\n", "", false),
               "`bfs` is called, but is not declared");
}

TEST(printed_output_is_bounded_and_says_when_it_is_cut)
{
    static char text[40000];
    printed p = {0};
    printed_set(&p, "a\0b\r\n", 5, "e\npivot-crash-site: 0 1a\n", 25);
    assert_string_equal(p.output.text, "a\x7f"
                                       "b\n");
    assert_string_equal(p.errors.text, "e");
    assert_false(p.output.is_cut);
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = i % 2 ? '\n' : 'x';
    printed_set(&p, text, 400, text, 402);
    assert_true(!p.output.is_cut && p.errors.is_cut);
    assert_int_equal(strlen(p.errors.text), 400);
    memset(text, 'x', sizeof text);
    printed_set(&p, text, sizeof text, "", 0);
    assert_true(p.output.is_cut);
    assert_int_equal(strlen(p.output.text), 16000);
    printed_free(&p);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_result_that_follows_the_fill_is_called_uninitialised),
        cmocka_unit_test(a_sanitizers_report_becomes_a_sentence),
        cmocka_unit_test(a_build_error_gets_a_cause_only_if_it_is_sure),
        cmocka_unit_test(printed_output_is_bounded_and_says_when_it_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
