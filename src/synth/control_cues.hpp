#pragma once

#include "synth/recipe.hpp"

namespace parlor::synth {

/// The cues of the controls that every screen shares.
enum class ControlCue { Button, ScrollClick };

inline constexpr int control_cue_count = static_cast<int>(ControlCue::ScrollClick) + 1;

Recipe recipe(ControlCue cue);

}  // namespace parlor::synth
