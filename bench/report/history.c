/* A history makes hundreds of comparisons from a few rounds each, so the ranking's test would name
 * some by chance. But most of its steps show the same noise, and together they measure it well,
 * rare spikes included. A step is real if most rounds show more than SMALLEST_CHANGE, by a margin
 * that this noise would almost never give in so many rounds.
 *
 * The risk of 2% is shared among all the comparisons. Between real steps, the fastest and the
 * slowest version get the same test, and a real difference is a drift: for the geometric mean,
 * or else for each of the ranking's cases. */
#include "report/history.h"

#include "base/memory.h"
#include "document/document.h"
#include "report/cells.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The chance of any false change in a history. The ranking's cases get half, and the others half.
 */
static const double RISK = 0.02;

enum { SHORT_COMMIT = 7, WHOLE_COMMIT = 12 };

/* Two versions on one case. */
typedef struct {
    size_t from, to;
    size_t rounds;
    double *logs; /* of the speed-up in each round */
    double middle;
} step;

static step step_between(size_t from, const figure *old, size_t to, const figure *new)
{
    step s = {from, to,
              .rounds =
                  old->sample_count < new->sample_count ? old->sample_count : new->sample_count};
    s.logs = allocate(s.rounds, sizeof *s.logs);
    for (size_t i = 0; i < s.rounds; i++)
        s.logs[i] = log(old->samples[i] / new->samples[i]);
    s.middle = stats_median(s.logs, s.rounds, TIMING_CONFIDENCE).middle;
    return s;
}

/* The chance that noise moves one round of these steps this far in a given direction. `unseen`
 * rounds that did are added, since a few rounds cannot show a rare spike. */
static double noise_chance(const step *steps, size_t count, double distance, size_t unseen)
{
    size_t as_far = unseen, all = unseen;
    for (const step *s = steps; s < steps + count; s++) {
        all += s->rounds;
        for (size_t i = 0; i < s->rounds; i++)
            as_far += fabs(s->logs[i] - s->middle) >= distance;
    }
    return 0.5 * (double)as_far / (double)all;
}

static double binomial_tail(size_t least, size_t count, double chance)
{
    double tail = 0, ways = 1;
    for (size_t k = count; k >= least && k > 0; k--) {
        tail += ways * pow(chance, (double)k) * pow(1 - chance, (double)(count - k));
        ways *= (double)k / (double)(count - k + 1);
    }
    return tail;
}

/* Each round's margin is tried as the one that must be reached. */
static bool is_real(const step *s, const step *all, size_t count, double risk)
{
    const double sign = s->middle > 0 ? 1 : -1;
    const size_t tries = (s->rounds + 1) / 2;
    for (size_t i = 0; i < s->rounds; i++) {
        const double margin = sign * s->logs[i] - log(SMALLEST_CHANGE);
        size_t reached = 0;
        for (size_t j = 0; j < s->rounds; j++)
            reached += sign * s->logs[j] >= sign * s->logs[i];
        if (margin <= 0 || 2 * reached <= s->rounds)
            continue;
        const double chance =
            fmax(noise_chance(all, count, margin, 1), noise_chance(s, 1, margin, 0));
        if (2 * (double)tries * binomial_tail(reached, s->rounds, chance) <= risk)
            return true;
    }
    return false;
}

/* What one version changed in one direction. */
typedef struct {
    size_t count;   /* of cases */
    size_t c, from; /* the case to name: the largest change, on a case of the ranking if any */
    double ratio;
    bool ranked;
} effect;

typedef struct {
    effect overall, by_direction[2]; /* slower, and then faster */
} effects;

static void add_effect(effect *e, effect found)
{
    found.count = e->count + 1;
    if (e->count == 0 || found.ranked > e->ranked ||
        (found.ranked == e->ranked && fabs(log(found.ratio)) > fabs(log(e->ratio))))
        *e = found;
    e->count = found.count;
}

static void put_case(FILE *out, const run_record *run, size_t c)
{
    if (c == OVERALL)
        fputs(" in the geometric mean", out);
    else
        fprintf(out, " on %s at %d×%d", run->cases[c].workload, run->cases[c].rows,
                run->cases[c].cols);
}

static void add_change(history *h, history_change change)
{
    h->changes = grow(h->changes, h->change_count, sizeof change);
    h->changes[h->change_count++] = change;
}

/* The steps of one case, and the chance that any one conclusion from them may be false. */
typedef struct {
    const run_record *run;
    const ranking *r;
    size_t c;
    const step *steps;
    size_t count;
    double risk;
} case_steps;

/* Compares the fastest and the slowest version of steps `first` to before `end`. */
static void find_drift(history *h, const case_steps *all, size_t first, size_t end)
{
    size_t fastest = all->steps[first].from, slowest = fastest;
    double level = 0, highest = 0, lowest = 0;
    for (const step *s = all->steps + first; s < all->steps + end; s++) {
        level += s->middle;
        fastest = level > highest ? s->to : fastest;
        slowest = level < lowest ? s->to : slowest;
        highest = fmax(highest, level);
        lowest = fmin(lowest, level);
    }
    const size_t from = fastest < slowest ? fastest : slowest, to = fastest + slowest - from;
    const figure *old = figure_at(all->run, all->r, all->c, h->versions[from].who);
    const figure *new = figure_at(all->run, all->r, all->c, h->versions[to].who);
    const step whole = step_between(from, old, to, new);
    AUTO_FREE double *logs = whole.logs;
    const double ratio = printed_ratio(new, old),
                 pairs = (double)((end - first) * (end - first + 1)) / 2;
    if (to < from + 2 || (whole.middle > 0 ? ratio : 1 / ratio) <= SMALLEST_CHANGE ||
        !is_real(&whole, all->steps, all->count, all->risk / pairs))
        return;
    char *sentence;
    size_t size;
    FILE *out = text_stream(&sentence, &size);
    fprintf(out, "From %s to %s, %zu steps add up to %s", h->versions[from].commit,
            h->versions[to].commit, to - from, change_text(ratio).text);
    put_case(out, all->run, all->c);
    fputc('.', out);
    fclose(out);
    string_list_take(&h->drifts, sentence);
    add_change(h, (history_change){from, to, all->c, true});
}

/* In each stretch of two steps or more between the real ones. */
static void find_drifts(history *h, const case_steps *all)
{
    const size_t column = all->c == OVERALL ? all->run->case_count : all->c;
    for (size_t first = 0, end = 0; end <= all->count; end++) {
        if (end < all->count && !h->versions[all->steps[end].to].changed[column])
            continue;
        if (end > first + 1)
            find_drift(h, all, first, end);
        first = end + 1;
    }
}

static void find_changes(history *h, effects *found, const run_record *run, const ranking *r,
                         size_t c, bool names_drifts)
{
    AUTO_FREE step *steps = allocate(h->count, sizeof *steps);
    size_t count = 0, from = 0;
    const figure *old = NULL;
    for (size_t to = 0; to < h->count; to++) {
        const figure *new = figure_at(run, r, c, h->versions[to].who);
        if (!figure_is_ok(new))
            continue;
        if (old)
            steps[count++] = step_between(from, old, to, new);
        old = new;
        from = to;
    }
    bool ranked = c == OVERALL;
    for (size_t i = 0; i < r->case_count; i++)
        ranked |= r->cases[i] == c;
    const size_t cases = ranked ? r->case_count + 1 : run->case_count - r->case_count;
    const double risk = RISK / 2 / (double)(cases * count);
    for (const step *s = steps; s < steps + count; s++) {
        version *to = &h->versions[s->to];
        const double ratio = printed_ratio(figure_at(run, r, c, to->who),
                                           figure_at(run, r, c, h->versions[s->from].who));
        if ((s->middle > 0 ? ratio : 1 / ratio) <= SMALLEST_CHANGE ||
            !is_real(s, steps, count, risk))
            continue;
        to->changed[c == OVERALL ? run->case_count : c] = true;
        add_change(h, (history_change){s->from, s->to, c, false});
        add_effect(c == OVERALL ? &found[s->to].overall : &found[s->to].by_direction[ratio > 1],
                   (effect){.c = c, .from = s->from, .ratio = ratio, .ranked = ranked});
    }
    if (ranked && names_drifts)
        find_drifts(h, &(case_steps){run, r, c, steps, count, risk});
    for (size_t i = 0; i < count; i++)
        free(steps[i].logs);
}

static void put_effect(FILE *out, const run_record *run, const history *h, size_t to,
                       const effect *e)
{
    fputs(change_text(e->ratio).text, out);
    if (e->from + 1 != to)
        fprintf(out, " than %s", h->versions[e->from].commit);
    put_case(out, run, e->c);
    if (e->count > 1)
        fprintf(out, ", and %s on %zu more case%s", e->ratio > 1 ? "faster" : "slower",
                e->count - 1, e->count > 2 ? "s" : "");
}

static void describe(history *h, size_t to, const effects *found, const run_record *run,
                     const ranking *r)
{
    const effect *slower = &found->by_direction[0], *faster = &found->by_direction[1];
    const effect *const parts[] = {&found->overall, slower, faster};
    if (!found->overall.count && !slower->count && !faster->count)
        return;
    version *at = &h->versions[to];
    size_t size, written = 0;
    bool gap = false;
    FILE *out = text_stream(&at->change, &size);
    fprintf(out, *at->subject ? "%s \"%s\": " : "%s: ", at->commit, at->subject);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i]->count) {
            fputs(written++ ? "; " : "", out);
            put_effect(out, run, h, to, parts[i]);
            gap |= parts[i]->from + 1 != to;
        }
    }
    fputs(gap ? ". The cause may be in a version between them, which has no time." : ".", out);
    fclose(out);

    const effect *whole = r->case_count > 1                 ? &found->overall
                          : slower->count && slower->ranked ? slower
                                                            : faster;
    if (whole->count && whole->ranked)
        at->summary = change_text(whole->ratio);
    else
        snprintf(at->summary.text, sizeof at->summary.text, "%s",
                 !faster->count   ? "partly slower"
                 : !slower->count ? "partly faster"
                                  : "mixed");
    at->slower = whole->count && whole->ranked ? whole->ratio < 1 : slower->count > 0;
    h->first_change = h->first_change ? h->first_change : at;
}

/* As short as git's, but never the start of another version's. */
static char *short_commit(const run_record *run, const history *h, size_t who)
{
    const char *commit = build_fact(run, who, "commit");
    if (!commit || !*commit)
        return text_copy(run->contestants.items[who]);
    size_t length = strlen(commit) <= WHOLE_COMMIT ? strlen(commit) : SHORT_COMMIT;
    for (size_t i = 0; i < h->count; i++) {
        const char *other = build_fact(run, h->versions[i].who, "commit");
        while (h->versions[i].who != who && other && length < strlen(commit) &&
               strncmp(commit, other, length) == 0)
            length++;
    }
    return text_format("%.*s", (int)length, commit);
}

static void analyse(history *h, const run_record *run, const ranking *r)
{
    for (version *at = h->versions; at < h->versions + h->count; at++) {
        const char *subject = build_fact(run, at->who, "subject");
        at->commit = short_commit(run, h, at->who);
        at->subject = subject ? subject : "";
        at->date = build_fact(run, at->who, "date");
        at->changed = allocate(run->case_count + 1, sizeof *at->changed);
        bool timed = false;
        for (size_t c = 0; c < run->case_count; c++)
            timed |= figure_is_ok(&run->cases[c].figures[at->who]);
        h->timed += timed;
    }
    AUTO_FREE effects *found = allocate(h->count, sizeof *found);
    if (r->case_count > 1)
        find_changes(h, found, run, r, OVERALL, true);
    const bool drifts_overall =
        h->drifts.count > 0; /* which need not be said of every case again */
    for (size_t c = 0; c < run->case_count; c++)
        find_changes(h, found, run, r, c, !drifts_overall);
    for (size_t to = 0; to < h->count; to++)
        describe(h, to, &found[to], run, r);
}

history_list histories_find(const run_record *run, const ranking *r)
{
    history_list list = {0};
    for (size_t who = 0; who < run->contestants.count; who++) {
        const char *name = build_fact(run, who, "history");
        if (!name)
            continue;
        size_t i = 0;
        while (i < list.count && strcmp(list.items[i].name, name) != 0)
            i++;
        if (i == list.count) {
            list.items = grow(list.items, list.count, sizeof *list.items);
            list.items[list.count++] = (history){.name = name};
        }
        history *h = &list.items[i];
        h->versions = grow(h->versions, h->count, sizeof *h->versions);
        h->versions[h->count++] = (version){.who = who};
    }
    for (size_t i = 0; i < list.count; i++)
        analyse(&list.items[i], run, r);
    return list;
}

void histories_free(history_list *list)
{
    for (history *h = list->items; list->count && h < list->items + list->count; h++) {
        for (size_t i = 0; i < h->count; i++) {
            free(h->versions[i].commit);
            free(h->versions[i].change);
            free(h->versions[i].changed);
        }
        free(h->versions);
        free(h->changes);
        string_list_free(&h->drifts);
    }
    free(list->items);
}

static const char *history_verdict(const history *h)
{
    return h->first_change   ? "Real changes, each against the version before:"
           : h->drifts.count ? NULL
           : h->timed < 2
               ? "Fewer than two versions have times, so no step was compared."
               : "No step is a clear change, and there is no drift. A change below 5%, or "
                 "within this run's noise, would not show.";
}

void history_write_changes(document *d, const history *h)
{
    AUTO(string_list) changes = {0};
    for (size_t i = 0; i < h->count; i++)
        STRING_LIST_ADD(&changes, h->versions[i].change);
    document_paragraph(d, TONE_PLAIN, history_verdict(h));
    d->compact = true;
    document_list(d, &changes, false);
    d->compact = false;
    document_paragraph(d, TONE_PLAIN,
                       h->drifts.count ? "A drift, in steps that are each too small to name:"
                                       : NULL);
    d->compact = true;
    document_list(d, &h->drifts, false);
    d->compact = false;
}
