#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "chess/coach/evaluation.hpp"

namespace parlor::chess::coach {

/// Why a move was bad. wording.cpp has the sentence for each.
enum class Motif {
    /// No claim is made: there is only a better line.
    None,
    /// One target.
    HangingPiece,
    /// Two targets, the greater first.
    Fork,
    /// The targets are the pinned piece and the one behind it.
    Pin,
    MateAllowed,
    MateMissed,
    /// With or without a `prize`.
    MaterialMissed,
};

/// "none", "hanging", "fork", "pin", "mate-allowed", "mate-missed" or "material-missed".
std::string_view name(Motif motif);

struct PlacedPiece {
    PieceType type;
    Square square;

    PARLOR_FIELDS(PlacedPiece, type, square)
};

/// What was wrong with a move, with the evidence.
struct Explanation {
    Motif motif = Motif::None;
    /// The evidence, from the position *before* the bad move: that move and its punishment for a hanging
    /// piece, a fork, a pin or a mate allowed, and otherwise the better play. Never empty.
    std::vector<Move> line{};
    /// The place in `line` of the move that the sentence names: 1 for a punishment, 0 for a better move.
    std::uint64_t key_ply = 0;
    /// The opponent's piece that takes (where it stood), or that forks or pins (after the key move).
    std::optional<PlacedPiece> attacker{};
    /// The mover's own pieces, where they stand after the bad move.
    std::vector<PlacedPiece> targets{};
    /// The piece that the better play wins, if it wins just that and for nothing.
    std::optional<PieceType> prize{};
    /// For the two mates.
    int mate_in = 0;

    Move key_move() const { return line[key_ply]; }

    PARLOR_FIELDS(Explanation, motif, line, key_ply, attacker, targets, prize, mate_in)
};

/// Why `played` is worse than the line of `best`, which analyses `position`. `reply` analyses the position
/// after `played`. A motif is claimed only if those lines bear it out.
Explanation explain(const Position& position, Move played, const Analysis& best, const Analysis& reply);

}  // namespace parlor::chess::coach
