/* A run of `pivot bench`: it verifies the contestants, estimates their speed, and takes samples in
 * rounds. docs/method.md has the method.
 *
 * What a contestant does wrong goes into the record. These functions return false only when the
 * request or the harness is at fault. The supervisor must be running. */
#ifndef BENCH_COMMANDS_BENCH_BENCH_RUN_H
#define BENCH_COMMANDS_BENCH_BENCH_RUN_H

#include "commands/bench/gbench_round.h"
#include "commands/bench/plan.h"
#include "measure/turns.h"
#include "run/record.h"

typedef struct {
    case_request cases;
    method_request method;
    sampling_request sampling;
    bool any_board; /* solutions and commands get the boards that the judge would not give */
} bench_request;

typedef struct {
    const bench_request *request;
    const roster *roster;
    pivot_error *error;
    timing_method method;
    case_list cases;
    run_record record;
    sampler **samplers; /* one per contestant */
    sample_plan *plans; /* see bench_plan */
    board_times *times; /* likewise */
    run_plan plan;
    size_t rounds;   /* so far */
    bool start_over; /* the method has changed since the plans were made */
} bench_run;

/* The arguments must outlive the run, which must not move, and is to be closed even if this fails.
 * Later failures are reported in the same `error`. */
bool bench_open(bench_run *b, const bench_request *request, const roster *who, const progress *to,
                pivot_error *error);
void bench_close(bench_run *b);

/* Checks everyone on the corpus, estimates their speed, and plans the samples. */
bool bench_prepare(bench_run *b);

/* Takes all the samples, and completes the record's figures and notes. */
bool bench_measure(bench_run *b, gbench_runner *gbench);

/* Completes the record's facts, which have only `builds` and `baseline` until then. `arguments` are
 * those of `pivot bench` that shape the figures, and end with NULL; a path among them is stored
 * without what is peculiar to this machine. */
void bench_describe(bench_run *b, pivot_isa isa, const string_list *build_commands,
                    char *const *arguments);

/* The rest is for its parts, and for pivot-gbench. */

static inline sample_plan *bench_plan(const bench_run *b, size_t c, size_t who)
{
    return &b->plans[c * b->roster->count + who];
}

static inline figure *bench_figure(const bench_run *b, size_t c, size_t who)
{
    return &b->record.cases[c].figures[who];
}

static inline board_times *bench_times(const bench_run *b, size_t c, size_t who)
{
    return &b->times[c * b->roster->count + who];
}

entrant bench_entrant(const bench_run *b, size_t c, size_t who);

/* The share of the progress bar that is full when the rounds begin. */
#define BENCH_PREPARED 0.1
void bench_progress(const bench_run *b, double fraction, const char *verb, size_t c);

/* Estimates everyone's speed again, and plans the samples. */
bool bench_calibrate(bench_run *b);

/* Fills in the memory of every figure that has a time. */
bool bench_measure_memory(bench_run *b);

/* Whether the case may stop now, because its speed-ups over the baseline, and those between
 * contestants that may be alike, are known to within the run's precision. */
bool bench_case_is_known(const bench_run *b, size_t c, size_t baseline);

/* Times everyone's slowest boards again. */
bool bench_confirm_slow_boards(bench_run *b);

/* Completes the figures from their samples, and adds the notes on them. */
void bench_conclude(bench_run *b);

/* Completes a figure, which has its median, with what its single boards show. */
void bench_conclude_slow_boards(bench_run *b, size_t c, size_t who);

/* Records what went wrong for an entrant, and returns false if that was the harness. A wrong or
 * missing answer disqualifies it; any other fault marks this case and skips the workload's larger
 * ones. */
bool bench_take_status(bench_run *b, size_t c, size_t who, const entrant *e);

/* "a", "a and b" or "a, b, c and 4 more", for the caller to free. A note that holds for several
 * contestants is given once. */
char *bench_names(const string_list *labels);

/* Each records a fault. The second also discards all of the contestant's timings. */
void bench_add_finding(bench_run *b, size_t who, const fault *f, const char *where);
void bench_disqualify(bench_run *b, size_t who, const fault *f, const char *where);

#endif
