#include "gate/sequence.h"

#include "support/memory.h"

static const double RISK = 0.05;

const char *change_name(change c)
{
    static const char *const names[] = {[CHANGE_UNDECIDED] = "undecided",
                                        [CHANGE_SAME] = "same",
                                        [CHANGE_FASTER] = "faster",
                                        [CHANGE_SLOWER] = "slower"};
    return names[c];
}

change change_of(interval ratio, double threshold)
{
    if (ratio.low > 1 + threshold)
        return CHANGE_SLOWER;
    if (!(ratio.high <= 1 + threshold))
        return CHANGE_UNDECIDED;
    return ratio.high < 1 && ratio.middle < 1 - threshold ? CHANGE_FASTER : CHANGE_SAME;
}

void sequence_add(sequence *s, double ratio)
{
    s->samples = grow(s->samples, s->count, sizeof *s->samples);
    s->samples[s->count++] = ratio;
    s->taken++;
    /* Few cases are ever confirmed, and each has passed the stricter test first. */
    const double risk = s->confirming ? RISK : RISK / (double)s->cases;
    s->ratio = stats_median_at_any_time(s->samples, s->count, 1 - risk);
    s->verdict = change_of(s->ratio, s->threshold);
    if (s->verdict == CHANGE_SLOWER && !s->confirming) {
        s->verdict = CHANGE_UNDECIDED;
        s->confirming = true;
        s->count = 0;
    }
}
