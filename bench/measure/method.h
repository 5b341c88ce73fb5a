/* How a group of contestants is timed. Those that are compared share one method, so when one of
 * them forces a change of mode, it changes for all. */
#ifndef BENCH_MEASURE_METHOD_H
#define BENCH_MEASURE_METHOD_H

#include "base/progress.h"
#include "boards/cases.h"
#include "session/session.h"

#include <jansson.h>

typedef enum {
    MODE_WARM,
    MODE_COLD,
    MODE_PROCESS,
    MODE_COUNT, /* of those that the user can name */
    /* Process mode, where a process cannot take several boards. It has the same name. */
    MODE_PROCESS_PER_BOARD,
} timing_mode;

static inline timing_mode mode_as_named(timing_mode mode)
{
    return mode == MODE_PROCESS_PER_BOARD ? MODE_PROCESS : mode;
}

/* Each process solves one board. */
static inline bool mode_is_one_call(timing_mode mode)
{
    return mode == MODE_COLD || mode == MODE_PROCESS_PER_BOARD;
}

static inline bool mode_times_whole_process(timing_mode mode)
{
    return mode_as_named(mode) == MODE_PROCESS;
}

const char *mode_name(timing_mode mode);
const char *mode_meaning(timing_mode mode); /* what is timed, as a phrase */
bool mode_parse(const char *name, timing_mode *mode);

/* What the user chose. All zero but the limits is the default. */
typedef struct {
    bool mode_asked; /* a mode that was asked for is never changed */
    timing_mode mode;
    bool path; /* the solves return their routes */
    run_limits limits;
} method_request;

/* Opens a session whose solves are of the kind that was chosen. */
session *method_session(const method_request *request, const contestant *who);

typedef struct {
    method_request request;
    const progress *progress; /* hears each note at once; may be NULL */
    struct layouts *layouts;  /* borrowed */

    timing_mode mode;

    string_list notes; /* what a reader of the figures must know, such as why the mode changed */

    /* If it is set, hyperfine times process mode, and its output for each run is appended here.
     * Otherwise only commands are timed so, by our own clock. */
    json_t *hyperfine_output;
    const board_case *at; /* the case that is being timed, which names that output */
} timing_method;

/* Call it for each contestant before any is timed. Fails if it cannot be timed as was asked. */
bool method_admit(timing_method *m, const contestant *who, pivot_error *error);

/* Gives each process one board from now on, because `who` does what `reason` says. False, with no
 * change, if warm mode was asked for. */
bool method_fall_back(timing_method *m, const contestant *who, const char *reason);

/* The same, for a contestant whose failure does not happen from fresh state. If there is no change,
 * the failure stands, and its detail advises cold mode. */
bool method_fall_back_after(timing_method *m, const contestant *who, outcome *failure);

/* CONTESTANT/WORKLOAD/ROWSxCOLS as one printable line, for the caller to free. */
char *sample_name(const char *label, const char *workload, board_size size);

/* Takes the sentence over. One that has been noted before is dropped. */
void method_note(timing_method *m, char *sentence);

#endif
