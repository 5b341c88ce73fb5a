/* What the parts of pivot gen share. */
#ifndef CLI_GEN_H
#define CLI_GEN_H

#include "cli/cli.h"

#include "boards/lists.h"
#include "support/files.h"

#include <pivot/generator.h>

typedef struct {
    size_list sizes;
    const char *family, *density, *output, *corpus;
    const char *board_option; /* one that was given and that --corpus has no use for */
    pivot_workload workload;
    uint64_t seed, index, count;
    int min_moves;
    pivot_format format;
    bool svg; /* instead of `format` */
    int jobs;
} gen_settings;

enum {
    GEN_BATCH_CELLS = 1 << 17, /* a batch is at most this many cells, or one board */
    GEN_SHEET_BOARDS = 1000,   /* the most in one picture */
};

/* How many boards a worker should take next, when `begun` of this size have been taken. */
uint64_t gen_batch_size(const gen_settings *asked, board_size size, uint64_t begun);

/* Where the boards go. A failed write ends the program. */
typedef struct {
    const gen_settings *asked;
    safe_file file; /* all zero for standard output */
    FILE *stream;
    bool show_progress;
} gen_output;

gen_output gen_output_open(const gen_settings *asked);
void gen_output_write(gen_output *out, const char *text, size_t length);
void gen_output_close(gen_output *out);

/* Reports that `boards` of size number `size` are written. */
void gen_output_progress(const gen_output *out, size_t size, uint64_t boards);

/* Ends the program, and leaves the old file. The index is named unless it is the first. */
_Noreturn void gen_output_refuse(gen_output *out, uint64_t index, const char *message);

/* Formats the board that has `index`, as number `place` of the output. Threads may share it. */
bool gen_format(FILE *text, const gen_settings *asked, const pivot_board *board, uint64_t index,
                uint64_t place);

/* Writes the boards of size number `size` that --min-moves keeps. */
void gen_sift(gen_output *out, size_t size);

#endif
