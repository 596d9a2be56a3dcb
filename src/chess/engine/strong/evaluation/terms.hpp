#pragma once

// What the evaluation looks at. Each term is a row of weights in one flat table, which the tuner fits.

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor::chess::strong {

/// A pair of values: for the middle game, and for the ending.
struct Weight {
    int middle = 0;
    int end = 0;

    constexpr Weight& operator+=(Weight other) { return *this = {middle + other.middle, end + other.end}; }
    constexpr Weight operator*(int times) const { return {middle * times, end * times}; }
    bool operator==(const Weight&) const = default;
};

/// Ranks count from the owner's side, and "edge" is a file's distance from the nearer edge.
enum class Term : std::uint8_t {
    Tempo,
    Material,   ///< by type
    Placement,  ///< by type and square, mirrored to put the owner's king on the right
    KnightMobility,
    BishopMobility,
    RookMobility,
    QueenMobility,

    Isolated,  ///< by whether the file is open, and edge
    Doubled,   ///< by edge
    Backward,  ///< by whether the file is open
    Phalanx,   ///< by rank, as are the next six
    Supported,
    Candidate,
    Passer,
    PasserBlocked,
    PasserSafeStep,
    PasserFreePath,
    PasserOwnKing,    ///< by distance, times how far the pawn has come
    PasserEnemyKing,  ///< likewise
    PasserSupported,
    PasserUnstoppable,
    RookBehindPasser,
    Shelter,        ///< by whether it is the king's own file, edge, and the pawn's rank
    Storm,          ///< by edge, or 4 if blocked, and the enemy pawn's rank
    KingNearPawns,  ///< by the distance to the nearest

    BishopPair,
    BishopPawns,  ///< own pawns on its colour: all, and the blocked ones
    RookFile,     ///< half open, open
    Outpost,      ///< knight, bishop
    BehindPawn,
    KingDistance,  ///< by officer: from its own king, then from the enemy's
    PawnsWith,     ///< by officer, times the side's pawns

    PawnThreat,   ///< by victim
    MinorThreat,  ///< by whether the victim is well defended, and victim
    RookThreat,   ///< likewise
    KingThreat,
    Hanging,
    PushThreat,
    QueenHarassed,  ///< safe squares to attack it from: for a knight, for a slider
    Restricted,
    Space,

    // These add up to the danger to a king, which is squared in the middle game.
    DangerBase,       ///< by whether the attacker has a queen
    DangerAttacker,   ///< by officer
    DangerHits,       ///< by officer
    DangerSafeCheck,  ///< by officer
    DangerUnsafeCheck,
    DangerWeakSquare,
    DangerOpenLines,
    DangerFlank,  ///< squares attacked, squares defended
};

struct TermRow {
    std::string_view name;
    int size;
};

/// In the order of `Term`.
inline constexpr auto term_rows = std::to_array<TermRow>({
    {"Tempo", 1},
    {"Material", 6},
    {"Placement", 6 * 64},
    {"KnightMobility", 9},
    {"BishopMobility", 14},
    {"RookMobility", 15},
    {"QueenMobility", 28},
    {"Isolated", 8},
    {"Doubled", 4},
    {"Backward", 2},
    {"Phalanx", 8},
    {"Supported", 8},
    {"Candidate", 8},
    {"Passer", 8},
    {"PasserBlocked", 8},
    {"PasserSafeStep", 8},
    {"PasserFreePath", 8},
    {"PasserOwnKing", 8},
    {"PasserEnemyKing", 8},
    {"PasserSupported", 1},
    {"PasserUnstoppable", 1},
    {"RookBehindPasser", 1},
    {"Shelter", 2 * 4 * 8},
    {"Storm", 5 * 8},
    {"KingNearPawns", 8},
    {"BishopPair", 1},
    {"BishopPawns", 2},
    {"RookFile", 2},
    {"Outpost", 2},
    {"BehindPawn", 1},
    {"KingDistance", 8},
    {"PawnsWith", 4},
    {"PawnThreat", 6},
    {"MinorThreat", 12},
    {"RookThreat", 12},
    {"KingThreat", 1},
    {"Hanging", 1},
    {"PushThreat", 1},
    {"QueenHarassed", 2},
    {"Restricted", 1},
    {"Space", 1},
    {"DangerBase", 2},
    {"DangerAttacker", 4},
    {"DangerHits", 4},
    {"DangerSafeCheck", 4},
    {"DangerUnsafeCheck", 1},
    {"DangerWeakSquare", 1},
    {"DangerOpenLines", 1},
    {"DangerFlank", 2},
});
static_assert(term_rows.size() == static_cast<std::size_t>(Term::DangerFlank) + 1);

/// Where each row starts in the table, and last, the table's size.
inline constexpr auto row_starts = [] {
    std::array<int, term_rows.size() + 1> starts{};
    for (std::size_t row = 0; row < term_rows.size(); ++row) {
        starts[row + 1] = starts[row] + term_rows[row].size;
    }
    return starts;
}();

constexpr int slot(Term term, int place = 0) {
    return row_starts[static_cast<std::size_t>(term)] + place;
}

inline constexpr int first_danger_slot = slot(Term::DangerBase);

using Weights = std::array<Weight, row_starts.back()>;

}  // namespace parlor::chess::strong
