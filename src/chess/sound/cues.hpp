#pragma once

#include "synth/recipe.hpp"

namespace parlor::chess {

/// A good form is for what the player does to the opponent, and a bad one for what the player suffers.
/// The button and the scroll click are `synth::ControlCue`.
enum class Cue {
    SelectPiece,
    /// A piece is set down on its new square.
    SelectDestination,
    Capture,
    Illegal,
    Castle,
    JailClosing,
    Hint,
    Undo,
    LowTime,
    Start,
    CheckGood,
    CheckBad,
    CheckmateGood,
    CheckmateBad,
    CrowningGood,
    CrowningBad,
    Win,
    Loss,
    Draw,
    ReviewReady,
    /// The right answer to a puzzle, and a wrong one.
    Solved,
    Missed,
};

inline constexpr int cue_count = static_cast<int>(Cue::Missed) + 1;

synth::Recipe recipe(Cue cue);

}  // namespace parlor::chess
