#include "base/memory.h"
#include "report/history.h"
#include "unit/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t versions, workloads, rounds;
    double noise;  /* the standard deviation of a sample's logarithm */
    double spikes; /* the share of samples that something else made 1.3 to 2 times slower */
    double change; /* of the middle version and all later ones, on the first workload */
} scenario;

static unsigned short seed[3] = {1, 2, 3};

static double normal(void)
{
    const double radius = sqrt(-2 * log(1 - erand48(seed)));
    return radius * cos(2 * M_PI * erand48(seed));
}

/* Each version also has a layout that moves all its times on a case by up to 2% either way. */
static run_record simulate(scenario s)
{
    json_t *builds = json_array();
    run_record run = {.facts = json_pack("{s:o}", "builds", builds)};
    for (size_t who = 0; who < s.versions; who++) {
        string_list_take(&run.contestants, text_format("v%zu", who));
        json_array_append_new(builds, json_pack("{s:s}", "history", "my.c"));
    }
    for (size_t c = 0; c < s.workloads; c++) {
        figure *f = record_add_case(&run, (char[]){(char)('a' + c), 0}, 9, 9)->figures;
        for (size_t who = 0; who < s.versions; who++) {
            const double layout = 0.98 + 0.04 * erand48(seed);
            const double ns = 1e4 * layout * (c == 0 && who >= s.versions / 2 ? s.change : 1);
            for (size_t i = 0; i < s.rounds; i++) {
                const double spike = erand48(seed) < s.spikes ? 1.3 + 0.7 * erand48(seed) : 1;
                figure_add_sample(&f[who], ns * spike * exp(s.noise * normal()));
            }
            f[who].ns = figure_interval(&f[who]);
        }
    }
    return run;
}

typedef struct {
    int found, wrong; /* histories in which the real step was named, and any other */
} tally;

static tally try_histories(scenario s, int count)
{
    tally t = {0};
    for (int i = 0; i < count; i++) {
        run_record run = simulate(s);
        ranking r = ranking_make(&run);
        history_list list = histories_find(&run, &r);
        bool wrong = false;
        for (size_t at = 0; at < s.versions; at++) {
            const version *v = &list.items->versions[at];
            if (at == s.versions / 2 && s.change != 1)
                t.found += v->changed[0] && v->slower == (s.change > 1);
            else
                wrong |= v->change != NULL;
        }
        t.wrong += wrong || list.items->drifts.count > 0;
        histories_free(&list);
        ranking_free(&r);
        record_free(&run);
    }
    print_message("%zu versions, %zu workloads, %zu rounds, noise %g, spikes %g, change %g: of %d, "
                  "%d found and %d wrong\n",
                  s.versions, s.workloads, s.rounds, s.noise, s.spikes, s.change, count, t.found,
                  t.wrong);
    return t;
}

TEST(an_unchanged_program_is_hardly_ever_named)
{
    static const scenario scenarios[] = {{20, 8, 9, 0.005, 0, 1},   {20, 8, 9, 0.03, 0.05, 1},
                                         {20, 8, 6, 0.1, 0.3, 1},   {20, 8, 6, 0.02, 0.3, 1},
                                         {20, 8, 3, 0.03, 0.05, 1}, {20, 1, 31, 0.2, 0.3, 1},
                                         {2, 8, 6, 0.1, 0.1, 1},    {3, 1, 9, 0.1, 0.1, 1}};
    for (size_t i = 0; i < COUNT_OF(scenarios); i++)
        assert_true(try_histories(scenarios[i], 100).wrong <= 2);
}

TEST(a_real_step_is_named_through_the_noise)
{
    static const scenario scenarios[] = {{20, 8, 9, 0.03, 0.05, 1.3},   {20, 8, 6, 0.03, 0.05, 2},
                                         {20, 1, 31, 0.03, 0.05, 1.15}, {2, 1, 6, 0.03, 0.05, 0.5},
                                         {5, 1, 6, 0.1, 0.1, 3},        {4, 1, 3, 0.02, 0, 2},
                                         {20, 8, 3, 0.02, 0, 2}};
    for (size_t i = 0; i < COUNT_OF(scenarios); i++)
        assert_true(try_histories(scenarios[i], 100).found >= 85);
}

/* Thirteen versions with six rounds each, as in a quick run. */
static size_t drifts_found(double step, char **sentence)
{
    run_record run = simulate((scenario){13, 1, 6, 0.03, 0, 1});
    for (size_t who = 0; who < 13; who++) {
        figure *f = &run.cases->figures[who];
        for (size_t i = 0; i < f->sample_count; i++)
            f->samples[i] *= pow(step, (double)who);
        f->ns = figure_interval(f);
    }
    ranking r = ranking_make(&run);
    history_list list = histories_find(&run, &r);
    const size_t count = list.items->drifts.count;
    *sentence = text_copy(count ? list.items->drifts.items[0] : "");
    histories_free(&list);
    ranking_free(&r);
    record_free(&run);
    return count;
}

TEST(small_steps_that_add_up_are_named_as_a_drift)
{
    for (int i = 0; i < 20; i++) {
        char *sentence;
        assert_int_equal(drifts_found(i % 2 ? 1.025 : 1 / 1.025, &sentence), 1);
        assert_non_null(strstr(sentence, i % 2 ? "× slower on a at 9×9." : "× faster on a"));
        free(sentence);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_program_is_hardly_ever_named),
        cmocka_unit_test(a_real_step_is_named_through_the_noise),
        cmocka_unit_test(small_steps_that_add_up_are_named_as_a_drift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
