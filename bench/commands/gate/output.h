/* A gate's results, written for a person or for a program. */
#ifndef BENCH_COMMANDS_GATE_OUTPUT_H
#define BENCH_COMMANDS_GATE_OUTPUT_H

#include "commands/gate/gate.h"
#include "document/document.h"
#include "document/overwrite.h"

#include <jansson.h>

void gate_write(document *d, const gate *g);
void gate_print_markdown(FILE *out, const gate *g);
void gate_print_junit(FILE *out, const gate *g);

/* An array with an object for each case, and for each pair that could not be compared. */
json_t *gate_json(const gate *g);

extern const output_kind gate_markdown_output;

#endif
