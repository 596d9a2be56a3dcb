#pragma once

#include <vector>

#include "chess/tactics/combination.hpp"

namespace parlor::chess::tactics {

/// What a move does. Each comment names the idea's `pieces`.
enum class Device {
    Fork,              ///< two of the prongs, the greater first
    Pin,               ///< the pinned piece, and the one behind it
    AttackOnPinned,    ///< the same
    PinnedDefender,    ///< the piece that is taken, and its defender
    Skewer,            ///< the piece in front, and the one behind it, as seen from `square`
    DiscoveredAttack,  ///< the piece that is uncovered, and its target
    DiscoveredCheck,   ///< the piece that is uncovered
    DoubleCheck,
    Trap,              ///< the trapped piece
    CapturedDefender,  ///< the defender of `square`
    Deflection,        ///< the piece that is drawn away from `square`
    Attraction,        ///< the piece that is drawn to `square`
    Promotion,         ///< the pawn, where it stood at the start

    // These win no material at once.
    PerpetualCheck,
    Stalemate,
    Opposition,
    PassedPawn,  ///< made on `square`
    Runner,      ///< the passed pawn that advances
    BrokenCover,
    StoppedCastling,
    Sacrifice,  ///< the piece that can be taken at a profit
    KingAttack,
    MateThreat,
    DoubleAttack,  ///< as for a fork
    Capture,       ///< the piece that is taken for nothing, or for less
    QueenTrade,
    QueenOffer,
    DoubledPawns,
    Tempo,     ///< the piece that has to move
    Threat,    ///< the piece that could be taken next, at a profit
    Outpost,   ///< on `square`
    Invasion,  ///< the piece that comes in
    KingMarch,
    Development,  ///< the piece that leaves home
    Castling,
};

/// A device, found in a combination. Its pieces are where they stand when it is played.
struct Idea {
    Device device = Device::Fork;
    /// The attacker's move that does it.
    int ply = 0;
    std::vector<PlacedPiece> pieces{};
    Square square = Square::A1;

    PARLOR_FIELDS(Idea, device, ply, pieces, square)
};

}  // namespace parlor::chess::tactics
