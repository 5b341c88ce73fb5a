/* The measuring layer, on a made-up session whose times and faults are known. Its definitions here
 * keep the real one out of the link. */
#include "base/memory.h"
#include "measure/load.h"
#include "measure/remembering.h"
#include "measure/sampler.h"
#include "measure/turns.h"
#include "session/session.h"
#include "toolchains/language.h"
#include "unit/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How the contestant behaves. A board's time is 100 ns per cell. */
static struct behaviour {
    const pivot_board *crashes_on;
    int calls_it_survives; /* in one process; 0 for any number */
    size_t memory;         /* the latest boards that it remembers */
    int largest_remembered;
    double repeat_cost; /* of a remembered board, as a share */
    int processes, calls;
    double slowing; /* the machine takes this share longer for each call that has been made */
    const pivot_board *slow_on;  /* it takes a thousand times as long */
    string_list environments;    /* each different one that a process had */
    double waking_ns, asleep_ns; /* after another process, it runs at a quarter speed for so long */
    const session *last;
    double reading_ns; /* added to the time of a single board */
} fake;

struct session {
    const contestant *who;
    launch launch;
    const board_set *set;
    int calls;
    board_set seen;
};

session *session_open(const contestant *who, run_limits limits)
{
    (void)limits;
    session *s = allocate(1, sizeof *s);
    s->who = who;
    return s;
}

void session_restart(session *s)
{
    s->calls = 0;
    board_set_free(&s->seen);
}

void session_close(session *s)
{
    session_restart(s);
    launch_free(&s->launch);
    free(s);
}

void session_change_launch(session *s, launch_changes changes)
{
    launch_free(&s->launch);
    s->launch = contestant_launch(s->who, (run_limits){0}, changes);
}

const launch *session_launch(const session *s)
{
    return &s->launch;
}

void session_use(session *s, const board_set *pool)
{
    s->set = pool;
}

void session_ask_for_routes(session *s)
{
    (void)s;
}

void session_set_warm_limit(session *s, double seconds)
{
    (void)s, (void)seconds;
}

bool session_can_time_each(const session *s)
{
    (void)s;
    return true;
}

pid_t session_process(const session *s)
{
    (void)s;
    return -1;
}

bool session_load(session *s, size_t board, outcome *result, pivot_error *error)
{
    (void)s, (void)board, (void)error;
    *result = (outcome){0};
    return true;
}

static double time_of(session *s, const pivot_board *board)
{
    const double ns = 100.0 * pivot_board_rows(board) * pivot_board_cols(board) *
                      (1 + fake.slowing * fake.calls) *
                      (fake.slow_on && pivot_board_equal(board, fake.slow_on) ? 1000 : 1);
    if (!fake.memory || pivot_board_rows(board) > fake.largest_remembered)
        return ns;
    for (size_t back = 1; back <= fake.memory && back <= s->seen.count; back++)
        if (pivot_board_equal(s->seen.boards[s->seen.count - back], board))
            return ns * fake.repeat_cost;
    board_set_add_solved(&s->seen, pivot_board_copy(board, NULL), 0);
    return ns;
}

/* Like a real process that dies, it cannot say which board it was on. */
bool session_warm(session *s, size_t first, size_t count, size_t rounds, outcome *result,
                  pivot_error *error)
{
    (void)error;
    *result = (outcome){0};
    fake.processes += s->calls == 0;
    for (size_t i = 0; s->calls == 0 && i < s->launch.environment.count; i++)
        if (!string_list_has(&fake.environments, s->launch.environment.items[i]))
            string_list_add(&fake.environments, s->launch.environment.items[i]);
    for (size_t i = 0; i < count * rounds; i++, fake.calls++) {
        const pivot_board *board = s->set->boards[first + i % count];
        if (board == fake.crashes_on ||
            s->calls++ == fake.calls_it_survives - !fake.calls_it_survives) {
            *result = (outcome){.verdict = VERDICT_CRASH, .board = first};
            break;
        }
        fake.asleep_ns = fake.last == s ? fake.asleep_ns : fake.waking_ns;
        fake.last = s;
        const double ns = time_of(s, board), slowed = fmin(ns, fake.asleep_ns / 4);
        fake.asleep_ns -= 4 * slowed;
        result->ns += ns + 3 * slowed;
    }
    return true;
}

bool session_time_each(session *s, size_t first, size_t count, double *ns, outcome *result,
                       pivot_error *error)
{
    *result = (outcome){0};
    double all = 0;
    for (size_t i = 0; i < count && !result->verdict; i++) {
        session_warm(s, first + i, 1, 1, result, error);
        all += ns[i] = result->ns + fake.reading_ns;
    }
    result->ns = all;
    return true;
}

bool session_check(session *s, size_t first, size_t count, outcome *result, pivot_error *error)
{
    session_restart(s);
    return session_warm(s, first, count, 1, result, error);
}

enum { WARM_UP = 4, TIMED = 60, BOARD_NS = 100 * 20 * 20 };

static const language made_up = {.name = "made up"};
static contestant who;
static timing_method method;
static board_set boards;
static sampler *subject;
static pivot_error error;

static void begin(const char *workload_name, contestant_kind kind, method_request request)
{
    pivot_workload workload;
    assert_true(pivot_workload_parse(workload_name, &workload, NULL) &&
                board_set_generate(&boards, workload, 20, 20, 0, 0, WARM_UP + TIMED, NULL));
    who = (contestant){.label = "it", .kind = kind, .language = &made_up};
    method = (timing_method){.request = request};
    assert_true(method_admit(&method, &who, &error));
    subject = sampler_open(&method, &who, &error);
    sampler_use(subject, &boards, WARM_UP, board_set_has_repeats(&boards));
}

static void end(void)
{
    sampler_close(subject);
    board_set_free(&boards);
    string_list_free(&method.notes);
    string_list_free(&fake.environments);
    fake = (struct behaviour){0};
}

static sample_status take(size_t solves, double *board_ns)
{
    sample_status status = sampler_warm_up(subject, 0);
    status = status ? status : sampler_time(subject, WARM_UP, TIMED, solves, board_ns);
    *board_ns /= (double)solves;
    sampler_end_case(subject);
    return status;
}

static const method_request any_mode, warm = {.mode_asked = true, .mode = MODE_WARM},
                                      cold = {.mode_asked = true, .mode = MODE_COLD};

TEST(a_sample_is_the_solves_asked_for_after_a_warm_up_in_a_process_of_its_own)
{
    double ns = 0;
    begin("maze", CONTESTANT_SOLUTION, any_mode);
    assert_int_equal(take(1, &ns), SAMPLE_OK);
    fake.processes = fake.calls = 0;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(take(3 * TIMED + 7, &ns), SAMPLE_OK);
        assert_true(ns == BOARD_NS);
    }
    assert_int_equal(fake.processes, 3);
    assert_true(fake.calls > 3 * (3 * TIMED + 7));
    assert_true(fake.environments.count >= 5); /* hash seeds, and offsets */
    end();
}

TEST(cold_mode_has_one_call_per_process_and_no_warm_up)
{
    double ns = 0;
    begin("maze", CONTESTANT_SOLUTION, cold);
    assert_int_equal(take(TIMED, &ns), SAMPLE_OK);
    assert_true(ns == BOARD_NS && fake.processes == TIMED && fake.calls == TIMED);
    end();
}

TEST(a_crash_is_put_down_to_the_board_that_causes_it_in_every_mode)
{
    for (int i = 0; i < 2; i++) {
        double ns = 0;
        begin("maze", CONTESTANT_SOLUTION, i ? cold : any_mode);
        fake.crashes_on = boards.boards[37];
        assert_int_equal(take(TIMED, &ns), SAMPLE_FAULT);
        assert_int_equal(sampler_fault(subject)->outcome.board, 37);
        assert_true(pivot_board_equal(sampler_fault(subject)->board, boards.boards[37]));
        assert_int_equal(method.notes.count, 0);
        end();
    }
}

TEST(a_solution_that_fails_after_many_calls_goes_cold)
{
    double ns = 0;
    begin("maze", CONTESTANT_SOLUTION, any_mode);
    fake.calls_it_survives = 500;
    assert_int_equal(take(1000, &ns), SAMPLE_START_OVER);
    assert_true(method.mode == MODE_COLD && method.notes.count == 1);
    assert_int_equal(take(1000, &ns), SAMPLE_OK);
    end();
}

TEST(that_is_a_fault_on_no_board_for_a_descriptor_or_if_warm_mode_was_asked_for)
{
    for (int i = 0; i < 2; i++) {
        double ns = 0;
        begin("maze", i ? CONTESTANT_PLUGIN : CONTESTANT_SOLUTION, i ? any_mode : warm);
        fake.calls_it_survives = 500;
        assert_int_equal(take(1000, &ns), SAMPLE_FAULT);
        assert_true(method.mode == MODE_WARM && !sampler_fault(subject)->board);
        end();
    }
}

static bool is_caught(size_t memory, int largest, double repeat_cost)
{
    fake = (struct behaviour){
        .memory = memory, .largest_remembered = largest, .repeat_cost = repeat_cost};
    return remembers_answers(&(contestant){0}, (method_request){.limits = {1, 1}});
}

TEST(a_table_or_the_last_answer_counts_as_remembering_and_a_learnt_branch_does_not)
{
    assert_true(is_caught(1, 100, 0.3));
    assert_true(is_caught(10000, 8, 0.3));
    assert_false(is_caught(10000, 100, 0.8));
    assert_true(is_caught(20, 50, 0.2));
    assert_false(is_caught(20, 50, 0.4));
    assert_false(is_caught(0, 0, 0));
}

static void begin_remembering(const char *workload, method_request request)
{
    fake = (struct behaviour){.memory = 1000, .largest_remembered = 100, .repeat_cost = 0.1};
    begin(workload, CONTESTANT_PLUGIN, request);
}

TEST(remembered_answers_never_make_a_sample_faster)
{
    double ns = 0;
    begin_remembering("maze", any_mode);
    assert_int_equal(take(3 * TIMED, &ns), SAMPLE_OK);
    assert_true(ns == BOARD_NS && method.mode == MODE_WARM);
    end();

    begin_remembering("open", any_mode);
    assert_int_equal(take(TIMED, &ns), SAMPLE_START_OVER);
    assert_non_null(strstr(method.notes.items[0], "cold mode, because it remembers"));
    assert_int_equal(take(TIMED, &ns), SAMPLE_OK);
    assert_true(ns == BOARD_NS);
    end();

    begin_remembering("open", warm);
    assert_int_equal(take(TIMED, &ns), SAMPLE_UNFIT);
    end();
}

TEST(time_lost_to_other_processes_is_left_out_and_time_asleep_is_not)
{
    load_history history = {0};
    /* Undisturbed, though it waited before the clock started. A fifth of its work is copying. */
    assert_true(load_own_time(&history, 800, (process_times){1000, 5000, 0}) == 800);
    assert_true(load_own_time(&history, 3800, (process_times){1000, 3000, 0}) == 800);
    assert_true(load_own_time(&history, 3800, (process_times){1000, 9000, 0}) == 800);
    assert_true(load_own_time(&history, 9000, (process_times){100, 1000, 0}) == 8000);
    /* It waited 3000 for a processor, which its own thread had for all of that time, or for 2000.
     */
    assert_true(load_own_time(&history, 3100, (process_times){100, 3000, 3000}) == 3100);
    assert_true(load_own_time(&history, 3100, (process_times){100, 3000, 2000}) == 2100);
}

TEST(a_board_that_the_caller_times_again_makes_one_that_remembers_go_cold)
{
    begin_remembering("maze", any_mode);
    sampler_use(subject, &boards, WARM_UP, true);
    assert_int_equal(sampler_warm_up(subject, 0), SAMPLE_START_OVER);
    end();
}

TEST(a_jit_gets_a_long_warm_up_and_keeps_its_process_from_case_to_case)
{
    double ns = 0;
    begin("maze", CONTESTANT_SOLUTION, any_mode);
    sampler_close(subject);
    who.language = &(language){.has_jit = true};
    subject = sampler_open(&method, &who, &error);
    sampler_use(subject, &boards, WARM_UP, false);
    assert_int_equal(take(1, &ns), SAMPLE_OK);
    fake.processes = fake.calls = 0;
    assert_int_equal(take(1, &ns), SAMPLE_OK);
    assert_int_equal(fake.processes, 0);
    const int calls_for_a_case = fake.calls;
    sampler_renew(subject, 0);
    assert_int_equal(take(1, &ns), SAMPLE_OK);
    assert_true(fake.processes == 1 && fake.calls > 4 * calls_for_a_case);
    end();
}

TEST(only_a_busy_machine_gets_a_warning)
{
    char *warning = load_warning(0.5);
    assert_non_null(strstr(warning, "50%"));
    assert_null(load_warning(0.05));
    free(warning);
}

/* Two copies of the contestant, ready for a sample of maze boards of this side. */
typedef struct {
    case_list cases;
    case_boards boards;
    board_times times[2];
    entrant entrants[2];
} match;

static void open_match(match *m, const char *side, size_t count, char *commit)
{
    *m = (match){0};
    case_request request = {0};
    assert_true(workload_list_parse(&request.workloads, "maze", NULL) &&
                case_list_make(&m->cases, &request, side, NULL));
    assert_true(case_boards_draw(&m->boards, m->cases.items, 1, count, NULL));
    workload_list_free(&request.workloads);
    who = (contestant){.label = "it", .kind = CONTESTANT_BUILT_IN, .commit = commit};
    method = (timing_method){0};
    for (int i = 0; i < 2; i++) {
        m->entrants[i] = (entrant){
            .sampler = sampler_open(&method, &who, &error), .boards = count, .times = &m->times[i]};
        turns_estimate(&m->entrants[i], &method, &m->boards, &error);
    }
}

static void play_match(match *m)
{
    turns_take(m->entrants, 2, &(turn_rules){.method = &method, .boards = &m->boards}, &error);
}

static void close_match(match *m)
{
    for (int i = 0; i < 2; i++) {
        sampler_close(m->entrants[i].sampler);
        free(m->times[i].items);
    }
    case_boards_free(&m->boards);
    case_list_free(&m->cases);
    string_list_free(&fake.environments);
    fake = (struct behaviour){0};
}

TEST(turns_cancel_a_machine_that_slows_down_to_half_its_speed_during_a_sample)
{
    match m;
    open_match(&m, "20", 240, "old");
    fake.calls = fake.processes = 0;
    fake.slowing = 1 / 500.0;
    play_match(&m);
    assert_int_equal(fake.processes, 2);
    assert_true(m.entrants[0].ns > 1.4 * BOARD_NS);
    assert_true(fabs(m.entrants[0].ns / m.entrants[1].ns - 1) < 0.005);
    assert_true(m.times[0].count == 240 && m.times[1].count == 240);
    close_match(&m);
}

TEST(a_turn_begins_when_the_vector_units_have_woken)
{
    static const struct {
        const char *side;
        size_t boards;
        double ns;
    } samples[] = {{"5", 8, 2500}, {"5", 500, 2500}, {"20", 40, BOARD_NS}, {"100", 4, 1e6}};
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        match m;
        open_match(&m, samples[i].side, samples[i].boards, "old");
        fake.waking_ns = 0.3e6;
        play_match(&m);
        assert_true(m.entrants[0].ns == samples[i].ns && m.entrants[1].ns == samples[i].ns);
        close_match(&m);
    }
}

TEST(fast_contestants_on_the_same_boards_are_timed_in_the_same_way)
{
    for (size_t count = 32; count <= 2048; count *= 64) {
        match m;
        open_match(&m, "5", count, "old");
        m.entrants[0].cost.wall_ns = 16;
        m.entrants[1].cost.wall_ns = 40;
        fake.reading_ns = 15;
        play_match(&m);
        assert_true(m.entrants[0].ns == m.entrants[1].ns);
        assert_true(m.entrants[0].ns == (count == 32 ? 2515 : 2500));
        close_match(&m);
    }
}

TEST(a_fault_in_a_turn_names_its_board)
{
    match m;
    open_match(&m, "20", 100, "old");
    fake.crashes_on = m.boards.set.boards[m.boards.warm_up_count + 61];
    play_match(&m);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(m.entrants[i].status, SAMPLE_FAULT);
        assert_int_equal(m.entrants[i].failed, case_index_of(m.cases.items, 1, 61));
    }
    close_match(&m);
}

/* At 20x20 boards are timed one by one, and at 9x9 a whole turn at a time. */
TEST(a_very_slow_board_is_found_in_either_kind_of_turn_and_confirmed_in_a_new_process)
{
    for (int i = 0; i < 2; i++) {
        match m;
        open_match(&m, i ? "9" : "20", 200, "old");
        fake.slow_on = m.boards.set.boards[m.boards.warm_up_count + 77];
        play_match(&m);
        assert_true(board_times_spread(m.times).max_ns == 0);
        fake.processes = 0;
        assert_true(turns_confirm(m.entrants, &method, m.cases.items, false, &error));
        const board_spread spread = board_times_spread(m.times);
        double excess = 0;
        for (const board_time *b = m.times->items; b < m.times->items + m.times->count; b++)
            excess += b->index == case_index_of(m.cases.items, 1, 77)
                          ? board_times_excess(m.times, b, 200)
                          : 0;
        assert_int_equal(fake.processes, 1);
        assert_true(excess == 999 * (i ? 8100 : BOARD_NS));
        assert_true(spread.slowest == case_index_of(m.cases.items, 1, 77));
        close_match(&m);
    }
}

TEST(a_pace_is_shared_through_a_chain_of_like_costs)
{
    const double costs[] = {10, 0, 19, 35, 80};
    assert_true(turns_pace(costs, 5, 0) == 35 && turns_pace(costs, 5, 3) == 35);
    assert_true(turns_pace(costs, 5, 4) == 80 && turns_pace(costs, 5, 1) == 0);
}

TEST(a_built_in_of_this_build_keeps_its_process_until_the_layout_changes)
{
    match m;
    open_match(&m, "20", 40, NULL);
    fake.processes = 0;
    play_match(&m);
    play_match(&m);
    assert_int_equal(fake.processes, 0);
    turns_take(m.entrants, 2, &(turn_rules){&method, &m.boards, .part = 1}, &error);
    assert_int_equal(fake.processes, 2);
    close_match(&m);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_is_the_solves_asked_for_after_a_warm_up_in_a_process_of_its_own),
        cmocka_unit_test(cold_mode_has_one_call_per_process_and_no_warm_up),
        cmocka_unit_test(a_crash_is_put_down_to_the_board_that_causes_it_in_every_mode),
        cmocka_unit_test(a_solution_that_fails_after_many_calls_goes_cold),
        cmocka_unit_test(
            that_is_a_fault_on_no_board_for_a_descriptor_or_if_warm_mode_was_asked_for),
        cmocka_unit_test(
            a_table_or_the_last_answer_counts_as_remembering_and_a_learnt_branch_does_not),
        cmocka_unit_test(remembered_answers_never_make_a_sample_faster),
        cmocka_unit_test(time_lost_to_other_processes_is_left_out_and_time_asleep_is_not),
        cmocka_unit_test(a_board_that_the_caller_times_again_makes_one_that_remembers_go_cold),
        cmocka_unit_test(a_jit_gets_a_long_warm_up_and_keeps_its_process_from_case_to_case),
        cmocka_unit_test(only_a_busy_machine_gets_a_warning),
        cmocka_unit_test(turns_cancel_a_machine_that_slows_down_to_half_its_speed_during_a_sample),
        cmocka_unit_test(a_turn_begins_when_the_vector_units_have_woken),
        cmocka_unit_test(fast_contestants_on_the_same_boards_are_timed_in_the_same_way),
        cmocka_unit_test(a_fault_in_a_turn_names_its_board),
        cmocka_unit_test(
            a_very_slow_board_is_found_in_either_kind_of_turn_and_confirmed_in_a_new_process),
        cmocka_unit_test(a_pace_is_shared_through_a_chain_of_like_costs),
        cmocka_unit_test(a_built_in_of_this_build_keeps_its_process_until_the_layout_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
