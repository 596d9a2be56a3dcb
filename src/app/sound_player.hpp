#pragma once

#include <map>
#include <string_view>

#include "base/result.hpp"
#include "screens/any_view.hpp"
#include "synth/mixer.hpp"

namespace parlor {

/// Turns the effects that are sounds into orders for a mixer. A front end keeps one beside its mixer.
class SoundPlayer {
public:
    explicit SoundPlayer(synth::Mixer& mixer);

    /// Ignores an effect that is not a sound. Fails for a cue that is unknown or faulty.
    Result<void> play(const ui::AnyView& effect);

private:
    synth::Mixer& mixer_;
    std::map<std::string_view, synth::Recipe> cues_;
};

}  // namespace parlor
