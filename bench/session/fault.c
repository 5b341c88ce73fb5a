#include "session/fault.h"

#include "base/memory.h"
#include "base/shareable.h"
#include "base/text.h"

#include <stdlib.h>

enum { MOST_CELLS_SHOWN = 150 };

void fault_set(fault *f, const outcome *failure, const board_set *set)
{
    fault made = {.outcome = *failure};
    if (set && failure->board < set->count && failure->verdict != VERDICT_BUILD_ERROR) {
        made.board = needed(pivot_board_copy(set->boards[failure->board], NULL));
        made.expected = set->answers[failure->board];
    }
    pivot_board_free(f->board);
    *f = made;
}

void fault_free(fault *f)
{
    pivot_board_free(f->board);
    *f = (fault){0};
}

char *fault_cause(const fault *f)
{
    const outcome *o = &f->outcome;
    if (!f->board)
        return text_copy(o->detail);
    char got[32] = "";
    if (o->answered && o->answer != f->expected)
        snprintf(got, sizeof got, ", got %lld", o->answer);
    return text_format("expected %d%s%s%s", f->expected, got, *o->detail ? ": " : "", o->detail);
}

char *fault_sentence(const fault *f, const char *label, const char *where)
{
    char *sentence, *cause = fault_cause(f);
    size_t size;
    FILE *out = text_stream(&sentence, &size);
    fprintf(out, "%s: %s", label, verdict_name(f->outcome.verdict));
    if (f->outcome.verdict != VERDICT_BUILD_ERROR)
        fprintf(out, " on %s", where);
    const int cols = f->board ? pivot_board_cols(f->board) : 0;
    const int cells = f->board ? pivot_board_rows(f->board) * cols : 0;
    for (int i = 0; cells <= MOST_CELLS_SHOWN && i < cells; i++) {
        fputs(i == 0 ? " (" : i % cols == 0 ? "/" : "", out);
        fprintf(out, "%d%s", pivot_board_is_wall(f->board, i / cols, i % cols),
                i + 1 == cells ? ")" : "");
    }
    fprintf(out, "%s%s", *cause ? ": " : "", cause);
    fclose(out);
    free(cause);
    make_shareable(&sentence);
    return sentence;
}
