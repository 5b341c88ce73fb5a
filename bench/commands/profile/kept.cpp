// The main program of the executable that `pivot profile --keep` leaves. Google Benchmark calls the
// solver in this very process. It takes Google Benchmark's own flags, and reads PIVOT_ISA.
#include "base/stack_limit.h"
#include "commands/profile/kept_boards.h"
#include "runner/call.h"
#include "runner/protocol.h"

#include <benchmark/benchmark.h>
#include <pivot/solver.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

// The contestant defines at most one of the last two.
extern "C" const kept_run pivot_kept;
extern "C" const pivot_entry pivot_solution __attribute__((weak));
#pragma weak pivot_plugin

namespace
{

using board_pointer = std::unique_ptr<pivot_board, void (*)(pivot_board *)>;

bool failed = false; // Google Benchmark itself exits with 0 after an error

struct board_list {
    std::vector<board_pointer> boards;
    std::vector<int64_t> answers;
};

size_t words_per_board(const kept_case &at)
{
    return 1 + static_cast<size_t>(at.rows) * kept_row_words(at.cols);
}

const uint64_t *words_of(const kept_case &at, size_t board)
{
    return reinterpret_cast<const uint64_t *>(&at + 1) + board * words_per_board(at);
}

void unpack_boards(const kept_case &at, board_list &list)
{
    for (size_t i = list.boards.size(); i < at.board_count; i++) {
        const uint64_t *words = words_of(at, i);
        list.answers.push_back(static_cast<int64_t>(*words++));
        pivot_board *board = pivot_board_new(at.rows, at.cols, nullptr);
        if (!board)
            std::abort();
        list.boards.emplace_back(board, pivot_board_free);
        for (int row = 0; row < at.rows; row++, words += kept_row_words(at.cols))
            pivot_board_set_row(board, row, words);
    }
}

// Each of the two returns whether all answers were right. An iteration is one board, and the boards
// are always solved in whole passes.
bool time_solver(benchmark::State &state, const pivot_solver *solver, const pivot_options &options,
                 const kept_case &at, const board_list &list)
{
    const std::unique_ptr<void, void (*)(void *)> workspace(
        pivot_workspace_new(solver, at.rows, at.cols, &options), std::free);
    if (!workspace)
        std::abort();
    std::vector<pivot_pose> poses(options.want_path ? pivot_path_capacity(at.rows, at.cols) : 0);
    pivot_path route{};
    route.poses = poses.data();
    route.capacity = poses.size();
    pivot_path *wanted = options.want_path ? &route : nullptr;
    while (state.KeepRunningBatch(static_cast<int64_t>(at.board_count)))
        for (size_t i = 0; i < at.board_count; i++)
            if (solver->solve(list.boards[i].get(), &options, workspace.get(), wanted) !=
                list.answers[i])
                return false;
    return true;
}

bool time_solution(benchmark::State &state, const kept_case &at, const board_list &list)
{
    const size_t most =
        std::clamp<int>(CELLS_PER_TIMING / (at.rows * at.cols), 1, CALLS_PER_TIMING);
    std::vector<pivot_call> calls;
    while (state.KeepRunningBatch(static_cast<int64_t>(at.board_count))) {
        for (size_t first = 0; first < at.board_count; first += most) {
            state.PauseTiming();
            for (pivot_call &call : calls)
                pivot_call_release(&pivot_solution, &call);
            calls.resize(std::min<size_t>(most, at.board_count - first));
            for (size_t i = 0; i < calls.size(); i++)
                pivot_call_prepare(&pivot_solution, list.boards[first + i].get(), &calls[i]);
            state.ResumeTiming();
            for (size_t i = 0; i < calls.size(); i++) {
                pivot_solution.pivot_invoke(&calls[i]);
                if (calls[i].pivot_end != PIVOT_RETURNED ||
                    calls[i].pivot_answer != list.answers[first + i])
                    return false;
            }
        }
    }
    for (pivot_call &call : calls)
        pivot_call_release(&pivot_solution, &call);
    return true;
}

void time_case(benchmark::State &state, const kept_case *at, pivot_options options,
               const std::shared_ptr<board_list> &list)
{
    unpack_boards(*at, *list);
    const pivot_solver *solver = *pivot_kept.built_in ? pivot_solver_find(pivot_kept.built_in)
                                 : &pivot_solution    ? nullptr
                                                      : &pivot_plugin;
    if (!(solver ? time_solver(state, solver, options, *at, *list)
                 : time_solution(state, *at, *list))) {
        failed = true;
        state.SkipWithError("a wrong answer: run pivot check");
    }
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers
extern "C" int __wrap_main(int argc, char **argv) // NOLINT(bugprone-reserved-identifier)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    pivot_options options{};
    pivot_error error;
    if (!pivot_isa_parse(std::getenv("PIVOT_ISA"), &options.isa, &error)) {
        std::fprintf(stderr, "%s: PIVOT_ISA: %s\n", argv[0], error.message);
        return 2;
    }
    options.want_path = pivot_kept.with_route != 0;
    stack_limit_set(RUNNER_STACK_BYTES);
    pivot_fix_heap_thresholds();

    const kept_run *run = &pivot_kept;
    benchmark::DoNotOptimize(run); // the compiler takes the cases to be outside the object
    const auto *at = reinterpret_cast<const kept_case *>(run + 1);
    for (size_t c = 0; c < run->case_count; c++) {
        benchmark::RegisterBenchmark(at->name, time_case, at, options,
                                     std::make_shared<board_list>());
        at = reinterpret_cast<const kept_case *>(words_of(*at, at->board_count));
    }
    const size_t ran = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return failed ? 1 : ran == 0 ? 2 : 0;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
