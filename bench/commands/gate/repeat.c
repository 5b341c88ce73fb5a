#include "commands/gate/repeat.h"

#include "commands/replay.h"

#include <inttypes.h>
#include <string.h>

static const gate_pair *first_fault(const gate *g)
{
    for (const gate_pair *pair = g->pairs; pair < g->pairs + g->pair_count; pair++)
        if (gate_pair_fails(g, pair))
            return pair;
    return NULL;
}

static void print_start(FILE *out, const gate *g, const contestant *who, const char *command,
                        quoter *quote)
{
    replay_print_settings(out, who, quote);
    quote(out, g->program);
    fprintf(out, " %s", command);
}

static void print_seed(FILE *out, const gate *g)
{
    if (g->boards->seed)
        fprintf(out, " --seed %" PRIu64, g->boards->seed);
}

static void print_check(FILE *out, const gate *g, const contestant *who, const fault_place *place,
                        quoter *quote)
{
    if (place->rows)
        fprintf(out, "echo %s | ", place->rows);
    print_start(out, g, who, "check", quote);
    replay_print_contestant(out, who, quote);
    replay_print_options(out, who, g->method.limits, quote);
    if (place->rows) {
        fputs(" --boards -", out);
        return;
    }
    if (place->board_number)
        fprintf(out, " --shard %" PRIu64 "/%" PRIu64, place->board_number, place->corpus);
    print_seed(out, g);
}

/* A version from a commit has its names, an @ and the commit for its word. */
static bool have_same_names(const contestant *old, const contestant *new)
{
    const size_t length = strlen(new->spec);
    return strncmp(old->spec, new->spec, length) == 0 && old->spec[length] == '@';
}

static void print_case(FILE *out, const gate *g, const board_case *at, quoter *quote)
{
    fputs(at->file ? " --boards " : " --workloads ", out);
    quote(out, at->file ? at->file : at->name);
    if (!at->file)
        fprintf(out, " --sizes %dx%d", at->size.rows, at->size.cols);
    fputs(g->any_board ? " --any-board" : "", out);
}

/* `at` may be NULL. */
static void print_gate(FILE *out, const gate *g, const gate_pair *pair, const board_case *at,
                       quoter *quote)
{
    const contestant *old = pair->sides[OLD], *new = pair->sides[NEW];
    const contestant *model = new->language ? new : old ? old : new;
    print_start(out, g, model, "gate", quote);
    if (g->base && (!old || new->kind == CONTESTANT_BUILT_IN || have_same_names(old, new)))
        fprintf(out, " --base %s", g->versions.commit);
    else
        replay_print_contestant(out, old, quote);
    replay_print_contestant(out, new, quote);
    replay_print_options(out, new->build_commands.count ? new : model, g->method.limits, quote);
    if (at)
        print_case(out, g, at, quote);
    print_seed(out, g);
    fprintf(out, "%s%s", g->instructions ? " --instructions" : "", g->method.path ? " --path" : "");
    if (g->method.mode_asked || pair->method.mode == MODE_COLD)
        fprintf(out, " --mode %s", mode_name(g->method.mode_asked ? g->method.mode : MODE_COLD));
    if (g->threshold != gate_usual_threshold(g))
        fprintf(out, " --threshold %g", 100 * g->threshold);
    if (g->memory_threshold >= 0)
        fprintf(out, " --memory-threshold %g", 100 * g->memory_threshold);
}

/* `pivot check` would not build a built-in solver from the working tree. */
static void print_fault(FILE *out, const gate *g, const gate_pair *pair, quoter *quote)
{
    const int side = pair->faults[NEW] != VERDICT_OK ? NEW : OLD;
    const fault_place *place = &pair->fault_places[side];
    if (place->at || (g->base && pair->sides[side]->kind == CONTESTANT_BUILT_IN))
        print_gate(out, g, pair, place->at, quote);
    else
        print_check(out, g, pair->sides[side], place, quote);
}

char *gate_repeat_command(const gate *g, quoter *quote)
{
    const gate_pair *faulty = first_fault(g);
    const gate_case *worst = gate_worst_case(g, NULL);
    if (!faulty && !worst)
        return NULL;
    char *text;
    size_t size;
    FILE *out = text_stream(&text, &size);
    if (faulty)
        print_fault(out, g, faulty, quote);
    else
        print_gate(out, g, worst->pair, worst->at, quote);
    fclose(out);
    return text;
}
