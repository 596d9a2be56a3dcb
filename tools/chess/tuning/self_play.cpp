#include "tools/chess/tuning/self_play.hpp"

#include <cmath>

#include "chess/engine/strong/move_picker.hpp"
#include "chess/engine/strong/values.hpp"
#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "tools/chess/adjudication.hpp"
#include "tools/chess/openings.hpp"

namespace parlor::chess::tools {

std::string to_line(const Sample& sample) {
    return fmt::format("{};{};{}", to_fen(sample.position), sample.centipawns, sample.half_points);
}

Result<Sample> parse_sample(std::string_view line) {
    const std::size_t first = line.find(';');
    const std::size_t last = line.rfind(';');
    if (first == last) {
        return fail("expected FEN;centipawns;half points");
    }
    const auto centipawns = parse_integer<int>(line.substr(first + 1, last - first - 1));
    const auto half_points = parse_integer<int>(line.substr(last + 1, line.find_last_not_of(" \t\r") - last));
    if (!centipawns || !half_points || *half_points < 0 || *half_points > 2) {
        return fail("expected a whole number of centipawns, and 0, 1 or 2 half points");
    }
    return parse_fen(line.substr(0, first)).map([&](const Position& position) {
        return Sample{position, *centipawns, *half_points};
    });
}

double winning_chance(double units, double units_per_log_odds) {
    return 1 / (1 + std::exp(-units / units_per_log_odds));
}

std::vector<double> targets_of(std::span<const Sample> game, double foresight, double units_per_log_odds) {
    std::vector<double> targets(game.size());
    double target = game.empty() ? 0 : game.back().half_points / 2.0;
    for (std::size_t left = game.size(); left > 0; --left) {
        const double units = game[left - 1].centipawns * 100.0 / strong::centipawns_per_100_units;
        target = std::lerp(winning_chance(units, units_per_log_odds), target, foresight);
        targets[left - 1] = target;
    }
    return targets;
}

std::vector<Sample> play_itself(strong::Engine& engine, std::uint64_t nodes, std::uint64_t seed) {
    Random random = Random::stream(seed, 0);
    Game game = random_opening(random);
    engine.clear();
    const std::atomic<bool> stop = false;
    Adjudicator adjudicator;
    std::optional<Ruling> ruling;
    std::vector<Sample> samples;
    while (!ruling && game.status() == Status::Ongoing) {
        const Position& position = game.position();
        const SearchResult best =
            engine.search({position, game.history(), {.soft_nodes = nodes}, seed}, stop).front();
        const int for_white = best.score.centipawns * (position.side_to_move() == Color::White ? 1 : -1);
        const Move move = best.best_move();
        if (!position.in_check() && strong::is_quiet(position, move) && !best.score.mate_in) {
            samples.push_back({position, for_white});
        }
        ruling = adjudicator.consider(position, best.score);
        game.play(move);
    }
    if (const std::optional<Color> winner = ruling ? ruling->winner : game.winner()) {
        for (Sample& sample : samples) {
            sample.half_points = winner == Color::White ? 2 : 0;
        }
    }
    return samples;
}

}  // namespace parlor::chess::tools
