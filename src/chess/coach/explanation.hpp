#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "chess/coach/evaluation.hpp"

namespace parlor::chess::coach {

/// Why a move was bad. Each comes with its English sentence, in which KEY is the line's key move.
enum class Motif {
    /// "Better was LINE."
    None,
    /// "This leaves the knight on e5 hanging: KEY takes it." One target.
    HangingPiece,
    /// "This allows KEY, which forks the king on e8 and the rook on a8." Two targets, the greater first.
    Fork,
    /// "After KEY, the knight on c6 is pinned to the king and will be lost." The targets are the pinned
    /// piece and the one behind it.
    Pin,
    /// "This allows mate in 2, starting with KEY." For a mate in one, "This allows checkmate with KEY."
    MateAllowed,
    /// "This misses mate in 2, starting with KEY." For a mate in one, "This misses checkmate with KEY."
    MateMissed,
    /// "This misses KEY, which wins a knight." With no `prize`, "This misses KEY, which wins material."
    MaterialMissed,
};

/// "none", "hanging", "fork", "pin", "mate-allowed", "mate-missed" or "material-missed".
std::string_view name(Motif motif);

struct PlacedPiece {
    PieceType type;
    Square square;

    bool operator==(const PlacedPiece&) const = default;
};

/// The facts of one true sentence, for an interface to put into words.
struct Explanation {
    Motif motif = Motif::None;
    /// The evidence, from the position *before* the bad move: that move and its punishment for a hanging
    /// piece, a fork, a pin or a mate allowed, and otherwise the better play. Never empty.
    std::vector<Move> line{};
    /// The place in `line` of the move that the sentence names: 1 for a punishment, 0 for a better move.
    std::size_t key_ply = 0;
    /// The opponent's piece that takes (where it stood), or that forks or pins (after the key move).
    std::optional<PlacedPiece> attacker{};
    /// The mover's own pieces, where they stand after the bad move.
    std::vector<PlacedPiece> targets{};
    /// The piece that the better play wins, if it wins just that and for nothing.
    std::optional<PieceType> prize{};
    /// For the two mates.
    int mate_in = 0;

    Move key_move() const { return line[key_ply]; }

    bool operator==(const Explanation&) const = default;
};

/// Why `played` is worse than the line of `best`, which analyses `position`. `reply` analyses the position
/// after `played`. A motif is claimed only if those lines bear it out.
Explanation explain(const Position& position, Move played, const Analysis& best, const Analysis& reply);

}  // namespace parlor::chess::coach
