#pragma once

#include "synth/recipe.hpp"

namespace parlor::wordmonger {

enum class Cue {
    /// Play it raised by `select_semitones`.
    TileSelect,
    Deselect,
    Accept,
    Reject,
    Slide,
    Blocked,
    Landing,
    BonusStart,
    BonusEnd,
    Hattrick,
    LongWord,
    RareWord,
    BonusWord,
    BestScore,
    Trophy,
    LevelUp,
    BoardCleared,
    RushTick,
    BombWhistle,
    WatchOut,
    Defuse,
    Explosion,
    Lock,
    Rocket,
    Cluck,
    Egg,
    Break,
    GameOver,
};

inline constexpr int cue_count = static_cast<int>(Cue::GameOver) + 1;

synth::Recipe recipe(Cue cue);

/// How far to raise `Cue::TileSelect` when the selection has just reached `letters` tiles (1 to 7).
int select_semitones(int letters);

}  // namespace parlor::wordmonger
