/* The contests between boards, on a made-up stopwatch whose noise and drift are known. Its
 * definitions here keep the real one out of the link. */
#include "unit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "commands/hunt/contest.h"

#include <math.h>

/* A board's true cost is its `answer`. */
struct stopwatch {
    const candidate *boards;
    rng random;
    double slowness;
};

void stopwatch_load(stopwatch *w, const candidate *boards, size_t count)
{
    (void)count;
    w->boards = boards;
}

/* The machine slows by 1% a reading and then recovers; one reading in twenty is interrupted. */
bool stopwatch_read(stopwatch *w, size_t board, reading *out)
{
    w->slowness = w->slowness < 1 || w->slowness > 2 ? 1 : w->slowness * 1.01;
    const double noise =
        (1 + 0.1 * rng_fraction(&w->random)) * (rng_below(&w->random, 20) ? 1 : 10);
    const double ns = w->boards[board].answer * w->slowness * noise;
    *out = (reading){.ns = ns, .score = ns};
    return true;
}

bool stopwatch_resume(stopwatch *w)
{
    (void)w;
    return false;
}

void stopwatch_renew(stopwatch *w)
{
    (void)w;
}

static int challenges_won(int cost)
{
    stopwatch w = {.random = rng_new(1, 0)};
    int won = 0;
    for (int i = 0; i < 1000; i++)
        won += contest_challenge(&w, &(candidate){.answer = cost}, &(candidate){.answer = 100},
                                 INFINITY);
    return won;
}

TEST(a_challenger_wins_by_being_slower_and_rarely_by_luck)
{
    assert_in_range(challenges_won(120), 800, 1000);
    assert_in_range(challenges_won(100), 0, 25);
    assert_int_equal(challenges_won(85), 0);
}

TEST(confirmation_finds_a_true_gain_and_rarely_a_false_one)
{
    stopwatch w = {.random = rng_new(2, 0)};
    const candidate usual = {.answer = 100}, slower = {.answer = 110};
    interval gain;
    assert_true(contest_confirm(&w, &slower, &usual, INFINITY, &gain));
    assert_float_equal(gain.middle, 1.1, 0.03);
    assert_false(contest_confirm(&w, &slower, &usual, 0, &gain)); /* no time, so no evidence */
    int lucky = 0;
    for (int i = 0; i < 200; i++)
        lucky += contest_confirm(&w, &usual, &usual, INFINITY, &gain);
    assert_in_range(lucky, 0, 12);
}

TEST(a_race_finds_the_slowest_wherever_it_stands)
{
    stopwatch w = {.random = rng_new(3, 0)};
    candidate boards[13];
    for (size_t slowest = 0; slowest < COUNT_OF(boards); slowest++) {
        for (size_t i = 0; i < COUNT_OF(boards); i++)
            boards[i].answer = i == slowest ? 150 : 100 + (int)i;
        assert_int_equal(contest_race(&w, &(candidate_list){boards, COUNT_OF(boards)}, INFINITY),
                         slowest);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_challenger_wins_by_being_slower_and_rarely_by_luck),
        cmocka_unit_test(confirmation_finds_a_true_gain_and_rarely_a_false_one),
        cmocka_unit_test(a_race_finds_the_slowest_wherever_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
