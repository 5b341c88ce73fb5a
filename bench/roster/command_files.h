/* The files that a cmd: names in its arguments. */
#ifndef BENCH_ROSTER_COMMAND_FILES_H
#define BENCH_ROSTER_COMMAND_FILES_H

#include "base/text.h"

/* Watches them (base/watch.h), except for those that the command writes, such as a log. If one
 * might be of that kind, the command is run once on a small board to see. */
void command_watch_files(const string_list *argv);

#endif
