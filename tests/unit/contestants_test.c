/* Replies, names, the cache, and paths that are redirected to a copy. */
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "process/redirect.h"
#include "session/contestant.h"
#include "session/messages.h"
#include "toolchains/cache.h"
#include "toolchains/language.h"
#include "unit/unit.h"

#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static void assert_text(char *actual, const char *expected)
{
    assert_string_equal(actual, expected);
    free(actual);
}

static char *new_folder(void)
{
    char name[] = "contestants-test-XXXXXX";
    assert_non_null(mkdtemp(name));
    return needed(realpath(name, NULL));
}

/* The right answers are 7 and 9, and the memory limit is 100 MiB. */
static bool compare(const char *line, outcome *result)
{
    const board_set set = {.answers = (int[]){7, 9}, .count = 2};
    *result = (outcome){0};
    return reply_compare(line, (board_view){&set, 0, 2}, (run_limits){1, 100}, result);
}

TEST(a_reply_is_right_only_with_every_answer_and_within_the_memory_limit)
{
    outcome result;
    assert_true(compare("done 5 0 2 7 9", &result) && !result.verdict && result.ns == 5);
    assert_true(compare("done 5 0 2 7 8", &result) && result.board == 1 && result.answer == 8);
    assert_true(compare("done 5 0 1 7 wrong 9 3 twice", &result) && result.answer == 3);
    assert_true(compare("done 5 200000 2 7 9", &result) && result.verdict == VERDICT_MEMORY);
    for (const char *const *line = ARGUMENTS("done 5 0 1 7", "done 5 0 3 7 9 9", "done -5 0 2 7 9",
                                             "done 5 0 1 7 ok", "done 5 0 2 7 9 crash");
         *line; line++)
        assert_false(compare(*line, &result));
}

TEST(a_runtime_gets_most_of_the_memory_limit_as_its_heap)
{
    const contestant java = {.language = &language_java};
    string_list flags = {0};
    contestant_add_heap_flag(&java, (run_limits){1, 800}, &flags);
    contestant_add_heap_flag(&java, (run_limits){1, 50}, &flags);
    assert_string_equal(flags.items[0], "-Xmx604m");
    assert_string_equal(flags.items[1], "-Xmx16m");
    string_list_free(&flags);
}

TEST(a_full_cache_drops_the_entry_that_was_used_longest_ago)
{
    char *folder = new_folder(), *file = text_format("%s/file", folder);
    setenv("XDG_CACHE_HOME", folder, 1);
    assert_true(file_write(file, "x", 1, NULL));
    for (uint64_t key = 0; key < 256; key++) {
        cache_store(key, file);
        char *entry = text_format("%s/pivot/%016x", folder, (unsigned)key);
        const struct timeval used = {.tv_sec = 1000 + (time_t)key};
        assert_int_equal(utimes(entry, (struct timeval[]){used, used}), 0);
        free(entry);
    }
    assert_true(cache_fetch(0, file));
    cache_store(256, file);
    assert_true(cache_fetch(0, file) && !cache_fetch(1, file) && cache_fetch(2, file));
    folder_remove(folder);
    free(file);
    free(folder);
}

TEST(only_whole_absolute_paths_into_the_tree_are_redirected)
{
    char *tree = new_folder();
    const redirection r = {.tree = tree, .copy = "/copy"};
    static const char *const cases[][2] = {{"-ITREE", "-I/copy"},
                                           {"/a:TREE/b:TREE", "/a:/copy/b:/copy"},
                                           {"-Wl,-T,TREE/x.ld", "-Wl,-T,/copy/x.ld"},
                                           {"-DFILE=\"TREE/t\"", "-DFILE=\"/copy/t\""},
                                           {"TREE2/b", "TREE2/b"},
                                           {"-IlibTREE", "-IlibTREE"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *given = text_copy(cases[i][0]), *expected = text_copy(cases[i][1]);
        text_replace(&given, "TREE", tree);
        text_replace(&expected, "TREE", tree);
        assert_text(redirect_text(&r, given), expected);
        free(expected);
        free(given);
    }
    assert_null(path_inside("/tree2/a", "/tree"));
    folder_remove(tree);
    free(tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_is_right_only_with_every_answer_and_within_the_memory_limit),
        cmocka_unit_test(a_runtime_gets_most_of_the_memory_limit_as_its_heap),
        cmocka_unit_test(a_full_cache_drops_the_entry_that_was_used_longest_ago),
        cmocka_unit_test(only_whole_absolute_paths_into_the_tree_are_redirected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
