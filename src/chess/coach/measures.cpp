#include "chess/coach/measures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace parlor::chess::coach {
namespace {

constexpr int accuracy_centipawn_limit = 1000;

/// For allowing or losing a mate, when the game is decided by `margin` centipawns in any case.
MoveVerdict mate_verdict(int margin) {
    if (margin > 999) {
        return MoveVerdict::Inaccuracy;
    }
    return margin > 700 ? MoveVerdict::Mistake : MoveVerdict::Blunder;
}

double standard_deviation(std::span<const double> values) {
    const auto size = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / size;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(squares / size);
}

/// How sharp the game was around move `ply`: over the window that ends with it, or else the first window.
double volatility(std::span<const double> chances, std::size_t ply) {
    const std::size_t window = std::clamp<std::size_t>((chances.size() - 1) / 10, 2, 8);
    const std::size_t end = std::max(ply + 2, window);
    return std::clamp(standard_deviation(chances.subspan(end - window, window)), 0.5, 12.0);
}

}  // namespace

std::string_view name(MoveVerdict verdict) {
    return verdict_words[static_cast<std::size_t>(verdict)];
}

double win_percent(double centipawns) {
    return 100 / (1 + std::exp(-0.00368208 * centipawns));
}

double win_drop(Color mover, const Evaluation& before, const Evaluation& after) {
    return win_percent(before.centipawns_for(mover)) - win_percent(after.centipawns_for(mover));
}

MoveVerdict verdict_on(Color mover, const Evaluation& before, const Evaluation& after) {
    if (before.is_mate_by(mover) && !after.is_mate_by(mover)) {
        return mate_verdict(after.centipawns_for(mover));
    }
    if (after.is_mate_by(opposite(mover)) && !before.is_mate_by(opposite(mover))) {
        return mate_verdict(-before.centipawns_for(mover));
    }
    const double drop = win_drop(mover, before, after);
    if (drop >= blunder_drop) {
        return MoveVerdict::Blunder;
    }
    if (drop >= mistake_drop) {
        return MoveVerdict::Mistake;
    }
    return drop >= inaccuracy_drop ? MoveVerdict::Inaccuracy : MoveVerdict::Ok;
}

double move_accuracy(double drop) {
    return std::clamp(103.1668 * std::exp(-0.04354 * drop) - 2.1669, 0.0, 100.0);
}

std::optional<double> game_accuracy(std::span<const Evaluation> evaluations, Color first_mover, Color side,
                                    std::span<const Move> played) {
    std::vector<double> chances;
    for (const Evaluation& evaluation : evaluations) {
        chances.push_back(win_percent(std::clamp(evaluation.centipawns_for(side), -accuracy_centipawn_limit,
                                                 accuracy_centipawn_limit)));
    }
    int moves = 0;
    double reciprocals = 0;
    double weighted = 0;
    double weights = 0;
    for (std::size_t ply = side == first_mover ? 0 : 1; ply + 1 < chances.size(); ply += 2) {
        if (ply < played.size() && played[ply] == null_move) {
            continue;
        }
        const double accuracy = move_accuracy(chances[ply] - chances[ply + 1]);
        const double weight = volatility(chances, ply);
        ++moves;
        reciprocals += 1 / std::max(accuracy, 1.0);
        weighted += weight * accuracy;
        weights += weight;
    }
    if (moves == 0) {
        return std::nullopt;
    }
    return std::min((moves / reciprocals + weighted / weights) / 2, 100.0);
}

}  // namespace parlor::chess::coach
