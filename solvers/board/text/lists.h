/* Finds the boards among nested lists, in the syntax of any language.
 *
 * No language is parsed. A list of nothing but cells is a row, and a list of rows is a board;
 * whatever stands around a board is ignored. Inside a board only names of types and functions are
 * ignored, since anything else (a variable, `* 5`, `...`) may stand for cells. */
#ifndef PIVOT_TEXT_LISTS_H
#define PIVOT_TEXT_LISTS_H

#include "draft.h"

#define CAUSE_NOT_DATA "a board is a list of rows written out in full, with no code: " CAUSE_DIGIT

enum { LISTS_DEPTH = 32 };

typedef struct text_list {
    char opener;
    char quote; /* of a string in this list that holds a list itself */
    text_place place;
    bool named;   /* it follows a name or a list: a call, a size or a subscript */
    bool code;    /* it is a block of statements, or otherwise no data of a board */
    bool boards;  /* it holds a board, at any depth */
    long numbers; /* items that are numbers, whether or not they are cells */
    long names;
    long bad_rows; /* items that would be rows but for a flaw */
    int rows;
    int since_semicolon; /* cells */
    text_row cells;
    text_row first_row; /* held here until a second shows that this list is a board */
    text_flaw flaw;

    /* Since the last comma: flaws that are forgiven if they prove to be the type of a row. */
    text_flaw name, dimension;
    bool after_name, after_key, after_comma;
    bool after_semicolon; /* anywhere in the list */
} text_list;

typedef struct text_lists {
    text_draft *draft;
    int depth;
    text_list stack[LISTS_DEPTH + 1]; /* [0] gathers what the outermost list turns out to be */
} text_lists;

void pivot_lists_open(text_lists *lists, char opener, text_place place);
void pivot_lists_close(text_lists *lists, char closer, text_place place);

/* Items of the innermost list. A `cell` of 0 is a number that is no cell. */
void pivot_lists_cell(text_lists *lists, char cell, text_place place);
void pivot_lists_row(text_lists *lists, const text_row *row);
void pivot_lists_bad_row(text_lists *lists, text_flaw flaw);
void pivot_lists_name(text_lists *lists, text_place place);
void pivot_lists_flaw(text_lists *lists, text_flaw flaw);
void pivot_lists_comma(text_lists *lists);
void pivot_lists_semicolon(text_lists *lists);

/* Readies the draft for a board that is an item of the innermost list. */
bool pivot_lists_begin_board(text_lists *lists, text_place place);

static inline text_list *lists_top(text_lists *lists)
{
    return &lists->stack[lists->depth];
}

#endif
