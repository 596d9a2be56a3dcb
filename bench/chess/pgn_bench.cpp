// Reading and exporting PGN, beside pgn-extract on the same file.

#include <array>
#include <fstream>
#include <optional>
#include <string>

#include <benchmark/benchmark.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "chess/pgn/pgn_reader.hpp"
#include "games_file.hpp"

namespace parlor::chess {
namespace {

void read_games(benchmark::State& state) {
    const GamesFile file(state.range(0));
    for ([[maybe_unused]] auto iteration : state) {
        std::ifstream in(file.path(), std::ios::binary);
        PgnReader reader(in);
        while (auto game = reader.next()) {
            benchmark::DoNotOptimize(game->value());
        }
    }
}

/// What a shell command used, if it succeeded.
std::optional<rusage> usage_of(std::string command) {
    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    const bool ran = posix_spawnp(&child, shell.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
                     wait4(child, &status, 0, &usage) == child;
    return ran && status == 0 ? std::optional(usage) : std::nullopt;
}

double processor_seconds(const rusage& usage) {
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// Reports the processor time and the peak memory of a whole program.
void export_games(benchmark::State& state, const std::string& command) {
    const GamesFile file(state.range(0));
    for ([[maybe_unused]] auto iteration : state) {
        const auto usage = usage_of(fmt::format("{} '{}' >/dev/null 2>&1", command, file.path()));
        if (!usage) {
            state.SkipWithError("the program failed or is not installed");
            break;
        }
        state.SetIterationTime(processor_seconds(*usage));
        state.counters["peak_MiB"] = static_cast<double>(usage->ru_maxrss) / 1024;
    }
}

BENCHMARK(read_games)->Arg(60'000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(export_games, parlor, "'" PARLOR_CHESS_PROGRAM "' pgn --export")
    ->Arg(6'000)
    ->Arg(60'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(export_games, pgn_extract, "PATH=$PATH:/usr/games pgn-extract -s")
    ->Arg(60'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace parlor::chess
