// pivot-gbench-generator: what a board costs to make, with a bfs solve of it as the unit.
// It takes Google Benchmark's own flags.
#include <pivot/generator.h>
#include <pivot/solver.h>

#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

namespace
{

using clock_type = std::chrono::steady_clock;
using seconds = std::chrono::duration<double>;

bool failed = false; // Google Benchmark itself exits with 0 after an error

// Every board is new and is solved straight after it is made, so the two clocks share any noise.
void make_and_solve(benchmark::State &state, pivot_workload workload, int side)
{
    const pivot_solver *bfs = pivot_solver_find("bfs");
    const std::unique_ptr<void, void (*)(void *)> workspace(
        pivot_workspace_new(bfs, side, side, nullptr), std::free);
    pivot_error error = {"out of memory"};
    seconds making{}, solving{};
    uint64_t index = 0;
    while (state.KeepRunning()) {
        const auto begun = clock_type::now();
        pivot_board *board =
            workspace ? pivot_generate(workload, side, side, 0, index++, &error) : nullptr;
        const auto made = clock_type::now();
        if (!board) {
            failed = true;
            state.SkipWithError(error.message);
            return;
        }
        benchmark::DoNotOptimize(pivot_solve_in(bfs, board, nullptr, workspace.get(), nullptr));
        solving += clock_type::now() - made;
        making += made - begun;
        state.SetIterationTime(seconds(made - begun).count());
        pivot_board_free(board);
    }
    state.counters["bfs_solves"] = making / solving;
}

// The standard workloads, then the families that none of those stands for.
std::vector<pivot_workload> workloads()
{
    std::vector<pivot_workload> all;
    for (size_t i = 0; i < pivot_standard_count(); i++)
        all.push_back(pivot_standard_at(i));
    for (size_t i = 0; i < pivot_family_count(); i++) {
        const pivot_family *family = pivot_family_at(i);
        bool present = false;
        for (const pivot_workload &workload : all)
            present |= workload.family == family;
        if (!present)
            all.push_back({family, pivot_family_takes_density(family) ? PIVOT_DENSITY_DEFAULT : 0});
    }
    return all;
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers
int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    for (const int side : {100, static_cast<int>(PIVOT_MAX_SIDE)})
        for (const pivot_workload &workload : workloads()) {
            char name[PIVOT_WORKLOAD_NAME_SIZE];
            const std::string label =
                pivot_workload_name(workload, name) + ("/" + std::to_string(side));
            // The count is fixed: timing the making alone would let the solves run on.
            benchmark::RegisterBenchmark(label.c_str(), make_and_solve, workload, side)
                ->UseManualTime()
                ->Iterations(side == PIVOT_MAX_SIDE ? 3 : 300)
                ->Unit(benchmark::kMicrosecond);
        }
    const size_t ran = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return failed || ran == 0 ? 2 : 0;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
