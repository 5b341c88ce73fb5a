/* pivot solve: workers take batches of boards from the reader, and print the answers in order. */
#include "base/memory.h"
#include "base/parallel.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/options.h"
#include "process/supervisor.h"
#include "roster/roster.h"
#include "session/session.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *word;           /* of --solver */
    const pivot_solver *solver; /* a built-in, which runs in this process; or else: */
    const contestant *who;
    build_request build;
    run_limits limits;
    pivot_options options;
    pivot_format format;
    bool path, show, json;
    int jobs;
    string_list files;
} settings;

/* A batch is large enough that passing it between threads costs little. */
enum { BATCH_BOARDS = 256, BATCH_CELLS = 1 << 18 };

typedef struct {
    pivot_board *boards[BATCH_BOARDS];
    long long answers[BATCH_BOARDS];
    int count;
    void *workspace;
    size_t workspace_size;
    pivot_path path;
    session *session; /* with a contestant, whose batch is one board */
    outcome result;
} worker;

typedef struct {
    const settings *asked;
    worker *workers;
    pivot_reader *reader;
    int batch_limit;
    atomic_bool waiting; /* the reader waits for input, so each answer must be flushed */
    bool failed;
    pivot_error error;
} solving;

static void read_arguments(settings *asked, int argc, char **argv)
{
    AUTO(option_table)
    options = {
        .usage = "[FILE...]",
        .doc = "Print the least number of moves for each board, or -1 if there is no route.\n"
               "With no FILE, or with -, read standard input. The format of the boards is "
               "detected: rows of 0 and 1 or of . and #, CSV, or a list in any language.\v"
               "PIVOT_ISA=scalar|avx2|avx512|neon chooses the vector path. A solver that is not "
               "built in runs in a process of its own, within the limits. Its answers are printed "
               "as they are; if it gives none, the exit code is 1.\n\n"
               "Examples:\n"
               "  echo 00011/00010/01011/11001/00000 | pivot solve --show\n"
               "  echo '[[0,0,0],[1,0,0]]' | pivot solve --json --path\n"
               "  pivot gen --size 100 --count 1000 | pivot solve --solver bfs --jobs 4\n"
               "  pivot solve --solver my.c --show boards.txt"};
    options_add_limits(&options, &asked->limits);
    OPTIONS_ADD(
        &options,
        {"--solver", "CONTESTANT", "One of `pivot list solvers`, or your own solver's file",
         .group = 1, .text = &asked->word},
        option_build(&asked->build.commands, 1),
        option_jobs(&asked->jobs, "Threads (default 1); the answers keep their order", 1),
        option_input_format(&asked->format, "F",
                            OPTION_CHOICES ": needed only if the input can be read in two ways", 1),
        {"--path", NULL,
         "After each answer, print the poses of a shortest route, as (row,column,h or v), counted "
         "from 0",
         .group = 2, .flag = &asked->path},
        {"--show", NULL, "Draw the route: S start, G goal, o covered on the way", .group = 2,
         .flag = &asked->show},
        {"--json", NULL, "Print one JSON object per line", .group = 2, .flag = &asked->json});
    asked->files = options_parse(&options, argc, argv);
    if (asked->files.count == 0)
        string_list_add(&asked->files, "-");
    asked->options.want_path = asked->path || asked->show;
}

static bool before_wait(void *context)
{
    solving *run = context;
    run->waiting = true;
    cli_flush();
    return true;
}

static bool take(void *context, uint64_t task, int number)
{
    (void)task;
    solving *run = context;
    worker *self = &run->workers[number];
    self->count = 0;
    for (int cells = 0; self->count < run->batch_limit && cells < BATCH_CELLS; self->count++) {
        pivot_board *board;
        run->failed = !pivot_reader_next(run->reader, &board, &run->error);
        if (!board)
            break;
        self->boards[self->count] = board;
        cells += pivot_board_rows(board) * pivot_board_cols(board);
    }
    run->waiting = false;
    return self->count > 0;
}

/* NULL if no route is wanted. */
static pivot_path *route_for(const settings *asked, worker *self, const pivot_board *board)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    pivot_path *path = asked->options.want_path ? &self->path : NULL;
    if (path && path->capacity < pivot_path_capacity(rows, cols)) {
        free(path->poses);
        path->capacity = pivot_path_capacity(rows, cols);
        path->poses = allocate(path->capacity, sizeof *path->poses);
    }
    return path;
}

/* The result becomes a fault if the route is not legal, or is not as long as the answer says. */
static void ask_for_route(worker *self, const pivot_board *board, pivot_path *route)
{
    outcome *result = &self->result;
    const long long moves = result->answer;
    pivot_error error;
    cli_require(session_route(self->session, 0, route, result, &error), &error);
    if (result->verdict != VERDICT_OK)
        return;
    result->answer = moves;
    if ((long long)route->length != moves + 1)
        outcome_set_fault(result, VERDICT_WRONG, 0, "it answered %lld, and its route has %zu poses",
                          moves, route->length);
    else if (route->length > 0 && !pivot_path_replay(board, route, &error))
        outcome_set_fault(result, VERDICT_WRONG, 0, "its route is not legal: %s", error.message);
}

/* Its own answer, which is not compared with the oracle's. */
static long long ask_contestant(const settings *asked, worker *self, pivot_board *board)
{
    /* A session reports a contestant's number only where it differs from the expected one. */
    enum { UNLIKELY_ANSWER = INT_MIN };
    const board_set one = {.boards = &board, .answers = (int[]){UNLIKELY_ANSWER}, .count = 1};
    if (!self->session)
        self->session = session_open(asked->who, asked->limits);
    session_use(self->session, &one);

    /* A solution needs fresh state. A check would run a descriptor on every vector path. */
    outcome *result = &self->result;
    pivot_error error;
    cli_require(contestant_is_judged(asked->who)
                    ? session_check(self->session, 0, 1, result, &error)
                    : session_warm(self->session, 0, 1, 1, result, &error),
                &error);
    if (result->verdict == VERDICT_OK)
        result->answer = UNLIKELY_ANSWER;
    else if (result->verdict == VERDICT_WRONG && result->answered)
        result->verdict = VERDICT_OK;
    pivot_path *route = route_for(asked, self, board);
    if (route && result->verdict == VERDICT_OK)
        ask_for_route(self, board, route);
    session_use(self->session, NULL);
    return result->answer;
}

static int solve(const settings *asked, worker *self, const pivot_board *board)
{
    const int rows = pivot_board_rows(board), cols = pivot_board_cols(board);
    const size_t size = asked->solver->workspace_size(rows, cols, &asked->options);
    if (!self->workspace || size > self->workspace_size) {
        free(self->workspace);
        self->workspace = pivot_workspace_new(asked->solver, rows, cols, &asked->options);
        self->workspace_size = size;
        if (!self->workspace)
            return PIVOT_ERROR_MEMORY;
    }
    return pivot_solve_in(asked->solver, board, &asked->options, self->workspace,
                          route_for(asked, self, board));
}

static bool work(void *context, uint64_t task, int number)
{
    (void)task;
    const solving *run = context;
    worker *self = &run->workers[number];
    for (int i = 0; i < self->count; i++)
        self->answers[i] = run->asked->who ? ask_contestant(run->asked, self, self->boards[i])
                                           : solve(run->asked, self, self->boards[i]);
    return true;
}

static void print_text(const settings *asked, const pivot_board *board, long long moves,
                       const pivot_path *path)
{
    printf("%lld", moves);
    for (size_t i = 0; asked->path && i < path->length; i++)
        printf(" (%d,%d,%c)", path->poses[i].row, path->poses[i].col,
               path->poses[i].vertical ? 'v' : 'h');
    putchar('\n');
    if (asked->show && (!pivot_board_draw(stdout, board, path) || putchar('\n') < 0))
        cli_write_failed("standard output");
}

static void print_json_picture(const pivot_board *board, const pivot_path *path)
{
    AUTO_FREE char *picture = NULL;
    size_t size;
    FILE *out = open_memstream(&picture, &size);
    if (!out || !pivot_board_draw(out, board, path) || fclose(out) != 0)
        cli_die("out of memory for the picture");
    fputs(",\"picture\":[", stdout);
    for (char *rest = picture, *line; (line = strsep(&rest, "\n")) && *line;)
        printf("%s\"%s\"", line == picture ? "" : ",", line);
    putchar(']');
}

/* Printed as it goes, since a route may have a million poses, and nothing here needs escaping. */
static void print_json(const settings *asked, const pivot_board *board, long long moves,
                       const pivot_path *path)
{
    printf("{\"moves\":%lld", moves);
    if (asked->path) {
        fputs(",\"path\":[", stdout);
        for (size_t i = 0; i < path->length; i++)
            printf("%s[%d,%d,\"%c\"]", i ? "," : "", path->poses[i].row, path->poses[i].col,
                   path->poses[i].vertical ? 'v' : 'h');
        putchar(']');
    }
    if (asked->show)
        print_json_picture(board, path);
    puts("}");
}

/* Other workers may still be at work, so it exits as cli_die does. */
static _Noreturn void stop_at_fault(const contestant *who, verdict v, const char *detail)
{
    cli_flush();
    cli_note("%s: %s: %s", who->label, verdict_name(v), detail);
    _exit(EXIT_FINDING);
}

static bool deliver(void *context, uint64_t task, int number)
{
    (void)task;
    solving *run = context;
    worker *self = &run->workers[number];
    for (int i = 0; i < self->count; i++) {
        const long long moves = self->answers[i];
        if (self->result.verdict != VERDICT_OK)
            stop_at_fault(run->asked->who, self->result.verdict, self->result.detail);
        if (run->asked->solver && moves < PIVOT_NO_ROUTE)
            cli_die("%s: %s", run->asked->solver->name, pivot_result_message((int)moves));
        (run->asked->json ? print_json : print_text)(run->asked, self->boards[i], moves,
                                                     &self->path);
        if (ferror(stdout))
            cli_write_failed("standard output");
        pivot_board_free(self->boards[i]);
    }
    if (run->waiting)
        cli_flush();
    return true;
}

static void solve_file(const settings *asked, worker *workers, const char *file)
{
    const bool standard = strcmp(file, "-") == 0;
    cli_flush(); /* opening a named pipe waits for its writer */
    const int fd = standard ? STDIN_FILENO : open(file, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        cli_die("cannot read %s: %s", file, strerror(errno));
    if (isatty(fd))
        cli_note("paste a board, then an empty line; Ctrl-D ends");

    /* A batch would keep a pipe's answers waiting for later boards, and holds only one route. */
    struct stat status;
    const bool batches = asked->jobs > 1 && asked->solver && !asked->options.want_path &&
                         fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    solving run = {.asked = asked, .workers = workers, .batch_limit = batches ? BATCH_BOARDS : 1};
    run.reader =
        pivot_reader_open_fd(fd, standard ? "standard input" : file, asked->format, &run.error);
    cli_require(run.reader, &run.error);
    pivot_reader_on_wait(run.reader, before_wait, &run);
    parallel_run(&(parallel_job){take, work, deliver, &run}, UINT64_MAX, asked->jobs);
    for (int i = 0; i < asked->jobs; i++) { /* a session ends with its thread */
        session_close(workers[i].session);
        workers[i].session = NULL;
    }
    cli_require(!run.failed, &run.error);
    pivot_reader_close(run.reader);
    if (!standard)
        close(fd);
}

static void choose_solver(settings *asked, roster *built)
{
    asked->solver = asked->word ? pivot_solver_find(asked->word) : pivot_solver_default();
    if (asked->solver && asked->build.commands.count)
        cli_die("name the library that --build makes, as --solver");
    if (!asked->word || asked->solver)
        return;
    pivot_error error;
    if (!strpbrk(asked->word, "./=@:") && access(asked->word, F_OK) != 0) {
        pivot_fail(&error, "there is no solver '%s': `pivot list solvers` names them", asked->word);
        cli_require(pivot_suggest(&error, asked->word, solver_name_at), &error);
    }
    cli_require(supervisor_start(&error) && roster_open_each(built, (char *const *)&asked->word, 1,
                                                             &asked->build, &cli_progress, &error),
                &error);
    build_request_free(&asked->build);
    cli_note_remarks(built);
    cli_progress_clear();
    const contestant *who = built->items;
    if (who->build_error)
        stop_at_fault(who, VERDICT_BUILD_ERROR, who->build_error);
    asked->solver = who->solver_name && !who->commit ? pivot_solver_find(who->solver_name) : NULL;
    asked->who = asked->solver ? NULL : who;
    if (asked->options.want_path && contestant_is_judged(who))
        cli_die("%s gives only the number of moves. Only the built-ins and files that "
                "export pivot_plugin give routes",
                who->label);
}

int command_solve(int argc, char **argv)
{
    settings asked = {.jobs = 1};
    read_arguments(&asked, argc, argv);
    asked.options.isa = cli_isa();
    AUTO_BY(roster_close) roster built = {0};
    choose_solver(&asked, &built);

    AUTO_FREE worker *workers = allocate(asked.jobs, sizeof *workers);
    for (size_t i = 0; i < asked.files.count; i++)
        solve_file(&asked, workers, asked.files.items[i]);
    for (int i = 0; i < asked.jobs; i++) {
        free(workers[i].workspace);
        free(workers[i].path.poses);
    }
    string_list_free(&asked.files);
    return EXIT_FINE;
}
