/* pivot hunt */
#include "base/memory.h"
#include "base/parallel.h"
#include "boards/route.h"
#include "commands/cli.h"
#include "commands/commands.h"
#include "commands/hunt/hunt.h"
#include "commands/options.h"
#include "document/units.h"
#include "measure/load.h"
#include "process/supervisor.h"
#include "roster/roster.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SECONDS = 10 };

typedef struct {
    hunt_plan plan;
    hunt_target target;
    bool for_time;
    string_list contestants; /* the one to time, and then its rival */
    const char *rival;
    build_request build;
    board_format format;
} request;

static void read_size(void *size, const char *text)
{
    size_list sizes = {0};
    pivot_error error;
    if (!size_list_parse(&sizes, text, &error))
        cli_die("--size: %s", error.message);
    if (sizes.count != 1)
        cli_die("--size takes one size, such as 20 or 10x30, not '%s'", text);
    *(board_size *)size = sizes.items[0];
    free(sizes.items);
}

static void read_arguments(request *asked, int argc, char **argv)
{
    static const char *const goals[] = {"moves", "time", NULL};
    int goal = 0;
    hunt_plan *plan = &asked->plan;
    AUTO(option_table)
    options = {
        .usage = "--size N\n--size N --for time CONTESTANT",
        .doc =
            "Search for the board with the longest answer, or the one on which a contestant is "
            "slowest.\v"
            "The board goes to standard output, and its score to standard error. A CONTESTANT is a "
            "built-in solver, a source file or cmd:COMMAND. If it fails on a board, that board is "
            "printed and the exit code is 1.\n\n"
            "Examples:\n"
            "  pivot hunt --size 10 | pivot solve --show\n"
            "  pivot hunt --size 8x30 --steps 1000000 --seed 7 --format json\n"
            "  pivot hunt --size 100 --for time my.c --seconds 60 > slow.txt\n"
            "  pivot hunt --size 100 --for time wavefront --against bfs"};
    OPTIONS_ADD(&options,
                {"--size", "N", "The size of the board, N or RxC (required)", .read = read_size,
                 .place = &plan->size},
                {"--for", "GOAL", "moves, the longest answer (default); or time, the slowest solve",
                 .choice = &goal, .choices = goals},
                {"--against", "RIVAL",
                 "With --for time: search for the highest ratio to this contestant's time",
                 .text = &asked->rival},
                option_build(&asked->build.commands, 0),
                {"--unsolvable", NULL, "With --for time: try boards with no route too",
                 .flag = &asked->target.unsolvable},
                {"--seconds", "T", "Stop after T seconds (default 10, or none with --steps)",
                 .number = &plan->seconds, .low = 0.001, .high = 1e7},
                {"--steps", "K", "Stop after trying K changes; makes a hunt for moves repeatable",
                 .integer = &plan->steps, .least = 1, .most = UINT64_MAX},
                option_seed(&plan->seed, "Vary the search (default 0)"),
                option_format(&asked->format, "FORMAT", OPTION_CHOICES " (default grid)", 0),
                option_jobs(&plan->jobs, "Use N cores (default all); timing itself uses one", 0));
    options_add_limits(&options, &asked->target.limits);
    asked->contestants = options_parse(&options, argc, argv);
    asked->for_time = goal == 1;
}

static void check_request(request *asked)
{
    const char *subject = asked->contestants.count ? asked->contestants.items[0] : NULL;
    if (asked->contestants.count > 1)
        cli_die("a hunt times one contestant: to compare with '%s', use --against",
                asked->contestants.items[1]);
    if (!asked->plan.size.rows)
        cli_die("--size is required, such as --size 20");
    if (asked->for_time && !subject)
        cli_die("--for time needs a contestant to time, such as: --for time bfs");
    if (!asked->for_time && subject)
        cli_die("the longest answer is the same for every contestant: add --for time to time '%s'",
                subject);
    if (!asked->for_time &&
        (asked->rival || asked->target.unsolvable || asked->build.commands.count))
        cli_die("%s goes only with --for time", asked->rival               ? "--against"
                                                : asked->target.unsolvable ? "--unsolvable"
                                                                           : "--build");
    if (asked->plan.seconds == 0 && asked->plan.steps == 0)
        asked->plan.seconds = DEFAULT_SECONDS;
}

static void print_board(const request *asked, const pivot_board *board)
{
    cli_progress_clear();
    if (asked->format.svg)
        board_write_picture(stdout, board);
    else
        pivot_board_write(stdout, board, asked->format.text);
    if (fflush(stdout) != 0 || ferror(stdout))
        cli_write_failed("standard output");
}

static int hunt_for_moves(const request *asked)
{
    const longest_result found = hunt_longest(&asked->plan);
    print_board(asked, found.best.board);
    cli_note("%d moves at %dx%d, starting from %s; %s steps", found.best.answer,
             asked->plan.size.rows, asked->plan.size.cols, found.best.origin,
             with_commas(found.steps).text);
    pivot_board_free(found.best.board);
    return EXIT_FINE;
}

static void report_fault(const request *asked, const slowest_result *found)
{
    if (found->fault.board)
        print_board(asked, found->fault.board);
    AUTO_FREE char *sentence =
        fault_sentence(&found->fault, found->failed->label,
                       found->fault.board ? "the board printed" : "one of its boards");
    cli_note("%s", sentence);
}

static void report_figures(const hunt_target *target, const slowest_result *found)
{
    cli_note("%s takes %s (%s to %s) on this board, whose answer is %d; %s mode, %zu new samples",
             target->subject->label, duration(found->ns.middle).text, duration(found->ns.low).text,
             duration(found->ns.high).text, found->best.answer, found->mode, found->samples);
    if (target->rival)
        cli_note("that is %s times (%s to %s) the time of %s, which takes %s",
                 three_figures(found->ratio.middle).text, three_figures(found->ratio.low).text,
                 three_figures(found->ratio.high).text, target->rival->label,
                 duration(found->rival_ns.middle).text);
    if (found->changed)
        cli_note("its score is %s times (%s to %s) that of the slowest generated board; it was "
                 "made from %s, in %s steps",
                 three_figures(found->gain.middle).text, three_figures(found->gain.low).text,
                 three_figures(found->gain.high).text, found->best.origin,
                 with_commas(found->steps).text);
    else
        cli_note("it is a generated board, from %s: no slower board was confirmed in %s steps",
                 found->best.origin, with_commas(found->steps).text);
}

static int hunt_for_time(request *asked)
{
    pivot_error error;
    cli_require(supervisor_start(&error), &error);
    AUTO_BY(roster_close) roster who = {0};
    STRING_LIST_ADD(&asked->contestants, asked->rival);
    cli_require(roster_open_each(&who, asked->contestants.items, asked->contestants.count,
                                 &asked->build, &cli_progress, &error),
                &error);
    build_request_free(&asked->build);
    cli_note_remarks(&who);
    asked->target.subject = &who.items[0];
    asked->target.rival = asked->rival ? &who.items[who.count - 1] : NULL;

    slowest_result found;
    cli_require(hunt_slowest(&asked->plan, &asked->target, &found, &error), &error);
    if (found.best.board)
        print_board(asked, found.best.board);
    if (found.failed)
        report_fault(asked, &found);
    else
        report_figures(&asked->target, &found);
    const int status = found.failed ? EXIT_FINDING : EXIT_FINE;
    pivot_board_free(found.best.board);
    fault_free(&found.fault);
    AUTO_FREE char *warning = load_warning(load_share());
    if (warning)
        cli_note("warning: %s", warning);
    string_list_free(&asked->contestants);
    return status;
}

int command_hunt(int argc, char **argv)
{
    request asked = {.plan = {.jobs = parallel_cores(), .progress = &cli_progress}};
    read_arguments(&asked, argc, argv);
    check_request(&asked);
    cli_isa();
    return asked.for_time ? hunt_for_time(&asked) : hunt_for_moves(&asked);
}
