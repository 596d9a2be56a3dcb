// chess_puzzles: mines the built-in puzzles, and fits their ratings.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "chess/learn/puzzles/puzzle_table.hpp"
#include "native/threads/system_workers.hpp"
#include "tools/chess/puzzles/miner.hpp"
#include "tools/chess/puzzles/rating_fit.hpp"
#include "tools/chess/tool_main.hpp"

namespace parlor::chess::tools {
namespace {

struct Settings {
    std::string file;
    std::uint64_t first_game = 0;
    std::uint64_t games = 1'000'000;
};

Result<std::vector<learn::Puzzle>> read_puzzles(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return fail("cannot read {}", path);
    }
    auto table = learn::PuzzleTable::open(file);
    if (!table) {
        return fail("{}: {}", path, table.error().message);
    }
    std::vector<learn::Puzzle> puzzles;
    for (auto row = table->next(); !row || *row; row = table->next()) {
        if (!row) {
            return fail("{}: line {}: {}", path, table->line(), row.error().message);
        }
        puzzles.push_back(learn::puzzle_in(**row));
        if (const auto line = line_of(puzzles.back()); !line) {
            return fail("{}: line {}: {}", path, table->line(), line.error().message);
        }
    }
    return puzzles;
}

/// Adds to the file after every game, so a run can be stopped and taken up again.
Result<void> mine(const Settings& settings) {
    if (!std::filesystem::exists(settings.file)) {
        std::ofstream(settings.file) << learn::csv_header();
    }
    const auto known = read_puzzles(settings.file);
    if (!known) {
        return refuse(known.error());
    }
    Quota quota;
    for (const learn::Puzzle& puzzle : *known) {
        quota.add(puzzle);
    }
    std::ofstream file(settings.file, std::ios::app);
    std::mutex writing;
    std::atomic<std::uint64_t> next = 0;
    const Workers workers = system_workers();
    workers.run(workers.cores, [&](int /*worker*/) {
        Miner miner(quota);
        for (std::uint64_t game = next++; game < settings.games && !quota.is_met(); game = next++) {
            for (const learn::Puzzle& puzzle : miner.mine(settings.first_game + game)) {
                const std::scoped_lock lock(writing);
                file << learn::csv_line(learn::row_of(puzzle)) << std::flush;
            }
        }
    });
    if (!file) {
        return fail("cannot write {}", settings.file);
    }
    std::cout << quota.text();
    return {};
}

Result<void> run_command(const std::string& command, const Settings& settings) {
    if (command == "mine") {
        return mine(settings);
    }
    return read_puzzles(settings.file).and_then([&](const std::vector<learn::Puzzle>& puzzles) {
        return fit_rating(puzzles, std::cout);
    });
}

void add_commands(CLI::App& app, Settings& settings) {
    const auto add = [&](const std::string& name, const std::string& description) {
        CLI::App* const command = app.add_subcommand(name, description);
        command->add_option("FILE", settings.file, "Puzzles in the form of Lichess's CSV")->required();
        return command;
    };
    CLI::App* const mining = add("mine", "Add puzzles to FILE until it has enough of every rating and theme");
    mining->add_option("--first", settings.first_game, "The number of the first game, which is its seed");
    mining->add_option("--games", settings.games, "Stop after so many");
    add("fit", "Fit the rating to every other puzzle of FILE, and print difficulty.inc");
}

}  // namespace
}  // namespace parlor::chess::tools

int main(int argc, char** argv) {
    using namespace parlor::chess::tools;
    return tool_main(argc, argv, "chess_puzzles", "Mines the built-in puzzles, and fits their ratings.",
                     add_commands, run_command);
}
