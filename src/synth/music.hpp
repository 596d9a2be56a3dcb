#pragma once

#include <string_view>

namespace parlor::synth {

enum class Piece {
    Menu,
    InGame,
    Rush,
    Options,
    Victory,
    Defeat,
    HighScore,
    Farm,
    Market,
    Harbour,
    Library,
    Observatory
};

inline constexpr int piece_count = static_cast<int>(Piece::Observatory) + 1;

/// False for victory, defeat and high score, which are played once.
bool loops(Piece piece);

/// In snake_case, for files and messages.
std::string_view name(Piece piece);

/// The piece in the notation of docs/development/sound.md.
std::string_view score_text(Piece piece);

}  // namespace parlor::synth
