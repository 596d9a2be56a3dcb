#pragma once

#include <cstdint>
#include <optional>

#include "chess/rules/position.hpp"

namespace parlor::chess::strong {

/// Weakens a search with the kinds of error that people make. It still plays the best move that it can see.
struct Handicap {
    std::optional<std::uint64_t> nodes;  ///< no new depth is begun after this many
    int oversight_percent = 0;           ///< times a move's elusiveness, the chance of missing it
    int misjudgement = 0;                ///< the most that an evaluation is off by; well under a pawn

    bool operator==(const Handicap&) const = default;
};

/// What has just happened on the square that a move goes to.
struct Attention {
    bool drawn = true;  ///< the last move ended there
    int captures = 0;   ///< in a row
};

/// How easily people overlook a legal move, from 0 (never) to 100. Long moves are elusive, diagonal and
/// backward ones most; so are knight moves, the second attacker of a square, and to a lesser degree whatever
/// happens away from the last move. Nobody misses that a neighbour can take the piece that has just moved.
int elusiveness(const Position& position, Move move, Attention attention);

/// A handicap with one turn's random seed, so a move that is overlooked once is overlooked in every line.
class Perception {
public:
    Perception(const Handicap& handicap, std::uint64_t luck) : handicap_(handicap), luck_(luck) {}

    bool overlooks(const Position& position, Move move, Attention attention) const {
        return handicap_.oversight_percent > 0 && is_blind_spot(position, move, attention);
    }

    /// To be added to the evaluation.
    int misjudgement(const Position& position) const {
        return handicap_.misjudgement > 0 ? error_in(position) : 0;
    }

private:
    bool is_blind_spot(const Position& position, Move move, Attention attention) const;
    int error_in(const Position& position) const;

    Handicap handicap_;
    std::uint64_t luck_;
};

}  // namespace parlor::chess::strong
