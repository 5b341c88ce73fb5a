#include "commands/bench/slow_boards.h"

#include "base/memory.h"
#include "commands/bench/board_times.h"

#include <math.h>
#include <stdlib.h>

/* In nanoseconds. A slower board may well lose the processor, so it gets a request of its own. */
static const double ALONE = 200e3, CHEAP_SURVEY = 0.3e6;

/* A part of a sample that takes this many times too long may hold a slow board. */
static const double SUSPECT = 1.3;

enum {
    LEAD_IN = 3, /* boards that take the delay with which a request begins */
    LEAST_BOARDS = 5,
    MOST_CHEAP_BOARDS = 128,
    MOST_EXTRA_ROUNDS = 4,
};

typedef struct {
    uint64_t first; /* the index in its case */
    size_t count;
} index_range;

/* One contestant on one case. A file's boards are all in `times`, in their order. */
typedef struct {
    board_times times;
    index_range survey, suspect; /* to time after the next sample */
    size_t surveyed;             /* of a file's boards */
} figure_state;

typedef struct {
    case_boards last, before_last; /* of the two latest rounds */
    board_set older;               /* those of earlier rounds that were needed again */
    uint64_t *older_indexes;
} case_state;

struct slow_boards {
    figure_state *figures;
    case_state *cases;
};

/* Boards to time one by one. The set borrows them. */
typedef struct {
    board_set set;
    uint64_t *indexes;
    size_t *places; /* in the figure's times; or else one of the two below */
    size_t together;
} board_list;

static const size_t IS_LEAD_IN = SIZE_MAX, IS_SUSPECT = SIZE_MAX - 1;

static figure_state *state_of(const bench_run *b, size_t c, size_t who)
{
    return &b->slow_boards->figures[c * b->roster->count + who];
}

/* A process that solves many boards shows only their sum. */
static bool has_single_boards(const bench_run *b)
{
    return b->method.mode != MODE_PROCESS;
}

void slow_boards_free(bench_run *b)
{
    AUTO_FREE struct slow_boards *all = b->slow_boards;
    for (size_t c = 0; all && c < b->cases.count; c++) {
        for (size_t who = 0; who < b->roster->count; who++)
            free(state_of(b, c, who)->times.items);
        case_boards_free(&all->cases[c].last);
        case_boards_free(&all->cases[c].before_last);
        board_set_free(&all->cases[c].older);
        free(all->cases[c].older_indexes);
    }
    if (all) {
        free(all->figures);
        free(all->cases);
    }
    b->slow_boards = NULL;
}

void slow_boards_begin(bench_run *b)
{
    slow_boards_free(b);
    b->slow_boards = allocate(1, sizeof *b->slow_boards);
    b->slow_boards->figures = allocate(b->cases.count * b->roster->count, sizeof(figure_state));
    b->slow_boards->cases = allocate(b->cases.count, sizeof(case_state));
    for (size_t c = 0; b->record.from_file && c < b->cases.count; c++)
        for (size_t who = 0; who < b->roster->count; who++)
            for (size_t i = 0; i < b->cases.items[c].boards.count; i++)
                board_times_add(&state_of(b, c, who)->times, i, false);
}

void slow_boards_keep(bench_run *b)
{
    if (!b->boards.of)
        return;
    case_state *kept = &b->slow_boards->cases[b->boards.of - b->cases.items];
    case_boards_free(&kept->before_last);
    kept->before_last = kept->last;
    kept->last = b->boards;
    b->boards = (case_boards){0};
}

/* Adds the board to a set that borrows it, if it is at hand. */
static bool borrow_board(const bench_run *b, size_t c, uint64_t index, board_set *into)
{
    const case_state *kept = &b->slow_boards->cases[c];
    const board_set *set = b->record.from_file ? &b->cases.items[c].boards : &kept->last.set;
    uint64_t place = index - kept->last.first_index;
    if (place >= set->count) {
        set = &kept->before_last.set;
        place = index - kept->before_last.first_index;
    }
    if (place >= set->count) {
        set = &kept->older;
        for (place = 0; place < set->count && kept->older_indexes[place] != index;)
            place++;
    }
    if (place < set->count)
        board_set_add_solved(into, set->boards[place], set->answers[place]);
    return place < set->count;
}

static void list_board(const bench_run *b, size_t c, board_list *list, uint64_t index, size_t place)
{
    list->indexes = grow(list->indexes, list->set.count, sizeof *list->indexes);
    list->places = grow(list->places, list->set.count, sizeof *list->places);
    list->indexes[list->set.count] = index;
    list->places[list->set.count] = place;
    if (borrow_board(b, c, index, &list->set))
        return;
    case_state *kept = &b->slow_boards->cases[c];
    int answer;
    pivot_board *board = needed(case_board_make(&b->cases.items[c], index, &answer, NULL));
    kept->older_indexes = grow(kept->older_indexes, kept->older.count, sizeof index);
    kept->older_indexes[kept->older.count] = index;
    board_set_add_solved(&kept->older, board, answer);
    board_set_add_solved(&list->set, board, answer);
}

static double usual_ns(const bench_run *b, size_t c, size_t who)
{
    const figure *f = bench_figure(b, c, who);
    return f->sample_count > 0 ? stats_median(f->samples, f->sample_count, 0.5).middle
                               : bench_plan(b, c, who)->cost.solve_ns;
}

/* A board for warming up; or one from the end of a file, whose survey begins at its start. */
static uint64_t lead_in_index(const bench_run *b, size_t c, size_t number)
{
    const case_boards *last = &b->slow_boards->cases[c].last;
    const size_t in_file = b->cases.items[c].boards.count;
    return b->record.from_file ? in_file - 1 - number % in_file
                               : last->first_index + number % last->warm_up_count;
}

/* The quick boards come first, since they share a request. */
static board_list list_boards(const bench_run *b, size_t c, size_t who, const size_t *doubtful,
                              size_t doubts)
{
    figure_state *f = state_of(b, c, who);
    const bool slow = usual_ns(b, c, who) > ALONE || mode_is_one_call(b->method.mode);
    board_list list = {0};
    for (size_t i = 0; !slow && i < LEAD_IN; i++)
        list_board(b, c, &list, lead_in_index(b, c, i), IS_LEAD_IN);
    for (uint64_t i = f->survey.first; i < f->survey.first + f->survey.count; i++)
        list_board(b, c, &list, i, b->record.from_file ? i : board_times_add(&f->times, i, false));
    for (uint64_t i = f->suspect.first; i < f->suspect.first + f->suspect.count; i++)
        if (i - f->survey.first >= f->survey.count)
            list_board(b, c, &list, i, IS_SUSPECT);
    list.together = slow ? 0 : list.set.count;
    for (size_t i = doubts; i-- > 0;) {
        const board_time *board = &f->times.items[doubtful[i]];
        list.together += !slow && board->ns <= ALONE;
        list_board(b, c, &list, board->index, doubtful[i]);
    }
    f->survey = f->suspect = (index_range){0};
    return list;
}

/* Of the suspects only the two slowest are kept: the first may owe its time to noise. */
static void record_times(board_times *times, const board_list *list, double *ns)
{
    for (size_t i = 0; i < list->set.count; i++)
        if (list->places[i] < times->count)
            board_times_record(times, list->places[i], ns[i]);
    for (int kept = 0; kept < 2; kept++) {
        size_t slowest = SIZE_MAX;
        for (size_t i = 0; i < list->set.count; i++)
            if (list->places[i] == IS_SUSPECT && ns[i] > (slowest == SIZE_MAX ? 0 : ns[slowest]))
                slowest = i;
        if (slowest == SIZE_MAX)
            return;
        board_times_record(times, board_times_add(times, list->indexes[slowest], true),
                           ns[slowest]);
        ns[slowest] = 0;
    }
}

/* Times what is due in the process as it is, and ends the turn. */
static sample_status time_boards(bench_run *b, size_t c, size_t who, const size_t *doubtful,
                                 size_t doubts)
{
    figure_state *f = state_of(b, c, who);
    if (f->survey.count + f->suspect.count + doubts == 0)
        return bench_end_turn(b, c, who, SAMPLE_OK);
    board_list list = list_boards(b, c, who, doubtful, doubts);
    AUTO_FREE double *ns = allocate(list.set.count, sizeof *ns);
    const sample_status status = sampler_time_each(b->samplers[who], &list.set, list.together, ns);
    if (status == SAMPLE_OK)
        record_times(&f->times, &list, ns);
    const size_t failed = sampler_fault(b->samplers[who])->outcome.board;
    bench_end_turn_on(b, c, who, status, failed < list.set.count ? &list.indexes[failed] : NULL);
    free(list.set.boards);
    free(list.set.answers);
    free(list.indexes);
    free(list.places);
    return status;
}

/* How many boards of a sample are timed again one by one. The last round takes none, since nothing
 * follows that could confirm them. */
static size_t survey_size(const bench_run *b, size_t c, size_t who)
{
    const sample_plan *plan = bench_plan(b, c, who);
    const board_size size = b->cases.items[c].size;
    const double rounds =
        fmax((double)(plan->rounds < b->rounds ? plan->rounds : b->rounds) - 2, 1);
    const double cheap =
        fmin(CHEAP_SURVEY / (plan->cost.solve_ns + size.rows * size.cols), MOST_CHEAP_BOARDS);
    const double share = b->record.from_file
                             ? (double)plan->boards / rounds
                             : fmax((double)plan->boards / 12, BOARDS_FOR_P99 / rounds);
    return stats_count(ceil(fmax(share, cheap)), plan->boards);
}

/* The part that lies furthest above its usual time, if it could hold the slowest board so far. */
static index_range find_suspect(const bench_run *b, size_t c, size_t who, const sample_part *parts,
                                size_t count)
{
    const double usual = usual_ns(b, c, who);
    double largest = board_times_slowest_ns(&state_of(b, c, who)->times) - usual;
    index_range suspect = {0};
    for (const sample_part *p = parts; p < parts + count; p++) {
        const double expected = usual * (double)p->count;
        if (p->ns > SUSPECT * expected && p->ns - expected > largest) {
            largest = p->ns - expected;
            suspect = (index_range){b->boards.first_index + p->first, p->count};
        }
    }
    return suspect;
}

/* A sample that took its boards one at a time has their times already. */
static bool take_single_boards(bench_run *b, figure_state *f, const sample_part *parts,
                               size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (parts[i].count > 1)
            return false;
    for (const sample_part *p = parts; p < parts + count; p++) {
        const uint64_t index = b->boards.first_index + p->first;
        board_times_record(&f->times,
                           b->record.from_file ? index : board_times_add(&f->times, index, false),
                           p->ns);
    }
    return true;
}

sample_status slow_boards_end_turn(bench_run *b, size_t c, size_t who, size_t round)
{
    if (!has_single_boards(b))
        return bench_end_turn(b, c, who, SAMPLE_OK);
    figure_state *f = state_of(b, c, who);
    const sample_plan *plan = bench_plan(b, c, who);
    size_t count;
    const sample_part *parts = sampler_parts(b->samplers[who], &count);

    /* The doubts are chosen first: this process must not solve a board of its own sample again. */
    const size_t survey = survey_size(b, c, who);
    const size_t most = mode_is_one_call(b->method.mode) ? 0
                        : count < plan->boards           ? 3 + survey / 5
                                                         : plan->boards / 16;
    AUTO_FREE size_t *doubtful = allocate(most, sizeof *doubtful);
    const size_t doubts =
        board_times_in_doubt(&f->times, usual_ns(b, c, who), false, doubtful, most);
    index_range next_survey = {0}, next_suspect = {0};
    const bool single = take_single_boards(b, f, parts, count);
    if (!single && b->record.from_file) {
        const size_t left = plan->boards - f->surveyed;
        f->survey = (index_range){f->surveyed, survey < left ? survey : left};
        f->surveyed += f->survey.count;
    } else if (!single) {
        if (round + 2 < b->rounds)
            next_survey = (index_range){b->boards.first_index + parts->first, survey};
        next_suspect = find_suspect(b, c, who, parts, count);
    }
    const sample_status status = time_boards(b, c, who, doubtful, doubts);
    f->survey = next_survey;
    f->suspect = next_suspect;
    return status;
}

static bool has_enough_boards(const bench_run *b, const figure_state *f)
{
    return b->record.from_file || f->times.count >= LEAST_BOARDS;
}

static sample_status confirm_figure(bench_run *b, size_t c, size_t who)
{
    const figure_state *f = state_of(b, c, who);
    const size_t most = 1 + f->times.count / 32;
    AUTO_FREE size_t *doubtful = allocate(most, sizeof *doubtful);
    const size_t doubts =
        board_times_in_doubt(&f->times, usual_ns(b, c, who), true, doubtful, most);
    sample_status status = SAMPLE_OK;
    if (doubts + f->suspect.count > 0) {
        const case_boards *last = &b->slow_boards->cases[c].last;
        board_set warm_up = last->set;
        warm_up.count = last->warm_up_count ? last->warm_up_count : warm_up.count;
        sampler_use(b->samplers[who], &warm_up, last->warm_up_count, false);
        status = sampler_warm_up(b->samplers[who]);
        const size_t failed = sampler_fault(b->samplers[who])->outcome.board;
        const uint64_t index = last->first_index + failed;
        status = status
                     ? bench_end_turn_on(b, c, who, status, failed < warm_up.count ? &index : NULL)
                     : time_boards(b, c, who, doubtful, doubts);
    }
    return status;
}

bool slow_boards_confirm(bench_run *b)
{
    slow_boards_keep(b);
    for (size_t who = 0; who < b->roster->count && has_single_boards(b); who++) {
        for (int round = 0; round < MOST_EXTRA_ROUNDS; round++) {
            sampler_renew(b->samplers[who], 0);
            for (size_t c = 0; c < b->cases.count && !b->start_over; c++)
                if (figure_is_ok(bench_figure(b, c, who)) &&
                    has_enough_boards(b, state_of(b, c, who)) &&
                    confirm_figure(b, c, who) == SAMPLE_ERROR)
                    return false;
        }
        sampler_renew(b->samplers[who], 0);
    }
    return true;
}

void slow_boards_conclude(const bench_run *b, size_t c, size_t who)
{
    const board_spread spread = board_times_spread(&state_of(b, c, who)->times);
    if (spread.max_ns == 0 || !has_enough_boards(b, state_of(b, c, who)))
        return;
    figure *f = bench_figure(b, c, who);
    f->p50_ns = round(spread.p50_ns);
    f->p99_ns = round(spread.p99_ns);
    f->max_ns = round(spread.max_ns);
    f->slowest = case_board_source(&b->cases.items[c], spread.slowest);
}

board_set slow_boards_examples(const bench_run *b, size_t c, size_t who, size_t most)
{
    const board_spread spread = board_times_spread(&state_of(b, c, who)->times);
    const case_boards *last = &b->slow_boards->cases[c].last;
    board_set set = {0};
    if (spread.max_ns > 0)
        borrow_board(b, c, spread.slowest, &set);
    const size_t boards = last->set.count - last->warm_up_count;
    const size_t count = most - set.count < boards ? most - set.count : boards;
    for (size_t i = 0; i < count; i++)
        borrow_board(b, c, last->first_index + last->warm_up_count + i * boards / count, &set);
    return set;
}
