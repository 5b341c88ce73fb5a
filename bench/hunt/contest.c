#include "hunt/contest.h"

#include "support/clock.h"

#include <stdlib.h>

enum {
    FIRST_LAPS = 3,    /* of a race, before the first half is dropped */
    SCREEN_LEAD = 2,   /* wins over losses that earn a challenger its trial */
    SCREEN_PAIRS = 6,  /* in which to gain that lead */
    TRIAL_PAIRS = 12,  /* of which it must win ten */
    SIGNIFICANT = 6,   /* fewer values than this have no 95% interval */
    LEAST_SAMPLES = 3, /* of the final figures, however late it is */
    MOST_SAMPLES = 96, /* of anything */
    SAMPLES_A_PROCESS = 16,
};

static const double CONFIDENCE = 0.95;

typedef struct {
    size_t place, count;
    double scores[MOST_SAMPLES], median;
} runner;

static int higher_first(const void *a, const void *b)
{
    const double x = ((const runner *)a)->median, y = ((const runner *)b)->median;
    return (x < y) - (x > y);
}

/* Laps alternate in direction, so that drift favours neither end. False if it was cut short. */
static bool run_laps(stopwatch *w, runner *runners, size_t count, size_t laps, double deadline)
{
    for (size_t lap = runners[0].count; lap < laps; lap++) {
        for (size_t i = 0; i < count; i++) {
            runner *r = &runners[lap % 2 ? count - 1 - i : i];
            reading got;
            if (clock_seconds() > deadline || !stopwatch_read(w, r->place, &got))
                return false;
            r->scores[r->count++] = got.score;
            r->median = stats_median(r->scores, r->count, CONFIDENCE).middle;
        }
    }
    return true;
}

size_t contest_race(stopwatch *w, const specimens *field, double deadline)
{
    stopwatch_load(w, field->items, field->count);
    runner *runners = allocate(field->count, sizeof *runners);
    do {
        for (size_t i = 0; i < field->count; i++)
            runners[i] = (runner){.place = i};
        bool going = true;
        for (size_t left = field->count, laps = FIRST_LAPS; going && left > 1;
             left = (left + 1) / 2) {
            going = run_laps(w, runners, left, laps, deadline);
            qsort(runners, left, sizeof *runners, higher_first);
            laps = 2 * laps < MOST_SAMPLES ? 2 * laps : MOST_SAMPLES;
        }
    } while (stopwatch_resume(w));
    const size_t winner = runners[0].place;
    free(runners);
    return winner;
}

/* Board 0 and board 1, taking turns to go first. */
static bool read_pair(stopwatch *w, size_t turn, double *first, double *second)
{
    reading got[2];
    if (!stopwatch_read(w, turn % 2, &got[turn % 2]) ||
        !stopwatch_read(w, 1 - turn % 2, &got[1 - turn % 2]))
        return false;
    *first = got[0].score;
    *second = got[1].score;
    return true;
}

static bool passes_screen(stopwatch *w, double deadline)
{
    int lead = 0;
    for (size_t turn = 0; turn < SCREEN_PAIRS && lead >= 0 && lead < SCREEN_LEAD; turn++) {
        double over, under;
        if (clock_seconds() > deadline || !read_pair(w, turn, &over, &under))
            return false;
        lead += over > under ? 1 : -1;
    }
    return lead >= SCREEN_LEAD;
}

static bool wins_trial(stopwatch *w, size_t pairs, double deadline, interval *gain)
{
    double over[MOST_SAMPLES], under[MOST_SAMPLES];
    size_t count = 0;
    for (; count < pairs && clock_seconds() <= deadline; count++) {
        if (count % SAMPLES_A_PROCESS == SAMPLES_A_PROCESS - 1)
            stopwatch_renew(w);
        if (!read_pair(w, count, &over[count], &under[count]))
            return false;
    }
    if (count < SIGNIFICANT)
        return false;
    *gain = stats_paired_ratio(over, under, count, CONFIDENCE);
    return gain->low > 1;
}

bool contest_challenge(stopwatch *w, const specimen *challenger, const specimen *champion,
                       double deadline)
{
    const specimen pair[] = {*challenger, *champion};
    stopwatch_load(w, pair, 2);
    interval gain;
    bool won;
    do
        won = passes_screen(w, deadline) && wins_trial(w, TRIAL_PAIRS, deadline, &gain);
    while (stopwatch_resume(w));
    return won;
}

bool contest_confirm(stopwatch *w, const specimen *challenger, const specimen *champion,
                     double deadline, interval *gain)
{
    const specimen pair[] = {*challenger, *champion};
    stopwatch_load(w, pair, 2);
    stopwatch_renew(w);
    bool won;
    do
        won = wins_trial(w, MOST_SAMPLES, deadline, gain);
    while (stopwatch_resume(w));
    return won;
}

void contest_measure(stopwatch *w, const specimen *board, double deadline, slowest_result *result)
{
    stopwatch_load(w, board, 1);
    double ns[MOST_SAMPLES], rival_ns[MOST_SAMPLES], scores[MOST_SAMPLES];
    size_t count = 0;
    while (count < MOST_SAMPLES && (count < LEAST_SAMPLES || clock_seconds() <= deadline)) {
        if (count % SAMPLES_A_PROCESS == 0)
            stopwatch_renew(w);
        reading got;
        if (stopwatch_read(w, 0, &got)) {
            ns[count] = got.ns;
            rival_ns[count] = got.rival_ns;
            scores[count++] = got.score;
        } else if (stopwatch_resume(w)) {
            count = 0;
        } else {
            return;
        }
    }
    result->samples = count;
    result->ns = stats_median(ns, count, CONFIDENCE);
    result->rival_ns = stats_median(rival_ns, count, CONFIDENCE);
    result->ratio = stats_median(scores, count, CONFIDENCE);
}
