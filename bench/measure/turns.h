/* The one way in which `bench` and `gate` take a sample: contestants take short turns on the same
 * boards, so that whatever the machine does meanwhile slows them all alike.
 *
 * A turn takes one to four milliseconds, or less in a short sample: shorter ones make a slow
 * solver look a tenth slower. The order is random and then reversed. Warm-up boards come before
 * a fast contestant's turn, to bring its caches back and to wake the vector units. All run on
 * one processor, unless in `bench` one of them uses threads, processes or a JIT. */
#ifndef BENCH_MEASURE_TURNS_H
#define BENCH_MEASURE_TURNS_H

#include "measure/board_times.h"
#include "measure/sampler.h"

/* One contestant in a sample. */
typedef struct {
    sampler *sampler;
    board_cost cost;
    size_t boards;      /* how many it is timed on, each once */
    board_times *times; /* gets the times of single boards */
    bool wants_percentiles;

    /* The rest is the result. */
    sample_status status;
    uint64_t failed; /* the index of a fault's board, or NO_INDEX */
    double ns;       /* the mean time per board; 0 if its turns were not finished */
} entrant;

/* All zero but the first two is the usual. */
typedef struct {
    timing_method *method;
    const case_boards *boards;
    size_t round;    /* an entrant that takes only some of a file's boards takes the next ones each
                        time */
    size_t first;    /* of the measured boards, which are taken in rotation from there */
    int part;        /* of the layout */
    bool pins_all;   /* even those that use several processors get one */
    double deadline; /* by clock_seconds */
} turn_rules;

/* Sets the entrant's `cost` from a few boards of round 0, which the first function draws. */
bool turns_draw_for_estimate(case_boards *boards, const board_case *at, pivot_error *error);
void turns_estimate(entrant *e, timing_method *method, const case_boards *boards,
                    pivot_error *error);

/* Times the entrants, each in a new process unless it has a JIT. A fault ends only that entrant's
 * turns. A change of method or an error ends them all. */
void turns_take(entrant *entrants, size_t count, const turn_rules *rules, pivot_error *error);

/* Times an entrant's doubtful slow boards again in its process, which must not have met them. It
 * needs only `sampler`, `cost` and `times`. Returns whether there were any. */
bool turns_confirm(entrant *e, timing_method *method, const board_case *at, bool only_serious,
                   pivot_error *error);

/* Sets the entrant's `status` and `failed` after its sampler was used on these boards directly. */
void turns_take_status(entrant *e, sample_status status, const case_boards *boards,
                       pivot_error *error);

/* Contestants of about the same speed get the same boards and the same turns, or else a difference
 * in treatment could pass for one in speed. This is the cost of the slowest of those that are like
 * number `which`, directly or through others. A cost of 0 is nobody's. */
double turns_pace(const double *costs_ns, size_t count, size_t which);

#endif
