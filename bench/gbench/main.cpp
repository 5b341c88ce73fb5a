// pivot-gbench: warm timing under Google Benchmark. Each contestant runs in a process of its own
// and reads the clock there, so the time is manual.
#include "gbench/driver.h"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>

namespace
{

// All of a repetition's iterations are one batch. A failure is declared only after the loop,
// because the library aborts if repetitions differ in their number of iterations.
void measure(benchmark::State &state, size_t number)
{
    const char *failure = nullptr;
    while (state.KeepRunningBatch(state.max_iterations)) {
        double seconds = 0;
        failure = driver_time(number, static_cast<size_t>(state.max_iterations), &seconds);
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

void print_help()
{
    driver_help();
    benchmark::PrintDefaultHelp();
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers
void enrol(size_t number)
{
    auto *entry = benchmark::RegisterBenchmark(driver_name(number), measure, number);
    entry->UseManualTime();
    if (const size_t solves = driver_solves(number))
        entry->Iterations(static_cast<benchmark::IterationCount>(solves))
            ->Unit(benchmark::kNanosecond);
}

} // namespace

int main(int argc, char **argv)
{
    bool written = true;
    const auto to_file = file_reporter(argc, argv, written);
    benchmark::Initialize(&argc, argv, print_help);
    for (size_t number = 0, count = driver_open(argc, argv); number < count; number++)
        enrol(number);
    const size_t matched = benchmark::RunSpecifiedBenchmarks(nullptr, to_file.get());
    benchmark::Shutdown();
    if (matched == 0)
        return driver_close("nothing was timed: --benchmark_list_tests names the benchmarks");
    if (!written || !std::cout.flush())
        return driver_close("cannot write the results; is the disk full?");
    return driver_close(nullptr);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
