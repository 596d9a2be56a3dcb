#include "chess/play/occasion.hpp"

#include "chess/engine/strong/exchange.hpp"

namespace parlor::chess {
namespace {

/// After the computer's move at `ply`. A piece counts only if it went for next to nothing, and in no run of
/// captures.
std::optional<Occasion> piece_changed_hands(const Game& game, std::size_t ply) {
    const auto takes = [&](std::size_t at) {
        return game.positions()[at].captured_by(game.moves()[at]).has_value();
    };
    const auto wins_piece = [&](std::size_t at) {
        const Position& position = game.positions()[at];
        return !takes(at - 1) && position.captured_by(game.moves()[at]) > PieceType::Pawn &&
               strong::exchange_wins(position, game.moves()[at], 2 * strong::trade_value(PieceType::Pawn));
    };
    if (wins_piece(ply)) {
        return Occasion::WonPiece;
    }
    return wins_piece(ply - 1) && !takes(ply) ? std::optional(Occasion::LostPiece) : std::nullopt;
}

}  // namespace

std::optional<Occasion> occasion_in(const Match& match) {
    if (const auto outcome = match.outcome()) {
        if (!outcome->winner) {
            return std::nullopt;
        }
        return match.is_computer(*outcome->winner) ? Occasion::Won : Occasion::Lost;
    }
    const std::size_t plies = match.game().moves().size();
    if (!match.awaits_human() || plies == 2) {
        return std::nullopt;
    }
    if (plies < 2) {
        return Occasion::Greeting;
    }
    const auto occasion = piece_changed_hands(match.game(), plies - 1);
    for (std::size_t earlier = plies - 3; occasion && earlier >= 2; earlier -= 2) {
        if (piece_changed_hands(match.game(), earlier) == occasion) {
            return std::nullopt;
        }
    }
    return occasion;
}

}  // namespace parlor::chess
