#include "commands/check/save_failure.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "base/shareable.h"
#include "commands/replay.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The stem keeps the label's letters in any script. Two labels may have one stem, so the hash
 * covers the label too. */
static char *file_name(const char *folder, const char *label, verdict v, const char *board)
{
    enum { LONGEST_STEM = 40 };
    AUTO_FREE char *printable = quoted(quote_line, label);
    char stem[LONGEST_STEM + 4];
    size_t length = 0;
    for (const unsigned char *c = (unsigned char *)printable; *c; c++) {
        const bool is_letter = isalnum(*c) || *c >= 0x80;
        if (length >= LONGEST_STEM && (*c & 0xc0) != 0x80)
            break;
        if (is_letter || (length > 0 && stem[length - 1] != '-'))
            stem[length++] = (char)(is_letter ? *c : '-');
    }
    length -= length > 0 && stem[length - 1] == '-';
    return text_format("%s/%.*s-%s-%08x.txt", folder, (int)length, stem, verdict_name(v),
                       (unsigned)(hash_text(hash_text(HASH_START, label), board) >> 32));
}

static char *replay_command(const check_result *result, run_limits limits, const char *program,
                            const char *file, quoter *quote)
{
    const contestant *who = result->who;
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    if (result->hash_seed)
        fprintf(out, HASH_SEED_VARIABLE "=%u ", result->hash_seed);
    else if (who->language && who->language->has_hash_seed && hash_seed_is_chosen())
        fprintf(out, HASH_SEED_VARIABLE "=%lu ",
                strtoul(needed(getenv(HASH_SEED_VARIABLE)), NULL, 10));
    replay_print_settings(out, who, quote);
    quote(out, program);
    fputs(" check", out);
    replay_print_contestant(out, who, quote);
    fputs(" --boards ", out);
    quote(out, file);
    fputs(who->sanitized ? " --sanitize --show-output" : " --show-output", out);
    replay_print_options(out, who, limits, quote);
    fclose(out);
    return text;
}

/* The user may have edited a saved board, or put a link there. Frees `file`, which ends in .txt. */
static char *unused_name(char *file, const char *board)
{
    const int stem = (int)(strlen(file) - strlen(".txt"));
    for (int number = 2; access(file, F_OK) == 0; number++) {
        size_t size;
        AUTO_FREE char *old = file_read_limited(file, 2, &size, NULL);
        const bool same = old && size == strlen(board) && strcmp(old, board) == 0;
        if (same)
            break;
        char *next = text_format("%.*s-%d.txt", stem, file, number);
        free(file);
        file = next;
    }
    return file;
}

bool save_failures(check_result *result, const check_plan *plan, const char *folder,
                   const char *program, pivot_error *error)
{
    for (verdict v = VERDICT_COUNT - 1; v > VERDICT_OK; v--) {
        failure *f = &result->failures[v];
        if (!f->fault.board)
            continue;
        AUTO_FREE char *text = board_text(f->fault.board, PIVOT_FORMAT_GRID);
        AUTO_FREE char *file = unused_name(file_name(folder, result->who->label, v, text), text);
        if (!folder_make(folder, error) || !file_write(file, text, strlen(text), error))
            return false;
        f->file = text_copy(file);
        f->replay = replay_command(result, plan->limits, program, file, quote_shell);
    }
    return true;
}

void failures_make_shareable(check_result *result, const check_plan *plan, const char *program)
{
    for (failure *f = result->failures; f < result->failures + VERDICT_COUNT; f++) {
        if (f->file) {
            free(f->replay);
            f->replay =
                replay_command(result, plan->limits, program, f->file, quote_shareable_word);
        }
        make_shareable(&f->file);
        make_shareable(&f->printed.output.text);
        make_shareable(&f->printed.errors.text);
    }
}
