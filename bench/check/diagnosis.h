/* What is known about the cause of a wrong answer, and how it is told. */
#ifndef CHECK_DIAGNOSIS_H
#define CHECK_DIAGNOSIS_H

#include <jansson.h>
#include <stddef.h>

/* A misreading of the rules that predicts the answers. All zero is none. */
typedef struct {
    size_t boards; /* on which it was compared */
    char description[256];
} diagnosis;

/* For a person, and for the caller to free. NULL if nothing is known. */
char *diagnosis_text(const diagnosis *d);

/* Adds its fields to a line of `pivot check --json`. */
void diagnosis_add_json(const diagnosis *d, json_t *line);

#endif
