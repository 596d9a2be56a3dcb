#pragma once

#include <array>
#include <string_view>

namespace parlor::chess::tactics {

/// The kinds of puzzle that Lichess names.
enum class Theme {
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    TrappedPiece,
    CapturingDefender,
    Deflection,
    Attraction,
    Promotion,
    Sacrifice,
    Mate,
    MateIn1,
    MateIn2,
    MateIn3,
    MateIn4,
    MateIn5,
    BackRankMate,
    SmotheredMate,
    AnastasiaMate,
    HookMate,
    ArabianMate,
    BodenMate,
    DoubleBishopMate,
    DovetailMate,
};

/// Lichess's name, such as "hangingPiece".
constexpr std::string_view name(Theme theme) {
    constexpr std::array names{"hangingPiece",
                               "fork",
                               "pin",
                               "skewer",
                               "discoveredAttack",
                               "doubleCheck",
                               "trappedPiece",
                               "capturingDefender",
                               "deflection",
                               "attraction",
                               "promotion",
                               "sacrifice",
                               "mate",
                               "mateIn1",
                               "mateIn2",
                               "mateIn3",
                               "mateIn4",
                               "mateIn5",
                               "backRankMate",
                               "smotheredMate",
                               "anastasiaMate",
                               "hookMate",
                               "arabianMate",
                               "bodenMate",
                               "doubleBishopMate",
                               "dovetailMate"};
    return names[static_cast<std::size_t>(theme)];
}

}  // namespace parlor::chess::tactics
