#include "commands/profile/profile.h"

#include "base/memory.h"
#include "measure/instructions.h"

#include <stdlib.h>

typedef struct {
    profile *p;
    profile_case *counting;
    bool unreadable;
} collection;

static void take_file(void *context, const char *text)
{
    collection *c = context;
    c->unreadable |= !callgrind_add(&c->p->data, text, &c->counting->cost);
}

static bool admit_boards(const contestant *who, const case_boards *boards, pivot_error *error)
{
    for (size_t i = 0; i < boards->set.count; i++) {
        if (contestant_accepts(who, boards->set.boards[i], boards->set.answers[i]))
            continue;
        AUTO_FREE char *where = case_boards_locate(boards, i);
        pivot_fail(error, "%s gets only " JUDGE_BOARDS ", and so not %s", who->label, where);
        return false;
    }
    return true;
}

static count_status count_case(profile *p, counter *n, profile_case *c, pivot_error *error)
{
    AUTO(case_boards) boards = {0};
    AUTO(fault) found = {0};
    count_status status = COUNT_ERROR;
    const size_t wanted = p->request->boards ? p->request->boards : PROFILE_BOARDS;
    if (p->request->only
            ? case_boards_pick(&boards, c->at, p->request->indexes, wanted, true, error)
            : case_boards_to_count(&boards, c->at, wanted, error) &&
                  admit_boards(p->who, &boards, error))
        status =
            counter_count(n, &boards.set, boards.warm_up_count, &(board_counts){0}, &found, error);
    c->boards = case_boards_measured(&boards);
    if (status == COUNT_FAULT) {
        AUTO_FREE char *where = case_boards_locate(&boards, found.outcome.board);
        p->finding = fault_sentence(&found, p->who->label, where);
    }
    return status;
}

static count_status count_cases(profile *p, pivot_error *error)
{
    callgrind_free(&p->data);
    p->data = (callgrind_data){0};
    collection taken = {.p = p};
    const counter_listener listener = {callgrind_options, take_file, &taken};
    counter *n = counter_open(&p->method, p->who, true, &listener, error);
    count_status status = n ? COUNT_OK : COUNT_ERROR;
    for (size_t i = 0; i < p->cases.count && status == COUNT_OK; i++) {
        progress_step(p->method.progress, (double)i / (double)p->cases.count,
                      "simulating the caches and the branch predictor");
        p->counted[i] = (profile_case){.at = &p->cases.items[i]};
        taken.counting = &p->counted[i];
        status = count_case(p, n, taken.counting, error);
    }
    counter_close(n);
    if (status == COUNT_OK && taken.unreadable) {
        pivot_fail(error, "this version of callgrind writes files that pivot cannot read");
        return COUNT_ERROR;
    }
    return status;
}

static void add_up(profile *p)
{
    for (const profile_case *c = p->counted; c < p->counted + p->cases.count; c++) {
        p->total.boards += c->boards;
        for (int kind = 0; kind < COST_COUNT; kind++)
            p->total.cost.of[kind] += c->cost.of[kind];
    }
}

bool profile_run(profile *p, const profile_request *request, const contestant *who,
                 const progress *to, pivot_error *error)
{
    *p = (profile){
        .request = request, .who = who, .method = {.request = request->method, .progress = to}};
    if (who->build_error) {
        p->finding = text_format("%s: build-error\n%s", who->label, who->build_error);
        return true;
    }
    if (!contestant_can_count_instructions(who))
        return pivot_fail(error, "%s cannot be profiled: only built-in solvers, C and C++ can",
                          who->label);
    p->cases = (case_list){request->only, request->only != NULL};
    if (!process_require("valgrind", "valgrind", error) || !method_admit(&p->method, who, error) ||
        (!request->only && !case_list_make(&p->cases, &request->cases, "100", error)))
        return false;
    p->counted = allocate(p->cases.count, sizeof *p->counted);
    count_status status = count_cases(p, error);
    if (status == COUNT_NOT_REPEATABLE &&
        method_fall_back(&p->method, who, "fails when called again in one process"))
        status = count_cases(p, error);
    if (status == COUNT_STARTS_PROCESSES)
        return pivot_fail(error, "%s starts other processes, which callgrind cannot follow",
                          who->label);
    if (status != COUNT_OK)
        return status == COUNT_FAULT;
    add_up(p);
    return hot_spots_find(&p->data, p->who->code_file, &p->functions, &p->lines, error);
}

void profile_free(profile *p)
{
    hot_spots_free(&p->functions);
    hot_spots_free(&p->lines);
    callgrind_free(&p->data);
    free(p->counted);
    free(p->finding);
    if (p->request && !p->request->only)
        case_list_free(&p->cases);
    string_list_free(&p->method.notes);
}
