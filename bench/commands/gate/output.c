#include "commands/gate/output.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/quote.h"
#include "base/shareable.h"
#include "commands/gate/repeat.h"
#include "commands/profile/output.h"
#include "document/document.h"
#include "document/junit.h"
#include "document/table.h"
#include "document/units.h"

#include <math.h>
#include <string.h>

static double percent(double ratio)
{
    return 100 * (ratio - 1);
}

static short_text change_text(const gate *g, double ratio)
{
    short_text result = {"?"};
    if (isfinite(ratio) && ratio > 0)
        snprintf(result.text, sizeof result.text, "%+.*f%%", g->instructions ? 2 : 1,
                 percent(ratio));
    return result;
}

static short_text cost_text(const gate *g, double cost)
{
    return cost == 0         ? (short_text){""}
           : g->instructions ? with_commas((uint64_t)llround(cost))
                             : duration(cost);
}

/* The side whose fault keeps a pair from being compared. */
static int faulty_side(const gate_pair *pair)
{
    return pair->faults[NEW] != VERDICT_OK ? NEW : OLD;
}

static const char *pair_verdict(const gate *g, const gate_pair *pair)
{
    return gate_pair_fails(g, pair) ? verdict_name(pair->faults[faulty_side(pair)])
           : !pair->sides[OLD]      ? "added"
           : !pair->sides[NEW]      ? "removed"
                                    : "base-failed";
}

static char *pair_sentence(const gate *g, const gate_pair *pair)
{
    const int side = faulty_side(pair);
    if (pair->faults[side] != VERDICT_OK)
        return text_format("%s was not compared. %s", pair->name, pair->fault_sentences[side]);
    return text_format("%s is only in %s, so it was not compared.", pair->name,
                       pair->sides[OLD] ? g->versions.base : "the working tree");
}

/* Why a case is undecided, for the caller to free. */
static char *doubt_of(const gate *g, const gate_case *c)
{
    const decision *d = &c->decision;
    if (g->instructions && d->taken == 0)
        return text_copy("its instructions cannot be counted");
    if (g->instructions)
        return text_format("its counts do not repeat, as with random numbers, the clock or "
                           "threads, and in %zu counts the change lay between %s and %s",
                           d->taken, change_text(g, c->ratio.low).text,
                           change_text(g, c->ratio.high).text);
    if (d->confirming)
        return text_copy("it looked slower, but time ran out before new samples could confirm it");
    if (decision_rests_on_means(d))
        return text_format("the mean time changed by %s and most samples did not, so a few boards "
                           "or pauses may be the cause",
                           change_text(g, c->ratio.middle).text);
    if (!isfinite(c->ratio.high))
        return text_format("%zu samples are too few to bound the change", d->taken);
    if (d->boards < d->boards_needed)
        return text_format("only %zu of its %zu boards were timed", d->boards, d->boards_needed);
    return text_format(
        "the change lies between %s and %s, so a threshold of %.1f%% would have passed",
        change_text(g, c->ratio.low).text, change_text(g, c->ratio.high).text,
        ceil(10 * percent(c->ratio.high)) / 10);
}

static char *case_sentence(const gate *g, const gate_case *c)
{
    AUTO_FREE char *said = c->decision.verdict == CHANGE_UNDECIDED
                               ? doubt_of(g, c)
                               : text_format("%s, %s", change_name(c->decision.verdict),
                                             change_text(g, c->ratio.middle).text);
    return text_format("%s on %s at %dx%d: %s.", c->pair->name, c->at->name, c->at->size.rows,
                       c->at->size.cols, said);
}

static bool any_takes_vector_path(const gate *g)
{
    for (const gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++)
        if (gate_pair_is_sound(pair) &&
            (contestant_takes_vector_path(pair->sides[OLD], g->vector_path) ||
             contestant_takes_vector_path(pair->sides[NEW], g->vector_path)))
            return true;
    return false;
}

static char *heading(const gate *g)
{
    AUTO_FREE char *against = g->base ? text_format("The working tree against %s (%s)",
                                                    g->versions.base, g->versions.commit)
                                      : text_copy("New against old");
    AUTO_FREE char *path =
        any_takes_vector_path(g) ? text_format(" on the %s path", g->vector_path) : text_copy("");
    return text_format("%s: %s per board%s%s%s, %sthreshold %g%%", against,
                       g->instructions ? "instructions" : "time",
                       g->method.path ? ", with its route" : "", g->method.path && *path ? "," : "",
                       path, g->method.mode == MODE_COLD ? "cold mode, " : "", 100 * g->threshold);
}

static table *table_of(const gate *g)
{
    static const tone tones[] = {[CHANGE_UNDECIDED] = TONE_DOUBT,
                                 [CHANGE_SAME] = TONE_PLAIN,
                                 [CHANGE_FASTER] = TONE_GOOD,
                                 [CHANGE_SLOWER] = TONE_BAD};
    static const char *const headings[] = {"contestant", "workload", "size",     "old",
                                           "new",        "change",   "interval", "verdict"};
    table *t = NULL;
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        if (!gate_pair_is_sound(c->pair))
            continue;
        if (!t) {
            t = table_new();
            for (size_t i = 0; i < COUNT_OF(headings); i++)
                table_column(t, i < 2 || i + 1 == COUNT_OF(headings) ? TABLE_LEFT : TABLE_RIGHT,
                             headings[i]);
        }
        const interval ratio = c->ratio;
        table_cell(t, TONE_PLAIN, "%s", c->pair->name);
        table_cell(t, TONE_PLAIN, "%s", c->at->name);
        table_cell(t, TONE_PLAIN, "%dx%d", c->at->size.rows, c->at->size.cols);
        table_cell(t, TONE_PLAIN, "%s", cost_text(g, c->cost[OLD]).text);
        table_cell(t, TONE_PLAIN, "%s", cost_text(g, c->cost[NEW]).text);
        table_cell(t, TONE_PLAIN, "%s", change_text(g, ratio.middle).text);
        table_cell(t, TONE_FAINT, c->is_exact ? "exact" : "%s to %s",
                   change_text(g, ratio.low).text, change_text(g, ratio.high).text);
        table_cell(t, tones[c->decision.verdict], "%s", change_name(c->decision.verdict));
    }
    return t;
}

/* Appends everything that the table does not say, and returns the outcome for the caller to free.
 */
static char *conclude(const gate *g, string_list *said)
{
    size_t tally[CHANGE_SLOWER + 1] = {0}, compared = 0, faulty = 0, in_doubt = 0, more_memory = 0,
                                 unknown_memory = 0;
    string_list_extend(said, &g->notes);
    for (const gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++) {
        faulty += gate_pair_fails(g, pair);
        in_doubt += gate_pair_is_in_doubt(pair);
        if (!gate_pair_is_sound(pair))
            string_list_take(said, pair_sentence(g, pair));
    }
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        if (!gate_pair_is_sound(c->pair))
            continue;
        compared++;
        tally[c->decision.verdict]++;
        more_memory += c->memory_change == MEMORY_TOO_MUCH;
        unknown_memory += gate_memory_is_in_doubt(g, c);
        if (c->decision.verdict == CHANGE_UNDECIDED)
            string_list_take(said, case_sentence(g, c));
    }
    const char *cases = compared == 1 ? "case" : "cases";
    if (faulty)
        return text_copy("Failed: a fault was found, so the speed was not compared.");
    if (tally[CHANGE_SLOWER])
        return text_format("Failed: slower in %zu of %zu %s.", tally[CHANGE_SLOWER], compared,
                           cases);
    if (more_memory)
        return text_format("Failed: memory grew by more than %g%% in %zu of %zu %s.",
                           100 * g->memory_threshold, more_memory, compared, cases);
    if (compared == 0)
        return text_copy("Could not tell: there was nothing to compare.");
    if (g->versions.may_miss_a_rename)
        return text_copy("Could not tell: a solver may have been renamed.");
    if (g->versions.missed_build_file)
        return text_format("Could not tell: the effect of %s is not known.",
                           g->versions.missed_build_file);
    if (in_doubt)
        return text_copy("Could not tell: an old version could not be run.");
    if (tally[CHANGE_UNDECIDED] && g->instructions)
        return text_copy("Could not tell: not all instructions can be counted exactly. Run the "
                         "gate without --instructions.");
    if (tally[CHANGE_UNDECIDED])
        return text_format(
            "Could not tell in %zu of %zu %s: allow more --seconds, or use --instructions.",
            tally[CHANGE_UNDECIDED], compared, cases);
    if (unknown_memory)
        return text_format("Could not tell: the memory cannot be measured in %zu of %zu %s.",
                           unknown_memory, compared, cases);
    return text_format("Passed: 0 slower, %zu faster, %zu same.", tally[CHANGE_FASTER],
                       tally[CHANGE_SAME]);
}

static profile_view view_of(const gate_case *c)
{
    return (profile_view){c->cause, .most_rows = 5, .only_gains = true};
}

static void write_gains(document *d, const gate *g)
{
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        if (!c->why)
            continue;
        AUTO_FREE char *where = text_format(" in %s on %s at %dx%d", c->pair->name, c->at->name,
                                            c->at->size.rows, c->at->size.cols);
        const profile_view view = view_of(c);
        difference_write_spots(d, c->why, &view, where);
    }
}

#define TO_REPEAT "To repeat the worst case:"

/* In a pull request the outcome comes first, and on a terminal last. */
void gate_write(document *d, const gate *g)
{
    static const tone tones[] = {
        [GATE_PASSED] = TONE_GOOD, [GATE_FAILED] = TONE_BAD, [GATE_UNDECIDED] = TONE_DOUBT};
    AUTO(string_list) said = {0};
    AUTO_FREE char *conclusion = conclude(g, &said);
    if (d->form == FOR_MARKDOWN) {
        d->begun = true; /* it may be appended to other Markdown */
        document_heading(d, 3, "pivot gate");
        document_statement(d, tones[gate_outcome_of(g)], conclusion);
    }
    table *t = table_of(g);
    AUTO_FREE char *title = t ? heading(g) : NULL;
    document_statement(d, TONE_PLAIN, title);
    document_table(d, t, NULL);
    write_gains(d, g);
    document_list(d, &said, true);
    d->compact = said.count > 0;
    if (d->form == FOR_TERMINAL)
        document_statement(d, tones[gate_outcome_of(g)], conclusion);
    AUTO_FREE char *command =
        gate_repeat_command(g, d->form == FOR_TERMINAL ? quote_shell : quote_shareable_word);
    d->compact = true;
    if (command)
        document_command(d, TO_REPEAT, command);
}

void gate_print_markdown(FILE *out, const gate *g)
{
    gate_write(&(document){.out = out, .form = FOR_MARKDOWN}, g);
}

#define MARKDOWN_START "\n### pivot gate\n\n"

/* A post may begin with a report, so every line must be of a kind that a report has. */
static bool is_markdown_report(const char *path)
{
    AUTO_FREE char *text =
        file_starts_like(path, MARKDOWN_START "*") ? file_read(path, NULL, NULL) : NULL;
    AUTO(string_list) lines = string_list_split(text ? text : "", '\n');
    bool is = text != NULL;
    for (char **line = lines.items; is && *line; line++)
        is = !**line || **line == '|' || !strncmp(*line, "- ", 2) || !strncmp(*line, "**", 2) ||
             !strcmp(*line, "### pivot gate") || strstr(*line, " per board") ||
             !strncmp(*line, TO_REPEAT, strlen(TO_REPEAT));
    return is;
}

const output_kind gate_markdown_output = {"an earlier Markdown report of pivot gate", "summary.md",
                                          is_markdown_report};

static junit_case junit_of(const gate *g, const gate_case *c)
{
    static const junit_state states[] = {[CHANGE_UNDECIDED] = JUNIT_ERROR,
                                         [CHANGE_SAME] = JUNIT_PASSED,
                                         [CHANGE_FASTER] = JUNIT_PASSED,
                                         [CHANGE_SLOWER] = JUNIT_FAILED};
    const change found = c->decision.verdict;
    if (found != CHANGE_SLOWER && c->memory_change == MEMORY_TOO_MUCH)
        return (junit_case){.state = JUNIT_FAILED, .message = "more memory"};
    if (found != CHANGE_SLOWER && (g->versions.missed_build_file || gate_memory_is_in_doubt(g, c)))
        return (junit_case){.state = JUNIT_ERROR, .message = change_name(CHANGE_UNDECIDED)};
    return (junit_case){.state = states[found], .message = change_name(found)};
}

void gate_print_junit(FILE *out, const gate *g)
{
    AUTO_FREE junit_case *cases = allocate(g->pair_count + g->case_count, sizeof *cases);
    size_t count = 0;
    AUTO(string_list) texts = {0};
    for (const gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++) {
        if (gate_pair_is_sound(pair))
            continue;
        string_list_take(&texts, pair_sentence(g, pair));
        cases[count++] =
            (junit_case){.name = pair->name,
                         .state = gate_pair_fails(g, pair) ? JUNIT_FAILED : JUNIT_SKIPPED,
                         .message = pair_verdict(g, pair),
                         .details = texts.items[texts.count - 1]};
    }
    for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++) {
        if (!gate_pair_is_sound(c->pair))
            continue;
        string_list_take(&texts, text_format("%s %s %dx%d", c->pair->name, c->at->name,
                                             c->at->size.rows, c->at->size.cols));
        string_list_take(&texts, case_sentence(g, c));
        cases[count] = junit_of(g, c);
        cases[count].name = texts.items[texts.count - 2];
        cases[count++].details = texts.items[texts.count - 1];
    }
    AUTO_FREE char *notes = string_list_join(&g->notes, "\n");
    AUTO_FREE char *command = gate_repeat_command(g, quote_shareable_word);
    for (size_t i = 0; i < count; i++) {
        char *details = text_copy(cases[i].details);
        text_append(&details, "\n", notes);
        text_append(&details, "\n" TO_REPEAT " ", cases[i].state == JUNIT_FAILED ? command : NULL);
        string_list_take(&texts, details);
        cases[i].details = details;
    }
    junit_write(out, "pivot gate", cases, count);
}

static json_t *percent_json(double ratio)
{
    return isfinite(ratio) && ratio > 0 ? json_real(percent(ratio)) : json_null();
}

static json_t *bytes_json(double bytes)
{
    return isnan(bytes) ? json_null() : json_integer((json_int_t)bytes);
}

static json_t *with_findings(json_t *line, const gate *g, const gate_case *c)
{
    static const char *const names[] = {[MEMORY_UNKNOWN] = "unknown",
                                        [MEMORY_SAME] = "same",
                                        [MEMORY_LESS] = "less",
                                        [MEMORY_MORE] = "more",
                                        [MEMORY_TOO_MUCH] = "too-much"};
    json_object_update_new(line, json_pack("{s:b, s:s, s:o, s:o}", "exact", c->is_exact, "memory",
                                           names[c->memory_change], "old_memory_bytes",
                                           bytes_json(c->memory[OLD]), "new_memory_bytes",
                                           bytes_json(c->memory[NEW])));
    if (gate_memory_is_in_doubt(g, c))
        json_object_set_new(line, "memory_not_compared", json_true());
    if (g->versions.missed_build_file)
        json_object_set_new(line, "build_file_not_used",
                            quoted_json(g->versions.missed_build_file));
    const profile_view view = view_of(c);
    if (c->why)
        json_object_update_new(line,
                               json_pack("{s:o, s:o}", "functions",
                                         difference_spots_json(&c->why->functions, &view), "lines",
                                         difference_spots_json(&c->why->lines, &view)));
    return line;
}

static const char *vector_path_of(const gate *g, const gate_pair *pair)
{
    const int side = contestant_is_judged(pair->sides[NEW]) ||
                             contestant_takes_vector_path(pair->sides[OLD], g->vector_path)
                         ? OLD
                         : NEW;
    return contestant_vector_path(pair->sides[side], g->vector_path);
}

static json_t *case_json(const gate *g, const gate_case *c)
{
    const decision *d = &c->decision;
    return json_pack(
        "{s:o, s:o, s:i, s:i, s:s, s:o, s:o, s:o, s:f, s:s, s:f, s:f, s:s, s:I, s:s, s:b}",
        "contestant", quoted_json(c->pair->name), "workload", quoted_json(c->at->name), "rows",
        c->at->size.rows, "cols", c->at->size.cols, "verdict", change_name(d->verdict),
        "change_percent", percent_json(c->ratio.middle), "low_percent", percent_json(c->ratio.low),
        "high_percent", percent_json(c->ratio.high), "threshold_percent", 100 * g->threshold,
        "unit", g->instructions ? "instructions" : "ns", "old", c->cost[OLD], "new", c->cost[NEW],
        "vector_path", vector_path_of(g, c->pair), "samples", (json_int_t)d->taken, "mode",
        mode_name(c->pair->method.mode), "path", g->method.path);
}

json_t *gate_json(const gate *g)
{
    json_t *lines = json_array();
    for (const gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++) {
        if (!gate_pair_is_sound(pair)) {
            AUTO_FREE char *sentence = pair_sentence(g, pair);
            json_t *line =
                json_pack("{s:o, s:s, s:o}", "contestant", quoted_json(pair->name), "verdict",
                          pair_verdict(g, pair), "detail", quoted_json(sentence));
            if (g->versions.may_miss_a_rename && !(pair->sides[OLD] && pair->sides[NEW]))
                json_object_set_new(line, "may_be_renamed", json_true());
            if (gate_pair_is_in_doubt(pair))
                json_object_set_new(line, "base_not_run", json_true());
            json_array_append_new(lines, line);
        }
        for (const gate_case *c = g->cases; c < g->cases + g->case_count; c++)
            if (c->pair == pair && gate_pair_is_sound(pair))
                json_array_append_new(lines, with_findings(case_json(g, c), g, c));
    }
    return lines;
}
