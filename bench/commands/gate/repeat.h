/* The command that repeats just the worst failure of a gate. */
#ifndef BENCH_COMMANDS_GATE_REPEAT_H
#define BENCH_COMMANDS_GATE_REPEAT_H

#include "base/quote.h"
#include "commands/gate/gate.h"

/* For the caller to free; NULL unless the gate failed. `quote` is as in commands/replay.h. */
char *gate_repeat_command(const gate *g, quoter *quote);

#endif
