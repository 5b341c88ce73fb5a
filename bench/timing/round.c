#include "timing/round.h"

#include "support/files.h"
#include "support/supervisor.h"

#include <stdlib.h>

turn *round_turns(const trial *t, size_t number, size_t *count)
{
    const uint64_t seed = (t->request->seed + number + 1) * 0x9e3779b97f4a7c15u;
    unsigned short random[3] = {seed >> 16, seed >> 32, seed >> 48};
    turn *turns = allocate(t->record.case_count * t->field->count, sizeof *turns);
    *count = 0;
    for (size_t c = 0; c < t->record.case_count; c++) {
        const size_t start = *count;
        for (size_t who = 0; who < t->field->count; who++) {
            const batch *b = trial_batch(t, c, who);
            if (!figure_is_ok(trial_figure(t, c, who)) || number >= b->rounds)
                continue;
            const size_t place = start + (size_t)nrand48(random) % (*count - start + 1);
            turns[(*count)++] = turns[place];
            turns[place] = (turn){.c = c,
                                  .who = who,
                                  .boards = b->boards,
                                  .first = number * b->solves % b->boards,
                                  .solves = b->solves,
                                  .ns = b->ns};
        }
    }
    return turns;
}

void round_progress(const timing_round *r, size_t i)
{
    const double done = ((double)r->number + (double)i / (double)r->count) / (double)r->t->rounds;
    char verb[64];
    snprintf(verb, sizeof verb, "round %zu of %zu:", r->number + 1, r->t->rounds);
    trial_progress(r->t, SURVEY_DONE + (1 - SURVEY_DONE) * done, verb, r->turns[i].c);
}

void round_record(const timing_round *r, const turn *u, const outcome *result)
{
    figure *f = trial_figure(r->t, u->c, u->who);
    if (result->verdict == VERDICT_OK)
        figure_add_sample(f, result->ns / (double)u->solves);
    else if (figure_is_ok(f) ||
             (verdict_disqualifies(result->verdict) && result->verdict > f->verdict))
        trial_fail(r->t, u->c, u->who, result);
}

void round_keep_raw(const timing_round *r, json_t *output, const char *list)
{
    json_t *entries = json_object_get(output, list), *entry;
    for (size_t i = 0; (entry = json_array_get(entries, i)); i++)
        json_object_set_new(entry, "round", json_integer((json_int_t)r->number));
    if (r->t->record.raw)
        json_array_extend(json_object_get(r->t->record.raw, list), entries);
    else
        r->t->record.raw = json_incref(output);
}

bool round_cold(const timing_round *r, pivot_error *error)
{
    for (size_t i = 0; i < r->count; i++) {
        const turn *u = &r->turns[i];
        if (!figure_is_ok(trial_figure(r->t, u->c, u->who)))
            continue;
        round_progress(r, i);
        session *with = r->t->sessions[u->who];
        session_use(with, &r->t->pools[u->c]);
        outcome result = {0};
        double ns = 0;
        for (size_t k = 0; k < u->solves && result.verdict == VERDICT_OK; k++) {
            if (!session_cold(with, (u->first + k) % u->boards, &result, error))
                return false;
            ns += result.ns;
        }
        session_restart(with);
        result.ns = ns;
        round_record(r, u, &result);
    }
    return true;
}

/* A figure that failed in any round keeps none of its samples. */
static void conclude(figure *f, const batch *b)
{
    if (!figure_is_ok(f)) {
        f->sample_count = 0;
        return;
    }
    f->ns = stats_median(f->samples, f->sample_count, TIMING_CONFIDENCE);
    f->boards = f->sample_count * b->solves < b->boards ? f->sample_count * b->solves : b->boards;
}

bool trial_measure(trial *t, pivot_error *error)
{
    static bool (*const take[MODE_COUNT])(const timing_round *, pivot_error *) = {
        [MODE_WARM] = round_warm, [MODE_COLD] = round_cold, [MODE_PROCESS] = round_process};
    char *scratch = scratch_folder(error);
    if (!scratch)
        return false;
    const size_t batches = t->record.case_count * t->field->count;
    timing_round r = {
        .t = t, .scratch = scratch, .commands = allocate(batches, sizeof(string_list))};
    bool fine = true;
    for (; fine && r.number < t->rounds; r.number++) {
        r.turns = round_turns(t, r.number, &r.count);
        fine = r.count == 0 || take[t->record.mode](&r, error);
        free(r.turns);
    }
    for (size_t c = 0; fine && c < t->record.case_count; c++)
        for (size_t who = 0; who < t->field->count; who++)
            conclude(trial_figure(t, c, who), trial_batch(t, c, who));
    for (size_t i = 0; i < batches; i++)
        string_list_free(&r.commands[i]);
    free(r.commands);
    folder_remove(scratch);
    free(scratch);
    return fine;
}
