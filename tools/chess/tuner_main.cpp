// chess_tuner: plays the strong engine against itself, and fits its weights to those games.

#include <cmath>
#include <fstream>
#include <iostream>
#include <numbers>

#include <CLI/CLI.hpp>

#include "base/exit_status.hpp"
#include "base/line_reader.hpp"
#include "base/version.hpp"
#include "chess/engine/strong/evaluation.hpp"
#include "chess/notation/text.hpp"
#include "tools/chess/tuner.hpp"

namespace parlor::chess::tools {
namespace {

/// Danger counts by its square, which has no slope at zero, so its weights must start above that.
constexpr strong::Weight first_danger_weight{10, 2};

struct Settings {
    std::uint64_t games = 1000;
    std::uint64_t nodes = 2000;
    std::uint64_t seed = 1;
    std::vector<std::string> files;
    int passes = 20;
    double rate = 1;
    double foresight = 0.95;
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

Result<void> read_samples(const std::string& path, Tuner& tuner) {
    std::ifstream file(path);
    if (path != "-" && !file) {
        return fail("cannot open {}", path);
    }
    std::vector<Sample> game;
    for (LineReader lines(path == "-" ? std::cin : file); const auto line = lines.next();) {
        if (*line && split_words(**line).empty()) {
            tuner.add_game(std::exchange(game, {}));
            continue;
        }
        const auto sample = line->and_then(parse_sample);
        if (!sample) {
            return fail("{}: line {}: {}", path, lines.number(), sample.error().message);
        }
        game.push_back(*sample);
    }
    tuner.add_game(game);
    return {};
}

Result<void> fit(const Settings& settings) {
    strong::Weights start = strong::tuned_weights();
    std::replace(start.begin() + strong::first_danger_slot, start.end(), strong::Weight{},
                 first_danger_weight);
    Tuner tuner(start, settings.foresight);
    for (const std::string& path : settings.files) {
        if (auto read = read_samples(path, tuner); !read) {
            return read;
        }
    }
    if (tuner.size() == 0) {
        return fail("there is no position to learn from");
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

int run(int argc, char** argv) {
    CLI::App app("Fits the strong engine's weights to its own games.", "chess_tuner");
    app.set_version_flag("--version", fmt::format("chess_tuner {}", version()));
    app.require_subcommand(1);
    app.option_defaults()->always_capture_default();
    Settings settings;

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
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_success : exit_bad_usage;
    }
    if (playing.parsed()) {
        play(settings);
    } else if (const auto fitted = fit(settings); !fitted) {
        fmt::print(stderr, "chess_tuner: {}\n", fitted.error().message);
        return exit_bad_input;
    }
    return exit_success;
}

}  // namespace
}  // namespace parlor::chess::tools

int main(int argc, char** argv) try {
    return parlor::chess::tools::run(argc, argv);
} catch (const std::exception& error) {
    std::cerr << "chess_tuner: " << error.what() << '\n';
    return parlor::exit_bad_input;
}
