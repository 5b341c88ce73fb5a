/* A cmd: as a contestant. It needs no build. */
#ifndef BENCH_TOOLCHAINS_COMMAND_H
#define BENCH_TOOLCHAINS_COMMAND_H

#include "session/contestant.h"

/* Makes the contestant the command in its spec. */
bool command_open(contestant *c, pivot_error *error);

#endif
