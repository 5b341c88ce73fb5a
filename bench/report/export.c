#include "report/export.h"

#include "base/memory.h"
#include "base/quote.h"
#include "report/growth.h"
#include "run/stored.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Null if it is not known. */
static json_t *rounded(double value, int figures)
{
    AUTO_FREE char *text = text_format("%.*g", figures, value);
    return isfinite(value) ? json_real(strtod(text, NULL)) : json_null();
}

static json_t *with_speed_up(json_t *object, const figure *f, const figure *base)
{
    const interval ratio = figure_is_ok(f) && figure_is_ok(base)
                               ? (f == base ? (interval){1, 1, 1} : speed_up(f, base))
                               : (interval){NAN, NAN, NAN};
    json_object_update_new(object, json_pack("{s:o,s:o,s:o}", "speed_up", rounded(ratio.middle, 5),
                                             "speed_up_low", rounded(ratio.low, 5), "speed_up_high",
                                             rounded(ratio.high, 5)));
    return object;
}

static json_t *with_case_speed_up(json_t *row, const view *v, size_t run, size_t c, size_t who)
{
    const figure *figures = v->runs[run].cases[c].figures;
    return with_speed_up(row, &figures[who], &figures[v->rankings[run].baseline]);
}

json_t *export_row(const view *v, size_t run, size_t c, size_t who)
{
    json_t *row = stored_row(&v->runs[run], c, who, v->run_count > 1 ? v->labels.items[run] : NULL);
    return with_case_speed_up(row, v, run, c, who);
}

/* The keys of a row, or its values. */
static void write_csv_line(FILE *out, json_t *row, bool keys)
{
    const char *key, *before = "";
    json_t *value;
    json_object_foreach(row, key, value)
    {
        fputs(before, out);
        before = ",";
        if (keys || json_is_string(value))
            quote_csv(out, keys ? key : json_string_value(value));
        else if (json_is_number(value) && strncmp(key, "speed_up", 8) == 0)
            fprintf(out, "%.10g", json_number_value(value));
        else if (json_is_number(value))
            fprintf(out, "%.*f", json_is_real(value) ? 2 : 0, json_number_value(value));
    }
    fputc('\n', out);
    json_decref(row);
}

void export_csv(FILE *out, const view *v)
{
    write_csv_line(out, export_row(v, 0, 0, 0), true);
    for (size_t run = 0; run < v->run_count; run++)
        for (size_t c = 0; c < v->runs[run].case_count; c++)
            for (size_t who = 0; who < v->runs[run].contestants.count; who++)
                write_csv_line(out, export_row(v, run, c, who), false);
}

static json_t *label_of(const run_record *run, size_t who)
{
    return quoted_json(run->contestants.items[who]);
}

/* For OVERALL its fields are null. */
static json_t *with_case(json_t *object, const run_record *run, size_t c)
{
    const run_case *at = c == OVERALL ? NULL : &run->cases[c];
    json_object_update_new(object,
                           at ? json_pack("{s:o,s:i,s:i}", "workload", quoted_json(at->workload),
                                          "rows", at->rows, "cols", at->cols)
                              : json_pack("{s:n,s:n,s:n}", "workload", "rows", "cols"));
    return object;
}

static json_t *ranking_json(const run_record *run, const ranking *r)
{
    json_t *list = json_array();
    for (const standing *s = r->standings; s < r->standings + r->count; s++) {
        const interval ns = s->rank ? s->overall.ns : (interval){NAN, NAN, NAN};
        json_t *entry = json_pack(
            "{s:o,s:o,s:s,s:b,s:b,s:b,s:o,s:o,s:o}", "rank",
            s->rank ? json_integer((json_int_t)s->rank) : json_null(), "contestant",
            label_of(run, s->who), "status", figure_status(&s->overall), "tie", s->tied, "not_sure",
            s->not_sure, "baseline", s->rank && s->who == r->baseline, "time_ns",
            rounded(ns.middle, 6), "low_ns", rounded(ns.low, 6), "high_ns", rounded(ns.high, 6));
        json_array_append_new(
            list, with_speed_up(entry, &s->overall, &standing_of(r, r->baseline)->overall));
    }
    return list;
}

static json_t *ranking_cases_json(const run_record *run, const ranking *r)
{
    json_t *list = json_array();
    for (size_t i = 0; i < r->case_count; i++)
        json_array_append_new(list, with_case(json_object(), run, r->cases[i]));
    return list;
}

static json_t *growth_json(const run_record *run)
{
    json_t *list = json_array();
    for (size_t c = 0, end; c < run->case_count; c = end) {
        end = record_workload_end(run, c);
        for (size_t who = 0; who < run->contestants.count; who++) {
            const growth_fit fit = growth_of(run, c, end, who, run->mode);
            if (isnan(fit.exponent.middle))
                continue;
            json_array_append_new(
                list, json_pack("{s:o,s:o,s:o,s:o,s:o,s:o,s:o}", "contestant", label_of(run, who),
                                "workload", quoted_json(run->cases[c].workload), "exponent",
                                rounded(fit.exponent.middle, 4), "exponent_low",
                                rounded(fit.exponent.low, 4), "exponent_high",
                                rounded(fit.exponent.high, 4), "from_side",
                                rounded(case_side(&run->cases[fit.first]), 6), "to_side",
                                rounded(case_side(&run->cases[fit.last]), 6)));
        }
    }
    return list;
}

static json_t *step_json(const run_record *run, const ranking *r, const history *h,
                         const history_change *change)
{
    const version *from = &h->versions[change->from], *to = &h->versions[change->to];
    const figure *old = figure_at(run, r, change->c, from->who),
                 *new = figure_at(run, r, change->c, to->who);
    json_t *step =
        json_pack("{s:o,s:s,s:s?,s:s?,s:o,s:s}", "history", quoted_json(h->name), "kind",
                  change->is_drift ? "drift" : "step", "from", build_fact(run, from->who, "commit"),
                  "to", build_fact(run, to->who, "commit"), "subject", quoted_json(to->subject),
                  "change", printed_ratio(new, old) > 1 ? "faster" : "slower");
    return with_speed_up(with_case(step, run, change->c), new, old);
}

static json_t *steps_json(const run_record *run, const ranking *r, const history_list *histories)
{
    json_t *list = json_array();
    for (const history *h = histories->items; h < histories->items + histories->count; h++)
        for (size_t to = 0; to < h->count; to++)
            for (size_t i = 0; i < h->change_count; i++)
                if (h->changes[i].to == to)
                    json_array_append_new(list, step_json(run, r, h, &h->changes[i]));
    return list;
}

json_t *export_run(const view *v, const string_list *files)
{
    if (v->run_count > 1)
        return stored_comparison(&v->labels, files);
    const run_record *run = v->runs;
    const size_t count = run->contestants.count;
    json_t *stored = stored_run(run, files), *row;
    for (size_t i = 0; (row = json_array_get(json_object_get(stored, "results"), i)); i++)
        with_case_speed_up(row, v, 0, i / count, i % count);
    json_object_set_new(stored, "ranking", ranking_json(run, v->rankings));
    json_object_set_new(stored, "ranking_cases", ranking_cases_json(run, v->rankings));
    json_object_set_new(stored, "growth", growth_json(run));
    if (v->histories->count > 0)
        json_object_set_new(stored, "steps", steps_json(run, v->rankings, v->histories));
    return stored;
}
