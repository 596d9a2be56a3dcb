// Measures a long chess history, without the window.
//
//     records_bench make DIR [RESULTS]   writes a database as release 0.1.0 would have
//     records_bench open DIR             starts as Parlor does, opens the records, and prints what that took
//
// They are two runs so that making the data does not count towards the peak of memory.

#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "app/data/collections.hpp"
#include "base/exit_status.hpp"
#include "base/random.hpp"
#include "chess/saves/forms.hpp"
#include "chess/saves/match_json.hpp"
#include "chess/saves/records.hpp"
#include "native/storage/save_queue.hpp"
#include "store/merge.hpp"

namespace parlor {
namespace {

constexpr int usual_results = 50'000;
constexpr int plies_per_game = 80;

nlohmann::json version_1_match(Random& random) {
    chess::Match match;
    for (int ply = 0; ply < plies_per_game && !match.outcome(); ++ply) {
        const chess::MoveList moves = match.position().legal_moves();
        match.play(random.pick(moves));
    }
    match.resign();
    auto json = nlohmann::json::parse(encode_match(match));
    json.update({{"version", 1}, {"id", random.next()}, {"seed", random.next()}});
    return json;
}

int make(const std::string& folder, int results) {
    Random random(1);
    storage::Changes changes;
    for (int number = 1; number <= results; ++number) {
        const nlohmann::json match = version_1_match(random);
        const nlohmann::json result{
            {"format", chess::result_form.format},
            {"version", 1},
            {"id", match["id"]},
            {"number", number},
            {"ended_at", 1'700'000'000 + 600 * number},
            {"opponent", {{"level", name(random.pick(chess::opponent_levels))}}},
            {"player", random.chance(1, 2) ? "white" : "black"},
            {"verdict", std::array{"win", "loss", "draw"}.at(random.below(3))},
            {"moves", plies_per_game / 2},
            {"assisted", false},
            {"on_time", false},
            {"match", match.dump()},
        };
        changes[{chess::results_collection, match["id"].dump()}] = result.dump();
        changes[{chess::mined_collection, match["id"].dump()}] = blank_form(chess::mined_form).dump();
    }
    return storage::DataFolder(folder).write(changes) ? exit_success : exit_bad_input;
}

int open(const std::string& folder) {
    auto last = std::chrono::steady_clock::now();
    const auto lap_ms = [&] {
        const auto before = std::exchange(last, std::chrono::steady_clock::now());
        return std::chrono::duration<double, std::milli>(last - before).count();
    };
    storage::SaveQueue queue(folder, [](storage::SaveReport) {});
    storage::Store store(queue.open().entries);
    prepare(store, data::collections());
    const double start_ms = lap_ms();
    const chess::Records records = chess::load_records(store);
    const double records_ms = lap_ms();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{} results: loading {:.0f} ms, records {:.0f} ms, peak memory {} MB\n",
               records.results.readable.size(), start_ms, records_ms, usage.ru_maxrss / 1024);
    return records.results.unreadable == 0 ? exit_success : exit_bad_input;
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() >= 2 && arguments[0] == "make") {
        return parlor::make(arguments[1],
                            arguments.size() > 2 ? std::stoi(arguments[2]) : parlor::usual_results);
    }
    if (arguments.size() == 2 && arguments[0] == "open") {
        return parlor::open(arguments[1]);
    }
    std::fputs("usage: records_bench make DIR [RESULTS] | open DIR\n", stderr);
    return parlor::exit_bad_usage;
} catch (const std::exception& error) {
    std::fprintf(stderr, "records_bench: %s\n", error.what());
    return parlor::exit_bad_input;
}
