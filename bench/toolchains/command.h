/* A cmd: as a contestant. It needs no build.
 *
 * Its program and the files among its arguments may not change during a run, except those that
 * it writes itself. To find those, a command with data files is first run on one small board. */
#ifndef BENCH_TOOLCHAINS_COMMAND_H
#define BENCH_TOOLCHAINS_COMMAND_H

#include "session/contestant.h"

/* Makes the contestant the command in its spec. */
bool command_open(contestant *c, pivot_error *error);

#endif
