#include "chess/engine/human/glance.hpp"

#include <algorithm>
#include <array>

#include "chess/engine/strong/exchange.hpp"

namespace parlor::chess::human {
namespace {

/// Enough for any real exchange. With `most_captures`, it bounds the time in a position full of queens.
constexpr int exchange_plies = 6;
constexpr std::size_t most_captures = 4;
/// A capture is skipped if its prey and this much more would not be enough.
constexpr int hope_margin = 150;

int prize(const Position& position, Move move) {
    const auto value = [](std::optional<PieceType> type) { return type ? strong::trade_value(*type) : 0; };
    return value(position.captured_by(move)) + value(move.promotion());
}

/// The value for the side to move after the captures that pay. `standing` is its value with none.
int play_out(const Position& position, strong::Evaluator& evaluate, int standing, int alpha, int beta,
             int plies) {
    if (position.in_check() && !position.has_legal_move()) {
        return -glance_mate;
    }
    int best = standing;
    if (best >= beta || plies == 0) {
        return best;
    }
    const MoveList moves = position.tactical_moves();
    const auto urgency = [&](Move move) {
        return 8 * prize(position, move) - index(position.board().type_at(move.from()));
    };
    // Ties keep the generator's order, so every platform searches the same moves.
    std::array<Move, most_captures + 1> first{};
    std::size_t kept = 0;
    for (const Move move : moves) {
        if (standing + prize(position, move) + hope_margin > alpha &&
            strong::exchange_wins(position, move, 0)) {
            std::size_t place = kept;
            for (; place > 0 && urgency(first[place - 1]) < urgency(move); --place) {
                first[place] = first[place - 1];
            }
            first[place] = move;
            kept = std::min(kept + 1, most_captures);
        }
    }
    for (std::size_t place = 0; place < kept && best < beta; ++place) {
        const Position next = position.play(first[place]);
        best = std::max(best,
                        -play_out(next, evaluate, evaluate(next), -beta, -std::max(alpha, best), plies - 1));
    }
    return best;
}

std::int16_t bounded(int value) {
    return static_cast<std::int16_t>(std::clamp(value, 1 - glance_mate, glance_mate - 1));
}

/// `after` has the opponent to move.
Glance glance_after(const Position& after, strong::Evaluator& evaluate) {
    if (!after.has_legal_move()) {
        const std::int16_t value = after.in_check() ? glance_mate : 0;
        return {value, value, value};
    }
    const auto settle = [&](const Position& position, int standing) {
        return play_out(position, evaluate, standing, -glance_mate, glance_mate, exchange_plies);
    };
    const int at_once = -evaluate(after);
    const int settled = -settle(after, -at_once);
    return {bounded(at_once), bounded(settled),
            bounded(after.in_check() ? settled : settle(after.pass(), at_once))};
}

}  // namespace

std::vector<Glance> glance_at(const Position& position, strong::Evaluator& evaluate) {
    const MoveList moves = position.legal_moves();
    std::vector<Glance> glances;
    glances.reserve(moves.size() + 1);
    for (const Move move : moves) {
        glances.push_back(glance_after(position.play(move), evaluate));
    }
    const std::int16_t standing = bounded(evaluate(position));
    glances.push_back(position.in_check() ? Glance{standing, standing, standing}
                                          : glance_after(position.pass(), evaluate));
    return glances;
}

}  // namespace parlor::chess::human
