/* Turns what a contestant's process said and did into an outcome. */
#ifndef CONTESTANTS_JUDGE_H
#define CONTESTANTS_JUDGE_H

#include "contestants/verdict.h"
#include "support/board_set.h"
#include "support/process.h"

/* The boards that a request was about. */
typedef struct {
    const board_set *pool;
    size_t first, count;
} question;

void judge_fault(outcome *result, verdict v, size_t board, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Judges a runner's `done` line (runner/protocol.h). False if it breaks the protocol. */
bool judge_reply(const char *line, question asked, limits bounds, outcome *result);

void judge_timeout(outcome *result, size_t board, limits bounds);
void judge_memory(outcome *result, size_t board, limits bounds);

/* A runner that ended without a reply. */
void judge_ending(outcome *result, size_t board, int wait_status);

/* Judges how a whole command ended, and returns whether it ended well. */
bool judge_command(const process_result *ran, size_t board, limits bounds, outcome *result);

/* Judges the last `asked.count` words of a command's output as its answers. */
void judge_printed_answers(const char *output, size_t size, question asked, outcome *result);

/* Adds what the contestant printed to the detail of a fault, where it helps to explain it. */
void judge_add_output(outcome *result, const board_set *pool, const char *output, size_t size,
                      const char *errors);

#endif
