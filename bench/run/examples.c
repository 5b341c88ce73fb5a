#include "run/examples.h"

#include "base/quote.h"
#include "boards/board_text.h"
#include "report/metadata.h"

#include <stdlib.h>
#include <string.h>

static const char field[] = "sample_boards";

/* On a larger board, single cells cannot be seen in a small picture. */
enum { LARGEST_SIDE = 40 };

/* The workload's largest case up to that side, or else its smallest. */
static size_t example_case(const run_record *run, size_t first)
{
    const size_t end = record_workload_end(run, first);
    size_t c = first;
    while (c + 1 < end && case_side(&run->cases[c + 1]) <= LARGEST_SIDE)
        c++;
    return c;
}

void examples_keep(run_record *run, const case_list *cases)
{
    json_t *examples = json_array();
    for (size_t c = 0; c < run->case_count; c = record_workload_end(run, c)) {
        char *grid =
            board_text(cases->items[example_case(run, c)].boards.boards[0], PIVOT_FORMAT_GRID);
        json_array_append_new(
            examples,
            json_pack("{s:o,s:s}", "workload", quoted_json(run->cases[c].workload), "grid", grid));
        free(grid);
    }
    json_object_set_new(run->facts, field, examples);
}

static pivot_board *board_of(const json_t *example)
{
    const char *grid = json_string_value(json_object_get(example, "grid"));
    return grid ? pivot_board_parse(grid, &(pivot_error){0}) : NULL;
}

bool examples_check(const run_record *run, pivot_error *error)
{
    const json_t *example;
    for (size_t i = 0; (example = json_array_get(json_object_get(run->facts, field), i)); i++) {
        pivot_board *board = board_of(example);
        if (!board)
            return pivot_fail(error, "example board %zu is damaged", i + 1);
        pivot_board_free(board);
    }
    return true;
}

static pivot_board *generate_again(const run_record *run, const run_case *at)
{
    char *seed = run_fact(run, "seed");
    pivot_workload workload;
    pivot_error ignored;
    pivot_board *board = NULL;
    if (seed && !run->from_file && pivot_workload_parse(at->workload, &workload, &ignored))
        board = pivot_generate(workload, at->rows, at->cols, strtoull(seed, NULL, 10), 0, &ignored);
    free(seed);
    return board;
}

pivot_board *example_board(const run_record *run, const char *workload)
{
    json_t *name = quoted_json(workload), *example; /* as it was stored, if it is not UTF-8 */
    for (size_t i = 0; (example = json_array_get(json_object_get(run->facts, field), i)); i++)
        if (json_equal(json_object_get(example, "workload"), name))
            break;
    json_decref(name);
    if (example)
        return board_of(example);
    for (size_t c = 0; c < run->case_count; c++)
        if (strcmp(run->cases[c].workload, workload) == 0)
            return generate_again(run, &run->cases[example_case(run, c)]);
    return NULL;
}
