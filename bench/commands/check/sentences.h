/* The sentences about a check's result. The terminal, Markdown and the page only lay them out. */
#ifndef BENCH_COMMANDS_CHECK_SENTENCES_H
#define BENCH_COMMANDS_CHECK_SENTENCES_H

#include "verify/check.h"

#define ROUTE_CAPTION                                                                         \
    "A shortest route, from S to G. Each pose is (row,column,h or v): its top or left cell, " \
    "and whether it is horizontal or vertical. Rows and columns count from 0."

/* One failure, or a remark on a contestant such as that it is slow. A text that it lacks is NULL.
 */
typedef struct {
    const failure *failure; /* NULL for a remark */
    verdict verdict;
    bool is_worst;
    bool is_shown;      /* its board is the one that a terminal draws */
    char *heading;      /* what follows the label and the verdict: "on a board of 5x5 (ORIGIN)" */
    char *cause;        /* lines; one that begins with a space quotes the source */
    char *diagnosis;    /* its first paragraph; the others begin the advice */
    char *messages;     /* the compiler's, to be shown as they are */
    string_list advice; /* paragraphs */
} explanation;

/* The failures, the most serious first, and then the remarks. */
typedef struct {
    explanation *items;
    size_t count;
} explanations;

explanations check_explain(const check_result *result);
void explanations_free(explanations *all);

/* A shortest route as "(0,0,h) (0,1,h)", for the caller to free. */
char *check_route_text(const pivot_path *path);

/* What introduces a stream of --show-output, for the caller to free. NULL if it is not shown. */
char *check_output_caption(const explanation *e, const printed_stream *stream);

/* The board as its author would paste it: a declaration in a solution's language, or a command's
 * input. For the caller to free; it does not end in a newline. */
char *check_board_literal(const contestant *who, const pivot_board *board);

/* The detail of a failure; for a build error, all of the compiler's messages. */
const char *check_detail(const check_result *result, verdict v);

#endif
