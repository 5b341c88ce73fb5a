// pivot-gbench-floor: how far the default solver is from the floor, one pass over the packed board.
// It takes Google Benchmark's own flags, and reads PIVOT_ISA.
#include <pivot/generator.h>
#include <pivot/solver.h>

#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

namespace
{

using clock_type = std::chrono::steady_clock;
using seconds = std::chrono::duration<double>;
using board_pointer = std::unique_ptr<pivot_board, void (*)(pivot_board *)>;

constexpr int side = 100;
constexpr int pool_size = 256;   // too many boards for the branch predictor to learn
constexpr int floor_rounds = 16; // a pass is so short that one round would mostly time the clock

bool failed = false; // Google Benchmark itself exits with 0 after an error

// Reads every word of the board once, with the widest loads that the processor has. It leans on the
// library's keeping a board's rows one after another, which make_pool checks.
#if defined(__x86_64__)
__attribute__((target_clones("avx512f", "avx2", "default")))
#endif
uint64_t
one_pass(const uint64_t *words, size_t count)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += words[i];
    return sum;
}

constexpr size_t row_words = (side + 63) / 64;

struct pool {
    std::vector<board_pointer> boards;
    std::vector<const uint64_t *> words;
    std::vector<int> answers; // by bfs
};

bool make_pool(pool &made, pivot_workload workload, pivot_error &error)
{
    for (int index = 0; index < pool_size; index++) {
        pivot_board *board = pivot_generate(workload, side, side, 0, index, &error);
        if (!board)
            return false;
        made.boards.emplace_back(board, pivot_board_free);
        made.words.push_back(pivot_board_row(board, 0));
        made.answers.push_back(pivot_solve(pivot_solver_find("bfs"), board, nullptr, nullptr));
        if (pivot_board_row(board, side - 1) != made.words.back() + (side - 1) * row_words)
            return pivot_fail(&error, "a board's rows do not follow one another");
    }
    return true;
}

seconds time_floor(const pool &boards)
{
    const auto begun = clock_type::now();
    for (int round = 0; round < floor_rounds; round++)
        for (const uint64_t *words : boards.words)
            benchmark::DoNotOptimize(one_pass(words, side * row_words));
    return seconds(clock_type::now() - begun) / floor_rounds;
}

// The floor and the solver take turns on the same pool, so the two clocks share any noise.
void solve_and_pass(benchmark::State &state, pivot_workload workload, pivot_options options,
                    const std::shared_ptr<pool> &boards)
{
    const pivot_solver *solver = pivot_solver_default();
    const std::unique_ptr<void, void (*)(void *)> workspace(
        pivot_workspace_new(solver, side, side, &options), std::free);
    pivot_error error = {"out of memory"};
    bool fine = workspace && (!boards->boards.empty() || make_pool(*boards, workload, error));
    seconds solving{}, passing{};
    while (fine && state.KeepRunningBatch(pool_size)) {
        passing += time_floor(*boards);
        int wrong = 0;
        const auto begun = clock_type::now();
        for (int i = 0; i < pool_size; i++)
            wrong += pivot_solve_in(solver, boards->boards[i].get(), &options, workspace.get(),
                                    nullptr) != boards->answers[i];
        const seconds taken = clock_type::now() - begun;
        state.SetIterationTime(taken.count());
        solving += taken;
        fine = wrong == 0 || pivot_fail(&error, "%s disagrees with bfs", solver->name);
    }
    if (!fine) {
        failed = true;
        state.SkipWithError(error.message);
        return;
    }
    state.counters["floor_ns"] = passing.count() * 1e9 / static_cast<double>(state.iterations());
    state.counters["floors"] = solving / passing;
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers
int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    pivot_options options{};
    pivot_error error;
    if (!pivot_isa_parse(std::getenv("PIVOT_ISA"), &options.isa, &error)) {
        std::fprintf(stderr, "pivot-gbench-floor: PIVOT_ISA: %s\n", error.message);
        return 2;
    }
    benchmark::AddCustomContext("vector_path", pivot_isa_name(options.isa));
    for (size_t i = 0; i < pivot_standard_count(); i++) {
        char name[PIVOT_WORKLOAD_NAME_SIZE];
        const std::string label = pivot_solver_default()->name + std::string("/") +
                                  pivot_workload_name(pivot_standard_at(i), name);
        benchmark::RegisterBenchmark(label.c_str(), solve_and_pass, pivot_standard_at(i), options,
                                     std::make_shared<pool>())
            ->UseManualTime();
    }
    const size_t ran = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return failed || ran == 0 ? 2 : 0;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
