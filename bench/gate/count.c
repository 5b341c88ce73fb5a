/* The gate by instructions. Callgrind counts only inside the runner's timed functions, and writes a
 * file each time one of them returns. */
#include "gate/gate.h"

#include "contestants/session.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/process.h"
#include "support/supervisor.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BOARDS = 16, ONE_CALL_BOARDS = 4, SLOWDOWN = 100, OWN_MIB = 1024 };

typedef struct {
    bool failed;
    pivot_error error;
    gate_case *faulty; /* the case on which it failed, if it did */
    outcome fault;
    case_boards boards; /* of the latest case */
} side_result;

typedef struct {
    gate *g;
    side_result *results; /* for each side of each pair */
} counting;

static contestant under_callgrind(const contestant *who, const char *folder)
{
    contestant copy = *who;
    copy.argv = (string_list){0};
    const char *timed =
        who->kind == CONTESTANT_SOLUTION ? "pivot_timed_calls" : "pivot_timed_solves";
    STRING_LIST_ADD(&copy.argv, "valgrind", "--tool=callgrind", "--quiet", "--vgdb=no",
                    "--main-stacksize=268435456");
    string_list_take(&copy.argv, text_format("--toggle-collect=%s", timed));
    string_list_take(&copy.argv, text_format("--dump-after=%s", timed));
    string_list pieces = string_list_split(folder, '%'); /* which valgrind would expand */
    char *option = text_format("--callgrind-out-file=%s", pieces.items[0]);
    for (size_t i = 1; i <= pieces.count; i++) {
        char *longer = i < pieces.count ? text_format("%s%%%%%s", option, pieces.items[i])
                                        : text_format("%s/count", option);
        free(option);
        option = longer;
    }
    string_list_take(&copy.argv, option);
    string_list_extend(&copy.argv, &who->argv);
    string_list_free(&pieces);
    return copy;
}

/* Adds up the files from number *next on, and removes them. */
static double collect(const char *folder, int *next)
{
    for (double total = 0;; ++*next) {
        char *path = text_format("%s/count.%d", folder, *next);
        char *text = file_read(path, NULL, NULL);
        const bool exists = text != NULL;
        const char *line = exists ? strstr(text, "\ntotals: ") : NULL;
        total += line ? strtod(line + strlen("\ntotals: "), NULL) : 0;
        unlink(path);
        free(path);
        free(text);
        if (!exists)
            return total;
    }
}

typedef struct {
    session *session;
    const char *folder;
    int next_file;
} counter;

/* Returns the instructions of all the boards. */
static double count_case(counter *n, const gate_case *c, size_t boards, side_result *result)
{
    double total = 0;
    session_use(n->session, &result->boards.set);
    if (c->pair->method.one_call) {
        for (size_t i = 0; i < boards && !result->failed && !result->fault.verdict; i++) {
            result->failed = !session_cold(n->session, i, &result->fault, &result->error);
            total += collect(n->folder, &(int){1});
        }
        return total;
    }
    /* One call comes first and is left out: it binds symbols and grows the heap. */
    for (int pass = 0; pass < 2 && !result->failed && !result->fault.verdict; pass++) {
        result->failed =
            !session_warm(n->session, 0, pass ? boards : 1, 1, &result->fault, &result->error);
        total = collect(n->folder, &n->next_file);
    }
    return total;
}

static bool count_side(void *context, uint64_t task, int worker)
{
    (void)worker;
    const counting *all = context;
    gate *g = all->g;
    const gate_pair *pair = &g->pairs[task / SIDES];
    const int side = (int)(task % SIDES);
    side_result *result = &all->results[task];
    char *folder = gate_pair_is_sound(pair) ? scratch_folder(&result->error) : NULL;
    if (!folder)
        return !(result->failed = gate_pair_is_sound(pair));

    progress_step(g->progress, (double)task / (double)(SIDES * g->pair_count),
                  "counting instructions");
    contestant who = under_callgrind(pair->sides[side], folder);
    const run_limits limits = {g->method.limits.seconds * SLOWDOWN,
                               g->method.limits.memory_mib + OWN_MIB};
    counter n = {.session = session_open(&who, limits), .folder = folder, .next_file = 1};
    for (gate_case *c = g->cases; c < g->cases + g->case_count && !result->failed; c++) {
        if (c->pair != pair || result->faulty)
            continue;
        const size_t wanted = pair->method.one_call ? ONE_CALL_BOARDS : BOARDS;
        if ((result->failed = !case_boards_draw(&result->boards, c->at, 0, wanted, &result->error)))
            break;
        const size_t boards = case_is_from_file(c->at) ? c->at->boards.count : wanted;
        c->cost[side] = count_case(&n, c, boards, result) / (double)boards;
        if (result->fault.verdict != VERDICT_OK)
            result->faulty = c;
        else if (!result->failed && c->cost[side] == 0)
            result->failed = !pivot_fail(&result->error,
                                         "callgrind counted nothing for %s: its "
                                         "runner must not be stripped of symbols",
                                         who.label);
    }
    session_close(n.session);
    string_list_free(&who.argv);
    free(folder);
    return !result->failed;
}

/* Valgrind offers fewer instruction sets than the processor has. */
static bool find_vector_path(gate *g, pivot_error *error)
{
    char *runner = path_of_program("pivot-runner", error);
    char *argv[] = {"valgrind", "--tool=none", "--quiet", "--vgdb=no", runner, "path", NULL};
    char *name = runner ? process_output(&(process_spec){.argv = argv}, error) : NULL;
    const bool found = name != NULL;
    if (found)
        snprintf(g->vector_path, sizeof g->vector_path, "%.*s", (int)strcspn(name, "\n"), name);
    free(name);
    free(runner);
    return found || pivot_fail(error, "cannot count instructions: %s", error->message);
}

/* Both sides have answered rightly outside valgrind, so a crash here is its doing. */
static bool take_result(const side_result *result, int side, pivot_error *error)
{
    if (result->failed)
        return pivot_fail(error, "%s", result->error.message);
    if (result->faulty && result->fault.verdict != VERDICT_WRONG)
        return pivot_fail(error,
                          "%s does not run under valgrind, which has no AVX-512 and so no "
                          "-march=native on some processors: %s",
                          result->faulty->pair->sides[side]->label, result->fault.detail);
    if (result->faulty) {
        fault found = {0};
        fault_set(&found, &result->fault, &result->boards.set);
        gate_case_fault(result->faulty, side, &found, &result->boards);
        fault_free(&found);
    }
    return true;
}

bool gate_count(gate *g, pivot_error *error)
{
    if (!find_vector_path(g, error))
        return false;
    const size_t tasks = SIDES * g->pair_count;
    counting all = {.g = g, .results = allocate(tasks, sizeof *all.results)};
    parallel_run(&(parallel_job){.work = count_side, .context = &all}, tasks, parallel_cores());
    bool fine = true;
    for (size_t task = 0; fine && task < tasks; task++)
        fine = take_result(&all.results[task], (int)(task % SIDES), error);
    for (size_t task = 0; task < tasks; task++)
        case_boards_free(&all.results[task].boards);
    free(all.results);

    for (gate_case *c = g->cases; fine && c < g->cases + g->case_count; c++) {
        if (gate_pair_is_sound(c->pair)) {
            const double ratio = c->cost[NEW] / c->cost[OLD];
            c->ratio = (interval){ratio, ratio, ratio};
            c->decision.verdict = change_of(c->ratio, g->threshold);
        }
    }
    return fine;
}
