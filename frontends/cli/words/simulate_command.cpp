#include <algorithm>
#include <charconv>
#include <cstdint>
#include <deque>
#include <fstream>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <ostream>
#include <string>
#include <thread>

#include <CLI/CLI.hpp>

#include "cli/words/commands.hpp"
#include "wordmonger/play/players/simulation.hpp"
#include "wordmonger/play/replays/replay_file.hpp"

namespace parlor::wordmonger::cli {
namespace {

constexpr int most_runs = 1'000'000;

struct SimulateOptions {
    std::map<std::string, PlayerKind> players{
        {"swiper", PlayerKind::Swiper}, {"casual", PlayerKind::Casual}, {"expert", PlayerKind::Expert}};
    std::string player;
    int runs = 1;
    std::uint64_t seed = 1;
    std::string replay_folder;
};

/// CLI11's own conversion would wrap a negative seed round, and cap one that is too large.
std::uint64_t parse_seed(const std::string& text) {
    std::uint64_t seed = 0;
    const char* const end = text.data() + text.size();
    if (const auto [stop, error] = std::from_chars(text.data(), end, seed);
        error != std::errc() || stop != end) {
        throw CLI::ValidationError("--seed", "should be a whole number from 0 to 2^64 - 1");
    }
    return seed;
}

/// Plays several runs at once, and prints them in the order of their seeds.
Result<void> simulate_runs(const SimulateOptions& options, const Context& context) {
    // More runs than cores, so that no core waits while a long run holds up the output.
    const unsigned at_once = 2 * std::max(std::thread::hardware_concurrency(), 1U);
    std::deque<std::future<Result<SimulatedRun>>> running;
    int started = 0;
    for (int printed = 0; printed < options.runs && context.out; ++printed) {
        for (; started < options.runs && running.size() < at_once; ++started) {
            running.push_back(std::async(simulate_run, options.players.at(options.player),
                                         options.seed + started, std::cref(context.lexicon)));
        }
        const auto run = running.front().get();
        running.pop_front();
        if (!run) {
            return refuse(run.error());
        }
        if (!options.replay_folder.empty()) {
            const std::string path =
                fmt::format("{}/{}-{}.wmreplay", options.replay_folder, options.player, run->replay.seed);
            if (!(std::ofstream(path, std::ios::binary) << encode_replay(run->replay) << std::flush)) {
                return fail("cannot write {}", path);
            }
        }
        context.out << json_line(run->summary) << '\n' << std::flush;
    }
    return {};
}

}  // namespace

Action declare_simulate(CLI::App& command) {
    const auto options = std::make_shared<SimulateOptions>();
    command.add_option("--player", options->player, "Who plays")
        ->required()
        ->check(CLI::IsMember(options->players));
    command.add_option("--runs", options->runs, "How many runs (default 1)")->check(CLI::Range(1, most_runs));
    command
        .add_option_function<std::string>(
            "--seed", [options](const std::string& text) { options->seed = parse_seed(text); },
            "The first run's seed (default 1); each later run adds 1")
        ->type_name("UINT");
    command.add_option("--replays", options->replay_folder, "Also save each run as a replay in this folder")
        ->check(CLI::ExistingDirectory);
    return [options](const Context& context) { return simulate_runs(*options, context); };
}

}  // namespace parlor::wordmonger::cli
