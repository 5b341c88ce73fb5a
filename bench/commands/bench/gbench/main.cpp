// pivot-gbench: warm timing under Google Benchmark. Each contestant runs in a process of its own
// and reads the clock there, so the time is manual.
//
// `pivot bench` runs in this program too, so that `pivot` need not load C++ for its other commands.
#include <jansson.h>

extern "C" {
#include "commands/bench/gbench/driver.h"
#include "commands/bench/gbench_round.h"
}

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

namespace
{

// All of a repetition's iterations are one batch. A failure is declared only after the loop,
// because the library aborts if repetitions differ in their number of iterations.
void measure(benchmark::State &state, const gbench_round *round, size_t number)
{
    const char *failure = nullptr;
    while (state.KeepRunningBatch(state.max_iterations)) {
        double seconds = 0;
        failure = round->solve(round->context, number, static_cast<size_t>(state.max_iterations),
                               &seconds);
        state.SetIterationTime(seconds);
    }
    if (failure)
        state.SkipWithError(failure);
}

// The library does not notice a failed write to its file.
template <class Reporter> class Checked : public Reporter
{
  public:
    template <class... Options>
    explicit Checked(bool &written, Options... options) : Reporter(options...), written_(written)
    {
    }

    void Finalize() override
    {
        Reporter::Finalize();
        written_ = this->GetOutputStream().flush().good();
    }

  private:
    bool &written_;
};

// The value of one of the library's flags, which it does not share.
std::string flag(int argc, char **argv, const std::string &prefix, const char *variable)
{
    const char *inherited = std::getenv(variable);
    std::string value = inherited ? inherited : "";
    for (int i = 1; i < argc; i++)
        if (std::string(argv[i]).rfind(prefix, 0) == 0)
            value = argv[i] + prefix.size();
    return value;
}

std::unique_ptr<benchmark::BenchmarkReporter> file_reporter(int argc, char **argv, bool &written)
{
    if (flag(argc, argv, "--benchmark_out=", "BENCHMARK_OUT").empty())
        return nullptr;
    const std::string format = flag(argc, argv, "--benchmark_out_format=", "BENCHMARK_OUT_FORMAT");
    if (format == "console")
        return std::make_unique<Checked<benchmark::ConsoleReporter>>(
            written, benchmark::ConsoleReporter::OO_None);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    if (format == "csv")
        return std::make_unique<Checked<benchmark::CSVReporter>>(written);
#pragma GCC diagnostic pop
    return std::make_unique<Checked<benchmark::JSONReporter>>(written);
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers
void register_all(const gbench_round &round)
{
    for (size_t number = 0; number < round.count; number++) {
        auto *entry = benchmark::RegisterBenchmark(round.names[number], measure, &round, number);
        entry->UseManualTime();
        if (round.iterations[number])
            entry->Iterations(static_cast<benchmark::IterationCount>(round.iterations[number]))
                ->Unit(benchmark::kNanosecond);
    }
}

char *run_round(const gbench_round *round)
{
    std::ostringstream json;
    benchmark::JSONReporter reporter;
    reporter.SetOutputStream(&json);
    register_all(*round);
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::ClearRegisteredBenchmarks();
    return strdup(json.str().c_str());
}

int run_as_pivot_bench(int argc, char **argv)
{
    // BENCHMARK_* variables set these too, so each one that matters is given. A version that
    // lacks a flag passes over it.
    std::string flags[] = {"pivot-gbench",
                           "--benchmark_filter=.",
                           "--benchmark_repetitions=1",
                           "--benchmark_enable_random_interleaving=false",
                           "--benchmark_list_tests=false",
                           "--benchmark_min_warmup_time=0",
                           "--benchmark_out="};
    std::vector<char *> arguments;
    for (std::string &flag : flags)
        arguments.push_back(flag.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    return bench_main(argc, argv, run_round);
}

} // namespace

int main(int argc, char **argv)
{
    if (argc > 1 && std::strcmp(argv[1], AS_PIVOT_BENCH) == 0)
        return run_as_pivot_bench(argc - 1, argv + 1);
    bool written = true;
    const auto to_file = file_reporter(argc, argv, written);
    // The library then prints its own help and exits. Version 1.6.1 has no hook for ours.
    if (std::find(argv + 1, argv + argc, std::string("--help")) != argv + argc)
        driver_help();
    benchmark::Initialize(&argc, argv);
    const gbench_round everything = driver_open(argc, argv);
    register_all(everything);
    const size_t matched = benchmark::RunSpecifiedBenchmarks(nullptr, to_file.get());
    benchmark::Shutdown();
    if (matched == 0)
        return driver_close("nothing was timed: --benchmark_list_tests names the benchmarks");
    if (!written || !std::cout.flush())
        return driver_close("cannot write the results; is the disk full?");
    return driver_close(nullptr);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
