// Reading and exporting PGN, beside pgn-extract on the same file.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>

#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/random.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "chess/pgn/pgn_writer.hpp"

namespace parlor::chess {
namespace {

constexpr int plies_per_game = 80;

/// A temporary file of seeded random games.
class GamesFile {
public:
    explicit GamesFile(std::int64_t games) {
        std::ofstream out(path_, std::ios::binary);
        Random random(1);
        for (std::int64_t number = 1; number <= games; ++number) {
            PgnGame made{.tags = {{"Event", "Benchmark"}, {"Round", std::to_string(number)}}};
            while (std::ssize(made.game.moves()) < plies_per_game && made.game.position().has_legal_move()) {
                const MoveList moves = made.game.position().legal_moves();
                made.game.play(random.pick(moves));
            }
            out << write_pgn(made);
        }
    }
    GamesFile(const GamesFile&) = delete;
    GamesFile& operator=(const GamesFile&) = delete;
    ~GamesFile() { std::remove(path_.c_str()); }

    const std::string& path() const { return path_; }

private:
    std::string path_ = std::filesystem::temp_directory_path() / fmt::format("parlor-bench-{}.pgn", getpid());
};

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

double child_processor_seconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// Reports the processor time of a whole program.
void export_games(benchmark::State& state, const std::string& command) {
    const GamesFile file(state.range(0));
    for ([[maybe_unused]] auto iteration : state) {
        const double before = child_processor_seconds();
        FILE* const child = popen(fmt::format("{} '{}' >/dev/null 2>&1", command, file.path()).c_str(), "r");
        if (child == nullptr || pclose(child) != 0) {
            state.SkipWithError("the program failed or is not installed");
            break;
        }
        state.SetIterationTime(child_processor_seconds() - before);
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
