/* The parts of a command that runs a contestant again as it ran. With quote_shareable_word for
 * `quote`, it holds no secret: the shell takes such a value from a variable of whoever runs it, and
 * stops if that is not set. */
#ifndef BENCH_COMMANDS_REPLAY_H
#define BENCH_COMMANDS_REPLAY_H

#include "base/quote.h"
#include "session/contestant.h"

/* The variables that affect how it is built and run, each with a space after it. */
void replay_print_settings(FILE *out, const contestant *who, quoter *quote);

/* The same for a whole roster, with those of its runtimes, and with no secret. */
void replay_print_roster_settings(FILE *out, const roster *who);

/* These begin with a space. The options are --build and the limits. */
void replay_print_contestant(FILE *out, const contestant *who, quoter *quote);
void replay_print_options(FILE *out, const contestant *who, run_limits limits, quoter *quote);

void replay_print_builds(FILE *out, const string_list *commands, quoter *quote);

#endif
