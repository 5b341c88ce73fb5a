#include "explain/cause/candidate.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The further orders are tried only for a reply that none of the first gives. */
enum { ALL_ORDERS = 4 * CANDIDATE_ORDERS };

/* The surprise at a reply that the mutant cannot give, and at one order of moves out of all. */
static const double MISS = 7, ONE_ORDER = 6;

static bool depends_on_order(const mutant *f)
{
    if (f->order == ORDER_EVERY_ROUTE || f->reordered ||
        (f->skips.guards && f->skips.after != AFTER_SEEN))
        return false;
    const bool is_dijkstra = f->order == ORDER_BEST_FIRST && !f->weight;
    const bool has_ends = f->pivots || f->goal == GOAL_HEAD_ONLY || f->goal == GOAL_TAIL_ONLY;
    return f->key || f->marks.test || f->skips.after || f->trail || f->marks_before_test ||
           f->not_after || f->counts_poses || f->counts_siblings || f->max_retreat ||
           (has_ends && !f->unsorted) || (!is_dijkstra && (f->order || f->costly || f->gratis));
}

static bool may_stray(const mutant *f)
{
    bool leaves = false;
    for (int side = 0; side < BORDERS; side++)
        leaves |= f->borders[side] > BORDER_TIGHT;
    return leaves || (f->untested[0] && f->landing_needs != NEEDS_FREE_CELLS) ||
           f->untested[1] & ~TURNS || f->either ||
           (f->misplaced && f->landing_needs != NEEDS_FREE_CELLS);
}

candidate candidate_of(const mutant *fault)
{
    candidate c = {.fault = *fault,
                   .causes = {cause_of(fault)},
                   .of_order = depends_on_order(fault),
                   .strays = may_stray(fault)};
    c.scatters = c.of_order &&
                 (fault->order == ORDER_STACK || fault->counts_poses || fault->counts_siblings);
    for (int i = 0; i < CANDIDATE_ORDERS; i++)
        c.weights[i] = 1.0 / CANDIDATE_ORDERS;
    return c;
}

candidate candidate_in_order(const candidate *c, const mutant *order)
{
    mutant fault = c->fault;
    fault.reordered = true;
    memcpy(fault.move_order, order->move_order, sizeof fault.move_order);
    candidate fixed = candidate_of(&fault);
    fixed.surprise = ONE_ORDER;
    return fixed;
}

bool candidate_of_both(candidate *out, const candidate *common, const candidate *other)
{
    const mutant *add = &common->fault;
    mutant both = other->fault;
    const cause first = common->causes[0], second = other->causes[0];
    if (first.kind == second.kind &&
        (first.kind != CAUSE_MISSING_MOVE || first.moves & second.moves))
        return false;
    if ((add->goal && both.goal) || (add->dropped && (both.where.set || both.not_after)) ||
        add->dropped & second.moves || first.moves & both.dropped)
        return false;
    /* These searches keep tables of the board's own cells. */
    if ((both.marks.test || both.skips.after || both.trail) &&
        (common->strays || add->starts_upright))
        return false;
    if (both.cell_slip && !add->miscount)
        return false;
    if ((both.order == ORDER_EVERY_ROUTE || other->scatters) && !add->dropped && !add->miscount)
        return false;
    both.dropped |= add->dropped;
    both.untested[1] |= add->untested[1];
    both.either |= add->either;
    both.goal |= add->goal;
    both.miscount += add->miscount;
    both.starts_upright |= add->starts_upright;
    for (int side = 0; side < BORDERS; side++)
        both.borders[side] = add->borders[side] ? add->borders[side] : both.borders[side];
    *out = candidate_of(&both);
    if (first.kind != second.kind) {
        out->causes[0] = first.kind < second.kind ? first : second;
        out->causes[1] = first.kind < second.kind ? second : first;
    }
    out->surprise = first.kind == second.kind ? 0 : SECOND_FAULT;
    return true;
}

static int solve_in_order(const candidate *c, int order, const puzzle *board, search_totals *totals)
{
    static mutant orders[ALL_ORDERS];
    if (!c->of_order)
        return mutant_search(&c->fault, board, totals);
    if (!orders[order].reordered)
        mutant_set_order(&orders[order], order);
    mutant ordered = c->fault;
    ordered.reordered = true;
    memcpy(ordered.move_order, orders[order].move_order, sizeof ordered.move_order);
    /* As in a solution that keeps its two cells unsorted, or in a set. */
    ordered.order_varies = order % 3 == 2 ? 2 * (unsigned)order + 1 : 0;
    return mutant_search(&ordered, board, totals);
}

static bool agrees(int predicted, int depth, const evidence *e, const observation *o)
{
    if (predicted != MUTANT_NO_ROUTE)
        return reply_is_right(o->reply, predicted);
    return reply_means_no_route(o->reply, o->board.side * o->board.side) ||
           (!e->says_no_route && o->reply.number >= depth && o->reply.number <= depth + 1);
}

typedef struct {
    double chance; /* of the reply; below 0 if it cannot be compared */
    bool has_route;
} prediction;

/* Moves the weights toward the orders with a good fit, from 0 to 1, and returns the mean fit by
 * the weights before. A share stays even, for a solution whose order is none of these. */
static double weigh(candidate *c, const double fit[CANDIDATE_ORDERS])
{
    double mean = 0, total = 0;
    for (int i = 0; i < CANDIDATE_ORDERS; i++) {
        mean += fit[i] * (0.7 * c->weights[i] + 0.3 / CANDIDATE_ORDERS);
        total += c->weights[i] = c->weights[i] * (0.3 + 0.7 * fit[i]) + 0.001;
    }
    for (int i = 0; i < CANDIDATE_ORDERS; i++)
        c->weights[i] /= total;
    return mean;
}

static prediction predict_in_orders(candidate *c, const evidence *e, const observation *o)
{
    double fit[ALL_ORDERS];
    int hits = 0;
    prediction p = {0};
    for (int order = 0; order < CANDIDATE_ORDERS || (!hits && order < ALL_ORDERS); order++) {
        search_totals totals;
        const int answer = solve_in_order(c, order, &o->board, &totals);
        const bool hit = agrees(answer, totals.depth, e, o);
        fit[order] = hit;
        hits += hit;
        p.has_route |= hit && answer >= 0;
    }
    p.chance = fmax(weigh(c, fit), hits ? 1.0 / ALL_ORDERS : 0);
    return p;
}

/* A number near an order's answer counts too, and "near" grows with the answers' range. */
static prediction predict_scattered(candidate *c, const evidence *e, const observation *o)
{
    int answers[CANDIDATE_ORDERS], least = INT32_MAX, most = 0;
    for (int order = 0; order < CANDIDATE_ORDERS; order++) {
        search_totals totals;
        answers[order] = solve_in_order(c, order, &o->board, &totals);
        least = answers[order] < least ? answers[order] : least;
        most = answers[order] > most ? answers[order] : most;
    }
    /* How many poses are counted also depends on how the solution stores them. */
    const int range = most - least + (c->fault.counts_poses ? most / 4 : 0);
    if (range == 0 || least < 0)
        return predict_in_orders(c, e, o);
    if (o->reply.kind != REPLY_NUMBER || o->reply.number < o->board.answer + c->fault.miscount ||
        o->reply.number < least - range || o->reply.number > most + range)
        return (prediction){0};
    const double fading = exp(-8.0 / range);
    double fit[CANDIDATE_ORDERS];
    for (int order = 0; order < CANDIDATE_ORDERS; order++)
        fit[order] = pow(fading, (double)llabs(o->reply.number - answers[order]));
    return (prediction){weigh(c, fit) * (1 - fading) / (1 + fading), true};
}

static prediction predict(candidate *c, const evidence *e, const observation *o)
{
    prediction p;
    if (c->of_order) {
        p = (c->scatters ? predict_scattered : predict_in_orders)(c, e, o);
    } else {
        search_totals totals;
        const int answer = mutant_search(&c->fault, &o->board, &totals);
        p = (prediction){.chance =
                             answer == MUTANT_GAVE_UP ? -1 : agrees(answer, totals.depth, e, o),
                         .has_route = answer >= 0};
    }
    /* Where the mutant reads outside the board, a real program may crash. */
    if (p.chance == 0 && c->strays && o->reply.kind == REPLY_CRASH)
        p.chance = -1;
    return p;
}

/* Beyond these it can be neither the cause nor a rival to it. */
static int misses_allowed(const candidate *c)
{
    if (c->causes[1].kind)
        return 0;
    return c->strays ? 2 + (int)c->seen / 4 : c->of_order ? 1 + (int)c->seen / 40 : 0;
}

bool candidate_advance(candidate *c, const evidence *e, double bound)
{
    for (; c->seen < e->count; c->seen++) {
        if (c->surprise > bound || c->misses > misses_allowed(c))
            return false;
        const observation *o = e->items[c->seen];
        const prediction p = predict(c, e, o);
        if (p.chance < 0) {
            c->unknown++;
            c->surprise += o->wrong ? 0.5 : 0;
        } else if (p.chance == 0) {
            c->misses++;
            c->surprise += MISS;
        } else {
            c->surprise -= log(fmin(1, p.chance));
            c->routes += p.has_route;
            c->explained += o->wrong;
            c->origins[o->origin / 64 % COUNT_OF(c->origins)] |= (uint64_t)o->wrong
                                                                 << o->origin % 64;
        }
    }
    return c->surprise <= bound && c->misses <= misses_allowed(c);
}

bool candidate_explains(const candidate *c, const evidence *e, const observation *o)
{
    candidate copy = *c;
    return predict(&copy, e, o).chance > 0;
}

static int likeliest_answer(const candidate *c, const puzzle *board)
{
    int order = 0;
    for (int i = 1; c->of_order && i < CANDIDATE_ORDERS; i++)
        order = c->weights[i] > c->weights[order] ? i : order;
    search_totals totals;
    return solve_in_order(c, order, board, &totals);
}

bool candidates_differ(const candidate *a, const candidate *b, const puzzle *board)
{
    const int one = likeliest_answer(a, board),
              other = b ? likeliest_answer(b, board) : board->answer;
    return one != other && one != MUTANT_GAVE_UP && other != MUTANT_GAVE_UP;
}

bool candidate_has_origin(const candidate *c, int origin)
{
    return c->origins[origin / 64 % COUNT_OF(c->origins)] >> origin % 64 & 1;
}

int candidate_origins(const candidate *c)
{
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(c->origins); i++)
        count += __builtin_popcountll(c->origins[i]);
    return count;
}

double surprise_of_guessing(const evidence *e)
{
    enum { MOST = 3, NO_ROUTE = 2 * MOST + 1 }; /* the other kinds are the error, up to MOST */
    int counts[NO_ROUTE + 1] = {0};
    double surprise = 0;
    for (size_t i = 0; i < e->count; i++) {
        const observation *o = e->items[i];
        if (o->wrong && reply_means_no_route(o->reply, o->board.side * o->board.side)) {
            counts[NO_ROUTE]++;
            continue;
        }
        const int error = (int)o->reply.number - o->board.answer;
        counts[MOST + (error < -MOST ? -MOST : error > MOST ? MOST : error)]++;
        surprise += abs(error) >= MOST ? log(abs(error)) : 0;
    }
    for (int kind = 0; kind <= NO_ROUTE; kind++)
        surprise -= counts[kind] ? counts[kind] * log((double)counts[kind] / (double)e->count) : 0;
    return surprise;
}
