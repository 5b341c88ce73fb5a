/* Whatever a runner or a command says, the judge stays inside the pool, and passes only a reply
 * that has every right answer in it. The same bytes go through what reads a user's source and
 * command. */
#include "fuzz.h"

#include "base/memory.h"
#include "base/quote.h"
#include "session/messages.h"
#include "session/printed.h"
#include "toolchains/c_text.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(allocate(size + 1, 1), data, size);
    int answers[] = {5, 7, -1, 12};
    const board_set pool = {.answers = answers, .count = COUNT_OF(answers)};
    for (size_t count = 0; count <= 3; count++) {
        const board_view asked = {&pool, 1, count};
        outcome replied = {0}, shown = {0};
        if (reply_compare(text, asked, (run_limits){1, 100}, &replied)) {
            REQUIRE(replied.ns >= 0 && replied.verdict < VERDICT_COUNT);
            REQUIRE(replied.verdict == VERDICT_OK ||
                    (replied.board >= 1 && replied.board <= 1 + count - !!count));
            REQUIRE(replied.verdict != VERDICT_OK || count < 3 ||
                    (strstr(text, "7 -") && strstr(text, "12")));
            outcome_add_output(&replied, &pool, text, size, text, size);
        }
        compare_printed_answers(text, size, asked, &shown);
        REQUIRE(shown.verdict != VERDICT_OK || count == 0 || memchr(text, '7', size));
    }

    c_text_names(text, "solution");
    c_text_initialises(text, "pivot_plugin");
    c_text_never_returns(text, "solution");
    char *line = quoted(quote_shell, text);
    string_list argv = {0};
    REQUIRE(unquote_command(line, &argv, NULL) && argv.count == 1 && !strcmp(argv.items[0], text));
    unquote_command(text, &argv, NULL);
    json_t *string = quoted_json(text);
    REQUIRE(string);
    json_decref(string);
    string_list_free(&argv);
    free(line);
    free(text);
    return 0;
}
