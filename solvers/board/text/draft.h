/* The board being put together, whatever form its rows come in, and the finished ones that wait to
 * be handed out. Every check on a board as a whole is made here. */
#ifndef PIVOT_TEXT_DRAFT_H
#define PIVOT_TEXT_DRAFT_H

#include "cells.h"

#include <pivot/text.h>

/* What ended a board. */
typedef enum draft_ending {
    ENDED_BY_SYNTAX, /* a bracket or a size line: there is no doubt */
    ENDED_BY_BLANK,
    ENDED_BY_TEXT, /* a title, the end of a line of joined rows, or the end of the input */
} draft_ending;

typedef struct text_size {
    int rows, cols; /* 0 if there is no size line */
    int as_row;     /* the line's cells, if it also reads as a row */
    text_place place;
} text_size;

/* One step of reading finishes at most two boards, and only one is ever held back. */
enum { DRAFT_QUEUE = 4 };

typedef struct text_draft {
    text_report *report;
    pivot_format format;
    text_size size;
    int rows;
    text_row first;
    bool listed; /* the rows came in brackets */

    /* Boards of one width, with only blank lines or titles between, might be parts of one. */
    struct {
        int rows, cols;
        text_place first;
    } parts;
    struct {
        int rows, cols;
        bool had_size;
        bool literal; /* so the code after it may change it */
    } last;           /* the board that was finished last */

    /* Of the rows so far: */
    int labelled;     /* how many have a label */
    int nearest_goal; /* the least row + column of a G mark */
    bool ends_in_goal;

    text_size filled; /* of the board that the line just read completed */

    pivot_board *queue[DRAFT_QUEUE];
    int queued;
    long finished;
    uint64_t free[PIVOT_MAX_SIDE * (PIVOT_MAX_SIDE / 64)]; /* laid out as in a board */
} text_draft;

bool pivot_draft_add(text_draft *draft, const text_row *row, bool listed);

/* Adds rows joined by `joint`. */
bool pivot_draft_add_joined(text_draft *draft, text_span span, char joint, bool listed);

/* Queues the board. Does nothing if there is neither a row nor a size line. */
bool pivot_draft_finish(text_draft *draft, draft_ending ending);

/* Takes back the last board, if it has not been handed out yet. */
void pivot_draft_withdraw(text_draft *draft);

/* Whether what follows may yet show that the last board finished is not the whole board. */
bool pivot_draft_in_doubt(const text_draft *draft);

static inline uint64_t *draft_row(text_draft *draft, int row, int cols)
{
    return draft->free + (size_t)row * ((cols + 63) / 64);
}

#endif
