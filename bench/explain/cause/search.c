/* Compares a solution with every mutant, and then looks for boards on which the best one differs
 * from its rivals and from a right solver. A cause is named only if it survives those boards. */
#include "explain/cause/search.h"

#include "base/memory.h"
#include "explain/cause/candidate.h"

#include <math.h>
#include <stdlib.h>

enum {
    ROUNDS = 6,
    RIVALS_A_ROUND = 5,
    TRIES = 300,
    RARE_TRIES = 5000,
    MOST_ALTERNATIVES = 3,
    PAIRED = 3,
    SINGLE_ORDERS = 256
};
enum { LEAST_EXPLAINED = 8, LEAST_ORIGINS = 4, LEAST_ROUTES = 5 };

typedef struct {
    evidence evidence;
    observation shown;
    candidate *candidates;
    size_t count, common, singles; /* the common faults come first, and the pairs last */
    candidate *best;               /* NULL if none is near */
} search;

static void add(search *s, const candidate *c)
{
    s->candidates = grow(s->candidates, s->count, sizeof *s->candidates);
    s->candidates[s->count++] = *c;
    s->best = NULL;
}

static void add_catalogue(search *s)
{
    mutant_list list = {0};
    mutants_common(&list);
    s->common = list.count;
    mutants_basic(&list);
    mutants_variants(&list);
    mutants_subtle(&list);
    mutants_of_order(&list, true);
    for (size_t i = 0; i < list.count; i++) {
        const candidate c = candidate_of(&list.items[i]);
        /* Two other moves can replace a turn or a sideways slide, so to count it twice is to lack
         * it. */
        const unsigned costly = c.fault.costly;
        const bool is_missing =
            costly && !(costly & ALONG) && (!(costly & TURNS) || !(costly & (costly - 1)));
        if (c.causes[0].kind && !cause_is_limit(c.causes[0].kind) && !is_missing)
            add(s, &c);
    }
    s->singles = s->count;
    free(list.items);
}

/* A candidate with more surprise than this is ruled out by the best one. A margin of 6 makes it
 * about 400 times less likely. The worse the best one fits, the less that says, so the margin grows
 * too. */
static double rival_bound(const candidate *best)
{
    const double MARGIN = 6, GROWTH = 0.25;
    return best->surprise + MARGIN + GROWTH * best->surprise;
}

static bool is_rival(const search *s, const candidate *c)
{
    /* The words for a missing diagonal test cover a second test of the cell landed on. */
    if (s->best->causes[0].kind == CAUSE_NO_DIAGONAL &&
        (c->causes[0].kind == CAUSE_WRONG_CELL || c->fault.landing_needs == NEEDS_FREE_CELLS))
        return false;
    return c->seen == s->evidence.count && c->surprise <= rival_bound(s->best);
}

/* Raises the bound in steps, so that no candidate is followed much further than the best. */
static void find_best(search *s)
{
    const double guessing = surprise_of_guessing(&s->evidence), most = 1.2 * guessing + 16;
    s->best = NULL;
    for (int step = 6; !s->best && step < 2 * most; step *= 2)
        for (candidate *c = s->candidates; c < s->candidates + s->count; c++) {
            const double bound = fmin(step, c->scatters ? most : 0.6 * guessing + 16);
            if (candidate_advance(c, &s->evidence, s->best ? s->best->surprise : bound) &&
                (!s->best || c->surprise < s->best->surprise))
                s->best = c;
        }
    for (size_t i = 0; s->best && i < s->count; i++)
        candidate_advance(&s->candidates[i], &s->evidence, rival_bound(s->best));
}

/* Asks about boards on which the best candidate differs from this one, or from a right solver. A
 * fault that seldom shows gets a longer search, for boards of new origins. */
static void challenge(search *s, const candidate *rival, int wanted)
{
    const bool rare = !rival && candidate_origins(s->best) < 2 * LEAST_ORIGINS;
    for (int i = 0; i < (rare ? RARE_TRIES : TRIES) && wanted > 0; i++) {
        if (i % 64 == 0 && !evidence_has_time(&s->evidence, 1))
            return;
        puzzle board;
        const int origin = evidence_edit(&s->evidence, &board);
        if (rare && wanted % 2 && i < RARE_TRIES - TRIES && candidate_has_origin(s->best, origin))
            continue;
        if (candidates_differ(s->best, rival, &board))
            wanted -=
                evidence_has_time(&s->evidence, 1) && evidence_ask(&s->evidence, &board, origin);
    }
}

static bool says_the_same(const candidate *a, const candidate *b)
{
    for (int i = 0; i < 2; i++)
        if (a->causes[i].kind != b->causes[i].kind || a->causes[i].moves != b->causes[i].moves ||
            a->causes[i].number != b->causes[i].number)
            return false;
    return true;
}

/* The rival with other words that has been challenged least, or NULL if all have been enough. */
static candidate *next_rival(search *s)
{
    candidate *next = NULL;
    for (candidate *c = s->candidates; c < s->candidates + s->count; c++)
        if (is_rival(s, c) && !says_the_same(c, s->best) && c->challenges < 2 + 2 * c->of_order &&
            (!next || c->challenges < next->challenges))
            next = c;
    return next;
}

static void test_best(search *s)
{
    find_best(s);
    for (int round = 0; round < ROUNDS && s->best && evidence_has_time(&s->evidence, 1); round++) {
        if (s->best->challenges >= 2 && !next_rival(s))
            break;
        candidate *rivals[RIVALS_A_ROUND];
        int count = 0;
        for (; count < RIVALS_A_ROUND && (rivals[count] = next_rival(s)); count++)
            rivals[count]->challenges++;
        for (int i = 0; i < count; i++)
            challenge(s, rivals[i], 4);
        challenge(s, NULL, 10);
        s->best->challenges++;
        find_best(s);
    }
}

static bool has_enough_proof(const search *s)
{
    const candidate *c = s->best;
    if (!c || c->routes < LEAST_ROUTES || !candidate_explains(c, &s->evidence, &s->shown))
        return false;
    if (candidate_origins(c) >= LEAST_ORIGINS)
        return c->explained >= LEAST_EXPLAINED;
    /* Of a fault that shows on few boards, it must tell closely which edits keep it showing. */
    return c->explained >= 3 * LEAST_EXPLAINED && !c->misses && !c->causes[1].kind &&
           c->surprise < 0.2 * surprise_of_guessing(&s->evidence);
}

/* Whether the best candidate is the solution's fault, as far as answers can show. */
static bool fits(const search *s)
{
    if (!has_enough_proof(s))
        return false;
    const candidate *c = s->best;
    const double guessing = surprise_of_guessing(&s->evidence);
    if (!c->of_order)
        return c->misses == 0 && (!c->fault.reordered || guessing > 60);
    return c->misses <= c->explained / 25 &&
           c->surprise < (c->causes[1].kind ? 0.3 : 0.55) * guessing;
}

/* Once the robot is where it cannot be, what happens next depends on details that no mutant has.
 * A near fit is then enough for a wider cause. */
static bool nearly_fits(const search *s)
{
    return has_enough_proof(s) && s->best->strays && s->best->misses <= s->best->explained / 4 &&
           s->best->surprise < 0.6 * surprise_of_guessing(&s->evidence);
}

/* No sample of orders predicts a depth-first search closely. Its mark is that it always finds a
 * route, often a far longer one, and stays within the range of the mutant's answers. */
static bool fits_in_range(const search *s)
{
    int far_too_high = 0;
    for (size_t i = 0; i < s->evidence.count; i++) {
        const observation *o = s->evidence.items[i];
        if (o->reply.kind != REPLY_NUMBER || o->reply.number < o->board.answer)
            return false;
        far_too_high += o->reply.number > o->board.answer + 5;
    }
    return has_enough_proof(s) && s->best->scatters && !s->best->causes[1].kind &&
           far_too_high >= LEAST_EXPLAINED &&
           s->best->surprise < 1.2 * surprise_of_guessing(&s->evidence);
}

static bool is_exact(const search *s, candidate *c)
{
    return candidate_advance(c, &s->evidence, 0.4 * surprise_of_guessing(&s->evidence) + 16) &&
           !c->misses;
}

static void add_if_exact(search *s, candidate c)
{
    if (is_exact(s, &c))
        add(s, &c);
}

/* A `break` or an `else` in the loop over moves does something different in each order. */
static void add_single_orders(search *s)
{
    for (int number = 0; number < SINGLE_ORDERS && evidence_has_time(&s->evidence, 0.8); number++) {
        mutant order = {0};
        mutant_set_order(&order, number);
        for (size_t i = 0; i < s->singles; i++) {
            const candidate *c = &s->candidates[i];
            const bool is_held_out = c->fault.skips.after &&
                                     __builtin_popcount(c->fault.skips.groups[0]) == 2 &&
                                     !c->fault.skips.groups[1];
            if (c->scatters || (c->of_order && c->causes[0].kind == CAUSE_SKIP && !is_held_out))
                add_if_exact(s, candidate_in_order(c, &order));
        }
    }
}

/* A missing move is named only if the best candidate without that part of its fault is worse. */
static void add_smaller_sets(search *s)
{
    const candidate best = *s->best;
    for (int move = 0; move < MOVES; move++) {
        const unsigned rest = best.fault.dropped & ~(1u << move);
        if (best.causes[0].kind != CAUSE_MISSING_MOVE || !rest || rest == best.fault.dropped)
            continue;
        mutant fault = best.fault;
        fault.dropped = rest;
        candidate smaller = candidate_of(&fault);
        smaller.causes[0] = (cause){CAUSE_MISSING_MOVE, rest, 0};
        smaller.causes[1] = best.causes[1];
        smaller.surprise = best.causes[1].kind ? SECOND_FAULT : 0;
        add_if_exact(s, smaller);
    }
}

static bool is_ever_wrong(const candidate *c, const evidence *e)
{
    for (size_t i = 0; i < e->count; i++)
        if (candidates_differ(c, NULL, &e->items[i]->board))
            return true;
    return false;
}

/* Some variants are harmless by themselves, such as two turns that swap their landings. In a pair
 * they could fit by a detail of their search, and be named as a fault. */
static void add_pair(search *s, size_t common, size_t other)
{
    candidate both;
    if (candidate_of_both(&both, &s->candidates[common], &s->candidates[other]) &&
        is_exact(s, &both) && is_ever_wrong(&s->candidates[other], &s->evidence))
        add(s, &both);
}

/* Any two common faults, and the few common ones that come nearest with any other. */
static void add_pairs(search *s)
{
    const evidence *e = &s->evidence;
    AUTO_FREE int *hits = allocate(s->common, sizeof *hits);
    for (size_t i = 0; i < s->common; i++) {
        for (size_t j = 0; j < i; j++)
            add_pair(s, i, j);
        for (size_t k = 0; k < e->count; k++)
            hits[i] += candidate_explains(&s->candidates[i], e, e->items[k]);
    }
    for (int n = 0; n < PAIRED; n++) {
        size_t nearest = 0;
        for (size_t i = 0; i < s->common; i++)
            nearest = hits[i] > hits[nearest] ? i : nearest;
        if (hits[nearest] <= (int)(e->count - e->wrong))
            break; /* no better than a right solver */
        hits[nearest] = 0;
        for (size_t j = s->common; j < s->singles && (j % 64 || evidence_has_time(e, 0.9)); j++)
            add_pair(s, nearest, j);
    }
}

/* The rivals' causes, one of each kind and the best first. Returns how many, at most `room`. */
static size_t rival_causes(const search *s, cause *causes, size_t room)
{
    size_t count = 1;
    causes[0] = s->best->causes[0];
    for (const candidate *c = s->candidates; c < s->candidates + s->count; c++) {
        if (!is_rival(s, c) || c->causes[1].kind)
            continue;
        size_t i = 0;
        while (i < count && causes[i].kind != c->causes[0].kind)
            i++;
        if (i < count)
            causes[i] = cause_shared(causes[i], c->causes[0]);
        else if (count < room)
            causes[count++] = c->causes[0];
    }
    return count;
}

static void describe_one_fault(const search *s, bool widened, finding *out)
{
    cause causes[CAUSE_COUNT];
    const size_t count = rival_causes(s, causes, CAUSE_COUNT);
    /* In some orders cell marks act just like missing moves, with no one move to name. */
    if (causes[0].kind == CAUSE_MISSING_MOVE && !causes[0].moves) {
        for (candidate *c = s->candidates; c < s->candidates + s->singles && !out->what[0]; c++)
            if (c->causes[0].kind == CAUSE_CELL_MARKS && is_exact(s, c)) {
                out->alternatives = true;
                cause_describe(c->causes[0], out);
                cause_describe(causes[0], out);
            }
        return;
    }
    cause shared = widened ? cause_widened(causes[0]) : causes[0];
    for (size_t i = 1; i < count; i++)
        shared = cause_shared(shared, causes[i]);
    out->alternatives =
        !widened && count > 1 && count <= MOST_ALTERNATIVES && !(count > 2 && shared.kind);
    for (size_t i = 0; out->alternatives && i < count; i++)
        cause_describe(causes[i], out);
    if (!out->alternatives && shared.kind)
        cause_describe(shared, out);
}

/* Names each of the two faults only as far as every rival has it too. */
static void describe_two_faults(const search *s, finding *out)
{
    for (int i = 0; i < 2; i++) {
        cause shared = s->best->causes[i];
        for (const candidate *c = s->candidates; c < s->candidates + s->count; c++) {
            if (!is_rival(s, c))
                continue;
            const cause same_place = cause_shared(shared, c->causes[i]);
            shared = same_place.kind ? same_place : cause_shared(shared, c->causes[!i]);
        }
        if (shared.kind)
            cause_describe(shared, out);
    }
}

static void compare_with_mutants(search *s, finding *out)
{
    add_catalogue(s);
    test_best(s);
    void (*const additions[])(search *) = {add_pairs, add_single_orders};
    for (size_t i = 0; i < COUNT_OF(additions) && !fits(s); i++) {
        additions[i](s);
        if (!s->best)
            test_best(s);
    }
    if (fits(s)) {
        add_smaller_sets(s);
        if (!s->best)
            test_best(s);
    }
    if (fits(s) && s->best->causes[1].kind)
        describe_two_faults(s, out);
    else if (fits(s) || fits_in_range(s))
        describe_one_fault(s, false, out);
    else if (nearly_fits(s) && !s->best->causes[1].kind)
        describe_one_fault(s, true, out);
    if (out->what[0]) {
        out->boards = s->evidence.count;
        out->agreed = out->boards - (size_t)(s->best->misses + s->best->unknown);
    }
    free(s->candidates);
}

static void explain(search *s, finding *out)
{
    evidence *e = &s->evidence;
    if (s->shown.board.side <= EVIDENCE_MOST_SIDE)
        evidence_add(e, &s->shown.board, s->shown.reply, 0);
    evidence_gather(e);
    if (!evidence_is_repeatable(e))
        return;
    size_t boards = e->count;
    cause found = constant_find(e, &s->shown);
    if (!found.kind)
        found = limit_find(e, &s->shown, &boards);
    if (!found.kind && e->wrong)
        compare_with_mutants(s, out);
    if (!found.kind && !out->boards) {
        found = first_route_find(e, &s->shown);
        boards = e->count;
    }
    if (found.kind) {
        cause_describe(found, out);
        out->boards = out->agreed = boards;
    }
}

finding finding_search(const suspect *who, const pivot_board *board, solution_reply reply)
{
    finding found = {0};
    AUTO_FREE search *s = allocate(1, sizeof *s);
    s->evidence.who = who;
    s->shown.reply = reply;
    s->shown.wrong = true;
    if (puzzle_from(&s->shown.board, board) && !reply_is_right(reply, s->shown.board.answer))
        explain(s, &found);
    evidence_free(&s->evidence);
    return found;
}
