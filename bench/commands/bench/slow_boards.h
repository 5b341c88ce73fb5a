/* The time of single boards: the median, the 99th percentile and the slowest.
 *
 * After its sample, a process times a few boards of earlier rounds one by one. It is warm, and has
 * never seen them, so this needs no process of its own and no answer can be remembered. They are
 * the first boards of the last sample, any part of that sample which took too long, and the slowest
 * boards so far, to confirm them. */
#ifndef BENCH_COMMANDS_BENCH_SLOW_BOARDS_H
#define BENCH_COMMANDS_BENCH_SLOW_BOARDS_H

#include "commands/bench/bench_run.h"

/* Call it when the plans are made. It discards what was found before. */
void slow_boards_begin(bench_run *b);
void slow_boards_free(bench_run *b);

/* Takes b->boards over, for the next round of their case. */
void slow_boards_keep(bench_run *b);

/* Call it right after a sample, in place of bench_end_turn. */
sample_status slow_boards_end_turn(bench_run *b, size_t c, size_t who, size_t round);

/* After the last round: settles what is still in doubt, in new processes. It may set start_over. */
bool slow_boards_confirm(bench_run *b);

/* Fills in a figure that has a time. */
void slow_boards_conclude(const bench_run *b, size_t c, size_t who);

/* Borrows at most `most` boards of the case, beginning with the contestant's slowest. Free
 * the set's two arrays, and not its boards. Several threads may call it at once. */
board_set slow_boards_examples(const bench_run *b, size_t c, size_t who, size_t most);

#endif
