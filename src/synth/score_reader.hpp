#pragma once

#include <string_view>

#include "base/result.hpp"
#include "synth/score.hpp"

namespace parlor::synth {

/// Reads a piece in the notation of docs/development/sound.md. A bar that does not add up is an error that
/// names its section, part and number; so is a note that is in neither the key nor the chord under it.
Result<Score> read_score(std::string_view text);

}  // namespace parlor::synth
