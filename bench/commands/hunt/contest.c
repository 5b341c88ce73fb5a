#include "commands/hunt/contest.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    FIRST_LAPS = 3,      /* of a race, before the first half is dropped */
    SCREEN_LEAD = 2,     /* wins over losses that a challenger needs before it is tested in full */
    SCREEN_PAIRS = 6,    /* in which to gain that lead */
    DECIDING_PAIRS = 12, /* of which it must then win ten */
    SIGNIFICANT = 6,     /* fewer values have no 95% interval, which is worth an extra second */
    MOST_SAMPLES = 96,   /* readings of one board in a race, or pairs in a comparison */
    PAIRS_PER_PROCESS = 16,
    LEAST_SAMPLES = 3, /* of the final figures, however late it is */
    FINAL_SAMPLES = 15,
    READINGS_PER_SAMPLE = 7,
};

static const double CONFIDENCE = 0.95, LONGEST_SAMPLE_NS = 20e6;

typedef struct {
    size_t place, count;
    double scores[MOST_SAMPLES], median;
} racer;

static int higher_first(const void *a, const void *b)
{
    const double x = ((const racer *)a)->median, y = ((const racer *)b)->median;
    return (x < y) - (x > y);
}

/* Laps alternate in direction, so that drift favours neither end. False if it was cut short. */
static bool run_laps(stopwatch *w, racer *racers, size_t count, size_t laps, double deadline)
{
    for (size_t lap = racers[0].count; lap < laps; lap++) {
        for (size_t i = 0; i < count; i++) {
            racer *r = &racers[lap % 2 ? count - 1 - i : i];
            reading got;
            if (clock_seconds() > deadline || !stopwatch_read(w, r->place, &got))
                return false;
            r->scores[r->count++] = got.score;
            r->median = stats_median(r->scores, r->count, CONFIDENCE).middle;
        }
    }
    return true;
}

size_t contest_race(stopwatch *w, const candidate_list *boards, double deadline)
{
    stopwatch_load(w, boards->items, boards->count);
    AUTO_FREE racer *racers = allocate(boards->count, sizeof *racers);
    do {
        for (size_t i = 0; i < boards->count; i++)
            racers[i] = (racer){.place = i};
        bool going = true;
        for (size_t left = boards->count, laps = FIRST_LAPS; going && left > 1;
             left = (left + 1) / 2) {
            going = run_laps(w, racers, left, laps, deadline);
            qsort(racers, left, sizeof *racers, higher_first);
            laps = 2 * laps < MOST_SAMPLES ? 2 * laps : MOST_SAMPLES;
        }
    } while (stopwatch_resume(w));
    return racers[0].place;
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

static bool wins_pairs(stopwatch *w, size_t pairs, double deadline, interval *gain)
{
    double over[MOST_SAMPLES], under[MOST_SAMPLES];
    size_t count = 0;
    for (; count < pairs && clock_seconds() <= deadline; count++) {
        if (count % PAIRS_PER_PROCESS == PAIRS_PER_PROCESS - 1)
            stopwatch_renew(w);
        if (!read_pair(w, count, &over[count], &under[count]))
            return false;
    }
    if (count < SIGNIFICANT)
        return false;
    *gain = stats_paired_ratio(over, under, count, CONFIDENCE);
    return gain->low > 1;
}

bool contest_challenge(stopwatch *w, const candidate *challenger, const candidate *champion,
                       double deadline)
{
    const candidate pair[] = {*challenger, *champion};
    stopwatch_load(w, pair, 2);
    interval gain;
    bool won;
    do
        won = passes_screen(w, deadline) && wins_pairs(w, DECIDING_PAIRS, deadline, &gain);
    while (stopwatch_resume(w));
    return won;
}

bool contest_confirm(stopwatch *w, const candidate *challenger, const candidate *champion,
                     double deadline, interval *gain)
{
    const candidate pair[] = {*challenger, *champion};
    stopwatch_load(w, pair, 2);
    stopwatch_renew(w);
    bool won;
    do
        won = wins_pairs(w, MOST_SAMPLES, deadline, gain);
    while (stopwatch_resume(w));
    return won;
}

/* The medians of a few readings in one new process. They share its layout, so they are one sample.
 */
static bool read_process(stopwatch *w, double *ns, double *rival_ns, double *score)
{
    double values[3][READINGS_PER_SAMPLE], spent = 0;
    size_t count = 0;
    stopwatch_renew(w);
    for (reading got; count < READINGS_PER_SAMPLE && spent < LONGEST_SAMPLE_NS; count++) {
        if (!stopwatch_read(w, 0, &got))
            return false;
        values[0][count] = got.ns;
        values[1][count] = got.rival_ns;
        values[2][count] = got.score;
        spent += got.ns + got.rival_ns;
    }
    *ns = stats_median(values[0], count, CONFIDENCE).middle;
    *rival_ns = stats_median(values[1], count, CONFIDENCE).middle;
    *score = stats_median(values[2], count, CONFIDENCE).middle;
    return true;
}

void contest_measure(stopwatch *w, const candidate *board, double deadline, slowest_result *result)
{
    stopwatch_load(w, board, 1);
    double ns[FINAL_SAMPLES], rival_ns[FINAL_SAMPLES], scores[FINAL_SAMPLES];
    size_t count = 0;
    while (count < LEAST_SAMPLES ||
           (count < FINAL_SAMPLES && clock_seconds() <= deadline + (count < SIGNIFICANT))) {
        if (read_process(w, &ns[count], &rival_ns[count], &scores[count]))
            count++;
        else if (stopwatch_resume(w))
            count = 0;
        else
            return;
    }
    result->samples = count;
    result->ns = stats_median(ns, count, CONFIDENCE);
    result->rival_ns = stats_median(rival_ns, count, CONFIDENCE);
    result->ratio = stats_median(scores, count, CONFIDENCE);
}
