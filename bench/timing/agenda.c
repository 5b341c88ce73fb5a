#include "timing/agenda.h"

#include "support/files.h"
#include "support/quote.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAGIC = 0x70766131, LONGEST_NAME = 1 << 16 };

static void put(FILE *out, int64_t number)
{
    fwrite(&number, sizeof number, 1, out);
}

static bool get(FILE *in, int64_t *number, int64_t least, int64_t most)
{
    return fread(number, sizeof *number, 1, in) == 1 && *number >= least && *number <= most;
}

static size_t row_words(int cols)
{
    return ((size_t)cols + 63) / 64;
}

bool agenda_write(const timing_round *r, const char *path, pivot_error *error)
{
    FILE *out = fopen(path, "we");
    if (!out)
        return pivot_fail(error, "cannot write %s: %s", path, strerror(errno));
    put(out, MAGIC);
    put(out, (int64_t)r->t->record.case_count);
    for (size_t c = 0; c < r->t->record.case_count; c++) {
        const run_case *at = &r->t->record.cases[c];
        const board_set *pool = &r->t->pools[c];
        put(out, at->rows);
        put(out, at->cols);
        put(out, (int64_t)pool->count);
        for (size_t i = 0; i < pool->count; i++) {
            put(out, pool->answers[i]);
            for (int row = 0; row < at->rows; row++)
                fwrite(pivot_board_row(pool->boards[i], row), sizeof(uint64_t), row_words(at->cols),
                       out);
        }
    }
    put(out, (int64_t)r->count);
    for (size_t i = 0; i < r->count; i++) {
        char *name = trial_name(r->t, r->turns[i].c, r->turns[i].who);
        fwrite(&r->turns[i], sizeof(turn), 1, out);
        put(out, (int64_t)strlen(name));
        fputs(name, out);
        free(name);
    }
    const bool failed = ferror(out);
    if (fclose(out) != 0 || failed)
        return pivot_fail(error, "cannot write %s: %s", path, strerror(errno));
    return true;
}

static bool read_pool(FILE *in, board_set *pool)
{
    int64_t rows, cols, count, answer;
    if (!get(in, &rows, PIVOT_MIN_SIDE, PIVOT_MAX_SIDE) ||
        !get(in, &cols, PIVOT_MIN_SIDE, PIVOT_MAX_SIDE) || !get(in, &count, 1, INT32_MAX))
        return false;
    while (count-- > 0) {
        pivot_board *board;
        if (!get(in, &answer, -1, INT32_MAX) || !(board = pivot_board_new(rows, cols, NULL)))
            return false;
        board_set_add_solved(pool, board, (int)answer);
        for (int row = 0; row < rows; row++) {
            uint64_t bits[PIVOT_MAX_SIDE / 64];
            if (fread(bits, sizeof *bits * row_words(cols), 1, in) != 1)
                return false;
            pivot_board_set_row(board, row, bits);
        }
    }
    return true;
}

static bool read_turn(FILE *in, agenda *a, size_t contestants)
{
    turn u;
    int64_t length;
    if (fread(&u, sizeof u, 1, in) != 1 || u.who >= contestants || u.c >= a->pool_count ||
        u.boards > a->pools[u.c].count || u.first >= u.boards || !get(in, &length, 1, LONGEST_NAME))
        return false;
    a->turns = grow(a->turns, a->names.count, sizeof u);
    a->turns[a->names.count] = u;
    char *name = allocate((size_t)length + 1, 1);
    string_list_take(&a->names, name);
    return fread(name, (size_t)length, 1, in) == 1;
}

bool agenda_read(agenda *a, const char *path, size_t contestants, pivot_error *error)
{
    *a = (agenda){0};
    FILE *in = fopen(path, "re");
    if (!in)
        return pivot_fail(error, "cannot read %s: %s", path, strerror(errno));
    int64_t count;
    bool fine = get(in, &count, MAGIC, MAGIC) && get(in, &count, 1, INT32_MAX);
    while (fine && count-- > 0) {
        a->pools = grow(a->pools, a->pool_count, sizeof *a->pools);
        a->pools[a->pool_count] = (board_set){0};
        fine = read_pool(in, &a->pools[a->pool_count++]);
    }
    fine = fine && get(in, &count, 1, INT32_MAX);
    while (fine && count-- > 0)
        fine = read_turn(in, a, contestants);
    fclose(in);
    return fine || pivot_fail(error, "%s was not written by this build of pivot bench", path);
}

void agenda_free(agenda *a)
{
    for (size_t c = 0; c < a->pool_count; c++)
        board_set_free(&a->pools[c]);
    free(a->pools);
    free(a->turns);
    string_list_free(&a->names);
}

/* VERDICT on board N[, answering A][: DETAIL] */
char *failure_to_message(const outcome *failure)
{
    char answer[40] = "";
    if (failure->answered)
        snprintf(answer, sizeof answer, ", answering %lld", failure->answer);
    char *detail = quoted(quote_lines, failure->detail);
    char *message = text_format("%s on board %zu%s%s%s", verdict_name(failure->verdict),
                                failure->board, answer, *detail ? ": " : "", detail);
    free(detail);
    return message;
}

bool failure_from_message(const char *message, outcome *failure)
{
    char name[16];
    int at = 0;
    *failure = (outcome){0};
    if (sscanf(message, "%15s on board %zu%n", name, &failure->board, &at) != 2 ||
        !verdict_parse(name, &failure->verdict) || failure->verdict == VERDICT_OK)
        return false;
    failure->answered = sscanf(message + at, ", answering %lld", &failure->answer) == 1;
    const char *detail = strstr(message + at, ": ");
    snprintf(failure->detail, sizeof failure->detail, "%s", detail ? detail + 2 : "");
    return true;
}
