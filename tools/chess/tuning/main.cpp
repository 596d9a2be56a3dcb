// chess_tuner: plays the strong engine against itself, and fits its terms' weights and its network to those
// games.

#include <cmath>
#include <fstream>
#include <iostream>
#include <numbers>

#include "base/line_reader.hpp"
#include "chess/engine/strong/evaluation/term_sum.hpp"
#include "chess/notation/text.hpp"
#include "tools/chess/tool_main.hpp"
#include "tools/chess/tuning/network_trainer.hpp"
#include "tools/chess/tuning/tuner.hpp"

namespace parlor::chess::tools {
namespace {

/// Danger counts by its square, which has no slope at zero, so its weights must start above that.
constexpr strong::Weight first_danger_weight{10, 2};

struct Settings {
    std::uint64_t games = 1000;
    std::uint64_t nodes = 500;
    std::uint64_t seed = 1;
    std::vector<std::string> files;
    int passes = 20;
    double rate = 1;
    double foresight = 0.95;
    double network_foresight = 0.85;
    NetworkTrainer::Schedule schedule;
};

void play(const Settings& settings) {
    strong::Engine engine({.hash_megabytes = 2});
    for (std::uint64_t game = 0; game < settings.games; ++game) {
        for (const Sample& sample : play_itself(engine, settings.nodes, settings.seed + game)) {
            std::cout << to_line(sample) << '\n';
        }
        std::cout << '\n' << std::flush;
    }
}

template <class Learner>
Result<void> read_samples(const std::string& path, Learner& learner) {
    std::ifstream file(path);
    if (path != "-" && !file) {
        return fail("cannot open {}", path);
    }
    std::vector<Sample> game;
    for (LineReader lines(path == "-" ? std::cin : file); const auto line = lines.next();) {
        if (*line && split_words(**line).empty()) {
            learner.add_game(std::exchange(game, {}));
            continue;
        }
        const auto sample = line->and_then(parse_sample);
        if (!sample) {
            return fail("{}: line {}: {}", path, lines.number(), sample.error().message);
        }
        game.push_back(*sample);
    }
    learner.add_game(game);
    return {};
}

template <class Learner>
Result<void> read_games(const std::vector<std::string>& paths, Learner& learner) {
    for (const std::string& path : paths) {
        if (auto read = read_samples(path, learner); !read) {
            return read;
        }
    }
    return learner.size() == 0 ? fail("there is no position to learn from") : Result<void>();
}

Result<void> train(const Settings& settings) {
    NetworkTrainer trainer(settings.network_foresight);
    return read_games(settings.files, trainer).map([&] {
        int pass = 0;
        trainer.learn(settings.schedule, [&](double error) {
            fmt::print(stderr, "pass {} over {} positions: error {:.6f}\n", ++pass, trainer.size(), error);
        });
        std::ranges::copy(trainer.rounded(), std::ostreambuf_iterator(std::cout));
    });
}

Result<void> fit(const Settings& settings) {
    strong::Weights start = strong::tuned_weights;
    std::replace(start.begin() + strong::first_danger_slot, start.end(), strong::Weight{},
                 first_danger_weight);
    Tuner tuner(start, settings.foresight);
    if (auto read = read_games(settings.files, tuner); !read) {
        return read;
    }
    Random random(settings.seed);
    for (int pass = 0; pass < settings.passes; ++pass) {
        const double rate = settings.rate * (1 + std::cos(std::numbers::pi * pass / settings.passes)) / 2;
        fmt::print(stderr, "pass {} over {} positions: error {:.6f}\n", pass + 1, tuner.size(),
                   tuner.improve(rate, random));
    }
    std::cout << format_weights(tuner.weights());
    return {};
}

void add_commands(CLI::App& app, Settings& settings) {
    CLI::App& playing = *app.add_subcommand(
        "play", "Print the quiet positions of self-play games, and a blank line after each game");
    playing.add_option("--games", settings.games, "How many");
    playing.add_option("--nodes", settings.nodes, "No new depth is begun after this many");
    playing.add_option("--seed", settings.seed, "Of the first game; each next game has the next");

    CLI::App& fitting = *app.add_subcommand("fit", "Print weights.inc, starting from the built-in weights");
    fitting.add_option("FILE", settings.files, "What `play` printed, or - for standard input")->required();
    fitting.add_option("--passes", settings.passes, "Over all positions")->check(CLI::Range(1, 10'000));
    fitting.add_option("--rate", settings.rate, "The first steps' size")->check(CLI::Range(0.0, 100.0));
    fitting
        .add_option("--foresight", settings.foresight, "0 learns from the searches alone, 1 from the results")
        ->check(CLI::Range(0.0, 1.0));

    CLI::App& training =
        *app.add_subcommand("train", "Write engine.weights, the network, to standard output");
    training.add_option("FILE", settings.files, "What `play` printed, or - for standard input")->required();
    training.add_option("--passes", settings.schedule.passes, "Over all positions")
        ->check(CLI::Range(1, 10'000));
    training.add_option("--rate", settings.schedule.rate, "The first steps' size")
        ->check(CLI::Range(0.0, 1.0));
    training.add_option("--decay", settings.schedule.decay, "Draws the weights towards zero")
        ->check(CLI::Range(0.0, 1.0));
    training.add_option("--foresight", settings.network_foresight, "As for `fit`")
        ->check(CLI::Range(0.0, 1.0));
}

Result<void> run_command(const std::string& command, const Settings& settings) {
    if (command == "play") {
        play(settings);
        return {};
    }
    return command == "train" ? train(settings) : fit(settings);
}

}  // namespace
}  // namespace parlor::chess::tools

int main(int argc, char** argv) {
    using namespace parlor::chess::tools;
    return tool_main(argc, argv, "chess_tuner", "Fits the strong engine's weights to its own games.",
                     add_commands, run_command);
}
