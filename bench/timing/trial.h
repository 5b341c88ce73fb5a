/* A timing run in progress: trial_open makes the boards, trial_survey verifies the answers and
 * learns how fast everyone is, and trial_measure takes the samples. docs/timing.md has the method.
 *
 * What a contestant does wrong goes into the record. These functions return false only when the
 * request or the harness is at fault. The supervisor must be running. */
#ifndef TIMING_TRIAL_H
#define TIMING_TRIAL_H

#include "boards/lists.h"
#include "contestants/session.h"
#include "timing/record.h"

typedef struct {
    size_list sizes;         /* empty for the default ones */
    workload_list workloads; /* empty for the standard ones */
    const char *boards_path; /* the user's boards, in place of those two; or NULL */
    uint64_t seed;
    bool mode_asked; /* otherwise the survey chooses */
    timing_mode mode;
    bool quick;
    run_limits limits;
} trial_request;

/* How one contestant is sampled on one case. */
typedef struct {
    size_t boards; /* it rotates through this many from the start of the pool, all verified */
    size_t solves; /* in one sample */
    size_t rounds; /* that it takes part in */
    double ns;     /* a solve, roughly */
} batch;

typedef struct {
    const trial_request *request;
    const roster *field;
    const progress *progress;
    run_record record;
    board_set *pools;   /* one per case of the record */
    batch *batches;     /* see trial_batch */
    session **sessions; /* one per contestant */
    size_t rounds;
} trial;

/* The request and the roster must outlive the trial, which is to be closed even if this fails. */
bool trial_open(trial *t, const trial_request *request, const roster *field, const progress *to,
                pivot_error *error);
bool trial_survey(trial *t, pivot_error *error);
bool trial_measure(trial *t, pivot_error *error);
void trial_close(trial *t);

static inline batch *trial_batch(const trial *t, size_t c, size_t who)
{
    return &t->batches[c * t->field->count + who];
}

static inline figure *trial_figure(const trial *t, size_t c, size_t who)
{
    return &t->record.cases[c].figures[who];
}

/* CONTESTANT/WORKLOAD/ROWSxCOLS as one printable line, for the caller to free. */
char *trial_name(const trial *t, size_t c, size_t who);

/* How long each new process of the contestant solves before its first warm sample, so that its JIT
 * compiler has finished; 0 if it has none. */
double trial_settling_seconds(const trial_request *request, const contestant *c);

#define SECOND_CALL_ADVICE "it fails only when called again in one process, so use --mode cold"

/* The rest is for the stages themselves. */

/* The share of the progress bar that is full when each stage ends. */
#define POOLS_DONE 0.05
#define SURVEY_DONE 0.20

void trial_progress(const trial *t, double fraction, const char *verb, size_t c);

/* Records a sentence, and tells the user at once. It takes the text over. */
void trial_note(trial *t, char *sentence);

/* Records a failure on a board of `pool`, which `where` names, and changes no figure. */
void trial_finding(trial *t, size_t who, const outcome *result, const board_set *pool,
                   const char *where);

/* Takes every time away from the contestant. */
void trial_refuse(trial *t, size_t who, verdict why);

/* Records a failure on a case. A wrong or missing answer refuses the contestant; anything else
 * marks this case and skips the workload's larger ones. */
void trial_fail(trial *t, size_t c, size_t who, const outcome *result);

#endif
