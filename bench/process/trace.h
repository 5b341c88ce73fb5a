/* Which files a command really used (runner/trace.c). */
#ifndef BENCH_PROCESS_TRACE_H
#define BENCH_PROCESS_TRACE_H

#include "base/text.h"
#include "process/process.h"
#include "process/run.h"

/* All zero is empty. */
typedef struct {
    string_list read, written; /* absolute paths without links, in the order of first use */
    bool incomplete;           /* the system did not allow a command to be traced */
} file_trace;

void trace_free(file_trace *trace);

/* Appends the words that go before a command to trace it. Returns the path for trace_collect. */
char *trace_prefix(string_list *argv, pivot_error *error);

/* Adds what was logged, and frees `log`. */
void trace_collect(file_trace *trace, char *log);

/* process_run, which adds to the trace. */
bool trace_run(process_spec spec, const process_options *options, file_trace *trace,
               process_result *result, pivot_error *error);

#endif
